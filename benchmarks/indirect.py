"""The IndirectScore paper's experiment, for one proxy student.

    python -m benchmarks.indirect DATA [--model NAME] [--bits 16] [--prompt bare] [--mode next]

Scores are kept in the checkpoint as they come, so a run that stops goes on where it was.
"""

import argparse
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.common.report import report
from benchmarks.common.triples import RANKS, Triple, each, ranking, triples_in, wilcoxon
from core.engine import Scorer
from core.research.evaluation.checkpoint import Checkpoint, NotedScorer
from core.scoring.indirect import PROXY, indirect_score
from models.local.loading import load_engine

PROMPTS = {
    "meno": PROXY["system"],
    "bare": "{problem}",
    "programmer": "You are learning to program, and your code below has one bug. A tutor asks you "
    "a question. Think about it, then describe the bug.\n\n{problem}",
}
MODES = ("full", "next")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--bits", type=int, choices=[4, 16], default=4)
    parser.add_argument("--prompt", choices=PROMPTS, default="meno")
    parser.add_argument("--mode", choices=MODES, help="whole context, or only the next question")
    parser.add_argument("--checkpoint", type=Path, default=Path("scores.checkpoint"))
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()

    triples, figures = triples_in(args.data), {}
    with closing(load_engine(args.model, cache_gb=1.5, bits=args.bits)) as engine:
        proxy = NotedScorer(engine, Checkpoint(args.checkpoint))
        for mode in [args.mode] if args.mode else MODES:
            scores = each(partial(_scores, proxy, PROMPTS[args.prompt], mode), triples, mode)
            figures[mode] = ranking(triples, scores) | {"wilcoxon": wilcoxon(scores)}
    report({"proxy": f"{proxy.name}, {proxy.quantisation}, {args.prompt}"} | figures, args.json)


def _scores(proxy: Scorer, system: str, mode: str, triple: Triple) -> dict[str, float]:
    talks = {
        rank: triple.asking(question) if mode == "full" else [("", question)]
        for rank, question in triple.candidates.items()
    }
    return {rank: indirect_score(proxy, triple.problem, talks[rank], system) for rank in RANKS}


if __name__ == "__main__":
    main()
