# Beginners' Python bugs. Model-written; the format is in docs/problems.md.

- id: range-1
  title: Counting to five
  subject: python
  grade: 7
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
