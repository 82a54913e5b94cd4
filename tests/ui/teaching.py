"""What a teacher does on the dashboard, in a browser."""

from ui.teacher.place import PAGES

SETTLE = """async box => {
    const frame = () => new Promise(requestAnimationFrame);
    const expander = box.closest("details");
    while (expander?.style.height) await frame();  // Streamlit sets it while the expander opens.
    box.scrollIntoView({block: "center"});
    await frame();
    await frame();
}"""


def row(page, name):
    return page.locator(".class tbody tr").filter(has=page.get_by_text(name, exact=True))


def go(page, name):
    """To a page, or to a view of the live class."""
    group = next((entry.group for entry in PAGES.values() if entry.title == name), None)
    if group:
        page.get_by_test_id("stHeader").get_by_text(group).locator("visible=true").first.click()
        page.get_by_role("menuitem", name=name).click()
    else:
        page.locator(".bar, .tabs").get_by_role("link", name=name).click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose(page, label, option):
    box = page.get_by_role("combobox", name=label)
    # Scrolling closes a list of options, so all of it is over before the list opens.
    box.evaluate(SETTLE)
    box.fill(option)
    page.get_by_role("option", name=option).first.click()


def turns(page):
    return page.locator("article.turn")


def fits(page):
    return page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")
