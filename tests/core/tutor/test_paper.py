from core.tutor.paper import PaperTutor
from harness.scripted import ScriptedWriter, take_lesson


def test_the_baseline_follows_its_consultant_within_the_order_of_stages(judges):
    states = iter(["e34", "b4", "c9", "a1", "d33", "nonsense"])
    consultant = ScriptedWriter(lambda _: f'Lost.", "state": "{next(states)}"}}')
    tutor = PaperTutor(ScriptedWriter(lambda _: "It is a lit candle."), judges, consultant)
    turns = take_lesson(tutor, "light-1", *["the moon"] * 6).turns
    assert [turn.advice.state for turn in turns] == ["a1", "b4", "c9", "c19", "d33", "d33"]
    assert {turn.advice.evaluation for turn in turns} == {"Lost."}
    assert {turn.reply.text for turn in turns} == {"It is a lit candle."}


def test_the_baseline_runs_on_a_real_model(engine, judges):
    [turn] = take_lesson(PaperTutor(engine, judges), "light-1", "Is it the Moon?").turns
    assert turn.advice.evaluation
    assert turn.reply.text
