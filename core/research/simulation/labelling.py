"""The model as judge: which move a line makes, when nobody chose one for it."""

from core.engine import Message, Prompt, Scorer
from core.research.simulation.lesson import SpeakerRole
from core.research.simulation.memory import WORDS
from core.research.simulation.scheme import Code, Scheme
from core.research.simulation.scoring import likelihoods


def label(scorer: Scorer, scheme: Scheme, role: SpeakerRole, text: str, before: str | None) -> str:
    """The code under whose definition the model finds the line likeliest.

    Asked to name a code, a small model gives its favourite. Here it scores the same words under
    every code, so no label's length or place can count.
    """
    codes = scheme.codes_of(role)
    prompts = ((_prompt(scheme[code], role, before), text) for code in codes)
    return codes[int(likelihoods(scorer, prompts).argmax())]


def _prompt(code: Code, role: SpeakerRole, before: str | None) -> Prompt:
    words = WORDS["label"]
    examples = "\n".join(code.examples)
    system = words["system"].format(role=role, meaning=code.meaning, examples=examples)
    return Prompt([Message("system", system), Message("user", before or words["start"])])
