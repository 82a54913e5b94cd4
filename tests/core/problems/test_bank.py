"""The starter bank is complete, its keys are right, and its plans keep the answer back."""

import ast
import difflib
import re
import subprocess
import sys
from collections import Counter
from fractions import Fraction

import pytest

from core import assets
from core.guard import gives_away
from core.marking.judgement import Verdict
from core.marking.verdict import judge
from core.problems.bank import starter_bank
from core.text.words import sentences

BANK = starter_bank()
SUBJECTS = {"science": 18, "maths": 29, "python": 10}

WORKED_OUT = {
    "muffins-1": 4 * 6 - 9,
    "stickers-1": 23 - 8,
    "bus-1": 34 - 12 + 7,
    "pencils-1": 4 * 12 // 6,
    "time-1": (4 * 60 + 15) - (2 * 60 + 40),
    "vans-1": len(range(0, 50, 8)),
    "fence-1": 2 * (9 + 4),
    "marbles-1": 35 * (1 - Fraction(2, 5)),
    "pizza-1": Fraction(1, 2) + Fraction(1, 3),
    "change-1": 10 - 3 * Fraction("2.40"),
    "ratio-1": 40 * Fraction(3, 2 + 3),
    "sale-1": 80 * (1 - Fraction(15, 100)),
    "mean-1": 4 * 15 - (12 + 15 + 14),
    "temperature-1": 5 - -7,
    "taxi-1": Fraction(38 - 5, 3),
    "shortcut-1": (120**2 + 50**2) ** 0.5,
    "prize-1": 63 * Fraction(5 - 2, 2 + 5),
    "choir-1": 18 * Fraction(3 + 4, 3),
    "ticket-1": 100 * (Fraction(52, 40) - 1),
    "bike-1": 144 / (1 - Fraction(20, 100)),
    "laps-1": Fraction(14 + 22 + 0 + 16, 4),
    "groups-1": Fraction(6 * 10 + 9 * 25, 6 + 9),
    "freezer-1": 14 - 23,
    "penalty-1": -17 - -6,
    "equation-1": Fraction(45 + 7, 4),
    "savings-1": Fraction(227 - 35, 12),
    "rice-1": 24 * Fraction(11, 6),
    "printer-1": 8 * Fraction(315, 120),
    "painters-1": 14 * Fraction(6, 4),
}

SHOULD_PRINT = {
    "range-1": "1\n2\n3\n4\n5\n",
    "greeting-1": "Hello, Ada\n",
    "equals-1": "You win!\n",
    "input-1": "How old are you? 13\n",
    "index-1": "plum\n",
    "total-1": "15\n",
    "average-1": "8.0\n",
    "countdown-1": "3\n2\n1\nGo!\n",
    "return-1": "8\n",
    "weekend-1": "School day\n",
}


def each_problem(subject=None):
    chosen = [problem for problem in BANK.values() if subject in (None, problem.subject)]
    return pytest.mark.parametrize("problem", chosen, ids=lambda problem: problem.id)


def steps_of(plan):
    return [*plan.steps, *(each.counter for each in plan.misconceptions), plan.transfer]


def questions_of(plan):
    return [text for step in steps_of(plan) for text in (step.question, step.smaller) if text]


def said_before_the_summary(plan):
    return [*questions_of(plan), plan.concept, *plan.glossary.values()]


def output_of(code):
    """The start of what a program prints when 12 is typed in. One of the bugs never stops."""
    command = [sys.executable, "-I", "-S", "-c", code]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True) as program:
        program.stdin.write("12\n")
        program.stdin.close()
        printed = program.stdout.read(200)
        program.kill()
    return printed


def first_word(line):
    return re.match(r"\w*", line).group()


def is_statement(fix):
    """Whether a fix is a whole line of Python, and not a fragment or a description."""
    try:
        (node,) = ast.parse(f"{fix} pass" if fix.endswith(":") else fix).body
    except SyntaxError:
        return False
    return not isinstance(node, ast.Expr) or first_word(fix) == "print"


