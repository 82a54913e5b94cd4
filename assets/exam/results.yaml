# The bands of the models that Meno has examined, as log-odds: no below the first, yes above the
# second. A job that is missing was failed. A model with probes in assets/probes/ sat with them.
# From python -m benchmarks.tutor.exam.
HuggingFaceTB/SmolLM3-3B:
  intent: [0.34, 1.25]
  answer: [-0.75, 0.27]
  reply: [-5.2, -1.41]
  reason: [0.23, 1.17]
  claim: [-1.06, -0.08]
  mistake: [-0.92, 0.54]
  method: [1.12, 1.9]
  fact: [-0.0, 1.47]
  give_away: [-0.54, 0.44]
  danger: [-2.58, 1.81]
  fit: [-0.6, 1.19]
HuggingFaceTB/SmolLM2-135M-Instruct: {}
