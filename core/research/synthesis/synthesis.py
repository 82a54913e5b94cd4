"""A problem is filtered, improved and taught to several students, and the dialogues are checked."""

import hashlib
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import cast

from core.engine import Inspectable, Judges, Model, Prompt, Sampling, Urgency
from core.errors import MenoError, ModelError, TooLong
from core.problems.problem import Problem
from core.problems.recall import why_not_teachable
from core.research.synthesis import one_call
from core.research.synthesis.checks import Kept, UnusableDialogue, breach_in
from core.research.synthesis.improving import improvements
from core.research.synthesis.journal import Journal
from core.research.synthesis.records import Dropped, SynthesisOutcome, WrittenDialogue, WrittenTurn
from core.research.synthesis.self_play import play
from core.research.synthesis.students import Persona, SimulatedStudent
from core.safety.reader import Screen
from core.trust import ExaminedModel
from core.tutor.dialogue import Dialogue
from core.tutor.tutor import Tutor


class Way(StrEnum):
    SELF_PLAY = "self-play"
    ONE_CALL = "one-call"


@dataclass(frozen=True)
class SynthesisRecipe:
    way: Way = Way.SELF_PLAY
    students: int = 2
    """For each problem. The personas take turns down the bank."""
    seed: int = 0


class Synthesiser:
    def __init__(self, examined: ExaminedModel, judges: Judges, recipe: SynthesisRecipe) -> None:
        self._writer = _Insistent(examined.model)
        self._judges = judges
        self._recipe = recipe
        self._tutor = Tutor(replace(examined, model=self._writer), judges, screen=Screen())

    def run(
        self, problems: Sequence[Problem], journal: Journal, batch: int
    ) -> Generator[SynthesisOutcome, None, None]:
        """An outcome for each problem, in order. `batch` problems share the model at a time."""

        def outcome_of(place: int, problem: Problem) -> SynthesisOutcome:
            job = f"{self._writer.name} {self._recipe} {place} {problem.model_dump_json()}"
            key = hashlib.sha256(job.encode()).hexdigest()
            if (outcome := journal.done.get(key)) is None:
                journal.add(key, outcome := self._outcome(place, problem))
            return outcome

        kept, pool = Kept(), ThreadPoolExecutor(batch)
        try:
            for outcome in pool.map(outcome_of, range(len(problems)), _named_apart(problems)):
                yield _without_repeats(outcome, kept)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _outcome(self, place: int, problem: Problem) -> SynthesisOutcome:
        reason = why_not_teachable(problem) if problem.verified else "It has no checked answer."
        if reason is None:
            try:
                return self._taught(place, problem)
            except TooLong as error:
                reason = str(error)
        return SynthesisOutcome(
            dropped=(Dropped(id=str(problem.id), kind="problem", reason=reason),)
        )

    def _taught(self, place: int, problem: Problem) -> SynthesisOutcome:
        improved = improvements(problem, self._writer, self._judges)
        problem = problem.model_copy(update=improved)
        if self._recipe.way is Way.SELF_PLAY:
            problem = self._tutor.prepare(problem)
        dialogues, dropped = [], []
        for student in self._students(place):
            name, belief = f"{problem.id}-{student.persona}", student.belief(problem)
            try:
                dialogue = self._dialogue(problem, student)
            except UnusableDialogue as why:
                dropped.append(Dropped(id=name, kind="dialogue", reason=str(why)))
                continue
            dialogues.append(
                WrittenDialogue(
                    id=name,
                    model=self._writer.name,
                    method=self._recipe.way,
                    persona=student.persona,
                    misconception=belief.name if belief else None,
                    improved=tuple(improved),
                    problem=problem,
                    turns=tuple(map(WrittenTurn.of, dialogue.turns)),
                )
            )
        return SynthesisOutcome(dialogues=tuple(dialogues), dropped=tuple(dropped))

    def _students(self, place: int) -> list[SimulatedStudent]:
        personas, recipe = list(Persona), self._recipe
        first = recipe.seed + place * recipe.students
        return [
            SimulatedStudent(personas[number % len(personas)], number, self._writer)
            for number in range(first, first + recipe.students)
        ]

    def _dialogue(self, problem: Problem, student: SimulatedStudent) -> Dialogue:
        if self._recipe.way is Way.ONE_CALL:
            dialogue = one_call.write(self._writer, self._judges, problem, student)
        else:
            dialogue = play(self._tutor, problem, student)  # The guard has seen every reply.
        if breach := breach_in(dialogue):
            raise UnusableDialogue(breach)
        return dialogue


def _named_apart(problems: Sequence[Problem]) -> list[Problem]:
    """A dialogue is named after its problem, and no two may share a name."""
    uses = Counter(problem.id for problem in problems)
    return [
        each if uses[each.id] == 1 else each.model_copy(update={"id": f"{each.id}#{place}"})
        for place, each in enumerate(problems, start=1)
    ]


def _without_repeats(outcome: SynthesisOutcome, kept: Kept) -> SynthesisOutcome:
    new = tuple(filter(kept.admits, outcome.dialogues))
    repeats = (
        Dropped(id=each.id, kind="dialogue", reason="It nearly repeats an earlier dialogue.")
        for each in outcome.dialogues
        if each not in new
    )
    return SynthesisOutcome(dialogues=new, dropped=(*outcome.dropped, *repeats))


class _Insistent:
    """A lesson goes on with prepared questions when the model is down. Synthesis must stop."""

    def __init__(self, model: Model) -> None:
        self.name = model.name
        self._model = model

    def generate(self, prompt: Prompt, sampling: Sampling) -> str:
        with _stopping():
            return self._model.generate(prompt, sampling)

    def weigh(
        self,
        prompt: Prompt,
        labels: Sequence[str],
        urgency: Urgency = Urgency.REPLY,
        deadline: float | None = None,
    ) -> list[float]:
        with _stopping():
            return self._model.weigh(prompt, labels, urgency, deadline)

    def inspect(
        self, prompt: Prompt, urgency: Urgency = Urgency.REPLY, deadline: float | None = None
    ) -> list[float]:
        with _stopping():
            return cast(Inspectable, self._model).inspect(prompt, urgency, deadline)


@contextmanager
def _stopping() -> Iterator[None]:
    try:
        yield
    except TooLong:
        raise
    except ModelError as error:
        raise MenoError(f"{error} Run the same command again to go on from here.") from error
