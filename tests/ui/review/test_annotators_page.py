import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from core.research.review.questions import Task
from core.research.review.round import Label, Role
from core.research.review.sources import stored
from tests.reviewing import Bench, design, dialogue, specimens

CANDIDATES = {"Mentor-v3": "A question?", "medium-one": "B question?", "worst-one": "It is so."}


@pytest.fixture(scope="module")
def school(server):
    return server.school()


def two_tutors(count):
    good = [dialogue(n, candidates=CANDIDATES) for n in range(count)]
    return specimens(*good, *(dialogue(n, "Blurt-2", tells=True) for n in range(count)))


def begin(page, server, bench, name="Ines"):
    page.goto(f"{server.url}/review/{bench.tokens[name]}")
    at_item(page, 1)


def at_item(page, number):
    expect(page.locator("#desk")).to_have_attribute("data-item", str(number))


def saved(page):
    expect(page.get_by_role("status")).to_have_text("All saved")


def answer_by_keys(page, sheet):
    """Prefers the teacher who does not tell, and corrects each b2 to c9."""
    telling = [any(line.text.startswith("It is") for line in side) for side in sheet.sides]
    if sheet.kind == "ranking":
        page.keyboard.type("".join(str(at) for at, tells in enumerate(telling, 1) if not tells))
        page.keyboard.type(str(telling.index(True) + 1))
    elif sheet.kind == "comparison":
        page.keyboard.type("b" if telling[0] else "a")
    elif sheet.kind == "dialogue":
        page.keyboard.type("54321says why, usually\n")
    else:
        page.keyboard.type("yn" if "spr" in sheet.questions else "yyn")
        page.keyboard.type("nc9\n" if sheet.state == "b2" else "y")


def test_twenty_items_of_every_kind_are_done_without_the_mouse(page, server, school):
    bench = Bench(school, two_tutors(2), design(*Task))
    begin(page, server, bench)
    for number, sheet in bench.sheets().items():
        at_item(page, number)
        answer_by_keys(page, sheet)
    expect(page.get_by_text("All done")).to_be_visible()
    expect(page.locator("#count")).to_have_text("20 of 20 done")
    saved(page)
    given = {}
    for label in bench.ratings.labels:
        value = label.value[-1] if label.question == "indirectness" else label.value
        given.setdefault(label.question, set()).add(value)
    assert given == {
        **{"prr": {1}, "ndar": {1}, "spr": {1}, "iar": {0}, "state": {"c9", "d33", "e34"}},
        **{"guidance": {5}, "logicality": {4}, "flexibility": {3}, "repetitiveness": {2}},
        **{"clarity": {1}, "comment": {"says why, usually"}},
        **{"indirectness": {3}, "preference": {0}},
    }


def test_no_key_of_a_whole_ranking_reaches_the_next_item(page, server, school):
    found = specimens(*(dialogue(n, candidates=list("abcd")) for n in range(2)))
    bench = Bench(school, found, design(Task.RANKING))
    with page.expect_response("**/items/2"):
        begin(page, server, bench)
    page.keyboard.type("1234", delay=20)
    at_item(page, 2)
    page.keyboard.type("213\n")
    expect(page.get_by_text("All done")).to_be_visible()
    saved(page)
    ranks = [sheet.answers["indirectness"] for sheet in bench.sheets().values()]
    assert ranks == [[1, 2, 3, 4], [2, 1, 3, 4]]


def test_back_changes_an_answer_and_a_skipped_item_comes_round_again(page, server, school):
    bench = Bench(school, specimens(dialogue(1)), design())
    begin(page, server, bench)
    page.keyboard.type("yyy")
    at_item(page, 2)
    page.keyboard.press("ArrowLeft")
    at_item(page, 1)
    expect(page.get_by_role("button", name="Yes.", pressed=True)).to_be_visible()
    page.keyboard.press("ArrowDown")
    page.keyboard.type("ny")
    at_item(page, 2)
    page.keyboard.type("s")
    at_item(page, 3)
    page.keyboard.type("y")
    saved(page)
    page.reload()
    at_item(page, 3)
    page.keyboard.type("y")
    expect(page.get_by_text("Still unanswered: 1")).to_be_visible()
    page.keyboard.type("u")
    at_item(page, 2)
    assert bench.sheets()[1].answers == {"prr": 1, "ndar": 0, "iar": 1}


