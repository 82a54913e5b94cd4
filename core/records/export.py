"""Stored lessons as dialogues, in the format that `meno audit` and `meno evaluate` read."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from datetime import date, datetime
from enum import Enum, StrEnum, auto
from functools import cached_property
from itertools import groupby
from typing import Any

from core.classroom.teacher.overview import is_private
from core.domain.lesson import Exchange, Lesson
from core.problems.problem import Problem
from core.records.pseudonyms import Pseudonyms
from core.records.work import lesson_day
from core.safety.phrases import screen
from core.store.store import Store
from core.store.upkeep.records import pseudonym, pseudonym_key, real_students
from core.tutor.record import TurnRecord

Fields = dict[str, Any]
Hide = Callable[[str], str]


class Purpose(Enum):
    SCHOOL = auto()
    """Everything, under the students' names."""
    SHARING = auto()
    """No names, and no lesson in which a child told of harm."""
    RESEARCH = auto()
    """As for sharing, and only with consent."""


class LeftOut(StrEnum):
    NO_CONSENT = "no research consent"
    DISCLOSURE = "a safety disclosure"


def tells_of_harm(lesson: Lesson) -> bool:
    """Screened again, since the screen may have learnt the wording after the lesson."""
    return is_private(lesson) or any(screen(each.text) for each in lesson.exchanges)


class Export:
    """Gives the dialogues one at a time, and counts what it has left out."""

    def __init__(self, store: Store, purpose: Purpose) -> None:
        self.left_out: Counter[LeftOut] = Counter()
        self.without_consent = 0
        """Of those that were given."""
        self._store = store
        self._purpose = purpose

    def dialogues(
        self, class_ids: Collection[int] = (), since: date = date.min, until: date = date.max
    ) -> Iterator[Fields]:
        """With no `class_ids`, the whole school's and the terminal's."""
        everyone = real_students(self._store.database)
        for class_id, students in groupby(everyone, lambda student: student.class_id):
            if class_ids and class_id not in class_ids:
                continue
            pseudonyms = Pseudonyms(self._store, class_id)
            for student in students:
                for lesson in self._store.lessons.of_student(student.id):
                    if lesson.exchanges and since <= lesson_day(lesson) <= until:
                        yield from self._if_allowed(lesson, pseudonyms)

    def _if_allowed(self, lesson: Lesson, pseudonyms: Pseudonyms) -> Iterator[Fields]:
        if self._purpose is Purpose.SCHOOL:
            yield self._named(lesson)
        elif self._purpose is Purpose.RESEARCH and not lesson.student.consent:
            self.left_out[LeftOut.NO_CONSENT] += 1
        elif tells_of_harm(lesson):
            self.left_out[LeftOut.DISCLOSURE] += 1
        else:
            self.without_consent += not lesson.student.consent
            yield self._pseudonymised(lesson, pseudonyms)

    def _named(self, lesson: Lesson) -> Fields:
        its_class = self._store.classes.get(lesson.student.class_id)
        about = {
            "student": lesson.student.name,
            "class": its_class and its_class.name,
            "started": _clock_time(lesson.started_at),
        }
        notes = [
            {"author": note.author, "text": note.text, "after": note.after} for note in lesson.notes
        ]
        return _dialogue(lesson, about, str, lambda problem: problem) | {"notes": notes}

    def _pseudonymised(self, lesson: Lesson, pseudonyms: Pseudonyms) -> Fields:
        """The teacher's notes stay behind: they are written to one child, by one who knows them."""
        class_id, hide = lesson.student.class_id, pseudonyms.of(lesson)
        about = {
            "student": self._pseudonym("student", lesson.student.id),
            "class": class_id and self._pseudonym("class", class_id),
            "started": lesson_day(lesson).isoformat(),
        }
        return _dialogue(lesson, about, hide, hide.problem)

    def _pseudonym(self, kind: str, number: int) -> str:
        return pseudonym(self._key, kind, number)

    @cached_property
    def _key(self) -> bytes:
        return pseudonym_key(self._store.database)


def _dialogue(
    lesson: Lesson, about: Fields, hide: Hide, hide_in: Callable[[Problem], Problem]
) -> Fields:
    def written(problem: Problem) -> Fields:
        # A picture's name means nothing outside this school's database.
        return hide_in(problem).model_dump(mode="json", exclude={"image"}, exclude_defaults=True)

    problem, closing = lesson.dialogue.problem, lesson.closing
    fields = {"id": lesson.dialogue.id, **about, "problem": problem and written(problem)}
    fields["turns"] = [_turn(each, hide) for each in lesson.exchanges]
    if closing and closing.answer is not None:
        fields["closing"] = {
            "problem": written(closing.problem),
            "answer": hide(closing.answer),
            "verdict": closing.verdict,
        }
    return {name: value for name, value in fields.items() if value is not None}


def _turn(exchange: Exchange, hide: Hide) -> Fields:
    """A reply that is pending, or held for the teacher, has not been said."""
    if (turn := exchange.turn) is None:
        return {"student": hide(exchange.text)}
    record = TurnRecord(
        dialogue="",
        turn=0,
        student=hide(turn.student),
        teacher=hide(turn.reply.text),
        alert=turn.alert,
        source=turn.reply.source,
        verified=False,
    )
    advice = turn.advice.model_copy(update={"evaluation": hide(turn.advice.evaluation)})
    record = record.advised(advice).judged(turn.judgement).scored(exchange.score)
    return record.model_dump(
        mode="json", exclude={"dialogue", "turn", "verified"}, exclude_none=True
    )


def _clock_time(moment: float) -> str:
    return datetime.fromtimestamp(moment).astimezone().isoformat(timespec="seconds")
