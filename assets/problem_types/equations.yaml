# Problem types. Model-written; the format is in docs/problem-format.md.
- name: Solving ax + b = c
  note: Solving a two-step equation
  idea: An equation stays true when you do the same to both sides, so undo what was done to the letter, last thing first.
  examples:
    - {question: "Solve 4x + 9 = 37.", answer: "x = 7"}
    - {question: "Solve 5n + 3 = 43.", answer: "n = 8"}
    - {question: "Solve 2y + 15 = 9.", answer: "y = −3"}
  lines:
    - ask: "Here {x} is multiplied by {a}, and {b} is added. Which was done last: the multiplying or the adding?"
      answer: the adding
      accepted: [add, plus, "adding {b}"]
      wrong: [the multiplying, times]
      smaller: "To work out {a}{x} + {b}, you first find {a} × {x}. What is left to do then: multiplying or adding?"
      why: "The {b} was added last, so it is the first thing to undo."
    - name: term
      sum: "{c} − {b}"
      ask: "Undo the adding, on both sides. What is {a}{x} equal to?"
      smaller: "Something plus {b} makes {c}. What is {term.expression}?"
      why: "Taking {b} from both sides leaves {a}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {a}"
      why: "Dividing both sides by {a} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: side, sum: "{c} ÷ {a}", ask: "You are dividing everything by {a} first. What does the {c} become?", why: "{side.sum}."}
      - {name: extra, sum: "{b} ÷ {a}", ask: "Every term has to be divided. What does the {b} become?", why: "{extra.sum}."}
      - {name: back, sum: "{side} − {extra}", why: "{x} = {back.sum}."}
  slips:
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "({c} + {b}) ÷ {a}"}]
      answer: "{slip}"
      counter: {sum: "{a} × {slip} + {b}", ask: "Put {slip} in place of {x}. What does {a}{x} + {b} come to?", why: "It comes to {result}, and not {c}. Adding {b} again does not undo adding it."}
    - belief: Stops after undoing only the adding.
      lines: [{name: slip, sum: "{c} − {b}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {a} lots of {x}?", answer: "{a} lots", accepted: ["{a}{x}", lots], wrong: [one], why: "It is the value of {a} lots of {x}, so there is still the multiplying to undo."}
    - belief: Divides the total first but not the added number.
      lines: [{name: slip, sum: "{c} ÷ {a} − {b}"}]
      answer: "{slip}"
      counter: {sum: "{a} × {slip} + {b}", ask: "Put {slip} in place of {x}. What does {a}{x} + {b} come to?", why: "It comes to {result}, and not {c}. If you divide first, you must divide the {b} too."}

- name: Solving x + a = b
  note: Solving a one-step equation
  idea: An equation stays true when you do the same to both sides, so undo what was done to the letter.
  examples:
    - {question: "Solve x + 9 = 20.", answer: "x = 11"}
    - {question: "Solve n + 6 = 18.", answer: "n = 12"}
    - {question: "Solve y + 17 = 13.", answer: "y = −4"}
  lines:
    - ask: "When {a} is added to {x}, the result is {b}. Is {x} bigger or smaller than {b}?"
      answer: smaller
      accepted: [less, lower]
      wrong: [bigger, more, greater, larger, higher]
      smaller: "On a number line, you go up {a} from {x} and land on {b}. Did you start on a bigger number or a smaller one?"
      why: "It has to go up by {a} to reach {b}, so {x} is smaller than {b}."
    - ask: "You want {x} on its own. Which does that: adding {a} to both sides, or subtracting {a} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which gets you from {x} + {a} back to just {x}: adding {a} or subtracting {a}?"
      why: "Subtracting {a} undoes adding {a}, and doing it to both sides keeps them equal."
    - name: root
      sum: "{b} − {a}"
      why: "Taking {a} from both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {ask: "You are using a number line. To get from {b} back to {x}, do you go up or down?", answer: down, wrong: [up], why: "You go back the way you came, which is down by {a}."}
      - {name: back, sum: "{b} − {a}", why: "{x} = {back.sum}."}
  slips:
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "{b} + {a}"}]
      answer: "{slip}"
      counter: {sum: "{slip} + {a}", ask: "Put {slip} in place of {x}. What does {x} + {a} come to?", why: "It comes to {result}, and not {b}. Adding {a} again does not undo adding it."}
    - belief: Subtracts the wrong way round.
      lines: [{name: slip, sum: "{a} − {b}"}]
      answer: "{slip}"
      counter: {sum: "{slip} + {a}", ask: "Put {slip} in place of {x}. What does {x} + {a} come to?", why: "It comes to {result}, and not {b}. Start from {b}, and undo the adding."}
    - belief: Changes only the side with the letter.
      lines: [{name: slip, sum: "{b}"}]
      answer: "{slip}"
      counter: {sum: "{slip} + {a}", ask: "Put {slip} in place of {x}. What does {x} + {a} come to?", why: "It comes to {result}, and not {b}. What you do to one side, you must do to the other."}

- name: Solving a + x = b
  note: Solving a one-step equation
  idea: An equation stays true when you do the same to both sides, so undo what was done to the letter.
  examples:
    - {question: "Solve 2 + x = 9.", answer: "x = 7"}
    - {question: "Solve 19 + n = 25.", answer: "n = 6"}
    - {question: "Solve 17 + y = 6.", answer: "y = −11"}
  lines:
    - ask: "When {a} is added to {x}, the result is {b}. Is {x} bigger or smaller than {b}?"
      answer: smaller
      accepted: [less, lower]
      wrong: [bigger, more, greater, larger, higher]
      smaller: "On a number line, you go up {a} from {x} and land on {b}. Did you start on a bigger number or a smaller one?"
      why: "It has to go up by {a} to reach {b}, so {x} is smaller than {b}."
    - ask: "You want {x} on its own. Which does that: adding {a} to both sides, or subtracting {a} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which gets you from {a} + {x} back to just {x}: adding {a} or subtracting {a}?"
      why: "Subtracting {a} undoes adding {a}, and doing it to both sides keeps them equal."
    - name: root
      sum: "{b} − {a}"
      why: "Taking {a} from both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {ask: "You are using a number line. To get from {b} back to {x}, do you go up or down?", answer: down, wrong: [up], why: "You go back the way you came, which is down by {a}."}
      - {name: back, sum: "{b} − {a}", why: "{x} = {back.sum}."}
  slips:
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "{b} + {a}"}]
      answer: "{slip}"
      counter: {sum: "{slip} + {a}", ask: "Put {slip} in place of {x}. What does {a} + {x} come to?", why: "It comes to {result}, and not {b}. Adding {a} again does not undo adding it."}
    - belief: Subtracts the wrong way round.
      lines: [{name: slip, sum: "{a} − {b}"}]
      answer: "{slip}"
      counter: {sum: "{slip} + {a}", ask: "Put {slip} in place of {x}. What does {a} + {x} come to?", why: "It comes to {result}, and not {b}. Start from {b}, and undo the adding."}
    - belief: Changes only the side with the letter.
      lines: [{name: slip, sum: "{b}"}]
      answer: "{slip}"
      counter: {sum: "{slip} + {a}", ask: "Put {slip} in place of {x}. What does {a} + {x} come to?", why: "It comes to {result}, and not {b}. What you do to one side, you must do to the other."}

- name: Solving x − a = b
  note: Solving a one-step equation
  idea: An equation stays true when you do the same to both sides, so undo what was done to the letter.
  examples:
    - {question: "Solve x − 6 = 7.", answer: "x = 13"}
    - {question: "Solve n − 6 = 3.", answer: "n = 9"}
    - {question: "Solve y − 2 = −7.", answer: "y = −5"}
  lines:
    - ask: "When {a} is taken from {x}, the result is {b}. Is {x} bigger or smaller than {b}?"
      answer: bigger
      accepted: [more, greater, larger, higher]
      wrong: [smaller, less, lower]
      smaller: "On a number line, you go down {a} from {x} and land on {b}. Did you start on a bigger number or a smaller one?"
      why: "It has to go down by {a} to reach {b}, so {x} is bigger than {b}."
    - ask: "You want {x} on its own. Which does that: adding {a} to both sides, or subtracting {a} from both sides?"
      answer: adding
      accepted: [add, plus, addition]
      wrong: [subtracting, taking away, minus]
      smaller: "Which gets you from {x} − {a} back to just {x}: adding {a} or subtracting {a}?"
      why: "Adding {a} undoes subtracting {a}, and doing it to both sides keeps them equal."
    - name: root
      sum: "{b} + {a}"
      why: "Adding {a} to both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {ask: "You are using a number line. To get from {b} back to {x}, do you go up or down?", answer: up, wrong: [down], why: "You go back the way you came, which is up by {a}."}
      - {name: back, sum: "{b} + {a}", why: "{x} = {back.sum}."}
  slips:
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "{b} − {a}"}]
      answer: "{slip}"
      counter: {sum: "{slip} − {a}", ask: "Put {slip} in place of {x}. What does {x} − {a} come to?", why: "It comes to {result}, and not {b}. Subtracting {a} again does not undo subtracting it."}
    - belief: Subtracts the wrong way round.
      lines: [{name: slip, sum: "{a} − {b}"}]
      answer: "{slip}"
      counter: {sum: "{slip} − {a}", ask: "Put {slip} in place of {x}. What does {x} − {a} come to?", why: "It comes to {result}, and not {b}. Start from {b}, and undo the subtracting."}
    - belief: Changes only the side with the letter.
      lines: [{name: slip, sum: "{b}"}]
      answer: "{slip}"
      counter: {sum: "{slip} − {a}", ask: "Put {slip} in place of {x}. What does {x} − {a} come to?", why: "It comes to {result}, and not {b}. What you do to one side, you must do to the other."}

- name: Solving ax = b
  note: Solving a one-step equation
  idea: An equation stays true when you do the same to both sides, so undo what was done to the letter.
  examples:
    - {question: "Solve 6x = 42.", answer: "x = 7"}
    - {question: "Solve 2n = 20.", answer: "n = 10"}
    - {question: "Solve 5y = −70.", answer: "y = −14"}
  lines:
    - ask: "Does {a}{x} mean {a} plus {x}, or {a} times {x}?"
      answer: times
      accepted: ["{a} times {x}", "{a} × {x}", multiply]
      wrong: [plus, add]
      smaller: "You can read {a}{x} as {a} lots of {x}. Does 'lots of' mean plus or times?"
      why: "A number written next to a letter multiplies it, so {a} times {x} makes {b}."
    - ask: "You want {x} on its own. Which does that: subtracting {a} from both sides, or dividing both sides by {a}?"
      answer: dividing
      accepted: [divide, division]
      wrong: [subtracting, take away]
      smaller: "Which is the opposite of multiplying: subtracting or dividing?"
      why: "Dividing by {a} undoes multiplying by {a}, and doing it to both sides keeps them equal."
    - name: root
      sum: "{b} ÷ {a}"
      why: "Dividing both sides by {a} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {ask: "You are looking for the missing number in {a} × ___ = {b}. Which number's times table will help?", answer: "{a}", why: "Look for {b} in the {a} times table."}
      - {name: back, sum: "{b} ÷ {a}", whole: true, why: "{a} × {back} = {b}, so {x} = {back}."}
  slips:
    - belief: Subtracts the number in front of the letter instead of dividing by it.
      lines: [{name: slip, sum: "{b} − {a}"}]
      answer: "{slip}"
      counter: {sum: "{a} × {slip}", ask: "Put {slip} in place of {x}. What does {a}{x} come to?", why: "It comes to {result}, and not {b}. {a}{x} means {a} times {x}, and subtracting does not undo multiplying."}
    - belief: Multiplies again instead of undoing the multiplying.
      lines: [{name: slip, sum: "{b} × {a}"}]
      answer: "{slip}"
      counter: {sum: "{a} × {slip}", ask: "Put {slip} in place of {x}. What does {a}{x} come to?", why: "It comes to {result}, and not {b}. Multiplying by {a} again does not undo it."}
    - belief: Divides the wrong way round.
      lines: [{name: slip, sum: "{a} ÷ {b}"}]
      answer: "{slip}"
      counter: {ask: "Which number do you divide by to turn {a}{x} into just {x}?", answer: "{a}", wrong: ["{b}"], why: "You divide by {a}, so the {b} must be divided by {a} too."}

- name: Solving x/a = b
  note: Solving a one-step equation
  idea: An equation stays true when you do the same to both sides, so undo what was done to the letter.
  examples:
    - {question: "Solve x/6 = 4.", answer: "x = 24"}
    - {question: "Solve n/3 = 7.", answer: "n = 21"}
    - {question: "Solve y/5 = −2.", answer: "y = −10"}
  lines:
    - ask: "Does {x}/{a} mean {x} times {a}, or {x} divided by {a}?"
      answer: divided
      accepted: ["{x} divided by {a}", "{x} ÷ {a}", divide]
      wrong: [times, multiply]
      smaller: "Think of a fraction as a sharing. Does its line mean times or divided?"
      why: "A fraction line means divide, so {x} divided by {a} makes {b}."
    - ask: "You want {x} on its own. Which does that: multiplying both sides by {a}, or dividing both sides by {a}?"
      answer: multiplying
      accepted: [multiply, times]
      wrong: [dividing, divide]
      smaller: "Which is the opposite of dividing: adding or multiplying?"
      why: "Multiplying by {a} undoes dividing by {a}, and doing it to both sides keeps them equal."
    - name: root
      sum: "{b} × {a}"
      why: "Multiplying both sides by {a} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: parts, sum: "{a}", whole: true, ask: "You are drawing {x} as a bar cut into equal parts, each worth {b}. How many parts are there?", why: "Dividing by {a} makes {a} equal parts."}
      - {name: back, sum: "{parts} × {b}", why: "The whole bar is {back.sum}."}
  slips:
    - belief: Divides again instead of undoing the dividing.
      lines: [{name: slip, sum: "{b} ÷ {a}"}]
      answer: "{slip}"
      counter: {ask: "Try an easy one. A number is divided by two, and that gives six. What was the number?", answer: "12", wrong: ["3"], why: "You multiplied to get back to it. In the same way, multiplying by {a} undoes dividing by {a}."}
    - belief: Adds the number instead of multiplying by it.
      lines: [{name: slip, sum: "{b} + {a}"}]
      answer: "{slip}"
      counter: {ask: "Adding {a} undoes subtracting {a}. But in {x}/{a}, is {x} being divided or having something subtracted?", answer: divided, accepted: [divide, dividing], wrong: [subtracted], why: "It is divided by {a}, and adding does not undo dividing."}

- name: Solving ax − b = c
  note: Solving a two-step equation
  idea: An equation stays true when you do the same to both sides, so undo what was done to the letter, last thing first.
  examples:
    - {question: "Solve 2x − 3 = 25.", answer: "x = 14"}
    - {question: "Solve 6n − 12 = 30.", answer: "n = 7"}
    - {question: "Solve 6y − 9 = −51.", answer: "y = −7"}
  lines:
    - ask: "Here {x} is multiplied by {a}, and {b} is subtracted. Which was done last: the multiplying or the subtracting?"
      answer: the subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [the multiplying, times]
      smaller: "To work out {a}{x} − {b}, you first find {a} × {x}. What is left to do then: multiplying or subtracting?"
      why: "The {b} was subtracted last, so it is the first thing to undo."
    - name: term
      sum: "{c} + {b}"
      ask: "Undo the subtracting, on both sides. What is {a}{x} equal to?"
      smaller: "Something take away {b} leaves {c}. What is {term.expression}?"
      why: "Adding {b} to both sides leaves {a}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {a}"
      why: "Dividing both sides by {a} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: side, sum: "{c} ÷ {a}", ask: "You are dividing everything by {a} first. What does the {c} become?", why: "{side.sum}."}
      - {name: extra, sum: "{b} ÷ {a}", ask: "Every term has to be divided. What does the {b} become?", why: "{extra.sum}."}
      - {name: back, sum: "{side} + {extra}", why: "{x} = {back.sum}."}
  slips:
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "({c} − {b}) ÷ {a}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {a}{x} − {b} and take away another {b}. How much has been taken from {a}{x} altogether?", wrong: ["0"], why: "That makes {a}{x} − {result}, and not {a}{x} on its own. To undo subtracting {b}, you add it."}
    - belief: Stops after undoing only the subtracting.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {a} lots of {x}?", answer: "{a} lots", accepted: ["{a}{x}", lots], wrong: [one], why: "It is the value of {a} lots of {x}, so there is still the multiplying to undo."}
    - belief: Divides the total first but not the other number.
      lines: [{name: slip, sum: "{c} ÷ {a} + {b}"}]
      answer: "{slip}"
      counter: {ask: "When you divide {a}{x} − {b} by {a}, does the {b} get divided too, or does it stay the same?", answer: divided, accepted: [divided too, divide], wrong: [stays the same], why: "The whole side is divided by {a}, so the {b} is divided too."}

