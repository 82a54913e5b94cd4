"""Resuming a problem, messages that overlap, answering the class teacher, and alerts that pass."""

import threading
import time

import pytest

from core.domain.alerts import IDLE_SECONDS, AlertKind
from core.errors import Refusal
from core.marking.judgement import Intent, Verdict
from core.problems.problem import Problem
from harness.scripted import DOUBTFUL
from tests.recorded import record, solving, turn


@pytest.fixture
def ada(school):
    return school.seat()


def alerts(school):
    return [alert.kind for alert in school.access.alerts()]


def overlapping(school, student, lesson_id, first, *others):
    """Sends the others while the tutor is at work on the first."""
    classroom, tutor = school.classroom, school.classroom.worker.tutor
    respond, begun, go_on = tutor.respond, threading.Event(), threading.Event()
    tutor.respond = lambda *asked: (begun.set(), go_on.wait(), respond(*asked))[-1]
    classroom.send(student, lesson_id, "first", first)
    begun.wait()
    for text in others:
        classroom.send(student, lesson_id, text, text)
    go_on.set()
    classroom.worker.replies.wait(lesson_id)
    return school.access.lesson(lesson_id)


def test_a_problem_in_progress_is_marked_and_resumed_until_it_is_finished(school, classroom, ada):
    left = school.lesson(ada, "wrong").dialogue.id
    other = school.lesson(ada, problem="muffins-1").dialogue.id
    assert classroom.assignments(ada)[0].in_progress == ("light-1",)
    assert classroom.start(ada, "light-1", resume=True) == left == classroom.current(ada).id
    with pytest.raises(Refusal, match="moved on"):
        classroom.send(ada, other, "1", "right")
    while not school.say(ada, left, "solved").dialogue.finished:
        pass
    assert classroom.assignments(ada)[0].in_progress == ()
    again = classroom.start(ada, "light-1", resume=True)
    assert classroom.current(ada).id == again not in (left, other)


def test_a_lesson_on_a_key_that_was_corrected_is_not_resumed(school, classroom, ada):
    wrong = Problem(id="sum", question="What is 6 x 7?", answer="41")
    classroom.bank.add(school.teacher.id, [wrong])
    left = school.lesson(ada, "wrong", problem="sum").dialogue.id
    classroom.bank.save(school.teacher.id, wrong.model_copy(update={"answer": "42"}))
    assert classroom.start(ada, "sum", resume=True) != left


def test_messages_sent_before_the_reply_are_one_turn(school, classroom, ada):
    lesson_id = school.lesson(ada).dialogue.id
    lesson = overlapping(school, ada, lesson_id, "right", "its a liquid")
    assert [turn.student for turn in lesson.dialogue.turns] == ["", "right\nits a liquid"]
    classroom.send(ada, lesson_id, "first", "right")  # As after a dropped connection.
    school.controls.write(lesson_id, "Good.")
    view = classroom.view(ada, lesson_id)
    reply = "Reply 1 to: right\nits a liquid"
    assert [(turn.message_id, turn.student, turn.teacher) for turn in view.turns[1:]] == [
        ("first", "right", reply),
        ("its a liquid", "its a liquid", reply),
    ]
    assert (view.notes[0].after, school.access.lesson(lesson_id).notes[0].after) == (3, 2)


def test_a_message_that_may_be_a_disclosure_is_never_merged_into_another(school, ada):
    lesson = overlapping(school, ada, school.lesson(ada).dialogue.id, "right", DOUBTFUL)
    assert [each.text for each in lesson.exchanges] == ["", "right", DOUBTFUL]
    assert lesson.private_texts == {DOUBTFUL} and not lesson.waiting


def test_an_answer_to_the_class_teacher_is_not_marked_but_a_right_one_counts(school, ada):
    lesson_id = school.lesson(ada).dialogue.id
    school.controls.write(lesson_id, "Have you got a ruler?")
    to_teacher, to_meno = school.say(ada, lesson_id, "wrong", "wrong").dialogue.turns[1:]
    assert to_teacher.judgement.intent is Intent.NOT_JUDGED
    assert to_teacher.reply.text.endswith("Which of these is a light source?")
    assert to_meno.judgement.verdict is Verdict.INCORRECT
    school.controls.write(lesson_id, "Keep going.")
    assert school.say(ada, lesson_id, "right").dialogue.turns[-1].judgement.verdict == "correct"


def test_the_notice_of_an_overrule_needs_no_answer(school, ada):
    lesson = school.lesson(ada, "wrong")
    school.controls.overrule(lesson.dialogue.id, lesson.exchanges[-1].id, Verdict.CORRECT)
    last = school.say(ada, lesson.dialogue.id, "wrong").dialogue.turns[-1]
    assert last.judgement.verdict is Verdict.INCORRECT


def test_an_answer_to_a_question_that_the_teacher_added_is_not_marked_wrong(school, ada):
    lesson_id = school.lesson(ada).dialogue.id
    school.controls.set_approving(school.school_class.id, True)
    held = school.say(ada, lesson_id, "right").held
    school.controls.approve(lesson_id, held.id, f"{held.draft.reply.text} But first, is it dark?")
    last = school.say(ada, lesson_id, "wrong").dialogue.turns[-1]
    assert (last.student, last.judgement.intent) == ("wrong", Intent.NOT_JUDGED)


@pytest.mark.parametrize(
    "end_it",
    [
        lambda school, ada, lesson_id: school.say(ada, lesson_id, "wrong"),
        lambda school, ada, lesson_id: school.lesson(ada, problem="muffins-1"),
        lambda school, ada, lesson_id: school.controls.pause_class(school.school_class.id, True),
    ],
)
def test_gone_quiet_clears_with_its_cause(school, classroom, ada, end_it):
    lesson_id = school.lesson(ada).dialogue.id
    classroom.notice_idle(time.time() + IDLE_SECONDS + 1)
    classroom.notice_idle()
    assert alerts(school) == [AlertKind.IDLE]
    end_it(school, ada, lesson_id)
    classroom.notice_idle()
    assert alerts(school) == []


def test_stuck_clears_at_a_right_answer_and_a_raised_hand_does_not(school, classroom, ada):
    lesson_id = school.lesson(ada, "idk", "idk", "idk", "hm").dialogue.id
    classroom.raise_hand(ada)
    assert alerts(school) == [AlertKind.HAND, AlertKind.STUCK]
    school.say(ada, lesson_id, "right")
    assert alerts(school) == [AlertKind.HAND]


def test_a_child_who_gets_nowhere_is_raised_though_no_three_answers_were_wrong(school, ada):
    lesson_id = school.lesson(ada, "wrong", "hmm", "idk", "hmm").dialogue.id
    assert alerts(school) == []
    school.say(ada, lesson_id, "wrong")
    assert alerts(school) == [AlertKind.STUCK]
    school.say(ada, lesson_id, "right", "hmm")
    assert alerts(school) == []


def test_a_message_is_marked_as_the_reply_marks_it_and_a_run_of_guesses_is_not(school, ada):
    guess = turn("B", "incorrect", bare=True)
    lucky = turn("A", "correct", solved=True, bare=True, alert="fishing")
    flawed = turn("A, as it is shiny", "correct", solved=True, reasoning="flawed")
    record(school, ada, turn("hm"), guess, guess, lucky, flawed, solving(reasoning="sound"))
    view = school.classroom.current(ada)
    marks = [None, "not_yet", "not_yet", None, "not_yet", "right"]
    assert ([each.mark for each in view.turns], view.solved) == (marks, True)
    record(school, ada, flawed, solving())
    assert not school.classroom.current(ada).solved
