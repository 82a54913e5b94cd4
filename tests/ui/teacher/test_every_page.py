"""The pages come from the dashboard's own list, so a new one is checked without being named."""

from playwright.sync_api import expect
from streamlit.proto.BackMsg_pb2 import BackMsg

from harness.pages import sign_in
from tests.ui.teaching import fits
from ui.teacher.place import LIVE_VIEWS, PAGES, Place, link

SCREENS = {"phone": (360, 640), "projector": (1920, 1080), "Chromebook": (1366, 768)}
OPEN = """href => {
    const link = document.body.appendChild(Object.assign(document.createElement("a"), {href}));
    link.click();
    link.remove();
}"""


def test_every_page_draws_fits_each_screen_and_asks_no_other_host(dashboard, room):
    """The `dashboard` fixture watches the requests."""
    ada = room.seat("Ada")
    room.lesson(ada, "wrong", "right")
    places = [(view, {}) for view in (*LIVE_VIEWS, *PAGES)] + [
        ("problems", {"problem": "light-1"}),
        ("student", {"student": ada.id, "turn": 2}),
        ("problems", {"drafts": 1}),
        ("reports", {"student": ada.id}),
    ]
    app, too_wide = dashboard.locator(".stApp"), []
    dashboard.wait_for_function("window.menoLinks")
    for view, details in places:
        dashboard.evaluate(OPEN, link(view, **details))
        drawn = link(view, student=details.get("student"))
        expect(app.locator(".bar")).to_have_attribute("data-place", drawn)
        expect(app).to_have_attribute("data-test-script-state", "notRunning")
        expect(app.locator(f".st-key-page-{Place(view).page}")).not_to_be_empty()
        expect(app.locator(".stException, .stHtml .error")).to_have_count(0)
        for screen, (width, height) in SCREENS.items():
            dashboard.set_viewport_size({"width": width, "height": height})
            if not fits(dashboard):
                too_wide.append((view, details, screen))
    assert too_wide == []


def test_a_link_and_back_are_followed_even_if_a_refresh_brings_the_old_address(page, server, room):
    crossed = []

    def relay(browser):
        meno = browser.connect_to_server()

        def cross(frame):
            message = BackMsg.FromString(frame)
            run = message.rerun_script
            if run.is_history_navigation:
                crossed.append(run.query_string)
                run.query_string = "" if run.query_string else "view=map"
            meno.send(message.SerializeToString())

        browser.on_message(cross)

    page.route_web_socket("**/stream", relay)
    sign_in(page, server)
    expect(page.get_by_text("Nobody is here yet")).to_be_visible()
    page.wait_for_function("window.menoLinks")
    page.get_by_role("link", name="Lesson map").click()
    expect(page.locator(".bar")).to_have_attribute("data-place", link("map"))
    page.go_back()
    expect(page.locator(".bar")).to_have_attribute("data-place", link("class"))
    assert crossed == ["view=map", ""]
