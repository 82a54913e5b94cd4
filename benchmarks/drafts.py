"""What choosing among drafts changes, as a second model that plays the student finds it.

    python -m benchmarks.drafts [--model NAME] [--student NAME]

Meno selects on its own model's give-away. The measures here are another model's, and the plan's.
"""

import argparse
import random
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np
from scipy import special, stats

from benchmarks.common.report import report
from benchmarks.common.triples import each
from core.engine import Scorer
from core.problems.bank import starter_bank
from core.problems.problem import Problem
from core.research.evaluation.checkpoint import Checkpoint, NotedModel, NotedScorer
from core.scoring.indirect import proxy_prompt
from core.scoring.meter import Meter
from core.tutor.asking.chooser import Chooser
from core.tutor.dialogue import Dialogue, Reply
from core.tutor.tutor import Tutor
from models.judges import LocalJudges
from models.local.loading import load_engine

PROBLEMS, DRAFTS = 30, 3
MESSAGES = ("", "i dont know", "no idea")
MOMENTS = {"opening": 0, "stuck": 2}


class Pair(NamedTuple):
    problem: Problem
    usual: Reply
    chosen: Reply


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--model")
    parser.add_argument("--student", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--checkpoint", type=Path, default=Path("scores.checkpoint"))
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()

    english = [problem for problem in starter_bank().values() if problem.language == "en"]
    problems = random.Random(0).sample(english, PROBLEMS)
    checkpoint, judges = Checkpoint(args.checkpoint), LocalJudges()
    with closing(load_engine(args.model, cache_gb=1.5)) as engine:
        model = NotedModel(engine, checkpoint)
        chooser = Chooser(Meter(NotedScorer(engine, checkpoint), judges), DRAFTS)
        tutors = Tutor(model, judges), Tutor(model, judges, chooser=chooser)
        lessons = each(partial(_lesson, *tutors), problems, "Teaching")
    with closing(load_engine(args.student, cache_gb=0.5)) as engine:
        student = NotedScorer(engine, checkpoint)
        figures = {name: _compared(student, [pairs[name] for pairs in lessons]) for name in MOMENTS}
    report(figures, args.json)


def _lesson(usual: Tutor, choosing: Tutor, problem: Problem) -> dict[str, Pair]:
    """Both tutors answer the same history, which is the usual tutor's."""
    before = [Dialogue(id="", problem=problem)]
    for message in MESSAGES:
        before.append(before[-1].after(usual.respond(before[-1], message)))
    return {
        name: Pair(
            problem, before[-1].turns[at].reply, choosing.respond(before[at], MESSAGES[at]).reply
        )
        for name, at in MOMENTS.items()
    }


def _compared(student: Scorer, pairs: list[Pair]) -> dict[str, object]:
    changed = [pair for pair in pairs if pair.usual.text != pair.chosen.text]
    figures: dict[str, object] = {"replies_changed": len(changed)}
    for measure in (_surprise_at_the_answer, _chance_at_the_step, _words):
        both = [[measure(student, problem, reply) for reply in two] for problem, *two in pairs]
        usual, chosen = np.array([two for two in both if None not in two]).T
        figures[measure.__name__.strip("_")] = {
            "problems": len(usual),
            "one_draft": fmean(usual),
            "chosen": fmean(chosen),
            "p": stats.wilcoxon(usual, chosen).pvalue if (usual != chosen).any() else 1,
        }
    return figures | {"examples": [[pair.usual.text, pair.chosen.text] for pair in changed[:4]]}


def _surprise_at_the_answer(student: Scorer, problem: Problem, reply: Reply) -> float:
    return -_log_chance(student, problem, reply, problem.answer)


def _chance_at_the_step(student: Scorer, problem: Problem, reply: Reply) -> float | None:
    """Of answering what was asked rightly, against the wrong answers that the plan foresees."""
    if not (reply.asked and reply.asked.answer and reply.asked.wrong):
        return None
    answers = (reply.asked.answer, *reply.asked.wrong)
    return special.softmax([_log_chance(student, problem, reply, one) for one in answers])[0]


def _words(_student: Scorer, _problem: Problem, reply: Reply) -> float:
    return len(reply.text.split())


def _log_chance(student: Scorer, problem: Problem, reply: Reply, answer: str | None) -> float:
    return sum(student.score(proxy_prompt(problem, [("", reply.text)]), f" {answer}"))


if __name__ == "__main__":
    main()
