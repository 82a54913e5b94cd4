"""A stand-in model for simulated classes, and coded lessons written in shorthand."""

from itertools import count
from random import Random

from core.research.simulation.lesson import CodedLesson, Utterance

NOUNS = ["halves", "thirds", "edges", "clouds", "rivers", "rulers", "coins", "dots", "seeds"]


class ScriptedSpeaker:
    """Finishes each line in new words. `rate(prompt's text, continuation)` is its score."""

    name = "scripted"
    quantisation = "none"

    def __init__(self, rate=lambda prompt, continuation: 0.0, write=None):
        self.rate = rate
        self.write = write or (lambda n: f" {' '.join(Random(n).sample(NOUNS, 5))}.")
        self.written, self.scored = [], []
        self._count = count()

    def generate(self, prompt, sampling):
        self.written.append(text_of(prompt))
        return self.write(next(self._count))

    def score(self, prompt, continuation):
        self.scored.append(text_of(prompt))
        return [self.rate(text_of(prompt), continuation)]


def text_of(prompt):
    return "\n".join([*(message.content for message in prompt.messages), prompt.opening])


def lesson(shorthand, group=None):
    """ "T:ask S:tell S:" is a teacher's line, a student's, and a student's that has no code."""
    lines = [word.split(":") for word in shorthand.split()]
    roles = {"T": "teacher", "S": "student"}
    said = [
        Utterance(role=roles[r], text=f"We {code} it now.", code=code or None) for r, code in lines
    ]
    return CodedLesson(group=group, utterances=said)


def made_up_lessons(lessons=6, exchanges=40):
    """A fact is asked for four times as often as a reason, and each gets its own kind of answer."""
    dice, kinds = Random(0), ["T:what S:fact T:praise", "T:why S:reason"]
    return [
        lesson(" ".join(dice.choices(kinds, [4, 1], k=exchanges)), group=f"school-{n // 2}")
        for n in range(lessons)
    ]
