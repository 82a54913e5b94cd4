"""What `meno serve` prints once it is ready."""

from core.classroom.classroom import Classroom
from core.classroom.first_run import first_run
from ui.sign_in import DASHBOARD


def welcome_text(classroom: Classroom, address: str) -> str:
    # Made only now, so that a start that fails cannot store a password nobody saw.
    if password := first_run(classroom):
        password += "  (for the teacher; shown only this once)"
    students = f"{address}/"
    if only := classroom.only_class():
        students = f"{address}{only.path}  (or the class code {only.code})"
    return (
        f"Students:  {students}\n"
        f"Teacher:   {address}{DASHBOARD}/\n"
        f"Password:  {password or 'as before. `meno password` makes a new one.'}\n"
        "Meno is ready. Ctrl-C stops it."
    )
