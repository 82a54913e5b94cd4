# The demo's simulated term. The names and the children's words are model-written.
class: Simulated term
title: Number skills
seed: 7
names: [Amara, Ben, Chloe, Dev, Elif, Farid, Grace, Hugo, Imani, Jack, Kai, Lucía, Mei, Noah,
        Olu, Priya, Rafael, Sana, Tom, Uma, Viktor, Wen, Yusuf, Zoe]
skills: [Two-step word problems, Decimals and money, Negative numbers, Two-step equations]
# By name: the checks that they were away for.
away: {Hugo: [after, later], Sana: [later], Tom: [before]}

# Ordinary lessons, on the day after the pilot. `beliefs` are ways to voice the plan's first one.
yesterday:
  pizza-1:
    beliefs:
      - 2/5 because 1 and 1 is 2 and 2 and 3 is 5
      - you add the tops and then you add the bottoms so 2/5
      - its 2/5, two slices out of five
    question: why do the bottom numbers have to be the same?
  sale-1:
    beliefs:
      - 65 because 15% off means take away 15
      - 80 - 15 = 65
    question: is 15% always the same amount of money?
