import pytest

from core.errors import NotFound
from core.research.simulation.content import samples
from core.research.simulation.discussion import Discussion, Setup
from core.research.simulation.experience import Experience
from core.research.simulation.store import Discussions
from core.research.simulation.transcripts import read_lessons
from harness.scripted import scripted_school
from tests.simulated import ScriptedSpeaker, made_up_lessons

SETUP = Setup(content=samples()[0], turns=5)
LEARNED = Experience.of(made_up_lessons())
SAID = tuple(Discussion(SETUP, LEARNED, ScriptedSpeaker(), ScriptedSpeaker()))


@pytest.fixture
def school(tmp_path):
    return scripted_school(tmp_path)


@pytest.fixture
def own(school):
    return Discussions(school.classroom.store.database, school.teacher.id)


def test_a_discussion_comes_back_whole_and_its_export_can_be_learned_from(own):
    kept = own.add(SETUP, LEARNED, "scripted")
    for line in SAID:
        own.append(kept, line)
    stored = own.get(kept)
    assert (stored.setup, stored.said, stored.experience.runs) == (SETUP, SAID, LEARNED.runs)
    [exported] = read_lessons("export.csv", stored.as_csv())
    assert [(u.move, u.text) for u in exported.utterances] == [(u.move, u.text) for u in SAID]


def test_a_line_that_was_being_written_when_the_teacher_spoke_is_dropped(own):
    kept = own.add(SETUP, LEARNED, "scripted")
    own.append(kept, SAID[0])
    own.append(kept, SAID[1], after=0)
    assert own.get(kept).said == SAID[:1]


def test_another_teacher_can_neither_read_nor_change_a_discussion(school, own):
    kept = own.add(SETUP, LEARNED, "scripted")
    own.append(kept, SAID[0])
    other = Discussions(school.classroom.store.database, school.colleague().teacher.id)
    other.append(kept, SAID[1])
    other.recode(kept, 0, "changed")
    other.delete(kept)
    with pytest.raises(NotFound):
        other.get(kept)
    assert other.listed() == [] and own.get(kept).said == SAID[:1]
