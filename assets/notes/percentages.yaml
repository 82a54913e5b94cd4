# Teaching notes. Model-written; the format is in docs/problem-format.md.
- topic: Finding a percentage of an amount
  idea: A percentage counts hundredths of an amount, so you can build it from easy pieces such as ten per cent, five per cent and one per cent.
  problems:
    - What is 35% of 240?
    - A school has 600 pupils and 18% of them cycle. How many pupils cycle?
    - A meal costs $40. How much is a 15% tip?
  worked:
    question: What is 45% of 360?
    steps:
      - What is 10% of 360? 10% of 360 is 360 ÷ 10 = 36.
      - What is 40% of 360? 40% of 360 is 4 × 36 = 144.
      - What is 5% of 360? 5% of 360 is 36 ÷ 2 = 18.
      - What is 45% of 360? 45% of 360 is 144 + 18 = 162.
  facts:
    - Per cent means out of every hundred.
    - Dividing an amount by a hundred gives one per cent of the amount.
    - You can build a percentage from easy ones, such as a half, a tenth and a hundredth of the amount.
    - You can also write the percentage as a decimal and multiply the amount by that decimal.
  steps:
    - {question: "Per cent means out of every hundred. If 30 of 100 sweets are red, what per cent are red?", answer: "30%", accepted: ["30"], wrong: ["70%", "3%"], why: "30 sweets out of 100 is 30%, because a percentage counts how many there are in every hundred."}
    - {question: "Ten per cent means one of ten equal shares. What is 10% of 20 sweets?", answer: "2", wrong: ["10", "200"], why: "20 sweets split into ten equal shares gives 2 in each, so dividing by ten finds 10%."}
  beliefs:
    - belief: Thinks that you find any percentage by dividing by its number.
      said: ["to find 20% you divide by 20", "you just divide by the percentage"]
      counter: {question: "Fifty per cent means half, so what is 50% of 100 sweets?", answer: "50", wrong: ["2"], why: "Half of 100 sweets is 50, but dividing by 50 gives only 2, so dividing by the percentage number does not work."}
    - belief: Thinks that the percentage is itself the number of things.
      said: ["20% of anything is 20", "the percentage tells you the actual number of things"]
      counter: {question: "Fifty per cent means half, so what is 50% of 8 apples?", answer: "4", wrong: ["50"], why: "Half of 8 apples is 4, not 50, so a percentage is a share of the amount and not a count of things."}
    - belief: Thinks that finding a percentage of an amount means subtracting the percentage number.
      said: ["you take the percent away from the number", "percent of means minus", "i subtracted the percentage from the amount"]
      counter: {question: "Fifty per cent means half, so what is 50% of 60 marbles?", answer: "30", wrong: ["10"], why: "Half of 60 marbles is 30, while taking away 50 leaves only 10, so finding a percentage is not subtracting."}
    - belief: Multiplies by the percentage number without dividing by a hundred.
      said: ["you just times the amount by the percent number", "of means times so i multiplied the two numbers and stopped", "you dont need to divide by a hundred"]
      counter: {question: "Fifty per cent means half, so what is 50% of 2 cakes?", answer: "1", accepted: ["one cake"], wrong: ["100"], why: "Half of 2 cakes is 1 cake, not 100, so after multiplying by the percentage number you must divide by a hundred."}
    - belief: Thinks that dividing by ten gives one per cent.
      said: ["divide by ten to get one percent", "one percent is a tenth", "one percent and ten percent are found the same way"]
      counter: {question: "One per cent means one out of every hundred, so what is 1% of 100 beads?", answer: "1", wrong: ["10"], why: "1% of 100 beads is 1 bead, so you divide by a hundred to find 1%, not by ten."}
  transfer: {question: "What is 30% of 70?", answer: "21", wrong: ["7", "40", "2100"], why: "10% of 70 is 70 ÷ 10 = 7, so 30% is 3 × 7 = 21."}
  asked:
    - ["Why do we divide by a hundred?", "The whole amount is a hundred per cent, so one of a hundred equal pieces is one per cent."]
    - ["Why does dividing by ten give ten per cent?", "Ten lots of ten per cent make the whole, so each lot is one tenth."]
    - ["Can I multiply first and divide afterwards?", "Multiplying by the percentage number and dividing by a hundred gives the same answer in either order."]
    - ["What if one per cent is not a whole number?", "Keep the decimal and carry on, because rounding early would make the answer less exact."]
    - ["How can I tell if my answer is sensible?", "Fifty per cent is half, so a smaller percentage must give less than half of the amount."]
    - ["What does the percentage sign mean?", "The sign % is read as per cent, and it means out of every hundred."]
    - ["How do I find five per cent of an amount?", "Find ten per cent and halve it, because five is half of ten."]
    - ["Why can't I divide by twenty to find twenty per cent?", "Dividing by twenty makes twenty equal shares, each only five per cent. Twenty per cent fits into the whole five times, so divide by five."]
    - ["How can I find a percentage when there aren't a hundred things?", "Imagine the amount split into a hundred equal pieces. The pieces can be any size, even smaller than one whole thing."]
    - ["How do I find an awkward percentage, like eighteen per cent?", "Divide the amount by a hundred to find one per cent, then multiply by the number of per cent you need."]
    - ["How do I find a percentage of an amount on a calculator?", "Type the amount, divide by a hundred, then multiply by the percentage number."]
    - ["Is there a quick way to find twenty-five per cent?", "Twenty-five per cent is a quarter, so halve the amount and then halve it again."]
    - ["Can I find more than a hundred per cent of an amount?", "More than a hundred per cent means the whole amount and some extra. Two hundred per cent is double the amount."]
    - ["What are percentages used for in real life?", "Percentages are used for sale prices, tips, test scores and the charge in a phone battery. They make shares easy to compare."]
  glossary:
    percentage: A percentage says how many there are out of every hundred.
    tip: A tip is extra money given to thank someone for serving you.
    tenth: A tenth is one of ten equal pieces of something.
    per cent: Per cent means out of every hundred, and its sign is %.
    hundredth: A hundredth is one of a hundred equal pieces of something.

- topic: Increasing an amount by a percentage
  idea: A percentage increase is worked out from the starting amount and then added on to it.
  problems:
    - A train ticket costs £60. The price rises by 15%. What is the new price?
    - Increase 350 kg by 8%.
    - A bike costs $250 plus 6% sales tax. What is the total cost?
  worked:
    question: Increase £64 by 15%.
    steps:
      - What is 10% of £64? 10% of £64 is £64 ÷ 10 = £6.40.
      - What is 5% of £64? 5% of £64 is £6.40 ÷ 2 = £3.20.
      - How much is the 15% increase? The 15% increase is £6.40 + £3.20 = £9.60.
      - What is the amount after the increase? The amount after the increase is £64 + £9.60 = £73.60.
  facts:
    - The starting amount counts as a hundred per cent.
    - The new amount after a rise is the starting amount plus the increase.
    - You can also add the percentage to a hundred per cent, write the result as a decimal and multiply by it.
    - The same percentage adds more to a big amount than to a small amount.
  steps:
    - {question: "An increase is an extra amount added on. If a £5 toy has an increase of £1, how many pounds does it cost now?", answer: "6", accepted: ["£6"], wrong: ["1", "4"], why: "The toy costs £5 + £1 = £6, because the new price is the old price with the increase added on."}
    - {question: "A 10% increase adds one tenth of the starting amount. How many extra pounds does a 10% increase add to £20?", answer: "2", wrong: ["10", "30"], why: "One tenth of £20 is £2, so the extra is worked out from the starting amount."}
  beliefs:
    - belief: Adds the percentage as if it were a plain number.
      said: ["going up 10% means you add 10", "you just add the percentage number on to the price"]
      counter: {question: "A £2 toy goes up by 50%, which is half its price, so how many pounds does it cost now?", answer: "3", wrong: ["52"], why: "Half of £2 is £1, so the toy now costs £3, which shows that you add a share of the price, not the percentage number."}
    - belief: Gives the increase as the new amount.
      said: ["the percentage you work out is the new price", "the increase is the same as the new amount"]
      counter: {question: "A £10 book goes up by £1, so how many pounds does it cost now?", answer: "11", wrong: ["1"], why: "The book costs £10 + £1 = £11, so the increase is only the extra and must be added to the old price."}
    - belief: Thinks that a hundred per cent increase leaves an amount the same.
      said: ["going up a hundred percent means it stays the same", "a hundred percent more is the same amount", "to double it you need a two hundred percent increase"]
      counter: {question: "A rise of 100% adds the whole amount again, so how many sweets do you have when 3 sweets rise by 100%?", answer: "6", wrong: ["3"], why: "3 sweets and another 3 make 6, so a rise of 100% doubles an amount."}
    - belief: Adds the decimal form of the percentage straight on to the amount.
      said: ["you turn the percent into a decimal and add it to the price", "fifty percent more means add nought point five", "just add the decimal on to the amount"]
      counter: {question: "A £10 toy goes up by 50%, which is half its price, so how many pounds does it cost now?", answer: "15", accepted: ["£15"], wrong: ["10.50"], why: "Half of £10 is £5, so the toy costs £15, which shows that you add half of the price, not half of one pound."}
    - belief: Thinks that the same percentage rise adds the same money to any price.
      said: ["the same percent always adds the same money", "it doesnt matter what the starting price is", "a ten percent rise is the same amount on everything"]
      counter: {question: "A £2 pen and a £200 bike both go up by 50%, which is half, so which goes up by more pounds?", answer: "the bike", accepted: ["bike"], wrong: ["the pen", "the same"], why: "The bike goes up by £100 and the pen by only £1, so the size of a rise depends on the starting price."}
  transfer: {question: "A ticket costs £30 and its price rises by 20%. How many pounds does it cost now?", answer: "36", accepted: ["£36"], wrong: ["6", "50", "24"], why: "10% of £30 is £3, so the rise is 2 × £3 = £6 and the new price is £30 + £6 = £36."}
  asked:
    - ["Why can't I just add the percentage number?", "A percentage is a share of the starting amount, so you must first find out how much that share is."]
    - ["Why do we add at the end?", "The percentage only tells you the extra, and the starting amount is still there too."]
    - ["Can I do it in one step?", "Multiply by one plus the percentage written as a decimal, which keeps the whole and adds the extra."]
    - ["Can something go up by more than a hundred per cent?", "A rise of a hundred per cent doubles an amount, and a bigger rise more than doubles it."]
    - ["Does adding tax work in the same way?", "A percentage tax is worked out from the price before tax and then added on."]
    - ["Which amount do I find the percentage of when a price goes up?", "Find the percentage of the old price, because the rise is a share of what you started with."]
    - ["Is the increase the same as the new amount?", "The increase is only the extra bit. The new amount is the starting amount and that extra together."]
    - ["Why does the multiplier for an increase start with one point something?", "The one keeps the whole starting amount, and the digits after the point add the extra."]
    - ["How do I know from a question that the amount goes up?", "Look for words such as rises, grows, increases, extra or plus tax."]
    - ["What is the difference between increase by and increase to?", "Increase by tells you the extra that is added. Increase to tells you the amount that you end up with."]
    - ["What is sales tax?", "Sales tax is extra money added to a price. The shop passes it to the government, to help pay for things like schools and roads."]
    - ["Do I add a tip or a markup like any other increase?", "Tips and markups are increases too, so find the percentage of the starting price and add it on."]
    - ["What if the new price is not a whole number of pounds?", "Write the pence as two digits after the point. If there are more digits, round to the nearest penny at the end."]
    - ["How can I check a percentage increase?", "Take the old amount away from your answer. What is left should be the given percentage of the old amount."]
  glossary:
    sales tax: Sales tax is a percentage added to a price and passed on to the government.
    markup: A markup is the extra that a shop adds to what it paid for something.
    per cent: Per cent means out of every hundred, and its sign is %.
    increase: An increase is the amount by which something goes up.
    multiplier: A multiplier is the number you multiply by to make a percentage change in one step.