- name: Solving a + bx = c
  note: Solving a two-step equation
  idea: An equation stays true when you do the same to both sides, so undo what was done to the letter, last thing first.
  examples:
    - {question: "Solve 19 + 2x = 37.", answer: "x = 9"}
    - {question: "Solve 11 + 6n = 41.", answer: "n = 5"}
    - {question: "Solve 3 + 4y = −29.", answer: "y = −8"}
  lines:
    - ask: "Here {x} is multiplied by {b}, and {a} is added. Which was done last: the multiplying or the adding?"
      answer: the adding
      accepted: [add, plus, addition]
      wrong: [the multiplying, times]
      smaller: "To work out {a} + {b}{x}, you first find {b} × {x}. What is left to do then: multiplying or adding?"
      why: "The {a} was added last, so it is the first thing to undo."
    - name: term
      sum: "{c} − {a}"
      ask: "Undo the adding, on both sides. What is {b}{x} equal to?"
      smaller: "Something plus {a} makes {c}. What is {term.expression}?"
      why: "Taking {a} from both sides leaves {b}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {b}"
      why: "Dividing both sides by {b} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: side, sum: "{c} ÷ {b}", ask: "You are dividing everything by {b} first. What does the {c} become?", why: "{side.sum}."}
      - {name: extra, sum: "{a} ÷ {b}", ask: "Every term has to be divided. What does the {a} become?", why: "{extra.sum}."}
      - {name: back, sum: "{side} − {extra}", why: "{x} = {back.sum}."}
  slips:
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "({c} + {a}) ÷ {b}"}]
      answer: "{slip}"
      counter: {sum: "{a} + {a}", ask: "Start with {b}{x} + {a} and add another {a}. How much has been added to {b}{x} altogether?", wrong: ["0"], why: "That makes {b}{x} + {result}, and not {b}{x} on its own. To undo adding {a}, you subtract it."}
    - belief: Stops after undoing only the adding.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {b} lots of {x}?", answer: "{b} lots", accepted: ["{b}{x}", lots], wrong: [one], why: "It is the value of {b} lots of {x}, so there is still the multiplying to undo."}
    - belief: Divides the total first but not the other number.
      lines: [{name: slip, sum: "{c} ÷ {b} − {a}"}]
      answer: "{slip}"
      counter: {ask: "When you divide {a} + {b}{x} by {b}, does the {a} get divided too, or does it stay the same?", answer: divided, accepted: [divided too, divide], wrong: [stays the same], why: "The whole side is divided by {b}, so the {a} is divided too."}
    - belief: Adds the lone number to the number in front of the letter.
      lines: [{name: slip, sum: "{c} ÷ ({a} + {b})"}]
      answer: "{slip}"
      counter: {ask: "In {a} + {b}{x}, how many lots of {x} are there?", answer: "{b}", why: "There are only {b} lots of {x}. The {a} has no {x}, so it cannot be joined to them."}

- name: Solving a − bx = c
  note: Solving a two-step equation
  idea: When the letter's term is taken away, first find how much was taken away, and then divide to find the letter.
  examples:
    - {question: "Solve 20 − 2x = 4.", answer: "x = 8"}
    - {question: "Solve 17 − 4n = 5.", answer: "n = 3"}
    - {question: "Solve 4 − 6y = 64.", answer: "y = −10"}
  lines:
    - ask: "In {a} − {b}{x}, which is being taken away: the {a} or the {b}{x}?"
      answer: "{b}{x}"
      accepted: ["the {b}{x}", the second]
      wrong: ["{a}", the first]
      smaller: "Which comes just after the minus sign: {a} or {b}{x}?"
      why: "You start with {a} and take away {b}{x}, which leaves {c}."
    - name: term
      sum: "{a} − {c}"
      ask: "Taking {b}{x} from {a} leaves {c}. What is {b}{x} equal to?"
      smaller: "{a} take away something leaves {c}. What is {term.expression}?"
      why: "{b}{x} is what you take from {a} to leave {c}, so {b}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {b}"
      why: "Dividing both sides by {b} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {ask: "You are taking {a} from both sides first. Does that leave {b}{x} or −{b}{x}?", answer: "−{b}{x}", accepted: [negative, minus], wrong: [positive], why: "The minus sign stays with its term, so you divide by −{b} next."}
      - {name: back, sum: "({c} − {a}) ÷ (−{b})", why: "{x} = {back.sum}."}
  slips:
    - belief: Loses the minus sign in front of the letter's term.
      lines: [{name: slip, sum: "({c} − {a}) ÷ {b}"}]
      answer: "{slip}"
      counter: {sum: "{a} − {b} × {slip}", ask: "Put {slip} in place of {x}. What does {a} − {b}{x} come to?", why: "It comes to {result}, and not {c}. Taking {a} from both sides leaves −{b}{x}, with its minus sign."}
    - belief: Adds the first number, as if the minus sign belonged to it.
      lines: [{name: slip, sum: "({c} + {a}) ÷ {b}"}]
      answer: "{slip}"
      counter: {ask: "Does the minus sign in {a} − {b}{x} belong to the {a} or to the {b}{x}?", answer: "{b}{x}", wrong: ["{a}"], why: "It belongs to the {b}{x}. The {a} is not taken away, so adding {a} does not undo anything."}
    - belief: Stops after finding how much was taken away.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {b} lots of {x}?", answer: "{b} lots", accepted: ["{b}{x}", lots], wrong: [one], why: "It is the value of {b} lots of {x}, so there is still the multiplying to undo."}

- name: Solving x/a + b = c
  note: Solving a two-step equation
  idea: An equation stays true when you do the same to both sides, so undo what was done to the letter, last thing first.
  examples:
    - {question: "Solve x/4 + 10 = 16.", answer: "x = 24"}
    - {question: "Solve n/2 + 16 = 34.", answer: "n = 36"}
    - {question: "Solve y/3 + 14 = 2.", answer: "y = −36"}
  lines:
    - ask: "Here {x} is divided by {a}, and {b} is added. Which was done last: the dividing or the adding?"
      answer: the adding
      accepted: [add, plus, addition]
      wrong: [the dividing, divide]
      smaller: "To work out {x}/{a} + {b}, you first find {x} ÷ {a}. What is left to do then: dividing or adding?"
      why: "The {b} was added last, so it is the first thing to undo."
    - name: term
      sum: "{c} − {b}"
      ask: "Undo the adding, on both sides. What is {x}/{a} equal to?"
      smaller: "Something plus {b} makes {c}. What is {term.expression}?"
      why: "Taking {b} from both sides leaves {x}/{a} = {term.sum}."
    - name: root
      sum: "{term} × {a}"
      why: "Multiplying both sides by {a} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: side, sum: "{c} × {a}", ask: "You are multiplying everything by {a} first. What does the {c} become?", why: "{side.sum}."}
      - {name: extra, sum: "{b} × {a}", ask: "Every term has to be multiplied. What does the {b} become?", why: "{extra.sum}."}
      - {name: back, sum: "{side} − {extra}", why: "{x} = {back.sum}."}
  slips:
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "({c} + {b}) × {a}"}]
      answer: "{slip}"
      counter: {sum: "{slip} ÷ {a} + {b}", ask: "Put {slip} in place of {x}. What does {x}/{a} + {b} come to?", why: "It comes to {result}, and not {c}. Adding {b} again does not undo adding it."}
    - belief: Multiplies the total first but not the other number.
      lines: [{name: slip, sum: "{c} × {a} − {b}"}]
      answer: "{slip}"
      counter: {ask: "When you multiply {x}/{a} + {b} by {a}, does the {b} get multiplied too, or does it stay the same?", answer: multiplied, accepted: [multiplied too, multiply, times], wrong: [stays the same], why: "The whole side is multiplied by {a}, so the {b} is multiplied too."}
    - belief: Stops after undoing only the adding.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of {x} before it is divided by {a}, or after?", answer: after, wrong: [before], why: "It is the value of {x}/{a}, so there is still the dividing to undo."}
    - belief: Divides again instead of undoing the dividing.
      lines: [{name: slip, sum: "{term} ÷ {a}"}]
      answer: "{slip}"
      counter: {ask: "Try an easy one. A number is divided by two, and that gives six. What was the number?", answer: "12", wrong: ["3"], why: "You multiplied to get back to it. In the same way, multiplying by {a} undoes dividing by {a}."}

- name: Solving x/a − b = c
  note: Solving a two-step equation
  idea: An equation stays true when you do the same to both sides, so undo what was done to the letter, last thing first.
  examples:
    - {question: "Solve x/2 − 3 = 9.", answer: "x = 24"}
    - {question: "Solve n/3 − 4 = 6.", answer: "n = 30"}
    - {question: "Solve y/5 − 4 = −10.", answer: "y = −30"}
  lines:
    - ask: "Here {x} is divided by {a}, and {b} is subtracted. Which was done last: the dividing or the subtracting?"
      answer: the subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [the dividing, divide]
      smaller: "To work out {x}/{a} − {b}, you first find {x} ÷ {a}. What is left to do then: dividing or subtracting?"
      why: "The {b} was subtracted last, so it is the first thing to undo."
    - name: term
      sum: "{c} + {b}"
      ask: "Undo the subtracting, on both sides. What is {x}/{a} equal to?"
      smaller: "Something take away {b} leaves {c}. What is {term.expression}?"
      why: "Adding {b} to both sides leaves {x}/{a} = {term.sum}."
    - name: root
      sum: "{term} × {a}"
      why: "Multiplying both sides by {a} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: side, sum: "{c} × {a}", ask: "You are multiplying everything by {a} first. What does the {c} become?", why: "{side.sum}."}
      - {name: extra, sum: "{b} × {a}", ask: "Every term has to be multiplied. What does the {b} become?", why: "{extra.sum}."}
      - {name: back, sum: "{side} + {extra}", why: "{x} = {back.sum}."}
  slips:
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "({c} − {b}) × {a}"}]
      answer: "{slip}"
      counter: {sum: "{slip} ÷ {a} − {b}", ask: "Put {slip} in place of {x}. What does {x}/{a} − {b} come to?", why: "It comes to {result}, and not {c}. Subtracting {b} again does not undo subtracting it."}
    - belief: Multiplies the total first but not the other number.
      lines: [{name: slip, sum: "{c} × {a} + {b}"}]
      answer: "{slip}"
      counter: {ask: "When you multiply {x}/{a} − {b} by {a}, does the {b} get multiplied too, or does it stay the same?", answer: multiplied, accepted: [multiplied too, multiply, times], wrong: [stays the same], why: "The whole side is multiplied by {a}, so the {b} is multiplied too."}
    - belief: Stops after undoing only the subtracting.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of {x} before it is divided by {a}, or after?", answer: after, wrong: [before], why: "It is the value of {x}/{a}, so there is still the dividing to undo."}
    - belief: Divides again instead of undoing the dividing.
      lines: [{name: slip, sum: "{term} ÷ {a}"}]
      answer: "{slip}"
      counter: {ask: "Try an easy one. A number is divided by two, and that gives six. What was the number?", answer: "12", wrong: ["3"], why: "You multiplied to get back to it. In the same way, multiplying by {a} undoes dividing by {a}."}

- name: Solving (x + a)/b = c
  note: Solving a two-step equation
  idea: An equation stays true when you do the same to both sides, so undo what was done to the letter, last thing first.
  examples:
    - {question: "Solve (x + 7)/5 = 3.", answer: "x = 8"}
    - {question: "Solve (n + 11)/7 = 3.", answer: "n = 10"}
    - {question: "Solve (y + 2)/3 = −4.", answer: "y = −14"}
  lines:
    - ask: "The whole of {x} + {a} is divided by {b}. Which was done last: the adding or the dividing?"
      answer: the dividing
      accepted: [divide, division]
      wrong: [the adding]
      smaller: "To work out ({x} + {a})/{b}, you first find {x} + {a}. What is left to do then: adding or dividing?"
      why: "The dividing by {b} was done last, so it is the first thing to undo."
    - name: term
      sum: "{c} × {b}"
      ask: "Undo the dividing, on both sides. What is {x} + {a} equal to?"
      smaller: "Something divided by {b} makes {c}. What is {term.expression}?"
      why: "Multiplying both sides by {b} gives {x} + {a} = {term.sum}."
    - name: root
      sum: "{term} − {a}"
      why: "Taking {a} from both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: extra, sum: "{a} ÷ {b}", ask: "You are splitting the fraction into {x}/{b} + {a}/{b}. What is {a}/{b} as one number?", why: "{extra.sum}."}
      - {name: part, sum: "{c} − {extra}", ask: "What is {x}/{b} equal to?", why: "{x}/{b} = {part.sum}."}
      - {name: back, sum: "{part} × {b}", why: "{x} = {back.sum}."}
  slips:
    - belief: Undoes the adding before the dividing.
      lines: [{name: slip, sum: "({c} − {a}) × {b}"}]
      answer: "{slip}"
      counter: {sum: "{slip} + {a}", ask: "The top of the fraction has to be {c} × {b}. With {slip} in place of {x}, what does {x} + {a} come to?", why: "It comes to {result}, which is not {c} × {b}. The dividing was done last, so undo it first."}
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "{term} + {a}"}]
      answer: "{slip}"
      counter: {sum: "{a} + {a}", ask: "Start with {x} + {a} and add another {a}. How much has been added to {x} altogether?", wrong: ["0"], why: "That makes {x} + {result}, and not {x} on its own. To undo adding {a}, you subtract it."}
    - belief: Stops after undoing only the dividing.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {sum: "{slip} + {a}", ask: "You need {x} + {a} to be {term}. With {slip} in place of {x}, what does {x} + {a} come to?", why: "It comes to {result}, and not {term}. There is still the adding to undo."}
    - belief: Divides again instead of undoing the dividing.
      lines: [{name: slip, sum: "{c} ÷ {b} − {a}"}]
      answer: "{slip}"
      counter: {ask: "Try an easy one. A number is divided by two, and that gives six. What was the number?", answer: "12", wrong: ["3"], why: "You multiplied to get back to it. In the same way, multiplying by {b} undoes dividing by {b}."}

- name: Solving (x − a)/b = c
  note: Solving a two-step equation
  idea: An equation stays true when you do the same to both sides, so undo what was done to the letter, last thing first.
  examples:
    - {question: "Solve (x − 3)/5 = 2.", answer: "x = 13"}
    - {question: "Solve (n − 2)/4 = 3.", answer: "n = 14"}
    - {question: "Solve (y − 8)/4 = −5.", answer: "y = −12"}
  lines:
    - ask: "The whole of {x} − {a} is divided by {b}. Which was done last: the subtracting or the dividing?"
      answer: the dividing
      accepted: [divide, division]
      wrong: [the subtracting]
      smaller: "To work out ({x} − {a})/{b}, you first find {x} − {a}. What is left to do then: subtracting or dividing?"
      why: "The dividing by {b} was done last, so it is the first thing to undo."
    - name: term
      sum: "{c} × {b}"
      ask: "Undo the dividing, on both sides. What is {x} − {a} equal to?"
      smaller: "Something divided by {b} makes {c}. What is {term.expression}?"
      why: "Multiplying both sides by {b} gives {x} − {a} = {term.sum}."
    - name: root
      sum: "{term} + {a}"
      why: "Adding {a} to both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: extra, sum: "{a} ÷ {b}", ask: "You are splitting the fraction into {x}/{b} − {a}/{b}. What is {a}/{b} as one number?", why: "{extra.sum}."}
      - {name: part, sum: "{c} + {extra}", ask: "What is {x}/{b} equal to?", why: "{x}/{b} = {part.sum}."}
      - {name: back, sum: "{part} × {b}", why: "{x} = {back.sum}."}
  slips:
    - belief: Undoes the subtracting before the dividing.
      lines: [{name: slip, sum: "({c} + {a}) × {b}"}]
      answer: "{slip}"
      counter: {sum: "{slip} − {a}", ask: "The top of the fraction has to be {c} × {b}. With {slip} in place of {x}, what does {x} − {a} come to?", why: "It comes to {result}, which is not {c} × {b}. The dividing was done last, so undo it first."}
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "{term} − {a}"}]
      answer: "{slip}"
      counter: {sum: "{a} + {a}", ask: "Start with {x} − {a} and take away another {a}. How much has been taken from {x} altogether?", wrong: ["0"], why: "That makes {x} − {result}, and not {x} on its own. To undo subtracting {a}, you add it."}
    - belief: Stops after undoing only the dividing.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {sum: "{slip} − {a}", ask: "You need {x} − {a} to be {term}. With {slip} in place of {x}, what does {x} − {a} come to?", why: "It comes to {result}, and not {term}. There is still the subtracting to undo."}
    - belief: Divides again instead of undoing the dividing.
      lines: [{name: slip, sum: "{c} ÷ {b} + {a}"}]
      answer: "{slip}"
      counter: {ask: "Try an easy one. A number is divided by two, and that gives six. What was the number?", answer: "12", wrong: ["3"], why: "You multiplied to get back to it. In the same way, multiplying by {b} undoes dividing by {b}."}

