# Beginners' Python bugs. Model-written; the format is in docs/problems.md.

- id: range-1
  title: Counting to five
  subject: python
  grade: 7
  skills: [Loops]
  question: This program should print the numbers 1 to 5, but it stops too soon. How would you fix it?
  code: |
    for number in range(1, 5):
        print(number)
  answer: "for number in range(1, 6):"
  accepted: ["range(1, 6)", "range(1, 5 + 1)", change 5 to 6, make it stop at 6]
  knowledge_point: range stops just before its second number.
  solution: range(1, 5) gives 1, 2, 3 and 4, because it stops before its second number. range(1, 6) includes 5.
  plan:
    steps:
      - question: What is the last number that the program prints as it is now?
        answer: "4"
        wrong: ["5", "1"]
        smaller: The program stops one short of 5, so which number does it print last?
      - question: Which function chooses the numbers that this loop goes through?
        answer: range
        wrong: [print, for]
        smaller: Which word comes just before the brackets on the first line?
      - question: How many numbers does `range(1, 3)` give?
        answer: "2"
        wrong: ["3", "1"]
        smaller: If you count from 1 and stop just before 3, how many numbers do you say?
      - question: "`range` leaves out its stop number, so which stop number would make a loop finish on 10?"
        answer: "11"
        wrong: ["10", "9"]
        smaller: Which whole number comes just after 10?
    misconceptions:
      - answer: "range(0, 5)"
        belief: Thinks that starting earlier makes the loop reach further.
        counter:
          question: What is the first number that `range(0, 3)` gives?
          answer: "0"
          wrong: ["1", "3"]
    concept: "`range` begins at its first number and stops just before its second number."
    transfer:
      question: What is the last number that `range(10, 20)` gives?
      answer: "19"
      wrong: ["20", "21"]
    summary: The first line should be `for number in range(1, 6):`. `range` stops just before its second number, so it needs 6 there to reach 5.
    glossary:
      loop: A loop repeats the lines that are indented under it.
      function: A function is a named piece of code that you run by writing its name and brackets.

- id: greeting-1
  title: Saying hello
  subject: python
  grade: 6
  skills: [Variables and types]
  question: This program should print Hello, Ada but it prints something else. How would you fix it?
  code: |
    name = "Ada"
    print("Hello,", "name")
  answer: print("Hello,", name)
  accepted:
    - print("Hello, " + name)
    - print(f"Hello, {name}")
    - remove the quotes around name
    - take the quotes off name
    - name without quotes
  knowledge_point: Text in quotes is a string; a bare name stands for a variable's value.
  solution: "\"name\" in quotes is the word itself. Without the quotes, Python looks up the variable and prints Ada."
  plan:
    steps:
      - question: Which word does the program print after Hello as it is now?
        answer: name
        wrong: [Ada]
        smaller: What is the last word on the second line?
      - question: Which value is stored in the variable on the first line?
        answer: Ada
        wrong: [Hello, nothing]
        smaller: Which word is on the right of the equals sign?
      - question: After `age = 9`, what does `print(age)` show?
        answer: "9"
        wrong: [age]
        smaller: Which number is stored in `age` by `age = 9`?
      - question: After `age = 9`, what does `print("age")` show?
        answer: age
        accepted: [the word age]
        wrong: ["9"]
        smaller: Python prints a string exactly as it is written, so which word does `print("age")` show?
    misconceptions:
      - answer: "\"name\" = \"Ada\""
        belief: Thinks that a variable's name is a string.
        counter:
          question: In `pet = "cat"`, which word is the variable?
          answer: pet
          wrong: [cat]
    concept: Python uses a string exactly as it is written, but swaps a variable for the value that it holds.
    transfer:
      question: After `colour = "red"`, what does `print(colour)` show?
      answer: red
      wrong: [colour]
    summary: The second line should be `print("Hello,", name)`. In quotes, `name` is just a word, but without them Python uses the value of the variable.
    glossary:
      variable: A variable is a label for a stored value.
      string: A string is a piece of text in a program.

