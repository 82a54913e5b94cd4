"""A check's or a practice's question, drawn in the lesson's frame."""

from collections.abc import Iterator, Sequence
from typing import Any

from markupsafe import Markup

from core.classroom.learning.view import PracticeView, QuestionView
from ui.student.markup import to_html
from ui.student.parts import Part, Words, chat_part, question_parts
from ui.templates import render


def unaided_parts(words: Words, question: QuestionView, seat_code: str | None) -> dict[str, Any]:
    """A check may be all that a new student sees, so its end shows their `seat_code`."""
    parts = {
        "chat": chat_part(words, "unaided", _list_bubbles(words, question)),
        "progress": render("student-unaided#progress", words=words, question=question),
        "outcome": render(
            "student-unaided#outcome", words=words, question=question, seat_code=seat_code
        ),
        "stuck": words["unaided"]["skip"],
    }
    if question.problem:
        picture, over = f"/api/questions/{question.id}/picture", question.status != "your_turn"
        parts |= question_parts(words, question.problem, picture, over)
    return parts


def unaided_screen(question: QuestionView | None) -> dict[str, Any]:
    """What the page's script is told in place of a lesson's."""
    if question is None:
        return {"checking": False}
    return {
        "lesson": question.id,
        "status": "marking" if question.status == "waiting" else question.status,
        "answer_to": f"/api/questions/{question.id}/answer",
        "checking": question.number is not None,
    }


def draw_practices(words: Words, practices: Sequence[PracticeView]) -> Markup:
    return Markup(render("student-unaided#practices", words=words, practices=practices).strip())


def _list_bubbles(words: Words, question: QuestionView) -> Iterator[tuple[str, Part]]:
    own = words["unaided"]
    if question.problem:
        yield "assistant", {"text": own["check" if question.number else "practice"], "mark": None}
    if question.answer:
        yield "user", {"text": to_html(question.answer, is_programming=True), "mark": question.mark}
    if question.status == "waiting":
        yield "assistant", {"text": f"{words['thinking']}…", "mark": None}
    elif question.status == "answered" and question.mark is None:
        yield "assistant", {"text": own["for_teacher"], "mark": None}
