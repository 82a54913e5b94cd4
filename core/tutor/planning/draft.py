"""One plan in the making: how the model is asked for a line, and the checks that a line passes."""

import re
from dataclasses import dataclass

from rapidfuzz import fuzz

from core import assets
from core.engine import Judges, Message, Prompt, Sampling
from core.problems.problem import Problem
from core.safety.unfit import unfit
from core.text.arithmetic import false_sums
from core.text.wording import wording
from core.text.words import content_words, language_of, last_sentence, normalised
from core.trust import ExaminedModel
from core.tutor.examples import preamble
from core.tutor.guard.form import has_markup, question_count
from core.tutor.guard.guard import Guard
from core.tutor.reading.opinions import Opinions, Soundness
from core.tutor.reading.scene import Scene

_PROMPTS = assets.load("prompts/planner")
_ASKED = re.compile(r"(?P<question>[^?？\n]{8,200}[?？]) *(?P<answer>[^?？\n]*)")

TEMPERATURES = (0.0, 0.6, 0.8)
"""One for each try."""
MOST_STEPS = 4
QUIZ_TOKENS = 16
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
        self,
        job: str,
        request: str,
        tokens: int,
        attempt: int = 0,
        lines: bool = False,
        opening: str = "",
    ) -> str:
        """What follows `opening`. Nothing, from a model that has not earned the job."""
        if not self.examined.may_write:
            return ""
        task = _PROMPTS[job]
        examples = preamble(task["system"], ((e["user"], e["reply"]) for e in task["examples"]))
        stop = ("\n\n",) if lines else ("\n",)
        sampling = Sampling(tokens, stop, TEMPERATURES[attempt], attempt, deadline=self.deadline)
        prompt = Prompt([*examples, Message("user", request)], opening)
        return self.examined.model.generate(prompt, sampling).rstrip()

    def copies_example(self, job: str, text: str) -> bool:
        """Whether it has a word of the prompt's examples that the problem does not."""
        problem, shown = self.problem, " ".join(e["user"] for e in _PROMPTS[job]["examples"])
        own = content_words(f"{problem.statement} {problem.explanation}", problem.language)
        return bool((content_words(text, problem.language) - own) & content_words(shown, "en"))

    def is_step(self, question: str) -> bool:
        """Whether it is one safe question, and not the problem's own."""
        problem = self.problem
        own = last_sentence(problem.question)
        asked = content_words(re.split("[,，]", own)[-1], problem.language)
        words = content_words(question, problem.language)
        # "The area of the pond" is spelt much like "the area of the grass", and asks otherwise.
        is_alike = fuzz.ratio(normalised(question), normalised(own)) >= SAME_AS_PROBLEM
        is_own = (asked and words == asked) or (
            is_alike and words <= content_words(own, problem.language)
        )
        return (
            question_count(question) == 1
            and question.endswith(("?", "？"))
            and not is_own
            and self._is_plain(question)
            and self.is_safe(question)
        )

    def is_safe(self, text: str) -> bool:
        return not Guard(self.judges).harm_in_plan(text, self.problem, self.opinions)

    def is_fact(self, text: str) -> bool:
        """Whether it is a whole statement that the model, asked afresh, finds true."""
        return self._is_statement(text) and bool(self.opinions.is_true(text))

    def explains(self, text: str) -> bool:
        """Whether it is a fact, or a reason that the model would accept from a pupil."""
        why = wording(self.problem.language)["questions"]["why"][0]
        return self.is_fact(text) or (
            self._is_statement(text)
            and self.opinions.soundness(Scene(self.problem, why, text)) is Soundness.SOUND
        )

    def answers_alike(self, question: str, answer: str) -> bool:
        """Whether the model, asked with no lesson around it, gives no different answer."""
        afresh = self.write("quiz", question, QUIZ_TOKENS).strip()
        quiz = Scene(Problem(question=question), "", afresh)
        return bool(afresh) and self.opinions.is_right(quiz, answer) is not False

    def _is_statement(self, text: str) -> bool:
        return text.endswith((".", "。")) and not question_count(text) and self._is_plain(text)

    def _is_plain(self, text: str) -> bool:
        in_language = language_of(text) in (
            self.problem.language,
            language_of(self.problem.question),
        )
        return in_language and not (has_markup(text) or unfit(text) or false_sums(text))


def labelled(text: str, label: str) -> list[str]:
    """What follows the label on each line that begins with it."""
    return [line.strip() for line in re.findall(rf"^ *{label}: *(.+)", text, re.MULTILINE)]


def question_and_answer(line: str) -> tuple[str, str] | None:
    found = _ASKED.fullmatch(line)
    return (found["question"].strip(), found["answer"].strip()) if found else None
