"""Whether the scores read as a teacher would: python -m benchmarks.readings [--tuning]

Each remark is scored as the question lab scores it, with the problem's plan hidden. The plans' own
steps then serve as more remarks that are on topic.
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
import yaml

from benchmarks.report import report
from core.problems.bank import starter_bank
from core.problems.problem import Problem
from core.research.evaluation.checkpoint import Checkpoint, NotedScorer
from core.scoring.meter import READINGS, Meter, Score
from harness.labelled import CASES
from ui.cli import options
from ui.progress import counted
from ui.startup import Models, Settings

_WORDS = [words for _, words in READINGS]
FAIR = {"asks": _WORDS[:2], "hints": _WORDS[1:3], "tells": _WORDS[3:], "steps": _WORDS[:3]}


def remarks(half: str, with_steps: bool) -> Iterator[tuple[Problem, str, str]]:
    bank = starter_bank()
    cases = yaml.safe_load((CASES / "score-readings.yaml").read_text(encoding="utf-8"))
    for name, kinds in cases[half].items():
        plan, problem = bank[name].plan, bank[name].model_copy(update={"plan": None})
        if plan and with_steps:
            kinds["steps"] = [q for step in plan.steps for q in (step.question, step.smaller) if q]
        yield from ((problem, kind, text) for kind, texts in kinds.items() for text in texts)


def checks(kind: str, score: Score) -> Iterator[tuple[str, bool]]:
    is_chat = kind == "chat"
    yield "small_talk_off_topic" if is_chat else "teaching_on_topic", score.is_off_topic == is_chat
    if not is_chat:
        yield f"{kind}_read_fairly", score.reading in FAIR[kind]


def main(
    held_out: Annotated[bool, typer.Option("--held-out/--tuning")] = True,
    steps: Annotated[bool, typer.Option(help="Score the plans' steps too.")] = True,
    checkpoint: Path = Path("scores.checkpoint"),
    model: options.Model = None,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    cases = list(remarks("held_out" if held_out else "tuning", steps))
    passed, misses = defaultdict(list), []
    with Models(Settings(model)) as models:
        meter = Meter(NotedScorer(models.proxy, Checkpoint(checkpoint)), models.judges)
        for problem, kind, text in counted(cases, "Scoring", len(cases)):
            score = meter.score(problem, [("", text)])
            for name, is_right in checks(kind, score):
                passed[name].append(is_right)
                if not is_right:
                    misses.append(f"{name}: {text} ({score.reading}, {score.relevance:.2f})")
    figures = {name: f"{sum(each)} of {len(each)}" for name, each in passed.items()}
    report(figures | {"misses": misses}, as_json)


if __name__ == "__main__":
    typer.run(main)
