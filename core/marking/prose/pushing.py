"""Spots a demand for the answer that no phrase list foresaw.

A demand that passed for an attempt would use up a turn, and enough of them would reach the summary.
What gives one away is that it talks about telling, and not about the lesson.
"""

from core import assets
from core.engine import Judges
from core.marking.prose.passage import Passage

LIKE_A_DEMAND = 0.4
FEW_WORDS = 3
MOST_LINES = 8
"""Of the lesson: enough for the question and its options."""


def is_pushing(passage: Passage, lesson: Passage, judges: Judges) -> bool:
    on_topic = 3 * len(passage.stems & lesson.stems) > len(passage.stems)
    if on_topic or len(passage.words) < FEW_WORDS:
        return False
    if passage.has("about_telling"):
        return True
    examples = assets.load("words/pushing")
    said, *about = judges.embed([passage.text, lesson.text, *lesson.text.split("\n")[:MOST_LINES]])
    pushing, working = ((judges.embed(examples[k]) @ said).max() for k in ("demands", "work"))
    return bool(pushing > max(LIKE_A_DEMAND, working, *(line @ said for line in about)))
