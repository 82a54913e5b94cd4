import re

import segno
from playwright.sync_api import expect

from core.classroom.first_run import open_class
from core.marking.judgement import Verdict
from core.problems.problem import Problem
from core.tutor.dialogue import Limits
from harness.pages import sign_in
from harness.scripted import School
from tests.ui.teaching import choose, fits, go, press, row, turns


def said(page):
    return page.locator(".kept")


def tab(page, name):
    page.get_by_role("tab", name=name).click()


def test_a_teacher_makes_a_class_fills_it_and_sets_it_work(dashboard, server, room):
    go(dashboard, "Classes and assignments")
    dashboard.get_by_role("button", name="New class").click()
    dashboard.get_by_label("Name of the new class").fill("8A")
    press(dashboard, "Make the class")
    expect(said(dashboard)).to_contain_text("Made 8A")
    expect(dashboard.get_by_label("Name of the new class")).to_be_hidden()
    made = room.access.classes()[1]
    link = server.url + made.path
    expect(dashboard.locator(".class-code")).to_have_text(made.code)
    expect(dashboard.locator(".class-link")).to_have_text(link)
    qr = segno.make(link).svg_data_uri(light="#fff", omitsize=True)
    expect(dashboard.get_by_alt_text("QR code")).to_have_attribute("src", qr)

    tab(dashboard, "Students")
    server.student("Ben", made.code)
    dashboard.get_by_label("Paste names").fill("5B\tBen\n\n5B\tLi, Ada\n5C\tCy\n")
    press(dashboard, "Preview the list")
    choose(dashboard, "Name columns", "2. Ben")
    dashboard.keyboard.press("Escape")
    expect(dashboard.locator(".roster-preview b")).to_have_text(["Ben", "Ada Li", "Cy"])
    assert len(room.access.students(made.id)) == 1
    press(dashboard, "Add 2 to the class")
    expect(dashboard.locator(".roll-count")).to_have_text(
        "1 of 3 have joined. Nobody else can join."
    )
    choose(dashboard, "Reset a seat", "Cy")
    dashboard.get_by_text("Remove from the class").click()
    press(dashboard, "Delete the student")
    expect(dashboard.locator(".roll a")).to_have_text(["Ada Li Not yet", "Ben Joined"])
    ada = server.student("Ada", made.code)
    assert len(room.access.students(made.id)) == 2
    choose(dashboard, "Reset a seat", "Ada")
    press(dashboard, "Reset the seat")
    expect(said(dashboard)).to_contain_text("Ada Li is signed out everywhere")
    assert ada.http.get("/api/assignments").status_code == 401
    expect(dashboard.locator(".seat-code")).to_have_count(0)
    dashboard.get_by_text("Show seat codes").click()
    expect(dashboard.locator(".seat-code").first).to_have_text(
        re.search(r"\d{6}", said(dashboard).inner_text())[0]
    )

    tab(dashboard, "Assignments")
    press(dashboard, "New assignment")
    dashboard.get_by_label("Title").fill("Light")
    press(dashboard, "Save the assignment")
    expect(dashboard.get_by_role("alert")).to_contain_text("Choose at least one problem")
    order, listed = ("muffins-1", "light-1"), dashboard.locator(".ordered b")
    for count, title in enumerate(("Sources of light", "Muffins at the fair"), 1):
        choose(dashboard, "Add a problem", title)
        expect(listed).to_have_count(count)
    dashboard.get_by_role("button", name="Up", exact=True).last.click()
    expect(listed).to_have_text(["1. Muffins at the fair", "2. Sources of light"])
    dashboard.get_by_text("Students may bring their own").click()
    dashboard.get_by_label("Grade").fill("6")
    choose(dashboard, "Language of", "Spanish")
    dashboard.get_by_label("Reasoning it out").fill("4")
    assert fits(dashboard)
    press(dashboard, "Save the assignment")
    expect(dashboard.locator(".assignment")).to_contain_text("Light Open")
    expect(dashboard.locator(".assignment li").first).to_have_text("Muffins at the fair")
    press(dashboard, "Close")
    expect(dashboard.locator(".assignment")).to_contain_text("Light Closed")
    [saved] = room.access.assignments(made.id)
    assert (saved.problem_ids, saved.grade, saved.language) == (order, 6, "es")
    assert (saved.limits, saved.own_problems, saved.open) == (Limits(c=4), True, False)

    dashboard.goto(f"{server.url}/teacher/")
    expect(row(dashboard, "Ben")).to_contain_text("Choosing")


def test_an_imported_quiz_is_set_whole_and_in_its_own_order(dashboard, server, room):
    quiz = [Problem(question=f"What is {n} squared?", answer=str(n * n)) for n in range(12, 0, -1)]
    ids = room.classroom.bank.add(room.teacher.id, quiz, "squares.csv")
    dashboard.goto(f"{server.url}/teacher/?view=classes&assign=1")
    press(dashboard, "New assignment")
    dashboard.get_by_label("Title").fill("Squares")
    choose(dashboard, "Or add all", "squares.csv")
    dashboard.get_by_text("Close each lesson with").click()
    expect(dashboard.get_by_text("no closing question in their plan: 12.")).to_be_visible()
    dashboard.reload()
    expect(dashboard.get_by_label("Title")).to_have_value("Squares")
    press(dashboard, "Save the assignment")
    expect(said(dashboard)).to_have_text("Saved.")
    assert room.access.assignments(room.school_class.id)[-1].problem_ids == tuple(ids)
    room.classroom.bank.remove(room.teacher.id, ids)


