"""What a student and a teacher do in a browser."""

from playwright.sync_api import expect

from harness.serving import new_name

QUIET = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
"""Keeps Chromium from calling any host but this machine."""
REPLY_MS = 180_000
"""Long enough for a real model on a CPU."""


def sign_in(page, server, name="Teacher", password=None):
    page.goto(f"{server.url}/teacher")
    if page.get_by_label("Name").count():
        page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(password or server.password)
    page.get_by_role("button", name="Sign in").click()
    expect(page).to_have_url(f"{server.url}/teacher/")


def join(page, server, name=None, code=None):
    """Returns the student's name."""
    name = name or new_name()
    page.goto(server.url)
    page.get_by_label("Class code").fill(code or server.code)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_text("What shall we work on?")).to_be_visible()
    return name


def pick(page, problem_id="light-1"):
    """Returns once the tutor has opened the lesson."""
    page.locator(f'[data-problem="{problem_id}"]').first.click()
    expect(replies(page)).to_have_count(1, timeout=REPLY_MS)


def bring_own(page):
    page.get_by_role("button", name="Bring my own problem").first.click()
    expect(box(page)).to_be_visible()


def say(page, text):
    """Returns the tutor's reply."""
    before = replies(page).count()
    box(page).fill(text)
    box(page).press("Enter")
    expect(replies(page)).to_have_count(before + 1, timeout=REPLY_MS)
    return replies(page).last.inner_text()


def box(page):
    return page.get_by_label("Your message")


def replies(page):
    return page.locator("#chat .bot .said")


def messages(page):
    return page.locator("#chat .user .said")


def stage(page):
    return page.locator("#progress [aria-current]")


def notice(page):
    return page.locator(".notice:not(:empty)")
