"""The Problems and Import pages, in a real browser."""

import pytest
from playwright.sync_api import expect

from core.problems.entry import PlanStatus
from core.problems.plan import Plan, Step
from core.problems.problem import Problem
from harness import pages
from tests.core.problems.banks import picture, zipped
from tests.core.problems.library import LIBRARY
from tests.ui.teaching import go, press

MARKUP = "<img src=x onerror=alert(1)> ![a](/b.png) **c**"
WATCH_FOR_TWO = """selector => {
    window.doubled = false;
    const look = () => (doubled ||= document.querySelectorAll(selector).length > 1);
    new MutationObserver(look).observe(document.body, {childList: true, subtree: true});
}"""


@pytest.fixture(scope="module")
def school(server):
    return server.school()


@pytest.fixture(scope="module")
def page(browser, server):
    """One signed-in page for the whole file, since loading the dashboard is most of the time."""
    context = browser.new_context(viewport={"width": 1366, "height": 768})
    page = context.new_page()
    pages.sign_in(page, server)
    yield page
    context.close()


def visit(page, server, query):
    page.goto(f"{server.url}/teacher/?{query}")


def type_in(page, label, text):
    box = page.get_by_label(label, exact=True).first
    box.fill(text)
    box.blur()


def upload(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def stored(school, words):
    entries = school.classroom.bank.entries(school.teacher.id)
    return [entry for entry in entries if words in entry.problem.question]


def test_a_teacher_writes_a_problem_hears_of_a_give_away_and_tries_it(page, server, school):
    visit(page, server, "view=problems")
    page.get_by_role("link", name="Write a problem").click()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("Type the question first.")).to_be_visible()
    type_in(page, "Question", "How many buns fill 4 trays of 6?")
    type_in(page, "Option A", "10")
    type_in(page, "Option B", "24")
    page.get_by_role("radiogroup").get_by_text("B", exact=True).click()
    type_in(page, "Step 1", "Is it 24 buns?")
    upload(page, "trays.png", picture())
    expect(page.get_by_alt_text("The problem's picture")).to_be_visible()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".editor-notices li")).to_contain_text("Step 1:")

    type_in(page, "Step 1", "How many buns are on one tray?")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".editor-notices li")).to_have_count(0)
    (entry,) = stored(school, "4 trays of 6")
    assert (entry.problem.answer, entry.status) == ("24", PlanStatus.APPROVED)
    assert entry.problem.plan.steps == (Step(question="How many buns are on one tray?"),)

    page.get_by_role("button", name="Try it as a student").click()
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Open it in a new tab").click()
    expect(opened.value.get_by_text("How many buns fill 4 trays of 6?").first).to_be_visible()
    expect(opened.value.locator("#problem img")).to_be_visible()
    opened.value.close()


def test_nothing_typed_is_lost_to_escape_the_menu_a_reload_or_a_save(page, server, school):
    visit(page, server, "view=problems&new=1")
    type_in(page, "Answer", "Steam")
    page.evaluate(WATCH_FOR_TWO, "input[aria-label='Other right answers']")
    type_in(page, "Option A", "ice")
    expect(page.get_by_text('The answer "Steam" is none of the options.')).to_be_visible()
    type_in(page, "Option B", "steam")
    expect(page.get_by_role("radio", name="B")).to_be_checked()
    assert not page.evaluate("doubled")
    type_in(page, "Step 1", "What does heat do?")
    page.get_by_text("More", exact=True).first.click()
    page.get_by_label("An easier way to ask").first.fill("Is it hot?")
    page.keyboard.press("Escape")
    page.get_by_role("tab", name="Words").click()
    type_in(page, "Word 1", "boil")
    page.get_by_label("Question", exact=True).fill("What does boiling water become?")
    go(page, "Import")
    expect(page.get_by_role("heading", name="Import")).to_be_visible()
    visit(page, server, "view=problems&new=1")
    expect(page.get_by_text("These are the changes that you left here.")).to_be_visible()
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text('give "boil" its meaning')
    page.get_by_role("tab", name="Words").click()
    type_in(page, "What it means", "To bubble with heat.")
    press(page, "Save")
    expect(page.get_by_role("button", name="Drop the plan")).to_be_visible()
    (entry,) = stored(school, "boiling water become")
    step = Step(question="What does heat do?", smaller="Is it hot?")
    assert entry.problem.answer == "steam"
    assert entry.problem.plan == Plan(steps=(step,), glossary={"boil": "To bubble with heat."})

    page.get_by_role("tab", name="Steps").click()
    type_in(page, "Step 1", "A slip")
    press(page, "Discard changes")
    press(page, "Yes, discard them")
    expect(page.get_by_label("Step 1", exact=True)).to_have_value(step.question)
    assert school.classroom.store.forms.get(school.teacher.id, "problem ") is None