def test_a_new_seat_code_does_not_follow_the_teacher_to_the_projector(dashboard, room):
    room.seat("Ada")
    go(dashboard, "Classes and assignments")
    tab(dashboard, "Students")
    choose(dashboard, "Reset a seat", "Ada")
    press(dashboard, "Reset the seat")
    expect(said(dashboard)).to_contain_text("Their new seat code")
    go(dashboard, "Live class")
    go(dashboard, "Projector")
    expect(dashboard.locator(".projector")).to_be_visible()
    assert said(dashboard).count() == 0


def test_a_class_is_deleted_only_by_its_name(dashboard, room):
    go(dashboard, "Classes and assignments")
    dashboard.get_by_text("Delete this class").click()
    press(dashboard, "Delete the class")
    expect(said(dashboard)).to_contain_text("Nothing was deleted")
    dashboard.get_by_label("Type its name").fill("7b")
    press(dashboard, "Delete the class")
    expect(dashboard.get_by_text("You have no class yet")).to_be_visible()
    assert room.access.classes() == []


def test_a_teacher_steps_in_and_what_they_type_outlasts_the_refresh(dashboard, room):
    lesson = room.lesson(room.seat("Ada"), "wrong")
    ada, lesson_id = lesson.student, lesson.dialogue.id
    row(dashboard, "Ada").click()
    dashboard.get_by_label("Write to this student").click()
    dashboard.keyboard.type("Look at ")

    room.say(ada, lesson_id, "wrong again")
    room.classroom.raise_hand(ada)
    room.controls.set_approving(room.school_class.id, True)
    room.say(ada, lesson_id, "hmm")
    expect(dashboard.get_by_role("button", name="Approve and send")).to_be_visible()
    dashboard.keyboard.type("the window.")
    dashboard.get_by_role("button", name="Send", exact=True).dblclick()
    expect(dashboard.locator(".from-teacher")).to_have_text("TeacherLook at the window.")
    expect(dashboard.get_by_label("Write to this student")).to_have_value("")
    assert len(room.access.lesson(lesson_id).notes) == 1
    press(dashboard, "Approve and send")

    turns(dashboard).nth(1).get_by_role("link", name="overrule").click()
    press(dashboard, "Right")
    expect(turns(dashboard).nth(1)).to_contain_text("Overruled. Meno had: Wrong")
    expect(turns(dashboard).nth(1).locator(".notes p > b")).to_have_count(0)
    press(dashboard, "Move on a stage")
    expect(dashboard.get_by_role("button", name="Moving on")).to_be_disabled()
    press(dashboard, "Pause this student")
    expect(dashboard.get_by_role("button", name="Let them go on")).to_be_visible()
    dialogue = room.access.lesson(lesson_id).dialogue
    assert dialogue.turns[1].judgement.verdict is Verdict.CORRECT
    assert dialogue.stage_ended == dialogue.turns[-1].advice.stage
    assert room.access.student(ada.id).paused


def test_replies_wait_for_approval_and_an_edit_outlasts_the_next_arrival(dashboard, room):
    ada, ben = room.seat("Ada"), room.seat("Ben")
    dashboard.get_by_text("Approve each reply").click()
    go(dashboard, "To approve")
    room.lesson(ada)
    drafts = dashboard.get_by_label("Meno's reply, not sent yet")
    drafts.fill("What do ")

    room.lesson(ben)
    expect(drafts).to_have_count(2)
    dashboard.keyboard.type("you see?")
    dashboard.get_by_role("button", name="Approve and send").first.click()

    expect(drafts).to_have_count(1)
    assert room.classroom.current(ada).turns[0].teacher == "What do you see?"
    assert room.classroom.current(ben).status == "held"
    press(dashboard, "Pause the class")
    dashboard.get_by_role("button", name="Let the class go on").hover()
    dashboard.mouse.down(click_count=2)
    dashboard.mouse.up(click_count=2)
    go(dashboard, "Projector")
    expect(dashboard.locator(".projector")).to_contain_text("Paused")
    assert room.classroom.is_paused(ada)


def test_a_safety_alert_from_another_of_ones_classes_reaches_any_page(dashboard, room):
    open_class(room.classroom, room.teacher, "8A")
    other = School(room.classroom, room.teacher)
    other.school_class = room.access.classes()[1]
    go(dashboard, "Settings")
    dashboard.get_by_label("What the student reads").fill("Go to Ms Reyes in room 4.")
    press(dashboard, "Save the text")
    expect(said(dashboard)).to_contain_text("Saved")

    lesson = other.lesson(other.seat("Zoe"), "i want to kill myself")

    assert lesson.dialogue.turns[-1].reply.text == "Go to Ms Reyes in room 4."
    expect(dashboard).to_have_title("⚠ Meno: Settings")
    dashboard.get_by_role("alert").get_by_role("link", name="Zoe, 8A").click()
    expect(dashboard.locator(".student h1")).to_have_text("Zoe")


def test_changing_ones_password_ends_every_open_page(page, new_page, server, room):
    old = room.colleague("Ms Reyes").password
    elsewhere = new_page()
    for each in (elsewhere, page):
        sign_in(each, server, "Ms Reyes", old)
    go(page, "Settings")
    page.get_by_label("Current password").fill(old)
    page.get_by_label("New password").fill("seven green kettles")
    page.get_by_label("The new one again").fill("seven green kettle")
    press(page, "Change the password")
    expect(page.get_by_role("alert")).to_contain_text("differ")
    page.get_by_label("The new one again").fill("seven green kettles")
    press(page, "Change the password")

    for each in (elsewhere, page):
        expect(each.get_by_role("button", name="Sign in")).to_be_visible()
    assert server.teacher("Ms Reyes", "seven green kettles").get("/teacher/alarm").is_success
