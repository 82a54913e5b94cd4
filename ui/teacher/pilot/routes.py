"""The pilot's report on paper, and its data. Each request checks who asks."""

from functools import partial

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from core.classroom.classroom import Classroom
from core.records.pilot_tables import TABLES, list_rows
from ui.teacher.markup import asset
from ui.teacher.pilot import report
from ui.teacher.records import documents
from ui.teacher.records.routes import Asker, Id, download


def pilot_routes(classroom: Classroom) -> APIRouter:
    routes = APIRouter(prefix=report.PREFIX)

    @routes.get("/{pilot_id}/{file}")
    def of_pilot(teacher: Asker, pilot_id: Id, file: str, research: bool = False) -> Response:
        pilots = classroom.pilots(teacher)
        results = pilots.results(pilot_id)
        if file == "print":
            body = report.report_html(results, classroom.access(teacher), on_paper=True)
            style = f"<style>{asset('styles/pilot.css')}</style>"
            return HTMLResponse(documents.paper(results.pilot.title, style + body))
        rows = partial(list_rows, results, pilots.pseudonyms(pilot_id), research)
        return download("pilot", file, {name: partial(rows, name) for name in TABLES})

    return routes
