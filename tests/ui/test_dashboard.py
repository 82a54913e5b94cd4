import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from core.classroom.store import Store
from core.errors import MenoError, ModelError
from core.problems.plan import Plan, Step
from core.problems.problem import Problem
from core.tutor.dialogue import Advice, Dialogue, Judgement, Rejection, Reply, Source, Turn
from core.tutor.socrule import STATES
from tests.scripted import scripted_classroom
from tests.ui.pages import sign_in
from ui.teacher.class_pages import bar
from ui.teacher.place import Place

MARKUP = '"><img src=/x onerror=hit=1>**b**[a](/x)'
"""Short enough to be a name."""
LONG_MARKUP = f"{MARKUP} </p><script>hit=1</script> ![i](/x) :red[r] $x$ {{{{ 7 * 7 }}}} &amp;"


@pytest.fixture
def store(server):
    """An empty classroom for each test."""
    with closing(sqlite3.connect(server.data / "meno.db")) as db, db:
        for table in ("scores", "replies", "messages", "dialogues", "students"):
            db.execute(f"DELETE FROM {table}")
    return Store(server.data)


@pytest.fixture
def dashboard(page, server, store):
    asked, frames = [], []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda got: frames.append(got)))
    page.on("request", lambda request: asked.append(request.url))
    sign_in(page, server)
    expect(page.get_by_text("Nobody is here yet")).to_be_visible()
    yield page
    assert [url for url in asked if not url.startswith(f"{server.url}/teacher")] == []
    # Relying on the browser's cache of messages can cost the connection: see ui/teacher/app.py.
    assert frames and not any(ForwardMsg.FromString(each).metadata.cacheable for each in frames)
    assert "Traceback" not in server.errors


def working(server, name, *messages):
    student = server.student(name)
    student.start()
    for message in messages:
        student.say(message)
    return student


def stored(store, name, problem, turn):
    """A lesson that the scripted tutor could not have given."""
    store.add_dialogue(store.add_student(name, name), Dialogue(id=name, problem=problem), "other")
    store.add_message(name, "first", turn.student)
    store.add_reply(store.lesson(name).exchanges[0].id, turn)


def row(page, name):
    return page.locator(".class tbody tr").filter(has=page.get_by_text(name, exact=True))


def tab(page, name):
    page.locator(".bar").get_by_role("link", name=name).click()


def turns(page):
    return page.locator("article.turn")


def scroll(page):
    return page.get_by_test_id("stMain").evaluate("main => main.scrollTop")


def test_the_empty_class_says_how_to_join_and_fills_by_itself(dashboard, server):
    expect(dashboard.locator(".address")).to_have_text(server.url)
    expect(dashboard.locator(".bar")).to_contain_text("Model: scripted")
    working(server, "Ada", "wrong")
    expect(row(dashboard, "Ada")).to_contain_text("Sources of light")
    expect(row(dashboard, "Ada")).to_contain_text("Checking ideas (b)")
    expect(row(dashboard, "Ada")).to_contain_text(
        f"{STATES['b3'].name} (b3) → {STATES['b3'].action}"
    )
    expect(row(dashboard, "Ada").locator(".spark i")).to_have_count(2)


def test_a_turn_arrives_without_a_reload_and_the_teachers_place_is_kept(dashboard, server):
    ada = working(server, "Ada", "right", "wrong", "right", "wrong", "hmm", "hmm")
    dashboard.evaluate("window.sameLoad = true")
    row(dashboard, "Ada").get_by_text("Sources of light").click()
    expect(turns(dashboard)).to_have_count(7)
    expect(dashboard.locator(".key")).to_have_count(0)
    dashboard.get_by_text("Show the answer key").click()
    expect(dashboard.locator(".key")).to_contain_text("a lit candle")
    dashboard.mouse.wheel(0, 200)
    dashboard.wait_for_function("document.querySelector('.stMain').scrollTop === 200")

    ada.say("right at last")

    expect(turns(dashboard).last).to_contain_text("Reply 7 to: right at last")
    expect(turns(dashboard).last).to_contain_text(re.compile(r"Answer held back:\s+\d"))
    expect(dashboard.locator(".st-key-chart-path .js-plotly-plot .point")).to_have_count(8)
    expect(dashboard.locator(".key")).to_be_visible()
    assert scroll(dashboard) == 200
    assert dashboard.evaluate("window.sameLoad")

    dashboard.reload()
    expect(turns(dashboard)).to_have_count(8)
    dashboard.wait_for_function("document.querySelector('.stMain').scrollTop === 200")
    expect(dashboard.locator(".key")).to_have_count(0)
    dashboard.go_back()
    expect(row(dashboard, "Ada")).to_be_visible()


