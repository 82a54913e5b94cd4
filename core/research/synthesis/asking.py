"""Puts one of the jobs in `assets/prompts/synthesis.yaml` to a model."""

from rapidfuzz import fuzz

from core import assets
from core.engine import Message, Prompt, Sampling, Writer
from core.tutor.examples import preamble

COPIED = 70
"""Percent of characters in common."""


def ask(writer: Writer, job: str, sampling: Sampling, **fields: object) -> str:
    """Empty if the model only copies an example, which is about another problem."""
    wording = assets.load("prompts/synthesis")[job]
    request = wording["request"].format
    examples = ((request(**each), each["reply"]) for each in wording["examples"])
    messages = [*preamble(wording["system"], examples), Message("user", request(**fields))]
    written = writer.generate(Prompt(messages), sampling).strip()
    copied = any(fuzz.ratio(written, each["reply"]) >= COPIED for each in wording["examples"])
    return "" if copied else written
