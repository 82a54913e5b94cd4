import re
from io import BytesIO
from itertools import product

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from core.problems import pictures
from core.problems.bank import starter_bank
from core.problems.problem import Problem
from core.store.store import Store
from harness.pages import (
    box,
    bring_own,
    join,
    messages,
    notice,
    pick,
    replies,
    say,
    sign_in,
    stage,
)

PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
SENDING = "**/messages"
CHROMEBOOK = {"viewport": {"width": 1366, "height": 650}}
"""What the browser's bars and the shelf leave of 1366 by 768."""
WCAG = {"runOnly": {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]}}
VOICES = """
window.spoken = [];
window.voices = [{name: "cloud", lang: "en-US", localService: false, default: true}];
window.SpeechSynthesisUtterance = function (text) { this.text = text };
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = ({text, voice}) => spoken.push([voice.name, text]);
"""


@pytest.fixture
def school(server, request):
    """A class of the test's own, with a teacher of its own."""
    return server.school().colleague(f"Mx {request.node.name[5:35]}")


def assert_accessible(page):
    violations = Axe().run(page, options=WCAG).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []


def button(page, name):
    return page.get_by_role("button", name=name)


@pytest.fixture
def lesson(page, server):
    join(page, server)
    pick(page)
    return page


def test_a_whole_lesson_needs_only_the_keyboard(page, server):
    page.goto(server.url + server.school().school_class.path)
    expect(page.get_by_text("Your class: My class")).to_be_visible()
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Ada\n")
    expect(page.get_by_text("What shall we work on?")).to_be_focused()
    for _ in ("seat code", "own problem", "subject", "grade", "first card"):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(replies(page)).to_have_count(1)
    stages = [stage(page).inner_text()]
    while stages[-1] != "Wrap up":
        expect(box(page)).to_be_focused()
        expect(box(page)).to_be_empty()
        page.keyboard.type("solved\n")
        expect(replies(page)).to_have_count(len(stages) + 1)
        stages.append(stage(page).inner_text())
    assert len(set(stages)) == 5
    expect(replies(page).last).to_be_in_viewport()
    page.keyboard.press("Shift+Tab")
    expect(page.get_by_role("button", name="Next problem")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_text("What shall we work on?")).to_be_visible()


def test_the_page_receives_no_secret_and_asks_no_other_host(page, server):
    requests, received = [], []

    def record(route):
        response = route.fetch()
        received.append(response.text())
        route.fulfill(response=response)

    page.on("request", lambda request: requests.append(request.url))
    page.route(lambda url: "/assets/" not in url, record)
    join(page, server)
    pick(page)
    say(page, "wrong $x^2$")
    page.reload()
    expect(replies(page)).to_have_count(2)
    page.unroute_all(behavior="ignoreErrors")

    problem, everything = starter_bank()["light-1"], "".join(received)
    plan = problem.plan
    secrets = [problem.solution, problem.knowledge_point, plan.summary, plan.steps[0].question]
    assert problem.question in everything and "Reply 1 to" in everything
    for secret in [*secrets, "Private note", '"answer"', '"verdict"']:
        assert max(secret.split("'"), key=len) not in everything
    assert [url for url in requests if not url.startswith((f"{server.url}/", "data:"))] == []


def test_maths_and_code_are_drawn_and_all_else_stays_text(page, server):
    text = "$5 and $3, 3*4*5, <img src=/a.png> ![b](/b.png) [c](/c) <form><b>d</b> %%%\n\n# e?"
    join(page, server, "<i>Ada</i> ${1+1} {{x}}")
    expect(page.locator("#who")).to_have_text("<i>Ada</i> ${1+1} {{x}}")
    bring_own(page)
    assert say(page, text) == f"Reply 0 to: {text}"
    expect(page.locator("#problem .said")).to_have_text(text)
    expect(page.locator(".said *")).to_have_count(0)
    say(page, "$\\frac{1}{2} < x$\n```python\nfor a in b: pass\n```")
    expect(replies(page).last.locator(".katex .frac-line")).to_be_attached()
    expect(replies(page).last.locator("pre .k").first).to_have_text("for")


