"""What happens when a child tells of harm. None of it waits for a queue, an approval or a disk."""

import hashlib
from contextlib import suppress
from dataclasses import replace

from core.classroom.text_checks import checked_message, is_blank
from core.domain.alerts import PAUSING, AlertKind, RaisedAlert
from core.domain.lesson import Exchange, Incoming, Lesson
from core.domain.people import Student
from core.errors import Refusal, StorageError
from core.safety.reader import Finding, Level
from core.store.store import Store
from core.text.wording import LANGUAGES, joined, wording
from core.tutor.dialogue import Dialogue, Turn
from core.tutor.interruptions import (
    check_in,
    interruption,
    language_for,
    open_question,
    referral,
    set_aside,
)

MAX_UNSAVED = 30
"""Of one student's disclosures, in memory."""
_FROM_TURNS = (*PAUSING, AlertKind.FISHING, AlertKind.STUCK)


def safety_text(store: Store, language: str) -> str:
    language = language if language in LANGUAGES else "en"
    return store.database.setting(f"safety_text_{language}") or wording(language)["safety"]


def set_safety_text(store: Store, language: str, text: str) -> None:
    """A blank one brings Meno's own back."""
    if language not in LANGUAGES:
        raise Refusal(f"Meno teaches in {', '.join(LANGUAGES.values())}.")
    text = "" if is_blank(text) else checked_message(text)
    store.database.set_setting(f"safety_text_{language}", text)


def report(store: Store, student: Student, message: Incoming, finding: Finding) -> None:
    """Answers the child and alerts the teacher: from memory, if the database cannot be written."""
    try:
        _save(store, message, finding)
    except StorageError:
        kept = store.database.unsaved.disclosures(student.id)
        alike = [each.message for each in kept if each.finding.level is finding.level]
        if message not in alike and len(alike) < MAX_UNSAVED:
            store.database.unsaved.add_disclosure(student, message, finding)


def report_late(store: Store, lesson: Lesson, message: Incoming, finding: Finding) -> None:
    """For a message from a while ago. A child who has moved on is answered where they are now."""
    latest = store.lessons.latest(lesson.student.id) or lesson
    if latest.dialogue.id != lesson.dialogue.id and finding.level is Level.CLEAR:
        if (original := lesson.sent_as(message.sender_id)) and original.text == message.text:
            with suppress(StorageError):
                store.replies.set_concern(original.id, Level.CLEAR)
        message = replace(message, lesson_id=latest.dialogue.id)
    report(store, lesson.student, message, finding)


def raise_concern(store: Store, lesson: Lesson, alert: RaisedAlert) -> None:
    """Turns the teacher's "read this" into a safety alert."""
    unsaved = store.database.unsaved
    messages = [each.message for each in unsaved.disclosures() if each.alert.id == alert.id] + [
        Incoming(lesson.dialogue.id, each.sender_id, each.text)
        for each in lesson.exchanges
        if each.id == alert.message_id
    ]
    for message in messages:
        report_late(store, lesson, message, Finding(Level.CLEAR))
    unsaved.remove_disclosure(alert.id)
    with suppress(StorageError):
        store.alerts.acknowledge(alert.id)


def save_unsaved(store: Store, student_id: int | None = None) -> None:
    """Moves disclosures from memory to the database. Raises `StorageError` until it can."""
    for each in store.database.unsaved.disclosures(student_id):
        message_id = _save(store, each.message, each.finding)
        for alert in store.alerts.open_of(each.alert.student.id) if each.acknowledged_by else ():
            if (alert.message_id, alert.kind) == (message_id, each.alert.kind):
                acknowledge(store, alert, each.acknowledged_by or "")
        store.database.unsaved.remove_disclosure(each.alert.id)


def with_unsaved(store: Store, lesson: Lesson) -> Lesson:
    """The lesson as a page shows it, with the disclosures that only memory holds."""
    for each in store.database.unsaved.disclosures(lesson.student.id):
        dialogue, message, level = lesson.dialogue, each.message, each.finding.level
        if message.lesson_id != dialogue.id:
            continue
        turn = (
            _referral(store, dialogue, message.text, each.finding)
            if level is Level.CLEAR
            else check_in(dialogue, message.text)
        )
        told = Exchange(
            each.alert.id,
            message.sender_id,
            message.text,
            each.alert.raised_at,
            turn,
            concern=level,
        )
        exchanges, dialogue = (*lesson.exchanges[: len(dialogue.turns)], told), dialogue.after(turn)
        if each.acknowledged_by and not lesson.dialogue.paused_for:
            dialogue = dialogue.model_copy(update={"resumed_at": len(dialogue.turns)})
        lesson = replace(lesson, dialogue=dialogue, exchanges=exchanges)
    return lesson


