import threading
import time
from contextlib import closing

import pytest

from core.classroom import drafting
from core.classroom.drafting import Drafter
from core.engine import Urgency
from core.errors import ModelError, TooLong
from core.problems.entry import PlanStatus
from core.problems.problem import Problem
from core.store.database import Database
from core.store.problems import Bank
from core.trust import Band, ExaminedModel, Job

BUNS = Problem(question="A tray holds 6 buns. How many are on 4 trays?", answer="24")
EGGS = Problem(question="A box holds 6 eggs. How many are in 3 boxes?", answer="18")


def trusted(model):
    return ExaminedModel(model, dict.fromkeys(Job, Band(-1, 1)))


class Writer:
    """Raises each of `troubles` once, and then writes nothing usable."""

    name = "scripted"

    def __init__(self, *troubles):
        self.troubles = list(troubles)
        self.urgencies = []
        self.examined = trusted(self)

    def generate(self, prompt, sampling):
        self.urgencies.append(sampling.urgency)
        if self.troubles:
            raise self.troubles.pop(0)
        return ""

    def weigh(self, prompt, labels, urgency=None, deadline=None):
        self.urgencies.append(urgency)
        return [0] * len(labels)


@pytest.fixture
def bank(tmp_path, monkeypatch):
    monkeypatch.setattr(drafting, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr(drafting, "LOOK_SECONDS", 0.01)
    bank = Bank(Database(tmp_path), {})
    bank.add(None, [BUNS, EGGS])
    return bank


def drafted(bank, examined, judges, students_waiting=lambda: False):
    with closing(Drafter(bank, examined, judges, students_waiting)):
        give_up = time.monotonic() + 300
        while bank.next_to_draft() and time.monotonic() < give_up:
            time.sleep(0.01)
    return [entry.status for entry in bank.entries(None)]


def test_drafting_waits_for_students_and_goes_on_after_a_restart(bank, tmp_path, judges):
    writer, looked = Writer(), threading.Event()
    with closing(Drafter(bank, writer.examined, judges, lambda: looked.set() or True)):
        assert looked.wait(60)
    assert writer.urgencies == []
    assert drafted(Bank(Database(tmp_path), {}), writer.examined, judges) == [PlanStatus.DRAFT] * 2
    assert set(writer.urgencies) == {Urgency.BACKGROUND}


def test_a_model_that_was_down_is_tried_again(bank, judges):
    assert drafted(bank, Writer(ModelError("Down.")).examined, judges) == [PlanStatus.DRAFT] * 2


def test_a_problem_that_cannot_be_drafted_says_why_and_holds_up_no_other(bank, judges):
    assert drafted(bank, Writer(TooLong(9, 5)).examined, judges) == [
        PlanStatus.WAITING,
        PlanStatus.DRAFT,
    ]
    assert "5 tokens" in bank.entries(None)[0].trouble


def test_a_real_model_drafts_a_plan_that_awaits_approval(tmp_path, engine, judges):
    bank = Bank(Database(tmp_path), {})
    worked = {"solution": "3 + 1 = 4 trays.\n2 + 4 = 6 buns on each.\n6 * 4 = 24 buns."}
    bank.add(None, [BUNS.model_copy(update=worked)])
    assert drafted(bank, trusted(engine), judges) == [PlanStatus.DRAFT]
    plan = bank.entries(None)[0].problem.plan
    assert (plan.drafted_by, "24" in plan.summary) == (engine.name, True)
