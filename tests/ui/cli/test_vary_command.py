import json
import subprocess
import sys

from harness.serving import ROOT
from tests.ui.cli.test_import_command import WITHOUT_MODELS


def test_vary_prints_traceable_variants_without_a_model(tmp_path):
    rows = [
        {"question": "Why is the sky blue?"},
        {"id": "pens", "question": "What is 20 less 8?", "solution": "20 - 8 = 12", "answer": 12},
    ]
    file = tmp_path / "quiz.jsonl"
    file.write_text("\n".join(map(json.dumps, rows)))
    command = [sys.executable, "-c", WITHOUT_MODELS, "problems", "vary", file, "--seed", "4"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    [variant] = map(json.loads, done.stdout.splitlines())
    assert (variant["id"], variant["variant_of"]) == ("pens-variant-4", "pens")
    assert variant["answer"] != "12" and variant["solution"].endswith(f"= {variant['answer']}")
    assert (done.returncode, done.stderr) == (0, "Varied 1 of 2 problems in quiz.jsonl.\n")
