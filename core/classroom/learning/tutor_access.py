"""When a pilot keeps a student from the tutor: during a check, and in the comparison group."""

from core.domain.assignment import Assignment
from core.domain.people import Student
from core.learning.pilot import Arm, Pilot
from core.store.store import Store


def find_open_places(store: Store, pilot: Pilot | None, student: Student) -> list[int]:
    """The questions of the open check that the student has yet to answer."""
    if pilot is None or pilot.open_check is None:
        return []
    answered = store.answers.in_check(student.id, pilot.id, pilot.open_check)
    return [place for place in range(len(pilot.items)) if place not in answered]


def has_tutor(store: Store, student: Student) -> bool:
    pilot = store.pilots.running(student.class_id)
    if pilot is None:
        return True
    is_compared = store.pilots.arm(pilot.id, student.id) is Arm.COMPARISON or (
        bool(pilot.drawn) and student.class_id == pilot.other_class_id
    )
    return not (is_compared or find_open_places(store, pilot, student))


def is_open_to(assignment: Assignment, student: Student) -> bool:
    is_in_group = not assignment.student_ids or student.id in assignment.student_ids
    return assignment.open and assignment.class_id == student.class_id and is_in_group
