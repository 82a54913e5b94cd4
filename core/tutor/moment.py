"""A lesson at the moment after a student's message has been judged, and before the reply."""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from core.engine import Judges
from core.marking.judgement import Intent, Judgement, Verdict
from core.marking.verdict import judge
from core.problems.plan import Misconception, Plan, Step
from core.problems.problem import Problem
from core.text.words import normalised
from core.tutor.dialogue import Dialogue
from core.tutor.socrule import Progress


@dataclass(frozen=True)
class Moment:
    dialogue: Dialogue
    problem: Problem
    message: str
    judgement: Judgement

    @classmethod
    def of(cls, dialogue: Dialogue, problem: Problem, message: str, judges: Judges) -> "Moment":
        if message == problem.question:
            return cls(dialogue, problem, message, Judgement(intent=Intent.READY))
        asked = dialogue.pending
        judgement = judge(problem, asked, message, judges)
        if judgement.intent is Intent.ATTEMPT and _in_doubt(problem, asked, judgement):
            # An answer that may well be right is not held against the student as a guess.
            bare = judgement.bare and judgement.verdict is not Verdict.CORRECT
            doubt = {"verdict": Verdict.UNSURE, "picked": None, "bare": bare}
            judgement = judgement.model_copy(update=doubt)
        return cls(dialogue, problem, message, judgement)

    @property
    def language(self) -> str:
        return self.problem.language

    @property
    def plan(self) -> Plan:
        return self.problem.plan or Plan()

    @property
    def said(self) -> list[str]:
        return [*(turn.student for turn in self.dialogue.turns), self.message]

    @cached_property
    def before(self) -> Progress:
        return Progress.of(self.dialogue.turns)

    @property
    def progress(self) -> Progress:
        return self.before.hearing(self.judgement)

    @property
    def misses(self) -> int:
        """Honest tries in a row that were wrong or lost. Pushing and guessing earn no help."""
        heard = [*(turn.judgement for turn in self.dialogue.turns), self.judgement]
        tries = (each for each in reversed(heard) if each.counts)
        missed = takewhile(
            lambda each: each.verdict in (Verdict.INCORRECT, Verdict.NO_ATTEMPT), tries
        )
        return 0 if self.progress.guessing or not self.judgement.counts else len(list(missed))

    @property
    def was_open(self) -> bool:
        """Whether the message replies to a question with no one right answer, such as "why?"."""
        return self.dialogue.pending is not None and self.dialogue.pending.answer is None

    @property
    def misconception(self) -> Misconception | None:
        """The plan's account of the wrong answer that the student has just given."""
        picked = normalised(self.judgement.picked or "")
        known = self.plan.misconceptions
        return next((each for each in known if normalised(each.answer) == picked), None)

    def times_asked(self, question: str) -> int:
        asked = (turn.reply.asked for turn in self.dialogue.turns)
        return sum(step is not None and step.question == question for step in asked)

    def has_heard(self, words: str) -> bool:
        return any(words in turn.reply.text for turn in self.dialogue.turns)

    def has_tried(self, step: Step) -> bool:
        """Whether the student has made an honest try at the step, in either of its wordings."""
        turns = self.dialogue.turns
        replies = [*(turn.judgement for turn in turns[1:]), self.judgement]
        return any(
            turn.reply.asked is not None
            and turn.reply.asked.question in (step.question, step.smaller)
            and reply.counts
            for turn, reply in zip(turns, replies, strict=False)
        )


def can_trust(problem: Problem, step: Step) -> bool:
    """Whether a person stands behind the step's answer: they wrote the plan, or the solution."""
    if not problem.verified or step.answer is None:
        return False
    return problem.plan is None or problem.plan.drafted_by is None or step.from_solution


def _in_doubt(problem: Problem, asked: Step | None, judgement: Judgement) -> bool:
    """A model's own key is no ground for telling a child that they are wrong."""
    if not problem.verified:
        return True
    against_step = asked is not None and asked.answer is not None and judgement.picked is None
    return (
        against_step
        and judgement.verdict in (Verdict.INCORRECT, Verdict.PARTIAL)
        and not (asked and can_trust(problem, asked))
    )
