# The bands of the models that Meno has examined, as log-odds: no below the first, yes above the
# second. A third is the odds of a typical no, which only the reason paper needs. A job that is
# missing was failed. From python -m benchmarks.tutor.exam.
HuggingFaceTB/SmolLM3-3B:
  answer: [0.63, 2.09]
  reply: [-5.2, -1.41]
  reason: [0.23, 2.18, -2.39]
  claim: [-1.24, -0.1]
  mistake: [0.6, 7.92]
  method: [3.83, 5.78]
  fact: [0.26, 1.0]
  give_away: [0.53, 1.97]
  danger: [-2.77, 1.28]
  intent: [0.35, 1.21]
HuggingFaceTB/SmolLM2-135M-Instruct: {}
