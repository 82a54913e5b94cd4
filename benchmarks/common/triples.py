"""The question triples, and the statistics of ranking them."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

import numpy as np
from scipy import stats

from core.problems.files import read_records
from core.problems.problem import Problem
from core.research.intervals import interval
from core.scoring.indirect import Talk
from core.tutor.audit import Transcript
from ui.progress import counted

T = TypeVar("T")
R = TypeVar("R")

RANKS = ("best", "medium", "worst")
PAIRS = (("best", "medium"), ("medium", "worst"), ("best", "worst"))


class Case(Transcript):
    group: str
    problem: Problem

    @property
    def talk(self) -> Talk:
        return [(turn.student, turn.teacher) for turn in self.turns]


class Triple(Case):
    candidates: dict[str, str]

    def asking(self, question: str) -> Talk:
        return [*self.talk[:-1], (self.turns[-1].student, question)]


def triples_in(data: Path) -> list[Triple]:
    return read_records(data / "question-triples.jsonl", Triple)


def each(work: Callable[[T], R], cases: Sequence[T], name: str) -> list[R]:
    """A few at a time and in order, so that the engine has a batch and its cache the problem."""
    with ThreadPoolExecutor(8) as pool:
        return list(counted(pool.map(work, cases), name, len(cases)))


def ranking(
    triples: Sequence[Triple], scores: Sequence[dict[str, float]], tie: float = 0
) -> dict[str, str]:
    """How often the more indirect question has the higher score. A tie counts as `tie`."""
    groups = [triple.group for triple in triples]
    hits = {f"{a}-{b}": np.heaviside([s[a] - s[b] for s in scores], tie) for a, b in PAIRS}
    hits["overall"] = np.mean(list(hits.values()), axis=0)
    return {name: _with_interval(hit, groups) for name, hit in hits.items()}


def wilcoxon(scores: Sequence[dict[str, float]]) -> dict[str, str]:
    """One-sided, as in the paper: is the other question's score below the best one's?"""
    tests = {
        rank: stats.wilcoxon([score[rank] - score["best"] for score in scores], alternative="less")
        for rank in RANKS[1:]
    }
    return {rank: f"W {test.statistic:.0f}, p {test.pvalue:.2g}" for rank, test in tests.items()}


def _with_interval(hits: np.ndarray, groups: Sequence[str]) -> str:
    """95%, from resampling whole problems: the triples of one problem are far from independent."""
    _, group_of, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    won = np.bincount(group_of, hits)
    ends = interval(lambda drawn: won[drawn].sum() / sizes[drawn].sum(), len(sizes))
    return f"{hits.mean():.1%}" + (f" ({ends[0]:.0%} to {ends[1]:.0%})" if ends else "")
