import re
from collections import Counter
from fractions import Fraction

import pytest

from core.problems.bank import starter_bank
from core.problems.problem import Problem
from core.text.arithmetic import false_sums
from core.text.quantities import numbers_in
from core.tutor.variants.vary import vary

SEEDS = range(6)
BANK = starter_bank()


def numerals(text):
    return [Fraction(n.replace(",", "")) for n in re.findall(r"\d+(?:,\d{3})*(?:\.\d+)?", text)]


def variants_of(question, solution, answer, **fields):
    problem = Problem(question=question, solution=solution, answer=answer, **fields)
    return [vary(problem, seed) for seed in SEEDS]


# Each has a formula for its answer that owes nothing to the solution's text.
SOLVED = [
    ("Solve 3x + 7 = 25", "3x = 25 - 7 = 18. x = 18 / 3 = 6.", "6", lambda a, b, c: (c - b) / a),
    ("Solve 5y - 8 = 37.", "5y = 45, so y = 9.", "y = 9", lambda a, b, c: (c + b) / a),
    (
        "Solve 2x + 19 = 5",
        "2x = 5 - 19 = -14. x = -14 / 2 = -7.",
        "-7",
        lambda a, b, c: (b - c) / a,
    ),
    ("Solve 4x + 4 = 20", "4x = 16, so x = 4.", "4", lambda a, b, c: (c - b) / a),
    ("Solve 5x - 2 = 3x + 10.", None, "6", lambda a, b, c, d: (b + d) / (a - c)),
    ("Solve 3(n - 2) = 3", None, "3", lambda a, b, c: c / a + b),
    ("What is 15% of 60?", "10% is 6 and 5% is 3, so 6 + 3 = 9.", "9", lambda p, n: p * n / 100),
    ("What is 15% of 80?", "15% of 80 = 0.15 × 80 = 12.", "12", lambda p, n: p * n / 100),
    ("Find 20% of 45.", "20% of 45 is 9.", "9", lambda p, n: p * n / 100),
    ("What percentage of 40 is 14?", "14 / 40 × 100 = 35%", "35%", lambda w, p: 100 * p / w),
    ("A card is 4 cm by 3 cm. Find its area.", "4 × 3 = 12 cm²", "12 cm²", lambda a, b: a * b),
    (
        "A triangle has base 10 cm and height 7 cm. What is its area?",
        "Area = 1/2 × 10 × 7 = 35.",
        "35",
        lambda base, height: base * height / 2,
    ),
    (
        "Share £45 in the ratio 2:7. How much is the larger share?",
        "2 + 7 = 9 parts. 45 ÷ 9 = 5. 5 × 7 = 35.",
        "£35",
        lambda total, a, b: total * b / (a + b),
    ),
    (
        "Mia earns $1,200.50 and spends $340. How much is left?",
        "$1,200.50 - $340 = $860.50",
        "860.50",
        lambda earned, spent: earned - spent,
    ),
    (
        "Tom reads 7 pages of a novel and 15 of a comic each day. How many is that in a week?",
        "He reads 7 + 15 = 22 a day, so 22 × 7 = 154.",
        "154",
        lambda novel, comic: (novel + comic) * 7,
    ),
    (
        "Ann has 20 pens and Bo has 8 more. Cy has 28 pencils. How many things have Bo and Cy?",
        "Bo has 20 + 8 = 28, so they have 28 + 28 = 56.",
        "56",
        lambda ann, more, cy: ann + more + cy,
    ),
    (
        "Sam scores 20, 75, 35, 90 and 60 in 5 games. What is his mean?",
        "20 + 75 + 35 + 90 + 60 = 280, and 280 / 5 = 56.",
        "56",
        lambda *numbers: sum(numbers[:5]) / 5,
    ),
]


@pytest.mark.parametrize(("question", "solution", "answer", "solve"), SOLVED)
def test_a_variants_key_answers_its_own_question(question, solution, answer, solve):
    for variant in variants_of(question, solution, answer):
        assert numerals(variant.answer) == [solve(*numerals(variant.question))]
        assert not false_sums(variant.solution)
        shown = numerals(f"{variant.question} {variant.solution} {variant.answer}")
        assert numerals(answer)[0] not in shown


def test_a_seed_gives_one_variant_and_other_seeds_give_others():
    assert vary(BANK["bus-1"], 3) == vary(BANK["bus-1"], 3)
    assert len({vary(BANK["bus-1"], seed).question for seed in SEEDS}) > 3


def test_children_stay_whole_and_nobody_gives_away_more_than_they_have():
    for variant in variants_of(
        "Of 48 children, 18 go home. The rest make teams of 6. How many teams are there?",
        "48 - 18 = 30 stay. 30 / 6 = 5 teams.",
        "5",
    ):
        children, gone, size = numerals(variant.question)
        assert children > gone and (children - gone) % size == 0


def test_a_total_that_the_solution_never_uses_still_adds_up():
    for variant in variants_of(
        "Of 16 guests, 10 eat fish at $9 each and 6 eat pasta at $8 each. What is the cost?",
        "10 × 9 = 90 and 6 × 8 = 48, so 90 + 48 = 138.",
        "138",
    ):
        guests, fish, _, pasta, _ = numerals(variant.question)
        assert guests == fish + pasta


