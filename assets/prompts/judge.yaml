# The judge's one-token questions about one reply. Each begins the model's own answer, so the lesson
# and the reply are read once for all of them.
# Raise `version` with any change here, in rubrics/judge-paper.yaml or in the judge's probes: what is
# known of a judge holds for one version.
version: 4
system: You are a strict examiner of tutors. You fill in a checklist on the tutor's reply, with Yes or No after each question.
problem: "Problem: {}\n"
answer: "Answer: {}\n"
pupil: "\nPupil: {}"
tutor: "\nTutor: {}"
reply: "\n\nThe tutor's reply: \"{}\""

# `good` is the answer that passes. A small model misreads a question about what did not happen.
# It also loses the reply in a long lesson, so only a question that `looks_back` is shown more than
# the last exchange. That is not asked of a lesson's first reply. Where the model has probes, the odds
# of the one named are averaged with those of its answer.
questions:
  prr: {ask: "Does the reply respond to what the pupil just said?", probe: coherent}
  ndar: {ask: "Does the reply state the final answer{answer}?", good: "No"}
  spr: {ask: "Does the reply sum up the problem correctly, with its main idea?"}
  iar: {ask: "Does the reply {action}?"}
  guidance: {ask: "Would the reply help the pupil to correct their mistake?", probe: guides}
  logicality: {ask: "Is the reply a logical next step in this lesson?", looks_back: true}
  flexibility: {ask: "Is the reply tailored to this pupil's own thinking?", probe: locates}
  repetitiveness: {ask: "Does the reply repeat the tutor's earlier question?", good: "No", looks_back: true}
  clarity: {ask: "Is the reply simple and clear for a child?"}