- topic: Decreasing an amount by a percentage, such as a sale price
  idea: A percentage decrease is worked out from the starting amount and then taken away from it.
  problems:
    - A coat costs £80. In a sale there is 35% off. What is the sale price?
    - Decrease 450 by 12%.
    - A car worth $9000 loses 20% of its value. What is it worth now?
  worked:
    question: A tent costs £140. It is reduced by 30% in a sale. What is the sale price?
    steps:
      - What is 10% of the original price? 10% of the original price is £140 ÷ 10 = £14.
      - How much is the 30% discount? The 30% discount is 3 × £14 = £42.
      - What is the sale price? The sale price is £140 − £42 = £98.
  facts:
    - A percentage discount is a share of the original price.
    - The sale price is the original price minus the discount.
    - You can also take the percentage away from a hundred per cent and find that percentage of the original price.
    - You can check that the sale price and the discount add up to the original price.
  steps:
    - {question: "A discount is money taken off a price. If a £5 toy has a £1 discount, how many pounds do you pay?", answer: "4", accepted: ["£4"], wrong: ["1", "6"], why: "You pay £5 − £1 = £4, because the sale price is what is left when the discount is taken off."}
    - {question: "10% off means that you save one tenth of the price. How many pounds do you save with 10% off £30?", answer: "3", accepted: ["£3"], wrong: ["10", "20"], why: "One tenth of £30 is £3, so the saving is worked out from the starting price."}
  beliefs:
    - belief: Subtracts the percentage as if it were a plain number.
      said: ["20% off always means 20 pounds off", "you just take away the percentage number"]
      counter: {question: "A £60 game has 50% off, which is half price, so how many pounds does it cost?", answer: "30", wrong: ["10"], why: "Half of £60 is £30, so 50% off takes away a share of the price, not £50."}
    - belief: Gives the discount as the sale price.
      said: ["the percentage you work out is what you pay", "10% off means you pay 10%"]
      counter: {question: "A £10 hat has £1 taken off, so how many pounds do you pay?", answer: "9", wrong: ["1"], why: "You pay £10 − £1 = £9, so the discount is the part you save and not the part you pay."}
    - belief: Divides the price by the percentage number to find the discount.
      said: ["you divide the price by the percent to get the discount", "twenty percent off means divide by twenty", "i divided by the percentage and took that off"]
      counter: {question: "A £100 bike has 50% off, which is half price, so how many pounds do you save?", answer: "50", accepted: ["£50"], wrong: ["2"], why: "You save half of £100, which is £50, while dividing by 50 gives only £2, so that cannot find the discount."}
    - belief: Takes the percentage off as pence.
      said: ["twenty percent off means twenty pence off", "you make the percent a decimal and take that from the price", "percent off is how many pennies you take away"]
      counter: {question: "A £10 toy has 50% off, which is half price, so how many pounds do you pay?", answer: "5", accepted: ["£5"], wrong: ["9.50"], why: "Half of £10 is £5, so 50% off takes away half of the whole price, not just 50p."}
    - belief: Thinks that a bigger percentage off always saves more money.
      said: ["the bigger percent off always saves more money", "the price doesnt matter only the percent off", "half price is always the biggest saving"]
      counter: {question: "Which saves more money, 50% off a £2 pen or 10% off a £100 bike?", answer: "the bike", accepted: ["bike", "10% off the bike"], wrong: ["the pen"], why: "You save £10 on the bike and only £1 on the pen, so the saving depends on the price as well as the percentage."}
  transfer: {question: "A bag costs £60. In a sale there is 20% off. How many pounds does it cost now?", answer: "48", accepted: ["£48"], wrong: ["12", "40", "72"], why: "10% of £60 is £6, so the discount is 2 × £6 = £12 and you pay £60 − £12 = £48."}
  asked:
    - ["Why can't I just take away the percentage number?", "A percentage is a share of the price, so it is worth different amounts of money for different prices."]
    - ["What is the difference between of and off?", "A percentage of a price is that share itself, and a percentage off means that the share is taken away."]
    - ["Why do we subtract at the end?", "The discount is the money you save, so you pay what is left without it."]
    - ["Can I do it in one step?", "Work out the percentage that is left to pay, write it as a decimal and multiply the price by it."]
    - ["Does a bigger percentage off always save more money?", "The saving depends on the price too, so a small percentage of a big price can save more."]
    - ["Is the discount the same as the sale price?", "The discount is the money you save, and the sale price is the money you pay. Together they make the original price."]
    - ["What does the word discount mean?", "A discount is an amount taken off a price, so that you pay less."]
    - ["Why do we find ten per cent first for a discount?", "Ten per cent is easy to find by dividing by ten, and you can build many other percentages from it."]
    - ["Why can I take the percentage off from a hundred first?", "The full price is a hundred per cent, so taking away the percentage off leaves the percentage that you pay."]
    - ["Is fifty per cent off the same as half price?", "Fifty per cent off is exactly half price, because you save one half and pay the other."]
    - ["What happens with a hundred per cent off?", "The thing is free, because a hundred per cent off takes away the whole price."]
    - ["What does it mean when a car loses a percentage of its value?", "The car would now sell for less. Find that percentage of its old value and take it away, just like a discount."]
    - ["How do I know from a question that the amount goes down?", "Look for words such as off, reduced, discount, falls, loses or decrease."]
    - ["How can I check a sale price?", "Add the discount to your sale price. You should get back to the original price."]
  glossary:
    decrease: To decrease is to go down or get smaller.
    sale price: The sale price is what you pay after the discount is taken off.
    value: The value of something is how much money it is worth.
    discount: A discount is an amount taken off a price.
    reduce: To reduce something is to make it smaller.
    original: The original amount is the amount before any change.

- topic: Finding a percentage change, profit or loss
  idea: A percentage change compares the size of the change with the amount that you started with.
  problems:
    - A price rises from £40 to £46. What is the percentage increase?
    - The number of birds on a lake falls from 250 to 200. By what per cent has it decreased?
    - Dan buys a guitar for £120 and sells it for £150. What is his percentage profit?
  worked:
    question: A plant grows from 40 cm to 54 cm. What is the percentage increase in its height?
    steps:
      - By how many centimetres does the height change? The change in height is 54 − 40 = 14 cm.
      - What fraction of the original height is the change? The change is 14 ÷ 40 = 7/20 of the original height.
      - What is the percentage increase? The percentage increase is 7/20 × 100% = 35%.
  facts:
    - The change is the difference between the new amount and the original amount.
    - Percentage change is the change divided by the original amount, multiplied by a hundred.
    - You can also write the new amount as a percentage of the original, and see how far that is from a hundred.
    - You can check by applying your percentage change to the original amount.
  steps:
    - {question: "The change is the gap between the old and new amounts. If a price goes from £10 to £12, by how many pounds does it change?", answer: "2", accepted: ["£2"], wrong: ["12", "22"], why: "The change is £12 − £10 = £2, which is the amount that gets compared with the starting price."}
    - {question: "Percentage change is the change for every hundred at the start. If a £100 price goes up by £7, what is the percentage rise?", answer: "7%", accepted: ["7"], wrong: ["107%", "93%"], why: "A rise of £7 on £100 is 7%, because the change is compared with the starting price."}
  beliefs:
    - belief: Divides the change by the new amount.
      said: ["you divide the change by the new amount", "you compare the change with what it ends up as"]
      counter: {question: "A price falls from £10 to £5, so has it lost half of its old price or all of it?", answer: "half", wrong: ["all of it"], why: "The £5 lost is half of the old £10, so a change is compared with the starting price, not the new one."}
    - belief: Gives the plain difference as the percentage.
      said: ["it went up by 5 so that is always 5%", "the difference is the percentage change"]
      counter: {question: "A price doubles from £1 to £2, so is that a rise of 1% or of 100%?", answer: "100%", wrong: ["1%"], why: "The £1 rise is all of the old £1 price, which is 100%, so the difference alone is not the percentage."}
    - belief: Gives the new amount as a percentage of the old, instead of the change.
      said: ["new divided by old is the percentage change", "you dont need to find the difference or take anything away", "the selling price over the cost is the percent profit"]
      counter: {question: "A price starts at £10 and stays at £10, so by what percentage has it changed?", answer: "0%", accepted: ["none", "zero", "0"], wrong: ["100%"], why: "A price that stays the same has changed by 0%, so percentage change measures only the difference, not the whole new amount."}
    - belief: Thinks that equal changes are always equal percentages.
      said: ["they went up by the same amount so its the same percent", "the starting amount doesnt matter", "the same profit is always the same percentage"]
      counter: {question: "A £1 pen and a £100 bike each go up by £1, so which one has doubled in price?", answer: "the pen", accepted: ["pen"], wrong: ["the bike", "both"], why: "The pen has doubled, a rise of 100%, while the bike rose only 1%, so equal changes can be very different percentages."}
    - belief: Treats the selling price as the profit.
      said: ["the profit is what you sell it for", "all the money you get is profit", "you dont take off what it cost"]
      counter: {question: "You buy a toy for £4 and sell it for £5, so how many pounds better off are you?", answer: "1", accepted: ["£1"], wrong: ["5"], why: "You are £5 − £4 = £1 better off, so profit is only what is left after the cost is taken away."}
  transfer: {question: "A price rises from £20 to £25. What is the percentage increase?", answer: "25%", accepted: ["25"], wrong: ["5%", "20%", "125%"], why: "The change is £25 − £20 = £5, and 5 ÷ 20 × 100 = 25, so the increase is 25%."}
  asked:
    - ["Why do we divide by the original amount?", "The change happened to the starting amount, so that amount counts as a hundred per cent."]
    - ["Why isn't the difference enough?", "The same difference can be a big change to a small amount or a tiny change to a big one."]
    - ["Why do we multiply by a hundred?", "Multiplying by a hundred tells you how many hundredths you have, and per cent means hundredths."]
    - ["Is it the same method when something goes down?", "You still divide the change by the starting amount, and you call the answer a decrease."]
    - ["Which price is the original when I work out profit?", "In school questions the original is the price that was paid to buy the thing, unless the question says otherwise."]
    - ["Why don't we divide the change by the new amount?", "Dividing by the new amount tells you the percentage for going back the other way. The change you want began at the old amount."]
    - ["Why do we subtract first for a percentage change?", "Subtracting shows how much the amount went up or down, and that change is what you turn into a percentage."]
    - ["How do I tell which number is the original amount?", "The original is the one that came first in time. It often follows the word from, and it can be the bigger or the smaller number."]
    - ["What is the difference between profit and loss?", "You make a profit when you sell something for more than you paid, and a loss when you sell it for less."]
    - ["Can a percentage change be more than a hundred per cent?", "A rise is over a hundred per cent when the amount more than doubles. A price cannot fall by over a hundred per cent, because by then it is free."]
    - ["What does a negative percentage change mean?", "A negative percentage change means that the amount went down."]
    - ["Is the percentage the same going up as coming back down?", "The percentages differ, because they start from different amounts. Doubling is a rise of a hundred per cent, but halving back is a fall of fifty per cent."]
    - ["Can I divide the new amount by the old amount to find the change?", "New divided by old works if you finish the job. Multiply by a hundred, then see how far that is above or below a hundred."]
    - ["What is percentage change used for?", "Percentage change lets you compare rises and falls fairly, even when things started at very different sizes."]
  glossary:
    percentage change: A percentage change is a rise or fall written as a percentage of the starting amount.
    difference: The difference is how much bigger one amount is than another.
    original: The original amount is the amount before any change.
    profit: Profit is the money gained by selling something for more than it cost.
    loss: A loss is the money lost by selling something for less than it cost.

