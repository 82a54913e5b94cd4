import pytest

from harness.scripted import scripted_school


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def school(data):
    school = scripted_school(data)
    yield school
    school.classroom.worker.close()
