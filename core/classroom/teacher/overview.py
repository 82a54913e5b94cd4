"""The class at a glance: where each student is, and who needs the class teacher first."""

from enum import StrEnum
from typing import NamedTuple

from core.domain.alerts import PAUSING, PRESENT_SECONDS, AlertKind
from core.domain.lesson import Lesson
from core.marking.judgement import Intent
from core.scoring.meter import Score
from core.store.database import Database
from core.store.overview import Activity, latest_activity
from core.tutor.consultant import UNSURE_BELOW
from core.tutor.dialogue import Advice, Alert, Turn
from core.tutor.socrule import STAGES, states_of


class StudentStatus(StrEnum):
    """How a student with no alert is doing, in the order in which a teacher should get to them."""

    HELD = "held"
    PAUSED = "paused"
    WORKING = "working"
    CHOOSING = "choosing"
    FINISHED = "finished"
    AWAY = "away"


_RANK = {standing: rank for rank, standing in enumerate((*AlertKind, *StudentStatus))}


class OpenAlert(NamedTuple):
    id: int
    kind: AlertKind
    lesson_id: str | None


class Seat(NamedTuple):
    """Enough to put a class in order without reading anyone's lesson."""

    id: int
    name: str
    simulated: bool
    standing: AlertKind | StudentStatus
    alerts: list[OpenAlert]
    """The most urgent first."""
    lesson_id: str | None
    """The latest. An alert may be from an earlier one."""
    state: str | None
    held: bool
    """Meno's reply to them waits for approval."""
    last_heard: float
    present: bool

    @property
    def needs_help(self) -> bool:
        return bool(self.alerts) and (
            self.present or self.standing in (*PAUSING, AlertKind.CONCERN)
        )


def seats(database: Database, class_id: int, now: float) -> list[Seat]:
    """The whole class, those who need help first."""
    return sorted((_seat(each, now) for each in latest_activity(database, class_id)), key=_urgency)


def is_private(lesson: Lesson) -> bool:
    """Whether the student may have disclosed something. Acknowledging does not make it public."""
    turns = lesson.dialogue.turns
    return bool(lesson.private_texts) or any(turn.alert is Alert.SAFETY for turn in turns)


def is_tutoring(turn: Turn) -> bool:
    """False when the tutor only invited a problem, or said that the lesson is paused or over."""
    return turn.judgement.intent is not Intent.NOT_JUDGED and turn.alert not in PAUSING


def score_trend(lesson: Lesson) -> dict[int, Score]:
    """The scores by turn, from 1. Stage e's summary is left out: it is meant to tell."""
    return {
        number: exchange.score
        for number, exchange in enumerate(lesson.exchanges, start=1)
        if (turn := exchange.turn) and exchange.score
        if is_tutoring(turn) and turn.advice.stage != "e"
    }


def fell_back(advice: Advice) -> bool:
    """Whether the consultant could not tell, and took the stage's general state."""
    had_a_choice = len(states_of(advice.stage)) > 1
    is_general = advice.state == STAGES[advice.stage].general
    return had_a_choice and is_general and advice.confidence < UNSURE_BELOW


def _seat(student: Activity, now: float) -> Seat:
    present = student.last_heard >= now - PRESENT_SECONDS
    alerts = [OpenAlert(number, AlertKind(why), lesson) for number, why, lesson in student.alerts]
    alerts.sort(key=lambda alert: (_RANK[alert.kind], alert.id))
    return Seat(
        student.id,
        student.name,
        student.simulated,
        alerts[0].kind if alerts else _standing(student, present),
        alerts,
        student.lesson_id,
        student.state,
        student.held,
        student.last_heard,
        present,
    )


def _standing(student: Activity, present: bool) -> StudentStatus:
    if student.held:
        return StudentStatus.HELD
    if student.paused:
        return StudentStatus.PAUSED
    if not present:
        return StudentStatus.AWAY
    if student.lesson_id is None:
        return StudentStatus.CHOOSING
    return (
        StudentStatus.FINISHED if (student.state or "").startswith("e") else StudentStatus.WORKING
    )


def _urgency(seat: Seat) -> tuple[bool, int, str]:
    """By name within a standing, so that rows do not jump about under the teacher's pointer."""
    return not (seat.present or seat.needs_help), _RANK[seat.standing], seat.name.casefold()
