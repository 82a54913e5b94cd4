"""`meno doctor`: what this machine can run, and for how many students."""

import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from core.problems.bank import starter_bank
from core.problems.problem import Problem
from core.scoring.meter import Meter
from core.trust import JOBS, ExaminedModel
from core.tutor.dialogue import Dialogue
from core.tutor.method import Method
from ui.cli import options
from ui.startup import Models, Settings

THINKING = 40
"""Seconds that a student is taken to spend reading a reply and typing the next message."""
BUSY = 0.7
"""The share of the time that the model can work before a queue builds up."""
TURNS = 3
WRONG_REASON = "i think you always go for the biggest one because more is better"
LESSON_TOKENS = 1500
"""What one student's lesson and its scores keep in the cache."""


def doctor(
    model: options.Model = None, memory: options.Memory = None, base_url: options.BaseUrl = None
) -> None:
    """Measure this machine. It reports which models fit, the speed, and the class it serves."""
    from models.local.sizing import GB, KNOWN_SHAPES, SMALLEST_CACHE, Device

    device = Device.best()
    print(f"Device   {device.name}")
    print(
        f"Memory   {device.free / GB:.1f} GB free of {device.total / GB:.1f} GB; "
        f"Meno may use {device.budget(memory) / GB:.1f} GB"
    )
    for name, shape in KNOWN_SHAPES.items():
        tokens = device.cache_tokens(shape, memory)
        fits = f"fits, with a cache for {tokens // LESSON_TOKENS} lessons"
        needs = f"does not fit: needs {device.least_gb(shape):.1f} GB"
        print(f"Model    {name} {fits if tokens >= SMALLEST_CACHE else needs}", flush=True)

    problems = [problem for problem in starter_bank().values() if problem.language == "en"]
    random.Random(0).shuffle(problems)
    together = 8 if device.kind == "cpu" and not base_url else 30
    with Models(Settings(model, memory_gb=memory, patience=None, base_url=base_url)) as models:
        tutor, meter = models.tutor(), models.meter
        print(f"Exam     {_exam_result(models.examined)}", flush=True)
        print(f"Timing {tutor.model}, alone and with {together} students.", file=sys.stderr)
        _lesson(tutor, meter, problems.pop())  # The shared prompt is read once a day; not timed.
        alone = max(_lesson(tutor, meter, problems.pop()))
        started = time.perf_counter()
        with ThreadPoolExecutor(together) as pool:
            list(pool.map(lambda each: _lesson(tutor, meter, each), problems[:together]))
        rate = together * TURNS / (time.perf_counter() - started)
    print(
        f"Speed    {tutor.model}: a reason answered in {alone:.1f} s; "
        f"{60 * rate:.0f} turns a minute"
    )
    print(
        f"Class    about {max(1, int(BUSY * rate * (THINKING + alone)))} students, "
        f"if each takes {THINKING} s over a message"
    )


def _exam_result(examined: ExaminedModel) -> str:
    if not examined.withheld:
        return f"{examined.model.name} passed every paper"
    failed = ", ".join(JOBS[job] for job in examined.withheld)
    alone = "" if examined.may_write else ". It teaches from the plan alone"
    return f"{examined.model.name} is not trusted with {failed}{alone}"


def _lesson(tutor: Method, meter: Meter, problem: Problem) -> list[float]:
    """The waits of a student who gives a right answer and then a wrong reason, with the scoring."""
    dialogue, waits = Dialogue(id="doctor", problem=problem), []
    for turn in range(TURNS):
        right = (dialogue.pending and dialogue.pending.answer) or "I don't know"
        started = time.perf_counter()
        dialogue = dialogue.after(tutor.respond(dialogue, ["", right, WRONG_REASON][turn]))
        waits.append(time.perf_counter() - started)
        meter.score(problem, [(t.student, t.reply.text) for t in dialogue.turns])
    return waits