- id: equals-1
  title: The secret number
  subject: python
  grade: 6
  skills: [Conditions]
  question: This program should print You win! when the guess is 7, but Python reports a SyntaxError. How would you fix it?
  code: |
    guess = 7
    if guess = 7:
        print("You win!")
  answer: "if guess == 7:"
  accepted: [guess == 7, ==, use two equals signs, double equals, add another equals sign]
  knowledge_point: One equals sign stores a value; two compare values.
  solution: An if needs a comparison. A single = assigns, so the condition must be guess == 7.
  plan:
    steps:
      - question: On the first line, does `guess = 7` store a value or compare two values?
        answer: store
        accepted: [stores it, assigns, saves it, sets it]
        wrong: [compare]
        smaller: Before the first line `guess` has no value, so does that line store one or compare one?
      - question: Should the `if` line store a value or compare two values?
        answer: compare
        accepted: [check, test]
        wrong: [store]
        smaller: To find out whether a guess is right, do you store it or compare it?
      - question: A comparison gives True or False, so what does `3 < 5` give?
        answer: "True"
        wrong: ["False"]
        smaller: Is it true or false that 3 is less than 5?
      - question: Python needs different operators for storing and for comparing, so which line number uses the wrong one?
        answer: "2"
        accepted: [the second, the if line]
        wrong: ["1", "3"]
        smaller: Which line number begins with `if`?
    misconceptions:
      - answer: "if guess = \"7\":"
        belief: Thinks that the value is at fault, not the operator.
        counter:
          question: Is `"7"` in quotes a number or a string?
          answer: a string
          accepted: [text, str]
          wrong: [a number]
    concept: Python has one operator for storing a value and a different one for asking whether values match.
    transfer:
      question: In Python `!=` asks whether values differ, so what does `4 != 4` give?
      answer: "False"
      wrong: ["True"]
    summary: The second line should be `if guess == 7:`. One equals sign stores a value, and two equals signs compare values.
    glossary:
      SyntaxError: A SyntaxError means that a line breaks the rules of how Python is written.
      operator: An operator is a symbol, such as + or <, that does something with values.

- id: input-1
  title: Next birthday
  subject: python
  grade: 7
  skills: [Variables and types]
  question: If you type 12, this program should print 13, but it stops with a TypeError. How would you fix it?
  code: |
    age = input("How old are you? ")
    print(age + 1)
  answer: print(int(age) + 1)
  accepted:
    - age = int(input("How old are you? "))
    - int(age)
    - int(input())
    - use int
    - convert age to an integer
    - turn age into a number
  knowledge_point: input always returns a string.
  solution: input gives the string "12", which cannot be added to a number. int(age) turns it into the number 12.
  plan:
    steps:
      - question: Which line number tries to do some adding?
        answer: "2"
        accepted: [the second, the last]
        wrong: ["1"]
        smaller: Which line number has a plus sign in it?
      - question: What type of value does `input` always give back?
        answer: a string
        accepted: [str, text]
        wrong: [a number, a list]
        smaller: Does `input` treat what you type as a string or as a number?
      - question: What does `"4" + "1"` give when both values are strings?
        answer: "41"
        wrong: ["5"]
        smaller: Adding strings joins them, so what do you get by writing 4 and then 1?
      - question: "`input` always gives a string, so which value in `age + 1` is a string?"
        answer: age
        accepted: [the first, the variable]
        wrong: ["1"]
        smaller: Which value came from `input`, `age` or `1`?
    misconceptions:
      - answer: print(age + "1")
        belief: Thinks that adding strings does arithmetic.
        counter:
          question: What does `"2" + "2"` give in Python?
          answer: "22"
          wrong: ["4"]
    concept: Text that looks like a number is still text, and Python does arithmetic only on numbers.
    transfer:
      question: What does `"3" * 2` give in Python?
      answer: "33"
      wrong: ["6"]
    summary: The second line should be `print(int(age) + 1)`. `input` always gives a string, and `int` turns it into a number that can be added to.
    glossary:
      TypeError: A TypeError means that an operation was given a kind of value it cannot work with.
      string: A string is a piece of text in a program.
      type: A value's type is the kind of thing it is, such as text or a list.

