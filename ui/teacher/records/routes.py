"""Printing and downloads. Each request checks who asks.

Streamlit's own downloads would go to any signed-in teacher who has their address.
"""

import re
from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, Path, Query, Response
from fastapi.responses import HTMLResponse

from core.classroom.classroom import Classroom
from core.domain.people import Teacher
from core.errors import NotFound
from core.records.privacy import Privacy
from core.records.reports import Report, Scope, class_report, student_report
from core.spreadsheet import Table, csv_bytes, xlsx_bytes
from core.text.wording import LANGUAGES
from ui import shared
from ui.sign_in import teacher_of
from ui.teacher.records import documents, sheets

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_LARGEST_ID = 2**63 - 1


def _scope(
    assignment: Annotated[int | None, Query(ge=0, le=_LARGEST_ID)] = None,
    since: date | None = None,
    until: date | None = None,
) -> Scope:
    return Scope(assignment, since, until)


Asker = Annotated[Teacher, Depends(teacher_of)]
Wanted = Annotated[Scope, Depends(_scope)]
Id = Annotated[int, Path(ge=0, le=_LARGEST_ID)]


def records_routes(classroom: Classroom) -> APIRouter:
    routes = APIRouter(prefix=documents.PREFIX)

    @routes.get("/class/{class_id}/{file}")
    def of_class(teacher: Asker, class_id: Id, file: str, scope: Wanted) -> Response:
        report = class_report(classroom.access(teacher), class_id, scope)
        name = report.school_class.name
        if file == "print":
            return HTMLResponse(documents.paper(name, documents.class_html(report)))
        return _download(name, file, report, sheets.OF_CLASS)

    @routes.get("/student/{student_id}/{file}")
    def of_student(
        teacher: Asker, student_id: Id, file: str, scope: Wanted, conversations: bool = False
    ) -> Response:
        report = student_report(classroom.access(teacher), student_id, scope)
        name = report.students[0].name
        if file == "print":
            body = documents.student_html(report, conversations)
            return HTMLResponse(documents.paper(name, body))
        return _download(name, file, report, sheets.OF_STUDENT)

    @routes.get("/notice/{language}")
    def notice(teacher: Asker, language: str) -> Response:
        if language not in LANGUAGES:
            raise NotFound(f"The notice is in {', '.join(LANGUAGES.values())}.")
        days, remote = Privacy(classroom, teacher).period(), bool(shared.models().base_url)
        body = documents.notice_html(language, teacher.name, days, remote)
        return HTMLResponse(documents.paper("Meno", body))

    return routes


def _download(owner: str, file: str, report: Report, tables: sheets.Sheets) -> Response:
    return download(owner, file, {name: partial(make, report) for name, make in tables.items()})


def download(owner: str, file: str, tables: Mapping[str, Callable[[], Table]]) -> Response:
    table, _, kind = file.partition(".")
    if file == "report.xlsx":
        book = {name.capitalize(): make() for name, make in tables.items()}
        content, media_type = xlsx_bytes(book), _XLSX
    elif table in tables and kind == "csv":
        content, media_type = csv_bytes(tables[table]()), "text/csv"
    else:
        raise NotFound("A report has no such file.")
    name = "-".join([*re.findall(r"\w+", owner), date.today().isoformat(), file])
    disposition = f"attachment; filename*=UTF-8''{quote(name)}"
    return Response(content, media_type=media_type, headers={"Content-Disposition": disposition})
