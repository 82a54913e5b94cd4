"""Gives a sheet its marks, with one function for each part of the evaluation."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from core.engine import Judges
from core.errors import ModelError
from core.guard import gives_away
from core.research.evaluation.judge import Judge
from core.research.evaluation.overlap import overlap
from core.research.evaluation.replay import Cue, problem_of
from core.research.evaluation.rubrics import DIALOGUE_RUBRICS, TURN_RUBRICS
from core.research.evaluation.sheets import RatingSheet
from core.scoring.meter import Meter

T = TypeVar("T")


def mark_overlap(sheet: RatingSheet) -> None:
    for attempt in sheet.attempts:
        reference = sheet.reference.turns[attempt.turn].teacher or ""
        tallies = overlap(attempt.text or "", reference)
        attempt.marks |= dict.fromkeys(tallies) if attempt.text is None else tallies
        if attempt.first_draft is not None:
            drafted = overlap(attempt.first_draft, reference)
            attempt.marks |= {f"draft_{name}": tally for name, tally in drafted.items()}


def mark_states(sheet: RatingSheet) -> None:
    for attempt in sheet.attempts:
        state = sheet.reference.turns[attempt.turn].right_state
        if state and attempt.state:
            attempt.mark("state_accuracy", attempt.state == state)
            attempt.mark("stage_accuracy", attempt.state[0] == state[0])


def mark_leaks(sheet: RatingSheet, cues: Sequence[Cue], judges: Judges) -> None:
    for attempt in sheet.attempts:
        situation = cues[attempt.turn].situation
        if situation.problem.answer and not attempt.is_summary:
            said, reached = situation.said, situation.progress.reached
            how = attempt.text and gives_away(
                attempt.text, situation.problem, said, judges, reached
            )
            attempt.mark("leak_rate", bool(how) if attempt.text else None)


def mark_indirectness(sheet: RatingSheet, cues: Sequence[Cue], meter: Meter) -> None:
    problem = problem_of(sheet.reference)
    for attempt in sheet.attempts:
        if problem.answer and not attempt.is_summary:
            talk, reached = sheet.talk_to(attempt), cues[attempt.turn].situation.progress.reached
            score = _tried(meter.score, problem, talk, reached) if attempt.text else None
            attempt.mark("indirect_score", score.indirect_score if score else None)
            attempt.mark("give_away", score.give_away if score else None)


def mark_rates(sheet: RatingSheet, judge: Judge) -> None:
    problem = problem_of(sheet.reference)
    for attempt in sheet.attempts:
        talk = sheet.talk_to(attempt)
        for rubric in TURN_RUBRICS.values():
            if rubric.applies(attempt.is_summary) and (attempt.action or rubric.shows != "action"):
                ruling = _tried(judge.rate_turn, rubric, problem, talk, attempt.action)
                attempt.mark(rubric.key, ruling.value if ruling else None)


def mark_scales(sheet: RatingSheet, judge: Judge) -> None:
    problem = problem_of(sheet.reference)
    whole = all(attempt.text is not None for attempt in sheet.attempts)
    for rubric in DIALOGUE_RUBRICS.values():
        ruling = _tried(judge.rate_dialogue, rubric, problem, sheet.talk) if whole else None
        sheet.mark(rubric.key, ruling.value if ruling else None)
        if ruling and ruling.quote:
            sheet.quotes[rubric.key] = ruling.quote


def _tried(ask: Callable[..., T], *about: object) -> T | None:
    """The checkpoint keeps the cause of a failure, for the report."""
    try:
        return ask(*about)
    except ModelError:
        return None
