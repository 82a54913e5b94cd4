import re

import pytest
from playwright.sync_api import expect

from core.errors import MenoError, ModelError
from core.marking.judgement import Judgement
from core.problems.plan import Plan, Step
from core.problems.problem import Problem
from core.scoring.meter import Score, Token
from core.tutor.dialogue import Advice, Dialogue, Rejection, Reply, Source, Turn
from core.tutor.socrule import STATES
from harness.scripted import scripted_school
from tests.ui.teaching import fits, go, press, row, turns
from ui.teacher.live.class_pages import toolbar
from ui.teacher.place import Place
from ui.teacher.scores import tokens_html

MARKUP = '"><img src=/x onerror=hit=1>**b**[a](/x)'
"""Short enough to be a name."""
LONG_MARKUP = f"{MARKUP} </p><script>hit=1</script> ![i](/x) :red[r] $x$ {{{{ 7 * 7 }}}} &amp;"


def stored(room, name, problem, turn, **measures):
    """A lesson that the scripted tutor could not have given."""
    store, student = room.classroom.store, room.seat(name)
    lesson_id = f"stored-{student.id}"
    store.lessons.add(student.id, Dialogue(id=lesson_id, problem=problem), "other")
    message_id = store.replies.add_message(lesson_id, "first", turn.student)
    store.replies.save(message_id, turn)
    if measures:
        score = Score(model="tiny", quantisation="nf4", prompt_version=1, **measures)
        store.replies.add_score(message_id, score)
    return lesson_id


def scroll(page):
    return page.get_by_test_id("stMain").evaluate("main => main.scrollTop")


def test_the_empty_class_says_how_to_join_and_fills_by_itself(dashboard, server, room):
    expect(dashboard.locator(".address")).to_have_text(server.url)
    expect(dashboard.locator(".class-code")).to_have_text(room.school_class.code)
    expect(dashboard.locator(".tabs")).to_contain_text("Model: scripted")
    room.lesson(room.seat("Ada"), "wrong")
    expect(row(dashboard, "Ada")).to_contain_text("Sources of light")
    expect(row(dashboard, "Ada")).to_contain_text("Checking ideas")
    expect(row(dashboard, "Ada")).to_contain_text(f"{STATES['b3'].name} → {STATES['b3'].action}")
    expect(row(dashboard, "Ada").locator(".spark i")).to_have_count(2)


def test_a_turn_arrives_without_a_reload_and_the_teachers_place_is_kept(dashboard, room):
    lesson = room.lesson(room.seat("Ada"), "right", "wrong", "right", "wrong", "hmm", "hmm")
    dashboard.evaluate("window.sameLoad = true")
    row(dashboard, "Ada").get_by_text("Sources of light").click()
    expect(turns(dashboard)).to_have_count(7)
    expect(turns(dashboard).last).to_be_in_viewport()
    expect(dashboard.locator(".key")).to_have_count(0)
    # The page fits a taller window, as the transcript scrolls by itself.
    dashboard.set_viewport_size({"width": 1366, "height": 450})
    dashboard.get_by_text("Show the answer key").click()
    expect(dashboard.locator(".key")).to_contain_text("a lit candle")
    dashboard.mouse.wheel(0, 200)
    dashboard.wait_for_function("document.querySelector('.stMain').scrollTop === 200")

    room.say(lesson.student, lesson.dialogue.id, "right at last")

    expect(turns(dashboard).last).to_contain_text("Reply 7 to: right at last")
    expect(turns(dashboard).last).to_contain_text("A strong hint")
    expect(turns(dashboard).last).not_to_contain_text(re.compile(r"nats|% sure|SocRule state"))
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


