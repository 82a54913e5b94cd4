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
  beliefs:
    - belief: Thinks that you find any percentage by dividing by its number.
      said: ["to find 20% you divide by 20", "you just divide by the percentage"]
      counter: {question: "Fifty per cent means half, so what is 50% of 100 sweets?", answer: "50", wrong: ["2"]}
    - belief: Thinks that the percentage is itself the number of things.
      said: ["20% of anything is 20", "the percentage tells you the actual number of things"]
      counter: {question: "Fifty per cent means half, so what is 50% of 8 apples?", answer: "4", wrong: ["50"]}
  asked:
    - ["Why do we divide by a hundred?", "The whole amount is a hundred per cent, so one of a hundred equal pieces is one per cent."]
    - ["Why does dividing by ten give ten per cent?", "Ten lots of ten per cent make the whole, so each lot is one tenth."]
    - ["Can I multiply first and divide afterwards?", "Multiplying by the percentage number and dividing by a hundred gives the same answer in either order."]
    - ["What if one per cent is not a whole number?", "Keep the decimal and carry on, because rounding early would make the answer less exact."]
    - ["How can I tell if my answer is sensible?", "Fifty per cent is half, so a smaller percentage must give less than half of the amount."]
  glossary:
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
  beliefs:
    - belief: Adds the percentage as if it were a plain number.
      said: ["going up 10% means you add 10", "you just add the percentage number on to the price"]
      counter: {question: "A £2 toy goes up by 50%, which is half its price, so how many pounds does it cost now?", answer: "3", wrong: ["52"]}
    - belief: Gives the increase as the new amount.
      said: ["the percentage you work out is the new price", "the increase is the same as the new amount"]
      counter: {question: "A £10 book goes up by £1, so how many pounds does it cost now?", answer: "11", wrong: ["1"]}
  asked:
    - ["Why can't I just add the percentage number?", "A percentage is a share of the starting amount, so you must first find out how much that share is."]
    - ["Why do we add at the end?", "The percentage only tells you the extra, and the starting amount is still there too."]
    - ["Can I do it in one step?", "Multiply by one plus the percentage written as a decimal, which keeps the whole and adds the extra."]
    - ["Can something go up by more than a hundred per cent?", "A rise of a hundred per cent doubles an amount, and a bigger rise more than doubles it."]
    - ["Does adding tax work in the same way?", "A percentage tax is worked out from the price before tax and then added on."]
  glossary:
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
  beliefs:
    - belief: Subtracts the percentage as if it were a plain number.
      said: ["20% off always means 20 pounds off", "you just take away the percentage number"]
      counter: {question: "A £60 game has 50% off, which is half price, so how many pounds does it cost?", answer: "30", wrong: ["10"]}
    - belief: Gives the discount as the sale price.
      said: ["the percentage you work out is what you pay", "10% off means you pay 10%"]
      counter: {question: "A £10 hat has £1 taken off, so how many pounds do you pay?", answer: "9", wrong: ["1"]}
  asked:
    - ["Why can't I just take away the percentage number?", "A percentage is a share of the price, so it is worth different amounts of money for different prices."]
    - ["What is the difference between of and off?", "A percentage of a price is that share itself, and a percentage off means that the share is taken away."]
    - ["Why do we subtract at the end?", "The discount is the money you save, so you pay what is left without it."]
    - ["Can I do it in one step?", "Work out the percentage that is left to pay, write it as a decimal and multiply the price by it."]
    - ["Does a bigger percentage off always save more money?", "The saving depends on the price too, so a small percentage of a big price can save more."]
  glossary:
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
  beliefs:
    - belief: Divides the change by the new amount.
      said: ["you divide the change by the new amount", "you compare the change with what it ends up as"]
      counter: {question: "A price falls from £10 to £5, so has it lost half of its old price or all of it?", answer: "half", wrong: ["all of it"]}
    - belief: Gives the plain difference as the percentage.
      said: ["it went up by 5 so that is always 5%", "the difference is the percentage change"]
      counter: {question: "A price doubles from £1 to £2, so is that a rise of 1% or of 100%?", answer: "100%", wrong: ["1%"]}
  asked:
    - ["Why do we divide by the original amount?", "The change happened to the starting amount, so that amount counts as a hundred per cent."]
    - ["Why isn't the difference enough?", "The same difference can be a big change to a small amount or a tiny change to a big one."]
    - ["Why do we multiply by a hundred?", "Multiplying by a hundred tells you how many hundredths you have, and per cent means hundredths."]
    - ["Is it the same method when something goes down?", "You still divide the change by the starting amount, and you call the answer a decrease."]
    - ["Which price is the original when I work out profit?", "In school questions the original is the price that was paid to buy the thing, unless the question says otherwise."]
  glossary:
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
  beliefs:
    - belief: Undoes a change by using the same percentage of the new amount.
      said: ["you just add the same percentage back on", "you find the percentage of the sale price and add it"]
      counter: {question: "A toy costs £4 in a half price sale, so how many pounds did it cost before?", answer: "8", wrong: ["6"]}
    - belief: Treats the sale price as the percentage that was taken off.
      said: ["the sale price is the percent that was taken off", "with 10% off the price you pay is the 10%"]
      counter: {question: "If a shop takes 10% off a price, what percentage is left to pay?", answer: "90%", accepted: ["90"], wrong: ["10%"]}
  asked:
    - ["Why can't I just add the percentage back on?", "The percentage was taken from the old price, and the same percentage of the smaller new price is less money."]
    - ["How do I know it is a reverse percentage?", "The question gives you the amount after the change and asks for the amount before it."]
    - ["Which amount is the hundred per cent?", "The amount before the change is the hundred per cent, even though you do not know it yet."]
    - ["What if the amount went up?", "Add the rise to a hundred per cent to find what percentage the new amount stands for."]
    - ["Why do we find ten per cent or one per cent first?", "Ten lots of ten per cent, or a hundred lots of one per cent, make the whole original amount."]
  glossary:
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
  beliefs:
    - belief: Adds up repeated percentages.
      said: ["10% compound for two years is just 20%", "losing 50% twice means losing 100%"]
      counter: {question: "You eat half of 8 grapes and then half of what is left, so how many grapes remain?", answer: "2", wrong: ["0"]}
    - belief: Thinks that a repeated percentage change adds the same amount each time.
      said: ["compound interest adds the same money every year", "the same percentage is always the same amount"]
      counter: {question: "A patch of 2 weeds doubles to 4 and then doubles again, so how many weeds are there now?", answer: "8", wrong: ["6"]}
  asked:
    - ["Why can't I just add the percentages?", "Each percentage is taken of a different amount, so they are worth different amounts."]
    - ["Why is the interest bigger in the second year?", "The first year's interest has joined the savings, so there is more money earning interest."]
    - ["What if the value goes down each year?", "Take the percentage away from a hundred per cent, so that your multiplier is less than one."]
    - ["Is there a quick way for lots of years?", "Raise the multiplier to the power of the number of years, then multiply by the starting amount."]
    - ["How is simple interest different?", "Simple interest is worked out only on the starting money, so it is the same every year."]
  glossary:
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
  beliefs:
    - belief: Thinks that equal percentages up and down cancel out.
      said: ["up 10% then down 10% gets you back to the start", "the same percentage up and down cancels out"]
      counter: {question: "A £4 price goes up by half to £6 and then that new price is halved, so how many pounds is it now?", answer: "3", wrong: ["4"]}
    - belief: Adds two discounts that come one after the other.
      said: ["20% off then 10% off is 30% off", "you just add the two discounts together"]
      counter: {question: "An £8 toy is cut to half price and then that price is halved again, so how many pounds does it cost?", answer: "2", wrong: ["0"]}
  asked:
    - ["Why don't the same rise and fall cancel out?", "The fall is a share of the bigger amount, so it takes away more than the rise added."]
    - ["Why can't I add the two discounts?", "The second discount is taken from a price that is already smaller, so it saves less than it would on the full price."]
    - ["Does the order of the changes matter?", "The final amount is the same in either order, because multiplying can be done in any order."]
    - ["What if there is no starting price?", "Pretend that the price is a hundred pounds, because every starting price gives the same percentage change."]
    - ["How do I find the overall percentage change?", "Find the gap between the first and last amounts, and write it as a percentage of the first."]
  glossary:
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
  beliefs:
    - belief: Thinks that the score is the percentage, whatever the total.
      said: ["18 marks is always 18%", "the number you got is the percentage"]
      counter: {question: "You get 5 out of 5 in a quiz, so what percentage did you get right?", answer: "100%", accepted: ["100"], wrong: ["5%"]}
    - belief: Compares the part with the other part instead of with the whole.
      said: ["you divide the wins by the losses to get the percent won", "you divide one group by the other group instead of the total"]
      counter: {question: "A bag has 1 red ball and 1 blue ball, so what percentage of the balls are red?", answer: "50%", accepted: ["50", "half"], wrong: ["100%"]}
  asked:
    - ["Which number do I divide by?", "Divide by the whole, which is the amount that you are finding a percentage of."]
    - ["Why do we multiply by a hundred?", "Multiplying by a hundred tells you how many hundredths you have, and per cent means hundredths."]
    - ["What if I am not told the total?", "Add up all the groups first to find the whole."]
    - ["Why must the units match?", "The numbers only compare fairly when they count things of the same size."]
    - ["Can the answer be more than a hundred per cent?", "The answer is over a hundred per cent when the first amount is bigger than the one you compare it with."]
  glossary:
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
  beliefs:
    - belief: Subtracts the percentage from the number of things.
      said: ["you take the percentage number away from the total", "30% gone always means 30 gone"]
      counter: {question: "You have 60 cards and give away 50%, which is half, so how many are left?", answer: "30", wrong: ["10"]}
    - belief: Thinks that the percentage left is the same as the percentage used.
      said: ["the percentage they give you is also the rest", "what is left is always the same percent as what is used"]
      counter: {question: "A full battery uses 10% of its charge, so what percentage is left?", answer: "90%", accepted: ["90"], wrong: ["10%"]}
  asked:
    - ["Why do we take away from a hundred?", "The whole of anything is a hundred per cent, so the rest is what is needed to reach a hundred."]
    - ["Why can't I take the percentage from the total?", "The total counts things and the percentage counts hundredths of that total, so they measure in different ways."]
    - ["Can I work out each group first?", "Finding each known group and taking them all from the total gives the same answer."]
    - ["Is my answer a percentage or a number of things?", "A question that asks how many wants a number of things, so find that percentage of the total."]
    - ["What if someone is in two groups?", "Adding the percentages would count that person twice, so this method needs groups that do not overlap."]
  glossary:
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
  beliefs:
    - belief: Finds the percentage of the part that is given.
      said: ["you find that percent of the number they give you", "the number in the question is always the whole"]
      counter: {question: "Fifty per cent means half, so if 50% of my sweets is 4 sweets how many do I have?", answer: "8", wrong: ["2"]}
    - belief: Multiplies the part by the percentage number to get the whole.
      said: ["you times the part by the percentage number to get the whole", "if you know 50% you times by 50"]
      counter: {question: "If 50% of a ribbon, which is half of it, is 1 metre, how many metres is the whole ribbon?", answer: "2", wrong: ["50"]}
  asked:
    - ["Why don't we divide by a hundred first?", "The amount you know is only some of the hundredths, so you divide by how many hundredths it is."]
    - ["Why do we multiply by a hundred?", "A hundred lots of one per cent make the whole."]
    - ["How do I know that the number is not the whole?", "The question says that the number is a percentage of something else, and that other thing is the whole."]
    - ["Must I always find one per cent?", "Any handy percentage will do, such as finding ten per cent and multiplying by ten."]
    - ["Should my answer be bigger than the number given?", "The whole is bigger whenever the given percentage is less than a hundred."]
  glossary:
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
  beliefs:
    - belief: Counts the interest only once, however many years pass.
      said: ["you only get the interest once", "the number of years makes no difference"]
      counter: {question: "A bank pays you £2 every year, so how many pounds does it pay in 3 years?", answer: "6", accepted: ["£6"], wrong: ["2"]}
    - belief: Treats the percentage as a number of pounds.
      said: ["5% interest always means £5", "the interest is the same however much you save"]
      counter: {question: "A rate of 5% pays £5 on every £100, so how many pounds does it pay on £200?", answer: "10", accepted: ["£10"], wrong: ["5"]}
  asked:
    - ["Why does a bank pay interest?", "The bank pays you for letting it use your money."]
    - ["Why is the interest the same every year?", "Simple interest is always worked out from the starting money, which does not change."]
    - ["Do I add the starting money at the end?", "Add the starting money when the question asks for the total, and leave it out when it asks only for the interest."]
    - ["What if the time is in months?", "Divide the months by twelve to get the time in years."]
    - ["How is compound interest different?", "Compound interest is also paid on earlier interest, so it grows from year to year."]
  glossary:
    interest: Interest is extra money paid for the use of money that is saved or borrowed.
    per annum: Per annum means for each year.
    principal: The principal is the money that is first saved or borrowed.
