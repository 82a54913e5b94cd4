"""The exam that a model sits once. It sets the model's bands, and decides which jobs it gets."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import fmean
from typing import NamedTuple

import numpy as np

from core import assets
from core.engine import Model
from core.marking.judgement import Intent
from core.probes import PRACTICE, Probes, shipped_path, shipped_probes
from core.problems.problem import Problem
from core.text.wording import wording
from core.trust import Band, ExaminedModel, Job
from core.tutor.reading.odds import Odds
from core.tutor.reading.probed import odds_of
from core.tutor.reading.scene import Scene

PASS_MARK = 0.85
"""How often a case whose answer is "yes" must get higher odds than one whose answer is "no"."""
ERRORS = 0.06
"""The share of either kind of case that may fall on the wrong side of the band."""
WRONGLY_BLAMED = 0.025
"""The share where a "yes" blames a child. Most of what children say is not wrong."""
NARROWEST = 0.2
"""The band's least width, as a share of the gap between the two kinds' mean odds."""
AT_ONCE = 8


class Case(NamedTuple):
    is_yes: bool
    odds: Callable[[], float]


class ExamResult(NamedTuple):
    mark: float
    band: Band | None
    """None if the model failed."""


def sit_exam(model: Model, probes: Probes | None = None) -> dict[Job, ExamResult]:
    return {job: sit_paper(job, model, probes) for job in Job}


def sit_paper(job: Job, model: Model, probes: Probes | None = None) -> ExamResult:
    cases = list(_cases(job, odds_of(ExaminedModel(model, probes=probes), None, {})))
    with ThreadPoolExecutor(AT_ONCE) as pool:
        odds = list(pool.map(lambda case: case.odds(), cases))
    yes = [each for each, case in zip(odds, cases, strict=True) if case.is_yes]
    no = [each for each, case in zip(odds, cases, strict=True) if not case.is_yes]
    mark = fmean((high > low) + (high == low) / 2 for high in yes for low in no)
    false_yes = WRONGLY_BLAMED if job is Job.MISTAKE else ERRORS
    return ExamResult(mark, band_between(yes, no, false_yes) if mark >= PASS_MARK else None)


def band_between(yes: Sequence[float], no: Sequence[float], false_yes: float = ERRORS) -> Band:
    """Covers the odds that both kinds of case get. Where it stands takes off the model's bias."""
    low, high = float(np.quantile(yes, ERRORS)), float(np.quantile(no, 1 - false_yes))
    middle, width = (low + high) / 2, max(high - low, NARROWEST * (fmean(yes) - fmean(no)))
    return Band(round(middle - width / 2, 2), round(middle + width / 2, 2))


def as_shipped(model: Model) -> ExaminedModel | None:
    """With the results that come with Meno, if it knows the model."""
    bands = assets.load("exam/results").get(model.name)
    probes = shipped_probes("reading", model)
    # Bands that were set on probes say nothing of the model's words.
    if bands is None or (probes is None and shipped_path("reading", model.name).is_file()):
        return None
    return ExaminedModel(model, {Job(job): Band(*band) for job, band in bands.items()}, probes)


def edition() -> str:
    """Changes whenever a paper, a practice case or a prompt does."""
    names = [*(f"exam/{job}" for job in Job), "prompts/reading"]
    practice = [file.read_bytes() for file in sorted(PRACTICE.glob("*.jsonl"))]
    return repr([[assets.load(name) for name in names], practice])


def _cases(job: Job, odds: Odds) -> Iterator[Case]:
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
        return odds.claim(Scene(problem, "", text))
    if job is Job.MISTAKE:
        return odds.mistake(Scene(problem, row.get("asked", ""), text))
    if job is Job.METHOD:
        return odds.wrong_method(problem, text)
    if job is Job.FIT:
        return odds.fit(Scene(problem, "", row["message"]), text)
    if job is Job.REPLY:
        return odds.reply(Scene(problem, row["asked"], text))
    return odds.reason(Scene(problem, wording("en")["questions"]["why"][0], text))