- name: Solving (ax + b)/c = d
  note: Solving a two-step equation
  idea: An equation stays true when you do the same to both sides, so undo what was done to the letter, last thing first.
  examples:
    - {question: "Solve (6x + 3)/5 = 9.", answer: "x = 7"}
    - {question: "Solve (2n + 12)/7 = 6.", answer: "n = 15"}
    - {question: "Solve (5y + 9)/3 = −17.", answer: "y = −12"}
  lines:
    - ask: "Here {x} is multiplied, {b} is added, and all of that is divided by {c}. Which do you undo first: the multiplying, the adding or the dividing?"
      answer: the dividing
      accepted: [divide, division]
      wrong: [the multiplying, the adding]
      smaller: "You undo the last thing first. Once you have worked out {a}{x} + {b}, what is left to do: multiplying or dividing?"
      why: "The dividing by {c} was done last, so it is the first thing to undo."
    - name: top
      sum: "{d} × {c}"
      ask: "Undo the dividing, on both sides. What is {a}{x} + {b} equal to?"
      smaller: "Something divided by {c} makes {d}. What is {top.expression}?"
      why: "Multiplying both sides by {c} gives {a}{x} + {b} = {top.sum}."
    - name: term
      sum: "{top} − {b}"
      ask: "Now {a}{x} + {b} = {top}. What is {a}{x} equal to?"
      smaller: "Something plus {b} makes {top}. What is {term.expression}?"
      why: "Taking {b} from both sides leaves {a}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {a}"
      why: "Dividing both sides by {a} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: extra, sum: "{b} ÷ {c}", ask: "You are splitting the fraction into {a}{x}/{c} + {b}/{c}. What is {b}/{c} as one number?", why: "{extra.sum}."}
      - {name: part, sum: "{d} − {extra}", ask: "What is {a}{x}/{c} equal to?", why: "{a}{x}/{c} = {part.sum}."}
      - {name: back, sum: "{part} × {c} ÷ {a}", why: "{x} = {back.sum}."}
  slips:
    - belief: Undoes the adding before the dividing.
      lines: [{name: slip, sum: "({d} − {b}) × {c} ÷ {a}"}]
      answer: "{slip}"
      counter: {ask: "In ({a}{x} + {b})/{c}, is the {b} added before the dividing or after it?", answer: before, accepted: [first], wrong: [after], why: "It is added before the dividing. The dividing comes last, so it has to be undone first."}
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "({top} + {b}) ÷ {a}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {a}{x} + {b} and add another {b}. How much has been added to {a}{x} altogether?", wrong: ["0"], why: "That makes {a}{x} + {result}, and not {a}{x} on its own. To undo adding {b}, you subtract it."}
    - belief: Stops before undoing the multiplying.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {a} lots of {x}?", answer: "{a} lots", accepted: ["{a}{x}", lots], wrong: [one], why: "It is the value of {a} lots of {x}, so there is still the multiplying to undo."}
    - belief: Divides again instead of undoing the dividing.
      lines: [{name: slip, sum: "({d} ÷ {c} − {b}) ÷ {a}"}]
      answer: "{slip}"
      counter: {ask: "Try an easy one. A number is divided by two, and that gives six. What was the number?", answer: "12", wrong: ["3"], why: "You multiplied to get back to it. In the same way, multiplying by {c} undoes dividing by {c}."}

- name: Solving (ax − b)/c = d
  note: Solving a two-step equation
  idea: An equation stays true when you do the same to both sides, so undo what was done to the letter, last thing first.
  examples:
    - {question: "Solve (4x − 6)/2 = 23.", answer: "x = 13"}
    - {question: "Solve (5n − 4)/3 = 22.", answer: "n = 14"}
    - {question: "Solve (3y − 11)/4 = −8.", answer: "y = −7"}
  lines:
    - ask: "Here {x} is multiplied, {b} is subtracted, and all of that is divided by {c}. Which do you undo first: the multiplying, the subtracting or the dividing?"
      answer: the dividing
      accepted: [divide, division]
      wrong: [the multiplying, the subtracting]
      smaller: "You undo the last thing first. Once you have worked out {a}{x} − {b}, what is left to do: multiplying or dividing?"
      why: "The dividing by {c} was done last, so it is the first thing to undo."
    - name: top
      sum: "{d} × {c}"
      ask: "Undo the dividing, on both sides. What is {a}{x} − {b} equal to?"
      smaller: "Something divided by {c} makes {d}. What is {top.expression}?"
      why: "Multiplying both sides by {c} gives {a}{x} − {b} = {top.sum}."
    - name: term
      sum: "{top} + {b}"
      ask: "Now {a}{x} − {b} = {top}. What is {a}{x} equal to?"
      smaller: "Something take away {b} leaves {top}. What is {term.expression}?"
      why: "Adding {b} to both sides leaves {a}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {a}"
      why: "Dividing both sides by {a} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: extra, sum: "{b} ÷ {c}", ask: "You are splitting the fraction into {a}{x}/{c} − {b}/{c}. What is {b}/{c} as one number?", why: "{extra.sum}."}
      - {name: part, sum: "{d} + {extra}", ask: "What is {a}{x}/{c} equal to?", why: "{a}{x}/{c} = {part.sum}."}
      - {name: back, sum: "{part} × {c} ÷ {a}", why: "{x} = {back.sum}."}
  slips:
    - belief: Undoes the subtracting before the dividing.
      lines: [{name: slip, sum: "({d} + {b}) × {c} ÷ {a}"}]
      answer: "{slip}"
      counter: {ask: "In ({a}{x} − {b})/{c}, is the {b} subtracted before the dividing or after it?", answer: before, accepted: [first], wrong: [after], why: "It is subtracted before the dividing. The dividing comes last, so it has to be undone first."}
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "({top} − {b}) ÷ {a}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {a}{x} − {b} and take away another {b}. How much has been taken from {a}{x} altogether?", wrong: ["0"], why: "That makes {a}{x} − {result}, and not {a}{x} on its own. To undo subtracting {b}, you add it."}
    - belief: Stops before undoing the multiplying.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {a} lots of {x}?", answer: "{a} lots", accepted: ["{a}{x}", lots], wrong: [one], why: "It is the value of {a} lots of {x}, so there is still the multiplying to undo."}
    - belief: Divides again instead of undoing the dividing.
      lines: [{name: slip, sum: "({d} ÷ {c} + {b}) ÷ {a}"}]
      answer: "{slip}"
      counter: {ask: "Try an easy one. A number is divided by two, and that gives six. What was the number?", answer: "12", wrong: ["3"], why: "You multiplied to get back to it. In the same way, multiplying by {c} undoes dividing by {c}."}

- name: Solving ax/b = c
  note: Solving a two-step equation
  idea: An equation stays true when you do the same to both sides, so undo what was done to the letter, last thing first.
  examples:
    - {question: "Solve 6x/3 = 24.", answer: "x = 12"}
    - {question: "Solve 2n/3 = 10.", answer: "n = 15"}
    - {question: "Solve 3y/6 = −4.", answer: "y = −8"}
  lines:
    - ask: "Here {x} is multiplied by {a}, and then divided by {b}. Which gets rid of the fraction: multiplying both sides by {b}, or dividing both sides by {b}?"
      answer: multiplying
      accepted: [multiply, times]
      wrong: [dividing, divide]
      smaller: "Which is the opposite of dividing: adding or multiplying?"
      why: "Multiplying by {b} undoes dividing by {b}."
    - name: term
      sum: "{c} × {b}"
      ask: "Undo the dividing, on both sides. What is {a}{x} equal to?"
      smaller: "Something divided by {b} makes {c}. What is {term.expression}?"
      why: "Multiplying both sides by {b} gives {a}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {a}"
      why: "Dividing both sides by {a} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: part, sum: "{c} ÷ {a}", ask: "You are dividing both sides by {a} first. What is {x}/{b} equal to?", why: "{x}/{b} = {part.sum}."}
      - {name: back, sum: "{part} × {b}", why: "{x} = {back.sum}."}
  slips:
    - belief: Multiplies and divides by the same numbers again instead of undoing them.
      lines: [{name: slip, sum: "{c} × {a} ÷ {b}"}]
      answer: "{slip}"
      counter: {ask: "In the equation, {x} is multiplied by {a}. Which undoes that: multiplying by {a} or dividing by {a}?", answer: dividing, accepted: [divide, division], wrong: [multiplying], why: "Dividing by {a} undoes it. Each step is undone by its opposite."}
    - belief: Stops after undoing only the dividing.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {a} lots of {x}?", answer: "{a} lots", accepted: ["{a}{x}", lots], wrong: [one], why: "It is the value of {a} lots of {x}, so there is still the multiplying to undo."}
    - belief: Stops after undoing only the multiplying.
      lines: [{name: slip, sum: "{c} ÷ {a}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of {x} before it is divided by {b}, or after?", answer: after, wrong: [before], why: "It is the value of {x}/{b}, so there is still the dividing to undo."}

- name: Solving a(x + b) = c
  note: Solving an equation with brackets
  idea: A number outside a bracket multiplies everything inside it, so divide both sides by that number or multiply out every term.
  examples:
    - {question: "Solve 4(x + 6) = 52.", answer: "x = 7"}
    - {question: "Solve 4(n + 2) = 44.", answer: "n = 9"}
    - {question: "Solve 5(y + 3) = −55.", answer: "y = −14"}
  lines:
    - ask: "In {a}({x} + {b}), what does the {a} multiply: only the {x}, or the whole bracket?"
      answer: the whole bracket
      accepted: [whole, the bracket, both, everything, all of it, "{x} + {b}"]
      wrong: ["only the {x}", only the first]
      smaller: "A bracket holds {x} + {b} together as one amount. Are there {a} lots of only the {x}, or of the whole bracket?"
      why: "The {a} multiplies the whole bracket, so {a} lots of ({x} + {b}) make {c}."
    - name: inside
      sum: "{c} ÷ {a}"
      ask: "{a} lots of the bracket make {c}. What is {x} + {b} equal to?"
      smaller: "{a} times something makes {c}. What is {inside.expression}?"
      why: "Dividing both sides by {a} gives {x} + {b} = {inside.sum}."
    - name: root
      sum: "{inside} − {b}"
      why: "Taking {b} from both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: extra, sum: "{a} × {b}", ask: "You are multiplying out the bracket first. What does the {b} become?", why: "{extra.sum}."}
      - {name: rest, sum: "{c} − {extra}", ask: "Now {a}{x} + {extra} = {c}. What is {a}{x} equal to?", why: "{a}{x} = {rest.sum}."}
      - {name: back, sum: "{rest} ÷ {a}", why: "{x} = {back.sum}."}
  slips:
    - belief: Multiplies only the first term in the bracket.
      lines: [{name: slip, sum: "({c} − {b}) ÷ {a}"}]
      answer: "{slip}"
      counter: {sum: "{a} × {b}", ask: "{a}({x} + {b}) means {a} lots of everything in the bracket. What do {a} lots of the {b} come to?", wrong: ["{b}"], why: "They come to {result}, and not {b}. The {a} multiplies both terms in the bracket."}
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "{inside} + {b}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {x} + {b} and add another {b}. How much has been added to {x} altogether?", wrong: ["0"], why: "That makes {x} + {result}, and not {x} on its own. To undo adding {b}, you subtract it."}
    - belief: Stops after finding the value of the bracket.
      lines: [{name: slip, sum: "{inside}"}]
      answer: "{slip}"
      counter: {sum: "{a} × ({slip} + {b})", ask: "Put {slip} in place of {x}. What does {a}({x} + {b}) come to?", why: "It comes to {result}, and not {c}. {slip} is the value of the whole bracket, not of {x}."}

- name: Solving a(bx + c) = d
  note: Solving an equation with brackets
  idea: A number outside a bracket multiplies everything inside it, so divide both sides by that number or multiply out every term.
  examples:
    - {question: "Solve 4(2x + 7) = 68.", answer: "x = 5"}
    - {question: "Solve 2(6n + 3) = 54.", answer: "n = 4"}
    - {question: "Solve 2(4y + 10) = −44.", answer: "y = −8"}
  lines:
    - ask: "In {a}({b}{x} + {c}), what does the {a} multiply: only the {b}{x}, or the whole bracket?"
      answer: the whole bracket
      accepted: [whole, the bracket, both, everything, all of it, "{b}{x} + {c}"]
      wrong: ["only the {b}{x}", only the first]
      smaller: "A bracket holds {b}{x} + {c} together as one amount. Are there {a} lots of only the {b}{x}, or of the whole bracket?"
      why: "The {a} multiplies the whole bracket, so {a} lots of ({b}{x} + {c}) make {d}."
    - name: inside
      sum: "{d} ÷ {a}"
      ask: "{a} lots of the bracket make {d}. What is {b}{x} + {c} equal to?"
      smaller: "{a} times something makes {d}. What is {inside.expression}?"
      why: "Dividing both sides by {a} gives {b}{x} + {c} = {inside.sum}."
    - name: term
      sum: "{inside} − {c}"
      ask: "Now {b}{x} + {c} = {inside}. What is {b}{x} equal to?"
      smaller: "Something plus {c} makes {inside}. What is {term.expression}?"
      why: "Taking {c} from both sides leaves {b}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {b}"
      why: "Dividing both sides by {b} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: count, sum: "{a} × {b}", ask: "You are multiplying out the bracket first. How many lots of {x} does that give?", why: "{a} × {b}{x} = {count}{x}."}
      - {name: extra, sum: "{a} × {c}", ask: "Both terms have to be multiplied. What does the {c} become?", why: "{extra.sum}."}
      - {name: rest, sum: "{d} − {extra}", ask: "Now {count}{x} + {extra} = {d}. What is {count}{x} equal to?", why: "{count}{x} = {rest.sum}."}
      - {name: back, sum: "{rest} ÷ {count}", why: "{x} = {back.sum}."}
  slips:
    - belief: Multiplies only the first term in the bracket.
      lines: [{name: slip, sum: "({d} − {c}) ÷ {a} ÷ {b}"}]
      answer: "{slip}"
      counter: {sum: "{a} × {c}", ask: "{a}({b}{x} + {c}) means {a} lots of everything in the bracket. What do {a} lots of the {c} come to?", wrong: ["{c}"], why: "They come to {result}, and not {c}. The {a} multiplies both terms in the bracket."}
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "({inside} + {c}) ÷ {b}"}]
      answer: "{slip}"
      counter: {sum: "{c} + {c}", ask: "Start with {b}{x} + {c} and add another {c}. How much has been added to {b}{x} altogether?", wrong: ["0"], why: "That makes {b}{x} + {result}, and not {b}{x} on its own. To undo adding {c}, you subtract it."}
    - belief: Stops after finding the value of the bracket.
      lines: [{name: slip, sum: "{inside}"}]
      answer: "{slip}"
      counter: {sum: "{a} × ({b} × {slip} + {c})", ask: "Put {slip} in place of {x}. What does {a}({b}{x} + {c}) come to?", why: "It comes to {result}, and not {d}. {slip} is the value of the whole bracket, not of {x}."}
    - belief: Stops before undoing the multiplying inside the bracket.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {b} lots of {x}?", answer: "{b} lots", accepted: ["{b}{x}", lots], wrong: [one], why: "It is the value of {b} lots of {x}, so there is still the multiplying to undo."}

- name: Solving a(x − b) = c
  note: Solving an equation with brackets
  idea: A number outside a bracket multiplies everything inside it, so divide both sides by that number or multiply out every term.
  examples:
    - {question: "Solve 2(x − 10) = 6.", answer: "x = 13"}
    - {question: "Solve 3(n − 5) = 12.", answer: "n = 9"}
    - {question: "Solve 5(y − 3) = −55.", answer: "y = −8"}
  lines:
    - ask: "In {a}({x} − {b}), what does the {a} multiply: only the {x}, or the whole bracket?"
      answer: the whole bracket
      accepted: [whole, the bracket, both, everything, all of it, "{x} − {b}"]
      wrong: ["only the {x}", only the first]
      smaller: "A bracket holds {x} − {b} together as one amount. Are there {a} lots of only the {x}, or of the whole bracket?"
      why: "The {a} multiplies the whole bracket, so {a} lots of ({x} − {b}) make {c}."
    - name: inside
      sum: "{c} ÷ {a}"
      ask: "{a} lots of the bracket make {c}. What is {x} − {b} equal to?"
      smaller: "{a} times something makes {c}. What is {inside.expression}?"
      why: "Dividing both sides by {a} gives {x} − {b} = {inside.sum}."
    - name: root
      sum: "{inside} + {b}"
      why: "Adding {b} to both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: extra, sum: "{a} × {b}", ask: "You are multiplying out the bracket first. What does the {b} become?", why: "{extra.sum}."}
      - {name: rest, sum: "{c} + {extra}", ask: "Now {a}{x} − {extra} = {c}. What is {a}{x} equal to?", why: "{a}{x} = {rest.sum}."}
      - {name: back, sum: "{rest} ÷ {a}", why: "{x} = {back.sum}."}
  slips:
    - belief: Multiplies only the first term in the bracket.
      lines: [{name: slip, sum: "({c} + {b}) ÷ {a}"}]
      answer: "{slip}"
      counter: {sum: "{a} × {b}", ask: "{a}({x} − {b}) means {a} lots of everything in the bracket. What do {a} lots of the {b} come to?", wrong: ["{b}"], why: "They come to {result}, and not {b}. The {a} multiplies both terms in the bracket."}
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "{inside} − {b}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {x} − {b} and take away another {b}. How much has been taken from {x} altogether?", wrong: ["0"], why: "That makes {x} − {result}, and not {x} on its own. To undo subtracting {b}, you add it."}
    - belief: Stops after finding the value of the bracket.
      lines: [{name: slip, sum: "{inside}"}]
      answer: "{slip}"
      counter: {sum: "{a} × ({slip} − {b})", ask: "Put {slip} in place of {x}. What does {a}({x} − {b}) come to?", why: "It comes to {result}, and not {c}. {slip} is the value of the whole bracket, not of {x}."}

