"""A scripted school with a term of lessons behind it, served for the benchmarks of the pages.

python -m benchmarks.common.busy_school FOLDER CLASSES STUDENTS_IN_EACH TURNS [QUESTIONS]
"""

import json
import sys
import time
from pathlib import Path
from typing import Any

from fastapi import APIRouter
from streamlit.runtime.scriptrunner.script_runner import ScriptRunner

from core.domain.people import Student
from core.problems.problem import Problem
from core.store.database import Database, Row
from harness.scripted import ScriptedModels, scripted_school
from ui.address import listen
from ui.server import serve

LESSON = ("wrong", "right", "hmm", "wrong", "right", "hmm", "right", "right", "solved")
TURNS_UNDER_WAY = 4
SEATS = "seats.json"


def main(folder: Path, classes: int, size: int, turns: int, questions: int = 0) -> None:
    school = scripted_school(folder)
    classroom = school.classroom
    database = classroom.store.database
    pupil = school.seat("Pattern")
    school.lesson(pupil, *LESSON)
    pattern = {
        table: database.rows(f"SELECT * FROM {table}")
        for table in ("dialogues", "messages", "replies", "scores")
    }
    classroom.store.students.delete(pupil.id)
    classroom.bank.add(school.teacher.id, map(_question, range(questions)))

    seats: list[dict[str, str]] = []
    # The teacher has every class, which is the most that one dashboard can have to look over.
    for number in range(classes):
        assignment = school.assignment
        if number:
            added = school.register.add_class(f"Class {number + 1}")
            assignment = assignment.model_copy(update={"id": None, "class_id": added.id})
            assignment = school.register.save_assignment(assignment)
        names = "\n".join(f"Student {place}" for place in range(size))
        for student in school.register.add_roster(assignment.class_id, names):
            share = (turns + len(seats)) // (classes * size)
            lesson_id = _term(database, pattern, student, assignment.id, share)
            seats.append({"token": classroom.admission.admit(student), "lesson": lesson_id})
    session = classroom.accounts.open_session(school.teacher)
    (folder / SEATS).write_text(json.dumps({"teacher": session, "students": seats}))
    serve(classroom, ScriptedModels(), listen("127.0.0.1", 0), routes=[_processor_time()])  # type: ignore[arg-type]


def _question(number: int) -> Problem:
    return Problem(
        question=f"A shelf holds {number} books, and a librarian adds 12. How many does it hold?",
        options=tuple(str(number + more) for more in (2, 10, 12, 21)),
        answer=str(number + 12),
        subject=("maths", "science", "reading")[number % 3],
        grade=1 + number % 8,
    )


def _term(
    database: Database, pattern: dict[str, list[Row]], student: Student, assignment: Any, turns: int
) -> str:
    """Copies the pattern as a lesson a day, up to one that is under way now. Returns its id."""
    whole, rest = divmod(turns - TURNS_UNDER_WAY, len(pattern["messages"]))
    lengths = [rest] * bool(rest) + [len(pattern["messages"])] * whole + [TURNS_UNDER_WAY]
    with database.writing() as db:

        def copy(table: str, row: Row) -> int | None:
            sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
            return db.conn.execute(sql, list(row.values())).lastrowid

        for day, length in enumerate(lengths, start=1):
            name, then = f"{student.id}-{day}", time.time() - (len(lengths) - day) * 86_400
            own = {"id": name, "student_id": student.id, "assignment_id": assignment}
            copy("dialogues", pattern["dialogues"][0] | own | {"started_at": then})
            rows = zip(
                pattern["messages"][:length], pattern["replies"], pattern["scores"], strict=False
            )
            for message, reply, score in rows:
                number = copy(
                    "messages", message | {"id": None, "dialogue_id": name, "sent_at": then}
                )
                copy("replies", reply | {"message_id": number, "replied_at": then})
                copy("scores", score | {"message_id": number})
    return name


def _processor_time() -> APIRouter:
    """A route that says how long the dashboard's script has had a processor, in all."""
    spent: list[float] = []
    run = ScriptRunner._run_script

    def timed(runner: ScriptRunner, rerun_data: Any) -> None:
        started = time.thread_time()
        try:
            run(runner, rerun_data)
        finally:
            spent.append(time.thread_time() - started)

    ScriptRunner._run_script = timed  # type: ignore[method-assign,assignment]
    routes = APIRouter()
    routes.get("/processor-time")(lambda: sum(spent))
    return routes


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
