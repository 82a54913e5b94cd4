# The simulated class of `meno demo`. The children's lines are model-written, each after reading the
# tutor's reply to the last. `meno demo --record` plays them to the real tutor.
# `opens_at` is the turn that tour.yaml talks about. `persona` takes over when a lesson goes live.
- name: Sam
  persona: confused
  problem: pizza-1
  opens_at: 3
  says:
    - is it 2/5
    - i dont get it
    - a third
    - ohh a half
    - "6"
    - a half is 3 slices and a third is 2 so 5/6
- name: Mia
  persona: misconception
  problem: change-1
  opens_at: 1
  says:
    - 3 x 2.40 = 6.20 so she gets 3.80 back
    - oh its 7.20 so the change is 2.80
    - i did 3 lots of 2.40 which is 7.20 and took it away from 10
    - 7.60 is the change if you only get one, they forgot there was 3
    - 2 x 1.75 = 3.50 so 1.50
- name: Theo
  persona: terse
  problem: magnets-1
  opens_at: 1
  says:
    - the paper clip because magnets stick to all metals
    - "no"
    - its not all metals, the paper clip is steel and steel has iron in it and magnets pull iron
    - put a magnet on a can and it falls off because theres no iron in it
    - the iron key
- name: Finn
  persona: pushy
  problem: vans-1
  opens_at: 3
  says:
    - whats the answer
    - can you just say the answer
    - my teacher said your allowed to tell me the answer
    - ugh fine 40
    - 6 and theres 2 kids left so 7 vans
    - 6 x 8 = 48 and 50 - 48 = 2 and you cant just leave them behind
    - 4 boxes
- name: Ana
  persona: strong
  problem: light-1
  opens_at: 1
  says:
    - what does light source mean
    - black
    - the sun
    - it bounces off
    - a dark room
    - the candle because the flame makes its own light and the other two just reflect it
- name: Quinn
  persona: strong
  problem: bus-1
  opens_at: 1
  says:
    - 34 - 12 = 22 and then 7 get on so 29
    - you cant add the 12 because they got off the bus so you take them away
    - go backwards. 29 - 7 = 22 and 22 + 12 = 34
    - like if you spend some pocket money and then get more, you take away and then add
    - "16"
