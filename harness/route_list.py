"""A route for the scripted server that lists all the others, the page libraries' own included."""

from fastapi import APIRouter, Request
from fastapi.routing import iter_route_contexts

PATH = "/all-routes"
router = APIRouter()


@router.get(PATH)
def all_routes(request: Request):
    return sorted(set(_routes_of(request.app, "")) - {("GET", PATH)})


def _routes_of(app, prefix):
    while inner := getattr(app, "_app", None) or getattr(app, "_starlette_app", None):
        app = inner
    if not hasattr(app, "routes"):
        yield "GET", prefix + "/{file}"
        return
    for context in iter_route_contexts(app.routes):
        route, path = context.original_route, prefix + (context.path or context.original_route.path)
        kind = type(route).__name__
        if kind.endswith("Mount"):
            yield from _routes_of(route.app, path)
        elif kind.endswith("WebSocketRoute"):
            yield "SOCKET", path
        else:
            yield from ((method, path) for method in context.methods or ["GET"])