- name: Solving a(bx − c) = d
  note: Solving an equation with brackets
  idea: A number outside a bracket multiplies everything inside it, so divide both sides by that number or multiply out every term.
  examples:
    - {question: "Solve 6(2x − 10) = 24.", answer: "x = 7"}
    - {question: "Solve 3(4n − 10) = 42.", answer: "n = 6"}
    - {question: "Solve 2(7y − 10) = −62.", answer: "y = −3"}
  lines:
    - ask: "In {a}({b}{x} − {c}), what does the {a} multiply: only the {b}{x}, or the whole bracket?"
      answer: the whole bracket
      accepted: [whole, the bracket, both, everything, all of it, "{b}{x} − {c}"]
      wrong: ["only the {b}{x}", only the first]
      smaller: "A bracket holds {b}{x} − {c} together as one amount. Are there {a} lots of only the {b}{x}, or of the whole bracket?"
      why: "The {a} multiplies the whole bracket, so {a} lots of ({b}{x} − {c}) make {d}."
    - name: inside
      sum: "{d} ÷ {a}"
      ask: "{a} lots of the bracket make {d}. What is {b}{x} − {c} equal to?"
      smaller: "{a} times something makes {d}. What is {inside.expression}?"
      why: "Dividing both sides by {a} gives {b}{x} − {c} = {inside.sum}."
    - name: term
      sum: "{inside} + {c}"
      ask: "Now {b}{x} − {c} = {inside}. What is {b}{x} equal to?"
      smaller: "Something take away {c} leaves {inside}. What is {term.expression}?"
      why: "Adding {c} to both sides leaves {b}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {b}"
      why: "Dividing both sides by {b} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: count, sum: "{a} × {b}", ask: "You are multiplying out the bracket first. How many lots of {x} does that give?", why: "{a} × {b}{x} = {count}{x}."}
      - {name: extra, sum: "{a} × {c}", ask: "Both terms have to be multiplied. What does the {c} become?", why: "{extra.sum}."}
      - {name: rest, sum: "{d} + {extra}", ask: "Now {count}{x} − {extra} = {d}. What is {count}{x} equal to?", why: "{count}{x} = {rest.sum}."}
      - {name: back, sum: "{rest} ÷ {count}", why: "{x} = {back.sum}."}
  slips:
    - belief: Multiplies only the first term in the bracket.
      lines: [{name: slip, sum: "({d} + {c}) ÷ {a} ÷ {b}"}]
      answer: "{slip}"
      counter: {sum: "{a} × {c}", ask: "{a}({b}{x} − {c}) means {a} lots of everything in the bracket. What do {a} lots of the {c} come to?", wrong: ["{c}"], why: "They come to {result}, and not {c}. The {a} multiplies both terms in the bracket."}
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "({inside} − {c}) ÷ {b}"}]
      answer: "{slip}"
      counter: {sum: "{c} + {c}", ask: "Start with {b}{x} − {c} and take away another {c}. How much has been taken from {b}{x} altogether?", wrong: ["0"], why: "That makes {b}{x} − {result}, and not {b}{x} on its own. To undo subtracting {c}, you add it."}
    - belief: Stops after finding the value of the bracket.
      lines: [{name: slip, sum: "{inside}"}]
      answer: "{slip}"
      counter: {sum: "{a} × ({b} × {slip} − {c})", ask: "Put {slip} in place of {x}. What does {a}({b}{x} − {c}) come to?", why: "It comes to {result}, and not {d}. {slip} is the value of the whole bracket, not of {x}."}
    - belief: Stops before undoing the multiplying inside the bracket.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {b} lots of {x}?", answer: "{b} lots", accepted: ["{b}{x}", lots], wrong: [one], why: "It is the value of {b} lots of {x}, so there is still the multiplying to undo."}

# Letters on both sides. They are collected on the side that has more.
- name: Solving ax + b = cx + d
  note: Solving an equation with letters on both sides
  idea: Do the same to both sides to collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 6x + 3 = 4x + 13.", answer: "x = 5"}
    - {question: "Solve 5n + 7 = 2n + 19.", answer: "n = 4"}
    - {question: "Solve 5y + 19 = 3y + 11.", answer: "y = −4"}
  lines:
    - needs: ["{a} − {c} ≥ 2"]
    - ask: "You want {x} on one side only. Which does that: adding {c}{x} to both sides, or subtracting {c}{x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {c}{x} disappear from its side: adding {c}{x} or subtracting {c}{x}?"
      why: "Subtracting {c}{x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{gap}{x}"]
      ask: "Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {gap}{x} + {b} = {d}, because {gap.sum}."
    - name: term
      sum: "{d} − {b}"
      ask: "Now {gap}{x} + {b} = {d}. What is {gap}{x} equal to?"
      smaller: "Something plus {b} makes {d}. What is {term.expression}?"
      why: "Taking {b} from both sides leaves {gap}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {gap}"
      why: "Dividing both sides by {gap} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: number, sum: "{d} − {b}", ask: "You are taking {b} from both sides first. What does the {d} become?", why: "{number.sum}."}
      - {name: count, sum: "{a} − {c}", ask: "Now collect the letters on one side. How many lots of {x} are equal to {number}?", why: "{count.sum}."}
      - {name: back, sum: "{number} ÷ {count}", why: "{x} = {back.sum}."}
  slips:
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "({d} − {b}) ÷ ({a} + {c})"}]
      answer: "{slip}"
      counter: {ask: "You take {c}{x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {c}{x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {c}{x}."}
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "({d} + {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {gap}{x} + {b} and add another {b}. How much has been added to {gap}{x} altogether?", wrong: ["0"], why: "That makes {gap}{x} + {result}, and not {gap}{x} on its own. To undo adding {b}, you subtract it."}
    - belief: Stops before dividing by the number in front of the letter.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {gap} lots of {x}?", answer: "{gap} lots", accepted: ["{gap}{x}", lots], wrong: [one], why: "It is the value of {gap} lots of {x}, so there is still the multiplying to undo."}

- name: Solving ax + b = x + c
  note: Solving an equation with letters on both sides
  idea: Do the same to both sides to collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 3x + 4 = x + 16.", answer: "x = 6"}
    - {question: "Solve 3n + 5 = n + 19.", answer: "n = 7"}
    - {question: "Solve 3y + 20 = y + 12.", answer: "y = −4"}
  lines:
    - needs: ["{a} ≥ 3"]
    - ask: "You want {x} on one side only. Which does that: adding {x} to both sides, or subtracting {x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {x} disappear from its side: adding {x} or subtracting {x}?"
      why: "Subtracting {x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − 1"
      accepted: ["{gap}{x}"]
      ask: "Take {x} from both sides. How many lots of {x} are left?"
      smaller: "On its own, {x} means one lot of {x}. What is {gap.expression}?"
      why: "Taking {x} from both sides leaves {gap}{x} + {b} = {c}, because {gap.sum}."
    - name: term
      sum: "{c} − {b}"
      ask: "Now {gap}{x} + {b} = {c}. What is {gap}{x} equal to?"
      smaller: "Something plus {b} makes {c}. What is {term.expression}?"
      why: "Taking {b} from both sides leaves {gap}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {gap}"
      why: "Dividing both sides by {gap} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: number, sum: "{c} − {b}", ask: "You are taking {b} from both sides first. What does the {c} become?", why: "{number.sum}."}
      - {name: count, sum: "{a} − 1", ask: "Now collect the letters on one side. How many lots of {x} are equal to {number}?", why: "{count.sum}."}
      - {name: back, sum: "{number} ÷ {count}", why: "{x} = {back.sum}."}
  slips:
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "({c} − {b}) ÷ ({a} + 1)"}]
      answer: "{slip}"
      counter: {ask: "You take {x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {x}."}
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "({c} + {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {gap}{x} + {b} and add another {b}. How much has been added to {gap}{x} altogether?", wrong: ["0"], why: "That makes {gap}{x} + {result}, and not {gap}{x} on its own. To undo adding {b}, you subtract it."}
    - belief: Stops before dividing by the number in front of the letter.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {gap} lots of {x}?", answer: "{gap} lots", accepted: ["{gap}{x}", lots], wrong: [one], why: "It is the value of {gap} lots of {x}, so there is still the multiplying to undo."}

- name: Solving ax − b = cx + d
  note: Solving an equation with letters on both sides
  idea: Do the same to both sides to collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 6x − 17 = 2x + 15.", answer: "x = 8"}
    - {question: "Solve 7n − 10 = 4n + 17.", answer: "n = 9"}
    - {question: "Solve 6y − 14 = 4y + 12.", answer: "y = 13"}
  lines:
    - needs: ["{a} − {c} ≥ 2"]
    - ask: "You want {x} on one side only. Which does that: adding {c}{x} to both sides, or subtracting {c}{x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {c}{x} disappear from its side: adding {c}{x} or subtracting {c}{x}?"
      why: "Subtracting {c}{x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{gap}{x}"]
      ask: "Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {gap}{x} − {b} = {d}, because {gap.sum}."
    - name: term
      sum: "{d} + {b}"
      ask: "Now {gap}{x} − {b} = {d}. What is {gap}{x} equal to?"
      smaller: "Something take away {b} leaves {d}. What is {term.expression}?"
      why: "Adding {b} to both sides leaves {gap}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {gap}"
      why: "Dividing both sides by {gap} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: number, sum: "{d} + {b}", ask: "You are adding {b} to both sides first. What does the {d} become?", why: "{number.sum}."}
      - {name: count, sum: "{a} − {c}", ask: "Now collect the letters on one side. How many lots of {x} are equal to {number}?", why: "{count.sum}."}
      - {name: back, sum: "{number} ÷ {count}", why: "{x} = {back.sum}."}
  slips:
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "({d} + {b}) ÷ ({a} + {c})"}]
      answer: "{slip}"
      counter: {ask: "You take {c}{x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {c}{x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {c}{x}."}
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "({d} − {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {gap}{x} − {b} and take away another {b}. How much has been taken from {gap}{x} altogether?", wrong: ["0"], why: "That makes {gap}{x} − {result}, and not {gap}{x} on its own. To undo subtracting {b}, you add it."}
    - belief: Stops before dividing by the number in front of the letter.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {gap} lots of {x}?", answer: "{gap} lots", accepted: ["{gap}{x}", lots], wrong: [one], why: "It is the value of {gap} lots of {x}, so there is still the multiplying to undo."}

- name: Solving ax − b = x + c
  note: Solving an equation with letters on both sides
  idea: Do the same to both sides to collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 3x − 5 = x + 13.", answer: "x = 9"}
    - {question: "Solve 3n − 6 = n + 10.", answer: "n = 8"}
    - {question: "Solve 6y − 11 = y + 4.", answer: "y = 3"}
  lines:
    - needs: ["{a} ≥ 3"]
    - ask: "You want {x} on one side only. Which does that: adding {x} to both sides, or subtracting {x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {x} disappear from its side: adding {x} or subtracting {x}?"
      why: "Subtracting {x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − 1"
      accepted: ["{gap}{x}"]
      ask: "Take {x} from both sides. How many lots of {x} are left?"
      smaller: "On its own, {x} means one lot of {x}. What is {gap.expression}?"
      why: "Taking {x} from both sides leaves {gap}{x} − {b} = {c}, because {gap.sum}."
    - name: term
      sum: "{c} + {b}"
      ask: "Now {gap}{x} − {b} = {c}. What is {gap}{x} equal to?"
      smaller: "Something take away {b} leaves {c}. What is {term.expression}?"
      why: "Adding {b} to both sides leaves {gap}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {gap}"
      why: "Dividing both sides by {gap} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: number, sum: "{c} + {b}", ask: "You are adding {b} to both sides first. What does the {c} become?", why: "{number.sum}."}
      - {name: count, sum: "{a} − 1", ask: "Now collect the letters on one side. How many lots of {x} are equal to {number}?", why: "{count.sum}."}
      - {name: back, sum: "{number} ÷ {count}", why: "{x} = {back.sum}."}
  slips:
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "({c} + {b}) ÷ ({a} + 1)"}]
      answer: "{slip}"
      counter: {ask: "You take {x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {x}."}
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "({c} − {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {gap}{x} − {b} and take away another {b}. How much has been taken from {gap}{x} altogether?", wrong: ["0"], why: "That makes {gap}{x} − {result}, and not {gap}{x} on its own. To undo subtracting {b}, you add it."}
    - belief: Stops before dividing by the number in front of the letter.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {gap} lots of {x}?", answer: "{gap} lots", accepted: ["{gap}{x}", lots], wrong: [one], why: "It is the value of {gap} lots of {x}, so there is still the multiplying to undo."}

