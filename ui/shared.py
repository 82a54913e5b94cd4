"""The running classroom, kept where the dashboard's script can import it.

Streamlit runs that script as `__main__` and passes it no arguments.
"""

from core.classroom.classroom import Classroom
from core.errors import MenoError

_classroom: Classroom | None = None


def share(running: Classroom) -> None:
    global _classroom
    _classroom = running


def classroom() -> Classroom:
    if _classroom is None:
        raise MenoError("The dashboard is part of the app. Start it with `meno serve`.")
    return _classroom
