"""What memory holds while the database cannot be written: a child's safety must not wait."""

import threading
import time
from dataclasses import dataclass, replace

from core.domain.alerts import AlertKind, RaisedAlert
from core.domain.lesson import Incoming
from core.domain.people import Student
from core.safety.reader import Finding, Level


@dataclass(frozen=True)
class Disclosure:
    message: Incoming
    finding: Finding
    alert: RaisedAlert
    """Its id is negative, so it is no stored alert's."""
    acknowledged_by: str | None = None


class Unsaved:
    """Others take a copy of a collection before they walk it, as any thread may change it."""

    def __init__(self) -> None:
        self.revision = 0
        """Rises whenever a page has something new to show."""
        self.unread: list[Incoming] = []
        self.read: set[Incoming] = set()
        """Read, but not struck off the stored queue."""
        self.teacher_sessions: dict[str, tuple[int, str, float]] = {}
        """By the token's hash: the teacher, their password's hash then, and the session's end."""
        self.ended_sessions: set[str] = set()
        """The hashes of students' and teachers' tokens that are signed out, but still stored."""
        self._disclosures: dict[int, Disclosure] = {}
        self._lock = threading.Lock()

    def disclosures(self, student_id: int | None = None) -> list[Disclosure]:
        with self._lock:
            found = self._disclosures.values()
            return [each for each in found if student_id in (None, each.alert.student.id)]

    def open_alerts(self) -> list[RaisedAlert]:
        return [each.alert for each in self.disclosures() if each.acknowledged_by is None]

    def add_disclosure(self, student: Student, message: Incoming, finding: Finding) -> None:
        kind = AlertKind.SAFETY if finding.level is Level.CLEAR else AlertKind.CONCERN
        with self._lock:
            self.revision += 1
            alert = RaisedAlert(-self.revision, kind, student, message.lesson_id, None, time.time())
            self._disclosures[alert.id] = Disclosure(message, finding, alert)

    def acknowledge(self, alert_id: int, teacher: str) -> None:
        with self._lock:
            if found := self._disclosures.get(alert_id):
                self._disclosures[alert_id] = replace(found, acknowledged_by=teacher)
                self.revision += 1

    def remove_disclosure(self, alert_id: int) -> None:
        with self._lock:
            self._disclosures.pop(alert_id, None)
            self.revision += 1