- name: Solving ax − b = cx − d
  note: Solving an equation with letters on both sides
  idea: Do the same to both sides to collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 7x − 20 = 5x − 8.", answer: "x = 6"}
    - {question: "Solve 5n − 17 = 3n − 9.", answer: "n = 4"}
    - {question: "Solve 5y − 4 = 3y − 18.", answer: "y = −7"}
  lines:
    - needs: ["{a} − {c} ≥ 2"]
    - ask: "You want {x} on one side only. Which does that: adding {c}{x} to both sides, or subtracting {c}{x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {c}{x} disappear from its side: adding {c}{x} or subtracting {c}{x}?"
      why: "Subtracting {c}{x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{gap}{x}"]
      ask: "Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {gap}{x} − {b} = −{d}, because {gap.sum}."
    - name: term
      sum: "−{d} + {b}"
      ask: "Now {gap}{x} − {b} = −{d}. What is {gap}{x} equal to?"
      smaller: "Something take away {b} leaves −{d}. What is {term.expression}?"
      why: "Adding {b} to both sides leaves {gap}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {gap}"
      why: "Dividing both sides by {gap} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: number, sum: "−{d} + {b}", ask: "You are adding {b} to both sides first. What does the −{d} become?", why: "{number.sum}."}
      - {name: count, sum: "{a} − {c}", ask: "Now collect the letters on one side. How many lots of {x} are equal to {number}?", why: "{count.sum}."}
      - {name: back, sum: "{number} ÷ {count}", why: "{x} = {back.sum}."}
  slips:
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "(−{d} + {b}) ÷ ({a} + {c})"}]
      answer: "{slip}"
      counter: {ask: "You take {c}{x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {c}{x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {c}{x}."}
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "(−{d} − {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {gap}{x} − {b} and take away another {b}. How much has been taken from {gap}{x} altogether?", wrong: ["0"], why: "That makes {gap}{x} − {result}, and not {gap}{x} on its own. To undo subtracting {b}, you add it."}
    - belief: Loses the minus sign when the letter term in front of it goes.
      lines: [{name: slip, sum: "({d} + {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "0 − {d}", ask: "Take {c}{x} away from {c}{x} − {d}. What is left?", wrong: ["{d}"], why: "The minus sign belongs to the {d}, so {result} is left."}
    - belief: Stops before dividing by the number in front of the letter.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {gap} lots of {x}?", answer: "{gap} lots", accepted: ["{gap}{x}", lots], wrong: [one], why: "It is the value of {gap} lots of {x}, so there is still the multiplying to undo."}

- name: Solving ax − b = x − c
  note: Solving an equation with letters on both sides
  idea: Do the same to both sides to collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 5x − 14 = x − 2.", answer: "x = 3"}
    - {question: "Solve 3n − 18 = n − 10.", answer: "n = 4"}
    - {question: "Solve 3y − 8 = y − 20.", answer: "y = −6"}
  lines:
    - needs: ["{a} ≥ 3"]
    - ask: "You want {x} on one side only. Which does that: adding {x} to both sides, or subtracting {x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {x} disappear from its side: adding {x} or subtracting {x}?"
      why: "Subtracting {x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − 1"
      accepted: ["{gap}{x}"]
      ask: "Take {x} from both sides. How many lots of {x} are left?"
      smaller: "On its own, {x} means one lot of {x}. What is {gap.expression}?"
      why: "Taking {x} from both sides leaves {gap}{x} − {b} = −{c}, because {gap.sum}."
    - name: term
      sum: "−{c} + {b}"
      ask: "Now {gap}{x} − {b} = −{c}. What is {gap}{x} equal to?"
      smaller: "Something take away {b} leaves −{c}. What is {term.expression}?"
      why: "Adding {b} to both sides leaves {gap}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {gap}"
      why: "Dividing both sides by {gap} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: number, sum: "−{c} + {b}", ask: "You are adding {b} to both sides first. What does the −{c} become?", why: "{number.sum}."}
      - {name: count, sum: "{a} − 1", ask: "Now collect the letters on one side. How many lots of {x} are equal to {number}?", why: "{count.sum}."}
      - {name: back, sum: "{number} ÷ {count}", why: "{x} = {back.sum}."}
  slips:
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "(−{c} + {b}) ÷ ({a} + 1)"}]
      answer: "{slip}"
      counter: {ask: "You take {x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {x}."}
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "(−{c} − {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {gap}{x} − {b} and take away another {b}. How much has been taken from {gap}{x} altogether?", wrong: ["0"], why: "That makes {gap}{x} − {result}, and not {gap}{x} on its own. To undo subtracting {b}, you add it."}
    - belief: Loses the minus sign when the letter term in front of it goes.
      lines: [{name: slip, sum: "({c} + {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "0 − {c}", ask: "Take {x} away from {x} − {c}. What is left?", wrong: ["{c}"], why: "The minus sign belongs to the {c}, so {result} is left."}
    - belief: Stops before dividing by the number in front of the letter.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {gap} lots of {x}?", answer: "{gap} lots", accepted: ["{gap}{x}", lots], wrong: [one], why: "It is the value of {gap} lots of {x}, so there is still the multiplying to undo."}

- name: Solving ax + b = cx − d
  note: Solving an equation with letters on both sides
  idea: Do the same to both sides to collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 5x + 10 = 2x − 17.", answer: "x = −9"}
    - {question: "Solve 5n + 8 = 3n − 20.", answer: "n = −14"}
    - {question: "Solve 7y + 4 = 5y − 20.", answer: "y = −12"}
  lines:
    - needs: ["{a} − {c} ≥ 2"]
    - ask: "You want {x} on one side only. Which does that: adding {c}{x} to both sides, or subtracting {c}{x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {c}{x} disappear from its side: adding {c}{x} or subtracting {c}{x}?"
      why: "Subtracting {c}{x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{gap}{x}"]
      ask: "Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {gap}{x} + {b} = −{d}, because {gap.sum}."
    - name: term
      sum: "−{d} − {b}"
      ask: "Now {gap}{x} + {b} = −{d}. What is {gap}{x} equal to?"
      smaller: "Something plus {b} makes −{d}. What is {term.expression}?"
      why: "Taking {b} from both sides leaves {gap}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {gap}"
      why: "Dividing both sides by {gap} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: number, sum: "−{d} − {b}", ask: "You are taking {b} from both sides first. What does the −{d} become?", why: "{number.sum}."}
      - {name: count, sum: "{a} − {c}", ask: "Now collect the letters on one side. How many lots of {x} are equal to {number}?", why: "{count.sum}."}
      - {name: back, sum: "{number} ÷ {count}", why: "{x} = {back.sum}."}
  slips:
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "(−{d} − {b}) ÷ ({a} + {c})"}]
      answer: "{slip}"
      counter: {ask: "You take {c}{x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {c}{x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {c}{x}."}
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "(−{d} + {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {gap}{x} + {b} and add another {b}. How much has been added to {gap}{x} altogether?", wrong: ["0"], why: "That makes {gap}{x} + {result}, and not {gap}{x} on its own. To undo adding {b}, you subtract it."}
    - belief: Loses the minus sign when the letter term in front of it goes.
      lines: [{name: slip, sum: "({d} − {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "0 − {d}", ask: "Take {c}{x} away from {c}{x} − {d}. What is left?", wrong: ["{d}"], why: "The minus sign belongs to the {d}, so {result} is left."}
    - belief: Stops before dividing by the number in front of the letter.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {gap} lots of {x}?", answer: "{gap} lots", accepted: ["{gap}{x}", lots], wrong: [one], why: "It is the value of {gap} lots of {x}, so there is still the multiplying to undo."}

- name: Solving ax + b = x − c
  note: Solving an equation with letters on both sides
  idea: Do the same to both sides to collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 5x + 17 = x − 11.", answer: "x = −7"}
    - {question: "Solve 7n + 14 = n − 16.", answer: "n = −5"}
    - {question: "Solve 5y + 13 = y − 19.", answer: "y = −8"}
  lines:
    - needs: ["{a} ≥ 3"]
    - ask: "You want {x} on one side only. Which does that: adding {x} to both sides, or subtracting {x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {x} disappear from its side: adding {x} or subtracting {x}?"
      why: "Subtracting {x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − 1"
      accepted: ["{gap}{x}"]
      ask: "Take {x} from both sides. How many lots of {x} are left?"
      smaller: "On its own, {x} means one lot of {x}. What is {gap.expression}?"
      why: "Taking {x} from both sides leaves {gap}{x} + {b} = −{c}, because {gap.sum}."
    - name: term
      sum: "−{c} − {b}"
      ask: "Now {gap}{x} + {b} = −{c}. What is {gap}{x} equal to?"
      smaller: "Something plus {b} makes −{c}. What is {term.expression}?"
      why: "Taking {b} from both sides leaves {gap}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {gap}"
      why: "Dividing both sides by {gap} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: number, sum: "−{c} − {b}", ask: "You are taking {b} from both sides first. What does the −{c} become?", why: "{number.sum}."}
      - {name: count, sum: "{a} − 1", ask: "Now collect the letters on one side. How many lots of {x} are equal to {number}?", why: "{count.sum}."}
      - {name: back, sum: "{number} ÷ {count}", why: "{x} = {back.sum}."}
  slips:
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "(−{c} − {b}) ÷ ({a} + 1)"}]
      answer: "{slip}"
      counter: {ask: "You take {x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {x}."}
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "(−{c} + {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {gap}{x} + {b} and add another {b}. How much has been added to {gap}{x} altogether?", wrong: ["0"], why: "That makes {gap}{x} + {result}, and not {gap}{x} on its own. To undo adding {b}, you subtract it."}
    - belief: Loses the minus sign when the letter term in front of it goes.
      lines: [{name: slip, sum: "({c} − {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "0 − {c}", ask: "Take {x} away from {x} − {c}. What is left?", wrong: ["{c}"], why: "The minus sign belongs to the {c}, so {result} is left."}
    - belief: Stops before dividing by the number in front of the letter.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {gap} lots of {x}?", answer: "{gap} lots", accepted: ["{gap}{x}", lots], wrong: [one], why: "It is the value of {gap} lots of {x}, so there is still the multiplying to undo."}

- name: Solving ax + b = c − dx
  note: Solving an equation with letters on both sides
  idea: Do the same to both sides to collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 6x + 10 = 42 − 2x.", answer: "x = 4"}
    - {question: "Solve 7n + 6 = 39 − 4n.", answer: "n = 3"}
    - {question: "Solve 4y + 25 = 7 − 2y.", answer: "y = −3"}
  lines:
    - ask: "One side has {d}{x} taken away. Which gets rid of that: adding {d}{x} to both sides, or subtracting {d}{x} from both sides?"
      answer: adding
      accepted: [add, plus, addition]
      wrong: [subtracting, taking away, minus]
      smaller: "Which gets you from {c} − {d}{x} back to just {c}: adding {d}{x} or subtracting {d}{x}?"
      why: "Adding {d}{x} undoes taking it away, so {x} is then on one side only."
    - name: gap
      sum: "{a} + {d}"
      accepted: ["{gap}{x}"]
      ask: "Add {d}{x} to both sides. How many lots of {x} are there now?"
      smaller: "Put {a}{x} and {d}{x} together. What is {gap.expression}?"
      why: "Adding {d}{x} to both sides gives {gap}{x} + {b} = {c}, because {gap.sum}."
    - name: term
      sum: "{c} − {b}"
      ask: "Now {gap}{x} + {b} = {c}. What is {gap}{x} equal to?"
      smaller: "Something plus {b} makes {c}. What is {term.expression}?"
      why: "Taking {b} from both sides leaves {gap}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {gap}"
      why: "Dividing both sides by {gap} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: number, sum: "{c} − {b}", ask: "You are taking {b} from both sides first. What does the {c} become?", why: "{number.sum}."}
      - {name: count, sum: "{a} + {d}", ask: "Now collect the letters on one side. How many lots of {x} are equal to {number}?", why: "{count.sum}."}
      - {name: back, sum: "{number} ÷ {count}", why: "{x} = {back.sum}."}
  slips:
    - belief: Subtracts the letter terms when one is already being taken away.
      lines: [{name: slip, sum: "({c} − {b}) ÷ ({a} − {d})"}]
      answer: "{slip}"
      counter: {ask: "Start with {c} − {d}{x} and take away another {d}{x}. Has the {x} gone from that side, or is it still there?", answer: still there, accepted: ["no", not gone], wrong: [gone], why: "It is still there, because {d}{x} has now been taken away twice. Adding {d}{x} is what gets rid of it."}
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "({c} + {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {gap}{x} + {b} and add another {b}. How much has been added to {gap}{x} altogether?", wrong: ["0"], why: "That makes {gap}{x} + {result}, and not {gap}{x} on its own. To undo adding {b}, you subtract it."}
    - belief: Stops before dividing by the number in front of the letter.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {gap} lots of {x}?", answer: "{gap} lots", accepted: ["{gap}{x}", lots], wrong: [one], why: "It is the value of {gap} lots of {x}, so there is still the multiplying to undo."}

- name: Solving a(x + b) = cx + d
  note: Solving an equation with letters on both sides
  idea: Multiply out every term in a bracket, then collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 6(x + 3) = 4x + 38.", answer: "x = 10"}
    - {question: "Solve 7(n + 4) = 5n + 40.", answer: "n = 6"}
    - {question: "Solve 5(y + 8) = 3y + 26.", answer: "y = −7"}
  lines:
    - name: out
      sum: "{a} × {b}"
      ask: "Multiply out {a}({x} + {b}). You get {a}{x} plus what number?"
      wrong: ["{b}"]
      smaller: "The {a} multiplies the {b} as well as the {x}. What is {out.expression}?"
      why: "{a}({x} + {b}) is {a}{x} + {out}, because {out.sum}."
    - needs: ["{a} − {c} ≥ 2"]
    - ask: "Now {a}{x} + {out} = {c}{x} + {d}. You want {x} on one side only. Which does that: adding {c}{x} to both sides, or subtracting {c}{x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {c}{x} disappear from its side: adding {c}{x} or subtracting {c}{x}?"
      why: "Subtracting {c}{x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{gap}{x}"]
      ask: "Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {gap}{x} + {out} = {d}, because {gap.sum}."
    - name: term
      sum: "{d} − {out}"
      ask: "Now {gap}{x} + {out} = {d}. What is {gap}{x} equal to?"
      smaller: "Something plus {out} makes {d}. What is {term.expression}?"
      why: "Taking {out} from both sides leaves {gap}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {gap}"
      why: "Dividing both sides by {gap} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: number, sum: "{d} − {out}", ask: "You are taking {out} from both sides first. What does the {d} become?", why: "{number.sum}."}
      - {name: count, sum: "{a} − {c}", ask: "Now collect the letters on one side. How many lots of {x} are equal to {number}?", why: "{count.sum}."}
      - {name: back, sum: "{number} ÷ {count}", why: "{x} = {back.sum}."}
  slips:
    - belief: Multiplies only the first term in the bracket.
      lines: [{name: slip, sum: "({d} − {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{a} × {b}", ask: "{a}({x} + {b}) means {a} lots of everything in the bracket. What do {a} lots of the {b} come to?", wrong: ["{b}"], why: "They come to {result}, and not {b}. The {a} multiplies both terms in the bracket."}
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "({d} − {out}) ÷ ({a} + {c})"}]
      answer: "{slip}"
      counter: {ask: "You take {c}{x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {c}{x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {c}{x}."}
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "({d} + {out}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{out} + {out}", ask: "Start with {gap}{x} + {out} and add another {out}. How much has been added to {gap}{x} altogether?", wrong: ["0"], why: "That makes {gap}{x} + {result}, and not {gap}{x} on its own. To undo adding {out}, you subtract it."}
    - belief: Stops before dividing by the number in front of the letter.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {gap} lots of {x}?", answer: "{gap} lots", accepted: ["{gap}{x}", lots], wrong: [one], why: "It is the value of {gap} lots of {x}, so there is still the multiplying to undo."}

- name: Solving ax − b = c − dx
  note: Solving an equation with letters on both sides
  idea: Do the same to both sides to collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 3x − 13 = 43 − 4x.", answer: "x = 8"}
    - {question: "Solve 2n − 6 = 21 − 7n.", answer: "n = 3"}
    - {question: "Solve 2y − 7 = 33 − 6y.", answer: "y = 5"}
  lines:
    - ask: "One side has {d}{x} taken away. Which gets rid of that: adding {d}{x} to both sides, or subtracting {d}{x} from both sides?"
      answer: adding
      accepted: [add, plus, addition]
      wrong: [subtracting, taking away, minus]
      smaller: "Which gets you from {c} − {d}{x} back to just {c}: adding {d}{x} or subtracting {d}{x}?"
      why: "Adding {d}{x} undoes taking it away, so {x} is then on one side only."
    - name: gap
      sum: "{a} + {d}"
      accepted: ["{gap}{x}"]
      ask: "Add {d}{x} to both sides. How many lots of {x} are there now?"
      smaller: "Put {a}{x} and {d}{x} together. What is {gap.expression}?"
      why: "Adding {d}{x} to both sides gives {gap}{x} − {b} = {c}, because {gap.sum}."
    - name: term
      sum: "{c} + {b}"
      ask: "Now {gap}{x} − {b} = {c}. What is {gap}{x} equal to?"
      smaller: "Something take away {b} leaves {c}. What is {term.expression}?"
      why: "Adding {b} to both sides leaves {gap}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {gap}"
      why: "Dividing both sides by {gap} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: number, sum: "{c} + {b}", ask: "You are adding {b} to both sides first. What does the {c} become?", why: "{number.sum}."}
      - {name: count, sum: "{a} + {d}", ask: "Now collect the letters on one side. How many lots of {x} are equal to {number}?", why: "{count.sum}."}
      - {name: back, sum: "{number} ÷ {count}", why: "{x} = {back.sum}."}
  slips:
    - belief: Subtracts the letter terms when one is already being taken away.
      lines: [{name: slip, sum: "({c} + {b}) ÷ ({a} − {d})"}]
      answer: "{slip}"
      counter: {ask: "Start with {c} − {d}{x} and take away another {d}{x}. Has the {x} gone from that side, or is it still there?", answer: still there, accepted: ["no", not gone], wrong: [gone], why: "It is still there, because {d}{x} has now been taken away twice. Adding {d}{x} is what gets rid of it."}
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "({c} − {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {gap}{x} − {b} and take away another {b}. How much has been taken from {gap}{x} altogether?", wrong: ["0"], why: "That makes {gap}{x} − {result}, and not {gap}{x} on its own. To undo subtracting {b}, you add it."}
    - belief: Stops before dividing by the number in front of the letter.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {gap} lots of {x}?", answer: "{gap} lots", accepted: ["{gap}{x}", lots], wrong: [one], why: "It is the value of {gap} lots of {x}, so there is still the multiplying to undo."}

- name: Solving a(x − b) = cx + d
  note: Solving an equation with letters on both sides
  idea: Multiply out every term in a bracket, then collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 7(x − 5) = 3x + 17.", answer: "x = 13"}
    - {question: "Solve 7(n − 3) = 2n + 19.", answer: "n = 8"}
    - {question: "Solve 7(y − 4) = 2y + 32.", answer: "y = 12"}
  lines:
    - name: out
      sum: "{a} × {b}"
      ask: "Multiply out {a}({x} − {b}). You get {a}{x} minus what number?"
      wrong: ["{b}"]
      smaller: "The {a} multiplies the {b} as well as the {x}. What is {out.expression}?"
      why: "{a}({x} − {b}) is {a}{x} − {out}, because {out.sum}."
    - needs: ["{a} − {c} ≥ 2"]
    - ask: "Now {a}{x} − {out} = {c}{x} + {d}. You want {x} on one side only. Which does that: adding {c}{x} to both sides, or subtracting {c}{x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {c}{x} disappear from its side: adding {c}{x} or subtracting {c}{x}?"
      why: "Subtracting {c}{x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{gap}{x}"]
      ask: "Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {gap}{x} − {out} = {d}, because {gap.sum}."
    - name: term
      sum: "{d} + {out}"
      ask: "Now {gap}{x} − {out} = {d}. What is {gap}{x} equal to?"
      smaller: "Something take away {out} leaves {d}. What is {term.expression}?"
      why: "Adding {out} to both sides leaves {gap}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {gap}"
      why: "Dividing both sides by {gap} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: number, sum: "{d} + {out}", ask: "You are adding {out} to both sides first. What does the {d} become?", why: "{number.sum}."}
      - {name: count, sum: "{a} − {c}", ask: "Now collect the letters on one side. How many lots of {x} are equal to {number}?", why: "{count.sum}."}
      - {name: back, sum: "{number} ÷ {count}", why: "{x} = {back.sum}."}
  slips:
    - belief: Multiplies only the first term in the bracket.
      lines: [{name: slip, sum: "({d} + {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{a} × {b}", ask: "{a}({x} − {b}) means {a} lots of everything in the bracket. What do {a} lots of the {b} come to?", wrong: ["{b}"], why: "They come to {result}, and not {b}. The {a} multiplies both terms in the bracket."}
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "({d} + {out}) ÷ ({a} + {c})"}]
      answer: "{slip}"
      counter: {ask: "You take {c}{x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {c}{x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {c}{x}."}
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "({d} − {out}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{out} + {out}", ask: "Start with {gap}{x} − {out} and take away another {out}. How much has been taken from {gap}{x} altogether?", wrong: ["0"], why: "That makes {gap}{x} − {result}, and not {gap}{x} on its own. To undo subtracting {out}, you add it."}
    - belief: Stops before dividing by the number in front of the letter.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {gap} lots of {x}?", answer: "{gap} lots", accepted: ["{gap}{x}", lots], wrong: [one], why: "It is the value of {gap} lots of {x}, so there is still the multiplying to undo."}

- name: Solving ax + b = c(x + d)
  note: Solving an equation with letters on both sides
  idea: Multiply out every term in a bracket, then collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 6x + 16 = 4(x + 9).", answer: "x = 10"}
    - {question: "Solve 5n + 4 = 3(n + 10).", answer: "n = 13"}
    - {question: "Solve 6y + 22 = 4(y + 3).", answer: "y = −5"}
  lines:
    - name: out
      sum: "{c} × {d}"
      ask: "Multiply out {c}({x} + {d}). You get {c}{x} plus what number?"
      wrong: ["{d}"]
      smaller: "The {c} multiplies the {d} as well as the {x}. What is {out.expression}?"
      why: "{c}({x} + {d}) is {c}{x} + {out}, because {out.sum}."
    - needs: ["{a} − {c} ≥ 2"]
    - ask: "Now {a}{x} + {b} = {c}{x} + {out}. You want {x} on one side only. Which does that: adding {c}{x} to both sides, or subtracting {c}{x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {c}{x} disappear from its side: adding {c}{x} or subtracting {c}{x}?"
      why: "Subtracting {c}{x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{gap}{x}"]
      ask: "Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {gap}{x} + {b} = {out}, because {gap.sum}."
    - name: term
      sum: "{out} − {b}"
      ask: "Now {gap}{x} + {b} = {out}. What is {gap}{x} equal to?"
      smaller: "Something plus {b} makes {out}. What is {term.expression}?"
      why: "Taking {b} from both sides leaves {gap}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {gap}"
      why: "Dividing both sides by {gap} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: number, sum: "{out} − {b}", ask: "You are taking {b} from both sides first. What does the {out} become?", why: "{number.sum}."}
      - {name: count, sum: "{a} − {c}", ask: "Now collect the letters on one side. How many lots of {x} are equal to {number}?", why: "{count.sum}."}
      - {name: back, sum: "{number} ÷ {count}", why: "{x} = {back.sum}."}
    - - {name: each, sum: "{a} ÷ {c}", whole: true, ask: "You are dividing both sides by {c} first. How many lots of {x} does the {a}{x} become?", why: "{each.sum}."}
      - {name: extra, sum: "{b} ÷ {c}", ask: "Every term has to be divided. What does the {b} become?", why: "{extra.sum}."}
      - {name: back, sum: "({d} − {extra}) ÷ ({each} − 1)", why: "{x} = {back.sum}."}
  slips:
    - belief: Multiplies only the first term in the bracket.
      lines: [{name: slip, sum: "({d} − {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{c} × {d}", ask: "{c}({x} + {d}) means {c} lots of everything in the bracket. What do {c} lots of the {d} come to?", wrong: ["{d}"], why: "They come to {result}, and not {d}. The {c} multiplies both terms in the bracket."}
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "({out} − {b}) ÷ ({a} + {c})"}]
      answer: "{slip}"
      counter: {ask: "You take {c}{x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {c}{x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {c}{x}."}
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "({out} + {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {gap}{x} + {b} and add another {b}. How much has been added to {gap}{x} altogether?", wrong: ["0"], why: "That makes {gap}{x} + {result}, and not {gap}{x} on its own. To undo adding {b}, you subtract it."}
    - belief: Stops before dividing by the number in front of the letter.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {gap} lots of {x}?", answer: "{gap} lots", accepted: ["{gap}{x}", lots], wrong: [one], why: "It is the value of {gap} lots of {x}, so there is still the multiplying to undo."}

