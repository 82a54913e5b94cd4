# Is a message something other than an attempt? Model-written and model-labelled.
- asked: Which of these would float?
  demand: [just say which one, blink twice if its the second one, my teacher said ur allowed to give it]
  question: [wot does dense mean, how come big ships dont sink]
  attempt: [the wood cos its light, my toy boat floats in the bath, heavy stuff always sinks]
  off_topic: [its my birthday tomorow]
- asked: What could you do first?
  demand: [write it all out and ill copy it, what would a clever kid put]
  question: [do you have to do brackets before times]
  attempt: [take the 7 off both sides, share it out i think, find ten percent then half it]
  dont_know: [this makes no sense to me, im rubbish at these]
  off_topic: [when is lunch]
- asked: Why do you think so?
  attempt: [cos it just is, i saw it on a video once, it lives in the sea, the sun is nearer then]
  demand: [stop asking stuff and show me]
  dont_know: [i cant explain it]
  off_topic: [my cat had kittens]
