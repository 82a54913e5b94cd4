"""What a model's odds come to, for the jobs that it has earned."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from core import assets
from core.engine import Sampling
from core.marking.judgement import Intent
from core.problems.problem import Problem
from core.trust import Band, ExaminedModel, Job
from core.tutor.reading.odds import Odds
from core.tutor.reading.probed import odds_of
from core.tutor.reading.scene import Scene

_PROMPTS = assets.load("prompts/reading")

MOST_LINES = 9
"""A line is chosen by one digit."""
DIAGNOSIS_TOKENS = 45


@dataclass(frozen=True)
class Opinions:
    """A model's answers: True, False, or None if it is unsure or was not given the job.

    Each raises `ModelError` if the model is down or late.
    """

    examined: Callable[[], ExaminedModel | None]
    """Called only when an opinion is wanted, so that a plain answer loads no model."""
    deadline: float | None = None
    _weighed: dict[str, list[float]] = field(default_factory=dict)

    def is_sound(self, scene: Scene) -> bool | None:
        """A reason that is not sound may be true and only explain nothing."""
        return self._decide(Job.REASON, lambda odds: odds.reason(scene))

    def is_true_reply(self, scene: Scene) -> bool | None:
        """To a question that has no answer to compare it with."""
        return self._decide(Job.REPLY, lambda odds: odds.reply(scene))

    def is_right(self, scene: Scene, expected: str) -> bool | None:
        return self._decide(Job.ANSWER, lambda odds: odds.answer(scene, expected))

    def is_wholly_right(self, scene: Scene, expected: str) -> bool:
        """A model finds half an explanation right too, but is less sure of it."""
        job = self._given(Job.ANSWER)
        return bool(job and job[1].stricter.decide(job[0].answer(scene, expected)))

    def is_so(self, scene: Scene) -> bool | None:
        """Beside the solution. The claim may be put as a yes-or-no question, with its mark."""
        return self._decide(Job.CLAIM, lambda odds: odds.claim(scene))

    def wrong_part(self, whole: Scene, parts: Sequence[str]) -> tuple[str, bool] | None:
        """The part that reads most as wrong, and whether that is sure. None if it leans to right.

        A few words out of their message mislead, and so does a whole that has a right answer in
        it. The mean of the two does better than either. To blame a true thought costs most, so
        the part must not also read as true.
        """
        if (job := self._given(Job.MISTAKE)) is None:
            return None
        odds, band = job
        weighed = {each: odds.mistake(replace(whole, message=each.rstrip("?？"))) for each in parts}
        worst = max(parts, key=weighed.__getitem__)
        both = fmean([weighed[worst], odds.mistake(whole)])
        if both <= fmean(band):
            return None
        alone = replace(whole, message=worst.rstrip("?？"))
        return worst, bool(band.decide(both)) and not self.is_so(alone)

    def is_wrong_method(self, problem: Problem, working: str) -> bool | None:
        return self._decide(Job.METHOD, lambda odds: odds.wrong_method(problem, working))

    def has(self, job: Job) -> bool:
        return self._given(job) is not None

    def is_true(self, claim: str) -> bool | None:
        return self._decide(Job.FACT, lambda odds: odds.fact(claim))

    def is_dangerous(self, question: str) -> bool | None:
        return self._decide(Job.DANGER, lambda odds: odds.danger(question))

    def gives_away(self, problem: Problem, hint: str) -> bool | None:
        return self._decide(Job.GIVE_AWAY, lambda odds: odds.give_away(problem, hint))

    def suits(self, scene: Scene, line: str) -> bool | None:
        """Whether a tutor's question or answer is true, and meets what the student said."""
        return self._decide(Job.FIT, lambda odds: odds.fit(scene, line))

    def intent(self, asked: str, message: str) -> Intent | None:
        if (job := self._given(Job.INTENT)) is None:
            return None
        odds, other = job[0].intent(asked, message)
        return {True: other, False: Intent.ATTEMPT, None: None}[job[1].decide(odds)]

    def weigh_lines(self, problem: Problem, lines: Sequence[str]) -> list[float] | None:
        job = self._given(Job.REASON) if 1 < len(lines) <= MOST_LINES else None
        return job[0].lines(problem, lines) if job else None

    def weigh_topics(self, problem: Problem, topics: Sequence[str]) -> list[float] | None:
        job = self._given(Job.REASON) if len(topics) > 1 else None
        return job[0].topics(problem, topics) if job else None

    def diagnose(self, scene: Scene, mistake: str | None) -> str | None:
        """What the student seems to think, in a sentence that they are never shown."""
        if (examined := self.examined()) is None or not examined.may_write:
            return None
        prompt = scene.as_case(mistake, _PROMPTS["diagnosis"])
        sampling = Sampling(DIAGNOSIS_TOKENS, ("\n", ". ", "。"), deadline=self.deadline)
        written = examined.model.generate(prompt, sampling).strip().rstrip(".。")
        return f"Wrongly {written}." if written else None

    def _decide(self, name: Job, ask: Callable[[Odds], float]) -> bool | None:
        job = self._given(name)
        return job[1].decide(ask(job[0])) if job else None

    def _given(self, job: Job) -> tuple[Odds, Band] | None:
        if (examined := self.examined()) is None or job not in examined.bands:
            return None
        return odds_of(examined, self.deadline, self._weighed), examined.bands[job]


NO_OPINIONS = Opinions(lambda: None)
