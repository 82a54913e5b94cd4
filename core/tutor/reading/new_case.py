"""Reads an answer to the plan's new case, whose numbers the problem's solution says nothing of."""

from dataclasses import replace

from core.engine import Judges
from core.marking.judgement import Verdict
from core.marking.verdict import judge
from core.problems.plan import Step
from core.problems.problem import Problem
from core.tutor.reading.opinions import Opinions
from core.tutor.reading.parts import lead_and_rest
from core.tutor.reading.said import Reading, Said
from core.tutor.reading.statement import read_statement


def read_new_case(
    asked: Step, text: str, language: str, judges: Judges, opinions: Opinions
) -> Reading:
    case = Problem(question=asked.question, answer=asked.answer, language=language)
    reading = read_statement(Said(case, None, text, judges, opinions))
    found, lead = reading.judgement, lead_and_rest(text, language)[0]
    is_given = found.solved or (not found.mistake and judge(case, None, lead, judges).solved)
    is_right = is_given and not reading.slip
    judgement = found.changed(
        verdict=Verdict.CORRECT if is_right and not found.wanted_form else found.verdict,
        mistake=None if is_right else found.mistake,
        solved=False,
        reasoning=None,
        picked=None,
    )
    return replace(reading, judgement=judgement, untested=None)
