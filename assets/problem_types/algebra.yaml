# Problem types. Model-written; the format is in docs/problem-format.md.
- name: Think of a number, multiply then add
  note: Think of a number, working backwards
  idea: To find the starting number, undo each step with its opposite, beginning with the step that was done last.
  examples:
    - {question: "I think of a number, multiply it by [first 3] and add [second 6]. The answer is [result 27]. What is my number?", answer: "7"}
    - {question: "Priya thinks of a number. She multiplies it by [first 4], then adds [second 8] and gets [result 44]. What number did she think of?", answer: "9"}
    - {question: "When a number is multiplied by [first 6] and [second 7] is added, the result is [result 79]. Find the number.", answer: "6n + 7 = 79, so n = 12"}
    - {question: "[second 9] more than [first 5] times a number is [result 64]. What is the number?", answer: "11"}
    - {question: "A function machine multiplies by [first 7] and then adds [second 2]. The output is [result 58]. What was the input?", answer: "8"}
  lines:
    - ask: "Work backwards from {result}. Which step do you undo first: multiplying by {first} or adding {second}?"
      answer: "adding {second}"
      accepted: [add, plus, addition, adding, the last one, the second one]
      wrong: ["multiplying by {first}", multiply, the first one]
      smaller: "You put on socks then shoes, but the shoes come off first. Which step was done last here: multiplying by {first} or adding {second}?"
      why: "The last step was adding {second}, so that is the first one to undo."
    - name: middle
      sum: "{result} − {second}"
      ask: "What did you have just before adding {second}?"
      smaller: "The opposite of adding is subtracting. What is {middle.expression}?"
      why: "To undo adding {second}, subtract {second}: {middle.sum}."
    - ask: "Multiplying by {first} turned the starting number into {middle}. To undo that, do you multiply or divide?"
      answer: divide
      accepted: [division, dividing, "divide by {first}"]
      wrong: [multiply, times, multiplication, multiplying]
      smaller: "To undo a step, you do its opposite. What is the opposite of multiplying?"
      why: "Dividing is the opposite of multiplying, so you divide by {first}."
    - name: start
      sum: "{middle} ÷ {first}"
      why: "To undo multiplying by {first}, divide by {first}: {start.sum}."
  answer: "{start}"
  other_ways:
    - - {name: side, sum: "{result} − {second}", ask: "Call the number n, so {first}n + {second} = {result}. What is {first}n equal to?", why: "Do the same to both sides: {first}n = {side.sum}."}
      - {name: back, sum: "{side} ÷ {first}", why: "So n = {back.sum}."}
  slips:
    - belief: Undoes the steps in the order they were done.
      lines: [{name: slip, sum: "({result} ÷ {first}) − {second}"}]
      answer: "{slip}"
      counter:
        ask: "Which step made the number into {result}, right at the end: multiplying by {first} or adding {second}?"
        answer: "adding {second}"
        accepted: [add, the last one]
        wrong: ["multiplying by {first}", multiply]
        why: "The number became {result} by adding {second}, so that step must be undone first."
    - belief: Does the steps to the result instead of undoing them.
      lines: [{name: slip, sum: "{result} × {first} + {second}"}]
      answer: "{slip}"
      counter:
        ask: "Is {result} the number at the start or the number at the end?"
        answer: the end
        accepted: [end, the result, the answer]
        wrong: [the start, start]
        why: "{result} is where the steps finish, so you have to work backwards from it."
    - belief: Undoes the last step and stops.
      lines: [{name: slip, sum: "{middle}"}]
      answer: "{slip}"
      counter:
        name: check
        sum: "{slip} × {first} + {second}"
        ask: "Try {slip} as the starting number. Multiply it by {first}, then add {second}. What do you get?"
        wrong: ["{result}"]
        why: "You get {check} and not {result}. There are two steps to undo."
    - belief: Repeats the adding or subtracting instead of doing the opposite.
      lines: [{name: slip, sum: "({result} + {second}) ÷ {first}"}]
      answer: "{slip}"
      counter:
        ask: "You add {second}. Does adding {second} again take you back to where you were?"
        answer: "no"
        wrong: ["yes"]
        why: "That takes you further away. To get back, you subtract {second}."

- name: Think of a number, multiply then subtract
  note: Think of a number, working backwards
  idea: To find the starting number, undo each step with its opposite, beginning with the step that was done last.
  examples:
    - {question: "I think of a number, multiply it by [first 4] and subtract [second 8]. The answer is [result 28]. What is my number?", answer: "9"}
    - {question: "Leo thinks of a number. He multiplies it by [first 5], then takes away [second 10] and gets [result 30]. What number did he think of?", answer: "8"}
    - {question: "When a number is multiplied by [first 3] and [second 7] is subtracted, the result is [result 29]. Find the number.", answer: "3n − 7 = 29, so n = 12"}
    - {question: "[second 4] less than [first 6] times a number is [result 38]. What is the number?", answer: "7"}
    - {question: "A function machine multiplies by [first 8] and then subtracts [second 5]. The output is [result 83]. What was the input?", answer: "11"}
  lines:
    - ask: "Work backwards from {result}. Which step do you undo first: multiplying by {first} or subtracting {second}?"
      answer: "subtracting {second}"
      accepted: [subtract, take away, minus, subtraction, subtracting, the last one, the second one]
      wrong: ["multiplying by {first}", multiply, the first one]
      smaller: "You put on socks then shoes, but the shoes come off first. Which step was done last here: multiplying by {first} or subtracting {second}?"
      why: "The last step was subtracting {second}, so that is the first one to undo."
    - name: middle
      sum: "{result} + {second}"
      ask: "What did you have just before subtracting {second}?"
      smaller: "The opposite of subtracting is adding. What is {middle.expression}?"
      why: "To undo subtracting {second}, add {second}: {middle.sum}."
    - ask: "Multiplying by {first} turned the starting number into {middle}. To undo that, do you multiply or divide?"
      answer: divide
      accepted: [division, dividing, "divide by {first}"]
      wrong: [multiply, times, multiplication, multiplying]
      smaller: "To undo a step, you do its opposite. What is the opposite of multiplying?"
      why: "Dividing is the opposite of multiplying, so you divide by {first}."
    - name: start
      sum: "{middle} ÷ {first}"
      why: "To undo multiplying by {first}, divide by {first}: {start.sum}."
  answer: "{start}"
  other_ways:
    - - {name: side, sum: "{result} + {second}", ask: "Call the number n, so {first}n − {second} = {result}. What is {first}n equal to?", why: "Do the same to both sides: {first}n = {side.sum}."}
      - {name: back, sum: "{side} ÷ {first}", why: "So n = {back.sum}."}
  slips:
    - belief: Undoes the steps in the order they were done.
      lines: [{name: slip, sum: "({result} ÷ {first}) + {second}"}]
      answer: "{slip}"
      counter:
        ask: "Which step made the number into {result}, right at the end: multiplying by {first} or subtracting {second}?"
        answer: "subtracting {second}"
        accepted: [subtract, the last one]
        wrong: ["multiplying by {first}", multiply]
        why: "The number became {result} by subtracting {second}, so that step must be undone first."
    - belief: Does the steps to the result instead of undoing them.
      lines: [{name: slip, sum: "{result} × {first} − {second}"}]
      answer: "{slip}"
      counter:
        ask: "Is {result} the number at the start or the number at the end?"
        answer: the end
        accepted: [end, the result, the answer]
        wrong: [the start, start]
        why: "{result} is where the steps finish, so you have to work backwards from it."
    - belief: Undoes the last step and stops.
      lines: [{name: slip, sum: "{middle}"}]
      answer: "{slip}"
      counter:
        name: check
        sum: "{slip} × {first} − {second}"
        ask: "Try {slip} as the starting number. Multiply it by {first}, then subtract {second}. What do you get?"
        wrong: ["{result}"]
        why: "You get {check} and not {result}. There are two steps to undo."
    - belief: Repeats the adding or subtracting instead of doing the opposite.
      lines: [{name: slip, sum: "({result} − {second}) ÷ {first}"}]
      answer: "{slip}"
      counter:
        ask: "You subtract {second}. Does subtracting {second} again take you back to where you were?"
        answer: "no"
        wrong: ["yes"]
        why: "That takes you further away. To get back, you add {second}."

- name: Think of a number, add then multiply
  note: Think of a number, working backwards
  idea: To find the starting number, undo each step with its opposite, beginning with the step that was done last.
  examples:
    - {question: "I think of a number, add [first 4] and then multiply by [second 3]. The answer is [result 33]. What is my number?", answer: "7"}
    - {question: "Amir thinks of a number. He adds [first 6] to it, multiplies the result by [second 5] and gets [result 70]. What number did he think of?", answer: "8"}
    - {question: "When [first 7] is added to a number and the total is multiplied by [second 4], the result is [result 64]. Find the number.", answer: "4(n + 7) = 64, so n = 9"}
    - {question: "[second 6] times the sum of a number and [first 2] is [result 78]. What is the number?", answer: "11"}
    - {question: "A function machine adds [first 9] and then multiplies by [second 2]. The output is [result 42]. What was the input?", answer: "12"}
  lines:
    - ask: "Work backwards from {result}. Which step do you undo first: adding {first} or multiplying by {second}?"
      answer: "multiplying by {second}"
      accepted: [multiply, times, multiplication, multiplying, the last one, the second one]
      wrong: ["adding {first}", add, the first one]
      smaller: "You put on socks then shoes, but the shoes come off first. Which step was done last here: adding {first} or multiplying by {second}?"
      why: "The last step was multiplying by {second}, so that is the first one to undo."
    - name: middle
      sum: "{result} ÷ {second}"
      ask: "What did you have just before multiplying by {second}?"
      smaller: "The opposite of multiplying is dividing. What is {middle.expression}?"
      why: "To undo multiplying by {second}, divide by {second}: {middle.sum}."
    - ask: "Adding {first} turned the starting number into {middle}. To undo that, do you add or subtract?"
      answer: subtract
      accepted: [take away, minus, subtraction, subtracting, "subtract {first}"]
      wrong: [add, plus, addition, adding]
      smaller: "To undo a step, you do its opposite. What is the opposite of adding?"
      why: "Subtracting is the opposite of adding, so you subtract {first}."
    - name: start
      sum: "{middle} − {first}"
      why: "To undo adding {first}, subtract {first}: {start.sum}."
  answer: "{start}"
  other_ways:
    - - {name: side, sum: "{result} ÷ {second}", ask: "Call the number n, so {second}(n + {first}) = {result}. What is n + {first} equal to?", why: "Do the same to both sides: n + {first} = {side.sum}."}
      - {name: back, sum: "{side} − {first}", why: "So n = {back.sum}."}
    - - {name: extra, sum: "{first} × {second}", ask: "Call the number n, so {second}(n + {first}) = {result}. When you expand the bracket, what does the {first} become?", why: "The {first} is multiplied too: {extra.sum}."}
      - {name: lots, sum: "{result} − {extra}", ask: "So {second}n + {extra} = {result}. What is {second}n equal to?", why: "{second}n = {lots.sum}."}
      - {name: back, sum: "{lots} ÷ {second}", why: "So n = {back.sum}."}
  slips:
    - belief: Undoes the steps in the order they were done.
      lines: [{name: slip, sum: "({result} − {first}) ÷ {second}"}]
      answer: "{slip}"
      counter:
        ask: "Which step made the number into {result}, right at the end: adding {first} or multiplying by {second}?"
        answer: "multiplying by {second}"
        accepted: [multiply, the last one]
        wrong: ["adding {first}", add]
        why: "The number became {result} by multiplying by {second}, so that step must be undone first."
    - belief: Does the steps to the result instead of undoing them.
      lines: [{name: slip, sum: "({result} + {first}) × {second}"}]
      answer: "{slip}"
      counter:
        ask: "Is {result} the number at the start or the number at the end?"
        answer: the end
        accepted: [end, the result, the answer]
        wrong: [the start, start]
        why: "{result} is where the steps finish, so you have to work backwards from it."
    - belief: Undoes the last step and stops.
      lines: [{name: slip, sum: "{middle}"}]
      answer: "{slip}"
      counter:
        name: check
        sum: "({slip} + {first}) × {second}"
        ask: "Try {slip} as the starting number. Add {first}, then multiply by {second}. What do you get?"
        wrong: ["{result}"]
        why: "You get {check} and not {result}. There are two steps to undo."
    - belief: Repeats the adding or subtracting instead of doing the opposite.
      lines: [{name: slip, sum: "({result} ÷ {second}) + {first}"}]
      answer: "{slip}"
      counter:
        ask: "You add {first}. Does adding {first} again take you back to where you were?"
        answer: "no"
        wrong: ["yes"]
        why: "That takes you further away. To get back, you subtract {first}."

