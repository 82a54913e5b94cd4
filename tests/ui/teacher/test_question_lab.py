from playwright.sync_api import expect

from tests.ui.teaching import choose, fits, go, press

MARKUP = "<img src=//example.invalid/x> ![a](//example.invalid/y) **How** many are on a tray?"


def test_typed_questions_are_scored_and_stay_text(dashboard):
    go(dashboard, "Question lab")
    press(dashboard, "Score them")
    expect(dashboard.get_by_text("Type a question first.")).to_be_visible()

    choose(dashboard, "Problem", "muffins")
    expect(dashboard.locator(".lab-problem")).to_contain_text("Answer 15")
    dashboard.get_by_label("Question 1").fill(MARKUP)
    dashboard.get_by_label("Question 3").fill("Is it 15?")
    press(dashboard, "Score them")
    results = dashboard.locator(".lab-results > li")
    expect(results.locator("h3")).to_have_text([MARKUP, "Is it 15?"])
    expect(results.first.get_by_text("IndirectScore 6.5")).to_be_hidden()
    results.first.get_by_text("What a model playing the student made of it").click()
    expect(results.first.get_by_text("IndirectScore 6.5")).to_be_visible()
    expect(results.first).not_to_contain_text("Meno would not ask this")
    expect(results.last).to_contain_text("Meno would not ask this")
    expect(results.last.locator(".answer .token b")).to_have_text("15")
    assert fits(dashboard)
