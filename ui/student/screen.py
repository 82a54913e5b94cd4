"""What one student's page shows now, and the route by which the page waits for it to change."""

import hashlib
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse
from starlette.concurrency import run_in_threadpool

from core.classroom.classroom import Classroom
from core.classroom.lesson import Student
from core.classroom.view import LessonView, ProblemView
from core.tutor.socrule import STAGES
from ui.api import MAX_WAIT, token_of
from ui.changes import Changes
from ui.student.markup import code_block, to_html
from ui.templates import render


@dataclass(frozen=True)
class Screen:
    """Made only of views, so the page cannot be sent what a student may not see."""

    student: Student | None = None
    lesson: LessonView | None = None
    problems: list[ProblemView] | None = None
    """Given while the student is picking one."""

    @classmethod
    def of(cls, classroom: Classroom, token: str | None, picking: bool) -> "Screen":
        student = classroom.student(token)
        if student is None:
            return cls()
        lesson = classroom.current(student)
        return cls(student, lesson, classroom.problems() if picking or not lesson else None)

    @property
    def version(self) -> str:
        return hashlib.sha256(repr(self).encode()).hexdigest()[:16]

    def drawn(self) -> dict[str, Any]:
        """`parts` has a value for each of the page's components that shows something."""
        parts: dict[str, Any] = {}
        name = "welcome"
        if self.problems is not None:
            name, parts = "picker", {"picker": self._picker(self.problems)}
        elif self.lesson:
            name, parts = "lesson", _lesson(self.lesson)
        if self.student:
            parts["who"] = render("who.html", name=self.student.name)
        return {
            "version": self.version,
            "name": name,
            "lesson": self.lesson and self.lesson.id,
            "status": self.lesson and self.lesson.status,
            "parts": parts,
        }

    def _picker(self, problems: list[ProblemView]) -> str:
        return render(
            "picker.html",
            problems=sorted(problems, key=lambda problem: problem.grade or 0),
            subjects=sorted({problem.subject for problem in problems if problem.subject}),
            grades=sorted({problem.grade for problem in problems if problem.grade}),
            unfinished=self.lesson and self.lesson.status != "finished",
        )


def screen_route(classroom: Classroom, changes: Changes) -> APIRouter:
    routes = APIRouter()

    @routes.get("/screen")
    async def screen(
        request: Request,
        picking: bool = False,
        seen: str = "",
        wait: Annotated[float, Query(ge=0, le=MAX_WAIT)] = 0,
    ) -> Response:
        now = await changes.until(
            lambda: Screen.of(classroom, token_of(request), picking),
            lambda screen: screen.version != seen,
            wait,
        )
        if now.version == seen:
            return Response(status_code=204)
        return JSONResponse(await run_in_threadpool(now.drawn))

    return routes


def _lesson(lesson: LessonView) -> dict[str, Any]:
    problem = render(
        "problem.html",
        problem=lesson.problem,
        letters=ascii_uppercase,
        to_html=to_html,
        code_block=code_block,
    )
    progress = render(
        "progress.html",
        stages=STAGES.values(),
        current=lesson.stage,
        finished=lesson.status == "finished",
    )
    return {
        # On one line, so that Gradio's Markdown takes it all as HTML.
        "problem": "".join(line.strip() for line in problem.split("\n")),
        "progress": progress,
        "chat": _chat(lesson),
        "outcome": render("outcome.html", status=lesson.status),
    }


def _chat(lesson: LessonView) -> list[dict[str, Any]]:
    said = [
        _bubble(role, render("message.html", html=to_html(text)))
        for turn in lesson.turns
        for role, text in (("user", turn.student), ("assistant", turn.teacher))
        if text
    ]
    if not lesson.turns:
        said.append(_bubble("assistant", render("invitation.html")))
    if lesson.status == "waiting":
        ahead = (lesson.place_in_queue or 1) - 1
        said.append(_bubble("assistant", render("typing.html", ahead=ahead)))
    return said


def _bubble(role: str, html: str) -> dict[str, Any]:
    """A message as Gradio's chat takes it."""
    return {"role": role, "metadata": None, "content": [{"type": "text", "text": html}]}
