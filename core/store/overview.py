"""What the live dashboard reads. Each query starts from a class, and follows indexes only."""

import json
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from core.domain.alerts import AlertKind
from core.domain.lesson import Lesson
from core.store.database import Database, Row
from core.store.lessons import LATEST, Lessons


class Activity(NamedTuple):
    """One student, and their latest lesson."""

    id: int
    name: str
    simulated: bool
    paused: bool
    lesson_id: str | None
    state: str | None
    held: bool
    last_heard: float
    alerts: list[Any]
    """Each that is not acknowledged, as its id, reason and lesson."""


_last_read: WeakKeyDictionary[Database, dict[int, dict[str, Activity]]] = WeakKeyDictionary()
"""By class, and then by a stamp that changes whenever the student's activity does."""


def latest_activity(database: Database, class_id: int) -> list[Activity]:
    """Only the students who have changed since the last call are read again."""
    # As one row: sqlite3 gives up Python's lock at each row, and in a busy school waits for it.
    [row] = database.rows(
        """SELECT json_group_object(printf('%d %d %d', id, version, joined_at), id) AS stamps
        FROM students WHERE class_id = ?""",
        class_id,
    )
    stamps: dict[str, int] = json.loads(row["stamps"])
    classes = _last_read.setdefault(database, {})
    known = classes.get(class_id, {})
    changed = {number: stamp for stamp, number in stamps.items() if stamp not in known}
    found = {stamp: known[stamp] for stamp in stamps if stamp in known}
    found |= {changed[each.id]: each for each in _activity_of(database, list(changed))}
    classes[class_id] = found
    activity = {each.id: each for each in found.values()}
    for alert in database.unsaved.open_alerts():
        if its := activity.get(alert.student.id):
            alerts = [*its.alerts, [alert.id, alert.kind, alert.lesson_id]]
            activity[its.id] = its._replace(alerts=alerts)
    return list(activity.values())


def _activity_of(database: Database, student_ids: list[int]) -> list[Activity]:
    [row] = database.rows(
        f"""SELECT json_group_array(json_array(s.id, s.name, s.simulated, s.paused, d.id,
            (SELECT r.state FROM messages JOIN replies r ON r.message_id = messages.id
                WHERE dialogue_id = d.id AND r.status = 'sent' ORDER BY messages.id DESC LIMIT 1),
            ifnull(d.id IN (SELECT dialogue_id FROM replies CROSS JOIN messages ON id = message_id
                WHERE status = 'held'), 0),
            max(ifnull(s.joined_at, 0), coalesce(d.reopened_at, d.started_at, 0),
                ifnull(m.sent_at, 0)),
            json((SELECT json_group_array(json_array(id, reason, dialogue_id)) FROM alerts
                WHERE student_id = s.id AND acknowledged_at IS NULL))
        )) AS students FROM students s
        LEFT JOIN dialogues d ON d.rowid = {LATEST}
        LEFT JOIN messages m ON m.id = (SELECT max(id) FROM messages WHERE dialogue_id = d.id)
        WHERE s.id IN (SELECT value FROM json_each(?))""",
        json.dumps(student_ids),
    )
    return list(map(Activity._make, json.loads(row["students"])))


def unsafe_students(database: Database, teacher_id: int) -> list[Row]:
    """Those in any of a teacher's classes with a safety alert open, the longest-waiting first."""
    unsaved = [alert for alert in database.unsaved.open_alerts() if alert.kind is AlertKind.SAFETY]
    stored = database.rows(
        """SELECT s.id, s.name, s.simulated, c.name AS class_name,
            a.dialogue_id AS lesson_id, min(a.id) AS first
        FROM classes c CROSS JOIN students s ON s.class_id = c.id
        CROSS JOIN alerts a ON a.student_id = s.id AND a.acknowledged_at IS NULL
        WHERE c.teacher_id = ? AND a.reason = 'safety' GROUP BY s.id ORDER BY first""",
        teacher_id,
    )
    sql = """SELECT s.id, s.name, s.simulated, c.name AS class_name, ? AS lesson_id
        FROM students s JOIN classes c ON c.id = s.class_id WHERE s.id = ? AND c.teacher_id = ?"""
    students = {row["id"]: row for row in stored}
    for alert in unsaved:
        for row in database.rows(sql, alert.lesson_id, alert.student.id, teacher_id):
            students.setdefault(row["id"], row)
    return list(students.values())


def lessons_named(lessons: Lessons, ids: list[str | None]) -> dict[str, Lesson]:
    found = lessons.where("SELECT value FROM json_each(?)", json.dumps(ids))
    return {lesson.dialogue.id: lesson for lesson in found}


def most_revealing(database: Database, class_id: int, since: float, most: int) -> list[Row]:
    """The lessons and messages whose replies gave most away, but for summaries and disclosures."""
    return database.rows(
        """SELECT d.id AS lesson_id, m.id AS message_id FROM students s
        CROSS JOIN dialogues d ON d.student_id = s.id
        CROSS JOIN messages m ON m.dialogue_id = d.id
        CROSS JOIN replies r ON r.message_id = m.id
        CROSS JOIN scores ON scores.message_id = m.id
        WHERE s.class_id = ? AND d.started_at >= ? AND give_away IS NOT NULL AND r.status = 'sent'
            AND r.state NOT LIKE 'e%' AND r.intent != 'not_judged' AND r.alert IS NOT 'turn_limit'
            AND NOT EXISTS (SELECT 1 FROM alerts WHERE dialogue_id = d.id AND reason = 'safety')
            AND NOT EXISTS (SELECT 1 FROM messages WHERE dialogue_id = d.id AND concern != 'none')
        ORDER BY give_away DESC, m.id DESC LIMIT ?""",
        class_id,
        since,
        most,
    )
