"""The annotator's page and the four requests that it makes. The link's token is the only key."""

from typing import Annotated

from fastapi import APIRouter, Body, Path
from fastapi.responses import HTMLResponse
from pydantic import StrictInt, StrictStr

from core.classroom.classroom import Classroom
from core.research.review.annotator import Annotator, AnnotatorStatus, LinkClosed
from core.research.review.blind import BlindSheet
from core.research.review.questions import MAX_COMMENT, QUESTIONS
from core.research.review.store import Reviews
from core.tutor.socrule import STATES
from ui.templates import render

PREFIX = "/review"

Number = Annotated[int, Path(ge=1, lt=2**63)]
Answer = Annotated[StrictInt | StrictStr | list[StrictInt], Body(embed=True)]

_RUBRICS = {
    "questions": {
        key: each.model_dump(include={"form", "name", "question", "note", "shows"})
        | {"levels": list(each.levels.items())}
        for key, each in QUESTIONS.items()
    },
    "states": [state.model_dump(include={"code", "name", "trigger"}) for state in STATES.values()],
    "longestComment": MAX_COMMENT,
}


def review_routes(classroom: Classroom) -> APIRouter:
    routes = APIRouter(prefix=PREFIX + "/{token}")
    reviews = Reviews.of(classroom)

    @routes.get("")
    @routes.get("/")
    def page(token: str) -> HTMLResponse:
        try:
            annotator = Annotator(reviews, token)
        except LinkClosed as error:
            return HTMLResponse(render("review/frame.html", message=str(error)), 404)
        return HTMLResponse(render("review/page.html", annotator=annotator, rubrics=_RUBRICS))

    @routes.get("/items")
    def queue(token: str) -> dict[int, AnnotatorStatus]:
        return Annotator(reviews, token).queue()

    @routes.get("/items/{number}")
    def sheet(token: str, number: Number) -> BlindSheet:
        return Annotator(reviews, token).sheet(number)

    @routes.put("/items/{number}/answers/{question}", status_code=204)
    def answer(token: str, number: Number, question: str, value: Answer) -> None:
        Annotator(reviews, token).answer(number, question, value)

    @routes.put("/items/{number}/skipped", status_code=204)
    def skip(token: str, number: Number) -> None:
        Annotator(reviews, token).skip(number)

    return routes
