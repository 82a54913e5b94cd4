# Problem types. Model-written; the format is in docs/problem-format.md.
- name: One share of a total shared in a ratio
  note: Sharing a total in a ratio
  idea: A ratio counts equal parts, so find how many parts make the total and what one part is worth.
  examples:
    - {question: "Amy and Ben share [total £40] in the ratio [b 3]:[a 5]. How much does Ben get?", answer: "£25"}
    - {question: "A bag holds [total 63] red and blue counters. The ratio of red to blue is [a 2]:[b 5]. How many counters are red?", answer: "18"}
    - {question: "Divide [total $120] in the ratio [a 7]:[b 3]. What is the larger share?", answer: "$84"}
    - {question: "A [total 72 cm] ribbon is cut into pieces in the ratio [a 4]:[b 5]. How long is the smaller piece?", answer: "32 cm"}
    - {question: "The ratio of boys to girls in a class is [b 3] to [a 4]. There are [total 28] students in total. How many girls are there?", answer: "16"}
    - {question: "Squash and water are mixed in the ratio [b 1]:[a 4] to make [total 750 ml] of drink. How much water is used?", answer: "600 ml"}
  lines:
    - needs: ["{a} ≥ 2"]
    - name: parts
      sum: "{a} + {b}"
      ask: "Think of the ratio as counting equal parts. How many parts are there altogether?"
      smaller: "Each number in the ratio counts the parts in one share. What is {parts.expression}?"
      why: "The ratio makes {parts.sum} equal parts altogether."
    - name: one
      sum: "{total} ÷ {parts}"
      unit: total
      ask: "Those {parts} parts make {total}. How much is one part worth?"
      smaller: "Share {total} equally between the {parts} parts. What is {one.expression}?"
      why: "The {parts} equal parts make {total}, so one part is {one.sum}."
    - ask: "Each number in the ratio belongs to one share. Which number goes with the share you are asked for?"
      answer: "{a}"
      wrong: ["{b}"]
      smaller: "Read what the question asks for again, and find it in the ratio. Does it go with the {b} or with the {a}?"
      why: "Matching each share to its number shows that the share you want goes with the {a}."
    - name: share
      sum: "{a} × {one}"
      unit: total
      why: "The share with {a} parts is {share.sum}."
  answer: "{share}"
  other_ways:
    - - {name: fraction, sum: "{a} ÷ {parts}", form: fraction, ask: "What fraction of the total is the share you want?", why: "It has {a} of the {parts} parts, which is {fraction}."}
      - {name: result, sum: "{fraction} × {total}", unit: total, why: "{fraction} of {total} is {result}."}
  slips:
    - belief: Stops after finding one part.
      lines: [{name: slip, sum: "{total} ÷ {parts}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "{slip} is what one part is worth. Is the share you want just one part?"
        answer: "no"
        wrong: ["yes"]
        why: "One part is only a step on the way, because the share you want is made of several parts."
    - belief: Finds the other share.
      lines: [{name: slip, sum: "{b} × {one}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "Each number in the ratio belongs to one share. Which number goes with the share you are asked for?"
        answer: "{a}"
        wrong: ["{b}"]
        why: "Matching each share to its number shows that the share you want goes with the {a}."
    - belief: Divides the total by a number in the ratio, not by the number of parts.
      lines: [{name: slip, sum: "{total} ÷ {a}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "Dividing by {a} cuts the total into {a} equal parts. How many equal parts do the shares need altogether?"
        answer: "{parts}"
        wrong: ["{a}"]
        why: "The total has to cover every share, so it is cut into {parts} parts."
    - belief: Shares the total equally and ignores the ratio.
      lines: [{name: slip, sum: "{total} ÷ 2", unit: total}]
      answer: "{slip}"
      counter:
        ask: "Halving makes two equal shares. Do the {a} and the {b} in the ratio give equal shares?"
        answer: "no"
        wrong: ["yes"]
        why: "The numbers in the ratio are different, so the shares are different too."
- name: The share that is a single part of a total
  note: Sharing a total in a ratio
  idea: A ratio counts equal parts, so find how many parts make the total and what one part is worth.
  examples:
    - {question: "Mia and Tom share [total £36] in the ratio [a 1]:[b 3]. How much does Mia get?", answer: "£9"}
    - {question: "Squash and water are mixed in the ratio [a 1]:[b 5]. How much squash is in [total 900 ml] of the drink?", answer: "150 ml"}
    - {question: "The ratio of children to adults on a trip is [b 7] to [a 1]. There are [total 48] people in total. How many adults are there?", answer: "6"}
    - {question: "Divide [total $75] in the ratio [b 4]:[a 1]. What is the smaller share?", answer: "$15"}
    - {question: "A bag has [total 33] red and blue counters in the ratio [a 1]:[b 2]. How many counters are red?", answer: "11"}
  lines:
    - needs: ["{a} = 1"]
    - ask: "Each number in the ratio belongs to one share. Which number goes with the share you are asked for?"
      answer: "{a}"
      wrong: ["{b}"]
      smaller: "Read what the question asks for again, and find it in the ratio. Does it go with the {b} or with the {a}?"
      why: "Matching each share to its number shows that the share you want goes with the {a}."
    - name: parts
      sum: "{a} + {b}"
      ask: "Think of the ratio as counting equal parts. How many parts are there altogether?"
      smaller: "Each number in the ratio counts the parts in one share. What is {parts.expression}?"
      why: "The ratio makes {parts.sum} equal parts altogether."
    - name: share
      sum: "{total} ÷ {parts}"
      unit: total
      why: "The {parts} equal parts make {total}, so one part is {share.sum}."
  answer: "{share}"
  other_ways:
    - - {name: fraction, sum: "{a} ÷ {parts}", form: fraction, ask: "What fraction of the total is the share you want?", why: "It has {a} of the {parts} parts, which is {fraction}."}
      - {name: result, sum: "{fraction} × {total}", unit: total, why: "{fraction} of {total} is {result}."}
  slips:
    - belief: Divides the total by a number in the ratio, not by the number of parts.
      lines: [{name: slip, sum: "{total} ÷ {b}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "Dividing by {b} cuts the total into {b} equal parts. How many equal parts do the shares need altogether?"
        answer: "{parts}"
        wrong: ["{b}"]
        why: "The total has to cover every share, so it is cut into {parts} parts."
    - belief: Finds the other share.
      lines: [{name: slip, sum: "{b} × {share}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "Each number in the ratio belongs to one share. Which number goes with the share you are asked for?"
        answer: "{a}"
        wrong: ["{b}"]
        why: "Matching each share to its number shows that the share you want goes with the {a}."
    - belief: Shares the total equally and ignores the ratio.
      lines: [{name: slip, sum: "{total} ÷ 2", unit: total}]
      answer: "{slip}"
      counter:
        ask: "Halving makes two equal shares. Do the {a} and the {b} in the ratio give equal shares?"
        answer: "no"
        wrong: ["yes"]
        why: "The numbers in the ratio are different, so the shares are different too."
- name: Both shares of a total shared in a ratio
  note: Sharing a total in a ratio
  idea: A ratio counts equal parts, so find how many parts make the total and what one part is worth.
  examples:
    - {question: "Share [total £45] in the ratio [a 2]:[b 3].", answer: "£18 and £27"}
    - {question: "Sam and Priya share [total 56] stickers in the ratio [a 5]:[b 3]. How many does each of them get?", answer: "35 and 21"}
    - {question: "Divide [total 240 g] in the ratio [a 1]:[b 5].", answer: "40 g and 200 g"}
    - {question: "A rope [total 36 m] long is cut in the ratio [a 7]:[b 2]. Find the length of each piece.", answer: "28 m and 8 m"}
    - {question: "The ratio of boys to girls is [a 4] to [b 5]. There are [total 27] students in all. How many boys and how many girls are there?", answer: "12 boys and 15 girls"}
    - {question: "Split [total $150] between Jo and Lee in the ratio [a 3]:[b 7]. How much does each person receive?", answer: "$45 and $105"}
  lines:
    - name: parts
      sum: "{a} + {b}"
      ask: "Think of the ratio as counting equal parts. How many parts are there altogether?"
      smaller: "Each number in the ratio counts the parts in one share. What is {parts.expression}?"
      why: "The ratio makes {parts.sum} equal parts altogether."
    - name: one
      sum: "{total} ÷ {parts}"
      unit: total
      ask: "Those {parts} parts make {total}. How much is one part worth?"
      smaller: "Share {total} equally between the {parts} parts. What is {one.expression}?"
      why: "The {parts} equal parts make {total}, so one part is {one.sum}."
    - name: first
      sum: "{a} × {one}"
      unit: total
      why: "The share that goes with the {a} is {first.sum}."
    - name: second
      sum: "{b} × {one}"
      unit: total
      why: "The share that goes with the {b} is {second.sum}."
  answer: "{first} and {second}"
  other_ways:
    - - {name: fraction, sum: "{a} ÷ {parts}", form: fraction, ask: "What fraction of the total goes with the {a} in the ratio?", why: "That share is {fraction} of the total."}
      - {name: piece, sum: "{fraction} × {total}", unit: total, ask: "What is {fraction} of {total}?", why: "{fraction} of {total} is {piece}."}
      - {name: rest, sum: "{total} − {piece}", unit: total, why: "The other share is what is left: {rest.sum}."}
  slips:
    - belief: Divides the total by each number in the ratio.
      lines: [{name: x, sum: "{total} ÷ {a}", unit: total}, {name: "y", sum: "{total} ÷ {b}", unit: total}]
      answer: "{x} and {y}"
      counter:
        ask: "Put your shares back together. Do {x} and {y} add up to {total}?"
        answer: "no"
        wrong: ["yes"]
        why: "The shares must use up exactly {total}, and these do not."
    - belief: Shares the total equally and ignores the ratio.
      lines: [{name: slip, sum: "{total} ÷ 2", unit: total}]
      answer: "{slip} and {slip}"
      counter:
        ask: "Halving makes two equal shares. Do the {a} and the {b} in the ratio give equal shares?"
        answer: "no"
        wrong: ["yes"]
        why: "The numbers in the ratio are different, so the shares are different too."
    - belief: Stops after finding one part.
      lines: [{name: slip, sum: "{total} ÷ {parts}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "{slip} is what one part is worth. Does that give you both shares yet?"
        answer: "no"
        wrong: ["yes"]
        why: "There are two shares to find, and each has its own number of parts."
- name: The difference between the shares of a total
  note: Sharing a total in a ratio
  idea: A ratio counts equal parts, so find how many parts make the total and what one part is worth.
  examples:
    - {question: "Zara and Max share [total £60] in the ratio [a 7]:[b 3]. How much more does Zara get than Max?", answer: "£24"}
    - {question: "A box has [total 56] milk and dark chocolates in the ratio [a 5]:[b 2]. How many more milk chocolates than dark chocolates are there?", answer: "24"}
    - {question: "A [total 90 cm] wire is cut in the ratio [b 1]:[a 5]. What is the difference between the lengths of the pieces?", answer: "60 cm"}
    - {question: "The ratio of cats to dogs at a shelter is [b 3] to [a 5]. There are [total 72] animals in total. How many fewer cats than dogs are there?", answer: "18"}
    - {question: "[total $220] is divided in the ratio [b 4]:[a 7]. Find the difference between the larger share and the smaller share.", answer: "$60"}
  lines:
    - needs: ["{a} − {b} ≥ 2"]
    - name: parts
      sum: "{a} + {b}"
      ask: "Think of the ratio as counting equal parts. How many parts are there altogether?"
      smaller: "Each number in the ratio counts the parts in one share. What is {parts.expression}?"
      why: "The ratio makes {parts.sum} equal parts altogether."
    - name: one
      sum: "{total} ÷ {parts}"
      unit: total
      ask: "Those {parts} parts make {total}. How much is one part worth?"
      smaller: "Share {total} equally between the {parts} parts. What is {one.expression}?"
      why: "The {parts} equal parts make {total}, so one part is {one.sum}."
    - name: gap
      sum: "{a} − {b}"
      ask: "How many more parts does the larger share have than the smaller share?"
      smaller: "Compare the numbers in the ratio. How much more is {a} than {b}?"
      why: "Counted in parts, the difference between the shares is {gap.sum}."
    - name: more
      sum: "{gap} × {one}"
      unit: total
      why: "Those {gap} extra parts are worth {more.sum}."
  answer: "{more}"
  other_ways:
    - - {name: large, sum: "{a} × {total} ÷ {parts}", unit: total, ask: "How much is the larger share?", why: "The larger share is {large.sum}."}
      - {name: small, sum: "{total} − {large}", unit: total, ask: "How much is the smaller share?", why: "The smaller share is {small.sum}."}
      - {name: result, sum: "{large} − {small}", unit: total, why: "The difference is {result.sum}."}
  slips:
    - belief: Gives the larger share, not the difference.
      lines: [{name: slip, sum: "{a} × {total} ÷ {parts}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "{slip} is the larger share. Does the question ask for a share, or for the difference between the shares?"
        answer: "the difference"
        accepted: [difference, "how much more", "how many more"]
        wrong: ["a share", share]
        why: "It asks how far apart the shares are, so the two must be compared."
    - belief: Subtracts the numbers in the ratio and stops.
      lines: [{name: slip, sum: "{a} − {b}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "{a} − {b} counts parts. If there were ten times as much to share, would the difference between the shares stay the same?"
        answer: "no"
        wrong: ["yes"]
        why: "The difference would grow, so it depends on what each part is worth."
    - belief: Stops after finding one part.
      lines: [{name: slip, sum: "{total} ÷ {parts}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "{slip} is what one part is worth. Is the difference just one part?"
        answer: "no"
        wrong: ["yes"]
        why: "One part is only a step on the way, because the difference is made of several parts."
- name: The difference between shares that are one part apart
  note: Sharing a total in a ratio
  idea: A ratio counts equal parts, so find how many parts make the total and what one part is worth.
  examples:
    - {question: "Ali and Eve share [total £35] in the ratio [a 3]:[b 2]. How much more does Ali get than Eve?", answer: "£7"}
    - {question: "A class has [total 42] pupils. The ratio of boys to girls is [b 3]:[a 4]. How many more girls than boys are there?", answer: "6"}
    - {question: "A [total 108 cm] plank is cut in the ratio [b 4]:[a 5]. What is the difference between the lengths of the pieces?", answer: "12 cm"}
    - {question: "The ratio of red to blue beads is [b 5] to [a 6]. There are [total 88] beads in total. How many fewer red beads than blue beads are there?", answer: "8"}
    - {question: "[total $90] is divided in the ratio [a 2]:[b 1]. Find the difference between the larger share and the smaller share.", answer: "$30"}
  lines:
    - needs: ["{a} − {b} = 1"]
    - name: parts
      sum: "{a} + {b}"
      ask: "Think of the ratio as counting equal parts. How many parts are there altogether?"
      smaller: "Each number in the ratio counts the parts in one share. What is {parts.expression}?"
      why: "The ratio makes {parts.sum} equal parts altogether."
    - name: gap
      sum: "{a} − {b}"
      ask: "How many more parts does the larger share have than the smaller share?"
      smaller: "Compare the numbers in the ratio. How much more is {a} than {b}?"
      why: "Counted in parts, the difference between the shares is {gap.sum}."
    - name: more
      sum: "{total} ÷ {parts}"
      unit: total
      why: "The difference is one part, which is worth {more.sum}."
  answer: "{more}"
  other_ways:
    - - {name: large, sum: "{a} × {total} ÷ {parts}", unit: total, ask: "How much is the larger share?", why: "The larger share is {large.sum}."}
      - {name: small, sum: "{total} − {large}", unit: total, ask: "How much is the smaller share?", why: "The smaller share is {small.sum}."}
      - {name: result, sum: "{large} − {small}", unit: total, why: "The difference is {result.sum}."}
  slips:
    - belief: Gives the larger share, not the difference.
      lines: [{name: slip, sum: "{a} × {total} ÷ {parts}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "{slip} is the larger share. Does the question ask for a share, or for the difference between the shares?"
        answer: "the difference"
        accepted: [difference, "how much more", "how many more"]
        wrong: ["a share", share]
        why: "It asks how far apart the shares are, so the two must be compared."
    - belief: Subtracts the numbers in the ratio and stops.
      lines: [{name: slip, sum: "{a} − {b}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "{a} − {b} counts parts. If there were ten times as much to share, would the difference between the shares stay the same?"
        answer: "no"
        wrong: ["yes"]
        why: "The difference would grow, so it depends on what each part is worth."
- name: One share of a total shared in a three-part ratio
  note: Sharing a total in a ratio
  idea: A ratio counts equal parts, so find how many parts make the total and what one part is worth.
  examples:
    - {question: "Ava, Bo and Cai share [total £80] in the ratio [b 2]:[c 3]:[a 5]. How much does Cai get?", answer: "£40"}
    - {question: "A jar has [total 72] red, green and blue beads in the ratio [b 3]:[a 4]:[c 5]. How many beads are green?", answer: "24"}
    - {question: "Concrete is made of cement, sand and gravel in the ratio [b 1]:[a 2]:[c 4]. How much sand is in [total 140 kg] of concrete?", answer: "40 kg"}
    - {question: "[total $270] is divided in the ratio [a 4]:[b 3]:[c 2]. What is the largest share?", answer: "$120"}
    - {question: "The sides of a triangle are in the ratio [a 3]:[b 5]:[c 7]. Its perimeter is [total 60 cm]. How long is the shortest side?", answer: "12 cm"}
  lines:
    - needs: ["{a} ≥ 2"]
    - name: parts
      sum: "{a} + {b} + {c}"
      ask: "Think of the ratio as counting equal parts. How many parts are there altogether?"
      smaller: "Each number in the ratio counts the parts in one share. What is {parts.expression}?"
      why: "The ratio makes {parts.sum} equal parts altogether."
    - name: one
      sum: "{total} ÷ {parts}"
      unit: total
      ask: "Those {parts} parts make {total}. How much is one part worth?"
      smaller: "Share {total} equally between the {parts} parts. What is {one.expression}?"
      why: "The {parts} equal parts make {total}, so one part is {one.sum}."
    - ask: "Which number in the ratio goes with the share you are asked for?"
      answer: "{a}"
      wrong: ["{b}", "{c}"]
      smaller: "Read what the question asks for again. Does it go with the {b}, the {a} or the {c}?"
      why: "The share you want goes with the {a}, so it has {a} of the equal parts."
    - name: share
      sum: "{a} × {one}"
      unit: total
      why: "The share with {a} parts is {share.sum}."
  answer: "{share}"
  other_ways:
    - - {name: fraction, sum: "{a} ÷ {parts}", form: fraction, ask: "What fraction of the total is the share you want?", why: "It has {a} of the {parts} parts, which is {fraction}."}
      - {name: result, sum: "{fraction} × {total}", unit: total, why: "{fraction} of {total} is {result}."}
  slips:
    - belief: Stops after finding one part.
      lines: [{name: slip, sum: "{total} ÷ {parts}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "{slip} is what one part is worth. Is the share you want just one part?"
        answer: "no"
        wrong: ["yes"]
        why: "One part is only a step on the way, because the share you want is made of several parts."
    - belief: Splits the total into three equal shares.
      lines: [{name: slip, sum: "{total} ÷ 3", unit: total}]
      answer: "{slip}"
      counter:
        ask: "Dividing by 3 makes three equal shares. Are the three numbers in the ratio all equal?"
        answer: "no"
        wrong: ["yes"]
        why: "The numbers in the ratio are not all equal, so the shares are not either."
    - belief: Divides the total by a number in the ratio, not by the number of parts.
      lines: [{name: slip, sum: "{total} ÷ {a}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "Dividing by {a} cuts the total into {a} equal parts. How many equal parts do the shares need altogether?"
        answer: "{parts}"
        wrong: ["{a}"]
        why: "The total has to cover every share, so it is cut into {parts} parts."
- name: All the shares of a total shared in a three-part ratio
  note: Sharing a total in a ratio
  idea: A ratio counts equal parts, so find how many parts make the total and what one part is worth.
  examples:
    - {question: "Share [total £72] in the ratio [a 2]:[b 3]:[c 4].", answer: "£16, £24 and £32"}
    - {question: "Kim, Leo and Nia share [total 60] sweets in the ratio [a 5]:[b 3]:[c 2]. How many does each of them get?", answer: "30, 18 and 12"}
    - {question: "Divide [total 400 g] in the ratio [a 1]:[b 3]:[c 4].", answer: "50 g, 150 g and 200 g"}
    - {question: "A [total 96 cm] ribbon is cut in the ratio [a 3]:[b 4]:[c 5]. Find the length of each piece.", answer: "24 cm, 32 cm and 40 cm"}
    - {question: "A prize of [total $350] is split between friends in the ratio [a 4]:[b 2]:[c 1]. How much does each person receive?", answer: "$200, $100 and $50"}
  lines:
    - name: parts
      sum: "{a} + {b} + {c}"
      ask: "Think of the ratio as counting equal parts. How many parts are there altogether?"
      smaller: "Each number in the ratio counts the parts in one share. What is {parts.expression}?"
      why: "The ratio makes {parts.sum} equal parts altogether."
    - name: one
      sum: "{total} ÷ {parts}"
      unit: total
      ask: "Those {parts} parts make {total}. How much is one part worth?"
      smaller: "Share {total} equally between the {parts} parts. What is {one.expression}?"
      why: "The {parts} equal parts make {total}, so one part is {one.sum}."
    - name: first
      sum: "{a} × {one}"
      unit: total
      why: "The share that goes with the {a} is {first.sum}."
    - name: second
      sum: "{b} × {one}"
      unit: total
      why: "The share that goes with the {b} is {second.sum}."
    - name: third
      sum: "{c} × {one}"
      unit: total
      why: "The share that goes with the {c} is {third.sum}."
  answer: "{first}, {second} and {third}"
  other_ways:
    - - {name: fraction, sum: "{a} ÷ {parts}", form: fraction, ask: "What fraction of the total goes with the {a} in the ratio?", why: "That share is {fraction} of the total."}
      - {name: piece, sum: "{fraction} × {total}", unit: total, ask: "What is {fraction} of {total}?", why: "{fraction} of {total} is {piece}, and the other shares are found in the same way."}
  slips:
    - belief: Splits the total into three equal shares.
      lines: [{name: slip, sum: "{total} ÷ 3", unit: total}]
      answer: "{slip}"
      counter:
        ask: "Dividing by 3 makes three equal shares. Are the three numbers in the ratio all equal?"
        answer: "no"
        wrong: ["yes"]
        why: "The numbers in the ratio are not all equal, so the shares are not either."
    - belief: Divides the total by each number in the ratio.
      lines: [{name: x, sum: "{total} ÷ {a}", unit: total}, {name: "y", sum: "{total} ÷ {b}", unit: total}, {name: z, sum: "{total} ÷ {c}", unit: total}]
      answer: "{x}, {y} and {z}"
      counter:
        ask: "Put your shares back together. Do {x}, {y} and {z} add up to {total}?"
        answer: "no"
        wrong: ["yes"]
        why: "The shares must use up exactly {total}, and these do not."
- name: An angle of a triangle whose angles are in a ratio
  note: Sharing a total in a ratio
  idea: The angles of a triangle have a fixed total, and the ratio shares that total into equal parts.
  examples:
    - {question: "The angles of a triangle are in the ratio [b 2]:[c 3]:[a 4]. What is the size of the largest angle?", answer: "80°"}
    - {question: "A triangle has angles in the ratio [a 3]:[b 4]:[c 5]. Find the smallest angle.", answer: "45°"}
    - {question: "In a triangle, the angles are in the ratio [b 1]:[c 2]:[a 3]. Work out the biggest angle.", answer: "90°"}
    - {question: "The ratio of the interior angles of a triangle is [b 2]:[a 3]:[c 5]. What is the measure of the middle angle?", answer: "54 degrees"}
    - {question: "Angles A, B and C of a triangle are in the ratio [a 7]:[b 5]:[c 3]. Calculate angle A.", answer: "84°"}
  lines:
    - needs: ["{a} ≥ 2"]
    - ask: "The ratio shares out a total that the question does not give. What do the angles of a triangle add up to?"
      answer: "180°"
      accepted: ["180", "180 degrees"]
      wrong: ["360°", "90°"]
      smaller: "The three corners of a triangle fit together to make a straight line. How many degrees is that?"
      why: "The angles of any triangle add up to 180°, so that is the total to share."
    - name: parts
      sum: "{a} + {b} + {c}"
      ask: "Think of the ratio as counting equal parts. How many parts are there altogether?"
      smaller: "Each number in the ratio counts the parts in one share. What is {parts.expression}?"
      why: "The ratio makes {parts.sum} equal parts altogether."
    - name: one
      sum: "180 ÷ {parts}"
      unit: "°"
      ask: "How many degrees is one part worth?"
      smaller: "Share 180° equally between the {parts} parts. What is {one.expression}?"
      why: "The {parts} parts make the 180° in a triangle, so one part is {one.sum}."
    - name: angle
      sum: "{a} × {one}"
      unit: "°"
      why: "The angle with {a} parts is {angle.sum}."
  answer: "{angle}"
  other_ways:
    - - {name: fraction, sum: "{a} ÷ {parts}", form: fraction, ask: "What fraction of the 180° is the angle you want?", why: "It has {a} of the {parts} parts, which is {fraction}."}
      - {name: result, sum: "{fraction} × 180", unit: "°", why: "{fraction} of 180° is {result}."}
  slips:
    - belief: Stops after finding one part.
      lines: [{name: slip, sum: "180 ÷ {parts}", unit: "°"}]
      answer: "{slip}"
      counter:
        ask: "{slip} is what one part is worth. Is the angle you want just one part?"
        answer: "no"
        wrong: ["yes"]
        why: "One part is only a step on the way, because the angle you want is made of several parts."
    - belief: Shares out 360° instead of 180°.
      lines: [{name: slip, sum: "{a} × 360 ÷ {parts}", unit: "°"}]
      answer: "{slip}"
      counter:
        ask: "A square's angles add up to 360°. Cut it from corner to corner into two triangles. How many degrees does each triangle get?"
        answer: "180°"
        accepted: ["180", "180 degrees"]
        wrong: ["360°"]
        why: "Each triangle has half of 360°, so the total to share is 180°."
- name: The other share when one share is known
  note: Sharing in a ratio, given one share
  idea: The share you know tells you what one part is worth, and every part in the ratio is worth the same.
  examples:
    - {question: "The ratio of boys to girls in a club is [a 3]:[b 5]. There are [known 18] boys. How many girls are there?", answer: "30"}
    - {question: "Jo and Raj share some money in the ratio [b 2]:[a 7]. Raj gets [known £42]. How much does Jo get?", answer: "£12"}
    - {question: "Blue and yellow paint are mixed in the ratio [a 2]:[b 3]. How much yellow paint is needed for [known 500 ml] of blue paint?", answer: "750 ml"}
    - {question: "For every [a 4] red beads on a necklace there are [b 3] white beads. If there are [known 28] red beads, how many white beads are there?", answer: "21"}
    - {question: "A recipe uses flour and sugar in the ratio [b 5] to [a 2]. Ella uses [known 80 g] of sugar. How much flour does she need?", answer: "200 g"}
    - {question: "The ratio of teachers to students is [a 1]:[b 8]. If there are [known 6] teachers, how many students are there?", answer: "48"}
  lines:
    - needs: ["{b} ≥ 2"]
    - ask: "Each number in the ratio belongs to one share. Which number goes with the {known}?"
      answer: "{a}"
      wrong: ["{b}"]
      smaller: "Read which share the {known} is, and find that share in the ratio. Does it go with the {a} or with the {b}?"
      why: "Matching each share to its number shows that the {known} goes with the {a}."
    - name: one
      sum: "{known} ÷ {a}"
      unit: known
      ask: "The ratio counts equal parts, and the {known} goes with the {a}. How much is one part worth?"
      smaller: "Divide the share you know by its number of parts. What is {one.expression}?"
      why: "The {known} goes with the {a} in the ratio, so one part is {one.sum}."
    - name: other
      sum: "{b} × {one}"
      unit: known
      why: "The share with {b} parts is {other.sum}."
  answer: "{other}"
  other_ways:
    - - {name: factor, sum: "{b} ÷ {a}", ask: "What do you multiply {a} by to get {b}?", why: "The ratio's {a} is multiplied by {factor} to give {b}."}
      - {name: result, sum: "{known} × {factor}", unit: known, why: "The shares are linked in the same way: {result.sum}."}
  slips:
    - belief: Treats the known share as the total.
      lines: [{name: slip, sum: "{known} × {b} ÷ ({a} + {b})", unit: known}]
      answer: "{slip}"
      counter:
        ask: "Is the {known} the total of both shares, or just one share?"
        answer: "one share"
        accepted: [one, "just one", "a share"]
        wrong: ["the total", total, both]
        why: "The {known} is just one share, so it goes with the {a} alone."
    - belief: Adds or subtracts the difference in the ratio instead of scaling.
      lines: [{name: slip, sum: "{known} + {b} − {a}", unit: known}]
      answer: "{slip}"
      counter:
        ask: "Try an easy ratio. There are 2 wheels for every 1 bike. How many wheels do 10 bikes have?"
        answer: "20"
        wrong: ["11"]
        why: "They have 20 wheels and not 11, because a ratio works by multiplying and not by adding."
    - belief: Matches the known share to the wrong number in the ratio.
      lines: [{name: slip, sum: "{known} × {a} ÷ {b}", unit: known}]
      answer: "{slip}"
      counter:
        ask: "Each number in the ratio belongs to one share. Which number goes with the {known}?"
        answer: "{a}"
        wrong: ["{b}"]
        why: "Matching each share to its number shows that the {known} goes with the {a}."
    - belief: Stops after finding one part.
      lines: [{name: slip, sum: "{known} ÷ {a}", unit: known}]
      answer: "{slip}"
      counter:
        ask: "{slip} is what one part is worth. Is the share you want just one part?"
        answer: "no"
        wrong: ["yes"]
        why: "One part is only a step on the way, because the share you want is made of several parts."
- name: The single part when the larger share is known
  note: Sharing in a ratio, given one share
  idea: The share you know tells you what one part is worth, and every part in the ratio is worth the same.
  examples:
    - {question: "The ratio of adults to children on a trip is [b 1]:[a 6]. There are [known 42] children. How many adults are there?", answer: "7"}
    - {question: "Squash and water are mixed in the ratio [b 1]:[a 4]. How much squash is needed for [known 600 ml] of water?", answer: "150 ml"}
    - {question: "Dan and Isla share some money in the ratio [a 3]:[b 1]. Dan gets [known £27]. How much does Isla get?", answer: "£9"}
    - {question: "The ratio of sand to cement is [a 5] to [b 1]. A builder uses [known 60 kg] of sand. How much cement does she need?", answer: "12 kg"}
    - {question: "For every [a 8] students there is [b 1] teacher. If there are [known 72] students, how many teachers are there?", answer: "9"}
  lines:
    - needs: ["{b} = 1", "{a} ≥ 2"]
    - ask: "Each number in the ratio belongs to one share. Which number goes with the {known}?"
      answer: "{a}"
      wrong: ["{b}"]
      smaller: "Read which share the {known} is, and find that share in the ratio. Does it go with the {a} or with the {b}?"
      why: "Matching each share to its number shows that the {known} goes with the {a}."
    - ask: "Will the share you want be more than {known} or less?"
      answer: less
      accepted: [smaller, fewer, lower]
      wrong: [more, bigger, larger, higher]
      smaller: "The share you want is one part, and {known} is {a} parts. Is one part more than {a} parts or less?"
      why: "It is one part, while {known} is {a} parts, so it is less."
    - name: other
      sum: "{known} ÷ {a}"
      unit: known
      why: "{a} equal parts make {known}, so one part is {other.sum}."
  answer: "{other}"
  other_ways:
    - - {name: fraction, sum: "1 ÷ {a}", form: fraction, ask: "What fraction of the larger share is the smaller share?", why: "It is one part beside {a}, so it is {fraction} of it."}
      - {name: result, sum: "{fraction} × {known}", unit: known, why: "{fraction} of {known} is {result}."}
  slips:
    - belief: Treats the known share as the total.
      lines: [{name: slip, sum: "{known} ÷ ({a} + {b})", unit: known}]
      answer: "{slip}"
      counter:
        ask: "Is the {known} the total of both shares, or just one share?"
        answer: "one share"
        accepted: [one, "just one", "a share"]
        wrong: ["the total", total, both]
        why: "The {known} is just one share, so it goes with the {a} alone."
    - belief: Multiplies instead of dividing.
      lines: [{name: slip, sum: "{known} × {a}", unit: known}]
      answer: "{slip}"
      counter:
        ask: "{known} is {a} parts. Should one part be more than {known} or less?"
        answer: less
        accepted: [smaller, fewer, lower]
        wrong: [more, bigger, larger, higher]
        why: "One part is only a piece of the {known}, so it is less."
    - belief: Adds or subtracts the difference in the ratio instead of scaling.
      lines: [{name: slip, sum: "{known} + {b} − {a}", unit: known}]
      answer: "{slip}"
      counter:
        ask: "Try an easy ratio. There are 2 wheels for every 1 bike. How many wheels do 10 bikes have?"
        answer: "20"
        wrong: ["11"]
        why: "They have 20 wheels and not 11, because a ratio works by multiplying and not by adding."
- name: The total when one share is known
  note: Sharing in a ratio, given one share
  idea: The share you know tells you what one part is worth, and every part in the ratio is worth the same.
  examples:
    - {question: "Tia and Omar share some money in the ratio [a 3]:[b 4]. Tia gets [known £18]. How much do they share altogether?", answer: "£42"}
    - {question: "The ratio of red to green apples in a crate is [b 5]:[a 2]. There are [known 16] green apples. How many apples are there in total?", answer: "56"}
    - {question: "Juice and water are mixed in the ratio [a 1]:[b 4]. How much drink can be made with [known 150 ml] of juice?", answer: "750 ml"}
    - {question: "The ratio of boys to girls in a class is [a 4] to [b 5]. If there are [known 12] boys, what is the total number of students?", answer: "27"}
    - {question: "A rope is cut in the ratio [b 3]:[a 7]. The longer piece is [known 35 m]. How long was the whole rope?", answer: "50 m"}
  lines:
    - ask: "Each number in the ratio belongs to one share. Which number goes with the {known}?"
      answer: "{a}"
      wrong: ["{b}"]
      smaller: "Read which share the {known} is, and find that share in the ratio. Does it go with the {a} or with the {b}?"
      why: "Matching each share to its number shows that the {known} goes with the {a}."
    - name: one
      sum: "{known} ÷ {a}"
      unit: known
      ask: "The ratio counts equal parts, and the {known} goes with the {a}. How much is one part worth?"
      smaller: "Divide the share you know by its number of parts. What is {one.expression}?"
      why: "The {known} goes with the {a} in the ratio, so one part is {one.sum}."
    - name: parts
      sum: "{a} + {b}"
      ask: "Think of the ratio as counting equal parts. How many parts are there altogether?"
      smaller: "Each number in the ratio counts the parts in one share. What is {parts.expression}?"
      why: "The ratio makes {parts.sum} equal parts altogether."
    - name: all
      sum: "{parts} × {one}"
      unit: known
      why: "The total is all {parts} parts: {all.sum}."
  answer: "{all}"
  other_ways:
    - - {name: other, sum: "{known} ÷ {a} × {b}", unit: known, ask: "How much is the other share?", why: "The other share is {other.sum}."}
      - {name: result, sum: "{known} + {other}", unit: known, why: "Together the shares make {result.sum}."}
  slips:
    - belief: Finds the other share and stops.
      lines: [{name: slip, sum: "{b} × {one}", unit: known}]
      answer: "{slip}"
      counter:
        ask: "{slip} is the share that goes with the {b}. Does it include the other share, the {known}?"
        answer: "no"
        wrong: ["yes"]
        why: "The total has both shares in it, so one share is not enough."
    - belief: Matches the known share to the wrong number in the ratio.
      lines: [{name: slip, sum: "{known} ÷ {b} × {parts}", unit: known}]
      answer: "{slip}"
      counter:
        ask: "Each number in the ratio belongs to one share. Which number goes with the {known}?"
        answer: "{a}"
        wrong: ["{b}"]
        why: "Matching each share to its number shows that the {known} goes with the {a}."
    - belief: Treats the known share as one part.
      lines: [{name: slip, sum: "{known} × {parts}", unit: known}]
      answer: "{slip}"
      counter:
        ask: "You used {known} as one part. How many parts is the {known} really?"
        answer: "{a}"
        wrong: ["1"]
        why: "The {known} goes with the {a} in the ratio, so one part is smaller than that."
- name: The larger share when the difference is known
  note: Sharing in a ratio, given the difference
  idea: The difference between the shares is made of the extra parts, so it tells you what one part is worth.
  examples:
    - {question: "Lily and Sam share money in the ratio [a 5]:[b 2]. Lily gets [diff £18] more than Sam. How much does Lily get?", answer: "£30"}
    - {question: "The ratio of boys to girls in a choir is [b 3]:[a 7]. There are [diff 20] more girls than boys. How many girls are there?", answer: "35"}
    - {question: "A rope is cut in the ratio [b 4]:[a 9]. One piece is [diff 15 m] longer than the other. How long is the longer piece?", answer: "27 m"}
    - {question: "The ratio of cats to dogs is [b 2] to [a 3]. There are [diff 8] fewer cats than dogs. How many dogs are there?", answer: "24"}
    - {question: "Two numbers are in the ratio [a 8]:[b 5]. Their difference is [diff 21]. What is the larger number?", answer: "56"}
  lines:
    - name: gap
      sum: "{a} − {b}"
      ask: "The {diff} is the difference between the shares. How many parts of the ratio is that difference?"
      smaller: "Compare the numbers in the ratio. How much more is {a} than {b}?"
      why: "Counted in parts, the difference between the shares is {gap.sum}."
    - name: one
      sum: "{diff} ÷ {gap}"
      unit: diff
      ask: "The difference is worth {diff}. How much is one part worth?"
      smaller: "Divide the difference by the number of extra parts. What is {one.expression}?"
      why: "The difference is worth {diff}, so one part is {one.sum}."
    - name: share
      sum: "{a} × {one}"
      unit: diff
      why: "The share that goes with the {a} is {share.sum}."
  answer: "{share}"
  other_ways:
    - - {name: times, sum: "{diff} ÷ ({a} − {b})", ask: "The numbers {a} and {b} differ by {gap}. What must you multiply them both by so that they differ by {diff.number}?", why: "The ratio must be scaled up by {times}."}
      - {name: result, sum: "{a} × {times}", unit: diff, why: "Scaling up gives {result.sum}."}
  slips:
    - belief: Treats the difference as the total.
      lines: [{name: slip, sum: "{diff} × {a} ÷ ({a} + {b})", unit: diff}]
      answer: "{slip}"
      counter:
        ask: "Is the {diff} the total, or the difference between the shares?"
        answer: "the difference"
        accepted: [difference, "the gap", "how much more"]
        wrong: ["the total", total]
        why: "The {diff} says how far apart the shares are, so it goes with the extra parts only."
    - belief: Finds the other share.
      lines: [{name: slip, sum: "{b} × {one}", unit: diff}]
      answer: "{slip}"
      counter:
        ask: "Does the question ask for the larger share or the smaller share?"
        answer: "the larger share"
        accepted: [larger, bigger, "the larger", "the bigger one"]
        wrong: ["the smaller share", smaller]
        why: "It asks for the larger share, which goes with the {a} in the ratio."
    - belief: Treats the difference as the other share.
      lines: [{name: slip, sum: "{diff} ÷ {b} × {a}", unit: diff}]
      answer: "{slip}"
      counter:
        ask: "Is the {diff} a whole share, or the difference between the shares?"
        answer: "the difference"
        accepted: [difference, "the gap", "how much more"]
        wrong: ["a whole share", "a share", share]
        why: "The {diff} says how far apart the shares are, so it goes with the extra parts only."
    - belief: Stops after finding one part.
      lines: [{name: slip, sum: "{diff} ÷ {gap}", unit: diff}]
      answer: "{slip}"
      counter:
        ask: "{slip} is what one part is worth. Is the share you want just one part?"
        answer: "no"
        wrong: ["yes"]
        why: "One part is only a step on the way, because the share you want is made of several parts."
- name: The smaller share when the difference is known
  note: Sharing in a ratio, given the difference
  idea: The difference between the shares is made of the extra parts, so it tells you what one part is worth.
  examples:
    - {question: "Noah and Ivy share money in the ratio [a 7]:[b 3]. Noah gets [diff £20] more than Ivy. How much does Ivy get?", answer: "£15"}
    - {question: "The ratio of red to blue counters is [b 2]:[a 5]. There are [diff 21] more blue counters than red. How many red counters are there?", answer: "14"}
    - {question: "A plank is cut in the ratio [b 3]:[a 5]. One piece is [diff 40 cm] longer than the other. How long is the shorter piece?", answer: "60 cm"}
    - {question: "The ratio of boys to girls is [b 4] to [a 5]. There are [diff 6] fewer boys than girls. How many boys are there?", answer: "24"}
    - {question: "Two numbers are in the ratio [a 9]:[b 4]. Their difference is [diff 35]. What is the smaller number?", answer: "28"}
  lines:
    - needs: ["{b} ≥ 2"]
    - name: gap
      sum: "{a} − {b}"
      ask: "The {diff} is the difference between the shares. How many parts of the ratio is that difference?"
      smaller: "Compare the numbers in the ratio. How much more is {a} than {b}?"
      why: "Counted in parts, the difference between the shares is {gap.sum}."
    - name: one
      sum: "{diff} ÷ {gap}"
      unit: diff
      ask: "The difference is worth {diff}. How much is one part worth?"
      smaller: "Divide the difference by the number of extra parts. What is {one.expression}?"
      why: "The difference is worth {diff}, so one part is {one.sum}."
    - name: share
      sum: "{b} × {one}"
      unit: diff
      why: "The share that goes with the {b} is {share.sum}."
  answer: "{share}"
  other_ways:
    - - {name: times, sum: "{diff} ÷ ({a} − {b})", ask: "The numbers {a} and {b} differ by {gap}. What must you multiply them both by so that they differ by {diff.number}?", why: "The ratio must be scaled up by {times}."}
      - {name: result, sum: "{b} × {times}", unit: diff, why: "Scaling up gives {result.sum}."}
  slips:
    - belief: Treats the difference as the total.
      lines: [{name: slip, sum: "{diff} × {b} ÷ ({a} + {b})", unit: diff}]
      answer: "{slip}"
      counter:
        ask: "Is the {diff} the total, or the difference between the shares?"
        answer: "the difference"
        accepted: [difference, "the gap", "how much more"]
        wrong: ["the total", total]
        why: "The {diff} says how far apart the shares are, so it goes with the extra parts only."
    - belief: Finds the other share.
      lines: [{name: slip, sum: "{a} × {one}", unit: diff}]
      answer: "{slip}"
      counter:
        ask: "Does the question ask for the larger share or the smaller share?"
        answer: "the smaller share"
        accepted: [smaller, "the smaller", "the smaller one"]
        wrong: ["the larger share", larger, bigger]
        why: "It asks for the smaller share, which goes with the {b} in the ratio."
    - belief: Treats the difference as the other share.
      lines: [{name: slip, sum: "{diff} ÷ {a} × {b}", unit: diff}]
      answer: "{slip}"
      counter:
        ask: "Is the {diff} a whole share, or the difference between the shares?"
        answer: "the difference"
        accepted: [difference, "the gap", "how much more"]
        wrong: ["a whole share", "a share", share]
        why: "The {diff} says how far apart the shares are, so it goes with the extra parts only."
    - belief: Stops after finding one part.
      lines: [{name: slip, sum: "{diff} ÷ {gap}", unit: diff}]
      answer: "{slip}"
      counter:
        ask: "{slip} is what one part is worth. Is the share you want just one part?"
        answer: "no"
        wrong: ["yes"]
        why: "One part is only a step on the way, because the share you want is made of several parts."
- name: The total when the difference is known
  note: Sharing in a ratio, given the difference
  idea: The difference between the shares is made of the extra parts, so it tells you what one part is worth.
  examples:
    - {question: "Ria and Joe share money in the ratio [a 5]:[b 3]. Ria gets [diff £12] more than Joe. How much do they share altogether?", answer: "£48"}
    - {question: "The ratio of adults to children at a show is [b 2]:[a 7]. There are [diff 30] more children than adults. How many people are there in total?", answer: "54"}
    - {question: "A wire is cut in the ratio [b 1]:[a 4]. One piece is [diff 27 cm] longer than the other. How long was the whole wire?", answer: "45 cm"}
    - {question: "The ratio of wins to losses for a team is [a 4] to [b 3]. It had [diff 5] fewer losses than wins. What is the total number of games?", answer: "35"}
    - {question: "A prize is split in the ratio [b 3]:[a 8]. The difference between the shares is [diff $100]. What is the total prize?", answer: "$220"}
  lines:
    - name: gap
      sum: "{a} − {b}"
      ask: "The {diff} is the difference between the shares. How many parts of the ratio is that difference?"
      smaller: "Compare the numbers in the ratio. How much more is {a} than {b}?"
      why: "Counted in parts, the difference between the shares is {gap.sum}."
    - name: one
      sum: "{diff} ÷ {gap}"
      unit: diff
      ask: "The difference is worth {diff}. How much is one part worth?"
      smaller: "Divide the difference by the number of extra parts. What is {one.expression}?"
      why: "The difference is worth {diff}, so one part is {one.sum}."
    - name: parts
      sum: "{a} + {b}"
      ask: "Think of the ratio as counting equal parts. How many parts are there altogether?"
      smaller: "Each number in the ratio counts the parts in one share. What is {parts.expression}?"
      why: "The ratio makes {parts.sum} equal parts altogether."
    - name: all
      sum: "{parts} × {one}"
      unit: diff
      why: "The total is all {parts} parts: {all.sum}."
  answer: "{all}"
  other_ways:
    - - {name: large, sum: "{a} × {one}", unit: diff, ask: "How much is the larger share?", why: "The larger share is {large.sum}."}
      - {name: small, sum: "{large} − {diff}", unit: diff, ask: "How much is the smaller share?", why: "The smaller share is {small.sum}."}
      - {name: result, sum: "{large} + {small}", unit: diff, why: "Together they make {result.sum}."}
  slips:
    - belief: Finds the larger share and stops.
      lines: [{name: slip, sum: "{a} × {one}", unit: diff}]
      answer: "{slip}"
      counter:
        ask: "{slip} is the larger share. Does it include the smaller share too?"
        answer: "no"
        wrong: ["yes"]
        why: "The total has both shares in it, so one share is not enough."
    - belief: Treats the difference as one part.
      lines: [{name: slip, sum: "{diff} × {parts}", unit: diff}]
      answer: "{slip}"
      counter:
        ask: "You used {diff} as one part. How many parts apart are {a} and {b}?"
        answer: "{gap}"
        wrong: ["1"]
        why: "The {diff} is {gap} parts, so one part is smaller than that."
    - belief: Treats the difference as the smaller share.
      lines: [{name: slip, sum: "{diff} ÷ {b} × {parts}", unit: diff}]
      answer: "{slip}"
      counter:
        ask: "Is the {diff} a whole share, or the difference between the shares?"
        answer: "the difference"
        accepted: [difference, "the gap", "how much more"]
        wrong: ["a whole share", "a share", share]
        why: "The {diff} says how far apart the shares are, so it goes with the extra parts only."
- name: Simplifying a ratio of two numbers
  note: Simplifying a ratio
  idea: Dividing every number in a ratio by the same factor keeps the comparison the same.
  examples:
    - {question: "Write the ratio [a 18]:[b 24] in its simplest form.", answer: "3:4"}
    - {question: "A class has [a 20] girls and [b 8] boys. What is the ratio of girls to boys in its simplest form?", answer: "5:2"}
    - {question: "Simplify [a 45]:[b 27].", answer: "5:3"}
    - {question: "A recipe uses [a 150 g] of butter and [b 250 g] of flour. Write the ratio of butter to flour in lowest terms.", answer: "3:5"}
    - {question: "A shelter has [b 35] dogs and [a 14] cats. Find the ratio of cats to dogs. Simplify your answer.", answer: "2:5"}
    - {question: "Express [a £12] to [b £48] as a ratio in its simplest form.", answer: "1:4"}
  lines:
    - ask: "To keep a ratio the same, do you divide each number by the same amount, or subtract the same amount from each?"
      answer: divide
      accepted: [dividing, division]
      wrong: [subtract, "take away"]
      smaller: "In the ratio 10:20, the second number is double the first. Which keeps it double: divide both by 5, or subtract 5 from both?"
      why: "Dividing puts everything into groups of the same size, so the comparison stays the same."
    - name: factor
      sum: "{a}, {b}"
      take: hcf
      ask: "What is the biggest number that divides exactly into {a.number} and {b.number}?"
      smaller: "List the factors of each number. What is the biggest one that is in every list?"
      why: "The highest common factor of {a.number} and {b.number} is {factor}."
    - needs: ["{factor} ≥ 2"]
    - name: x
      sum: "{a} ÷ {factor}"
      why: "In the simplest form, {a.number} becomes {x.sum}."
    - name: "y"
      sum: "{b} ÷ {factor}"
      why: "In the simplest form, {b.number} becomes {y.sum}."
  answer: "{x}:{y}"
  other_ways:
    - - {name: halfa, sum: "{a} ÷ 2", whole: true, ask: "The numbers are all even, so you can simplify in stages. What is half of {a.number}?", why: "Half of {a.number} is {halfa}."}
      - {name: halfb, sum: "{b} ÷ 2", whole: true, ask: "What is half of {b.number}?", why: "Half of {b.number} is {halfb}."}
      - {name: again, sum: "{halfa}, {halfb}", take: hcf, ask: "What is the biggest number that divides exactly into those halves?", why: "Their highest common factor is {again}."}
  slips:
    - belief: Divides by a common factor that is not the highest.
      lines: [{name: left, sum: "{factor} ÷ 2", whole: true}, {name: sa, sum: "{a} ÷ 2"}, {name: sb, sum: "{b} ÷ 2"}]
      answer: "{sa}:{sb}"
      counter:
        ask: "What is the biggest number that still divides exactly into every number in {sa}:{sb}?"
        answer: "{left}"
        wrong: ["1"]
        why: "They can all still be divided by {left}, so the ratio is not yet in its simplest form."
    - belief: Writes the ratio the wrong way round.
      answer: "{y}:{x}"
      counter:
        ask: "The order of a ratio matters. Which amount does the question want first: {a} or {b}?"
        answer: "{a}"
        wrong: ["{b}"]
        why: "The {a} is wanted first, so the number that comes from it goes first."
    - belief: Divides by a common factor that is not the highest.
      lines: [{name: left, sum: "{factor} ÷ 3", whole: true}, {name: sa, sum: "{a} ÷ 3"}, {name: sb, sum: "{b} ÷ 3"}]
      answer: "{sa}:{sb}"
      counter:
        ask: "What is the biggest number that still divides exactly into every number in {sa}:{sb}?"
        answer: "{left}"
        wrong: ["1"]
        why: "They can all still be divided by {left}, so the ratio is not yet in its simplest form."
    - belief: Divides by a common factor that is not the highest.
      lines: [{name: left, sum: "{factor} ÷ 5", whole: true}, {name: sa, sum: "{a} ÷ 5"}, {name: sb, sum: "{b} ÷ 5"}]
      answer: "{sa}:{sb}"
      counter:
        ask: "What is the biggest number that still divides exactly into every number in {sa}:{sb}?"
        answer: "{left}"
        wrong: ["1"]
        why: "They can all still be divided by {left}, so the ratio is not yet in its simplest form."
- name: Simplifying a ratio of three numbers
  note: Simplifying a ratio
  idea: Dividing every number in a ratio by the same factor keeps the comparison the same.
  examples:
    - {question: "Write the ratio [a 12]:[b 18]:[c 30] in its simplest form.", answer: "2:3:5"}
    - {question: "A bag has [a 16] red, [b 24] blue and [c 56] green counters. What is the ratio of red to blue to green in its simplest form?", answer: "2:3:7"}
    - {question: "Simplify [a 45]:[b 15]:[c 60].", answer: "3:1:4"}
    - {question: "A recipe uses [a 200 g] of flour, [b 150 g] of butter and [c 100 g] of sugar. Write the ratio of flour to butter to sugar in lowest terms.", answer: "4:3:2"}
    - {question: "Simplify fully the ratio [a 14]:[b 35]:[c 21].", answer: "2:5:3"}
  lines:
    - ask: "To keep a ratio the same, do you divide each number by the same amount, or subtract the same amount from each?"
      answer: divide
      accepted: [dividing, division]
      wrong: [subtract, "take away"]
      smaller: "In the ratio 10:20, the second number is double the first. Which keeps it double: divide both by 5, or subtract 5 from both?"
      why: "Dividing puts everything into groups of the same size, so the comparison stays the same."
    - name: factor
      sum: "{a}, {b}, {c}"
      take: hcf
      ask: "What is the biggest number that divides exactly into {a.number}, {b.number} and {c.number}?"
      smaller: "List the factors of each number. What is the biggest one that is in every list?"
      why: "The highest common factor of {a.number}, {b.number} and {c.number} is {factor}."
    - needs: ["{factor} ≥ 2"]
    - name: x
      sum: "{a} ÷ {factor}"
      why: "In the simplest form, {a.number} becomes {x.sum}."
    - name: "y"
      sum: "{b} ÷ {factor}"
      why: "In the simplest form, {b.number} becomes {y.sum}."
    - name: z
      sum: "{c} ÷ {factor}"
      why: "In the simplest form, {c.number} becomes {z.sum}."
  answer: "{x}:{y}:{z}"
  other_ways:
    - - {name: halfa, sum: "{a} ÷ 2", whole: true, ask: "The numbers are all even, so you can simplify in stages. What is half of {a.number}?", why: "Half of {a.number} is {halfa}."}
      - {name: halfb, sum: "{b} ÷ 2", whole: true, ask: "What is half of {b.number}?", why: "Half of {b.number} is {halfb}."}
      - {name: halfc, sum: "{c} ÷ 2", whole: true, ask: "What is half of {c.number}?", why: "Half of {c.number} is {halfc}."}
      - {name: again, sum: "{halfa}, {halfb}, {halfc}", take: hcf, ask: "What is the biggest number that divides exactly into those halves?", why: "Their highest common factor is {again}."}
  slips:
    - belief: Divides by a common factor that is not the highest.
      lines: [{name: left, sum: "{factor} ÷ 2", whole: true}, {name: sa, sum: "{a} ÷ 2"}, {name: sb, sum: "{b} ÷ 2"}, {name: sc, sum: "{c} ÷ 2"}]
      answer: "{sa}:{sb}:{sc}"
      counter:
        ask: "What is the biggest number that still divides exactly into every number in {sa}:{sb}:{sc}?"
        answer: "{left}"
        wrong: ["1"]
        why: "They can all still be divided by {left}, so the ratio is not yet in its simplest form."
    - belief: Divides by a common factor that is not the highest.
      lines: [{name: left, sum: "{factor} ÷ 3", whole: true}, {name: sa, sum: "{a} ÷ 3"}, {name: sb, sum: "{b} ÷ 3"}, {name: sc, sum: "{c} ÷ 3"}]
      answer: "{sa}:{sb}:{sc}"
      counter:
        ask: "What is the biggest number that still divides exactly into every number in {sa}:{sb}:{sc}?"
        answer: "{left}"
        wrong: ["1"]
        why: "They can all still be divided by {left}, so the ratio is not yet in its simplest form."
    - belief: Divides by a common factor that is not the highest.
      lines: [{name: left, sum: "{factor} ÷ 5", whole: true}, {name: sa, sum: "{a} ÷ 5"}, {name: sb, sum: "{b} ÷ 5"}, {name: sc, sum: "{c} ÷ 5"}]
      answer: "{sa}:{sb}:{sc}"
      counter:
        ask: "What is the biggest number that still divides exactly into every number in {sa}:{sb}:{sc}?"
        answer: "{left}"
        wrong: ["1"]
        why: "They can all still be divided by {left}, so the ratio is not yet in its simplest form."
- name: A ratio as a fraction of the whole
  note: Turning a ratio into a fraction or percentage of the whole
  idea: A ratio compares a part with another part, but a fraction or percentage compares a part with the whole.
  examples:
    - {question: "The ratio of red to blue counters in a bag is [a 3]:[b 5]. What fraction of the counters are red?", answer: "3/8"}
    - {question: "In a class the ratio of boys to girls is [b 4]:[a 7]. What fraction of the class are girls?", answer: "7/11"}
    - {question: "Squash and water are mixed in the ratio [a 1]:[b 6]. What fraction of the drink is squash?", answer: "1/7"}
    - {question: "Ann and Bill share some money in the ratio [b 2] to [a 3]. What fraction of the money does Bill get?", answer: "3/5"}
    - {question: "For every [a 5] fiction books on a shelf there are [b 4] non-fiction books. What fraction of the books are fiction?", answer: "5/9"}
  lines:
    - ask: "Each number in the ratio belongs to one group. Which number goes with the group you are asked for?"
      answer: "{a}"
      wrong: ["{b}"]
      smaller: "Read what the question asks for again, and find it in the ratio. Does it go with the {b} or with the {a}?"
      why: "Matching each group to its number shows that the group you want goes with the {a}."
    - name: parts
      sum: "{a} + {b}"
      ask: "Think of the ratio as counting equal parts. How many parts are there altogether?"
      smaller: "The whole is made of both groups. What is {parts.expression}?"
      why: "The ratio makes {parts.sum} equal parts altogether."
    - name: fraction
      sum: "{a} ÷ {parts}"
      form: fraction
      why: "The group has {a} of the {parts} equal parts, so it is {fraction} of the whole."
  answer: "{fraction}"
  other_ways:
    - - {name: rest, sum: "{b} ÷ {parts}", form: fraction, ask: "What fraction of the whole is the other group?", why: "The other group is {rest} of the whole."}
      - {name: result, sum: "1 − {rest}", form: fraction, why: "The rest of the whole is {result.sum}."}
  slips:
    - belief: Writes one number of the ratio over the other.
      lines: [{name: slip, sum: "{a} ÷ {b}", form: fraction}]
      answer: "{slip}"
      counter:
        ask: "Imagine just {a} of one kind and {b} of the other. How many are there altogether?"
        answer: "{parts}"
        wrong: ["{b}"]
        why: "The whole is {parts} and not {b}, because it includes both kinds."
    - belief: Finds the fraction for the other group.
      lines: [{name: slip, sum: "{b} ÷ {parts}", form: fraction}]
      answer: "{slip}"
      counter:
        ask: "Each number in the ratio belongs to one group. Which number goes with the group you are asked for?"
        answer: "{a}"
        wrong: ["{b}"]
        why: "Matching each group to its number shows that the group you want goes with the {a}."
- name: A ratio as a percentage of the whole
  note: Turning a ratio into a fraction or percentage of the whole
  idea: A ratio compares a part with another part, but a fraction or percentage compares a part with the whole.
  examples:
    - {question: "The ratio of boys to girls in a club is [a 2]:[b 3]. What percentage of the club are boys?", answer: "40%"}
    - {question: "Red and white paint are mixed in the ratio [b 3]:[a 7]. What percentage of the mixture is white?", answer: "70%"}
    - {question: "The ratio of wins to losses for a team is [a 3] to [b 1]. What percent of its games did the team win?", answer: "75%"}
    - {question: "Jen and Carl share some money in the ratio [b 11]:[a 9]. What percentage of the money does Carl get?", answer: "45%"}
    - {question: "A drink is made of juice and water in the ratio [a 1]:[b 4]. What percentage of the drink is juice?", answer: "20%"}
  lines:
    - ask: "Each number in the ratio belongs to one group. Which number goes with the group you are asked for?"
      answer: "{a}"
      wrong: ["{b}"]
      smaller: "Read what the question asks for again, and find it in the ratio. Does it go with the {b} or with the {a}?"
      why: "Matching each group to its number shows that the group you want goes with the {a}."
    - name: parts
      sum: "{a} + {b}"
      ask: "Think of the ratio as counting equal parts. How many parts are there altogether?"
      smaller: "The whole is made of both groups. What is {parts.expression}?"
      why: "The ratio makes {parts.sum} equal parts altogether."
    - name: fraction
      sum: "{a} ÷ {parts}"
      form: fraction
      ask: "What fraction of the whole is the group you want?"
      smaller: "It has {a} of the {parts} parts. How do you write that as a fraction?"
      why: "The group has {a} of the {parts} equal parts, so it is {fraction} of the whole."
    - name: percent
      sum: "{fraction} × 100"
      unit: "%"
      why: "The whole is 100%, so the group is {percent.sum}."
  answer: "{percent}"
  other_ways:
    - - {name: one, sum: "100 ÷ {parts}", unit: "%", ask: "The whole is 100%. What percentage is one part?", why: "One part is {one.sum}."}
      - {name: result, sum: "{a} × {one}", unit: "%", why: "The group is {result.sum}."}
  slips:
    - belief: Compares one group with the other, not with the whole.
      lines: [{name: slip, sum: "{a} ÷ {b} × 100", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "Imagine just {a} of one kind and {b} of the other. How many are there altogether?"
        answer: "{parts}"
        wrong: ["{b}"]
        why: "The whole is {parts} and not {b}, because it includes both kinds."
    - belief: Finds the percentage for the other group.
      lines: [{name: slip, sum: "{b} ÷ {parts} × 100", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "Each number in the ratio belongs to one group. Which number goes with the group you are asked for?"
        answer: "{a}"
        wrong: ["{b}"]
        why: "Matching each group to its number shows that the group you want goes with the {a}."
- name: A fraction of the whole as a ratio of the part to the rest
  note: Turning a fraction or percentage of the whole into a ratio
  idea: The bottom of a fraction counts all the parts, so the rest is what is left when the top is taken from it.
  examples:
    - {question: "In a class, [f 3/8] of the pupils are boys. What is the ratio of boys to girls?", answer: "3:5"}
    - {question: "[f 2/9] of the counters in a bag are red and the rest are blue. Write the ratio of red to blue counters.", answer: "2:7"}
    - {question: "A drink is [f 1/5] juice and the rest is water. What is the ratio of juice to water?", answer: "1:4"}
    - {question: "A team won [f 7/10] of its games and lost the others. Find the ratio of wins to losses.", answer: "7:3"}
    - {question: "Mia spends [f 4/7] of her money and saves the rest. Write the ratio of money spent to money saved.", answer: "4:3"}
  lines:
    - ask: "The fraction {f} cuts the whole into equal parts. How many parts make the whole?"
      answer: "{f.bottom}"
      wrong: ["{f.top}"]
      smaller: "Which number in {f} counts all the parts: {f.top} or {f.bottom}?"
      why: "The bottom of the fraction shows that {f.bottom} parts make the whole."
    - ask: "The fraction compares one group with the whole. Does the ratio compare that group with the whole, or with the rest?"
      answer: "the rest"
      accepted: [rest, "the other group", "the others"]
      wrong: ["the whole", whole]
      smaller: "Read the two things named in the ratio. Is the second one the whole, or just the rest?"
      why: "The ratio compares the group with the rest, so you need the number of parts that are left."
    - name: rest
      sum: "{f.bottom} − {f.top}"
      why: "The first group has {f.top} of the {f.bottom} parts and the rest has {rest.sum}, so the ratio is {f.top}:{rest}."
  answer: "{f.top}:{rest}"
  other_ways:
    - - {name: other, sum: "1 − {f}", form: fraction, ask: "What fraction of the whole is the other group?", why: "The other group is {other.sum} of the whole."}
  slips:
    - belief: Uses the top and bottom of the fraction as the ratio.
      answer: "{f.top}:{f.bottom}"
      counter:
        ask: "Does the {f.bottom} in {f} count only the other group, or both groups together?"
        answer: "both groups"
        accepted: [both, together, "the whole", all]
        wrong: ["the other group", other]
        why: "The {f.bottom} counts both groups, but the ratio compares one group with the other."
    - belief: Writes the ratio the wrong way round.
      answer: "{rest}:{f.top}"
      counter:
        ask: "The group that is {f} of the whole comes first in the ratio. How many parts does it have?"
        answer: "{f.top}"
        wrong: ["{rest}"]
        why: "The top of the fraction counts its parts, so {f.top} goes first."
- name: Scaling a recipe by finding the amount for one
  note: Direct proportion, such as prices, recipes and exchange rates
  idea: Find how much of the ingredient is needed for one, then multiply by the number wanted.
  examples:
    - {question: "A recipe for [old 4] people uses [amount 200 g] of pasta. How much pasta is needed for [new 7] people?", answer: "350 g"}
    - {question: "It takes [amount 300 ml] of milk to make [old 10] pancakes. How much milk is needed to make [new 6] pancakes?", answer: "180 ml"}
    - {question: "A soup recipe serves [old 6] and needs [amount 450 g] of carrots. How many grams of carrots are needed to serve [new 4]?", answer: "300 g"}
    - {question: "A recipe uses [amount 3 cups] of flour to make [old 12] muffins. How much flour is needed for [new 20] muffins?", answer: "5 cups"}
    - {question: "Tom wants to bake [new 25] biscuits. His recipe for [old 15] biscuits uses [amount 120 g] of butter. How much butter does he need?", answer: "200 g"}
  lines:
    - needs: ["{old} ≥ 2", "{new} ≥ 2"]
    - ask: "The recipe uses {amount} for {old}. To find the amount for just one, do you multiply or divide?"
      answer: divide
      accepted: [division, share]
      wrong: [multiply, times]
      smaller: "One needs less than {old} do. Which shares the {amount} out: multiply or divide?"
      why: "The {amount} is shared equally between {old}, so you divide."
    - name: one
      sum: "{amount} ÷ {old}"
      unit: amount
      ask: "How much of the ingredient is needed for just one?"
      smaller: "Share {amount} equally between {old}. What is {one.expression}?"
      why: "The amount for one is {one.sum}."
    - name: needed
      sum: "{one} × {new}"
      unit: amount
      why: "The amount for {new} is {needed.sum}."
  answer: "{needed}"
  other_ways:
    - - {name: factor, sum: "{new} ÷ {old}", ask: "What do you multiply {old} by to get {new}?", why: "The multiplier is {factor.sum}."}
      - {name: result, sum: "{amount} × {factor}", unit: amount, why: "Multiplying by the same number gives {result.sum}."}
  slips:
    - belief: Adds or subtracts the change in the number instead of scaling.
      lines: [{name: slip, sum: "{amount} + {new} − {old}", unit: amount}]
      answer: "{slip}"
      counter:
        ask: "Try an easy recipe. It uses 100 g of rice for 1 person. How much rice is needed for 2 people?"
        answer: "200 g"
        accepted: ["200"]
        wrong: ["101 g"]
        why: "It needs 200 g and not 101 g, because the amounts in a recipe change by multiplying."
    - belief: Multiplies the whole amount by the new number.
      lines: [{name: slip, sum: "{amount} × {new}", unit: amount}]
      answer: "{slip}"
      counter:
        ask: "Multiplying by {new} would work if the {amount} were for just one. How many does the recipe say it is for?"
        answer: "{old}"
        wrong: ["1"]
        why: "The recipe is for {old} already, so multiplying by {new} gives far too much."
    - belief: Scales the recipe the wrong way.
      lines: [{name: slip, sum: "{amount} × {old} ÷ {new}", unit: amount}]
      answer: "{slip}"
      counter:
        ask: "When a recipe is made for a bigger number, does it need more of each ingredient or less?"
        answer: more
        accepted: [bigger, larger, greater, higher]
        wrong: [less, smaller, fewer, lower]
        why: "A bigger number needs more and a smaller number needs less, but your answer goes the other way."
    - belief: Stops at the amount for one.
      lines: [{name: slip, sum: "{amount} ÷ {old}", unit: amount}]
      answer: "{slip}"
      counter:
        ask: "{slip} is enough for one. How many does the question want it for?"
        answer: "{new}"
        wrong: ["1"]
        why: "It is wanted for {new}, and each of them needs {slip}."
- name: Scaling a recipe up with a multiplier
  note: Direct proportion, such as prices, recipes and exchange rates
  idea: To make more of a recipe, multiply every ingredient by the same number.
  examples:
    - {question: "A recipe for [old 4] people uses [amount 150 g] of rice. How much rice is needed for [new 12] people?", answer: "450 g"}
    - {question: "A recipe makes [old 6] cakes and uses [amount 100 g] of sugar. How much sugar is needed to make [new 24] cakes?", answer: "400 g"}
    - {question: "A recipe needs [amount 2] eggs for [old 12] pancakes. How many eggs are needed for [new 30] pancakes?", answer: "5"}
    - {question: "A stew that serves [old 6] uses [amount 500 ml] of stock. How much stock is needed to serve [new 9]?", answer: "750 ml"}
    - {question: "Ana wants to bake [new 36] cookies. Her recipe for [old 18] cookies calls for [amount 3 cups] of flour. How much flour does she need?", answer: "6 cups"}
  lines:
    - needs: ["{old} ≥ 2", "{new} ≥ {old} + 1"]
    - name: factor
      sum: "{new} ÷ {old}"
      ask: "The recipe is for {old}, and it is wanted for {new}. How many times as much must be made?"
      smaller: "Find how many lots of {old} make {new}. What is {factor.expression}?"
      why: "The recipe is made {factor.sum} times over."
    - ask: "To keep the taste the same, do you add {factor} to each amount, or multiply each amount by {factor}?"
      answer: multiply
      accepted: [times, "multiply by {factor}"]
      wrong: [add, "add {factor}"]
      smaller: "Think of making a double batch. Do you add 2 to each amount, or multiply it by 2?"
      why: "Making {factor} times as much needs {factor} times as much of every ingredient, so you multiply."
    - name: needed
      sum: "{amount} × {factor}"
      unit: amount
      why: "The ingredient is multiplied by the same number: {needed.sum}."
  answer: "{needed}"
  other_ways:
    - - {name: one, sum: "{amount} ÷ {old}", unit: amount, ask: "How much of the ingredient is needed for just one?", why: "The amount for one is {one.sum}."}
      - {name: result, sum: "{one} × {new}", unit: amount, why: "The amount for {new} is {result.sum}."}
  slips:
    - belief: Adds or subtracts the change in the number instead of scaling.
      lines: [{name: slip, sum: "{amount} + {new} − {old}", unit: amount}]
      answer: "{slip}"
      counter:
        ask: "Try an easy recipe. It uses 100 g of rice for 1 person. How much rice is needed for 2 people?"
        answer: "200 g"
        accepted: ["200"]
        wrong: ["101 g"]
        why: "It needs 200 g and not 101 g, because the amounts in a recipe change by multiplying."
    - belief: Multiplies the whole amount by the new number.
      lines: [{name: slip, sum: "{amount} × {new}", unit: amount}]
      answer: "{slip}"
      counter:
        ask: "Multiplying by {new} would work if the {amount} were for just one. How many does the recipe say it is for?"
        answer: "{old}"
        wrong: ["1"]
        why: "The recipe is for {old} already, so multiplying by {new} gives far too much."
    - belief: Scales the recipe the wrong way.
      lines: [{name: slip, sum: "{amount} × {old} ÷ {new}", unit: amount}]
      answer: "{slip}"
      counter:
        ask: "When a recipe is made for a bigger number, does it need more of each ingredient or less?"
        answer: more
        accepted: [bigger, larger, greater, higher]
        wrong: [less, smaller, fewer, lower]
        why: "A bigger number needs more and a smaller number needs less, but your answer goes the other way."
    - belief: Finds only the extra amount.
      lines: [{name: slip, sum: "{needed} − {amount}", unit: amount}]
      answer: "{slip}"
      counter:
        ask: "{slip} is the extra that is needed. Does it include the {amount} for the first {old}?"
        answer: "no"
        wrong: ["yes"]
        why: "The question asks for the amount for all {new}, not just the extra."
- name: The cost of a different number of items
  note: Direct proportion, such as prices, recipes and exchange rates
  idea: Find the cost of one item, then multiply by the number of items wanted.
  examples:
    - {question: "[old 5] notebooks cost [cost £15]. How much do [new 8] notebooks cost?", answer: "£24"}
    - {question: "It costs [cost $28] for [old 4] cinema tickets. What is the cost of [new 9] tickets?", answer: "$63"}
    - {question: "If [old 6] pencils cost [cost 90p], how much will [new 4] pencils cost?", answer: "60p"}
    - {question: "Maya pays [cost £4.20] for [old 3] cakes. How much would she pay for [new 7] cakes at the same price?", answer: "£9.80"}
    - {question: "Find the cost of [new 10] oranges if [old 12] oranges cost [cost €3].", answer: "€2.50"}
  lines:
    - needs: ["{old} ≥ 2", "{new} ≥ 2"]
    - ask: "{old} items cost {cost}. To find the cost of just one, do you multiply or divide?"
      answer: divide
      accepted: [division, share]
      wrong: [multiply, times]
      smaller: "One item costs less than {old} do. Which shares the {cost} out: multiply or divide?"
      why: "The {cost} is shared equally between {old} items, so you divide."
    - name: one
      sum: "{cost} ÷ {old}"
      unit: cost
      ask: "How much does one item cost?"
      smaller: "Share {cost} equally between the {old} items. What is {one.expression}?"
      why: "One item costs {one.sum}."
    - name: price
      sum: "{one} × {new}"
      unit: cost
      why: "{new} items cost {price.sum}."
  answer: "{price}"
  other_ways:
    - - {name: factor, sum: "{new} ÷ {old}", ask: "What do you multiply {old} by to get {new}?", why: "The multiplier is {factor.sum}."}
      - {name: result, sum: "{cost} × {factor}", unit: cost, why: "Multiplying by the same number gives {result.sum}."}
  slips:
    - belief: Uses the cost of all the items as the cost of one.
      lines: [{name: slip, sum: "{cost} × {new}", unit: cost}]
      answer: "{slip}"
      counter:
        ask: "You used {cost} as the cost of one item. How many items does {cost} really buy?"
        answer: "{old}"
        wrong: ["1"]
        why: "{cost} buys {old} items, so one item costs less than that."
    - belief: Adds or subtracts the change in the number of items.
      lines: [{name: slip, sum: "{cost} + {new} − {old}", unit: cost}]
      answer: "{slip}"
      counter:
        ask: "Try easy numbers. One ticket costs £50. How much do 2 tickets cost?"
        answer: "£100"
        wrong: ["£51"]
        why: "They cost £100 and not £51, because each extra one adds its whole price."
    - belief: Stops at the cost of one.
      lines: [{name: slip, sum: "{cost} ÷ {old}", unit: cost}]
      answer: "{slip}"
      counter:
        ask: "{slip} buys one item. How many items does the question ask about?"
        answer: "{new}"
        wrong: ["1"]
        why: "It asks about {new} items, and each costs {slip}."
- name: How many items a different amount of money buys
  note: Direct proportion, such as prices, recipes and exchange rates
  idea: Find the cost of one item, then see how many times it fits into the money.
  examples:
    - {question: "[old 4] pens cost [cost £12]. How many pens can be bought for [money £27]?", answer: "9"}
    - {question: "It costs [cost $35] for [old 5] tickets. How many tickets can you buy with [money $56]?", answer: "8"}
    - {question: "If [old 6] apples cost [cost £1.50], how many apples can Jo buy with [money £4]?", answer: "16"}
    - {question: "Ravi has [money €30]. A shop sells [old 3] plants for [cost €7.50]. How many plants can he buy at that price?", answer: "12"}
    - {question: "[old 5] stickers cost [cost 40p]. How many stickers would you get for [money 96p]?", answer: "12"}
  lines:
    - needs: ["{old} ≥ 2"]
    - name: one
      sum: "{cost} ÷ {old}"
      unit: cost
      ask: "{old} items cost {cost}. How much does one item cost?"
      smaller: "Share {cost} equally between the {old} items. What is {one.expression}?"
      why: "One item costs {one.sum}."
    - ask: "To find how many lots of {one} there are in {money}, do you multiply or divide?"
      answer: divide
      accepted: [division, share]
      wrong: [multiply, times]
      smaller: "Think of paying {one} again and again until the money runs out. Which counts the payments: multiply or divide?"
      why: "Each item uses up {one} of the money, so you divide to count how many fit."
    - name: count
      sum: "{money} ÷ {one}"
      whole: true
      why: "The number of items that {money} buys is {count.sum}."
  answer: "{count}"
  other_ways:
    - - {name: factor, sum: "{money} ÷ {cost}", ask: "What do you multiply {cost} by to get {money}?", why: "The money is multiplied by {factor.sum}."}
      - {name: result, sum: "{old} × {factor}", why: "The number of items is multiplied in the same way: {result.sum}."}
  slips:
    - belief: Uses the cost of all the items as the cost of one.
      lines: [{name: slip, sum: "{money} ÷ {cost}"}]
      answer: "{slip}"
      counter:
        ask: "You counted the lots of {cost}. How many items does each lot of {cost} buy?"
        answer: "{old}"
        wrong: ["1"]
        why: "Each lot of {cost} buys {old} items, not just one."
    - belief: Multiplies the money by the cost of one.
      lines: [{name: slip, sum: "{money} × {one}"}]
      answer: "{slip}"
      counter:
        ask: "Try easy numbers. Tickets cost £50 each and you have £100. How many can you buy?"
        answer: "2"
        wrong: ["5000"]
        why: "You can buy 2, because you count how many times the price fits into the money."
- name: Changing money by multiplying by the exchange rate
  note: Direct proportion, such as prices, recipes and exchange rates
  idea: An exchange rate tells you what each unit of one currency is worth in the other.
  examples:
    - {question: "The exchange rate is [base £1] = [rate €1.20]. Change [amount £50] into euros.", answer: "€60"}
    - {question: "Kai changes [amount £300] into dollars. The exchange rate is [base £1] = [rate $1.25]. How many dollars does he get?", answer: "$375"}
    - {question: "[base $1] is worth [rate €0.90]. How many euros do you get for [amount $80]?", answer: "€72"}
    - {question: "Ella has [amount £40] to spend on holiday. If [base £1] buys [rate $1.90], convert her money to Australian dollars.", answer: "$76"}
    - {question: "A jacket costs [amount €60]. Using the exchange rate [base €1] = [rate £0.85], what is its price in pounds?", answer: "£51"}
  lines:
    - needs: ["{base} = 1", "{amount} ≠ 10", "{amount} ≥ {rate}", "{rate} ≤ 5"]
    - name: ten
      sum: "10 × {rate}"
      unit: rate
      ask: "Each {base} is worth {rate}. What would ten lots of {base} be worth in the other currency?"
      smaller: "That is ten lots of {rate}. What is {ten.expression}?"
      why: "Ten lots of {base} would be worth {ten.sum}."
    - ask: "To change {amount} in the same way, do you multiply by {rate.number} or divide by it?"
      answer: multiply
      accepted: [times, multiplication]
      wrong: [divide, division]
      smaller: "You get {rate} again for every {base} you have. Do equal lots like that mean multiply or divide?"
      why: "Every {base} in {amount} becomes {rate}, so you multiply."
    - name: changed
      sum: "{amount} × {rate}"
      unit: rate
      why: "{amount} is worth {changed.sum}."
  answer: "{changed}"
  other_ways:
    - - {name: tens, sum: "{amount} ÷ 10", whole: true, ask: "How many tens are there in {amount.number}?", why: "There are {tens} tens in {amount.number}."}
      - {name: result, sum: "{tens} × {ten}", unit: rate, why: "Each ten is worth {ten}, which gives {result.sum}."}
  slips:
    - belief: Divides by the exchange rate.
      lines: [{name: slip, sum: "{amount} ÷ {rate}", unit: rate}]
      answer: "{slip}"
      counter:
        ask: "Test it on {base}, which must become {rate}. To turn 1 into {rate.number}, do you multiply by {rate.number} or divide by it?"
        answer: multiply
        accepted: [times, multiplication]
        wrong: [divide, division]
        why: "Multiplying turns {base} into {rate}, so it works for larger amounts too."
    - belief: Adds the exchange rate.
      lines: [{name: slip, sum: "{amount} + {rate}", unit: rate}]
      answer: "{slip}"
      counter:
        ask: "Do you get {rate} only once, or for every {base} you change?"
        answer: "for every {base}"
        accepted: [every, each, "for each one", "every time"]
        wrong: ["only once", once]
        why: "You get {rate} for every {base}, so there are many lots of it."
- name: Changing money back by dividing by the exchange rate
  note: Direct proportion, such as prices, recipes and exchange rates
  idea: An exchange rate tells you what each unit of one currency is worth in the other.
  examples:
    - {question: "The exchange rate is [base £1] = [rate €1.20]. Change [amount €96] into pounds.", answer: "£80"}
    - {question: "Zoe comes home with [amount $75]. The exchange rate is [base £1] = [rate $1.25]. How many pounds does she get back?", answer: "£60"}
    - {question: "[base $1] is worth [rate €0.90]. How many dollars do you get for [amount €45]?", answer: "$50"}
    - {question: "If [base £1] buys [rate ¥180], convert [amount ¥5400] to pounds.", answer: "£30"}
    - {question: "A camera costs [amount $330]. Using the exchange rate [base €1] = [rate $1.10], what is its price in euros?", answer: "€300"}
  lines:
    - needs: ["{base} = 1"]
    - ask: "You are changing {amount} into the other currency. How much of that money does it take to get {base}?"
      answer: "{rate}"
      wrong: ["{base}"]
      smaller: "Look at the exchange rate. Which amount is worth the same as {base}?"
      why: "The rate says that each {rate} changes into {base}."
    - ask: "To find how many lots of {rate} there are in {amount}, do you multiply or divide?"
      answer: divide
      accepted: [division, share]
      wrong: [multiply, times]
      smaller: "Think of sorting {amount} into piles of {rate}. Which counts the piles: multiply or divide?"
      why: "You divide to count the lots of {rate}, and each lot is worth {base}."
    - name: changed
      sum: "{amount} ÷ {rate}"
      unit: base
      why: "Each {rate} becomes {base}, so {amount} is worth {changed.sum}."
  answer: "{changed}"
  other_ways:
    - - {name: ten, sum: "10 × {rate}", unit: rate, ask: "What are ten lots of {base} worth in the other currency?", why: "Ten lots of {base} are worth {ten}."}
      - {name: tens, sum: "{amount} ÷ {ten}", whole: true, ask: "How many lots of {ten} are there in {amount}?", why: "The number of lots is {tens.sum}."}
      - {name: result, sum: "{tens} × 10", unit: base, why: "That gives {result.sum}."}
  slips:
    - belief: Multiplies by the exchange rate.
      lines: [{name: slip, sum: "{amount} × {rate}", unit: base}]
      answer: "{slip}"
      counter:
        ask: "Test it on {rate}, which must become {base}. To turn {rate.number} into 1, do you multiply by {rate.number} or divide by it?"
        answer: divide
        accepted: [division, share]
        wrong: [multiply, times]
        why: "Dividing turns {rate} into {base}, so it works for larger amounts too."
    - belief: Subtracts the exchange rate.
      lines: [{name: slip, sum: "{amount} − {rate}", unit: base}]
      answer: "{slip}"
      counter:
        ask: "Test your method on {rate}, which must become {base}. Does {rate.number} − {rate.number} give 1?"
        answer: "no"
        wrong: ["yes"]
        why: "Subtracting leaves nothing at all, so it cannot be how money is changed."
- name: The time taken by a different number of workers
  note: Inverse proportion, such as more workers taking less time
  idea: The amount of work stays the same, so more sharing it means less time and fewer means more time.
  examples:
    - {question: "It takes [old 4] builders [time 9 days] to build a wall. How long would it take [new 12] builders?", answer: "3 days"}
    - {question: "[old 5] pumps empty a pool in [time 8 hours]. How long would [new 2] pumps take?", answer: "20 hours"}
    - {question: "[old 3] people can paint a fence in [time 40 minutes]. How long will it take [new 8] people working at the same rate?", answer: "15 minutes"}
    - {question: "A job takes [time 10 hours] with [old 6] machines. How many hours does it take with [new 4] machines?", answer: "15 hours"}
    - {question: "If [old 12] workers finish a road in [time 5 weeks], how many weeks would [new 15] workers need?", answer: "4 weeks"}
  lines:
    - needs: ["{old} ≥ 2", "{new} ≥ 2"]
    - ask: "If more of them share the same job, does it take more time or less time?"
      answer: "less time"
      accepted: [less, shorter, quicker, faster]
      wrong: ["more time", more, longer]
      smaller: "Think of tidying a room with friends to help. Does it take more time or less time than on your own?"
      why: "With more sharing the job, each has less to do, so it takes less time."
    - name: alone
      sum: "{old} × {time}"
      unit: time
      ask: "{old} working together take {time}. How long would just one take to do it all?"
      smaller: "One alone has to do the work of all {old}, so it takes {old} times as long. What is {alone.expression}?"
      why: "One working alone would take {old} times as long: {alone.sum}."
    - name: taken
      sum: "{alone} ÷ {new}"
      unit: time
      why: "Shared between {new}, the job takes {taken.sum}."
  answer: "{taken}"
  other_ways:
    - - {name: factor, sum: "{new} ÷ {old}", ask: "What do you multiply {old} by to get {new}?", why: "The number working is multiplied by {factor}."}
      - {name: result, sum: "{time} ÷ {factor}", unit: time, why: "The time is divided by the same number: {result.sum}."}
  slips:
    - belief: Scales the time in the same direction as the number of workers.
      lines: [{name: slip, sum: "{time} × {new} ÷ {old}", unit: time}]
      answer: "{slip}"
      counter:
        ask: "If more of them share the same job, does it take more time or less time?"
        answer: "less time"
        accepted: [less, shorter, quicker, faster]
        wrong: ["more time", more, longer]
        why: "With more sharing the job, each has less to do, so it takes less time."
    - belief: Changes the time by the change in the number of workers.
      lines: [{name: slip, sum: "{time} + {old} − {new}", unit: time}]
      answer: "{slip}"
      counter:
        ask: "Try easy numbers. One person paints a fence in 60 minutes. How many minutes do two people take, working together?"
        answer: "30 minutes"
        accepted: ["30", "half an hour"]
        wrong: ["120 minutes", "59 minutes"]
        why: "They take 30 minutes, because doubling the number working halves the time."
    - belief: Stops at the time for one worker.
      lines: [{name: slip, sum: "{old} × {time}", unit: time}]
      answer: "{slip}"
      counter:
        ask: "{slip} is the time for one working alone. How many share the job in the question?"
        answer: "{new}"
        wrong: ["1"]
        why: "The job is shared between {new}, so it takes less time than that."
- name: The number of workers needed for a different time
  note: Inverse proportion, such as more workers taking less time
  idea: The amount of work stays the same, so more sharing it means less time and fewer means more time.
  examples:
    - {question: "[old 6] workers can build a shed in [time 10 days]. How many workers are needed to build it in [target 4 days]?", answer: "15"}
    - {question: "It takes [old 3] pumps [time 12 hours] to fill a tank. How many pumps would fill it in [target 9 hours]?", answer: "4"}
    - {question: "A job takes [time 30 minutes] with [old 8] people. How many people are needed to finish it in [target 20 minutes]?", answer: "12"}
    - {question: "If [old 10] machines complete an order in [time 6 days], how many machines working at the same rate would complete it in [target 15 days]?", answer: "4"}
    - {question: "A field must be picked in [target 5 hours]. [old 4] pickers would take [time 20 hours]. How many pickers are needed?", answer: "16"}
  lines:
    - needs: ["{old} ≥ 2", "{target} > 1"]
    - ask: "If more of them share the same job, does it take more time or less time?"
      answer: "less time"
      accepted: [less, shorter, quicker, faster]
      wrong: ["more time", more, longer]
      smaller: "Think of tidying a room with friends to help. Does it take more time or less time than on your own?"
      why: "With more sharing the job, each has less to do, so it takes less time."
    - name: alone
      sum: "{old} × {time}"
      unit: time
      ask: "{old} working together take {time}. How long would just one take to do it all?"
      smaller: "One alone has to do the work of all {old}, so it takes {old} times as long. What is {alone.expression}?"
      why: "One working alone would take {old} times as long: {alone.sum}."
    - name: needed
      sum: "{alone} ÷ {target}"
      whole: true
      why: "Each one works for {target}, so the number needed is {needed.sum}."
  answer: "{needed}"
  other_ways:
    - - {name: factor, sum: "{time} ÷ {target}", ask: "What do you divide {time} by to get {target}?", why: "The time is divided by {factor}."}
      - {name: result, sum: "{old} × {factor}", why: "The number working is multiplied by the same number: {result.sum}."}
  slips:
    - belief: Scales the number of workers in the same direction as the time.
      lines: [{name: slip, sum: "{old} × {target} ÷ {time}"}]
      answer: "{slip}"
      counter:
        ask: "To finish a job in less time, do you need more working on it or fewer?"
        answer: more
        accepted: ["more workers", "more people"]
        wrong: [fewer, less]
        why: "Less time needs more working and more time needs fewer, but your answer goes the other way."
    - belief: Changes the number of workers by the change in the time.
      lines: [{name: slip, sum: "{old} + {time} − {target}"}]
      answer: "{slip}"
      counter:
        ask: "Try easy numbers. One person paints a fence in 60 minutes. How many people could do it in 30 minutes?"
        answer: "2"
        wrong: ["31"]
        why: "Two could, because halving the time needs double the number working."
- name: The better value of two packs of items
  note: Finding the best buy
  idea: To compare value fairly, find what one item costs in each offer.
  examples:
    - {question: "A pack of [few 4] yoghurts costs [low £2]. A pack of [many 6] yoghurts costs [high £2.70]. Which pack is better value?", answer: "the pack of 6"}
    - {question: "Which is the better buy: [few 5] pens for [low $3] or [many 8] pens for [high $5.20]?", answer: "5 pens for $3"}
    - {question: "Shop A sells [many 12] eggs for [high £3]. Shop B sells [few 10] eggs for [low £2.80]. Which shop gives the best value for money?", answer: "Shop A"}
    - {question: "It costs [low €4.50] for [few 3] notebooks or [high €7] for [many 5] notebooks. Which is the better deal?", answer: "5 notebooks for €7"}
    - {question: "A small box of [few 6] cakes is [low 72p] and a large box of [many 9] cakes is [high 99p]. Which box is cheaper per cake?", answer: "the large box"}
  lines:
    - needs: ["{many} ≥ {few}", "{high} ≥ {low}", "2 × {low} × {many} ≥ {high} × {few}", "2 × {high} × {few} ≥ {low} × {many}"]
    - ask: "{low} is less than {high}. Is that enough to tell which offer is better value?"
      answer: "no"
      wrong: ["yes"]
      smaller: "One offer gives you {few} and the other gives you {many}. Do you get the same amount in each?"
      why: "You get different amounts for those prices, so you must compare the cost of the same amount."
    - name: each_few
      sum: "{low} ÷ {few}"
      unit: low
      ask: "In the offer of {few} for {low}, how much does one item cost?"
      smaller: "Share the price equally between the items. What is {each_few.expression}?"
      why: "In the offer of {few}, one item costs {each_few.sum}."
    - name: each_many
      sum: "{high} ÷ {many}"
      unit: high
      ask: "In the offer of {many} for {high}, how much does one item cost?"
      smaller: "Share the price equally between the items. What is {each_many.expression}?"
      why: "In the offer of {many}, one item costs {each_many.sum}."
    - name: best
      sum: "{each_few}, {each_many}"
      take: least
      unit: low
      why: "The better value is the offer where one item costs only {best}."
  answer: "the offer with the lower price per item"
  other_ways:
    - - {name: same, sum: "{few}, {many}", take: lcm, ask: "What is the smallest number of items that you could buy exactly with either offer?", why: "Both offers can make {same} items."}
      - {name: cost_few, sum: "{same} ÷ {few} × {low}", unit: low, ask: "What would {same} items cost with the offer of {few}?", why: "They cost {cost_few}."}
      - {name: cost_many, sum: "{same} ÷ {many} × {high}", unit: high, ask: "What would {same} items cost with the offer of {many}?", why: "They cost {cost_many}."}
  slips:
    - belief: Chooses the lower price without looking at the amount.
      lines: [{needs: ["{each_few} ≥ {each_many}"]}]
      answer: "the offer of {few}"
      counter:
        ask: "Try easy numbers. You can buy 1 pen for £1, or 10 pens for £2. Is the lower price the better value?"
        answer: "no"
        wrong: ["yes"]
        why: "The 10 pens cost only 20p each, so a lower price can be worse value."
    - belief: Assumes that the bigger offer is always better value.
      lines: [{needs: ["{each_many} ≥ {each_few}"]}]
      answer: "the offer of {many}"
      counter:
        ask: "Try easy numbers. You can buy 1 pen for £1, or 2 pens for £10. Is the bigger offer the better value?"
        answer: "no"
        wrong: ["yes"]
        why: "Those 2 pens cost £5 each, so a bigger offer can be worse value."
- name: The better value of two sizes by weight or volume
  note: Finding the best buy
  idea: To compare value fairly, find what the same amount costs in each size.
  examples:
    - {question: "A [few 300 g] jar of jam costs [low £1.80]. A [many 500 g] jar costs [high £2.50]. Which jar is better value?", answer: "the 500 g jar"}
    - {question: "Which is the better buy: [few 200 ml] of shampoo for [low $1.40] or [many 600 ml] for [high $4.80]?", answer: "200 ml for $1.40"}
    - {question: "A large box of cereal holds [many 750 g] and costs [high £3]. A small box holds [few 400 g] and costs [low £1.80]. Which box is the best value for money?", answer: "the large box"}
    - {question: "Juice costs [low €1.50] for [few 250 ml] or [high €4.40] for [many 800 ml]. Which is the better deal?", answer: "800 ml for €4.40"}
    - {question: "Brand A sells [few 150 g] of cheese for [low £1.20]. Brand B sells [many 400 g] for [high £3.60]. Which brand is better value?", answer: "Brand A"}
  lines:
    - needs: ["{many} ≥ {few}", "{high} ≥ {low}", "2 × {low} × {many} ≥ {high} × {few}", "2 × {high} × {few} ≥ {low} × {many}", "{few} ≥ 101"]
    - ask: "{low} is less than {high}. Is that enough to tell which offer is better value?"
      answer: "no"
      wrong: ["yes"]
      smaller: "One offer gives you {few} and the other gives you {many}. Do you get the same amount in each?"
      why: "You get different amounts for those prices, so you must compare the cost of the same amount."
    - name: each_few
      sum: "{low} ÷ ({few} ÷ 100)"
      unit: low
      ask: "{few} costs {low}. How much does 100 {few.unit} of it cost?"
      smaller: "Divide the price by the number of hundreds in {few.number}. What is {each_few.expression}?"
      why: "In the {few} size, 100 {few.unit} costs {each_few.sum}."
    - name: each_many
      sum: "{high} ÷ ({many} ÷ 100)"
      unit: high
      ask: "{many} costs {high}. How much does 100 {many.unit} of it cost?"
      smaller: "Divide the price by the number of hundreds in {many.number}. What is {each_many.expression}?"
      why: "In the {many} size, 100 {many.unit} costs {each_many.sum}."
    - name: best
      sum: "{each_few}, {each_many}"
      take: least
      unit: low
      why: "The better value is the size where 100 {few.unit} costs only {best}."
  answer: "the size with the lower price for the same amount"
  other_ways:
    - - {name: scaled, sum: "{low} × {many} ÷ {few}", unit: low, ask: "{few} costs {low}. What would {many} cost at the same rate?", why: "At that rate it would cost {scaled}, which can be compared with {high}."}
  slips:
    - belief: Chooses the lower price without looking at the amount.
      lines: [{needs: ["{each_few} ≥ {each_many}"]}]
      answer: "the offer of {few}"
      counter:
        ask: "Try easy numbers. You can buy 1 pen for £1, or 10 pens for £2. Is the lower price the better value?"
        answer: "no"
        wrong: ["yes"]
        why: "The 10 pens cost only 20p each, so a lower price can be worse value."
    - belief: Assumes that the bigger offer is always better value.
      lines: [{needs: ["{each_many} ≥ {each_few}"]}]
      answer: "the offer of {many}"
      counter:
        ask: "Try easy numbers. You can buy 1 pen for £1, or 2 pens for £10. Is the bigger offer the better value?"
        answer: "no"
        wrong: ["yes"]
        why: "Those 2 pens cost £5 each, so a bigger offer can be worse value."
- name: The real distance from a map in centimetres
  note: Using the scale of a map or model
  idea: A scale tells you the real distance that each length on the map or drawing stands for.
  examples:
    - {question: "On a map, [step 1 cm] represents [real 5 km]. Two towns are [length 7 cm] apart on the map. What is the real distance between them?", answer: "35 km"}
    - {question: "A plan has a scale of [step 2 cm] to [real 3 m]. A wall is [length 8 cm] long on the plan. How long is the real wall?", answer: "12 m"}
    - {question: "A road measures [length 4.5 cm] on a map. The scale is [step 1 cm] = [real 20 km]. What is the actual length of the road?", answer: "90 km"}
    - {question: "The scale of a map is [step 1 cm] to [real 4 miles]. How far in real life is [length 9 cm] on the map?", answer: "36 miles"}
    - {question: "On a scale drawing, [step 1 cm] stands for [real 50 m]. A field is [length 6 cm] long on the drawing. Find its real length.", answer: "300 m"}
  lines:
    - name: lots
      sum: "{length} ÷ {step}"
      ask: "The scale tells you what {step} stands for. How many lots of {step} are there in {length}?"
      smaller: "Imagine marking off {step} at a time along {length}. What is {lots.expression}?"
      why: "The number of lots of {step} in {length} is {lots.sum}."
    - ask: "Each lot stands for {real}. To find the real distance, do you multiply or divide?"
      answer: multiply
      accepted: [times, multiplication]
      wrong: [divide, division]
      smaller: "You have equal lots of {real} to put together. Does that mean multiply or divide?"
      why: "Every lot of {step} stands for another {real}, so you multiply."
    - name: distance
      sum: "{lots} × {real}"
      unit: real
      why: "Each lot stands for {real}, so the real distance is {distance.sum}."
  answer: "{distance}"
  other_ways:
    - - {name: factor, sum: "{length} ÷ {step}", ask: "What do you multiply {step} by to get {length}?", why: "The length is multiplied by {factor}."}
      - {name: result, sum: "{real} × {factor}", unit: real, why: "The real distance is multiplied by the same number: {result.sum}."}
  slips:
    - belief: Divides by the scale instead of multiplying.
      lines: [{name: slip, sum: "{length} ÷ {real}", unit: real}]
      answer: "{slip}"
      counter:
        name: check
        sum: "100 × {real}"
        unit: real
        ask: "{step} stands for {real}. What would a line a hundred times as long stand for?"
        why: "It stands for {check}. Longer lines stand for more lots of {real}, so you multiply."
    - belief: Adds the scale to the length.
      lines: [{name: slip, sum: "{length} + {real}", unit: real}]
      answer: "{slip}"
      counter:
        ask: "Does only the first {step} stand for {real}, or does every {step}?"
        answer: "every {step}"
        accepted: [every, each, "all of them", "every one"]
        wrong: ["only the first", "the first"]
        why: "Every {step} stands for {real}, so there are equal lots to put together."
    - belief: Ignores the first number of the scale.
      lines: [{name: slip, sum: "{length} × {real}", unit: real}]
      answer: "{slip}"
      counter:
        ask: "Look at the scale again. What length stands for {real}?"
        answer: "{step}"
        wrong: ["1"]
        why: "It takes {step} to stand for {real}, so count the lots of {step} first."
- name: The real distance from a map in inches
  note: Using the scale of a map or model
  idea: A scale tells you the real distance that each length on the map or drawing stands for.
  examples:
    - {question: "On a map, [step 1 inch] represents [real 15 miles]. Two cities are [length 4 inches] apart on the map. What is the actual distance between them?", answer: "60 miles"}
    - {question: "A blueprint has a scale of [step 2 inches] to [real 5 feet]. A room is [length 6 inches] long on the blueprint. How long is the actual room?", answer: "15 feet"}
    - {question: "A trail measures [length 3.5 inches] on a map. The scale is [step 1 inch] = [real 2 miles]. What is the actual length of the trail?", answer: "7 miles"}
    - {question: "The scale of a map is [step 1 inch] to [real 40 miles]. How many miles does [length 5 inches] represent?", answer: "200 miles"}
    - {question: "On a scale drawing, [step 1 inch] stands for [real 8 feet]. A pool is [length 7 inches] long on the drawing. Find its real length.", answer: "56 feet"}
  lines:
    - name: lots
      sum: "{length} ÷ {step}"
      ask: "The scale tells you what {step} stands for. How many lots of {step} are there in {length}?"
      smaller: "Imagine marking off {step} at a time along {length}. What is {lots.expression}?"
      why: "The number of lots of {step} in {length} is {lots.sum}."
    - ask: "Each lot stands for {real}. To find the real distance, do you multiply or divide?"
      answer: multiply
      accepted: [times, multiplication]
      wrong: [divide, division]
      smaller: "You have equal lots of {real} to put together. Does that mean multiply or divide?"
      why: "Every lot of {step} stands for another {real}, so you multiply."
    - name: distance
      sum: "{lots} × {real}"
      unit: real
      why: "Each lot stands for {real}, so the real distance is {distance.sum}."
  answer: "{distance}"
  other_ways:
    - - {name: factor, sum: "{length} ÷ {step}", ask: "What do you multiply {step} by to get {length}?", why: "The length is multiplied by {factor}."}
      - {name: result, sum: "{real} × {factor}", unit: real, why: "The real distance is multiplied by the same number: {result.sum}."}
  slips:
    - belief: Divides by the scale instead of multiplying.
      lines: [{name: slip, sum: "{length} ÷ {real}", unit: real}]
      answer: "{slip}"
      counter:
        name: check
        sum: "100 × {real}"
        unit: real
        ask: "{step} stands for {real}. What would a line a hundred times as long stand for?"
        why: "It stands for {check}. Longer lines stand for more lots of {real}, so you multiply."
    - belief: Adds the scale to the length.
      lines: [{name: slip, sum: "{length} + {real}", unit: real}]
      answer: "{slip}"
      counter:
        ask: "Does only the first {step} stand for {real}, or does every {step}?"
        answer: "every {step}"
        accepted: [every, each, "all of them", "every one"]
        wrong: ["only the first", "the first"]
        why: "Every {step} stands for {real}, so there are equal lots to put together."
    - belief: Ignores the first number of the scale.
      lines: [{name: slip, sum: "{length} × {real}", unit: real}]
      answer: "{slip}"
      counter:
        ask: "Look at the scale again. What length stands for {real}?"
        answer: "{step}"
        wrong: ["1"]
        why: "It takes {step} to stand for {real}, so count the lots of {step} first."
- name: The length on a map from the real distance
  note: Using the scale of a map or model
  idea: A scale tells you the real distance that each length on the map or drawing stands for.
  examples:
    - {question: "On a map, [step 1 cm] represents [real 5 km]. Two towns are [distance 40 km] apart. How far apart are they on the map?", answer: "8 cm"}
    - {question: "A plan uses a scale of [step 2 cm] to [real 3 m]. A hall is [distance 18 m] long. How long is it on the plan?", answer: "12 cm"}
    - {question: "A river is [distance 90 miles] long. How long is it on a map with a scale of [step 1 cm] = [real 20 miles]?", answer: "4.5 cm"}
    - {question: "The scale of a drawing is [step 1 cm] to [real 4 m]. What length on the drawing shows a real length of [distance 26 m]?", answer: "6.5 cm"}
    - {question: "On a scale drawing, [step 1 cm] stands for [real 6 m]. The actual wall is [distance 42 m] long. How long should it be drawn?", answer: "7 cm"}
  lines:
    - needs: ["{real} > {step}"]
    - ask: "How much of the real distance is shown by each {step} that is drawn?"
      answer: "{real}"
      wrong: ["{distance}"]
      smaller: "Look at the scale. What does {step} stand for?"
      why: "The scale says that each {step} shows {real} of the real distance."
    - ask: "To find how many lots of {real} there are in {distance}, do you multiply or divide?"
      answer: divide
      accepted: [division, share]
      wrong: [multiply, times]
      smaller: "Think of cutting {distance} into pieces of {real}. Which counts the pieces: multiply or divide?"
      why: "You divide to count the lots of {real}, and each lot is drawn as {step}."
    - name: lots
      sum: "{distance} ÷ {real}"
      why: "The number of lots of {real} in {distance} is {lots.sum}."
    - name: length
      sum: "{lots} × {step}"
      unit: step
      why: "Each lot is drawn as {step}, so the length is {length.sum}."
  answer: "{length}"
  other_ways:
    - - {name: ten, sum: "10 × {real}", unit: real, ask: "What real distance would ten lots of {step} show?", why: "Ten lots of {step} show {ten}."}
      - {name: factor, sum: "{distance} ÷ {ten}", ask: "What do you multiply {ten} by to get {distance}?", why: "The multiplier is {factor.sum}."}
      - {name: result, sum: "{factor} × 10 × {step}", unit: answer, why: "The length drawn is {result.sum}."}
  slips:
    - belief: Multiplies by the scale instead of dividing.
      lines: [{name: slip, sum: "{distance} × {real} ÷ {step}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Test your method on a real distance of just {real}. How long should the scale make that?"
        answer: "{step}"
        why: "It is drawn as just {step}, so you count the lots of {real} and do not multiply by {real.number}."
    - belief: Counts the lots and forgets the length of each.
      lines: [{name: slip, sum: "{distance} ÷ {real}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "You counted the lots of {real}. How long is each lot when it is drawn?"
        answer: "{step}"
        wrong: ["1"]
        why: "Each lot is drawn as {step}, so the number of lots is not yet the length."
- name: The real distance in kilometres from a map scale written as a ratio
  note: Using the scale of a map or model
  idea: A ratio scale uses the same unit on both sides, so multiply first and then change the unit.
  examples:
    - {question: "A map has a scale of [one 1]:[scale 50,000]. Two villages are [length 6 cm] apart on the map. What is the real distance in kilometres?", answer: "3 km"}
    - {question: "A path is [length 8 cm] long on a map with a scale of [one 1]:[scale 25,000]. How long is the real path in km?", answer: "2 km"}
    - {question: "The scale of a map is [one 1]:[scale 200000]. How many kilometres does [length 4.5 cm] on the map represent?", answer: "9 km"}
    - {question: "On a [one 1]:[scale 20 000] map, a lake measures [length 7 cm]. Work out its actual length in kilometres.", answer: "1.4 km"}
    - {question: "A map is drawn to a scale of [one 1]:[scale 500,000]. The distance between towns on the map is [length 3 cm]. Find the actual distance in km.", answer: "15 km"}
  lines:
    - needs: ["{one} = 1"]
    - name: cm
      sum: "{length} × {scale}"
      unit: cm
      ask: "The scale means that real distances are {scale} times as long as on the map. How many centimetres does {length} stand for?"
      smaller: "Each centimetre on the map is {scale} cm in real life. What is {cm.expression}?"
      why: "Real distances are {scale} times as long, so it is {cm.sum}."
    - name: metres
      sum: "{cm} ÷ 100"
      unit: m
      ask: "How many metres is {cm}?"
      smaller: "There are 100 cm in a metre. What is {metres.expression}?"
      why: "There are 100 cm in a metre, so that is {metres.sum}."
    - name: km
      sum: "{metres} ÷ 1000"
      unit: km
      why: "There are 1000 m in a kilometre, so the real distance is {km.sum}."
  answer: "{km}"
  other_ways:
    - - {name: each, sum: "{scale} ÷ 100000", unit: km, ask: "How many kilometres does each centimetre on the map stand for?", why: "Each centimetre stands for {each}."}
      - {name: result, sum: "{length} × {each}", unit: km, why: "{length} stands for {result.sum}."}
  slips:
    - belief: Does not change the centimetres into kilometres.
      lines: [{name: slip, sum: "{cm}", unit: km}]
      answer: "{slip}"
      counter:
        ask: "You multiplied {length} by {scale}. Is the result in centimetres or kilometres?"
        answer: centimetres
        accepted: [cm, centimeters]
        wrong: [kilometres, km]
        why: "The scale does not change the unit, so it is still in centimetres."
    - belief: Divides by 1000 to change centimetres into kilometres.
      lines: [{name: slip, sum: "{cm} ÷ 1000", unit: km}]
      answer: "{slip}"
      counter:
        ask: "There are 100 cm in a metre. How many metres is 1000 cm?"
        answer: "10 m"
        accepted: ["10"]
        wrong: ["1000 m"]
        why: "1000 cm is only 10 m, which is far less than a kilometre."
    - belief: Changes to metres and stops.
      lines: [{name: slip, sum: "{metres}", unit: km}]
      answer: "{slip}"
      counter:
        ask: "Dividing centimetres by 100 gives which unit: metres or kilometres?"
        answer: metres
        accepted: [m, meters]
        wrong: [kilometres, km]
        why: "It gives metres, so there is one more change to make."
- name: The other ingredient of a mixture given in parts
  note: Sharing in a ratio, given one share
  idea: Every part in a mixture is the same size, so find the size of one part first.
  examples:
    - {question: "A drink is made from [a 1] part squash to [b 6] parts water. How much water is needed for [known 50 ml] of squash?", answer: "300 ml"}
    - {question: "Mortar is [a 2] parts cement to [b 5] parts sand. A builder uses [known 8 kg] of cement. How much sand does she need?", answer: "20 kg"}
    - {question: "To make green paint, mix [b 4] parts yellow with [a 3] parts blue. How much yellow is mixed with [known 6 litres] of blue?", answer: "8 litres"}
    - {question: "A dressing uses [b 3] parts oil to [a 1] part vinegar. How much oil goes with [known 4] tablespoons of vinegar?", answer: "12"}
    - {question: "Lemonade is [a 2] parts lemon juice and [b 7] parts water. How many cups of water should be added to [known 3 cups] of juice?", answer: "10.5 cups"}
  lines:
    - needs: ["{b} ≥ 2"]
    - ask: "The mixture is measured in equal parts. How many of those parts does the {known} fill?"
      answer: "{a}"
      wrong: ["{b}"]
      smaller: "Read which ingredient the {known} is. Does that ingredient go with the {a} or with the {b}?"
      why: "The {known} is the ingredient that goes with the {a}."
    - name: one
      sum: "{known} ÷ {a}"
      unit: known
      ask: "Every part is the same size. How much is in one part?"
      smaller: "Divide the amount you know by its number of parts. What is {one.expression}?"
      why: "The {known} goes with the {a}, so one part is {one.sum}."
    - {name: wanted, sum: "{b} × {one}", unit: known, why: "The other ingredient fills {b} parts, so it is {wanted.sum}."}
  answer: "{wanted}"
  other_ways:
    - - {name: factor, sum: "{b} ÷ {a}", ask: "What do you multiply {a} by to get {b}?", why: "{a} is multiplied by {factor} to give {b}."}
      - {name: back, sum: "{known} × {factor}", unit: known, why: "The amounts are linked in the same way: {back.sum}."}
  slips:
    - belief: Treats the known amount as the whole mixture.
      lines: [{name: slip, sum: "{known} × {b} ÷ ({a} + {b})", unit: known}]
      answer: "{slip}"
      counter: {ask: "Is the {known} the whole mixture, or just one ingredient?", answer: one ingredient, accepted: [one, just one], wrong: [the whole mixture, whole, both], why: "The {known} is just one ingredient, so it goes with the {a} alone."}
    - belief: Matches the known amount to the wrong number of parts.
      lines: [{name: slip, sum: "{known} × {a} ÷ {b}", unit: known}]
      answer: "{slip}"
      counter: {ask: "Read which ingredient the {known} is. Does that ingredient go with the {a} or with the {b}?", answer: "{a}", wrong: ["{b}"], why: "It goes with the {a}. The ingredient you want goes with the {b}."}
    - belief: Gives the whole mixture instead of the other ingredient.
      lines: [{name: slip, sum: "{known} + {wanted}", unit: known}]
      answer: "{slip}"
      counter: {ask: "{slip} includes the {known}. Does the question ask for the whole mixture, or just the other ingredient?", answer: the other ingredient, accepted: [the other, other, one ingredient], wrong: [the whole mixture, whole, both], why: "It asks for just the other ingredient, which fills {b} of the parts."}
- name: The single part of a mixture from the other ingredient
  note: Sharing in a ratio, given one share
  idea: Every part in a mixture is the same size, so find the size of one part first.
  examples:
    - {question: "Squash is mixed using [b 1] part cordial to [a 5] parts water. How much cordial is needed for [known 400 ml] of water?", answer: "80 ml"}
    - {question: "Concrete is [a 4] parts gravel to [b 1] part cement. How much cement goes with [known 28 kg] of gravel?", answer: "7 kg"}
    - {question: "A cleaner is diluted with [a 9] parts water to [b 1] part soap. Sam uses [known 18 cups] of water. How much soap does he add?", answer: "2 cups"}
    - {question: "Pink paint is made by mixing [b 1] part red with [a 3] parts white. Mia has [known 12] tins of white. How many tins of red does she need?", answer: "4"}
  lines:
    - needs: ["{b} ≥ 1"]
    - ask: "The mixture is measured in equal parts. How many of those parts does the {known} fill?"
      answer: "{a}"
      wrong: ["{b}"]
      smaller: "Read which ingredient the {known} is. Does that ingredient go with the {a} or with the {b}?"
      why: "The {known} is the ingredient that goes with the {a}."
    - needs: ["{b} = 1", "{a} ≥ 2"]
    - ask: "The ingredient you want fills just one part. Will there be more or less of it than {known}?"
      answer: less
      accepted: [smaller, fewer]
      wrong: [more, bigger]
      smaller: "{known} fills {a} parts. Is one part more or less than {a} parts?"
      why: "There is less of it. It is the size of just one of the {a} equal parts in {known}."
    - {name: wanted, sum: "{known} ÷ {a}", unit: known, why: "{known} fills {a} equal parts, so one part is {wanted.sum}."}
  answer: "{wanted}"
  other_ways:
    - - {name: share, sum: "1 ÷ {a}", form: fraction, ask: "What fraction of {a} parts is one part?", why: "One part is {share} of {a} parts."}
      - {name: back, sum: "{share} × {known}", unit: known, why: "So the amount is {back.sum}."}
  slips:
    - belief: Treats the known amount as the whole mixture.
      lines: [{name: slip, sum: "{known} × {b} ÷ ({a} + {b})", unit: known}]
      answer: "{slip}"
      counter: {ask: "Is the {known} the whole mixture, or just one ingredient?", answer: one ingredient, accepted: [one, just one], wrong: [the whole mixture, whole, both], why: "The {known} is just one ingredient, so it goes with the {a} alone."}
    - belief: Matches the known amount to the wrong number of parts.
      lines: [{name: slip, sum: "{known} × {a} ÷ {b}", unit: known}]
      answer: "{slip}"
      counter: {ask: "Read which ingredient the {known} is. Does that ingredient go with the {a} or with the {b}?", answer: "{a}", wrong: ["{b}"], why: "It goes with the {a}. The ingredient you want goes with the {b}."}
- name: The whole of a mixture given in parts
  note: Sharing in a ratio, given one share
  idea: Every part in a mixture is the same size, so find the size of one part first.
  examples:
    - {question: "A drink is [a 1] part squash to [b 4] parts water. How much drink can be made with [known 60 ml] of squash?", answer: "300 ml"}
    - {question: "Mortar is made from [a 2] parts cement and [b 7] parts sand. Ali uses [known 10 kg] of cement. How much mortar does he make altogether?", answer: "45 kg"}
    - {question: "Orange paint is mixed from [b 2] parts red to [a 3] parts yellow. What is the total amount of paint made with [known 12 litres] of yellow?", answer: "20 litres"}
    - {question: "A punch uses [a 5] parts juice to [b 1] part syrup. With [known 15 cups] of juice, how many cups of punch are there in all?", answer: "18 cups"}
    - {question: "Mix [a 1] part plant food with [b 9] parts water. What total amount of mixture do [known 3] capfuls of plant food make?", answer: "30"}
  lines:
    - needs: ["{b} ≥ 1"]
    - ask: "The mixture is measured in equal parts. How many of those parts does the {known} fill?"
      answer: "{a}"
      wrong: ["{b}"]
      smaller: "Read which ingredient the {known} is. Does that ingredient go with the {a} or with the {b}?"
      why: "The {known} is the ingredient that goes with the {a}."
    - name: one
      sum: "{known} ÷ {a}"
      unit: known
      ask: "Every part is the same size. How much is in one part?"
      smaller: "Divide the amount you know by its number of parts. What is {one.expression}?"
      why: "The {known} goes with the {a}, so one part is {one.sum}."
    - name: parts
      sum: "{a} + {b}"
      ask: "How many equal parts are in the whole mixture?"
      wrong: ["{b}"]
      smaller: "Count the parts of both ingredients. What is {parts.expression}?"
      why: "The whole mixture has {parts.sum} parts."
    - {name: wanted, sum: "{parts} × {one}", unit: known, why: "All {parts} parts together make {wanted.sum}."}
  answer: "{wanted}"
  other_ways:
    - - {name: rest, sum: "{known} ÷ {a} × {b}", unit: known, ask: "How much of the other ingredient goes with the {known}?", why: "The other ingredient is {rest.sum}."}
      - {name: back, sum: "{known} + {rest}", unit: known, why: "Together they make {back.sum}."}
  slips:
    - belief: Gives the other ingredient instead of the whole mixture.
      lines: [{name: slip, sum: "{b} × {one}", unit: known}]
      answer: "{slip}"
      counter: {ask: "{slip} is the amount of the other ingredient. Does the {known} go into the mixture too?", answer: "yes", wrong: ["no"], why: "Both ingredients go in, so the whole mixture is more than {slip}."}
    - belief: Matches the known amount to the wrong number of parts.
      lines: [{name: slip, sum: "{known} ÷ {b} × {parts}", unit: known}]
      answer: "{slip}"
      counter: {ask: "Read which ingredient the {known} is. Does that ingredient go with the {a} or with the {b}?", answer: "{a}", wrong: ["{b}"], why: "It goes with the {a}, so that is the number to divide by."}
- name: Simplifying a ratio of units a hundred times apart, the smaller unit first
  note: Simplifying a ratio
  idea: A ratio compares like with like, so put both amounts in the same unit before simplifying.
  examples:
    - {question: "Write [small 80 cm] : [big 3 m] as a ratio in its simplest form.", answer: "4:15"}
    - {question: "Simplify the ratio [small 60p] : [big £2].", answer: "3:10"}
    - {question: "A pen costs [small 75p] and a book costs [big £3]. Write the ratio of the cost of the pen to the cost of the book in its simplest form.", answer: "1:4"}
    - {question: "Express [small 45 cm] to [big 1.2 m] as a ratio in lowest terms.", answer: "3:8"}
    - {question: "What is the ratio of [small 40 cents] to [big $2] in simplest form?", answer: "1:5"}
  lines:
    - ask: "Look at {small} and {big}. What comes first: dividing both numbers, or making the units the same?"
      answer: making the units the same
      accepted: [the units, units, same units, convert, change the units]
      wrong: [dividing both numbers, dividing, divide]
      smaller: "The numbers {small.number} and {big.number} count different units. To compare them fairly, do you start by dividing or by making the units the same?"
      why: "The units must be the same first, so that both numbers count the same thing."
    - name: same
      sum: "{big} × 100"
      unit: small
      ask: "What is {big} in the same unit as {small}?"
      wrong: ["{big.number}"]
      smaller: "The larger unit is worth 100 of the smaller unit. What is {same.expression}?"
      why: "In the smaller unit, {big} is {same.sum}."
    - name: factor
      sum: "{small}, {same}"
      take: hcf
      needs: ["{factor} ≥ 2"]
      ask: "What is the biggest number that divides exactly into {small.number} and {same.number}?"
      smaller: "Try the factors of the smaller number, starting with the biggest. Which is the first that goes into both {small.number} and {same.number}?"
      why: "The highest common factor of {small.number} and {same.number} is {factor}."
    - {name: p, sum: "{small} ÷ {factor}", why: "The first number in the ratio becomes {p.sum}."}
    - {name: q, sum: "{same} ÷ {factor}", why: "The second number in the ratio becomes {q.sum}."}
  answer: "{p}:{q}"
  other_ways:
    - - {name: first, sum: "{small} ÷ 10", whole: true, ask: "Simplify {small.number}:{same.number} in stages. Divide both numbers by 10. What does the first become?", why: "{first.sum}."}
      - {name: second, sum: "{same} ÷ 10", whole: true, ask: "What does the second number become?", why: "{second.sum}."}
      - {name: again, sum: "{first}, {second}", take: hcf, needs: ["{again} ≥ 2"], ask: "What is the biggest number that divides exactly into {first} and {second}?", why: "Both can still be divided by {again}."}
  slips:
    - belief: Simplifies the numbers without making the units the same.
      lines: [{name: common, sum: "{small}, {big}", take: hcf}, {name: sp, sum: "{small} ÷ {common}"}, {name: sq, sum: "{big} ÷ {common}"}]
      answer: "{sp}:{sq}"
      counter: {ask: "Try an easy case. Is 7 cm the same length as 7 m?", answer: "no", wrong: ["yes"], why: "The numbers match but the amounts do not, so the units must be made the same first."}
    - belief: Writes the ratio the wrong way round.
      answer: "{q}:{p}"
      counter: {ask: "The order of a ratio matters. Which amount does the question want first: {small} or {big}?", answer: "{small}", wrong: ["{big}"], why: "The {small} is wanted first, so the number that comes from it goes first."}
- name: Simplifying a ratio of units a hundred times apart, the larger unit first
  note: Simplifying a ratio
  idea: A ratio compares like with like, so put both amounts in the same unit before simplifying.
  examples:
    - {question: "Write [big 2 m] : [small 60 cm] as a ratio in its simplest form.", answer: "10:3"}
    - {question: "Simplify the ratio [big £3] : [small 40p].", answer: "15:2"}
    - {question: "A rope is [big 1.5 m] long and a string is [small 25 cm] long. Find the ratio of the rope to the string in its simplest form.", answer: "6:1"}
    - {question: "Express [big £1.20] to [small 80p] as a ratio in lowest terms.", answer: "3:2"}
    - {question: "What is the ratio of [big $4] to [small 50 cents] in simplest form?", answer: "8:1"}
  lines:
    - ask: "Look at {small} and {big}. What comes first: dividing both numbers, or making the units the same?"
      answer: making the units the same
      accepted: [the units, units, same units, convert, change the units]
      wrong: [dividing both numbers, dividing, divide]
      smaller: "The numbers {small.number} and {big.number} count different units. To compare them fairly, do you start by dividing or by making the units the same?"
      why: "The units must be the same first, so that both numbers count the same thing."
    - name: same
      sum: "{big} × 100"
      unit: small
      ask: "What is {big} in the same unit as {small}?"
      wrong: ["{big.number}"]
      smaller: "The larger unit is worth 100 of the smaller unit. What is {same.expression}?"
      why: "In the smaller unit, {big} is {same.sum}."
    - name: factor
      sum: "{small}, {same}"
      take: hcf
      needs: ["{factor} ≥ 2"]
      ask: "What is the biggest number that divides exactly into {small.number} and {same.number}?"
      smaller: "Try the factors of the smaller number, starting with the biggest. Which is the first that goes into both {small.number} and {same.number}?"
      why: "The highest common factor of {small.number} and {same.number} is {factor}."
    - {name: p, sum: "{same} ÷ {factor}", why: "The first number in the ratio becomes {p.sum}."}
    - {name: q, sum: "{small} ÷ {factor}", why: "The second number in the ratio becomes {q.sum}."}
  answer: "{p}:{q}"
  other_ways:
    - - {name: first, sum: "{same} ÷ 10", whole: true, ask: "Simplify {same.number}:{small.number} in stages. Divide both numbers by 10. What does the first become?", why: "{first.sum}."}
      - {name: second, sum: "{small} ÷ 10", whole: true, ask: "What does the second number become?", why: "{second.sum}."}
      - {name: again, sum: "{first}, {second}", take: hcf, needs: ["{again} ≥ 2"], ask: "What is the biggest number that divides exactly into {first} and {second}?", why: "Both can still be divided by {again}."}
  slips:
    - belief: Simplifies the numbers without making the units the same.
      lines: [{name: common, sum: "{small}, {big}", take: hcf}, {name: sp, sum: "{big} ÷ {common}"}, {name: sq, sum: "{small} ÷ {common}"}]
      answer: "{sp}:{sq}"
      counter: {ask: "Try an easy case. Is 7 cm the same length as 7 m?", answer: "no", wrong: ["yes"], why: "The numbers match but the amounts do not, so the units must be made the same first."}
    - belief: Writes the ratio the wrong way round.
      answer: "{q}:{p}"
      counter: {ask: "The order of a ratio matters. Which amount does the question want first: {small} or {big}?", answer: "{big}", wrong: ["{small}"], why: "The {big} is wanted first, so the number that comes from it goes first."}
- name: Simplifying a ratio of units a thousand times apart, the smaller unit first
  note: Simplifying a ratio
  idea: A ratio compares like with like, so put both amounts in the same unit before simplifying.
  examples:
    - {question: "Write [small 600 g] : [big 2 kg] as a ratio in its simplest form.", answer: "3:10"}
    - {question: "Simplify the ratio [small 400 ml] : [big 3 litres].", answer: "2:15"}
    - {question: "Express [small 750 m] to [big 2 km] as a ratio in lowest terms.", answer: "3:8"}
    - {question: "A recipe uses [small 250 g] of butter and [big 1.5 kg] of flour. Write the ratio of butter to flour in its simplest form.", answer: "1:6"}
  lines:
    - ask: "Look at {small} and {big}. What comes first: dividing both numbers, or making the units the same?"
      answer: making the units the same
      accepted: [the units, units, same units, convert, change the units]
      wrong: [dividing both numbers, dividing, divide]
      smaller: "The numbers {small.number} and {big.number} count different units. To compare them fairly, do you start by dividing or by making the units the same?"
      why: "The units must be the same first, so that both numbers count the same thing."
    - name: same
      sum: "{big} × 1000"
      unit: small
      ask: "What is {big} in the same unit as {small}?"
      wrong: ["{big.number}"]
      smaller: "The larger unit is worth 1000 of the smaller unit. What is {same.expression}?"
      why: "In the smaller unit, {big} is {same.sum}."
    - name: factor
      sum: "{small}, {same}"
      take: hcf
      needs: ["{factor} ≥ 2"]
      ask: "What is the biggest number that divides exactly into {small.number} and {same.number}?"
      smaller: "Try the factors of the smaller number, starting with the biggest. Which is the first that goes into both {small.number} and {same.number}?"
      why: "The highest common factor of {small.number} and {same.number} is {factor}."
    - {name: p, sum: "{small} ÷ {factor}", why: "The first number in the ratio becomes {p.sum}."}
    - {name: q, sum: "{same} ÷ {factor}", why: "The second number in the ratio becomes {q.sum}."}
  answer: "{p}:{q}"
  other_ways:
    - - {name: first, sum: "{small} ÷ 10", whole: true, ask: "Simplify {small.number}:{same.number} in stages. Divide both numbers by 10. What does the first become?", why: "{first.sum}."}
      - {name: second, sum: "{same} ÷ 10", whole: true, ask: "What does the second number become?", why: "{second.sum}."}
      - {name: again, sum: "{first}, {second}", take: hcf, needs: ["{again} ≥ 2"], ask: "What is the biggest number that divides exactly into {first} and {second}?", why: "Both can still be divided by {again}."}
  slips:
    - belief: Simplifies the numbers without making the units the same.
      lines: [{name: common, sum: "{small}, {big}", take: hcf}, {name: sp, sum: "{small} ÷ {common}"}, {name: sq, sum: "{big} ÷ {common}"}]
      answer: "{sp}:{sq}"
      counter: {ask: "Try an easy case. Is 7 g as heavy as 7 kg?", answer: "no", wrong: ["yes"], why: "The numbers match but the amounts do not, so the units must be made the same first."}
    - belief: Writes the ratio the wrong way round.
      answer: "{q}:{p}"
      counter: {ask: "The order of a ratio matters. Which amount does the question want first: {small} or {big}?", answer: "{small}", wrong: ["{big}"], why: "The {small} is wanted first, so the number that comes from it goes first."}
- name: Simplifying a ratio of units a thousand times apart, the larger unit first
  note: Simplifying a ratio
  idea: A ratio compares like with like, so put both amounts in the same unit before simplifying.
  examples:
    - {question: "Write [big 3 kg] : [small 400 g] as a ratio in its simplest form.", answer: "15:2"}
    - {question: "Simplify the ratio [big 2 litres] : [small 600 ml].", answer: "10:3"}
    - {question: "Express [big 1.2 km] to [small 800 m] as a ratio in lowest terms.", answer: "3:2"}
    - {question: "A drink has [big 1 litre] of water and [small 250 ml] of juice. Write the ratio of water to juice in its simplest form.", answer: "4:1"}
  lines:
    - ask: "Look at {small} and {big}. What comes first: dividing both numbers, or making the units the same?"
      answer: making the units the same
      accepted: [the units, units, same units, convert, change the units]
      wrong: [dividing both numbers, dividing, divide]
      smaller: "The numbers {small.number} and {big.number} count different units. To compare them fairly, do you start by dividing or by making the units the same?"
      why: "The units must be the same first, so that both numbers count the same thing."
    - name: same
      sum: "{big} × 1000"
      unit: small
      ask: "What is {big} in the same unit as {small}?"
      wrong: ["{big.number}"]
      smaller: "The larger unit is worth 1000 of the smaller unit. What is {same.expression}?"
      why: "In the smaller unit, {big} is {same.sum}."
    - name: factor
      sum: "{small}, {same}"
      take: hcf
      needs: ["{factor} ≥ 2"]
      ask: "What is the biggest number that divides exactly into {small.number} and {same.number}?"
      smaller: "Try the factors of the smaller number, starting with the biggest. Which is the first that goes into both {small.number} and {same.number}?"
      why: "The highest common factor of {small.number} and {same.number} is {factor}."
    - {name: p, sum: "{same} ÷ {factor}", why: "The first number in the ratio becomes {p.sum}."}
    - {name: q, sum: "{small} ÷ {factor}", why: "The second number in the ratio becomes {q.sum}."}
  answer: "{p}:{q}"
  other_ways:
    - - {name: first, sum: "{same} ÷ 10", whole: true, ask: "Simplify {same.number}:{small.number} in stages. Divide both numbers by 10. What does the first become?", why: "{first.sum}."}
      - {name: second, sum: "{small} ÷ 10", whole: true, ask: "What does the second number become?", why: "{second.sum}."}
      - {name: again, sum: "{first}, {second}", take: hcf, needs: ["{again} ≥ 2"], ask: "What is the biggest number that divides exactly into {first} and {second}?", why: "Both can still be divided by {again}."}
  slips:
    - belief: Simplifies the numbers without making the units the same.
      lines: [{name: common, sum: "{small}, {big}", take: hcf}, {name: sp, sum: "{big} ÷ {common}"}, {name: sq, sum: "{small} ÷ {common}"}]
      answer: "{sp}:{sq}"
      counter: {ask: "Try an easy case. Is 7 g as heavy as 7 kg?", answer: "no", wrong: ["yes"], why: "The numbers match but the amounts do not, so the units must be made the same first."}
    - belief: Writes the ratio the wrong way round.
      answer: "{q}:{p}"
      counter: {ask: "The order of a ratio matters. Which amount does the question want first: {small} or {big}?", answer: "{big}", wrong: ["{small}"], why: "The {big} is wanted first, so the number that comes from it goes first."}
- name: Simplifying a ratio of two times in different units, the smaller unit first
  note: Simplifying a ratio
  idea: A ratio compares like with like, so put both amounts in the same unit before simplifying.
  examples:
    - {question: "Write [small 45 minutes] : [big 2 hours] as a ratio in its simplest form.", answer: "3:8"}
    - {question: "Simplify the ratio [small 40 seconds] : [big 3 minutes].", answer: "2:9"}
    - {question: "Express [small 20 minutes] to [big 1 hour] as a ratio in lowest terms.", answer: "1:3"}
    - {question: "Jo reads for [small 30 minutes] and plays for [big 2 hours]. Write the ratio of reading time to playing time in its simplest form.", answer: "1:4"}
  lines:
    - ask: "Look at {small} and {big}. What comes first: dividing both numbers, or making the units the same?"
      answer: making the units the same
      accepted: [the units, units, same units, convert, change the units]
      wrong: [dividing both numbers, dividing, divide]
      smaller: "The numbers {small.number} and {big.number} count different units. To compare them fairly, do you start by dividing or by making the units the same?"
      why: "The units must be the same first, so that both numbers count the same thing."
    - name: same
      sum: "{big} × 60"
      unit: small
      ask: "What is {big} in the same unit as {small}?"
      wrong: ["{big.number}"]
      smaller: "The larger unit is worth 60 of the smaller unit. What is {same.expression}?"
      why: "In the smaller unit, {big} is {same.sum}."
    - name: factor
      sum: "{small}, {same}"
      take: hcf
      needs: ["{factor} ≥ 2"]
      ask: "What is the biggest number that divides exactly into {small.number} and {same.number}?"
      smaller: "Try the factors of the smaller number, starting with the biggest. Which is the first that goes into both {small.number} and {same.number}?"
      why: "The highest common factor of {small.number} and {same.number} is {factor}."
    - {name: p, sum: "{small} ÷ {factor}", why: "The first number in the ratio becomes {p.sum}."}
    - {name: q, sum: "{same} ÷ {factor}", why: "The second number in the ratio becomes {q.sum}."}
  answer: "{p}:{q}"
  other_ways:
    - - {name: first, sum: "{small} ÷ 5", whole: true, ask: "Simplify {small.number}:{same.number} in stages. Divide both numbers by 5. What does the first become?", why: "{first.sum}."}
      - {name: second, sum: "{same} ÷ 5", whole: true, ask: "What does the second number become?", why: "{second.sum}."}
      - {name: again, sum: "{first}, {second}", take: hcf, needs: ["{again} ≥ 2"], ask: "What is the biggest number that divides exactly into {first} and {second}?", why: "Both can still be divided by {again}."}
  slips:
    - belief: Simplifies the numbers without making the units the same.
      lines: [{name: common, sum: "{small}, {big}", take: hcf}, {name: sp, sum: "{small} ÷ {common}"}, {name: sq, sum: "{big} ÷ {common}"}]
      answer: "{sp}:{sq}"
      counter: {ask: "Try an easy case. Is 7 minutes as long as 7 hours?", answer: "no", wrong: ["yes"], why: "The numbers match but the amounts do not, so the units must be made the same first."}
    - belief: Writes the ratio the wrong way round.
      answer: "{q}:{p}"
      counter: {ask: "The order of a ratio matters. Which amount does the question want first: {small} or {big}?", answer: "{small}", wrong: ["{big}"], why: "The {small} is wanted first, so the number that comes from it goes first."}
- name: Simplifying a ratio of two times in different units, the larger unit first
  note: Simplifying a ratio
  idea: A ratio compares like with like, so put both amounts in the same unit before simplifying.
  examples:
    - {question: "Write [big 3 hours] : [small 40 minutes] as a ratio in its simplest form.", answer: "9:2"}
    - {question: "Simplify the ratio [big 2 minutes] : [small 45 seconds].", answer: "8:3"}
    - {question: "Express [big 1 hour] to [small 25 minutes] as a ratio in lowest terms.", answer: "12:5"}
    - {question: "A film lasts [big 2 hours] and the adverts last [small 20 minutes]. Write the ratio of film to adverts in its simplest form.", answer: "6:1"}
  lines:
    - ask: "Look at {small} and {big}. What comes first: dividing both numbers, or making the units the same?"
      answer: making the units the same
      accepted: [the units, units, same units, convert, change the units]
      wrong: [dividing both numbers, dividing, divide]
      smaller: "The numbers {small.number} and {big.number} count different units. To compare them fairly, do you start by dividing or by making the units the same?"
      why: "The units must be the same first, so that both numbers count the same thing."
    - name: same
      sum: "{big} × 60"
      unit: small
      ask: "What is {big} in the same unit as {small}?"
      wrong: ["{big.number}"]
      smaller: "The larger unit is worth 60 of the smaller unit. What is {same.expression}?"
      why: "In the smaller unit, {big} is {same.sum}."
    - name: factor
      sum: "{small}, {same}"
      take: hcf
      needs: ["{factor} ≥ 2"]
      ask: "What is the biggest number that divides exactly into {small.number} and {same.number}?"
      smaller: "Try the factors of the smaller number, starting with the biggest. Which is the first that goes into both {small.number} and {same.number}?"
      why: "The highest common factor of {small.number} and {same.number} is {factor}."
    - {name: p, sum: "{same} ÷ {factor}", why: "The first number in the ratio becomes {p.sum}."}
    - {name: q, sum: "{small} ÷ {factor}", why: "The second number in the ratio becomes {q.sum}."}
  answer: "{p}:{q}"
  other_ways:
    - - {name: first, sum: "{same} ÷ 5", whole: true, ask: "Simplify {same.number}:{small.number} in stages. Divide both numbers by 5. What does the first become?", why: "{first.sum}."}
      - {name: second, sum: "{small} ÷ 5", whole: true, ask: "What does the second number become?", why: "{second.sum}."}
      - {name: again, sum: "{first}, {second}", take: hcf, needs: ["{again} ≥ 2"], ask: "What is the biggest number that divides exactly into {first} and {second}?", why: "Both can still be divided by {again}."}
  slips:
    - belief: Simplifies the numbers without making the units the same.
      lines: [{name: common, sum: "{small}, {big}", take: hcf}, {name: sp, sum: "{big} ÷ {common}"}, {name: sq, sum: "{small} ÷ {common}"}]
      answer: "{sp}:{sq}"
      counter: {ask: "Try an easy case. Is 7 minutes as long as 7 hours?", answer: "no", wrong: ["yes"], why: "The numbers match but the amounts do not, so the units must be made the same first."}
    - belief: Writes the ratio the wrong way round.
      answer: "{q}:{p}"
      counter: {ask: "The order of a ratio matters. Which amount does the question want first: {small} or {big}?", answer: "{big}", wrong: ["{small}"], why: "The {big} is wanted first, so the number that comes from it goes first."}
- name: Writing a ratio in the form 1 to n
  note: Simplifying a ratio
  idea: Divide both numbers by the first, to see how much goes with just one.
  examples:
    - {question: "Write the ratio [a 4]:[b 10] in the form [one 1]:n.", answer: "1:2.5"}
    - {question: "Express [a 5]:[b 35] in the form [one 1]:n.", answer: "1:7"}
    - {question: "A trip has [a 6] teachers and [b 51] pupils. Write the ratio of teachers to pupils in the form [one 1]:n.", answer: "1:8.5"}
    - {question: "Write [a 8] : [b 6] as a unit ratio in the form [one 1] : n.", answer: "1:0.75"}
    - {question: "A recipe uses [a 50 g] of sugar and [b 160 g] of flour. Give the ratio of sugar to flour in the form [one 1]:n.", answer: "1:3.2"}
  lines:
    - needs: ["{one} = 1", "{a} > 1"]
    - ask: "The ratio is {a.number}:{b.number}, and its first number has to become 1. What do you divide {a.number} by?"
      answer: "{a.number}"
      accepted: [itself]
      wrong: ["1", "{b.number}"]
      smaller: "{a.number} divided by what makes 1?"
      why: "Dividing {a.number} by {a.number} makes 1."
    - ask: "To keep the ratio the same, what happens to the {b.number}: is it divided by {a.number} too, or left alone?"
      answer: divided
      accepted: [divide, "divided by {a.number}", the same thing]
      wrong: [left alone, nothing, leave it]
      smaller: "If you halve the squash in a drink, the taste stays the same only if you halve the water too. So is the {b.number} divided or left alone?"
      why: "Both numbers are divided by {a.number}, even if the result is not a whole number."
    - {name: "n", sum: "{b} ÷ {a}", why: "Dividing both numbers by {a.number} makes the first 1 and the second {n.sum}."}
  answer: "1:{n}"
  other_ways:
    - - {name: factor, sum: "{a}, {b}", take: hcf, needs: ["{factor} ≥ 2", "{factor} < {a}"], ask: "Simplify first. What is the biggest number that divides exactly into {a.number} and {b.number}?", why: "Both divide by {factor}."}
      - {name: first, sum: "{a} ÷ {factor}", ask: "Divide both numbers by {factor}. What must you still divide by to make the first number 1?", why: "The first number is now {first.sum}."}
      - {name: back, sum: "{b} ÷ {factor} ÷ {first}", why: "The second number becomes {back.sum}."}
  slips:
    - belief: Subtracts the same amount from both numbers.
      lines: [{name: slip, sum: "{b} − {a} + 1", needs: ["{slip} > 0"]}]
      answer: "1:{slip}"
      counter: {sum: "{slip} × {a}", ask: "Check by going back. Multiply both numbers in 1:{slip} by {a.number}. What does the second become?", wrong: ["{b.number}"], why: "It becomes {result} and not {b.number}, so subtracting has changed the ratio."}
    - belief: Divides the first number by the second.
      lines: [{name: slip, sum: "{a} ÷ {b}"}]
      answer: "1:{slip}"
      counter: {ask: "Both numbers must be divided by the same thing. What do you divide {a.number} by to make 1?", answer: "{a.number}", wrong: ["{b.number}"], why: "You divide by {a.number}, so the {b.number} is divided by {a.number} too."}
- name: The length of a model in centimetres from a real length in metres
  note: Using the scale of a map or model
  idea: A ratio scale uses the same unit on both sides, and the real length is that many times as long.
  examples:
    - {question: "A model bus is made to a scale of [one 1]:[scale 50]. The real bus is [real 12 m] long. How long is the model in centimetres?", answer: "24 cm"}
    - {question: "A room is [real 6 m] long. How many centimetres long is it on a plan with a scale of [one 1]:[scale 40]?", answer: "15 cm"}
    - {question: "A real car is [real 4.5 m] long. Work out the length in cm of a [one 1]:[scale 18] scale model.", answer: "25 cm"}
    - {question: "A scale drawing uses a scale of [one 1]:[scale 200]. The actual tower is [real 70 metres] tall. How tall is it in the drawing, in cm?", answer: "35 cm"}
    - {question: "The scale of a model plane is [one 1] : [scale 72]. The real wingspan is [real 36 m]. Find the wingspan of the model.", answer: "50 cm"}
  lines:
    - needs: ["{one} = 1", "{scale} > 1"]
    - ask: "The scale is 1:{scale}. To go from the real length to the length on the model or drawing, do you multiply or divide by {scale}?"
      answer: divide
      accepted: [dividing, division]
      wrong: [multiply, times]
      smaller: "Real lengths are {scale} times as long as on the model or drawing. Which makes a length smaller: multiplying or dividing by {scale}?"
      why: "You divide, because real lengths are {scale} times as long as on the model or drawing."
    - name: cm
      sum: "{real} × 100"
      unit: cm
      ask: "The answer will be in centimetres. How many centimetres is the real {real}?"
      smaller: "There are 100 cm in a metre. What is {cm.expression}?"
      why: "There are 100 cm in a metre, so the real length is {cm.sum}."
    - {name: length, sum: "{cm} ÷ {scale}", unit: cm, why: "The real length is {scale} times as long, so on the model or drawing it is {length.sum}."}
  answer: "{length}"
  other_ways:
    - - {name: each, sum: "{scale} ÷ 100", unit: m, ask: "How many real metres does each centimetre on the model or drawing stand for?", why: "Each centimetre stands for {each.sum}."}
      - {name: back, sum: "{real} ÷ {each}", unit: cm, why: "So the length is {back.sum}."}
  slips:
    - belief: Multiplies by the scale instead of dividing.
      lines: [{name: slip, sum: "{real} × {scale}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Should the length on the model or drawing be longer or shorter than the real {real}?", answer: shorter, accepted: [smaller, less], wrong: [longer, bigger], why: "It is shorter, so the real length is divided by {scale}."}
    - belief: Divides without changing the unit.
      lines: [{name: slip, sum: "{real} ÷ {scale}", unit: cm}]
      answer: "{slip}"
      counter: {ask: "You divided {real} by {scale}. Is the result in metres or centimetres?", answer: metres, accepted: [m], wrong: [centimetres, cm], why: "Dividing does not change the unit, so the result is still in metres."}
- name: The length on a map from kilometres and a scale written as a ratio
  note: Using the scale of a map or model
  idea: A ratio scale uses the same unit on both sides, and the real length is that many times as long.
  examples:
    - {question: "A map has a scale of [one 1]:[scale 50,000]. Two villages are [real 4 km] apart. How many centimetres apart are they on the map?", answer: "8 cm"}
    - {question: "A footpath is [real 3 km] long. How long is it, in cm, on a map with a scale of [one 1]:[scale 25,000]?", answer: "12 cm"}
    - {question: "The real distance between two towns is [real 18 km]. Work out the distance on a [one 1]:[scale 200000] map.", answer: "9 cm"}
    - {question: "The scale of a map is [one 1]:[scale 20 000]. What length on the map represents an actual distance of [real 1.5 km]?", answer: "7.5 cm"}
  lines:
    - needs: ["{one} = 1", "{scale} > 1"]
    - ask: "The scale is 1:{scale}. To go from the real length to the length on the map, do you multiply or divide by {scale}?"
      answer: divide
      accepted: [dividing, division]
      wrong: [multiply, times]
      smaller: "Real lengths are {scale} times as long as on the map. Which makes a length smaller: multiplying or dividing by {scale}?"
      why: "You divide, because real lengths are {scale} times as long as on the map."
    - name: metres
      sum: "{real} × 1000"
      unit: m
      ask: "The map is measured in centimetres, so change the unit in stages. How many metres is {real}?"
      smaller: "There are 1000 m in a kilometre. What is {metres.expression}?"
      why: "There are 1000 m in a kilometre, so the real distance is {metres.sum}."
    - name: cm
      sum: "{metres} × 100"
      unit: cm
      ask: "How many centimetres is {metres}?"
      smaller: "There are 100 cm in a metre. What is {cm.expression}?"
      why: "There are 100 cm in a metre, so that is {cm.sum}."
    - {name: length, sum: "{cm} ÷ {scale}", unit: cm, why: "The real length is {scale} times as long, so on the map it is {length.sum}."}
  answer: "{length}"
  other_ways:
    - - {name: each, sum: "{scale} ÷ 100000", unit: km, ask: "How many real kilometres does each centimetre on the map stand for?", why: "Each centimetre stands for {each.sum}."}
      - {name: back, sum: "{real} ÷ {each}", unit: cm, why: "So the length is {back.sum}."}
  slips:
    - belief: Multiplies by the scale instead of dividing.
      lines: [{name: slip, sum: "{real} × {scale}", unit: answer}]
      answer: "{slip}"
      counter: {ask: "Should the length on the map be longer or shorter than the real {real}?", answer: shorter, accepted: [smaller, less], wrong: [longer, bigger], why: "It is shorter, so the real length is divided by {scale}."}
    - belief: Divides without changing the unit.
      lines: [{name: slip, sum: "{real} ÷ {scale}", unit: cm}]
      answer: "{slip}"
      counter: {ask: "You divided {real} by {scale}. Is the result in kilometres or centimetres?", answer: kilometres, accepted: [km], wrong: [centimetres, cm], why: "Dividing does not change the unit, so the result is still in kilometres."}
- name: The difference between two shares of a three-part ratio
  note: Sharing a total in a ratio
  idea: The difference between two shares is a number of equal parts, so find what one part is worth.
  examples:
    - {question: "Amy, Ben and Cal share [total £120] in the ratio [low 2]:[other 3]:[high 7]. How much more does Cal get than Amy?", answer: "£50"}
    - {question: "A bag holds [total 60] red, blue and green counters in the ratio [high 5]:[low 3]:[other 2]. How many more red counters than blue counters are there?", answer: "12"}
    - {question: "A rope [total 72 m] long is cut into three pieces in the ratio [low 1]:[other 3]:[high 5]. What is the difference between the longest and shortest pieces?", answer: "32 m"}
    - {question: "[total $450] is divided among three friends in the ratio [other 4]:[high 8]:[low 3]. Find the difference between the largest share and the smallest share.", answer: "$150"}
    - {question: "Tom, Una and Vik split [total 84] sweets in the ratio [other 1]:[low 2]:[high 4]. How many fewer sweets does Una get than Vik?", answer: "24"}
  lines:
    # Where two pairs of shares have the same gap, the key cannot tell which pair is meant.
    - needs: ["{high} − {low} ≥ 2", "{high} − {low} ≠ {other} − {high}", "{high} − {low} ≠ {low} − {other}"]
    - name: parts
      sum: "{low} + {other} + {high}"
      ask: "How many equal parts is the {total} split into altogether?"
      wrong: ["3"]
      smaller: "Count the parts in all three shares. What is {parts.expression}?"
      why: "The three shares have {parts.sum} parts altogether."
    - name: one
      sum: "{total} ÷ {parts}"
      unit: total
      ask: "How much is one part worth?"
      smaller: "Share {total} equally between the {parts} parts. What is {one.expression}?"
      why: "One part is worth {one.sum}."
    - name: gap
      sum: "{high} − {low}"
      ask: "Look at the two shares the question compares. How many more parts does the larger one have?"
      smaller: "They go with the {high} and the {low} in the ratio. What is {gap.expression}?"
      why: "The two shares differ by {gap.sum} parts."
    - {name: difference, sum: "{gap} × {one}", unit: total, why: "Those {gap} parts are worth {difference.sum}."}
  answer: "{difference}"
  other_ways:
    - - {name: large, sum: "{high} × {one}", unit: total, ask: "How much is the share that goes with the {high}?", why: "It is {large.sum}."}
      - {name: small, sum: "{low} × {one}", unit: total, ask: "How much is the share that goes with the {low}?", why: "It is {small.sum}."}
      - {name: back, sum: "{large} − {small}", unit: total, why: "The difference is {back.sum}."}
  slips:
    - belief: Gives the larger share instead of the difference.
      lines: [{name: slip, sum: "{high} × {one}", unit: total}]
      answer: "{slip}"
      counter: {ask: "Is {slip} one whole share, or the gap between two shares?", answer: one whole share, accepted: [a share, one share, whole share], wrong: [the gap, gap, the difference], why: "It is the whole share with {high} parts. It still has to be compared with the other share."}
    - belief: Leaves the third share out when counting the parts.
      lines: [{name: slip, sum: "{total} ÷ ({high} + {low}) × {gap}", unit: total}]
      answer: "{slip}"
      counter: {ask: "Is the {total} split between just the two shares being compared, or all three?", answer: all three, accepted: [three, all], wrong: [two, just the two], why: "All three shares come out of the {total}, so all their parts count."}
    - belief: Gives the difference in parts.
      lines: [{name: slip, sum: "{gap}", unit: total}]
      answer: "{slip}"
      counter: {sum: "{total} ÷ {parts}", unit: total, ask: "The shares differ by {gap} parts. How much is each of those parts worth?", wrong: ["1"], why: "Each part is worth {result}, and the difference is {gap} of them."}
