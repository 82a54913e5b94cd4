"""What a student and a teacher do in checks, practice and pilots."""

from core.learning.pilot import PilotPhase

EQUATIONS = "Two-step equations"


def seat(school, *names):
    """Without signing in, which hashes nothing and so is instant."""
    return school.register.add_roster(school.school_class.id, "\n".join(names))


def practice(school, *problem_ids, **terms):
    return school.assign(problem_ids=problem_ids or ("taxi-1",), adaptive=True, **terms)


def pilot_in(school, phase, skills=(EQUATIONS,), **terms):
    pilots = school.classroom.pilots(school.teacher)
    pilot = pilots.set_up(school.school_class.id, "Algebra", skills, **{"seed": 1} | terms)
    return move_to(school, pilot, phase)


def move_to(school, pilot, phase):
    pilots = school.classroom.pilots(school.teacher)
    while (pilot := pilots.get(pilot.id)).phase is not PilotPhase(phase):
        pilots.move(pilot.id, pilot.next_phase)
    return pilot


def key_of(school, student):
    """Of the question that the student has open."""
    store = school.classroom.store
    if number := school.classroom.unaided.current(student).number:
        pilot = store.pilots.running(student.class_id)
        return pilot.questions(student.id, pilot.open_check)[number - 1].answer
    return store.answers.on_screen(student.id).problem.answer


def answer(school, student, text="{key}"):
    """Answers the open question, and returns what the student sees once it is marked."""
    unaided = school.classroom.unaided
    unaided.answer(student, unaided.current(student).id, text.format(key=key_of(school, student)))
    school.classroom.worker.marker.wait(student.id)
    return unaided.current(student)


def history(school, student):
    return school.classroom.markbook(school.teacher).history(student.id)


def age(school, days):
    """As if every unaided answer had been given so many days earlier."""
    school.classroom.store.database.change("UPDATE unaided_answers SET at = at - ?", days * 86_400)
