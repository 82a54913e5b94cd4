"""A value for each of the page's components, as Gradio takes it."""

from collections.abc import Iterable, Iterator, Mapping
from string import ascii_uppercase
from typing import Any

from markupsafe import Markup

from core.classroom.student.view import LessonView, ProblemView
from ui.student.markup import code_block, to_html
from ui.templates import render

Words = Mapping[str, Any]
"""One language's file in `assets/wording/page/`."""
Part = dict[str, Any]
_VOCABULARY = {"to_html": to_html, "code_block": code_block}


def labels(words: Words, hand_up: bool) -> dict[str, Any]:
    return {
        **{button: words[button] for button in ("join", "problems", "leave", "stuck", "send")},
        **{field: _update(label=words[field]) for field in ("code", "name", "seat")},
        "hand": words["hand_up" if hand_up else "hand"],
        "message": _update(label=words["message"], placeholder=words["placeholder"]),
        "chat": _update(label=words["chat"], value=[]),
    }


def lesson_parts(words: Words, lesson: LessonView, trial: bool) -> dict[str, Any]:
    over = lesson.status in ("finished", "closing")
    problem = _problem(words, lesson.problem, f"/api/lessons/{lesson.id}/picture", over=over)
    outcome: str = "called" if lesson.called_teacher else lesson.status
    if outcome == "finished" and lesson.solved:
        outcome = "solved"
    last = lesson.closing.problem if lesson.closing else lesson.problem
    return {
        "problem": _one_line("task", words=words, problem=lesson.problem, body=problem),
        "progress": _one_line("progress", words=words, current=lesson.stage, finished=over),
        "chat": _update(label=words["chat"], value=list(_chat(words, lesson))),
        "outcome": _one_line("ending", words=words, outcome=outcome, trial=trial),
        "keys": _one_line("maths_keys", words=words) if _wants_maths_keys(last) else "",
    }


def question_parts(words: Words, problem: ProblemView, picture: str, over: bool) -> dict[str, Any]:
    """For a question that has one try, and no lesson around it."""
    body = _problem(words, problem, picture, over, one_try=True)
    return {
        "problem": _one_line("task", words=words, problem=problem, body=body),
        "keys": _one_line("maths_keys", words=words) if _wants_maths_keys(problem) else "",
    }


def chat_part(words: Words, macro: str, said: Iterable[tuple[str, Part]]) -> Part:
    """A bubble for each role and its values."""
    bubbles = [_bubble(role, macro, words=words, **values) for role, values in said]
    return _update(label=words["chat"], value=bubbles)


def _chat(words: Words, lesson: LessonView) -> Iterator[Part]:
    def said(role: str, text: str, **more: object) -> Part:
        values = {"author": None, "reply": None, "mark": None, "aloud": role == "assistant"}
        html = to_html(text, _is_programming(lesson.problem))
        return _bubble(role, "message", words=words, html=html, **values | more)

    def notes_after(turns: int) -> list[Part]:
        return [
            said("assistant", n.text, author=n.author) for n in lesson.notes if n.after == turns
        ]

    if not lesson.turns:
        yield _bubble("assistant", "invitation", words=words)
    yield from notes_after(0)
    for number, turn in enumerate(lesson.turns, start=1):
        if turn.student and turn.fold:
            yield _bubble("user", "folded", words=words)
        elif turn.student:
            yield said("user", turn.student, mark=turn.mark)
        if turn.teacher and turn.fold != "turn" and not turn.read_with_next:
            yield said("assistant", turn.teacher, author=turn.author, reply=turn)
        yield from notes_after(number)
    if lesson.status in ("waiting", "held"):
        ahead, held = (lesson.place_in_queue or 1) - 1, lesson.status == "held"
        yield _bubble("assistant", "typing", words=words, ahead=ahead, held=held)
    closing = lesson.closing
    if closing and (lesson.status == "closing" or closing.answer) and not lesson.called_teacher:
        body = _problem(
            words,
            closing.problem,
            f"/api/lessons/{lesson.id}/picture?closing=true",
            over=closing.answer is not None,
            one_try=True,
        )
        yield _bubble("assistant", "closing", words=words, body=body)
        if closing.answer:
            yield said("user", closing.answer)
            yield said("assistant", words["closing_sent"])


def _problem(
    words: Words, problem: ProblemView | None, picture: str, over: bool, one_try: bool = False
) -> Markup:
    """A tap on an option sends it, unless a slip would cost the one try or more are wanted."""
    if problem is None:
        return Markup()
    return Markup(
        _one_line(
            "question",
            words=words,
            problem=problem,
            picture=picture,
            options=zip(ascii_uppercase, problem.options, strict=False),
            over=over,
            sends=not (one_try or problem.takes_several),
            is_programming=_is_programming(problem),
        )
    )


def _is_programming(problem: ProblemView | None) -> bool:
    return bool(problem and (problem.code or problem.subject == "python"))


def _wants_maths_keys(problem: ProblemView | None) -> bool:
    if problem is None:
        return True
    has_numbers = problem.subject == "maths" or any(map(str.isdigit, problem.question))
    return has_numbers and not _is_programming(problem)


def _one_line(macro: str, **values: object) -> str:
    """So that Gradio's Markdown takes it all as HTML."""
    html = render(f"student-lesson#{macro}", _VOCABULARY, **values)
    return "".join(line.strip() for line in html.split("\n"))


def _bubble(role: str, macro: str, **values: object) -> Part:
    content = [{"type": "text", "text": _one_line(macro, **values)}]
    return {"role": role, "metadata": None, "content": content}


def _update(**properties: object) -> Part:
    return {"__type__": "update", **properties}
