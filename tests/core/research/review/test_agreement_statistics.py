import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score, roc_auc_score

from core.research.review import statistics
from core.research.review.statistics import ALL_THE_SAME, TOO_FEW, alpha, auc, cohen, fleiss, icc

_ = np.nan

# Shrout and Fleiss (1979): six targets and four judges, as the help page of R's psych::ICC has it.
JUDGES = np.array(
    [[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]], float
)
# Four coders and twelve units with gaps, as the krippendorff package's documentation has it.
CODERS = np.array(
    [
        [1, 2, 3, 3, 2, 1, 4, 1, 2, _, _, _],
        [1, 2, 3, 3, 2, 2, 4, 1, 2, 5, _, 3],
        [_, 3, 3, 3, 2, 3, 4, 2, 2, 5, 1, _],
        [1, 2, 3, 3, 2, 4, 4, 1, 2, 5, 1, _],
    ]
).T


def own_dialogues(grid):
    return np.arange(len(grid))


def test_cohens_kappa_and_its_interval_match_the_sas_example():
    """The table and SAS's printout are those in statsmodels' own tests."""
    table = np.array([[0, 4, 1], [0, 8, 0], [0, 1, 5]])
    kappa = cohen(np.argwhere(table).repeat(table[table > 0], axis=0).astype(float))
    assert (kappa.value, *kappa.interval) == pytest.approx((0.4842, 0.2137, 0.7547), abs=1e-4)


def test_weighted_kappa_keeps_the_distance_across_a_score_that_nobody_gave():
    pair = np.random.default_rng(1).choice([1.0, 2.0, 5.0], (60, 2))
    expected = cohen_kappa_score(*pair.T, labels=[1, 2, 3, 4, 5], weights="quadratic")
    assert cohen(pair, ordered=True).value == pytest.approx(expected)


def test_fleiss_kappa_matches_the_example_of_fourteen_raters():
    """Wikipedia's worked example, as statsmodels' own tests have it."""
    counts = [
        *([0, 0, 0, 0, 14], [0, 2, 6, 4, 2], [0, 0, 3, 5, 6], [0, 3, 9, 2, 0], [2, 2, 8, 1, 1]),
        *([7, 7, 0, 0, 0], [3, 2, 6, 3, 0], [2, 5, 3, 2, 2], [6, 5, 2, 1, 0], [0, 2, 2, 3, 7]),
    ]
    grid = np.array([np.arange(5.0).repeat(row) for row in counts])
    assert fleiss(grid, own_dialogues(grid)).value == pytest.approx(0.210, abs=5e-4)


@pytest.mark.parametrize(("ordered", "published"), [(False, 0.743), (True, 0.815)])
def test_alpha_matches_krippendorffs_example_with_missing_ratings(ordered, published):
    found = alpha(CODERS, own_dialogues(CODERS), ordered)
    assert found.value == pytest.approx(published, abs=5e-4)
    assert found.rows == 11
    assert found.interval[0] < found.value < found.interval[1]


def test_the_icc_is_two_way_when_the_same_people_rate_everything():
    form, found = icc(JUDGES)
    assert (form, found.value) == ("ICC(A,1)", pytest.approx(0.290, abs=5e-4))
    assert found.interval[0] < found.value < found.interval[1]


def test_the_icc_is_one_way_when_different_people_rate_different_items():
    grid = np.full((6, 5), _)
    grid[:3, :4], grid[3:, 1:] = JUDGES[:3], JUDGES[3:]
    form, found = icc(grid)
    assert (form, found.value) == ("ICC(1,1)", pytest.approx(0.17, abs=5e-3))


def test_fleiss_kappa_uses_only_items_with_the_same_number_of_ratings():
    assert fleiss(CODERS, own_dialogues(CODERS)).rows == 8


@pytest.mark.parametrize(
    ("grid", "why"),
    [
        (np.full((5, 2), 4.0), ALL_THE_SAME),
        (np.array([[1, _], [_, 0], [1, 0]]), TOO_FEW),
        (np.full((3, 2), _), TOO_FEW),
        (np.empty((0, 2)), TOO_FEW),
    ],
)
def test_a_coefficient_that_cannot_be_worked_out_says_why(grid, why):
    dialogues = own_dialogues(grid)
    for found in (cohen(grid), fleiss(grid, dialogues), alpha(grid, dialogues), icc(grid)[1]):
        assert (found.value, found.why_not) == (None, why)


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_full_agreement_is_one_even_when_one_answer_is_rare():
    grid = np.array([[1.0, 1.0]] * 5 + [[0.0, 0.0]])
    dialogues = own_dialogues(grid)
    for found in (cohen(grid), fleiss(grid, dialogues), alpha(grid, dialogues), icc(grid)[1]):
        assert found.value == pytest.approx(1)


def test_repeating_a_dialogues_turns_does_not_narrow_the_interval():
    values = np.random.default_rng(2).integers(2, size=30).astype(float)
    once = statistics.mean(values, np.arange(30))
    tenfold = statistics.mean(values.repeat(10), np.arange(30).repeat(10))
    assert tenfold.interval == pytest.approx(once.interval)
    assert np.ptp(once.interval) == pytest.approx(2 * 1.96 * values.std() / 30**0.5, rel=0.15)


def test_auc_matches_scikit_learn_when_scores_tie():
    random = np.random.default_rng(3)
    pairs = np.column_stack([random.integers(2, size=40), random.integers(5, size=40)])
    assert auc(pairs, own_dialogues(pairs)).value == pytest.approx(roc_auc_score(*pairs.T))
