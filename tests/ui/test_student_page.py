import pytest
from playwright.sync_api import expect

from core.classroom.store import Store
from core.problems.bank import starter_bank
from tests.ui.pages import box, bring_own, join, messages, notice, pick, replies, say, stage

PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
SENDING = "**/messages"


@pytest.fixture
def lesson(page, server):
    join(page, server)
    pick(page)
    return page


def test_a_whole_lesson_needs_only_the_keyboard(page, server):
    page.goto(server.url)
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Ada\n")
    expect(page.get_by_text("What shall we work on?")).to_be_focused()
    for _ in ("own problem", "subject", "grade", "first card"):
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
    for text, why in (("word " * 500, "the most is 2,000"), ("word " * 20_000, "far too long")):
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
    ben = server.student("Ben")
    ben.start()
    join(page, server)
    pick(page)
    store = Store(server.data)
    ada = page.request.get(f"{server.url}/api/lessons/current").json()["id"]
    # Stored behind the tutor's back, these wait until their lesson's next message wakes it.
    store.add_message(ben.lesson_id, "early", "hello")
    store.add_message(ada, "early", "hello")
    expect(page.locator(".typing")).to_have_text("1 student is ahead of you")
    ben.say("right")
    expect(page.locator(".typing")).to_have_text("Meno is thinking")
    box(page).fill("unsafe")
    box(page).press("Enter")
    expect(page.get_by_text("Let's pause here.")).to_be_visible()
    store.set_resumed(ada, 3)
    expect(page.get_by_text("Let's pause here.")).to_have_count(0)


def test_signing_out_leaves_nothing_for_the_next_child(lesson):
    say(lesson, "my own idea")
    box(lesson).fill("my next idea")
    lesson.get_by_role("button", name="Sign out").click()
    expect(lesson.get_by_label("Your name")).to_be_visible()
    expect(lesson.get_by_label("Your name")).to_be_empty()
    expect(messages(lesson)).to_have_count(0)
    assert "idea" not in lesson.evaluate("JSON.stringify(sessionStorage)")
    assert lesson.context.cookies() == []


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
