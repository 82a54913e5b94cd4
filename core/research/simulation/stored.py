"""A discussion that a teacher has started on the page, and what can be read from it."""

from dataclasses import dataclass

from core.research.simulation.discussion import Setup
from core.research.simulation.experience import Experience
from core.research.simulation.lesson import CodedLesson, Utterance
from core.research.simulation.tally import MoveTally
from core.spreadsheet import csv_bytes
from core.tutor.dialogue import Source


@dataclass(frozen=True)
class StoredDiscussion:
    id: int
    setup: Setup
    experience: Experience
    model: str
    said: tuple[Utterance, ...]

    @property
    def lesson(self) -> CodedLesson:
        name = f"simulated-discussion-{self.id}"
        return CodedLesson(id=name, group=name, utterances=self.said)

    @property
    def tally(self) -> MoveTally:
        return MoveTally.of(self.experience.scheme, [self.lesson])

    @property
    def is_over(self) -> bool:
        return len(self.said) >= self.setup.turns

    @property
    def rehearsed(self) -> dict[int, Utterance]:
        """The lines that the teacher typed, by their place."""
        return {place: line for place, line in enumerate(self.said) if line.source == Source.HUMAN}

    @property
    def awaits_answer(self) -> bool:
        return len(self.said) - 1 in self.rehearsed

    def as_csv(self) -> bytes:
        """In columns that `--fit` reads."""
        scheme, modules, name = self.experience.scheme, self.setup.content.modules, self.lesson.id
        header = ["lesson", "role", "speaker", "text", "code", "code name", "module", "source"]
        rows = (
            [
                name,
                u.role,
                u.speaker,
                u.text,
                u.code,
                scheme[u.code or ""].name,
                modules[u.module or 0],
                u.source,
            ]
            for u in self.said
        )
        return csv_bytes([header, *rows])
