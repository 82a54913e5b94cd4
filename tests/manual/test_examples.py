"""Runs the commands that the manual shows: each page's in order, in an empty folder.

Every `meno` line of a shell block is run, on sample files, with the real tutor and judges, but:
- The language model is scripted, whatever model, adapter or server is named. `train teacher` trains
  a tiny random one.
- `serve` and `demo` listen on this machine only, and stop where they would begin to answer.
The browser tests and test_training_chain.py do both for real.

These are not run. A benchmark, and a command inside a sentence, is only checked against its
`--help`. `./run test` is this very suite, and other programs' commands are not checked.
"""

import gc
import io
import re
import runpy
import subprocess
import sys
from contextlib import redirect_stdout
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

from harness.scripted import scripted_school
from tests.conftest import SMALL_MODEL
from tests.manual import samples
from tests.manual.reading import (
    PAGES,
    ROOT,
    command_in,
    commands,
    fences,
    meno_arguments,
    options_in,
    options_of,
    page_name,
    shell_lines,
    spans,
)
from tests.recorded import record, solving, turn
from tests.simulated import ScriptedSpeaker
from ui import address
from ui.cli import main
from ui.startup import Models

TESTING = (["./run", "test"], ["./run", "quick-test"])
OTHER_PROGRAMS = {"cd", "git", "ollama", "pip", "systemctl", "vllm"}


class ScriptedEngine(ScriptedSpeaker):
    tuned = None
    can_score = True

    def weigh(self, prompt, labels, urgency=None, deadline=None):
        """It favours no answer, so it sits the exam and is given no job."""
        return [0.0] * len(labels)


@pytest.fixture(scope="module")
def tiny_model(tmp_path_factory):
    from transformers import AutoTokenizer

    from models.hub import fetch
    from tests.tiny_model import tiny_qwen

    folder = tmp_path_factory.mktemp("tiny")
    tokenizer = AutoTokenizer.from_pretrained(fetch(SMALL_MODEL))
    tokenizer.save_pretrained(folder)
    tiny_qwen(len(tokenizer)).save_pretrained(folder)
    return folder


@pytest.fixture
def stand_ins(monkeypatch, judges, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(Models, "judges", judges)
    for engine in ("_local", "_remote"):
        monkeypatch.setattr(Models, engine, lambda *_: ScriptedEngine())
    for command in ("serve", "demo"):
        # By its module, as `ui.cli` has a function of the same name.
        module = sys.modules[f"ui.cli.{command}"]
        monkeypatch.setattr(module, "listen", lambda *_: address.listen("127.0.0.1", 0))
    monkeypatch.setattr("ui.server.serve", lambda *_, **__: print("Meno would serve now."))
    monkeypatch.setattr("core.research.simulation.comparison.REPEATS", 2)


@pytest.fixture
def data(tmp_path, monkeypatch):
    """A school with a lesson in the class that the manual names."""
    school = scripted_school(tmp_path / "data")
    school.register.rename_class(school.school_class.id, "7B")
    student = school.seat()
    school.register.set_consent(student.id, True)
    record(school, student, turn("the Moon"), solving())
    monkeypatch.setenv("MENO_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


def is_meno(words):
    return meno_arguments(after_pipe(words)) is not None


def after_pipe(words):
    return words[words.index("|") + 1 :] if "|" in words else words


@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(map(is_meno, shell_lines(page)))], ids=page_name
)
def test_the_commands_that_a_page_shows_run(page, stand_ins, data, tiny_model, monkeypatch, capsys):
    monkeypatch.setenv("MENO_MODEL", str(tiny_model))
    for words in filter(is_meno, shell_lines(page)):
        gc.collect()  # The last command's database closes, as it would with its process.
        typed = subprocess.check_output(words[: words.index("|")]) if "|" in words else b""
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed)))
        # No model is fetched, and an absolute path is moved into the test's folder.
        arguments = [
            str(tiny_model) if re.fullmatch(r"--[\w-]*model", before) else each.lstrip("/")
            for before, each in pairwise(["", *meno_arguments(after_pipe(words))])
        ]
        arguments, saved = (arguments[:-2], arguments[-1]) if ">" in words else (arguments, None)
        command = command_in(arguments)
        if command:
            given = commands()[command].make_context("meno", arguments[len(command) :]).params
            samples.provide(command, given, data)
        with pytest.raises(SystemExit) as ended:
            main(arguments)
        printed = capsys.readouterr().out
        assert (ended.value.code, bool(printed)) == (0, True), " ".join(words)
        if saved:
            Path(saved).write_text(printed, encoding="utf-8")


def test_the_python_example_runs(stand_ins, capsys):
    _, example = fences(ROOT / "docs/api.md", "python")
    exec(example)
    assert re.fullmatch(r"incorrect a1 .+\? -?[\d.]+\n", capsys.readouterr().out)


def benchmark_script(name):
    return ROOT / "benchmarks" / f"{name.removesuffix('.py').replace('.', '/')}.py"


@cache
def benchmark_options(name, *command):
    script = benchmark_script(name)
    if not re.search("argparse|typer", script.read_text(encoding="utf-8")):
        return set()  # It would ignore --help, and start measuring.
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(io.StringIO()) as shown:
        patch.setattr("sys.argv", [name, *command, "--help"])
        patch.setenv("COLUMNS", "200")
        with pytest.raises(SystemExit, match=r"^0$"):
            runpy.run_path(str(script), run_name="__main__")
    return options_in(shown.getvalue())


def known_options(words):
    """Of the `meno` command or the benchmark that `words` begin with, if they do."""
    named = r"\S*python3? (?:-m )?benchmarks[./]([\w.]+)( [a-z]+\b)?"
    if benchmark := re.match(named, " ".join(words)):
        return benchmark_options(benchmark[1], *(benchmark[2] or "").split())
    if (arguments := meno_arguments(words)) is None:
        return None
    command = command_in(arguments)
    if hasattr(commands()[command], "commands") and (rest := arguments[len(command) :]):
        assert not rest[0].islower() or rest[0].startswith("-"), f"No such command: {words}"
    return options_of(command) | {"--help"}


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_every_command_and_option_that_a_page_mentions_exists(page):
    lines = [after_pipe(words) for words in shell_lines(page)]
    for words in lines + [span.split() for span in spans(page) if span.strip()]:
        if (known := known_options(words)) is not None:
            assert options_in(" ".join(words)) <= known, " ".join(words)
        elif words in lines:
            program = next(word for word in words if "=" not in word)
            assert program in OTHER_PROGRAMS or words[:2] in TESTING, " ".join(words)

    benchmarks = re.findall(r"benchmarks[./](\w+(?:\.\w+)?)", page.read_text(encoding="utf-8"))
    benchmarks = [name for name in benchmarks if benchmark_script(name).exists()]
    known = set().union(*map(options_of, commands()), *map(benchmark_options, benchmarks))
    alone = options_in(" ".join(span for span in spans(page) if span.startswith("--")))
    assert alone - known - {"--help"} == set()
