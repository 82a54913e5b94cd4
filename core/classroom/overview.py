"""The class at a glance: where each student is, and who needs the class teacher first."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from enum import StrEnum

from core.classroom.lesson import Lesson, Student
from core.classroom.store import Store
from core.tutor.consultant import UNSURE_BELOW
from core.tutor.dialogue import Advice, Alert, Intent, Turn
from core.tutor.screen import screen
from core.tutor.socrule import STAGES, states_of

IDLE_SECONDS = 3 * 60
"""A student who does nothing for this long has gone quiet."""
PRESENT_SECONDS = 30 * 60
"""After this long they have left the room, and make way for the next class."""


class Standing(StrEnum):
    """How a student is doing, in the order in which a teacher should get to them."""

    SAFETY = "safety"
    TURN_LIMIT = "turn_limit"
    FISHING = "fishing"
    STUCK = "stuck"
    IDLE = "idle"
    WORKING = "working"
    CHOOSING = "choosing"
    SOLVED = "solved"
    EXPLAINED = "explained"


PAUSED = (Standing.SAFETY, Standing.TURN_LIMIT)
NEEDS_HELP = (*PAUSED, Standing.FISHING, Standing.STUCK, Standing.IDLE)
_RANK = {standing: rank for rank, standing in enumerate(Standing)}


@dataclass(frozen=True)
class Seat:
    student: Student
    name: str
    """With a number after it when a classmate has the same one."""
    standing: Standing
    lesson: Lesson | None
    """The latest. None until the student picks a problem."""
    alerted: Lesson | None
    """The lesson with the most urgent alert that is not cleared. It may be an earlier one."""
    last_heard: float
    present: bool

    @property
    def needs_help(self) -> bool:
        return self.standing in (NEEDS_HELP if self.present else PAUSED)


def seats(store: Store, now: float) -> list[Seat]:
    """Everyone who is here or has an alert that is not cleared, those who need help first."""
    present = store.attendance(now - PRESENT_SECONDS)
    lessons: defaultdict[Student, list[Lesson]] = defaultdict(list)
    for lesson in store.lessons_since(now - PRESENT_SECONDS):
        lessons[lesson.student].append(lesson)

    found = []
    namesakes: Counter[str] = Counter()
    for student in sorted({*present, *lessons}, key=lambda student: student.id):
        namesakes[student.name.casefold()] += 1
        nth = namesakes[student.name.casefold()]
        own, here = lessons[student], student in present
        latest = own[-1] if here and own else store.latest_lesson(student)
        alerts = [(Standing(alert), each) for each in own if (alert := open_alert(each))]
        heard = present.get(student) or _last_heard(latest or own[-1])
        standing, alerted = min(
            alerts, key=lambda pair: _RANK[pair[0]], default=(_standing(latest, heard, now), None)
        )
        name = student.name if nth == 1 else f"{student.name} ({nth})"
        found.append(Seat(student, name, standing, latest, alerted, heard, here))
    return sorted(found, key=_urgency)


def open_alert(lesson: Lesson) -> Alert | None:
    """The most urgent alert that the class teacher has not cleared."""
    # A disclosure must not wait behind a slow model for its reply to raise the alert.
    if any(screen(exchange.text) for exchange in lesson.waiting):
        return Alert.SAFETY
    unread = lesson.dialogue.turns[lesson.dialogue.resumed_at :]
    alerts = (turn.alert for turn in unread if turn.alert)
    return min(alerts, key=lambda alert: _RANK[Standing(alert)], default=None)


def is_private(lesson: Lesson) -> bool:
    """Whether the student has disclosed something. Clearing the alert does not make it public."""
    disclosed = any(turn.alert is Alert.SAFETY for turn in lesson.dialogue.turns)
    return disclosed or open_alert(lesson) is Alert.SAFETY


def is_tutoring(turn: Turn) -> bool:
    """False when the tutor only invited a problem, or said that the lesson is paused or over."""
    return turn.judgement.intent is not Intent.NOT_JUDGED and turn.alert not in PAUSED


def score_trend(lesson: Lesson) -> dict[int, float]:
    """IndirectScore by turn, from 1. Stage e's summary is left out: it is meant to tell."""
    return {
        number: exchange.score.indirect_score
        for number, exchange in enumerate(lesson.exchanges, start=1)
        if (turn := exchange.turn) and exchange.score
        if is_tutoring(turn) and turn.advice.stage != "e"
    }


def fell_back(advice: Advice) -> bool:
    """Whether the consultant could not tell, and took the stage's general state."""
    had_a_choice = len(states_of(advice.stage)) > 1
    is_general = advice.state == STAGES[advice.stage].general
    return had_a_choice and is_general and advice.confidence < UNSURE_BELOW


def state_of(lesson: Lesson) -> str | None:
    turns = lesson.dialogue.turns
    return turns[-1].advice.state if turns else None


def _standing(lesson: Lesson | None, heard: float, now: float) -> Standing:
    if lesson is None:
        return Standing.IDLE if now - heard >= IDLE_SECONDS else Standing.CHOOSING
    if lesson.dialogue.finished:
        return Standing.SOLVED if lesson.dialogue.solved else Standing.EXPLAINED
    # Time spent waiting for the tutor is not the student's silence.
    asked_at = lesson.exchanges[-1].replied_at if lesson.exchanges else lesson.started_at
    return Standing.IDLE if asked_at and now - asked_at >= IDLE_SECONDS else Standing.WORKING


def _last_heard(lesson: Lesson) -> float:
    return lesson.exchanges[-1].sent_at if lesson.exchanges else lesson.started_at


def _urgency(seat: Seat) -> tuple[bool, int, str]:
    """By name within a standing, so that rows do not jump about under the teacher's pointer."""
    return not (seat.present or seat.needs_help), _RANK[seat.standing], seat.name.casefold()
