"""`meno evaluate`, as a user types it."""

import csv
import json
import subprocess
import sys

import pytest

from core.research.evaluation.judging import trust
from core.research.evaluation.judging.judge import Judge
from core.research.evaluation.judging.rubrics import DIALOGUE_RUBRICS, TURN_RUBRICS
from harness.serving import ROOT
from tests.conftest import SMALL_MODEL
from ui.cli import main
from ui.startup import Models

PROBLEM = {
    "question": "What is 3 + 4 + 5?",
    "answer": "12",
    "plan": {"steps": [{"question": "What is 3 + 4?", "answer": "7"}]},
}
WITHOUT_MODELS = """
import sys
from ui.cli import main
try:
    main()
finally:
    assert not {"torch", "transformers"} & set(sys.modules)
"""


def saved(path, *replies):
    turns = ([{"student": "11", "teacher": reply}] for reply in replies)
    path.write_text("\n".join(json.dumps({"problem": PROBLEM, "turns": each}) for each in turns))
    return str(path)


def test_overlap_with_a_file_of_replies_needs_no_model_and_leaves_no_files(tmp_path, monkeypatch):
    reference = saved(tmp_path / "reference.jsonl", "What is 3 plus 4?", "How did you add them?")
    replies = saved(tmp_path / "theirs.jsonl", "What is 3 plus 4?", None)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    command = [sys.executable, "-c", WITHOUT_MODELS, "evaluate", reference, "--json"]
    command += ["--replies", replies, "--replies", reference, "--only", "overlap"]
    printed = subprocess.check_output(command, cwd=tmp_path, text=True)
    theirs, same = map(json.loads, printed.splitlines())
    assert (theirs["system"], theirs["rougeL"], theirs["prr"]) == ("theirs", 50, None)
    assert [same[key] for key in ("rouge1", "rouge2", "rougeL", "bleu4")] == [100] * 4
    assert len(list(tmp_path.iterdir())) == 2


def test_names_and_replies_stay_text_in_every_file(tmp_path):
    reference = saved(tmp_path / "reference.jsonl", "Why?")
    replies = saved(tmp_path / "=a|<b>.jsonl", "<script>alert(1)</script>")
    main_of("evaluate", reference, "--replies", replies, "--only", "overlap", "--out", tmp_path)
    page = (tmp_path / "report.html").read_text()
    assert "&lt;script&gt;" in page and "<script" not in page and "<b>" not in page
    assert r"| =a\|\<b\> |" in (tmp_path / "report.md").read_text()
    with (tmp_path / "figures.csv").open(encoding="utf-8-sig") as file:
        assert next(csv.DictReader(file))["system"] == "'=a|<b>"


@pytest.mark.parametrize(
    ("reply", "arguments", "message"),
    [
        ("Why?", ["--only", "rogue"], "choose from overlap"),
        ("Why?", ["--adapter", "nowhere"], "no such folder"),
        (None, [], "has no reference replies"),
    ],
)
def test_a_mistake_is_named_before_any_model_loads(tmp_path, reply, arguments, message):
    assert message in main_of("evaluate", saved(tmp_path / "r.jsonl", reply), *arguments)


def test_two_methods_are_rated_on_a_real_model_and_a_second_run_asks_it_nothing(
    tmp_path, engine, judges, monkeypatch, capsys
):
    monkeypatch.setattr(Models, "teacher", engine)
    monkeypatch.setattr(Models, "judges", judges)
    # Sitting the paper would take most of this test's time.
    sharp, guessing = (trust.Calibration.of([5, 6, 7, 8], bad) for bad in ([1, 2, 3, 4], [6, 7]))
    papers = dict.fromkeys(TURN_RUBRICS | DIALOGUE_RUBRICS, sharp) | {"flexibility": guessing}
    known = trust.Measured(judge=Judge.rater(engine), calibration=papers)
    monkeypatch.setattr(trust, "measurements", lambda: [known])
    reference = saved(tmp_path / "reference.jsonl", "What is 3 plus 4?")
    command = ["evaluate", reference, "--method", "meno", "--method", "paper", "--json"]
    main_of(*command, "--seed", "3", "--out", tmp_path)
    printed = capsys.readouterr().out
    meno, paper = map(json.loads, printed.splitlines())
    for system in (meno, paper):
        assert (system["model"], system["seed"]) == (SMALL_MODEL, 3) and system["prompt_version"]
        assert system["indirect_score"] > 0 and system["prr"] in (0, 100)
        assert 1 <= system["clarity"] <= 5 and system["flexibility"] is None
        assert "no better than chance" in system["judge"]["trust"]["Flexibility"]
    assert meno["prepared"] in (0, 100) and paper["prepared"] is None
    assert "Meno's consultant supplied them" in (tmp_path / "report.md").read_text()

    monkeypatch.setattr(engine, "generate", None)
    monkeypatch.setattr(engine, "score", None)
    monkeypatch.setattr(engine, "weigh", None)
    main_of(*command, "--seed", "3", "--out", tmp_path)
    assert capsys.readouterr().out == printed

    kept = tmp_path / "replies-2-paper.jsonl"
    main_of("evaluate", reference, "--replies", kept, "--only", "overlap", "--json")
    assert json.loads(capsys.readouterr().out)["rougeL"] == paper["rougeL"]


def main_of(*arguments):
    with pytest.raises(SystemExit) as stopped:
        main([str(each) for each in arguments])
    return stopped.value.code
