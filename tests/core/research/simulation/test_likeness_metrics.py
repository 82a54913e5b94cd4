"""Each of the paper's measures, on lessons small enough to work out on paper."""

import math

import pytest

from core.research.simulation.metrics import Sample, likeness
from core.research.simulation.scheme import scheme_for
from tests.simulated import lesson

REAL = [lesson("T:a S:x T:a S:y T:b S:y"), lesson("T:a S:x T:b S:y T:b S:y")]
SIMULATED = [lesson("T:a S:x T:a S:x T:a S:x"), lesson("T:a S:x T:a S:y T:b S:x")]
SCHEME = scheme_for(REAL)


def compared(simulated=SIMULATED, real=REAL):
    return likeness(Sample(SCHEME, simulated), Sample(SCHEME, real))


def p_with_two_degrees_of_freedom(t):
    return 1 - t / math.sqrt(2 + t**2)


def test_mad_is_the_mean_gap_between_each_roles_shares():
    # Teacher: (5/6, 1/6) against (1/2, 1/2). Students: (5/6, 1/6) against (1/3, 2/3).
    assert compared().mad_teacher == pytest.approx(1 / 3)
    assert compared().mad_student == pytest.approx(1 / 2)


def test_the_mean_p_value_tests_each_codes_share_lesson_by_lesson():
    # a: (1, 2/3) against (2/3, 1/3). Both variances are 1/18, so t = (1/3) / √(1/18) = √2.
    # x: (1, 2/3) against (1/3, 1/3). The pooled variance is 1/36, so t = (1/2) / (1/6) = 3.
    teacher, student = map(p_with_two_degrees_of_freedom, (math.sqrt(2), 3))
    assert compared()[:3] == pytest.approx((teacher, student, (teacher + student) / 2))


def test_each_cosine_compares_rows_of_chances_and_not_counts():
    # Teacher to student: [[4/5, 1/5], [1, 0]] against [[2/3, 1/3], [0, 1]].
    assert compared().cosine_teacher_student == pytest.approx(0.6 / math.sqrt(42 / 25 * 14 / 9))
    # Student to teacher: [[1, 0], [0, 1]] against [[1/2, 1/2], [0, 1]].
    assert compared().cosine_student_teacher == pytest.approx(1.5 / math.sqrt(2 * 1.5))


def test_diversity_counts_the_different_codes_and_pairs_in_each_lesson():
    # Codes: {a, x} and {a, b, x, y}. Pairs: {ax} and {ax, ay, bx}; back, {xa} and {xa, yb}.
    assert compared()[-3:] == (3, 2, 1.5)


def test_lessons_are_as_like_themselves_as_can_be():
    assert compared(REAL)[:7] == pytest.approx((1, 1, 1, 0, 0, 1, 1))


def test_no_transition_passes_through_an_uncoded_line_or_a_lessons_end():
    found = compared([lesson("T:a S: S:x"), lesson("T:b")])
    assert (found.pairs_teacher_student, found.pairs_student_teacher) == (0, 0)
    assert found.cosine_student_teacher == 0


def test_one_lesson_is_too_few_for_a_p_value():
    assert math.isnan(compared(SIMULATED[:1]).p)
