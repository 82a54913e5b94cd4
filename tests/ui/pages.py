"""What a student and a teacher do in a browser."""

from playwright.sync_api import expect


def sign_in(page, server):
    page.goto(f"{server.url}/teacher")
    page.get_by_label("Password").fill(server.password)
    page.get_by_role("button", name="Sign in").click()
    expect(page).to_have_url(f"{server.url}/teacher/")
