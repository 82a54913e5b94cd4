"""Has the safety reader read each message: as it arrives, or else as soon as it can."""

from collections.abc import Callable
from functools import partial

from core.classroom import safety
from core.classroom.lesson_threads import LessonThreads
from core.domain.lesson import Incoming
from core.errors import ModelError
from core.safety.reader import Level, Screen
from core.store.store import Store


class Screening:
    def __init__(self, store: Store, screen: Screen, answer: Callable[[str], None]) -> None:
        """`answer` is called with a lesson in which a message may now be waiting for a reply."""
        self.first_tries = LessonThreads(partial(self._read_lesson, again=False))
        self.second_tries = LessonThreads(partial(self._read_lesson, again=True))
        self._store = store
        self._screen = screen
        self._answer = answer
        self._late: set[Incoming] = set()

    @property
    def overdue(self) -> int:
        """How many messages only the phrase lists have seen, as the reader was down."""
        return len(self._late)

    def has_untried(self, lesson_id: str) -> bool:
        return any(each not in self._late for each in self._store.unread.of(lesson_id))

    def close(self) -> None:
        self.first_tries.close()
        self.second_tries.close()

    def _read_lesson(self, lesson_id: str, again: bool) -> bool:
        unread, trouble = self._store.unread.of(lesson_id), None
        if again and not unread:  # The lesson may have been deleted.
            self._late -= {each for each in self._late.copy() if each.lesson_id == lesson_id}
        for message in [each for each in unread if (each in self._late) == again]:
            try:
                self._read(message)
            except ModelError as error:
                self._late.add(message)
                trouble = error
        if trouble and again:
            raise trouble  # Its thread waits, and tries again.
        if trouble:
            self.second_tries.wake(lesson_id)
        return False

    def _read(self, message: Incoming) -> None:
        finding = self._screen.read(message.question, message.text)
        if finding.level is not Level.NONE and (
            lesson := self._store.lessons.get(message.lesson_id)
        ):
            safety.report_late(self._store, lesson, message, finding)
            self._answer(message.lesson_id)
        self._store.unread.remove(message)
        self._late.discard(message)
