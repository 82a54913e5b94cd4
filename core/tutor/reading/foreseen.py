"""A wrong answer that the plan foresees is known wherever it is given, whatever step was asked."""

from fractions import Fraction

from core.marking.judgement import Judgement, Verdict
from core.marking.verdict import judge
from core.text.quantities import number_of, numbers_in
from core.text.words import sentences
from core.tutor.reading.said import Reading, Said, flawed

ENDING = 3
"""Words: the number, and what it counts."""


def read_foreseen(said: Said) -> Reading | None:
    """None if its number could as well belong to the step, or to the solution."""
    working = said.working
    if not (said.asked and said.is_keyed and said.problem.is_in_numbers) or said.reached:
        return None
    if len(working.sums) > 1 or working.wrong_equation:
        return None  # A whole working is asked about where it first goes astray.
    whole = judge(said.problem, None, said.text, said.judges)
    value = number_of(whole.picked or "", said.language)
    in_the_step = numbers_in(f"{said.asked.question} ; {said.expected}", said.language)
    if value is None or value in in_the_step or working.is_known(value):
        return None
    if whole.bare:
        return Reading(whole)
    if working.sums and working.is_a_complement(value):
        return Reading(Judgement(verdict=Verdict.UNSURE), proposes=True, stops_short=True)
    line = _ending_on(value, said)
    return Reading(flawed(whole, line)) if line else None


def _ending_on(value: Fraction, said: Said) -> str | None:
    """The sentence that gives it as a result. In the middle of one, it may be any number."""
    because = said.reason.because
    for line in sentences(said.text):
        stated = line.partition(because[0])[0] if because else line
        endings = (" ".join(each.split()[-ENDING:]) for each in (stated, line))
        if any(value in numbers_in(each, said.language) for each in endings):
            return line
    return None
