"""The safety and disk banners, which every teacher's page asks for each second."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from core.classroom.classroom import Classroom
from ui.sign_in import DASHBOARD, teacher_of
from ui.teacher.markup import html


def alarm_route(classroom: Classroom) -> APIRouter:
    routes = APIRouter(prefix=DASHBOARD)

    @routes.get("/alarm")
    def alarm(request: Request, projected: bool = False) -> HTMLResponse:
        access = classroom.access(teacher_of(request))
        students = access.unsafe_students()
        several = bool(students) and len(access.classes()) > 1
        disk = classroom.disk()
        return HTMLResponse(
            html("alarm", students=students, several=several, projected=projected, disk=disk)
        )

    return routes
