"""Meno against the paper's method on plain `generate`: one student's wait, and a class's rate.

    python benchmarks/speed.py DIALOGUES --json

Both sides use the same weights and the same recorded student messages, and every turn is judged,
advised, worded, guarded, stored and scored. docs/speed.md has the method and the figures.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import astuple, replace
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.common.lessons import Run, Script, recorded_students, run, with_plans
from benchmarks.common.report import report
from core.engine import Message, Prompt
from core.scoring.meter import Meter
from core.tutor.dialogue import Dialogue, Limits
from core.tutor.method import Method
from core.tutor.paper import PaperTutor
from core.tutor.tutor import Tutor
from models.judges import LocalJudges
from models.local.batching import BatchingEngine
from models.local.loading import load_engine
from models.local.plain import PlainEngine
from models.usage import Usage


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("dialogues", type=Path)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--model")
    parser.add_argument("--memory", type=float)
    parser.add_argument("--students", type=int, default=30)
    parser.add_argument("--turns", type=int, default=5, help="messages from each student")
    parser.add_argument("--sample", type=int, default=2, help="students served one by one")
    args = parser.parse_args()

    warm_up, *scripts = recorded_students(args.dialogues, args.students + 1, args.turns)
    sample = _typical(scripts, args.sample)
    judges = LocalJudges()
    judges.warm()

    with closing(load_engine(args.model, args.memory, plain=True)) as plain:
        raw_rate = _raw_rate(plain)
        paper, paper_figures = _measured(
            "paper", PaperTutor(plain, judges), plain, judges, sample, 1
        )
    del plain

    with closing(load_engine(args.model, args.memory)) as engine:
        assert isinstance(engine, BatchingEngine), "This model's attention cannot be batched."
        tutor = Tutor(engine, judges)
        started = time.perf_counter()
        planned = with_plans(tutor, [warm_up, *scripts])
        planning = (time.perf_counter() - started) / len(planned)
        sample = [planned[1 + scripts.index(script)] for script in sample]

        def afresh() -> None:
            """As at the start of a lesson: only the prompts that everyone shares are cached."""
            engine.forget()
            run(tutor, Meter(engine, judges), planned[:1], 1)

        afresh()
        alone, alone_figures = _measured("one student", tutor, engine, judges, sample, 1)
        afresh()
        whole, class_figures = _measured(
            "the class", tutor, engine, judges, planned[1:], args.students
        )
        late_ratio = _late_against_early(tutor, sample)

    tokens = class_figures["read_a_turn"] + class_figures["written_a_turn"]
    figures = {
        "wait_ratio": paper.median_wait / alone.median_wait,
        "class_ratio": whole.turns_a_minute / paper.turns_a_minute,
        "turn_12_ratio": late_ratio,
        "raw_tokens_a_second": raw_rate,
        "share_of_raw_rate": tokens * len(whole.turns) / raw_rate / whole.seconds,
        "plan_seconds": planning,
        "model": engine.name,
        "paper": paper_figures,
        "one_student": alone_figures,
        "class": class_figures,
    }
    report(figures, args.json)


def _typical(scripts: Sequence[Script], count: int) -> list[Script]:
    """Evenly spaced by how much there is to read, so that a few stand for the whole class."""
    ranked = sorted(scripts, key=lambda each: len(each.problem.question + "".join(each.messages)))
    return [ranked[(2 * place + 1) * len(ranked) // (2 * count)] for place in range(count)]


def _measured(
    name: str,
    tutor: Method,
    engine: BatchingEngine | PlainEngine,
    judges: LocalJudges,
    scripts: Sequence[Script],
    at_once: int,
) -> tuple[Run, dict[str, Any]]:
    print(f"Timing {name}.", file=sys.stderr)
    before = replace(engine.usage)
    result = run(tutor, Meter(engine, judges), scripts, at_once)
    used = Usage(
        *(now - then for now, then in zip(*map(astuple, (engine.usage, before)), strict=True))
    )
    turns = result.turns
    return result, {
        "turns": len(turns),
        "median_wait": result.median_wait,
        "p95_wait": statistics.quantiles(result.waits, n=20, method="inclusive")[-1],
        "turns_a_minute": result.turns_a_minute,
        "read_a_turn": used.read / len(turns),
        "written_a_turn": used.written / len(turns),
        "reused_a_turn": used.reused / len(turns),
        "model_share_of_time": used.seconds / result.seconds,
        "message_words": statistics.mean(len(turn.student.split()) for turn in turns),
        "reply_words": statistics.mean(len(turn.reply.text.split()) for turn in turns),
        "prepared_share": result.prepared_share,
        "peak_gb": max(result.memory_gb),
    }


def _raw_rate(engine: BatchingEngine | PlainEngine) -> float:
    """Tokens a second over one plain prompt, at the length that suits the hardware best."""
    rates = []
    for words in (100, 250, 500, 1000):
        before = replace(engine.usage)
        engine.score(Prompt([Message("user", " word" * words)]), " word")
        rates.append((engine.usage.read - before.read) / (engine.usage.seconds - before.seconds))
    return max(rates)


def _late_against_early(tutor: Method, scripts: Sequence[Script]) -> float:
    """The same message at turns 2 and 12, in lessons whose limits let them last that long."""
    early, late = [], []
    for script in scripts:
        dialogue = Dialogue(id="long", problem=script.problem, limits=Limits(c=12, d=12))
        waits = []
        for turn in range(1, 13):
            started = time.perf_counter()
            message = f"On try {turn}, I did this. {script.messages[0]}"
            dialogue = dialogue.after(tutor.respond(dialogue, message))
            waits.append(time.perf_counter() - started)
        early.append(waits[1])
        late.append(waits[11])
    return sum(late) / sum(early)


if __name__ == "__main__":
    main()
