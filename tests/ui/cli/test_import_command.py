import json
import subprocess
import sys

from core.store.database import Database
from core.store.problems import Bank
from harness.serving import ROOT
from tests.core.problems.banks import SAMPLES, zipped
from tests.core.problems.library import LIBRARY

WITHOUT_MODELS = (
    "import sys; sys.modules['torch'] = None; from ui.cli import main; main(sys.argv[1:])"
)


def meno_import(file, data, *options):
    command = [sys.executable, "-c", WITHOUT_MODELS, "problems", "import", file, "--data", data]
    return subprocess.run([*command, *options], cwd=ROOT, capture_output=True, encoding="utf-8")


def test_a_dry_run_prints_the_problems_and_stores_nothing(tmp_path):
    done = meno_import(SAMPLES / "moodle.gift", tmp_path / "data", "--dry-run")
    answers = [json.loads(line)["answer"] for line in done.stdout.splitlines()]
    assert (done.returncode, answers) == (0, ["ice", "iron", "0.67", "True"])
    assert "moodle.gift, line 17: it is an essay" in done.stderr
    assert "line 13: 0.67 (number)" in done.stderr
    assert "Not used: feedback on single answers." in done.stderr
    assert not (tmp_path / "data").exists()


def test_a_second_import_adds_nothing(tmp_path):
    first, second = (meno_import(SAMPLES / "aiken.txt", tmp_path).stdout for _ in range(2))
    assert first == "Added: 2. Already there: 0. Left out: 0.\n"
    assert second == "Added: 0. Already there: 2. Left out: 0.\n"


def test_a_file_with_nothing_usable_fails_and_says_what_would_help(tmp_path):
    (tmp_path / "q.csv").write_text("Question,A,B,Answer\n1 + 1?,2,3,2\n")
    done = meno_import(tmp_path / "q.csv", tmp_path, "--dry-run")
    assert (done.returncode, done.stdout) == (1, "")
    assert 'q.csv, row 2: the answer "2" is ambiguous' in done.stderr
    assert "--answers" in done.stderr
    settled = meno_import(tmp_path / "q.csv", tmp_path, "--dry-run", "--row", "2=position")
    assert json.loads(settled.stdout)["answer"] == "3"


def test_an_oatutor_library_is_stored_with_its_plans_and_no_model_is_loaded(tmp_path):
    (tmp_path / "library.zip").write_bytes(zipped(LIBRARY))
    done = meno_import(tmp_path / "library.zip", tmp_path / "data")
    assert done.stdout == "Added: 3. Already there: 0. Left out: 0.\n"
    assert "Sources: A Small Book (CC BY 4.0); Hint Club (CC BY 4.0)." in done.stderr
    stored = Bank(Database(tmp_path / "data"), {}).get("level2a")
    assert [step.answer for step in stored.plan.steps] == ["11x = 77"]
