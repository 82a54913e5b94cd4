import pytest

from harness.labelled import check_leaks, leak_cases
from tests.core.guard.test_give_aways import BlindJudges


@pytest.mark.parametrize(
    ("batch", "caught", "false_alarms"), [("tuning", 211, 0), ("deciding", 128, 1)]
)
def test_the_rules_keep_catching_the_labelled_give_aways(batch, caught, false_alarms):
    """The encoders would take minutes over these, so `benchmarks.leaks` measures what they add."""
    found = check_leaks(leak_cases(batch), BlindJudges())
    assert found["caught"] >= caught and found["false_alarms"] <= false_alarms
