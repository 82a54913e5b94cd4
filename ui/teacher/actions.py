"""What a button does: as whoever is signed in when it is pressed, with any refusal shown."""

from collections.abc import Callable

from core.classroom.learning.markbook import Markbook
from core.classroom.learning.pilots import PilotControls
from core.classroom.teacher.access import TeacherAccess
from core.classroom.teacher.controls import Controls
from core.classroom.teacher.register import Register
from core.errors import MenoError
from ui import shared
from ui.teacher import parts


def access() -> TeacherAccess:
    return shared.classroom().access(shared.teacher())


def controls() -> Controls:
    return shared.classroom().controls(shared.teacher())


def register() -> Register:
    return shared.classroom().register(shared.teacher())


def markbook() -> Markbook:
    return shared.classroom().markbook(shared.teacher())


def pilots() -> PilotControls:
    return shared.classroom().pilots(shared.teacher())


def doing(action: Callable[[], object], done: str = "") -> Callable[[], None]:
    """A widget's callback. `action` takes its handle from above, so the asker is checked anew."""

    def callback() -> None:
        try:
            action()
        except MenoError as error:
            parts.say_next(str(error), "error")
        else:
            if done:
                parts.say_next(done)

    return callback
