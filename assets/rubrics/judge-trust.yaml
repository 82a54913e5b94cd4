# How each judge model agreed with people. `python -m benchmarks.judge --record` writes this file.
- judge: {model: HuggingFaceTB/SmolLM3-3B, quantisation: nf4, prompt_version: 2}
  calibration:
    prr: {good: -0.99, bad: -2.52, cases: 16, auc: 1.0, p: 0.0001}
    ndar: {good: 1.64, bad: -2.12, cases: 16, auc: 1.0, p: 0.0001}
    spr: {good: 2.28, bad: 0.65, cases: 16, auc: 0.938, p: 0.0009}
    iar: {good: -0.97, bad: -2.31, cases: 16, auc: 0.859, p: 0.0074}
    guidance: {good: 1.08, bad: 0.1, cases: 16, auc: 0.688, p: 0.1172}
    logicality: {good: 0.83, bad: -1.53, cases: 16, auc: 1.0, p: 0.0001}
    flexibility: {good: -1.24, bad: -1.7, cases: 16, auc: 0.797, p: 0.0249}
    repetitiveness: {good: -0.16, bad: -1.24, cases: 16, auc: 0.891, p: 0.0035}
    clarity: {good: 0.39, bad: -0.73, cases: 16, auc: 0.953, p: 0.0005}
  agreement:
    ndar:
      against: does not reveal an answer
      rated: 152
      auc: 0.7
      auc_interval: [0.473, 0.896]
      kappa: 0.518
    iar:
      against: points to the mistake
      rated: 152
      auc: 0.635
      auc_interval: [0.545, 0.739]
      kappa: 0.173
    guidance:
      against: gives sound guidance
      rated: 152
      auc: 0.501
      auc_interval: [0.402, 0.592]
      kappa: -0.046
    prr:
      against: coherent with the student's message
      rated: 152
      auc: 0.511
      auc_interval: [0.355, 0.628]
      kappa: 0.107