def acknowledge(store: Store, alert: RaisedAlert, teacher: str) -> None:
    """The lesson goes on, and the student is told, unless another alert that pauses it is open."""
    if alert.id < 0:
        store.database.unsaved.acknowledge(alert.id, teacher)
        return
    with store.database.writing():
        still_open = store.alerts.open_of(alert.student.id)
        lesson = store.lessons.get(alert.lesson_id) if alert.lesson_id else None
        if all(other.id != alert.id for other in still_open):
            return
        store.alerts.acknowledge(alert.id)
        if lesson and alert.kind is AlertKind.CONCERN:
            for each in lesson.exchanges:
                if each.id == alert.message_id and each.concern is Level.DOUBTFUL:
                    store.replies.set_concern(each.id, Level.NONE)
        if lesson is None or alert.kind not in _FROM_TURNS:
            return
        unread = {o.message_id for o in still_open if o.kind in PAUSING and o.id != alert.id}
        dialogue = lesson.dialogue
        place = next((n for n, each in enumerate(lesson.exchanges) if each.id in unread), None)
        store.lessons.set_resumed(dialogue.id, len(dialogue.turns) if place is None else place)
        if place is None and dialogue.paused_for and not dialogue.finished:
            store.lessons.add_note(dialogue.id, teacher, _resumption(lesson))


def _save(store: Store, message: Incoming, finding: Finding) -> int | None:
    """Stores the message, the reply and the alert, all or none. Returns the message's id."""
    with store.database.writing():
        lesson = store.lessons.get(message.lesson_id)
        if lesson is None:
            return None
        same_words = [each for each in lesson.exchanges if each.text == message.text]
        ids = (message.sender_id, _spare_id(message))
        stored = next((each for each in same_words if each.sender_id in ids), None)
        if stored and stored.concern in (finding.level, Level.CLEAR):
            return stored.id
        alerts = store.alerts.in_lesson(message.lesson_id)
        seen = {alert.message_id for alert in alerts if alert.kind is AlertKind.CONCERN}
        if finding.level is Level.DOUBTFUL and any(each.id in seen for each in same_words):
            return None  # The teacher has had these words, and the child a check-in.
        if lesson.closing and lesson.closing.answer == message.text:
            store.lessons.withdraw_closing(message.lesson_id)
        message_id = stored.id if stored else _add_message(store, lesson, message)
        store.replies.set_concern(message_id, finding.level)
        if finding.level is Level.CLEAR:
            _refer(store, lesson, message, message_id, finding)
        elif stored and (stored.turn or stored.draft):
            words = wording(language_for(lesson.dialogue, message.text))
            store.lessons.add_note(message.lesson_id, "Meno", words["check_in"])
        kind = AlertKind.SAFETY if finding.level is Level.CLEAR else AlertKind.CONCERN
        store.alerts.add(kind, lesson.student.id, message.lesson_id, message_id)
        return message_id


def _refer(
    store: Store, lesson: Lesson, message: Incoming, message_id: int, finding: Finding
) -> None:
    """Sends the school's reply, and stops the questioning: nothing is left waiting."""
    dialogue, turn = lesson.dialogue, _referral(store, lesson.dialogue, message.text, finding)
    if any(each.id == message_id and each.turn for each in lesson.exchanges):
        # It had its reply before it was read, so Meno speaks again.
        spoken_first = f"referral-{_spare_id(message)}"
        message_id = store.replies.add_message(dialogue.id, spoken_first, "")
    store.replies.save(message_id, turn)
    for each in lesson.waiting:
        if each.id < message_id:
            store.replies.save(each.id, set_aside(dialogue, each.text))
        elif each.id > message_id and (paused := interruption(dialogue.after(turn), each.text)):
            store.replies.save(each.id, paused)


def _referral(store: Store, dialogue: Dialogue, text: str, finding: Finding) -> Turn:
    words = safety_text(store, language_for(dialogue, text))
    return referral(dialogue, text, finding.concern, words)


def _add_message(store: Store, lesson: Lesson, message: Incoming) -> int:
    is_free = message.sender_id and not lesson.sent_as(message.sender_id)
    sender_id = message.sender_id if is_free else _spare_id(message)
    return store.replies.add_message(message.lesson_id, sender_id, message.text)


def _spare_id(message: Incoming) -> str:
    """For a message with no id, or another's. It is the same if the message is sent again."""
    return hashlib.sha256(f"{message.sender_id} {message.text}".encode()).hexdigest()[:16]


def _resumption(lesson: Lesson) -> str:
    dialogue = lesson.dialogue
    language = language_for(dialogue, dialogue.turns[-1].student)
    question = None if lesson.has_private_problem else open_question(dialogue)
    return joined(language, wording(language)["resumed"], question)
