"""The teacher agent: it writes its own question, aimed at the consultant's reading."""

from collections.abc import Iterator
from dataclasses import replace

from core import assets
from core.engine import Prompt, Sampling, Writer
from core.problems.plan import Step
from core.text.words import last_sentence
from core.tutor.asking.moves import Aim
from core.tutor.dialogue import Advice
from core.tutor.questions_asked import step_asked
from core.tutor.situation import Situation
from core.tutor.socrule import STATES

_PROMPT = assets.load("prompts/teacher")

TEMPERATURES = (0.0, 0.7)
"""One for each draft."""
FREER = 1.0
QUESTION_TOKENS = 50
ANSWER_TOKENS = 10


class TeacherAgent:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    def drafts(
        self, situation: Situation, advice: Advice, aim: Aim, deadline: float | None, take: int = 0
    ) -> Iterator[str]:
        """Each is written only when it is asked for. A later `take` is drawn more freely, so that
        there is a choice."""
        prompt = teacher_prompt(situation, advice, aim)
        for temperature in (FREER,) if take else TEMPERATURES:
            seed = len(situation.dialogue.turns) + 1000 * take
            sampling = Sampling(QUESTION_TOKENS, ("?", "？", "\n"), temperature, seed)
            yield self._writer.generate(prompt, replace(sampling, deadline=deadline)).strip()

    def with_answer(
        self, question: str, situation: Situation, advice: Advice, aim: Aim, deadline: float | None
    ) -> Step | None:
        """The question as it will be marked: by the plan or by code where either has its answer,
        and else against the one that the model expects. None is the problem itself."""
        known = step_asked(question, situation.problem)
        if known is None or known.answer is not None:
            return known and known.model_copy(update={"question": question})
        prompt = teacher_prompt(situation, advice, aim)
        opening = f"{prompt.opening} {question}{_PROMPT['expected']}"
        sampling = Sampling(ANSWER_TOKENS, ("\n", ". "), deadline=deadline)
        answer = self._writer.generate(replace(prompt, opening=opening), sampling).strip(" .\n")
        is_short = 0 < len(answer.split()) <= 4 and last_sentence(answer) == answer
        return Step(question=question, answer=answer if is_short else None, answer_by="model")


def teacher_prompt(situation: Situation, advice: Advice, aim: Aim) -> Prompt:
    judgement = situation.judgement
    belief = judgement.belief and judgement.belief[0].lower() + judgement.belief[1:]
    lead_in = _PROMPT["lead_in"].format(
        note=_PROMPT["note"].format(belief.removeprefix("wrongly "))
        if belief
        else advice.evaluation,
        aim=advice.action or _PROMPT["aims"].get(aim) or STATES[advice.state].action,
    )
    return situation.scene.as_case(judgement.mistake, lead_in)
