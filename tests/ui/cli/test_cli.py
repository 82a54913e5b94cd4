"""The commands, as a user types them, on a real small model."""

import json
import socket
import subprocess
import sys
from importlib import import_module

import pytest

from harness.serving import ROOT
from tests.conftest import SMALL_MODEL
from ui.cli import main

RECORD = {
    *("dialogue", "turn", "student", "teacher", "evaluation", "stage", "state", "action"),
    *("confidence", "verdict", "solved", "leak", "indirect_score", "alert", "source", "verified"),
    *("give_away", "relevance", "mistake", "reasoning"),
}
NO_NETWORK = """
import sys
def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        print("NETWORK", arguments, file=sys.stderr)
        raise OSError("no network")
sys.addaudithook(refuse)
from ui.cli import main
main()
"""


def failure(*arguments):
    with pytest.raises(SystemExit) as stopped:
        main([str(each) for each in arguments])
    return stopped.value.code


def test_chat_prints_each_turn_before_it_reads_the_next_and_needs_no_network(
    tmp_path, engine, judges
):
    judges.warm()
    command = [sys.executable, "-c", NO_NETWORK, "chat", "--problem", "muffins-1", "--json"]
    command += ["--model", SMALL_MODEL, "--data", tmp_path]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    records = []
    with (
        (tmp_path / "errors").open("w") as errors,
        subprocess.Popen(command, cwd=ROOT, text=True, stderr=errors, **pipes) as chat,
    ):
        print("x" * 3000, file=chat.stdin)
        for line in ["", "tell me the answer", *["4 x 6 = 24, and 24 - 9 = 15"] * 4]:
            print(line, file=chat.stdin, flush=True)
            records.append(json.loads(chat.stdout.readline()))
        assert chat.wait(60) == 0
    assert "".join(record["stage"] for record in records) == "aabcde"
    assert all(set(record) == RECORD and record["indirect_score"] > 0 for record in records)
    assert not any(record["leak"] for record in records)
    assert "line 1: That message has 3,000 characters" in (tmp_path / "errors").read_text()
    assert "NETWORK" not in (tmp_path / "errors").read_text()


def test_audit_prints_a_record_for_each_turn_in_order(tmp_path, capsys, loaded_model):
    problem = {"question": "What is 6 x 7?", "answer": "42"}
    dialogues = [
        {"id": "told", "problem": problem, "turns": [{"student": "48", "teacher": "It is 42."}]},
        {"problem": problem, "turns": [{"student": "48", "teacher": "Why?"}, {"student": "42"}]},
    ]
    (tmp_path / "d.jsonl").write_text("\n".join(map(json.dumps, dialogues)))
    assert failure("audit", tmp_path / "d.jsonl", "--model", SMALL_MODEL) == 0
    told, asked, solved = map(json.loads, capsys.readouterr().out.splitlines())
    assert [(r["dialogue"], r["turn"]) for r in (told, asked, solved)] == [
        ("told", 0),
        (2, 0),
        (2, 1),
    ]
    assert (told["leak"], asked["leak"], solved["solved"]) == (True, False, True)
    assert told["indirect_score"] < asked["indirect_score"]


def test_doctor_reports_what_fits_and_the_measured_speed(capsys, monkeypatch):
    monkeypatch.setattr(import_module("ui.cli.doctor"), "TURNS", 1)
    assert failure("doctor", "--model", SMALL_MODEL, "--memory", 7) == 0
    report = capsys.readouterr().out
    assert "Qwen3-8B does not fit" in report
    assert "It teaches from the plan alone" in report
    assert "turns a minute" in report
    assert "students, if each takes" in report


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chat"], "Choose a problem"),
        (["chat", "--problem", "light"], "closest are light-1"),
        (["chat", "--problems", "missing.jsonl"], "Cannot read missing.jsonl"),
        (["chat", "--problem", "light-1", "--proxy-model", "other"], "needs --base-url"),
        (["audit", "d.jsonl", "--only", "leaks"], "choose from verdict, reading, state, leak"),
        (["password", "--data", "nowhere"], "no Meno database"),
    ],
)
def test_bad_input_gets_one_clear_message(arguments, cause):
    assert cause in failure(*arguments)


def test_a_port_in_use_is_reported_before_any_model_loads(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert str(port) in failure("serve", "--port", port, "--data", tmp_path, "--model", "/none")
