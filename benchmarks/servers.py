"""Meno's engine against another server's on the same machine, and what else it costs to run.

llama-server -m MODEL-Q4_0.gguf --parallel 8 --ctx-size 24576 --reasoning off
python -m benchmarks.servers DATA_FOLDER --base-url http://127.0.0.1:8080/v1
"""

import os
import random
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from math import exp
from pathlib import Path
from statistics import fmean, median
from typing import Annotated, Any
from unittest.mock import patch

import psutil
import torch
import typer
from transformers import AutoModelForCausalLM

from benchmarks.common.lessons import Run, Script, run
from benchmarks.common.report import report
from core.engine import Engine, Judges, Message, Prompt, Sampling, Scorer
from core.problems.bank import starter_bank
from core.research.synthesis.students import Persona, SimulatedStudent
from core.scoring.meter import Meter
from core.trust import ExaminedModel
from core.tutor.dialogue import Dialogue
from core.tutor.tutor import Tutor
from harness.labelled import Row, rows_of
from harness.serving import Server
from models.hub import fetch
from models.judges import LocalJudges
from models.local.batching import BatchingEngine
from models.local.loading import DEFAULT_MODELS, load_engine, read_tokenizer
from models.local.plain import PlainEngine
from models.local.sizing import GB, Device
from models.local.weights.quantising import in_nf4
from models.remote import RemoteEngine
from models.threads import on_own_thread
from ui.examining import examined

MODEL = DEFAULT_MODELS["cpu"]
PERSONAS = (Persona.MISCONCEPTION, Persona.CONFUSED, Persona.STRONG, Persona.TERSE)
MESSAGES = (
    "what does light source mean",
    "the moon because it shines at night",
    "i dont know",
    "la luna no tiene luz propia, solo refleja la luz del sol",
)
"""Between them they load every small encoder."""
WRITTEN, TURNS = 48, 5


