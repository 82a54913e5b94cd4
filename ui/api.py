"""The HTTP API, as docs/api.md describes it. The student page uses it too."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from pydantic import BaseModel

from core.classroom.classroom import Classroom
from core.classroom.lesson import Student
from core.classroom.view import LessonView, ProblemView
from core.errors import NotFound
from ui.changes import Changes

COOKIE = "meno_student"
COOKIE_SECONDS = 12 * 3600
"""A school day, so that tomorrow's child on a shared device starts under their own name."""
MAX_WAIT = 60


class Joining(BaseModel):
    name: str


class Seat(BaseModel):
    token: str


class Choice(BaseModel):
    problem_id: str | None = None


class Message(BaseModel):
    id: str
    text: str


def token_of(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else request.cookies.get(COOKIE)


def api_routes(classroom: Classroom, changes: Changes) -> APIRouter:
    routes = APIRouter(prefix="/api")

    def seated(request: Request) -> Student:
        if student := classroom.student(token_of(request)):
            return student
        message = "Join first, then send your token as `Authorization: Bearer TOKEN`."
        raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})

    Sender = Annotated[Student, Depends(seated)]

    @routes.post("/join", status_code=201)
    def join(joining: Joining, request: Request, response: Response) -> Seat:
        token = classroom.join(joining.name)
        secure = request.url.scheme == "https"
        response.set_cookie(COOKIE, token, COOKIE_SECONDS, secure=secure, httponly=True)
        return Seat(token=token)

    @routes.post("/leave", status_code=204)
    def leave(response: Response) -> None:
        response.delete_cookie(COOKIE)

    @routes.get("/problems", dependencies=[Depends(seated)])
    def problems() -> list[ProblemView]:
        return classroom.problems()

    @routes.post("/lessons", status_code=201)
    def start(student: Sender, choice: Choice) -> LessonView:
        return classroom.view(student, classroom.start(student, choice.problem_id))

    @routes.get("/lessons/current")
    def current(student: Sender) -> LessonView:
        if lesson := classroom.current(student):
            return lesson
        raise NotFound("You have not started a lesson yet.")

    @routes.get("/lessons/{lesson_id}")
    async def read(
        student: Sender, lesson_id: str, wait: Annotated[float, Query(ge=0, le=MAX_WAIT)] = 0
    ) -> LessonView:
        return await changes.until(
            lambda: classroom.view(student, lesson_id),
            lambda lesson: lesson.status != "waiting",
            wait,
        )

    @routes.post("/lessons/{lesson_id}/messages", status_code=202)
    def send(student: Sender, lesson_id: str, message: Message) -> LessonView:
        classroom.send(student, lesson_id, message.id, message.text)
        return classroom.view(student, lesson_id)

    return routes
