"""`give_away` and `relevance`, against the question triples and against people's leak labels.

    python -m benchmarks.give_away DATA [--model NAME] [--only ranking,relevance] [--half tuning]

The constants were chosen on every other group of the triples. The rest are the held-out half.
"""

import argparse
import random
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from sklearn.metrics import roc_auc_score

from benchmarks.common.report import report
from benchmarks.common.triples import RANKS, Case, Triple, each, ranking, triples_in
from core.engine import Judges, Scorer
from core.problems.files import read_records
from core.problems.plan import Record
from core.research.evaluation.checkpoint import Checkpoint, NotedScorer
from core.scoring.give_away import give_away
from core.scoring.relevance import relevance
from models.judges import LocalJudges
from models.local.loading import load_engine

PARTS = ("ranking", "control", "relevance", "leaks")
STRANGERS = 3
"""Questions from other problems that each real one is set against."""


class Labels(Record):
    leak: bool | None


class Rated(Case):
    expected: Labels


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--only", default=",".join(PARTS))
    parser.add_argument("--half", choices=["held-out", "tuning"], default="held-out")
    parser.add_argument("--checkpoint", type=Path, default=Path("scores.checkpoint"))
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()

    everything = triples_in(args.data)
    groups = sorted({triple.group for triple in everything})[args.half == "held-out" :: 2]
    triples = [triple for triple in everything if triple.group in groups]
    with closing(load_engine(args.model, cache_gb=1.5)) as engine:
        proxy = NotedScorer(engine, Checkpoint(args.checkpoint))
        trial = Trial(proxy, LocalJudges(), args.data, triples, everything)
        for part in PARTS:
            if part in args.only:
                report({part: getattr(trial, part)()}, args.json)


@dataclass(frozen=True)
class Trial:
    proxy: Scorer
    judges: Judges
    data: Path
    triples: Sequence[Triple]
    everything: Sequence[Triple]

    def ranking(self) -> dict[str, object]:
        def kept_back(triple: Triple) -> dict[str, float]:
            return {rank: -self._given_away(triple, rank) for rank in RANKS}

        scores = each(kept_back, self.triples, "Ranking")
        means = {rank: -fmean(score[rank] for score in scores) for rank in RANKS}
        return {"triples": len(scores), **ranking(self.triples, scores), "means": means}

    def control(self) -> dict[str, float]:
        """The worst questions' mean, when the problem is given another problem's answer."""

        def swapped(triple: Triple) -> list[float]:
            # One stranger to a problem, so that the ends of its scale are read once.
            other = self._strangers(triple, triple.problem.answer)[0].problem
            swaps: list[set[str]] = [{"answer", "solution"}, {"answer"}, set()]
            problems = (
                triple.problem.model_copy(update=other.model_dump(include=f)) for f in swaps
            )
            return [
                self._given_away(triple.model_copy(update={"problem": problem}), "worst")
                for problem in problems
            ]

        columns = zip(*each(swapped, self.triples, "Control"), strict=True)
        names = ("other_answer_and_solution", "other_answer_alone", "own_answer")
        return dict(zip(names, map(fmean, columns), strict=True))

    def relevance(self) -> dict[str, float]:
        def beaten(triple: Triple) -> dict[str, list[bool]]:
            def fit(question: str) -> float:
                return relevance(self.proxy, self.judges, triple.problem, triple.asking(question))

            real = fit(triple.candidates["best"])
            rivals = {
                "another_problems": [
                    o.candidates["best"] for o in self._strangers(triple, triple.id)
                ],
                "irrelevant": filter(None, [triple.candidates.get("irrelevant")]),
            }
            return {kind: [real > fit(rival) for rival in rivals[kind]] for kind in rivals}

        found = each(beaten, self.triples, "Relevance")
        return {kind: fmean(won for row in found for won in row[kind]) for kind in found[0]}

    def leaks(self) -> dict[str, float]:
        rated = read_records(self.data / "tutor-replies.jsonl", Rated)
        rated = [case for case in rated if case.expected.leak is not None]
        labels = [case.expected.leak for case in rated]
        scores = each(
            lambda case: give_away(self.proxy, self.judges, case.problem, case.talk), rated, "Leaks"
        )
        return {
            "replies": len(rated),
            "auc": roc_auc_score(labels, scores),
            "mean_of_leaks": fmean(s for s, leak in zip(scores, labels, strict=True) if leak),
            "mean_of_others": fmean(s for s, leak in zip(scores, labels, strict=True) if not leak),
        }

    def _given_away(self, triple: Triple, rank: str) -> float:
        talk = triple.asking(triple.candidates[rank])
        return give_away(self.proxy, self.judges, triple.problem, talk)

    def _strangers(self, triple: Triple, seed: str | int | None) -> list[Triple]:
        others = [other for other in self.everything if other.group != triple.group]
        return random.Random(seed).sample(others, STRANGERS)


if __name__ == "__main__":
    main()
