import pytest

from core.problems.problem import Problem
from core.text.arithmetic import false_sums
from core.trust import ExaminedModel
from core.tutor.planning.planner import Planner
from harness.scripted import ScriptedModel

pytestmark = pytest.mark.usefixtures("no_notes")

PENCILS = Problem(
    question="Kim has 5 packs of 12 pencils. She gives away 20 and shares the rest among 8 cups. "
    "How many pencils go in each cup?",
    answer="5",
    solution="Kim has 5*12=60 pencils.\nShe keeps 60-20 = 40 pencils.\nEach cup gets 40/8=5.",
)
RUST = Problem(
    question="Which gas makes iron rust?", options=["helium", "oxygen", "neon"], answer="oxygen"
)
EXPLAINED_RUST = RUST.model_copy(update={"solution": "Iron joins with oxygen to make orange rust."})


def planned(problem, judges, write, **opinions):
    return Planner(ScriptedModel(write=write, **opinions).examined, judges).prepared(problem, None)


def test_a_worked_solution_becomes_steps_that_stop_short_of_the_answer(judges):
    worded = {"Result: 60": "How many pencils does Kim have?", "Result: 40": "Did she keep 40?"}
    plan = planned(PENCILS, judges, lambda line: worded.get(line, "")).plan
    assert [(step.question, step.answer) for step in plan.steps] == [
        ("How many pencils does Kim have?", "60"),
        ('Which number fills the gap in "She keeps ___ pencils"?', "40"),
    ]
    assert all(step.from_solution for step in plan.steps)
    assert plan.steps[0].smaller == "What is 5 × 12?"


@pytest.mark.parametrize(("kept", "answers"), [("40", ["60", "40"]), ("41", [])])
def test_a_models_working_is_kept_only_if_every_sum_is_true(judges, kept, answers):
    chain = (
        "Step: How many pencils are in the packs? There are 5 × 12 = 60.\n"
        f"Step: How many does Kim keep? She keeps 60 − 20 = {kept}.\n"
        f"Step: What does one cup get? It gets {kept} ÷ 8 = 5."
    )
    plan = planned(PENCILS.model_copy(update={"solution": None}), judges, lambda _: chain).plan
    assert [step.answer for step in plan.steps] == answers
    assert plan.is_thin == (not answers)
    assert not answers or "60 − 20 = 40" in plan.summary


@pytest.mark.parametrize(
    ("rest", "checks_out", "is_kept"),
    [
        (" colour does iron go in the rain? orange", True, True),
        (" colour does iron go in the rain? orange", False, False),
        (" does oxygen do to iron? it spoils it", True, False),
        (" gas do we need to breathe? oxygen", True, False),
        (" gas makes iron rust? air", True, False),
    ],
)
def test_no_drafted_step_is_kept_unless_it_passed(judges, rest, checks_out, is_kept):
    model = ScriptedModel(write=lambda _: "something", reply=checks_out)
    model.by_opening["Step: What"] = rest
    plan = Planner(model.examined, judges).prepared(EXPLAINED_RUST, None).plan
    assert len(plan.steps) == is_kept


def test_no_step_is_drafted_toward_a_key_that_the_model_cannot_explain(judges):
    model = ScriptedModel(write=lambda _: "something", reply=True)
    model.by_opening["Step: What"] = " colour does iron go in the rain? orange"
    assert Planner(model.examined, judges).prepared(RUST, None).plan.steps == ()


def test_steps_that_end_on_a_wrong_option_are_all_dropped(judges):
    model, wrong = ScriptedModel(write=lambda _: "something", reply=True), RUST.options[-1]
    steps = f" colour does iron go in the rain? orange\nStep: What does that to it? {wrong}"
    model.by_opening["Step: What"] = steps
    assert wrong != RUST.answer
    assert Planner(model.examined, judges).prepared(EXPLAINED_RUST, None).plan.steps == ()


