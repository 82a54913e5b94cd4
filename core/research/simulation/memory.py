"""Who is in a simulated class, and what they remember of the lesson so far."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from core import assets
from core.research.simulation.content import Content
from core.research.simulation.lesson import SpeakerRole, Utterance

WORDS = assets.load("prompts/discussion")
WINDOW = 20
KEPT = 4
"""The recent talk grows to `WINDOW` lines and then drops to this many. A window that slid with
every line would change the start of the prompt, and all of it would be read again."""
GIST = 100
"""Characters that are remembered of a module once the class has moved on."""


class Agent(NamedTuple):
    role: SpeakerRole
    name: str
    profile: str
    eagerness: float = 1


TEACHER = Agent(SpeakerRole.TEACHER, **assets.load("simulation/class")["teacher"])
STUDENTS = [
    Agent(SpeakerRole.STUDENT, **each) for each in assets.load("simulation/class")["students"]
]


@dataclass(frozen=True)
class Memory:
    content: Content
    said: tuple[Utterance, ...] = ()
    module: int = 0
    recent_from: int = 0

    def after(self, utterance: Utterance, module: int) -> "Memory":
        said, start = (*self.said, utterance), self.recent_from
        if module != self.module or len(said) - start > WINDOW:
            start = max(start, len(said) - KEPT)
        return replace(self, said=said, module=module, recent_from=start)

    def last(self, lines: int) -> "Memory":
        """The same moment, with only so many lines of recent talk."""
        return replace(self, recent_from=max(0, len(self.said) - lines))

    def recalled(self, agent: Agent) -> str | None:
        """A student's own last line on this module, once it has dropped out of the recent talk."""
        for at in reversed(range(len(self.said))):
            if (own := self.said[at]).speaker == agent.name and agent.role is SpeakerRole.STUDENT:
                return own.text if at < self.recent_from and own.module == self.module else None
        return None

    def scene(self) -> str:
        content = self.content
        covered = " ".join(module[:GIST] for module in content.modules[: self.module])
        return WORDS["scene"].format(
            grade=content.grade,
            topic=content.topic,
            covered=covered and WORDS["covered"].format(modules=covered),
            module=content.modules[self.module],
            talk="".join(f'{u.speaker}: "{u.text}"\n' for u in self.said[self.recent_from :]),
        )
