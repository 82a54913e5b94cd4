from lxml import html

from core import assets
from core.classroom.student.view import AssignmentView, ProblemView
from core.problems.problem import Problem
from ui.student.picker import draw_picker

PROBLEMS = [ProblemView.of(Problem(id=name, question=f"<b>{name}</b>?")) for name in "abc"]


def cards(*finished, language="en"):
    terms = {"id": 1, "title": "Set", "language": None, "in_order": True, "own_problems": False}
    assignment = AssignmentView(
        **terms, problems=PROBLEMS, digest="same", finished=finished, in_progress=()
    )
    page = draw_picker(assets.load(f"wording/page/{language}"), [assignment], None, "123456")
    return html.fromstring(page).xpath("//*[@class='cards']/button")


def marks(*finished, **more):
    return [card.findtext(".//em") for card in cards(*finished, **more)]


def test_classmates_share_the_cards_but_each_has_their_own_marks():
    en, es = (assets.load(f"wording/page/{language}") for language in ("en", "es"))
    assert marks("a", "c") == [f"✓ {en['done']}", en["next_up"], f"✓ {en['done']}"]
    assert marks() == [en["next_up"], None, None]
    assert marks(language="es") == [es["next_up"], None, None]


def test_a_question_on_a_card_stays_text():
    assert cards()[2].findtext("span") == "<b>c</b>?"