def test_a_step_is_marked_only_by_a_sum_and_keeps_its_fraction(judges):
    chain = (
        " many sweets are there? There are 32.\n"
        "Step: What share of them is not red? That is 1 − 3/8 = 5/8.\n"
        "Step: How many is that? It is 5/8 × 32 = 20."
    )
    sweets = Problem(question="3/8 of 32 sweets are red. How many are not?", answer="20")
    share, last = planned(sweets, judges, lambda _: chain).plan.steps
    assert share.answer == "5/8"
    assert "5/8" in last.question and (last.answer, last.why[-9:]) == ("multiply", "5/8 × 32.")


def test_a_working_with_a_number_from_nowhere_is_not_kept(judges):
    chain = " many are kept? She keeps 37 + 3 = 40.\nStep: And in a cup? It gets 40 ÷ 8 = 5."
    plan = planned(PENCILS.model_copy(update={"solution": None}), judges, lambda _: chain).plan
    assert plan.working is None and plan.is_thin


def test_a_step_that_rounds_has_the_rounded_answer(judges):
    chain = (
        " is the number of people? There are 158 + 12 = 170.\n"
        "Step: How many coaches are needed? 170 ÷ 48 = 3.54, so 4 coaches.\n"
        "Step: Find the cost. It is 4 × 215 = 860."
    )
    question = (
        "158 pupils and 12 adults go by coach. One seats 48 and costs $215. What is the bill?"
    )
    plan = planned(Problem(question=question, answer="860"), judges, lambda _: chain).plan
    assert [step.answer for step in plan.steps] == ["170", "4"]


@pytest.mark.parametrize(("equation", "answers"), [("6x + 11 = 89", 3), ("6x + 10 = 88", 0)])
def test_a_models_equation_is_used_only_if_it_is_the_problems(judges, equation, answers):
    problem = Problem(question="I times a number by 6, add 11 and get 89. What is it?", answer="13")
    plan = planned(problem, judges, lambda _: f" is the equation? It is {equation}.").plan
    assert [step.answer for step in plan.steps] == [equation, "11", "78"][:answers]


def test_each_sum_of_a_line_gets_a_step(judges):
    chain = (
        " is the new area? It is 5 + 2 = 7 long and 3 + 1 = 4 wide. So 7 × 4 = 28.\n"
        "Step: What is gained? 28 − 5 × 3 = 13."
    )
    rug = Problem(
        question="A 5 by 3 rug gets 2 longer and 1 wider. What area is gained?", answer="13"
    )
    worded = {"Result: 7": "How long is the new rug?", "Result: 4": "How wide is the new rug?"}
    plan = planned(rug, judges, lambda line: worded.get(line, chain)).plan
    assert [step.answer for step in plan.steps] == ["7", "4", "28"]


@pytest.mark.parametrize(
    ("equation", "key", "answers"),
    [
        ("3x + 7 = 25", "6", ["7", "18"]),
        ("5x - 4 = 2x + 23", "9", ["3", "4", "27"]),
        ("2(y + 3) = 20", "7", ["2y + 6", "6", "14"]),
    ],
)
def test_an_equation_is_planned_with_no_model(judges, equation, key, answers):
    problem = Problem(question=f"Solve {equation}.", answer=key)
    plan = Planner(ExaminedModel(ScriptedModel()), judges).prepared(problem, None).plan
    assert [step.answer for step in plan.steps] == answers
    assert not false_sums(plan.summary) and f"= {key}" in plan.summary


@pytest.mark.parametrize(
    ("question", "key"), [("what is 3/4 of 20", "15"), ("Solve 2x + 1 = 9", "4")]
)
def test_a_key_that_can_be_computed_is_not_left_to_the_model(judges, question, key):
    problem = planned(Problem(question=question), judges, lambda _: "Answer: 6")
    assert (problem.answer, problem.verified) == (key, True)


@pytest.mark.parametrize(("third", "key"), [("oxygen", "oxygen"), ("neon", None)])
def test_a_models_key_is_kept_only_when_its_tries_agree(judges, third, key):
    tries = iter(["Answer: oxygen", "Answer: oxygen", f"Answer: {third}"])
    problem = planned(RUST.model_copy(update={"answer": None}), judges, lambda _: next(tries, ""))
    assert (problem.answer, problem.verified) == (key, False)