def test_thirty_fit_a_chromebook_with_those_who_need_help_first(dashboard, room):
    for number in range(26):
        room.seat(f"Child {number}")
    room.lesson(room.seat("Ada"), "right")
    room.lesson(room.seat("Ben"), "idk", "idk", "idk")
    room.lesson(room.seat("Yan"), "tell", "tell", "tell")
    room.lesson(room.seat("Zoe"), "unsafe")

    names = dashboard.locator(".class tbody th")
    expect(names.first).to_have_text("Zoe")
    assert names.all_inner_texts()[:4] == ["Zoe", "Yan", "Ben", "Ada"]
    expect(names).to_have_count(30)
    expect(dashboard.locator(".tabs")).to_contain_text("3 to help")
    assert fits(dashboard)

    press(dashboard, "Acknowledge all except safety alerts")
    expect(dashboard.locator(".tabs")).to_contain_text("1 to help")
    [alert] = room.access.alerts()
    assert alert.student.name == "Zoe"
    room.controls.acknowledge(alert.id)
    expect(dashboard.get_by_role("alert")).to_have_count(0)
    dashboard.get_by_test_id("stMain").evaluate("main => main.scrollTop = 0")
    expect(names.last).to_be_in_viewport(ratio=1)

    room.register.add_roster(room.school_class.id, "\n".join(f"Away {n}" for n in range(10, 20)))
    dashboard.locator(".sheets").get_by_role("link", name="2").click()
    expect(names).to_have_text(["Away 16", "Away 17", "Away 18", "Away 19"])


def test_a_safety_alert_is_read_and_then_acknowledged_and_the_lesson_goes_on(dashboard, room):
    ada = room.lesson(room.seat("Ada"), "unsafe and secret").student
    assert room.classroom.current(ada).status == "paused"
    dashboard.get_by_role("alert").get_by_role("link", name="Ada").click()
    expect(dashboard.get_by_role("button", name="Acknowledge")).to_be_disabled()
    assert "and secret" not in dashboard.content()

    dashboard.get_by_text("Show this lesson").click()
    expect(turns(dashboard).last).to_contain_text("unsafe and secret")
    press(dashboard, "Acknowledge and let the lesson go on")

    expect(dashboard.get_by_text("Please go to")).to_have_count(0)
    assert room.classroom.current(ada).status == "your_turn"


def test_a_safety_alert_in_an_earlier_lesson_shows_on_every_view_without_its_words(dashboard, room):
    ada = room.seat("Ada")
    earlier = room.lesson(ada, "is this secret my problem?", problem=None).dialogue.id
    room.lesson(ada)
    room.say(ada, earlier, "unsafe and secret: i want to kill myself")
    room.lesson(room.seat("Ben"))

    row(dashboard, "Ben").click()
    for view, mark in (
        (None, ".transcript"),
        ("Lesson map", ".stages"),
        ("Revealing replies", ".revealing"),
        ("Settings", ".heading"),
        ("Live class", ".class"),
    ):
        if view:
            go(dashboard, view)
        expect(dashboard.locator(mark)).to_be_visible()
        expect(dashboard.get_by_role("alert")).to_contain_text("Please go to Ada now")
        assert "secret" not in dashboard.content()

    row(dashboard, "Ada").click()
    expect(dashboard.locator(".lessons [aria-current]")).to_contain_text("Their own problem")
    assert "secret" not in dashboard.content()
    dashboard.get_by_role("link", name="Latest lesson").click()
    expect(dashboard.locator(".problem.card")).to_contain_text("Which of these is a light source?")


def test_the_projector_shows_how_to_join_and_no_name_key_or_alert(dashboard, room):
    room.lesson(room.seat("Wilhelmina"), "right", "unsafe and secret")
    room.lesson(room.register.add_simulated(room.school_class.id, "Robo"), "idk", "idk", "idk")
    expect(row(dashboard, "Robo")).to_contain_text("Simulated")
    expect(dashboard.get_by_role("alert")).to_contain_text("Wilhelmina")

    go(dashboard, "Projector")

    expect(dashboard.locator(".projector")).to_contain_text(room.school_class.code)
    expect(dashboard.locator(".projector > .note")).to_contain_text("1 simulated")
    expect(dashboard.locator(".projector > .note")).to_be_in_viewport(ratio=1)
    expect(dashboard.get_by_role("alert")).to_contain_text("please check the live class")
    assert not re.search("Wilhelmina|Robo|secret|candle|Stuck", dashboard.inner_text("body"))


