# How the consultant tells SocRule's states apart. Model-written; the weights are set by reasoning,
# not fitted. A state's fit is the sum of its weights for the signs that are present, plus how like
# its examples the message is. Signs are the verdict, the facts in core/tutor/consultant.py, and
# the phrases below, which are matched in text without capitals or accents.

evaluations:
  starting: Ready to start.
  solved: Solved the problem.
  solved_soundly: Solved the problem, with a sound reason.
  sound: Reasons soundly.
  flawed: Went wrong in the reasoning.
  flawed_reason: Has the answer, but not a sound reason.
  false_sum: Slipped in working out {}.
  false_step: Slipped in going from {} to {}.
  correct: Right answer.
  partial: Partly right.
  incorrect: Wrong answer.
  unsure: Could not be judged.
  explained: Gave their thinking.
  agrees: Agrees with the unchecked key.
  unchecked: No checked key to judge by.
  guessing: Guessing without reasons.
  dont_know: Does not know.
  question: Asked a question.
  demand: Asked for the answer.
  ready: Made no attempt yet.
  off_topic: Off topic.
  empty: Said nothing.

phrases:
  reason: ['\b(because|cause|cuz|coz|cos|bc|since|so|porque)\b|=', 因为|所以]
  belief: ['\b(always|all|every\w*|anything|never|only|siempre|todos?)\b', 都|总是|一定]
  hypothesis:
    - '\b(maybe|mayb|might|perhaps|probably|i (think|reckon|bet|guess)|my (idea|guess|theory)|could be)\b'
    - '\b(quizas?|tal vez|a lo mejor|creo que)\b|可能|也许|我猜|我觉得'
  half_formed:
    - '\b(something (to do|about|with|like)|some ?how|sort of|kind of|kinda|or something)\b'
    - "but (i )?(don'?t know|dont no|dunno|idk|not sure|i'?m not sure|can'?t (say|explain|work))"
    - 'algo que ver|有关|有点'
  experience:
    - '\b(at home|last (week|year|summer|winter|night|time)|yesterday|once|one time|on holiday)\b'
    - "\\b(my|our) (mum|mom|dad|nan|gran\\w*|brother|sister|uncle|aunt\\w*|house|garden|kitchen|\\w+ at)\\b"
    - "\\b(i|we)('?ve| have)? (saw|seen|noticed|done|used|made|always|often|had|help)\\b|\\bwhen (i|we)\\b"
    - '\b(en casa|una vez|he visto)\b|见过|家里|有一次|上次'
  never_tried:
    - "\\b(never|haven'?t|have not|not ever|hadn'?t)( \\w+){0,2} (tried|seen|done|used|had|been|made|looked|tested|held|touched|played|run|written|checked|measured)\\b"
    - '\b(first time|new to (me|this)|just a guess|only guessing)\b'
    - 'nunca (lo )?he|没(有)?(见|试|做)过|第一次'
  cannot_test:
    - "\\b(don'?t|dont|do not|dunno|idk|no idea|not sure|no clue|can'?t think)\\b[^.]{0,20}\\b(how|way)\\b[^.]{0,25}\\b(test|check|prove|find out|try|show|measure|tell)"
    - "\\b(can'?t|cannot|no way to|couldn'?t)( \\w+)? (test|check|prove|try|find out|measure)"
    - '\bhow (would|could|do|can) (i|you|we)( \w+)? (test|check|prove|find out)'
    - 'no se como (probar|comprobar)|不知道怎么(验证|检验|试)'
  tested:
    - "\\b(i|we)('?ve| have| just|'?d| would|'?ll| could)* (tried|tested|checked|measured|ran|test|check)\\b"
    - '\b(to (test|check)|my (test|experiment)|proves?|proved)\b'
    - '\b(probe|comprobe|lo he probado)\b|试了|测了|验证了'
  realises:
    - "\\b(oh+|ohh+|oops|wait|hang on|hold on|actually|my (bad|mistake)|i was wrong|i forgot|i see now|now i (see|get)|i (messed|mixed|got it wrong)|i meant|i should have)\\b"
    - '\b(espera|me equivoque|ya veo)\b|我错了|等等|原来|哦'
  taught:
    - "\\b(we (learn|learned|learnt|did|were taught|got taught)|(teacher|miss|sir|mrs?|\
      ms) \\w* ?(said|says|told|taught)|in (class|year|grade)|last (year|term|lesson)|\
      i remember|i (learned|learnt))\\b"
    - '\b(aprendimos|en clase)\b|学过|老师说'
  familiar:
    - "\\b(easy|ez|i know (this|that|these)|already (know|did|done)|we('?ve)? (did|done|do) (this|these|that)|just like|same as|loads of|done (these|this))\\b"
    - '\b(facil|ya lo se)\b|简单|我会'
  new_case: ['\b(what (about|if|happens)|how about|would it|does that mean|what would)\b', '\b(y si|que pasa)\b|如果|那.{0,8}呢']
  aside:
    - '\b(colou?r|red|blue|green|pretty|prettier|favou?rite|name|expensive|costs?|lucky|brand|(mon|tues|wednes|thurs|fri|satur|sun)day|older|newer|depends|font|capital)\b'
    - '\b(color|bonit[oa])\b|颜色|好看'
  wavering: ['\b(but (also|then|it)|and also|or maybe|both|but \w+ (too|as well))\b', 'pero tambien|但是也']
  agrees: ['^(yes|yeah|yep|yea|ya|ok|okay|sure|i guess so|true|si)\b', '^(对|是的)', "you'?re right|if you say"]
  foretells: ["\\b(will|would|won'?t|wouldn'?t|gonna|going to)\\b|'ll\\b", 会]
  confused: ["\\b(still|confus\\w+|don'?t (get|understand)|dont (get|understand)|makes no sense|lost|huh)\\b", 'no entiendo|不懂|不明白']

