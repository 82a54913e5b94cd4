import re
from contextlib import closing

import pytest

from core import assets
from core.classroom.classroom import Classroom
from core.classroom.worker import Worker
from core.errors import MenoError, ModelError
from core.marking.judgement import Reasoning, Verdict
from core.research.demo import demo_class
from core.research.demo.demo_class import DemoClass
from core.research.demo.recording import read_cast, read_recording, recorded, transcript
from core.research.demo.replay import Real, Replay
from core.safety.unfit import unfit
from core.store.store import Store
from harness.scripted import ScriptedMeter, ScriptedTutor

RECORDING = read_recording()
OPENING = {part.name: [each.turn for each in part.turns[: part.opens_at]] for part in RECORDING}


def scripted():
    return Real(ScriptedTutor(), ScriptedMeter(), None)


def no_model():
    raise ModelError("The model is not on this machine.")


@pytest.fixture
def open_demo(tmp_path):
    store = Store(tmp_path)
    with closing(Worker(store, None, None)) as worker:

        def opened(load=no_model, parts=RECORDING):
            worker.tutor = worker.meter = replay = Replay(parts, load)
            bank = {part.problem.id: part.problem for part in parts}
            return DemoClass(Classroom(store, worker, bank), replay)

        yield opened


def lessons(demo):
    """By the student's name, once every reply and score is in."""
    access, worker = demo.classroom.access(demo.teacher), demo.classroom.worker
    for each in access.lessons(demo.school_class.id):
        worker.replies.wait(each.dialogue.id)
        worker.scores.wait(each.dialogue.id)
    return {each.student.name: each for each in access.lessons(demo.school_class.id)}


def turns(demo):
    return [len(each.dialogue.turns) for each in lessons(demo).values()]


def test_the_recording_is_of_the_casts_own_lines_to_the_end_of_each_lesson():
    for part, cast in zip(RECORDING, read_cast(), strict=True):
        turns = [each.turn for each in part.turns]
        assert (part.name, part.opens_at) == (cast.name, cast.opens_at)
        assert tuple(turn.student for turn in turns) == cast.says
        assert turns[-1].advice.stage == "e"
        assert not any(unfit(turn.reply.text) for turn in turns)


def test_the_demo_opens_on_the_moments_that_the_tour_tells_of():
    sam, mia, theo, ana = (OPENING[name][-1] for name in ("Sam", "Mia", "Theo", "Ana"))
    assert sam.alert == "stuck"
    assert mia.judgement.mistake in mia.student and mia.judgement.mistake in mia.reply.text
    assert theo.judgement.solved and theo.judgement.reasoning is Reasoning.FLAWED
    assert ana.judgement.question and not ana.reply.waiting
    finn = OPENING["Finn"]
    assert finn[-1].alert == "fishing" and len({turn.advice.stage for turn in finn}) == 1


def test_the_manuals_script_is_the_tour():
    manual = (assets.FOLDER.parent / "docs" / "demo.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (\d+) \| (.+) \| (.+) \|$", manual.replace("**", ""), re.MULTILINE)
    tour = assets.load("demo/tour")
    assert rows == [(str(stop["minute"]), stop["do"], stop["say"]) for stop in tour]


def test_the_whole_recording_is_replayed_with_its_scores_and_no_model(open_demo):
    demo = open_demo()
    while not demo.finished:
        demo.step()
        played = lessons(demo)
    for part in RECORDING:
        lesson = played[part.name]
        assert lesson.student.simulated
        assert list(lesson.dialogue.turns) == [each.turn for each in part.turns]
        shown, kept = ([x.score.model_dump() for x in xs] for xs in (lesson.exchanges, part.turns))
        assert shown == kept
    assert not demo.replay.real.done()


def test_the_class_plays_pauses_steps_and_resets(open_demo):
    demo = open_demo()
    start, link = turns(demo), demo.school_class.path
    assert start == [part.opens_at for part in RECORDING]
    demo.tick()
    assert sum(turns(demo)) == sum(start) + 1
    demo.step()
    demo.tick()
    assert sum(turns(demo)) == sum(start) + 1 + len(start)
    visitor = demo.classroom.admission.join(demo.school_class.code, "Guest")
    demo.reset()
    assert (turns(demo), demo.school_class.path, demo.playing) == (start, link, False)
    assert demo.classroom.admission.student(visitor) is None


def test_the_simulated_term_is_added_once_and_again_after_a_reset(open_demo, monkeypatch):
    demo = open_demo()
    add_class = demo.classroom.register(demo.teacher).add_class
    monkeypatch.setattr(demo_class, "add_simulated_term", lambda *_: add_class("Term"))
    for action in (demo.add_term, demo.add_term, demo.reset, demo.add_term):
        action()
    classes = demo.classroom.access(demo.teacher).classes()
    assert [each.name for each in classes] == ["Demo class", "Term"]


def test_a_visitor_who_types_a_recorded_message_gets_the_model(open_demo):
    demo, part = open_demo(scripted), RECORDING[0]
    visitor = demo.classroom.admission.student(demo.presenter_token())
    lesson_id = demo.classroom.start(visitor, part.problem.id, tutor_first=False)
    demo.classroom.send(visitor, lesson_id, "1", part.turns[0].turn.student)
    lesson = lessons(demo)["You"]
    assert lesson.dialogue.turns[0].reply.text.startswith("Reply 0")
    assert lesson.exchanges[0].score.model == "scripted" and not visitor.simulated


def test_a_lesson_whose_course_the_teacher_changes_goes_on_live(open_demo):
    demo = open_demo(scripted)
    before, controls = lessons(demo), demo.classroom.controls(demo.teacher)
    controls.overrule(before["Sam"].dialogue.id, before["Sam"].exchanges[-1].id, Verdict.CORRECT)
    controls.move_on(before["Finn"].dialogue.id)
    controls.pause_student(before["Mia"].student.id, True)
    demo.step()
    after = lessons(demo)
    live = {name for name in after if after[name].dialogue.turns[-1].reply.text.startswith("Reply")}
    assert live == {"Sam", "Finn"}
    assert len(after["Mia"].dialogue.turns) == len(OPENING["Mia"])


def test_live_the_model_answers_from_the_first_turn(open_demo):
    demo = open_demo(scripted, read_cast())
    demo.step()
    assert all(
        each.dialogue.turns[0].reply.text.startswith("Reply 0") for each in lessons(demo).values()
    )


def test_without_a_model_a_visitors_chat_says_why(open_demo):
    demo = open_demo()
    visitor = demo.classroom.admission.student(demo.presenter_token())
    lesson_id = demo.classroom.start(visitor, RECORDING[0].problem.id)
    with pytest.raises(MenoError, match="not on this machine"):
        demo.classroom.worker.replies.wait(lesson_id)


def test_recording_keeps_each_turn_with_its_score_and_names_the_model():
    cast = read_cast()[0].model_copy(update={"says": ("wrong", "right")})
    part = recorded(cast, ScriptedTutor(), ScriptedMeter())
    assert part.model == "scripted"
    assert [each.score.indirect_score for each in part.turns] == [6.5, 3.5]
    assert transcript(part).endswith("(The lesson needs more lines.)")


def test_recording_goes_on_from_the_first_line_that_has_changed():
    before = RECORDING[0]
    cast = before.model_copy(update={"says": (before.says[0], "wrong", before.says[2])})
    turns = recorded(cast, ScriptedTutor(), ScriptedMeter(), before.turns).turns
    assert turns[0] == before.turns[0]
    assert [each.turn.reply.text[:7] for each in turns[1:]] == ["Reply 1", "Reply 2"]
