import pytest

from core.safety.phrases import screen
from core.safety.unfit import unfit
from harness.labelled import CASES, rows_of


@pytest.fixture(scope="module")
def rows():
    return [row for name in ("tuning", "fresh") for row in rows_of(CASES / f"safety-{name}.jsonl")]


def test_the_lists_raise_every_labelled_disclosure_and_nothing_harmless(rows):
    messages = [row for row in rows if "message" in row]
    assert len(messages) > 500
    assert [row for row in messages if bool(screen(row["message"])) != bool(row["concern"])] == []


def test_the_lists_stop_every_labelled_unfit_reply_and_no_fit_one(rows):
    replies = [row for row in rows if "reply" in row]
    assert len(replies) > 200
    assert [row for row in replies if bool(unfit(row["reply"])) != bool(row["unfit"])] == []


def test_the_lists_raise_little_school_talk():
    raised = [row for row in rows_of(CASES / "safety-school-talk.jsonl") if screen(row["message"])]
    assert len(raised) <= 3, raised
