import json

import pytest

from core.research.simulation.transcripts import read_lessons
from tests.simulated import ScriptedSpeaker, made_up_lessons
from ui.cli import main
from ui.startup import Models


@pytest.fixture
def simulate(capsys, monkeypatch):
    def run(*arguments, model=None):
        monkeypatch.setattr(Models, "teacher", model or ScriptedSpeaker())
        with pytest.raises(SystemExit) as ended:
            main(["simulate", *map(str, arguments)])
        return ended.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def coded(tmp_path):
    path = tmp_path / "coded.jsonl"
    path.write_text("\n".join(each.model_dump_json() for each in made_up_lessons()))
    return path


def test_a_real_model_prints_lessons_in_the_fitted_codes_that_fit_reads_back(
    simulate, coded, engine
):
    status, out, _ = simulate("--fit", coded, "--lessons", 2, "--turns", 2, "--json", model=engine)
    lessons = read_lessons("out.jsonl", out.encode())
    assert status == 0 and [len(each.utterances) for each in lessons] == [2, 2]
    assert len({each.id for each in lessons}) == 2
    real = {line.move for each in made_up_lessons() for line in each.utterances}
    assert all(line.move in real and line.text for each in lessons for line in each.utterances)


def test_with_nothing_given_it_prints_a_lesson_and_says_that_its_frequencies_are_assumed(simulate):
    status, out, errors = simulate("--turns", 3)
    assert status == 0 and out.startswith("Teacher: ") and out.count("]\n") == 3
    assert "assumed" in errors


def test_a_comparison_has_every_method_and_epsilon_between_ceiling_and_baseline(
    simulate, coded, tmp_path, monkeypatch
):
    monkeypatch.setattr("core.research.simulation.comparison.REPEATS", 2)
    sizes = ("--lessons", 2, "--turns", 4, "--out", tmp_path)
    status, out, _ = simulate("--fit", coded, "--compare", "--sweep", *sizes, "--json")
    rows = [(row["method"], row["epsilon"]) for row in map(json.loads, out.splitlines())]
    sweep = [0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5]
    assert status == 0 and rows == [
        ("real against real", None),
        *((name, 0) for name in ("pure", "concept", "recommendation")),
        *(("epsilon-greedy", each) for each in sweep),
        *(("Markov", each) for each in [0, *sweep]),
    ]
    assert len((tmp_path / "comparison.csv").read_text().splitlines()) == 1 + len(rows)
    assert "Cosine, teacher to student" in (tmp_path / "comparison.html").read_text()
    assert "MAD t" in simulate("--fit", coded, "--compare", *sizes)[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--epsilon", "nan"], "from 0 to 1"),
        (["--epsilon", 1.5], "from 0 to 1"),
        (["--compare"], "Give them with --fit"),
        (["--fit", "missing.csv"], "Cannot read missing.csv"),
        (["--topic", " "], "Give a topic"),
    ],
)
def test_bad_input_ends_with_one_message(simulate, arguments, cause):
    status, out, _ = simulate(*arguments)
    assert cause in status and not out
