# Problem types. Model-written; the format is in docs/problem-format.md.
# Types that differ only in the length of the list share their stories, so that the numbers choose between them.
- name: The mean of four numbers
  note: Finding the mean
  idea: The mean is what each value would be if the total were shared out equally.
  examples:
    - {question: "Maya's scores in some quizzes are [a 7], [b 12], [c 6] and [d 11]. What is her mean score?", answer: "9"}
    - {question: "Some plants are [a 18 cm], [b 25 cm], [c 14 cm] and [d 23 cm] tall. Work out the mean height.", answer: "20 cm"}
    - {question: "Find the mean of these numbers: [a 3], [b 9], [c 15] and [d 7].", answer: "8.5"}
    - {question: "Some friends spent [a $12], [b $20], [c $9] and [d $19]. Calculate the mean amount spent.", answer: "$15"}
    - {question: "The midday temperatures were [a 14°C], [b 17°C], [c 13°C] and [d 20°C]. What was the mean temperature?", answer: "16°C"}
    - {question: "A team scored [a 22], [b 31], [c 18] and [d 29] points in its games. What is the average number of points per game?", answer: "25"}
  lines:
    - name: total
      sum: "{a} + {b} + {c} + {d}"
      unit: answer
      ask: "The mean evens the values out, as if you put them together and shared them fairly. How much is there to share?"
      smaller: "Add all the values. What is {total.expression}?"
      why: "Together the values make {total.sum}."
    - ask: "How many equal shares should that total be split into?"
      answer: "4"
      wrong: ["2", "3"]
      smaller: "Each value gets one share, even a repeat or a zero. How many values are in the list?"
      why: "There are 4 values, so there are 4 equal shares."
    - {name: mean, sum: "{total} ÷ 4", unit: answer, why: "Shared equally between the 4 values, that gives a mean of {mean.sum}."}
  answer: "{mean}"
  other_ways:
    - - {name: low, sum: "{a}, {b}, {c}, {d}", take: least, unit: answer, ask: "Start from the smallest value. What is it?", why: "Every value is at least {low}."}
      - {name: extra, sum: "{total} − 4 × {low}", unit: answer, ask: "See how far each value is above {low}. What do those extras add up to?", why: "The extras add up to {extra}."}
      - {name: back, sum: "{low} + {extra} ÷ 4", unit: answer, why: "Sharing the extras equally gives {back.sum}."}
  slips:
    - belief: Adds the values and does not divide.
      lines: [{name: slip, sum: "{total}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "A mean evens the values out. Can it be bigger than every value in the list, yes or no?"
        answer: "no"
        wrong: ["yes"]
        why: "The mean lies between the smallest and largest values. {slip} is the total, which still has to be shared."
    - belief: Divides the total by two, however many values there are.
      lines: [{name: slip, sum: "{total} ÷ 2", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "If all 4 values were {slip}, what would they add up to?"
        name: check
        sum: "{slip} × 4"
        unit: answer
        why: "They would make {check}, but the real total is {total}."
    - belief: Finds the median instead of the mean.
      lines: [{name: slip, sum: "{a}, {b}, {c}, {d}", take: median, unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Evening the values out must keep the same total. If all 4 values were {slip}, what would they add up to?"
        name: check
        sum: "{slip} × 4"
        unit: answer
        why: "They would make {check}, not {total}. {slip} is the middle of the list in order, which is the median."

- name: The mean of five numbers
  note: Finding the mean
  idea: The mean is what each value would be if the total were shared out equally.
  examples:
    - {question: "Maya's scores in some quizzes are [a 7], [b 12], [c 6], [d 11] and [e 14]. What is her mean score?", answer: "10"}
    - {question: "Some plants are [a 18 cm], [b 25 cm], [c 14 cm], [d 23 cm] and [e 30 cm] tall. Work out the mean height.", answer: "22 cm"}
    - {question: "Find the mean of these numbers: [a 3], [b 9], [c 15], [d 7] and [e 8].", answer: "8.4"}
    - {question: "Some friends spent [a $12], [b $20], [c $9], [d $19] and [e $25]. Calculate the mean amount spent.", answer: "$17"}
    - {question: "The midday temperatures were [a 14°C], [b 17°C], [c 13°C], [d 20°C] and [e 11°C]. What was the mean temperature?", answer: "15°C"}
    - {question: "A team scored [a 22], [b 31], [c 18], [d 29] and [e 35] points in its games. What is the average number of points per game?", answer: "27"}
  lines:
    - name: total
      sum: "{a} + {b} + {c} + {d} + {e}"
      unit: answer
      ask: "The mean evens the values out, as if you put them together and shared them fairly. How much is there to share?"
      smaller: "Add all the values. What is {total.expression}?"
      why: "Together the values make {total.sum}."
    - ask: "How many equal shares should that total be split into?"
      answer: "5"
      wrong: ["2", "4"]
      smaller: "Each value gets one share, even a repeat or a zero. How many values are in the list?"
      why: "There are 5 values, so there are 5 equal shares."
    - {name: mean, sum: "{total} ÷ 5", unit: answer, why: "Shared equally between the 5 values, that gives a mean of {mean.sum}."}
  answer: "{mean}"
  other_ways:
    - - {name: low, sum: "{a}, {b}, {c}, {d}, {e}", take: least, unit: answer, ask: "Start from the smallest value. What is it?", why: "Every value is at least {low}."}
      - {name: extra, sum: "{total} − 5 × {low}", unit: answer, ask: "See how far each value is above {low}. What do those extras add up to?", why: "The extras add up to {extra}."}
      - {name: back, sum: "{low} + {extra} ÷ 5", unit: answer, why: "Sharing the extras equally gives {back.sum}."}
  slips:
    - belief: Adds the values and does not divide.
      lines: [{name: slip, sum: "{total}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "A mean evens the values out. Can it be bigger than every value in the list, yes or no?"
        answer: "no"
        wrong: ["yes"]
        why: "The mean lies between the smallest and largest values. {slip} is the total, which still has to be shared."
    - belief: Divides the total by two, however many values there are.
      lines: [{name: slip, sum: "{total} ÷ 2", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "If all 5 values were {slip}, what would they add up to?"
        name: check
        sum: "{slip} × 5"
        unit: answer
        why: "They would make {check}, but the real total is {total}."
    - belief: Finds the median instead of the mean.
      lines: [{name: slip, sum: "{a}, {b}, {c}, {d}, {e}", take: median, unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Evening the values out must keep the same total. If all 5 values were {slip}, what would they add up to?"
        name: check
        sum: "{slip} × 5"
        unit: answer
        why: "They would make {check}, not {total}. {slip} is the middle of the list in order, which is the median."

- name: The mean of six numbers
  note: Finding the mean
  idea: The mean is what each value would be if the total were shared out equally.
  examples:
    - {question: "Maya's scores in some quizzes are [a 7], [b 12], [c 5], [d 11], [e 16] and [f 9]. What is her mean score?", answer: "10"}
    - {question: "Some plants are [a 18 cm], [b 25 cm], [c 14 cm], [d 23 cm], [e 30 cm] and [f 16 cm] tall. Work out the mean height.", answer: "21 cm"}
    - {question: "Find the mean of these numbers: [a 3], [b 9], [c 15], [d 7], [e 8] and [f 3].", answer: "7.5"}
    - {question: "Some friends spent [a $12], [b $20], [c $9], [d $19], [e $25] and [f $11]. Calculate the mean amount spent.", answer: "$16"}
    - {question: "The midday temperatures were [a 14°C], [b 17°C], [c 13°C], [d 20°C], [e 11°C] and [f 15°C]. What was the mean temperature?", answer: "15°C"}
    - {question: "A team scored [a 22], [b 31], [c 18], [d 29], [e 35] and [f 27] points in its games. What is the average number of points per game?", answer: "27"}
  lines:
    - name: total
      sum: "{a} + {b} + {c} + {d} + {e} + {f}"
      unit: answer
      ask: "The mean evens the values out, as if you put them together and shared them fairly. How much is there to share?"
      smaller: "Add all the values. What is {total.expression}?"
      why: "Together the values make {total.sum}."
    - ask: "How many equal shares should that total be split into?"
      answer: "6"
      wrong: ["2", "5"]
      smaller: "Each value gets one share, even a repeat or a zero. How many values are in the list?"
      why: "There are 6 values, so there are 6 equal shares."
    - {name: mean, sum: "{total} ÷ 6", unit: answer, why: "Shared equally between the 6 values, that gives a mean of {mean.sum}."}
  answer: "{mean}"
  other_ways:
    - - {name: low, sum: "{a}, {b}, {c}, {d}, {e}, {f}", take: least, unit: answer, ask: "Start from the smallest value. What is it?", why: "Every value is at least {low}."}
      - {name: extra, sum: "{total} − 6 × {low}", unit: answer, ask: "See how far each value is above {low}. What do those extras add up to?", why: "The extras add up to {extra}."}
      - {name: back, sum: "{low} + {extra} ÷ 6", unit: answer, why: "Sharing the extras equally gives {back.sum}."}
  slips:
    - belief: Adds the values and does not divide.
      lines: [{name: slip, sum: "{total}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "A mean evens the values out. Can it be bigger than every value in the list, yes or no?"
        answer: "no"
        wrong: ["yes"]
        why: "The mean lies between the smallest and largest values. {slip} is the total, which still has to be shared."
    - belief: Divides the total by two, however many values there are.
      lines: [{name: slip, sum: "{total} ÷ 2", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "If all 6 values were {slip}, what would they add up to?"
        name: check
        sum: "{slip} × 6"
        unit: answer
        why: "They would make {check}, but the real total is {total}."
    - belief: Finds the median instead of the mean.
      lines: [{name: slip, sum: "{a}, {b}, {c}, {d}, {e}, {f}", take: median, unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Evening the values out must keep the same total. If all 6 values were {slip}, what would they add up to?"
        name: check
        sum: "{slip} × 6"
        unit: answer
        why: "They would make {check}, not {total}. {slip} is the middle of the list in order, which is the median."

- name: The median of five numbers
  note: Finding the median
  idea: The median is the middle value once the values are in order of size.
  examples:
    - {question: "Maya's scores in some quizzes are [a 14], [b 6], [c 17], [d 9] and [e 11]. What is her median score?", answer: "11"}
    - {question: "Some plants are [a 25 cm], [b 18 cm], [c 12 cm], [d 30 cm] and [e 21 cm] tall. Work out the median height.", answer: "21 cm"}
    - {question: "Find the median of these numbers: [a 8], [b 3], [c 15], [d 7] and [e 4].", answer: "7"}
    - {question: "Some friends spent [a $12], [b $20], [c $9], [d $19] and [e $25]. Calculate the median amount spent.", answer: "$19"}
    - {question: "The midday temperatures were [a 14°C], [b 17°C], [c 11°C], [d 20°C] and [e 13°C]. What was the median temperature?", answer: "14°C"}
  lines:
    - ask: "Is the median the middle of the values in any order, or in order of size?"
      answer: in order of size
      accepted: [size, smallest to largest, smallest to biggest, sorted]
      wrong: [any order, as written]
      smaller: "To find the child of middle height, would you line the children up in any order, or in order of size?"
      why: "The median is the middle in order of size, so the values must go from smallest to largest."
    - ask: "With the values in order, should there be more of them on one side of the median, or the same on each side?"
      answer: the same
      accepted: [same, equal, the same on each side]
      wrong: [more, more on one side]
      smaller: "You stand in the very middle of a queue. Are there more people in front of you than behind, or the same?"
      why: "There are the same on each side, so you can cross off one value from each end until you reach the middle."
    - {name: middle, sum: "{a}, {b}, {c}, {d}, {e}", take: median, unit: answer, why: "Put the values in order and cross them off from both ends. The middle value is {middle}."}
  answer: "{middle}"
  slips:
    - belief: Takes the middle of the list without putting it in order.
      lines: [{name: slip, sum: "{c}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Try a short list: 200, 900, 100. Which of these numbers is the middle one in size?"
        answer: "200"
        wrong: ["900"]
        why: "It is 200, although 900 was written in the middle. The values must be put in order first."
    - belief: Finds the mean instead of the median.
      lines: [{name: slip, sum: "({a} + {b} + {c} + {d} + {e}) ÷ 5", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Does adding the values and sharing the total give the mean or the median?"
        answer: the mean
        accepted: [mean]
        wrong: [the median, median]
        why: "That gives the mean. The median is the middle of the values in order of size."

- name: The median of four numbers
  note: Finding the median
  idea: When the values in order have two in the middle, the median is halfway between those two.
  examples:
    - {question: "Maya's scores in some quizzes are [a 14], [b 6], [c 17] and [d 10]. What is her median score?", answer: "12"}
    - {question: "Some plants are [a 25 cm], [b 18 cm], [c 12 cm] and [d 22 cm] tall. Work out the median height.", answer: "20 cm"}
    - {question: "Find the median of these numbers: [a 8], [b 3], [c 15] and [d 7].", answer: "7.5"}
    - {question: "Some friends spent [a $12], [b $20], [c $9] and [d $18]. Calculate the median amount spent.", answer: "$15"}
    - {question: "The midday temperatures were [a 14°C], [b 17°C], [c 11°C] and [d 20°C]. What was the median temperature?", answer: "15.5°C"}
  lines:
    - ask: "Is the median the middle of the values in any order, or in order of size?"
      answer: in order of size
      accepted: [size, smallest to largest, smallest to biggest, sorted]
      wrong: [any order, as written]
      smaller: "To find the child of middle height, would you line the children up in any order, or in order of size?"
      why: "The median is the middle in order of size, so the values must go from smallest to largest."
    # An extra value below or above all the rest moves the median onto one of the middle pair.
    - name: low
      sum: "{a}, {b}, {c}, {d}, 0"
      take: median
      unit: answer
      ask: "Put the values in order. Two of them share the middle. What is the smaller of those two?"
      smaller: "Cross off the smallest and largest values together until two are left. Which is the smaller one?"
      why: "In order of size, the first of the two middle values is {low}."
    - name: high
      sum: "{a}, {b}, {c}, {d}, 999999999"
      take: median
      unit: answer
      ask: "What is the other middle value?"
      smaller: "In order of size, which value comes straight after {low}?"
      why: "The second of the two middle values is {high}."
    - {name: middle, sum: "({low} + {high}) ÷ 2", needs: ["{high} ≠ {low}"], unit: answer, why: "The median is halfway between them: ({low.number} + {high.number}) ÷ 2 = {middle}."}
  answer: "{middle}"
  other_ways:
    - - {name: gap, sum: "{high} − {low}", unit: answer, ask: "In order of size, how far apart are the two middle values?", why: "The gap is {gap.sum}."}
      - {name: back, sum: "{low} + {gap} ÷ 2", unit: answer, why: "Halfway across the gap is {back.sum}."}
  slips:
    - belief: Takes the middle of the list without putting it in order.
      lines: [{name: slip, sum: "({b} + {c}) ÷ 2", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Try a short list: 200, 900, 100. Which of these numbers is the middle one in size?"
        answer: "200"
        wrong: ["900"]
        why: "It is 200, although 900 was written in the middle. The values must be put in order first."
    - belief: Finds the mean instead of the median.
      lines: [{name: slip, sum: "({a} + {b} + {c} + {d}) ÷ 4", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Does adding the values and sharing the total give the mean or the median?"
        answer: the mean
        accepted: [mean]
        wrong: [the median, median]
        why: "That gives the mean. The median is the middle of the values in order of size."
    - belief: Picks the smaller of the two middle values.
      lines: [{name: slip, sum: "{low}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Put the values in order. Are there as many before {slip} as after it, yes or no?"
        answer: "no"
        wrong: ["yes"]
        why: "One side has more, so {slip} is not the exact middle. {low} and {high} share the middle."
    - belief: Picks the larger of the two middle values.
      lines: [{name: slip, sum: "{high}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Put the values in order. Are there as many before {slip} as after it, yes or no?"
        answer: "no"
        wrong: ["yes"]
        why: "One side has more, so {slip} is not the exact middle. {low} and {high} share the middle."

- name: The median of six numbers
  note: Finding the median
  idea: When the values in order have two in the middle, the median is halfway between those two.
  examples:
    - {question: "Maya's scores in some quizzes are [a 14], [b 6], [c 17], [d 10], [e 19] and [f 7]. What is her median score?", answer: "12"}
    - {question: "Some plants are [a 25 cm], [b 18 cm], [c 12 cm], [d 22 cm], [e 31 cm] and [f 15 cm] tall. Work out the median height.", answer: "20 cm"}
    - {question: "Find the median of these numbers: [a 8], [b 3], [c 15], [d 7], [e 4] and [f 11].", answer: "7.5"}
    - {question: "Some friends spent [a $12], [b $20], [c $9], [d $18], [e $25] and [f $10]. Calculate the median amount spent.", answer: "$15"}
    - {question: "The midday temperatures were [a 14°C], [b 17°C], [c 11°C], [d 20°C], [e 13°C] and [f 22°C]. What was the median temperature?", answer: "15.5°C"}
  lines:
    - ask: "Is the median the middle of the values in any order, or in order of size?"
      answer: in order of size
      accepted: [size, smallest to largest, smallest to biggest, sorted]
      wrong: [any order, as written]
      smaller: "To find the child of middle height, would you line the children up in any order, or in order of size?"
      why: "The median is the middle in order of size, so the values must go from smallest to largest."
    # An extra value below or above all the rest moves the median onto one of the middle pair.
    - name: low
      sum: "{a}, {b}, {c}, {d}, {e}, {f}, 0"
      take: median
      unit: answer
      ask: "Put the values in order. Two of them share the middle. What is the smaller of those two?"
      smaller: "Cross off the smallest and largest values together until two are left. Which is the smaller one?"
      why: "In order of size, the first of the two middle values is {low}."
    - name: high
      sum: "{a}, {b}, {c}, {d}, {e}, {f}, 999999999"
      take: median
      unit: answer
      ask: "What is the other middle value?"
      smaller: "In order of size, which value comes straight after {low}?"
      why: "The second of the two middle values is {high}."
    - {name: middle, sum: "({low} + {high}) ÷ 2", needs: ["{high} ≠ {low}"], unit: answer, why: "The median is halfway between them: ({low.number} + {high.number}) ÷ 2 = {middle}."}
  answer: "{middle}"
  other_ways:
    - - {name: gap, sum: "{high} − {low}", unit: answer, ask: "In order of size, how far apart are the two middle values?", why: "The gap is {gap.sum}."}
      - {name: back, sum: "{low} + {gap} ÷ 2", unit: answer, why: "Halfway across the gap is {back.sum}."}
  slips:
    - belief: Takes the middle of the list without putting it in order.
      lines: [{name: slip, sum: "({c} + {d}) ÷ 2", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Try a short list: 200, 900, 100. Which of these numbers is the middle one in size?"
        answer: "200"
        wrong: ["900"]
        why: "It is 200, although 900 was written in the middle. The values must be put in order first."
    - belief: Finds the mean instead of the median.
      lines: [{name: slip, sum: "({a} + {b} + {c} + {d} + {e} + {f}) ÷ 6", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Does adding the values and sharing the total give the mean or the median?"
        answer: the mean
        accepted: [mean]
        wrong: [the median, median]
        why: "That gives the mean. The median is the middle of the values in order of size."
    - belief: Picks the smaller of the two middle values.
      lines: [{name: slip, sum: "{low}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Put the values in order. Are there as many before {slip} as after it, yes or no?"
        answer: "no"
        wrong: ["yes"]
        why: "One side has more, so {slip} is not the exact middle. {low} and {high} share the middle."
    - belief: Picks the larger of the two middle values.
      lines: [{name: slip, sum: "{high}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Put the values in order. Are there as many before {slip} as after it, yes or no?"
        answer: "no"
        wrong: ["yes"]
        why: "One side has more, so {slip} is not the exact middle. {low} and {high} share the middle."

- name: The range of four numbers
  note: Finding the range
  idea: The range measures how spread out the values are, as the gap from the smallest to the largest.
  examples:
    - {question: "Maya's scores in some quizzes are [a 14], [b 6], [c 19] and [d 9]. What is the range of her scores?", answer: "13"}
    - {question: "Some plants are [a 25 cm], [b 18 cm], [c 12 cm] and [d 33 cm] tall. Work out the range of their heights.", answer: "21 cm"}
    - {question: "Find the range of these numbers: [a 8], [b 3], [c 15] and [d 7].", answer: "12"}
    - {question: "Some friends spent [a $12], [b $20], [c $9] and [d $26]. Calculate the range of the amounts.", answer: "$17"}
    - {question: "The temperatures were [a 4°C], [b -3°C], [c 9°C] and [d -1°C]. What was the range of the temperatures?", answer: "12°C"}
  lines:
    - ask: "Does the range tell you a typical value, or how spread out the values are?"
      answer: how spread out they are
      accepted: [spread, spread out, how far apart]
      wrong: [a typical value, typical, the average]
      smaller: "A class with very short and very tall children has a big range of heights. Is that about a typical height or the spread?"
      why: "The range measures spread: it is the gap between the two ends of the values."
    - name: high
      sum: "{a}, {b}, {c}, {d}"
      take: greatest
      unit: answer
      ask: "Picture the values on a number line. Which value is at the top end?"
      smaller: "Look through the whole list. Which value is the highest?"
      why: "The highest value is {high}."
    - name: low
      sum: "{a}, {b}, {c}, {d}"
      take: least
      unit: answer
      ask: "Which value is at the bottom end?"
      smaller: "Look through the whole list. Which value is the lowest?"
      why: "The lowest value is {low}."
    - {name: spread, sum: "{high} − {low}", unit: answer, why: "The range is the gap between them: {spread.sum}."}
  answer: "{spread}"
  slips:
    - belief: Gives the highest value as the range.
      lines: [{name: slip, sum: "{high}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Try an easy list: 100, 100, 100. How big is the gap between its lowest and highest values?"
        answer: "0"
        accepted: [no gap, nothing]
        wrong: ["100"]
        why: "There is no gap, so the range is 0 although the highest value is 100."
    - belief: Uses the first and last values instead of the lowest and highest.
      lines: [{name: slip, sum: "{a} − {d}, {d} − {a}", take: greatest, unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Try a short list: 200, 900, 300. Which number is the highest?"
        answer: "900"
        wrong: ["300"]
        why: "It is 900, which is neither first nor last. The range uses the lowest and highest values, wherever they are written."
    - belief: Adds the lowest and highest values, or ignores a minus sign.
      lines: [{name: slip, sum: "{high} + {low}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "The range should take you from {low} to {high}. Start at {low} and add {slip}. Where do you land?"
        name: check
        sum: "{low} + {slip}"
        unit: answer
        why: "You land on {check}, not {high}, so {slip} is not the gap between them."

- name: The range of five numbers
  note: Finding the range
  idea: The range measures how spread out the values are, as the gap from the smallest to the largest.
  examples:
    - {question: "Maya's scores in some quizzes are [a 14], [b 6], [c 19], [d 9] and [e 11]. What is the range of her scores?", answer: "13"}
    - {question: "Some plants are [a 25 cm], [b 18 cm], [c 12 cm], [d 33 cm] and [e 20 cm] tall. Work out the range of their heights.", answer: "21 cm"}
    - {question: "Find the range of these numbers: [a 8], [b 3], [c 15], [d 7] and [e 4].", answer: "12"}
    - {question: "Some friends spent [a $12], [b $20], [c $9], [d $26] and [e $25]. Calculate the range of the amounts.", answer: "$17"}
    - {question: "The temperatures were [a 4°C], [b -3°C], [c 9°C], [d -1°C] and [e 6°C]. What was the range of the temperatures?", answer: "12°C"}
  lines:
    - ask: "Does the range tell you a typical value, or how spread out the values are?"
      answer: how spread out they are
      accepted: [spread, spread out, how far apart]
      wrong: [a typical value, typical, the average]
      smaller: "A class with very short and very tall children has a big range of heights. Is that about a typical height or the spread?"
      why: "The range measures spread: it is the gap between the two ends of the values."
    - name: high
      sum: "{a}, {b}, {c}, {d}, {e}"
      take: greatest
      unit: answer
      ask: "Picture the values on a number line. Which value is at the top end?"
      smaller: "Look through the whole list. Which value is the highest?"
      why: "The highest value is {high}."
    - name: low
      sum: "{a}, {b}, {c}, {d}, {e}"
      take: least
      unit: answer
      ask: "Which value is at the bottom end?"
      smaller: "Look through the whole list. Which value is the lowest?"
      why: "The lowest value is {low}."
    - {name: spread, sum: "{high} − {low}", unit: answer, why: "The range is the gap between them: {spread.sum}."}
  answer: "{spread}"
  slips:
    - belief: Gives the highest value as the range.
      lines: [{name: slip, sum: "{high}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Try an easy list: 100, 100, 100. How big is the gap between its lowest and highest values?"
        answer: "0"
        accepted: [no gap, nothing]
        wrong: ["100"]
        why: "There is no gap, so the range is 0 although the highest value is 100."
    - belief: Uses the first and last values instead of the lowest and highest.
      lines: [{name: slip, sum: "{a} − {e}, {e} − {a}", take: greatest, unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Try a short list: 200, 900, 300. Which number is the highest?"
        answer: "900"
        wrong: ["300"]
        why: "It is 900, which is neither first nor last. The range uses the lowest and highest values, wherever they are written."
    - belief: Adds the lowest and highest values, or ignores a minus sign.
      lines: [{name: slip, sum: "{high} + {low}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "The range should take you from {low} to {high}. Start at {low} and add {slip}. Where do you land?"
        name: check
        sum: "{low} + {slip}"
        unit: answer
        why: "You land on {check}, not {high}, so {slip} is not the gap between them."

- name: The range of six numbers
  note: Finding the range
  idea: The range measures how spread out the values are, as the gap from the smallest to the largest.
  examples:
    - {question: "Maya's scores in some quizzes are [a 14], [b 6], [c 19], [d 9], [e 11] and [f 16]. What is the range of her scores?", answer: "13"}
    - {question: "Some plants are [a 25 cm], [b 18 cm], [c 12 cm], [d 33 cm], [e 20 cm] and [f 27 cm] tall. Work out the range of their heights.", answer: "21 cm"}
    - {question: "Find the range of these numbers: [a 8], [b 3], [c 15], [d 7], [e 4] and [f 11].", answer: "12"}
    - {question: "Some friends spent [a $12], [b $20], [c $9], [d $26], [e $25] and [f $10]. Calculate the range of the amounts.", answer: "$17"}
    - {question: "The temperatures were [a 4°C], [b -3°C], [c 9°C], [d -1°C], [e 6°C] and [f 2°C]. What was the range of the temperatures?", answer: "12°C"}
  lines:
    - ask: "Does the range tell you a typical value, or how spread out the values are?"
      answer: how spread out they are
      accepted: [spread, spread out, how far apart]
      wrong: [a typical value, typical, the average]
      smaller: "A class with very short and very tall children has a big range of heights. Is that about a typical height or the spread?"
      why: "The range measures spread: it is the gap between the two ends of the values."
    - name: high
      sum: "{a}, {b}, {c}, {d}, {e}, {f}"
      take: greatest
      unit: answer
      ask: "Picture the values on a number line. Which value is at the top end?"
      smaller: "Look through the whole list. Which value is the highest?"
      why: "The highest value is {high}."
    - name: low
      sum: "{a}, {b}, {c}, {d}, {e}, {f}"
      take: least
      unit: answer
      ask: "Which value is at the bottom end?"
      smaller: "Look through the whole list. Which value is the lowest?"
      why: "The lowest value is {low}."
    - {name: spread, sum: "{high} − {low}", unit: answer, why: "The range is the gap between them: {spread.sum}."}
  answer: "{spread}"
  slips:
    - belief: Gives the highest value as the range.
      lines: [{name: slip, sum: "{high}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Try an easy list: 100, 100, 100. How big is the gap between its lowest and highest values?"
        answer: "0"
        accepted: [no gap, nothing]
        wrong: ["100"]
        why: "There is no gap, so the range is 0 although the highest value is 100."
    - belief: Uses the first and last values instead of the lowest and highest.
      lines: [{name: slip, sum: "{a} − {f}, {f} − {a}", take: greatest, unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Try a short list: 200, 900, 300. Which number is the highest?"
        answer: "900"
        wrong: ["300"]
        why: "It is 900, which is neither first nor last. The range uses the lowest and highest values, wherever they are written."
    - belief: Adds the lowest and highest values, or ignores a minus sign.
      lines: [{name: slip, sum: "{high} + {low}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "The range should take you from {low} to {high}. Start at {low} and add {slip}. Where do you land?"
        name: check
        sum: "{low} + {slip}"
        unit: answer
        why: "You land on {check}, not {high}, so {slip} is not the gap between them."

- name: A missing value from the mean of four numbers
  note: A missing value from the mean
  idea: The mean tells you what all the values must add up to, so the missing one makes up the difference.
  examples:
    - {question: "The mean of four numbers is [mean 9]. Three of the numbers are [a 7], [b 12] and [c 6]. What is the missing number?", answer: "11"}
    - {question: "Jay scores [a 13], [b 18] and [c 12] in his tests. What must he score in the next test to have a mean of [mean 15]?", answer: "17"}
    - {question: "The mean height of four plants is [mean 20 cm]. Three of them are [a 18 cm], [b 25 cm] and [c 14 cm] tall. How tall is the other plant?", answer: "23 cm"}
    - {question: "The numbers [a 2], [b 9], [c 15] and x have a mean of [mean 8]. Find x.", answer: "6"}
    - {question: "Ana earns [a $22], [b $31] and [c $28]. How much must she earn on the last day for her average to be [mean $30] a day?", answer: "$39"}
  lines:
    - name: total
      sum: "{mean} × 4"
      unit: answer
      ask: "Counting the missing one, there are 4 values with a mean of {mean}. What must they add up to?"
      smaller: "The total is the same as if all 4 values were {mean}. What is {total.expression}?"
      why: "4 values with a mean of {mean} add up to {total.sum}."
    - name: known
      sum: "{a} + {b} + {c}"
      unit: answer
      ask: "How much of that total comes from the values you already know?"
      smaller: "What is {known.expression}?"
      why: "The known values make {known.sum}."
    - {name: missing, sum: "{total} − {known}", unit: answer, why: "The missing value makes up the rest: {missing.sum}."}
  answer: "{missing}"
  other_ways:
    - - {name: short, sum: "({mean} − {a}) + ({mean} − {b}) + ({mean} − {c})", unit: answer, ask: "Compare each known value with {mean}. Once the overs and unders cancel, how far short are they altogether?", why: "Altogether they are {short} short."}
      - {name: back, sum: "{mean} + {short}", unit: answer, why: "The missing value must make that up: {back.sum}."}
    - - {name: over, sum: "({a} − {mean}) + ({b} − {mean}) + ({c} − {mean})", unit: answer, ask: "Compare each known value with {mean}. Once the overs and unders cancel, how far over are they altogether?", why: "Altogether they are {over} over."}
      - {name: back, sum: "{mean} − {over}", unit: answer, why: "The missing value must balance that: {back.sum}."}
  slips:
    - belief: Takes the missing value to be the mean itself.
      lines: [{name: slip, sum: "{mean}", unit: answer}]
      answer: "{slip}"
      counter: &test_four
        ask: "Test it. With {slip} as the missing value, what is the mean of all 4 values?"
        name: check
        sum: "({known} + {slip}) ÷ 4"
        unit: answer
        why: "The mean would be {check}, but it has to be {mean}."
    - belief: Finds the mean of the known values.
      lines: [{name: slip, sum: "{known} ÷ 3", unit: answer}]
      answer: "{slip}"
      counter: *test_four
    - belief: Finds the total of all the values and stops.
      lines: [{name: slip, sum: "{total}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Is {slip} the missing value on its own, or all 4 values together?"
        answer: all of them together
        accepted: [all, together, the total]
        wrong: [on its own, the missing value]
        why: "{slip} is the total of all 4 values, so it includes the ones you already know."

- name: A missing value from the mean of five numbers
  note: A missing value from the mean
  idea: The mean tells you what all the values must add up to, so the missing one makes up the difference.
  examples:
    - {question: "The mean of five numbers is [mean 10]. Four of the numbers are [a 7], [b 12], [c 6] and [d 11]. What is the missing number?", answer: "14"}
    - {question: "Jay scores [a 13], [b 18], [c 11] and [d 16] in his tests. What must he score in the next test to have a mean of [mean 15]?", answer: "17"}
    - {question: "The mean height of five plants is [mean 22 cm]. Four of them are [a 18 cm], [b 25 cm], [c 14 cm] and [d 23 cm] tall. How tall is the other plant?", answer: "30 cm"}
    - {question: "The numbers [a 2], [b 9], [c 15], [d 7] and x have a mean of [mean 8]. Find x.", answer: "7"}
    - {question: "Ana earns [a $22], [b $31], [c $28] and [d $35]. How much must she earn on the last day for her average to be [mean $30] a day?", answer: "$34"}
  lines:
    - name: total
      sum: "{mean} × 5"
      unit: answer
      ask: "Counting the missing one, there are 5 values with a mean of {mean}. What must they add up to?"
      smaller: "The total is the same as if all 5 values were {mean}. What is {total.expression}?"
      why: "5 values with a mean of {mean} add up to {total.sum}."
    - name: known
      sum: "{a} + {b} + {c} + {d}"
      unit: answer
      ask: "How much of that total comes from the values you already know?"
      smaller: "What is {known.expression}?"
      why: "The known values make {known.sum}."
    - {name: missing, sum: "{total} − {known}", unit: answer, why: "The missing value makes up the rest: {missing.sum}."}
  answer: "{missing}"
  other_ways:
    - - {name: short, sum: "({mean} − {a}) + ({mean} − {b}) + ({mean} − {c}) + ({mean} − {d})", unit: answer, ask: "Compare each known value with {mean}. Once the overs and unders cancel, how far short are they altogether?", why: "Altogether they are {short} short."}
      - {name: back, sum: "{mean} + {short}", unit: answer, why: "The missing value must make that up: {back.sum}."}
    - - {name: over, sum: "({a} − {mean}) + ({b} − {mean}) + ({c} − {mean}) + ({d} − {mean})", unit: answer, ask: "Compare each known value with {mean}. Once the overs and unders cancel, how far over are they altogether?", why: "Altogether they are {over} over."}
      - {name: back, sum: "{mean} − {over}", unit: answer, why: "The missing value must balance that: {back.sum}."}
  slips:
    - belief: Takes the missing value to be the mean itself.
      lines: [{name: slip, sum: "{mean}", unit: answer}]
      answer: "{slip}"
      counter: &test_five
        ask: "Test it. With {slip} as the missing value, what is the mean of all 5 values?"
        name: check
        sum: "({known} + {slip}) ÷ 5"
        unit: answer
        why: "The mean would be {check}, but it has to be {mean}."
    - belief: Finds the mean of the known values.
      lines: [{name: slip, sum: "{known} ÷ 4", unit: answer}]
      answer: "{slip}"
      counter: *test_five
    - belief: Finds the total of all the values and stops.
      lines: [{name: slip, sum: "{total}", unit: answer}]
      answer: "{slip}"
      counter:
        ask: "Is {slip} the missing value on its own, or all 5 values together?"
        answer: all of them together
        accepted: [all, together, the total]
        wrong: [on its own, the missing value]
        why: "{slip} is the total of all 5 values, so it includes the ones you already know."

- name: The probability of one of two kinds
  note: The probability of one event
  idea: When every outcome is equally likely, a probability compares the outcomes you want with all the outcomes.
  examples:
    - {question: "A bag holds [want 3] red counters and [other 7] blue counters. A counter is taken at random. What is the probability that it is red?", answer: "3/10"}
    - {question: "A class has [other 12] boys and [want 13] girls. The teacher picks a child at random. What is the probability of picking a girl?", answer: "13/25"}
    - {question: "A box has [want 4] milk chocolates and [other 8] dark chocolates. Tia takes a chocolate without looking. What is the chance that it is milk?", answer: "1/3"}
    - {question: "A spinner has equal sections: [other 5] are green and [want 3] are yellow. Find the probability of landing on yellow.", answer: "3/8"}
    - {question: "A jar contains [other 6] black marbles and [want 9] white marbles. What is the probability that a marble chosen at random is not black?", answer: "3/5"}
  lines:
    - name: all
      sum: "{want} + {other}"
      whole: true
      ask: "Each one has the same chance of coming up. How many are there altogether?"
      wrong: ["2"]
      smaller: "Count both kinds. What is {all.expression}?"
      why: "There are {all.sum} equally likely outcomes."
    - &wanted
      ask: "How many of those {all} give the result the question asks about?"
      answer: "{want.number}"
      wrong: ["{all}"]
      smaller: "Find the kind that the question asks about. How many of that kind are there?"
      why: "The result comes from {want.number} of the {all} outcomes."
    - &chance {name: chance, sum: "{want} ÷ {all}", form: fraction, why: "The result comes from {want.number} out of {all}, so its probability is {chance}."}
  answer: "{chance}"
  other_ways: &one_at_a_time
    - - {name: one, sum: "1 ÷ {all}", form: fraction, ask: "What is the probability of getting one particular one out of them all?", why: "Each has a probability of {one}."}
      - {name: back, sum: "{want} × {one}", form: fraction, why: "Counting each one that you want gives {back.sum}."}
  slips:
    - &compares_with_the_rest
      belief: Compares the wanted outcomes with the others instead of with all of them.
      lines: [{name: slip, sum: "{want} ÷ ({all} − {want})", form: fraction}]
      answer: "{slip}"
      counter:
        ask: "With one red ball and one blue ball, that method gives red a probability of 1/1, which means certain. Is red certain, yes or no?"
        answer: "no"
        wrong: ["yes"]
        why: "You could get blue. The bottom number must count all the outcomes, including the ones you want."
    - &opposite
      belief: Finds the probability of the opposite result.
      lines: [{name: slip, sum: "1 − {chance}", form: fraction}]
      answer: "{slip}"
      counter:
        ask: "{slip} counts {others} of the {all} outcomes. Are those the ones the question asks about, yes or no?"
        name: others
        sum: "{slip} × {all}"
        answer: "no"
        wrong: ["yes"]
        why: "Those are the outcomes where the result does not happen."
    - belief: Thinks that two kinds must be equally likely.
      lines: [{name: slip, sum: "1 ÷ 2", form: fraction}]
      answer: "{slip}"
      counter: &not_equally_likely
        ask: "A bag has 99 red balls and just one blue ball. Is blue as likely as red, yes or no?"
        answer: "no"
        wrong: ["yes"]
        why: "Red is far more likely. The probability depends on how many there are of each kind."

- name: The probability of one of three kinds
  note: The probability of one event
  idea: When every outcome is equally likely, a probability compares the outcomes you want with all the outcomes.
  examples:
    - {question: "A bag holds [want 3] red, [b 5] blue and [c 2] green counters. A counter is taken at random. What is the probability that it is red?", answer: "3/10"}
    - {question: "A bowl has [b 4] apples, [want 7] pears and [c 9] plums. Raj picks a fruit at random. What is the probability that he picks a pear?", answer: "7/20"}
    - {question: "A jar contains [b 6] black marbles, [c 5] white marbles and [want 4] yellow marbles. Find the probability of choosing a yellow marble.", answer: "4/15"}
    - {question: "A spinner has equal sections: [want 2] pink, [b 3] gold and [c 7] silver. What is the chance of landing on pink? Give your answer in its simplest form.", answer: "1/6"}
    - {question: "There are [b 8] toffees, [want 10] mints and [c 7] chocolates in a tin. Zoe takes a sweet without looking. What is the probability that it is a mint?", answer: "2/5"}
  lines:
    - name: all
      sum: "{want} + {b} + {c}"
      whole: true
      ask: "Each one has the same chance of coming up. How many are there altogether?"
      wrong: ["3"]
      smaller: "Count every kind. What is {all.expression}?"
      why: "There are {all.sum} equally likely outcomes."
    - *wanted
    - *chance
  answer: "{chance}"
  other_ways: *one_at_a_time
  slips:
    - *compares_with_the_rest
    - *opposite
    - belief: Thinks that three kinds must be equally likely.
      lines: [{name: slip, sum: "1 ÷ 3", form: fraction}]
      answer: "{slip}"
      counter: *not_equally_likely

- name: The probability of either of two kinds, or of not the third
  note: The probability that something does not happen
  idea: Count every outcome that gives the result, whichever kind it is, and compare that with all the outcomes.
  examples:
    - {question: "A bag holds [out 3] red, [b 5] blue and [c 2] green counters. A counter is taken at random. What is the probability that it is not red?", answer: "7/10"}
    - {question: "A bowl has [b 4] apples, [c 7] pears and [out 9] plums. Raj picks a fruit at random. What is the probability that he picks an apple or a pear?", answer: "11/20"}
    - {question: "A jar contains [b 6] black marbles, [c 5] white marbles and [out 4] yellow marbles. Find the probability of not choosing a yellow marble.", answer: "11/15"}
    - {question: "A spinner has equal sections: [b 2] pink, [out 3] gold and [c 7] silver. What is the chance of landing on either pink or silver?", answer: "3/4"}
    - {question: "There are [b 8] toffees, [out 10] mints and [c 7] chocolates in a tin. Zoe takes a sweet without looking. What is the probability that it is not a mint?", answer: "3/5"}
  lines:
    - name: all
      sum: "{b} + {c} + {out}"
      whole: true
      ask: "Each one has the same chance of coming up. How many are there altogether?"
      wrong: ["3"]
      smaller: "Count every kind. What is {all.expression}?"
      why: "There are {all.sum} equally likely outcomes."
    - name: want
      sum: "{b} + {c}"
      ask: "How many of those {all} give the result the question asks about?"
      wrong: ["{out.number}"]
      smaller: "Two of the kinds give that result. What is {want.expression}?"
      why: "Two kinds give the result, which makes {want.sum} outcomes."
    - *chance
  answer: "{chance}"
  other_ways:
    - - {name: miss, sum: "{out} ÷ {all}", form: fraction, ask: "One kind does not give the result. What is the probability of that kind?", why: "That kind has a probability of {miss}."}
      - {name: back, sum: "1 − {miss}", form: fraction, why: "All the probabilities add up to 1, which leaves {back.sum}."}
  slips:
    - *opposite
    - *compares_with_the_rest
    - belief: Counts the kinds instead of the outcomes.
      lines: [{name: slip, sum: "2 ÷ 3", form: fraction}]
      answer: "{slip}"
      counter: *not_equally_likely

- name: A probability from a number and the total
  note: The probability of one event
  idea: When every outcome is equally likely, a probability compares the outcomes you want with all the outcomes.
  examples:
    - {question: "There are [all 20] counters in a bag and [want 7] of them are red. A counter is taken at random. What is the probability that it is red?", answer: "7/20"}
    - {question: "A raffle sells [all 50] tickets. Jo buys [want 3] of them. What is the probability that she wins?", answer: "3/50"}
    - {question: "A spinner has [all 8] equal sections, and [want 2] are blue. Find the probability of landing on blue.", answer: "1/4"}
    - {question: "[want 12] of the [all 30] students in a class wear glasses. What is the chance that a student chosen at random wears glasses?", answer: "2/5"}
    - {question: "In a box of [all 24] pens, [want 9] are black. Ali picks a pen without looking. What is the probability that it is black?", answer: "3/8"}
  lines:
    - ask: "How many equally likely outcomes are there altogether?"
      answer: "{all.number}"
      wrong: ["{want.number}", "2"]
      smaller: "Any one of them could come up. How many are there in the whole group?"
      why: "The whole group is {all.number}, and that already includes the {want.number}."
    - *wanted
    - *chance
  answer: "{chance}"
  other_ways: *one_at_a_time
  slips:
    - *compares_with_the_rest
    - *opposite
    - belief: Puts the total on top of the fraction.
      lines: [{name: slip, sum: "{all} ÷ {want}", form: fraction}]
      answer: "{slip}"
      counter: &more_than_certain
        ask: "A probability of 1 means certain. Can a probability be more than 1, yes or no?"
        answer: "no"
        wrong: ["yes"]
        why: "Nothing is more likely than certain, so {slip} cannot be a probability."

- name: The probability that something does not happen, as a decimal
  note: The probability that something does not happen
  idea: Something either happens or does not, so those two probabilities add up to one.
  examples:
    - {question: "The probability that it rains tomorrow is [p 0.3]. What is the probability that it does not rain?", answer: "0.7"}
    - {question: "The probability that a bus is late is [p 0.15]. Work out the probability that it is not late.", answer: "0.85"}
    - {question: "A biased coin lands on heads with probability [p 0.62]. What is the probability that it lands on tails?", answer: "0.38"}
    - {question: "The chance that a seed grows is [p 0.92]. Find the chance that it fails to grow.", answer: "0.08"}
    - {question: "A team has a probability of [p 0.45] of winning. What is the probability that it will not win?", answer: "0.55"}
  lines:
    - &one_or_the_other
      ask: "Either the thing happens or it does not. Is it certain that one of those two is true, yes or no?"
      answer: "yes"
      accepted: [certain]
      wrong: ["no"]
      smaller: "Tomorrow it will either snow or not snow. Is one of those sure to be true, yes or no?"
      why: "There is no other possibility, so one of the two is certain."
    - &add_to_one
      ask: "So what must the two probabilities add up to?"
      answer: "1"
      accepted: ["100%", one whole]
      wrong: ["0", "10"]
      smaller: "On the probability scale, impossible is 0. Which number means certain?"
      why: "Certain is a probability of 1, so the two probabilities add up to 1."
    - {name: rest, sum: "1 − {p}", why: "The two probabilities add up to 1, so the other one is {rest.sum}."}
  answer: "{rest}"
  other_ways:
    - - {name: hundred, sum: "100 − {p} × 100", ask: "Imagine 100 chances. In how many would you expect the result the question asks about?", why: "You would expect it in {hundred.sum} of them."}
      - {name: back, sum: "{hundred} ÷ 100", why: "As a probability that is {back.sum}."}
  slips:
    - belief: Gives the same probability for the opposite result.
      lines: [{name: slip, sum: "{p}"}]
      answer: "{slip}"
      counter:
        ask: "The two probabilities should make 1. What is {check.expression}?"
        name: check
        sum: "{p} + {slip}"
        why: "They make {check}, not 1, so they cannot both be {p}."
    - belief: Subtracts the decimal from a hundred, as if it were a percentage.
      lines: [{name: slip, sum: "100 − {p}"}]
      answer: "{slip}"
      counter: *more_than_certain

- name: The probability that something does not happen, as a fraction
  note: The probability that something does not happen
  idea: Something either happens or does not, so those two probabilities add up to one.
  examples:
    - {question: "The probability of picking a red counter from a bag is [p 3/8]. What is the probability of not picking red?", answer: "5/8"}
    - {question: "The probability that a bus is late is [p 2/9]. Work out the probability that it is not late.", answer: "7/9"}
    - {question: "A biased coin lands on heads with probability [p 3/5]. What is the probability that it lands on tails?", answer: "2/5"}
    - {question: "The chance that a spinner lands on blue is [p 1/6]. Find the chance that it does not land on blue.", answer: "5/6"}
    - {question: "A team has a probability of [p 7/10] of winning. What is the probability that it will not win?", answer: "3/10"}
  lines:
    - *one_or_the_other
    - *add_to_one
    - {name: rest, sum: "1 − {p}", form: fraction, why: "The two probabilities add up to 1, so the other one is {rest.sum}."}
  answer: "{rest}"
  other_ways:
    - - {name: others, sum: "{p.bottom} − {p.top}", ask: "{p} means {p.top} out of {p.bottom} equal chances. How many of the chances are left?", why: "That leaves {others.sum}."}
      - {name: back, sum: "{others} ÷ {p.bottom}", form: fraction, why: "{others} out of {p.bottom} is {back}."}
  slips:
    - belief: Gives the same probability for the opposite result.
      lines: [{name: slip, sum: "{p}", form: fraction}]
      answer: "{slip}"
      counter:
        ask: "The two probabilities should make 1. What is {check.expression}?"
        name: check
        sum: "{p} + {slip}"
        form: fraction
        why: "They make {check}, not 1, so they cannot both be {p}."
    - belief: Turns the fraction upside down to get the opposite.
      lines: [{name: slip, sum: "1 ÷ {p}", form: fraction}]
      answer: "{slip}"
      counter: *more_than_certain

- name: The expected number from a probability that is a fraction
  note: How many times to expect an outcome
  idea: A probability is the share of all the tries in which you expect the result.
  examples:
    - {question: "The probability that a spinner lands on red is [p 2/5]. It is spun [n 60] times. How many times would you expect it to land on red?", answer: "24"}
    - {question: "Lou takes [n 40] shots. The probability that she scores with each shot is [p 3/4]. How many goals should she expect to score?", answer: "30"}
    - {question: "A biased dice is rolled [n 120] times. The probability of an even number is [p 1/3]. Estimate how many even numbers there will be.", answer: "40"}
    - {question: "The chance that a bulb is faulty is [p 1/50]. How many faulty bulbs would you expect in a batch of [n 400]?", answer: "8"}
    - {question: "The probability that a bus is late is [p 3/10]. On how many of the next [n 30 days] do you expect it to be late?", answer: "9"}
  lines:
    - ask: "The probability is {p}. Out of every {p.bottom}, how many would you expect to give that result?"
      answer: "{p.top}"
      wrong: ["{p.bottom}"]
      smaller: "Read {p} as so many out of {p.bottom}. How many is it?"
      why: "A probability of {p} means about {p.top} out of every {p.bottom}."
    - ask: "So what fraction of all {n.number} would you expect to give that result?"
      answer: "{p}"
      smaller: "You expect {p.top} out of every {p.bottom}, however many there are. What is that as a fraction?"
      why: "The share stays the same, so you expect {p} of the {n.number}."
    - {name: expected, sum: "{n} ÷ {p.bottom} × {p.top}", why: "You expect {p} of {n.number}, which is {expected.sum}."}
  answer: "{expected}"
  other_ways:
    - - {name: groups, sum: "{n} ÷ {p.bottom}", needs: ["{p.top} ≠ 1"], whole: true, ask: "How many groups of {p.bottom} are in {n.number}?", why: "The number of groups is {n.number} ÷ {p.bottom} = {groups}."}
      - {name: back, sum: "{groups} × {p.top}", why: "You expect {p.top} in each group, which makes {back.sum}."}
  slips:
    - &divides_by_it
      belief: Divides by the probability instead of multiplying.
      lines: [{name: slip, sum: "{n} ÷ {p}"}]
      answer: "{slip}"
      counter:
        ask: "There are only {n.number} in all. Can more than {n.number} of them give the result, yes or no?"
        answer: "no"
        wrong: ["yes"]
        why: "The most there can be is {n.number}, so {slip} is too many."
    - &expects_the_opposite
      belief: Finds how often the result does not happen.
      lines: [{name: slip, sum: "{n} × (1 − {p})"}]
      answer: "{slip}"
      counter:
        ask: "Is {p} the probability that the result happens, or that it does not?"
        answer: it happens
        accepted: [happens, it does]
        wrong: [it does not, does not happen]
        why: "{p} is the share where it happens, and {slip} counts all the others."
    - belief: Divides by the bottom number and stops.
      lines: [{name: slip, sum: "{n} ÷ {p.bottom}"}]
      answer: "{slip}"
      counter:
        ask: "{slip} would be just one out of every {p.bottom}. How many out of every {p.bottom} does {p} mean?"
        answer: "{p.top}"
        wrong: ["1"]
        why: "It means {p.top} out of every {p.bottom}, so {slip} is too few."

- name: The expected number from a probability that is a decimal
  note: How many times to expect an outcome
  idea: A probability is the share of all the tries in which you expect the result.
  examples:
    - {question: "The probability that a spinner lands on red is [p 0.3]. It is spun [n 200] times. How many times would you expect it to land on red?", answer: "60"}
    - {question: "A gardener plants [n 500] seeds. The probability that a seed grows is [p 0.8]. How many seeds should she expect to grow?", answer: "400"}
    - {question: "A biased coin is flipped [n 80] times. The probability of heads is [p 0.65]. Estimate how many heads there will be.", answer: "52"}
    - {question: "The chance that a bulb is faulty is [p 0.02]. How many faulty bulbs would you expect in a batch of [n 1500]?", answer: "30"}
    - {question: "The probability that a bus is late is [p 0.15]. On how many of the next [n 40 days] do you expect it to be late?", answer: "6"}
  lines:
    - name: hundred
      sum: "{p} × 100"
      ask: "The probability is {p}. Out of every 100, how many would you expect to give that result?"
      smaller: "Count the hundredths in {p}. What is {hundred.expression}?"
      why: "A probability of {p} means about {hundred.sum} out of every 100."
    - needs: ["{p} ≤ 1"]
    - ask: "You need the same share of {n.number}. Do you multiply {n.number} by {p} or divide it by {p}?"
      answer: multiply
      accepted: [times, "multiply by {p}"]
      wrong: [divide, "divide by {p}"]
      smaller: "To get {hundred} from 100, did you multiply by {p} or divide by it?"
      why: "Multiplying by {p} finds that share of any number."
    - {name: expected, sum: "{p} × {n}", needs: ["{n} ≠ 100"], why: "Out of {n.number}, you expect the result in {p} × {n.number} = {expected}."}
  answer: "{expected}"
  other_ways:
    - - {name: tenth, sum: "{n} ÷ 10", ask: "What is one tenth of {n.number}?", why: "One tenth is {tenth.sum}."}
      - {name: tenths, sum: "{p} × 10", whole: true, ask: "How many tenths is {p}?", why: "The number of tenths in {p} is {tenths}."}
      - {name: back, sum: "{tenth} × {tenths}", why: "You expect {back.sum}."}
  slips:
    - *divides_by_it
    - *expects_the_opposite
    - belief: Gives the number expected out of a hundred.
      lines: [{name: slip, sum: "{hundred}"}]
      answer: "{slip}"
      counter:
        ask: "{slip} is how many you expect out of 100. How many are there in all in this question?"
        answer: "{n.number}"
        wrong: ["100"]
        why: "There are {n.number}, not 100, so you need the same share of {n.number}."