def test_a_refused_message_is_explained_and_stays_in_the_box(lesson):
    box(lesson).press("Enter")
    expect(notice(lesson)).to_contain_text("Type something first")
    for text, why in (("word " * 500, "most is 2,000"), ("word " * 20_000, "far too long")):
        box(lesson).fill(text)
        box(lesson).press("Enter")
        expect(notice(lesson)).to_contain_text(why)
        expect(box(lesson)).to_have_value(text)
    say(lesson, "word")
    expect(notice(lesson)).to_have_count(0)


def test_a_double_click_or_a_lost_acknowledgement_sends_once(lesson):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    box(lesson).fill("first")
    lesson.get_by_role("button", name="Send").dblclick()
    expect(replies(lesson)).to_have_count(2)
    expect(box(lesson)).to_be_focused()
    lesson.route(SENDING, lose_the_answer, times=1)
    say(lesson, "second")
    expect(box(lesson)).to_be_empty()
    say(lesson, "third")
    expect(messages(lesson)).to_have_text(["first", "second", "third"])


def test_a_reload_keeps_the_lesson_the_draft_and_an_unsent_message(lesson):
    box(lesson).fill("half a thought")
    lesson.reload()
    expect(box(lesson)).to_have_value("half a thought")
    expect(lesson.locator("#problem li").last).to_have_text("C the Moon")
    lesson.route(SENDING, lambda route: route.abort())
    box(lesson).press("Enter")
    expect(notice(lesson)).to_contain_text("Trying again")
    lesson.goto("about:blank")
    lesson.unroute(SENDING)
    lesson.go_back()
    expect(messages(lesson)).to_have_text(["half a thought"])
    expect(box(lesson)).to_be_empty()


def test_a_message_typed_while_the_server_is_down_arrives_by_itself(lesson, server):
    assert server.stop() == 0
    box(lesson).fill("still here")
    box(lesson).press("Enter")
    try:
        expect(notice(lesson)).to_contain_text("Trying again")
    finally:
        server.start()
    expect(replies(lesson).last).to_have_text("Reply 1 to: still here")
    expect(notice(lesson)).to_have_count(0)


def test_the_page_follows_the_queue_and_a_pause(page, server):
    ben = server.student()
    ben.start()
    join(page, server)
    pick(page)
    store = Store(server.data)
    ada = page.request.get(f"{server.url}/api/lessons/current").json()["id"]
    # Stored behind the tutor's back, these wait until their lesson's next message wakes it.
    store.replies.add_message(ben.lesson_id, "early", "hello")
    store.replies.add_message(ada, "early", "unsafe here")
    expect(page.locator(".typing")).to_have_text("1 student is ahead of you")
    ben.say("right")
    expect(page.locator(".typing")).to_have_text("Meno is thinking")
    box(page).fill("hello")  # It is read together with the message that waits.
    box(page).press("Enter")
    expect(page.get_by_text("Let's pause here.")).to_be_visible()
    store.lessons.set_resumed(ada, 2)
    expect(page.get_by_text("Let's pause here.")).to_have_count(0)


def test_signing_out_leaves_nothing_for_the_next_child(lesson):
    say(lesson, "my own idea")
    box(lesson).fill("my next idea")
    lesson.get_by_role("button", name="Sign out").click()
    expect(lesson.get_by_label("Your name")).to_be_visible()
    expect(lesson.get_by_label("Your name")).to_be_empty()
    expect(messages(lesson)).to_have_count(0)
    assert "idea" not in lesson.evaluate("JSON.stringify(sessionStorage)")
    assert [cookie["name"] for cookie in lesson.context.cookies()] == ["meno_device"]