def main(
    data_folder: Path,
    base_url: Annotated[str, typer.Option(help="A server that runs the default model.")],
    students: int = 8,
    memory: Annotated[float, typer.Option(help="The --memory that `meno serve` is given.")] = 7,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    problems = rows_of(data_folder / "maths-problems.jsonl")
    report({"serve_peak_gb": _peak_of_serving(memory)}, as_json)
    perplexities = _unpacked_perplexities(problems)
    judges = LocalJudges()
    judges.warm()
    with closing(load_engine(MODEL)) as local, closing(RemoteEngine(base_url)) as remote:
        assert isinstance(local, BatchingEngine)
        report({"perplexity": perplexities | {"kernel": _perplexity(local, problems)}}, as_json)
        rates = {"meno": _rates(local, local, problems), "server": _rates(remote, local, problems)}
        report({"tokens_a_second": rates, "ratio": _ratios(**rates)}, as_json)
        tutor = Tutor(local, judges)
        report(_waits(tutor, rows_of(data_folder / "first-mistakes.jsonl")), as_json)

        def timed(engine: Engine, meter: Meter | None) -> Run:
            exam = examined(engine, base_url if engine is remote else None)
            local.forget()
            return _class_on(exam, judges, meter, students)

        unscored, scored = timed(local, None), timed(local, Meter(local, judges))
        report({"scoring_adds": scored.seconds / unscored.seconds - 1}, as_json)
        classes = {"meno": _described(unscored), "server": _described(timed(remote, None))}
        report({"class": classes, "ratio": _ratios(**classes)}, as_json)


def _peak_of_serving(memory: float) -> float:
    """From a first start, with nothing kept from an earlier one, to the end of one lesson."""
    with tempfile.TemporaryDirectory() as folder:
        fresh = {"XDG_CACHE_HOME": folder, "HF_HOME": str(fetch(MODEL).parents[3])}
        options = ["--port", 0, "--data", folder, "--memory", memory, "--patience", 0]
        with patch.dict(os.environ, fresh):
            server = Server([sys.executable, "-m", "ui.cli", "serve", *options], timeout=900)
        server.teacher().get("/teacher/")
        student = server.student()
        student.start()
        student.say(*MESSAGES)
        process = psutil.Process(server.process.pid)
        while process.cpu_percent(interval=2) > 20:
            pass  # The last replies are being scored.
        status = Path(f"/proc/{process.pid}/status").read_text()
        server.stop()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / GB


@on_own_thread
def _unpacked_perplexities(problems: Sequence[Row]) -> dict[str, float]:
    """Of the 16-bit weights, and of their NF4 values, both through 16-bit matmuls."""

    def of(model: Any) -> float:
        return _perplexity(PlainEngine(model, read_tokenizer(MODEL, folder), MODEL, ""), problems)

    folder = fetch(MODEL)
    return {
        "bf16": of(AutoModelForCausalLM.from_pretrained(folder, dtype=torch.bfloat16)),
        "nf4": of(in_nf4(folder, Device.cpu()).dequantize(torch.bfloat16)),
    }


def _perplexity(scorer: Scorer, problems: Sequence[Row]) -> float:
    asked = Prompt([Message("user", "Write a word problem, and solve it.")])
    texts = (f"{each['question']}\n{each['solution']}" for each in problems[:10])
    return exp(-fmean(chance for text in texts for chance in scorer.score(asked, text)))


def _rates(engine: Engine, counter: Scorer, problems: Sequence[Row]) -> dict[str, float]:
    """Medians of three, each on a new text of about 400 tokens, after one to warm up."""
    reading, writing = [], []
    for start in range(10, 42, 8):
        text = "\n".join(each["question"] for each in problems[start : start + 8])
        prompt = Prompt([Message("user", f"{text}\n\nIgnore those. Tell me about volcanoes.")])
        started = time.perf_counter()
        engine.generate(prompt, Sampling(1))
        read = time.perf_counter()
        written = engine.generate(prompt, Sampling(WRITTEN))
        writing.append(len(counter.pieces(written)) / (time.perf_counter() - read))
        reading.append(len(counter.pieces(text)) / (read - started))
    return {"reading": median(reading[1:]), "writing": median(writing[1:])}


def _waits(tutor: Tutor, workings: Sequence[Row]) -> dict[str, float]:
    """Medians of five, for a student alone."""
    starters = [each for each in starter_bank().values() if each.language == "en"][:6]
    opened = [Dialogue(id="plain", problem=each) for each in starters]
    opened = [each.after(tutor.respond(each, "")) for each in opened]
    plain = [(each, each.pending.answer or "") for each in opened if each.pending]
    wrong = [
        (Dialogue(id="working", problem=row["problem"]), row["turns"][0]["student"])
        for row in workings[:60:10]
    ]

    def wait(cases: Sequence[tuple[Dialogue, str]]) -> float:
        waits = []
        for dialogue, message in cases:
            started = time.perf_counter()
            tutor.respond(dialogue, message)
            waits.append(time.perf_counter() - started)
        return median(waits[1:])

    return {"wait_after_a_right_answer": wait(plain), "wait_after_a_working": wait(wrong)}


def _class_on(exam: ExaminedModel, judges: Judges, meter: Meter | None, size: int) -> Run:
    """One student goes first, untimed, so that the prompts that all share have been read."""
    problems = [each for each in starter_bank().values() if each.language == "en"]
    first, *scripts = (
        Script(
            problem,
            improvises=SimulatedStudent(PERSONAS[at % len(PERSONAS)]).says,
            most_turns=TURNS,
        )
        for at, problem in enumerate(random.Random(0).sample(problems, size + 1))
    )
    tutor = Tutor(exam, judges)
    run(tutor, meter, [first], 1)
    result = run(tutor, meter, scripts, size)
    if trouble := next((turn.reply.trouble for turn in result.turns if turn.reply.trouble), None):
        raise SystemExit(f"{exam.model.name}: {trouble}")
    return result


def _described(result: Run) -> dict[str, float]:
    return {"turns": len(result.turns), "turns_a_minute": result.turns_a_minute}


def _ratios(meno: dict[str, float], server: dict[str, float]) -> dict[str, float]:
    return {name: meno[name] / server[name] for name in meno}


if __name__ == "__main__":
    typer.run(main)
