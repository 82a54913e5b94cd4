import pytest

from harness.scripted import scripted_school


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def school(tmp_path):
    school = scripted_school(tmp_path)
    yield school
    school.classroom.worker.close()


@pytest.fixture
def classroom(school):
    return school.classroom
