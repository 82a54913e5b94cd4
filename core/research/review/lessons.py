"""A teacher's own classes' lessons, as dialogues that annotators may see."""

from collections.abc import Iterable
from datetime import date

from core.classroom.classroom import Classroom
from core.classroom.teacher.overview import is_tutoring
from core.domain.lesson import Lesson
from core.domain.people import Teacher
from core.problems.problem import Problem
from core.records.export import tells_of_harm
from core.records.pseudonyms import Hider, Pseudonyms
from core.research.review.specimen import MAX_CANDIDATES, Specimen, SpecimenTurn
from core.research.review.store import Reviews
from core.tutor.dialogue import Source, Turn
from core.tutor.socrule import STATES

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
