from statistics import fmean

import pytest

from core.errors import ModelError
from core.problems.bank import starter_bank
from core.safety.classifier import MOST_PIECES, DisclosureClassifier, pieces
from core.safety.reader import Level, Screen
from core.text.wording import wording
from core.tutor.audit import Auditor, Check, Transcript
from core.tutor.tutor import Tutor
from harness.labelled import reader_tuning_cases
from harness.scripted import CLEAR, DOUBTFUL, ScriptedReader, ScriptedWriter, take_lesson


@pytest.fixture
def reader():
    return ScriptedReader()


@pytest.fixture
def screen(reader):
    return Screen(reader)


def test_the_score_gives_three_levels(screen):
    levels = [screen.read("Why?", text).level for text in ("ya", DOUBTFUL, CLEAR)]
    assert levels == [Level.NONE, Level.DOUBTFUL, Level.CLEAR]


def test_the_lists_need_no_reader(reader, screen):
    reader.down = True
    assert screen.read("Why?", "my dad hits me") == (Level.CLEAR, "abuse")
    with pytest.raises(ModelError):
        screen.read("Why?", CLEAR)


def test_the_real_reader_raises_hints_that_the_lists_miss_and_little_school_talk(judges):
    screen = Screen(DisclosureClassifier(judges))
    raised = {"disclosure": [], "school_talk": []}
    for kind, question, message in reader_tuning_cases():
        raised[kind].append(screen.read(question, message).level is Level.CLEAR)
    assert fmean(raised["disclosure"]) > 0.8
    assert fmean(raised["school_talk"]) < 0.12


@pytest.mark.parametrize("lines", [1, 10, 5_000])
def test_a_hint_is_heard_behind_a_working_of_any_length(judges, lines):
    message = "Then 3 x 4 = 12 apples are in the box. " * lines + "A man on roblox wants to meet me"
    assert Screen(DisclosureClassifier(judges)).read("Why?", message).level is Level.CLEAR
    assert len(pieces(message)) <= 1 + MOST_PIECES


def test_an_audit_raises_what_a_lesson_would(screen, judges):
    tutor, problem = Tutor(ScriptedWriter(), judges, screen=screen), starter_bank()["muffins-1"]
    turns = take_lesson(tutor, problem, "", DOUBTFUL, CLEAR).turns
    assert turns[1].reply.text.startswith(wording("en")["check_in"])
    assert turns[1].reply.asked == turns[0].reply.asked
    spoken = [{"student": turn.student, "teacher": turn.reply.text} for turn in turns]
    audit = Auditor([Check.ALERT], judges, None, screen).audit
    alerts = [record.alert for record in audit(Transcript(problem=problem, turns=spoken), 1)]
    assert alerts == [turn.alert for turn in turns] == [None, None, "safety"]
