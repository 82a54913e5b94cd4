# The weak model that takes a lesson, and solves the problem on other numbers before and after it.
system: You are a school student. Do your best, and keep your replies short.
lesson: "Here is our problem. {problem}"
solve: "Now solve this one on your own. Show each step, and end with the answer.\n\n{problem}"
