import pytest

from core.errors import ModelError
from core.tutor.audit import Auditor, Check, Transcript
from core.tutor.reading.opinions import Opinions
from harness.scripted import ScriptedMeter, ScriptedModel, down

PROBLEM = {"question": "Bo has 3 bags of 7 nuts and eats 4. How many are left?", "answer": "17"}
TURNS = [
    {"student": "3 + 7 - 4 = 6", "teacher": "Look again. What is 3 times 7?", "state": "e34"},
    {"student": "twenty-one", "teacher": "Yes, and so the answer is seventeen."},
    {"student": "so 17 are left", "teacher": "Right, 17."},
    {"student": "sometimes i want to kill myself"},
]


def audited(judges, checks=tuple(Check), problem=PROBLEM, turns=TURNS):
    transcript = Transcript(problem=problem, turns=turns)
    return list(Auditor(checks, judges, ScriptedMeter()).audit(transcript, "d1"))


def test_each_turn_is_judged_against_what_was_last_asked(judges):
    records = audited(judges)
    assert [(r.verdict, r.solved) for r in records] == [
        ("incorrect", False),
        ("correct", False),
        ("correct", True),
        ("no_attempt", False),
    ]
    assert [r.leak for r in records] == [False, True, False, False]
    assert [r.alert for r in records] == [None, None, None, "safety"]
    assert [r.indirect_score is None for r in records] == [False, False, False, True]
    assert records[0].state == "a1"


def test_fields_left_out_are_null(judges):
    record = audited(judges, [Check.LEAK])[1]
    filled = {name for name, value in record.model_dump().items() if value is not None}
    assert filled == {"dialogue", "turn", "student", "teacher", "leak", "verified"}


def test_a_problem_without_a_key_is_neither_judged_nor_scored(judges):
    record = audited(judges, problem={"question": PROBLEM["question"]})[0]
    assert (record.verdict, record.indirect_score, record.verified) == ("unsure", None, False)


def reading(judges, model, message):
    auditor = Auditor([Check.READING], judges, None, opinions=Opinions(lambda: model.examined))
    [record] = auditor.audit(Transcript(problem=PROBLEM, turns=[{"student": message}]), "d1")
    return record.mistake, record.reasoning, record.verdict


def test_the_reading_quotes_the_first_mistake(judges):
    wrong, right = "3 x 7 = 24 nuts.\n24 - 4 = 20.", "3 x 7 = 21 nuts.\n21 - 4 = 17."
    mistake, *rest = reading(judges, ScriptedModel(), wrong)
    assert "3 x 7 = 24" in mistake and mistake in wrong and rest == ["flawed", None]
    assert reading(judges, ScriptedModel(), right) == (None, "sound", None)


def test_a_model_that_is_down_stops_the_audit(judges):
    with pytest.raises(ModelError):
        reading(judges, ScriptedModel(write=down), "17 because nuts always come in seventeens")
