"""A round's dialogues, from files, classes and the built-in gold, and the filters among them."""

from collections.abc import Collection, Iterable
from datetime import date
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from core import assets
from core.classroom.classroom import Classroom
from core.classroom.teacher.overview import is_tutoring
from core.domain.lesson import Lesson
from core.domain.people import Teacher
from core.errors import MenoError
from core.problems.files import within_limit
from core.problems.problem import Problem
from core.records.export import tells_of_harm
from core.records.pseudonyms import Hider, Pseudonyms
from core.research.evaluation.references import read_dialogues
from core.research.review.specimen import MAX_CANDIDATES, Specimen, SpecimenTurn
from core.research.review.store import Reviews
from core.tutor.dialogue import Source, Turn
from core.tutor.socrule import STATES


def imported(name: str, data: bytes) -> list[Specimen]:
    """An uploaded file's dialogues. One that names no tutor takes the file's name."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "upload")
        path.write_bytes(within_limit(name, data))
        try:
            found = read_dialogues(path, Specimen)
        except MenoError as error:
            raise MenoError(str(error).replace(str(path), name)) from error
    origin = {"file": name, "lesson_id": None}
    return [
        each.model_copy(update=origin | {"tutor": each.tutor or PurePath(name).stem})
        for each in found
    ]


def built_in_gold() -> list[Specimen]:
    return [Specimen.model_validate(each) for each in assets.load("rubrics/review-gold")]


def last_reply_only(specimen: Specimen) -> Specimen:
    """For files in which the earlier turns are a history that the tutor did not write."""
    history = (turn.model_copy(update={"context_only": True}) for turn in specimen.turns[:-1])
    turns = (*history, *specimen.turns[-1:])
    return specimen if specimen.is_gold else specimen.model_copy(update={"turns": turns})


def filtered(
    specimens: Iterable[Specimen], tutors: Collection[str] = (), turns: int = 1, words: str = ""
) -> list[Specimen]:
    """By one of `tutors`, `turns` long or more, with `words` in the problem. Gold is all kept."""

    def wanted(each: Specimen) -> bool:
        return (
            (not tutors or each.tutor in tutors)
            and len(each.turns) >= turns
            and words.strip().casefold() in each.statement.casefold()
        )

    return [each for each in specimens if each.is_gold or wanted(each)]


TUTORS = {"meno": "Meno", "paper": "KELE prompts"}


def stored(
    classroom: Classroom,
    teacher: Teacher,
    class_ids: Iterable[int],
    since: date = date.min,
    until: date = date.max,
) -> tuple[list[Specimen], int]:
    """The dialogues, and how many were left out for want of consent or for a disclosure."""
    access = classroom.access(teacher)
    specimens, left_out = [], 0
    for class_id in class_ids:
        lessons = access.lessons(class_id)
        pseudonyms = Pseudonyms(classroom.store, class_id)
        methods = Reviews(classroom.store.database).methods(class_id)
        for lesson in lessons:
            if not since <= date.fromtimestamp(lesson.started_at) <= until:
                continue
            if not lesson.student.consent or tells_of_harm(lesson):
                left_out += 1
            elif (problem := lesson.dialogue.problem) and lesson.dialogue.turns:
                tutor = TUTORS[methods.get(lesson.dialogue.id, "meno")]
                hide, picture = pseudonyms.of(lesson), classroom.bank.picture(problem)
                shown = hide.problem(problem).model_copy(update={"image": picture})
                specimens.append(_specimen(lesson, tutor, shown, hide))
    return specimens, left_out


def _specimen(lesson: Lesson, tutor: str, problem: Problem, hide: Hider) -> Specimen:
    return Specimen(
        id=lesson.dialogue.id,
        lesson_id=lesson.dialogue.id,
        tutor=tutor,
        origin="model-written" if lesson.student.simulated else None,
        problem=problem,
        turns=tuple(_turn(turn, hide) for turn in lesson.dialogue.turns),
    )


def _turn(turn: Turn, hide: Hider) -> SpecimenTurn:
    rated = is_tutoring(turn) and turn.reply.source is not Source.HUMAN
    drafts = {f"draft {n}": hide(each.draft) for n, each in enumerate(turn.reply.rejected, 1)}
    candidates = [("sent", hide(turn.reply.text)), *drafts.items()][:MAX_CANDIDATES]
    return SpecimenTurn(
        student=hide(turn.student),
        state=turn.advice.state,
        action=STATES[turn.advice.state].action,
        teacher=hide(turn.reply.text),
        candidates=dict(candidates) if rated and drafts else {},
        context_only=not rated,
    )
