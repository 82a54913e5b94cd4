"""What one student's page shows now, and the route by which the page waits for it to change."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Header, Query, Request, Response
from fastapi.responses import JSONResponse
from starlette.concurrency import run_in_threadpool

from core import assets
from core.classroom.classroom import Classroom
from core.classroom.learning.view import PracticeView, QuestionView
from core.classroom.student.view import AssignmentView, LessonView
from core.errors import NotFound
from core.text.wording import LANGUAGES
from ui.api import MAX_WAIT, token_of
from ui.changes import Changes
from ui.student.parts import labels, lesson_parts
from ui.student.picker import draw_picker
from ui.student.unaided import draw_practices, unaided_parts, unaided_screen
from ui.templates import render


@dataclass(frozen=True)
class StudentScreen:
    """Made only of views, so the page cannot be sent what a student may not see."""

    language: str
    joining: str | None = None
    """The class whose link was followed."""
    student: str | None = None
    trial: bool = False
    hand_up: bool = False
    lesson: LessonView | None = None
    assignments: list[AssignmentView] | None = None
    """Given while the student is picking a problem, as is `seat_code`, which a check shows too."""
    seat_code: str | None = None
    paused: bool = False
    practices: Sequence[PracticeView] = ()
    question: QuestionView | None = None
    """One to answer alone. It takes the lesson's place."""

    @classmethod
    def of(
        cls, classroom: Classroom, token: str | None, picking: bool, link: str, language: str
    ) -> "StudentScreen":
        """`language` is the browser's, for until an assignment or a problem has one."""
        student, linked = classroom.admission.student(token), classroom.admission.linked(link)
        if student is None or (linked and linked.id != student.class_id):
            return cls(language, joining=linked.name if linked else None)
        try:
            lesson, trial = classroom.current(student), student.class_id is None
            paused, question = classroom.is_paused(student), classroom.unaided.current(student)
        except NotFound:  # Deleted just now.
            return cls(language)
        screen = cls(language, None, student.name, trial, classroom.has_hand_up(student), lesson)
        if question and (question.number or not picking) and not (lesson and lesson.called_teacher):
            return replace(
                screen,
                language=question.language,
                lesson=None,
                question=question,
                seat_code=classroom.admission.seat_code(student),
            )
        if lesson and (trial or not picking):
            return replace(screen, language=lesson.language or language)
        assignments, practices = (
            classroom.assignments(student),
            classroom.unaided.practices(student),
        )
        languages = [each.language for each in assignments] + [each.language for each in practices]
        return replace(
            screen,
            language=next(filter(None, languages), language),
            practices=practices,
            assignments=assignments,
            seat_code=classroom.admission.seat_code(student),
            paused=paused,
        )

    @property
    def version(self) -> str:
        return hashlib.sha256(repr(self).encode()).hexdigest()[:16]

    def drawn(self) -> dict[str, Any]:
        """`parts` has a value for each of the page's components that shows something."""
        language = self.language if self.language in LANGUAGES else "en"
        words = assets.load(f"wording/page/{language}")
        parts = labels(words, self.hand_up)
        if self.assignments is not None:
            name = "picker"
            parts["picker"] = draw_picker(
                words,
                self.assignments,
                self.lesson,
                self.seat_code,
                self.paused,
                draw_practices(words, self.practices),
            )
        elif self.question:
            name = "lesson"
            parts |= unaided_parts(words, self.question, self.seat_code)
        elif self.lesson:
            name = "lesson"
            parts |= lesson_parts(words, self.lesson, self.trial)
        else:
            name = "welcome"
            parts["greeting"] = render("student#greeting", words=words, joining=self.joining)
        if self.student:
            parts["who"] = render("student#who", name=self.student)
        return {
            "version": self.version,
            "name": name,
            "language": language,
            "spoken": self.language,
            "words": words["script"]
            | ({"stuck": words["unaided"]["skip"]} if self.question else {}),
            "linked": self.joining is not None,
            "trial": self.trial,
            "hand": self.hand_up,
            "lesson": self.lesson and self.lesson.id,
            "status": self.lesson and self.lesson.status,
            "folded": self.lesson and sum(bool(turn.fold) for turn in self.lesson.turns),
            "parts": parts,
        } | unaided_screen(self.question)


def screen_route(classroom: Classroom, changes: Changes) -> APIRouter:
    routes = APIRouter()
    # A picker can run to megabytes. Thirty drawn at once would hold up everyone's messages.
    one_picker = CapacityLimiter(1)

    @routes.get("/screen")
    async def screen(
        request: Request,
        picking: bool = False,
        link: str = "",
        seen: str = "",
        wait: Annotated[float, Query(ge=0, le=MAX_WAIT)] = 0,
        accept_language: Annotated[str, Header()] = "",
    ) -> Response:
        token = token_of(request)
        preferred = re.findall(r"(?:^|,)\s*([a-z]+)", accept_language.lower())
        language = next((each for each in preferred if each in LANGUAGES), "en")
        now = await changes.until(
            await run_in_threadpool(classroom.admission.student, token),
            lambda: StudentScreen.of(classroom, token, picking, link, language),
            lambda screen: screen.version != seen,
            wait,
        )
        if now.version == seen:
            return Response(status_code=204)
        limiter = None if now.assignments is None else one_picker
        return await to_thread.run_sync(lambda: JSONResponse(now.drawn()), limiter=limiter)

    return routes
