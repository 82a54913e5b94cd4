from core.errors import ModelError
from core.research.evaluation.figures import figure
from core.research.evaluation.learning import REPLIES, mark_learning, variants_of
from core.research.evaluation.measures import MEASURES
from core.research.evaluation.recorded import sheet_of
from core.research.evaluation.references import LabelledDialogue
from harness.scripted import ScriptedTutor

PLUMS = {
    "question": "Ana has 3 bags of 8 plums and eats 5. How many are left?",
    "answer": "19",
    "solution": "3 * 8 = 24. 24 - 5 = 19.",
}
REFERENCE = LabelledDialogue(problem=PLUMS, turns=[{"student": "wrong 6", "teacher": "Why?"}])


class Student:
    """Says "hmm" in a lesson, and solves a variant by `solve(variant, has_had_a_lesson)`."""

    name = "student"

    def __init__(self, solve):
        self.solve, self.chats = solve, []

    def generate(self, prompt, sampling):
        self.chats.append(prompt.messages)
        asked = (v for v in variants_of(REFERENCE) if v.question in prompt.messages[-1].content)
        return (
            self.solve(variant, len(prompt.messages) > 2) if (variant := next(asked, 0)) else "hmm"
        )


def measured(student):
    mark_learning(sheet := sheet_of(REFERENCE), ScriptedTutor(), student)
    found = {m.key: figure(m, [sheet], 0) for m in MEASURES if m.part == "learning"}
    return sheet, [each.estimate and each.estimate.value for each in found.values()]


def test_the_gain_is_what_a_live_lesson_adds_on_other_numbers():
    student = Student(lambda variant, taught: f"2 steps, so {variant.answer if taught else 0}.")
    sheet, figures = measured(student)
    assert figures == [0, 100, 100]
    assert [said for said, _ in sheet.lesson] == ["wrong 6", *["hmm"] * (REPLIES - 1)]
    for _, *chat in student.chats:
        assert [each.role for each in chat] == [*["user", "assistant"] * (len(chat) // 2), "user"]


def test_repeating_the_lessons_answer_earns_nothing_and_can_be_a_loss():
    _, figures = measured(Student(lambda variant, taught: "19" if taught else variant.answer))
    assert figures == [100, 0, -100]


def test_a_model_that_is_down_leaves_the_gain_missing():
    def down(*_):
        raise ModelError("Down.")

    assert measured(Student(down))[1] == [None] * 3


def test_a_problem_with_no_working_has_no_variants():
    reference = LabelledDialogue(problem={"question": "Why?", "answer": "Heat"}, turns=[])
    assert variants_of(reference) == []
