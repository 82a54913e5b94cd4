from contextlib import closing

from playwright.sync_api import expect

from harness import pages
from tests.learning import EQUATIONS, key_of
from tests.ui.teaching import choose, go, press

MARKUP = "<b>4</b> or *5*"


def test_a_teacher_runs_a_pilot_from_one_page_and_a_student_sits_and_practises(
    dashboard, room, server, new_page
):
    go(dashboard, "Pilot")
    choose(dashboard, "Skills, in the order", EQUATIONS)
    expect(dashboard.get_by_text("Each check has 2 questions")).to_be_visible()
    dashboard.keyboard.press("Escape")
    dashboard.get_by_text("None", exact=True).click()
    dashboard.get_by_label("Title, which students see").fill("Algebra")
    press(dashboard, "Set up the pilot")
    press(dashboard, "Close them")
    expect(dashboard.get_by_role("button", name="Close them")).to_have_count(0)
    press(dashboard, "Open the first check")

    phone = new_page(viewport={"width": 360, "height": 640})
    phone.goto(server.url + room.school_class.path)
    phone.get_by_label("Your name").fill("Ada")
    press(phone, "Start")

    def send(text):
        pages.box(phone).fill(text)
        pages.box(phone).press("Enter")

    expect(phone.get_by_text("Question 1 of 2")).to_be_visible()
    expect(phone.get_by_role("button", name="Problems")).to_be_hidden()
    [ada] = room.access.students(room.school_class.id)
    send(key_of(room, ada))
    expect(phone.get_by_text("Question 2 of 2")).to_be_visible()
    expect(phone.locator(".mark")).to_have_count(0)
    expect(phone.locator("body.sending")).to_have_count(0)
    press(phone, "I don't know")
    expect(phone.get_by_text("That's the whole check.")).to_be_visible()
    expect(phone.get_by_text("You need it to come back")).to_be_visible()

    press(dashboard, "Close the check and start the practice")
    expect(dashboard.get_by_text("This pilot cannot say.")).to_be_visible()
    expect(dashboard.locator(".total td").first).to_have_text("50%")
    press(phone, "Practise")
    expect(phone.get_by_text("Try this one by yourself")).to_be_visible()
    foreseen = room.classroom.store.answers.on_screen(ada.id).problem.plan.misconceptions[0]
    send(foreseen.answer)
    expect(phone.locator(".mark")).to_have_text("Not yet")
    press(phone, "Work it out with Meno")
    expect(phone.get_by_text("Reply 0 to:")).to_be_visible()

    go(dashboard, "Skills")
    point = dashboard.locator(".point:visible")
    expect(point).to_contain_text(foreseen.belief)
    expect(dashboard.locator(".skill-grid .level")).to_contain_text("1/3")
    press(dashboard, "Correct this")
    dashboard.get_by_label("What they believe").fill(MARKUP)
    press(dashboard, "Save the correction")
    expect(point).to_contain_text(MARKUP)
    dashboard.keyboard.press("Escape")
    dashboard.locator(".skill-grid").get_by_role("link", name="Ada").click()
    press(dashboard, "Mark as secure")
    expect(dashboard.get_by_text("Secure, on your word")).to_be_visible()
    expect(point).to_have_count(0)

    [pilot] = room.classroom.pilots(room.teacher).of_class(room.school_class.id)
    address, colleague = f"/teacher/records/pilot/{pilot.id}", room.colleague()
    with closing(server.teacher()) as own:
        assert "This pilot cannot say." in own.get(f"{address}/print").text
        assert ",tutor,0,50.0,,,1,0,1" in own.get(f"{address}/children.csv").text
    with closing(server.teacher(colleague.teacher.name, colleague.password)) as other:
        assert other.get(f"{address}/print").status_code == 404
