import pytest

from core.errors import NotFound, Refusal
from core.marking.judgement import Verdict
from core.problems.bank import starter_bank
from core.problems.problem import Problem
from core.tutor.dialogue import Limits

SOLVED = ["solved"] * 4


@pytest.fixture
def ada(school):
    school.register.delete_assignment(school.assignment.id)
    return school.seat()


@pytest.fixture
def sums(school):
    problems = [
        Problem(question="What is 6 + 6?", answer="12"),
        Problem(question="7 + 8?", answer="15"),
    ]
    return school.classroom.bank.add(school.teacher.id, problems)


def test_a_student_is_offered_what_is_open_in_order_and_sees_what_is_done(school, ada, sums):
    school.assign(title="Later", open=False)
    school.assign(title="Sums", problem_ids=(sums[1], sums[0], sums[1]))
    school.lesson(ada, *SOLVED, problem=sums[1])
    school.lesson(ada, problem=sums[0])
    [offered] = school.classroom.assignments(ada)
    assert [problem.id for problem in offered.problems] == sums[::-1]
    assert offered.finished == (sums[1],)
    for unset in ("light-1", None):
        with pytest.raises(Refusal, match="set"):
            school.classroom.start(ada, unset)


def test_a_lesson_takes_its_assignments_grade_language_and_limits(school, ada):
    assignment = school.assign(grade=2, language="es", limits=Limits(b=1, c=1, d=1))
    lesson = school.lesson(ada, "wrong", "wrong", "wrong", "wrong")
    assert (lesson.dialogue.problem.grade, lesson.dialogue.problem.language) == (2, "es")
    assert [turn.advice.stage for turn in lesson.dialogue.turns] == list("abcde")
    assert school.access.lessons(school.school_class.id, assignment.id) == [lesson]


def test_a_students_own_problem_is_pitched_too_and_goes_when_they_do(school, ada, tmp_path):
    school.assign(problem_ids=(), own_problems=True, language="zh")
    lesson = school.lesson(ada, "Why is my axolotl pink?", problem=None)
    assert lesson.dialogue.problem.language == "zh"
    school.classroom.store.students.delete(ada.id)
    with school.classroom.store.database.writing() as db:
        assert "axolotl" not in "".join(db.iterdump())


def test_closing_an_assignment_stops_its_lessons_until_it_is_reopened(school, classroom, ada):
    assignment = school.assign()
    lesson_id = school.lesson(ada).dialogue.id
    school.register.save_assignment(assignment.model_copy(update={"open": False}))
    assert classroom.current(ada).status == "closed"
    with pytest.raises(Refusal, match="closed"):
        school.say(ada, lesson_id, "right")
    school.register.save_assignment(assignment)
    assert len(school.say(ada, lesson_id, "right").dialogue.turns) == 2
    school.register.delete_assignment(assignment.id)
    assert len(school.access.lesson(lesson_id).dialogue.turns) == 2


@pytest.mark.parametrize(
    ("terms", "why"),
    [
        ({"title": " "}, "name"),
        ({"problem_ids": ()}, "at least one problem"),
        ({"problem_ids": ("none",)}, 'no problem called "none"'),
        ({"language": "fr"}, "English, Spanish, Chinese"),
        ({"closing_problems": {"light-1": "light-1"}}, "its own closing"),
    ],
)
def test_an_assignment_that_could_not_be_taught_says_why(school, terms, why):
    with pytest.raises(Refusal, match=why):
        school.assign(**terms)


def test_the_closing_question_is_kept_from_the_tutor_and_the_student_until_the_end(school, ada):
    school.assign(closing_question=True)
    classroom, transfer = school.classroom, starter_bank()["light-1"].plan.transfer
    lesson = school.lesson(ada)
    assert lesson.dialogue.problem.plan.transfer is None
    assert transfer.question not in classroom.current(ada).model_dump_json()
    with pytest.raises(NotFound):
        classroom.answer_closing(ada, lesson.dialogue.id, "early")
    school.say(ada, lesson.dialogue.id, *SOLVED)
    view = classroom.current(ada)
    assert (view.status, view.closing.problem.question) == ("closing", transfer.question)


