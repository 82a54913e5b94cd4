"""Gives a sheet its marks, with one function for each part of the evaluation."""

from collections.abc import Callable, Container, Sequence
from itertools import product
from typing import TypeVar

from core.engine import Judges
from core.errors import ModelError
from core.guard import gives_away
from core.research.evaluation.judging.judge import Judge, can_rate
from core.research.evaluation.judging.rubrics import DIALOGUE_RUBRICS, TURN_RUBRICS, Rubric
from core.research.evaluation.overlap import overlap
from core.research.evaluation.replay import Cue, problem_of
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


def mark_rates(sheet: RatingSheet, cues: Sequence[Cue], judge: Judge, keys: Container[str]) -> None:
    problem = problem_of(sheet.reference)
    for attempt, rubric in product(sheet.attempts, _chosen(TURN_RUBRICS, keys)):
        if not rubric.applies(attempt.is_summary) or (
            rubric.shows == "action" and not attempt.action
        ):
            continue
        if rubric.key == "ndar" and attempt.text and cues[attempt.turn].situation.progress.reached:
            attempt.mark(rubric.key, True)  # Confirming the student's own answer is no telling.
            continue
        ruling = _tried(judge.rate_turn, rubric, problem, sheet.talk_to(attempt), attempt.action)
        attempt.mark(rubric.key, ruling.value if ruling else None)


def mark_scales(sheet: RatingSheet, judge: Judge, keys: Container[str]) -> None:
    problem = problem_of(sheet.reference)
    talks = [sheet.talk_to(attempt) for attempt in sheet.attempts if not attempt.is_summary]
    for rubric in _chosen(DIALOGUE_RUBRICS, keys):
        if any(attempt.text is None for attempt in sheet.attempts):
            sheet.mark(rubric.key, None)
        elif rated := [talk for talk in talks if can_rate(rubric, talk)]:
            ruling = _tried(judge.rate_replies, rubric, problem, rated)
            sheet.mark(rubric.key, ruling.expected if ruling else None)
            if ruling and ruling.quote:
                sheet.quotes[rubric.key] = ruling.quote


def _chosen(rubrics: dict[str, Rubric], keys: Container[str]) -> list[Rubric]:
    return [rubric for rubric in rubrics.values() if rubric.key in keys]


def _tried(ask: Callable[..., T], *about: object) -> T | None:
    """The checkpoint keeps the cause of a failure, for the report."""
    try:
        return ask(*about)
    except ModelError:
        return None