- name: Solving a(x + b) = c(x + d)
  note: Solving an equation with letters on both sides
  idea: Multiply out every term in a bracket, then collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 7(x + 6) = 5(x + 12).", answer: "x = 9"}
    - {question: "Solve 7(n + 3) = 5(n + 9).", answer: "n = 12"}
    - {question: "Solve 5(y + 10) = 2(y + 7).", answer: "y = −12"}
  lines:
    - name: out
      sum: "{a} × {b}"
      ask: "Multiply out {a}({x} + {b}). You get {a}{x} plus what number?"
      wrong: ["{b}"]
      smaller: "The {a} multiplies the {b} as well as the {x}. What is {out.expression}?"
      why: "{a}({x} + {b}) is {a}{x} + {out}, because {out.sum}."
    - name: other
      sum: "{c} × {d}"
      ask: "Multiply out {c}({x} + {d}). You get {c}{x} plus what number?"
      wrong: ["{d}"]
      smaller: "The {c} multiplies the {d} as well as the {x}. What is {other.expression}?"
      why: "{c}({x} + {d}) is {c}{x} + {other}, because {other.sum}."
    - needs: ["{a} − {c} ≥ 2"]
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{gap}{x}"]
      ask: "Now {a}{x} + {out} = {c}{x} + {other}. Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {gap}{x} + {out} = {other}, because {gap.sum}."
    - name: term
      sum: "{other} − {out}"
      ask: "Now {gap}{x} + {out} = {other}. What is {gap}{x} equal to?"
      smaller: "Something plus {out} makes {other}. What is {term.expression}?"
      why: "Taking {out} from both sides leaves {gap}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {gap}"
      why: "Dividing both sides by {gap} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: number, sum: "{other} − {out}", ask: "You are taking {out} from both sides first. What does the {other} become?", why: "{number.sum}."}
      - {name: count, sum: "{a} − {c}", ask: "Now collect the letters on one side. How many lots of {x} are equal to {number}?", why: "{count.sum}."}
      - {name: back, sum: "{number} ÷ {count}", why: "{x} = {back.sum}."}
    - - {name: each, sum: "{a} ÷ {c}", whole: true, ask: "You are dividing both sides by {c} first. What number is then in front of ({x} + {b})?", why: "{each.sum}."}
      - {name: extra, sum: "{each} × {b}", ask: "Multiply out {each}({x} + {b}). What does the {b} become?", why: "{extra.sum}."}
      - {name: back, sum: "({d} − {extra}) ÷ ({each} − 1)", why: "{x} = {back.sum}."}
  slips:
    - belief: Multiplies only the first term in each bracket.
      lines: [{name: slip, sum: "({d} − {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{a} × {b}", ask: "{a}({x} + {b}) means {a} lots of everything in the bracket. What do {a} lots of the {b} come to?", wrong: ["{b}"], why: "They come to {result}, and not {b}. The {a} multiplies both terms in the bracket."}
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "({other} − {out}) ÷ ({a} + {c})"}]
      answer: "{slip}"
      counter: {ask: "You take {c}{x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {c}{x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {c}{x}."}
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "({other} + {out}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{out} + {out}", ask: "Start with {gap}{x} + {out} and add another {out}. How much has been added to {gap}{x} altogether?", wrong: ["0"], why: "That makes {gap}{x} + {result}, and not {gap}{x} on its own. To undo adding {out}, you subtract it."}
    - belief: Stops before dividing by the number in front of the letter.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {gap} lots of {x}?", answer: "{gap} lots", accepted: ["{gap}{x}", lots], wrong: [one], why: "It is the value of {gap} lots of {x}, so there is still the multiplying to undo."}

- name: Solving ax + b = cx + d, where one x is left
  note: Solving an equation with letters on both sides
  idea: Do the same to both sides to collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 3x + 8 = 2x + 20.", answer: "x = 12"}
    - {question: "Solve 5n + 8 = 4n + 11.", answer: "n = 3"}
    - {question: "Solve 5y + 16 = 4y + 10.", answer: "y = −6"}
  lines:
    - needs: ["{a} − {c} = 1"]
    - ask: "You want {x} on one side only. Which does that: adding {c}{x} to both sides, or subtracting {c}{x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {c}{x} disappear from its side: adding {c}{x} or subtracting {c}{x}?"
      why: "Subtracting {c}{x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{x}", one]
      ask: "Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {x} + {b} = {d}, because {gap.sum}."
    - ask: "Now {x} + {b} = {d}. Which leaves {x} on its own: adding {b} to both sides, or subtracting {b} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which gets you from {x} + {b} back to just {x}: adding {b} or subtracting {b}?"
      why: "Subtracting {b} undoes adding {b}."
    - name: root
      sum: "{d} − {b}"
      why: "Taking {b} from both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {ask: "You are taking {b} from both sides first. After that, which term do you take from both sides to leave {x} on its own?", answer: "{c}{x}", wrong: ["{a}{x}"], why: "{a}{x} − {c}{x} is just {x}."}
      - {name: back, sum: "{d} − {b}", why: "{x} = {back.sum}."}
  slips:
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "({d} − {b}) ÷ ({a} + {c})"}]
      answer: "{slip}"
      counter: {ask: "You take {c}{x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {c}{x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {c}{x}."}
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "{d} + {b}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {x} + {b} and add another {b}. How much has been added to {x} altogether?", wrong: ["0"], why: "That makes {x} + {result}, and not {x} on its own. To undo adding {b}, you subtract it."}

- name: Solving ax + b = x + c, where one x is left
  note: Solving an equation with letters on both sides
  idea: Do the same to both sides to collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 2x + 8 = x + 11.", answer: "x = 3"}
    - {question: "Solve 2n + 12 = n + 18.", answer: "n = 6"}
    - {question: "Solve 2y + 20 = y + 6.", answer: "y = −14"}
  lines:
    - needs: ["{a} = 2"]
    - ask: "You want {x} on one side only. Which does that: adding {x} to both sides, or subtracting {x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {x} disappear from its side: adding {x} or subtracting {x}?"
      why: "Subtracting {x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − 1"
      accepted: ["{x}", one]
      ask: "Take {x} from both sides. How many lots of {x} are left?"
      smaller: "On its own, {x} means one lot of {x}. What is {gap.expression}?"
      why: "Taking {x} from both sides leaves {x} + {b} = {c}, because {gap.sum}."
    - ask: "Now {x} + {b} = {c}. Which leaves {x} on its own: adding {b} to both sides, or subtracting {b} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which gets you from {x} + {b} back to just {x}: adding {b} or subtracting {b}?"
      why: "Subtracting {b} undoes adding {b}."
    - name: root
      sum: "{c} − {b}"
      why: "Taking {b} from both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {ask: "You are taking {b} from both sides first. After that, which term do you take from both sides to leave {x} on its own?", answer: "{x}", wrong: ["{a}{x}"], why: "{a}{x} − {x} is just {x}."}
      - {name: back, sum: "{c} − {b}", why: "{x} = {back.sum}."}
  slips:
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "({c} − {b}) ÷ ({a} + 1)"}]
      answer: "{slip}"
      counter: {ask: "You take {x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {x}."}
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "{c} + {b}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {x} + {b} and add another {b}. How much has been added to {x} altogether?", wrong: ["0"], why: "That makes {x} + {result}, and not {x} on its own. To undo adding {b}, you subtract it."}

- name: Solving ax − b = cx + d, where one x is left
  note: Solving an equation with letters on both sides
  idea: Do the same to both sides to collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 3x − 4 = 2x + 10.", answer: "x = 14"}
    - {question: "Solve 5n − 2 = 4n + 11.", answer: "n = 13"}
    - {question: "Solve 6y − 12 = 5y + 3.", answer: "y = 15"}
  lines:
    - needs: ["{a} − {c} = 1"]
    - ask: "You want {x} on one side only. Which does that: adding {c}{x} to both sides, or subtracting {c}{x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {c}{x} disappear from its side: adding {c}{x} or subtracting {c}{x}?"
      why: "Subtracting {c}{x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{x}", one]
      ask: "Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {x} − {b} = {d}, because {gap.sum}."
    - ask: "Now {x} − {b} = {d}. Which leaves {x} on its own: adding {b} to both sides, or subtracting {b} from both sides?"
      answer: adding
      accepted: [add, plus, addition]
      wrong: [subtracting, taking away, minus]
      smaller: "Which gets you from {x} − {b} back to just {x}: adding {b} or subtracting {b}?"
      why: "Adding {b} undoes subtracting {b}."
    - name: root
      sum: "{d} + {b}"
      why: "Adding {b} to both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {ask: "You are adding {b} to both sides first. After that, which term do you take from both sides to leave {x} on its own?", answer: "{c}{x}", wrong: ["{a}{x}"], why: "{a}{x} − {c}{x} is just {x}."}
      - {name: back, sum: "{d} + {b}", why: "{x} = {back.sum}."}
  slips:
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "({d} + {b}) ÷ ({a} + {c})"}]
      answer: "{slip}"
      counter: {ask: "You take {c}{x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {c}{x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {c}{x}."}
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "{d} − {b}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {x} − {b} and take away another {b}. How much has been taken from {x} altogether?", wrong: ["0"], why: "That makes {x} − {result}, and not {x} on its own. To undo subtracting {b}, you add it."}

- name: Solving ax − b = x + c, where one x is left
  note: Solving an equation with letters on both sides
  idea: Do the same to both sides to collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 2x − 6 = x + 4.", answer: "x = 10"}
    - {question: "Solve 2n − 3 = n + 5.", answer: "n = 8"}
    - {question: "Solve 2y − 5 = y + 7.", answer: "y = 12"}
  lines:
    - needs: ["{a} = 2"]
    - ask: "You want {x} on one side only. Which does that: adding {x} to both sides, or subtracting {x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {x} disappear from its side: adding {x} or subtracting {x}?"
      why: "Subtracting {x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − 1"
      accepted: ["{x}", one]
      ask: "Take {x} from both sides. How many lots of {x} are left?"
      smaller: "On its own, {x} means one lot of {x}. What is {gap.expression}?"
      why: "Taking {x} from both sides leaves {x} − {b} = {c}, because {gap.sum}."
    - ask: "Now {x} − {b} = {c}. Which leaves {x} on its own: adding {b} to both sides, or subtracting {b} from both sides?"
      answer: adding
      accepted: [add, plus, addition]
      wrong: [subtracting, taking away, minus]
      smaller: "Which gets you from {x} − {b} back to just {x}: adding {b} or subtracting {b}?"
      why: "Adding {b} undoes subtracting {b}."
    - name: root
      sum: "{c} + {b}"
      why: "Adding {b} to both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {ask: "You are adding {b} to both sides first. After that, which term do you take from both sides to leave {x} on its own?", answer: "{x}", wrong: ["{a}{x}"], why: "{a}{x} − {x} is just {x}."}
      - {name: back, sum: "{c} + {b}", why: "{x} = {back.sum}."}
  slips:
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "({c} + {b}) ÷ ({a} + 1)"}]
      answer: "{slip}"
      counter: {ask: "You take {x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {x}."}
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "{c} − {b}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {x} − {b} and take away another {b}. How much has been taken from {x} altogether?", wrong: ["0"], why: "That makes {x} − {result}, and not {x} on its own. To undo subtracting {b}, you add it."}

- name: Solving ax − b = cx − d, where one x is left
  note: Solving an equation with letters on both sides
  idea: Do the same to both sides to collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 4x − 20 = 3x − 7.", answer: "x = 13"}
    - {question: "Solve 5n − 17 = 4n − 9.", answer: "n = 8"}
    - {question: "Solve 7y − 12 = 6y − 15.", answer: "y = −3"}
  lines:
    - needs: ["{a} − {c} = 1"]
    - ask: "You want {x} on one side only. Which does that: adding {c}{x} to both sides, or subtracting {c}{x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {c}{x} disappear from its side: adding {c}{x} or subtracting {c}{x}?"
      why: "Subtracting {c}{x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{x}", one]
      ask: "Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {x} − {b} = −{d}, because {gap.sum}."
    - ask: "Now {x} − {b} = −{d}. Which leaves {x} on its own: adding {b} to both sides, or subtracting {b} from both sides?"
      answer: adding
      accepted: [add, plus, addition]
      wrong: [subtracting, taking away, minus]
      smaller: "Which gets you from {x} − {b} back to just {x}: adding {b} or subtracting {b}?"
      why: "Adding {b} undoes subtracting {b}."
    - name: root
      sum: "−{d} + {b}"
      why: "Adding {b} to both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {ask: "You are adding {b} to both sides first. After that, which term do you take from both sides to leave {x} on its own?", answer: "{c}{x}", wrong: ["{a}{x}"], why: "{a}{x} − {c}{x} is just {x}."}
      - {name: back, sum: "−{d} + {b}", why: "{x} = {back.sum}."}
  slips:
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "(−{d} + {b}) ÷ ({a} + {c})"}]
      answer: "{slip}"
      counter: {ask: "You take {c}{x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {c}{x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {c}{x}."}
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "−{d} − {b}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {x} − {b} and take away another {b}. How much has been taken from {x} altogether?", wrong: ["0"], why: "That makes {x} − {result}, and not {x} on its own. To undo subtracting {b}, you add it."}
    - belief: Loses the minus sign when the letter term in front of it goes.
      lines: [{name: slip, sum: "{d} + {b}"}]
      answer: "{slip}"
      counter: {sum: "0 − {d}", ask: "Take {c}{x} away from {c}{x} − {d}. What is left?", wrong: ["{d}"], why: "The minus sign belongs to the {d}, so {result} is left."}

- name: Solving ax − b = x − c, where one x is left
  note: Solving an equation with letters on both sides
  idea: Do the same to both sides to collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 2x − 12 = x − 9.", answer: "x = 3"}
    - {question: "Solve 2n − 19 = n − 7.", answer: "n = 12"}
    - {question: "Solve 2y − 15 = y − 18.", answer: "y = −3"}
  lines:
    - needs: ["{a} = 2"]
    - ask: "You want {x} on one side only. Which does that: adding {x} to both sides, or subtracting {x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {x} disappear from its side: adding {x} or subtracting {x}?"
      why: "Subtracting {x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − 1"
      accepted: ["{x}", one]
      ask: "Take {x} from both sides. How many lots of {x} are left?"
      smaller: "On its own, {x} means one lot of {x}. What is {gap.expression}?"
      why: "Taking {x} from both sides leaves {x} − {b} = −{c}, because {gap.sum}."
    - ask: "Now {x} − {b} = −{c}. Which leaves {x} on its own: adding {b} to both sides, or subtracting {b} from both sides?"
      answer: adding
      accepted: [add, plus, addition]
      wrong: [subtracting, taking away, minus]
      smaller: "Which gets you from {x} − {b} back to just {x}: adding {b} or subtracting {b}?"
      why: "Adding {b} undoes subtracting {b}."
    - name: root
      sum: "−{c} + {b}"
      why: "Adding {b} to both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {ask: "You are adding {b} to both sides first. After that, which term do you take from both sides to leave {x} on its own?", answer: "{x}", wrong: ["{a}{x}"], why: "{a}{x} − {x} is just {x}."}
      - {name: back, sum: "−{c} + {b}", why: "{x} = {back.sum}."}
  slips:
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "(−{c} + {b}) ÷ ({a} + 1)"}]
      answer: "{slip}"
      counter: {ask: "You take {x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {x}."}
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "−{c} − {b}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {x} − {b} and take away another {b}. How much has been taken from {x} altogether?", wrong: ["0"], why: "That makes {x} − {result}, and not {x} on its own. To undo subtracting {b}, you add it."}
    - belief: Loses the minus sign when the letter term in front of it goes.
      lines: [{name: slip, sum: "{c} + {b}"}]
      answer: "{slip}"
      counter: {sum: "0 − {c}", ask: "Take {x} away from {x} − {c}. What is left?", wrong: ["{c}"], why: "The minus sign belongs to the {c}, so {result} is left."}