- name: Think of a number, subtract then multiply
  note: Think of a number, working backwards
  idea: To find the starting number, undo each step with its opposite, beginning with the step that was done last.
  examples:
    - {question: "I think of a number, subtract [first 3] and then multiply by [second 5]. The answer is [result 40]. What is my number?", answer: "11"}
    - {question: "Zoe thinks of a number. She takes away [first 6], multiplies the result by [second 4] and gets [result 36]. What number did she think of?", answer: "15"}
    - {question: "When [first 2] is subtracted from a number and the result is multiplied by [second 7], the answer is [result 49]. Find the number.", answer: "7(n − 2) = 49, so n = 9"}
    - {question: "I pick a number, take [first 8] from it and times what is left by [second 3]. I end up with [result 36]. What number did I start with?", answer: "20"}
    - {question: "A function machine subtracts [first 5] and then multiplies by [second 6]. The output is [result 54]. What was the input?", answer: "14"}
  lines:
    - ask: "Work backwards from {result}. Which step do you undo first: subtracting {first} or multiplying by {second}?"
      answer: "multiplying by {second}"
      accepted: [multiply, times, multiplication, multiplying, the last one, the second one]
      wrong: ["subtracting {first}", subtract, the first one]
      smaller: "You put on socks then shoes, but the shoes come off first. Which step was done last here: subtracting {first} or multiplying by {second}?"
      why: "The last step was multiplying by {second}, so that is the first one to undo."
    - name: middle
      sum: "{result} ÷ {second}"
      ask: "What did you have just before multiplying by {second}?"
      smaller: "The opposite of multiplying is dividing. What is {middle.expression}?"
      why: "To undo multiplying by {second}, divide by {second}: {middle.sum}."
    - ask: "Subtracting {first} turned the starting number into {middle}. To undo that, do you add or subtract?"
      answer: add
      accepted: [plus, addition, adding, "add {first}"]
      wrong: [subtract, take away, minus, subtraction, subtracting]
      smaller: "To undo a step, you do its opposite. What is the opposite of subtracting?"
      why: "Adding is the opposite of subtracting, so you add {first}."
    - name: start
      sum: "{middle} + {first}"
      why: "To undo subtracting {first}, add {first}: {start.sum}."
  answer: "{start}"
  other_ways:
    - - {name: side, sum: "{result} ÷ {second}", ask: "Call the number n, so {second}(n − {first}) = {result}. What is n − {first} equal to?", why: "Do the same to both sides: n − {first} = {side.sum}."}
      - {name: back, sum: "{side} + {first}", why: "So n = {back.sum}."}
    - - {name: extra, sum: "{first} × {second}", ask: "Call the number n, so {second}(n − {first}) = {result}. When you expand the bracket, what does the {first} become?", why: "The {first} is multiplied too: {extra.sum}."}
      - {name: lots, sum: "{result} + {extra}", ask: "So {second}n − {extra} = {result}. What is {second}n equal to?", why: "{second}n = {lots.sum}."}
      - {name: back, sum: "{lots} ÷ {second}", why: "So n = {back.sum}."}
  slips:
    - belief: Undoes the steps in the order they were done.
      lines: [{name: slip, sum: "({result} + {first}) ÷ {second}"}]
      answer: "{slip}"
      counter:
        ask: "Which step made the number into {result}, right at the end: subtracting {first} or multiplying by {second}?"
        answer: "multiplying by {second}"
        accepted: [multiply, the last one]
        wrong: ["subtracting {first}", subtract]
        why: "The number became {result} by multiplying by {second}, so that step must be undone first."
    - belief: Does the steps to the result instead of undoing them.
      lines: [{name: slip, sum: "({result} − {first}) × {second}"}]
      answer: "{slip}"
      counter:
        ask: "Is {result} the number at the start or the number at the end?"
        answer: the end
        accepted: [end, the result, the answer]
        wrong: [the start, start]
        why: "{result} is where the steps finish, so you have to work backwards from it."
    - belief: Undoes the last step and stops.
      lines: [{name: slip, sum: "{middle}"}]
      answer: "{slip}"
      counter:
        name: check
        sum: "({slip} − {first}) × {second}"
        ask: "Try {slip} as the starting number. Subtract {first}, then multiply by {second}. What do you get?"
        wrong: ["{result}"]
        why: "You get {check} and not {result}. There are two steps to undo."
    - belief: Repeats the adding or subtracting instead of doing the opposite.
      lines: [{name: slip, sum: "({result} ÷ {second}) − {first}"}]
      answer: "{slip}"
      counter:
        ask: "You subtract {first}. Does subtracting {first} again take you back to where you were?"
        answer: "no"
        wrong: ["yes"]
        why: "That takes you further away. To get back, you add {first}."

- name: Think of a number, divide then add
  note: Think of a number, working backwards
  idea: To find the starting number, undo each step with its opposite, beginning with the step that was done last.
  examples:
    - {question: "I think of a number, divide it by [first 4] and add [second 3]. The answer is [result 11]. What is my number?", answer: "32"}
    - {question: "Sam thinks of a number. He divides it by [first 3], then adds [second 6] and gets [result 15]. What number did he think of?", answer: "27"}
    - {question: "When a number is divided by [first 5] and [second 7] is added, the result is [result 13]. Find the number.", answer: "n ÷ 5 + 7 = 13, so n = 30"}
    - {question: "[second 8] more than a number divided by [first 6] is [result 15]. What is the number?", answer: "42"}
    - {question: "A function machine divides by [first 2] and then adds [second 9]. The output is [result 21]. What was the input?", answer: "24"}
  lines:
    - ask: "Work backwards from {result}. Which step do you undo first: dividing by {first} or adding {second}?"
      answer: "adding {second}"
      accepted: [add, plus, addition, adding, the last one, the second one]
      wrong: ["dividing by {first}", divide, the first one]
      smaller: "You put on socks then shoes, but the shoes come off first. Which step was done last here: dividing by {first} or adding {second}?"
      why: "The last step was adding {second}, so that is the first one to undo."
    - name: middle
      sum: "{result} − {second}"
      ask: "What did you have just before adding {second}?"
      smaller: "The opposite of adding is subtracting. What is {middle.expression}?"
      why: "To undo adding {second}, subtract {second}: {middle.sum}."
    - ask: "Dividing by {first} turned the starting number into {middle}. To undo that, do you multiply or divide?"
      answer: multiply
      accepted: [times, multiplication, multiplying, "multiply by {first}"]
      wrong: [divide, division, dividing]
      smaller: "To undo a step, you do its opposite. What is the opposite of dividing?"
      why: "Multiplying is the opposite of dividing, so you multiply by {first}."
    - name: start
      sum: "{middle} × {first}"
      why: "To undo dividing by {first}, multiply by {first}: {start.sum}."
  answer: "{start}"
  other_ways:
    - - {name: side, sum: "{result} − {second}", ask: "Call the number n, so n ÷ {first} + {second} = {result}. What is n ÷ {first} equal to?", why: "Do the same to both sides: n ÷ {first} = {side.sum}."}
      - {name: back, sum: "{side} × {first}", why: "So n = {back.sum}."}
  slips:
    - belief: Undoes the steps in the order they were done.
      lines: [{name: slip, sum: "({result} × {first}) − {second}"}]
      answer: "{slip}"
      counter:
        ask: "Which step made the number into {result}, right at the end: dividing by {first} or adding {second}?"
        answer: "adding {second}"
        accepted: [add, the last one]
        wrong: ["dividing by {first}", divide]
        why: "The number became {result} by adding {second}, so that step must be undone first."
    - belief: Does the steps to the result instead of undoing them.
      lines: [{name: slip, sum: "{result} ÷ {first} + {second}"}]
      answer: "{slip}"
      counter:
        ask: "Is {result} the number at the start or the number at the end?"
        answer: the end
        accepted: [end, the result, the answer]
        wrong: [the start, start]
        why: "{result} is where the steps finish, so you have to work backwards from it."
    - belief: Undoes the last step and stops.
      lines: [{name: slip, sum: "{middle}"}]
      answer: "{slip}"
      counter:
        name: check
        sum: "{slip} ÷ {first} + {second}"
        ask: "Try {slip} as the starting number. Divide it by {first}, then add {second}. What do you get?"
        wrong: ["{result}"]
        why: "You get {check} and not {result}. There are two steps to undo."
    - belief: Repeats the adding or subtracting instead of doing the opposite.
      lines: [{name: slip, sum: "({result} + {second}) × {first}"}]
      answer: "{slip}"
      counter:
        ask: "You add {second}. Does adding {second} again take you back to where you were?"
        answer: "no"
        wrong: ["yes"]
        why: "That takes you further away. To get back, you subtract {second}."

- name: Think of a number, divide then subtract
  note: Think of a number, working backwards
  idea: To find the starting number, undo each step with its opposite, beginning with the step that was done last.
  examples:
    - {question: "I think of a number, divide it by [first 3] and subtract [second 2]. The answer is [result 7]. What is my number?", answer: "27"}
    - {question: "Mia thinks of a number. She divides it by [first 5], then takes away [second 3] and gets [result 4]. What number did she think of?", answer: "35"}
    - {question: "When a number is divided by [first 4] and [second 5] is subtracted, the result is [result 6]. Find the number.", answer: "n ÷ 4 − 5 = 6, so n = 44"}
    - {question: "[second 4] less than a number divided by [first 6] is [result 5]. What is the number?", answer: "54"}
    - {question: "A function machine divides by [first 2] and then subtracts [second 7]. The output is [result 9]. What was the input?", answer: "32"}
  lines:
    - ask: "Work backwards from {result}. Which step do you undo first: dividing by {first} or subtracting {second}?"
      answer: "subtracting {second}"
      accepted: [subtract, take away, minus, subtraction, subtracting, the last one, the second one]
      wrong: ["dividing by {first}", divide, the first one]
      smaller: "You put on socks then shoes, but the shoes come off first. Which step was done last here: dividing by {first} or subtracting {second}?"
      why: "The last step was subtracting {second}, so that is the first one to undo."
    - name: middle
      sum: "{result} + {second}"
      ask: "What did you have just before subtracting {second}?"
      smaller: "The opposite of subtracting is adding. What is {middle.expression}?"
      why: "To undo subtracting {second}, add {second}: {middle.sum}."
    - ask: "Dividing by {first} turned the starting number into {middle}. To undo that, do you multiply or divide?"
      answer: multiply
      accepted: [times, multiplication, multiplying, "multiply by {first}"]
      wrong: [divide, division, dividing]
      smaller: "To undo a step, you do its opposite. What is the opposite of dividing?"
      why: "Multiplying is the opposite of dividing, so you multiply by {first}."
    - name: start
      sum: "{middle} × {first}"
      why: "To undo dividing by {first}, multiply by {first}: {start.sum}."
  answer: "{start}"
  other_ways:
    - - {name: side, sum: "{result} + {second}", ask: "Call the number n, so n ÷ {first} − {second} = {result}. What is n ÷ {first} equal to?", why: "Do the same to both sides: n ÷ {first} = {side.sum}."}
      - {name: back, sum: "{side} × {first}", why: "So n = {back.sum}."}
  slips:
    - belief: Undoes the steps in the order they were done.
      lines: [{name: slip, sum: "({result} × {first}) + {second}"}]
      answer: "{slip}"
      counter:
        ask: "Which step made the number into {result}, right at the end: dividing by {first} or subtracting {second}?"
        answer: "subtracting {second}"
        accepted: [subtract, the last one]
        wrong: ["dividing by {first}", divide]
        why: "The number became {result} by subtracting {second}, so that step must be undone first."
    - belief: Does the steps to the result instead of undoing them.
      lines: [{name: slip, sum: "{result} ÷ {first} − {second}"}]
      answer: "{slip}"
      counter:
        ask: "Is {result} the number at the start or the number at the end?"
        answer: the end
        accepted: [end, the result, the answer]
        wrong: [the start, start]
        why: "{result} is where the steps finish, so you have to work backwards from it."
    - belief: Undoes the last step and stops.
      lines: [{name: slip, sum: "{middle}"}]
      answer: "{slip}"
      counter:
        name: check
        sum: "{slip} ÷ {first} − {second}"
        ask: "Try {slip} as the starting number. Divide it by {first}, then subtract {second}. What do you get?"
        wrong: ["{result}"]
        why: "You get {check} and not {result}. There are two steps to undo."
    - belief: Repeats the adding or subtracting instead of doing the opposite.
      lines: [{name: slip, sum: "({result} − {second}) × {first}"}]
      answer: "{slip}"
      counter:
        ask: "You subtract {second}. Does subtracting {second} again take you back to where you were?"
        answer: "no"
        wrong: ["yes"]
        why: "That takes you further away. To get back, you add {second}."

- name: Think of a number, double then add
  note: Think of a number, working backwards
  idea: To find the starting number, undo each step with its opposite, beginning with the step that was done last.
  examples:
    - {question: "I think of a number, double it and add [second 6]. The answer is [result 24]. What is my number?", answer: "9"}
    - {question: "Ella thinks of a number. She doubles it, then adds [second 8] and gets [result 34]. What number did she think of?", answer: "13"}
    - {question: "When a number is doubled and [second 5] is added, the result is [result 21]. Find the number.", answer: "2n + 5 = 21, so n = 8"}
    - {question: "[second 7] more than twice a number is [result 31]. What is the number?", answer: "12"}
    - {question: "If you double my number and add [second 11], you get [result 45]. What number did I start with?", answer: "17"}
  lines:
    - ask: "Work backwards from {result}. Which step do you undo first: doubling or adding {second}?"
      answer: "adding {second}"
      accepted: [add, plus, addition, adding, the last one, the second one]
      wrong: [doubling, double, the first one]
      smaller: "You put on socks then shoes, but the shoes come off first. Which step was done last here: doubling or adding {second}?"
      why: "The last step was adding {second}, so that is the first one to undo."
    - name: middle
      sum: "{result} − {second}"
      ask: "What did you have just before adding {second}?"
      smaller: "The opposite of adding is subtracting. What is {middle.expression}?"
      why: "To undo adding {second}, subtract {second}: {middle.sum}."
    - ask: "Doubling the starting number made {middle}. To undo that, do you double or halve?"
      answer: halve
      accepted: [half, halve it, "divide by 2", divide]
      wrong: [double, double it, multiply]
      smaller: "Doubling turns £50 into £100. To get back to £50, do you double or halve?"
      why: "Halving undoes doubling."
    - name: start
      sum: "{middle} ÷ 2"
      why: "To undo doubling, divide by 2: {start.sum}."
  answer: "{start}"
  other_ways:
    - - {name: side, sum: "{result} − {second}", ask: "Call the number n, so 2n + {second} = {result}. What is 2n equal to?", why: "Do the same to both sides: 2n = {side.sum}."}
      - {name: back, sum: "{side} ÷ 2", why: "So n = {back.sum}."}
  slips:
    - belief: Undoes the steps in the order they were done.
      lines: [{name: slip, sum: "({result} ÷ 2) − {second}"}]
      answer: "{slip}"
      counter:
        ask: "Which step made the number into {result}, right at the end: doubling or adding {second}?"
        answer: "adding {second}"
        accepted: [add, the last one]
        wrong: [doubling, multiply]
        why: "The number became {result} by adding {second}, so that step must be undone first."
    - belief: Does the steps to the result instead of undoing them.
      lines: [{name: slip, sum: "{result} × 2 + {second}"}]
      answer: "{slip}"
      counter:
        ask: "Is {result} the number at the start or the number at the end?"
        answer: the end
        accepted: [end, the result, the answer]
        wrong: [the start, start]
        why: "{result} is where the steps finish, so you have to work backwards from it."
    - belief: Undoes the last step and stops.
      lines: [{name: slip, sum: "{middle}"}]
      answer: "{slip}"
      counter:
        name: check
        sum: "{slip} × 2 + {second}"
        ask: "Try {slip} as the starting number. Double it, then add {second}. What do you get?"
        wrong: ["{result}"]
        why: "You get {check} and not {result}. There are two steps to undo."
    - belief: Repeats the adding or subtracting instead of doing the opposite.
      lines: [{name: slip, sum: "({result} + {second}) ÷ 2"}]
      answer: "{slip}"
      counter:
        ask: "You add {second}. Does adding {second} again take you back to where you were?"
        answer: "no"
        wrong: ["yes"]
        why: "That takes you further away. To get back, you subtract {second}."

