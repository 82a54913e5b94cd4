# Problem types. Model-written; the format is in docs/problem-format.md.
- name: Change after buying several of one item
  note: Total cost and change when shopping
  idea: Change is what is left of the money handed over, so find the total cost first and then take it away.
  examples:
    - {question: "Sara buys [count 4] notebooks at [price £3] each. She pays with a [paid £20] note. How much change does she get?", answer: "£8"}
    - {question: "Cinema tickets cost [price $7] each. Max buys [count 5] tickets and pays with a [paid $50] bill. How much change should he receive?", answer: "$15"}
    - {question: "Omar has [paid £10]. He buys [count 3] sandwiches costing [price £2.45] each. How much money does he have left?", answer: "£2.65"}
    - {question: "How much change do you get from [paid €20] if you buy [count 6] pens for [price €1.25] each?", answer: "€12.50"}
    - {question: "A comic costs [price $3.99]. Lily buys [count 2] of them and hands over [paid $10]. Work out her change.", answer: "$2.02"}
  lines:
    - name: cost
      sum: "{count} × {price}"
      unit: paid
      ask: "How much does the shopping cost altogether?"
      smaller: "There are {count} items at {price} each. What is {cost.expression}?"
      why: "The {count} items cost {cost.sum}."
    - ask: "To find what is left of the {paid}, do you add the {cost} or take it away?"
      answer: take it away
      accepted: [take away, subtract, minus]
      wrong: [add, add it, plus]
      smaller: "The {cost} goes to the shop. Is it added to the {paid} or taken away?"
      why: "The {cost} is spent, so it is taken away from the {paid}."
    - name: change
      sum: "{paid} − {cost}"
      unit: paid
      why: "What is left of the {paid} is {change.sum}."
  answer: "{change}"
  other_ways:
    - - {name: after, sum: "{paid} − {price}", unit: paid, ask: "Pay for the items one at a time. How much of the {paid} is left after the first?", why: "After one item there is {after.sum} left."}
      - {name: rest, sum: "{after} − ({count} − 1) × {price}", unit: paid, why: "Paying for the rest leaves {rest.sum}."}
  slips:
    - belief: Gives the total cost instead of the change.
      lines: [{name: slip, sum: "{cost}", unit: paid}]
      answer: "{slip}"
      counter:
        ask: "Is {cost} the money the shop keeps or the money it gives back?"
        answer: the money it keeps
        accepted: [keeps, the cost, the money spent]
        wrong: [the money it gives back, gives back, the change]
        why: "{cost} is what the shopping costs. The question asks what is left of the {paid}."
    - belief: Pays for only one of the matching items.
      lines: [{name: slip, sum: "{paid} − {price}", unit: paid}]
      answer: "{slip}"
      counter:
        ask: "Does {price} pay for one item or for all of them?"
        answer: one
        accepted: [one item, just one, each]
        wrong: [all, all of them, "all {count}"]
        why: "{price} is the price of one, and there are {count} to pay for."

- name: Change from pounds when the price is in pence
  note: Total cost and change when shopping
  idea: Change is what is left of the money handed over, so find the total cost first and then take it away.
  examples:
    - {question: "Tia buys [count 4] apples at [price 30p] each. She pays with a [paid £5] note. How much change does she get?", answer: "£3.80"}
    - {question: "Pencils cost [price 45p] each. Joe buys [count 6] pencils and pays with [paid £10]. How much change should he receive?", answer: "£7.30"}
    - {question: "Ravi has [paid £2]. He buys [count 3] stickers costing [price 35p] each. How much money does he have left?", answer: "£0.95"}
    - {question: "How much change do you get from [paid £5] if you buy [count 5] stamps for [price 85p] each?", answer: "£0.75"}
    - {question: "A bun costs [price 65p]. Eve buys [count 8] of them and hands over a [paid £20] note. Work out her change.", answer: "£14.80"}
  lines:
    - name: pence
      sum: "{count} × {price}"
      unit: price
      ask: "How many pence does the shopping cost altogether?"
      smaller: "There are {count} items at {price} each. What is {pence.expression}?"
      why: "The {count} items cost {pence.sum}."
    - name: cost
      sum: "{pence} ÷ 100"
      unit: paid
      ask: "The {paid} is in pounds. What is {pence} in pounds?"
      smaller: "There are 100 pence in a pound. What is {cost.expression}?"
      why: "There are 100 pence in a pound, so the cost is {cost.sum}."
    - name: change
      sum: "{paid} − {cost}"
      unit: paid
      why: "What is left of the {paid} is {change.sum}."
  answer: "{change}"
  other_ways:
    - - {name: given, sum: "{paid} × 100", unit: price, ask: "Work in pence. How many pence is {paid}?", why: "{paid} is {given.sum}."}
      - {name: rest, sum: "{given} − {count} × {price}", unit: price, why: "Paying for the shopping leaves {rest.sum}."}
  slips:
    - belief: Gives the total cost instead of the change.
      lines: [{name: slip, sum: "{cost}", unit: paid}]
      answer: "{slip}"
      counter:
        ask: "Is {cost} the money the shop keeps or the money it gives back?"
        answer: the money it keeps
        accepted: [keeps, the cost, the money spent]
        wrong: [the money it gives back, gives back, the change]
        why: "{cost} is what the shopping costs. The question asks what is left of the {paid}."
    - belief: Pays for only one of the matching items.
      lines: [{name: slip, sum: "{paid} − {price} ÷ 100", unit: paid}]
      answer: "{slip}"
      counter:
        ask: "Does {price} pay for one item or for all of them?"
        answer: one
        accepted: [one item, just one, each]
        wrong: [all, all of them, "all {count}"]
        why: "{price} is the price of one, and there are {count} to pay for."

- name: Change after buying two different items
  note: Total cost and change when shopping
  idea: Change is what is left of the money handed over, so find the total cost first and then take it away.
  examples:
    - {question: "Ben buys a book for [first £6] and a pen for [second £3]. He pays with a [paid £20] note. How much change does he get?", answer: "£11"}
    - {question: "A sandwich costs [first $4.50] and a drink costs [second $2]. Ana buys both and pays with a [paid $10] bill. How much change should she receive?", answer: "$3.50"}
    - {question: "Noah has [paid £50]. He spends [first £18.99] on a game and [second £12.50] on a T-shirt. How much money does he have left?", answer: "£18.51"}
    - {question: "How much change do you get from [paid €5] if you buy a coffee for [first €2.40] and a cake for [second €1.85]?", answer: "€0.75"}
    - {question: "Mum hands over [paid $40] for a hat costing [first $14.25] and a scarf costing [second $9.60]. Work out her change.", answer: "$16.15"}
  lines:
    - name: cost
      sum: "{first} + {second}"
      unit: paid
      ask: "How much is spent altogether?"
      smaller: "Put the two prices together. What is {cost.expression}?"
      why: "The two things cost {cost.sum}."
    - ask: "To find what is left of the {paid}, do you add the {cost} or take it away?"
      answer: take it away
      accepted: [take away, subtract, minus]
      wrong: [add, add it, plus]
      smaller: "The {cost} goes to the shop. Is it added to the {paid} or taken away?"
      why: "The {cost} is spent, so it is taken away from the {paid}."
    - name: change
      sum: "{paid} − {cost}"
      unit: paid
      why: "What is left of the {paid} is {change.sum}."
  answer: "{change}"
  other_ways:
    - - {name: after, sum: "{paid} − {first}", unit: paid, ask: "Pay for one thing at a time. How much of the {paid} is left after spending {first}?", why: "After the first thing there is {after.sum} left."}
      - {name: rest, sum: "{after} − {second}", unit: paid, why: "Spending {second} more leaves {rest.sum}."}
  slips:
    - belief: Gives the total cost instead of the change.
      lines: [{name: slip, sum: "{cost}", unit: paid}]
      answer: "{slip}"
      counter:
        ask: "Is {cost} the money the shop keeps or the money it gives back?"
        answer: the money it keeps
        accepted: [keeps, the cost, the money spent]
        wrong: [the money it gives back, gives back, the change]
        why: "{cost} is what the shopping costs. The question asks what is left of the {paid}."
    - belief: Takes away only the first price.
      lines: [{name: slip, sum: "{paid} − {first}", unit: paid}]
      answer: "{slip}"
      counter:
        ask: "You took away {first}. Does the {second} come out of the {paid} too?"
        answer: "yes"
        wrong: ["no"]
        why: "Both things are paid for out of the {paid}."
    - belief: Takes away one price and adds the other.
      lines: [{name: slip, sum: "{paid} − {first} + {second}", unit: paid}]
      answer: "{slip}"
      counter:
        ask: "After spending another {second}, should there be more money left or less?"
        answer: less
        accepted: [smaller, lower, fewer]
        wrong: [more, bigger, higher, larger]
        why: "Spending leaves less, so the {second} is taken away too."