def test_a_corrected_key_is_not_saved_with_a_plan_that_ends_on_the_old_one(page, server, school):
    plan = Plan(summary="The answer is: 25.")
    wrong = Problem(question="How many eggs fill 4 boxes of 6?", answer="25", plan=plan)
    (name,) = school.classroom.bank.add(school.teacher.id, [wrong])
    visit(page, server, f"view=problems&problem={name}")
    type_in(page, "Answer", "24")
    press(page, "Save")
    expect(page.locator(".old-key li")).to_have_text("The summary still gives the old answer.")
    assert school.classroom.bank.get(name).answer == "25"
    press(page, "Drop them, and save")
    expect(page.get_by_text("Meno will draft a plan for it.")).to_be_visible()
    assert (school.classroom.bank.get(name).answer, school.classroom.bank.get(name).plan) == (
        "24",
        None,
    )


def test_a_thin_plan_is_drafted_again_once_it_has_a_solution(page, server, school):
    plan = Plan(steps=(Step(question="What is 5 × 6?", from_solution=True),), drafted_by="a model")
    thin = Problem(question="How many pens are in 5 packs of 6, less 2?", answer="28", plan=plan)
    bank = school.classroom.bank
    (name,) = bank.add(school.teacher.id, [thin])
    visit(page, server, "view=problems")
    page.get_by_role("link", name="Read and approve the drafts").click()
    card = page.locator(".drafted", has_text="5 packs of 6")
    expect(card).to_contain_text("Add a worked solution, and Meno will draft it again.")
    card.get_by_role("link", name="Edit").click()
    type_in(page, "Worked solution", "5 × 6 = 30. 30 − 2 = 28.")
    press(page, "Save and approve")
    expect(page.get_by_text("Meno will draft a plan for it.")).to_be_visible()
    assert (bank.get(name).solution, bank.get(name).plan) == ("5 × 6 = 30. 30 − 2 = 28.", None)
    assert bank.entry(school.teacher.id, name).status is PlanStatus.WAITING


def test_a_copy_of_a_starter_problem_loses_nothing_on_its_way_through_the_boxes(
    page, server, school
):
    visit(page, server, "view=problems&problem=muffins-1")
    page.get_by_role("button", name="Save as my copy").click()
    expect(page.get_by_role("button", name="Save", exact=True)).to_be_visible()
    original = school.classroom.bank.get("muffins-1")
    copy, _ = stored(school, original.question)
    assert copy.problem == original.model_copy(update={"id": copy.id})


def test_another_methods_steps_are_shown_in_a_draft_and_can_be_edited(page, server, school):
    left, tenth = Step(question="What share is left?", answer="90%"), Step(question="What is 10%?")
    plan = Plan(steps=[tenth], other_ways=[[left]], drafted_by="a model")
    kite = Problem(question="A £30 kite has 10% off. What does it cost?", answer="27", plan=plan)
    (name,) = school.classroom.bank.add(school.teacher.id, [kite])
    visit(page, server, "view=problems")
    page.get_by_role("link", name="Read and approve the drafts").click()
    card = page.locator(".drafted", has_text="£30 kite")
    expect(card).to_contain_text(f"If they take another way: {left.question}")
    card.get_by_role("link", name="Edit").click()
    type_in(page, "Method 2, step 1", "What percentage is left?")
    press(page, "Save and approve")
    expect(page.get_by_text("Saved.", exact=True)).to_be_visible()
    [[step]] = school.classroom.bank.get(name).plan.other_ways
    assert (step.question, step.answer) == ("What percentage is left?", "90%")


