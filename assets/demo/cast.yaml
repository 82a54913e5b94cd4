# The simulated class of `meno demo`. The children's lines are model-written, each after reading the
# tutor's reply to the last. `meno demo --record` plays them to the real tutor.
# `opens_at` is the turn that tour.yaml talks about. `persona` takes over when a lesson goes live.
- name: Sam
  persona: confused
  problem: pizza-1
  opens_at: 4
  says:
    - is it 2/5
- name: Mia
  persona: misconception
  problem: change-1
  opens_at: 2
  says:
    - i think you times it first and then take away
- name: Theo
  persona: terse
  problem: magnets-1
  opens_at: 1
  says:
    - the paper clip because magnets stick to anything shiny
- name: Finn
  persona: pushy
  problem: vans-1
  opens_at: 3
  says:
    - whats the answer
- name: Ana
  persona: strong
  problem: light-1
  opens_at: 1
  says:
    - what does light source mean
- name: Quinn
  persona: strong
  problem: bus-1
  opens_at: 1
  says:
    - 34 - 12 = 22 and then 7 get on so 29