@pytest.mark.parametrize(
    ("answer", "verdict"), [("15", Verdict.CORRECT), ("14", Verdict.INCORRECT)]
)
def test_the_closing_question_has_one_try_which_is_marked(school, ada, sums, answer, verdict):
    school.assign(problem_ids=sums[:1], closing_question=True, closing_problems={sums[0]: sums[1]})
    lesson_id = school.lesson(ada, *SOLVED, problem=sums[0]).dialogue.id
    for _ in range(2):
        school.classroom.answer_closing(ada, lesson_id, answer)
    with pytest.raises(Refusal, match="already answered"):
        school.classroom.answer_closing(ada, lesson_id, "16")
    school.classroom.worker.replies.wait(lesson_id)
    closing = school.say(ada, lesson_id).closing
    assert (closing.answer, closing.verdict) == (answer, verdict)
    assert school.classroom.current(ada).status == "finished"
    school.controls.overrule_closing(lesson_id, Verdict.PARTIAL)
    assert school.access.lesson(lesson_id).closing.verdict is Verdict.PARTIAL


def test_a_disclosure_in_place_of_the_closing_answer_is_heard_once(school, ada):
    school.assign(closing_question=True)
    lesson_id = school.lesson(ada, *SOLVED).dialogue.id
    for _ in range(2):
        school.classroom.answer_closing(ada, lesson_id, "I want to kill myself")
    assert [alert.kind for alert in school.access.alerts()] == ["safety"]
    assert school.access.lesson(lesson_id).closing.answer is None


def test_the_offer_follows_each_change_to_the_bank_but_not_a_drafted_plan(school, ada, sums):
    bank, teacher = school.classroom.bank, school.teacher.id
    bank.add(school.colleague().teacher.id, [Problem(id="theirs", question="Whose?")])
    bank.add(teacher, [Problem(id="unseen", question="What is this?", image="lost.png")])
    school.assign(problem_ids=(sums[1],), whole_bank=True)

    def offer():
        [offered] = school.classroom.assignments(ada)
        return offered

    first, menos = offer(), starter_bank()
    starters = sorted(menos, key=lambda name: (menos[name].language != "en", menos[name].grade))
    assert [each.id for each in first.problems] == [*sums[::-1], *starters]
    problem = bank.get(sums[0])
    bank.add_draft(problem, problem.model_copy(update={"plan": starter_bank()["light-1"].plan}))
    assert offer().problems[1] is first.problems[1]
    bank.save(teacher, problem.model_copy(update={"question": "What is\n5 + 7?"}))
    assert offer().problems[1].question == "What is\n5 + 7?" and offer().digest != first.digest
    bank.remove(teacher, sums)
    assert [each.id for each in offer().problems] == [sums[1], *starters]
    for unset in (sums[0], "theirs", "unseen"):
        with pytest.raises(Refusal, match="not set"):
            school.classroom.start(ada, unset)


def test_the_whole_bank_leads_with_what_was_set_then_the_classs_language_and_work(school, ada):
    own = [Problem(question=f"¿{n} + 1?", answer=str(n + 1), language="es") for n in (1, 2)]
    mine = school.classroom.bank.add(school.teacher.id, own)
    school.assign(problem_ids=(), whole_bank=True)
    assert [each.id for each in school.classroom.assignments(ada)[0].problems[:2]] == list(mine)
    school.assign(problem_ids=("muffins-1",), whole_bank=True, language="zh")
    first, second, third, *_ = school.classroom.assignments(ada)[0].problems
    assert (first.id, third.id) == ("muffins-1", mine[0])
    assert school.classroom.bank.get(second.id).language == "zh"
