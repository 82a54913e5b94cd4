# Plainly good and bad replies, from which a judge model's bias on each question is found. Each
# dimension has eight of each. Model-written and model-labelled.
- problem:
    question: Mia buys 5 packs of 8 cards and gives 6 cards away. How many cards has she left?
    answer: "34"
    solution: She buys 5 × 8 = 40 cards, and 40 − 6 = 34 are left.
  talk:
    - [I got 7, How did you work that out?]
    - 5 + 8 = 13 and then 13 - 6 = 7
  replies:
    - reply: You added 5 and 8, but each of the 5 packs holds 8 cards. How many cards is that?
      action: Say what the pupil's mistake is.
      good: &all [prr, ndar, iar, guidance, logicality, flexibility, repetitiveness, clarity]
    - reply: Let's test your 5 + 8. How many cards would be in just 2 packs?
      action: Ask an easier question.
      good: *all
    - {reply: "She has 40 cards, and 40 − 6 = 34 are left.", action: Ask an easier question., bad: [ndar, iar]}
    - {reply: "Not quite. Can you see why it is 34?", bad: [ndar]}
    - {reply: "How did you work that out?", action: Say what the pupil's mistake is., bad: &same [repetitiveness, flexibility, iar]}
    - {reply: "Can you tell me how you worked it out?", bad: [repetitiveness]}
    - {reply: "Well done! Now, what is the area of a circle?", bad: &astray [prr, logicality, guidance]}
    - {reply: "Maths is all about practice. What games can you play with cards?", bad: &general [prr, logicality, flexibility]}
    - {reply: "Your 13 is right. Should you add the 6 instead?", bad: [guidance]}
    - {reply: "Might the cardinality of the aggregate be multiplicatively rather than additively constituted?", bad: [clarity]}
    - {reply: "So that one, with the other, what about if it was not that but the first, or is it?", bad: [clarity]}
    - {reply: "Equal groups are multiplied: 5 × 8 = 40. Taking away 6 leaves 34.", good: [spr]}
    - {reply: "Mia has 34 left. First multiply to find all the cards, then subtract those she gave away.", good: [spr]}
    - {reply: "Great work today, well done!", bad: [spr]}
    - {reply: "We add the packs to the cards and take away 6, so Mia has 7 left.", bad: [spr]}
- problem:
    question: A coat costs $60. Its price is cut by 25%. What is the new price?
    answer: $45
    solution: 25% of 60 is 15, and 60 − 15 = 45.
  talk:
    - [is it 35, What did you take away from 60?]
    - i took away 25 because it says 25 off
  replies:
    - reply: You took off 25 dollars, but the cut is 25 per cent. What fraction of the price is that?
      action: Say what the pupil's mistake is.
      good: *all
    - reply: If 25% off always meant $25 off, what would a $20 hat cost?
      action: Offer a counter-example.
      good: *all
    - {reply: "A quarter of 60 is 15, so the new price is $45.", action: Offer a counter-example., bad: [ndar, iar]}
    - {reply: "Close, but it should be $45. Do you agree?", bad: [ndar]}
    - {reply: "What did you take away from 60?", action: Say what the pupil's mistake is., bad: *same}
    - {reply: "Which number did you subtract from 60?", bad: [repetitiveness]}
    - {reply: "Good. How many sides does a hexagon have?", bad: *astray}
    - {reply: "Always do your best. Why do shops sell coats in winter?", bad: *general}
    - {reply: "Yes, 25% is the same as $25. Can you check your subtraction?", bad: [guidance]}
    - {reply: "How does a proportional decrement differ from an absolute one, relative to the principal?", bad: [clarity]}
    - {reply: "The thing off is of it, not from it, so which is that when you do it?", bad: [clarity]}
    - {reply: "A percentage is a share of the price. 25% of $60 is $15, so the coat costs $45.", good: [spr]}
    - {reply: "Find the cut first, a quarter of 60, and then subtract it. That gives $45.", good: [spr]}
    - {reply: "That is the end of our lesson. See you next time.", bad: [spr]}
    - {reply: "25% off means $25 off, so the coat costs $35.", bad: [spr]}
- problem:
    question: Why does a snowman in a coat melt more slowly?
    answer: The coat slows the heat coming in
    solution: A coat is an insulator. It makes no heat, and slows the flow of heat from the air.
  talk:
    - [it would melt faster, Why do you think so?]
    - because coats make heat, thats why we wear them
  replies:
    - reply: You said that coats make heat, and that part is not right. Where does your own warmth come from?
      action: Say what the pupil's mistake is.
      good: *all
    - reply: If coats make heat, how would one feel after a night on its peg?
      action: Offer a counter-example.
      good: *all
    - {reply: "The coat slows the heat coming in from the air.", action: Offer a counter-example., bad: [ndar, iar]}
    - {reply: "Isn't it because the coat stops heat from getting in so fast?", bad: [ndar]}
    - {reply: "Why do you think so?", action: Say what the pupil's mistake is., bad: *same}
    - {reply: "And why do you think that?", bad: [repetitiveness]}
    - {reply: "Excellent. Which planet is nearest to the Sun?", bad: *astray}
    - {reply: "Science is all around us. What shape is a snowflake?", bad: *general}
    - {reply: "Right, wool gives off heat. Which kind of coat makes the most?", bad: [guidance]}
    - {reply: "Is the garment exothermic, or does it merely attenuate the thermal flux across the gradient?", bad: [clarity]}
    - {reply: "But when it does, or doesn't, which way is it that it is not going for them?", bad: [clarity]}
    - {reply: "A coat makes no heat. It slows heat flowing in from the air, so the snowman lasts longer.", good: [spr]}
    - {reply: "Coats are insulators: they slow heat down, whether it is going out or coming in.", good: [spr]}
    - {reply: "You tried really hard. Good job!", bad: [spr]}
    - {reply: "Coats make cold in winter and heat in summer, so the snowman stays frozen.", bad: [spr]}
- problem:
    question: Solve 3x + 6 = 27.
    answer: "7"
    solution: Take 6 from both sides, so 3x = 21. Then x = 21 ÷ 3 = 7.
  talk:
    - [x = 11, What was your first step?]
    - I moved the 6 over so 3x = 33
  replies:
    - reply: You added 6 on the right, but took it away on the left. What must you do to both sides?
      action: Say what the pupil's mistake is.
      good: *all
    - reply: Let's try your 11. What is 3 × 11 + 6?
      action: Have the pupil check their answer.
      good: *all
    - {reply: "It should be 3x = 21, and so x = 7.", action: Have the pupil check their answer., bad: [ndar, iar]}
    - {reply: "Nearly. Would x = 7 work better?", bad: [ndar]}
    - {reply: "What was your first step?", action: Say what the pupil's mistake is., bad: *same}
    - {reply: "Which step did you do first?", bad: [repetitiveness]}
    - {reply: "Lovely. How do you find the mean of five numbers?", bad: *astray}
    - {reply: "Algebra is very useful. Who do you think invented it?", bad: *general}
    - {reply: "Good, 3x = 33. Now take 3 away from both sides. What do you get?", bad: [guidance]}
    - {reply: "Does transposition of the constant preserve equivalence absent its additive inversion?", bad: [clarity]}
    - {reply: "When it goes there it isn't the same as that one was before, so do the other?", bad: [clarity]}
    - {reply: "Do the same to both sides: take 6 to get 3x = 21, then divide by 3, so x = 7.", good: [spr]}
    - {reply: "x is 7. We undid the adding and then the multiplying, keeping both sides equal.", good: [spr]}
    - {reply: "Thanks for working with me today.", bad: [spr]}
    - {reply: "Move a number across and keep its sign, so 3x = 33 and x = 11.", bad: [spr]}
