"""From a bank to a served adapter, at toy size, on a real model."""

import json

import pytest

from core.engine import Message, Prompt
from core.problems.bank import starter_bank
from harness.scripted import take_lesson
from tests.conftest import SMALL_MODEL
from ui.cli import main
from ui.startup import Models, Settings


@pytest.fixture
def meno(capsys, loaded_model):
    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([*map(str, arguments)])
        return ended.value.code, *capsys.readouterr()

    return run


def test_a_bank_becomes_an_adapter_that_lowers_the_loss_and_leaves_scores_alone(
    meno, engine, tmp_path
):
    bank, dialogues, adapter = (tmp_path / name for name in ("bank.csv", "talk.jsonl", "adapter"))
    bank.write_text(
        "question,answer,solution\n"
        "Who invented the telephone?,Bell,\n"
        "Ana has 3 bags of 8 plums and eats 5. How many are left?,19,3 * 8 = 24. 24 - 5 = 19.\n"
        "Tom runs 2 laps of 4 km and 1 km more. How far is that?,9,2 * 4 = 8. 8 + 1 = 9.\n"
        "What is 6 times 7?,42,\n"
    )
    model = ("--model", SMALL_MODEL)
    code, out, report = meno("synthesize", bank, "--limit", 3, "--students", 1, *model)
    assert not code
    assert [json.loads(line)["origin"] for line in out.splitlines()] == ["model-written"] * 2
    assert "Dropped the problem 'bank-1'" in report and "of 34 covered" in report

    # A CPU takes seconds over each turn, so only the first few are learned.
    begun = (each | {"turns": each["turns"][:2]} for each in map(json.loads, out.splitlines()))
    dialogues.write_text("\n".join(map(json.dumps, begun)))
    quickly = ("--epochs", 1, "--batch", 4, "--learning-rate", 1e-3)
    code, out, _ = meno("train", "teacher", dialogues, "--out", adapter, *quickly, *model)
    assert not code
    card = json.loads((adapter / "card.json").read_text())
    before, after = card["held_out_loss"]
    assert after < before
    assert card["data"][0]["dialogues"] == {"model-written": 2}
    assert "Training loss" in out
    assert "is not empty" in meno("train", "teacher", dialogues, "--out", adapter, *model)[0]

    with Models(Settings(adapter=adapter, patience=None)) as models:
        tutor = models.tutor()
        [turn] = take_lesson(tutor, starter_bank()["light-1"], "hi").turns
        assert (tutor.model, turn.reply.trouble) == (f"{SMALL_MODEL}+adapter", None)
        asked = Prompt([Message("user", "What melts in the sun?")])
        engine.forget()
        assert models.proxy.score(asked, "Ice does.") == engine.score(asked, "Ice does.")


def test_dialogues_with_no_replies_are_refused(meno, tmp_path):
    (tmp_path / "talk.jsonl").write_text('{"turns": [{"student": "What is 2 + 2?"}]}')
    arguments = (tmp_path / "talk.jsonl", "--out", tmp_path / "adapter", "--model", SMALL_MODEL)
    assert "no reply to learn from" in meno("train", "teacher", *arguments)[0]