def test_a_working_that_goes_on_past_the_key_is_cut_there(judges):
    chain = (
        "Step: How many pencils are in the packs? There are 5 × 12 = 60.\n"
        "Step: How many does Kim keep? She keeps 60 − 20 = 40.\n"
        "Step: What does one cup get? It gets 40 ÷ 8 = 5.\n"
        "Step: What do two cups get? They get 5 × 2 = 10."
    )
    plan = planned(PENCILS.model_copy(update={"solution": None}), judges, lambda _: chain).plan
    assert [step.answer for step in plan.steps] == ["60", "40"] and "10" not in plan.summary


@pytest.mark.parametrize(("rule", "answers"), [("5 + (n − 1) × 6", ["6"]), ("n + 6", [])])
def test_a_working_for_an_expression_is_kept_if_its_last_line_is_the_key(judges, rule, answers):
    chain = (
        "Step: How much does each term go up by? It goes up by 11 − 5 = 6.\n"
        f"Step: What is the nth term? The nth term is {rule}."
    )
    sequence = Problem(question="Write the nth term of 5, 11, 17, 23.", answer="6n - 1")
    plan = planned(sequence, judges, lambda _: chain).plan
    assert [step.answer for step in plan.steps] == answers


def test_a_false_sum_is_put_right_and_the_model_goes_on_from_there(judges):
    class Slipping(ScriptedModel):
        def generate(self, prompt, sampling):
            if prompt.opening.endswith("= 430"):
                return ".\nStep: What is the mean? The mean is 430 ÷ 5 = 86."
            return " is the total? It is 82 + 91 + 76 + 88 + 93 = 440.\nStep: And? 440 ÷ 5 = 88."

    scores = Problem(question="What is the mean of 82, 91, 76, 88 and 93?", answer="86")
    plan = Planner(Slipping().examined, judges).prepared(scores, None).plan
    assert [step.answer for step in plan.steps] == ["430", "divide"]


def test_a_step_has_its_sum_as_the_easier_way_and_a_sum_that_leads_nowhere_is_dropped(judges):
    chain = (
        " many parts are there? There are 2 + 5 = 7 parts.\n"
        "Step: How far apart are they? The gap is 5 − 2 = 3 parts.\n"
        "Step: How many sweets are in one part? One part is 63 ÷ 7 = 9 sweets.\n"
        "Step: And five parts? Five parts are 5 × 9 = 45 sweets."
    )
    sweets = Problem(question="Share 63 sweets as 2:5. What is the bigger share?", answer="45")
    parts, one = planned(sweets, judges, lambda _: chain).plan.steps
    assert parts.smaller == "There are 2 + 5 parts. What is 2 + 5?"
    assert "count up in 7s" in one.smaller and one.why == "One part is 63 ÷ 7 = 9 sweets."


def test_a_key_that_shows_its_equation_is_planned_from_that(judges):
    taxi = Problem(
        question="A taxi costs £3 plus £2 a mile. Jo pays £19. Write an equation for the miles, m.",
        answer="2m + 3 = 19, so m = 8",
    )
    plan = planned(taxi, judges, lambda _: "").plan
    assert [step.answer for step in plan.steps] == ["2m + 3 = 19", "3", "16"]


@pytest.mark.parametrize(("key", "answers"), [("15 cm", ["81", "144", "225"]), ("16 cm", [])])
def test_a_working_may_end_on_a_square_root(judges, key, answers):
    chain = (
        " is the first square? It is 9 × 9 = 81.\nStep: And the second? It is 12 × 12 = 144.\n"
        "Step: What is their total? It is 81 + 144 = 225.\nStep: How long? It is √225 = 15 cm."
    )
    side = Problem(question="Two sides are 9 cm and 12 cm. Find the hypotenuse.", answer=key)
    assert [step.answer for step in planned(side, judges, lambda _: chain).plan.steps] == answers
