import pytest

from core.classroom.first_run import open_class
from harness.scripted import School, scripted_school


@pytest.fixture(scope="module")
def first_teacher(tmp_path_factory):
    school = scripted_school(tmp_path_factory.mktemp("data"))
    yield school
    school.classroom.worker.close()


@pytest.fixture
def school(first_teacher):
    """A new class for each test, which is much quicker than a new database and password."""
    for each in first_teacher.access.classes():
        first_teacher.register.delete_class(each.id)
    open_class(first_teacher.classroom, first_teacher.teacher)
    return School(first_teacher.classroom, first_teacher.teacher)