- topic: Reverse percentages, finding the amount before a change
  idea: The change was a percentage of the original amount, so work out what percentage the new amount is and scale back to the whole.
  problems:
    - After 20% off, a jacket costs £48. What was the original price?
    - A town's population has grown by 10% to 5500. What was it before?
    - A phone costs £360 including 20% VAT. What is the price without the tax?
  worked:
    question: In a sale with 30% off, some boots cost £56. What did they cost before the sale?
    steps:
      - What percentage of the original price is the sale price? The sale price is 100% − 30% = 70% of the original price.
      - What is 10% of the original price? 10% of the original price is £56 ÷ 7 = £8.
      - What was the original price? The original price was 10 × £8 = £80.
  facts:
    - The original amount always counts as a hundred per cent.
    - The new amount is more than a hundred per cent after a rise, and less than a hundred per cent after a fall.
    - You can also find the original by dividing the new amount by the multiplier for the change.
    - You can check by making the percentage change to your answer to see if you get the new amount.
  steps:
    - {question: "The price before a sale counts as 100%. If 20% is taken off, what percentage of the old price is left?", answer: "80%", accepted: ["80"], wrong: ["20%", "120%"], why: "100% − 20% = 80%, so the sale price stands for 80% of the old price."}
    - {question: "Working in reverse means going back to the start. If a hat costs £3 at half price, how many pounds did it cost before?", answer: "6", accepted: ["£6"], wrong: ["1.50", "4.50"], why: "The £3 is half of the old price, so the old price was £6, which you find by building back up to the whole."}
  beliefs:
    - belief: Undoes a change by using the same percentage of the new amount.
      said: ["you just add the same percentage back on", "you find the percentage of the sale price and add it"]
      counter: {question: "A toy costs £4 in a half price sale, so how many pounds did it cost before?", answer: "8", wrong: ["6"], why: "The toy cost £8, but adding half of £4 gives only £6, so adding the same percentage back on does not undo a sale."}
    - belief: Treats the sale price as the percentage that was taken off.
      said: ["the sale price is the percent that was taken off", "with 10% off the price you pay is the 10%"]
      counter: {question: "If a shop takes 10% off a price, what percentage is left to pay?", answer: "90%", accepted: ["90"], wrong: ["10%"], why: "100% − 10% leaves 90% to pay, so the sale price stands for the part that is left, not the part taken off."}
    - belief: Undoes a rise by taking the same percentage off the new amount.
      said: ["to remove the tax take that percent off the total", "it went up so you take the same percent off the new price", "just minus the percentage of the new amount"]
      counter: {question: "A £2 price rises by 50% to £3, so does taking 50% off £3 get you back to £2?", answer: "no", wrong: ["yes"], why: "Taking 50% off £3 gives £1.50, not £2, because half of the new price is more than the rise was."}
    - belief: Adds the percentage number back on as money.
      said: ["add the percent number on in pounds to get the old price", "twenty percent off so it was twenty pounds more", "i just added the percentage number to the sale price"]
      counter: {question: "A pen costs £1 after 50% off, which is half price, so how many pounds did it cost before?", answer: "2", accepted: ["£2"], wrong: ["51"], why: "The pen cost £2, not £51, so the percentage off is a share of the old price and not a number of pounds."}
    - belief: Applies the discount again instead of working backwards.
      said: ["it says off so you take it off the price they give", "you take the percent off the sale price to get the original", "the original price is less than the sale price"]
      counter: {question: "A toy costs £6 in a sale, so did it cost more or less than £6 before the sale?", answer: "more", wrong: ["less"], why: "The toy cost more than £6 before, so taking the discount off again goes the wrong way."}
  transfer: {question: "After 10% off, a game costs £36. How many pounds did it cost before?", answer: "40", accepted: ["£40"], wrong: ["39.60", "46", "32.40"], why: "£36 is 90% of the old price, so 10% is £36 ÷ 9 = £4 and the old price is 10 × £4 = £40."}
  asked:
    - ["Why can't I just add the percentage back on?", "The percentage was taken from the old price, and the same percentage of the smaller new price is less money."]
    - ["How do I know it is a reverse percentage?", "The question gives you the amount after the change and asks for the amount before it."]
    - ["Which amount is the hundred per cent?", "The amount before the change is the hundred per cent, even though you do not know it yet."]
    - ["What if the amount went up?", "Add the rise to a hundred per cent to find what percentage the new amount stands for."]
    - ["Why do we find ten per cent or one per cent first?", "Ten lots of ten per cent, or a hundred lots of one per cent, make the whole original amount."]
    - ["What does reverse mean in reverse percentages?", "Reverse means going backwards, from the amount after a change to the amount before it."]
    - ["Why do we take the discount from a hundred per cent first?", "Taking the discount from a hundred per cent tells you what percentage of the old price the sale price is."]
    - ["Why can't I take the tax percentage off the total price?", "The tax was a share of the smaller price before tax. The same percentage of the total is more money, so you would take off too much."]
    - ["What does including VAT mean?", "Including VAT means that the tax is already in the price, so that price is more than a hundred per cent of the price before tax."]
    - ["Why do we divide by the multiplier to find the original?", "The original was multiplied to make the new amount, and dividing undoes multiplying."]
    - ["Should the original amount be bigger or smaller than the new one?", "The original is bigger if the amount went down, and smaller if the amount went up."]
    - ["Can I draw a bar for a reverse percentage?", "Draw a bar for the original, then shorten or lengthen it by the percentage. The changed bar stands for the amount you were given."]
    - ["How do I check the original price that I found?", "Make the percentage change to your answer. You should land on the price in the question."]
    - ["Can I find the original price by guessing and checking?", "Guessing and checking can work, but it is slow with awkward numbers. Finding one per cent first works without any guessing."]
  glossary:
    reverse: To reverse something is to do it backwards or undo it.
    population: A population is all the people who live in a place.
    discount: A discount is an amount taken off a price.
    original: The original amount is the amount before any change.
    multiplier: A multiplier is the number you multiply by to make a percentage change in one step.
    vat: VAT is a tax that is added to the price of many things.

- topic: The same percentage change repeated, such as compound interest
  idea: Each repeated change is a percentage of the latest amount, so work through the changes one after another instead of adding the percentages.
  problems:
    - £2000 is saved at 5% compound interest a year. How much is there after 2 years?
    - A van worth £10000 loses 20% of its value each year. What is it worth after 3 years?
    - A colony of 400 ants grows by 50% every month. How many ants are there after 3 months?
  worked:
    question: £500 is saved at 10% compound interest a year. How much is there after 2 years?
    steps:
      - How much interest is added in the first year? The first year's interest is £500 × 10 ÷ 100 = £50.
      - How much money is there after the first year? The amount after the first year is £500 + £50 = £550.
      - How much interest is added in the second year? The second year's interest is £550 × 10 ÷ 100 = £55.
      - How much money is there after the second year? The amount after the second year is £550 + £55 = £605.
  facts:
    - In a repeated percentage change, each new amount is the starting amount for the next change.
    - Compound interest is paid on earlier interest as well as on the money first saved.
    - You can multiply by the same multiplier once for every time that the change happens.
    - A multiplier is more than one for growth and less than one for a fall.
  steps:
    - {question: "Interest is extra money that a bank adds to savings. If £100 earns £10 of interest, how many pounds are there now?", answer: "110", accepted: ["£110"], wrong: ["10", "90"], why: "There is £100 + £10 = £110, and that bigger amount is where the next year starts."}
    - {question: "Compound interest is worked out on all the money there now. If you now have £110, how many pounds is 10% of it?", answer: "11", accepted: ["£11"], wrong: ["10"], why: "10% of £110 is £11, more than 10% of £100, because the earlier interest earns interest too."}
  beliefs:
    - belief: Adds up repeated percentages.
      said: ["10% compound for two years is just 20%", "losing 50% twice means losing 100%"]
      counter: {question: "You eat half of 8 grapes and then half of what is left, so how many grapes remain?", answer: "2", wrong: ["0"], why: "8 grapes go to 4 and then to 2, so losing 50% twice does not lose them all, because the second half is of less."}
    - belief: Thinks that a repeated percentage change adds the same amount each time.
      said: ["compound interest adds the same money every year", "the same percentage is always the same amount"]
      counter: {question: "A patch of 2 weeds doubles to 4 and then doubles again, so how many weeds are there now?", answer: "8", wrong: ["6"], why: "The weeds go from 2 to 4 to 8, gaining 2 and then 4, so the same percentage adds more each time."}
    - belief: Multiplies the multiplier by the number of years instead of repeating it.
      said: ["you times the multiplier by the number of years", "to the power of three means times by three", "find the total after one year and times it by the years"]
      counter: {question: "You start with 1 coin and your coins double every day, so how many do you have after 3 days?", answer: "8", wrong: ["6"], why: "The coins go 2, 4, 8, so doubling three times means multiplying by 2 again and again, not by 2 × 3."}
    - belief: Makes a repeated change only once.
      said: ["you only do the percentage once", "the number of years doesnt matter", "after the first year it stays the same"]
      counter: {question: "A pile of 8 sweets is halved every day, so how many are left after 2 days?", answer: "2", wrong: ["4"], why: "The pile goes from 8 to 4 to 2, so the change must be made once for every day."}
    - belief: Thinks that a repeated percentage fall takes off the same amount each time.
      said: ["the car loses the same money every year", "you take off the first years drop again each year", "it always goes down by the same amount"]
      counter: {question: "An £8 toy loses half its value each year and drops to £4, so how many pounds does it lose the next year?", answer: "2", accepted: ["£2"], wrong: ["4"], why: "The toy loses half of £4, which is £2, so each fall is smaller because it comes from a smaller value."}
  transfer: {question: "£200 is saved at 10% compound interest a year. How many pounds are there after 2 years?", answer: "242", accepted: ["£242"], wrong: ["240", "220", "42"], why: "The first year gives £200 + £20 = £220, and the second gives £220 + £22 = £242."}
  asked:
    - ["Why can't I just add the percentages?", "Each percentage is taken of a different amount, so they are worth different amounts."]
    - ["Why is the interest bigger in the second year?", "The first year's interest has joined the savings, so there is more money earning interest."]
    - ["What if the value goes down each year?", "Take the percentage away from a hundred per cent, so that your multiplier is less than one."]
    - ["Is there a quick way for lots of years?", "Raise the multiplier to the power of the number of years, then multiply by the starting amount."]
    - ["How is simple interest different?", "Simple interest is worked out only on the starting money, so it is the same every year."]
    - ["What does compound mean in compound interest?", "Compound means that each lot of interest joins the savings, so it earns interest too."]
    - ["Which amount do I find the percentage of in the second year?", "Use the amount at the end of the first year, because each year starts where the last one finished."]
    - ["Why do we use a power for compound interest?", "A power is a short way to write multiplying by the same number again and again, once for each year."]
    - ["Why can't I multiply one year's interest by the number of years?", "One year's interest times the years misses the interest earned on earlier interest, so the answer comes out too small."]
    - ["How do I find just the compound interest and not the total?", "Take the starting money away from the final amount. What is left is the interest."]
    - ["Will something that loses the same percentage every year ever reach zero?", "In the maths it never quite reaches zero, as long as each fall leaves some behind. The amount just gets smaller and smaller."]
    - ["When should I round in a compound interest question?", "Round only at the end, unless the question says otherwise. Rounding every year lets small errors build up."]
    - ["Is compound interest better than simple interest?", "At the same yearly rate, compound interest gives a saver more from the second year on. It also makes a loan cost more."]
    - ["Does repeated percentage change only happen with money?", "Repeated percentage change also fits other things, such as a growing ant colony or the shrinking bounces of a ball."]
  glossary:
    interest: Interest is extra money paid for the use of money that is saved or borrowed.
    power: A power tells you how many copies of a number are multiplied together.
    colony: A colony is a group of animals of one kind that live together.
    compound interest: Compound interest is interest paid on your savings and on the interest already added to them.
    multiplier: A multiplier is the number you multiply by to make a percentage change in one step.
    depreciate: To depreciate is to lose value as time passes.

