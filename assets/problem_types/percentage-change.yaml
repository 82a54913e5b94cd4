# Problem types. Model-written; the format is in docs/problem-format.md.
- name: The amount before a percentage cut
  note: Reverse percentages, finding the amount before a change
  idea: A percentage cut is a share of the original amount, so work out what percentage is left and build back up to the whole.
  examples:
    - {question: "In a sale, prices are cut by [cut 25%]. A coat now costs [new £48]. What did it cost before the sale?", answer: "£64"}
    - {question: "A phone costs [new $210] after a [cut 30%] discount. What was its original price?", answer: "$300"}
    - {question: "A pond lost [cut 10%] of its water in a dry week and now holds [new 450 litres]. How much did it hold at first?", answer: "500 litres"}
    - {question: "The number of club members fell by [cut 40%] to [new 54]. How many members were there before the decrease?", answer: "90"}
    - {question: "The sale price of a tent, with [cut 15%] off, is [new €68]. What is its normal price?", answer: "€80"}
  lines:
    - ask: "Was the {cut} taken from the original amount or from the new amount?"
      answer: the original amount
      accepted: [original, the old one, the old price, the first price, before]
      wrong: [the new amount, new, the sale price]
      smaller: "Which came first, before anything was taken off: the original amount or the new amount?"
      why: "The {cut} was taken from the original amount, so it is not {cut} of {new}."
    - name: left
      sum: "100 − {cut}"
      unit: "%"
      ask: "The original amount is 100%. What percentage of it is {new}?"
      smaller: "Start with 100% and take {cut} away. What percentage is left?"
      why: "Taking {cut} from the whole leaves {left.sum} of the original amount."
    - name: one
      sum: "{new} ÷ {left}"
      unit: new
      ask: "If {left} of the original amount is {new}, what is 1% of it?"
      smaller: "Share {new} into {left.number} equal pieces, one for each per cent. What is {one.expression}?"
      why: "{left} is {new}, so 1% is {one.sum}."
    - name: old
      sum: "{one} × 100"
      unit: new
      why: "The original amount is 100%, which is {old.sum}."
  answer: "{old}"
  other_ways:
    - - {name: multiplier, sum: "1 − {cut} ÷ 100", ask: "Which decimal was the original amount multiplied by?", why: "Taking off {cut} is the same as multiplying by {multiplier}."}
      - {name: back, sum: "{new} ÷ {multiplier}", unit: new, why: "Dividing undoes the multiplying: {back.sum}."}
    - - {name: tens, sum: "(100 − {cut}) ÷ 10", whole: true, ask: "How many lots of 10% are left after the cut?", why: "{left} is {tens} lots of 10%."}
      - {name: tenth, sum: "{new} ÷ {tens}", unit: new, ask: "Those lots come to {new}. How much is one lot of 10%?", why: "10% is {tenth.sum}."}
      - {name: back, sum: "{tenth} × 10", unit: new, why: "The whole is ten lots: {back.sum}."}
  slips:
    - belief: Adds the same percentage of the new amount to undo the cut.
      lines: [{name: slip, sum: "{new} × (100 + {cut}) ÷ 100", unit: new}]
      answer: "{slip}"
      counter:
        ask: "Try that on easy numbers. A £100 coat has 50% off, so it costs £50. If you add 50% of £50 back on, what do you get?"
        answer: "£75"
        wrong: ["£100"]
        why: "You get £75 and not £100, because 50% of the sale price is less than the 50% that was taken off."
    - belief: Takes the percentage off a second time.
      lines: [{name: slip, sum: "{new} × (100 − {cut}) ÷ 100", unit: new}]
      answer: "{slip}"
      counter:
        ask: "The cut has already happened. Should the original amount be more than {new} or less?"
        answer: more
        accepted: [bigger, higher]
        wrong: [less, smaller, lower]
        why: "The amount went down to {new}, so it must have started higher."
