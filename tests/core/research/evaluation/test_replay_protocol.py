import pytest

from core.research.evaluation import marking
from core.research.evaluation.recorded import sheet_of
from core.research.evaluation.references import LabelledDialogue
from core.research.evaluation.replay import replay
from core.research.evaluation.writing import choose_states, written_by
from core.tutor.consultant import Consultant
from core.tutor.paper import PaperTutor
from core.tutor.socrule import STATES
from core.tutor.tutor import Tutor
from harness.scripted import ScriptedModel, ScriptedWriter, down

PROBLEM = {
    "question": "Bo has 3 bags of 7 nuts and eats 4. How many are left?",
    "answer": "17",
    "plan": {"steps": [{"question": "How many nuts are in 3 bags?", "answer": "21"}]},
}
TURNS = [
    {"student": "6", "state": "a1", "teacher": "What is 3 times 7?"},
    {
        "student": "21",
        "state": "c9",
        "evaluation": "Multiplies well.",
        "action": "Bring up the eaten nuts.",
        "teacher": "So the answer is 17.",
    },
    {"student": "17", "state": "e34", "teacher": "Yes, 21 less 4 is 17."},
]
REFERENCE = LabelledDialogue(id="d", problem=PROBLEM, turns=TURNS)


def written(method, writer, judges, reference=REFERENCE):
    model = getattr(writer, "examined", writer) if method is Tutor else writer
    return written_by(method(model, judges), reference, list(replay(reference, judges)), judges)


@pytest.mark.parametrize("method", [Tutor, PaperTutor])
def test_a_reply_is_written_from_the_references_history_evaluation_and_action(judges, method):
    writer = ScriptedModel("My own reply?", write=lambda words: "My own reply?")
    # After a plain right answer, Meno asks the plan's next step with no model.
    turns = [TURNS[0], TURNS[1] | {"student": "20"}, TURNS[2]]
    written(method, writer, judges, LabelledDialogue(problem=PROBLEM, turns=turns))
    prompts = [
        " ".join([*(each.content for each in prompt.messages), prompt.opening])
        for prompt in writer.prompts
        # Meno's other prompts check the draft that it has just written.
        if method is PaperTutor or prompt.opening.endswith("Question:")
    ]
    second = next(text for text in prompts if "Multiplies well." in text)
    assert "What is 3 times 7?" in second and "Bring up the eaten nuts." in second
    assert "So the answer is 17." not in second
    assert not any("My own reply?" in text for text in prompts)


def test_the_consultant_labels_a_reference_that_has_no_labels(judges):
    turns = [{"student": each["student"], "teacher": each["teacher"]} for each in TURNS]
    unlabelled = LabelledDialogue(problem=PROBLEM, turns=turns)
    meno, paper = (
        written(each, ScriptedWriter(), judges, unlabelled) for each in (Tutor, PaperTutor)
    )
    assert [each.action for each in meno.attempts] == [each.action for each in paper.attempts]
    assert meno.attempts[0].action == STATES["a1"].action


def test_a_rejected_first_draft_is_kept_and_counted(judges):
    bad = written(Tutor, ScriptedModel("Is it 17?"), judges).attempts[0]
    assert bad.first_draft.endswith("Is it 17?") and bad.text == bad.planned != bad.first_draft
    assert bad.marks == {"prepared": (1, 1), "first_draft_rejected": (1, 1)}
    fitting = ScriptedModel("How many nuts are in one bag?", fit=True)
    good = written(Tutor, fitting, judges).attempts[0]
    assert good.marks == {"prepared": (0, 1), "first_draft_rejected": (0, 1)}


@pytest.mark.parametrize("method", [Tutor, PaperTutor])
def test_a_model_that_is_down_leaves_missing_marks_and_not_the_plans(judges, method):
    sheet = written(method, ScriptedModel(write=down), judges)
    marking.mark_overlap(sheet)
    assert sheet.attempts[0].text is None
    assert set(sheet.attempts[0].marks.values()) == {None}


@pytest.mark.parametrize("method", [Tutor, PaperTutor])
def test_a_reference_may_have_any_state_in_any_order(judges, method):
    states = ["a0", "d31", "e34", "e34", "b2", "probing"]
    turns = [{"student": "hello", "state": state, "teacher": "Well?"} for state in states]
    reference = LabelledDialogue(problem=PROBLEM, turns=turns)
    sheet = written(method, writer := ScriptedWriter(), judges, reference)
    consultant = Consultant(judges) if method is Tutor else PaperTutor(writer, judges)
    choose_states(consultant, sheet, list(replay(reference, judges)))
    assert all(attempt.text for attempt in sheet.attempts)
    assert [attempt.state in STATES for attempt in sheet.attempts] == [True] * 5 + [False]


def test_state_accuracy_is_the_systems_own_choice_and_not_the_label_it_was_given(judges):
    sheet = written(Tutor, ScriptedWriter(), judges)
    choose_states(Consultant(judges), sheet, list(replay(REFERENCE, judges)))
    marking.mark_states(sheet)
    assert [each.marks["state_accuracy"][0] for each in sheet.attempts[:2]] == [1, 0]


def test_a_state_that_raters_corrected_is_the_one_to_choose(judges):
    turns = [TURNS[0] | {"state": "b2", "corrected_state": "a1"}]
    reference = LabelledDialogue(problem=PROBLEM, turns=turns)
    sheet = sheet_of(reference)
    choose_states(Consultant(judges), sheet, list(replay(reference, judges)))
    marking.mark_states(sheet)
    assert sheet.attempts[0].marks["state_accuracy"] == (1, 1)


def test_telling_the_answer_is_a_leak_except_in_the_summary(judges):
    sheet = sheet_of(REFERENCE)
    marking.mark_leaks(sheet, list(replay(REFERENCE, judges)), judges)
    assert [each.marks.get("leak_rate") for each in sheet.attempts] == [(0, 1), (1, 1), None]
