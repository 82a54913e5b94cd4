"""A lesson at the moment after a student's message has been read, and before the reply."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from core.engine import Judges
from core.marking.judgement import Judgement, Verdict
from core.problems.plan import Misconception, Plan, Step
from core.problems.problem import Problem
from core.text.quantities import numbers_in
from core.text.wording import wording
from core.text.words import last_sentence
from core.tutor.dialogue import Dialogue
from core.tutor.ladder import Ladder
from core.tutor.reading.message import read
from core.tutor.reading.opinions import NO_OPINIONS, Opinions
from core.tutor.reading.parts import asks_a_meaning, asks_for_a_yes
from core.tutor.reading.said import Reading, can_trust
from core.tutor.reading.scene import Scene
from core.tutor.reading.workings import Working
from core.tutor.reading.wrong_ideas import is_said_again
from core.tutor.socrule import Progress


class Diagnosis(NamedTuple):
    known: Misconception | None = None
    """The plan's or a note's account of the belief that the student has just voiced."""
    basics: Sequence[Step] = ()
    """For a student who is lost: the notes' questions on what the problem's idea means."""
    cases: Sequence[Step] = ()
    """The plan's questions that bear on the student's own."""
    meaning: str | None = None
    """Of the wrong option that they have picked."""


@dataclass(frozen=True)
class Situation:
    dialogue: Dialogue
    problem: Problem
    message: str
    reading: Reading
    diagnosis: Diagnosis = field(default_factory=Diagnosis)

    @classmethod
    def of(
        cls,
        dialogue: Dialogue,
        problem: Problem,
        message: str,
        judges: Judges,
        opinions: Opinions = NO_OPINIONS,
    ) -> "Situation":
        reached = Progress.of(dialogue.turns).reached
        mistakes = [*filter(None, (turn.judgement.mistake for turn in dialogue.turns))]
        missed = [step for step in dialogue.missed_steps if can_trust(problem, step)]
        asked = dialogue.pending
        reading = read(problem, asked, message, judges, opinions, reached, mistakes, missed)
        return cls(dialogue, problem, message, reading)

    @property
    def judgement(self) -> Judgement:
        return self.reading.judgement

    @property
    def language(self) -> str:
        return self.problem.language

    @property
    def plan(self) -> Plan:
        return self.problem.plan or Plan()

    @property
    def scene(self) -> Scene:
        pending = self.dialogue.pending
        mistake = self.judgement.mistake
        clue = self.working.clue(mistake) if mistake and self.working.sums else None
        return Scene(self.problem, pending.question if pending else "", self.message, clue)

    @cached_property
    def working(self) -> Working:
        return Working(self.message, self.problem)

    @property
    def said(self) -> list[str]:
        return [*(turn.student for turn in self.dialogue.turns), self.message]

    @property
    def heard(self) -> list[Judgement]:
        return [*(turn.judgement for turn in self.dialogue.turns), self.judgement]

    @cached_property
    def ladder(self) -> Ladder:
        replies = [turn.reply for turn in self.dialogue.turns]
        return Ladder(self.problem, replies, [*zip(self.said, self.heard, strict=True)])

    @cached_property
    def before(self) -> Progress:
        return Progress.of(self.dialogue.turns)

    @property
    def progress(self) -> Progress:
        return self.before.hearing(self.judgement)

    @property
    def misses(self) -> int:
        """Honest tries in a row that were wrong or lost. Pushing and guessing earn no help."""
        tries = (each for each in reversed(self.heard) if each.counts)
        missed = takewhile(
            lambda each: each.verdict in (Verdict.INCORRECT, Verdict.NO_ATTEMPT), tries
        )
        return 0 if self.progress.guessing or not self.judgement.counts else len(list(missed))

    @property
    def errs_again(self) -> bool:
        """Whether this message and the one before both have a mistake."""
        return len(self.heard) > 1 and all(each.mistake for each in self.heard[-2:])

    @property
    def holds_to_a_mistake(self) -> bool:
        """Whether they have missed the question about their mistake, or make the same one again."""
        if not self.errs_again:
            return False
        before, now = (each.mistake or "" for each in self.heard[-2:])
        return not self.reading.right_step or is_said_again(before, now, self.problem)

    @property
    def asks_if_right(self) -> bool:
        """Whether their question is on their own numbers. A small model says yes to any."""
        own_work = wording(self.language)["own_work"]
        question = last_sentence(self.judgement.question or self.message)
        return self.problem.is_in_numbers and bool(re.search(own_work, question, re.IGNORECASE))

    @property
    def asks_about_their_mistake(self) -> bool:
        """As in "was my 74 wrong?", of a mistake that they made in an earlier message."""
        is_asking = self.judgement.question is not None and self.asks_if_right
        return is_asking and bool(self.unmended) and not self.judgement.mistake

    @property
    def has_a_hunch(self) -> bool:
        return self._is_a_hunch(self.question_to_answer)

    def _is_a_hunch(self, question: str | None) -> bool:
        """Whether it asks for a yes to their own idea about the numbers. No model can give that."""
        asked, language = last_sentence(question or ""), self.language
        # "I don't get ratios" has no question word either, and offers no idea.
        is_lost = asks_a_meaning(asked, language)
        is_closed = asks_for_a_yes(asked, language) and not is_lost
        return bool(asked) and self.problem.is_in_numbers and is_closed

    @property
    def question_to_answer(self) -> str | None:
        return None if self.asks_if_right else self.judgement.question

    @property
    def unanswered(self) -> list[tuple[str, Step | None]]:
        """The student's questions that had to wait, each with what they had just been asked."""
        replies = [turn.reply for turn in self.dialogue.turns]
        waiting = [*(reply.waiting for reply in replies), self.question_to_answer]
        waiting = [None if self._is_a_hunch(each) else each for each in waiting]
        pairs = zip(waiting, [None, *(reply.asked for reply in replies)], strict=True)
        return [(question, after) for question, after in pairs if question]

    @property
    def was_open(self) -> bool:
        """Whether the message replies to a question with no one right answer, such as "why?"."""
        return self.dialogue.pending is not None and self.dialogue.pending.answer is None

    @property
    def unmended(self) -> str | None:
        """The student's latest mistake, unless they have reasoned soundly or solved it since."""
        for judgement in reversed(self.heard):
            if judgement.mistake or judgement.reasoning or judgement.solved:
                return judgement.mistake
        return None

    @property
    def open_remark(self) -> str | None:
        """What the student said on the subject, if Meno found it neither true nor wrong."""
        reading = self.reading
        is_true = reading.is_remark_true or (
            reading.thought and self.judgement.verdict is Verdict.CORRECT
        )
        return reading.doubt or (None if is_true else reading.remark)

    @property
    def is_astray(self) -> bool:
        """Whether they go on from their own mistake."""
        is_unsure = self.judgement.verdict is Verdict.UNSURE
        return bool(self.unmended) and is_unsure and (self.was_open or not self.working.sums)

    @property
    def numbers_settled(self) -> set[Fraction]:
        """Those that Meno has shown or called right. To speak of another would confirm a guess."""
        right = (
            said
            for said, each in zip(self.said, self.heard, strict=True)
            if each.verdict is Verdict.CORRECT
        )
        replies = (turn.reply.text for turn in self.dialogue.turns)
        return {*numbers_in("\n".join([*right, *replies]), self.language)}

    def times_asked(self, question: str) -> int:
        asked = (turn.reply.asked for turn in self.dialogue.turns)
        return sum(step is not None and step.question == question for step in asked)

    def unasked(self, steps: Iterable[Step]) -> list[Step]:
        return [step for step in steps if not self.times_asked(step.question)]

    def general(self, move: str) -> list[Step]:
        """The wording's own questions for a move, that have yet to be asked."""
        questions = wording(self.language)["questions"][move]
        return self.unasked(Step(question=each) for each in questions)

    def has_heard(self, words: str) -> bool:
        return any(words in turn.reply.text for turn in self.dialogue.turns)
