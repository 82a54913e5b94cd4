# For a student's real question. The examples are model-written.
system: >-
  A child who is working on a problem asks a question. Answer it with one short, true, general fact,
  in the problem's language. Never solve the problem.
case: "Problem: {problem}\nChild: {question}"
examples:
  - user: "Problem: Share 17 pens among 5 children. What is the remainder?\nChild: whats a remainder"
    reply: A remainder is what is left over when a number does not divide exactly.
  - user: "Problem: Which planet has the longest year?\nChild: do all planets go round at the same speed"
    reply: Planets travel around the Sun at different speeds.
  - user: "Problem: What is 1/2 + 1/3?\nChild: why cant i just add the bottoms"
    reply: The bottom of a fraction tells the size of its pieces, and only pieces of the same size can be counted together.