- name: Change after buying several of one item and one other
  note: Total cost and change when shopping
  idea: Change is what is left of the money handed over, so find the total cost first and then take it away.
  examples:
    - {question: "Mia buys [count 3] pens at [price £2] each and a book for [other £5]. She pays with a [paid £20] note. How much change does she get?", answer: "£9"}
    - {question: "Burgers cost [price $6] each and a salad costs [other $7]. Jay buys [count 4] burgers and a salad, and pays with a [paid $50] bill. How much change should he receive?", answer: "$19"}
    - {question: "Aisha has [paid £10]. She buys a magazine for [other £3.50] and [count 4] drinks costing [price £1.20] each. How much money does she have left?", answer: "£1.70"}
    - {question: "How much change do you get from [paid €20] if you buy [count 5] rolls for [price €0.80] each and a cake for [other €6.25]?", answer: "€9.75"}
    - {question: "Luis buys [count 2] tickets at [price $8.50] each and popcorn for [other $4.75]. He hands over [paid $30]. Work out his change.", answer: "$8.25"}
  lines:
    - name: part
      sum: "{count} × {price}"
      unit: paid
      ask: "How much do the items at {price} each cost altogether?"
      smaller: "There are {count} of them. What is {part.expression}?"
      why: "The {count} items at {price} cost {part.sum}."
    - name: cost
      sum: "{part} + {other}"
      unit: paid
      ask: "How much does all the shopping cost?"
      smaller: "Add on the thing that costs {other}. What is {cost.expression}?"
      why: "All the shopping costs {cost.sum}."
    - name: change
      sum: "{paid} − {cost}"
      unit: paid
      why: "What is left of the {paid} is {change.sum}."
  answer: "{change}"
  other_ways:
    - - {name: after, sum: "{paid} − {other}", unit: paid, ask: "Pay in two goes. How much of the {paid} is left after spending {other}?", why: "That leaves {after.sum}."}
      - {name: rest, sum: "{after} − {count} × {price}", unit: paid, why: "Paying for the other {count} items leaves {rest.sum}."}
  slips:
    - belief: Gives the total cost instead of the change.
      lines: [{name: slip, sum: "{cost}", unit: paid}]
      answer: "{slip}"
      counter:
        ask: "Is {cost} the money the shop keeps or the money it gives back?"
        answer: the money it keeps
        accepted: [keeps, the cost, the money spent]
        wrong: [the money it gives back, gives back, the change]
        why: "{cost} is what the shopping costs. The question asks what is left of the {paid}."
    - belief: Pays for only one of the matching items.
      lines: [{name: slip, sum: "{paid} − {price} − {other}", unit: paid}]
      answer: "{slip}"
      counter:
        ask: "Does {price} pay for one item or for all of them?"
        answer: one
        accepted: [one item, just one, each]
        wrong: [all, all of them, "all {count}"]
        why: "{price} is the price of one, and there are {count} to pay for."
    - belief: Leaves out the single item.
      lines: [{name: slip, sum: "{paid} − {part}", unit: paid}]
      answer: "{slip}"
      counter:
        ask: "You took away {part}. Does the {other} come out of the {paid} too?"
        answer: "yes"
        wrong: ["no"]
        why: "Everything is paid for out of the {paid}."

- name: Change after buying several each of two items
  note: Total cost and change when shopping
  idea: Change is what is left of the money handed over, so find the total cost first and then take it away.
  examples:
    - {question: "Zak buys [count 3] books at [price £4] each and [number 2] pens at [other £1.50] each. He pays with a [paid £20] note. How much change does he get?", answer: "£5"}
    - {question: "Grace buys [count 2] pizzas for [price $9] each and [number 4] drinks for [other $3] each. She pays with a [paid $50] bill. How much change should she receive?", answer: "$20"}
    - {question: "Adult tickets cost [price £12] and child tickets cost [other £7]. A family buys [count 2] adult tickets and [number 3] child tickets. How much change do they get from [paid £50]?", answer: "£5"}
    - {question: "Ed has [paid €15]. He buys [count 4] pears at [price €0.60] each and [number 3] melons at [other €2.25] each. How much money does he have left?", answer: "€5.85"}
    - {question: "Work out the change from [paid $40] after buying [count 5] folders at [price $2.40] each and [number 6] markers at [other $1.75] each.", answer: "$17.50"}
  lines:
    - name: part
      sum: "{count} × {price}"
      unit: paid
      ask: "How much do the items at {price} each cost altogether?"
      smaller: "There are {count} of them. What is {part.expression}?"
      why: "The {count} items at {price} cost {part.sum}."
    - name: more
      sum: "{number} × {other}"
      unit: paid
      ask: "How much do the items at {other} each cost altogether?"
      smaller: "There are {number} of them. What is {more.expression}?"
      why: "The {number} items at {other} cost {more.sum}."
    - name: cost
      sum: "{part} + {more}"
      unit: paid
      ask: "How much does all the shopping cost?"
      smaller: "Put the two costs together. What is {cost.expression}?"
      why: "All the shopping costs {cost.sum}."
    - name: change
      sum: "{paid} − {cost}"
      unit: paid
      why: "What is left of the {paid} is {change.sum}."
  answer: "{change}"
  other_ways:
    - - {name: after, sum: "{paid} − {count} × {price}", unit: paid, ask: "Pay in two goes. How much of the {paid} is left after buying the items at {price}?", why: "That leaves {after.sum}."}
      - {name: rest, sum: "{after} − {number} × {other}", unit: paid, why: "Paying for the other items leaves {rest.sum}."}
  slips:
    - belief: Gives the total cost instead of the change.
      lines: [{name: slip, sum: "{cost}", unit: paid}]
      answer: "{slip}"
      counter:
        ask: "Is {cost} the money the shop keeps or the money it gives back?"
        answer: the money it keeps
        accepted: [keeps, the cost, the money spent]
        wrong: [the money it gives back, gives back, the change]
        why: "{cost} is what the shopping costs. The question asks what is left of the {paid}."
    - belief: Pays for only one of the matching items.
      lines: [{name: slip, sum: "{paid} − {price} − {other}", unit: paid}]
      answer: "{slip}"
      counter:
        ask: "Does {price} pay for one item or for all of them?"
        answer: one
        accepted: [one item, just one, each]
        wrong: [all, all of them, "all {count}"]
        why: "{price} is the price of one, and there are {count} to pay for."
    - belief: Leaves out the second kind of item.
      lines: [{name: slip, sum: "{paid} − {part}", unit: paid}]
      answer: "{slip}"
      counter:
        ask: "You took away {part}. Do the items at {other} come out of the {paid} too?"
        answer: "yes"
        wrong: ["no"]
        why: "Everything is paid for out of the {paid}."