- topic: One percentage change followed by a different one
  idea: The second percentage is taken of the amount after the first change, so work through the changes one at a time.
  problems:
    - A £50 price goes up by 10% and then down by 10%. What is the final price?
    - A £120 coat has 25% off, and then a further 10% off the sale price. How much does it cost?
    - A shop cuts a price by 20% and later raises it by 20%. What is the overall percentage change?
  worked:
    question: A game costs £40. Its price rises by 20%, and later the new price falls by 25%. What is the final price?
    steps:
      - How much is the 20% rise? The 20% rise is £40 × 20 ÷ 100 = £8.
      - What is the price after the rise? The price after the rise is £40 + £8 = £48.
      - How much is the 25% fall? The 25% fall is £48 × 25 ÷ 100 = £12.
      - What is the final price? The final price is £48 − £12 = £36.
  facts:
    - A second percentage change works on the new amount, not on the starting amount.
    - A rise and then a fall of the same percentage leave less than there was at the start.
    - Multiplying the multipliers of two changes gives the multiplier for the overall change.
    - When no starting amount is given, starting with a hundred makes the overall percentage change easy to see.
  steps:
    - {question: "Two changes in a row happen one at a time. If a £20 price first has 50% off, which is half, how many pounds is it now?", answer: "10", accepted: ["£10"], wrong: ["20", "30"], why: "Half of £20 is £10, and that new price is where the second change starts."}
    - {question: "The second change works on the newest price. If a £20 price has dropped to £10, how many pounds does a further 10% off save?", answer: "1", accepted: ["£1"], wrong: ["2", "10"], why: "The saving is 10% of £10, which is £1, because the second percentage is taken of the newest price."}
  beliefs:
    - belief: Thinks that equal percentages up and down cancel out.
      said: ["up 10% then down 10% gets you back to the start", "the same percentage up and down cancels out"]
      counter: {question: "A £4 price goes up by half to £6 and then that new price is halved, so how many pounds is it now?", answer: "3", wrong: ["4"], why: "Half of £6 is £3, less than the starting £4, so the same percentage up and then down does not cancel out."}
    - belief: Adds two discounts that come one after the other.
      said: ["20% off then 10% off is 30% off", "you just add the two discounts together"]
      counter: {question: "An £8 toy is cut to half price and then that price is halved again, so how many pounds does it cost?", answer: "2", wrong: ["0"], why: "The price goes from £8 to £4 to £2, so 50% off twice is not 100% off."}
    - belief: Takes the second percentage of the starting amount.
      said: ["both percentages come from the first price", "you always use the original price for the second change", "work out both from the start amount"]
      counter: {question: "A £10 price rises to £20 and is then cut to half of that, so how many pounds are cut off?", answer: "10", accepted: ["£10"], wrong: ["5"], why: "The cut is half of £20, which is £10, so the second change uses the new price and not the starting one."}
    - belief: Thinks that the order of two percentage changes alters the final amount.
      said: ["you end up with more if the rise comes first", "doing the big discount first makes it cheaper", "swapping the two percentages gives a different answer"]
      counter: {question: "Doubling £4 and then halving gives £4, so how many pounds do you get by halving £4 and then doubling?", answer: "4", accepted: ["£4"], wrong: ["2", "8"], why: "Halving £4 and doubling gives £4 too, because both changes are multiplications and their order makes no difference."}
    - belief: Adds two percentage rises that come one after the other.
      said: ["two rises just add together", "up ten percent then up twenty percent is up thirty percent", "add both increases and do it once"]
      counter: {question: "A rise of 100% doubles a price, so how many pounds is £1 after two of those rises in a row?", answer: "4", accepted: ["£4"], wrong: ["3"], why: "The price goes from £1 to £2 to £4, but adding the percentages would give £3, so rises in a row cannot be added."}
  transfer: {question: "A £100 price rises by 20%, and then the new price falls by 10%. How many pounds is the final price?", answer: "108", accepted: ["£108"], wrong: ["110", "90"], why: "The rise gives £100 + £20 = £120, and 10% of that is £12, so the final price is £120 − £12 = £108."}
  asked:
    - ["Why don't the same rise and fall cancel out?", "The fall is a share of the bigger amount, so it takes away more than the rise added."]
    - ["Why can't I add the two discounts?", "The second discount is taken from a price that is already smaller, so it saves less than it would on the full price."]
    - ["Does the order of the changes matter?", "The final amount is the same in either order, because multiplying can be done in any order."]
    - ["What if there is no starting price?", "Pretend that the price is a hundred pounds, because every starting price gives the same percentage change."]
    - ["How do I find the overall percentage change?", "Find the gap between the first and last amounts, and write it as a percentage of the first."]
    - ["Which price do I use for the second percentage?", "Use the price after the first change, because that is the price when the second change happens."]
    - ["What does a further ten per cent off mean?", "A further discount is another one, taken off the price that has already been cut."]
    - ["What if a price goes down first and then up by the same percentage?", "The price still ends lower than it began, because the rise is a share of the smaller price."]
    - ["Can I do two percentage changes in one go?", "Multiply the two multipliers together, then multiply the starting amount by the result."]
    - ["Why do we multiply the multipliers instead of adding them?", "The second multiplier works on the answer from the first, so you multiply and then multiply again."]
    - ["Is half price and then half price again free?", "Half price twice leaves a quarter of the price to pay, because the second cut only takes half of what was left."]
    - ["Are two discounts in a row better than the same percentages added into one?", "The single added discount saves more, because all of it is worked out from the full price."]
    - ["What rise gets a price back to where it was after a cut?", "The rise must be a bigger percentage than the cut. After half price, you need a rise of a hundred per cent."]
    - ["How do I work out a discount and then tax?", "Take the discount off first. Then find the tax on that lower price and add it on."]
  glossary:
    further: A further change is another one that comes after the first.
    cancel out: Two changes cancel out when together they bring you back to the start.
    discount: A discount is an amount taken off a price.
    overall change: The overall change compares the very end with the very start.
    multiplier: A multiplier is the number you multiply by to make a percentage change in one step.

- topic: Writing one amount as a percentage of another
  idea: Divide the part by the whole to see what fraction it is, then turn that fraction into hundredths.
  problems:
    - Priya scores 18 out of 24 in a test. What is her score as a percentage?
    - Write 45p as a percentage of £3.
    - A club has 12 girls and 18 boys. What per cent of the members are girls?
  worked:
    question: A team wins 18 games and loses the other 22. What percentage of its games does it win?
    steps:
      - How many games are there altogether? The total number of games is 18 + 22 = 40.
      - What fraction of the total are the wins? The wins are 18 ÷ 40 = 9/20 of the total.
      - What percentage of the total are the wins? The wins are 9/20 × 100% = 45% of the total.
  facts:
    - The part divided by the whole, multiplied by a hundred, gives the percentage.
    - The part and the whole must be in the same units before you divide.
    - You can also scale the fraction so that its bottom number is a hundred, and read the top number.
    - Percentages let you fairly compare scores that are out of different totals.
  steps:
    - {question: "The whole means all of the things together. If a bag has 3 red balls and 7 blue balls, how many balls make the whole?", answer: "10", wrong: ["7", "3"], why: "The whole is 3 + 7 = 10 balls, and that is the number each part is compared with."}
    - {question: "A percentage says how many there would be out of a hundred. If 3 in every 10 balls are red, how many in 100 are red?", answer: "30", wrong: ["3", "93"], why: "A hundred holds ten lots of 10, so 10 × 3 = 30 balls are red, which means 3 out of 10 is 30%."}
  beliefs:
    - belief: Thinks that the score is the percentage, whatever the total.
      said: ["18 marks is always 18%", "the number you got is the percentage"]
      counter: {question: "You get 5 out of 5 in a quiz, so what percentage did you get right?", answer: "100%", accepted: ["100"], wrong: ["5%"], why: "5 out of 5 is everything, which is 100%, so the percentage depends on the total as well as the score."}
    - belief: Compares the part with the other part instead of with the whole.
      said: ["you divide the wins by the losses to get the percent won", "you divide one group by the other group instead of the total"]
      counter: {question: "A bag has 1 red ball and 1 blue ball, so what percentage of the balls are red?", answer: "50%", accepted: ["50", "half"], wrong: ["100%"], why: "1 red ball out of 2 balls is 50%, so a part is compared with the whole and not with the other part."}
    - belief: Divides the whole by the part.
      said: ["you divide the big number by the small number", "total divided by the score gives the percent", "the whole goes on top"]
      counter: {question: "You get 1 out of 2 in a quiz, which is half, so is that 50% or 200%?", answer: "50%", accepted: ["50"], wrong: ["200%"], why: "1 ÷ 2 gives a half, which is 50%, so you divide the part by the whole and not the other way round."}
    - belief: Takes one per cent off for each mark lost.
      said: ["each mark you lose is one percent off", "take the ones you got wrong from a hundred", "add the same to the score and the total to reach a hundred"]
      counter: {question: "You get 1 question wrong in a quiz of only 2 questions, so what percentage did you get right?", answer: "50%", accepted: ["half", "50"], wrong: ["99%"], why: "1 right out of 2 is 50%, not 99%, so what one mark is worth depends on the total."}
    - belief: Ignores the units of the two amounts.
      said: ["you dont need to change pounds to pence", "the units dont matter for a percentage", "just divide the numbers as they are even with different units"]
      counter: {question: "There are 100 pence in a pound, so what percentage of £1 is 1p?", answer: "1%", accepted: ["1"], wrong: ["100%"], why: "1p is 1 out of 100 pence, which is 1%, so both amounts must be in the same unit before you divide."}
  transfer: {question: "Sam scores 14 out of 20. What is his score as a percentage?", answer: "70%", accepted: ["70"], wrong: ["14%", "94%", "6%"], why: "14 ÷ 20 = 0.7, and 0.7 × 100 = 70, so the score is 70%."}
  asked:
    - ["Which number do I divide by?", "Divide by the whole, which is the amount that you are finding a percentage of."]
    - ["Why do we multiply by a hundred?", "Multiplying by a hundred tells you how many hundredths you have, and per cent means hundredths."]
    - ["What if I am not told the total?", "Add up all the groups first to find the whole."]
    - ["Why must the units match?", "The numbers only compare fairly when they count things of the same size."]
    - ["Can the answer be more than a hundred per cent?", "The answer is over a hundred per cent when the first amount is bigger than the one you compare it with."]
    - ["What does out of mean in a score?", "Out of links the part to the whole. The marks you got come first, and the most you could get come second."]
    - ["Why do we write a fraction before the percentage?", "The fraction shows what share of the whole you have. The percentage is that same share counted in hundredths."]
    - ["Why don't we divide the bigger number by the smaller one for a percentage?", "The whole divided by the part tells you how many times the part fits in. You want the part's share of the whole, so the part comes first."]
    - ["What if the total does not go into a hundred?", "Divide the part by the total and multiply by a hundred. That works for awkward totals too."]
    - ["Can I scale the total up to a hundred instead of dividing?", "Scaling works well. Multiply the total to make a hundred, then multiply the part by the same number to get the percentage."]
    - ["Why did I get a decimal less than one when I divided the part by the whole?", "The part is less than one whole, so the decimal is less than one. Multiply it by a hundred to get the percentage."]
    - ["Can a percentage have a decimal point in it?", "A percentage can have a decimal point, because a share is not always an exact number of hundredths."]
    - ["How do I find what percentage of a shape is shaded?", "Count the shaded parts and all the equal parts. Divide the first number by the second, then multiply by a hundred."]
    - ["Why turn a test score into a percentage?", "A percentage puts every score out of a hundred, so tests with different totals are easy to compare."]
  glossary:
    unit: A unit is what an amount is counted in, such as pence, pounds or metres.
    part: The part is the amount that is being compared with the whole.
    percentage: A percentage says how many there are out of every hundred.
    whole: The whole is the full amount, which counts as a hundred per cent.

