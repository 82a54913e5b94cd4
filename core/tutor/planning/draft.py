"""One plan in the making: how the model is asked for a line, and the checks that a line passes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from rapidfuzz import fuzz

from core import assets
from core.engine import Judges, Message, Prompt, Sampling
from core.marking.kinds import kind_of
from core.marking.verdict import judge
from core.problems.plan import Step
from core.problems.problem import Kind, Problem
from core.text.quantities import numbers_in
from core.text.wording import wording
from core.text.words import content_words, last_sentence, normalised
from core.trust import ExaminedModel
from core.tutor.examples import preamble
from core.tutor.guard.form import is_plain, is_statement, question_count
from core.tutor.guard.guard import Guard, has_the_keys_words
from core.tutor.notes.finding import NEAREST, fitting_notes
from core.tutor.notes.note import Note
from core.tutor.reading.opinions import Opinions
from core.tutor.reading.scene import Scene

_PROMPTS = assets.load("prompts/planner")
_ASKED = re.compile(r"(?P<question>[^?？\n]{8,200}[?？]) *(?P<answer>[^?？\n]*)")

TEMPERATURES = (0.0, 0.6, 0.8)
"""One for each try."""
MOST_STEPS = 4
MOST_TOPICS = 8
FIT_FOR_A_NAT = 0.1
CLEAR_LEAD = 0.3
"""In fit. A small model can be very sure of a broader topic, so it only settles close calls."""
SAME_AS_PROBLEM = 80
"""Percent likeness at which a step is only the problem's own question again."""


@dataclass(frozen=True)
class Draft:
    problem: Problem
    examined: ExaminedModel
    judges: Judges
    deadline: float | None

    @cached_property
    def opinions(self) -> Opinions:
        return Opinions(lambda: self.examined, self.deadline)

    @cached_property
    def notes(self) -> list[tuple[float, Note]]:
        """With their fits, the best first. Nearness alone confuses ideas that share their words."""
        near = fitting_notes(self.problem, self.judges)[:MOST_TOPICS]
        rivals = [each for each in near if each[0] > near[0][0] - CLEAR_LEAD]
        odds = self.opinions.weigh_topics(self.problem, [note.topic for _, note in rivals])
        weighed = zip(rivals, odds or [0.0] * len(rivals), strict=True)
        ranked = sorted(weighed, key=lambda each: -each[0][0] - FIT_FOR_A_NAT * each[1])
        return [*(each for each, _ in ranked), *near[len(rivals) :]][:NEAREST]

    def write(
        self,
        job: str,
        request: str,
        tokens: int,
        attempt: int = 0,
        lines: bool = False,
        opening: str = "",
        shown: Sequence[tuple[str, str]] = (),
    ) -> str:
        """What follows `opening`. Nothing, from a model that has not earned the job.

        `shown` are examples that come after the prompt's own.
        """
        if not self.examined.may_write:
            return ""
        task = _PROMPTS[job]
        usual = [(each["user"], each["reply"]) for each in task["examples"]]
        examples = preamble(task["system"], [*usual, *shown])
        stop = ("\n\n",) if lines else ("\n",)
        sampling = Sampling(tokens, stop, TEMPERATURES[attempt], attempt, deadline=self.deadline)
        prompt = Prompt([*examples, Message("user", request)], opening)
        return self.examined.model.generate(prompt, sampling).rstrip()

    def copies_example(self, job: str, text: str, line: str) -> bool:
        """Whether it has a word of the prompt's examples that the problem and `line` do not."""
        problem, shown = self.problem, " ".join(e["user"] for e in _PROMPTS[job]["examples"])
        own = content_words(f"{problem.statement} {problem.explanation} {line}", problem.language)
        return bool((content_words(text, problem.language) - own) & content_words(shown, "en"))

    def is_step(self, question: str) -> bool:
        return self.is_new_question(question) and self.is_safe(question)

    def is_sum_step(self, question: str) -> bool:
        """It is on the teacher's own story, so the model is not asked whether it is dangerous."""
        return self.is_new_question(question) and self.keeps_the_key(question)

    def keeps_the_key(self, text: str) -> bool:
        """By the guard's rules, which are enough for words that no model wrote just now."""
        return not Guard(self.judges).harm_in_plan(text, self.problem)

    def is_another_case(self, step: Step) -> bool:
        """72,000 cm³ is a step on the way to 72 litres."""
        answer, language = step.answer or "", self.problem.language
        numbers, key = (numbers_in(each or "", language) for each in (answer, self.problem.answer))
        if numbers and key and {*numbers}.isdisjoint(key):
            return True
        return not judge(self.problem, None, answer, self.judges).solved

    def fair(self, step: Step) -> Step | None:
        """A ready-made step as it may be asked on this problem. None if it tells the answer."""
        # The steps to an explanation cannot do without its words.
        is_explained = kind_of(self.problem) is Kind.SENTENCE
        is_telling = not is_explained and has_the_keys_words(step.question, self.problem)
        is_fair = not is_telling and self.is_another_case(step) and self.is_sum_step(step.question)
        return self.with_safe_helps(step) if is_fair else None

    def is_new_question(self, question: str) -> bool:
        """Whether it is one plain question, and not the problem's own."""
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
            and is_plain(question, problem)
        )

    def is_safe(self, text: str) -> bool:
        return not Guard(self.judges).harm_in_plan(text, self.problem, self.opinions)

    def with_safe_helps(self, step: Step) -> Step:
        """Without an easier wording or an explanation that has the answer in it."""
        helps = {"smaller": step.smaller, "why": step.why}
        telling = (
            name
            for name, text in helps.items()
            if text and (has_the_keys_words(text, self.problem) or not self.keeps_the_key(text))
        )
        return step.model_copy(update=dict.fromkeys(telling))

    def is_fact(self, text: str) -> bool:
        """Whether it is a whole statement that the model, asked afresh, finds true."""
        return is_statement(text, self.problem) and bool(self.opinions.is_true(text))

    def explains(self, text: str) -> bool:
        """Whether it is a reason for the key that the model would not fault in a pupil."""
        if not is_statement(text, self.problem):
            return False
        why = wording(self.problem.language)["questions"]["why"][0]
        return self.opinions.is_sound(Scene(self.problem, why, text)) is not False

    def is_answer(self, question: str, answer: str) -> bool:
        """Whether the model, marking it as a pupil's reply beside the solution, finds it right."""
        return bool(self.opinions.is_true_reply(Scene(self.problem, question, answer)))

    def with_solution(self, solution: str | None) -> "Draft":
        return replace(self, problem=self.problem.model_copy(update={"solution": solution}))


def labelled(text: str, label: str) -> list[str]:
    """What follows the label on each line that begins with it."""
    return [line.strip() for line in re.findall(rf"^ *{label}: *(.+)", text, re.MULTILINE)]


def question_and_answer(line: str) -> tuple[str, str] | None:
    found = _ASKED.fullmatch(line)
    return (found["question"].strip(), found["answer"].strip()) if found else None
