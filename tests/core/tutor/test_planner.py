from core.problems.problem import Problem
from core.tutor.planning.planner import Planner
from tests.scripted import ScriptedWriter

PENCILS = Problem(
    question="Kim has 5 packs of 12 pencils. She gives away 20 and shares the rest among 8 cups. "
    "How many pencils go in each cup?",
    answer="5",
    solution="Kim has 5*12=60 pencils.\nShe keeps 60-20 = 40 pencils.\nEach cup gets 40/8=5.",
)
RUST = Problem(
    question="Which gas makes iron rust?", options=["helium", "oxygen", "neon"], answer="oxygen"
)


def planned(problem, judges, write):
    return Planner(ScriptedWriter(write), judges).prepared(problem, None)


def test_a_worked_solution_becomes_steps_that_stop_short_of_the_answer(judges):
    worded = {"Result: 60": "How many pencils does Kim have?", "Result: 40": "Did she keep 40?"}
    plan = planned(PENCILS, judges, worded.get).plan
    assert [(step.question, step.answer) for step in plan.steps] == [
        ("How many pencils does Kim have?", "60"),
        ('Which number fills the gap in "She keeps ___ pencils"?', "40"),
    ]
    assert all(step.from_solution for step in plan.steps)
    assert plan.steps[0].smaller == "What is 5 × 12?"


def test_a_drafted_plan_passes_the_guard_when_it_is_made(judges):
    ladder = (
        " Does oxygen make iron rust? yes\n2. What gas do we need to breathe? oxygen\n"
        "3. What colour is rust? orange\n4. Which gas makes iron rust? air"
    )
    plan = planned(RUST, judges, lambda _: ladder).plan
    assert [step.question for step in plan.steps] == ["What colour is rust?"]


def test_a_real_model_drafts_a_key_that_is_marked_unverified(engine, judges):
    problem = Planner(engine, judges).prepared(RUST.model_copy(update={"answer": None}), None)
    assert problem.answer in RUST.options
    assert not problem.verified
    assert problem.plan.drafted_by == engine.name
