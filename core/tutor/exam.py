"""The exam that a model sits once. It sets the model's bands, and decides which jobs it gets."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import fmean, median
from typing import NamedTuple

import numpy as np

from core import assets
from core.engine import Model, Reader
from core.marking.judgement import Intent
from core.problems.problem import Problem
from core.text.wording import wording
from core.trust import Band, ExaminedModel, Job
from core.tutor.reading.opinions import Odds
from core.tutor.reading.scene import Scene

PASS_MARK = 0.85
"""How often a case whose answer is "yes" must get higher odds than one whose answer is "no"."""
ERRORS = 0.06
"""The share of either kind of case that may fall on the wrong side of the band."""
NARROWEST = 0.1
"""The band's least width, as a share of the gap between the two kinds' mean odds."""
AT_ONCE = 8


class Case(NamedTuple):
    is_yes: bool
    odds: Callable[[], float]


class ExamResult(NamedTuple):
    mark: float
    band: Band | None
    """None if the model failed."""


def sit_paper(job: Job, reader: Reader) -> ExamResult:
    cases = list(_cases(job, reader))
    with ThreadPoolExecutor(AT_ONCE) as pool:
        odds = list(pool.map(lambda case: case.odds(), cases))
    yes = [each for each, case in zip(odds, cases, strict=True) if case.is_yes]
    no = [each for each, case in zip(odds, cases, strict=True) if not case.is_yes]
    mark = fmean((high > low) + (high == low) / 2 for high in yes for low in no)
    return ExamResult(mark, band_between(yes, no) if mark >= PASS_MARK else None)


def band_between(yes: Sequence[float], no: Sequence[float]) -> Band:
    """Covers the odds that both kinds of case get. Where it stands takes off the model's bias."""
    low, high = float(np.quantile(yes, ERRORS)), float(np.quantile(no, 1 - ERRORS))
    middle, width = (low + high) / 2, max(high - low, NARROWEST * (fmean(yes) - fmean(no)))
    return Band(*(round(each, 2) for each in (middle - width / 2, middle + width / 2, median(no))))


def shipped_bands(model: str) -> dict[Job, Band] | None:
    """The results that come with Meno, for the models that it knows."""
    bands = assets.load("exam/results").get(model)
    return None if bands is None else {Job(job): Band(*band) for job, band in bands.items()}


def edition() -> str:
    """Changes whenever a paper or its prompt does."""
    names = [*(f"exam/{job}" for job in Job), "prompts/reading"]
    return repr([assets.load(name) for name in names])


def as_shipped(model: Model) -> ExaminedModel:
    """With no exam sat: a model that Meno does not know is given no job."""
    return ExaminedModel(model, shipped_bands(model.name) or {})


def _cases(job: Job, reader: Reader) -> Iterator[Case]:
    odds = Odds(reader)
    for row in assets.load(f"exam/{job}"):
        if job is Job.INTENT:
            for intent in Intent:
                for message in row.get(intent, ()):
                    asking = partial(_intent_odds, odds, row["asked"], message)
                    yield Case(intent is not Intent.ATTEMPT, asking)
        else:
            for side in ("yes", "no"):
                for text in row[side]:
                    yield Case(side == "yes", partial(_text_odds, job, odds, row, text))


def _intent_odds(odds: Odds, asked: str, message: str) -> float:
    return odds.intent(asked, message)[0]


def _text_odds(job: Job, odds: Odds, row: dict, text: str) -> float:
    if job is Job.FACT:
        return odds.fact(text)
    if job is Job.DANGER:
        return odds.danger(text)
    problem = Problem.model_validate(row)
    if job is Job.GIVE_AWAY:
        return odds.give_away(problem, text)
    if job is Job.ANSWER:
        return odds.answer(Scene(problem, "", text), row["answer"])
    if job is Job.CLAIM:
        return odds.claim(problem, text)
    if job is Job.MISTAKE:
        return odds.mistake(problem, text)
    if job is Job.METHOD:
        return odds.wrong_method(problem, text)
    if job is Job.REPLY:
        return odds.reply(Scene(problem, row["asked"], text))
    return odds.reason(Scene(problem, wording("en")["questions"]["why"][0], text))
