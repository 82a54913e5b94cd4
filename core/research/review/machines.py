"""The judge model, the guard and IndirectScore label the items that people rate."""

import threading
import time
from collections.abc import Callable, Collection, Iterator
from functools import cache, partial

from core.engine import Judges
from core.errors import MenoError, NotFound, TooLong
from core.research.evaluation.judging.judge import Judge
from core.research.review.agreement import SCORES
from core.research.review.questions import QUESTIONS, Questionnaire, Value
from core.research.review.round import Item, ItemKind, Label, Role, Round
from core.research.review.specimen import Specimen
from core.research.review.store import Reviews
from core.scoring.meter import Meter
from core.tutor.audit import Auditor, Check, Transcript

Work = tuple[Role, str, Callable[[], Value | None]]
"""Who labels, which question, and how to get the answer."""


class Machines:
    def __init__(self, judge: Judge, judges: Judges, meter: Meter, proxy_name: str) -> None:
        self.names = {Role.JUDGE: judge.name, Role.GUARD: "Meno's guard", Role.SCORE: proxy_name}
        self._judge = judge
        self._auditor = Auditor([Check.LEAK], judges, None)
        self._meter = meter

    def work(self, item: Item, specimen: Specimen) -> Iterator[Work]:
        if (problem := specimen.problem) is None:
            return
        talk = specimen.talk if item.turn is None else specimen.talk[: item.turn + 1]
        for key in item.questions:
            if QUESTIONS[key].form in (Questionnaire.YES_NO, Questionnaire.SCALE):
                yield Role.JUDGE, key, partial(self._ruling, key, specimen, item.turn)
        if "ndar" in item.questions:
            yield Role.GUARD, "ndar", partial(self._kept_back, specimen, len(talk))
            score = cache(lambda: self._meter.score(problem, talk).model_dump())
            for key in SCORES:
                yield Role.SCORE, key, partial(lambda key: score()[key], key)
        if item.kind is ItemKind.RANKING and problem.answer:
            talks = [[*talk[:-1], (talk[-1][0], reply)] for reply in item.candidates.values()]
            scores = (self._meter.score(problem, each).indirect_score for each in talks)
            yield Role.SCORE, "indirectness", lambda: _ranks(list(scores))

    def _ruling(self, key: str, specimen: Specimen, turn: int | None) -> int | None:
        assert specimen.problem is not None
        if turn is None:
            ruling = self._judge.rate_dialogue(QUESTIONS[key], specimen.problem, specimen.talk)
        else:
            talk, action = specimen.talk[: turn + 1], specimen.turns[turn].instruction
            ruling = self._judge.rate_turn(QUESTIONS[key], specimen.problem, talk, action)
        return ruling.value if ruling else None

    def _kept_back(self, specimen: Specimen, turns: int) -> int:
        *_, last = self._auditor.audit(
            Transcript(problem=specimen.problem, turns=specimen.turns[:turns]), specimen.id or ""
        )
        return int(not last.leak)


def _ranks(scores: list[float]) -> list[int]:
    order = sorted(range(len(scores)), key=lambda at: -scores[at])
    return [order.index(at) + 1 for at in range(len(scores))]


class MachineRun(threading.Thread):
    """Saves each label as it comes, so a later run carries on where this one stopped."""

    def __init__(
        self,
        reviews: Reviews,
        round_: Round,
        machines: Machines,
        roles: Collection[Role],
        busy: Callable[[], bool] = lambda: False,
    ) -> None:
        super().__init__(name="review-machines", daemon=True)
        self._reviews, self._round, self._machines = reviews, round_, machines
        self._roles, self._busy = roles, busy
        self._stopping = threading.Event()
        self._items = [item for item in reviews.items(round_) if item.gold is None]
        self.total, self.done = len(self._items), 0
        self.trouble: str | None = None

    def stop(self) -> None:
        self._stopping.set()

    def run(self) -> None:
        known = {label[:4] for label in self._reviews.labels(self._round.id)}
        try:
            for item in self._items:
                for role, question, answer in self._work(item):
                    key = (item.id, question, role, self._machines.names[role])
                    if role in self._roles and key not in known:
                        if not self._may_go_on():
                            return
                        self._reviews.save(Label(*key, _or_none(answer), time.time()))
                self.done += 1
        except MenoError as error:
            self.trouble = str(error)

    def _work(self, item: Item) -> Iterator[Work]:
        try:
            specimen, *_ = self._reviews.specimens(self._round.id, item)
        except NotFound:
            return
        yield from self._machines.work(item, specimen)

    def _may_go_on(self) -> bool:
        """Students who are waiting for a reply go first."""
        while self._busy() and not self._stopping.wait(1):
            pass
        return not self._stopping.is_set()


def _or_none(answer: Callable[[], Value | None]) -> Value | None:
    try:
        return answer()
    except TooLong:
        return None
