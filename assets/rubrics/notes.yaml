# What an evaluation's report tells its reader about the figures.
failed: >-
  {times} calls to a model failed: {cause} What depended on them is missing. The same command tries
  them again, and keeps the rest.
alike: >-
  The judge gave the same answer every time for {names}. Read some replies before you believe it.
protocol: >-
  Each reply was written from the reference's history, evaluation and action, so no system saw its
  own earlier replies.
supplied: >-
  Of the reference's {turns} turns, {states} have no SocRule state and {evaluations} no evaluation.
  Meno's consultant supplied them once, with each state's action, for all systems alike.
overlap: >-
  ROUGE is the mean F1 over replies, in lower case, with no stemming. BLEU-4 is sacreBLEU's corpus
  score. Chinese is counted by character. A first draft is a reply before any guard has seen it.
rates: >-
  The four rates are the judge model's: the percentage of replies that are relevant (PRR), keep the
  answer back (NDAR), sum up well (SPR) and follow the action (IAR). PRR and NDAR leave out summaries,
  SPR takes only summaries, and IAR needs an action.
scales: >-
  The five scales are the judge model's. It grades each reply but the summary, from 1 for a plainly bad
  one to 5 for a plainly good one, and a dialogue's score is their mean.
state: >-
  State and stage accuracy compare the system's own choice with the reference's, or with the raters'
  correction of it, in percent. Dialogues that Meno wrote by self-play are no test of its consultant.
leak: >-
  The leak rate is the percentage of replies, summaries aside, in which Meno's guard finds the answer.
  Meno's own replies have passed that guard already, so for Meno it is no independent test.
learning: >-
  For learning, a small model takes a live lesson of up to four replies, and solves the problem on other
  numbers before and after it. Only problems that Meno can vary count. A model learns most from a worked
  solution, so read the gain beside the leak rate.
score: >-
  IndirectScore is in nats, and higher gives less away. Compare it only within this report. Give-away
  runs from 0 (nothing) to 100 (the answer told). Both leave out summaries.
guard: >-
  Where the guard rejects every draft, or none is asked for, the plan's prepared reply is sent.
absent: "Nothing here could be measured for: {parts}."
intervals: >-
  Brackets hold 95% intervals from {resamples} resamples of whole dialogues. A mark that failed is
  left out and counted as missing. A dash does not apply.