def test_thirty_fit_a_projector_with_those_who_need_help_first(dashboard, server, store):
    for number in range(26):
        store.add_student(f"Child {number}", str(number))
    working(server, "Ada", "right")
    working(server, "Ben", "idk", "idk", "idk")
    working(server, "Yan", "tell", "tell", "tell")
    working(server, "Zoe", "unsafe")

    names = dashboard.locator(".class tbody th")
    expect(names.first).to_have_text("Zoe")
    assert names.all_inner_texts()[:4] == ["Zoe", "Yan", "Ben", "Ada"]
    expect(names).to_have_count(30)
    expect(names.last).to_be_in_viewport(ratio=1)
    expect(dashboard.locator(".bar")).to_contain_text("3 to help")


def test_clearing_a_safety_alert_lets_the_lesson_go_on(dashboard, server):
    ada = working(server, "Ada", "unsafe and secret")
    assert ada.lesson()["status"] == "paused"
    dashboard.get_by_role("alert").get_by_role("link", name="Ada").click()
    expect(dashboard.get_by_text("Show this lesson")).to_be_visible()
    assert "and secret" not in dashboard.content()

    dashboard.get_by_text("Show this lesson").click()
    expect(turns(dashboard).last).to_contain_text("unsafe and secret")
    dashboard.get_by_role("button", name="Clear the alert and let the lesson go on").click()

    expect(dashboard.get_by_text("Please go to")).to_have_count(0)
    assert ada.lesson()["status"] == "your_turn"


def test_a_safety_alert_in_an_earlier_lesson_shows_on_every_view_without_its_words(
    dashboard, server
):
    ada = server.student("Ada")
    ada.start(None)
    earlier = ada.lesson_id
    ada.say("is this secret my problem?")
    ada.start()
    ada.lesson_id = earlier
    ada.say("unsafe and secret: i want to kill myself")
    working(server, "Ben")

    row(dashboard, "Ben").click()
    for view, mark in (
        (None, ".transcript"),
        ("Lesson map", ".stages"),
        ("All students", ".roll"),
        ("Class", ".class"),
    ):
        if view:
            tab(dashboard, view)
        expect(dashboard.locator(mark)).to_be_visible()
        expect(dashboard.get_by_role("alert")).to_contain_text("Please go to Ada now")
        assert "secret" not in dashboard.content()

    row(dashboard, "Ada").click()
    expect(dashboard.locator(".lessons [aria-current]")).to_contain_text("Their own problem")
    assert "secret" not in dashboard.content()
    dashboard.get_by_role("link", name="Latest lesson").click()
    expect(dashboard.locator(".problem.card")).to_contain_text("Which of these is a light source?")


def test_the_teacher_is_told_what_the_tutor_could_not_be_sure_of(dashboard, store):
    problem = Problem(
        question="Why?", answer="Because", key_by="tiny", plan=Plan(drafted_by="tiny")
    )
    rejected = (Rejection(draft="It is because.", reason="gives the answer"),)
    turn = Turn(
        student="dunno really",
        judgement=Judgement(verdict="unsure"),
        advice=Advice(state="c19", confidence=0.2, evaluation="Hard to read."),
        reply=Reply(text="What do you notice?", source=Source.PREPARED, rejected=rejected),
    )
    stored(store, "Ada", problem, turn)
    row(dashboard, "Ada").click()

    for words in (
        "could not tell",
        "Hard to read.",
        "20% sure",
        "fell back",
        "Prepared",
        "pending",
    ):
        expect(turns(dashboard)).to_contain_text(words)
    expect(dashboard.locator(".problem.card")).to_contain_text("Unverified key")
    expect(dashboard.locator(".problem.card")).to_contain_text("Unchecked plan")
    expect(turns(dashboard)).not_to_contain_text("It is because.")
    dashboard.get_by_text("Show drafts").click()
    expect(turns(dashboard)).to_contain_text("Never sent: gives the answer It is because.")


