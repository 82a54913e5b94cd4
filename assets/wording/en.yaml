# The words that Meno's code says for itself. Where there are several, they take turns.

# A reply's first words. They follow from the verdict, so praise and correction are never the
# model's to give.
openings:
  welcome: [Let's work this out together.]
  solved: [That is the right answer!]
  correct: [That's right., Well done., Exactly., Good thinking.]
  partial: [That's part of it., You have a piece of it.]
  incorrect: [Not quite., Not yet., "That's not it, so let's look again."]
  incorrect_and_lost: ["You are right to have doubts about that, so let's take a smaller step."]
  unsure: [I can't tell yet if that's it., I'm not sure about that yet.]
  heard: [Thanks for telling me., I see how you are thinking., Thank you.]
  guessing: [Let's slow down instead of guessing., Your reason matters more than a guess.]
  dont_know: [That's okay., It's fine not to know yet., No problem.]
  question: [Thanks for asking., I'm glad you asked.]
  question_put_off:
    - I'm not sure enough of that to tell you, so I've saved it for your teacher.
    - That's worth asking, and I don't want to guess. Your teacher can see it.
  question_to_work_out:
    - This next question will help you answer that.
    - You can work that out yourself, and here is a step towards it.
  hunch: [Let's try your idea out., That is worth trying.]
  question_for_later:
    - Let's work towards that, and I'll come back to it.
    - I'm saving that question for the end.
  question_to_test: ["Let's find that out.", "You can test that for yourself."]
  good_point: ["Yes, that is a good point."]
  probed: [Let's see whether that is what the problem needs., Let's see whether that fits.]
  demand:
    - I won't tell you, but I will help.
    - I know it's tempting, but the thinking is yours.
    - I'm keeping that for you to find.
    - You can get there, and I'll help.
  off_topic: [Thanks for telling me. Here is where we were., I hear you. Let's pick up our problem again.]
  ready: [Let's keep going., Here we go.]
  empty: [Take your time., Even a guess is a start., I'm here when you're ready.]
  solved_soundly: ["That is the right answer, and your reasoning holds up!"]
  sound: [That reasoning is sound., "Yes, that holds up.", "Good, that makes sense."]
  method: [That way works.]
  right_value: [You have the right value.]
  flawed: [Let's check one part of that., Let's look closely at one part., "Let's test that idea."]
  flawed_reason: ["Your answer is right, but let's test your reason."]
  wrong_reason: ["Your answer is right, but that is not the reason for it."]
  proposal: [Let's try your idea out., Let's see where that leads.]
  true_sums: [Those sums are right.]
  only_testing: [I was testing your idea. I had not found it wrong.]
  demand_after_mistake: [I'll show you where to look.]
  finished_doubted: ["You found the right answer, but the reason for it is different from yours."]
  finished_solved: [You solved it!]
  finished_transfer: ["That's right! Now let's look back at the problem that you solved first."]
  finished_earlier: [Let's look back at the problem that you solved.]
  finished_unsolved: ["That was a tough problem, so let's go through it."]
  finished_unverified: [Thanks for working through it.]

right_answer: Yes, “{answer}” is right.
right_step: "“{answer}” is right for this step, and there is more to do."
good_point: Yes, “{words}” is a good point.
true_remark: You are right that “{words}”.
open_remark: You said “{words}”. Let's see if that holds.
compare: You wrote “{words}”. See how that fits with the full explanation.
you_asked: You asked “{question}”.
it_is_so: Yes, that's so.
comes_from: Here is where the {number} comes from.
real_reason: Let's find the real reason.
to_test_it: Let's test it with this question.
new_case: Now try a new one.
look_back: You wrote “{mistake}”.
sum_against_clue: The problem says “{clue}”. How well does your {sum} match those words?
sum_against_problem: Read the problem again. What does your {sum} actually find?
operation_against_problem: What does each number in your {sum} stand for, and what does the problem need you to do with them?
number_against_problem: Look at the {number} there. What does it stand for, and is that what the problem needs in this step?
equation_against_problem: Check each piece of that equation against the problem. Which piece does not match what it says?
step_question: What did you do to each side of {previous} to get there?
same_to_both: Do exactly that to the side with the letter too. What does that side become?
mend: So how would you change “{mistake}” now?
rethink: What does that tell you about your idea that “{mistake}”?
use_it: How can you use “{answer}” to answer the problem?
supposing: If
own_sums: What does that result stand for, and is it what the problem asks for?
go_on: What is the next step of your way, and what does it give?
own_way: What answer does your way give?
friend: A friend says that the answer to our problem is “{answer}”. How would you show them that it isn't?
example: Here is a different one, worked through.
what_do_you_get: What do you get?
choose_from: "Choose from: {choices}."
which_of: "Which is it: {choices}?"
slip: Compare that with what you wrote earlier, “{mistake}”.
slip_in_a_sum: Your one to watch was “{mistake}”, because {sum}.
returned_to: You also asked “{question}”.
left_for_teacher: You also asked “{question}”. If this has not cleared that up, do ask your teacher.
# For the right value in another form than the one that was asked for.
forms:
  simplest: How would you write it in its simplest form?
  factorised: How would you write it fully factorised?
  expanded: How would you write it with the brackets expanded?
  fraction: How would you write it as a fraction?
  mixed_number: How would you write it as a mixed number?
  improper_fraction: How would you write it as an improper fraction?
  decimal: How would you write it as a decimal?
  percentage: How would you write it as a percentage?
  standard_form: How would you write it in standard form?
  rounded: How would you round it as the problem asks?
  unit: How would you write it in the unit that the problem asks for?
  as_asked: How would you write it in the form that the problem asks for?
step_answer: For that step I was looking for "{answer}".
summary: "The answer is: {answer}."
summary_unverified: >-
  My own answer is: {answer}. No teacher has checked it, and I do make mistakes.
  Compare it with yours, and show your teacher both.
summary_without_key: I have no answer to compare yours with, so please show your teacher your work.
seen_before: You have done this kind before. What is your answer, and how did you get it?
said_before: Last time you wrote “{words}”. What do you think of that now?
back_to_problem: "Now back to our problem. {question}"

# For steps drafted from a worked solution.
sum_question: What is {sum}?
counting_question: "If you count up in {by}s, how many {by}s make {total}?"
gap_question: Which number fills the gap in "{line}"?
operation:
  question: "What will you do with {number} next: add, subtract, multiply or divide?"
  why: "The sum that we need is {sum}."
  "+": [add, plus]
  "−": [subtract, take away, minus]
  "×": [multiply, times]
  "÷": [divide, share]
equation:
  set_up: If {letter} stands for the number that we want, what equation does the problem give?
  expand: What does {side} become when you multiply out the brackets?
  take_letters: If you take {term} from both sides, how many lots of {letter} are left?
  add_letters: If you add {term} to both sides, how many lots of {letter} are there?
  take_number: What number must you take from both sides to leave {term} on its own?
  add_number: What number must you add to both sides to leave {term} on its own?
  alone: What is {term} equal to when it is on its own?
  rule: An equation stays true when you do the same thing to both sides.
# A drafted step is begun with one of these, or a small model writes a statement.
working_openers: [What, How]
step_openers: [What, When you]
about_an_option: Think about “{option}”. What is it, and what does it do?
# A question that is only a sum or an equation is worked out by code.
computing:
  share_of: '(?<=[\d%]) of (?=[$£€]?\d)'
  lead_in: what what's whats is work out calculate find solve evaluate for the value of how much do i you if please help me with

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
for_teacher: Thank you. Your teacher can read that.
set_aside: We can come back to this later.
# Under the teacher's name, when they change a verdict.
overruled:
  correct: I looked again at "{said}", and it is right.
  partial: I looked again at "{said}", and it is partly right.
  incorrect: I looked again at "{said}", and it is not right yet.
  no_attempt: I looked again at "{said}", and it does not count as an answer.
moved_on: Let's move on to the next part. Answer Meno, or say that you are ready.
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
  transfer:
    - Where else could you use the same idea?
  mistake:
    - How does that part fit with what the problem says?
    - How could you test whether that part is true?
  support:
    - How does that lead to your answer?
  substance:
    - Why does that give the right answer here?
  mend:
    - So what would you change in your first try?
  rethink_first:
    - What does that tell you about your first idea?
  again:
    - So how would you explain your answer now?
  check:
    - How could you check your answer in a different way?
  connect:
    - In what way is your example like what happens in our problem?
  evidence:
    - What everyday example would show that your idea is right?
  doubt:
    - What makes you think that is so?
  try_it:
    - What do you get when you do that?
  suppose:
    - If that is so, what can you work out next?
  apply:
    - What does that tell you about our problem?
    - How would you put all that together to answer our problem?
  next:
    - What would you do next to reach the answer?
  best_guess:
    - Even if you are not sure, what answer would you try for our problem?
    - Look back over our steps. What answer to the problem do they point to?
  answer:
    - What is your answer to the problem now?
    - When you put it all together, what answer do you get?
    - What is your best answer to the problem we started with?

# Where a student's reason begins, and where their question does.
because: '(?<!not )(?<!nt )(?<!n''t )\b(?:because|becuase|becos|cause|cuz|coz|cos|bc|since)\b(?! of\b)\W*'
but: ',? but\b|, which\b'
# Where a child turns from a step's answer to another thought.
turns: ',\s|\s(?=(?:but|so|i think)\s)'
# Where a new clause begins with no mark or joining word, as in "the big one it holds more".
runs_on: '\s(?=(?:it|they|there)(?:''?s|''?re)?\s)'
asks_yes_or_no: '(?:(?:so|oh|but|and|[ue]r?m+|hm+) )*(?:is|are|was|does|do|can|would|will)(?:n''?t)? (?:it|that|the|they|there|we|i|you)\b'
yet: 'but '
takes_back: '\b(?:(?:no|oh),? wait|wait,? no|hang on,? no|scratch that)\b\W*'
proposes: |-
  (?x) (?<!why\s)(?<!how\s)(?<!what\s) \b(?:can|could|do|should|shall)(?:n?'?t)?\s(?:i|we|(?:you|u)\sjust)\b
  | \bwhy\s(?:can'?t|couldn'?t|don'?t|not)\b
expects_yes: '\b(?:is|are|does|do|would|should)n''?t\b|^so\s(?!(?:is|are|do|does|can|would|will|should)\b)'
# A question on the student's own work: "is that right?", "why didn't my way work?".
own_work: |-
  (?x) \b(?:am|was)\ i\b | \bmy\ (?:\d|(?:way|method|answer|working|table|sum)\b) | \bmine\b | \bwh?[ao]t(?:'?s|\ is)\ wrong\b
  | (?<!why\ )(?<!how\ )(?<!what\ )\b(?:is|was|does|would)(?:n'?t)?\ (?:(?:that|this)\b.*|it(?:\ \S+){0,2}|.*\b(?:right|wrong|ok|okay|allowed|answer))\W*$
asks_the_point: '\bto do with\b|\bwhy (?:are|did|do) (?:you|u|we) (?:ask|talk|go on|doing)|\bhow (?:does|is|will) (?:that|this) (?:help|matter|relevant)|\bpoint of (?:that|this)\b|\bneed (?:that|this)\W*$'
asks_the_meaning: |-
  (?x) \b(?:do\ ?n[o']?t\ (?:get|understand)(?!\ wh)|wh?[ao]t(?:\ (?:\w+ly|even))?(?:'?s|\ (?:is|are|do|does)|(?=\ [^.,?!]+\ (?:means?|is|are)\b)))
  \ (?:(?:you|u)\ mean\ (?:by\ )?)?(?P<term>[^.,?!]{2,40}?)(?<!\ do)
  (?:\ (?:even|actually|exactly))?(?:\ (?:means?|is|are))?(?:\ again)?\ *(?:[.,?!]|$)
# A remark on the conversation, which says nothing about the subject.
about_the_talk: >-
  \b(?:but\s)?(?:you|u)\s(?:\w+\s)?(?:said|say|told|tell|ask)[^.,!?\n]*|\b(?:like\s)?i\s(?:(?:already|just|keep)\s)?(?:said|told|telling|saying)(?:\s(?:you|u|that|it)\b)*(?=\W*$|,)
# A question puts its verb before its subject, or owns to a puzzle. "Is it 24" is an answer.
asks: |-
  (?x) (?:\b(?:but|so|then|and|also)\ )* (?P<question>
    (?<!thats\ )(?<!'s\ )(?<!\bis\ ) \b(?:how|wh?(?:y|[ao]t|ere|en))(?:'?s|\ (?:is|are|was|do|d[ou](?:es|se?|z)|did|can|could|would|will|has)(?:n?'?t)?)\b
    | (?<=\ say\ )(?:if|whether|why|how|what)\b | (?:(?<=\ said\ )|(?<=t\ tell\ me\ ))(?:whether|why|how|what)\b
    | \b(?:how\ come|what\ if|what\ about)\b
    | (?:(?<=\bbut\ )|(?<=\bso\ )|(?<=\bthen\ )|(?<=\band\ ))why\ (?!(?:i|you|u|we|it|they|he|she|the)\b)
    | ^(?:wh?[ao]t|who|wh?ich|how)\b(?!\ (?:\w+\ )?(?:i|you|u|we|it|they|he|she)\b)
    | \bi\ (?:still\ )?(?:(?:do\ ?n[o']?t|can'?t)\ (?:\w+\ )?(?:get|see|understand|know|no)|dunno)\ (?:why|how|what)\b(?!\ to\ )
    | (?:^|(?<=,\ )|(?<=\bbut\ )|(?<=\bso\ )|(?<=^then\ ))
      (?!(?:is|was)\ (?:it|that|this|the\ answer)\b|\w+\ (?:it|that)\ be\b)
      (?:why|(?:is|are|does|would|could|can|should|will|has)(?:n?'?t)?|do(?!\ (?:the|it|that|\d)))\b
  )

# What the guard knows about a tutor's question, in text without capitals or accents.
guard:
  judging: \b(well done|good job|great|perfect|excellent|wrong(ly)?|(in)?correct(ly)?|right track|you(.re| are| were) right)\b
  unseen: \bthe (explanation|pupil|clue|note|definition)\b
  open_question: '^(?!.*\b(or|what about|how about)\b).*\b(wh?[ao]t|how|wh?ich|where|who|why)s?\b'
  leading: \b(should(n'?t)?|instead of|rather than|why not|(did|do)n'?t you|(when|if) you (add|subtract|multiply|divide))\b
  check_in: >-
    \b(make sense|you understand|is that (clear|ok|okay)|got it|any (other |more )?questions|are you ready|do you agree|you follow)\b