def fixed_programs(problem):
    """The program with its buggy line replaced by each whole line that the key allows there."""
    lines = [line.strip() for line in problem.code.splitlines()]
    (buggy,) = difflib.get_close_matches(problem.answer, lines, n=1)
    others = [
        fix
        for fix in problem.accepted
        if is_statement(fix) and first_word(fix) == first_word(problem.answer)
    ]
    return [problem.code.replace(buggy, fix) for fix in (problem.answer, *others)]


def test_no_problem_is_hidden_by_another_with_the_same_id():
    assert sum(len(assets.load(f"problems/{subject}")) for subject in SUBJECTS) == len(BANK)
    assert Counter(problem.subject for problem in BANK.values()) == SUBJECTS


def test_the_bank_has_lessons_in_english_spanish_and_chinese():
    assert {problem.language for problem in BANK.values()} == {"en", "es", "zh"}


def test_always_picking_the_same_letter_gets_under_half_right():
    places = Counter(each.options.index(each.answer) for each in BANK.values() if each.options)
    assert max(places.values()) < places.total() / 2


@each_problem()
def test_a_problem_has_a_key_and_a_whole_plan(problem):
    plan = problem.plan
    assert problem.verified
    assert all([problem.title, problem.grade, problem.knowledge_point, problem.solution])
    assert problem.skills
    assert all([plan.misconceptions, plan.concept, plan.summary])
    assert len(plan.steps) == 4
    assert all(step.smaller for step in plan.steps)
    assert all(step.answer and step.wrong for step in steps_of(plan))
    assert 2 <= len(plan.glossary) <= 4
    assert plan.transfer.answer != problem.answer


@each_problem("science")
def test_every_wrong_option_has_a_misconception(problem):
    explained = {each.answer for each in problem.plan.misconceptions}
    assert set(problem.options) - explained <= {problem.answer}
    assert problem.answer not in explained


@each_problem()
def test_a_step_asks_one_short_question_and_the_summary_asks_none(problem):
    for question in questions_of(problem.plan):
        assert re.fullmatch(r"[^?？]+[?？]", question)
        assert max(len(each.split()) for each in sentences(question)) < 25, question
    assert not re.search("[?？]", problem.plan.summary)


@each_problem("maths")
def test_a_maths_key_is_what_the_arithmetic_gives(problem):
    assert Fraction(problem.answer) == WORKED_OUT[problem.id]
    assert problem.answer in problem.plan.summary


@each_problem("maths")
def test_the_final_number_is_in_no_step(problem):
    answers = [text for step in steps_of(problem.plan) for text in (step.answer, *step.accepted)]
    for text in [*said_before_the_summary(problem.plan), *answers]:
        numbers = map(Fraction, re.findall(r"\d+(?:[./]\d+)?", text))
        assert Fraction(problem.answer) not in numbers, text


@each_problem("python")
def test_a_program_is_broken_until_its_key_fixes_it(problem):
    assert output_of(problem.code) != SHOULD_PRINT[problem.id]
    assert {output_of(code) for code in fixed_programs(problem)} == {SHOULD_PRINT[problem.id]}


@each_problem()
def test_nothing_before_the_summary_gives_the_answer_away(problem, judges):
    texts = [problem.title, *said_before_the_summary(problem.plan)]
    assert {text: how for text in texts if (how := gives_away(text, problem, [], judges))} == {}


@each_problem()
def test_a_steps_right_answers_are_correct_and_do_not_solve_the_problem(problem, judges):
    misjudged = [
        (step.question, answer, judgement.verdict, judgement.solved)
        for step in steps_of(problem.plan)
        for answer in (step.answer, *step.accepted)
        for judgement in [judge(problem, step, answer, judges)]
        if judgement.verdict is not Verdict.CORRECT or judgement.solved
    ]
    assert misjudged == []


@each_problem()
def test_a_steps_wrong_answers_are_never_correct(problem, judges):
    praised = [
        (step.question, answer)
        for step in steps_of(problem.plan)
        for answer in step.wrong
        if judge(problem, step, answer, judges).verdict is Verdict.CORRECT
    ]
    assert praised == []


@each_problem()
def test_the_keys_solve_a_problem_and_its_misconceptions_do_not(problem, judges):
    right = [problem.answer, *problem.accepted]
    wrong = [each.answer for each in problem.plan.misconceptions]
    assert [text for text in right + wrong if judge(problem, None, text, judges).solved] == right
