import json

import pytest

from core.errors import ModelError
from core.research.evaluation.judging.judge import Judge, Ruling
from core.research.evaluation.judging.rubrics import TURN_RUBRICS
from core.research.evaluation.judging.trust import Calibration
from core.research.review.agreement import machine_agreement
from core.research.review.export import export
from core.research.review.machines import MachineRun, Machines
from core.research.review.questions import Task
from core.research.review.round import Role
from core.research.review.tables import MACHINES
from core.scoring.meter import Meter, Score
from tests.reviewing import Bench, design, dialogue, specimens

CANDIDATES = {"worst": "It is 101.", "best": "What do you think?"}


class Contrarian:
    """Likes just the replies that tell, fails on a summary, and goes down after `answers`."""

    name = "contrarian"

    def __init__(self, answers=100):
        self.answers = answers

    def rate_turn(self, rubric, problem, talk, action=None):
        if (answers := self.answers) == 0:
            raise ModelError("The model is down.")
        self.answers = answers - 1
        return None if rubric.key == "spr" else Ruling(int(talk[-1][1].startswith("It is")))


class TellingMeter:
    def score(self, problem, talk):
        tells = talk[-1][1].startswith("It is")
        figures = {"indirect_score": 1 if tells else 9, "give_away": tells}
        return Score(**figures, model="scripted", quantisation="none", prompt_version=1)


@pytest.fixture
def bench(school, monkeypatch):
    monkeypatch.setattr("core.research.intervals.RESAMPLES", 40)
    found = specimens(dialogue(1, candidates=CANDIDATES), dialogue(2, tells=True))
    bench = Bench(school, found, design(Task.JUDGEMENTS, Task.RANKING, raters=("Ines",)))
    bench.rate()
    return bench


def run(bench, judge, judges, meter=None, roles=MACHINES):
    machines = Machines(judge, judges, meter or TellingMeter(), "proxy")
    run = MachineRun(bench.reviews, bench.round, machines, roles)
    run.start()
    run.join()
    return run


def test_each_machine_is_compared_with_the_people_and_failures_are_left_out(bench, judges):
    run(bench, Contrarian(), judges)
    found = {(each.role, each.asked): each for each in machine_agreement(bench.ratings)}
    figures = {name: each.estimate.value for name, each in found.items()}
    assert figures[Role.JUDGE, "ndar"] == pytest.approx(-0.6)
    assert figures[Role.GUARD, "ndar"] == 1
    assert figures[Role.SCORE, "indirect_score"] == figures[Role.SCORE, "give_away"] == 1
    assert figures[Role.SCORE, "indirectness"] == 1
    assert (figures[Role.JUDGE, "spr"], found[Role.JUDGE, "spr"].failures) == (None, 2)


def test_a_run_that_the_model_cut_short_says_so_and_the_next_carries_on(bench, judges):
    assert run(bench, Contrarian(5), judges, roles=[Role.JUDGE]).trouble == "The model is down."
    judge = Contrarian(100)
    finished = run(bench, judge, judges, roles=[Role.JUDGE])
    assert (finished.trouble, finished.done) == (None, finished.total)
    assert 100 - judge.answers == 2 * (3 + 3 + 2) - 5


def test_a_real_models_labels_are_exported_as_a_models(school, engine, judges):
    turns = [{"student": "Help", "teacher": "It is 101."}]
    found = specimens(dialogue(1, turns=turns, candidates=CANDIDATES))
    bench = Bench(school, found, design(Task.JUDGEMENTS, Task.RANKING))
    judge = Judge(engine, dict.fromkeys(TURN_RUBRICS, Calibration.of([1], [0])))
    assert run(bench, judge, judges, Meter(engine, judges)).trouble is None
    rows = list(map(json.loads, export(bench.reviews, bench.round, "labels.jsonl").splitlines()))
    values = {(row["role"], row["question"], row["candidate"]): row["value"] for row in rows}
    assert {row["given_by"] for row in rows} == {"model"}
    assert values["judge", "ndar", None] in (0, 1)
    assert values["guard", "ndar", None] == 0
    assert values["indirect_score", "indirectness", "worst"] == 2
