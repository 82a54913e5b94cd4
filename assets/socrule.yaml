# SocRule (Peng and others, "KELE"): five stages, a0 and 34 states, one action for each.
#
# name     what the dashboard calls the state
# trigger  when the consultant should choose it
# action   what the teacher agent then does
# move     where in the lesson plan the next question comes from (see core/tutor/asking/moves.py)

stages:
  a:
    name: Getting started
    paper_name: Student questioning
    purpose: The student brings a problem, and the tutor opens with one small question.
    general: a1
  b:
    name: Checking ideas
    paper_name: Concept probing
    purpose: The tutor finds out what the student already knows, and what they have mixed up.
    general: b2
  c:
    name: Reasoning it out
    paper_name: Inductive reasoning
    purpose: The student predicts, tests and repairs their thinking. Most of the lesson is here.
    general: c19
  d:
    name: Using the rule
    paper_name: Rule construction
    purpose: The student puts the rule to work. Only here is the problem's answer asked for.
    general: d33
  e:
    name: Summing up
    paper_name: Teacher summary
    purpose: The tutor goes over the answer and the idea behind it.
    general: e34

states:
  a0:
    name: No problem yet
    trigger: The student is talking but has not brought a problem.
    action: Invite the student to bring a problem.
    move: invite
  a1:
    name: Brought a problem
    trigger: There is a problem to work on.
    action: Ask a small question that leads into the problem.
    move: step

  b2:
    name: Still exploring
    trigger: No other state fits, and parts of the problem are unexplored.
    action: Ask about the problem from another angle.
    move: step
  b3:
    name: Needs it put another way
    trigger: No other state fits, and the question has been tried without getting anywhere.
    action: Put the question in a different way.
    move: step
  b4:
    name: Holds a misconception
    trigger: The student has a key idea badly wrong, and a smaller question can test it.
    action: Come at the idea from another side with a smaller question.
    move: counter
  b5:
    name: Seems to understand
    trigger: The student sounds right, and it is worth checking that they understand.
    action: Ask a question that checks their understanding.
    move: step
  b6:
    name: Got the opening question wrong
    trigger: The student's answer or working is wrong.
    action: Go back over an idea they have already met.
    move: step
  b7:
    name: Misremembers earlier learning
    trigger: The student gets wrong something that they have been taught before.
    action: Go back over that idea and set it beside their mistake.
    move: step

  c8:
    name: Prediction does not hold together
    trigger: The student's prediction leaves something out or disagrees with itself.
    action: Offer a counter-example.
    move: counter
  c9:
    name: Gave a wrong answer
    trigger: The student's answer is wrong.
    action: Help them form a first rule to test, or ask a question that follows their mistake.
    move: counter
  c10:
    name: Contradicts what they knew
    trigger: The answer goes against something that the student has already learned or said.
    action: Ask for the reason behind it.
    move: why
  c11:
    name: Brought in something irrelevant
    trigger: The student leans on a factor that has no bearing on the problem.
    action: Point to that factor and ask why it would matter.
    move: relevance
  c12:
    name: Explained only part of it
    trigger: The student's explanation stops short.
    action: Build on the partial rule, or test it with a tricky question or a counter-example.
    move: step
  c13:
    name: Taken in by a tricky question
    trigger: The student went along with a question that was meant to mislead.
    action: Offer a counter-example.
    move: counter
  c14:
    name: Met a new situation
    trigger: A case comes up that the lesson has not covered.
    action: Ask for a prediction, and for the rule behind it.
    move: step
  c15:
    name: On familiar ground
    trigger: The student is practising an idea that they already know.
    action: Ask for a prediction, and for the rule behind it.
    move: step
  c16:
    name: Spotted their own mistake
    trigger: The student sees that what they said before was wrong.
    action: Ask for a new prediction, and for the rule behind it.
    move: step
  c17:
    name: Missed a point that can be broken down
    trigger: The student overlooks a key point, and a smaller question leads to it.
    action: Ask that smaller question.
    move: step
  c18:
    name: Missed a point and needs another look
    trigger: The student overlooks a key point, and no smaller question is left.
    action: Ask them to think about that point again.
    move: reconsider
  c19:
    name: Thinking is unclear
    trigger: It is not clear what the student has misunderstood.
    action: Ask a question that shows how they are thinking.
    move: step
  c20:
    name: Predicted wrongly
    trigger: The student's prediction is wrong.
    action: Check the idea that they have just met.
    move: step
  c21:
    name: Cannot predict yet
    trigger: The student is unable to say what will happen.
    action: Help them think through the problem in small pieces.
    move: step
  c22:
    name: Answered correctly
    trigger: The student's answer is right.
    action: Ask why.
    move: why
  c23:
    name: Has half an idea
    trigger: The student offers part of a hypothesis.
    action: Help them complete it.
    move: step
  c24:
    name: Has an idea and could test it
    trigger: The student offers a hypothesis and has experience to draw on.
    action: Ask them to test it for themselves.
    move: test
  c25:
    name: Has an idea but has never tried it
    trigger: The student offers a hypothesis and has no experience to draw on.
    action: Give them a way to check it.
    move: step
  c26:
    name: Knows cases but cannot test the idea
    trigger: The student cannot test the hypothesis, though they have relevant experience.
    action: Ask them to compare two examples.
    move: compare
  c27:
    name: Does not know how to test the idea
    trigger: The student cannot test the hypothesis and has no relevant experience.
    action: Guide them through a check.
    move: step
  c28:
    name: Tested it wrongly, with experience
    trigger: The student's test is faulty, though they have relevant experience.
    action: Say that the test went wrong and ask what else could explain it.
    move: rethink
  c29:
    name: Tested it wrongly, new to this
    trigger: The student's test is faulty, and they have no relevant experience.
    action: Give the concept and ask why it had not come to mind.
    move: concept

  d30:
    name: Ready for a check
    trigger: It is time to see whether the student really understands.
    action: Give a related case and ask for a prediction or a reason.
    move: transfer
  d31:
    name: Still does not see it
    trigger: After all the discussion, the student still does not have the concept.
    action: State the concept, and ask them to try the problem again.
    move: concept
  d32:
    name: Has worked this problem through
    trigger: The student has already explored this problem.
    action: Give a related case and ask for a prediction.
    move: transfer
  d33:
    name: Ready to answer
    trigger: All the ideas that the problem needs have come up.
    action: Draw the general rule together and ask for the problem's answer.
    move: answer

  e34:
    name: Lesson complete
    trigger: The student has solved the problem, or stage d has run out of turns.
    action: Sum up the solution and what to remember.
    move: summary
