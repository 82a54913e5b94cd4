"""Who speaks next among the students: the one who was called on by name, or else a volunteer."""

import re
from collections.abc import Sequence
from random import Random

from core import assets
from core.research.simulation.lesson import SpeakerRole, Utterance
from core.research.simulation.memory import STUDENTS, Agent
from core.text.words import sentences

_BY_NAME = {student.name.casefold(): student for student in STUDENTS}
_NAME = rf"\b(?P<name>{'|'.join(map(re.escape, _BY_NAME))})\b"
_CUES = assets.load("simulation/class")["calling_on"]
_CALLS = [re.compile(call.replace("NAME", _NAME + "(?!['’]s)")) for call in _CUES["calls"]]
_PRAISE, _ANYONE = (re.compile(_CUES[cue].replace("NAME", _NAME)) for cue in ("praise", "anyone"))


def next_student(said: Sequence[Utterance], dice: Random) -> Agent:
    """A call stands until a student has spoken, or the question is opened to the class."""
    spoken_of: set[str] = set()
    for line in reversed(said):
        for sentence in reversed(sentences(line.text.casefold())):
            if (called := _called_on(sentence)) and called.name != line.speaker:
                return called
            spoken_of.update(re.findall(_NAME, sentence))
            if _ANYONE.search(sentence):
                return _volunteer(spoken_of, dice)
        if line.role is SpeakerRole.STUDENT:
            break
    return _volunteer(set(), dice)


def _called_on(sentence: str) -> Agent | None:
    sentence = _PRAISE.sub("", sentence).strip(" ,")
    found = (match for call in _CALLS if (match := call.search(sentence)))
    return next((_BY_NAME[match["name"]] for match in found), None)


def _volunteer(but_not: set[str], dice: Random) -> Agent:
    """It is not Maya who answers "Who can add to Maya's idea?"."""
    students = [each for name, each in _BY_NAME.items() if name not in but_not] or STUDENTS
    return dice.choices(students, [student.eagerness for student in students])[0]
