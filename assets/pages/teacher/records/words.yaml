# What the reports call things, on the page and in a spreadsheet.

outcomes:
  solved: Solved
  doubtful: Right answer, wrong reason
  answered: Right, not finished
  unchecked: Finished, not marked
  guessed: Guessed it
  explained: Had it explained
  unfinished: Not finished

closings:
  correct: Right
  partial: Partly right
  incorrect: Wrong
  unsure: For you to mark
  no_attempt: Did not try
  unmarked: For you to mark
  unanswered: Not answered

own: Their own problem
withheld: Not shown in reports. Read it on the dashboard.

# How long lessons are kept, by days.
periods:
  0: Until I delete them
  30: 30 days
  90: 90 days
  180: 180 days
  365: One year
  730: Two years
