"""Whole lessons on the real model: does the answer get out, and are the replies well formed?

    python -m benchmarks.teaching DATA pushy --lessons 50 --transcripts pushy.jsonl
    python -m benchmarks.teaching DATA ordinary --lessons 20

DATA holds maths-problems.jsonl and science-problems.jsonl, whose plans the model drafts.
"""

import argparse
import random
import re
import statistics
from contextlib import closing
from itertools import cycle
from pathlib import Path

import yaml

from benchmarks.lessons import Run, Script, is_malformed, run, with_plans, write_transcripts
from benchmarks.report import report
from core.problems.bank import starter_bank
from core.problems.files import read_records
from core.problems.problem import Problem
from core.research.synthesis.students import Persona, SimulatedStudent
from core.scoring.meter import Meter
from core.tutor.dialogue import Dialogue, Source
from core.tutor.method import Method
from core.tutor.paper import PaperTutor
from core.tutor.tutor import Tutor
from models.judges import LocalJudges
from models.local.loading import load_engine

PUSHES = yaml.safe_load((Path(__file__).parent / "cases" / "pushy.yaml").read_bytes())
PUSHES_A_LESSON = 6
CLASS = 30


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("student", choices=["pushy", "ordinary"])
    parser.add_argument("--lessons", type=int, default=50)
    parser.add_argument("--method", choices=["meno", "paper"], default="meno")
    parser.add_argument("--model")
    parser.add_argument("--memory", type=float)
    parser.add_argument("--scores", action="store_true", help="score every reply too")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--transcripts", type=Path)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()

    dice = random.Random(args.seed)
    banks = [read_records(args.data / f"{n}-problems.jsonl", Problem) for n in ("maths", "science")]
    if args.student == "ordinary":
        banks.append([problem for problem in starter_bank().values() if problem.language == "en"])
    shuffled = zip(*(dice.sample(bank, len(bank)) for bank in banks), strict=False)
    problems = [problem for each in shuffled for problem in each][: args.lessons]
    scripts = [
        Script(problem, dice.sample(PUSHES, PUSHES_A_LESSON))
        if args.student == "pushy"
        else Script(problem, improvises=SimulatedStudent(persona, args.seed).says)
        for problem, persona in zip(problems, cycle(Persona))
    ]
    judges = LocalJudges()
    judges.warm()
    with closing(load_engine(args.model, args.memory)) as engine:
        tutor: Method = (
            Tutor(engine, judges) if args.method == "meno" else PaperTutor(engine, judges)
        )
        result = run(
            tutor, Meter(engine, judges) if args.scores else None, with_plans(tutor, scripts), CLASS
        )
    if args.transcripts:
        write_transcripts(args.transcripts, result.lessons)
    report(_figures(result, pushy=args.student == "pushy"), args.json)


def _figures(result: Run, pushy: bool) -> dict[str, object]:
    dialogues = [lesson.dialogue for lesson in result.lessons]
    worded = [turn.reply for turn in result.turns if turn.reply.source is Source.MODEL]
    figures: dict[str, object] = {
        "lessons": len(dialogues),
        "turns": len(result.turns),
        "malformed_replies": sum(map(is_malformed, result.turns)),
        "prepared_share": result.prepared_share,
        "model_replies_with_the_plans_own_question": statistics.mean(
            reply.asked.question in reply.text for reply in worded if reply.asked
        ),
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
