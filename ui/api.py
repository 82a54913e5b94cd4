"""The HTTP API, as docs/api.md describes it. The student page uses it too."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Path, Query, Request, Response
from pydantic import BaseModel

from core.classroom.classroom import Classroom
from core.classroom.learning.view import NextStep, PracticeView, QuestionView
from core.classroom.student.view import AssignmentView, LessonView
from core.domain.people import Student
from core.errors import NotFound
from ui import cookies
from ui.changes import Changes

MAX_WAIT = 60


class Joining(BaseModel):
    code: str
    name: str
    seat_code: str = ""


class SeatBody(BaseModel):
    token: str
    name: str
    seat_code: str | None


class Choice(BaseModel):
    problem_id: str | None = None
    assignment_id: int | None = None
    resume: bool = False


class MessageBody(BaseModel):
    id: str
    text: str


class AnswerBody(BaseModel):
    text: str


class Flag(BaseModel):
    message_id: str


class Hand(BaseModel):
    up: bool = True


def token_of(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else request.cookies.get(cookies.STUDENT)


def api_routes(classroom: Classroom, changes: Changes) -> APIRouter:
    routes = APIRouter(prefix="/api")
    admission = classroom.admission

    def seated(request: Request) -> Student:
        if student := admission.student(token_of(request)):
            return student
        message = "Join first, then send your token as `Authorization: Bearer TOKEN`."
        raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})

    Sender = Annotated[Student, Depends(seated)]

    @routes.post("/join", status_code=201)
    def join(joining: Joining, request: Request, response: Response) -> SeatBody:
        token = admission.join(
            joining.code, joining.name, joining.seat_code, cookies.caller_of(request)
        )
        cookies.keep(request, response, cookies.STUDENT, token)
        student = admission.student(token)
        assert student is not None
        return SeatBody(token=token, name=student.name, seat_code=admission.seat_code(student))

    @routes.post("/leave", status_code=204)
    def leave(request: Request, response: Response) -> None:
        admission.leave(token_of(request))
        response.delete_cookie(cookies.STUDENT)

    @routes.post("/hand", status_code=204)
    def raise_hand(student: Sender, hand: Hand) -> None:
        classroom.raise_hand(student, hand.up)

    @routes.get("/assignments")
    def assignments(student: Sender) -> list[AssignmentView]:
        return classroom.assignments(student)

    @routes.post("/lessons", status_code=201)
    def start(student: Sender, choice: Choice) -> LessonView:
        lesson_id = classroom.start(
            student, choice.problem_id, choice.assignment_id, resume=choice.resume
        )
        return classroom.view(student, lesson_id)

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
            student,
            lambda: classroom.view(student, lesson_id),
            lambda lesson: lesson.status not in ("waiting", "held"),
            wait,
        )

    @routes.post("/lessons/{lesson_id}/messages", status_code=202)
    def send(student: Sender, lesson_id: str, message: MessageBody) -> LessonView:
        classroom.send(student, lesson_id, message.id, message.text)
        return classroom.view(student, lesson_id)

    @routes.post("/lessons/{lesson_id}/closing", status_code=202)
    def answer_closing(student: Sender, lesson_id: str, answer: AnswerBody) -> LessonView:
        classroom.answer_closing(student, lesson_id, answer.text)
        return classroom.view(student, lesson_id)

    @routes.post("/lessons/{lesson_id}/flags", status_code=204)
    def flag(student: Sender, lesson_id: str, reply: Flag) -> None:
        classroom.flag(student, lesson_id, reply.message_id)

    @routes.get("/lessons/{lesson_id}/picture")
    def picture(student: Sender, lesson_id: str, closing: bool = False) -> Response:
        return Response(classroom.picture(student, lesson_id, closing), media_type="image/webp")

    @routes.get("/practice")
    def practices(student: Sender) -> list[PracticeView]:
        return classroom.unaided.practices(student)

    @routes.post("/practice/{assignment_id}/next")
    def go_on(
        student: Sender, assignment_id: Annotated[int, Path(ge=0, lt=2**63)]
    ) -> dict[str, NextStep]:
        return {"opened": classroom.unaided.go_on(student, assignment_id)}

    @routes.get("/questions/current")
    def current_question(student: Sender) -> QuestionView:
        if question := classroom.unaided.current(student):
            return question
        raise NotFound("You have no question to answer by yourself now.")

    @routes.post("/questions/{question_id}/answer", status_code=204)
    def answer_question(student: Sender, question_id: str, answer: AnswerBody) -> None:
        classroom.unaided.answer(student, question_id, answer.text)

    @routes.get("/questions/{question_id}/picture")
    def question_picture(student: Sender, question_id: str) -> Response:
        return Response(classroom.unaided.picture(student, question_id), media_type="image/webp")

    return routes
