"""Stands in for the tutor and the meter: a recorded turn where there is one, and else the real
thing, which loads in the background."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.engine import Entailment, Judges
from core.problems.problem import Problem
from core.research.demo.recording import CastMember, RecordedTurn
from core.safety.reader import Finding
from core.scoring.indirect import Talk
from core.scoring.meter import Meter, Score, Token
from core.trust import Job
from core.tutor.dialogue import Dialogue, Turn
from core.tutor.method import Method


class Real(NamedTuple):
    tutor: Method
    meter: Meter
    judges: Judges


class Replay:
    method = "meno"

    def __init__(self, parts: Sequence[CastMember], load: Callable[[], Real]) -> None:
        self.parts = parts
        self.model = "not loaded yet"
        self.withheld: Sequence[Job] = ()
        self.real: Future[Real] = Future()
        self._load = load
        self._unstarted = threading.Lock()
        self._playing: dict[str, CastMember] = {}
        self._measured = {
            _key(part.problem, [(t.turn.student, t.turn.reply.text) for t in part.turns[:n]]): last
            for part in parts
            for n, last in enumerate(part.turns, 1)
        }

    def begin_loading(self) -> None:
        if self._unstarted.acquire(blocking=False):
            threading.Thread(target=self._loading, daemon=True).start()

    def assign(self, lesson_id: str, part: CastMember) -> None:
        """Only these lessons are replayed. A visitor who types the same words gets the model."""
        self._playing[lesson_id] = part

    def next_turn(self, dialogue: Dialogue) -> Turn | None:
        """None once a teacher has changed the lesson's course, as the rest would not follow."""
        part = self._playing.get(dialogue.id)
        script = [each.turn for each in part.turns] if part else []
        done = len(dialogue.turns)
        same = list(map(_gist, dialogue.turns)) == list(map(_gist, script[:done]))
        return script[done] if same and done < len(script) and not dialogue.stage_ended else None

    def respond(self, dialogue: Dialogue, message: str, finding: Finding | None = None) -> Turn:
        turn = self.next_turn(dialogue)
        if turn and turn.student == message:
            return turn
        return self._loaded().tutor.respond(dialogue, message, finding)

    def problem_to_prepare(self, dialogue: Dialogue, message: str) -> Problem | None:
        if self.next_turn(dialogue):
            return None
        return self._loaded().tutor.problem_to_prepare(dialogue, message)

    def prepare(self, problem: Problem) -> Problem:
        return self._loaded().tutor.prepare(problem)

    def score(self, problem: Problem, talk: Talk, reached: bool = False) -> Score:
        known = self._recorded(problem, talk)
        return known.score if known else self._loaded().meter.score(problem, talk, reached)

    def tokens(self, problem: Problem, talk: Talk) -> list[Token]:
        known = self._recorded(problem, talk)
        return list(known.tokens) if known else self._loaded().meter.tokens(problem, talk)

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        return self._loaded().judges.embed(texts)

    def entail(self, pairs: Sequence[tuple[str, str]]) -> list[Entailment]:
        return self._loaded().judges.entail(pairs)

    def _recorded(self, problem: Problem, talk: Talk) -> RecordedTurn | None:
        return self._measured.get(_key(problem, talk))

    def _loaded(self) -> Real:
        self.begin_loading()
        return self.real.result()

    def _loading(self) -> None:
        try:
            real = self._load()
        except Exception as error:  # The replay goes on, and whoever needs the model is told why.
            self.real.set_exception(error)
        else:
            self.model, self.withheld = real.tutor.model, real.tutor.withheld
            self.real.set_result(real)


def _key(problem: Problem, talk: Talk) -> tuple[object, ...]:
    return (problem.question, *map(tuple, talk))


def _gist(turn: Turn) -> tuple[str, str, str]:
    return turn.student, turn.judgement.verdict, turn.reply.text