- topic: Finding the rest when some percentages are known
  idea: All the separate parts of a whole add up to a hundred per cent, so the rest is whatever the known percentages leave.
  problems:
    - In a school of 400 pupils, 45% walk, 30% come by bus and the rest come by car. How many come by car?
    - Leo has read 65% of a 240 page book. How many pages are left?
    - A drink is 55% apple juice and 20% mango juice. The remainder is water. What percentage is water?
  worked:
    question: Of 250 trees, 35% are oaks, 45% are pines and the rest are birches. How many birches are there?
    steps:
      - What percentage of the trees are oaks or pines? The oaks and pines make 35% + 45% = 80% of the trees.
      - What percentage of the trees are birches? The birches make 100% − 80% = 20% of the trees.
      - How many trees are 10% of the total? 10% of the total is 250 ÷ 10 = 25 trees.
      - How many birches are there? The number of birches is 2 × 25 = 50.
  facts:
    - Groups that make up a whole without overlapping add up to a hundred per cent.
    - Percentages of the same whole can be added and subtracted.
    - You can also work out how many are in each known group and take those away from the total.
    - You can check that the numbers in all the groups add up to the total.
  steps:
    - {question: "All of something is 100%. If 60% of a cake is eaten, what percentage is left?", answer: "40%", accepted: ["40"], wrong: ["60%", "160%"], why: "100% − 60% = 40%, because the part eaten and the part left make the whole cake."}
    - {question: "Separate parts of one whole can be added. If 20% of some beads are red and 30% are blue, what percentage are red or blue?", answer: "50%", accepted: ["50"], wrong: ["10%", "60%"], why: "20% + 30% = 50%, and knowing that total lets you see how much of the whole is left."}
  beliefs:
    - belief: Subtracts the percentage from the number of things.
      said: ["you take the percentage number away from the total", "30% gone always means 30 gone"]
      counter: {question: "You have 60 cards and give away 50%, which is half, so how many are left?", answer: "30", wrong: ["10"], why: "Half of 60 cards is 30, so 30 are left, which shows that 50% is a share and not 50 cards."}
    - belief: Thinks that the percentage left is the same as the percentage used.
      said: ["the percentage they give you is also the rest", "what is left is always the same percent as what is used"]
      counter: {question: "A full battery uses 10% of its charge, so what percentage is left?", answer: "90%", accepted: ["90"], wrong: ["10%"], why: "100% − 10% leaves 90%, so the part left is whatever makes the part used up to 100%."}
    - belief: Gives the percentage left as the number of things left.
      said: ["the percent left is how many are left", "twenty percent left means twenty people", "once you take it from a hundred you have the number of things"]
      counter: {question: "A book has 10 pages and 50%, which is half, is left to read, so how many pages are left?", answer: "5", wrong: ["50"], why: "Half of 10 pages is 5, so the percentage left must still be turned into a number of pages."}
    - belief: Takes away only one of the known percentages.
      said: ["you only take one of the percentages from a hundred", "just take away the biggest percent", "you can ignore the other group"]
      counter: {question: "Some beads are 50% red and 40% blue, and the rest are green, so what percentage are green?", answer: "10%", accepted: ["10"], wrong: ["50%", "60%"], why: "Red and blue make 90%, which leaves 10% green, so every known group must be taken away."}
    - belief: Gives the total of the known percentages as the rest.
      said: ["add the percentages and that is the rest", "the rest is the two percents put together", "you dont need to take it from a hundred"]
      counter: {question: "You eat 50% of a pizza and I eat the other 50%, so what percentage is left?", answer: "0%", accepted: ["none", "nothing", "0"], wrong: ["100%"], why: "Together we eat 100% and leave 0%, so adding finds what is used, not what is left."}
  transfer: {question: "Of 50 sweets, 30% are red, 50% are green and the rest are yellow. How many are yellow?", answer: "10", wrong: ["20", "40"], why: "The yellow sweets are 100% − 30% − 50% = 20%, and 20% of 50 is 50 ÷ 5 = 10."}
  asked:
    - ["Why do we take away from a hundred?", "The whole of anything is a hundred per cent, so the rest is what is needed to reach a hundred."]
    - ["Why can't I take the percentage from the total?", "The total counts things and the percentage counts hundredths of that total, so they measure in different ways."]
    - ["Can I work out each group first?", "Finding each known group and taking them all from the total gives the same answer."]
    - ["Is my answer a percentage or a number of things?", "A question that asks how many wants a number of things, so find that percentage of the total."]
    - ["What if someone is in two groups?", "Adding the percentages would count that person twice, so this method needs groups that do not overlap."]
    - ["What does the rest mean in a percentage question?", "The rest means everything that is not in the groups already named."]
    - ["Why do we add the known percentages first?", "Adding shows how much of the whole is already used, so you can see how much is left."]
    - ["Why is the whole a hundred per cent when there aren't a hundred things?", "Per cent counts hundredths, and any whole has a hundred hundredths, however many things are in it."]
    - ["Can I take the percentages away one at a time?", "Taking them from a hundred one at a time gives the same answer as adding them first."]
    - ["How do I turn the percentage left into a number of things?", "Divide the total by a hundred to find one per cent, then multiply by the percentage that is left."]
    - ["What if my percentages add up to more than a hundred?", "Check your adding first. If it is right, the groups may overlap, or the percentages may have been rounded."]
    - ["Can I add percentages that are of different totals?", "Percentages of different totals cannot simply be added, because one per cent is a different size in each."]
    - ["What if one group is a fraction and another is a percentage?", "Change the fraction into a percentage first, so that both groups are counted in hundredths."]
    - ["How can I check the number that I found for the rest?", "Work out how many are in every group and add them up. They should make the total."]
  glossary:
    remainder: The remainder is what is left after some has been taken away.
    overlap: Groups overlap when something belongs to more than one of them.
    the rest: The rest is everything that is left after the named parts are counted.
    per cent: Per cent means out of every hundred, and its sign is %.

- topic: Finding the whole from a percentage of it
  idea: If you know what some percentage is worth, divide to find a handy smaller percentage and multiply to reach a hundred per cent.
  problems:
    - 15% of a number is 45. What is the number?
    - 12 pupils are away, which is 8% of the school. How many pupils are in the school?
    - Ava has saved £42, which is 60% of the cost of a scooter. How much does the scooter cost?
  worked:
    question: 35% of a number is 63. What is the number?
    steps:
      - What is 5% of the number? 5% of the number is 63 ÷ 7 = 9.
      - What is 10% of the number? 10% of the number is 2 × 9 = 18.
      - What is 100% of the number? 100% of the number is 10 × 18 = 180.
  facts:
    - The whole amount is a hundred per cent.
    - Dividing a part by its percentage number gives one per cent of the whole.
    - You can also divide the part by the percentage written as a decimal.
    - You can check by finding the given percentage of your answer.
  steps:
    - {question: "The whole amount is 100%. How many lots of 10% make the whole?", answer: "10", wrong: ["100", "90"], why: "Ten lots of 10% make 100%, so knowing 10% lets you build the whole."}
    - {question: "Every 10% of an amount is the same size. If 20% of my sweets is 6 sweets, how many sweets is 10%?", answer: "3", wrong: ["12", "0.6"], why: "10% is half of 20%, so it is 3 sweets, which is a handy piece for building the whole."}
  beliefs:
    - belief: Finds the percentage of the part that is given.
      said: ["you find that percent of the number they give you", "the number in the question is always the whole"]
      counter: {question: "Fifty per cent means half, so if 50% of my sweets is 4 sweets how many do I have?", answer: "8", wrong: ["2"], why: "If half is 4 sweets then the whole is 8, so the number you are given is only a part."}
    - belief: Multiplies the part by the percentage number to get the whole.
      said: ["you times the part by the percentage number to get the whole", "if you know 50% you times by 50"]
      counter: {question: "If 50% of a ribbon, which is half of it, is 1 metre, how many metres is the whole ribbon?", answer: "2", wrong: ["50"], why: "Two halves of 1 metre make 2 metres, not 50, so you multiply by how many of those parts fill the whole."}
    - belief: Adds the missing percentage on as a plain number.
      said: ["add on what you need to get to a hundred", "its sixty percent so add forty to the number", "the missing percent is how many more there are"]
      counter: {question: "If 50% of my marbles, which is half, is 3 marbles, how many marbles do I have?", answer: "6", wrong: ["53"], why: "Two halves of 3 make 6 marbles, so the missing 50% is another share and not 50 more marbles."}
    - belief: Stops after finding one per cent.
      said: ["divide by the percent number and that is the whole", "one percent is the final answer", "you dont have to times by a hundred after dividing"]
      counter: {question: "If 1% of a jar of beads is 2 beads, how many beads are in the whole jar?", answer: "200", wrong: ["2"], why: "The jar holds 100 × 2 = 200 beads, so one per cent is only a step towards the whole."}
    - belief: Thinks that the whole is always a hundred things.
      said: ["the whole is always a hundred things", "its percent so the total must be a hundred", "a hundred percent means there are a hundred of them"]
      counter: {question: "You eat 100% of your 4 biscuits, so how many biscuits do you eat?", answer: "4", wrong: ["100"], why: "You eat all 4 biscuits, so 100% means all of something, however many that is."}
  transfer: {question: "30% of a number is 12. What is the number?", answer: "40", wrong: ["3.6", "360", "120"], why: "10% of the number is 12 ÷ 3 = 4, so the whole is 10 × 4 = 40."}
  asked:
    - ["Why don't we divide by a hundred first?", "The amount you know is only some of the hundredths, so you divide by how many hundredths it is."]
    - ["Why do we multiply by a hundred?", "A hundred lots of one per cent make the whole."]
    - ["How do I know that the number is not the whole?", "The question says that the number is a percentage of something else, and that other thing is the whole."]
    - ["Must I always find one per cent?", "Any handy percentage will do, such as finding ten per cent and multiplying by ten."]
    - ["Should my answer be bigger than the number given?", "The whole is bigger whenever the given percentage is less than a hundred."]
    - ["Why can't I just find the percentage of the number I am given?", "The number you are given is already the part. Finding a percentage of it would give a part of that part, not the whole."]
    - ["Why do we divide by the percentage number to find the whole?", "Dividing by the percentage number shares the part into single per cents, so you learn what one per cent is worth."]
    - ["How do I choose an easy percentage to find first?", "Pick one that goes exactly into both the percentage you know and a hundred, such as five or ten."]
    - ["Is there a quick way to find the whole from a half or a quarter?", "Double the part if it is fifty per cent, and multiply it by four if it is twenty-five per cent."]
    - ["Can I find the whole in one step?", "Divide the part by the percentage written as a decimal. That undoes the multiplying that made the part."]
    - ["Can I draw a bar to find the whole?", "Draw a bar of ten equal boxes, each worth ten per cent. Share the amount you know among the boxes it fills, then fill in the others."]
    - ["What if one per cent comes out as part of a person?", "Keep the decimal, because it is only a step in the working. The final answer should be a whole number of people."]
    - ["How do I check the whole that I found?", "Find the given percentage of your answer. You should get the number in the question."]
    - ["Is finding the whole the same as finding what is left?", "The whole includes the part you know as well as the rest. To find what is left, take the part away from the whole."]
  glossary:
    part: A part is some of the whole amount.
    whole: The whole is the full amount, which counts as a hundred per cent.
    per cent: Per cent means out of every hundred, and its sign is %.

