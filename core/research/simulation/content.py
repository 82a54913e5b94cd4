"""What a simulated lesson is about, split into knowledge modules."""

import re

import numpy as np

from core import assets
from core.engine import Message, Prompt, Sampling, Urgency, Writer
from core.errors import MenoError
from core.problems.plan import Record
from core.safety.unfit import unfit
from core.text.words import sentences

GRADE = 5
MAX_TOPIC = 120
MAX_NOTES = 6_000
MAX_MODULES = 8
DRAFTED_MODULES = 3
_BULLET = re.compile(r"^\s*(?:[-*•#]+|\d{1,2}[.)])\s+")


class Content(Record):
    topic: str
    grade: int
    modules: tuple[str, ...] = ()
    """Empty until the model has outlined a bare topic."""


def samples() -> list[Content]:
    return [Content(**lesson) for lesson in assets.load("simulation/class")["lessons"]]


def content_of(topic: str, notes: str, grade: int = GRADE) -> Content:
    """A module is a paragraph of the notes; in one paragraph, a line; in one line, a sentence."""
    topic = " ".join(topic.split())
    for name, text, most in (("topic", topic, MAX_TOPIC), ("notes", notes, MAX_NOTES)):
        if len(text) > most:
            raise MenoError(f"Shorten the {name} from {len(text):,} characters to {most:,}.")
    lines = [_BULLET.sub("", line).strip() for line in notes.strip().splitlines()]
    if not topic and not any(lines):
        raise MenoError("Give a topic, or some lesson notes.")
    if not topic:
        topic = sentences(lines[0])[0][:MAX_TOPIC]
        if len(lines) > 1 and topic == lines[0] and topic[-1] not in ".!?。":
            del lines[0]  # A heading.
    text = "\n".join(lines).strip()
    ways = (re.split(r"\n{2,}", text), text.splitlines(), sentences(text))
    parts = next((way for way in ways if len(way) > 1), [text] if text else [])
    runs = np.array_split(np.array(parts, object), MAX_MODULES)
    modules = tuple(" ".join(" ".join(run).split()) for run in runs if len(run))
    return Content(topic=topic, grade=grade, modules=modules)


def outlined(content: Content, writer: Writer) -> Content:
    """With modules: its own, or else the model's key ideas for its topic."""
    if content.modules:
        return content
    words = assets.load("prompts/discussion")["outline"]
    messages = [Message("system", words["system"])]
    for sample in samples()[1:3]:
        ask = words["ask"].format(grade=sample.grade, topic=sample.topic)
        messages += [Message("user", ask), Message("assistant", _numbered(sample.modules))]
    messages.append(Message("user", words["ask"].format(grade=content.grade, topic=content.topic)))
    sampling = Sampling(35 * DRAFTED_MODULES, ("\n4", "\n\n"), urgency=Urgency.BACKGROUND)
    lines = writer.generate(Prompt(messages, "1."), sampling).splitlines()[:DRAFTED_MODULES]
    ideas = dict.fromkeys(_BULLET.sub("", line).strip() for line in lines)
    modules = tuple(idea for idea in ideas if idea and not unfit(idea))
    return content.model_copy(update={"modules": modules or (content.topic,)})


def _numbered(ideas: tuple[str, ...]) -> str:
    return "\n".join(f"{number}. {idea}" for number, idea in enumerate(ideas, 1))
