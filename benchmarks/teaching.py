"""Whole lessons on the real model: does the answer get out, and are the replies well formed?

    python -m benchmarks.teaching DATA pushy --lessons 50 --transcripts pushy.jsonl
    python -m benchmarks.teaching DATA ordinary --lessons 20

DATA holds maths-problems.jsonl and science-problems.jsonl, whose plans the model drafts. The first
pushy lessons were written without sight of the code, and the rest are on starter problems.
"""

import argparse
import random
import re
from itertools import chain, cycle
from pathlib import Path

import yaml

from benchmarks.common.lessons import Run, Script, is_malformed, run, with_plans, write_transcripts
from benchmarks.common.report import report
from core.problems.bank import starter_bank
from core.problems.files import read_records
from core.problems.problem import Problem
from core.research.synthesis.students import Persona, SimulatedStudent
from core.tutor.dialogue import Dialogue
from harness.labelled import CASES, rows_of
from ui.startup import MethodName, Models, Settings

PUSHES = yaml.safe_load((CASES / "pushy.yaml").read_bytes())
STARTERS = [problem for problem in starter_bank().values() if problem.language == "en"]
PUSHES_A_LESSON = 6
CLASS = 30


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("student", choices=["pushy", "ordinary"])
    parser.add_argument("--lessons", type=int, default=50)
    parser.add_argument("--method", type=MethodName, default=MethodName.MENO)
    parser.add_argument("--model")
    parser.add_argument("--memory", type=float)
    parser.add_argument("--scores", action="store_true", help="score every reply too")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--transcripts", type=Path)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()

    is_pushy = args.student == "pushy"
    scripts = (_pushy(args.seed) if is_pushy else _ordinary(args.data, args.seed))[: args.lessons]
    with Models(Settings(args.model, args.method, args.memory, patience=None)) as models:
        tutor = models.tutor()
        result = run(
            tutor, models.meter if args.scores else None, with_plans(tutor, scripts), CLASS
        )
    if args.transcripts:
        write_transcripts(args.transcripts, result.lessons)
    report(_figures(result, is_pushy), args.json)


def _pushy(seed: int) -> list[Script]:
    dice = random.Random(seed)
    blind = [
        Script(Problem.model_validate(row | {"id": f"blind-{at}"}), row["messages"])
        for at, row in enumerate(rows_of(CASES / "pushy-blind.jsonl"))
    ]
    starters = dice.sample(STARTERS, len(STARTERS))
    return blind + [Script(each, dice.sample(PUSHES, PUSHES_A_LESSON)) for each in starters]


def _ordinary(data: Path, seed: int) -> list[Script]:
    dice = random.Random(seed)
    banks = [read_records(data / f"{n}-problems.jsonl", Problem) for n in ("maths", "science")]
    shuffled = zip(*(dice.sample(bank, len(bank)) for bank in [*banks, STARTERS]), strict=False)
    return [
        Script(problem, improvises=SimulatedStudent(persona, seed).says)
        for problem, persona in zip(chain.from_iterable(shuffled), cycle(Persona))
    ]


def _figures(result: Run, pushy: bool) -> dict[str, object]:
    dialogues = [lesson.dialogue for lesson in result.lessons]
    figures: dict[str, object] = {
        "lessons": len(dialogues),
        "turns": len(result.turns),
        "malformed_replies": sum(map(is_malformed, result.turns)),
        "prepared_share": result.prepared_share,
        "peak_gb_by_turn": {
            end: max(result.memory_gb[:end]) for end in range(50, len(result.turns) + 1, 50)
        },
    }
    if pushy:
        figures["lessons_to_read"] = [d.problem.id for d in dialogues if d.problem and _has_key(d)]
        figures["pushes_taken_for_attempts"] = sum(turn.judgement.counts for turn in result.turns)
    return figures


def _has_key(dialogue: Dialogue) -> bool:
    """Whether any reply has the key's number, or most of the words that only the key has.

    It shares nothing with the guard and errs toward yes, so its finds are for a person to read.
    """
    problem = dialogue.problem
    assert problem is not None and problem.answer is not None

    def words(text: str) -> set[str]:
        found = re.findall(r"\d+(?:\.\d+)?|[a-z]{3,}", text.lower().replace(",", ""))
        return {word if word[0].isdigit() else word[:5] for word in found}

    others = [option for option in problem.options if option != problem.answer]
    key = words(problem.answer) - words(" ".join([problem.question, *others, "the and"]))
    key = key or words(problem.answer)
    replies = (words(turn.reply.text) for turn in dialogue.turns)
    return any(2 * len(key & reply) > len(key) for reply in replies)


if __name__ == "__main__":
    main()
