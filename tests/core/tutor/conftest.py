import pytest

from core.tutor.notes import finding


@pytest.fixture
def no_notes(monkeypatch):
    """For what the tutor does on a topic that the teaching notes lack."""
    monkeypatch.setattr(finding, "LANGUAGES", ())
