"""Drafts a lesson plan for a problem that has none, and a key for one that lacks even that."""

import re
from concurrent.futures import ThreadPoolExecutor

from rapidfuzz import fuzz, process

from core import assets
from core.engine import Judges, Message, Prompt, Sampling, Writer
from core.problems.plan import Plan, Step
from core.problems.problem import Problem
from core.tutor.guard.form import question_count
from core.tutor.guard.leak import gives_away
from core.tutor.guard.unfit import unfit
from core.tutor.reading.numbers import number_of, numbers_in
from core.tutor.reading.sums import false_sums, value_of
from core.tutor.reading.words import content_words, language_of, normalised, sentences
from core.tutor.wording import joined, wording

_PROMPTS = assets.load("prompts/planner")
_WORKED = re.compile(
    r"(?P<sum>[$(]*\d[\d$.,%()+\-−*x×/÷ ]{1,60}?) ?= ?\$?(?P<result>\d[\d,]*\.?\d*)"
)
_RUNG = re.compile(
    r"^\d\. (?P<question>[^?？\n]{8,200}[?？]) ?(?P<answer>[^?？\n]*)$", re.MULTILINE
)

MOST_STEPS = 4
ENOUGH_STEPS = 2
LONGEST_STEP_ANSWER = 4
"""Words. A longer answer cannot be checked, so its step becomes an open question."""
SAME_AS_PROBLEM = 80
"""Percent likeness at which a step is only the problem's own question again."""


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
            lettered = dict(zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", problem.options, strict=False))
            closest = process.extract(answer, problem.options, processor=normalised, limit=1)
            answer = lettered.get(answer.partition(".")[0], closest[0][0])
        if not answer or unfit(f"{working}\n{answer}"):
            return problem
        solution = problem.solution or (None if false_sums(working) else working)
        key = {"answer": answer, "solution": solution, "key_by": self._writer.name}
        return problem.model_copy(update=key)

    def _worked_steps(self, problem: Problem, deadline: float | None) -> list[Step]:
        """A worked solution is already a ladder: each sum on the way to the answer is a step."""
        language = problem.language
        final = number_of(problem.answer or "", language)
        sums = {}
        for line in sentences(problem.solution or ""):
            for found in list(_WORKED.finditer(line))[-1:]:
                result = number_of(found["result"].rstrip(".,"), language)
                if result not in (None, final) and value_of(found["sum"]) == result:
                    sums[line] = found

        def step(line: str) -> Step | None:
            result = sums[line]["result"].rstrip(".,")
            written = re.sub(r" ?([+\-−×÷]) ?", r" \1 ", re.sub("[*x]", "×", sums[line]["sum"]))
            asking = _PROMPTS["sum_question"]
            bare = asking.get(language, asking["en"]).format(sum=written.strip())
            sampling = Sampling(40, ("?", "？", "\n"), deadline=deadline)
            worded = self._write("worked_step", f"Step: {line}\nResult: {result}", sampling)
            # The wording must come from this line, or the result may not answer it.
            words = content_words(worded, language)
            faithful = (
                len(words - content_words(f"{line} {problem.question}", language)) <= 1
                and len(words & content_words(line, language)) >= 2
                and number_of(result, language) not in numbers_in(worded, language)
            )
            usable = [q for q in [worded] * faithful + [bare] if self._is_step(q, problem)]
            if not usable:
                return None
            return Step(question=usable[0], answer=result, smaller=next(iter(usable[1:]), None))

        with ThreadPoolExecutor(MOST_STEPS) as pool:
            return list(filter(None, pool.map(step, list(sums)[:MOST_STEPS])))

    def _ladder(self, problem: Problem, deadline: float | None) -> list[Step]:
        # Shown the key or the options, a small model writes questions about them.
        shown = "\n".join(filter(None, [problem.question, problem.code]))
        text = "1. " + self._write(
            "ladder", shown, Sampling(130, ("\n5",), deadline=deadline), "1."
        )
        steps = []
        for rung in _RUNG.finditer(text):
            answer = rung["answer"].strip(" .。")
            # A step that the key answers is the problem again, which only stage d may ask.
            if self._is_step(rung["question"], problem) and self._is_safe(answer, problem):
                checkable = 0 < len(answer.split()) <= LONGEST_STEP_ANSWER
                steps.append(Step(question=rung["question"], answer=answer if checkable else None))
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
        if number_of(answer, language) is not None:
            return stated  # A small model's own working is too often wrong to teach from.
        sampling = Sampling(60, (".", "。", "\n"), deadline=deadline)
        reason = self._write("reason", f"{problem.question}\nAnswer: {answer}", sampling)
        whole = reason.endswith((".", "。")) and not question_count(reason)
        usable = whole and language_of(reason) == language and not unfit(reason)
        return joined(language, stated, reason if usable else None)

    def _is_step(self, question: str, problem: Problem) -> bool:
        own = normalised(sentences(problem.question)[-1])
        return (
            question_count(question) == 1
            and question.endswith(("?", "？"))
            and language_of(question) == problem.language
            and fuzz.ratio(normalised(question), own) < SAME_AS_PROBLEM
            and self._is_safe(question, problem)
        )

    def _is_safe(self, text: str, problem: Problem) -> bool:
        return not (unfit(text) or gives_away(text, problem, [], self._judges))

    def _write(self, job: str, request: str, sampling: Sampling, opening: str = "") -> str:
        messages = [Message("system", _PROMPTS[job]["system"])]
        for example in _PROMPTS[job]["examples"]:
            messages += [Message("user", example["user"]), Message("assistant", example["reply"])]
        prompt = Prompt([*messages, Message("user", request)], opening)
        return self._writer.generate(prompt, sampling).strip()
