"""`meno chat`: a lesson in the terminal, through the same classroom as the pages."""

import re
import sys
import time
from pathlib import Path
from typing import Annotated

from rapidfuzz import process
from typer import Option

from core.classroom.classroom import Classroom
from core.domain.lesson import Lesson
from core.domain.people import Student
from core.engine import Judges
from core.errors import MenoError, Refusal, TooFast
from core.problems.bank import read_bank, starter_bank
from core.problems.problem import Problem
from core.store.problems import Bank
from core.store.store import Store
from core.tutor.audit import last_reply_leaks
from core.tutor.record import TurnRecord
from ui.cli import options
from ui.data_folder import open_classroom
from ui.startup import DATA, PATIENCE, MethodName, Models, Settings


def chat(
    problem: Annotated[
        str | None, Option(help="A problem's id from `meno problems list`, such as light-1.")
    ] = None,
    problems: Annotated[
        Path | None, Option(help="A JSON Lines file. Takes its first problem, or --problem's.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print a turn record for each turn.")] = False,
    method: options.Method = MethodName.MENO,
    data: options.Data = DATA,
    model: options.Model = None,
    memory: options.Memory = None,
    patience: options.Patience = PATIENCE,
    base_url: options.BaseUrl = None,
    planner_model: options.PlannerModel = None,
    consultant_model: options.ConsultantModel = None,
    proxy_model: options.ProxyModel = None,
    adapter: options.Adapter = None,
    consultant: options.Consultant = None,
    drafts: options.Drafts = None,
) -> None:
    """Have a lesson in the terminal. Each line of standard input is one message."""
    settings = Settings(
        model,
        method,
        memory_gb=memory,
        patience=patience,
        base_url=base_url,
        planner_model=planner_model,
        consultant_model=consultant_model,
        proxy_model=proxy_model,
        adapter=adapter,
        consultant=consultant,
        drafts=drafts,
    )
    if problem is None and problems is None:
        raise MenoError("Choose a problem with --problem ID (try light-1) or --problems FILE.")
    from_file = read_bank(problems) if problems else None
    store = Store(data)
    chosen = _chosen(problem, from_file or Bank(store.database, starter_bank()).ready(None))
    with Models(settings) as models, open_classroom(models, store, {}) as classroom:
        student, lesson_id = classroom.visit("Terminal", chosen)
        if not as_json:
            _show(f"{chosen.statement}\n")
            print("Type your thinking, or just press Enter for a first question.", file=sys.stderr)
        for number, line in enumerate(sys.stdin.buffer):
            before = len(classroom.view(student, lesson_id).turns)
            _send(classroom, student, lesson_id, number, line)
            lesson = classroom.visited(student, lesson_id, scored=as_json)
            # A refused line has no turn, unless the safety reader finds something in it.
            if len(classroom.view(student, lesson_id).turns) == before:
                continue
            reply = lesson.dialogue.turns[-1].reply
            if reply.trouble:
                print(f"meno: {reply.trouble} This is a prepared question.", file=sys.stderr)
            if as_json:
                print(_record(lesson, models.judges).model_dump_json(), flush=True)
            else:
                _show(f"Meno: {reply.text}")
            if lesson.dialogue.finished:
                break
        classroom.visited(student, lesson_id, scored=True)


def _chosen(name: str | None, bank: dict[str, Problem]) -> Problem:
    if name is None:
        return next(iter(bank.values()))
    if name not in bank:
        close = ", ".join(match for match, *_ in process.extract(name, list(bank), limit=3))
        raise MenoError(f'There is no problem called "{name}". The closest are {close}.')
    return bank[name]


def _send(classroom: Classroom, student: Student, lesson_id: str, number: int, line: bytes) -> None:
    text = line.decode("utf-8-sig", errors="replace")
    while True:
        try:
            classroom.send(student, lesson_id, str(number), text, silence=True)
        except TooFast:
            time.sleep(1)  # A script types faster than any child, and can wait.
        except Refusal as refusal:
            print(f"meno: line {number + 1}: {refusal}", file=sys.stderr)
            return
        else:
            return


def _record(lesson: Lesson, judges: Judges) -> TurnRecord:
    dialogue, score = lesson.dialogue, lesson.exchanges[-1].score
    turn = dialogue.turns[-1]
    record = TurnRecord(
        dialogue=dialogue.id,
        turn=len(dialogue.turns) - 1,
        student=turn.student,
        teacher=turn.reply.text,
        leak=not dialogue.finished and last_reply_leaks(dialogue, judges),
        alert=turn.alert,
        source=turn.reply.source,
        verified=dialogue.problem is not None and dialogue.problem.verified,
    )
    return record.judged(turn.judgement).read(turn.judgement).advised(turn.advice).scored(score)


def _show(text: str) -> None:
    """Without control characters, with which a file or a model could command the terminal."""
    print(re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text), flush=True)