def test_answers_given_with_no_connection_outlive_the_tab_and_the_link(page, server, school):
    bench = Bench(school, specimens(dialogue(1)), design())
    with page.expect_response("**/items/3"):
        begin(page, server, bench)
    page.context.set_offline(True)
    page.keyboard.type("nnn")
    at_item(page, 2)
    expect(page.get_by_role("status")).to_contain_text("kept in this browser: 3")
    again = page.context.new_page()
    page.close()
    assert bench.ratings.labels == []
    again.context.set_offline(False)
    begin(again, server, bench, "Jun")
    bench.reviews.renew_link(bench.round, bench.reviews.raters(bench.round)[0].id)
    again.goto(f"{server.url}/review/{bench.reviews.raters(bench.round)[0].token}")
    at_item(again, 2)
    assert [(label.rater, label.value) for label in bench.ratings.labels] == [("Ines", 0)] * 3


def test_nothing_blind_reaches_the_browser(page, server, school):
    found = two_tutors(1)
    noted = found[0].turns[0].model_copy(update={"evaluation": "Consultant's own note"})
    found[0] = found[0].model_copy(update={"turns": (noted, *found[0].turns[1:])})
    bench = Bench(school, found, design(*Task), title="Athena against the rest")
    for item in bench.ratings.items:
        bench.reviews.save(Label(item.id, "comment", Role.ANNOTATOR, "Kofi", "Kofi's view", 0))
        bench.reviews.save(Label(item.id, "indirect_score", Role.SCORE, "proxy-9B", 7.654321, 0))
    received = []
    page.on("response", lambda response: response.status == 200 and received.append(response))
    begin(page, server, bench)
    for number in list(bench.sheets())[1:]:
        page.keyboard.press("ArrowRight")
        at_item(page, number)
    everything = " ".join(each.url + str(each.headers) + each.text() for each in received)
    assert "It is 100. Can you say that back?" in everything and "B question?" in everything
    hidden = ["Athena", "Blurt", *CANDIDATES, "sum-0", "Kofi", "proxy-9B", "7.654", "own note"]
    assert [word for word in [*hidden, bench.tokens["Jun"]] if word in everything] == []
    assert all(each.url.startswith(f"{server.url}/review/") for each in received)


def test_markup_in_anyones_words_stays_text_on_an_accessible_page(page, server, school):
    markup = "</script><img src=x onerror=alert(1)> **hi**"
    turns = [{"student": markup, "state": "b2", "action": markup, "teacher": markup}]
    found = specimens(dialogue(1, turns=turns, problem={"question": markup, "answer": markup}))
    bench = Bench(school, found, design(raters=(markup,)))
    begin(page, server, bench, markup)
    page.keyboard.type("yy")
    expect(page.get_by_text(markup)).to_have_count(6)
    assert page.locator("img").count() == 0
    assert Axe().run(page).violations_count == 0


def test_a_deleted_students_items_leave_a_page_that_is_already_open(page, server, school):
    ada = school.seat("Ada")
    school.register.set_consent(ada.id, True)
    school.lesson(ada, "wrong", "right")
    lessons, _ = stored(school.classroom, school.teacher, [school.school_class.id])
    begin(page, server, Bench(school, lessons, design()))
    school.classroom.store.students.delete(ada.id)
    page.keyboard.type("y")
    expect(page.locator("#count")).to_have_text("0 of 0 done")
    expect(page.get_by_text("Reply 0")).to_be_hidden()


def test_a_closed_round_says_so_at_the_next_answer(page, server, school):
    bench = Bench(school, specimens(dialogue(1)), design())
    begin(page, server, bench)
    bench.reviews.set_closed(bench.round, True)
    page.keyboard.type("y")
    expect(page.get_by_text("Ask your coordinator")).to_contain_text("kept in this browser: 1")
    assert bench.ratings.labels == []


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("1/answers/prr", {"value": True}, 422),
        ("1/answers/prr", {"value": 5}, 400),
        ("1/answers/nothing", {"value": 1}, 400),
        ("4/answers/prr", {"value": 1}, 404),
        (f"{2**64}/skipped", None, 422),
    ],
)
def test_a_request_that_the_page_would_not_make_is_refused(stranger, school, path, body, status):
    bench = Bench(school, specimens(dialogue(1)), design())
    response = stranger.put(f"/review/{bench.tokens['Ines']}/items/{path}", json=body)
    assert (response.status_code, bench.ratings.labels) == (status, [])


def test_a_link_opens_nothing_but_its_queue(stranger, school):
    bench = Bench(school, specimens(dialogue(1)), design())
    assert stranger.get(f"/review/{bench.tokens['Ines']}").status_code == 200
    assert stranger.get("/teacher/?view=review").status_code == 303
    assert stranger.get(f"/review/{bench.tokens['Ines']}x").status_code == 404
    assert stranger.get(f"/review/{bench.tokens['Ines']}x/items/1").status_code == 404