- name: Think of a number, double then subtract
  note: Think of a number, working backwards
  idea: To find the starting number, undo each step with its opposite, beginning with the step that was done last.
  examples:
    - {question: "I think of a number, double it and subtract [second 4]. The answer is [result 18]. What is my number?", answer: "11"}
    - {question: "Kofi thinks of a number. He doubles it, then takes away [second 6] and gets [result 22]. What number did he think of?", answer: "14"}
    - {question: "When a number is doubled and [second 7] is subtracted, the result is [result 11]. Find the number.", answer: "2n − 7 = 11, so n = 9"}
    - {question: "[second 5] less than twice a number is [result 27]. What is the number?", answer: "16"}
    - {question: "If you double my number and take away [second 9], you get [result 41]. What number did I start with?", answer: "25"}
  lines:
    - ask: "Work backwards from {result}. Which step do you undo first: doubling or subtracting {second}?"
      answer: "subtracting {second}"
      accepted: [subtract, take away, minus, subtraction, subtracting, the last one, the second one]
      wrong: [doubling, double, the first one]
      smaller: "You put on socks then shoes, but the shoes come off first. Which step was done last here: doubling or subtracting {second}?"
      why: "The last step was subtracting {second}, so that is the first one to undo."
    - name: middle
      sum: "{result} + {second}"
      ask: "What did you have just before subtracting {second}?"
      smaller: "The opposite of subtracting is adding. What is {middle.expression}?"
      why: "To undo subtracting {second}, add {second}: {middle.sum}."
    - ask: "Doubling the starting number made {middle}. To undo that, do you double or halve?"
      answer: halve
      accepted: [half, halve it, "divide by 2", divide]
      wrong: [double, double it, multiply]
      smaller: "Doubling turns £50 into £100. To get back to £50, do you double or halve?"
      why: "Halving undoes doubling."
    - name: start
      sum: "{middle} ÷ 2"
      why: "To undo doubling, divide by 2: {start.sum}."
  answer: "{start}"
  other_ways:
    - - {name: side, sum: "{result} + {second}", ask: "Call the number n, so 2n − {second} = {result}. What is 2n equal to?", why: "Do the same to both sides: 2n = {side.sum}."}
      - {name: back, sum: "{side} ÷ 2", why: "So n = {back.sum}."}
  slips:
    - belief: Undoes the steps in the order they were done.
      lines: [{name: slip, sum: "({result} ÷ 2) + {second}"}]
      answer: "{slip}"
      counter:
        ask: "Which step made the number into {result}, right at the end: doubling or subtracting {second}?"
        answer: "subtracting {second}"
        accepted: [subtract, the last one]
        wrong: [doubling, multiply]
        why: "The number became {result} by subtracting {second}, so that step must be undone first."
    - belief: Does the steps to the result instead of undoing them.
      lines: [{name: slip, sum: "{result} × 2 − {second}"}]
      answer: "{slip}"
      counter:
        ask: "Is {result} the number at the start or the number at the end?"
        answer: the end
        accepted: [end, the result, the answer]
        wrong: [the start, start]
        why: "{result} is where the steps finish, so you have to work backwards from it."
    - belief: Undoes the last step and stops.
      lines: [{name: slip, sum: "{middle}"}]
      answer: "{slip}"
      counter:
        name: check
        sum: "{slip} × 2 − {second}"
        ask: "Try {slip} as the starting number. Double it, then subtract {second}. What do you get?"
        wrong: ["{result}"]
        why: "You get {check} and not {result}. There are two steps to undo."
    - belief: Repeats the adding or subtracting instead of doing the opposite.
      lines: [{name: slip, sum: "({result} − {second}) ÷ 2"}]
      answer: "{slip}"
      counter:
        ask: "You subtract {second}. Does subtracting {second} again take you back to where you were?"
        answer: "no"
        wrong: ["yes"]
        why: "That takes you further away. To get back, you add {second}."

- name: A fixed charge plus a rate, finding the total cost
  note: A fixed charge plus a rate
  idea: The fixed charge is paid only once, so multiply just the rate and then add the fixed charge.
  examples:
    - {question: "A taxi charges [fixed £3] plus [rate £2] for each mile. How much does a journey of [count 7 miles] cost?", answer: "£17"}
    - {question: "A plumber charges a call-out fee of [fixed £40] and [rate £25] for every hour of work. What is the total cost of a job that takes [count 3 hours]?", answer: "£115"}
    - {question: "A gym costs [rate $20] a month, plus a joining fee of [fixed $35]. How much do you pay in total for [count 6 months]?", answer: "$155"}
    - {question: "Jo hires a bike for [count 4 days]. The shop charges a fixed fee of [fixed €10] and then [rate €7.50] a day. Work out her bill.", answer: "€40"}
    - {question: "Tickets cost [rate $12] each and there is a booking fee of [fixed $4] per order. Find the cost of ordering [count 5] tickets.", answer: "12 × 5 + 4 = $64"}
    - {question: "Lee has [fixed £18] and saves [rate £4] every week. How much will he have after [count 9 weeks]?", answer: "£54"}
  lines:
    - ask: "Which amount is counted only once: the {fixed} or the {rate}?"
      answer: "{fixed}"
      accepted: [the fixed charge, the fee]
      wrong: ["{rate}"]
      smaller: "One amount is added again and again. The other is there just once. Which is there just once: the {fixed} or the {rate}?"
      why: "The {fixed} is counted just once, but the {rate} is added again and again."
    - name: part
      sum: "{count} × {rate}"
      unit: fixed
      ask: "Leave out the {fixed} for now. How much do all the lots of {rate} come to?"
      smaller: "The {rate} is added {count.number} times. What is {part.expression}?"
      why: "The lots of {rate} come to {part.sum}."
    - name: total
      sum: "{part} + {fixed}"
      unit: fixed
      why: "The {fixed} is added just once: {total.sum}."
  answer: "{total}"
  other_ways:
    - - {name: one, sum: "{fixed} + {rate}", unit: fixed, ask: "What do the {fixed} and just one lot of {rate} come to?", why: "That makes {one.sum}."}
      - {name: rest, sum: "({count} − 1) × {rate}", unit: fixed, ask: "How much do the rest of the lots of {rate} add?", why: "The rest of the lots come to {rest.sum}."}
      - {name: all, sum: "{one} + {rest}", unit: fixed, why: "Altogether that is {all.sum}."}
  slips:
    - belief: Adds the fixed charge to the rate and multiplies both.
      lines: [{name: slip, sum: "({fixed} + {rate}) × {count}", unit: fixed}]
      answer: "{slip}"
      counter:
        ask: "In the story, how many times is the {fixed} added to the total?"
        answer: "1"
        accepted: [once, only once]
        wrong: ["{count.number}"]
        why: "The {fixed} is added once, so it should not be multiplied by {count.number}."
    - belief: Leaves out the fixed charge.
      lines: [{name: slip, sum: "{part}", unit: fixed}]
      answer: "{slip}"
      counter:
        name: check
        sum: "{fixed}"
        unit: fixed
        ask: "Suppose there were no lots of {rate} at all. What would the total be then?"
        wrong: ["0"]
        why: "The {fixed} is always there, so it is part of the total too."
    - belief: Multiplies the fixed charge instead of the rate.
      lines: [{name: slip, sum: "{fixed} × {count} + {rate}", unit: fixed}]
      answer: "{slip}"
      counter:
        ask: "Which amount is added again and again: the {fixed} or the {rate}?"
        answer: "{rate}"
        wrong: ["{fixed}"]
        why: "The {rate} is added each time, so that is the one to multiply."

- name: A fixed charge plus a rate, working back from the total
  note: A fixed charge plus a rate
  idea: Take the fixed charge off the total first, because only what is left was paid at the rate.
  examples:
    - {question: "A taxi charges [fixed £4] plus [rate £2] for each mile. A journey costs [total £22]. How many miles was the journey?", answer: "9 miles"}
    - {question: "An electrician charges a call-out fee of [fixed £30] and [rate £15] for every hour of work. The bill is [total £105]. How many hours did the job take?", answer: "5 hours"}
    - {question: "A taxi costs [fixed $3] plus [rate $2] per mile. The fare was [total $19]. Write and solve an equation to find the number of miles, m.", answer: "2m + 3 = 19, so m = 8"}
    - {question: "Dan has paid [total $185] in total to his gym. It costs [rate $25] a month, plus a joining fee of [fixed $35]. For how many months has he been a member?", answer: "6 months"}
    - {question: "Ana has [fixed €8] and saves [rate €4.50] every week. After how many weeks will she have [total €26]?", answer: "4 weeks"}
    - {question: "Entry to a fair is [fixed $6] and rides cost [rate $3] each. Ben spends [total $27] altogether. How many rides does he go on?", answer: "7"}
  lines:
    - ask: "Which amount is counted only once: the {fixed} or the {rate}?"
      answer: "{fixed}"
      accepted: [the fixed charge, the fee]
      wrong: ["{rate}"]
      smaller: "One amount is added again and again. The other is there just once. Which is there just once: the {fixed} or the {rate}?"
      why: "The {fixed} is counted just once, but the {rate} is added again and again."
    - name: part
      sum: "{total} − {fixed}"
      unit: total
      ask: "How much of the {total} is made up of lots of {rate}?"
      smaller: "Take away the amount that is counted only once. What is {part.expression}?"
      why: "Without the {fixed} that is counted once, there is {part.sum}."
    - ask: "You need to know how many lots of {rate} make {part}. Do you multiply or divide?"
      answer: divide
      accepted: [division, dividing]
      wrong: [multiply, times, multiplication, multiplying]
      smaller: "To find how many £10 notes make £200, do you multiply or divide?"
      why: "Dividing tells you how many lots of {rate} there are in {part}."
    - name: count
      sum: "{part} ÷ {rate}"
      unit: answer
      why: "Count the lots of {rate} in {part}: {count.sum}."
  answer: "{count}"
  other_ways:
    - - {name: side, sum: "{total} − {fixed}", ask: "Call the number you want n, so {rate.number}n + {fixed.number} = {total.number}. What is {rate.number}n equal to?", why: "Subtract {fixed.number} from both sides: {rate.number}n = {side.sum}."}
      - {name: back, sum: "{side} ÷ {rate}", why: "So n = {back.sum}."}
  slips:
    - belief: Divides the whole total by the rate and ignores the fixed charge.
      lines: [{name: slip, sum: "{total} ÷ {rate}"}]
      answer: "{slip}"
      counter:
        ask: "Is all of the {total} made up of lots of {rate}?"
        answer: "no"
        wrong: ["yes"]
        why: "Part of the {total} is the {fixed}, which is counted only once."
    - belief: Adds the fixed charge to the total instead of taking it off.
      lines: [{name: slip, sum: "({total} + {fixed}) ÷ {rate}"}]
      answer: "{slip}"
      counter:
        ask: "Is the {fixed} already part of the {total}, or is it added on top?"
        answer: already part of it
        accepted: [part of it, already, included]
        wrong: [on top, extra]
        why: "The {total} already includes the {fixed}, so you take it off."
    - belief: Takes off the fixed charge and stops.
      lines: [{name: slip, sum: "{part}"}]
      answer: "{slip}"
      counter:
        name: check
        sum: "{slip} × {rate} + {fixed}"
        unit: total
        ask: "Test your answer. What do {slip} lots of {rate} and the {fixed} come to altogether?"
        wrong: ["{total}"]
        why: "That makes {check} and not {total}. {part} is money, and you need the number of lots of {rate} in it."
    - belief: Pays the fixed charge every time.
      lines: [{name: slip, sum: "{total} ÷ ({fixed} + {rate})"}]
      answer: "{slip}"
      counter:
        ask: "In the story, how many times is the {fixed} added to the total?"
        answer: "1"
        accepted: [once, only once]
        wrong: [every time, each time]
        why: "The {fixed} is added once. Only the {rate} is added each time."