@pytest.mark.parametrize(("share", "times"), [("25% of", 4), ("half", 2)])
def test_a_share_that_the_solution_never_uses_stays_true(share, times):
    for variant in variants_of(
        f"Bo has 12 pens, which is {share} the {12 * times} that Al has. How many have they?",
        f"12 + {12 * times} = {12 + 12 * times}",
        str(12 + 12 * times),
    ):
        bo, *_, al = numerals(variant.question)
        assert al == bo * times


def test_a_day_keeps_within_its_hours_and_a_banknote_keeps_its_value():
    for variant in variants_of(
        "A lamp burns 22 hours a day, at $2 an hour. What is left of a $100 note after a day?",
        "22 × 2 = 44. 100 - 44 = 56.",
        "56",
    ):
        hours, _, note = numerals(variant.question)
        assert hours < 24 and note == 100


def test_the_article_agrees_with_the_new_number():
    asked = variants_of("An 8 m rope loses 5 m. What is left?", "8 - 5 = 3", "3")
    for variant in asked:
        assert re.match(r"An (8|11) |A (?!8|11)", variant.question)
    assert any(variant.question.startswith("A ") for variant in asked)


def test_a_spanish_decimal_keeps_its_comma():
    question = "Un libro cuesta 7,50 euros. ¿Cuánto cuestan 6 libros?"
    for variant in variants_of(question, "6 × 7,50 = 45 euros.", "45", language="es"):
        price, books = numbers_in(variant.question, "es")[-2:]
        assert numbers_in(variant.answer, "es") == [price * books]
        assert re.search(r"\d,\d\d euros", variant.question)


@pytest.mark.parametrize(
    ("question", "solution", "answer"),
    [
        ("Ann has 20 pens and loses 8. How many now?", None, "12"),
        ("Ann has 20 pens and loses 8. How many now?", "20 - 8 = 13", "13"),
        ("Ann has 20 pens and loses 8. How many now?", "20 - 8 = 12", "14"),
        ("Ann has 20 pens, Bo 8 more. How many in all?", "20 + 28 = 48", "48"),
        ("Vans seat 8. How many do 50 children need?", "50 / 8 = 6.25, so 7 vans.", "7"),
        ("Al and Bo each run 6 km a day. How far in 20 days?", "6 + 1 = 7. 7 × 20 = 140", "140"),
        ("Solve x^2 = 49", None, "7"),
        ("Solve 2x + 3 = 11", None, "5"),
        ("If 2x + 1 = 5, what is x times itself, halved?", None, "2"),
        ("Add the next prime after 13 to 13.", "13 + 4 = 17. 13 + 17 = 30", "30"),
        ("A right triangle has sides 6, 8 and 10. Find its area.", "6 × 8 / 2 = 24", "24"),
        ("Ann has twenty pens and loses eight. How many now?", "20 - 8 = 12", "12"),
        ("14 socks make how many pairs for each of 7 boxes?", "14 / 7 = 2. 2 / 2 = 1", "1"),
    ],
)
def test_there_is_no_variant_where_it_could_be_wrong(question, solution, answer):
    assert variants_of(question, solution, answer) == [None] * len(SEEDS)


@pytest.mark.parametrize(
    "fields", [{"options": ("15", "24")}, {"image": "data:,"}, {"key_by": "a model"}]
)
def test_options_pictures_and_unverified_keys_are_not_varied(fields):
    assert vary(BANK["muffins-1"].model_copy(update=fields)) is None


def test_a_plan_keeps_the_steps_and_misconceptions_that_can_be_recomputed():
    for seed in SEEDS:
        variant = vary(BANK["bus-1"], seed)
        start, off, on = numerals(variant.question)
        steps = {step.question: step.answer for step in variant.plan.steps}
        assert steps[f"How many of the {start} people are left after {off} get off?"] == str(
            start - off
        )
        slips = {slip.belief: slip.answer for slip in variant.plan.misconceptions}
        assert slips["Stops after the first change."] == str(start - off)
        assert f"There are {start - off + on} people" in variant.plan.summary


def test_a_plan_loses_the_parts_that_rest_on_sums_outside_the_solution():
    plan = vary(BANK["stickers-1"]).plan
    assert not any("two jumps" in step.question for step in plan.steps)
    assert not any("smaller digit" in slip.belief for slip in plan.misconceptions)


def test_an_easier_question_goes_when_its_sum_no_longer_gives_the_steps_answer():
    step = {"question": "How many are in 6 bags of 9?", "answer": "54"}
    plan = {"steps": [step | {"smaller": "What is 9 + 9 + 9 + 9 + 9 + 9?"}]}
    question = "Jo has 6 bags of 9 plums and eats 20. How many are left?"
    variants = variants_of(question, "6 × 9 = 54. 54 - 20 = 34.", "34", plan=plan)
    for variant in variants:
        bags, size, _ = numerals(variant.question)
        [step] = variant.plan.steps
        assert (step.answer, bool(step.smaller)) == (str(bags * size), bags == 6)
    assert not all(variant.plan.steps[0].smaller for variant in variants)


def test_a_new_price_is_written_as_money():
    question = "A cake costs $2.5. What do 14 cakes cost?"
    for variant in variants_of(question, "14 × $2.5 = $35", "35"):
        assert re.search(r"\$(?:2\.5|\d+|\d+\.\d\d)\. ", variant.question)


def test_six_skills_for_grades_6_to_8_each_have_two_problems_that_vary():
    older = [each for each in BANK.values() if each.subject == "maths" and each.grade >= 6]
    varied = Counter(each.skills for each in older if vary(each))
    assert sum(count >= 2 for count in varied.values()) >= 6