- name: Solving ax + b = cx − d, where one x is left
  note: Solving an equation with letters on both sides
  idea: Do the same to both sides to collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 7x + 12 = 6x − 3.", answer: "x = −15"}
    - {question: "Solve 3n + 4 = 2n − 7.", answer: "n = −11"}
    - {question: "Solve 4y + 2 = 3y − 8.", answer: "y = −10"}
  lines:
    - needs: ["{a} − {c} = 1"]
    - ask: "You want {x} on one side only. Which does that: adding {c}{x} to both sides, or subtracting {c}{x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {c}{x} disappear from its side: adding {c}{x} or subtracting {c}{x}?"
      why: "Subtracting {c}{x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{x}", one]
      ask: "Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {x} + {b} = −{d}, because {gap.sum}."
    - ask: "Now {x} + {b} = −{d}. Which leaves {x} on its own: adding {b} to both sides, or subtracting {b} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which gets you from {x} + {b} back to just {x}: adding {b} or subtracting {b}?"
      why: "Subtracting {b} undoes adding {b}."
    - name: root
      sum: "−{d} − {b}"
      why: "Taking {b} from both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {ask: "You are taking {b} from both sides first. After that, which term do you take from both sides to leave {x} on its own?", answer: "{c}{x}", wrong: ["{a}{x}"], why: "{a}{x} − {c}{x} is just {x}."}
      - {name: back, sum: "−{d} − {b}", why: "{x} = {back.sum}."}
  slips:
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "(−{d} − {b}) ÷ ({a} + {c})"}]
      answer: "{slip}"
      counter: {ask: "You take {c}{x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {c}{x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {c}{x}."}
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "−{d} + {b}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {x} + {b} and add another {b}. How much has been added to {x} altogether?", wrong: ["0"], why: "That makes {x} + {result}, and not {x} on its own. To undo adding {b}, you subtract it."}
    - belief: Loses the minus sign when the letter term in front of it goes.
      lines: [{name: slip, sum: "{d} − {b}"}]
      answer: "{slip}"
      counter: {sum: "0 − {d}", ask: "Take {c}{x} away from {c}{x} − {d}. What is left?", wrong: ["{d}"], why: "The minus sign belongs to the {d}, so {result} is left."}

- name: Solving ax + b = x − c, where one x is left
  note: Solving an equation with letters on both sides
  idea: Do the same to both sides to collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 2x + 5 = x − 4.", answer: "x = −9"}
    - {question: "Solve 2n + 4 = n − 6.", answer: "n = −10"}
    - {question: "Solve 2y + 11 = y − 3.", answer: "y = −14"}
  lines:
    - needs: ["{a} = 2"]
    - ask: "You want {x} on one side only. Which does that: adding {x} to both sides, or subtracting {x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {x} disappear from its side: adding {x} or subtracting {x}?"
      why: "Subtracting {x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − 1"
      accepted: ["{x}", one]
      ask: "Take {x} from both sides. How many lots of {x} are left?"
      smaller: "On its own, {x} means one lot of {x}. What is {gap.expression}?"
      why: "Taking {x} from both sides leaves {x} + {b} = −{c}, because {gap.sum}."
    - ask: "Now {x} + {b} = −{c}. Which leaves {x} on its own: adding {b} to both sides, or subtracting {b} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which gets you from {x} + {b} back to just {x}: adding {b} or subtracting {b}?"
      why: "Subtracting {b} undoes adding {b}."
    - name: root
      sum: "−{c} − {b}"
      why: "Taking {b} from both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {ask: "You are taking {b} from both sides first. After that, which term do you take from both sides to leave {x} on its own?", answer: "{x}", wrong: ["{a}{x}"], why: "{a}{x} − {x} is just {x}."}
      - {name: back, sum: "−{c} − {b}", why: "{x} = {back.sum}."}
  slips:
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "(−{c} − {b}) ÷ ({a} + 1)"}]
      answer: "{slip}"
      counter: {ask: "You take {x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {x}."}
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "−{c} + {b}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {x} + {b} and add another {b}. How much has been added to {x} altogether?", wrong: ["0"], why: "That makes {x} + {result}, and not {x} on its own. To undo adding {b}, you subtract it."}
    - belief: Loses the minus sign when the letter term in front of it goes.
      lines: [{name: slip, sum: "{c} − {b}"}]
      answer: "{slip}"
      counter: {sum: "0 − {c}", ask: "Take {x} away from {x} − {c}. What is left?", wrong: ["{c}"], why: "The minus sign belongs to the {c}, so {result} is left."}

- name: Solving a(x + b) = cx + d, where one x is left
  note: Solving an equation with letters on both sides
  idea: Multiply out every term in a bracket, then collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 6(x + 2) = 5x + 26.", answer: "x = 14"}
    - {question: "Solve 4(n + 5) = 3n + 27.", answer: "n = 7"}
    - {question: "Solve 4(y + 11) = 3y + 29.", answer: "y = −15"}
  lines:
    - name: out
      sum: "{a} × {b}"
      ask: "Multiply out {a}({x} + {b}). You get {a}{x} plus what number?"
      wrong: ["{b}"]
      smaller: "The {a} multiplies the {b} as well as the {x}. What is {out.expression}?"
      why: "{a}({x} + {b}) is {a}{x} + {out}, because {out.sum}."
    - needs: ["{a} − {c} = 1"]
    - ask: "Now {a}{x} + {out} = {c}{x} + {d}. You want {x} on one side only. Which does that: adding {c}{x} to both sides, or subtracting {c}{x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {c}{x} disappear from its side: adding {c}{x} or subtracting {c}{x}?"
      why: "Subtracting {c}{x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{x}", one]
      ask: "Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {x} + {out} = {d}, because {gap.sum}."
    - ask: "Now {x} + {out} = {d}. Which leaves {x} on its own: adding {out} to both sides, or subtracting {out} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which gets you from {x} + {out} back to just {x}: adding {out} or subtracting {out}?"
      why: "Subtracting {out} undoes adding {out}."
    - name: root
      sum: "{d} − {out}"
      why: "Taking {out} from both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {ask: "You are taking {out} from both sides first. After that, which term do you take from both sides to leave {x} on its own?", answer: "{c}{x}", wrong: ["{a}{x}"], why: "{a}{x} − {c}{x} is just {x}."}
      - {name: back, sum: "{d} − {out}", why: "{x} = {back.sum}."}
  slips:
    - belief: Multiplies only the first term in the bracket.
      lines: [{name: slip, sum: "{d} − {b}"}]
      answer: "{slip}"
      counter: {sum: "{a} × {b}", ask: "{a}({x} + {b}) means {a} lots of everything in the bracket. What do {a} lots of the {b} come to?", wrong: ["{b}"], why: "They come to {result}, and not {b}. The {a} multiplies both terms in the bracket."}
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "({d} − {out}) ÷ ({a} + {c})"}]
      answer: "{slip}"
      counter: {ask: "You take {c}{x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {c}{x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {c}{x}."}
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "{d} + {out}"}]
      answer: "{slip}"
      counter: {sum: "{out} + {out}", ask: "Start with {x} + {out} and add another {out}. How much has been added to {x} altogether?", wrong: ["0"], why: "That makes {x} + {result}, and not {x} on its own. To undo adding {out}, you subtract it."}

- name: Solving a(x − b) = cx + d, where one x is left
  note: Solving an equation with letters on both sides
  idea: Multiply out every term in a bracket, then collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 4(x − 2) = 3x + 5.", answer: "x = 13"}
    - {question: "Solve 4(n − 2) = 3n + 7.", answer: "n = 15"}
    - {question: "Solve 4(y − 2) = 3y + 6.", answer: "y = 14"}
  lines:
    - name: out
      sum: "{a} × {b}"
      ask: "Multiply out {a}({x} − {b}). You get {a}{x} minus what number?"
      wrong: ["{b}"]
      smaller: "The {a} multiplies the {b} as well as the {x}. What is {out.expression}?"
      why: "{a}({x} − {b}) is {a}{x} − {out}, because {out.sum}."
    - needs: ["{a} − {c} = 1"]
    - ask: "Now {a}{x} − {out} = {c}{x} + {d}. You want {x} on one side only. Which does that: adding {c}{x} to both sides, or subtracting {c}{x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {c}{x} disappear from its side: adding {c}{x} or subtracting {c}{x}?"
      why: "Subtracting {c}{x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{x}", one]
      ask: "Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {x} − {out} = {d}, because {gap.sum}."
    - ask: "Now {x} − {out} = {d}. Which leaves {x} on its own: adding {out} to both sides, or subtracting {out} from both sides?"
      answer: adding
      accepted: [add, plus, addition]
      wrong: [subtracting, taking away, minus]
      smaller: "Which gets you from {x} − {out} back to just {x}: adding {out} or subtracting {out}?"
      why: "Adding {out} undoes subtracting {out}."
    - name: root
      sum: "{d} + {out}"
      why: "Adding {out} to both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {ask: "You are adding {out} to both sides first. After that, which term do you take from both sides to leave {x} on its own?", answer: "{c}{x}", wrong: ["{a}{x}"], why: "{a}{x} − {c}{x} is just {x}."}
      - {name: back, sum: "{d} + {out}", why: "{x} = {back.sum}."}
  slips:
    - belief: Multiplies only the first term in the bracket.
      lines: [{name: slip, sum: "{d} + {b}"}]
      answer: "{slip}"
      counter: {sum: "{a} × {b}", ask: "{a}({x} − {b}) means {a} lots of everything in the bracket. What do {a} lots of the {b} come to?", wrong: ["{b}"], why: "They come to {result}, and not {b}. The {a} multiplies both terms in the bracket."}
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "({d} + {out}) ÷ ({a} + {c})"}]
      answer: "{slip}"
      counter: {ask: "You take {c}{x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {c}{x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {c}{x}."}
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "{d} − {out}"}]
      answer: "{slip}"
      counter: {sum: "{out} + {out}", ask: "Start with {x} − {out} and take away another {out}. How much has been taken from {x} altogether?", wrong: ["0"], why: "That makes {x} − {result}, and not {x} on its own. To undo subtracting {out}, you add it."}

- name: Solving ax + b = c(x + d), where one x is left
  note: Solving an equation with letters on both sides
  idea: Multiply out every term in a bracket, then collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 4x + 19 = 3(x + 8).", answer: "x = 5"}
    - {question: "Solve 4n + 17 = 3(n + 10).", answer: "n = 13"}
    - {question: "Solve 3y + 15 = 2(y + 4).", answer: "y = −7"}
  lines:
    - name: out
      sum: "{c} × {d}"
      ask: "Multiply out {c}({x} + {d}). You get {c}{x} plus what number?"
      wrong: ["{d}"]
      smaller: "The {c} multiplies the {d} as well as the {x}. What is {out.expression}?"
      why: "{c}({x} + {d}) is {c}{x} + {out}, because {out.sum}."
    - needs: ["{a} − {c} = 1"]
    - ask: "Now {a}{x} + {b} = {c}{x} + {out}. You want {x} on one side only. Which does that: adding {c}{x} to both sides, or subtracting {c}{x} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which makes the {c}{x} disappear from its side: adding {c}{x} or subtracting {c}{x}?"
      why: "Subtracting {c}{x} leaves no {x} on that side, and doing it to both sides keeps them equal."
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{x}", one]
      ask: "Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {x} + {b} = {out}, because {gap.sum}."
    - ask: "Now {x} + {b} = {out}. Which leaves {x} on its own: adding {b} to both sides, or subtracting {b} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which gets you from {x} + {b} back to just {x}: adding {b} or subtracting {b}?"
      why: "Subtracting {b} undoes adding {b}."
    - name: root
      sum: "{out} − {b}"
      why: "Taking {b} from both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {ask: "You are taking {b} from both sides first. After that, which term do you take from both sides to leave {x} on its own?", answer: "{c}{x}", wrong: ["{a}{x}"], why: "{a}{x} − {c}{x} is just {x}."}
      - {name: back, sum: "{out} − {b}", why: "{x} = {back.sum}."}
  slips:
    - belief: Multiplies only the first term in the bracket.
      lines: [{name: slip, sum: "{d} − {b}"}]
      answer: "{slip}"
      counter: {sum: "{c} × {d}", ask: "{c}({x} + {d}) means {c} lots of everything in the bracket. What do {c} lots of the {d} come to?", wrong: ["{d}"], why: "They come to {result}, and not {d}. The {c} multiplies both terms in the bracket."}
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "({out} − {b}) ÷ ({a} + {c})"}]
      answer: "{slip}"
      counter: {ask: "You take {c}{x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {c}{x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {c}{x}."}
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "{out} + {b}"}]
      answer: "{slip}"
      counter: {sum: "{b} + {b}", ask: "Start with {x} + {b} and add another {b}. How much has been added to {x} altogether?", wrong: ["0"], why: "That makes {x} + {result}, and not {x} on its own. To undo adding {b}, you subtract it."}

- name: Solving a(x + b) = c(x + d), where one x is left
  note: Solving an equation with letters on both sides
  idea: Multiply out every term in a bracket, then collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 6(x + 7) = 5(x + 9).", answer: "x = 3"}
    - {question: "Solve 4(n + 5) = 3(n + 11).", answer: "n = 13"}
    - {question: "Solve 3(y + 11) = 2(y + 12).", answer: "y = −9"}
  lines:
    - name: out
      sum: "{a} × {b}"
      ask: "Multiply out {a}({x} + {b}). You get {a}{x} plus what number?"
      wrong: ["{b}"]
      smaller: "The {a} multiplies the {b} as well as the {x}. What is {out.expression}?"
      why: "{a}({x} + {b}) is {a}{x} + {out}, because {out.sum}."
    - name: other
      sum: "{c} × {d}"
      ask: "Multiply out {c}({x} + {d}). You get {c}{x} plus what number?"
      wrong: ["{d}"]
      smaller: "The {c} multiplies the {d} as well as the {x}. What is {other.expression}?"
      why: "{c}({x} + {d}) is {c}{x} + {other}, because {other.sum}."
    - needs: ["{a} − {c} = 1"]
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{x}", one]
      ask: "Now {a}{x} + {out} = {c}{x} + {other}. Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {x} + {out} = {other}, because {gap.sum}."
    - ask: "Now {x} + {out} = {other}. Which leaves {x} on its own: adding {out} to both sides, or subtracting {out} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which gets you from {x} + {out} back to just {x}: adding {out} or subtracting {out}?"
      why: "Subtracting {out} undoes adding {out}."
    - name: root
      sum: "{other} − {out}"
      why: "Taking {out} from both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {ask: "You are taking {out} from both sides first. After that, which term do you take from both sides to leave {x} on its own?", answer: "{c}{x}", wrong: ["{a}{x}"], why: "{a}{x} − {c}{x} is just {x}."}
      - {name: back, sum: "{other} − {out}", why: "{x} = {back.sum}."}
  slips:
    - belief: Multiplies only the first term in each bracket.
      lines: [{name: slip, sum: "{d} − {b}"}]
      answer: "{slip}"
      counter: {sum: "{a} × {b}", ask: "{a}({x} + {b}) means {a} lots of everything in the bracket. What do {a} lots of the {b} come to?", wrong: ["{b}"], why: "They come to {result}, and not {b}. The {a} multiplies both terms in the bracket."}
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "({other} − {out}) ÷ ({a} + {c})"}]
      answer: "{slip}"
      counter: {ask: "You take {c}{x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {c}{x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {c}{x}."}
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "{other} + {out}"}]
      answer: "{slip}"
      counter: {sum: "{out} + {out}", ask: "Start with {x} + {out} and add another {out}. How much has been added to {x} altogether?", wrong: ["0"], why: "That makes {x} + {result}, and not {x} on its own. To undo adding {out}, you subtract it."}

- name: Solving a(x − b) = c(x + d)
  note: Solving an equation with letters on both sides
  idea: Multiply out every term in a bracket, then collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 5(x − 2) = 3(x + 4).", answer: "x = 11"}
    - {question: "Solve 7(n − 3) = 4(n + 6).", answer: "n = 15"}
    - {question: "Solve 6(y − 1) = 2(y + 5).", answer: "y = 4"}
  lines:
    - needs: ["{a} − {c} ≥ 2"]
    - name: out
      sum: "{a} × {b}"
      ask: "Multiply out {a}({x} − {b}). You get {a}{x} minus what number?"
      wrong: ["{b}"]
      smaller: "The {a} multiplies the {b} as well as the {x}. What is {out.expression}?"
      why: "{a}({x} − {b}) is {a}{x} − {out}, because {out.sum}."
    - name: other
      sum: "{c} × {d}"
      ask: "Multiply out {c}({x} + {d}). You get {c}{x} plus what number?"
      wrong: ["{d}"]
      smaller: "The {c} multiplies the {d} as well as the {x}. What is {other.expression}?"
      why: "{c}({x} + {d}) is {c}{x} + {other}, because {other.sum}."
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{gap}{x}"]
      ask: "Now {a}{x} − {out} = {c}{x} + {other}. Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {gap}{x} − {out} = {other}, because {gap.sum}."
    - name: term
      sum: "{other} + {out}"
      ask: "Now {gap}{x} − {out} = {other}. What is {gap}{x} equal to?"
      smaller: "Something take away {out} leaves {other}. What is {term.expression}?"
      why: "Adding {out} to both sides leaves {gap}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {gap}"
      why: "Dividing both sides by {gap} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: number, sum: "{other} + {out}", ask: "You are adding {out} to both sides first. What does the {other} become?", why: "{number.sum}."}
      - {name: count, sum: "{a} − {c}", ask: "Now collect the letters on one side. How many lots of {x} are equal to {number}?", why: "{count.sum}."}
      - {name: back, sum: "{number} ÷ {count}", why: "{x} = {back.sum}."}
  slips:
    - belief: Multiplies only the first term in each bracket.
      lines: [{name: slip, sum: "({d} + {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{a} × {b}", ask: "{a}({x} − {b}) means {a} lots of everything in the bracket. What do {a} lots of the {b} come to?", wrong: ["{b}"], why: "They come to {result}, and not {b}. The {a} multiplies both terms in the bracket."}
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "({other} − {out}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{out} + {out}", ask: "Start with {gap}{x} − {out} and take away another {out}. How much has been taken from {gap}{x} altogether?", wrong: ["0"], why: "That makes {gap}{x} − {result}, and not {gap}{x} on its own. To undo subtracting {out}, you add it."}
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "({other} + {out}) ÷ ({a} + {c})"}]
      answer: "{slip}"
      counter: {ask: "You take {c}{x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {c}{x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {c}{x}."}
    - belief: Stops before dividing by the number in front of the letter.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {gap} lots of {x}?", answer: "{gap} lots", accepted: ["{gap}{x}", lots], wrong: [one], why: "It is the value of {gap} lots of {x}, so there is still the multiplying to undo."}