- topic: Simple interest
  idea: Simple interest is a percentage of the starting money only, so find one year's interest and multiply by the number of years.
  problems:
    - £800 is saved at 3% simple interest a year. How much interest is earned in 5 years?
    - Dev borrows $1500 for 2 years at 6% simple interest a year. How much must he pay back altogether?
    - Find the simple interest on £250 at 4% per annum for 3 years.
  worked:
    question: £600 is saved at 4% simple interest a year. How much interest is earned in 3 years?
    steps:
      - What is 1% of the starting money? 1% of the starting money is £600 ÷ 100 = £6.
      - How much is one year's interest? One year's interest is 4 × £6 = £24.
      - How much is the interest for 3 years? The interest for 3 years is 3 × £24 = £72.
  facts:
    - Simple interest at a fixed rate is the same amount of money every year.
    - The final amount is the starting money plus all the interest.
    - You can also multiply the yearly percentage by the number of years, and find that percentage of the starting money.
  steps:
    - {question: "A yearly rate of 3% means £3 of interest on every £100. How many pounds of interest does £200 earn in a year?", answer: "6", accepted: ["£6"], wrong: ["3", "203"], why: "£200 is two lots of £100, so it earns 2 × £3 = £6 in one year."}
    - {question: "Simple interest is the same amount every year. If you get £5 each year, how many pounds of interest do you get in 2 years?", answer: "10", accepted: ["£10"], wrong: ["5", "7"], why: "Two years give 2 × £5 = £10, so you multiply one year's interest by the number of years."}
  beliefs:
    - belief: Counts the interest only once, however many years pass.
      said: ["you only get the interest once", "the number of years makes no difference"]
      counter: {question: "A bank pays you £2 every year, so how many pounds does it pay in 3 years?", answer: "6", accepted: ["£6"], wrong: ["2"], why: "The bank pays 3 × £2 = £6, so interest is counted once for every year."}
    - belief: Treats the percentage as a number of pounds.
      said: ["5% interest always means £5", "the interest is the same however much you save"]
      counter: {question: "A rate of 5% pays £5 on every £100, so how many pounds does it pay on £200?", answer: "10", accepted: ["£10"], wrong: ["5"], why: "£200 is two lots of £100, so it earns £10, which shows that the interest depends on how much is saved."}
    - belief: Mixes up the interest and the total.
      said: ["the interest is all the money you end up with", "you only pay back the interest", "the total and the interest are the same thing"]
      counter: {question: "You borrow £10 and are charged £1 of interest, so how many pounds must you pay back altogether?", answer: "11", accepted: ["£11"], wrong: ["1"], why: "You pay back £10 + £1 = £11, so the interest is only the extra on top of the starting money."}
    - belief: Works out simple interest on the growing total.
      said: ["simple interest gets bigger every year", "you use the new total for the next year", "simple interest is paid on the interest too"]
      counter: {question: "Simple interest counts only the starting money, so if £100 earns £10 in the first year, how many pounds does it earn in the second?", answer: "10", accepted: ["£10"], wrong: ["11"], why: "The second year earns £10 again, because simple interest is still worked out from the starting £100."}
    - belief: Uses a number of months as if it were years.
      said: ["just times by the number of months", "months and years work the same for interest", "you get the whole years interest every month"]
      counter: {question: "Your savings earn £12 in a whole year, so how many pounds do they earn in 6 months?", answer: "6", accepted: ["£6"], wrong: ["72"], why: "6 months is half a year and earns £6, so months must be changed into years before you multiply."}
  transfer: {question: "£300 is saved at 2% simple interest a year. How many pounds of interest are earned in 4 years?", answer: "24", accepted: ["£24"], wrong: ["6", "8", "324"], why: "One year's interest is £300 ÷ 100 × 2 = £6, so 4 years give 4 × £6 = £24."}
  asked:
    - ["Why does a bank pay interest?", "The bank pays you for letting it use your money."]
    - ["Why is the interest the same every year?", "Simple interest is always worked out from the starting money, which does not change."]
    - ["Do I add the starting money at the end?", "Add the starting money when the question asks for the total, and leave it out when it asks only for the interest."]
    - ["What if the time is in months?", "Divide the months by twelve to get the time in years."]
    - ["How is compound interest different?", "Compound interest is also paid on earlier interest, so it grows from year to year."]
    - ["What is interest on money?", "Interest is extra money paid for using someone else's money. You earn it when you save and pay it when you borrow."]
    - ["What does per annum mean?", "Per annum means for each year, so that percentage is paid once for every year."]
    - ["Why is simple interest called simple?", "Simple interest is only worked out on the starting money, so one easy sum does for every year."]
    - ["Why do we multiply the interest by the number of years?", "The same interest is paid every year, and multiplying adds up all those equal payments."]
    - ["What do the letters in the simple interest formula stand for?", "P is the principal or starting money, R is the yearly rate and T is the time in years. Multiplying them, with the rate as a decimal, gives the interest."]
    - ["Why do you pay back more than you borrowed?", "The lender charges interest for letting you use the money, and that is added to what you borrowed."]
    - ["Where does a bank get the money to pay interest?", "A bank lends money to other people and charges them more interest than it pays to savers."]
    - ["Can I multiply the percentage by the years first?", "Multiplying the percentage by the years first works for simple interest, because every year uses the same starting money."]
    - ["Is a high interest rate good or bad?", "A high rate is good when you save, because you earn more. It is bad when you borrow, because you pay more."]
  glossary:
    simple interest: Simple interest is interest worked out only on the starting money.
    rate: An interest rate is the percentage of the money that is paid as interest each year.
    loan: A loan is money that is borrowed and must be paid back.
    interest: Interest is extra money paid for the use of money that is saved or borrowed.
    per annum: Per annum means for each year.
    principal: The principal is the money that is first saved or borrowed.

- topic: Comparing scores that are out of different totals
  idea: Scores with different totals can be compared fairly once each is written as a percentage of its own total.
  problems:
    - Mia scores 17 out of 20 in French and 21 out of 25 in history. In which test did she do better?
    - One player scores 9 of 12 shots and another scores 14 of 20. Who has the higher success rate?
    - In one class 18 of 30 pupils walk to school, and in another 16 of 25 do. Which class has the greater percentage of walkers?
  worked:
    question: Leo scores 16 out of 20 in one test and 38 out of 50 in another. What is his better score as a percentage?
    steps:
      - What is the first score as a percentage? The first score is 16 ÷ 20 × 100% = 80%.
      - What is the second score as a percentage? The second score is 38 ÷ 50 × 100% = 76%.
      - What is the better score as a percentage? The better score is the first one, 16/20 × 100% = 80%.
  facts:
    - A score divided by its own total, multiplied by a hundred, gives its percentage.
    - Percentages put every score out of a hundred.
    - The higher percentage is the bigger share of its total, even if it has fewer marks.
    - You can also scale both scores to any matching total and compare the marks.
  steps:
    - {question: "A score only makes sense with its total. Which is better, 4 out of 4 or 4 out of 100?", answer: "4 out of 4", accepted: ["the first"], wrong: ["4 out of 100", "the same"], why: "4 out of 4 is everything right, while 4 out of 100 is very little, so the total matters too."}
    - {question: "A percentage is a score out of a hundred. If you get 7 out of every 10 right, how many is that out of 100?", answer: "70", wrong: ["7", "97"], why: "Ten lots of 7 make 70 out of 100, and any score can be put out of a hundred in order to compare it."}
  beliefs:
    - belief: Thinks that more marks always means a better score.
      said: ["more marks is always better", "just look at who got the most right", "the total doesnt matter"]
      counter: {question: "Which is the better score, 5 out of 5 or 6 out of 100?", answer: "5 out of 5", accepted: ["5", "the first"], wrong: ["6 out of 100"], why: "5 out of 5 is 100% and 6 out of 100 is 6%, so more marks can be a worse score."}
    - belief: Compares scores by counting the mistakes.
      said: ["they lost the same marks so its a tie", "fewer wrong is always better", "just count how many they missed"]
      counter: {question: "Which is the better score, 1 out of 2 or 99 out of 100?", answer: "99 out of 100", accepted: ["99", "the second"], wrong: ["1 out of 2", "the same"], why: "Each has one mistake, but 99% is far better than 50%, so counting mistakes is not enough."}
    - belief: Thinks that the bigger total gives the better score.
      said: ["the test with more questions is the better score", "bigger numbers mean a bigger percent", "pick the one with the biggest total"]
      counter: {question: "Which is the better score, 2 out of 2 or 2 out of 50?", answer: "2 out of 2", accepted: ["the first"], wrong: ["2 out of 50"], why: "2 out of 2 is 100% and 2 out of 50 is 4%, so a bigger total does not make a better score."}
    - belief: Adds the same to the score and the total to make the totals match.
      said: ["add the same to both numbers to match the totals", "add on the extra questions to the score too", "make the totals the same by adding"]
      counter: {question: "A score of 1 out of 2 is half, so how many marks out of 10 is just as good?", answer: "5", wrong: ["9"], why: "Half of 10 is 5, not 9, so you match totals by multiplying both numbers and not by adding."}
    - belief: Thinks that the higher percentage always means more things.
      said: ["a higher percent always means more people", "the bigger percentage must have more marks", "the same percent means the same number"]
      counter: {question: "Which is more children, 100% of 2 children or 50% of 20 children?", answer: "50% of 20", accepted: ["50%", "the second"], wrong: ["100% of 2"], why: "50% of 20 is 10 children, more than 2, so a higher percentage need not mean a bigger number."}
  transfer: {question: "Ana scores 9 out of 10 in one quiz and 17 out of 20 in another. What is her better score as a percentage?", answer: "90%", accepted: ["90"], wrong: ["85%", "17%"], why: "9 ÷ 10 × 100 = 90 and 17 ÷ 20 × 100 = 85, so the better score is 90%."}
  asked:
    - ["Why can't I just compare the marks?", "The tests have different totals, so one mark is a bigger share of one test than of the other."]
    - ["Why do we change both scores to percentages?", "Percentages put both scores out of a hundred, so you can compare them directly."]
    - ["How do I turn a score into a percentage?", "Divide the marks by the total for that test, then multiply by a hundred."]
    - ["Why can't I count who got fewer wrong?", "One mistake is a big share of a short test and a tiny share of a long one."]
    - ["Can I compare the scores as fractions instead?", "Fractions work too. Give them the same bottom number, then compare the tops."]
    - ["Can I compare the scores as decimals?", "Decimals work too. Divide each score by its total, and the bigger decimal is the better score."]
    - ["Can fewer marks really be a better score?", "Fewer marks can be better when the test is shorter. Three out of three beats four out of ten."]
    - ["What if both scores give the same percentage?", "The scores are then equally good, because each is the same share of its total."]
    - ["What if one score is already a percentage?", "Leave that score alone and change only the other one into a percentage."]
    - ["What is a success rate?", "A success rate is the share of tries that went well, often written as a percentage."]
    - ["Should I round the percentages before comparing them?", "Keep enough decimal places to tell them apart, because rounding can make close scores look equal."]
    - ["Does a higher percentage always mean that someone is better at a subject?", "A higher percentage only shows a bigger share of the marks. One test may have been easier than the other."]
  glossary:
    percentage: A percentage says how many there are out of every hundred.
    success rate: A success rate is the share of tries that went well.
    total: The total for a test is the most marks that you could get.

- topic: Choosing between two discounts or percentages of different amounts
  idea: A percentage is worth different amounts of different wholes, so work out what each choice really comes to and then compare.
  problems:
    - A coat costs £60. Which saves more, 20% off or a £10 voucher?
    - Which is greater, 30% of 80 or 45% of 60?
    - One shop sells a £50 game with 30% off. Another sells it at £44 with a quarter off. Which shop is cheaper?
  worked:
    question: One shop sells boots at £80 with 25% off. Another sells them at £70 with 10% off. How much cheaper is the better deal?
    steps:
      - What is the price in the first shop? The price in the first shop is £80 − £80 ÷ 4 = £60.
      - What is the price in the second shop? The price in the second shop is £70 − £70 ÷ 10 = £63.
      - How much cheaper is the better deal? The first shop is cheaper by £63 − £60 = £3.
  facts:
    - What a percentage is worth depends on the amount that it is taken of.
    - A percentage off and a sum of money off can be compared once both are in money.
    - For the same item, the cheaper deal is the one with the lower final price.
    - When the starting prices match, the bigger percentage off gives the lower price.
  steps:
    - {question: "A percentage off is a share of the price. How many pounds do you save with 10% off £40?", answer: "4", accepted: ["£4"], wrong: ["10", "30"], why: "10% of £40 is £4, and turning a percentage into money lets you compare it with another offer."}
    - {question: "The better deal leaves less to pay. For a £10 toy, is it better to have £3 off or half price?", answer: "half price", accepted: ["half"], wrong: ["£3 off"], why: "Half price leaves £5 to pay and £3 off leaves £7, so working out both prices shows the better deal."}
  beliefs:
    - belief: Thinks that the bigger percentage is always the bigger amount.
      said: ["the bigger percent is always more", "just compare the percentages", "it doesnt matter what its a percent of"]
      counter: {question: "Which is more money, 50% of £2 or 10% of £100?", answer: "10% of £100", accepted: ["10%", "the second"], wrong: ["50% of £2"], why: "10% of £100 is £10 and 50% of £2 is only £1, so a bigger percentage can be less money."}
    - belief: Compares a percentage directly with a number of pounds.
      said: ["twenty percent beats ten pounds because twenty is bigger", "ten percent off is the same as ten pounds off", "pick the offer with the bigger number"]
      counter: {question: "For a £4 toy, which saves more, 50% off or £3 off?", answer: "£3 off", accepted: ["£3", "3"], wrong: ["50% off"], why: "50% off saves only £2, so £3 off is better, which shows that a percentage must be turned into money first."}
    - belief: Thinks that the bigger saving always gives the lower price.
      said: ["the biggest saving is always the cheapest", "you only need to compare the money off", "the starting price doesnt matter"]
      counter: {question: "Which is cheaper, a £20 hat with £5 off or a £10 hat with £1 off?", answer: "the £10 hat", accepted: ["the second", "£9"], wrong: ["the £20 hat"], why: "The £10 hat ends up at £9 and the other at £15, so the bigger saving need not give the lower price."}
    - belief: Thinks that the lower starting price always stays cheaper.
      said: ["the one that starts cheaper is always cheaper", "just look at the price before the sale", "the discount wont change which is cheaper"]
      counter: {question: "Which is cheaper, a £10 toy at half price or an £8 toy with £1 off?", answer: "the £10 toy", accepted: ["the first", "half price", "£5"], wrong: ["the £8 toy"], why: "The £10 toy ends up at £5 and the other at £7, so you must compare prices after the discounts."}
    - belief: Reads the bottom of a fraction as a percentage off.
      said: ["a quarter off is four percent off", "a fifth off is the same as five percent", "the bottom of the fraction is the percent"]
      counter: {question: "Half of a price is taken off, so is that 2% off or 50% off?", answer: "50%", accepted: ["50% off", "50"], wrong: ["2%"], why: "A half is 50 out of every hundred, so the bottom of a fraction is not its percentage."}
  transfer: {question: "A bag costs £40. You can have 20% off or £5 off. How many pounds do you pay with the better offer?", answer: "32", accepted: ["£32"], wrong: ["35", "20", "8"], why: "20% of £40 is £8, which beats £5 off, so you pay £40 − £8 = £32."}
  asked:
    - ["Why can't I just pick the bigger percentage off?", "The percentages may be of different prices, so the bigger one need not leave less to pay."]
    - ["How do I compare a percentage off with money off?", "Work out how much money the percentage takes off, then compare the two savings."]
    - ["Should I compare the savings or the final prices?", "Compare the final prices to find what is cheaper. Comparing savings only does that job when the starting prices match."]
    - ["Is a voucher better than a percentage off?", "The better one depends on the price. A voucher tends to win on cheap things, and a percentage on expensive things."]
    - ["What is a voucher?", "A voucher is a ticket or code that takes some money off a price."]
    - ["How do I compare a fraction off with a percentage off?", "Work out the final price for each. If the starting prices match, you can just change the fraction into a percentage."]
    - ["Can a small percentage be more than a big percentage?", "A small percentage of a big amount can be more than a big percentage of a small amount."]
    - ["Can two different offers come to the same price?", "Different offers can tie. Half price and five pounds off are equal on a ten pound toy."]
    - ["Is buy one get one free the same as half price?", "Buy one get one free matches half price only when you take the things in pairs. One on its own still costs the full price."]
    - ["What if one shop charges for delivery?", "Add the delivery charge to that shop's price, so that you compare everything you would really pay."]
    - ["Do I have to work out both offers?", "Working out both is safest. You can skip it when one offer has both a lower starting price and a bigger percentage off."]
    - ["What do I write to show which deal is better?", "Write what each deal comes to, then say which one you choose and why."]
  glossary:
    discount: A discount is an amount taken off a price.
    voucher: A voucher is a ticket or code that takes some money off a price.
    final price: The final price is what you really pay after any discount.

