# The teacher's words for skills and pilots.
levels: {secure: Secure, growing: Getting there, weak: Needs help, unknown: Nothing yet}
signs: {secure: ●, growing: ◐, weak: ○, unknown: ·}
occasions: {before: First check, after: Second check, later: Later check, practice: Practice}
arms: {tutor: With the tutor, comparison: Without the tutor}
verdicts:
  correct: Right
  incorrect: Wrong
  partial: Partly right
  no_attempt: No attempt
  unsure: For you to mark

compared_with:
  random_half:
    name: A random half of this class
    help: The fairest test. It is drawn when the first check closes.
  other_class:
    name: Another of my classes
    help: Easier to run, but the classes may differ in other ways.
  nobody:
    name: None
    help: The report shows gains, but not what caused them.

# `open` is the button that leads into a phase, and `days` is how long the plan gives it.
phases:
  ready:
    name: Set up
    open: ""
    days: 0
    now: Students see nothing yet. Open the first check when the class is in front of you.
  before:
    name: First check
    open: Open the first check
    days: 0
    now: It fills each student's page, and the tutor is closed to them until they have finished.
  practice:
    name: Practice
    open: Close the check and start the practice
    days: 28
    now: Give it two or three sessions of twenty minutes a week. The Skills page says what to reteach.
  after:
    name: Second check
    open: End the practice and open the second check
    days: 0
    now: Leave it open until those who were away have sat it. The groups are compared once it closes.
  waiting:
    name: A break
    open: Close the second check
    days: 14
    now: The practice is closed, and the comparison group still has no tutor.
  later:
    name: Later check
    open: Open the later check
    days: 0
    now: It shows what has lasted.
  ended:
    name: Ended
    open: Close the check and end the pilot
    days: 0
    now: Everyone may use the tutor again.