def test_a_phone_shows_the_problem_the_reply_and_the_box_at_once(new_page, server):
    page = new_page(**PHONE)
    join(page, server)
    page.get_by_role("radio", name="Python").check()
    page.get_by_role("radio", name="7").check()
    wanted = [p for p in starter_bank().values() if (p.subject, p.grade) == ("python", 7)]
    expect(page.locator(".cards button:visible b")).to_have_text([p.title for p in wanted])
    pick(page, wanted[0].id)
    say(page, "x" * 300)
    say(page, "right")
    for part in (page.locator("#problem h1"), replies(page).last, box(page), page.locator("#send")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_an_idle_page_neither_polls_nor_repaints(page, server):
    page.add_init_script(
        """window.calls = 0;
        for (const name of ["fetch", "requestAnimationFrame"]) {
          const real = window[name];
          window[name] = (...values) => (calls++, real(...values));
        }"""
    )
    join(page, server)
    pick(page)
    # Passes at the first two seconds in which the page does nothing.
    page.wait_for_function(
        "() => { const quiet = calls === 0; calls = 0; return quiet }", polling=2000
    )


def test_a_seat_is_reopened_on_another_device_only_by_its_code(new_page, server, school):
    first, second = new_page(), new_page(**CHROMEBOOK)
    join(first, server, "Noor", school.school_class.code)
    seat_code = first.locator("#seat-code").inner_text()
    assert_accessible(first)
    pick(first)
    second.goto(server.url)
    second.get_by_label("Class code").fill(school.school_class.code.lower())
    second.get_by_label("Your name").fill("noor")
    button(second, "Start").click()
    expect(second.get_by_label("Seat code")).to_be_focused()
    second.keyboard.type("12345\n")
    expect(notice(second)).to_contain_text("not the code for this seat")
    expect(button(second, "Start")).to_be_in_viewport(ratio=0.99)
    assert_accessible(second)
    second.get_by_label("Seat code").fill(seat_code)
    button(second, "Start").click()
    expect(replies(second)).to_have_count(1)

    for page, text in ((first, "from one tab"), (second, "from another")):
        box(page).fill(text)
    for page in (first, second):
        box(page).press("Enter")
    # They get one reply or two, as they overlap or not.
    for page, text in product((first, second), ("from one tab", "from another")):
        expect(messages(page).filter(has_text=text)).to_have_count(1)
        expect(replies(page).filter(has_text=text)).to_have_count(1)
    school.register.reset_seat(school.access.students(school.school_class.id)[0].id)
    for page in (first, second):
        expect(page.get_by_label("Your name")).to_be_visible()
        expect(messages(page)).to_have_count(0)


def test_the_student_and_the_teacher_reach_each_other(new_page, server, school):
    page, controls, class_id = new_page(**CHROMEBOOK), school.controls, school.school_class.id
    page.add_init_script(VOICES)
    join(page, server, code=school.school_class.code)
    pick(page)
    lesson_id = school.access.lessons(class_id)[0].dialogue.id
    button(page, "Raise my hand").dblclick()
    expect(button(page, "Lower my hand")).to_be_visible()
    button(page, "Flag this reply").click()
    expect(page.get_by_text("Sent to your teacher")).to_be_visible()
    hand, flagged = school.access.alerts()
    assert (hand.kind, flagged.kind) == ("hand", "flagged")
    controls.acknowledge(hand.id)
    expect(button(page, "Raise my hand")).to_be_visible()

    note = "<img src=x> ![a](/b) Look again."
    school.classroom.accounts.rename(school.teacher, "<b>Ms Lee</b>")
    school.classroom.controls(school.classroom.accounts.named("<b>Ms Lee</b>")).write(
        lesson_id, note
    )
    expect(replies(page).last).to_have_text(note)
    expect(page.locator(".author")).to_have_text("From <b>Ms Lee</b>")

    expect(button(page, "Read aloud")).to_have_count(0)
    page.evaluate("""voices.push({name: "device", lang: "en-GB", localService: true});
        speechSynthesis.dispatchEvent(new Event("voiceschanged"))""")
    button(page, "Read aloud").last.click()
    assert page.evaluate("spoken") == [["device", f"From <b>Ms Lee</b>\n{note}"]]

    controls.set_approving(class_id, True)
    box(page).fill("right")
    box(page).press("Enter")
    expect(page.locator(".typing")).to_contain_text("Your teacher is reading")
    assert "Reply 1" not in page.content()
    controls.approve(lesson_id, school.access.lesson(lesson_id).held.id, "And at night?")
    expect(replies(page).last).to_have_text("And at night?")
    controls.pause_class(class_id, True)
    expect(page.get_by_text("Your teacher has paused the lesson.")).to_be_in_viewport()
    for part in (page.locator("#problem li").last, button(page, "Send"), button(page, "Sign out")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == 1366
    assert_accessible(page)


def test_a_lesson_in_spanish_shows_its_picture_and_closes_with_a_question(new_page, server, school):
    drawn, bank = BytesIO(), school.classroom.bank
    Image.new("RGB", (600, 900), "teal").save(drawn, "PNG")
    image = pictures.as_uri(pictures.redrawn(drawn.getvalue()))
    problem = Problem(question="¿Cuántos?", answer="3", image=image, code="x = 1 + " * 30)
    first, last = bank.add(school.teacher.id, [problem, Problem(question="¿2 + 2?", answer="4")])
    school.register.delete_assignment(school.assignment.id)
    school.assign(
        problem_ids=(first,), language="es", closing_question=True, closing_problems={first: last}
    )
    page = new_page(locale="zh-CN", **CHROMEBOOK)
    page.goto(server.url + school.school_class.path)
    page.get_by_label("你的名字").fill("Inés")
    button(page, "开始").click()
    pick(page, first)
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator("#problem img")).to_have_js_property("naturalWidth", 600)
    address = page.locator("#problem img").get_attribute("src")
    assert server.student().http.get(address).status_code == 404
    button(page, "Enviar").click()
    expect(notice(page)).to_contain_text("Escribe algo primero")

    [lesson] = school.access.lessons(school.school_class.id)
    school.say(lesson.student, lesson.dialogue.id, *["solved"] * 4)
    expect(page.locator(".closing .said")).to_have_text("¿2 + 2?")
    assert_accessible(page)
    page.get_by_label("Tu mensaje").fill("4")
    button(page, "Enviar").click()
    button(page, "Siguiente problema").click()
    expect(page.locator(".cards button")).to_contain_text("Hecho")
    assert school.access.lesson(lesson.dialogue.id).closing.answer == "4"


def test_a_teacher_tries_a_problem_and_a_student_cannot_follow(page, server, school):
    path = school.classroom.trial(school.teacher, Problem(question="An unsaved one?", answer="1"))
    assert page.request.get(server.url + path).status == 401
    sign_in(page, server, school.teacher.name, school.password)
    page.goto(server.url + path)
    expect(page.get_by_text("You are trying this as a student.")).to_be_visible()
    expect(replies(page)).to_have_count(1)
    assert say(page, "right") == "Reply 1 to: right"
    expect(button(page, re.compile("hand|Problems"))).to_have_count(0)


def test_options_and_being_stuck_are_one_tap_and_a_problem_is_resumed(new_page, server):
    page = new_page(**PHONE)
    join(page, server)
    pick(page)
    box(page).fill("a mirror is what I")
    button(page, "a mirror").tap()
    expect(replies(page)).to_have_count(2)
    button(page, "I'm stuck").tap()
    expect(messages(page)).to_have_text(["a mirror", "I'm stuck."])
    expect(replies(page)).to_have_count(3)
    expect(box(page)).to_have_value("a mirror is what I")
    button(page, "Problems").tap()
    pick(page, "muffins-1")
    box(page).fill("right 34")
    box(page).press("ArrowLeft")
    button(page, "Fraction").tap()
    box(page).press("Enter")
    expect(page.locator("#chat .user .fraction")).to_have_text("3/4")
    expect(page.locator("#chat .mark")).to_have_text("Right")
    expect(replies(page)).to_have_count(2)
    button(page, "Problems").tap()
    page.locator('[data-problem="light-1"]', has_text="In progress").tap()
    expect(messages(page)).to_have_text(["a mirror", "I'm stuck."])
