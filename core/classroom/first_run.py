"""What a new school starts with, so that a lesson can begin before anything is set up."""

from core.classroom.accounts import Accounts
from core.classroom.classroom import Classroom
from core.domain.assignment import Assignment
from core.domain.people import Teacher

FIRST_TEACHER = "Teacher"


def first_run(classroom: Classroom) -> str | None:
    """Makes the first teacher and their class, if need be. Returns a new teacher's password."""
    password = None
    if not classroom.accounts.teachers():
        _, password = classroom.accounts.add(FIRST_TEACHER)
    if not classroom.store.classes.all():
        open_class(classroom, classroom.accounts.teachers()[0])
    return password


def find_unnamed(accounts: Accounts) -> Teacher | None:
    """The school's only teacher, if they have yet to give their name."""
    teachers = accounts.teachers()
    return teachers[0] if [each.name for each in teachers] == [FIRST_TEACHER] else None


def open_class(classroom: Classroom, teacher: Teacher, name: str = "My class") -> Assignment:
    """A class in which every problem is open. Returns the assignment that says so."""
    register = classroom.register(teacher)
    class_id = register.add_class(name).id
    everything = Assignment(
        class_id=class_id, title="All problems", whole_bank=True, own_problems=True
    )
    return register.save_assignment(everything)