- name: How many are needed, rounding a division up
  note: Division where the remainder means rounding up
  idea: When everything must be included, whatever is left after the full groups needs one more group of its own.
  examples:
    - {question: "[total 50] children are going on a trip. Each minibus holds [size 8] children. How many minibuses are needed?", answer: "7"}
    - {question: "A farmer packs [total 75] eggs into boxes of [size 6]. How many boxes does she need to pack all the eggs?", answer: "13"}
    - {question: "Each table seats [size 12] people. What is the smallest number of tables needed for [total 140] guests?", answer: "12 tables"}
    - {question: "Pencils are sold in packs of [size 15]. A teacher needs [total 100] pencils. How many packs must he buy?", answer: "7 packs"}
    - {question: "A bucket holds [size 9 litres]. How many buckets are needed to carry [total 120 litres] of water?", answer: "14"}
    - {question: "Kai saves [size £7] a week. How many weeks will it take him to have enough for a [total £60] game?", answer: "9 weeks"}
  lines:
    - name: full
      sum: "{total} ÷ {size}"
      take: round_down
      ask: "How many full lots of {size} can be made from {total}?"
      smaller: "Count up in {size.number}s without going past {total.number}. How many steps do you take?"
      why: "{full.expression} is {full} with a remainder, so the number of full lots is {full}."
    - name: left
      sum: "{total} − {full} × {size}"
      unit: total
      ask: "After those full lots, how much of the {total} remains?"
      smaller: "Take the full lots away from {total}. What is {left.expression}?"
      why: "After the full lots, what remains is {left.sum}."
    - ask: "Can the remaining {left} be left out, or do you need an extra lot?"
      answer: an extra lot
      accepted: [extra, one more, another one, round up]
      wrong: [left out, leave it out, ignore it, round down]
      smaller: "Without the remaining {left}, you fall short of {total}. So can it be left out, or do you need an extra lot?"
      why: "Nothing can be left out, so you need an extra lot, even though it is only partly used."
    - name: needed
      sum: "{full} + 1"
      needs: ["{left} ≠ 0"]
      why: "The remaining {left} takes one more lot: {full} + 1 = {needed}."
  answer: "{needed}"
  other_ways:
    - - {name: lots, sum: "{total} ÷ {size}", take: round_down, why: "Counting up in {size.number}s, the last step that fits is step number {lots}."}
      - {name: reach, sum: "{lots} × {size}", ask: "Count up in {size.number}s. How close can you get to {total.number} without going past it?", why: "Counting up in {size.number}s reaches {reach.sum}."}
      - {name: past, sum: "{lots} + 1", why: "That falls short of {total.number}, so one more step is needed: {past.sum}."}
  slips:
    - belief: Rounds down and leaves out the remainder.
      lines: [{name: slip, sum: "{full}"}]
      answer: "{slip}"
      counter:
        name: check
        sum: "{full} × {size}"
        unit: total
        ask: "Test your answer. What does {full} × {size} come to?"
        wrong: ["{total}"]
        why: "That is only {check}, which falls short of {total}."
    - belief: Gives the exact result of the division.
      lines: [{name: slip, sum: "{total} ÷ {size}"}]
      answer: "{slip}"
      counter:
        ask: "Think about what is being counted. Does the answer have to be a whole number?"
        answer: "yes"
        wrong: ["no"]
        why: "You are counting whole ones, so decide what to do about the part that remains."
    - belief: Gives the remainder.
      lines: [{name: slip, sum: "{left}"}]
      answer: "{slip}"
      counter:
        ask: "Is {left} the number of lots, or what remains after the full lots?"
        answer: what remains
        accepted: [the remainder, left over]
        wrong: [the number of lots, lots]
        why: "{left} is the remainder. The question asks how many lots are needed."

- name: How many full groups, rounding a division down
  note: Division where only full groups count, and what is left over
  idea: Only complete groups count, so divide and leave out whatever is too little to make another.
  examples:
    - {question: "A baker has [total 50] eggs. Each box holds [size 6] eggs. How many boxes can he fill completely?", answer: "8"}
    - {question: "Tickets cost [size £7] each. How many tickets can you buy with [total £40]?", answer: "5"}
    - {question: "A ribbon is [total 200 cm] long. How many whole pieces of [size 30 cm] can be cut from it?", answer: "6 pieces"}
    - {question: "[total 94] children are put into teams of [size 11]. How many complete teams can be made?", answer: "8 teams"}
    - {question: "Each bag takes [size 12] oranges. How many full bags can be packed from [total 175] oranges?", answer: "14"}
    - {question: "Jen has [total $100]. What is the greatest number of [size $15] books she can afford?", answer: "6"}
  lines:
    - ask: "You need to know how many lots of {size} fit into {total}. Do you multiply or divide?"
      answer: divide
      accepted: [division, dividing]
      wrong: [multiply, times]
      smaller: "To find how many pairs you can make from a pile of socks, do you multiply or divide?"
      why: "Dividing tells you how many lots of {size} fit into {total}."
    - ask: "Suppose what is left at the end is less than {size}. Is that enough for another whole lot?"
      answer: "no"
      accepted: [not enough]
      wrong: ["yes"]
      smaller: "Each lot takes a full {size}. Can you make one with less than that?"
      why: "Each lot takes a full {size}, so anything less does not count."
    - name: full
      sum: "{total} ÷ {size}"
      take: round_down
      why: "Work out {full.expression} and leave out any remainder. The number of whole lots is {full}."
  answer: "{full}"
  other_ways:
    - - {name: lots, sum: "{total} ÷ {size}", take: round_down, why: "Counting up in {size.number}s, the last step that fits is step number {lots}."}
      - {name: reach, sum: "{lots} × {size}", ask: "Count up in {size.number}s. How close can you get to {total.number} without going past it?", why: "Counting up in {size.number}s reaches {reach.sum}."}
      - {name: steps, sum: "{reach} ÷ {size}", why: "The number of steps is {steps.sum}."}
  slips:
    - belief: Rounds up, counting a group that is not complete.
      lines: [{name: slip, sum: "{full} + 1"}]
      answer: "{slip}"
      counter:
        name: check
        sum: "{slip} × {size}"
        unit: total
        ask: "Test your answer. How much would {slip} lots of {size} take?"
        wrong: ["{total}"]
        why: "That takes {check}, which is more than {total}."
    - belief: Gives the exact result of the division.
      lines: [{name: slip, sum: "{total} ÷ {size}"}]
      answer: "{slip}"
      counter:
        ask: "Does the question count parts of a lot, or only whole ones?"
        answer: only whole ones
        accepted: [whole, whole ones, full ones]
        wrong: [parts, parts of a lot]
        why: "Only whole lots count, so the answer is a whole number."
    - belief: Gives the remainder.
      lines: [{name: slip, sum: "{total} − {full} × {size}"}]
      answer: "{slip}"
      counter:
        ask: "Does the question ask how many whole lots there are, or what is left over?"
        answer: how many whole lots
        accepted: [whole lots, how many]
        wrong: [what is left over, left over, the remainder]
        why: "{slip} is what is left over after the whole lots."

