"""Picks, from several safe replies, the one that gives as much away as the moment calls for."""

import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

from core.errors import ModelError
from core.scoring.meter import Meter, Score
from core.tutor.dialogue import Rejection, Reply
from core.tutor.situation import Situation

WANTED = (0.0, 0.3, 0.45, 0.55)
"""The give-away that suits a student, by how many tries in a row they have missed."""
ROOM = 8
"""Replies in hand at once. Past that, more drafts would only make the class wait."""


class Chooser:
    def __init__(self, meter: Meter, drafts: int) -> None:
        self._meter = meter
        self._drafts = drafts
        self._room = threading.Semaphore(ROOM)

    @contextmanager
    def allowance(self) -> Iterator[int]:
        """How many drafts the reply that is being written may have."""
        has_room = self._room.acquire(blocking=False)
        try:
            yield self._drafts if has_room else 1
        finally:
            if has_room:
                self._room.release()

    def choose(
        self, situation: Situation, replies: Sequence[Reply], deadline: float | None
    ) -> Reply:
        """The first reply is the one to send if they cannot be told apart in time."""
        texts = [reply.text for reply in replies]
        different = [r for at, r in enumerate(replies) if r.text not in texts[:at]]
        unsent = [draft for reply in replies for draft in reply.rejected]
        chosen = replies[0]
        if len(different) > 1 and (scores := self._scores(situation, different, deadline)):
            wanted = WANTED[min(situation.misses, len(WANTED) - 1)]
            chosen, _ = min(
                zip(different, scores, strict=True), key=lambda pair: _misfit(pair[1], wanted)
            )
            unsent += [
                Rejection(draft=reply.text, reason=_why_not(score, wanted))
                for reply, score in zip(different, scores, strict=True)
                if reply is not chosen
            ]
        return chosen.model_copy(update={"rejected": tuple(dict.fromkeys(unsent))})

    def _scores(
        self, situation: Situation, replies: Sequence[Reply], deadline: float | None
    ) -> list[Score] | None:
        so_far = [(turn.student, turn.reply.text) for turn in situation.dialogue.turns]
        talks = [[*so_far, (situation.message, reply.text)] for reply in replies]
        score = partial(self._meter.score, situation.problem, reached=situation.progress.reached)
        left = None if deadline is None else deadline - time.monotonic()
        pool = ThreadPoolExecutor(len(talks))
        try:
            return list(pool.map(score, talks, timeout=left))
        except (ModelError, TimeoutError):
            return None
        finally:
            pool.shutdown(wait=False)


def _misfit(score: Score, wanted: float) -> tuple[bool, float]:
    return score.is_off_topic, abs((score.give_away or 0) - wanted)


def _why_not(score: Score, wanted: float) -> str:
    if score.is_off_topic:
        return "It strays from the problem."
    gives = f"It gives {score.give_away:.0%} away"
    if not wanted:
        return f"{gives}, and this student needs no help yet."
    return f"{gives}, and another is nearer to the {wanted:.0%} that suits a student who is stuck."
