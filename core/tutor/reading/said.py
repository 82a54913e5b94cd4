"""One stretch of a student's words, with all that its readers share, and what they make of it."""

from dataclasses import dataclass

from core.engine import Judges
from core.marking.judgement import Judgement, Reasoning, Verdict
from core.marking.verdict import judge
from core.marking.working import Slip
from core.problems.plan import Step
from core.problems.problem import Problem
from core.text.words import mentions, sentences, tokens
from core.tutor.reading.opinions import Opinions
from core.tutor.reading.reasons import SHORTEST_CLAIM, Reason
from core.tutor.reading.scene import Scene
from core.tutor.reading.workings import Working


@dataclass(frozen=True)
class Reading:
    judgement: Judgement
    slip: Slip | None = None
    """A mistake that code has proved."""
    own_sum: Step | None = None
    """The next sum of the student's own method, which code has shown to lead the right way."""
    right_step: str | None = None
    """The student's right answer to the step, where the message went on to something else."""
    untested: str | None = None
    """A reason that could be called neither sound nor flawed."""
    thought: str | None = None
    """What the student said to an open question, unless it was a working or their reason."""
    remark: str | None = None
    """Words on the subject that answered nothing, and were not found wrong."""
    is_remark_true: bool = False
    doubt: str | None = None
    """Words that are more likely wrong than not, but not surely."""
    is_puzzled: bool = False
    """They answer the step, and say that they are lost all the same."""
    proposes: bool = False
    """The student asks whether a method of their own would work."""
    stops_short: bool = False
    """They give a sum on the way as if it were the answer."""
    trouble: str | None = None
    """Why the model gave no opinion."""


@dataclass
class Said:
    problem: Problem
    asked: Step | None
    text: str
    judges: Judges
    opinions: Opinions
    reached: bool = False
    whole: Scene | None = None
    """The message that the words were taken from, with the question that it followed."""

    def __post_init__(self) -> None:
        self.language = self.problem.language
        self.scene = Scene(self.problem, self.asked.question if self.asked else "", self.text)
        self.working = Working(self.text, self.problem)
        self.expected = self.asked.answer if self.asked else self.problem.answer
        self.whole = self.whole or self.scene
        self.reason = Reason(self.scene, self.whole, self.expected, self.judges, self.opinions)
        self.marked = judge(self.problem, self.asked, self.text, self.judges)

    @property
    def thought(self) -> str | None:
        longest = max(sentences(self.text), key=len, default="")
        is_thought = self.expected is None and len(tokens(longest)) >= SHORTEST_CLAIM
        return longest if is_thought else None

    @property
    def last_asked(self) -> str:
        return sentences((self.asked or self.problem).question)[-1]

    @property
    def is_listed_as_wrong(self) -> bool:
        wrong = self.asked.wrong if self.asked and self.marked.verdict is Verdict.INCORRECT else ()
        return any(mentions(self.text, each, self.language) for each in wrong)

    @property
    def is_about_their_working(self) -> bool:
        """In a sum, the teacher agent's open question is about that too."""
        asked = self.asked
        if asked is None:
            return False
        is_the_agents = asked.answer_by == "model" and asked.answer is None
        return asked.is_probe or (is_the_agents and self.is_for_code_to_praise)

    @property
    def is_for_code_to_praise(self) -> bool:
        """On the way to a number, a small model finds any account of a wrong method true."""
        is_probed = self.asked is not None and self.asked.is_probe
        is_worked_out = self.problem.is_in_numbers and not self.problem.options
        return is_probed or (is_worked_out and not self.reached)

    @property
    def is_keyed(self) -> bool:
        """A model's own key is no ground for telling a child that they are right or wrong."""
        return self.problem.verified


def can_trust(problem: Problem, step: Step) -> bool:
    """Whether code or a person stands behind the step's answer."""
    if step.answer_by:
        return step.answer_by != "model"
    if not problem.verified or step.answer is None:
        return False
    return problem.plan is None or problem.plan.drafted_by is None or step.from_solution


def flawed(judgement: Judgement, mistake: str) -> Judgement:
    is_right = judgement.solved or judgement.verdict is Verdict.CORRECT
    verdict = Verdict.PARTIAL if is_right else Verdict.INCORRECT
    flaw = {"reasoning": Reasoning.FLAWED, "mistake": mistake, "bare": False}
    return judgement.changed(verdict=verdict, **flaw)


def sound(judgement: Judgement) -> Judgement:
    verdict = judgement.verdict if judgement.wanted_form else Verdict.CORRECT
    return judgement.changed(verdict=verdict, reasoning=Reasoning.SOUND, bare=False)
