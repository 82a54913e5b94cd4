"""The work that a teacher sets a class."""

from pydantic import Field

from core.problems.plan import Record
from core.problems.problem import Problem
from core.tutor.dialogue import Limits


class Assignment(Record):
    id: int | None = None
    """None until it is saved."""
    class_id: int
    title: str
    problem_ids: tuple[str, ...] = ()
    """In the order that they are to be done."""
    whole_bank: bool = False
    """Students may also pick any other problem that the teacher has."""
    grade: int | None = None
    language: str | None = None
    """Without a grade or a language, each problem keeps its own."""
    limits: Limits = Limits()
    open: bool = True
    own_problems: bool = False
    closing_question: bool = False
    closing_problems: dict[str, str] = Field(default_factory=dict)
    """The problem that closes each lesson, where it is not to be the plan's transfer case."""
    adaptive: bool = False
    """Meno chooses each student's next question, by skill, from the problems and their variants."""
    student_ids: tuple[int, ...] = ()
    """The group that it is for. Empty means the whole class."""
    pilot_id: int | None = None
    """The pilot whose practice it is, and which opens and closes it."""

    def pitched(self, problem: Problem) -> Problem:
        """The problem at this assignment's grade and in its language."""
        grade = problem.grade if self.grade is None else self.grade
        language = self.language or problem.language
        return problem.model_copy(update={"grade": grade, "language": language})
