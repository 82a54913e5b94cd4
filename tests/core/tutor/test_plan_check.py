import pytest

from core.problems.bank import starter_bank
from core.problems.problem import Problem
from core.tutor.planning.plan_check import faults_in

BUNS = {"question": "A tray holds 6 buns. How many are on 4 trays?", "answer": "24"}


def step(**fields):
    return {"plan": {"steps": [{"question": "How many trays are there?", "answer": "4"} | fields]}}


@pytest.mark.parametrize(
    ("fields", "where", "what"),
    [
        (step(question="Is it 24 buns?"), "Step 1", "hold it back"),
        (step(smaller="How many? Why?"), "Step 1, the easier way", "one question"),
        (step(wrong=["4"]), "Step 1", "both right and wrong"),
        (step(answer="24"), "Step 1", "the problem's own answer"),
        ({"plan": {"concept": "See www.example.org for the rule."}}, "The rule", "link"),
        ({"plan": {"summary": "It is 24, as 6 x 4 = 22."}}, "The summary", "does not work out"),
        ({"title": "The answer is 24"}, "The title", "gives the answer away"),
    ],
)
def test_a_fault_in_a_plan_is_placed_and_explained(fields, where, what, judges):
    (fault,) = faults_in(Problem.model_validate(BUNS | fields), judges)
    assert (fault.where, what in fault.what) == (where, True)


@pytest.mark.parametrize("name", ["light-1", "muffins-1", "range-1"])
def test_a_sound_plan_has_no_faults(name, judges):
    assert faults_in(starter_bank()[name], judges) == []
