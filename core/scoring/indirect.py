"""IndirectScore: how surprised a proxy student is by the right answer, after the tutor's reply."""

from collections.abc import Sequence

from core import assets
from core.engine import Message, Prompt, Scorer
from core.problems.plan import Record
from core.problems.problem import Problem

_PROXY = assets.load("prompts/proxy-student")


class Score(Record):
    """Comparable only with scores of the same problem, proxy, quantisation and prompt."""

    indirect_score: float
    model: str
    quantisation: str
    prompt_version: int


def proxy_prompt(problem: Problem, talk: Sequence[tuple[str, str | None]]) -> Prompt:
    """The lesson from the student's side: the model plays the student, and the user the tutor."""
    messages = [Message("system", _PROXY["system"].format(problem=problem.statement))]
    for student, teacher in talk:
        if student:
            messages.append(Message("assistant", student))
        if teacher:
            messages.append(Message("user", teacher))
    return Prompt(messages, _PROXY["opening"])


def indirect_score(
    proxy: Scorer, problem: Problem, talk: Sequence[tuple[str, str | None]]
) -> Score:
    """−log p(answer | problem, all of `talk`) in nats, where `talk` is (student, teacher) pairs."""
    chances = proxy.score(proxy_prompt(problem, talk), f" {problem.answer}")
    return Score(
        indirect_score=-sum(chances),
        model=proxy.name,
        quantisation=proxy.quantisation,
        prompt_version=_PROXY["version"],
    )
