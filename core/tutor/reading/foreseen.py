"""A wrong answer that the plan foresees is known wherever it is given, whatever step was asked."""

from core.marking.judgement import Judgement, Verdict
from core.marking.verdict import judge
from core.text.quantities import number_of, numbers_in
from core.tutor.reading.said import Reading, Said, flawed


def read_foreseen(said: Said) -> Reading | None:
    """None if its number could as well belong to the step, or to the solution."""
    if not (said.asked and said.is_keyed and said.problem.is_in_numbers) or said.reached:
        return None
    whole, working = judge(said.problem, None, said.text, said.judges), said.working
    value = number_of(whole.picked or "", said.language)
    in_the_step = numbers_in(f"{said.asked.question} ; {said.expected}", said.language)
    if value is None or value in in_the_step or working.is_known(value):
        return None
    if whole.bare:
        return Reading(whole)
    if working.sums and working.is_a_complement(value):
        return Reading(Judgement(verdict=Verdict.UNSURE), proposes=True, stops_short=True)
    lines = (each for each in working.lines if value in numbers_in(each, said.language))
    return Reading(flawed(whole, next(lines, said.text)))
