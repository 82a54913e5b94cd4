"""What the benchmarks of whole lessons share: students with a script, and a timed classroom."""

import re
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

import psutil

from core.classroom.classroom import Classroom
from core.classroom.worker import Worker
from core.domain.lesson import Lesson
from core.problems.files import read_records
from core.problems.problem import Problem
from core.scoring.meter import Meter
from core.store.store import Store
from core.tutor.audit import Transcript
from core.tutor.dialogue import Dialogue, Source, Turn
from core.tutor.method import Method


@dataclass(frozen=True)
class Script:
    """A student who sends `messages` whatever the tutor says, or else makes each one up."""

    problem: Problem
    messages: Sequence[str] = ()
    improvises: Callable[[Dialogue], str] | None = None
    most_turns: int = 30

    def says(self, dialogue: Dialogue) -> str | None:
        if self.improvises:
            goes_on = len(dialogue.turns) < self.most_turns and not dialogue.paused_for
            return self.improvises(dialogue) if goes_on else None
        return next(iter(self.messages[len(dialogue.turns) :]), None)


@dataclass(frozen=True)
class Run:
    lessons: list[Lesson]
    seconds: float
    """From the first message until the last score was stored."""
    memory_gb: list[float]
    """The process's resident memory after each reply."""

    @property
    def turns(self) -> list[Turn]:
        return [turn for lesson in self.lessons for turn in lesson.dialogue.turns]

    @property
    def waits(self) -> list[float]:
        exchanges = (each for lesson in self.lessons for each in lesson.exchanges)
        return [each.replied_at - each.sent_at for each in exchanges if each.replied_at]

    @property
    def median_wait(self) -> float:
        return statistics.median(self.waits)

    @property
    def turns_a_minute(self) -> float:
        return 60 * len(self.turns) / self.seconds

    @property
    def prepared_share(self) -> float:
        return statistics.mean(turn.reply.source is Source.PREPARED for turn in self.turns)


def recorded_students(path: Path, count: int, turns: int) -> list[Script]:
    """The first `count` dialogues on different problems that have `turns` messages to send."""
    scripts: dict[str, Script] = {}
    for each in read_records(path, Transcript):
        messages = [turn.student for turn in each.turns if turn.student][:turns]
        if each.problem and len(messages) == turns:
            scripts.setdefault(each.problem.question, Script(each.problem, messages))
    if len(scripts) < count:
        raise SystemExit(f"{path} has {len(scripts)} problems with {turns} messages, not {count}.")
    return list(scripts.values())[:count]


def with_plans(tutor: Method, scripts: Sequence[Script]) -> list[Script]:
    """A plan is drafted once for a problem, before the lesson, and is no part of a turn."""
    with ThreadPoolExecutor(len(scripts)) as pool:
        problems = pool.map(tutor.prepare, [script.problem for script in scripts])
    return [
        replace(script, problem=problem) for problem, script in zip(problems, scripts, strict=True)
    ]


def run(tutor: Method, meter: Meter | None, scripts: Sequence[Script], at_once: int) -> Run:
    """A student alone reads the reply while it is scored. In a class, nobody pauses at all."""
    memory_gb: list[float] = []
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        with closing(Worker(store, tutor, meter)) as worker:
            classroom = Classroom(store, worker, {})

            def take(script: Script) -> str:
                student, lesson_id = classroom.visit("Scripted", script.problem)
                while not (dialogue := _lesson(store, lesson_id).dialogue).finished:
                    if (message := script.says(dialogue)) is None:
                        break
                    classroom.send(student, lesson_id, str(len(dialogue.turns)), message, True)
                    worker.replies.wait(lesson_id)
                    memory_gb.append(psutil.Process().memory_info().rss / 2**30)
                    if at_once == 1:
                        worker.scores.wait(lesson_id)
                worker.scores.wait(lesson_id)
                return lesson_id

            started = time.perf_counter()
            with ThreadPoolExecutor(at_once) as pool:
                taken = list(pool.map(take, scripts))
            seconds = time.perf_counter() - started
            return Run([_lesson(store, lesson_id) for lesson_id in taken], seconds, memory_gb)


def is_malformed(turn: Turn) -> bool:
    """Role markup, an invented line, or not one question. It shares no code with the guard."""
    text = turn.reply.text
    roles = re.search(
        r"<\||\b(student|teacher|tutor|user|assistant|consultant)\b.{0,15}:", text, re.I
    )
    return bool(roles) or len(re.findall("[?？]", text)) != (turn.advice.stage != "e")


def write_transcripts(path: Path, lessons: Sequence[Lesson]) -> None:
    """One JSON line a lesson, with its plan and every rejected draft, for a person to read."""
    lines = (lesson.dialogue.model_dump_json(exclude_defaults=True) + "\n" for lesson in lessons)
    path.write_text("".join(lines), encoding="utf-8")


def _lesson(store: Store, lesson_id: str) -> Lesson:
    lesson = store.lessons.get(lesson_id)
    assert lesson is not None
    return lesson
