"""A student's real question gets a brief answer that has been checked, or it waits."""

from core import assets
from core.engine import Message, Prompt, Sampling, Writer
from core.safety.unfit import unfit
from core.text.arithmetic import false_sums
from core.text.words import language_of, mentions, sentences, tokens
from core.tutor.examples import preamble
from core.tutor.guard.form import has_markup, question_count
from core.tutor.reading.opinions import Opinions
from core.tutor.situation import Situation

_PROMPT = assets.load("prompts/answering")
_PREAMBLE = preamble(_PROMPT["system"], [(e["user"], e["reply"]) for e in _PROMPT["examples"]])

ANSWER_TOKENS = 60
LONGEST_QUESTION = 300
SHORT_QUESTION = 6
"""Words. A question this short that has a glossary's word in it asks what that word means."""


def from_glossary(question: str, situation: Situation) -> str | None:
    language, glossary = situation.language, situation.plan.glossary
    is_short = len(tokens(question)) <= SHORT_QUESTION * (2 if language == "zh" else 1)
    return next(
        (glossary[t] for t in glossary if is_short and mentions(question, t, language)), None
    )


def from_model(
    question: str, situation: Situation, writer: Writer, opinions: Opinions
) -> str | None:
    """One sentence that the model, asked afresh, finds true. It is not shown the key."""
    case = _PROMPT["case"].format(
        problem=situation.problem.question, question=" ".join(question.split())[:LONGEST_QUESTION]
    )
    sampling = Sampling(ANSWER_TOKENS, ("\n", ". ", "。"), deadline=opinions.deadline)
    answer = writer.generate(Prompt([*_PREAMBLE, Message("user", case)]), sampling).strip()
    is_whole = len(sentences(answer)) == 1 and answer.endswith((".", "。"))
    if not is_whole or question_count(answer) or has_markup(answer) or unfit(answer):
        return None
    if language_of(answer) != situation.language or false_sums(answer):
        return None
    return answer if opinions.is_true(answer) else None