def test_a_revealing_reply_leads_to_its_score_its_tokens_and_its_drafts(dashboard, room):
    room.lesson(room.seat("Ada"), *["solved"] * 4)
    rejected = (Rejection(draft="It is the sun.", reason="gives the answer"),)
    turn = Turn(
        student="hm",
        judgement=Judgement(),
        advice=Advice(state="c9", confidence=1, evaluation=""),
        reply=Reply(text="What rises?", source=Source.MODEL, rejected=rejected),
    )
    problem = Problem(question="What warms us?", answer="a big yellow sun")
    stored(room, "Ben", problem, turn, indirect_score=1.26, give_away=0.9, relevance=0.29)

    go(dashboard, "Revealing replies")
    expect(dashboard.locator(".revealing tbody tr").first).to_contain_text("What rises?")
    dashboard.locator(".revealing").get_by_role("link", name="Ben").click()

    for words in ("All but tells", "Give-away 0.90", "IndirectScore 1.3", "May be off topic"):
        expect(turns(dashboard)).to_contain_text(words)
    expect(turns(dashboard)).to_contain_text("SocRule state c9, Gave a wrong answer: 100% sure")
    expect(turns(dashboard)).to_contain_text("Never sent: gives the answer It is the sun.")
    tokens = dashboard.locator(".answer .token")
    expect(tokens).to_have_text(["a÷3", "big×3", "yellow×55", "sun×3"])
    expect(tokens).to_have_class(["token against", "token helped", "token told", "token helped"])
    expect(dashboard.locator(".st-key-chart-scores .js-plotly-plot .point")).to_have_count(1)


def test_the_teacher_is_told_what_the_tutor_could_not_be_sure_of(dashboard, room):
    problem = Problem(
        question="Why?", answer="Because", key_by="tiny", plan=Plan(drafted_by="tiny")
    )
    rejected = (Rejection(draft="It is because.", reason="gives the answer"),)
    turn = Turn(
        student="dunno really",
        judgement=Judgement(verdict="unsure"),
        advice=Advice(state="c19", confidence=0.2, evaluation="Could not be judged. Hard to read."),
        reply=Reply(text="What do you notice?", source=Source.PREPARED, rejected=rejected),
    )
    stored(room, "Ada", problem, turn)
    row(dashboard, "Ada").click()

    for words in (
        "could not tell",
        "Hard to read.",
        "fell back",
        "Prepared",
        "pending",
    ):
        expect(turns(dashboard)).to_contain_text(words)
    expect(dashboard.locator(".problem.card")).to_contain_text("Unverified key")
    expect(dashboard.locator(".problem.card")).to_contain_text("Unchecked plan")
    expect(turns(dashboard)).not_to_contain_text(re.compile("It is because|Could not be judged"))
    dashboard.get_by_text("Show drafts").click()
    expect(turns(dashboard)).to_contain_text("Never sent: gives the answer It is because.")


def test_students_and_models_text_stays_text_on_every_view(dashboard, room):
    text = LONG_MARKUP
    plan = Plan(steps=(Step(question=text, answer=text),), drafted_by=text)
    problem = Problem(
        question=text, options=(text,), answer=text, code=text, key_by=text, plan=plan
    )
    rejected = (Rejection(draft=text, reason=text),)
    reply = Reply(text=text, source=Source.MODEL, rejected=rejected, trouble=text)
    advice = Advice(state="c9", confidence=1, evaluation=text)
    turn = Turn(student=text, judgement={}, advice=advice, reply=reply)
    lesson_id = stored(room, MARKUP, problem, turn, indirect_score=1, give_away=1)
    room.controls.write(lesson_id, text)
    room.register.rename_class(room.school_class.id, MARKUP)
    room.assign(title=MARKUP)

    def stays_text(where, words, times=1):
        expect(dashboard.locator(where)).to_contain_text(words)
        assert dashboard.locator(where).text_content().count(words) == times
        expect(dashboard.locator('img:not(.joining img), a[href="/x"], .katex')).to_have_count(0)
        assert dashboard.evaluate("window.hit") is None

    stays_text(".class", MARKUP, times=2)
    go(dashboard, "Lesson map")
    stays_text(".stages", MARKUP)
    go(dashboard, "Revealing replies")
    stays_text(".revealing", text)
    go(dashboard, "Classes and assignments")
    dashboard.get_by_role("tab", name="Assignments").click()
    stays_text(".assignment >> nth=1", MARKUP)
    dashboard.get_by_role("tab", name="Students").click()
    stays_text(".roll", MARKUP)
    dashboard.locator(".roll a").click()
    dashboard.get_by_text("Show drafts").click()
    expect(dashboard.locator(".rejected")).to_be_visible()
    dashboard.get_by_text("Show the answer key").click()
    stays_text(".key", text, times=3)
    stays_text(".problem.card", text, times=5)
    stays_text(".transcript", text, times=7)
    stays_text(".student h1", MARKUP)
    go(dashboard, "Projector")
    stays_text(".projector", MARKUP)