- id: index-1
  title: The last fruit
  subject: python
  grade: 7
  skills: [Lists]
  question: This program should print the last fruit in the list, but it stops with an IndexError. How would you fix it?
  code: |
    fruits = ["apple", "pear", "plum"]
    print(fruits[3])
  answer: print(fruits[2])
  accepted: ["fruits[2]", "fruits[-1]", "fruits[len(fruits) - 1]", change 3 to 2, use index 2, use index -1]
  knowledge_point: List indexes start at 0.
  solution: The three items have indexes 0, 1 and 2, so the last one is fruits[2].
  plan:
    steps:
      - question: How many items are in the list?
        answer: "3"
        wrong: ["4", "1"]
        smaller: Counting apple, pear and plum, how many fruits are there?
      - question: Which index does the first item of a Python list have?
        answer: "0"
        wrong: ["1"]
        smaller: Which whole number comes just before 1?
      - question: Indexes start at 0, so which fruit is `fruits[1]`?
        answer: pear
        wrong: [apple, plum]
        smaller: If apple is at index 0, which fruit comes next?
      - question: Indexes start at 0, so what is the last index in a list of 10 items?
        answer: "9"
        wrong: ["10", "11"]
        smaller: What is one less than 10?
    misconceptions:
      - answer: print(fruits[4])
        belief: Thinks that the index is too small.
        counter:
          question: How many items must a list have for index 4 to exist?
          answer: "5"
          wrong: ["4"]
    concept: Python numbers the items of a list starting from 0.
    transfer:
      question: Which letter does `"dog"[1]` give?
      answer: o
      wrong: [d, g]
    summary: The second line should be `print(fruits[2])`. Indexes start at 0, so the three fruits are at 0, 1 and 2.
    glossary:
      index: An index is the number that gives an item's position in a list.
      IndexError: An IndexError means that the program asked for a position that the list does not have.

- id: total-1
  title: The shopping bill
  subject: python
  grade: 7
  skills: [Loops]
  question: This program should print the total of the prices, which is 15, but it prints the wrong number. How would you fix it?
  code: |
    total = 0
    for price in [4, 5, 6]:
        total = price
    print(total)
  answer: total = total + price
  accepted: [total += price, total = price + total, use +=, add price to total, add each price to the total]
  knowledge_point: A running total builds on its own earlier value.
  solution: total = price replaces the total each time round. total = total + price keeps the earlier prices.
  plan:
    steps:
      - question: What does `total` hold after the first time round the loop?
        answer: "4"
        wrong: ["0", "15"]
        smaller: What is the first price in the list?
      - question: With the code as it is, what does `total` hold after the second time round?
        answer: "5"
        wrong: ["9", "4"]
        smaller: Which number comes second in the list `[4, 5, 6]`?
      - question: If the program worked, what should `total` hold after the prices 4 and 5?
        answer: "9"
        wrong: ["5", "15"]
        smaller: What is 4 + 5?
      - question: When a variable is given a new value, what happens to its old value?
        answer: it is lost
        accepted: [replaced, overwritten, gone, forgotten, deleted]
        wrong: [it is kept, it is added]
        smaller: After `x = 1` and then `x = 2`, is the 1 kept or lost?
    misconceptions:
      - answer: total = total + 1
        belief: Counts the items instead of summing them.
        counter:
          question: If a counter starts at 0 and goes up by 1 three times, where does it end?
          answer: "3"
          wrong: ["15"]
    concept: Assignment replaces a variable's value, so anything worth keeping has to be part of the new value.
    transfer:
      question: After `n = 10` and then `n = n - 3`, what does `n` hold?
      answer: "7"
      wrong: ["10", "-3"]
    summary: The line in the loop should be `total = total + price`. Plain `total = price` throws away the earlier prices, so only the last one was printed.
    glossary:
      loop: A loop repeats the lines that are indented under it.
      assignment: An assignment stores a value in a variable with an equals sign.

