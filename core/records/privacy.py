"""Deleting a student, and the period after which lessons delete themselves."""

import math
from datetime import date, datetime, time, timedelta
from functools import partial

from core.classroom.classroom import Classroom
from core.classroom.timed_jobs import TimedJob
from core.domain.people import Teacher
from core.errors import Refusal
from core.store.store import Store
from core.store.upkeep.backups import clear_unfinished_copies
from core.store.upkeep.deletions import is_swept, sweep
from core.store.upkeep.records import Expired, Retention

PERIODS = (30, 90, 180, 365, 730)
"""Days. There is no free choice, in which a slip of the finger could delete a term's work."""
TIDY_SECONDS = 60


class Privacy:
    """One teacher's handle. Their period holds for all their classes, and for nobody else's."""

    def __init__(self, classroom: Classroom, teacher: Teacher) -> None:
        self._store = classroom.store
        self._access = classroom.access(teacher)
        self._retention = Retention(classroom.store.database)

    def delete_student(self, student_id: int) -> None:
        self._store.students.delete(self._access.student(student_id).id)
        _leave_no_trace(self._store)

    def count_terminal_lessons(self) -> int:
        return self._retention.count_before(None, math.inf).lessons

    def delete_terminal_lessons(self) -> None:
        """They are no teacher's, so any teacher may."""
        self._retention.delete_before(None, math.inf)
        _leave_no_trace(self._store)

    def traces_remain(self) -> bool:
        return not is_swept(self._store.database)

    def period(self) -> int | None:
        return self._retention.periods().get(self._access.teacher.id)

    def would_expire(self, days: int) -> Expired:
        return self._retention.count_before(
            self._access.teacher.id, _oldest_kept(days, date.today())
        )

    def set_period(self, days: int | None) -> None:
        if days not in (None, *PERIODS):
            raise Refusal(f"Lessons can be kept for {', '.join(map(str, PERIODS))} days.")
        self._retention.set_period(self._access.teacher.id, days)
        tidy(self._store)


def tidy(store: Store, today: date | None = None) -> None:
    """Deletes what has outlived its period, and clears away whatever any deletion has left."""
    retention = Retention(store.database)
    oldest_kept = partial(_oldest_kept, today=today or date.today())
    retention.apply(oldest_kept)
    clear_unfinished_copies(store.database.path.parent)
    try:
        _leave_no_trace(store)
    finally:
        retention.apply_to_copies(oldest_kept)


def tidying(classroom: Classroom) -> TimedJob:
    return TimedJob(TIDY_SECONDS, partial(tidy, classroom.store))


def _oldest_kept(days: int, today: date) -> float:
    """It moves at midnight, so that rewriting the database does not hold up a lesson."""
    return datetime.combine(today - timedelta(days - 1), time.min).timestamp()


def _leave_no_trace(store: Store) -> None:
    if not is_swept(store.database):
        store.lessons.forget()
        sweep(store.database)