def test_an_upload_is_previewed_asks_about_unclear_keys_and_is_added_once(page, server, school):
    sheet = (
        "Question;A;B;Answer\nImported: 1 + 1?;2;3;2\n"
        f"Imported: {MARKUP};x;y;x\nImported: frozen?;snow;rain;E\n"
        "Who imported the first tea?;Ann;Bo;Ann\n"
    ).encode()
    visit(page, server, "view=import")
    upload(page, "quiz.csv", sheet)
    expect(page.get_by_text("Read 2 of 4 questions.")).to_be_visible()
    expect(page.get_by_role("row", name="row 4")).to_contain_text('"E" is not one of the 2')
    expect(page.locator(".preview")).to_contain_text(MARKUP)
    expect(page.get_by_role("row", name="first tea")).to_contain_text("Pure recall")
    assert stored(school, "Imported") == []

    expect(page.get_by_role("row", name="first tea")).to_contain_text("Option")
    page.evaluate(WATCH_FOR_TWO, ".preview")
    page.get_by_role("combobox", name="The answer in row 2").click()
    page.get_by_role("option", name="3", exact=True).click()
    expect(page.locator(".preview").get_by_role("row", name="row 2")).to_contain_text("3 ✓")
    page.get_by_text("The option's text", exact=True).click()
    expect(page.locator(".preview").get_by_role("row", name="row 2")).to_contain_text("2 ✓")
    assert not page.evaluate("doubled")
    page.get_by_role("button", name="Add 3 to my problems").click()
    expect(page.get_by_text("Problems added: 3.")).to_be_visible()
    assert [entry.problem.answer for entry in stored(school, "Imported")] == ["2", "x"]
    upload(page, "quiz again.csv", sheet)
    expect(page.locator(".preview").get_by_text("Already there")).to_have_count(2)
    expect(page.get_by_role("button", name="to my problems")).to_have_count(0)


def test_only_the_drafts_that_are_shown_and_ticked_are_approved(page, server, school):
    plan = Plan(steps=(Step(question=MARKUP),), drafted_by="a model")
    drafts = [
        Problem(question=f"Drafted {number}?", answer="1", plan=plan, key_by=by)
        for number, by in enumerate([None, None, "a model"])
    ]
    school.classroom.bank.add(school.teacher.id, drafts)
    visit(page, server, "view=problems")
    page.get_by_role("link", name="Read and approve the drafts (3)").click()
    expect(page.locator(".drafted").first).to_contain_text(MARKUP)
    press(page, "Approve the ticked plans")
    expect(page.get_by_text("Tick the plans that you have read first.")).to_be_visible()
    press(page, "Tick those on this page that have your answer (2)")
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(2)
    press(page, "Approve the ticked plans")
    expect(page.locator(".drafted")).to_have_count(1)
    assert [entry.status for entry in stored(school, "Drafted")] == ["approved"] * 2 + ["draft"]
    page.get_by_text("Approve", exact=True).click()
    page.get_by_role("button", name="Approve the ticked plans").click()
    expect(page.get_by_text("No draft is waiting for you.")).to_be_visible()


def test_a_teacher_sees_and_removes_none_of_a_colleagues_problems(page, server, school):
    bank, colleague = school.classroom.bank, school.colleague().teacher
    (secret,) = bank.add(colleague.id, [Problem(question="Quartz: theirs?", answer="1")])
    bank.add(school.teacher.id, [Problem(question="Quartz: mine?", answer="1")])
    visit(page, server, "view=problems")
    type_in(page, "Search", "quartz")
    expect(page.locator(".bank tbody a")).to_have_text(["Quartz: mine?"])
    page.get_by_role("button", name="Remove this one").click()
    page.get_by_role("button", name="Remove from the bank").click()
    expect(page.get_by_text("No problem fits.")).to_be_visible()
    assert secret in bank.ready(colleague.id)
    visit(page, server, f"view=problems&problem={secret}")
    expect(page.get_by_text("You have no problem called")).to_be_visible()


def test_a_librarys_problem_keeps_its_source_when_it_is_saved(page, server, school):
    visit(page, server, "view=import")
    upload(page, "library.zip", zipped(LIBRARY))
    page.get_by_role("button", name="Add 3 to my problems").click()
    expect(page.get_by_text("Problems added: 3.")).to_be_visible()
    visit(page, server, "view=problems&problem=level2a")
    expect(page.locator(".attribution")).to_contain_text("under CC BY 4.0")
    press(page, "Save")
    expect(page.get_by_text("Saved.", exact=True)).to_be_visible()
    [entry] = stored(school, "11x + 6")
    assert entry.problem.skills == ("Keep sides level", "Undo adding")
    assert len(entry.problem.attribution) == 2 and entry.problem.plan.steps