# Matched in the tutor's last reply.
questions:
  asked_prediction: ['\b(predict|will|would happen|what happens|what would|would it|would the)\b', 'pasara|pasaria|会怎']
  asked_leading: ["(right|isn'?t it|doesn'?t it|wouldn'?t it|aren'?t they|don'?t they|surely[^?]*|must[^?]*|does that mean[^?]*)\\?", 'verdad\?|对吧']
  asked_test: ['\b(test|check|find out|prove)\b', 'comprobar|验证']

states:
  b2:
    signs: {always: 1, unsure: 1.5, partial: 1.5, dont_know: 0.5, lost_before: -1}
  b3:
    signs: {dont_know: 3, lost_before: 1.5, confused: 2, correct: -4}
    examples: [i still don't get it, what do you mean, i don't understand the question]
  b4:
    remark: A key idea seems mixed up.
    signs: {flawed_idea: 4, incorrect: 2, wrong_option: 1.2, reason: 1.2, belief: 1.5, brief: -1, correct: -4}
  b5:
    signs: {correct: 5, partial: 1, incorrect: -4, dont_know: -4}
  b6:
    signs: {flawed_working: 3, incorrect: 3, brief: 0.7, correct: -4}
  b7:
    remark: Misremembers something taught before.
    signs: {incorrect: 1.5, taught: 4, correct: -4}
    examples: [we learned that in class last year, my teacher told us it works that way]

  c8:
    remark: The prediction does not hold together.
    signs: {flawed_idea: 6, asked_prediction: 1.5, foretells: 1, wavering: 3, partial: 1, brief: -2, correct: -1}
    examples: [it will go up but also go down, it would sink but it would float too]
  c9:
    signs: {incorrect: 4, brief: 0.5, correct: -6}
  c10:
    remark: Goes against what they said or learned.
    signs: {incorrect: 2.2, right_before: 1, taught: 2, reason: 0.5, brief: -1, correct: -6}
    examples: [i know i said that before but now i think the opposite]
  c11:
    remark: Leans on something that does not matter.
    signs: {aside: 3.2, reason: 1, unsure: 0.5, incorrect: 1, brief: -1, correct: -2}
    examples: [because it is a nicer colour, it depends what day it is, because it costs more]
  c12:
    remark: The explanation stops short.
    signs: {was_open: 1.5, reason: 1.2, partial: 3, unsure: 1, incorrect: -1, dont_know: -3}
    examples: [because it just does, because of the heat, you have to add them]
  c13:
    remark: Went along with a misleading question.
    signs: {asked_leading: 3, agrees: 2.5, incorrect: 1, correct: -4}
    examples: [yes i suppose it must be, "yeah you're right"]
  c14:
    remark: Brought up a new case.
    signs: {new_case: 5}
    examples: [what if it was on the moon instead, what about a really big one]
  c15:
    remark: Is on familiar ground.
    signs: {familiar: 4, correct: 2, taught: 1.5, reason: 1, incorrect: -3}
    examples: [that's easy we did these before, i already know this one]
  c16:
    remark: Saw their own mistake.
    signs: {realises: 4.5, lost_before: 1, correct: 1.2, incorrect: -1.5}
    examples: [oh wait i was wrong, oops i forgot about that part]
  c17:
    remark: Overlooks a key point.
    signs: {flawed_working: 3, incorrect: 2.5, partial: 2.5, reason: 1.6, brief: -2, steps_used_up: -2, correct: -4}
  c18:
    remark: Still overlooks a key point.
    signs: {incorrect: 1.5, partial: 1.5, reason: 1.2, brief: -2, steps_used_up: 1.5, lost_often: 1, correct: -4}
  c19:
    signs: {unsure: 2.2, brief: 0.5, confused: 1, correct: -4}
    examples: [it does the thing with the stuff, it's just like that i guess]
  c20:
    remark: The prediction is wrong.
    signs: {incorrect: 3, asked_prediction: 1.8, foretells: 1, correct: -6}
  c21:
    signs: {dont_know: 5, asked_prediction: 0.5, correct: -4}
    examples: [i have no idea what would happen, i can't guess]
  c22:
    signs: {correct: 4.5, asked_why_lately: -3, incorrect: -6, dont_know: -6}
  c23:
    remark: Has part of an idea.
    signs: {hypothesis: 2.5, half_formed: 3, partial: 1, brief: -1}
    examples: [maybe it has something to do with the size, i think it's sort of about the air]
  c24:
    remark: Has an idea from their own experience.
    signs: {hypothesis: 2.5, experience: 3.5}
    examples: [i think so because i have seen it happen at home]
  c25:
    remark: Has an idea, but has never tried it.
    signs: {hypothesis: 2.5, never_tried: 3.7}
    examples: [maybe it does but i have never tried it]
  c26:
    remark: Knows cases, but not how to test the idea.
    signs: {cannot_test: 5, experience: 3.5, asked_test: 0.5}
    examples: [i've seen it happen but i don't know how to test it]
  c27:
    remark: Does not know how to test the idea.
    signs: {cannot_test: 5.5, never_tried: 3, asked_test: 1, dont_know: 1}
    examples: [i don't know how to check and i have never done anything like it]
  c28:
    remark: The test was faulty.
    signs: {tested: 4, experience: 3, asked_test: 0.7, correct: -2}
    examples: [i tried it at home like i always do so that proves it]
  c29:
    remark: The test was faulty, and the idea is new to them.
    signs: {tested: 4.3, never_tried: 3, asked_test: 0.7, correct: -2}
    examples: [i have never done this but i'd just look at it to check]

  d30:
    signs: {reached: 3, correct: 1, reached_early: 0.5, brief: 0.5}
  d31:
    signs: {incorrect: 4, dont_know: 4, confused: 3, lost_often: 1, in_stage_d: 1.5, correct: -3}
  d32:
    signs: {reached: 3, reason: 1, familiar: 1.5, correct: 0.5}
  d33:
    signs: {always: 1.5, correct: 1, steps_used_up: 1, reached: -1}