- name: What is left over after making full groups
  note: Division where only full groups count, and what is left over
  idea: What is left over is the total less everything that went into the full groups.
  examples:
    - {question: "A farmer packs [total 53] eggs into boxes of [size 6]. How many eggs are left over?", answer: "5"}
    - {question: "[total 45] children are put into teams of [size 7]. How many children are left without a team?", answer: "3"}
    - {question: "A ribbon [total 200 cm] long is cut into as many [size 30 cm] pieces as possible. How much ribbon is left over?", answer: "20 cm"}
    - {question: "Books cost [size $8] each. Jen buys as many as she can with [total $75]. How much money does she have left?", answer: "$3"}
    - {question: "Each bag holds [size 12] oranges. A grocer fills as many bags as he can from [total 175] oranges. How many oranges remain?", answer: "7"}
  lines:
    - name: full
      sum: "{total} ÷ {size}"
      take: round_down
      ask: "How many full lots of {size} can be made from {total}?"
      smaller: "Count up in {size.number}s without going past {total.number}. How many steps do you take?"
      why: "Work out {full.expression} and leave out the remainder. The number of full lots is {full}."
    - name: used
      sum: "{full} × {size}"
      unit: total
      ask: "How much of the {total} do those full lots use?"
      smaller: "Each full lot uses {size}. What is {used.expression}?"
      why: "The full lots use {used.sum}."
    - name: left
      sum: "{total} − {used}"
      unit: total
      why: "What is left over is {left.sum}."
  answer: "{left}"
  other_ways:
    - - {name: lots, sum: "{total} ÷ {size}", take: round_down, why: "Counting up in {size.number}s, the last step that fits is step number {lots}."}
      - {name: reach, sum: "{lots} × {size}", ask: "Count up in {size.number}s. How close can you get to {total.number} without going past it?", why: "Counting up in {size.number}s reaches {reach.sum}."}
      - {name: gap, sum: "{total} − {reach}", unit: total, why: "The gap up to {total.number} is {gap.sum}."}
  slips:
    - belief: Gives the number of full groups.
      lines: [{name: slip, sum: "{full}"}]
      answer: "{slip}"
      counter:
        ask: "Is {full} the number of full lots, or what is left over?"
        answer: the number of full lots
        accepted: [full lots, lots, groups]
        wrong: [what is left over, left over, the remainder]
        why: "{full} counts the full lots. The question asks what they leave behind."
    - belief: Finds how much more would complete another group.
      lines: [{name: slip, sum: "{size} − {left}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. You put 101 beads into bags of 100. How many beads are left over?"
        answer: "1"
        wrong: ["99"]
        why: "There is 1 bead left over. 99 is how many more you would need to fill another bag."
    - belief: Takes away just one group.
      lines: [{name: slip, sum: "{total} − {size}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "Could you make another lot of {size} from {slip}?"
        answer: "yes"
        wrong: ["no"]
        why: "There is still enough for another lot, so keep going until there is not."

- name: When two repeating things next happen together
  note: Lowest common multiple, when things happen together again
  idea: Each thing happens at the multiples of its own gap, so they next happen together at the lowest common multiple.
  examples:
    - {question: "One light flashes every [a 6 seconds] and another flashes every [b 8 seconds]. They have just flashed together. After how many seconds will they next flash together?", answer: "24 seconds"}
    - {question: "A red bus leaves the station every [a 10 minutes] and a blue bus leaves every [b 15 minutes]. Both leave at noon. How long is it until they next leave at the same time?", answer: "30 minutes"}
    - {question: "Ana swims every [a 4 days] and Ben swims every [b 10 days]. They both swim today. In how many days will they next swim on the same day?", answer: "20 days"}
    - {question: "Two runners start together. One runs a lap in [a 60 seconds] and the other in [b 75 seconds]. How long until they are both at the start line again?", answer: "300 seconds"}
    - {question: "Two bells ring every [a 9] and [b 12 minutes]. They ring together now. When will they ring together again?", answer: "36 minutes"}
  lines:
    - ask: "Think of the one that comes round every {a}. Are its times the multiples of {a.number} or the factors of {a.number}?"
      answer: multiples
      accepted: [the multiples, a multiple, times table]
      wrong: [factors, the factors]
      smaller: "You get its times by counting up in {a.number}s. Does that give multiples or factors?"
      why: "Its times go up by {a.number} again and again, so they are the multiples of {a.number}."
    - ask: "For the two to happen together, must the time be a multiple of both numbers or of just one?"
      answer: both
      accepted: [both of them, both numbers]
      wrong: [just one, one]
      smaller: "Each has its own list of times. When they are together, is that time on both lists or just one?"
      why: "They are together only at a time that is a multiple of both {a.number} and {b.number}."
    - name: common
      sum: "{a}, {b}"
      take: lcm
      why: "The lowest number in both the {a.number} and the {b.number} times tables is {common.number}."
    - name: steps
      sum: "{common} ÷ {b}"
      ask: "Count up in {b.number}s. How many steps does it take to land on a multiple of {a.number}?"
      smaller: "Write out the {b.number} times table and stop at the first number that {a.number} goes into exactly. How many numbers did you write?"
      why: "Counting in {b.number}s, step number {steps} is the first to land on a multiple of {a.number}."
    - name: first
      sum: "{steps} × {b}"
      unit: b
      why: "So they are next together after {first.sum}."
  answer: "{first}"
  other_ways:
    - - {name: hops, sum: "{common} ÷ {a}", ask: "Count up in {a.number}s. How many steps does it take to land on a multiple of {b.number}?", why: "Step number {hops} is the first to land on a multiple of {b.number}."}
      - {name: meet, sum: "{hops} × {a}", unit: b, why: "That is {meet.sum}."}
  slips:
    - belief: Multiplies the two numbers, which gives a common multiple but not the lowest.
      lines: [{name: slip, sum: "{a} × {b}", unit: b}]
      answer: "{slip}"
      counter:
        ask: "{slip.number} is in both times tables. Write out the two tables up to there. Is any smaller number in both?"
        answer: "yes"
        wrong: ["no"]
        why: "The tables meet before {slip.number}, and you need the first place they meet."
    - belief: Finds the highest common factor instead.
      lines: [{name: slip, sum: "{a}, {b}", take: hcf, unit: b}]
      answer: "{slip}"
      counter:
        ask: "Have both of them had time to come round again after only {slip}?"
        answer: "no"
        wrong: ["yes"]
        why: "You need a multiple of both numbers, not a factor of them."
    - belief: Adds the two numbers.
      lines: [{name: slip, sum: "{a} + {b}", unit: b}]
      answer: "{slip}"
      counter:
        ask: "Is {slip.number} in both the {a.number} times table and the {b.number} times table?"
        answer: "no"
        wrong: ["yes"]
        why: "The answer has to be in both tables, and {slip.number} is not."

- name: The fewest items from two pack sizes
  note: Lowest common multiple, when things happen together again
  idea: Whole packs give multiples of the pack size, so the first matching amount is the lowest common multiple.
  examples:
    - {question: "Sausages come in packs of [a 6] and rolls come in packs of [b 8]. What is the smallest number of each you can buy to have the same number of both?", answer: "24"}
    - {question: "Cups are sold in packs of [a 10] and plates in packs of [b 12]. Mo wants an equal number of cups and plates. What is the least number of cups he can buy?", answer: "60"}
    - {question: "Pens come in boxes of [a 9] and pencils in boxes of [b 15]. A teacher buys the same number of pens as pencils. What is the fewest pens she could have bought?", answer: "45 pens"}
    - {question: "Some sweets can be packed in bags of [a 4] or in bags of [b 14] with none left over. What is the smallest possible number of sweets?", answer: "28"}
    - {question: "A class can be split exactly into groups of [a 6] or groups of [b 10]. What is the smallest number of pupils it could have?", answer: "30 pupils"}
  lines:
    - ask: "Think about whole lots of {a}. Are the totals you can make the multiples of {a} or the factors of {a}?"
      answer: multiples
      accepted: [the multiples, a multiple, times table]
      wrong: [factors, the factors]
      smaller: "You get the totals by counting up in {a}s. Does that give multiples or factors?"
      why: "Each lot adds another {a}, so the totals are the multiples of {a}."
    - ask: "Must the number you want be a multiple of both {a} and {b}, or of just one?"
      answer: both
      accepted: [both of them, both numbers]
      wrong: [just one, one]
      smaller: "Imagine a list of totals for lots of {a} and another for lots of {b}. Must your number be on both lists or just one?"
      why: "It has to be made from whole lots of {a} and also from whole lots of {b}."
    - name: common
      sum: "{a}, {b}"
      take: lcm
      why: "The lowest number in both the {a.number} and the {b.number} times tables is {common.number}."
    - name: steps
      sum: "{common} ÷ {b}"
      ask: "Count up in {b.number}s. How many steps does it take to land on a multiple of {a.number}?"
      smaller: "Write out the {b.number} times table and stop at the first number that {a.number} goes into exactly. How many numbers did you write?"
      why: "Counting in {b.number}s, step number {steps} is the first to land on a multiple of {a.number}."
    - name: first
      sum: "{steps} × {b}"
      why: "So the smallest number that works for both is {first.sum}."
  answer: "{first}"
  other_ways:
    - - {name: hops, sum: "{common} ÷ {a}", ask: "Count up in {a.number}s. How many steps does it take to land on a multiple of {b.number}?", why: "Step number {hops} is the first to land on a multiple of {b.number}."}
      - {name: meet, sum: "{hops} × {a}", why: "That is {meet.sum}."}
  slips:
    - belief: Multiplies the two numbers, which gives a common multiple but not the lowest.
      lines: [{name: slip, sum: "{a} × {b}"}]
      answer: "{slip}"
      counter:
        ask: "{slip.number} is in both times tables. Write out the two tables up to there. Is any smaller number in both?"
        answer: "yes"
        wrong: ["no"]
        why: "The tables meet before {slip.number}, and you need the first place they meet."
    - belief: Finds the highest common factor instead.
      lines: [{name: slip, sum: "{a}, {b}", take: hcf}]
      answer: "{slip}"
      counter:
        ask: "Is {slip} enough for a whole lot of {a}, and also enough for a whole lot of {b}?"
        answer: "no"
        wrong: ["yes"]
        why: "You need a multiple of both numbers, not a factor of them."
    - belief: Adds the two numbers.
      lines: [{name: slip, sum: "{a} + {b}"}]
      answer: "{slip}"
      counter:
        ask: "Is {slip.number} in both the {a.number} times table and the {b.number} times table?"
        answer: "no"
        wrong: ["yes"]
        why: "The answer has to be in both tables, and {slip.number} is not."

- name: The greatest number of identical groups
  note: Highest common factor, splitting into the biggest equal groups
  idea: The number of groups must divide both amounts exactly, so the most you can make is their highest common factor.
  examples:
    - {question: "Jo has [a 24] red beads and [b 36] blue beads. She makes identical bracelets with no beads left over. What is the greatest number of bracelets she can make?", answer: "12"}
    - {question: "A teacher shares [a 18] pens and [b 30] pencils into identical packs, using them all. What is the largest number of packs he can make?", answer: "6 packs"}
    - {question: "A florist has [a 42] roses and [b 28] tulips. Every bunch must be the same, with no flowers left. What is the most bunches she can make?", answer: "14"}
    - {question: "[a 32] boys and [b 40] girls are split into teams, each with the same number of boys and the same number of girls. What is the greatest possible number of teams?", answer: "8 teams"}
    - {question: "What is the maximum number of identical party bags that can be filled with [a 45] sweets and [b 27] stickers, with none left over?", answer: "9"}
  lines:
    - ask: "The {a} must be shared equally with none left over. Must the number of groups be a factor of {a.number} or a multiple of {a.number}?"
      answer: a factor
      accepted: [factor, factors]
      wrong: [a multiple, multiple, multiples]
      smaller: "The number of groups has to go into {a} exactly. Is a number that does that a factor or a multiple?"
      why: "It must go into {a.number} exactly, so it is a factor of {a.number}."
    - ask: "Must the number of groups go exactly into {b} as well?"
      answer: "yes"
      wrong: ["no"]
      smaller: "The {b} are shared equally between the same groups, with none left over. Does that need an exact division too?"
      why: "The {b} are shared between the same groups, so you need a factor of both numbers."
    - ask: "List the factors of {a.number} and of {b.number}. Of the numbers on both lists, do you need the highest or the lowest?"
      answer: the highest
      accepted: [highest, biggest, largest, greatest]
      wrong: [the lowest, lowest, smallest]
      smaller: "The question wants the number of groups to be as big as possible. Is that the highest or the lowest?"
      why: "The number of groups must be as big as possible, so you need the highest common factor."
    - name: highest
      sum: "{a}, {b}"
      take: hcf
      why: "The highest number that goes exactly into both {a} and {b} is {highest}, so that is the greatest number of groups."
  answer: "{highest}"
  other_ways:
    - - {ask: "Write {a.number} and {b.number} as products of primes. Do you multiply just the primes they share, or all of them?", answer: just the primes they share, accepted: [shared, the ones they share, common], wrong: [all of them, all], why: "A number that divides both can only be built from primes that are in both."}
      - {name: shared, sum: "{a}, {b}", take: hcf, why: "The shared primes give {shared}."}
  slips:
    - belief: Finds the lowest common multiple instead.
      lines: [{name: slip, sum: "{a}, {b}", take: lcm}]
      answer: "{slip}"
      counter:
        ask: "Does {slip.number} go exactly into both {a.number} and {b.number}?"
        answer: "no"
        wrong: ["yes"]
        why: "{slip.number} is too big. You need a factor of both numbers, not a multiple."
    - belief: Stops at a common factor that is not the highest.
      lines: [{name: slip, sum: "{highest} ÷ 2", whole: true}]
      answer: "{slip}"
      counter:
        ask: "{slip.number} goes into both numbers. Carry on with your lists of factors. Is any bigger number on both?"
        answer: "yes"
        wrong: ["no"]
        why: "{slip.number} works, but it is not the biggest number that does."
    - belief: Takes the smaller number without checking that it divides the larger.
      lines: [{name: slip, sum: "{a}, {b}", take: least}]
      answer: "{slip}"
      counter:
        ask: "Does {slip.number} go exactly into both {a.number} and {b.number}?"
        answer: "no"
        wrong: ["yes"]
        why: "It goes into only one of them, so some of the other would be left over."

- name: The biggest equal pieces from two amounts
  note: Highest common factor, splitting into the biggest equal groups
  idea: The size of a piece must divide both amounts exactly, so the biggest size is their highest common factor.
  examples:
    - {question: "Two ribbons are [a 24 cm] and [b 40 cm] long. They are cut into pieces of equal length with none left over. What is the greatest possible length of each piece?", answer: "8 cm"}
    - {question: "Ropes of [a 18 m] and [b 45 m] are cut into equal pieces with no waste. What is the longest each piece can be?", answer: "9 m"}
    - {question: "A floor measures [a 120 cm] by [b 90 cm]. It is covered exactly with identical square tiles. What is the side length of the largest tile that can be used?", answer: "30 cm"}
    - {question: "Two planks are [a 48 inches] and [b 60 inches] long. Both are sawn into shelves of the same length, as long as possible, with nothing left. How long is each shelf?", answer: "12 inches"}
    - {question: "Two classes of [a 28] and [b 35] pupils are each split into groups, all of the same size. What is the largest possible group size?", answer: "7"}
  lines:
    - ask: "The {a} must split up exactly, with nothing left over. Must the size you choose be a factor of {a.number} or a multiple of {a.number}?"
      answer: a factor
      accepted: [factor, factors]
      wrong: [a multiple, multiple, multiples]
      smaller: "The size has to go into {a.number} exactly. Is a number that does that a factor or a multiple?"
      why: "It must go into {a.number} exactly, so it is a factor of {a.number}."
    - ask: "Must the same size go exactly into {b} as well?"
      answer: "yes"
      wrong: ["no"]
      smaller: "Nothing may be left over from the {b} either. Does that need an exact division too?"
      why: "The same size is used for the {b}, so you need a factor of both numbers."
    - ask: "List the factors of {a.number} and of {b.number}. Of the numbers on both lists, do you need the highest or the lowest?"
      answer: the highest
      accepted: [highest, biggest, largest, greatest]
      wrong: [the lowest, lowest, smallest]
      smaller: "The question wants the size to be as big as possible. Is that the highest or the lowest?"
      why: "The size must be as big as possible, so you need the highest common factor."
    - name: highest
      sum: "{a}, {b}"
      take: hcf
      unit: b
      why: "The highest number that goes exactly into both {a.number} and {b.number} is {highest.number}, so the biggest size is {highest}."
  answer: "{highest}"
  other_ways:
    - - {ask: "Write {a.number} and {b.number} as products of primes. Do you multiply just the primes they share, or all of them?", answer: just the primes they share, accepted: [shared, the ones they share, common], wrong: [all of them, all], why: "A number that divides both can only be built from primes that are in both."}
      - {name: shared, sum: "{a}, {b}", take: hcf, unit: b, why: "The shared primes give {shared}."}
  slips:
    - belief: Finds the lowest common multiple instead.
      lines: [{name: slip, sum: "{a}, {b}", take: lcm, unit: b}]
      answer: "{slip}"
      counter:
        ask: "Does {slip.number} go exactly into both {a.number} and {b.number}?"
        answer: "no"
        wrong: ["yes"]
        why: "{slip.number} is too big. You need a factor of both numbers, not a multiple."
    - belief: Stops at a common factor that is not the highest.
      lines: [{name: slip, sum: "{highest} ÷ 2", whole: true, unit: b}]
      answer: "{slip}"
      counter:
        ask: "{slip.number} goes into both numbers. Carry on with your lists of factors. Is any bigger number on both?"
        answer: "yes"
        wrong: ["no"]
        why: "{slip.number} works, but it is not the biggest number that does."
    - belief: Takes the smaller number without checking that it divides the larger.
      lines: [{name: slip, sum: "{a}, {b}", take: least, unit: b}]
      answer: "{slip}"
      counter:
        ask: "Does {slip.number} go exactly into both {a.number} and {b.number}?"
        answer: "no"
        wrong: ["yes"]
        why: "It goes into only one of them, so some of the other would be left over."

- name: The difference between temperatures either side of zero
  note: The difference between a negative and a positive number
  idea: To go from below zero to above it, count up to zero and then on from zero, and add the two distances.
  examples:
    - {question: "At night the temperature was [low −4°C]. By noon it was [high 9°C]. By how many degrees did it rise?", answer: "13°C"}
    - {question: "It is [high 7°C] in London and [low −8°C] in Moscow. What is the difference between the two temperatures?", answer: "15°C"}
    - {question: "The temperature fell from [high 12°F] to [low -5°F] overnight. How many degrees did it drop?", answer: "17 degrees"}
    - {question: "A freezer is at [low −18°C] and the kitchen is at [high 21°C]. How much warmer is the kitchen than the freezer?", answer: "39°C"}
    - {question: "The highest temperature one day was [high 3°C] and the lowest was [low -11°C]. How much colder was the lowest than the highest?", answer: "14°C"}
  lines:
    - name: under
      sum: "0 − {low}"
      needs: ["{under} > 0"]
      whole: true
      ask: "How many degrees is it from {low} up to zero?"
      smaller: "Picture a thermometer. How many degrees below zero is {low}?"
      why: "On a thermometer, {low} is {under}° below zero."
    - ask: "{low} and {high} are on opposite sides of zero. To find the whole gap, do you add their distances from zero or subtract them?"
      answer: add
      accepted: [add them, plus]
      wrong: [subtract, subtract them, take away, minus]
      smaller: "You climb up to zero and then keep climbing to {high}. Do you add the two climbs or subtract them?"
      why: "The gap has one part below zero and one part above it, so you add the parts."
    - name: gap
      sum: "{under} + {high}"
      unit: high
      why: "Add the part below zero to the part above zero: {gap.sum}."
  answer: "{gap}"
  other_ways:
    - - {ask: "The difference is {high.number} − ({low.number}). Is subtracting a negative number the same as adding or as taking away?", answer: adding, accepted: [add, plus], wrong: [taking away, subtracting, take away], why: "Subtracting {low.number} is the same as adding {under}."}
      - {name: apart, sum: "{high} − {low}", unit: high, why: "The difference is {apart.sum}."}
  slips:
    - belief: Ignores the minus sign and subtracts the two numbers.
      lines: [{name: slip, sum: "{high} − {under}, {under} − {high}", take: greatest, unit: high}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. How many degrees is it from 1 below zero up to 1 above zero?"
        answer: "2"
        accepted: ["2 degrees"]
        wrong: ["0"]
        why: "It is 1 degree up to zero and 1 more after that. The two distances are added, not subtracted."
    - belief: Counts the numbers on the scale instead of the steps between them.
      lines: [{name: slip, sum: "{gap} + 1", unit: high}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. How many degrees does the temperature rise from −1 to 0?"
        answer: "1"
        accepted: ["1 degree"]
        wrong: ["2"]
        why: "It is one step. Count the steps between the numbers, not the numbers themselves."

- name: A temperature that rises through zero
  note: Adding and subtracting with negative numbers
  idea: Use part of the rise to reach zero, and the rest of it takes the temperature above zero.
  examples:
    - {question: "The temperature is [start −3°C]. It rises by [rise 10°C]. What is the new temperature?", answer: "7°C"}
    - {question: "At dawn it was [start −6°C]. By noon it had gone up by [rise 15 degrees]. What was the temperature at noon?", answer: "9°C"}
    - {question: "The temperature increases by [rise 20°F] from [start -8°F]. What is it now?", answer: "12°F"}
    - {question: "It is [start −7°C] in Oslo. Paris is [rise 11 degrees] warmer. What is the temperature in Paris?", answer: "4°C"}
    - {question: "Peas come out of a freezer at [start -18°C] and warm up by [rise 23°C]. What temperature are they now?", answer: "5°C"}
  lines:
    - name: under
      sum: "0 − {start}"
      needs: ["{under} > 0"]
      whole: true
      ask: "How many degrees is it from {start} up to zero?"
      smaller: "Picture a thermometer. How many degrees below zero is {start}?"
      why: "On a thermometer, {start} is {under}° below zero."
    - ask: "You go up {rise} in all. Do you finish above zero or below zero?"
      answer: above
      accepted: [above zero, positive]
      wrong: [below, below zero, negative]
      smaller: "It takes {under}° to reach zero, and you go up {rise}. Does that take you above zero or leave you below?"
      why: "Going up {under}° reaches zero, and there is still some of the {rise} to go."
    - name: end
      sum: "{rise} − {under}"
      needs: ["{end} > 0"]
      whole: true
      unit: start
      why: "The rest of the way is above zero: {rise.number} − {under} = {end}."
  answer: "{end}"
  other_ways:
    - - {ask: "You need {start.number} + {rise.number}. Does swapping it round to {rise.number} + ({start.number}) change the answer?", answer: "no", wrong: ["yes"], why: "You can add in either order, and adding {start.number} is the same as taking away {under}."}
      - {name: swapped, sum: "{rise} − {under}", unit: start, why: "So the temperature is {swapped.sum}."}
  slips:
    - belief: Ignores the minus sign and adds.
      lines: [{name: slip, sum: "{under} + {rise}", unit: start}]
      answer: "{slip}"
      counter:
        ask: "Going up {rise} from zero would reach {rise.number}. You start below zero. Will you finish higher than {rise.number} or lower?"
        answer: lower
        accepted: [less, below]
        wrong: [higher, more, above]
        why: "You start lower than zero, so you finish lower than {rise.number}."
    - belief: Adds the numbers and keeps the minus sign.
      lines: [{name: slip, sum: "{start} − {rise}", unit: start}]
      answer: "{slip}"
      counter:
        ask: "Is {slip} warmer or colder than {start}?"
        answer: colder
        accepted: [lower]
        wrong: [warmer, higher]
        why: "{slip} is colder, but the answer should be warmer than {start}."

- name: A temperature that falls through zero
  note: Adding and subtracting with negative numbers
  idea: Use part of the fall to reach zero, and the rest of it takes the temperature below zero.
  examples:
    - {question: "The temperature is [start 4°C]. It falls by [fall 10°C]. What is the new temperature?", answer: "−6°C"}
    - {question: "At sunset it was [start 5°C]. Overnight it dropped by [fall 13 degrees]. What was the temperature in the morning?", answer: "−8°C"}
    - {question: "The temperature decreases by [fall 20°F] from [start 12°F]. What is it now?", answer: "-8°F"}
    - {question: "It is [start 3°C] in Leeds. Oslo is [fall 12 degrees] colder. What is the temperature in Oslo?", answer: "−9°C"}
    - {question: "Soup at [start 18°C] is put in a freezer and its temperature goes down by [fall 25°C]. What temperature is it now?", answer: "-7°C"}
  lines:
    - name: part
      sum: "{start}"
      ask: "How many degrees must you go down from {start} to reach zero?"
      smaller: "Picture a thermometer. How many degrees above zero is {start}?"
      why: "From {start}, going down {part}° reaches zero."
    - ask: "You go down {fall} in all. Do you finish above zero or below zero?"
      answer: below
      accepted: [below zero, negative]
      wrong: [above, above zero, positive]
      smaller: "It takes {part}° to reach zero, and you go down {fall}. Does that take you below zero or leave you above?"
      why: "Going down {part}° reaches zero, and there is still some of the {fall} to go."
    - name: rest
      sum: "{fall} − {part}"
      needs: ["{rest} > 0"]
      whole: true
      why: "The rest of the way down is {fall.number} − {part} = {rest}°."
    - name: end
      sum: "0 − {rest}"
      unit: start
      why: "That takes you below zero: {end.sum}."
  answer: "{end}"
  other_ways:
    - - {ask: "Start at {start.number} on a number line. For a lower temperature, do you count to the left or to the right?", answer: left, accepted: [to the left], wrong: [right, to the right], why: "Lower numbers are to the left, and they carry on past zero."}
      - {name: back, sum: "{start} − {fall}", unit: start, why: "Counting back gives {back.sum}."}
  slips:
    - belief: Takes the smaller number from the larger and leaves out the minus sign.
      lines: [{name: slip, sum: "{rest}", unit: start}]
      answer: "{slip}"
      counter:
        ask: "You go down {fall} from {start}. Do you stop before zero or go past it?"
        answer: go past it
        accepted: [past, past zero, below zero]
        wrong: [stop before, before, before zero]
        why: "You go past zero, so the temperature needs a minus sign."
    - belief: Adds the fall instead of taking it away.
      lines: [{name: slip, sum: "{start} + {fall}", unit: start}]
      answer: "{slip}"
      counter:
        ask: "Is {slip} warmer or colder than {start}?"
        answer: warmer
        accepted: [higher]
        wrong: [colder, lower]
        why: "{slip} is warmer, but the answer should be colder than {start}."
    - belief: Counts the whole fall from zero.
      lines: [{name: slip, sum: "0 − {fall}", unit: start}]
      answer: "{slip}"
      counter:
        ask: "Do you start going down from zero or from {start}?"
        answer: "{start}"
        wrong: [zero, "0"]
        why: "You start at {start}, so part of the {fall} is used up in reaching zero."

- name: Multiply to find the total, then share it
  note: Short and long division of large numbers
  idea: Put the equal lots together to find the total, then share that total equally.
  examples:
    - {question: "A teacher has [lots 4] boxes with [size 12] pencils in each. She shares the pencils equally among [shares 6] tables. How many pencils does each table get?", answer: "8"}
    - {question: "There are [lots 5] bags of [size 18] sweets. The sweets are shared equally between [shares 9] children. How many sweets does each child get?", answer: "10"}
    - {question: "[shares 8] friends share [lots 6] packs of stickers equally. Each pack has [size 20] stickers. How many stickers does each friend receive?", answer: "15 stickers"}
    - {question: "A farmer picks [lots 15] crates of apples with [size 24] in each crate. He divides them equally among [shares 9] shops. How many apples go to each shop?", answer: "40"}
    - {question: "[lots 3] pizzas cost [size $14] each. The cost is split equally between [shares 7] people. How much does each person pay?", answer: "$6"}
  lines:
    - ask: "Which do you need to find first: the total to be shared, or the size of one share?"
      answer: the total
      accepted: [total, the total to be shared, how many altogether]
      wrong: [the size of one share, one share, a share]
      smaller: "You cannot share fairly until you know how much there is. So which comes first: the total or one share?"
      why: "You need to know how much there is altogether before you can share it."
    - name: total
      sum: "{lots} × {size}"
      unit: size
      ask: "What is the total to be shared?"
      smaller: "There are {lots.number} lots of {size}. What is {total.expression}?"
      why: "Altogether there are {lots.number} lots of {size}: {total.sum}."
    - name: each
      sum: "{total} ÷ {shares}"
      unit: size
      why: "Split into {shares.number} equal shares, that is {each.sum}."
  answer: "{each}"
  other_ways:
    - - {name: bit, sum: "{size} ÷ {shares}", whole: true, unit: size, ask: "Share out just one lot of {size}. How much goes to each of the {shares.number} shares?", why: "From one lot, each share gets {bit.sum}."}
      - {name: all, sum: "{bit} × {lots}", unit: size, why: "There are {lots.number} lots, so each share is {all.sum}."}
  slips:
    - belief: Finds the total and stops.
      lines: [{name: slip, sum: "{total}", unit: size}]
      answer: "{slip}"
      counter:
        ask: "Is {total} one share, or all {shares.number} shares together?"
        answer: all the shares
        accepted: [all, all of them, together, the total]
        wrong: [one share, one]
        why: "{total} is everything, and it still has to be shared."
    - belief: Shares only one of the lots.
      lines: [{name: slip, sum: "{size} ÷ {shares}", unit: size}]
      answer: "{slip}"
      counter:
        ask: "Is just one lot of {size} being shared, or all {lots.number} lots?"
        answer: all of them
        accepted: [all, "all {lots.number}"]
        wrong: [one, just one, one lot]
        why: "All {lots.number} lots are shared, so start from their total."
    - belief: Adds the first two numbers instead of multiplying.
      lines: [{name: slip, sum: "({lots} + {size}) ÷ {shares}", unit: size}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. There are 2 bags with 100 beads in each. How many beads is that?"
        answer: "200"
        wrong: ["102"]
        why: "Two lots of 100 make 200. Equal lots are multiplied to find the total."

- name: The highest common factor of two numbers
  note: Highest common factor, splitting into the biggest equal groups
  idea: A common factor goes exactly into both numbers, and you want the biggest one that does.
  examples:
    - {question: "Find the highest common factor of [a 24] and [b 40].", answer: "8"}
    - {question: "What is the HCF of [a 18] and [b 30]?", answer: "6"}
    - {question: "Find the greatest common factor (GCF) of [a 45] and [b 60].", answer: "15"}
    - {question: "Work out the highest common factor (HCF) of [a 84] and [b 36].", answer: "12"}
    - {question: "What is the largest number that divides exactly into both [a 28] and [b 42]?", answer: "14"}
    - {question: "What is the greatest common divisor of [a 16] and [b 48]?", answer: "16"}
  lines:
    - ask: "Which is a factor of {a}: a number that goes exactly into {a}, or a number in the {a} times table?"
      answer: "a number that goes exactly into {a}"
      accepted: [goes into it, goes exactly into it, divides it, the first]
      wrong: [in the times table, times table, the second]
      smaller: "Multiplying two factors together makes {a}. So does a factor go into {a}, or is it in the {a} times table?"
      why: "A factor of {a} goes exactly into {a}, with nothing left over."
    - ask: "List the factors of {a} and of {b}, working in pairs. Must a common factor be on both lists, or is one list enough?"
      answer: both lists
      accepted: [both]
      wrong: [one list, one]
      smaller: "Common means shared. Is a shared factor on both lists or on just one?"
      why: "A common factor is on both lists, and you want the highest of those."
    - {name: highest, sum: "{a}, {b}", take: hcf, why: "The highest number that goes exactly into both {a} and {b} is {highest}."}
  answer: "{highest}"
  other_ways:
    - - {needs: ["{highest} > 1"], ask: "Write {a} and {b} as products of primes. Do you multiply just the primes they share, or all of them?", answer: just the primes they share, accepted: [shared, the ones they share, common], wrong: [all of them, all], why: "A number that divides both can only be built from primes that are in both."}
      - {name: back, sum: "{a}, {b}", take: hcf, why: "The shared primes give {back}."}
  slips:
    - belief: Finds the lowest common multiple instead.
      lines: [{name: slip, sum: "{a}, {b}", take: lcm}]
      answer: "{slip}"
      counter: {ask: "Does {slip} go exactly into both {a} and {b}?", answer: "no", wrong: ["yes"], why: "{slip} is too big. It is a multiple of both numbers, and you need a factor."}
    - belief: Stops at a common factor that is not the highest.
      lines: [{name: slip, sum: "{highest} ÷ 2", whole: true}]
      answer: "{slip}"
      counter: &higher_factor {ask: "{slip} goes into both numbers. Carry on with your lists of factors. Is any bigger number on both?", answer: "yes", wrong: ["no"], why: "{slip} is a common factor, but it is not the highest."}
    - belief: Stops at a common factor that is not the highest.
      lines: [{name: slip, sum: "{highest} ÷ 3", whole: true}]
      answer: "{slip}"
      counter: *higher_factor

- name: The lowest common multiple of two numbers
  note: Lowest common multiple, when things happen together again
  idea: A common multiple is in both times tables, and you want the first one that is.
  examples:
    - {question: "Find the lowest common multiple of [a 6] and [b 8].", answer: "24"}
    - {question: "What is the LCM of [a 10] and [b 15]?", answer: "30"}
    - {question: "Find the least common multiple (LCM) of [a 9] and [b 12].", answer: "36"}
    - {question: "Work out the lowest common multiple (LCM) of [a 14] and [b 4].", answer: "28"}
    - {question: "What is the smallest number that is a multiple of both [a 5] and [b 7]?", answer: "35"}
  lines:
    - ask: "Which is a multiple of {a}: a number that goes exactly into {a}, or a number in the {a} times table?"
      answer: "a number in the {a} times table"
      accepted: [in the times table, times table, the second]
      wrong: [goes into it, goes exactly into it, the first]
      smaller: "You get multiples by multiplying {a} by whole numbers. Do they go into {a}, or are they in its times table?"
      why: "The multiples of {a} are the numbers in the {a} times table."
    - ask: "List some multiples of {a} and of {b}. Must a common multiple be on both lists, or is one list enough?"
      answer: both lists
      accepted: [both]
      wrong: [one list, one]
      smaller: "Common means shared. Is a shared multiple on both lists or on just one?"
      why: "A common multiple is on both lists, and you want the lowest of those."
    - {name: lowest, sum: "{a}, {b}", take: lcm, why: "The first number in both the {a} times table and the {b} times table is {lowest}."}
  answer: "{lowest}"
  other_ways:
    - - {name: shared, sum: "{a}, {b}", take: hcf, needs: ["{shared} ≥ 2"], ask: "{a} × {b} is a common multiple, but it uses their shared factor twice. What is their highest common factor?", why: "Their highest common factor is {shared}."}
      - {name: back, sum: "{a} × {b} ÷ {shared}", why: "Using it only once gives {back.sum}."}
  slips:
    - belief: Multiplies the two numbers without looking for a lower multiple.
      lines: [{name: slip, sum: "{a} × {b}"}]
      answer: "{slip}"
      counter: {ask: "{slip} is in both times tables. List the multiples that come before it. Is any of them on both lists?", answer: "yes", wrong: ["no"], why: "{slip} is a common multiple, but it is not the lowest."}
    - belief: Finds the highest common factor instead.
      lines: [{name: slip, sum: "{a}, {b}", take: hcf}]
      answer: "{slip}"
      counter: {ask: "Is {slip} in both the {a} times table and the {b} times table?", answer: "no", wrong: ["yes"], why: "{slip} is too small. It is a factor of both numbers, and you need a multiple."}

- name: The total for several items priced in pence and one other
  note: Total cost and change when shopping
  idea: Amounts of money can be added only when they are in the same unit.
  examples:
    - {question: "Zara buys [count 4] pencils at [price 35p] each and a notebook for [extra £2.50]. How much does she spend altogether?", answer: "£3.90"}
    - {question: "A magazine costs [extra £3] and stickers cost [price 45p] each. What is the total cost of the magazine and [count 6] stickers?", answer: "£5.70"}
    - {question: "Apples are [price 28p] each. Dev buys [count 5] apples and a melon costing [extra £1.75]. Work out the total cost.", answer: "£3.15"}
    - {question: "Ann orders [count 8] photos at [price 15p] each, plus [extra £1.99] for postage. How much does she pay in total?", answer: "£3.19"}
    - {question: "Leo buys [count 3] erasers for [price 60 cents] each and a ruler for [extra $1.25]. How much does he spend in all?", answer: "$3.05"}
  lines:
    - name: pence
      sum: "{count} × {price}"
      unit: price
      needs: ["{count} ≥ 2"]
      ask: "How much do the {count} items at {price} each cost together?"
      wrong: ["{price}"]
      smaller: "You pay {price} for each of the {count} items. What is {pence.expression}?"
      why: "The {count} matching items cost {pence.sum}."
    - name: cost
      sum: "{pence} ÷ 100"
      unit: extra
      ask: "To add it to {extra}, the units must match. What is {pence} written with a {extra.unit} sign?"
      smaller: "It takes 100 of the smaller unit to make {extra.unit}1. What is {cost.expression}?"
      why: "In the same unit as {extra}, that is {cost.sum}."
    - {name: total, sum: "{cost} + {extra}", unit: extra, why: "With the {extra} as well, the total is {total.sum}."}
  answer: "{total}"
  other_ways:
    - - {name: small, sum: "{extra} × 100", unit: price, ask: "Work in the smaller unit. What is {extra} in the same unit as {price}?", why: "{extra} is {small.sum}."}
      - {name: back, sum: "({count} × {price} + {small}) ÷ 100", unit: extra, why: "Adding and changing the unit back gives {back.sum}."}
  slips:
    - belief: Adds the amounts without making the units the same.
      lines: [{name: slip, sum: "{pence} + {extra}", unit: extra}]
      answer: "{slip}"
      counter: {ask: "Is {pence} the same amount of money as {extra.unit}{pence.number}?", answer: "no", wrong: ["yes"], why: "{pence} is only {cost}, so change the unit before adding."}
    - belief: Leaves out the other cost.
      lines: [{name: slip, sum: "{cost}", unit: extra}]
      answer: "{slip}"
      counter: {ask: "{cost} pays for the {count} matching items. Does it include the {extra}?", answer: "no", wrong: ["yes"], why: "The {extra} has to be paid as well."}
    - belief: Pays for only one of the matching items.
      lines: [{name: slip, sum: "{price} ÷ 100 + {extra}", unit: extra}]
      answer: "{slip}"
      counter: {ask: "Does {price} pay for one item or for all {count}?", answer: one, accepted: [one item, just one, each], wrong: [all, all of them, "all {count}"], why: "{price} is the price of one, and there are {count} to pay for."}

- name: Change after several items priced in pence and one other
  note: Total cost and change when shopping
  idea: Amounts of money can be added only when they are in the same unit.
  examples:
    - {question: "Sam buys [count 3] pens at [price 40p] each and a book for [extra £4.50]. He pays with a [paid £10] note. How much change does he get?", answer: "£4.30"}
    - {question: "Mia has [paid £5]. She buys a drink for [extra £1.50] and [count 4] buns costing [price 65p] each. How much money is left?", answer: "£0.90"}
    - {question: "Oranges cost [price 32p] each and a pineapple costs [extra £1.80]. Work out the change from [paid £20] for [count 5] oranges and a pineapple.", answer: "£16.60"}
    - {question: "Kim buys [count 6] stamps for [price 75 cents] each and a card for [extra $2.25]. What is her change from [paid $10]?", answer: "$3.25"}
  lines:
    - name: pence
      sum: "{count} × {price}"
      unit: price
      needs: ["{count} ≥ 2"]
      ask: "How much do the {count} items at {price} each cost together?"
      wrong: ["{price}"]
      smaller: "You pay {price} for each of the {count} items. What is {pence.expression}?"
      why: "The {count} matching items cost {pence.sum}."
    - name: cost
      sum: "{pence} ÷ 100"
      unit: extra
      ask: "To add it to {extra}, the units must match. What is {pence} written with a {extra.unit} sign?"
      smaller: "It takes 100 of the smaller unit to make {extra.unit}1. What is {cost.expression}?"
      why: "In the same unit as {extra}, that is {cost.sum}."
    - name: total
      sum: "{cost} + {extra}"
      unit: extra
      ask: "How much is spent altogether?"
      smaller: "Add on the other {extra}. What is {total.expression}?"
      why: "With the {extra} as well, the total is {total.sum}."
    - {name: change, sum: "{paid} − {total}", unit: extra, why: "What is left of the {paid} is {change.sum}."}
  answer: "{change}"
  other_ways:
    - - {name: rest, sum: "{paid} − {extra}", unit: extra, ask: "Pay in stages. How much of the {paid} is left after paying the {extra}?", why: "That leaves {rest.sum}."}
      - {name: back, sum: "{rest} − {cost}", unit: extra, why: "Paying for the other items leaves {back.sum}."}
  slips:
    - belief: Gives the total cost instead of the change.
      lines: [{name: slip, sum: "{total}", unit: extra}]
      answer: "{slip}"
      counter: {ask: "Is {total} the money spent or the money left?", answer: the money spent, accepted: [spent, the cost], wrong: [the money left, left, the change], why: "{total} is what is spent. The question asks what is left of the {paid}."}
    - belief: Leaves out the other cost.
      lines: [{name: slip, sum: "{paid} − {cost}", unit: extra}]
      answer: "{slip}"
      counter: {ask: "You took {cost} from {paid}. Has the {extra} been paid yet?", answer: "no", wrong: ["yes"], why: "The {extra} has to come out of the {paid} as well."}
    - belief: Pays for only one of the matching items.
      lines: [{name: slip, sum: "{paid} − {price} ÷ 100 − {extra}", unit: extra}]
      answer: "{slip}"
      counter: {ask: "Does {price} pay for one item or for all {count}?", answer: one, accepted: [one item, just one, each], wrong: [all, all of them, "all {count}"], why: "{price} is the price of one, and there are {count} to pay for."}