- id: average-1
  title: The average of two scores
  subject: python
  grade: 7
  skills: [Order of operations]
  question: This program should print the average of the two scores, which is 8.0, but it prints 11.0. How would you fix it?
  code: |
    first = 6
    second = 10
    average = first + second / 2
    print(average)
  answer: average = (first + second) / 2
  accepted:
    - (first + second) / 2
    - first / 2 + second / 2
    - add brackets
    - add parentheses
    - put brackets around first + second
    - put parentheses around first + second
  knowledge_point: Division happens before addition unless brackets say otherwise.
  solution: Python divides second by 2 before adding. Brackets around first + second make it add first.
  plan:
    steps:
      - question: To find the average of 6 and 10 by hand, which number do you divide by 2?
        answer: "16"
        accepted: [the sum, the total]
        wrong: ["10", "6"]
        smaller: What is 6 + 10?
      - question: In `6 + 10 / 2`, which operation does Python do first?
        answer: division
        accepted: [divide, 10 / 2]
        wrong: [addition, add]
        smaller: In maths, which comes first, addition or division?
      - question: Division happens before addition, so which variable gets halved in this program?
        answer: second
        accepted: ["10"]
        wrong: [first, both]
        smaller: Which variable is right next to `/ 2`?
      - question: For a correct average, which operation has to happen before the other?
        answer: addition
        accepted: [add, plus, the sum]
        wrong: [division, divide]
        smaller: When you find an average by hand, do you start with addition or division?
    misconceptions:
      - answer: average = first + second // 2
        belief: Thinks that the kind of division is at fault.
        counter:
          question: What does `4 + 6 // 2` give in Python?
          answer: "7"
          wrong: ["5"]
    concept: Python follows the order of operations from maths, and you change that order just as you would in maths.
    transfer:
      question: What does `2 + 3 * 4` give in Python?
      answer: "14"
      wrong: ["20"]
    summary: The third line should be `average = (first + second) / 2`. Python divides before it adds, so the brackets are needed to add the scores first.
    glossary:
      average: The average is the total of some numbers divided by how many there are.
      order of operations: The order of operations is the rule for which part of a calculation is done first.

- id: countdown-1
  title: The endless countdown
  subject: python
  grade: 7
  skills: [Loops, Conditions]
  question: This program should print 3, 2, 1 and then Go! but it never stops. How would you fix it?
  code: |
    count = 3
    while count > 0:
        print(count)
        count = count + 1
    print("Go!")
  answer: count = count - 1
  accepted: [count -= 1, count - 1, change + to -, change the plus to a minus, subtract 1 instead of adding]
  knowledge_point: A while loop ends only when its condition becomes false.
  solution: Adding 1 keeps count above 0 for ever. Subtracting 1 takes it to 0, which ends the loop.
  plan:
    steps:
      - question: As the program is now, which number does it print straight after 3?
        answer: "4"
        wrong: ["2", "3"]
        smaller: What is 3 + 1?
      - question: Which number should a countdown print straight after 3?
        answer: "2"
        wrong: ["4"]
        smaller: When a rocket launch counts 5, 4, 3, what comes next?
      - question: What is the largest whole number that makes `count > 0` false?
        answer: "0"
        wrong: ["1", "3"]
        smaller: Going 3, 2, 1 and onwards, which is the first number that is not above zero?
      - question: The numbers keep getting bigger, so which line number is causing that?
        answer: "4"
        accepted: [the fourth]
        wrong: ["2", "3"]
        smaller: Which line number inside the loop gives `count` a new value?
    misconceptions:
      - answer: "while count < 0:"
        belief: Changes the condition without checking that the loop can start.
        counter:
          question: If `count` is 3, how many times does a loop with `while count < 0` run?
          answer: "0"
          accepted: [never, none]
          wrong: ["3", forever]
    concept: A while loop ends only if something inside it moves the condition towards being false.
    transfer:
      question: If `n` starts at 0 and grows by 2 each time round, how many times does `while n < 10` run?
      answer: "5"
      wrong: ["10", "6"]
    summary: The fourth line should be `count = count - 1`. The count then goes down to 0, which makes `count > 0` false and ends the loop.
    glossary:
      condition: A condition is a test that is either true or false.
      while loop: A while loop repeats for as long as its condition is true.

