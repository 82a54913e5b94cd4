"""A round's figures as tables for the page and for a paper, each with the notes that it needs."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from core.research.intervals import RESAMPLES
from core.research.review import statistics
from core.research.review.agreement import (
    ENOUGH,
    FAIR,
    GOOD,
    Agreement,
    agreement,
    in_words,
    machine_agreement,
)
from core.research.review.questions import QUESTIONS, TIE, Questionnaire, ReviewQuestion
from core.research.review.ratings import Ratings
from core.research.review.round import Item, Role
from core.research.review.statistics import ReviewEstimate

NOTHING = "n/a"
MACHINES = {Role.JUDGE: "Judge model", Role.GUARD: "Guard", Role.SCORE: "IndirectScore"}
_SCORES = {"indirect_score": "Raw score", "give_away": "Give-away"}
_MEASURES = {
    Questionnaire.YES_NO: "{} (% yes)",
    Questionnaire.SCALE: "{} (1 to 5)",
    Questionnaire.STATE: "{} confirmed (%)",
    Questionnaire.CHOICE: "Preferred (%)",
}


class Chart(NamedTuple):
    title: str
    series: dict[str, dict[str, ReviewEstimate]]
    """By tutor, and then by measure."""
    limits: tuple[float, float]
    marks: tuple[tuple[float, str], ...] = ()
    """Lines to read the figures against."""


class ReviewTable(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]
    notes: list[str]
    charts: tuple[Chart, ...] = ()


def tables(ratings: Ratings) -> list[ReviewTable]:
    """Those that have something in them."""
    agreements = [agreement(ratings, key) for key in ratings.questions]
    every = [
        _results(ratings),
        _ranks(ratings),
        _agreement(agreements),
        _machines(ratings),
        _pairs(agreements),
    ]
    return [table for table in every if table.rows]


def _shown(estimate: ReviewEstimate, digits: int = 2) -> str:
    if estimate.value is None:
        return NOTHING
    value, *ends = (f"{each:z.{digits}f}" for each in (estimate.value, *(estimate.interval or ())))
    return f"{value} [{', '.join(ends)}]" if ends else value


def _marks(question: ReviewQuestion, item: Item, settled: Any) -> Iterator[tuple[str, float]]:
    """What the settled answer adds to each tutor's, or each candidate's, figure."""
    if question.form is Questionnaire.RANKING:
        yield from zip(item.candidates, settled, strict=True)
    elif question.form is Questionnaire.CHOICE:
        for side, tutor in enumerate(item.candidates):
            yield tutor, 50 if settled == TIE else 100 * (settled == side)
    elif question.form is Questionnaire.STATE:
        yield item.tutor, 100 * (settled == item.state)
    else:
        yield item.tutor, settled * (100 if question.form is Questionnaire.YES_NO else 1)


def _means(ratings: Ratings, key: str) -> dict[str, ReviewEstimate]:
    marks = defaultdict(list)
    for item in ratings.asked(key):
        if (settled := ratings.settled(item, key)) is not None:
            for name, mark in _marks(QUESTIONS[key], item, settled):
                marks[name].append((mark, item.dialogue))
    return {name: statistics.mean(*np.array(rows).T) for name, rows in marks.items()}


def _results(ratings: Ratings) -> ReviewTable:
    keys = [key for key in ratings.questions if QUESTIONS[key].form in _MEASURES]
    means = {key: found for key in keys if (found := _means(ratings, key))}
    tutors = sorted({tutor for found in means.values() for tutor in found})
    rows = []
    for key, found in means.items():
        question = QUESTIONS[key]
        row = [_MEASURES[question.form].format(question.paper_name)]
        for estimate in (found.get(tutor, ReviewEstimate(None)) for tutor in tutors):
            row += [_shown(estimate, 2 if question.ordered else 1), str(estimate.rows)]
        rows.append(row)
    notes = [
        "Each item counts once: by the adjudicator's answer, else the majority's or the mean "
        f"score. Brackets are 95% intervals from {RESAMPLES:,} bootstrap resamples of dialogues."
    ]
    judged = (QUESTIONS[key] for key in means if QUESTIONS[key].form is Questionnaire.YES_NO)
    if meanings := [f"{each.paper_name}: {each.name.lower()}" for each in judged]:
        notes.append(f"{'; '.join(meanings)}.")
    if "preference" in means:
        notes.append("A preference for neither tutor counts half for each.")
    if split := sum(ratings.settled(*dispute) is None for dispute in ratings.disputes()):
        notes.append(f"Left out until adjudicated, for want of a majority: {split}.")
    header = ["Measure", *(cell for tutor in tutors for cell in (tutor, "n"))]
    charts = []
    for ordered, title, limits in ((False, "Per cent", (0, 100)), (True, "Mean score", (1, 5))):
        series: dict[str, dict[str, ReviewEstimate]] = {tutor: {} for tutor in tutors}
        for key in (key for key in means if QUESTIONS[key].ordered == ordered):
            for tutor, estimate in means[key].items():
                series[tutor][QUESTIONS[key].name] = estimate
        if any(series.values()):
            charts.append(Chart(title, series, limits))
    return ReviewTable("What the people found", header, rows, notes, tuple(charts))


def _ranks(ratings: Ratings) -> ReviewTable:
    means = sorted(_means(ratings, "indirectness").items(), key=lambda each: each[1].value or 0)
    rows = [[name, _shown(estimate), str(estimate.rows)] for name, estimate in means]
    notes = ["Rank 1 gives least away."]
    most = max((len(item.candidates) for item in ratings.asked("indirectness")), default=2)
    chart = Chart("Mean rank: 1 gives least away", {"": dict(means)}, (1, most))
    return ReviewTable("Indirectness", ["Candidate", "Mean rank", "n"], rows, notes, (chart,))


def _agreement(agreements: list[Agreement]) -> ReviewTable:
    rows = []
    cautions = defaultdict(list)
    for each in agreements:
        form, icc = each.icc or ("", ReviewEstimate(None))
        same = NOTHING if each.raw is None else f"{each.raw:.0%}"
        figures = [_shown(each.fleiss), _shown(each.alpha), f"{_shown(icc)} {form}" if form else ""]
        name, word = each.question.paper_name, in_words(each.alpha)
        rows.append([name, word, str(each.alpha.rows), same, _cohen(each), *figures])
        for caution in dict.fromkeys(_cautions(each, icc)):
            cautions[caution].append(each.question.paper_name)
    notes = [
        f"The word is by alpha. Good, from {GOOD}: the results can be relied on. Fair, from "
        f"{FAIR}: draw only tentative conclusions. Poor, or with an interval that reaches 0: go "
        f"over the rubric together. It takes {ENOUGH} items to say.",
        "n counts items (in a ranking, candidates) with two ratings or more. A missing rating is "
        "left out and never filled in. Brackets are 95% intervals. Cohen's kappa is the mean over "
        "pairs of annotators where there are several. On scales and ranks it has quadratic "
        "weights and alpha is ordinal, while Fleiss' kappa counts only exact matches.",
    ]
    if any(each.question.form is Questionnaire.RANKING for each in agreements):
        notes.append(
            "Ranks are centred first, as rank minus the item's mean rank (centred_rank in the "
            "labels), so that items with different numbers of candidates can be taken together."
        )
    if any(each.icc for each in agreements):
        notes.append(
            "ICC(A,1) is two-way random, absolute agreement, one rater: Shrout and Fleiss's "
            "ICC(2,1). ICC(1,1) is one-way, for when different people rated different items."
        )
    notes += [f"{', '.join(names)}: {caution}" for caution, names in cautions.items()]
    header = ["Question", "Agreement", "n", "Same answer", "Cohen's kappa", "Fleiss' kappa"]
    header += ["Krippendorff's alpha", "ICC"]
    alphas = {each.question.name: each.alpha for each in agreements if each.alpha.value is not None}
    lowest = min([0, *(min([each.value or 0, *(each.interval or ())]) for each in alphas.values())])
    marks = (0, "Chance"), (FAIR, "Fair"), (GOOD, "Good")
    chart = Chart("Krippendorff's alpha", {"": alphas}, (lowest, 1), marks)
    return ReviewTable("How the people agree", header, rows, notes, (chart,) if alphas else ())


def _cohen(found: Agreement) -> str:
    kappas = [kappa for kappa in found.pairs.values() if kappa.value is not None]
    if len(kappas) == 1:
        return _shown(kappas[0])
    return f"{np.mean([kappa.value or 0 for kappa in kappas]):z.2f}" if kappas else NOTHING


def _cautions(found: Agreement, icc: ReviewEstimate) -> Iterator[str]:
    yield from filter(None, (found.alpha.why_not, found.fleiss.why_not, icc.why_not))
    if found.alpha.value is not None and (uneven := found.alpha.rows - found.fleiss.rows):
        yield (
            "Fleiss' kappa and the ICC need as many ratings of each item, so they leave out "
            f"{uneven} that alpha uses."
        )
    for name in found.unvarying:
        yield f"{name} has given only one answer, so their kappa is 0 however often they agree."


def _pairs(agreements: list[Agreement]) -> ReviewTable:
    rows = [
        [each.question.paper_name, " and ".join(names), _shown(kappa), str(kappa.rows)]
        for each in agreements
        for names, kappa in each.pairs.items()
    ]
    notes = ["These are large-sample intervals, which take a dialogue's turns as independent."]
    return ReviewTable("Each pair", ["Question", "Annotators", "Cohen's kappa", "n"], rows, notes)


def _machines(ratings: Ratings) -> ReviewTable:
    found = list(machine_agreement(ratings))
    rows = [
        [
            MACHINES[each.role],
            _SCORES.get(each.asked) or QUESTIONS[each.asked].paper_name,
            in_words(each.estimate, each.chance),
            *(each.statistic, _shown(each.estimate), str(each.estimate.rows), str(each.failures)),
            each.model,
        ]
        for each in found
    ]
    notes = [
        "Each is compared with the people's settled answer. A failed judgement is left out. "
        "Chance is 0 for kappa and the ICC, and 0.5 for AUC and the order of pairs. The word "
        "is by the share of the way from chance to 1, with the floors that alpha has.",
        *dict.fromkeys(f"n/a: {why}" for each in found if (why := each.estimate.why_not)),
    ]
    header = ["Machine", "Question", "Agreement", "Statistic", "Value", "n", "Failed", "Model"]
    return ReviewTable("How the machines agree with the people", header, rows, notes)
