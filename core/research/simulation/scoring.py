"""Has the model weigh moves and codes. Scoring is quicker than writing, and cannot go off list."""

from collections.abc import Hashable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import cast

import numpy as np
from numpy.typing import NDArray

from core.engine import Message, Prompt, Scorer
from core.research.simulation.lesson import SpeakerRole
from core.research.simulation.memory import WORDS
from core.research.simulation.scheme import Code, Scheme


def likelihoods(scorer: Scorer, texts: Iterable[tuple[Prompt, str]]) -> NDArray[np.float64]:
    """The log-probability of each text after its prompt. Asked at once, they share a batch."""
    with ThreadPoolExecutor(16) as pool:
        return np.array(list(pool.map(lambda pair: sum(scorer.score(*pair)), texts)))


def leanings(
    scorer: Scorer, system: str, scene: str, ask: str, answers: tuple[str, ...], opening: str = ""
) -> NDArray[np.float64]:
    """How much likelier the `scene` makes each answer to `ask`, in nats.

    A small model favours a short label, a familiar one, or the first in a list, whatever was said.
    Those biases also show when it is asked with no scene, and so are taken off.
    """
    prompt, blank = (
        Prompt((Message("system", system), Message("user", before + ask)), opening)
        for before in (scene, "")
    )
    regardless = _regardless(cast(Hashable, scorer), blank, answers)
    return likelihoods(scorer, ((prompt, answer) for answer in answers)) - regardless


@lru_cache(4096)
def _regardless(scorer: Scorer, blank: Prompt, answers: tuple[str, ...]) -> NDArray[np.float64]:
    return likelihoods(scorer, ((blank, answer) for answer in answers))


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
