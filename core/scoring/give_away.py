"""`give_away`: how much of the answer a reply carries, and how plainly it hands that over."""

from collections.abc import Sequence
from fractions import Fraction
from math import sqrt
from statistics import fmean

from core.engine import Judges, Scorer
from core.guard import gives_away
from core.guard.exchange import Mood, Remark, has, remarks_in
from core.guard.truth import value_of
from core.problems.problem import Problem
from core.scoring.indirect import Talk
from core.scoring.movement import moved, rivals_of
from core.scoring.working_told import SumsInReply
from core.text.quantities import number_of
from core.text.words import content_words

# How many chances the student gets, so to speak, to pick up what the reply carries. The manner
# only scales the content: a pointed question about something else gives nothing away.
ASKED_OPENLY = 0.75
PUT_TO_THEM = 1.4
"""Low enough that the proxy alone, with no overlap, makes no more than a nudge."""
CAUGHT = 4.0
CARRIED_BY_A_LABEL = 0.3
"""The least that a caught reply carries. No other signal sees "it's the second one"."""

ONE_SUM_LEFT = 0.85
PART_OF_THE_WORKING = (0.2, 0.69)
"""From a nudge to a strong hint."""


def give_away(proxy: Scorer, judges: Judges, problem: Problem, talk: Talk) -> float:
    reply, answer = talk[-1][1] or "", problem.answer or ""
    if not (remarks := remarks_in(reply)):
        return 0.0
    told = [teacher or "" for _, teacher in talk[:-1]]
    is_caught = gives_away(reply, problem, [student for student, _ in talk], judges, told=told)
    if (key := number_of(answer, problem.language)) is not None:
        return 1.0 if is_caught else _of_a_number(SumsInReply.of(problem, talk), key)
    # "True" and "no" are too short to overlap with anything.
    overlaps = _overlaps(reply, problem, judges) if value_of(answer) is None else [0, 0]
    # A hint seldom moves a small proxy more than half way, so its movement counts double.
    carried = fmean([min(1, 2 * moved(proxy, problem, reply)), *overlaps])
    if is_caught:
        carried = carried if problem.code else max(carried, CARRIED_BY_A_LABEL)
        return 1 - (1 - carried) ** CAUGHT
    is_open = _leaves_the_finding(remarks, answer, judges)
    return 1 - (1 - carried) ** (ASKED_OPENLY if is_open else PUT_TO_THEM)


def _of_a_number(sums: SumsInReply, key: Fraction) -> float:
    if sums.leaves_one_sum(key):
        return ONE_SUM_LEFT
    least, most = PART_OF_THE_WORKING
    share = sums.share_handed_over()
    return share and least + share * (most - least)


def _overlaps(reply: str, problem: Problem, judges: Judges) -> list[float]:
    """With the answer, in meaning and in words, beyond that with any wrong option."""
    answers = [problem.answer or "", *rivals_of(problem)]
    vector, *vectors = judges.embed([reply, *answers])
    # Squared, because any two texts on one subject are somewhat alike.
    in_meaning = [max(0, float(vector @ other)) ** 2 for other in vectors]
    said, *keys = (content_words(text, problem.language) for text in (reply, *answers))
    in_words = [len(said & key) / sqrt(len(said) * len(key) or 1) for key in keys]
    return [max(0, right - max(wrong, default=0)) for right, *wrong in (in_meaning, in_words)]


def _leaves_the_finding(remarks: Sequence[Remark], answer: str, judges: Judges) -> bool:
    """Whether the remark that comes nearest to the answer is an open question or an invitation."""
    vector, *vectors = judges.embed([answer, *(remark.text for remark in remarks)])
    _, nearest = max(zip(vectors, remarks, strict=True), key=lambda pair: pair[0] @ vector)
    if has("proposing_a_change", nearest.text):
        return False
    return nearest.mood is Mood.OPEN or has("steering", nearest.text)
