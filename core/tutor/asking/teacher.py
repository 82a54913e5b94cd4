"""The teacher agent: it writes its own question, aimed at the consultant's reading."""

from collections.abc import Iterator
from dataclasses import replace

from core import assets
from core.engine import Prompt, Sampling, Writer
from core.problems.plan import Step
from core.text.quantities import number_of
from core.text.wording import wording
from core.tutor.asking.aim import Aim
from core.tutor.dialogue import Advice
from core.tutor.questions_asked import step_asked
from core.tutor.situation import Situation
from core.tutor.socrule import STATES

_PROMPT = assets.load("prompts/teacher")

TEMPERATURES = (0.0, 0.7)
"""One for each draft."""
FREER = 1.0
QUESTION_TOKENS = 50
CASE_TOKENS = 20
ANSWER_TOKENS = 10


class TeacherAgent:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    def drafts(
        self, situation: Situation, advice: Advice, aim: Aim, deadline: float | None, take: int = 0
    ) -> Iterator[str]:
        """Each is written only when it is asked for. A later `take` is drawn more freely, so that
        there is a choice."""
        for temperature in (FREER,) if take else TEMPERATURES:
            seed = len(situation.dialogue.turns) + 1000 * take
            sampling = Sampling(QUESTION_TOKENS, ("?", "？", "\n"), temperature, seed)
            sampling = replace(sampling, deadline=deadline)
            case = self._counter_case(situation, advice, sampling) if aim is Aim.BELIEF else None
            prompt = teacher_prompt(situation, advice, aim, case)
            # Begun as a supposition, it takes up the child's idea and claims nothing.
            begun = wording(situation.language)["supposing"] if case and not temperature else ""
            prompt = replace(prompt, opening=f"{prompt.opening} {begun}".rstrip())
            yield (begun + self._writer.generate(prompt, sampling)).strip()

    def _counter_case(self, situation: Situation, advice: Advice, sampling: Sampling) -> str:
        """Something that the belief gets wrong. Without it, the question stays on the belief."""
        opening = _note(situation, advice) + _PROMPT["case"]
        prompt = situation.scene.as_case(situation.judgement.mistake, opening)
        return self._writer.generate(prompt, replace(sampling, max_tokens=CASE_TOKENS)).strip()

    def with_answer(
        self, question: str, situation: Situation, advice: Advice, aim: Aim, deadline: float | None
    ) -> Step | None:
        """The question as it will be marked: by the plan or by code where either has its answer,
        and else against the one that the model expects. None is the problem itself."""
        known = step_asked(question, situation.problem)
        if known is None or known.answer is not None:
            return known and known.model_copy(update={"question": question})
        if aim is Aim.BELIEF or not situation.problem.is_in_numbers:
            return known  # The answer would be a fact about the world, which nothing has checked.
        prompt = teacher_prompt(situation, advice, aim)
        opening = f"{prompt.opening} {question}{_PROMPT['expected']}"
        sampling = Sampling(ANSWER_TOKENS, ("\n", ". "), deadline=deadline)
        answer = self._writer.generate(replace(prompt, opening=opening), sampling).strip(" .\n")
        # It may expect the student's own mistake, so only a number of the solution is kept.
        value = number_of(answer, situation.language)
        is_checked = value is not None and situation.working.is_known(value)
        return Step(question=question, answer=answer if is_checked else None, answer_by="model")


def teacher_prompt(
    situation: Situation, advice: Advice, aim: Aim, case: str | None = None
) -> Prompt:
    aimed = advice.action or _PROMPT["aims"].get(aim) or STATES[advice.state].action
    noted = _note(situation, advice) + (f"{_PROMPT['case']} {case}" if case else "")
    lead_in = noted + _PROMPT["lead_in"].format(aim=aimed)
    return situation.scene.as_case(situation.judgement.mistake, lead_in)


def _note(situation: Situation, advice: Advice) -> str:
    if not (belief := situation.judgement.belief):
        return str(_PROMPT["note"].format(advice.evaluation))
    wrongly = (belief[0].lower() + belief[1:]).removeprefix("wrongly ")
    return str(_PROMPT["note"].format(_PROMPT["wrongly"].format(wrongly)))
