import pytest

from harness.scripted import scripted_school


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """Rounds do not touch each other, so a file's tests share one school."""
    return scripted_school(tmp_path_factory.mktemp("data"))