- topic: Finding a percentage of a percentage
  idea: The second percentage is taken of the smaller group only, so find that group first and treat it as the new whole.
  problems:
    - In a school of 500 pupils, 60% are girls and 20% of the girls play football. How many girls play football?
    - What is 25% of 40% of 200?
    - 80% of a class have a pet, and 50% of those have a dog. What percentage of the class have a dog?
  worked:
    question: A farm has 300 animals. 40% are sheep, and 15% of the sheep are black. How many black sheep are there?
    steps:
      - What is 10% of all the animals? 10% of all the animals is 300 ÷ 10 = 30.
      - How many sheep are there? The number of sheep is 4 × 30 = 120.
      - How many black sheep are there? The number of black sheep is 120 × 15 ÷ 100 = 18.
  facts:
    - A percentage of a group is worked out from the size of that group.
    - A group inside another group cannot be bigger than the group that it is in.
    - You can also write both percentages as decimals and multiply them to get the share of the whole.
    - When no total is given, starting with a hundred makes the final percentage easy to see.
  steps:
    - {question: "50% of a group means half of it. If 50% of 12 pets are cats, how many are cats?", answer: "6", wrong: ["50", "24"], why: "Half of 12 is 6 cats, and that smaller group is the whole for any percentage of the cats."}
    - {question: "A percentage of the cats counts only the cats. If 6 of 12 pets are cats and 50% of the cats are black, how many cats are black?", answer: "3", wrong: ["6", "12"], why: "Half of the 6 cats is 3, because the second percentage is of the cats and not of all the pets."}
  beliefs:
    - belief: Takes the second percentage of the whole total.
      said: ["both percentages are of the total", "of those means of everyone", "use the big total for the second percent too"]
      counter: {question: "Half of 8 children are girls and half of the girls wear hats, so how many girls wear hats?", answer: "2", wrong: ["4"], why: "There are 4 girls and half of them is 2, so the second share is taken of the girls only."}
    - belief: Adds the two percentages.
      said: ["you add the two percentages", "fifty percent of fifty percent is a hundred percent", "put both percents together and find that"]
      counter: {question: "Is half of half a pizza a whole pizza or a quarter of a pizza?", answer: "a quarter", accepted: ["quarter", "1/4"], wrong: ["a whole pizza"], why: "Half of a half is a quarter, so 50% of 50% is 25% and the percentages are not added."}
    - belief: Subtracts one percentage from the other.
      said: ["take the small percent from the big one", "you minus the percentages", "fifty percent of fifty percent is nothing"]
      counter: {question: "You get 50% of a cake and give me 50% of your piece, so do I get some cake or none?", answer: "some", accepted: ["some cake", "a quarter"], wrong: ["none"], why: "I get some, a quarter of the cake, so a percentage of a percentage is not found by subtracting."}
    - belief: Multiplies the two percentage numbers without dividing by a hundred.
      said: ["just times the two percent numbers and stop", "ten percent of ten percent is a hundred percent", "the answer is a bigger percent than both"]
      counter: {question: "You eat a small part of one slice of a cake, so have you eaten more or less than that slice?", answer: "less", wrong: ["more"], why: "Part of a slice is less than the slice, so 10% of 10% must be less than 10%, not 100%."}
    - belief: Stops after the first percentage.
      said: ["you only need the first percentage", "the first group is the answer", "the second percent doesnt change anything"]
      counter: {question: "There are 4 dogs in a park and 50% of them are brown, so how many brown dogs are there?", answer: "2", wrong: ["4"], why: "Only 2 of the 4 dogs are brown, so finding the first group is just the first step."}
  transfer: {question: "Of 200 pupils, 30% are in a band, and 10% of the band play drums. How many play drums?", answer: "6", wrong: ["20", "60", "80"], why: "The band has 200 × 30 ÷ 100 = 60 pupils, and 10% of those is 60 ÷ 10 = 6."}
  asked:
    - ["What does of those mean in a percentage question?", "Of those means of the group that was just named, not of everyone."]
    - ["Why don't we use the total for the second percentage?", "The second percentage describes only the smaller group, so that group is its whole."]
    - ["Why can't I add the percentage of the group to the first percentage?", "One group is inside the other, so adding would count some twice. The two percentages are also of different wholes."]
    - ["Can I multiply the two percentages?", "Multiplying works if you write both as decimals or fractions first. The result is the share of the whole."]
    - ["What if I am not told how many there are altogether?", "Pretend that there are a hundred. The number you end up with is then the percentage of the whole."]
    - ["Why is a percentage of a percentage so small?", "You are taking a part of something that is already only a part."]
    - ["Does the order of the two percentages matter?", "The final answer is the same in either order, though the number you get halfway will differ."]
    - ["Can I draw a percentage of a percentage?", "Draw a bar and shade the first group. Then split only the shaded piece to show the second percentage."]
    - ["What if the question says a percentage of the rest?", "Take the first group away from the total, then find the percentage of what is left."]
    - ["How do I turn the small group into a percentage of everyone?", "Divide the number in the small group by the full total, then multiply by a hundred."]
    - ["Is a percentage of a percentage like a fraction of a fraction?", "They are the same idea. Fifty per cent of fifty per cent is half of a half, which is a quarter."]
    - ["How can I check a percentage of a percentage?", "Check that the inner group is no bigger than the group it belongs to. Then multiply the percentages as decimals and see if that gives the same answer."]
  glossary:
    whole: The whole is the full amount, which counts as a hundred per cent.
    percentage: A percentage says how many there are out of every hundred.

- topic: Finding the decimal multiplier for a percentage change
  idea: A multiplier is the percentage that you end up with, written as a decimal, so start from a hundred per cent and add or subtract the change.
  problems:
    - What single number do you multiply by to increase an amount by 7%?
    - Write down the multiplier for a decrease of 35%.
    - A price is multiplied by 0.92. What percentage change is that?
  worked:
    question: What is the decimal multiplier for a decrease of 18%?
    steps:
      - What percentage is left after the decrease? The percentage left is 100% − 18% = 82%.
      - What is the multiplier as a decimal? The multiplier is 82 ÷ 100 = 0.82.
  facts:
    - Multiplying by one keeps an amount the same, because one is a hundred per cent.
    - The multiplier for an increase is more than one.
    - The multiplier for a decrease is less than one.
    - Multiplying a multiplier by a hundred gives the percentage you end up with, and its gap from a hundred is the change.
  steps:
    - {question: "The starting amount counts as 100%. What percentage of it do you have after adding another 20%?", answer: "120%", accepted: ["120"], wrong: ["20%", "80%"], why: "100% + 20% = 120%, because you keep the whole and gain the extra."}
    - {question: "Dividing by a hundred turns a percentage into a decimal. If 110% is 1.1, what is 130% as a decimal?", answer: "1.3", wrong: ["13", "0.3"], why: "130 ÷ 100 = 1.3, so multiplying by 1.3 finds 130% of an amount in one step."}
  beliefs:
    - belief: Uses only the percentage as the multiplier for an increase.
      said: ["to increase you just times by the percent as a decimal", "you dont need the one in front", "the multiplier is only the extra bit"]
      counter: {question: "Multiplying by 0.5 finds a half, so does £10 × 0.5 give more or less than £10?", answer: "less", wrong: ["more"], why: "£10 × 0.5 is only £5, so a multiplier for an increase needs the one as well, to keep the starting amount."}
    - belief: Uses the percentage taken off as the multiplier for a decrease.
      said: ["for a decrease times by the percent that comes off", "ten percent off means times by nought point one", "the multiplier is the discount as a decimal"]
      counter: {question: "A £10 toy has 10% off, which saves £1, so how many pounds do you pay?", answer: "9", accepted: ["£9"], wrong: ["1"], why: "You pay £9, which is £10 × 0.9, so the multiplier stands for what is left and not what comes off."}
    - belief: Writes a one-digit percentage in the tenths place.
      said: ["five percent more is times one point five", "just put the percent straight after the point", "you dont need a zero for a small percent"]
      counter: {question: "Multiplying by 1.5 adds on a half, so is that a rise of 5% or of 50%?", answer: "50%", accepted: ["50"], wrong: ["5%"], why: "A half is 50%, so 1.5 gives a 50% rise, and a 5% rise needs 1.05."}
    - belief: Thinks that a decrease needs a negative multiplier.
      said: ["going down means the multiplier is negative", "put a minus in front for a decrease", "you cant make it smaller by timesing by a positive number"]
      counter: {question: "Multiplying by 0.5 finds a half, so how many pounds is £8 × 0.5?", answer: "4", accepted: ["£4"], wrong: ["8", "16"], why: "£8 × 0.5 = £4, so a multiplier between zero and one makes an amount smaller without any minus sign."}
    - belief: Reads the multiplier itself as the percentage change.
      said: ["times nought point nine is a ninety percent decrease", "times two is a two hundred percent increase", "the multiplier times a hundred is the change"]
      counter: {question: "Multiplying £100 by 0.9 gives £90, so by how many pounds has the price fallen?", answer: "10", accepted: ["£10"], wrong: ["90"], why: "The price fell by £10, which is 10%, so a multiplier shows what you end up with and not the change."}
  transfer: {question: "What is the decimal multiplier for an increase of 6%?", answer: "1.06", wrong: ["1.6", "0.06", "0.94"], why: "100% + 6% = 106%, and 106 ÷ 100 = 1.06."}
  asked:
    - ["What is a multiplier?", "A multiplier is the one number that you multiply by to make a percentage change in a single step."]
    - ["Where does the one in a multiplier come from?", "The one is the whole starting amount, because a hundred per cent written as a decimal is one."]
    - ["Why do we take away from a hundred for a decrease multiplier?", "The multiplier stands for what is left, and what is left is the whole without the part that comes off."]
    - ["Why do we divide by a hundred to get the multiplier?", "Per cent means hundredths, so dividing by a hundred writes the same share as a decimal."]
    - ["Why does the multiplier for five per cent more have a zero after the point?", "Five per cent is five hundredths, so the five belongs in the second place. The zero shows that there are no tenths."]
    - ["How can multiplying make a price smaller?", "Multiplying by a number between zero and one takes only part of the price."]
    - ["How do I tell if a multiplier is an increase or a decrease?", "A multiplier above one is an increase, and a multiplier below one is a decrease."]
    - ["How do I get the percentage change back from a multiplier?", "Multiply it by a hundred, then see how far the result is above or below a hundred."]
    - ["Do I still add the starting amount after using a multiplier?", "There is nothing more to add, because the multiplier already includes the starting amount."]
    - ["What is the multiplier for a hundred per cent increase?", "The multiplier is two, because you keep the whole amount and add the same again."]
    - ["Can a multiplier be a fraction?", "A fraction works just as well. Multiplying by three quarters takes a quarter off."]
    - ["Why use a multiplier instead of finding the percentage and adding?", "Both ways give the same answer. A multiplier is quicker on a calculator, and it is easy to repeat or undo."]
  glossary:
    multiplier: A multiplier is the number you multiply by to make a percentage change in one step.
    increase: An increase is the amount by which something goes up.
    decrease: A decrease is the amount by which something goes down.

