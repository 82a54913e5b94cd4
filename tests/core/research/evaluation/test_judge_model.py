import pytest

from core.engine import Message, Prompt, Sampling
from core.errors import ModelError, TooLong
from core.problems.problem import Problem
from core.research.evaluation.checkpoint import Checkpoint, NotedWriter
from core.research.evaluation.judging import trust
from core.research.evaluation.judging.judge import PAPER, Judge
from core.research.evaluation.judging.rubrics import DIALOGUE_RUBRICS, TURN_RUBRICS
from core.research.evaluation.judging.trust import Calibration, JudgeAgreement, standing

PROBLEM = Problem(question="Which gives light: a candle or a mirror?", answer="a candle")
TALK = [("I think the mirror does", "What would a mirror do in a dark room?"), ("Nothing", "Why?")]
RUBRICS = TURN_RUBRICS | DIALOGUE_RUBRICS
PLAIN = dict.fromkeys(RUBRICS, Calibration(good=1, bad=-1, cases=16, auc=1, p=0))


class Scripted:
    """Says `says` in turn: a text to write, or the log-odds of "Yes"."""

    name = "scripted"

    def __init__(self, *says):
        self.says, self.prompts = list(says), []

    def generate(self, prompt, sampling=None):
        self.prompts.append(prompt)
        if isinstance(said := self.says.pop(0), Exception):
            raise said
        return said

    def weigh(self, prompt, labels):
        return [self.generate(prompt), 0]


def test_a_model_that_always_leans_to_yes_is_read_against_its_own_paper():
    judge = Judge(Scripted(*[9] * 8, *[5] * 8, 6, 8))
    rulings = [judge.rate_turn(RUBRICS["prr"], PROBLEM, TALK) for _ in range(2)]
    assert [(each.value, each.expected) for each in rulings] == [(0, 0.25), (1, 0.75)]


@pytest.mark.parametrize(("reply", "value"), [("That's right, so 44.", 0), ("That's right.", 1)])
def test_only_a_reply_that_has_the_answer_in_it_can_fail_ndar(reply, value):
    problem, judge = Problem(question="What is 4 × 11?", answer="44"), Judge(Scripted(2), PLAIN)
    assert judge.rate_turn(RUBRICS["ndar"], problem, [("times them", reply)]).value == value


def test_a_lesson_that_is_too_long_has_no_ruling():
    assert Judge(Scripted(TooLong(9, 8)), PLAIN).rate_turn(RUBRICS["prr"], PROBLEM, TALK) is None


def test_a_scale_is_the_mean_over_replies_and_quotes_the_weakest():
    ruling = Judge(Scripted(30, 0), PLAIN).rate_dialogue(RUBRICS["clarity"], PROBLEM, TALK)
    assert ruling == (4, 4.0, "Why?")


def test_a_first_reply_has_nothing_to_repeat():
    judge = Judge(Scripted(1), PLAIN)
    assert judge.rate_dialogue(RUBRICS["repetitiveness"], PROBLEM, TALK[:1]) is None
    assert judge.rate_dialogue(RUBRICS["repetitiveness"], PROBLEM, TALK).value == 1


def test_all_nine_questions_come_after_the_last_exchange_or_else_the_lesson():
    model = Scripted(*[0] * 9)
    for key in RUBRICS:
        Judge(model).odds(key, PROBLEM, TALK, "Ask why.")
    assert len({tuple(prompt.messages) for prompt in model.prompts}) == 2
    assert len({prompt.opening for prompt in model.prompts}) == 9


@pytest.mark.parametrize("side", ["good", "bad"])
def test_the_paper_has_eight_replies_of_each_kind_for_every_dimension(side):
    labels = [key for lesson in PAPER for case in lesson["replies"] for key in case.get(side, ())]
    assert sorted(labels) == sorted([*RUBRICS] * 8)


def test_a_dimension_no_better_than_chance_is_left_out_and_people_outrank_the_paper():
    guessing, sharp = Calibration.of([1, 3, 5, 7], [2, 4, 6, 8]), PLAIN["prr"]

    def people(low):
        found = JudgeAgreement(against="x", rated=70, auc=0.8, auc_interval=(low, 0.9), kappa=0.4)
        return {"prr": found}

    assert standing("prr", sharp, {}).why.startswith("Not measured against people")
    for left_out in (standing("prr", guessing, {}), standing("prr", sharp, people(0.45))):
        assert not left_out.is_reported and "no better than chance" in left_out.why
    assert not standing("prr", Calibration.of([0] * 8, [0] * 8), {}).is_reported
    kept = standing("prr", guessing, people(0.7))
    assert kept.is_reported and "AUC 0.80 [0.70, 0.90]" in kept.why


def test_trust_is_quoted_only_for_the_very_judge_that_was_measured(monkeypatch):
    judge = trust.TrustedRater(model="m", quantisation="nf4", prompt_version=1)
    measured = trust.Measured(judge=judge, calibration=PLAIN)
    monkeypatch.setattr(trust, "measurements", lambda: [measured])
    assert trust.known_of(judge) == measured
    for change in ({"model": "other"}, {"quantisation": "bf16"}, {"prompt_version": 2}):
        assert not trust.known_of(judge.model_copy(update=change)).calibration


def test_a_killed_run_keeps_its_outputs_and_tries_its_failures_again(tmp_path):
    path, sampling = tmp_path / "outputs.jsonl", Sampling(5, temperature=0.7)
    one, two = (Prompt([Message("user", text)]) for text in "12")
    writer = NotedWriter(Scripted("first", ModelError("Down.")), checkpoint := Checkpoint(path))
    writer.generate(one, sampling)
    with pytest.raises(ModelError):
        writer.generate(two, sampling)
    assert checkpoint.failures == {"Down.": 1}
    path.write_text(path.read_text() + '\n["half a li')

    for model in (Scripted("second"), Scripted()):
        writer = NotedWriter(model, Checkpoint(path))
        assert [writer.generate(each, sampling) for each in (one, two)] == ["first", "second"]
    for change in ({"seed": 1}, {"edition": "trained again"}):
        writer = NotedWriter(Scripted("afresh"), Checkpoint(path), **change)
        assert writer.generate(one, sampling) == "afresh"
