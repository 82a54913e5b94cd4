"""What the model adds to a simulated class: to the choice of a move, and as the judge of one.

python -m benchmarks.strategies DATA [--model NAME]
"""

import math
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import typer
import yaml

from benchmarks.common.report import report
from core.engine import Scorer
from core.research.simulation.comparison import split, stretches
from core.research.simulation.content import Content
from core.research.simulation.experience import Experience, assumed
from core.research.simulation.lesson import CodedLesson, SpeakerRole, TalkMove
from core.research.simulation.memory import STUDENTS, TEACHER, Memory
from core.research.simulation.scheme import Scheme
from core.research.simulation.scoring import label
from core.research.simulation.strategy import Strategist, StrategyMethod
from core.research.simulation.transcripts import read_lessons
from harness.labelled import CASES
from ui.cli import options
from ui.startup import Models, Settings

LESSONS, TURNS = 8, 30
LINES_PER_CODE = 5
MATHS = Content(topic="Mathematics", grade=6, modules=("Today's problem.",))
CI_PCD_LINES = CASES / "ci-pcd-lines.yaml"

Lines = dict[TalkMove, list[tuple[str, str | None]]]


def surprises(scorer: Scorer, experience: Experience, lesson: CodedLesson) -> list[list[float]]:
    """For each real line, −log of the chance of its code: by Markov, recommendation and model."""
    strategist = Strategist(scorer, experience, StrategyMethod.RECOMMENDATION, 0)
    memory, found = Memory(MATHS), []
    for line in lesson.utterances:
        agent = TEACHER if line.role is SpeakerRole.TEACHER else STUDENTS[0]
        codes = experience.scheme.codes_of(line.role)
        if line.code in codes:
            markov, recommended = (
                _normalised({code: chances[TalkMove(line.role, code)] for code in codes})
                for chances in (experience.chances(memory.said, 1), experience.chances(memory.said))
            )
            weighed = dict(zip(codes, strategist.weigh(agent, memory, recommended), strict=True))
            found.append([-math.log(each[line.code]) for each in (markov, recommended, weighed)])
        known = {"speaker": agent.name, "code": line.code if line.code in codes else None}
        memory = memory.after(line.model_copy(update=known), 0)
    return found


def _normalised(weights: dict[str, float]) -> dict[str, float]:
    return {code: weight / sum(weights.values()) for code, weight in weights.items()}


def judged(scorer: Scorer, scheme: Scheme, lines: Lines) -> dict[str, float]:
    hits = [
        label(scorer, scheme, move.role, text, before) == move.code
        for move, said in lines.items()
        for text, before in said
    ]
    chance = fmean(1 / len(scheme.codes_of(move.role)) for move in lines)
    return {"lines": len(hits), "right": fmean(hits), "by chance": chance}


def main(
    data: Path, model: options.Model = None, memory: options.Memory = None, json: bool = False
) -> None:
    path = data / "coded-lessons.jsonl"
    fitted, held_out = split(read_lessons(path.name, path.read_bytes()), seed=0)
    experience, dice = Experience.of(fitted), Random(0)
    real: Lines = defaultdict(list)
    for before, line in (pair for each in held_out for pair in pairwise(each.utterances)):
        if line.move and line.text:
            real[line.move].append((line.text, before.text))
    real = {move: dice.sample(real[move], LINES_PER_CODE) for move in experience.scheme.moves}
    written: Lines = {
        TalkMove(SpeakerRole.TEACHER, code): [(text, None) for text in texts]
        for code, texts in yaml.safe_load(CI_PCD_LINES.read_text()).items()
    }
    with Models(Settings(model, memory_gb=memory)) as models, ThreadPoolExecutor(LESSONS) as pool:
        scorer, lessons = models.proxy, dice.sample(stretches(held_out, TURNS), LESSONS)
        rows = [
            r
            for each in pool.map(lambda x: surprises(scorer, experience, x), lessons)
            for r in each
        ]
        markov, recommended, weighed = map(fmean, zip(*rows, strict=True))
        figures = {
            "model": scorer.name,
            "surprise at the real next code, in nats": {
                "lines": len(rows),
                "Markov": markov,
                "recommendation alone": recommended,
                "recommendation and model": weighed,
                "standard error of the model's part": stdev(c - b for _, b, c in rows)
                / len(rows) ** 0.5,
            },
            "judge on real lessons": judged(scorer, experience.scheme, real),
            "judge on CI-PCD lines": judged(scorer, assumed().scheme, written),
        }
    report(figures, json)


if __name__ == "__main__":
    typer.run(main)
