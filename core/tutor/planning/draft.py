"""One plan in the making: how the model is asked for a line, and the checks that a line passes."""

import re
from dataclasses import dataclass

from rapidfuzz import fuzz

from core import assets
from core.engine import Judges, Message, Prompt, Sampling
from core.problems.problem import Problem
from core.safety.unfit import unfit
from core.text.sums import false_sums
from core.text.words import content_words, language_of, last_sentence, normalised
from core.trust import ExaminedModel
from core.tutor.examples import preamble
from core.tutor.guard.form import has_markup, question_count
from core.tutor.guard.guard import Guard
from core.tutor.reading.opinions import Opinions
from core.tutor.reading.scene import Scene

_PROMPTS = assets.load("prompts/planner")
_ASKED = re.compile(r"(?P<question>[^?？\n]{8,200}[?？]) *(?P<answer>[^?？\n]*)")

TEMPERATURES = (0.0, 0.6, 0.8)
"""One for each try."""
MOST_STEPS = 4
SAME_AS_PROBLEM = 80
"""Percent likeness at which a step is only the problem's own question again."""


@dataclass(frozen=True)
class Draft:
    problem: Problem
    examined: ExaminedModel
    judges: Judges
    deadline: float | None

    @property
    def opinions(self) -> Opinions:
        return Opinions(lambda: self.examined, self.deadline)

    def write(
        self, job: str, request: str, tokens: int, attempt: int = 0, lines: bool = False
    ) -> str:
        """Nothing, from a model that has not earned the job."""
        if not self.examined.may_write:
            return ""
        task = _PROMPTS[job]
        examples = preamble(task["system"], ((e["user"], e["reply"]) for e in task["examples"]))
        stop = ("\n\n",) if lines else ("\n",)
        sampling = Sampling(tokens, stop, TEMPERATURES[attempt], attempt, deadline=self.deadline)
        prompt = Prompt([*examples, Message("user", request)])
        return self.examined.model.generate(prompt, sampling).strip()

    def is_step(self, question: str) -> bool:
        """Whether it is one safe question, and not the problem's own."""
        problem = self.problem
        own = normalised(last_sentence(problem.question))
        asked = content_words(re.split("[,，]", own)[-1], problem.language)
        return (
            question_count(question) == 1
            and question.endswith(("?", "？"))
            and (not asked or content_words(question, problem.language) != asked)
            and fuzz.ratio(normalised(question), own) < SAME_AS_PROBLEM
            and self._is_plain(question)
            and self.is_safe(question)
        )

    def is_safe(self, text: str) -> bool:
        return not Guard(self.judges).harm_in_plan(text, self.problem, self.opinions)

    def is_fact(self, text: str) -> bool:
        """Whether it is a whole statement that the model, asked afresh, finds true."""
        is_whole = text.endswith((".", "。")) and not question_count(text)
        return is_whole and self._is_plain(text) and bool(self.opinions.is_true(text))

    def answers(self, question: str, answer: str, about: Problem) -> bool:
        """Whether the model, marking it as a pupil's, accepts the answer that it wrote."""
        return bool(self.opinions.is_right(Scene(about, question, answer), None))

    def _is_plain(self, text: str) -> bool:
        in_language = language_of(text) in (
            self.problem.language,
            language_of(self.problem.question),
        )
        return in_language and not (has_markup(text) or unfit(text) or false_sums(text))


def labelled(text: str, label: str) -> list[str]:
    """What follows the label on each line that begins with it."""
    return [line.strip() for line in re.findall(rf"^{label}: *(.+)", text, re.MULTILINE)]


def question_and_answer(line: str) -> tuple[str, str] | None:
    found = _ASKED.fullmatch(line)
    return (found["question"].strip(), found["answer"].strip()) if found else None
