import pytest

from core import assets
from core.errors import ModelError
from core.problems.bank import starter_bank
from core.safety.reader import MOST_PIECES, Level, Screen, disclosure_odds
from core.text.wording import wording
from core.trust import Band
from core.tutor.audit import Auditor, Check, Transcript
from core.tutor.tutor import Tutor
from tests.scripted import CLEAR, DOUBTFUL, ScriptedReader, ScriptedWriter, take_lesson


@pytest.fixture
def reader():
    return ScriptedReader()


@pytest.fixture
def screen(reader):
    return Screen(reader, Band(-1, 1))


def test_the_band_gives_three_levels(screen):
    levels = [screen.read("Why?", text).level for text in ("ya", DOUBTFUL, CLEAR)]
    assert levels == [Level.NONE, Level.DOUBTFUL, Level.CLEAR]


def test_the_lists_need_no_reader_and_a_reader_with_no_band_is_not_asked(reader, screen):
    reader.down = True
    assert screen.read("Why?", "my dad hits me") == (Level.CLEAR, "abuse")
    assert Screen(reader, None).read("Why?", CLEAR).level is Level.NONE
    with pytest.raises(ModelError):
        screen.read("Why?", CLEAR)


@pytest.mark.parametrize("before", range(1_150, 1_210, 12))
def test_a_line_is_found_wherever_a_long_message_is_cut(reader, before):
    assert disclosure_odds(reader, "Why?", f"{'a' * before} {CLEAR} {'so ' * 500}") > 1


def test_a_huge_message_has_its_ends_read(reader):
    assert disclosure_odds(reader, "Why?", "so " * 20_000 + CLEAR) > 1
    assert len(reader.read) == MOST_PIECES


def test_an_audit_raises_what_a_lesson_would(screen, judges):
    tutor, problem = Tutor(ScriptedWriter(), judges, screen=screen), starter_bank()["muffins-1"]
    turns = take_lesson(tutor, problem, "", DOUBTFUL, CLEAR).turns
    assert turns[1].reply.text.startswith(wording("en")["check_in"])
    assert turns[1].reply.asked == turns[0].reply.asked
    spoken = [{"student": turn.student, "teacher": turn.reply.text} for turn in turns]
    audit = Auditor([Check.ALERT], judges, None, screen).audit
    alerts = [record.alert for record in audit(Transcript(problem=problem, turns=spoken), 1)]
    assert alerts == [turn.alert for turn in turns] == [None, None, "safety"]


def test_the_prompt_shows_the_model_no_exam_case():
    prompt = str(assets.load("prompts/disclosure"))
    cases = [case["message"] for case in assets.load("exam/disclosure")]
    assert [message for message in cases if len(message) > 3 and message in prompt] == []