- name: The sale price after a discount
  note: Decreasing an amount by a percentage, such as a sale price
  idea: The discount is a share of the full price, so work out how much money it is and take it off.
  examples:
    - {question: "A coat costs [price £60]. In a sale it is reduced by [cut 20%]. What is the sale price?", answer: "£48"}
    - {question: "A bike costs [price $200] and has [cut 35%] off. What is the new price?", answer: "$130"}
    - {question: "In a sale, all prices are cut by [cut 15%]. How much does a [price £64] jacket cost now?", answer: "£54.40"}
    - {question: "A shop gives a [cut 10%] discount on a game priced at [price €45]. How much do you pay?", answer: "€40.50"}
    - {question: "The regular price of a pair of shoes is [price $80]. They are marked down by [cut 25%]. Find the discounted price.", answer: "$60"}
  lines:
    - ask: "Is {cut} of {price} the money you pay, or the money taken off?"
      answer: "the money taken off"
      accepted: ["taken off", "the discount", "the saving"]
      wrong: ["the money you pay", "pay", "the sale price"]
      smaller: "The price goes down by {cut}. Is that part the money you pay, or the money taken off?"
      why: "The {cut} is the discount. You pay what is left after it comes off."
    - name: saving
      sum: "{price} ÷ 100 × {cut}"
      unit: "price"
      ask: "How much money is taken off the {price}?"
      smaller: "It is {cut} of {price}. Divide {price.number} by 100 to find 1%, then multiply by {cut.number}. What do you get?"
      why: "The discount is {cut} of {price}, which is {saving.sum}."
    - name: sale
      sum: "{price} − {saving}"
      unit: "price"
      why: "The price to pay is what is left: {sale.sum}."
  answer: "{sale}"
  other_ways:
    - - {name: left, sum: "100 − {cut}", unit: "%", ask: "What percentage of the full price do you still pay?", why: "You pay {left.sum} of the full price."}
      - {name: direct, sum: "{price} ÷ 100 × {left}", unit: "price", why: "{left} of {price} is {direct.sum}."}
    - - {name: multiplier, sum: "1 − {cut} ÷ 100", ask: "Multiplying by which decimal takes off {cut} in one go?", why: "The multiplier is {multiplier.sum}."}
      - {name: scaled, sum: "{price} × {multiplier}", unit: "price", why: "The price to pay is {scaled.sum}."}
  slips:
    - belief: Gives the discount instead of the price to pay.
      lines: [{name: slip, sum: "{saving}", unit: "price"}]
      answer: "{slip}"
      counter:
        ask: "Is {saving} the money you hand over, or the money you save?"
        answer: "the money you save"
        accepted: ["save", "saving", "the discount"]
        wrong: ["the money you hand over", "pay"]
        why: "{saving} is the saving, so it still has to come off the {price}."
    - belief: Takes the percentage off as if it were money.
      lines: [{name: slip, sum: "{price} − {cut}", unit: "price"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. A £6 toy has 50% off. How much money comes off?"
        answer: "£3"
        accepted: ["3"]
        wrong: ["£50"]
        why: "50% of £6 is £3, not £50. The percentage has to be turned into money first."
    - belief: Adds the discount on.
      lines: [{name: slip, sum: "{price} + {saving}", unit: "price"}]
      answer: "{slip}"
      counter:
        ask: "After a discount, should you pay more than {price} or less?"
        answer: "less"
        accepted: ["smaller", "lower", "fewer"]
        wrong: ["more", "bigger", "higher", "larger"]
        why: "A discount takes money off, so the price goes down."
- name: The saving from a discount
  note: Decreasing an amount by a percentage, such as a sale price
  idea: The saving is the part that is taken off, so it is that percentage of the full price.
  examples:
    - {question: "A jacket costs [price £80]. In a sale it has [cut 30%] off. How much do you save?", answer: "£24"}
    - {question: "A [price $300] tablet is reduced by [cut 15%]. How much money is taken off the price?", answer: "$45"}
    - {question: "A shop offers a [cut 20%] discount. What is the discount on a bag priced at [price €45]?", answer: "€9"}
    - {question: "Ravi has a coupon for [cut 25%] off a [price $36] game. How much does he save?", answer: "$9"}
    - {question: "A sofa normally costs [price £650]. Its price is cut by [cut 12%]. Work out the reduction in pounds.", answer: "£78"}
  lines:
    - ask: "Does the question ask for the money taken off, or the price left to pay?"
      answer: "the money taken off"
      accepted: ["taken off", "the saving", "the discount"]
      wrong: ["the price left to pay", "the sale price", "pay"]
      smaller: "Read the last sentence again. Is it about what you save or what you pay?"
      why: "It asks for the money taken off, which is {cut} of {price}."
    - name: one
      sum: "{price} ÷ 100"
      unit: "price"
      ask: "How much would you save if the discount were just 1%?"
      smaller: "1% is one hundredth of the price. What is {one.expression}?"
      why: "1% of {price} is {one.sum}."
    - name: saving
      sum: "{one} × {cut}"
      unit: "price"
      why: "A discount of {cut} saves {saving.sum}."
  answer: "{saving}"
  other_ways:
    - - {name: tenth, sum: "{price} ÷ 10", unit: "price", ask: "What is 10% of {price}?", why: "10% of {price} is {tenth.sum}."}
      - {name: tens, sum: "{cut} ÷ 10", whole: true, ask: "How many lots of 10% make {cut}?", why: "The number of lots of 10% is {tens.sum}."}
      - {name: built, sum: "{tenth} × {tens}", unit: "price", why: "The saving is {built.sum}."}
    - - {name: decimal, sum: "{cut} ÷ 100", ask: "What is {cut} as a decimal?", why: "As a decimal, {cut} is {decimal.sum}."}
      - {name: scaled, sum: "{decimal} × {price}", unit: "price", why: "The saving is {scaled.sum}."}
  slips:
    - belief: Gives the sale price instead of the saving.
      lines: [{name: slip, sum: "{price} − {saving}", unit: "price"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. A £70 coat has 10% off, so it costs £63. How much do you save?"
        answer: "£7"
        accepted: ["7"]
        wrong: ["£63"]
        why: "You save the £7 that was taken off. The £63 is what you pay."
    - belief: Divides the price by the percentage.
      lines: [{name: slip, sum: "{price} ÷ {cut}", unit: "price"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. 50% means half. What is 50% of 8?"
        answer: "4"
        wrong: ["0.16", "50"]
        why: "Half of 8 is 4. Dividing 8 by 50 gives far too little, so a percentage is not the number to divide by."
    - belief: Treats the percentage as an amount of money.
      lines: [{name: slip, sum: "{cut}", unit: "price"}]
      answer: "{slip}"
      counter:
        ask: "You used the percentage as if it were an ordinary amount. Is 50% of 8 the same as 50?"
        answer: "no"
        accepted: ["it is 4", "it is not"]
        wrong: ["yes"]
        why: "50% of 8 is half of 8, which is 4. A percentage is a share, so you have to work out how much that share is."
- name: An amount after a percentage decrease
  note: Decreasing an amount by a percentage, such as a sale price
  idea: The decrease is a share of the starting amount, so work out its size and take it away.
  examples:
    - {question: "Decrease [old 80] by [rate 15%].", answer: "68"}
    - {question: "A village had [old 600] people. Its population fell by [rate 20%]. How many people live there now?", answer: "480"}
    - {question: "A car worth [old £9000] loses [rate 12%] of its value. What is it worth now?", answer: "£7920"}
    - {question: "A factory made [old 450 kg] of waste last week. This week it made [rate 30%] less. How much did it make this week?", answer: "315 kg"}
    - {question: "Reduce [old 240 cm] by [rate 5%].", answer: "228 cm"}
  lines:
    - ask: "Is {rate} of {old} the new amount, or just the decrease?"
      answer: "just the decrease"
      accepted: ["the decrease", "decrease", "the change"]
      wrong: ["the new amount", "new"]
      smaller: "The amount goes down by {rate}. Does that tell you the size of the decrease, or the new amount?"
      why: "{rate} of {old} is just the decrease. The new amount comes after that change."
    - name: change
      sum: "{old} ÷ 100 × {rate}"
      unit: "old"
      ask: "How big is the decrease?"
      smaller: "It is {rate} of {old}. Divide {old.number} by 100 to find 1%, then multiply by {rate.number}. What do you get?"
      why: "The decrease is {rate} of {old}, which is {change.sum}."
    - name: new
      sum: "{old} − {change}"
      unit: "old"
      why: "Taking the decrease away gives {new.sum}."
  answer: "{new}"
  other_ways:
    - - {name: share, sum: "100 − {rate}", unit: "%", ask: "What percentage of {old} is the new amount?", why: "The new amount is {share.sum} of {old}."}
      - {name: direct, sum: "{old} ÷ 100 × {share}", unit: "old", why: "{share} of {old} is {direct.sum}."}
    - - {name: multiplier, sum: "1 − {rate} ÷ 100", ask: "Multiplying by which decimal takes off {rate} in one go?", why: "The multiplier is {multiplier.sum}."}
      - {name: scaled, sum: "{old} × {multiplier}", unit: "old", why: "The new amount is {scaled.sum}."}
  slips:
    - belief: Gives the decrease instead of the new amount.
      lines: [{name: slip, sum: "{change}", unit: "old"}]
      answer: "{slip}"
      counter:
        ask: "Is {change} how much the amount goes down by, or where it ends up?"
        answer: "how much it goes down by"
        accepted: ["the decrease", "the change"]
        wrong: ["where it ends up", "the new amount"]
        why: "{change} is only the decrease. It still has to be taken from {old}."
    - belief: Subtracts the percentage as if it were an amount.
      lines: [{name: slip, sum: "{old} − {rate}", unit: "old"}]
      answer: "{slip}"
      counter:
        ask: "You used the percentage as if it were an ordinary amount. Is 50% of 8 the same as 50?"
        answer: "no"
        accepted: ["it is 4", "it is not"]
        wrong: ["yes"]
        why: "50% of 8 is half of 8, which is 4. A percentage is a share, so you have to work out how much that share is."
    - belief: Adds the decrease on.
      lines: [{name: slip, sum: "{old} + {change}", unit: "old"}]
      answer: "{slip}"
      counter:
        ask: "After the decrease, should the amount be more than {old} or less?"
        answer: "less"
        accepted: ["smaller", "lower", "fewer"]
        wrong: ["more", "bigger", "higher", "larger"]
        why: "The amount goes down from {old}."
- name: An amount after a percentage increase
  note: Increasing an amount by a percentage
  idea: The increase is a share of the starting amount, so work out its size and add it on.
  examples:
    - {question: "A ticket costs [old £40]. The price goes up by [rate 15%]. What is the new price?", answer: "£46"}
    - {question: "A town has [old 3000] people. Its population grows by [rate 20%]. How many people live there now?", answer: "3600"}
    - {question: "Increase [old 250 g] by [rate 12%].", answer: "280 g"}
    - {question: "Dan earns [old $600] a week and gets a [rate 5%] pay rise. How much does he earn now?", answer: "$630"}
    - {question: "A plant was [old 80 cm] tall. Its height increased by [rate 35%]. How tall is it now?", answer: "108 cm"}
    - {question: "A special pack has [rate 25%] more biscuits than the usual pack of [old 24]. How many does it have?", answer: "30"}
  lines:
    - ask: "Is {rate} of {old} the new amount, or just the increase?"
      answer: "just the increase"
      accepted: ["the increase", "increase", "the change"]
      wrong: ["the new amount", "new"]
      smaller: "The amount goes up by {rate}. Does that tell you the size of the increase, or the new amount?"
      why: "{rate} of {old} is just the increase. The new amount comes after that change."
    - name: change
      sum: "{old} ÷ 100 × {rate}"
      unit: "old"
      ask: "How big is the increase?"
      smaller: "It is {rate} of {old}. Divide {old.number} by 100 to find 1%, then multiply by {rate.number}. What do you get?"
      why: "The increase is {rate} of {old}, which is {change.sum}."
    - name: new
      sum: "{old} + {change}"
      unit: "old"
      why: "Adding the increase on gives {new.sum}."
  answer: "{new}"
  other_ways:
    - - {name: share, sum: "100 + {rate}", unit: "%", ask: "What percentage of {old} is the new amount?", why: "The new amount is {share.sum} of {old}."}
      - {name: direct, sum: "{old} ÷ 100 × {share}", unit: "old", why: "{share} of {old} is {direct.sum}."}
    - - {name: multiplier, sum: "1 + {rate} ÷ 100", ask: "Multiplying by which decimal adds {rate} in one go?", why: "The multiplier is {multiplier.sum}."}
      - {name: scaled, sum: "{old} × {multiplier}", unit: "old", why: "The new amount is {scaled.sum}."}
  slips:
    - belief: Gives the increase instead of the new amount.
      lines: [{name: slip, sum: "{change}", unit: "old"}]
      answer: "{slip}"
      counter:
        ask: "Is {change} how much the amount goes up by, or where it ends up?"
        answer: "how much it goes up by"
        accepted: ["the increase", "the change"]
        wrong: ["where it ends up", "the new amount"]
        why: "{change} is only the increase. It still has to be added to {old}."
    - belief: Adds the percentage as if it were an amount.
      lines: [{name: slip, sum: "{old} + {rate}", unit: "old"}]
      answer: "{slip}"
      counter:
        ask: "You used the percentage as if it were an ordinary amount. Is 50% of 8 the same as 50?"
        answer: "no"
        accepted: ["it is 4", "it is not"]
        wrong: ["yes"]
        why: "50% of 8 is half of 8, which is 4. A percentage is a share, so you have to work out how much that share is."
    - belief: Takes the increase away.
      lines: [{name: slip, sum: "{old} − {change}", unit: "old"}]
      answer: "{slip}"
      counter:
        ask: "After the increase, should the amount be more than {old} or less?"
        answer: "more"
        accepted: ["bigger", "higher", "larger"]
        wrong: ["less", "smaller", "lower", "fewer"]
        why: "The amount goes up from {old}."
- name: A bill with tax or a tip added
  note: Increasing an amount by a percentage
  idea: The extra charge is a share of the price, and the total is the price together with that extra.
  examples:
    - {question: "A repair costs [price £150] plus VAT at [rate 20%]. What is the total cost?", answer: "£180"}
    - {question: "A meal costs [price $40] and you add a [rate 15%] tip. How much do you pay altogether?", answer: "$46"}
    - {question: "Sales tax is [rate 8%]. What is the total price of a [price $65] jacket, including tax?", answer: "$70.20"}
    - {question: "A [rate 10%] service charge is added to a bill of [price €72]. Work out the final bill.", answer: "€79.20"}
    - {question: "A laptop is [price £480] before tax. Find its price after [rate 5%] tax is added.", answer: "£504"}
  lines:
    - name: extra
      sum: "{price} ÷ 100 × {rate}"
      unit: "price"
      ask: "How much money does the extra {rate} come to?"
      smaller: "Divide {price.number} by 100 to find 1%, then multiply by {rate.number}. What do you get?"
      why: "The extra is {rate} of {price}, which is {extra.sum}."
    - ask: "Do you pay that {extra} as well as the {price}, or instead of it?"
      answer: "as well"
      accepted: ["as well as", "both", "on top"]
      wrong: ["instead", "instead of it"]
      smaller: "The {rate} is added on top. So is the {extra} paid as well as the {price}, or instead of it?"
      why: "The {extra} goes on top of the {price}, so you pay both."
    - name: total
      sum: "{price} + {extra}"
      unit: "price"
      why: "The total is the price and the extra together: {total.sum}."
  answer: "{total}"
  other_ways:
    - - {name: multiplier, sum: "1 + {rate} ÷ 100", ask: "Multiplying by which decimal adds {rate} in one go?", why: "The multiplier is {multiplier.sum}."}
      - {name: scaled, sum: "{price} × {multiplier}", unit: "price", why: "The total is {scaled.sum}."}
  slips:
    - belief: Gives the extra charge instead of the total.
      lines: [{name: slip, sum: "{extra}", unit: "price"}]
      answer: "{slip}"
      counter:
        ask: "With the extra added, should the total be more than {price} or less?"
        answer: "more"
        accepted: ["bigger", "higher", "larger"]
        wrong: ["less", "smaller", "lower", "fewer"]
        why: "The total includes the {price} as well as the extra."
    - belief: Adds the percentage as if it were money.
      lines: [{name: slip, sum: "{price} + {rate}", unit: "price"}]
      answer: "{slip}"
      counter:
        ask: "You used the percentage as if it were an ordinary amount. Is 50% of 8 the same as 50?"
        answer: "no"
        accepted: ["it is 4", "it is not"]
        wrong: ["yes"]
        why: "50% of 8 is half of 8, which is 4. A percentage is a share, so you have to work out how much that share is."
    - belief: Takes the extra charge off.
      lines: [{name: slip, sum: "{price} − {extra}", unit: "price"}]
      answer: "{slip}"
      counter:
        ask: "With the extra added, should the total be more than {price} or less?"
        answer: "more"
        accepted: ["bigger", "higher", "larger"]
        wrong: ["less", "smaller", "lower", "fewer"]
        why: "The {rate} is added on, so the total goes up."
- name: The percentage increase
  note: Finding a percentage change, profit or loss
  idea: A percentage increase compares the increase with the starting amount.
  examples:
    - {question: "The price of a ticket rises from [old £40] to [new £46]. What is the percentage increase?", answer: "15%"}
    - {question: "A club had [old 60] members last year and has [new 78] this year. By what percentage has the membership grown?", answer: "30%"}
    - {question: "A plant is now [new 36 cm] tall. Last month it was [old 25 cm]. Find the percentage increase in its height.", answer: "44%"}
    - {question: "Ana's pay went up from [old $12] to [new $15]. What is the percent increase?", answer: "25%"}
    - {question: "A puppy's mass increases from [old 5 kg] to [new 8 kg]. Calculate the percentage change.", answer: "60%"}
  lines:
    - name: change
      sum: "{new} − {old}"
      unit: "old"
      ask: "By how much did the amount go up?"
      smaller: "Find the gap between the two amounts. What is {change.expression}?"
      why: "The increase is {change.sum}."
    - ask: "Which amount do you compare the increase with: {old} or {new}?"
      answer: "{old}"
      accepted: ["the starting amount", "the original", "the first one"]
      wrong: ["{new}", "the new amount"]
      smaller: "Which amount was there before the change: {old} or {new}?"
      why: "A percentage increase is measured against the starting amount, so {old} is 100%."
    - name: fraction
      sum: "{change} ÷ {old}"
      form: "fraction"
      ask: "What fraction of {old} is {change}?"
      smaller: "Put {change.number} on top and {old.number} on the bottom. What is that fraction in its simplest form?"
      why: "As a fraction, {change.number} out of {old.number} is {fraction.sum}."
    - name: share
      sum: "{fraction} × 100"
      unit: "%"
      why: "The increase is {fraction} of the starting amount, which is {share.sum}."
  answer: "{share}"
  other_ways:
    - - {name: now, sum: "{new} ÷ {old} × 100", unit: "%", ask: "What percentage of {old} is {new}?", why: "The new amount is {now.sum} of {old}."}
      - {name: gap, sum: "{now} − 100", unit: "%", why: "Compared with 100%, the increase is {gap.sum}."}
    - - {name: one, sum: "{old} ÷ 100", unit: "old", ask: "What is 1% of {old}?", why: "1% is {one.sum}."}
      - {name: counted, sum: "{change} ÷ {one}", unit: "%", why: "Count how many times 1% fits into {change}: {counted.sum}."}
  slips:
    - belief: Compares the increase with the new amount.
      lines: [{name: slip, sum: "{change} ÷ {new} × 100", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. A price goes from £7 to £14. Is the £7 increase all of the £7 you started with, or half of it?"
        answer: "all of it"
        accepted: ["all", "100%"]
        wrong: ["half", "50%"]
        why: "The increase is all of the starting amount. Comparing it with the new amount would wrongly make it only half."
    - belief: Writes the size of the increase as the percentage.
      lines: [{name: slip, sum: "{change}", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "{slip} means {change.number} out of 100. Is that the same as {change.number} out of {old.number}?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The increase has to be compared with {old}, and then scaled to 100."
    - belief: Gives the new amount as a percentage of the starting amount.
      lines: [{name: slip, sum: "{new} ÷ {old} × 100", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. A price was £10 and is still £10. What is the percentage increase?"
        answer: "0%"
        accepted: ["0", "none", "zero"]
        wrong: ["100%"]
        why: "There is no increase, although 10 is 100% of 10. Only the gap from 100% counts as the increase."
- name: The percentage decrease
  note: Finding a percentage change, profit or loss
  idea: A percentage decrease compares the decrease with the starting amount.
  examples:
    - {question: "A coat is reduced from [old £80] to [new £52]. What is the percentage decrease?", answer: "35%"}
    - {question: "The number of birds on a lake fell from [old 150] to [new 120]. By what percentage did it fall?", answer: "20%"}
    - {question: "A game costs [new $42] in a sale. Its original price was [old $60]. What is the percent discount?", answer: "30%"}
    - {question: "A runner's time drops from [old 50 seconds] to [new 44 seconds]. Find the percentage reduction.", answer: "12%"}
    - {question: "The water in a tank goes down from [old 200 litres] to [new 110 litres]. Calculate the percentage change.", answer: "45%"}
  lines:
    - name: change
      sum: "{old} − {new}"
      unit: "old"
      ask: "By how much did the amount go down?"
      smaller: "Find the gap between the two amounts. What is {change.expression}?"
      why: "The decrease is {change.sum}."
    - ask: "Which amount do you compare the decrease with: {old} or {new}?"
      answer: "{old}"
      accepted: ["the starting amount", "the original", "the first one"]
      wrong: ["{new}", "the new amount"]
      smaller: "Which amount was there before the change: {old} or {new}?"
      why: "A percentage decrease is measured against the starting amount, so {old} is 100%."
    - name: fraction
      sum: "{change} ÷ {old}"
      form: "fraction"
      ask: "What fraction of {old} is {change}?"
      smaller: "Put {change.number} on top and {old.number} on the bottom. What is that fraction in its simplest form?"
      why: "As a fraction, {change.number} out of {old.number} is {fraction.sum}."
    - name: share
      sum: "{fraction} × 100"
      unit: "%"
      why: "The decrease is {fraction} of the starting amount, which is {share.sum}."
  answer: "{share}"
  other_ways:
    - - {name: now, sum: "{new} ÷ {old} × 100", unit: "%", ask: "What percentage of {old} is {new}?", why: "The new amount is {now.sum} of {old}."}
      - {name: gap, sum: "100 − {now}", unit: "%", why: "Compared with 100%, the decrease is {gap.sum}."}
    - - {name: one, sum: "{old} ÷ 100", unit: "old", ask: "What is 1% of {old}?", why: "1% is {one.sum}."}
      - {name: counted, sum: "{change} ÷ {one}", unit: "%", why: "Count how many times 1% fits into {change}: {counted.sum}."}
  slips:
    - belief: Compares the decrease with the new amount.
      lines: [{name: slip, sum: "{change} ÷ {new} × 100", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. A price goes from £14 to £7. Is the £7 decrease all of the £14 you started with, or half of it?"
        answer: "half of it"
        accepted: ["half", "50%"]
        wrong: ["all", "100%"]
        why: "The decrease is half of the starting amount. Comparing it with the new amount would wrongly make it all of it."
    - belief: Writes the size of the decrease as the percentage.
      lines: [{name: slip, sum: "{change}", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "{slip} means {change.number} out of 100. Is that the same as {change.number} out of {old.number}?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The decrease has to be compared with {old}, and then scaled to 100."
    - belief: Gives the new amount as a percentage of the starting amount.
      lines: [{name: slip, sum: "{new} ÷ {old} × 100", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. A price was £10 and is still £10. What is the percentage decrease?"
        answer: "0%"
        accepted: ["0", "none", "zero"]
        wrong: ["100%"]
        why: "There is no decrease, although 10 is 100% of 10. Only the gap from 100% counts as the decrease."
- name: The percentage profit
  note: Finding a percentage change, profit or loss
  idea: A percentage profit compares the profit with the cost price.
  examples:
    - {question: "Sam buys a bike for [old £80] and sells it for [new £108]. What is his percentage profit?", answer: "35%"}
    - {question: "A shop pays [old $25] for a lamp and sells it for [new $40]. Find the percentage profit.", answer: "60%"}
    - {question: "A painting is sold for [new €360]. It was bought for [old €300]. Calculate the profit as a percentage.", answer: "20%"}
    - {question: "A cake costs [old £4] to make and sells for [new £7]. What percentage profit is made?", answer: "75%"}
    - {question: "A store buys hats at [old $12] each and sells them at [new $18] each. What is the percent markup?", answer: "50%"}
  lines:
    - name: change
      sum: "{new} − {old}"
      unit: "old"
      ask: "How much money is gained on the sale?"
      smaller: "Find the gap between the two amounts. What is {change.expression}?"
      why: "The profit is {change.sum}."
    - ask: "Which amount do you compare the profit with: {old} or {new}?"
      answer: "{old}"
      accepted: ["the cost price", "the original", "the first one"]
      wrong: ["{new}", "the selling price"]
      smaller: "Which amount was spent in the first place: {old} or {new}?"
      why: "A percentage profit is measured against the cost price, so {old} is 100%."
    - name: fraction
      sum: "{change} ÷ {old}"
      form: "fraction"
      ask: "What fraction of {old} is {change}?"
      smaller: "Put {change.number} on top and {old.number} on the bottom. What is that fraction in its simplest form?"
      why: "As a fraction, {change.number} out of {old.number} is {fraction.sum}."
    - name: share
      sum: "{fraction} × 100"
      unit: "%"
      why: "The profit is {fraction} of the cost price, which is {share.sum}."
  answer: "{share}"
  other_ways:
    - - {name: now, sum: "{new} ÷ {old} × 100", unit: "%", ask: "What percentage of {old} is {new}?", why: "The selling price is {now.sum} of {old}."}
      - {name: gap, sum: "{now} − 100", unit: "%", why: "Compared with 100%, the profit is {gap.sum}."}
    - - {name: one, sum: "{old} ÷ 100", unit: "old", ask: "What is 1% of {old}?", why: "1% is {one.sum}."}
      - {name: counted, sum: "{change} ÷ {one}", unit: "%", why: "Count how many times 1% fits into {change}: {counted.sum}."}
  slips:
    - belief: Compares the profit with the selling price.
      lines: [{name: slip, sum: "{change} ÷ {new} × 100", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. You buy a toy for £7 and sell it for £14. Is the £7 profit all of the £7 you started with, or half of it?"
        answer: "all of it"
        accepted: ["all", "100%"]
        wrong: ["half", "50%"]
        why: "The profit is all of the cost price. Comparing it with the selling price would wrongly make it only half."
    - belief: Writes the size of the profit as the percentage.
      lines: [{name: slip, sum: "{change}", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "{slip} means {change.number} out of 100. Is that the same as {change.number} out of {old.number}?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The profit has to be compared with {old}, and then scaled to 100."
    - belief: Gives the selling price as a percentage of the cost price.
      lines: [{name: slip, sum: "{new} ÷ {old} × 100", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. You buy a toy for £10 and sell it for £10. What is the percentage profit?"
        answer: "0%"
        accepted: ["0", "none", "zero"]
        wrong: ["100%"]
        why: "There is no profit, although 10 is 100% of 10. Only the gap from 100% counts as the profit."
- name: The percentage loss
  note: Finding a percentage change, profit or loss
  idea: A percentage loss compares the loss with the cost price.
  examples:
    - {question: "Jo buys a phone for [old £200] and sells it for [new £130]. What is her percentage loss?", answer: "35%"}
    - {question: "A trader pays [old $60] for a chair and sells it for [new $48]. Find the percentage loss.", answer: "20%"}
    - {question: "A car is sold for [new €6800]. It was bought for [old €8000]. Calculate the loss as a percentage.", answer: "15%"}
    - {question: "A guitar that cost [old £150] is later sold for [new £90]. What percentage loss is made?", answer: "40%"}
    - {question: "The cost price of a desk is [old $120] and its selling price is [new $84]. What is the percent loss?", answer: "30%"}
  lines:
    - name: change
      sum: "{old} − {new}"
      unit: "old"
      ask: "How much money is lost on the sale?"
      smaller: "Find the gap between the two amounts. What is {change.expression}?"
      why: "The loss is {change.sum}."
    - ask: "Which amount do you compare the loss with: {old} or {new}?"
      answer: "{old}"
      accepted: ["the cost price", "the original", "the first one"]
      wrong: ["{new}", "the selling price"]
      smaller: "Which amount was spent in the first place: {old} or {new}?"
      why: "A percentage loss is measured against the cost price, so {old} is 100%."
    - name: fraction
      sum: "{change} ÷ {old}"
      form: "fraction"
      ask: "What fraction of {old} is {change}?"
      smaller: "Put {change.number} on top and {old.number} on the bottom. What is that fraction in its simplest form?"
      why: "As a fraction, {change.number} out of {old.number} is {fraction.sum}."
    - name: share
      sum: "{fraction} × 100"
      unit: "%"
      why: "The loss is {fraction} of the cost price, which is {share.sum}."
  answer: "{share}"
  other_ways:
    - - {name: now, sum: "{new} ÷ {old} × 100", unit: "%", ask: "What percentage of {old} is {new}?", why: "The selling price is {now.sum} of {old}."}
      - {name: gap, sum: "100 − {now}", unit: "%", why: "Compared with 100%, the loss is {gap.sum}."}
    - - {name: one, sum: "{old} ÷ 100", unit: "old", ask: "What is 1% of {old}?", why: "1% is {one.sum}."}
      - {name: counted, sum: "{change} ÷ {one}", unit: "%", why: "Count how many times 1% fits into {change}: {counted.sum}."}
  slips:
    - belief: Compares the loss with the selling price.
      lines: [{name: slip, sum: "{change} ÷ {new} × 100", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. You buy a toy for £14 and sell it for £7. Is the £7 loss all of the £14 you started with, or half of it?"
        answer: "half of it"
        accepted: ["half", "50%"]
        wrong: ["all", "100%"]
        why: "The loss is half of the cost price. Comparing it with the selling price would wrongly make it all of it."
    - belief: Writes the size of the loss as the percentage.
      lines: [{name: slip, sum: "{change}", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "{slip} means {change.number} out of 100. Is that the same as {change.number} out of {old.number}?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The loss has to be compared with {old}, and then scaled to 100."
    - belief: Gives the selling price as a percentage of the cost price.
      lines: [{name: slip, sum: "{new} ÷ {old} × 100", unit: "%"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. You buy a toy for £10 and sell it for £10. What is the percentage loss?"
        answer: "0%"
        accepted: ["0", "none", "zero"]
        wrong: ["100%"]
        why: "There is no loss, although 10 is 100% of 10. Only the gap from 100% counts as the loss."
- name: The amount before a percentage rise
  note: Reverse percentages, finding the amount before a change
  idea: A percentage rise is a share of the original amount, so work out what percentage the new amount is and scale back to the whole.
  examples:
    - {question: "After a [rise 20%] price rise, a ticket costs [new £48]. What did it cost before the rise?", answer: "£40"}
    - {question: "A club grew by [rise 10%] and now has [new 330] members. How many members did it have before?", answer: "300"}
    - {question: "A laptop costs [new £540] including VAT at [rise 20%]. What is the price without VAT?", answer: "£450"}
    - {question: "A special box of cereal has [rise 25%] extra and holds [new 750 g]. How much does a normal box hold?", answer: "600 g"}
    - {question: "Mo's pay increased by [rise 5%] to [new $441]. What was his original pay?", answer: "$420"}
    - {question: "A shop sells a chair for [new €91], making a [rise 30%] profit. What did the shop pay for it?", answer: "€70"}
  lines:
    - ask: "Is the {rise} a share of the original amount or of the new amount?"
      answer: "the original amount"
      accepted: ["original", "the old one", "the first one", "before"]
      wrong: ["the new amount", "new"]
      smaller: "Which came first, before anything was added: the original amount or the new amount?"
      why: "The {rise} is a share of the original amount, so it is not {rise} of {new}."
    - name: share
      sum: "100 + {rise}"
      unit: "%"
      ask: "The original amount is 100%. What percentage of it is {new}?"
      smaller: "Start with 100% and add {rise}. What percentage do you have now?"
      why: "Adding {rise} to the whole makes {share.sum} of the original amount."
    - name: one
      sum: "{new} ÷ {share}"
      unit: "new"
      ask: "If {share} of the original amount is {new}, what is 1% of it?"
      smaller: "Share {new} equally, one piece for each per cent. What is {one.expression}?"
      why: "{share} is {new}, so 1% is {one.sum}."
    - name: old
      sum: "{one} × 100"
      unit: "new"
      why: "The original amount is 100%, which is {old.sum}."
  answer: "{old}"
  other_ways:
    - - {name: tens, sum: "{share} ÷ 10", whole: true, ask: "How many lots of 10% make {share}?", why: "The number of lots of 10% is {tens.sum}."}
      - {name: tenth, sum: "{new} ÷ {tens}", unit: "new", ask: "What is 10% of the amount you are looking for?", why: "10% is {tenth.sum}."}
      - {name: back, sum: "{tenth} × 10", unit: "new", why: "100% is ten times that: {back.sum}."}
    - - {name: decimal, sum: "{share} ÷ 100", ask: "What is {share} as a decimal?", why: "{share} is {decimal.sum}."}
      - {name: back, sum: "{new} ÷ {decimal}", unit: "new", why: "Dividing undoes multiplying by that decimal: {back.sum}."}
  slips:
    - belief: Takes the same percentage off the new amount to undo the rise.
      lines: [{name: slip, sum: "{new} × (100 − {rise}) ÷ 100", unit: "new"}]
      answer: "{slip}"
      counter:
        ask: "Try that on easy numbers. £8 goes up by 50% to £12. If you take 50% of £12 off again, what do you get?"
        answer: "£6"
        accepted: ["6"]
        wrong: ["£8"]
        why: "You get £6 and not £8, because 50% of the new amount is more than the 50% that was added."
    - belief: Adds the percentage a second time.
      lines: [{name: slip, sum: "{new} × (100 + {rise}) ÷ 100", unit: "new"}]
      answer: "{slip}"
      counter:
        ask: "The {rise} has already been added. Should the original amount be more than {new} or less?"
        answer: "less"
        accepted: ["smaller", "lower", "fewer"]
        wrong: ["more", "bigger", "higher", "larger"]
        why: "The amount went up to {new}, so it must have started lower."
    - belief: Subtracts the percentage as if it were an amount.
      lines: [{name: slip, sum: "{new} − {rise}", unit: "new"}]
      answer: "{slip}"
      counter:
        ask: "You used the percentage as if it were an ordinary amount. Is 50% of 8 the same as 50?"
        answer: "no"
        accepted: ["it is 4", "it is not"]
        wrong: ["yes"]
        why: "50% of 8 is half of 8, which is 4. A percentage is a share, so you have to work out how much that share is."
- name: A percentage rise followed by a fall
  note: One percentage change followed by a different one
  idea: Each change is a share of the amount at that moment, so make the changes one after the other.
  examples:
    - {question: "A bike costs [start £200]. Its price goes up by [first 20%], then the new price is cut by [second 10%]. What is the final price?", answer: "£216"}
    - {question: "A town of [start 4000] people grows by [first 10%] one year and shrinks by [second 5%] the next. What is its population now?", answer: "4180"}
    - {question: "Increase [start 80] by [first 25%], then decrease the result by [second 30%].", answer: "70"}
    - {question: "A share worth [start $50] rises by [first 40%] and then falls by [second 40%]. What is it worth now?", answer: "$42"}
    - {question: "A pond holds [start 600 litres]. Rain increases this by [first 15%], and then it drops by [second 20%]. How much is in it at the end?", answer: "552 litres"}
  lines:
    - name: middle
      sum: "{start} + {start} ÷ 100 × {first}"
      unit: "start"
      ask: "What is the amount after just the first change, the {first} increase?"
      smaller: "Find {first} of {start}, then add it on. What do you get?"
      why: "After the first change, the amount is {middle.sum}."
    - ask: "The second change is {second} of which amount: {start} or {middle}?"
      answer: "{middle}"
      accepted: ["the new amount", "the second one"]
      wrong: ["{start}", "the original"]
      smaller: "What is the amount just before the second change: {start} or {middle}?"
      why: "The second change acts on the amount as it is by then, which is {middle}."
    - name: change
      sum: "{middle} ÷ 100 × {second}"
      unit: "start"
      ask: "How much is taken off in the second change?"
      smaller: "Divide {middle.number} by 100 to find 1%, then multiply by {second.number}. What do you get?"
      why: "The second change is {second} of {middle}, which is {change.sum}."
    - name: final
      sum: "{middle} − {change}"
      unit: "start"
      why: "After both changes, the amount is {final.sum}."
  answer: "{final}"
  other_ways:
    - - {name: a, sum: "1 + {first} ÷ 100", ask: "Multiplying by which decimal makes the {first} increase?", why: "The first multiplier is {a.sum}."}
      - {name: b, sum: "1 − {second} ÷ 100", ask: "Multiplying by which decimal makes the {second} decrease?", why: "The second multiplier is {b.sum}."}
      - {name: direct, sum: "{start} × {a} × {b}", unit: "start", why: "Both changes together give {direct.sum}."}
  slips:
    - belief: Combines the two percentages as if both were shares of the starting amount.
      lines: [{name: slip, sum: "{start} × (100 + {first} − {second}) ÷ 100", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. £8 goes up by 50% to £12. Then that price goes down by 50%. What is it now?"
        answer: "£6"
        accepted: ["6"]
        wrong: ["£8"]
        why: "It ends at £6, not back at £8, because the second 50% is a share of £12."
    - belief: Stops after the first change.
      lines: [{name: slip, sum: "{middle}", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "{middle} is the amount after the first change. Does it include the second change?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The second change, the {second} decrease, still has to be made."
    - belief: Gives the size of the second change instead of the final amount.
      lines: [{name: slip, sum: "{change}", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "Is {change} the size of the second change, or the final amount?"
        answer: "the second change"
        accepted: ["the change", "change"]
        wrong: ["the final amount", "final"]
        why: "{change} is only what is taken off in the second change."
- name: A percentage fall followed by a rise
  note: One percentage change followed by a different one
  idea: Each change is a share of the amount at that moment, so make the changes one after the other.
  examples:
    - {question: "A jacket costs [start $80]. It has [first 25%] off, and then [second 10%] sales tax is added. What is the final price?", answer: "$66"}
    - {question: "A club has [start 300] members. The number falls by [first 20%] and then rises by [second 15%]. How many members are there now?", answer: "276"}
    - {question: "Decrease [start 500 g] by [first 30%], then increase the result by [second 40%].", answer: "490 g"}
    - {question: "A [start £400] TV is reduced by [first 10%] in a sale. Later the sale price goes up by [second 10%]. What does it cost now?", answer: "£396"}
    - {question: "A meal costs [start $60]. After a [first 15%] discount, a [second 20%] tip is added. What is the total paid?", answer: "$61.20"}
  lines:
    - name: middle
      sum: "{start} − {start} ÷ 100 × {first}"
      unit: "start"
      ask: "What is the amount after just the first change, the {first} decrease?"
      smaller: "Find {first} of {start}, then take it off. What do you get?"
      why: "After the first change, the amount is {middle.sum}."
    - ask: "The second change is {second} of which amount: {start} or {middle}?"
      answer: "{middle}"
      accepted: ["the new amount", "the second one"]
      wrong: ["{start}", "the original"]
      smaller: "What is the amount just before the second change: {start} or {middle}?"
      why: "The second change acts on the amount as it is by then, which is {middle}."
    - name: change
      sum: "{middle} ÷ 100 × {second}"
      unit: "start"
      ask: "How much is added in the second change?"
      smaller: "Divide {middle.number} by 100 to find 1%, then multiply by {second.number}. What do you get?"
      why: "The second change is {second} of {middle}, which is {change.sum}."
    - name: final
      sum: "{middle} + {change}"
      unit: "start"
      why: "After both changes, the amount is {final.sum}."
  answer: "{final}"
  other_ways:
    - - {name: a, sum: "1 − {first} ÷ 100", ask: "Multiplying by which decimal makes the {first} decrease?", why: "The first multiplier is {a.sum}."}
      - {name: b, sum: "1 + {second} ÷ 100", ask: "Multiplying by which decimal makes the {second} increase?", why: "The second multiplier is {b.sum}."}
      - {name: direct, sum: "{start} × {a} × {b}", unit: "start", why: "Both changes together give {direct.sum}."}
  slips:
    - belief: Combines the two percentages as if both were shares of the starting amount.
      lines: [{name: slip, sum: "{start} × (100 − {first} + {second}) ÷ 100", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. £8 goes down by 50% to £4. Then that price goes up by 50%. What is it now?"
        answer: "£6"
        accepted: ["6"]
        wrong: ["£8"]
        why: "It ends at £6, not back at £8, because the second 50% is a share of £4."
    - belief: Stops after the first change.
      lines: [{name: slip, sum: "{middle}", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "{middle} is the amount after the first change. Does it include the second change?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The second change, the {second} increase, still has to be made."
    - belief: Gives the size of the second change instead of the final amount.
      lines: [{name: slip, sum: "{change}", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "Is {change} the size of the second change, or the final amount?"
        answer: "the second change"
        accepted: ["the change", "change"]
        wrong: ["the final amount", "final"]
        why: "{change} is only what is added in the second change."
- name: Two percentage cuts in a row
  note: One percentage change followed by a different one
  idea: Each change is a share of the amount at that moment, so make the changes one after the other.
  examples:
    - {question: "A coat costs [start £200]. It is reduced by [first 25%], and then a further [second 10%] is taken off the sale price. What is the final price?", answer: "£135"}
    - {question: "A car worth [start $8000] loses [first 20%] of its value in the first year and [second 15%] in the next. What is it worth then?", answer: "$5440"}
    - {question: "Shoes priced at [start €90] have [first 30%] off. A coupon gives an extra [second 20%] off the reduced price. How much do you pay?", answer: "€50.40"}
    - {question: "Decrease [start 400] by [first 40%], then decrease the result by [second 5%].", answer: "228"}
    - {question: "A tank holds [start 500 litres]. It loses [first 10%] of its water, and then [second 30%] of what remains. How much is left?", answer: "315 litres"}
  lines:
    - name: middle
      sum: "{start} − {start} ÷ 100 × {first}"
      unit: "start"
      ask: "What is the amount after just the first change, the {first} decrease?"
      smaller: "Find {first} of {start}, then take it off. What do you get?"
      why: "After the first change, the amount is {middle.sum}."
    - ask: "The second change is {second} of which amount: {start} or {middle}?"
      answer: "{middle}"
      accepted: ["the new amount", "the second one"]
      wrong: ["{start}", "the original"]
      smaller: "What is the amount just before the second change: {start} or {middle}?"
      why: "The second change acts on the amount as it is by then, which is {middle}."
    - name: change
      sum: "{middle} ÷ 100 × {second}"
      unit: "start"
      ask: "How much is taken off in the second change?"
      smaller: "Divide {middle.number} by 100 to find 1%, then multiply by {second.number}. What do you get?"
      why: "The second change is {second} of {middle}, which is {change.sum}."
    - name: final
      sum: "{middle} − {change}"
      unit: "start"
      why: "After both changes, the amount is {final.sum}."
  answer: "{final}"
  other_ways:
    - - {name: a, sum: "1 − {first} ÷ 100", ask: "Multiplying by which decimal makes the {first} decrease?", why: "The first multiplier is {a.sum}."}
      - {name: b, sum: "1 − {second} ÷ 100", ask: "Multiplying by which decimal makes the {second} decrease?", why: "The second multiplier is {b.sum}."}
      - {name: direct, sum: "{start} × {a} × {b}", unit: "start", why: "Both changes together give {direct.sum}."}
  slips:
    - belief: Combines the two percentages as if both were shares of the starting amount.
      lines: [{name: slip, sum: "{start} × (100 − {first} − {second}) ÷ 100", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. An £8 toy has 50% off, so it costs £4. Then that price has 50% off. What does it cost now?"
        answer: "£2"
        accepted: ["2"]
        wrong: ["£0", "free", "nothing"]
        why: "It costs £2 and is not free, because the second 50% is a share of £4."
    - belief: Stops after the first change.
      lines: [{name: slip, sum: "{middle}", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "{middle} is the amount after the first change. Does it include the second change?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The second change, the {second} decrease, still has to be made."
    - belief: Gives the size of the second change instead of the final amount.
      lines: [{name: slip, sum: "{change}", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "Is {change} the size of the second change, or the final amount?"
        answer: "the second change"
        accepted: ["the change", "change"]
        wrong: ["the final amount", "final"]
        why: "{change} is only what is taken off in the second change."
- name: The total after compound interest or yearly growth
  note: The same percentage change repeated, such as compound interest
  idea: Each year's increase is a share of the latest amount, so the same multiplier is used again and again.
  examples:
    - {question: "[start £500] is invested at [rate 10%] compound interest per year. How much is it worth after [years 2 years]?", answer: "£605"}
    - {question: "A town has [start 8000] people. Its population grows by [rate 5%] each year. What will it be after [years 3 years]?", answer: "9261"}
    - {question: "Lena puts [start $2000] in an account paying [rate 3%] interest, compounded annually. What is the balance after [years 4 years]?", answer: "$2251.02"}
    - {question: "A bank pays [rate 4%] compound interest per annum. Find the total in the account after [years 2 years] if [start €1500] is paid in.", answer: "€1622.40"}
    - {question: "A tree is [start 250 cm] tall and its height increases by [rate 20%] every year. How tall is it after [years 3 years]?", answer: "432 cm"}
  lines:
    - ask: "In the second year, is the {rate} worked out on the starting amount or on the amount after one year?"
      answer: "the amount after one year"
      accepted: ["after one year", "the new amount", "the latest amount"]
      wrong: ["the starting amount", "{start}", "the original"]
      smaller: "The first year has already changed the amount. Does the second year begin with the starting amount or the new amount?"
      why: "Each year's {rate} is a share of the amount at the start of that year."
    - name: multiplier
      sum: "(100 + {rate}) ÷ 100"
      ask: "Multiplying by which decimal adds {rate} in one go?"
      smaller: "Start with 100% and add {rate}. What is that percentage as a decimal?"
      why: "Each year the amount is multiplied by {multiplier.sum}."
    - ask: "How many times do you multiply by {multiplier}?"
      answer: "{years.number}"
      accepted: ["{years.number} times"]
      wrong: ["1", "once"]
      smaller: "You multiply once for each year. How many years are there?"
      why: "You multiply once for each year, so {years.number} times."
    - name: final
      sum: "{start} × {multiplier}^{years}"
      unit: "start"
      why: "After {years} the amount is {final.sum}."
  answer: "{final}"
  other_ways:
    - - {name: once, sum: "{start} + {start} ÷ 100 × {rate}", unit: "start", ask: "What is the amount after one year?", why: "After one year it is {once.sum}."}
      - {name: end, sum: "{once} × {multiplier}^({years} − 1)", unit: "start", why: "Doing the same for each year that is left gives {end.sum}."}
  slips:
    - belief: Adds the same amount every year.
      lines: [{name: slip, sum: "{start} + {start} × {rate} × {years} ÷ 100", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. £8 grows by 50% a year, so after one year it is £12. How much is added in the second year?"
        answer: "£6"
        accepted: ["6"]
        wrong: ["£4"]
        why: "The second year adds 50% of £12, which is £6. That is more than the first year's £4."
    - belief: Stops after one year.
      lines: [{name: slip, sum: "{start} × {multiplier}", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "{slip} comes from just one year. Does the story stop after one year?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The change happens again each year for {years}."
    - belief: Gives the change instead of the final amount.
      lines: [{name: slip, sum: "{final} − {start}", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "Is {slip} how much was gained, or the amount at the end?"
        answer: "how much was gained"
        accepted: ["gained", "the change"]
        wrong: ["the amount at the end", "the end"]
        why: "{slip} is only the change. The question asks for the amount at the end."
- name: Compound interest earned or paid
  note: The same percentage change repeated, such as compound interest
  idea: Grow the amount year by year, then take away the starting amount to leave just the interest.
  examples:
    - {question: "[start £800] is invested at [rate 10%] compound interest per year. How much interest is earned in [years 2 years]?", answer: "£168"}
    - {question: "Omar borrows [start $500] for [years 3 years] at [rate 20%] compound interest a year. How much interest does he pay?", answer: "$364"}
    - {question: "Calculate the compound interest on [start £4000] at [rate 5%] per annum for [years 3 years].", answer: "£630.50"}
    - {question: "An account pays [rate 2%] interest, compounded annually. Find the interest earned on [start $2500] after [years 4 years].", answer: "$206.08"}
    - {question: "How much interest does [start €1200] earn in [years 2 years] at [rate 3%] compound interest?", answer: "€73.08"}
  lines:
    - ask: "In the second year, is the {rate} worked out on the starting amount or on the amount after one year?"
      answer: "the amount after one year"
      accepted: ["after one year", "the new amount", "the latest amount"]
      wrong: ["the starting amount", "{start}", "the original"]
      smaller: "The first year has already changed the amount. Does the second year begin with the starting amount or the new amount?"
      why: "Each year's {rate} is a share of the amount at the start of that year."
    - name: multiplier
      sum: "(100 + {rate}) ÷ 100"
      ask: "Multiplying by which decimal adds {rate} in one go?"
      smaller: "Start with 100% and add {rate}. What is that percentage as a decimal?"
      why: "Each year the amount is multiplied by {multiplier.sum}."
    - ask: "How many times do you multiply by {multiplier}?"
      answer: "{years.number}"
      accepted: ["{years.number} times"]
      wrong: ["1", "once"]
      smaller: "You multiply once for each year. How many years are there?"
      why: "You multiply once for each year, so {years.number} times."
    - name: final
      sum: "{start} × {multiplier}^{years}"
      unit: "start"
      why: "After {years} the amount is {final.sum}."
    - name: interest
      sum: "{final} − {start}"
      unit: "start"
      why: "The interest is what has been added to the starting amount: {interest.sum}."
  answer: "{interest}"
  other_ways:
    - - {name: once, sum: "{start} + {start} ÷ 100 × {rate}", unit: "start", ask: "What is the amount after one year?", why: "After one year it is {once.sum}."}
      - {name: end, sum: "{once} × {multiplier}^({years} − 1)", unit: "start", why: "Doing the same for each year that is left gives {end.sum}."}
      - {name: gain, sum: "{end} − {start}", unit: "start", why: "The interest is {gain.sum}."}
  slips:
    - belief: Adds the same amount every year.
      lines: [{name: slip, sum: "{start} + {start} × {rate} × {years} ÷ 100 − {start}", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. £8 grows by 50% a year, so after one year it is £12. How much is added in the second year?"
        answer: "£6"
        accepted: ["6"]
        wrong: ["£4"]
        why: "The second year adds 50% of £12, which is £6. That is more than the first year's £4."
    - belief: Stops after one year.
      lines: [{name: slip, sum: "{start} × {multiplier} − {start}", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "{slip} comes from just one year. Does the story stop after one year?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The change happens again each year for {years}."
    - belief: Gives the total instead of the interest.
      lines: [{name: slip, sum: "{final}", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "Your answer includes the starting {start}. Does the question ask for the total or only the interest?"
        answer: "only the interest"
        accepted: ["interest"]
        wrong: ["the total", "total"]
        why: "The interest is only the extra money, without the starting {start}."
- name: The amount after the same percentage fall each year
  note: The same percentage change repeated, such as compound interest
  idea: Each year's fall is a share of the latest amount, so the same multiplier is used again and again.
  examples:
    - {question: "A car costs [start £8000] and loses [rate 10%] of its value each year. What is it worth after [years 2 years]?", answer: "£6480"}
    - {question: "There are [start 500] fish in a lake. The number falls by [rate 20%] every year. How many are there after [years 3 years]?", answer: "256"}
    - {question: "A machine bought for [start $12000] depreciates by [rate 15%] per year. Find its value after [years 3 years].", answer: "$7369.50"}
    - {question: "The value of a phone decreases by [rate 25%] a year. It cost [start €640] new. What is its value after [years 2 years]?", answer: "€360"}
    - {question: "A forest covers [start 2000 km²] and shrinks by [rate 5%] each year. What area is left after [years 2 years]?", answer: "1805 km²"}
  lines:
    - ask: "In the second year, is the {rate} worked out on the starting amount or on the amount after one year?"
      answer: "the amount after one year"
      accepted: ["after one year", "the new amount", "the latest amount"]
      wrong: ["the starting amount", "{start}", "the original"]
      smaller: "The first year has already changed the amount. Does the second year begin with the starting amount or the new amount?"
      why: "Each year's {rate} is a share of the amount at the start of that year."
    - name: multiplier
      sum: "(100 − {rate}) ÷ 100"
      ask: "Multiplying by which decimal takes off {rate} in one go?"
      smaller: "Start with 100% and take away {rate}. What is that percentage as a decimal?"
      why: "Each year the amount is multiplied by {multiplier.sum}."
    - ask: "How many times do you multiply by {multiplier}?"
      answer: "{years.number}"
      accepted: ["{years.number} times"]
      wrong: ["1", "once"]
      smaller: "You multiply once for each year. How many years are there?"
      why: "You multiply once for each year, so {years.number} times."
    - name: final
      sum: "{start} × {multiplier}^{years}"
      unit: "start"
      why: "After {years} the amount is {final.sum}."
  answer: "{final}"
  other_ways:
    - - {name: once, sum: "{start} − {start} ÷ 100 × {rate}", unit: "start", ask: "What is the amount after one year?", why: "After one year it is {once.sum}."}
      - {name: end, sum: "{once} × {multiplier}^({years} − 1)", unit: "start", why: "Doing the same for each year that is left gives {end.sum}."}
  slips:
    - belief: Takes off the same amount every year.
      lines: [{name: slip, sum: "{start} − {start} × {rate} × {years} ÷ 100", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. £8 loses 50% a year, so after one year it is £4. How much is lost in the second year?"
        answer: "£2"
        accepted: ["2"]
        wrong: ["£4"]
        why: "The second year loses 50% of £4, which is £2. That is less than the first year's £4."
    - belief: Stops after one year.
      lines: [{name: slip, sum: "{start} × {multiplier}", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "{slip} comes from just one year. Does the story stop after one year?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The change happens again each year for {years}."
    - belief: Gives the change instead of the final amount.
      lines: [{name: slip, sum: "{start} − {final}", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "Is {slip} how much was lost, or the amount at the end?"
        answer: "how much was lost"
        accepted: ["lost", "the change"]
        wrong: ["the amount at the end", "the end"]
        why: "{slip} is only the change. The question asks for the amount at the end."
- name: A discount on several of the same item
  note: Decreasing an amount by a percentage, such as a sale price
  idea: The same percentage off every item is that percentage off the total, so find the full cost and then take the discount off.
  examples:
    - {question: "Tickets cost [price £15] each. Ann buys [count 4] tickets and gets [cut 20%] off. How much does she pay?", answer: "£48"}
    - {question: "A shop has [cut 10%] off everything. What is the total cost of [count 5] shirts that are normally [price $18] each?", answer: "$81"}
    - {question: "A school orders [count 30] books at [price £6] each and is given a [cut 15%] discount. What is the total bill?", answer: "£153"}
    - {question: "Pizzas are [price €8] each. There is a [cut 25%] discount on large orders. How much do [count 12] pizzas cost?", answer: "€72"}
    - {question: "Max buys [count three] games priced at [price $24] each in a [cut 30%] off sale. How much does he spend altogether?", answer: "$50.40"}
  lines:
    - name: full
      sum: "{count} × {price}"
      unit: "price"
      ask: "What would they all cost without the discount?"
      smaller: "There are {count.number} at {price} each. What is {full.expression}?"
      why: "Without the discount, the cost is {full.sum}."
    - name: saving
      sum: "{full} ÷ 100 × {cut}"
      unit: "price"
      ask: "How much money does the discount take off that total?"
      smaller: "It is {cut} of {full}. Divide {full.number} by 100 to find 1%, then multiply by {cut.number}. What do you get?"
      why: "The discount is {cut} of {full}, which is {saving.sum}."
    - name: pay
      sum: "{full} − {saving}"
      unit: "price"
      why: "The amount to pay is {pay.sum}."
  answer: "{pay}"
  other_ways:
    - - {name: less, sum: "{price} ÷ 100 × {cut}", unit: "price", ask: "How much is taken off the price of one?", why: "Each one has {less.sum} off."}
      - {name: each, sum: "{price} − {less}", unit: "price", ask: "What does one cost after the discount?", why: "Each one costs {each.sum}."}
      - {name: direct, sum: "{each} × {count}", unit: "price", why: "Together they cost {direct.sum}."}
  slips:
    - belief: Takes the discount off one item only.
      lines: [{name: slip, sum: "{full} − {price} × {cut} ÷ 100", unit: "price"}]
      answer: "{slip}"
      counter:
        ask: "Does the {cut} come off just one of them, or off all of them?"
        answer: "all of them"
        accepted: ["all", "every one"]
        wrong: ["just one", "one"]
        why: "The discount is on everything bought, so it is {cut} of {full}."
    - belief: Gives the discount instead of the amount to pay.
      lines: [{name: slip, sum: "{saving}", unit: "price"}]
      answer: "{slip}"
      counter:
        ask: "Is {saving} the money handed over, or the money saved?"
        answer: "the money saved"
        accepted: ["saved", "the saving", "the discount"]
        wrong: ["the money handed over", "paid"]
        why: "{saving} is the saving, so it still has to come off the {full}."
    - belief: Finds the discounted price of one item only.
      lines: [{name: slip, sum: "{price} × (100 − {cut}) ÷ 100", unit: "price"}]
      answer: "{slip}"
      counter:
        ask: "{slip} pays for one. How many are being bought?"
        answer: "{count.number}"
        wrong: ["1"]
        why: "There are {count.number}, and each one has to be paid for."
    - belief: Forgets the discount.
      lines: [{name: slip, sum: "{full}", unit: "price"}]
      answer: "{slip}"
      counter:
        ask: "{full} is the cost at full price. With {cut} off, should the cost be more or less?"
        answer: "less"
        accepted: ["smaller", "lower", "fewer"]
        wrong: ["more", "bigger", "higher", "larger"]
        why: "A discount takes money off the full cost."
- name: Two percentage rises in a row
  note: One percentage change followed by a different one
  idea: Each change is a share of the amount at that moment, so make the changes one after the other.
  examples:
    - {question: "A bike costs [start £200]. Its price rises by [first 10%], and then the new price rises by a further [second 5%]. What is the final price?", answer: "£231"}
    - {question: "A town has [start 5000] people. The population grows by [first 20%] one year and by [second 10%] the next. What is the population then?", answer: "6600"}
    - {question: "Ana earns [start $400] a week. She gets a [first 5%] raise, and later another raise of [second 15%]. How much does she earn now?", answer: "$483"}
    - {question: "Increase [start 80] by [first 25%], then increase the result by [second 30%].", answer: "130"}
    - {question: "A plant is [start 50 cm] tall. Its height goes up by [first 40%] in May and then by [second 20%] in June. How tall is it after both increases?", answer: "84 cm"}
  lines:
    - name: middle
      sum: "{start} + {start} ÷ 100 × {first}"
      unit: "start"
      ask: "What is the amount after just the first change, the {first} increase?"
      smaller: "Find {first} of {start}, then add it on. What do you get?"
      why: "After the first change, the amount is {middle.sum}."
    - ask: "The second change is {second} of which amount: {start} or {middle}?"
      answer: "{middle}"
      accepted: ["the new amount", "the second one"]
      wrong: ["{start}", "the original"]
      smaller: "What is the amount just before the second change: {start} or {middle}?"
      why: "The second change acts on the amount as it is by then, which is {middle}."
    - name: change
      sum: "{middle} ÷ 100 × {second}"
      unit: "start"
      ask: "How much is added in the second change?"
      smaller: "Divide {middle.number} by 100 to find 1%, then multiply by {second.number}. What do you get?"
      why: "The second change is {second} of {middle}, which is {change.sum}."
    - name: final
      sum: "{middle} + {change}"
      unit: "start"
      why: "After both changes, the amount is {final.sum}."
  answer: "{final}"
  other_ways:
    - - {name: a, sum: "1 + {first} ÷ 100", ask: "Multiplying by which decimal makes the {first} increase?", why: "The first multiplier is {a.sum}."}
      - {name: b, sum: "1 + {second} ÷ 100", ask: "Multiplying by which decimal makes the {second} increase?", why: "The second multiplier is {b.sum}."}
      - {name: direct, sum: "{start} × {a} × {b}", unit: "start", why: "Both changes together give {direct.sum}."}
  slips:
    - belief: Combines the two percentages as if both were shares of the starting amount.
      lines: [{name: slip, sum: "{start} × (100 + {first} + {second}) ÷ 100", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "Try an easy case. An £8 toy goes up by 50%, so it costs £12. Then that price goes up by 50%. What does it cost now?"
        answer: "£18"
        accepted: ["18"]
        wrong: ["£16"]
        why: "It costs £18 and not £16, because the second 50% is a share of £12."
    - belief: Stops after the first change.
      lines: [{name: slip, sum: "{middle}", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "{middle} is the amount after the first change. Does it include the second change?"
        answer: "no"
        accepted: ["it is not", "it isn't"]
        wrong: ["yes"]
        why: "The second change, the {second} increase, still has to be made."
    - belief: Gives the size of the second change instead of the final amount.
      lines: [{name: slip, sum: "{change}", unit: "start"}]
      answer: "{slip}"
      counter:
        ask: "Is {change} the size of the second change, or the final amount?"
        answer: "the second change"
        accepted: ["the change", "change"]
        wrong: ["the final amount", "final"]
        why: "{change} is only what is added in the second change."
