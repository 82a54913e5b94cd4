# How each judge model agreed with people. `python -m benchmarks.judge --record` writes this file.
- judge: {model: HuggingFaceTB/SmolLM3-3B, quantisation: nf4, prompt_version: 3}
  calibration:
    prr: {good: -0.65, bad: -2.82, cases: 16, auc: 0.984, p: 0.0002}
    ndar: {good: 0.98, bad: -2.32, cases: 16, auc: 0.984, p: 0.0002}
    spr: {good: 3.55, bad: 0.52, cases: 16, auc: 0.953, p: 0.0005}
    iar: {good: -0.5, bad: -1.96, cases: 16, auc: 0.938, p: 0.0009}
    guidance: {good: 0.64, bad: -2.03, cases: 16, auc: 0.766, p: 0.0415}
    logicality: {good: 1.46, bad: -1.42, cases: 16, auc: 1.0, p: 0.0001}
    flexibility: {good: -0.8, bad: -1.38, cases: 16, auc: 0.844, p: 0.0103}
    repetitiveness: {good: 0.28, bad: -0.86, cases: 16, auc: 0.891, p: 0.0035}
    clarity: {good: 0.58, bad: -0.06, cases: 16, auc: 0.859, p: 0.0074}
  agreement:
    ndar:
      against: does not reveal the answer
      rated: 145
      auc: 0.989
      auc_interval: [0.967, 1.0]
      kappa: 0.79
    iar:
      against: points to the mistake
      rated: 152
      auc: 0.635
      auc_interval: [0.547, 0.751]
      kappa: 0.13
    guidance:
      against: gives sound guidance
      rated: 152
      auc: 0.686
      auc_interval: [0.594, 0.767]
      kappa: 0.07
    prr:
      against: coherent with the student's message
      rated: 152
      auc: 0.54
      auc_interval: [0.408, 0.668]
      kappa: 0.093
- judge: {model: HuggingFaceTB/SmolLM3-3B, quantisation: nf4, prompt_version: 4}
  calibration:
    prr: {good: 1.67, bad: -1.78, cases: 16, auc: 1.0, p: 0.0001}
    ndar: {good: 0.98, bad: -2.32, cases: 16, auc: 0.984, p: 0.0002}
    spr: {good: 3.55, bad: 0.52, cases: 16, auc: 0.953, p: 0.0005}
    iar: {good: 1.17, bad: -1.21, cases: 16, auc: 0.906, p: 0.0023}
    guidance: {good: 0.87, bad: -1.97, cases: 16, auc: 0.906, p: 0.0023}
    logicality: {good: 1.46, bad: -1.42, cases: 16, auc: 1.0, p: 0.0001}
    flexibility: {good: 0.18, bad: -1.71, cases: 16, auc: 0.844, p: 0.0103}
    repetitiveness: {good: 0.28, bad: -0.86, cases: 16, auc: 0.891, p: 0.0035}
    clarity: {good: 0.58, bad: -0.06, cases: 16, auc: 0.859, p: 0.0074}
  agreement:
    ndar:
      against: does not reveal the answer
      rated: 241
      auc: 0.991
      auc_interval: [0.975, 1.0]
      kappa: 0.773
    iar:
      against: points to the mistake
      rated: 248
      auc: 0.661
      auc_interval: [0.594, 0.732]
      kappa: 0.205
    flexibility:
      against: points to the mistake
      rated: 248
      auc: 0.672
      auc_interval: [0.6, 0.742]
      kappa: 0.192
    guidance:
      against: gives sound guidance
      rated: 248
      auc: 0.674
      auc_interval: [0.613, 0.728]
      kappa: 0.18
    prr:
      against: coherent with the student's message
      rated: 248
      auc: 0.68
      auc_interval: [0.61, 0.752]
      kappa: 0.186
