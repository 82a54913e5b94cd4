"""A simulated term for the demo, so that a visitor sees the Skills and Pilot pages filled.

The children and their lessons are made up. The checks, the groups, the choice of each question and
the report are Meno's own.
"""

import secrets
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from random import Random

from core import assets
from core.classroom.classroom import Classroom
from core.domain.lesson import OPENING
from core.domain.people import Student, Teacher
from core.learning.answers import CHECKS, Occasion, UnaidedAnswer
from core.learning.history import LearningHistory
from core.learning.observing import observe_answer
from core.learning.pilot import Arm, Pilot, PilotPhase
from core.learning.practice import choose_question
from core.problems.problem import Problem
from core.research.demo.simulated_child import (
    FROM_A_LESSON,
    FROM_A_QUESTION,
    SimulatedChild,
    play_lesson,
)
from core.store.store import Store
from core.tutor.dialogue import Dialogue, Turn

DAYS_AGO = {
    PilotPhase.BEFORE: 45,
    PilotPhase.PRACTICE: 44,
    PilotPhase.AFTER: 16,
    PilotPhase.WAITING: 15,
    PilotPhase.LATER: 2,
    PilotPhase.ENDED: 2,
}
SESSIONS = range(43, 16, -5)
"""Days ago."""
QUESTIONS_A_SESSION = 3
ATTENDANCE = 0.9


def add_simulated_term(classroom: Classroom, teacher: Teacher) -> Pilot:
    script, store, pilots = assets.load("demo/term"), classroom.store, classroom.pilots(teacher)
    register, random = classroom.register(teacher), Random(script["seed"])
    class_id = register.add_class(script["class"]).id
    students = [register.add_simulated(class_id, name) for name in script["names"]]
    pilot = pilots.set_up(class_id, script["title"], script["skills"], seed=script["seed"])
    for phase in DAYS_AGO:
        pilots.move(pilot.id, phase)
    began = {phase: _moment(days) for phase, days in DAYS_AGO.items()}
    pilot = store.pilots.save(pilots.get(pilot.id).model_copy(update={"began": began}))
    problems = classroom.access(teacher).problems()
    practice = [problems[each] for each in pilot.practice_ids]
    for student in students:
        term = _ChildsTerm(student, SimulatedChild(random), pilot)
        checks = [each for each in CHECKS if each not in script["away"].get(student.name, ())]
        if Occasion.BEFORE in checks:
            term.sit(checks.pop(0))
        has_tutor = store.pilots.arm(pilot.id, student.id) is Arm.TUTOR
        for days_ago in SESSIONS:
            if random.random() < ATTENDANCE:
                term.practise(practice, days_ago, has_tutor)
        for check in checks:
            term.sit(check)
        for name, lines in script["yesterday"].items():
            is_misled = not term.child.knows(problems[name]) and random.random() < 0.5
            belief = random.choice(lines["beliefs"]) if is_misled else ""
            question = lines["question"] if random.random() < 0.1 else None
            turns = play_lesson(problems[name], belief, question)
            term.lessons.append((problems[name], turns, _moment(1)))
        term.save(store)
    return pilot


@dataclass
class _ChildsTerm:
    student: Student
    child: SimulatedChild
    pilot: Pilot
    answers: list[UnaidedAnswer] = field(default_factory=list)
    lessons: list[tuple[Problem, Iterable[Turn], float]] = field(default_factory=list)

    def sit(self, check: Occasion) -> None:
        for place, problem in enumerate(self.pilot.questions(self.student.id, check)):
            self._answer(check, problem, self.pilot.began[PilotPhase(check)] + place, place)

    def practise(self, problems: list[Problem], days_ago: int, has_tutor: bool) -> None:
        for number in range(QUESTIONS_A_SESSION):
            at = _moment(days_ago) + 2 * number
            seen = [o for each in self.answers for o in observe_answer(each, each.problem.skills)]
            history = LearningHistory(self.student, seen, (), self.answers)
            problem = choose_question(
                problems, history, self.pilot.reserved, date.fromtimestamp(at)
            )
            if problem is None:
                return
            answer = self._answer(Occasion.PRACTICE, problem, at)
            self.child.learn(problem, FROM_A_QUESTION)
            if has_tutor and not answer.is_right:
                self.lessons.append((problem, play_lesson(problem), at + 1))
                self.child.learn(problem, FROM_A_LESSON)

    def save(self, store: Store) -> None:
        with store.database.writing():
            store.students.update(self.student.id, joined_at=_moment(1))
            for each in self.answers:
                store.answers.add(**{k: v for k, v in vars(each).items() if k != "id"})
            for problem, turns, at in self.lessons:
                lesson_id = secrets.token_hex(8)
                store.lessons.add(
                    self.student.id, Dialogue(id=lesson_id, problem=problem), "simulated"
                )
                for number, turn in enumerate(turns):
                    sender_id = str(number) if number else OPENING
                    store.replies.save(
                        store.replies.add_message(lesson_id, sender_id, turn.student), turn
                    )
                store.lessons.backdate(lesson_id, at)

    def _answer(
        self, occasion: Occasion, problem: Problem, at: float, place: int | None = None
    ) -> UnaidedAnswer:
        text, verdict, belief = self.child.answer(problem)
        about = (self.student.id, occasion, problem, at, self.pilot.id)
        answer = UnaidedAnswer(0, *about, place=place, text=text, verdict=verdict, belief=belief)
        self.answers.append(answer)
        return answer


def _moment(days_ago: int) -> float:
    return time.time() - days_ago * 86_400