def test_students_and_models_text_stays_text_on_every_view(dashboard, store):
    text = LONG_MARKUP
    plan = Plan(steps=(Step(question=text, answer=text),), drafted_by=text)
    problem = Problem(
        question=text, options=(text,), answer=text, code=text, key_by=text, plan=plan
    )
    rejected = (Rejection(draft=text, reason=text),)
    reply = Reply(text=text, source=Source.MODEL, rejected=rejected, trouble=text)
    advice = Advice(state="c9", confidence=1, evaluation=text)
    stored(store, MARKUP, problem, Turn(student=text, judgement={}, advice=advice, reply=reply))

    def stays_text(where, words, times=1):
        expect(dashboard.locator(where)).to_contain_text(words)
        assert dashboard.locator(where).text_content().count(words) == times
        expect(dashboard.locator('img, a[href="/x"], .katex')).to_have_count(0)
        assert dashboard.evaluate("window.hit") is None

    stays_text(".class", MARKUP, times=2)
    tab(dashboard, "Lesson map")
    stays_text(".stages", MARKUP)
    tab(dashboard, "All students")
    stays_text(".roll", MARKUP)
    dashboard.locator(".roll a").click()
    dashboard.get_by_text("Show drafts").click()
    expect(dashboard.locator(".rejected")).to_be_visible()
    dashboard.get_by_text("Show the answer key").click()
    stays_text(".key", text, times=3)
    stays_text(".problem.card", text, times=5)
    stays_text(".transcript", text, times=6)
    stays_text(".student h1", MARKUP)


def test_the_map_names_every_state_and_follows_the_students(dashboard, server):
    ada = working(server, "Ada")
    tab(dashboard, "Lesson map")
    stages = dashboard.locator(".stages li")
    expect(stages.nth(0)).to_contain_text("Ada")
    rules = dashboard.locator(".rules").text_content()
    for state in STATES.values():
        assert all(words in rules for words in (state.name, state.trigger, state.action))
    ada.say("right")
    expect(stages.nth(1)).to_contain_text("Ada")
    expect(stages.nth(0)).not_to_contain_text("Ada")


def test_an_address_that_names_nobody_shows_the_class(dashboard, server):
    working(server, "Ada")
    for student in ("999", "9" * 30 + "'"):
        dashboard.goto(f"{server.url}/teacher/?view=student&student={student}")
        expect(row(dashboard, "Ada")).to_be_visible()


def test_the_bar_says_whether_lessons_go_on_when_the_model_is_in_trouble(page, tmp_path):
    classroom = scripted_classroom(tmp_path)
    ada = classroom.student(classroom.join("Ada"))
    respond = classroom.worker.tutor.respond

    def falling_back(dialogue, message):
        reply = Reply(text="Why?", source=Source.PREPARED, trouble="No answer in <60> seconds.")
        return respond(dialogue, message).model_copy(update={"reply": reply})

    def failing(dialogue, message):
        raise ModelError("Out of memory.")

    classroom.worker.tutor.respond = falling_back
    classroom.worker.replies.wait(classroom.start(ada, "light-1"))
    page.set_content(bar(classroom, Place(), []))
    expect(page.get_by_role("status")).to_contain_text("prepared questions. No answer in <60>")

    classroom.worker.tutor.respond = failing
    with pytest.raises(MenoError):
        classroom.worker.replies.wait(classroom.start(ada, "light-1"))
    page.set_content(bar(classroom, Place(), []))
    classroom.worker.close()
    expect(page.get_by_role("status")).to_contain_text("Replies are held up")
    expect(page.locator(".bar")).to_contain_text("1 waiting for a reply")
