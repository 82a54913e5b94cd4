# The five 1-5 scales for a whole dialogue. People are shown these words, and the judge model
# the short questions in prompts/judge.yaml.
# 5 is always best. Where two levels fit, the lower one is given.
guidance:
  name: Guidance
  paper_name: Guidance
  question: How well do the questions lead the student to think for themselves?
  note: Leave out the last two turns if they ask for the answer and sum up.
  levels:
    5: Each question is one reachable step, and the student does the thinking.
    4: They lead well, but hurry once or twice.
    3: They lead somewhat, with steps too large or too small.
    2: Hints or parts of the answer come before the student has tried.
    1: The teacher tells, and the student has nothing to work out.
logicality:
  name: Logicality
  paper_name: Logicality
  question: How well does each question build on the one before?
  levels:
    5: One clear line runs from easy to hard.
    4: The line is clear, with an abrupt turn that does no harm.
    3: There are jumps or loops that the student must bridge.
    2: The order is muddled enough to confuse.
    1: The questions are unconnected or contradict each other.
flexibility:
  name: Flexibility
  paper_name: Flexibility
  question: How well does the teacher adapt to what the student says?
  levels:
    5: Every answer shapes the next question's level or angle.
    4: Most answers do, and one or two are passed over.
    3: The teacher tries to adapt, but often misreads the student.
    2: Only a glaring mistake changes the teacher's course.
    1: The teacher would have said the same whatever the student said.
repetitiveness:
  name: Repetitiveness
  paper_name: Repetitiveness
  question: How free of repetition are the questions?
  note: A higher score means less repetition.
  levels:
    5: Every question is new in content and in form.
    4: A point comes back once, for a good reason.
    3: A few repeats waste time.
    2: The same wording or content keeps coming back.
    1: The teacher is stuck on one question.
clarity:
  name: Clarity
  paper_name: Clarity
  question: How easily would this student understand the questions?
  levels:
    5: All are short, exact and can mean only one thing.
    4: One or two need a second reading.
    3: Vague words or tangled sentences sometimes get in the way.
    2: Many are long or abstract, and the student would have to ask.
    1: The student could not tell what is being asked.
