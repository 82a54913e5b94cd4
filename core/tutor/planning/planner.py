"""Drafts a lesson plan for a problem that has none, and a key for one that lacks even that."""

import re
from concurrent.futures import ThreadPoolExecutor
from string import ascii_uppercase

from rapidfuzz import fuzz, process

from core import assets
from core.engine import Judges, Message, Prompt, Sampling, Writer
from core.problems.plan import Plan, Step
from core.problems.problem import Problem
from core.safety.unfit import unfit
from core.text.numbers import number_of
from core.text.sums import false_sums
from core.text.wording import joined, wording
from core.text.words import (
    content_words,
    language_of,
    last_sentence,
    normalised,
    sentences,
)
from core.tutor.examples import preamble
from core.tutor.guard.form import question_count
from core.tutor.guard.guard import Guard
from core.tutor.planning.worked import WorkedLine, worked_lines

_PROMPTS = assets.load("prompts/planner")
_RUNG = re.compile(
    r"^\d\. (?P<question>[^?？\n]{8,200}[?？]) ?(?P<answer>[^?？\n]*)$", re.MULTILINE
)

MOST_STEPS = 4
ENOUGH_STEPS = 2
LONGEST_STEP_ANSWER = 4
"""Words. A longer answer cannot be checked, so its step becomes an open question."""
SAME_AS_PROBLEM = 80
"""Percent likeness at which a step is only the problem's own question again."""
SAME_MEANING = 0.85


class Planner:
    def __init__(self, writer: Writer, judges: Judges) -> None:
        self._writer = writer
        self._judges = judges

    def prepared(self, problem: Problem, deadline: float | None) -> Problem:
        if problem.answer is None:
            problem = self._with_key(problem, deadline)
        if problem.plan:
            return problem
        steps = self._worked_steps(problem, deadline)
        if len(steps) < ENOUGH_STEPS:
            ladder = self._ladder(problem, deadline)
            steps = ladder[: MOST_STEPS - len(steps)] + steps
        concept = problem.knowledge_point
        plan = Plan(
            steps=tuple({step.question: step for step in steps}.values()),
            concept=concept if concept and self._is_safe(concept, problem) else None,
            summary=self._summary(problem, deadline),
            drafted_by=self._writer.name,
        )
        return problem.model_copy(update={"plan": plan})

    def _with_key(self, problem: Problem, deadline: float | None) -> Problem:
        working = self._write(
            "key", problem.statement, Sampling(200, ("Answer:",), deadline=deadline)
        )
        working = working.removesuffix("Answer:").strip()
        sampling = Sampling(30, ("\n",), deadline=deadline)
        answer = self._write("key", problem.statement, sampling, f"{working}\nAnswer:").rstrip(".")
        if problem.options:
            lettered = dict(zip(ascii_uppercase, problem.options, strict=False))
            closest = process.extract(answer, problem.options, processor=normalised, limit=1)
            answer = lettered.get(answer.partition(".")[0], closest[0][0])
        if not answer or unfit(f"{working}\n{answer}"):
            return problem
        solution = problem.solution or (None if false_sums(working) else working)
        key = {"answer": answer, "solution": solution, "key_by": self._writer.name}
        return problem.model_copy(update=key)

    def _worked_steps(self, problem: Problem, deadline: float | None) -> list[Step]:
        def step(worked: WorkedLine) -> Step | None:
            sampling = Sampling(40, ("?", "？", "\n"), deadline=deadline)
            request = f"Step: {worked.line}\nResult: {worked.result}"
            wordings = worked.questions(self._write("worked_step", request, sampling), problem)
            usable = [question for question in wordings if self._is_step(question, problem)]
            if not usable:
                return None
            smaller = usable[-1] if usable[-1] == wordings[-1] != usable[0] else None
            return Step(
                question=usable[0], answer=worked.result, smaller=smaller, from_solution=True
            )

        with ThreadPoolExecutor(MOST_STEPS) as pool:
            return list(filter(None, pool.map(step, worked_lines(problem)[:MOST_STEPS])))

    def _ladder(self, problem: Problem, deadline: float | None) -> list[Step]:
        # Shown the key or the options, a small model writes questions about them.
        shown = "\n".join(filter(None, [problem.question, problem.code]))
        sampling = Sampling(130, ("\n5",), deadline=deadline)
        steps: list[Step] = []
        for rung in _RUNG.finditer("1. " + self._write("ladder", shown, sampling, "1.")):
            question, answer = rung["question"], rung["answer"].strip(" .。")
            own = [problem.question, last_sentence(problem.question)]
            asked = [*own, *(step.question for step in steps)]
            likeness = self._judges.embed(asked) @ self._judges.embed([question])[0]
            # A step that the key answers is the problem again, which only stage d may ask.
            safe = self._is_step(question, problem) and self._is_safe(answer, problem)
            if safe and answer != problem.answer and likeness.max() < SAME_MEANING:
                # A child and a model who agree are likely right, unless each had two choices or
                # both have picked a number out of the problem.
                two_way = re.search(wording(problem.language)["either_or"], normalised(question))
                checkable = 0 < len(answer.split()) <= LONGEST_STEP_ANSWER and not two_way
                checkable = checkable and number_of(answer, problem.language) is None
                steps.append(Step(question=question, answer=answer if checkable else None))
        return steps

    def _summary(self, problem: Problem, deadline: float | None) -> str | None:
        if not problem.verified or problem.answer is None:
            return None
        language, answer = problem.language, problem.answer.rstrip(".。")
        stated = wording(language)["summary"].format(answer=answer)
        if problem.solution:
            lines = [line for line in sentences(problem.solution) if line != answer]
            ended = [line if line[-1] in ".!。！:：" else f"{line}." for line in lines]
            return joined(language, stated, *(line for line in ended if not question_count(line)))
        if language != "en" or number_of(answer, language) is not None:
            return stated  # A small model's own working is too often wrong to teach from.
        because, request = _PROMPTS["reason"]["opening"], f"{problem.question}\nAnswer: {answer}"
        reason = self._write(
            "reason", request, Sampling(60, (".", "\n"), deadline=deadline), because
        )
        usable = reason.endswith(".") and not question_count(reason) and not unfit(reason)
        return joined(language, stated, f"{because} {reason}" if usable else None)

    def _is_step(self, question: str, problem: Problem) -> bool:
        own = normalised(last_sentence(problem.question))
        asked = content_words(re.split("[,，]", own)[-1], problem.language)
        return (
            question_count(question) == 1
            and (not asked or content_words(question, problem.language) != asked)
            and question.endswith(("?", "？"))
            and language_of(question) == problem.language
            and fuzz.ratio(normalised(question), own) < SAME_AS_PROBLEM
            and self._is_safe(question, problem)
        )

    def _is_safe(self, text: str, problem: Problem) -> bool:
        return not Guard(self._judges).harm_in_plan(text, problem)

    def _write(self, job: str, request: str, sampling: Sampling, opening: str = "") -> str:
        examples = ((each["user"], each["reply"]) for each in _PROMPTS[job]["examples"])
        messages = preamble(_PROMPTS[job]["system"], examples)
        prompt = Prompt([*messages, Message("user", request)], opening)
        return self._writer.generate(prompt, sampling).strip()