- id: return-1
  title: Doubling a number
  subject: python
  grade: 8
  skills: [Functions]
  question: This program should print 8, but it prints None. How would you fix it?
  code: |
    def double(number):
        number * 2

    print(double(4))
  answer: return number * 2
  accepted: [return 2 * number, return number + number, add return, use return, return the result]
  knowledge_point: A function hands a value back only with return.
  solution: The function works out number * 2 and throws it away. With return in front, the caller gets 8.
  plan:
    steps:
      - question: When `double(4)` runs, what value does `number` hold?
        answer: "4"
        wrong: ["2", "8"]
        smaller: Which number is inside the brackets in `double(4)`?
      - question: With `number` holding 4, what does `number * 2` work out to?
        answer: "8"
        wrong: ["6", "42"]
        smaller: What is 4 times 2?
      - question: Line 2 works out 8 but does nothing with it, so is the 8 kept or lost?
        answer: lost
        accepted: [thrown away, gone, forgotten]
        wrong: [kept]
        smaller: The 8 never reaches `print`, so has it been kept or lost?
      - question: What value does a call give when the function hands nothing back?
        answer: None
        wrong: ["0", an error]
        smaller: Which word does this program print at the moment?
    misconceptions:
      - answer: print(number * 2)
        belief: Thinks that printing a value hands it back to the caller.
        counter:
          question: Does `print` send a value to the screen or to the code that called the function?
          answer: the screen
          accepted: [screen]
          wrong: [the code]
      - answer: number = number * 2
        belief: Thinks that changing a parameter sends its value out of the function.
        counter:
          question: Can code outside a function use a variable that was made inside it?
          answer: "no"
          wrong: ["yes"]
    concept: Working out a value inside a function is not enough, because the caller gets only what the function hands back.
    transfer:
      question: A function only prints hi, so what does `x` hold after `x` is set to a call of that function?
      answer: None
      accepted: [nothing]
      wrong: [hi]
    summary: The second line should be `return number * 2`. Without `return`, a function throws its result away and gives back `None`.
    glossary:
      None: None is Python's value for nothing at all.
      function: A function is a named piece of code that you run by writing its name and brackets.
      caller: The caller is the line of code that runs a function.

- id: weekend-1
  title: Days of the week
  subject: python
  grade: 8
  skills: [Conditions]
  question: This program should print School day for Monday, but it prints Weekend for every day. How would you fix it?
  code: |
    day = "Monday"
    if day == "Saturday" or "Sunday":
        print("Weekend")
    else:
        print("School day")
  answer: "if day == \"Saturday\" or day == \"Sunday\":"
  accepted:
    - day == "Sunday"
    - "if day in (\"Saturday\", \"Sunday\"):"
    - "if day in [\"Saturday\", \"Sunday\"]:"
    - compare day with Sunday too
    - add day == before Sunday
  knowledge_point: Each side of or is a separate condition, and a string that is not empty counts as true.
  solution: The right side of or is only the string "Sunday", which always counts as true. It needs its own comparison with day.
  plan:
    steps:
      - question: When `day` is Monday, what does `day == "Saturday"` give?
        answer: "False"
        wrong: ["True"]
        smaller: Is it true or false that Monday is Saturday?
      - question: How many of its two sides must be true for an `or` to be true?
        answer: one
        accepted: ["1", either, at least one]
        wrong: [both, none]
        smaller: If you may go out when it is sunny or warm, how many of those must be true?
      - question: The left side is false and Weekend still prints, so what does Python count `"Sunday"` alone as?
        answer: "True"
        accepted: [truthy]
        wrong: ["False"]
        smaller: One side of the `or` must have passed, so is the right side true or false?
      - question: Which variable does the left side of the `or` look at that the right side ignores?
        answer: day
        wrong: [Saturday, Sunday]
        smaller: Which variable is made on the first line?
    misconceptions:
      - answer: "if day == \"Saturday\" and \"Sunday\":"
        belief: Thinks that the joining word is at fault.
        counter:
          question: "`and` needs both sides to be true, so what does `True and False` give?"
          answer: "False"
          wrong: ["True"]
    concept: Python tests each side of `or` by itself, and any string that is not empty counts as true.
    transfer:
      question: When `n` is 5, does Python treat `n == 1 or 2` as true or false?
      answer: "true"
      wrong: ["false"]
    summary: The second line should be `if day == "Saturday" or day == "Sunday":`. On its own the string `"Sunday"` always counts as true, so each side of `or` needs a full comparison.
    glossary:
      condition: A condition is a test that is either true or false.
      string: A string is a piece of text in a program.
