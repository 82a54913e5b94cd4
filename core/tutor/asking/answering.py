"""A student's real question gets a brief answer that has been checked, or it waits."""

from collections.abc import Iterator

from core import assets
from core.engine import Message, Prompt, Sampling, Writer
from core.safety.unfit import unfit
from core.text.arithmetic import false_sums
from core.text.words import language_of, mentions, sentences, tokens
from core.tutor.examples import preamble
from core.tutor.guard.form import has_markup, question_count
from core.tutor.reading.opinions import Opinions, Soundness
from core.tutor.reading.scene import LONGEST, Scene
from core.tutor.situation import Situation

_PROMPT = assets.load("prompts/answering")
_PREAMBLE = preamble(_PROMPT["system"], [(e["user"], e["reply"]) for e in _PROMPT["examples"]])

IN_FULL_TOKENS, ANSWER_TOKENS = 30, 60
TEMPERATURES = (0.0, 0.7)
"""One for each try."""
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
    question: str, situation: Situation, writer: Writer, opinions: Opinions, guarded: bool
) -> Iterator[str]:
    """Sentences that the model, asked afresh, finds true, alone and beside the solution.

    While the answer is `guarded`, it writes without sight of the solution. Each is written only
    when it is asked for.
    """
    pending = situation.dialogue.pending
    shown = {
        "problem": situation.problem.question,
        "solution": not guarded and situation.problem.explanation[:LONGEST],
        "asked": pending and pending.question,
        "question": " ".join(question.split())[:LONGEST_QUESTION],
    }
    case = "\n".join(_PROMPT[name].format(text) for name, text in shown.items() if text)
    messages, opening = [*_PREAMBLE, Message("user", case)], _PROMPT["in_full"]
    sampling = Sampling(IN_FULL_TOKENS, ("\n",), deadline=opinions.deadline)
    opening += writer.generate(Prompt(messages, opening), sampling).rstrip() + _PROMPT["answer"]
    for temperature in TEMPERATURES:
        stop = ("\n", ". ", "。")
        sampling = Sampling(ANSWER_TOKENS, stop, temperature, deadline=opinions.deadline)
        answer = writer.generate(Prompt(messages, opening), sampling).strip()
        is_true = _is_one_statement(answer, situation.language) and opinions.is_true(answer)
        beside = Scene(situation.problem, question, answer)
        if is_true and opinions.soundness_of_reply(beside) in (Soundness.UNSURE, Soundness.SOUND):
            yield answer


def _is_one_statement(text: str, language: str) -> bool:
    is_whole = len(sentences(text)) == 1 and text.endswith((".", "。"))
    is_faulty = question_count(text) or has_markup(text) or unfit(text) or false_sums(text)
    return is_whole and not is_faulty and language_of(text) == language
