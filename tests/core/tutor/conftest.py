import pytest

from core.tutor.notes import finding
from core.tutor.problem_types import matching


@pytest.fixture
def no_notes(monkeypatch):
    """For what the tutor does on a topic that the teaching notes lack."""
    monkeypatch.setattr(finding, "LANGUAGES", ())


@pytest.fixture
def no_types(monkeypatch):
    """For what the planner does with a maths problem that no type fits."""
    monkeypatch.setattr(matching, "ENOUGH_FIT", float("inf"))