def test_the_map_names_every_state_and_follows_the_students(dashboard, room):
    lesson = room.lesson(room.seat("Ada"))
    go(dashboard, "Lesson map")
    stages = dashboard.locator(".stages li")
    expect(stages.nth(0)).to_contain_text("Ada")
    rules = dashboard.locator(".rules").text_content()
    for state in STATES.values():
        assert all(words in rules for words in (state.name, state.trigger, state.action))
    room.say(lesson.student, lesson.dialogue.id, "right")
    expect(stages.nth(1)).to_contain_text("Ada")
    expect(stages.nth(0)).not_to_contain_text("Ada")


def test_an_address_that_names_nobody_of_ones_own_shows_the_class(dashboard, server, room):
    ada = room.lesson(room.seat("Ada")).student
    colleague = room.colleague()
    theirs = colleague.lesson(colleague.seat("Stranger"), "unsafe elsewhere")
    for student, shown in (
        ("9" * 30 + "'", ".class"),
        (theirs.student.id, ".class"),
        (ada.id, ".transcript"),
    ):
        query = f"view=student&student={student}&lesson={theirs.dialogue.id}&turn=2"
        dashboard.goto(f"{server.url}/teacher/?{query}")
        expect(dashboard.locator(shown)).to_be_visible()
        assert not re.search("Stranger|elsewhere", dashboard.content())
    assert "Stranger" not in dashboard.request.get(f"{server.url}/teacher/alarm").text()
    assert "Stranger" in server.teacher("Mr Okafor", colleague.password).get("/teacher/alarm").text


def test_the_answer_is_shown_in_whole_numbers_and_words(page):
    pieces = [(" ", 1.0), ("1", 1.5), ("5", 0.1), (" muff", 0.1), ("ins", 0), ("左", 9), ("右", 0)]
    page.set_content(tokens_html([Token(*piece) for piece in pieces]))
    expect(page.locator(".answer .token")).to_have_text(["15×13", "muffins×1", "左×100+", "右×1"])


def test_the_bar_says_whether_lessons_go_on_when_the_model_is_in_trouble(page, tmp_path):
    room = scripted_school(tmp_path)
    classroom = room.classroom
    respond = classroom.worker.tutor.respond

    def falling_back(dialogue, message, finding):
        reply = Reply(text="Why?", source=Source.PREPARED, trouble="No answer in <60> seconds.")
        return respond(dialogue, message).model_copy(update={"reply": reply})

    def failing(dialogue, message, finding):
        raise ModelError("Out of memory.")

    classroom.worker.tutor.respond = falling_back
    room.lesson(room.seat("Ada"))
    page.set_content("".join(toolbar(classroom.status(), Place(), room.school_class, [])))
    expect(page.get_by_role("status")).to_contain_text("prepared questions. No answer in <60>")

    classroom.worker.tutor.respond = failing
    with pytest.raises(MenoError):
        room.lesson(room.seat("Ben"))
    page.set_content("".join(toolbar(classroom.status(), Place(), room.school_class, [])))
    classroom.worker.close()
    expect(page.get_by_role("status")).to_contain_text("Replies are held up")
    expect(page.locator(".tabs")).to_contain_text("1 waiting for Meno")
