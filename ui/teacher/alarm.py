"""The safety and disk banners, which every teacher's page asks for each second."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from core.classroom.classroom import Classroom
from core.store.overview import unsafe_students
from ui.signin import DASHBOARD, teacher_of
from ui.teacher.markup import html


def alarm_route(classroom: Classroom) -> APIRouter:
    routes = APIRouter(prefix=DASHBOARD)

    @routes.get("/alarm")
    def alarm(request: Request, projected: bool = False) -> HTMLResponse:
        teacher, database = teacher_of(request), classroom.store.database
        students = unsafe_students(database, teacher.id)
        several = bool(students) and len(classroom.access(teacher).classes()) > 1
        disk = {"unwritable": database.trouble, "nearly_full": database.is_nearly_full()}
        return HTMLResponse(
            html("alarm", students=students, several=several, projected=projected, **disk)
        )

    return routes
