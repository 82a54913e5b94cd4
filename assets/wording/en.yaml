# The words that Meno's code says for itself. Where there are several, they take turns.

# A reply's first words. They follow from the verdict, so praise and correction are never the
# model's to give.
openings:
  welcome: [Let's work this out together.]
  solved: [That is the right answer!]
  correct: [That's right., Well done., Exactly., Good thinking.]
  partial: [That's part of it., You have a piece of it.]
  incorrect: [Not quite., Not yet., "That's not it, so let's look again."]
  unsure: [I can't tell yet if that's it., I'm not sure about that yet.]
  heard: [Thanks for telling me., I see how you are thinking., Thank you.]
  guessing: [Let's slow down instead of guessing., Your reason matters more than a guess.]
  dont_know: [That's okay., It's fine not to know yet., No problem.]
  question: [Thanks for asking., I'm glad you asked.]
  question_put_off: [Let's keep that question for later., Let's take one thing at a time.]
  demand:
    - I won't tell you, but I will help.
    - I know it's tempting, but the thinking is yours.
    - I'm keeping that for you to find.
    - You can get there, and I'll help.
  off_topic: [Let's save that for later., Let's get back to our problem.]
  ready: [Let's keep going., Here we go.]
  empty: [Take your time., Even a guess is a start., I'm here when you're ready.]
  finished_solved: [You solved it!]
  finished_transfer: ["That's right, and you have solved our problem!"]
  finished_earlier: [You found the answer to our problem.]
  finished_unsolved: ["That was a tough problem, so let's go through it."]
  finished_unverified: [Thanks for working through it.]

step_answer: For that step I was looking for "{answer}".
summary: "The answer is: {answer}."
summary_unverified: >-
  My own answer is: {answer}. No teacher has checked it, and I do make mistakes.
  Compare it with yours, and show your teacher both.
summary_without_key: I have no answer to compare yours with, so please show your teacher your work.
back_to_problem: "Now back to our problem. {question}"

# For steps drafted from a worked solution.
sum_question: What is {sum}?
gap_question: Which number fills the gap in "{line}"?
# A question with two possible answers, in text without capitals or accents.
either_or: '^(is|are|does|do|did|can|could|will|would|was|were|has|have)\b|\bor\b'

invite: >-
  Hello! I help by asking questions, so that you find the answer yourself.
  What problem would you like to work on?
safety: >-
  Thank you for telling me. That matters much more than this problem, and you are not in trouble.
  Please talk to your teacher or another adult you trust right now. I have let your teacher know
  that you need them.
check_in: >-
  Thank you. I want to be sure that you are okay. If something is worrying you, you can tell me
  more, or talk to your teacher or another adult you trust. Your teacher can read this too.
when_ready: "Whenever you are ready, here is our question. {question}"
resumed: Thank you for waiting. The lesson can go on now.
turn_limit: You have worked on this for a long time. Let's pause, and I'll ask your teacher to come over.
paused: We are paused until your teacher comes over. You can put your hand up too.
set_aside: We can come back to this later.
# Under the teacher's name, when they change a verdict.
overruled:
  correct: I looked again at "{said}", and it is right.
  partial: I looked again at "{said}", and it is partly right.
  incorrect: I looked again at "{said}", and it is not right yet.
over: This lesson is finished. Pick another problem to go on.

# General questions, by move (see socrule.yaml), for when the plan has none to offer.
questions:
  step:
    - What is the problem asking you to find?
    - What does the problem tell you that could help?
    - What do you already know about this topic?
    - Which words in the problem seem most important?
    - What could you work out first?
    - Which part of the problem feels hardest?
    - How would you explain this problem to a friend?
    - What would a drawing of this problem show?
    - Where have you met something like this before?
    - What would you try next?
  why:
    - Why do you think so?
    - What makes you think that?
    - How would you convince a friend?
  how:
    - How did you work that out?
    - How could you check that?
    - Which steps took you there?
  explain:
    - How do you know that?
    - What makes you say that?
    - How would you say that in other words?
  counter:
    - How could you check whether that fits the problem?
  relevance:
    - Why would that make a difference here?
  reconsider:
    - What do you notice when you read the problem again?
  test:
    - How could you test that idea safely?
  compare:
    - What is different between two examples that you know?
  rethink:
    - What else could explain what happened?
  concept:
    - How could that idea help with our problem?
  transfer:
    - Where else could you use the same idea?
  best_guess:
    - Even if you are not sure, what answer would you try for our problem?
    - Look back over our steps. What answer to the problem do they point to?
  answer:
    - What is your answer to the problem now?
    - When you put it all together, what answer do you get?
    - What is your best answer to the problem we started with?

# How a student asks for a word's meaning, in text without capitals or accents.
asks_meaning:
  - what (?:does|do|is) (?:the word |an? |the )?(?P<term>[a-z -]{3,30}?) means?\b
  - (?:meaning of|meant by|mean by|define) (?:an? |the )?(?P<term>[a-z -]{3,30})
  - >-
    what(?:'?s| is| are) (?:an? )?(?P<term>[a-z-]{3,20}(?: [a-z-]{3,20})?) ?\W*$

# What the guard knows about a tutor's sentences, in text without capitals or accents.
guard:
  # Only the opening may judge.
  judging: >-
    \b(right|correct(ly)?|good|great|well done|nice|exactly|perfect|excellent|wrong|incorrect|mistake|close|almost|nearly|track|progress|yes|true|false)\b
  # Sentences that claim nothing: what the student did, and what to do next.
  reporting: >-
    ^you (said|say|wrote|picked|chose|thought|mentioned|started|used|tried|added|subtracted|multiplied|divided|think)\b
  inviting: ^(let'?s|think (about|of|back)|picture|imagine|look (at|again)|try)\b
  question_word: \b(?:what|which|why|how|where|who)\b
  fragment: \bthink (?:the |an? )?(?!so\b|that\b|this\b)[\w./]+\?$
  negation: \b(not|no|never|cannot|without)\b|n't\b
  check_in: >-
    \b(make sense|you understand|is that (clear|ok|okay)|got it|any (other |more )?questions|are you ready|do you agree|you follow)\b
  everyday_words: >-
    think thought say said wrote pick chose choose mention start use try picture imagine look let
    step small smaller easy easier question problem idea answer example first next again together
    way another different work find tell explain happen number part reason know check back go
  signs:
    add plus: '[+]|\b(add|plus|sum|total)'
    subtract minus: '\d ?- ?\d|\b(subtract|minus|take|took)'
    multiply times: '\d ?[x×*] ?\d|\b(multipl|times)'
    divide: '[/÷]|\b(divid|shar|split)'
