"""The alerts that call a teacher over. Each stays until it is acknowledged or cleared."""

import time
from typing import Any

from core.domain.alerts import EACH_TIME, URGENCY, AlertKind, RaisedAlert
from core.store.database import Database
from core.store.lessons import LATEST
from core.store.students import COLUMNS, student_in

_OPEN = "a.acknowledged_at IS NULL"
_FREE = f"""d.rowid = {LATEST} AND NOT s.paused
    AND NOT (SELECT paused FROM classes WHERE id = s.class_id)
    AND (SELECT json_extract(terms, '$.open') FROM assignments WHERE id = d.assignment_id) IS NOT 0
    AND EXISTS (SELECT 1 FROM student_sessions WHERE student_id = s.id AND ends_at > ?1)"""
"""Whether student `s` could write in lesson `d` at the moment ?1."""


class Alerts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self,
        kind: AlertKind,
        student_id: int,
        lesson_id: str | None = None,
        message_id: int | None = None,
    ) -> None:
        """A message raises each alert once, and most alerts are not repeated while one is open."""
        self._database.change(
            f"""INSERT OR IGNORE INTO alerts
                (student_id, dialogue_id, message_id, reason, raised_at)
            SELECT ?, ?, ?, ?, ? WHERE ? OR NOT EXISTS (
                SELECT 1 FROM alerts a WHERE student_id = ? AND reason = ? AND {_OPEN})""",
            *(student_id, lesson_id, message_id, kind, time.time()),
            *(kind in EACH_TIME, student_id, kind),
        )

    def add_idle(self, asked_after: float, asked_before: float, now: float) -> None:
        """For each student who is free to answer a question from that time, and has not."""
        sql = f"""SELECT s.id AS student_id, d.id AS lesson_id, m.id AS message_id
            FROM messages m CROSS JOIN replies r ON r.message_id = m.id
            CROSS JOIN dialogues d ON d.id = m.dialogue_id
            CROSS JOIN students s ON s.id = d.student_id
            WHERE m.sent_at >= ?2 AND max(r.replied_at, ifnull(d.reopened_at, 0)) <= ?3
            AND r.state NOT LIKE 'e%' AND {_FREE}
            AND m.id = (SELECT max(id) FROM messages WHERE dialogue_id = d.id)
            AND NOT EXISTS (SELECT 1 FROM alerts a WHERE student_id = s.id AND (
                {_OPEN} OR acknowledged_at > ?3 OR (message_id = m.id AND reason = 'idle')))"""
        for row in self._database.rows(sql, now, asked_after, asked_before):
            self.add(AlertKind.IDLE, **row)

    def clear_idle(self, now: float) -> None:
        """For each student who has written since, or is no longer free to."""
        sql = f"""SELECT a.id FROM alerts a INDEXED BY alerts_open
            CROSS JOIN students s ON s.id = a.student_id
            CROSS JOIN dialogues d ON d.id = a.dialogue_id
            WHERE {_OPEN} AND a.reason = 'idle' AND NOT ({_FREE}
                AND a.message_id = (SELECT max(id) FROM messages WHERE dialogue_id = d.id))"""
        for row in self._database.rows(sql, now):
            self.acknowledge(row["id"])

    def clear(self, student_id: int, *kinds: AlertKind) -> None:
        """For when their cause has passed. No teacher needs to see those any more."""
        for alert in self.open_of(student_id):
            if alert.kind in kinds:
                self.acknowledge(alert.id)

    def get(self, alert_id: int) -> RaisedAlert | None:
        unsaved = [alert for alert in self._database.unsaved.open_alerts() if alert.id == alert_id]
        return next(iter(unsaved or self._where("a.id = ?", alert_id)), None)

    def open_for(self, teacher_id: int) -> list[RaisedAlert]:
        classes = "SELECT id FROM classes WHERE teacher_id = ?"
        alerts = self._where(f"{_OPEN} AND s.class_id IN ({classes})", teacher_id)
        if unsaved := self._database.unsaved.open_alerts():
            own = {row["id"] for row in self._database.rows(classes, teacher_id)}
            alerts += [alert for alert in unsaved if alert.student.class_id in own]
        return _by_urgency(alerts)

    def open_of(self, student_id: int) -> list[RaisedAlert]:
        unsaved = [c for c in self._database.unsaved.open_alerts() if c.student.id == student_id]
        return _by_urgency(self._where(f"{_OPEN} AND a.student_id = ?", student_id) + unsaved)

    def in_lesson(self, lesson_id: str) -> list[RaisedAlert]:
        """Acknowledged or not."""
        return self._where("a.dialogue_id = ?", lesson_id)

    def acknowledge(self, alert_id: int) -> None:
        sql = f"UPDATE alerts AS a SET acknowledged_at = ? WHERE id = ? AND {_OPEN}"
        self._database.change(sql, time.time(), alert_id)

    def _where(self, condition: str, *values: Any) -> list[RaisedAlert]:
        sql = f"""SELECT a.id, a.reason, a.dialogue_id, a.message_id, a.raised_at,
            a.acknowledged_at, {COLUMNS} FROM alerts a CROSS JOIN students s ON s.id = a.student_id
            WHERE {condition}"""
        return [
            RaisedAlert(
                row["id"],
                AlertKind(row["reason"]),
                student_in(row),
                row["dialogue_id"],
                row["message_id"],
                row["raised_at"],
                row["acknowledged_at"],
            )
            for row in self._database.rows(sql, *values)
        ]


def _by_urgency(alerts: list[RaisedAlert]) -> list[RaisedAlert]:
    return sorted(alerts, key=lambda alert: (URGENCY[alert.kind], alert.id))
