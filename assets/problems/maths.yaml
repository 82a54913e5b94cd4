# Maths word problems, grades 2 to 8. Model-written; the format is in docs/problems.md.

- id: muffins-1
  title: Muffins at the fair
  subject: maths
  grade: 3
  question: Omar bakes 4 trays of muffins with 6 muffins on each tray. He sells 9 muffins. How many muffins does he have left?
  answer: "15"
  knowledge_point: Two-step problems with equal groups and subtraction.
  solution: He bakes 4 × 6 = 24 muffins. After selling 9 he has 24 − 9 = 15.
  plan:
    steps:
      - question: How many muffins are on 2 of Omar's trays?
        answer: "12"
        accepted: [a dozen]
        wrong: ["8", "6"]
        smaller: What is 6 + 6?
      - question: With 6 muffins on each of 4 trays, how many muffins does Omar bake?
        answer: "24"
        wrong: ["10", "18"]
        smaller: What is 6 + 6 + 6 + 6?
      - question: What happens to the number of muffins that Omar has when he sells some?
        answer: it goes down
        accepted: [down, less, fewer, smaller, decreases]
        wrong: [it goes up, more]
        smaller: After selling some muffins, does Omar have more or fewer?
      - question: Omar bakes 24 muffins and sells 9, so which operation finds what is left?
        answer: subtraction
        accepted: [subtract, take away, minus]
        wrong: [add, multiply, divide]
        smaller: To find what is left, do you add or subtract?
    misconceptions:
      - answer: "24"
        belief: Stops after the first step and forgets the muffins that were sold.
        counter:
          question: If you bake 10 cookies and sell 3, how many do you still have?
          answer: "7"
          wrong: ["10", "13"]
      - answer: "1"
        belief: Adds the number of groups to the size of a group.
        counter:
          question: How many eggs are in 2 boxes with 5 eggs in each box?
          answer: "10"
          wrong: ["7"]
    concept: Multiply to find the total in equal groups, then subtract the part that is taken away.
    transfer:
      question: Lena has 3 packs of 8 pens and gives away 5 pens, so how many pens are left?
      answer: "19"
      wrong: ["24", "6"]
    summary: Omar has 15 muffins left. He bakes 4 × 6 = 24 muffins, and selling 9 of them leaves 24 − 9 = 15.
    glossary:
      tray: A tray is a flat pan that holds food in the oven.
      operation: An operation is something you do with numbers, such as adding, subtracting, multiplying or dividing.