- name: The price of one item, from several items and an extra
  note: Working back from a total to a missing price
  idea: Take the extra cost off the total, then share what is left equally between the matching items.
  examples:
    - {question: "Maya buys [count 4] pens and a notebook. The notebook costs [extra £3] and she pays [total £11] altogether. How much does each pen cost?", answer: "£2"}
    - {question: "[count 5] cinema tickets and a [extra $6] tub of popcorn cost [total $51] in total. What is the price of each ticket?", answer: "$9"}
    - {question: "Tom spends [total £23.50] on [count 3] identical books and a magazine costing [extra £2.50]. Find the cost of one book.", answer: "£7"}
    - {question: "An order of [count 6] T-shirts comes to [total $53], including [extra $5] for delivery. Write and solve an equation to find the cost of a T-shirt.", answer: "6x + 5 = 53, so x = 8"}
    - {question: "A cake costs [extra €4]. The cake and [count 3] coffees cost [total €11.50] altogether. How much is a coffee?", answer: "€2.50"}
  lines:
    - name: part
      sum: "{total} − {extra}"
      unit: total
      ask: "How much of the {total} pays for the {count} items that are all the same?"
      smaller: "Take off the {extra} that pays for something else. What is {part.expression}?"
      why: "Without the {extra}, the {count} matching items cost {part.sum}."
    - ask: "Those {count} items cost {part} together. To find the price of one, do you divide by {count} or subtract {count}?"
      answer: divide
      accepted: [division, dividing, "divide by {count}", share]
      wrong: [subtract, take away, minus, subtraction, subtracting]
      smaller: "You are sharing {part} equally between the items. Is sharing the same as dividing or subtracting?"
      why: "The items all cost the same, so you divide {part} into {count} equal shares."
    - name: each
      sum: "{part} ÷ {count}"
      unit: total
      why: "One of them costs {each.sum}."
  answer: "{each}"
  other_ways:
    - - {name: side, sum: "{total} − {extra}", ask: "Call the price of one item x, so {count}x + {extra.number} = {total.number}. What is {count}x equal to?", why: "Subtract {extra.number} from both sides: {count}x = {side.sum}."}
      - {name: back, sum: "{side} ÷ {count}", unit: total, why: "So x = {back.sum}."}
  slips:
    - belief: Shares the whole total and ignores the extra cost.
      lines: [{name: slip, sum: "{total} ÷ {count}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "Does all of the {total} pay for the {count} matching items?"
        answer: "no"
        wrong: ["yes"]
        why: "{extra} of it pays for something else, so that comes off before you share."
    - belief: Takes off the extra cost and stops.
      lines: [{name: slip, sum: "{part}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "Is {part} the cost of one item or of all {count}?"
        answer: all of them
        accepted: [all, "all {count}"]
        wrong: [one, one item]
        why: "{part} pays for all {count} items, and the question asks about one."
    - belief: Divides first and then takes off the extra cost.
      lines: [{name: slip, sum: "{total} ÷ {count} − {extra}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "Is the {extra} paid just once, or with every one of the {count} items?"
        answer: just once
        accepted: [once]
        wrong: [with every one, every item, each time]
        why: "It is paid once, so it comes off the total and not off the price of each item."

- name: Both amounts from their sum and difference
  note: Two amounts from their sum and difference
  idea: Take the difference off the total to make the two amounts equal, and then you can halve.
  examples:
    - {question: "Two numbers add up to [total 40] and have a difference of [gap 6]. What are the two numbers?", answer: "17 and 23"}
    - {question: "Ali and Beth have [total £50] between them. Beth has [gap £8] more than Ali. How much does each have?", answer: "Ali has £21 and Beth has £29"}
    - {question: "A rope [total 90 cm] long is cut into two pieces. The first is [gap 14 cm] shorter than the second. How long is each piece?", answer: "38 cm and 52 cm"}
    - {question: "Raj has [gap 12] fewer stickers than Kim. Together they have [total 74]. How many stickers does each of them have?", answer: "Raj 31, Kim 43"}
    - {question: "The sum of two numbers is [total 63]. One is [gap 9] more than the other. Find both numbers.", answer: "27 and 36"}
  lines:
    - name: even
      sum: "{total} − {gap}"
      unit: total
      ask: "Imagine taking the extra {gap} off the larger amount, so the two are equal. What is the total now?"
      smaller: "The total goes down by {gap} too. What is {even.expression}?"
      why: "Take the extra {gap} off the larger amount, and the total is {even.sum}."
    - ask: "That {even} is made of two equal amounts. Is each the same as the smaller amount or the larger amount?"
      answer: the smaller amount
      accepted: [smaller, the smaller one]
      wrong: [the larger amount, larger, bigger]
      smaller: "You cut one amount down to match the other. Which did not change: the smaller amount or the larger amount?"
      why: "Only the larger amount changed, so {even} is two lots of the smaller amount."
    - name: small
      sum: "{even} ÷ 2"
      unit: total
      why: "The smaller amount is half of {even}: {small.sum}."
    - name: large
      sum: "{small} + {gap}"
      unit: total
      why: "The larger amount is {large.sum}."
  answer: "{small} and {large}"
  other_ways:
    - - {name: half, sum: "{total} ÷ 2", unit: total, ask: "If the two amounts were equal, what would each one be?", why: "Equal amounts would each be {half.sum}."}
      - {name: move, sum: "{gap} ÷ 2", unit: total, ask: "How much must move from one to the other to make a difference of {gap}?", why: "One goes up as the other goes down, so move {move.sum}."}
      - {name: low, sum: "{half} − {move}", unit: total, why: "The smaller amount is {low.sum}."}
      - {name: high, sum: "{half} + {move}", unit: total, why: "The larger amount is {high.sum}."}
  slips:
    - belief: Halves the total, then moves the whole difference each way.
      lines: [{name: a, sum: "{total} ÷ 2 − {gap}", unit: total}, {name: b, sum: "{total} ÷ 2 + {gap}", unit: total}]
      answer: "{a} and {b}"
      counter:
        name: check
        sum: "{b} − {a}"
        unit: total
        ask: "What is the difference between {a} and {b}?"
        wrong: ["{gap}"]
        why: "They differ by {check}, but the difference should be {gap}."
    - belief: Halves the total and adds the difference to one half.
      lines: [{name: h, sum: "{total} ÷ 2", unit: total}, {name: b, sum: "{total} ÷ 2 + {gap}", unit: total}]
      answer: "{h} and {b}"
      counter:
        name: check
        sum: "{h} + {b}"
        unit: total
        ask: "What do {h} and {b} add up to?"
        wrong: ["{total}"]
        why: "They make {check}, but the total should be {total}."
    - belief: Takes the difference to be one of the amounts.
      lines: [{name: r, sum: "{total} − {gap}", unit: total}]
      answer: "{gap} and {r}"
      counter:
        ask: "Is {gap} one of the two amounts, or the difference between them?"
        answer: the difference
        accepted: [difference, the gap]
        wrong: [one of the amounts, an amount]
        why: "{gap} tells you how far apart the amounts are."

- name: Both amounts from their sum and difference, the larger first
  note: Two amounts from their sum and difference
  idea: Add the difference to the total to make the two amounts equal, and then you can halve.
  examples:
    - {question: "The sum of two numbers is [total 30] and their difference is [gap 4]. Find the two numbers.", answer: "17 and 13"}
    - {question: "Cara has [gap $10] more than Dev. Together they have [total $64]. How much does each have?", answer: "Cara has $37 and Dev has $27"}
    - {question: "Two parcels weigh [total 25 kg] altogether. One is [gap 7 kg] heavier than the other. How much does each weigh?", answer: "16 kg and 9 kg"}
    - {question: "There are [total 32] pupils in a class, with [gap 6] more girls than boys. How many girls and how many boys are there?", answer: "19 girls and 13 boys"}
    - {question: "Two numbers add up to [total 85] and differ by [gap 11]. What are the numbers?", answer: "48 and 37"}
  lines:
    - name: even
      sum: "{total} + {gap}"
      unit: total
      ask: "Imagine adding {gap} to the smaller amount, so the two are equal. What is the total now?"
      smaller: "The total goes up by {gap} too. What is {even.expression}?"
      why: "Add {gap} to the smaller amount, and the total is {even.sum}."
    - ask: "That {even} is made of two equal amounts. Is each the same as the smaller amount or the larger amount?"
      answer: the larger amount
      accepted: [larger, bigger, the larger one]
      wrong: [the smaller amount, smaller]
      smaller: "You topped one amount up to match the other. Which did not change: the smaller amount or the larger amount?"
      why: "Only the smaller amount changed, so {even} is two lots of the larger amount."
    - name: large
      sum: "{even} ÷ 2"
      unit: total
      why: "The larger amount is half of {even}: {large.sum}."
    - name: small
      sum: "{large} − {gap}"
      unit: total
      why: "The smaller amount is {small.sum}."
  answer: "{large} and {small}"
  other_ways:
    - - {name: half, sum: "{total} ÷ 2", unit: total, ask: "If the two amounts were equal, what would each one be?", why: "Equal amounts would each be {half.sum}."}
      - {name: move, sum: "{gap} ÷ 2", unit: total, ask: "How much must move from one to the other to make a difference of {gap}?", why: "One goes up as the other goes down, so move {move.sum}."}
      - {name: low, sum: "{half} − {move}", unit: total, why: "The smaller amount is {low.sum}."}
      - {name: high, sum: "{half} + {move}", unit: total, why: "The larger amount is {high.sum}."}
  slips:
    - belief: Halves the total, then moves the whole difference each way.
      lines: [{name: a, sum: "{total} ÷ 2 − {gap}", unit: total}, {name: b, sum: "{total} ÷ 2 + {gap}", unit: total}]
      answer: "{b} and {a}"
      counter:
        name: check
        sum: "{b} − {a}"
        unit: total
        ask: "What is the difference between {a} and {b}?"
        wrong: ["{gap}"]
        why: "They differ by {check}, but the difference should be {gap}."
    - belief: Halves the total and adds the difference to one half.
      lines: [{name: h, sum: "{total} ÷ 2", unit: total}, {name: b, sum: "{total} ÷ 2 + {gap}", unit: total}]
      answer: "{b} and {h}"
      counter:
        name: check
        sum: "{h} + {b}"
        unit: total
        ask: "What do {h} and {b} add up to?"
        wrong: ["{total}"]
        why: "They make {check}, but the total should be {total}."
    - belief: Takes the difference to be one of the amounts.
      lines: [{name: r, sum: "{total} − {gap}", unit: total}]
      answer: "{r} and {gap}"
      counter:
        ask: "Is {gap} one of the two amounts, or the difference between them?"
        answer: the difference
        accepted: [difference, the gap]
        wrong: [one of the amounts, an amount]
        why: "{gap} tells you how far apart the amounts are."

- name: The smaller amount from a sum and a difference
  note: Two amounts from their sum and difference
  idea: Take the difference off the total to make the two amounts equal, and then you can halve.
  examples:
    - {question: "Two numbers add up to [total 36] and have a difference of [gap 8]. What is the smaller number?", answer: "14"}
    - {question: "Ali and Beth have [total £60] between them. Beth has [gap £10] more than Ali. How much does Ali have?", answer: "£25"}
    - {question: "A bat and a ball cost [total $11] together. The bat costs [gap $8] more than the ball. How much does the ball cost?", answer: "$1.50"}
    - {question: "A plank [total 120 cm] long is cut into two pieces, one [gap 30 cm] longer than the other. How long is the shorter piece?", answer: "45 cm"}
    - {question: "Raj has [gap 12] fewer stickers than Kim. Altogether they have [total 74]. How many stickers does Raj have?", answer: "2x + 12 = 74, so x = 31"}
  lines:
    - name: even
      sum: "{total} − {gap}"
      unit: total
      ask: "Imagine taking the extra {gap} off the larger amount, so the two are equal. What is the total now?"
      smaller: "The total goes down by {gap} too. What is {even.expression}?"
      why: "Take the extra {gap} off the larger amount, and the total is {even.sum}."
    - ask: "That {even} is made of two equal amounts. Is each the same as the smaller amount or the larger amount?"
      answer: the smaller amount
      accepted: [smaller, the smaller one]
      wrong: [the larger amount, larger, bigger]
      smaller: "You cut one amount down to match the other. Which did not change: the smaller amount or the larger amount?"
      why: "Only the larger amount changed, so {even} is two lots of the smaller amount."
    - name: small
      sum: "{even} ÷ 2"
      unit: total
      why: "The smaller amount is half of {even}: {small.sum}."
  answer: "{small}"
  other_ways:
    - - {name: half, sum: "{total} ÷ 2", unit: total, ask: "If the two amounts were equal, what would each one be?", why: "Equal amounts would each be {half.sum}."}
      - {name: move, sum: "{gap} ÷ 2", unit: total, ask: "How much must move from one to the other to make a difference of {gap}?", why: "One goes up as the other goes down, so move {move.sum}."}
      - {name: low, sum: "{half} − {move}", unit: total, why: "The smaller amount is {low.sum}."}
  slips:
    - belief: Halves the total, then takes off the whole difference.
      lines: [{name: slip, sum: "{total} ÷ 2 − {gap}", unit: total}]
      answer: "{slip}"
      counter:
        name: check
        sum: "2 × {slip} + {gap}"
        unit: total
        ask: "If the smaller amount is {slip}, the other is {gap} more. What do the two add up to?"
        wrong: ["{total}"]
        why: "They make {check}, but the total should be {total}. Deal with the difference before you halve."
    - belief: Gives the larger amount instead of the smaller one.
      lines: [{name: slip, sum: "({total} + {gap}) ÷ 2", unit: total}]
      answer: "{slip}"
      counter:
        ask: "Should the smaller amount be more than half of {total} or less?"
        answer: less
        accepted: [smaller, lower, fewer]
        wrong: [more, bigger, higher, larger]
        why: "The smaller amount is less than half of the total, so {slip} is the larger one."
    - belief: Subtracts the difference from the total and stops.
      lines: [{name: slip, sum: "{total} − {gap}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "Is {gap} one of the two amounts, or the difference between them?"
        answer: the difference
        accepted: [difference, the gap]
        wrong: [one of the amounts, an amount]
        why: "{gap} tells you how far apart the amounts are, so taking it off does not leave just one of them."

- name: The larger amount from a sum and a difference
  note: Two amounts from their sum and difference
  idea: Add the difference to the total to make the two amounts equal, and then you can halve.
  examples:
    - {question: "The sum of two numbers is [total 50] and their difference is [gap 12]. What is the larger number?", answer: "31"}
    - {question: "Cara and Dev have [total £40] between them. Cara has [gap £6] more than Dev. How much does Cara have?", answer: "£23"}
    - {question: "Two parcels weigh [total 25 kg] together. One is [gap 7 kg] lighter than the other. How much does the heavier parcel weigh?", answer: "16 kg"}
    - {question: "There are [gap 4] more girls than boys in a class of [total 30]. How many girls are there?", answer: "17"}
    - {question: "Nia is [gap 5 years] older than her brother. Their ages add up to [total 23]. How old is Nia?", answer: "14"}
  lines:
    - name: even
      sum: "{total} + {gap}"
      unit: total
      ask: "Imagine adding {gap} to the smaller amount, so the two are equal. What is the total now?"
      smaller: "The total goes up by {gap} too. What is {even.expression}?"
      why: "Add {gap} to the smaller amount, and the total is {even.sum}."
    - ask: "That {even} is made of two equal amounts. Is each the same as the smaller amount or the larger amount?"
      answer: the larger amount
      accepted: [larger, bigger, the larger one]
      wrong: [the smaller amount, smaller]
      smaller: "You topped one amount up to match the other. Which did not change: the smaller amount or the larger amount?"
      why: "Only the smaller amount changed, so {even} is two lots of the larger amount."
    - name: large
      sum: "{even} ÷ 2"
      unit: total
      why: "The larger amount is half of {even}: {large.sum}."
  answer: "{large}"
  other_ways:
    - - {name: half, sum: "{total} ÷ 2", unit: total, ask: "If the two amounts were equal, what would each one be?", why: "Equal amounts would each be {half.sum}."}
      - {name: move, sum: "{gap} ÷ 2", unit: total, ask: "How much must move from one to the other to make a difference of {gap}?", why: "One goes up as the other goes down, so move {move.sum}."}
      - {name: high, sum: "{half} + {move}", unit: total, why: "The larger amount is {high.sum}."}
  slips:
    - belief: Halves the total, then adds the whole difference.
      lines: [{name: slip, sum: "{total} ÷ 2 + {gap}", unit: total}]
      answer: "{slip}"
      counter:
        name: check
        sum: "2 × {slip} − {gap}"
        unit: total
        ask: "If the larger amount is {slip}, the other is {gap} less. What do the two add up to?"
        wrong: ["{total}"]
        why: "They make {check}, but the total should be {total}. Deal with the difference before you halve."
    - belief: Gives the smaller amount instead of the larger one.
      lines: [{name: slip, sum: "({total} − {gap}) ÷ 2", unit: total}]
      answer: "{slip}"
      counter:
        ask: "Should the larger amount be more than half of {total} or less?"
        answer: more
        accepted: [bigger, higher, larger]
        wrong: [less, smaller, lower, fewer]
        why: "The larger amount is more than half of the total, so {slip} is the smaller one."
    - belief: Subtracts the difference from the total and stops.
      lines: [{name: slip, sum: "{total} − {gap}", unit: total}]
      answer: "{slip}"
      counter:
        ask: "Is {gap} one of the two amounts, or the difference between them?"
        answer: the difference
        accepted: [difference, the gap]
        wrong: [one of the amounts, an amount]
        why: "{gap} tells you how far apart the amounts are, so taking it off does not leave just one of them."

- name: Three consecutive numbers from their total
  note: Consecutive numbers with a given total
  idea: Consecutive numbers go up in ones, so even them out to make equal numbers and then share the total.
  examples:
    - {question: "Three consecutive numbers add up to [total 48]. What are the numbers?", answer: "15, 16 and 17"}
    - {question: "The sum of three consecutive whole numbers is [total 63]. Find all three numbers.", answer: "20, 21 and 22"}
    - {question: "Find three consecutive integers whose sum is [total 126].", answer: "41, 42, 43"}
    - {question: "Three raffle tickets have consecutive numbers with a total of [total 99]. What are the ticket numbers?", answer: "32, 33 and 34"}
    - {question: "The total of three consecutive numbers is [total 72]. Form and solve an equation to find them.", answer: "3n + 3 = 72, so they are 23, 24 and 25"}
  lines:
    - name: extra
      sum: "1 + 2"
      ask: "Compare the other two numbers with the smallest. How much more are they, in total?"
      smaller: "The middle number is 1 more than the smallest, and the other is 2 more. How much more is that in total?"
      why: "The other two numbers are 1 more and 2 more than the smallest, which is {extra.sum} more in all."
    - name: even
      sum: "{total} − {extra}"
      ask: "If all three numbers were the same as the smallest, what would they add up to?"
      smaller: "The total would go down by {extra}. What is {even.expression}?"
      why: "Three lots of the smallest number make {even.sum}."
    - name: smallest
      sum: "{even} ÷ 3"
      whole: true
      why: "The smallest number is {smallest.sum}."
    - name: middle
      sum: "{smallest} + 1"
      why: "The middle number is {middle.sum}."
    - name: largest
      sum: "{smallest} + 2"
      why: "The largest number is {largest.sum}."
  answer: "{smallest}, {middle} and {largest}"
  other_ways:
    - - {name: centre, sum: "{total} ÷ 3", ask: "Move 1 from the largest number to the smallest, so all three are equal. What is each one now?", why: "The smallest is 1 below the middle and the largest is 1 above, so the middle number is {centre.sum}."}
      - {name: low, sum: "{centre} − 1", why: "The smallest is {low.sum}."}
      - {name: high, sum: "{centre} + 1", why: "The largest is {high.sum}."}
  slips:
    - belief: Divides the total by three and counts on from there.
      lines: [{name: a, sum: "{total} ÷ 3"}, {name: b, sum: "{a} + 1"}, {name: c, sum: "{a} + 2"}]
      answer: "{a}, {b} and {c}"
      counter:
        name: check
        sum: "{a} + {b} + {c}"
        ask: "Add your three numbers together. What total do you get?"
        wrong: ["{total}"]
        why: "They make {check}, which is more than {total}."
    - belief: Shares the total into three equal numbers.
      lines: [{name: a, sum: "{total} ÷ 3"}]
      answer: "{a}, {a} and {a}"
      counter:
        ask: "Consecutive numbers follow one another as you count. Can they all be the same?"
        answer: "no"
        wrong: ["yes"]
        why: "Each one is 1 more than the one before."

- name: The smallest of three consecutive numbers
  note: Consecutive numbers with a given total
  idea: Consecutive numbers go up in ones, so even them out to make equal numbers and then share the total.
  examples:
    - {question: "Three consecutive numbers add up to [total 39]. What is the smallest of them?", answer: "12"}
    - {question: "The sum of three consecutive whole numbers is [total 66]. Find the smallest number.", answer: "21"}
    - {question: "The sum of three consecutive integers is [total 141]. What is the least of these integers?", answer: "46"}
    - {question: "Three pages in a row have page numbers that total [total 255]. What is the first page number?", answer: "84"}
    - {question: "Three consecutive numbers have a total of [total 54]. Write and solve an equation to find the lowest, n.", answer: "3n + 3 = 54, so n = 17"}
  lines:
    - name: extra
      sum: "1 + 2"
      ask: "Compare the other two numbers with the smallest. How much more are they, in total?"
      smaller: "The middle number is 1 more than the smallest, and the other is 2 more. How much more is that in total?"
      why: "The other two numbers are 1 more and 2 more than the smallest, which is {extra.sum} more in all."
    - name: even
      sum: "{total} − {extra}"
      ask: "If all three numbers were the same as the smallest, what would they add up to?"
      smaller: "The total would go down by {extra}. What is {even.expression}?"
      why: "Three lots of the smallest number make {even.sum}."
    - name: smallest
      sum: "{even} ÷ 3"
      whole: true
      why: "The smallest number is {smallest.sum}."
  answer: "{smallest}"
  other_ways:
    - - {name: centre, sum: "{total} ÷ 3", ask: "Move 1 from the largest number to the smallest, so all three are equal. What is each one now?", why: "The smallest is 1 below the middle and the largest is 1 above, so the middle number is {centre.sum}."}
      - {name: wanted, sum: "{centre} − 1", why: "The smallest is {wanted.sum}."}
  slips:
    - belief: Divides the total by three and gives the middle number.
      lines: [{name: slip, sum: "{total} ÷ 3"}]
      answer: "{slip}"
      counter:
        name: check
        sum: "3 × {slip} + 3"
        ask: "If {slip} is the smallest of the three consecutive numbers, what do they add up to?"
        wrong: ["{total}"]
        why: "They make {check} and not {total}. {slip} is the middle number."
    - belief: Gives the largest number instead of the smallest.
      lines: [{name: slip, sum: "{total} ÷ 3 + 1"}]
      answer: "{slip}"
      counter:
        name: check
        sum: "3 × {slip} + 3"
        ask: "If {slip} is the smallest of the three consecutive numbers, what do they add up to?"
        wrong: ["{total}"]
        why: "They make {check} and not {total}. {slip} is the largest number."
    - belief: Evens out the total but does not divide it by three.
      lines: [{name: slip, sum: "{even}"}]
      answer: "{slip}"
      counter:
        ask: "Is {even} one lot of the smallest number or three lots?"
        answer: three lots
        accepted: ["3", three]
        wrong: [one lot, "1", one]
        why: "{even} is three lots of the smallest number, and you need just one."

- name: The largest of three consecutive numbers
  note: Consecutive numbers with a given total
  idea: Consecutive numbers go up in ones, so even them out to make equal numbers and then share the total.
  examples:
    - {question: "Three consecutive numbers add up to [total 45]. What is the largest of them?", answer: "16"}
    - {question: "The sum of three consecutive whole numbers is [total 60]. Find the largest number.", answer: "21"}
    - {question: "The sum of three consecutive integers is [total 111]. What is the greatest of these integers?", answer: "38"}
    - {question: "Three lockers in a row have consecutive numbers that total [total 222]. What is the highest locker number?", answer: "75"}
    - {question: "What is the biggest of three consecutive numbers with a total of [total 87]?", answer: "30"}
  lines:
    - name: extra
      sum: "1 + 2"
      ask: "Compare the other two numbers with the largest. How much less are they, in total?"
      smaller: "The middle number is 1 less than the largest, and the other is 2 less. How much less is that in total?"
      why: "The other two numbers are 1 less and 2 less than the largest, which is {extra.sum} less in all."
    - name: even
      sum: "{total} + {extra}"
      ask: "If all three numbers were the same as the largest, what would they add up to?"
      smaller: "The total would go up by {extra}. What is {even.expression}?"
      why: "Three lots of the largest number make {even.sum}."
    - name: largest
      sum: "{even} ÷ 3"
      whole: true
      why: "The largest number is {largest.sum}."
  answer: "{largest}"
  other_ways:
    - - {name: centre, sum: "{total} ÷ 3", ask: "Move 1 from the largest number to the smallest, so all three are equal. What is each one now?", why: "The smallest is 1 below the middle and the largest is 1 above, so the middle number is {centre.sum}."}
      - {name: wanted, sum: "{centre} + 1", why: "The largest is {wanted.sum}."}
  slips:
    - belief: Divides the total by three and gives the middle number.
      lines: [{name: slip, sum: "{total} ÷ 3"}]
      answer: "{slip}"
      counter:
        name: check
        sum: "3 × {slip} − 3"
        ask: "If {slip} is the largest of the three consecutive numbers, what do they add up to?"
        wrong: ["{total}"]
        why: "They make {check} and not {total}. {slip} is the middle number."
    - belief: Gives the smallest number instead of the largest.
      lines: [{name: slip, sum: "{total} ÷ 3 − 1"}]
      answer: "{slip}"
      counter:
        name: check
        sum: "3 × {slip} − 3"
        ask: "If {slip} is the largest of the three consecutive numbers, what do they add up to?"
        wrong: ["{total}"]
        why: "They make {check} and not {total}. {slip} is the smallest number."
    - belief: Evens out the total but does not divide it by three.
      lines: [{name: slip, sum: "{even}"}]
      answer: "{slip}"
      counter:
        ask: "Is {even} one lot of the largest number or three lots?"
        answer: three lots
        accepted: ["3", three]
        wrong: [one lot, "1", one]
        why: "{even} is three lots of the largest number, and you need just one."

- name: When two plans cost the same
  note: Solving an equation with letters on both sides
  idea: The plan that starts cheaper grows faster, so find how many steps it takes to close the starting gap.
  examples:
    - {question: "Gym A charges [high £30] to join and [slow £4] a visit. Gym B charges [low £10] to join and [fast £6] a visit. After how many visits do they cost the same?", answer: "10 visits"}
    - {question: "One taxi firm charges [low $2] plus [fast $5] a mile. Another charges [high $14] plus [slow $3] a mile. For how many miles is the cost the same?", answer: "6 miles"}
    - {question: "Phone plan A costs [slow $15] a month plus a [high $60] fee. Plan B costs [fast $20] a month plus a [low $25] fee. After how many months will the total costs be equal?", answer: "15m + 60 = 20m + 25, so m = 7"}
    - {question: "Ivy has [high £50] and saves [slow £5] a week. Jack has [low £18] and saves [fast £9] a week. After how many weeks will they have the same amount?", answer: "8 weeks"}
    - {question: "A plumber charges a [low €20] call-out fee and [fast €35] an hour. Another company charges [high €50] and [slow €25] an hour. For how many hours of work do both charge the same?", answer: "3 hours"}
  lines:
    - name: gap
      sum: "{high} − {low}"
      unit: high
      ask: "How far apart are the two totals at the very start?"
      smaller: "One starts at {high} and the other at {low}. What is {gap.expression}?"
      why: "At the start, the gap between the two totals is {gap.sum}."
    - name: gain
      sum: "{fast} − {slow}"
      unit: high
      ask: "Each time both totals go up, by how much does the gap close?"
      smaller: "The lower total goes up by {fast} while the higher one goes up by only {slow}. What is {gain.expression}?"
      why: "Each time, the gap closes by {gain.sum}."
    - name: count
      sum: "{gap} ÷ {gain}"
      unit: answer
      why: "The totals are equal once the whole gap has closed: {count.sum}."
  answer: "{count}"
  other_ways:
    - - {name: ns, sum: "{fast} − {slow}", ask: "As an equation, {fast.number}n + {low.number} = {slow.number}n + {high.number}. Take {slow.number}n from both sides. How many lots of n are left?", why: "That leaves {ns}n + {low.number} = {high.number}."}
      - {name: side, sum: "{high} − {low}", ask: "Now {ns}n + {low.number} = {high.number}. What is {ns}n equal to?", why: "Subtract {low.number} from both sides: {side.sum}."}
      - {name: back, sum: "{side} ÷ {ns}", why: "So n = {back.sum}."}
  slips:
    - belief: Adds the two rates instead of finding their difference.
      lines: [{name: slip, sum: "{gap} ÷ ({fast} + {slow})"}]
      answer: "{slip}"
      counter:
        name: check
        sum: "{gain}"
        unit: high
        ask: "One total goes up by {fast} while the other goes up by {slow}. How much does the first gain on the second?"
        why: "Both totals go up, so the gap closes by only {check} each time."
    - belief: Adds the two starting amounts instead of finding the gap.
      lines: [{name: slip, sum: "({high} + {low}) ÷ {gain}"}]
      answer: "{slip}"
      counter:
        name: check
        sum: "{gap}"
        unit: high
        ask: "One total starts at {low} and the other at {high}. How much does the lower one have to catch up?"
        why: "It only has to catch up the difference, which is {check}."
    - belief: Gives the matching total instead of when it happens.
      lines: [{name: slip, sum: "{high} + {slow} × {count}", unit: high}]
      answer: "{slip}"
      counter:
        ask: "Does the question ask for an amount of money, or for when the totals match?"
        answer: when they match
        accepted: [when, how many]
        wrong: [an amount of money, money, the cost]
        why: "{slip} is what each total comes to. The question asks how many steps it takes to get there."

- name: The nth term of a sequence above a times table
  note: A far term or the nth term of a sequence
  idea: A sequence with equal jumps is a times table that has been shifted, so find the table and then the shift.
  examples:
    - {question: "Find the nth term of the sequence [first 7], [second 11], [third 15], 19, ...", answer: "4n + 3"}
    - {question: "A sequence begins [first 9], [second 14], [third 19], 24. Write an expression for its nth term.", answer: "5n + 4"}
    - {question: "Here are the first five terms of an arithmetic sequence: [first 5], [second 8], [third 11], 14, 17. Find an expression, in terms of n, for the nth term.", answer: "3n + 2"}
    - {question: "What is the nth term rule for the linear sequence [first 10], [second 16], [third 22], ...?", answer: "6n + 4"}
    - {question: "Matchstick patterns use [first 4], [second 7], [third 10] and 13 sticks. Write a formula for the number of sticks in pattern n.", answer: "3n + 1"}
  lines:
    - name: jump
      sum: "{second} − {first}"
      ask: "How much does the sequence go up by each time?"
      smaller: "What do you add to get from {first} to {second}?"
      why: "From {first} to {second}, the sequence goes up by {jump.sum}."
    - name: step
      sum: "{third} − {second}"
      why: "The next jump is the same size: {step.sum}."
    - ask: "Which times table goes up in the same jumps as this sequence?"
      answer: "the {jump} times table"
      accepted: ["{jump}", "{jump}n"]
      smaller: "The sequence goes up by {jump} each time. Which times table do you say when you count in {jump}s?"
      why: "The {jump} times table goes up by {jump} each time too, and its nth term is {jump}n."
    - ask: "Compare the sequence with the {jump} times table, term by term. Is the sequence above the table or below it?"
      answer: above
      accepted: [higher, more, bigger]
      wrong: [below, lower, less, smaller]
      smaller: "The table starts at {jump} and the sequence starts at {first}. Is {first} above {jump} or below it?"
      why: "Every term is the same distance above the table, so the rule adds a number to {jump}n."
    - name: shift
      sum: "{first} − {step}"
      why: "Each term is {shift.sum} above the {jump} times table, so the nth term is {jump}n + {shift}."
  answer: "{jump}n + {shift}"
  other_ways:
    - - {name: rise, sum: "{second} − {first}", ask: "When n goes up by 1, how much does the term go up by?", why: "Each step adds {rise}, so the rule starts with {rise}n."}
      - {name: zero, sum: "{first} − {rise}", why: "The term before the first would be {zero.sum}, and that number goes after {rise}n."}
  slips:
    - belief: Writes the jump as something added to n.
      answer: "n + {jump}"
      counter:
        name: check
        sum: "2 + {jump}"
        ask: "Put n = 2 into n + {jump}. What do you get?"
        wrong: ["{second}"]
        why: "You get {check}, but the second term is {second}. To go up by {jump} each time, n must be multiplied by {jump}."
    - belief: Adds the first term to the times table.
      answer: "{jump}n + {first}"
      counter:
        name: check
        sum: "{jump} + {first}"
        ask: "Put n = 1 into {jump}n + {first}. What do you get?"
        wrong: ["{first}"]
        why: "You get {check}, but the first term is {first}. That rule is one jump ahead."

- name: The nth term of a sequence below a times table
  note: A far term or the nth term of a sequence
  idea: A sequence with equal jumps is a times table that has been shifted, so find the table and then the shift.
  examples:
    - {question: "Find the nth term of the sequence [first 2], [second 7], [third 12], 17, ...", answer: "5n − 3"}
    - {question: "A sequence begins [first 3], [second 10], [third 17], 24. Write an expression for its nth term.", answer: "7n − 4"}
    - {question: "Here are the first five terms of an arithmetic sequence: [first 3], [second 7], [third 11], 15, 19. Find an expression, in terms of n, for the nth term.", answer: "4n − 1"}
    - {question: "What is the nth term rule for the linear sequence [first 5], [second 12], [third 19], ...?", answer: "7n − 2"}
    - {question: "Dot patterns use [first 1], [second 4], [third 7] and 10 dots. Write a formula for the number of dots in pattern n.", answer: "3n − 2"}
  lines:
    - name: jump
      sum: "{second} − {first}"
      ask: "How much does the sequence go up by each time?"
      smaller: "What do you add to get from {first} to {second}?"
      why: "From {first} to {second}, the sequence goes up by {jump.sum}."
    - name: step
      sum: "{third} − {second}"
      why: "The next jump is the same size: {step.sum}."
    - ask: "Which times table goes up in the same jumps as this sequence?"
      answer: "the {jump} times table"
      accepted: ["{jump}", "{jump}n"]
      smaller: "The sequence goes up by {jump} each time. Which times table do you say when you count in {jump}s?"
      why: "The {jump} times table goes up by {jump} each time too, and its nth term is {jump}n."
    - ask: "Compare the sequence with the {jump} times table, term by term. Is the sequence above the table or below it?"
      answer: below
      accepted: [lower, less, smaller]
      wrong: [above, higher, more, bigger]
      smaller: "The table starts at {jump} and the sequence starts at {first}. Is {first} above {jump} or below it?"
      why: "Every term is the same distance below the table, so the rule takes a number from {jump}n."
    - name: shift
      sum: "{step} − {first}"
      why: "Each term is {shift.sum} below the {jump} times table, so the nth term is {jump}n − {shift}."
  answer: "{jump}n − {shift}"
  other_ways:
    - - {name: rise, sum: "{second} − {first}", ask: "When n goes up by 1, how much does the term go up by?", why: "Each step adds {rise}, so the rule starts with {rise}n."}
      - {name: under, sum: "{rise} − {first}", why: "One jump back from the first term is {under.sum} below zero, so take {under} from {rise}n."}
  slips:
    - belief: Writes the jump as something added to n.
      answer: "n + {jump}"
      counter:
        name: check
        sum: "2 + {jump}"
        ask: "Put n = 2 into n + {jump}. What do you get?"
        wrong: ["{second}"]
        why: "You get {check}, but the second term is {second}. To go up by {jump} each time, n must be multiplied by {jump}."
    - belief: Adds the first term to the times table.
      answer: "{jump}n + {first}"
      counter:
        name: check
        sum: "{jump} + {first}"
        ask: "Put n = 1 into {jump}n + {first}. What do you get?"
        wrong: ["{first}"]
        why: "You get {check}, but the first term is {first}. That rule is one jump ahead."

- name: A far term of a sequence
  note: A far term or the nth term of a sequence
  idea: To reach a far term, start at the first term and add one jump fewer than its position.
  examples:
    - {question: "A sequence begins [first 5], [second 8], [third 11], 14. What is term number [place 20]?", answer: "62"}
    - {question: "Matchstick patterns use [first 6], [second 10] and [third 14] sticks. The sequence carries on in the same way. How many sticks are in pattern [place 12]?", answer: "50"}
    - {question: "The first rows of a theatre have [first 12], [second 15] and [third 18] seats, and the pattern continues. How many seats are in row [place 25]?", answer: "84"}
    - {question: "Find term [place 50] of the arithmetic sequence [first 2], [second 9], [third 16], 23, ...", answer: "345"}
    - {question: "Here is a linear sequence: [first 7], [second 13], [third 19], 25, 31. Work out the term in position [place 100].", answer: "601"}
    - {question: "What is the [place 20th] term of the sequence [first 4], [second 7], [third 10], 13, ...?", answer: "61"}
    - {question: "The first terms of a sequence are [first 3], [second 11], [third 19] and 27. Find the [place 31st] term.", answer: "243"}
  lines:
    - name: jump
      sum: "{second} − {first}"
      ask: "How much does the sequence go up by each time?"
      smaller: "What do you add to get from {first} to {second}?"
      why: "From {first} to {second}, the sequence goes up by {jump.sum}."
    - name: step
      sum: "{third} − {second}"
      why: "The next jump is the same size: {step.sum}."
    - name: jumps
      sum: "{place} − 1"
      ask: "How many jumps take you from the first term to term number {place.number}?"
      smaller: "It takes 1 jump to reach the second term and 2 jumps to reach the third. How many does it take to reach term number {place.number}?"
      why: "The first term needs no jump, so the number of jumps is {jumps.sum}."
    - name: climb
      sum: "{jumps} × {step}"
      ask: "How much do those {jumps} jumps add altogether?"
      smaller: "Each jump adds {jump}. What is {climb.expression}?"
      why: "Those jumps add {climb.sum}."
    - name: term
      sum: "{first} + {climb}"
      why: "Add that to the first term: {term.sum}."
  answer: "{term}"
  other_ways:
    - - {name: table, sum: "{place} × {jump}", ask: "The sequence goes up like the {jump} times table. What is term number {place.number} of that table?", why: "That term of the times table is {table.sum}."}
      - {name: shifted, sum: "{table} + {first} − {jump}", why: "Shift it in the same way that takes {jump} to {first}: {shifted.sum}."}
  slips:
    - belief: Counts one jump too many.
      lines: [{name: slip, sum: "{first} + {place} × {jump}"}]
      answer: "{slip}"
      counter:
        ask: "Try a near term. How many jumps take you from the first term, {first}, to the third term, {third}?"
        answer: "2"
        wrong: ["3"]
        why: "The third term takes only 2 jumps. There is always one jump fewer than the term number."
    - belief: Multiplies the position by the jump and ignores where the sequence starts.
      lines: [{name: slip, sum: "{place} × {jump}"}]
      answer: "{slip}"
      counter:
        name: check
        sum: "3 × {jump}"
        ask: "Try your method on the third term. What is 3 × {jump}?"
        wrong: ["{third}"]
        why: "That gives {check}, but the third term is {third}. Where the sequence starts matters too."
    - belief: Multiplies the first term by the position.
      lines: [{name: slip, sum: "{place} × {first}"}]
      answer: "{slip}"
      counter:
        name: check
        sum: "3 × {first}"
        ask: "Try your method on the third term. What is 3 × {first}?"
        wrong: ["{third}"]
        why: "That gives {check}, but the third term is {third}. The sequence goes up by {jump}, not by {first}."

- name: Substituting into an expression that multiplies then adds
  note: Substituting numbers into an expression or formula
  idea: A number next to a letter means multiply, so put in the letter's value and multiply before you add.
  examples:
    - {question: "Find the value of [times 3]x + [number 5] when x = [value 4].", answer: "17"}
    - {question: "If y = [value 6], what is the value of [times 4]y + [number 9]?", answer: "33"}
    - {question: "Evaluate [times 5]n + [number 2] for n = [value 7].", answer: "37"}
    - {question: "Use the formula C = [times 8]d + [number 15] to work out C when d = [value 3].", answer: "C = 39"}
    - {question: "Substitute a = [value −2] into the expression [times 6]a + [number 20].", answer: "8"}
  lines:
    - ask: "The {times.number} is written right next to a letter. Does that mean add or multiply?"
      answer: multiply
      accepted: [times, multiplication, multiplying]
      wrong: [add, plus, addition, adding]
      smaller: "It is short for {times.number} lots of the letter. Does 'lots of' mean add or multiply?"
      why: "A number next to a letter means multiply, so this is {times.number} lots of the letter's value."
    - name: term
      sum: "{times} × {value}"
      ask: "Put {value.number} in place of the letter. What is the part with the letter worth?"
      smaller: "It means {times.number} lots of {value.number}. What is {term.expression}?"
      why: "With {value.number} in place of the letter, the part with the letter is worth {term.sum}."
    - name: result
      sum: "{term} + {number}"
      why: "Then add the {number.number}: {result.sum}."
  answer: "{result}"
  other_ways:
    - - {name: lots, sum: "{times} × {value}", ask: "Draw {times.number} boxes, one for each lot of the letter, and write {value.number} in each. What do the boxes hold altogether?", why: "Those lots come to {lots.sum}."}
      - {name: all, sum: "{lots} + {number}", why: "Then add the {number.number}: {all.sum}."}
  slips:
    - belief: Writes the digits side by side instead of multiplying.
      lines: [{name: slip, sum: "{times} × 10 + {value} + {number}"}]
      answer: "{slip}"
      counter:
        ask: "A number next to a letter tells you how many lots there are. If n is 10, what is 7n worth?"
        answer: "70"
        wrong: ["710", "17"]
        why: "7n means 7 × n, so it is 70. The numbers are multiplied, not added or written side by side."
    - belief: Adds the number to the letter's value instead of multiplying.
      lines: [{name: slip, sum: "{times} + {value} + {number}"}]
      answer: "{slip}"
      counter:
        ask: "A number next to a letter tells you how many lots there are. If n is 10, what is 7n worth?"
        answer: "70"
        wrong: ["710", "17"]
        why: "7n means 7 × n, so it is 70. The numbers are multiplied, not added or written side by side."
    - belief: Adds before multiplying.
      lines: [{name: slip, sum: "{times} × ({value} + {number})"}]
      answer: "{slip}"
      counter:
        ask: "There are no brackets. Does the {times.number} multiply just the letter, or the {number.number} as well?"
        answer: just the letter
        accepted: [the letter, only the letter]
        wrong: [both, the number as well]
        why: "Only the letter is multiplied. You add the {number.number} afterwards."

- name: Substituting into an expression that multiplies then subtracts
  note: Substituting numbers into an expression or formula
  idea: A number next to a letter means multiply, so put in the letter's value and multiply before you subtract.
  examples:
    - {question: "Find the value of [times 4]x − [number 3] when x = [value 5].", answer: "17"}
    - {question: "If y = [value 8], what is the value of [times 3]y − [number 5]?", answer: "19"}
    - {question: "Evaluate [times 6]n - [number 4] for n = [value 7].", answer: "38"}
    - {question: "Use the formula P = [times 9]d − [number 12] to work out P when d = [value 4].", answer: "P = 24"}
    - {question: "Substitute a = [value −3] into the expression [times 2]a − [number 7].", answer: "−13"}
  lines:
    - ask: "The {times.number} is written right next to a letter. Does that mean add or multiply?"
      answer: multiply
      accepted: [times, multiplication, multiplying]
      wrong: [add, plus, addition, adding]
      smaller: "It is short for {times.number} lots of the letter. Does 'lots of' mean add or multiply?"
      why: "A number next to a letter means multiply, so this is {times.number} lots of the letter's value."
    - name: term
      sum: "{times} × {value}"
      ask: "Put {value.number} in place of the letter. What is the part with the letter worth?"
      smaller: "It means {times.number} lots of {value.number}. What is {term.expression}?"
      why: "With {value.number} in place of the letter, the part with the letter is worth {term.sum}."
    - name: result
      sum: "{term} − {number}"
      why: "Then subtract the {number.number}: {result.sum}."
  answer: "{result}"
  other_ways:
    - - {name: lots, sum: "{times} × {value}", ask: "Draw {times.number} boxes, one for each lot of the letter, and write {value.number} in each. What do the boxes hold altogether?", why: "Those lots come to {lots.sum}."}
      - {name: all, sum: "{lots} − {number}", why: "Then subtract the {number.number}: {all.sum}."}
  slips:
    - belief: Writes the digits side by side instead of multiplying.
      lines: [{name: slip, sum: "{times} × 10 + {value} − {number}"}]
      answer: "{slip}"
      counter:
        ask: "A number next to a letter tells you how many lots there are. If n is 10, what is 7n worth?"
        answer: "70"
        wrong: ["710", "17"]
        why: "7n means 7 × n, so it is 70. The numbers are multiplied, not added or written side by side."
    - belief: Adds the number to the letter's value instead of multiplying.
      lines: [{name: slip, sum: "{times} + {value} − {number}"}]
      answer: "{slip}"
      counter:
        ask: "A number next to a letter tells you how many lots there are. If n is 10, what is 7n worth?"
        answer: "70"
        wrong: ["710", "17"]
        why: "7n means 7 × n, so it is 70. The numbers are multiplied, not added or written side by side."
    - belief: Subtracts before multiplying.
      lines: [{name: slip, sum: "{times} × ({value} − {number})"}]
      answer: "{slip}"
      counter:
        ask: "There are no brackets. Does the {times.number} multiply just the letter, or the {number.number} as well?"
        answer: just the letter
        accepted: [the letter, only the letter]
        wrong: [both, the number as well]
        why: "Only the letter is multiplied. You subtract the {number.number} afterwards."

- name: The smaller amount when one is several times the other
  note: Times as many, given the total
  idea: Call the smaller amount one part, and count how many equal parts make the total.
  examples:
    - {question: "Ali has [times 3] times as many stickers as Bea. Together they have [total 48] stickers. How many does Bea have?", answer: "12"}
    - {question: "A coat and a hat cost [total £90] altogether. The coat costs [times 5] times as much as the hat. How much is the hat?", answer: "£15"}
    - {question: "A mother is [times 4] times as old as her son. The sum of their ages is [total 45]. How old is the son?", answer: "9"}
    - {question: "A [total 56 cm] ribbon is cut in two. One piece is [times 6] times as long as the other. How long is the shorter piece?", answer: "8 cm"}
    - {question: "One number is [times 7] times another. They add up to [total 88]. What is the smaller number?", answer: "11"}
  lines:
    - needs: ["{times} ≥ 2"]
    - ask: "Draw the smaller amount as one box. How many boxes of that size show the larger amount?"
      answer: "{times}"
      wrong: ["1"]
      smaller: "The larger amount is {times} times the smaller one. How many copies of the box is that?"
      why: "The larger amount is {times} times the smaller one, so it takes {times} boxes."
    - name: parts
      sum: "{times} + 1"
      ask: "How many equal boxes make up the total of {total}?"
      wrong: ["{times}"]
      smaller: "Count the boxes for both amounts. What is {parts.expression}?"
      why: "Counting the smaller amount as one box, the total is {parts.sum} equal boxes."
    - {name: small, sum: "{total} ÷ {parts}", unit: total, why: "The smaller amount is one box: {small.sum}."}
  answer: "{small}"
  other_ways:
    - - {name: lots, sum: "{times} + 1", accepted: ["{lots}x"], ask: "Call the smaller amount x, so x + {times}x = {total.number}. How many lots of x is that?", why: "x + {times}x is {lots}x."}
      - {name: back, sum: "{total} ÷ {lots}", unit: total, why: "So x = {back.sum}."}
  slips:
    - belief: Divides the total by the multiplier, leaving out the smaller amount's own part.
      lines: [{name: slip, sum: "{total} ÷ {times}", unit: total}]
      answer: "{slip}"
      counter: {sum: "{slip} + {times} × {slip}", unit: total, ask: "Suppose the smaller amount is {slip} and the larger is {times} times that. What would they add up to?", wrong: ["{total}"], why: "They would make {result}, which is more than {total}. The smaller amount needs a box of its own."}
    - belief: Gives the larger amount instead of the smaller.
      lines: [{name: slip, sum: "{total} − {small}", unit: total}]
      answer: "{slip}"
      counter: {ask: "{slip} is one of the two amounts. Does the question ask for the smaller amount or the larger?", answer: the smaller, accepted: [smaller], wrong: [the larger, larger], why: "It asks for the smaller amount, and {slip} is the larger."}

- name: The larger amount when one is several times the other
  note: Times as many, given the total
  idea: Call the smaller amount one part, and count how many equal parts make the total.
  examples:
    - {question: "Raj has [times 4] times as many cards as Tom. They have [total 60] cards in total. How many does Raj have?", answer: "48"}
    - {question: "A table and a chair cost [total $160] together. The table costs [times 3] times as much as the chair. What does the table cost?", answer: "$120"}
    - {question: "A farm has [total 72] sheep and cows. There are [times 5] times as many sheep as cows. How many sheep are there?", answer: "60"}
    - {question: "A dog is [times 6] times as heavy as a cat. Together they weigh [total 28 kg]. How heavy is the dog?", answer: "24 kg"}
    - {question: "The sum of two numbers is [total 63]. One is [times 8] times the other. Find the larger number.", answer: "56"}
  lines:
    - needs: ["{times} ≥ 2"]
    - ask: "Draw the smaller amount as one box. How many boxes of that size show the larger amount?"
      answer: "{times}"
      wrong: ["1"]
      smaller: "The larger amount is {times} times the smaller one. How many copies of the box is that?"
      why: "The larger amount is {times} times the smaller one, so it takes {times} boxes."
    - name: parts
      sum: "{times} + 1"
      ask: "How many equal boxes make up the total of {total}?"
      wrong: ["{times}"]
      smaller: "Count the boxes for both amounts. What is {parts.expression}?"
      why: "Counting the smaller amount as one box, the total is {parts.sum} equal boxes."
    - name: small
      sum: "{total} ÷ {parts}"
      unit: total
      ask: "How much is one box worth?"
      smaller: "Share {total} equally between the {parts} boxes. What is {small.expression}?"
      why: "The smaller amount is one box: {small.sum}."
    - {name: large, sum: "{times} × {small}", unit: total, why: "The larger amount is {times} boxes: {large.sum}."}
  answer: "{large}"
  other_ways:
    - - {name: lots, sum: "{times} + 1", accepted: ["{lots}x"], ask: "Call the smaller amount x, so x + {times}x = {total.number}. How many lots of x is that?", why: "x + {times}x is {lots}x."}
      - {name: back, sum: "{total} ÷ {lots} × {times}", unit: total, why: "The larger amount is {times}x, which is {back.sum}."}
  slips:
    - belief: Gives the smaller amount instead of the larger.
      lines: [{name: slip, sum: "{small}", unit: total}]
      answer: "{slip}"
      counter: {ask: "{slip} is one of the two amounts. Does the question ask for the smaller amount or the larger?", answer: the larger, accepted: [larger], wrong: [the smaller, smaller], why: "It asks for the larger amount, and {slip} is the smaller."}
    - belief: Multiplies the total instead of the smaller amount.
      lines: [{name: slip, sum: "{total} × {times}", unit: total}]
      answer: "{slip}"
      counter: {ask: "The two amounts add up to {total}. Can one of them be {slip}?", answer: "no", wrong: ["yes"], why: "Each amount is only part of the {total}, so it must be less than that."}

- name: Both amounts when one is several times the other
  note: Times as many, given the total
  idea: Call the smaller amount one part, and count how many equal parts make the total.
  examples:
    - {question: "Eva and Finn have [total 35] marbles altogether. Finn has [times 4] times as many as Eva. How many does each have?", answer: "7 and 28"}
    - {question: "A pen and a book cost [total £24] together. The book costs [times 3] times as much as the pen. Find the cost of each.", answer: "£6 and £18"}
    - {question: "Two numbers add up to [total 54]. One is [times 5] times the other. What are the two numbers?", answer: "9 and 45"}
    - {question: "A [total 40 m] rope is cut so that one piece is [times 7] times as long as the other. How long is each piece?", answer: "5 m and 35 m"}
  lines:
    - needs: ["{times} ≥ 2"]
    - ask: "Draw the smaller amount as one box. How many boxes of that size show the larger amount?"
      answer: "{times}"
      wrong: ["1"]
      smaller: "The larger amount is {times} times the smaller one. How many copies of the box is that?"
      why: "The larger amount is {times} times the smaller one, so it takes {times} boxes."
    - name: parts
      sum: "{times} + 1"
      ask: "How many equal boxes make up the total of {total}?"
      wrong: ["{times}"]
      smaller: "Count the boxes for both amounts. What is {parts.expression}?"
      why: "Counting the smaller amount as one box, the total is {parts.sum} equal boxes."
    - {name: small, sum: "{total} ÷ {parts}", unit: total, why: "The smaller amount is one box: {small.sum}."}
    - {name: large, sum: "{times} × {small}", unit: total, why: "The larger amount is {times} boxes: {large.sum}."}
  answer: "{small} and {large}"
  other_ways:
    - - {name: lots, sum: "{times} + 1", accepted: ["{lots}x"], ask: "Call the smaller amount x, so x + {times}x = {total.number}. How many lots of x is that?", why: "x + {times}x is {lots}x."}
      - {name: back, sum: "{total} ÷ {lots}", unit: total, why: "So x = {back.sum}."}
  slips:
    - belief: Divides the total by the multiplier, leaving out the smaller amount's own part.
      lines: [{name: slip, sum: "{total} ÷ {times}", unit: total}]
      answer: "{slip} and {total}"
      counter: {sum: "{slip} + {times} × {slip}", unit: total, ask: "Suppose the smaller amount is {slip} and the larger is {times} times that. What would they add up to?", wrong: ["{total}"], why: "They would make {result}, which is more than {total}. The smaller amount needs a box of its own."}
    - belief: Splits the total equally.
      lines: [{name: slip, sum: "{total} ÷ 2", unit: total}]
      answer: "{slip} and {slip}"
      counter: {ask: "If both amounts are {slip}, is one of them {times} times the other?", answer: "no", wrong: ["yes"], why: "They are equal, but one amount has to be {times} times the other."}

- name: The smaller amount when one is twice the other
  note: Times as many, given the total
  idea: Call the smaller amount one part, and count how many equal parts make the total.
  examples:
    - {question: "Jack has twice as many sweets as Lily. Together they have [total 36] sweets. How many does Lily have?", answer: "12"}
    - {question: "A shirt and a tie cost [total £45] altogether. The shirt costs twice as much as the tie. How much is the tie?", answer: "£15"}
    - {question: "Noor is twice as old as her brother. Their ages add up to [total 21]. How old is her brother?", answer: "7"}
    - {question: "A [total 90 cm] plank is cut in two. One piece is double the length of the other. How long is the shorter piece?", answer: "30 cm"}
  lines:
    - ask: "Draw the smaller amount as one box. How many boxes of that size show the larger amount?"
      answer: "2"
      wrong: ["1"]
      smaller: "The larger amount is twice the smaller one. How many copies of the box is that?"
      why: "The larger amount is twice the smaller one, so it takes 2 boxes."
    - name: parts
      sum: "2 + 1"
      ask: "How many equal boxes make up the total of {total}?"
      wrong: ["2"]
      smaller: "Count the boxes for both amounts. What is {parts.expression}?"
      why: "Counting the smaller amount as one box, the total is {parts.sum} equal boxes."
    - {name: small, sum: "{total} ÷ {parts}", unit: total, why: "The smaller amount is one box: {small.sum}."}
  answer: "{small}"
  other_ways:
    - - {name: lots, sum: "2 + 1", accepted: ["{lots}x"], ask: "Call the smaller amount x, so x + 2x = {total.number}. How many lots of x is that?", why: "x + 2x is {lots}x."}
      - {name: back, sum: "{total} ÷ {lots}", unit: total, why: "So x = {back.sum}."}
  slips:
    - belief: Divides the total by the multiplier, leaving out the smaller amount's own part.
      lines: [{name: slip, sum: "{total} ÷ 2", unit: total}]
      answer: "{slip}"
      counter: {sum: "{slip} + 2 × {slip}", unit: total, ask: "Suppose the smaller amount is {slip} and the larger is twice that. What would they add up to?", wrong: ["{total}"], why: "They would make {result}, which is more than {total}. The smaller amount needs a box of its own."}
    - belief: Gives the larger amount instead of the smaller.
      lines: [{name: slip, sum: "{total} − {small}", unit: total}]
      answer: "{slip}"
      counter: {ask: "{slip} is one of the two amounts. Does the question ask for the smaller amount or the larger?", answer: the smaller, accepted: [smaller], wrong: [the larger, larger], why: "It asks for the smaller amount, and {slip} is the larger."}

- name: The larger amount when one is twice the other
  note: Times as many, given the total
  idea: Call the smaller amount one part, and count how many equal parts make the total.
  examples:
    - {question: "A club has [total 27] members. There are twice as many girls as boys. How many girls are there?", answer: "18"}
    - {question: "Kai and Lu save [total $60] in total. Kai saves twice as much as Lu. How much does Kai save?", answer: "$40"}
    - {question: "One number is double another, and their sum is [total 48]. What is the larger number?", answer: "32"}
    - {question: "Two parcels weigh [total 15 kg] together. One is twice as heavy as the other. How heavy is the heavier parcel?", answer: "10 kg"}
  lines:
    - ask: "Draw the smaller amount as one box. How many boxes of that size show the larger amount?"
      answer: "2"
      wrong: ["1"]
      smaller: "The larger amount is twice the smaller one. How many copies of the box is that?"
      why: "The larger amount is twice the smaller one, so it takes 2 boxes."
    - name: parts
      sum: "2 + 1"
      ask: "How many equal boxes make up the total of {total}?"
      wrong: ["2"]
      smaller: "Count the boxes for both amounts. What is {parts.expression}?"
      why: "Counting the smaller amount as one box, the total is {parts.sum} equal boxes."
    - name: small
      sum: "{total} ÷ {parts}"
      unit: total
      ask: "How much is one box worth?"
      smaller: "Share {total} equally between the {parts} boxes. What is {small.expression}?"
      why: "The smaller amount is one box: {small.sum}."
    - {name: large, sum: "2 × {small}", unit: total, why: "The larger amount is 2 boxes: {large.sum}."}
  answer: "{large}"
  other_ways:
    - - {name: lots, sum: "2 + 1", accepted: ["{lots}x"], ask: "Call the smaller amount x, so x + 2x = {total.number}. How many lots of x is that?", why: "x + 2x is {lots}x."}
      - {name: back, sum: "{total} ÷ {lots} × 2", unit: total, why: "The larger amount is 2x, which is {back.sum}."}
  slips:
    - belief: Gives the smaller amount instead of the larger.
      lines: [{name: slip, sum: "{small}", unit: total}]
      answer: "{slip}"
      counter: {ask: "{slip} is one of the two amounts. Does the question ask for the smaller amount or the larger?", answer: the larger, accepted: [larger], wrong: [the smaller, smaller], why: "It asks for the larger amount, and {slip} is the smaller."}
    - belief: Multiplies the total instead of the smaller amount.
      lines: [{name: slip, sum: "{total} × 2", unit: total}]
      answer: "{slip}"
      counter: {ask: "The two amounts add up to {total}. Can one of them be {slip}?", answer: "no", wrong: ["yes"], why: "Each amount is only part of the {total}, so it must be less than that."}

- name: The lower of two prices from a total and their difference
  note: Two unknowns from two totals, or simultaneous equations
  idea: Imagine every item at the same price, and work out how that changes the total.
  examples:
    - {question: "[dear 2] adult tickets and [cheap 3] child tickets cost [total £43]. An adult ticket costs [gap £4] more than a child ticket. How much is a child ticket?", answer: "£7"}
    - {question: "A coffee costs [gap $2] more than a tea. [cheap 5] teas and [dear 4] coffees cost [total $35] altogether. Find the price of a tea.", answer: "$3"}
    - {question: "A family pays [total £62] for [dear 2] adults and [cheap 4] children at the zoo. A child's ticket is [gap £7] cheaper than an adult's. What does a child's ticket cost?", answer: "£8"}
    - {question: "Student tickets are [gap $5] less than adult tickets. [dear 3] adult tickets and [cheap 6] student tickets come to [total $105]. What is the price of a student ticket?", answer: "$10"}
    - {question: "[dear 1] pen and [cheap 4] pencils cost [total €5.50]. A pen costs [gap €1.50] more than a pencil. Work out the cost of a pencil.", answer: "€0.80"}
  lines:
    - name: shift
      sum: "{dear} × {gap}"
      unit: total
      ask: "Imagine swapping every higher-priced item for a cheaper one. How much would the total go down by?"
      wrong: ["{gap}"]
      smaller: "Each swap changes the total by {gap}, and the number of swaps is {dear}. What is {shift.expression}?"
      why: "Swapping every higher-priced item for a cheaper one takes the total down by {shift.sum}."
    - name: level
      sum: "{total} − {shift}"
      unit: total
      ask: "What would the total be then, with everything at the lower price?"
      smaller: "The {total} goes down by {shift}. What is {level.expression}?"
      why: "With everything at the lower price, the total would be {level.sum}."
    - name: count
      sum: "{dear} + {cheap}"
      ask: "How many items would that {level} pay for?"
      smaller: "Count both kinds together. What is {count.expression}?"
      why: "That pays for {count.sum} items, all at the same price."
    - {name: price, sum: "{level} ÷ {count}", unit: total, why: "So the lower price is {price.sum}."}
  answer: "{price}"
  other_ways:
    - - {name: lots, sum: "{dear} + {cheap}", accepted: ["{lots}x"], ask: "Call the lower price x, so the other price is x + {gap.number}. How many lots of x are in the total?", why: "Every item has one x in its price, so there are {lots.sum}."}
      - {name: side, sum: "{total} − {shift}", ask: "The equation is {lots}x + {shift.number} = {total.number}. What is {lots}x equal to?", why: "{lots}x = {side.sum}."}
      - {name: back, sum: "{side} ÷ {lots}", unit: total, why: "So x = {back.sum}."}
  slips:
    - belief: Shares the total equally and ignores the difference in price.
      lines: [{name: slip, sum: "{total} ÷ {count}", unit: total}]
      answer: "{slip}"
      counter: {ask: "Dividing {total} by {count} gives every item the same price. Do they all cost the same?", answer: "no", wrong: ["yes"], why: "One kind costs {gap} more, so deal with that before you divide."}
    - belief: Counts the difference only once.
      lines: [{name: slip, sum: "({total} − {gap}) ÷ {count}", unit: total}]
      answer: "{slip}"
      counter: {ask: "Does the {gap} difference apply just once, or to each of the {dear} higher-priced items?", answer: to each, accepted: [each, each one, all of them], wrong: [once, just once], why: "It applies to each of them, so it counts {dear} times."}
    - belief: Gives the higher price.
      lines: [{name: slip, sum: "{price} + {gap}", unit: total}]
      answer: "{slip}"
      counter: {ask: "{slip} is one of the two prices. Does the question ask for the lower price or the higher?", answer: the lower, accepted: [lower, cheaper], wrong: [the higher, higher, higher-priced], why: "It asks for the lower price, and {slip} is the higher."}

- name: The higher of two prices from a total and their difference
  note: Two unknowns from two totals, or simultaneous equations
  idea: Imagine every item at the same price, and work out how that changes the total.
  examples:
    - {question: "[dear 2] adult tickets and [cheap 4] child tickets cost [total £46]. An adult ticket costs [gap £5] more than a child ticket. How much is an adult ticket?", answer: "£11"}
    - {question: "A burger costs [gap $3] more than a hot dog. [dear 4] burgers and [cheap 2] hot dogs cost [total $36] in total. Find the price of a burger.", answer: "$7"}
    - {question: "A group pays [total £78] for [dear 3] adults and [cheap 5] children at the cinema. A child's ticket is [gap £2] cheaper than an adult's. What does an adult's ticket cost?", answer: "£11"}
    - {question: "Student tickets are [gap €4] less than adult tickets. [cheap 3] student tickets and [dear 2] adult tickets come to [total €50.50]. What is the price of an adult ticket?", answer: "€12.50"}
  lines:
    - name: shift
      sum: "{cheap} × {gap}"
      unit: total
      ask: "Imagine swapping every cheaper item for a higher-priced one. How much would the total go up by?"
      wrong: ["{gap}"]
      smaller: "Each swap changes the total by {gap}, and the number of swaps is {cheap}. What is {shift.expression}?"
      why: "Swapping every cheaper item for a higher-priced one takes the total up by {shift.sum}."
    - name: level
      sum: "{total} + {shift}"
      unit: total
      ask: "What would the total be then, with everything at the higher price?"
      smaller: "The {total} goes up by {shift}. What is {level.expression}?"
      why: "With everything at the higher price, the total would be {level.sum}."
    - name: count
      sum: "{dear} + {cheap}"
      ask: "How many items would that {level} pay for?"
      smaller: "Count both kinds together. What is {count.expression}?"
      why: "That pays for {count.sum} items, all at the same price."
    - {name: price, sum: "{level} ÷ {count}", unit: total, why: "So the higher price is {price.sum}."}
  answer: "{price}"
  other_ways:
    - - {name: lots, sum: "{dear} + {cheap}", accepted: ["{lots}x"], ask: "Call the higher price x, so the other price is x − {gap.number}. How many lots of x are in the total?", why: "Every item has one x in its price, so there are {lots.sum}."}
      - {name: side, sum: "{total} + {shift}", ask: "The equation is {lots}x − {shift.number} = {total.number}. What is {lots}x equal to?", why: "{lots}x = {side.sum}."}
      - {name: back, sum: "{side} ÷ {lots}", unit: total, why: "So x = {back.sum}."}
  slips:
    - belief: Shares the total equally and ignores the difference in price.
      lines: [{name: slip, sum: "{total} ÷ {count}", unit: total}]
      answer: "{slip}"
      counter: {ask: "Dividing {total} by {count} gives every item the same price. Do they all cost the same?", answer: "no", wrong: ["yes"], why: "One kind costs {gap} more, so deal with that before you divide."}
    - belief: Counts the difference only once.
      lines: [{name: slip, sum: "({total} + {gap}) ÷ {count}", unit: total}]
      answer: "{slip}"
      counter: {ask: "Does the {gap} difference apply just once, or to each of the {cheap} cheaper items?", answer: to each, accepted: [each, each one, all of them], wrong: [once, just once], why: "It applies to each of them, so it counts {cheap} times."}
    - belief: Gives the cheaper price.
      lines: [{name: slip, sum: "{price} − {gap}", unit: total}]
      answer: "{slip}"
      counter: {ask: "{slip} is one of the two prices. Does the question ask for the lower price or the higher?", answer: the higher, accepted: [higher, higher-priced], wrong: [the lower, lower, cheaper], why: "It asks for the higher price, and {slip} is the lower."}