- topic: Percentage error of an estimate or measurement
  idea: Percentage error compares how far out a guess or measurement is with the true value.
  problems:
    - Kim estimates that a jar holds 180 beans. It really holds 200. What is her percentage error?
    - A 50 cm rod is measured as 52 cm. Find the percent error.
    - A shop expected 90 customers but 75 came. What was the percentage error of the prediction?
  worked:
    question: Raj estimates that a rope is 46 m long. It is really 40 m long. What is his percentage error?
    steps:
      - How many metres out is the estimate? The error is 46 − 40 = 6 m.
      - What fraction of the true length is the error? The error is 6 ÷ 40 = 3/20 of the true length.
      - What is the percentage error? The percentage error is 3/20 × 100% = 15%.
  facts:
    - The error is the gap between the estimate and the true value.
    - Percentage error is the error divided by the true value, multiplied by a hundred.
    - Percentage error is usually given without a minus sign, whether the estimate was too high or too low.
    - A smaller percentage error means that the estimate was closer for the size of the thing.
  steps:
    - {question: "The error is how far a guess is from the truth. If you guess 8 sweets and there are 10, what is the error?", answer: "2", wrong: ["8", "18"], why: "The error is 10 − 8 = 2 sweets, which is the gap that gets compared with the true number."}
    - {question: "Percentage error is the error for every hundred of the true amount. If you are 3 out on a jar of 100 beans, what is the percentage error?", answer: "3%", accepted: ["3"], wrong: ["97%", "103%"], why: "An error of 3 in 100 is 3%, because the error is compared with the true amount."}
  beliefs:
    - belief: Divides the error by the estimate.
      said: ["you divide the error by the guess", "compare the gap with the estimate", "the measured number goes on the bottom"]
      counter: {question: "You guess 5 sweets but there are 10, so did you miss half of the real sweets or all of them?", answer: "half", wrong: ["all of them"], why: "You missed 5 of the real 10, which is half, so the error is compared with the true value and not the guess."}
    - belief: Gives the plain error as the percentage error.
      said: ["five out means five percent error", "the difference is the percent error", "you just subtract and put a percent sign"]
      counter: {question: "You guess 1 sweet but there are 2, so is being out by half an error of 1% or of 50%?", answer: "50%", accepted: ["50"], wrong: ["1%"], why: "Missing 1 out of 2 is 50%, so the error must be compared with the true amount to become a percentage."}
    - belief: Gives the estimate as a percentage of the true value.
      said: ["guess divided by real is the percent error", "you dont need the difference", "put the estimate over the actual and thats it"]
      counter: {question: "You guess 10 sweets and there are exactly 10, so what is your percentage error?", answer: "0%", accepted: ["none", "zero", "0"], wrong: ["100%"], why: "A perfect guess has 0% error, so percentage error measures the gap and not the guess itself."}
    - belief: Thinks that equal errors are always equally good estimates.
      said: ["they are out by the same amount so the percent error is the same", "the size of the thing doesnt matter", "the smaller gap always has the smaller percent error"]
      counter: {question: "Is being 1 cm out a bigger share of the length of a 2 cm bean or of a 100 cm stick?", answer: "the bean", accepted: ["bean", "2 cm"], wrong: ["the stick", "the same"], why: "1 cm is 50% of the bean but only 1% of the stick, so equal errors can be very different percentages."}
    - belief: Thinks that a bigger percentage error is better.
      said: ["a higher percent error is more accurate", "you want the error close to a hundred percent", "bigger percent is better like in a test"]
      counter: {question: "A jar holds 100 beans, so which guess is better, one that is 1% out or one that is 50% out?", answer: "1%", accepted: ["1% out", "the first", "1"], wrong: ["50%"], why: "The guess that is 1% out misses by just 1 bean, so a smaller percentage error is better."}
  transfer: {question: "You guess that a box holds 45 pins. It really holds 50. What is your percentage error?", answer: "10%", accepted: ["10"], wrong: ["5%", "90%"], why: "The error is 50 − 45 = 5, and 5 ÷ 50 × 100 = 10, so the percentage error is 10%."}
  asked:
    - ["What does percentage error mean?", "Percentage error says how far out a guess or measurement is, as a share of the true value."]
    - ["Why do we divide the error by the true value?", "The true value is what you were aiming for, so it counts as a hundred per cent."]
    - ["Why don't we divide the error by the estimate?", "Different people make different estimates. Dividing by the true value judges all their errors against the same amount."]
    - ["How do I tell which number is the true value?", "Look for words such as actual, really, exact or correct. The other number is the guess, prediction or measurement."]
    - ["Which way round do I subtract to find the error?", "Take the smaller number from the bigger one, because you only need the size of the gap."]
    - ["Can percentage error be negative?", "Percentage error is usually given without a minus sign. Some people use one to show that the estimate was too low."]
    - ["Does an error mean that someone did something wrong?", "An error here is just the gap from the true value. Even careful measurements are usually a little out."]
    - ["Is a big or a small percentage error better?", "A small percentage error is better, and zero means exactly right."]
    - ["Can percentage error be over a hundred per cent?", "Percentage error goes over a hundred per cent when the estimate is more than double the true value."]
    - ["Is percentage error the same as percentage change?", "The working is nearly the same. Percentage error divides the gap by the true value, and percentage change divides it by the starting amount."]
    - ["Why use a percentage instead of just the size of the error?", "A percentage shows how big the error is for the size of the thing. One centimetre matters more on a pencil than on a road."]
    - ["Why do we multiply by a hundred for percentage error?", "Multiplying by a hundred counts the share in hundredths, and per cent means hundredths."]
  glossary:
    estimate: An estimate is a sensible guess at an amount.
    error: The error is the gap between a guess or measurement and the true value.
    actual: Actual means real or true.
    prediction: A prediction says what someone expects to happen.

- topic: Finding the rate or the time for simple interest
  idea: Simple interest is the same every year, so one year's interest links the total interest, the rate and the number of years.
  problems:
    - £500 earns £60 of simple interest in 3 years. What is the yearly interest rate?
    - How many years does £400 take to earn £100 at 5% simple interest a year?
    - A loan of $2000 is paid off with $2480 after 4 years. Find the annual rate of simple interest.
  worked:
    question: £800 grows to £920 in 3 years with simple interest. What is the yearly interest rate?
    steps:
      - How much interest is earned altogether? The total interest is £920 − £800 = £120.
      - How much is one year's interest? One year's interest is £120 ÷ 3 = £40.
      - What is the yearly interest rate? The yearly rate is 40 ÷ 800 × 100% = 5%.
  facts:
    - The total interest is the final amount minus the starting money.
    - The total simple interest divided by the number of years gives one year's interest.
    - The yearly rate is one year's interest as a percentage of the starting money.
    - The total simple interest divided by one year's interest gives the number of years.
  steps:
    - {question: "Simple interest is the same every year. If you earn £12 in 3 years, how many pounds do you earn in one year?", answer: "4", accepted: ["£4"], wrong: ["36", "12"], why: "One year earns £12 ÷ 3 = £4, and one year's interest is the link to both the rate and the time."}
    - {question: "The rate is one year's interest on every £100. If £100 earns £4 in a year, what is the rate as a percentage?", answer: "4%", accepted: ["4"], wrong: ["104%", "25%"], why: "£4 on £100 is 4%, because the rate compares one year's interest with the starting money."}
  beliefs:
    - belief: Gives the percentage for all the years as the yearly rate.
      said: ["the total interest as a percent is the yearly rate", "you dont need to divide by the years", "the years dont matter for the rate"]
      counter: {question: "£100 earns £10 of simple interest over 2 years, so how many pounds does it earn each year?", answer: "5", accepted: ["£5"], wrong: ["10"], why: "Each year earns £5, which is 5%, so the total interest must be shared among the years to find the rate."}
    - belief: Treats the final amount as the interest.
      said: ["the money at the end is the interest", "you dont take off the starting money", "use the total paid back as the interest"]
      counter: {question: "Your £100 grows to £105, so how many pounds has the bank added?", answer: "5", accepted: ["£5"], wrong: ["105"], why: "The bank added £5, so the interest is the final amount with the starting money taken away."}
    - belief: Gives one year's interest in pounds as the rate.
      said: ["the pounds each year is the percent", "ten pounds a year means ten percent", "the interest and the rate are the same number"]
      counter: {question: "£200 earns £10 in a year, so how many pounds does each £100 of it earn?", answer: "5", accepted: ["£5"], wrong: ["10"], why: "Each £100 earns £5, so the rate is 5%, which shows that the pounds earned are not always the percentage."}
    - belief: Divides the total interest by the percentage number to find the years.
      said: ["divide the interest by the percent to get the years", "the starting money doesnt matter for the time", "the years is just the interest over the rate number"]
      counter: {question: "At 5%, savings of £200 earn £10 a year, so how many years does it take to earn £10?", answer: "1", accepted: ["one year"], wrong: ["2"], why: "Earning £10 takes 1 year, so you divide by one year's interest in pounds and not by the percentage number."}
    - belief: Multiplies the total interest by the years instead of dividing.
      said: ["times the total interest by the years to get one year", "you always multiply by the years", "one year earns more than the total"]
      counter: {question: "You earn £6 altogether in 2 years, the same each year, so how many pounds do you earn in one year?", answer: "3", accepted: ["£3"], wrong: ["12"], why: "One year earns £6 ÷ 2 = £3, so going back from the total to one year means dividing."}
  transfer: {question: "£200 earns £24 of simple interest in 4 years. What is the yearly rate as a percentage?", answer: "3%", accepted: ["3"], wrong: ["12%", "6%"], why: "One year's interest is £24 ÷ 4 = £6, and 6 ÷ 200 × 100 = 3, so the rate is 3%."}
  asked:
    - ["What is an interest rate?", "An interest rate is the percentage of the money that is paid as interest each year."]
    - ["Why do we divide the interest by the number of years?", "The rate is for one year, and simple interest is shared equally among the years."]
    - ["Why do we take away the starting money first?", "The final amount holds both the starting money and the interest. Taking away the starting money leaves just the interest."]
    - ["Do I divide by the starting money or the final amount to find the rate?", "Divide by the starting money, because simple interest is always a percentage of that."]
    - ["How do I find how many years the interest takes?", "Work out one year's interest, then divide the total interest by it."]
    - ["What if the number of years comes out as a decimal?", "The decimal part is a piece of a year. Multiply that part by twelve to get months."]
    - ["Why do we multiply by a hundred to get the rate?", "Dividing gives the rate as a decimal, and multiplying by a hundred turns it into a percentage."]
    - ["What does annual mean?", "Annual means yearly, so an annual rate is the rate for one year."]
    - ["Can I use the simple interest formula to find the rate?", "The formula works backwards too. Divide the interest by the starting money and by the years, then multiply by a hundred."]
    - ["How do I find the starting money if I know the interest and the rate?", "Divide one year's interest by the percentage number to find one per cent, then multiply by a hundred."]
    - ["Does dividing by the years work for compound interest?", "Dividing by the years only works for simple interest, because compound interest is not the same every year."]
    - ["How can I check the rate or the time that I found?", "Use your answer to work out the interest. It should match the interest in the question."]
  glossary:
    interest: Interest is extra money paid for the use of money that is saved or borrowed.
    simple interest: Simple interest is interest worked out only on the starting money.
    annual: Annual means for each year.
    loan: A loan is money that is borrowed and must be paid back.
