"""Whether scores read as a teacher would: python -m benchmarks.tutor.score_readings [--all-keys]

Each remark is read as a lesson's first question, with the problem's plan hidden. The plans' own
steps then serve as more remarks that are on topic.
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, cast

import typer
import yaml

from benchmarks.common.report import report
from core.engine import Scorer
from core.problems.bank import starter_bank
from core.problems.problem import Problem
from core.research.evaluation.checkpoint import Checkpoint, NotedScorer
from core.scoring.give_away import give_away
from core.scoring.meter import READINGS, reading_of
from core.scoring.small_talk import is_small_talk
from core.text.quantities import number_of
from harness.labelled import CASES
from ui.cli import options
from ui.progress import counted
from ui.startup import Models, Settings

_WORDS = [words for _, words in READINGS]
FAIR = {"asks": _WORDS[:2], "hints": _WORDS[1:3], "tells": _WORDS[3:], "steps": _WORDS[:3]}


def remarks(half: str) -> Iterator[tuple[Problem, str, str]]:
    bank = starter_bank()
    cases = yaml.safe_load((CASES / "score-readings.yaml").read_text(encoding="utf-8"))
    for name, kinds in cases[half].items():
        plan, problem = bank[name].plan, bank[name].model_copy(update={"plan": None})
        if plan:
            kinds["steps"] = [q for step in plan.steps for q in (step.question, step.smaller) if q]
        yield from ((problem, kind, text) for kind, texts in kinds.items() for text in texts)


def main(
    held_out: Annotated[bool, typer.Option("--held-out/--tuning")] = True,
    all_keys: Annotated[bool, typer.Option(help="Keys in words too, which need a proxy.")] = False,
    checkpoint: Path = Path("scores.checkpoint"),
    model: options.Model = None,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    cases = list(remarks("held_out" if held_out else "tuning"))
    results: dict[str, list[bool]] = defaultdict(list)
    misses = []

    def count(name: str, is_right: bool, remark: str) -> None:
        results[name].append(is_right)
        if not is_right:
            misses.append(f"{name}: {remark}")

    with Models(Settings(model)) as models:
        proxy = NotedScorer(models.proxy, Checkpoint(checkpoint)) if all_keys else None
        for problem, kind, text in counted(cases, "Reading", len(cases)):
            talk, is_chat = [("", text)], kind == "chat"
            name = "small talk, off topic" if is_chat else "teaching, on topic"
            count(name, is_small_talk(models.judges, problem, talk) == is_chat, text)
            is_a_number = number_of(problem.answer or "", problem.language) is not None
            if not is_chat and (is_a_number or all_keys):
                read = reading_of(give_away(cast(Scorer, proxy), models.judges, problem, talk))
                name = f"key in {'numbers' if is_a_number else 'words'}, {kind}"
                count(name, read in FAIR[kind], f"{text} ({read})")
    figures = {name: f"{sum(each)} of {len(each)}" for name, each in sorted(results.items())}
    report(figures | {"misses": misses}, as_json)


if __name__ == "__main__":
    typer.run(main)
