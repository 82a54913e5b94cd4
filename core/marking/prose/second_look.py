"""Checks a stance with the entailer, when the message has words that the word lists do not know.

There are more ways to take an answer back than any list holds. The entailer is shown the message
with a made-up name for each answer, so it reads what the student means and not what is true.
"""

from dataclasses import replace

from core.engine import Judges
from core.marking.key import Key
from core.marking.prose.answers import SOMETHING_ELSE
from core.marking.prose.passage import Passage
from core.marking.prose.stance import Stance
from core.text.words import cue

STAND_INS = ("Kelp", "Moss")
CLAIM = "I think the answer is {}."
LONGEST = 160
"""Characters. A longer message is working or a reason, which the rules read better."""
REJECTS = 0.9
"""The chance of contradiction at which an answer is not the student's after all."""


def second_look(stance: Stance, key: Key, judges: Judges) -> Stance:
    answers = list(dict.fromkeys(stance.mentioned))
    if len(stance.held) != 1 or not 0 < len(answers) <= len(STAND_INS) or _is_clear(stance, key):
        return stance
    names = dict(zip(answers, STAND_INS, strict=False))
    first, *gaps = stance.outline.replace("\n", " ").split("¤")
    message = first + "".join(names[a] + gap for a, gap in zip(stance.mentioned, gaps, strict=True))
    claims = [CLAIM.format(name) for answer, name in names.items() if answer in stance.held]
    found = judges.entail([(message, claim) for claim in claims])
    if any(chances.contradicts > REJECTS for chances in found):
        # The entailer alone never makes an answer wrong: the student is asked what they mean.
        return replace(stance, held=(*stance.held, SOMETHING_ELSE))
    return stance


def _is_clear(stance: Stance, key: Key) -> bool:
    outline = stance.outline
    # To "Which is not a metal?", "wood is not one" is an answer and no denial.
    if key.language != "en" or len(outline) > LONGEST or key.asking.has("negation"):
        return True
    plain = Passage(cue("negation", "en").sub("", cue("aside", "en").sub("", outline)), "en")
    unknown = {stem for stem in plain.stems - key.told.stems if stem.isalpha()}
    return not unknown or "=" in outline or plain.has("sum_words")