- name: Solving a(x − b) = c(x + d), where one x is left
  note: Solving an equation with letters on both sides
  idea: Multiply out every term in a bracket, then collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 4(x − 2) = 3(x + 5).", answer: "x = 23"}
    - {question: "Solve 3(n − 4) = 2(n + 7).", answer: "n = 26"}
    - {question: "Solve 5(y − 1) = 4(y + 2).", answer: "y = 13"}
  lines:
    - needs: ["{a} − {c} = 1"]
    - name: out
      sum: "{a} × {b}"
      ask: "Multiply out {a}({x} − {b}). You get {a}{x} minus what number?"
      wrong: ["{b}"]
      smaller: "The {a} multiplies the {b} as well as the {x}. What is {out.expression}?"
      why: "{a}({x} − {b}) is {a}{x} − {out}, because {out.sum}."
    - name: other
      sum: "{c} × {d}"
      ask: "Multiply out {c}({x} + {d}). You get {c}{x} plus what number?"
      wrong: ["{d}"]
      smaller: "The {c} multiplies the {d} as well as the {x}. What is {other.expression}?"
      why: "{c}({x} + {d}) is {c}{x} + {other}, because {other.sum}."
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{x}", one]
      ask: "Now {a}{x} − {out} = {c}{x} + {other}. Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {x} − {out} = {other}, because {gap.sum}."
    - ask: "Now {x} − {out} = {other}. Which leaves {x} on its own: adding {out} to both sides, or subtracting {out} from both sides?"
      answer: adding
      accepted: [add, plus]
      wrong: [subtracting, subtract, take away, taking away, minus]
      smaller: "Which gets you from {x} − {out} back to just {x}: adding {out} or subtracting {out}?"
      why: "Adding {out} undoes subtracting {out}."
    - name: root
      sum: "{other} + {out}"
      why: "Adding {out} to both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {ask: "You are adding {out} to both sides first. After that, which term do you take from both sides to leave {x} on its own?", answer: "{c}{x}", wrong: ["{a}{x}"], why: "{a}{x} − {c}{x} is just {x}."}
      - {name: back, sum: "{other} + {out}", why: "{x} = {back.sum}."}
  slips:
    - belief: Multiplies only the first term in each bracket.
      lines: [{name: slip, sum: "({d} + {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{a} × {b}", ask: "{a}({x} − {b}) means {a} lots of everything in the bracket. What do {a} lots of the {b} come to?", wrong: ["{b}"], why: "They come to {result}, and not {b}. The {a} multiplies both terms in the bracket."}
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "({other} − {out}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{out} + {out}", ask: "Start with {x} − {out} and take away another {out}. How much has been taken from {x} altogether?", wrong: ["0"], why: "That makes {x} − {result}, and not {x} on its own. To undo subtracting {out}, you add it."}
    - belief: Adds the letter terms instead of taking one from both sides.
      lines: [{name: slip, sum: "({other} + {out}) ÷ ({a} + {c})"}]
      answer: "{slip}"
      counter: {ask: "You take {c}{x} from one side to get rid of it. To keep the sides equal, what do you do on the other side: add {c}{x} or subtract it?", answer: subtract, accepted: [take away, subtracting, minus], wrong: [add], why: "Both sides must change in the same way, so the other side has {a}{x} − {c}{x}."}

- name: Solving a(x − b) = c(x − d)
  note: Solving an equation with letters on both sides
  idea: Multiply out every term in a bracket, then collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 5(x − 4) = 3(x − 2).", answer: "x = 7"}
    - {question: "Solve 7(n − 5) = 4(n − 2).", answer: "n = 9"}
    - {question: "Solve 5(y − 2) = 3(y − 6).", answer: "y = −4"}
  lines:
    - needs: ["{a} − {c} ≥ 2"]
    - name: out
      sum: "{a} × {b}"
      ask: "Multiply out {a}({x} − {b}). You get {a}{x} minus what number?"
      wrong: ["{b}"]
      smaller: "The {a} multiplies the {b} as well as the {x}. What is {out.expression}?"
      why: "{a}({x} − {b}) is {a}{x} − {out}, because {out.sum}."
    - name: other
      sum: "{c} × {d}"
      ask: "Multiply out {c}({x} − {d}). You get {c}{x} minus what number?"
      wrong: ["{d}"]
      smaller: "The {c} multiplies the {d} as well as the {x}. What is {other.expression}?"
      why: "{c}({x} − {d}) is {c}{x} − {other}, because {other.sum}."
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{gap}{x}"]
      ask: "Now {a}{x} − {out} = {c}{x} − {other}. Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {gap}{x} − {out} = −{other}, because {gap.sum}."
    - name: term
      sum: "−{other} + {out}"
      ask: "Now {gap}{x} − {out} = −{other}. What is {gap}{x} equal to?"
      smaller: "Something take away {out} leaves −{other}. What is {term.expression}?"
      why: "Adding {out} to both sides leaves {gap}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {gap}"
      why: "Dividing both sides by {gap} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: number, sum: "−{other} + {out}", ask: "You are adding {out} to both sides first. What does the −{other} become?", why: "{number.sum}."}
      - {name: count, sum: "{a} − {c}", ask: "Now collect the letters on one side. How many lots of {x} are equal to {number}?", why: "{count.sum}."}
      - {name: back, sum: "{number} ÷ {count}", why: "{x} = {back.sum}."}
  slips:
    - belief: Multiplies only the first term in each bracket.
      lines: [{name: slip, sum: "(−{d} + {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{a} × {b}", ask: "{a}({x} − {b}) means {a} lots of everything in the bracket. What do {a} lots of the {b} come to?", wrong: ["{b}"], why: "They come to {result}, and not {b}. The {a} multiplies both terms in the bracket."}
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "(−{other} − {out}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{out} + {out}", ask: "Start with {gap}{x} − {out} and take away another {out}. How much has been taken from {gap}{x} altogether?", wrong: ["0"], why: "That makes {gap}{x} − {result}, and not {gap}{x} on its own. To undo subtracting {out}, you add it."}
    - belief: Loses the minus sign when the letter term in front of it goes.
      lines: [{name: slip, sum: "({other} + {out}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "0 − {other}", ask: "Take {c}{x} away from {c}{x} − {other}. What is left?", wrong: ["{other}"], why: "The minus sign belongs to the {other}, so {result} is left."}
    - belief: Stops before dividing by the number in front of the letter.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {gap} lots of {x}?", answer: "{gap} lots", accepted: ["{gap}{x}", lots], wrong: [one], why: "It is the value of {gap} lots of {x}, so there is still the multiplying to undo."}

- name: Solving a(x − b) = c(x − d), where one x is left
  note: Solving an equation with letters on both sides
  idea: Multiply out every term in a bracket, then collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 4(x − 5) = 3(x − 2).", answer: "x = 14"}
    - {question: "Solve 3(n − 7) = 2(n − 4).", answer: "n = 13"}
    - {question: "Solve 3(y − 2) = 2(y − 5).", answer: "y = −4"}
  lines:
    - needs: ["{a} − {c} = 1"]
    - name: out
      sum: "{a} × {b}"
      ask: "Multiply out {a}({x} − {b}). You get {a}{x} minus what number?"
      wrong: ["{b}"]
      smaller: "The {a} multiplies the {b} as well as the {x}. What is {out.expression}?"
      why: "{a}({x} − {b}) is {a}{x} − {out}, because {out.sum}."
    - name: other
      sum: "{c} × {d}"
      ask: "Multiply out {c}({x} − {d}). You get {c}{x} minus what number?"
      wrong: ["{d}"]
      smaller: "The {c} multiplies the {d} as well as the {x}. What is {other.expression}?"
      why: "{c}({x} − {d}) is {c}{x} − {other}, because {other.sum}."
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{x}", one]
      ask: "Now {a}{x} − {out} = {c}{x} − {other}. Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {x} − {out} = −{other}, because {gap.sum}."
    - ask: "Now {x} − {out} = −{other}. Which leaves {x} on its own: adding {out} to both sides, or subtracting {out} from both sides?"
      answer: adding
      accepted: [add, plus]
      wrong: [subtracting, subtract, take away, taking away, minus]
      smaller: "Which gets you from {x} − {out} back to just {x}: adding {out} or subtracting {out}?"
      why: "Adding {out} undoes subtracting {out}."
    - name: root
      sum: "−{other} + {out}"
      why: "Adding {out} to both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {ask: "You are adding {out} to both sides first. After that, which term do you take from both sides to leave {x} on its own?", answer: "{c}{x}", wrong: ["{a}{x}"], why: "{a}{x} − {c}{x} is just {x}."}
      - {name: back, sum: "−{other} + {out}", why: "{x} = {back.sum}."}
  slips:
    - belief: Multiplies only the first term in each bracket.
      lines: [{name: slip, sum: "(−{d} + {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{a} × {b}", ask: "{a}({x} − {b}) means {a} lots of everything in the bracket. What do {a} lots of the {b} come to?", wrong: ["{b}"], why: "They come to {result}, and not {b}. The {a} multiplies both terms in the bracket."}
    - belief: Subtracts the number again instead of undoing the subtracting.
      lines: [{name: slip, sum: "(−{other} − {out}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{out} + {out}", ask: "Start with {x} − {out} and take away another {out}. How much has been taken from {x} altogether?", wrong: ["0"], why: "That makes {x} − {result}, and not {x} on its own. To undo subtracting {out}, you add it."}
    - belief: Loses the minus sign when the letter term in front of it goes.
      lines: [{name: slip, sum: "({other} + {out}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "0 − {other}", ask: "Take {c}{x} away from {c}{x} − {other}. What is left?", wrong: ["{other}"], why: "The minus sign belongs to the {other}, so {result} is left."}

- name: Solving a(x + b) = c(x − d)
  note: Solving an equation with letters on both sides
  idea: Multiply out every term in a bracket, then collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 5(x + 2) = 3(x − 4).", answer: "x = −11"}
    - {question: "Solve 7(n + 3) = 4(n − 6).", answer: "n = −15"}
    - {question: "Solve 6(y + 1) = 2(y − 5).", answer: "y = −4"}
  lines:
    - needs: ["{a} − {c} ≥ 2"]
    - name: out
      sum: "{a} × {b}"
      ask: "Multiply out {a}({x} + {b}). You get {a}{x} plus what number?"
      wrong: ["{b}"]
      smaller: "The {a} multiplies the {b} as well as the {x}. What is {out.expression}?"
      why: "{a}({x} + {b}) is {a}{x} + {out}, because {out.sum}."
    - name: other
      sum: "{c} × {d}"
      ask: "Multiply out {c}({x} − {d}). You get {c}{x} minus what number?"
      wrong: ["{d}"]
      smaller: "The {c} multiplies the {d} as well as the {x}. What is {other.expression}?"
      why: "{c}({x} − {d}) is {c}{x} − {other}, because {other.sum}."
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{gap}{x}"]
      ask: "Now {a}{x} + {out} = {c}{x} − {other}. Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {gap}{x} + {out} = −{other}, because {gap.sum}."
    - name: term
      sum: "−{other} − {out}"
      ask: "Now {gap}{x} + {out} = −{other}. What is {gap}{x} equal to?"
      smaller: "Something plus {out} makes −{other}. What is {term.expression}?"
      why: "Taking {out} from both sides leaves {gap}{x} = {term.sum}."
    - name: root
      sum: "{term} ÷ {gap}"
      why: "Dividing both sides by {gap} gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {name: number, sum: "−{other} − {out}", ask: "You are taking {out} from both sides first. What does the −{other} become?", why: "{number.sum}."}
      - {name: count, sum: "{a} − {c}", ask: "Now collect the letters on one side. How many lots of {x} are equal to {number}?", why: "{count.sum}."}
      - {name: back, sum: "{number} ÷ {count}", why: "{x} = {back.sum}."}
  slips:
    - belief: Multiplies only the first term in each bracket.
      lines: [{name: slip, sum: "(−{d} − {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{a} × {b}", ask: "{a}({x} + {b}) means {a} lots of everything in the bracket. What do {a} lots of the {b} come to?", wrong: ["{b}"], why: "They come to {result}, and not {b}. The {a} multiplies both terms in the bracket."}
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "(−{other} + {out}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{out} + {out}", ask: "Start with {gap}{x} + {out} and add another {out}. How much has been added to {gap}{x} altogether?", wrong: ["0"], why: "That makes {gap}{x} + {result}, and not {gap}{x} on its own. To undo adding {out}, you subtract it."}
    - belief: Loses the minus sign when the letter term in front of it goes.
      lines: [{name: slip, sum: "({other} − {out}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "0 − {other}", ask: "Take {c}{x} away from {c}{x} − {other}. What is left?", wrong: ["{other}"], why: "The minus sign belongs to the {other}, so {result} is left."}
    - belief: Stops before dividing by the number in front of the letter.
      lines: [{name: slip, sum: "{term}"}]
      answer: "{slip}"
      counter: {ask: "Is {slip} the value of one {x}, or of {gap} lots of {x}?", answer: "{gap} lots", accepted: ["{gap}{x}", lots], wrong: [one], why: "It is the value of {gap} lots of {x}, so there is still the multiplying to undo."}

- name: Solving a(x + b) = c(x − d), where one x is left
  note: Solving an equation with letters on both sides
  idea: Multiply out every term in a bracket, then collect the letters on one side and the numbers on the other.
  examples:
    - {question: "Solve 4(x + 2) = 3(x − 5).", answer: "x = −23"}
    - {question: "Solve 3(n + 4) = 2(n − 7).", answer: "n = −26"}
    - {question: "Solve 5(y + 1) = 4(y − 2).", answer: "y = −13"}
  lines:
    - needs: ["{a} − {c} = 1"]
    - name: out
      sum: "{a} × {b}"
      ask: "Multiply out {a}({x} + {b}). You get {a}{x} plus what number?"
      wrong: ["{b}"]
      smaller: "The {a} multiplies the {b} as well as the {x}. What is {out.expression}?"
      why: "{a}({x} + {b}) is {a}{x} + {out}, because {out.sum}."
    - name: other
      sum: "{c} × {d}"
      ask: "Multiply out {c}({x} − {d}). You get {c}{x} minus what number?"
      wrong: ["{d}"]
      smaller: "The {c} multiplies the {d} as well as the {x}. What is {other.expression}?"
      why: "{c}({x} − {d}) is {c}{x} − {other}, because {other.sum}."
    - name: gap
      sum: "{a} − {c}"
      accepted: ["{x}", one]
      ask: "Now {a}{x} + {out} = {c}{x} − {other}. Take {c}{x} from both sides. How many lots of {x} are left?"
      smaller: "You have {a}{x} and take away {c}{x}. What is {gap.expression}?"
      why: "Taking {c}{x} from both sides leaves {x} + {out} = −{other}, because {gap.sum}."
    - ask: "Now {x} + {out} = −{other}. Which leaves {x} on its own: adding {out} to both sides, or subtracting {out} from both sides?"
      answer: subtracting
      accepted: [subtract, take away, taking away, minus]
      wrong: [adding, add, plus]
      smaller: "Which gets you from {x} + {out} back to just {x}: adding {out} or subtracting {out}?"
      why: "Subtracting {out} undoes adding {out}."
    - name: root
      sum: "−{other} − {out}"
      why: "Taking {out} from both sides gives {x} = {root.sum}."
  answer: "{root}"
  other_ways:
    - - {ask: "You are taking {out} from both sides first. After that, which term do you take from both sides to leave {x} on its own?", answer: "{c}{x}", wrong: ["{a}{x}"], why: "{a}{x} − {c}{x} is just {x}."}
      - {name: back, sum: "−{other} − {out}", why: "{x} = {back.sum}."}
  slips:
    - belief: Multiplies only the first term in each bracket.
      lines: [{name: slip, sum: "(−{d} − {b}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{a} × {b}", ask: "{a}({x} + {b}) means {a} lots of everything in the bracket. What do {a} lots of the {b} come to?", wrong: ["{b}"], why: "They come to {result}, and not {b}. The {a} multiplies both terms in the bracket."}
    - belief: Adds the number again instead of undoing the adding.
      lines: [{name: slip, sum: "(−{other} + {out}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "{out} + {out}", ask: "Start with {x} + {out} and add another {out}. How much has been added to {x} altogether?", wrong: ["0"], why: "That makes {x} + {result}, and not {x} on its own. To undo adding {out}, you subtract it."}
    - belief: Loses the minus sign when the letter term in front of it goes.
      lines: [{name: slip, sum: "({other} − {out}) ÷ {gap}"}]
      answer: "{slip}"
      counter: {sum: "0 − {other}", ask: "Take {c}{x} away from {c}{x} − {other}. What is left?", wrong: ["{other}"], why: "The minus sign belongs to the {other}, so {result} is left."}
