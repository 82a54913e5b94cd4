import pytest

from core.tutor import notes


@pytest.fixture
def no_notes(monkeypatch):
    """For what the tutor does on a topic that the teaching notes lack."""
    monkeypatch.setattr(notes, "_fitting", lambda *_: [])
