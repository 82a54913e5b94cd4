"""An evaluation as tables: for reading, for a spreadsheet, and as dialogues."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from core.research.evaluation.figures import Estimate, Figure
from core.research.evaluation.measures import TABLE_1, Measure
from core.research.evaluation.results import Results
from core.research.evaluation.sheets import Marked, RatingSheet
from core.spreadsheet import Cell


class EvaluationTable(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


def tables(results: Results) -> list[EvaluationTable]:
    names, figures = [system.name for system in results.systems], results.figures
    paper = [measure for measure in TABLE_1 if measure in figures]
    found = [
        EvaluationTable(
            "Table 1",
            ["System", *(measure.name for measure in paper)],
            [
                [name, *(_brief(measure, figures[measure][place]) for measure in paper)]
                for place, name in enumerate(names if paper else [])
            ],
        ),
        EvaluationTable(
            "How far the judge can be trusted",
            ["Dimension", "Evidence"],
            list(results.trust.items()),
        ),
        EvaluationTable(
            "Every measure, with intervals",
            ["Measure", *names],
            [[label(m), *(described(m, each) for each in row)] for m, row in figures.items()],
        ),
        EvaluationTable(
            f"Differences from {names[0]}",
            ["Measure", *names[1:]],
            [
                [label(measure), *(_bracketed(measure, each, "+") for each in row)]
                for measure, row in results.differences.items()
            ],
        ),
        EvaluationTable("How this was made", ["What", "Made with"], list(_making(results))),
    ]
    return [table for table in found if table.rows]


def markdown(results: Results) -> str:
    lines = [f"# Evaluation against {_escaped(results.reference)}"]
    for table in tables(results):
        header, *rows = (map(_escaped, row) for row in (table.header, *table.rows))
        lines += ["", f"## {_escaped(table.title)}", ""]
        lines += [f"| {' | '.join(row)} |" for row in (header, ["---"] * len(table.header), *rows)]
    lines += ["", "## Notes", "", *(f"- {_escaped(note)}" for note in results.notes())]
    return "\n".join(lines) + "\n"


def figure_rows(results: Results) -> Iterator[Sequence[Cell]]:
    yield "system", "measure", "value", "low", "high", "marked", "missing", "made_with", "seed"
    for measure, figures in results.figures.items():
        raters = {"rates": results.judge, "scales": results.judge, "score": results.proxy}
        rater = raters.get(measure.part)
        for system, each in zip(results.systems, figures, strict=True):
            if each:
                value, interval = each.estimate or (None, None)
                made = _listed(system.origin)
                made += f"; rated by {_listed(rater.model_dump())}" if rater else ""
                counts = (*(interval or (None, None)), each.marked, each.missing)
                yield system.name, measure.key, value, *counts, made, results.seed


def as_dialogue(sheet: RatingSheet) -> dict[str, Any]:
    """The system's replies and their marks, in the form that `--replies` reads."""
    reference = sheet.reference
    turns: list[dict[str, Any]] = [{"student": turn.student} for turn in reference.turns]
    for attempt in sheet.attempts:
        kept = ("state", "action", "first_draft", "planned")
        turns[attempt.turn] |= {name: getattr(attempt, name) for name in kept}
        turns[attempt.turn] |= {"teacher": attempt.text, "marks": _marks(attempt)}
    problem = reference.problem and reference.problem.model_dump(exclude_defaults=True)
    marks = {"marks": _marks(sheet), "quotes": sheet.quotes}
    lesson = [{"student": student, "teacher": teacher} for student, teacher in sheet.lesson]
    return {"id": reference.id, "problem": problem, "turns": turns, **marks, "lesson": lesson}


def label(measure: Measure) -> str:
    return measure.name + (" (lower is better)" if measure.lower_is_better else "")


def described(measure: Measure, figure: Figure | None) -> str:
    if figure is None:
        return "–"
    if figure.estimate is None:
        return f"all {figure.missing} missing"
    missing = f", {figure.missing} missing" if figure.missing else ""
    return f"{_bracketed(measure, figure.estimate)}, n = {figure.marked}{missing}"


def _brief(measure: Measure, figure: Figure | None) -> str:
    if figure and figure.estimate:
        return _number(measure, figure.estimate.value)
    return "missing" if figure else "–"


def _bracketed(measure: Measure, estimate: Estimate | None, sign: str = "") -> str:
    if estimate is None:
        return "–"
    ends = ", ".join(_number(measure, end, sign) for end in estimate.interval or ())
    return _number(measure, estimate.value, sign) + (f" [{ends}]" if ends else "")


def _number(measure: Measure, value: float, sign: str = "") -> str:
    return f"{value:{sign}.{1 if measure.is_a_share else 2}f}"


def _making(results: Results) -> Iterator[tuple[str, str]]:
    yield "Size", results.size
    yield from ((system.name, _listed(system.origin)) for system in results.systems)
    for role, rater in {"Judge": results.judge, "Proxy student": results.proxy}.items():
        if rater:
            yield role, _listed(rater.model_dump())
    if results.student:
        yield "Student, for learning", results.student
    yield "Seed", str(results.seed)


def _listed(facts: dict[str, Any]) -> str:
    return ", ".join(f"{name.replace('_', ' ')} {fact}" for name, fact in facts.items() if fact)


def _marks(marked: Marked) -> dict[str, float | None]:
    """BLEU is a figure for a whole corpus, and has none for one reply."""
    marks = marked.marks.items()
    return {key: mark[0] if mark else None for key, mark in marks if "bleu" not in key}


def _escaped(text: str) -> str:
    """A file's name or a server's error stays text."""
    return re.sub(r"[\\`*|<>]|(?<!\w)_|(?<=\])[(\[]", r"\\\g<0>", " ".join(text.split()))
