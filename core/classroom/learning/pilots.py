"""What a teacher does to run a pilot: set it up, move it on, and read what it comes to."""

import secrets
import time
from collections import Counter
from collections.abc import Sequence
from datetime import date

from core.classroom.teacher.access import TeacherAccess
from core.classroom.text_checks import MAX_TITLE, checked_name, is_blank
from core.domain.assignment import Assignment
from core.domain.lesson import OPENING
from core.domain.people import Student
from core.errors import NotFound, Refusal
from core.learning.checks import CheckPlan, plan_checks
from core.learning.pilot import Arm, ComparedWith, Pilot, PilotPhase, draw_half
from core.learning.results import Participant, PilotResults
from core.store.store import Store
from core.store.upkeep.records import pseudonym, pseudonym_key

MOST_SKILLS = 10
MOST_PER_SKILL = 5
SEEDS = 1_000_000


class PilotControls:
    """A pilot is its first class's teacher's, and so is any class that it is compared with."""

    def __init__(self, store: Store, access: TeacherAccess) -> None:
        self._store = store
        self._access = access

    def of_class(self, class_id: int) -> list[Pilot]:
        """The newest first."""
        return self._store.pilots.of(self._access.school_class(class_id).id)

    def get(self, pilot_id: int) -> Pilot:
        pilot = self._store.pilots.get(pilot_id)
        if pilot and any(each.id == pilot.class_id for each in self._access.classes()):
            return pilot
        raise NotFound("You have no such pilot.")

    def list_skills(self) -> Counter[str]:
        """With how many of the teacher's problems have each, and a key that a person gave."""
        problems = self._access.problems().values()
        return Counter(skill for each in problems if each.verified for skill in each.skills)

    def preview(self, skills: Sequence[str], per_skill: int) -> CheckPlan:
        if not 1 <= len(skills) <= MOST_SKILLS:
            raise Refusal(f"Choose 1 to {MOST_SKILLS} skills.")
        if not 1 <= per_skill <= MOST_PER_SKILL:
            raise Refusal(f"A check has 1 to {MOST_PER_SKILL} questions on each skill.")
        problems = list(self._access.problems().values())
        return plan_checks(problems, list(dict.fromkeys(skills)), per_skill)

    def set_up(
        self,
        class_id: int,
        title: str,
        skills: Sequence[str],
        per_skill: int = 2,
        compared_with: ComparedWith = ComparedWith.RANDOM_HALF,
        other_class_id: int | None = None,
        seed: int | None = None,
    ) -> Pilot:
        """Students see nothing of it until the first check is opened."""
        if is_blank(title):
            raise Refusal("Give the pilot a title.")
        if compared_with is not ComparedWith.OTHER_CLASS:
            other_class_id = None
        elif other_class_id in (None, class_id):
            raise Refusal("Choose another of your classes to compare this one with.")
        plan = self.preview(skills, per_skill)
        if not plan.items:
            raise Refusal(
                "None of these skills has a question to spare for the checks. A skill needs a "
                "number problem that Meno can vary, or at least two problems."
            )
        pilot = Pilot(
            class_id=class_id,
            other_class_id=other_class_id,
            title=checked_name(title, MAX_TITLE),
            compared_with=compared_with,
            seed=secrets.randbelow(SEEDS) if seed is None else seed,
            **plan._asdict(),
        )
        with self._store.database.writing():
            self._check_free(pilot)
            return self._store.pilots.save(pilot)

    def move(self, pilot_id: int, to: PilotPhase) -> None:
        """One phase on, or one back. Twice is as once, and the groups are drawn only once."""
        with self._store.database.writing():
            pilot = self.get(pilot_id)
            if to is pilot.phase:
                return
            if to not in (pilot.next_phase, pilot.last_phase, PilotPhase.ENDED):
                raise Refusal("The pilot has moved on meanwhile. Look at where it is now.")
            if pilot.phase is PilotPhase.ENDED:
                self._check_free(pilot)
            if to is pilot.last_phase:
                began = {phase: at for phase, at in pilot.began.items() if phase is not pilot.phase}
            else:
                began = pilot.began | {to: time.time()}
            pilot = pilot.model_copy(update={"phase": to, "began": began})
            if to is PilotPhase.PRACTICE and not pilot.drawn:
                pilot = self._draw(pilot)
            self._set_practice(pilot, is_open=to is PilotPhase.PRACTICE)
            self._store.pilots.save(pilot)

    def delete(self, pilot_id: int) -> None:
        """Its groups and report go. The children's answers stay theirs."""
        with self._store.database.writing():
            self._set_practice(self.get(pilot_id), is_open=False)
            self._store.pilots.delete(pilot_id)

    def results(self, pilot_id: int) -> PilotResults:
        pilot = self.get(pilot_id)
        return PilotResults(pilot, [self._follow(pilot, each) for each in self._students(pilot)])

    def pseudonyms(self, pilot_id: int) -> dict[int, str]:
        """By student. They are the same as in `meno export`."""
        students, key = self._students(self.get(pilot_id)), pseudonym_key(self._store.database)
        return {each.id: pseudonym(key, "student", each.id) for each in students}

    def list_rivals(self, pilot: Pilot) -> list[Assignment]:
        """Other open assignments through which the tutor group could reach the pilot's problems."""
        own = {*pilot.practice_ids, *(each.id for item in pilot.items for each in item.forms)}
        return [
            each
            for each in self._access.assignments(pilot.class_id)
            if each.open and each.pilot_id != pilot.id
            if each.whole_bank or own & set(each.problem_ids)
        ]

    def close_rivals(self, pilot_id: int) -> None:
        with self._store.database.writing():
            for each in self.list_rivals(self.get(pilot_id)):
                self._store.assignments.save(each.model_copy(update={"open": False}))

    def _students(self, pilot: Pilot) -> list[Student]:
        return [each for class_id in pilot.class_ids for each in self._access.students(class_id)]

    def _check_free(self, pilot: Pilot) -> None:
        for its_class in map(self._access.school_class, pilot.class_ids):
            if running := self._store.pilots.running(its_class.id):
                raise Refusal(
                    f'{its_class.name} is in the pilot "{running.title}". End that first.'
                )

    def _draw(self, pilot: Pilot) -> Pilot:
        """After the first check, so that nobody sits or marks it knowing their group."""
        students = self._students(pilot)
        if pilot.compared_with is ComparedWith.RANDOM_HALF:
            arms = draw_half((each.id for each in students), pilot.seed)
        else:
            arms = {
                e.id: Arm.TUTOR if e.class_id == pilot.class_id else Arm.COMPARISON
                for e in students
            }
        sizes = Counter(arms.values())
        if len(sizes) < (1 if pilot.compared_with is ComparedWith.NOBODY else len(Arm)):
            raise Refusal("A group would be empty. Add the students, or let them join, first.")
        self._store.pilots.add_members(pilot.id, arms)
        return pilot.model_copy(update={"drawn": dict(sizes)})

    def _set_practice(self, pilot: Pilot, is_open: bool) -> None:
        for class_id in pilot.class_ids:
            its = [each for each in self._access.assignments(class_id) if each.pilot_id == pilot.id]
            new = Assignment(
                class_id=class_id,
                title=pilot.title,
                problem_ids=pilot.practice_ids,
                adaptive=True,
                pilot_id=pilot.id,
            )
            for each in its or [new] * is_open:
                self._store.assignments.save(each.model_copy(update={"open": is_open}))

    def _follow(self, pilot: Pilot, student: Student) -> Participant:
        answers = self._store.answers.of(student.id)
        start = pilot.began.get(PilotPhase.PRACTICE, time.time())
        end = pilot.began.get(PilotPhase.ENDED, time.time())
        return Participant(
            student,
            self._store.pilots.arm(pilot.id, student.id),
            [each for each in answers if each.pilot_id == pilot.id and each.text is not None],
            [
                date.fromtimestamp(lesson.started_at)
                for lesson in self._store.lessons.of_student(student.id)
                if start <= lesson.started_at <= end and lesson.dialogue.problem
                if any(each.sender_id != OPENING for each in lesson.exchanges)
            ],
        )
