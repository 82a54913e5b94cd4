from datetime import date, timedelta

import pytest

from core.domain.outcome import Outcome
from core.errors import Refusal
from core.marking.judgement import Intent, Verdict
from core.problems.plan import Misconception, Plan, Step
from core.problems.problem import Problem
from core.records.findings import hard_questions, reveals, wrong_ideas
from core.records.reports import Scope, class_report, student_report
from tests.recorded import LIGHT, record, solving, turn

SUM = Problem(id="sum", question="What is 1/2 + 1/3?", answer="5/6")


def report(school, **scope):
    return class_report(school.access, school.school_class.id, Scope(**scope))


def names(students):
    return [student.name for student in students]


def test_a_report_says_who_solved_what_and_in_how_many_turns(school):
    ada, ben, cy, dee = map(school.seat, ("Ada", "Ben", "Cy", "Dee"))
    afterwards = turn("bye", state="e34", intent=Intent.NOT_JUDGED)
    record(school, ada, turn(""), turn("hm"), solving(), afterwards)
    record(school, ben, turn(""), turn("a mirror", "incorrect", "e34"))
    record(school, cy, turn(""), turn("hm"))
    record(school, dee, turn(""))
    found = report(school)
    assert [(each.student.name, each.outcome, each.turns) for each in found.work] == [
        ("Ada", Outcome.SOLVED, 2),
        ("Ben", Outcome.EXPLAINED, 1),
        ("Cy", Outcome.UNFINISHED, 1),
    ]
    assert (names(found.absent), found.tally.usual_turns) == (["Dee"], 2)


def test_an_outcome_rests_on_the_whole_lesson_and_not_on_its_last_turn(school):
    right, guess = turn("a lit candle", "correct", solved=True), turn("B", "incorrect", bare=True)
    lucky = turn("A", "correct", solved=True, bare=True)
    lessons = {
        Outcome.SOLVED: [right, turn("the moon", "incorrect", "e34")],
        Outcome.ANSWERED: [turn("hm"), right],
        Outcome.GUESSED: [guess, guess, lucky, turn("dunno", state="e34")],
        Outcome.EXPLAINED: [turn("hm", asks="Is it hot?"), turn("yes", "correct", "e34")],
    }
    for outcome, turns in lessons.items():
        record(school, school.seat(outcome.value), *turns)
    assert [each.outcome for each in report(school).work] == list(lessons)


def test_an_overrule_changes_the_outcome_and_each_one_is_told(school):
    turns = turn("", asks="Is it hot?"), turn("the wax one"), turn("idk", state="e34")
    lesson_id = record(school, school.seat(), *turns)
    said = school.access.lesson(lesson_id).exchanges[1].id
    for verdict, solves, outcome in [
        (Verdict.CORRECT, False, Outcome.EXPLAINED),
        (Verdict.CORRECT, True, Outcome.SOLVED),
        (Verdict.NO_ATTEMPT, False, Outcome.EXPLAINED),
    ]:
        school.controls.overrule(lesson_id, said, verdict, solves)
        assert report(school).work[0].outcome is outcome
    assert len(school.access.lesson(lesson_id).notes) == 3


def test_a_student_with_several_tries_counts_once_by_their_first_success(school):
    ada = school.seat()
    record(school, ada, turn("hm"))
    record(school, ada, turn("hm"), turn("oh"), solving())
    record(school, ada, solving())
    [column] = report(school).columns
    assert (len(column.tally.work), column.best(ada.id).turns) == (1, 3)


def test_a_lesson_on_the_models_own_key_is_not_called_solved(school):
    own = Problem(question="What is 6 x 7?", answer="42", key_by="a model")
    record(school, school.seat(), solving("42"), problem=own)
    assert [each.outcome for each in report(school).work] == [Outcome.UNCHECKED]


def test_only_those_who_finished_were_asked_the_closing_question(school):
    ada, ben, cy = map(school.seat, ("Ada", "Ben", "Cy"))
    answered = record(school, ada, solving(), closing=SUM)
    school.classroom.store.lessons.answer_closing(answered, "5/6")
    school.classroom.store.lessons.mark_closing(answered, Verdict.CORRECT)
    record(school, ben, solving(), closing=SUM)
    record(school, cy, turn("hm"), closing=SUM)
    tally = report(school).tally
    assert (tally.closings_right, tally.closings_to_mark, tally.closings) == (1, 0, 2)
    school.classroom.store.lessons.mark_closing(answered, Verdict.UNSURE)
    assert report(school).tally.closings_to_mark == 1


def test_a_misconception_counts_students_and_quotes_their_fullest_words(school):
    ada, ben, cy = map(school.seat, ("Ada", "Ben", "Cy"))
    mirror = {"verdict": "incorrect", "picked": "a mirror"}
    record(school, cy, turn("the moon", "incorrect", picked="the Moon"))
    record(school, ada, turn("B", **mirror), turn("a mirror cos its shiny", **mirror))
    record(school, ben, turn("mirror", **mirror))
    first, second = wrong_ideas(report(school).work)
    assert (first.answer, names(first.students)) == ("a mirror", ["Ada", "Ben"])
    assert first.belief == LIGHT.plan.misconceptions[0].belief
    assert [quote.text for quote in first.quotes] == ["a mirror cos its shiny", "mirror"]
    assert second.answer == "the Moon"


def test_a_wrong_answer_that_no_plan_foresaw_is_listed_once_two_students_give_it(school):
    for name, said in {"Ada": "2/5", "Ben": "2/5.", "Cy": "7"}.items():
        record(school, school.seat(name), turn(said, "incorrect"), problem=SUM)
    [idea] = wrong_ideas(report(school).work)
    assert (idea.belief, names(idea.students)) == (None, ["Ada", "Ben"])


def test_the_class_is_stuck_on_the_question_that_was_asked_not_the_one_that_came_next(school):
    answers = {
        "Ada": turn("white", "incorrect", asks="Next?"),
        "Ben": turn("idk", "no_attempt", intent=Intent.DONT_KNOW, asks="Next?"),
        "Cy": turn("black", "correct", asks="Next?"),
        "Dee": turn("tell me", "no_attempt", intent=Intent.DEMAND, asks="Next?"),
    }
    for name, answer in answers.items():
        record(school, school.seat(name), turn("", state="b2", asks="What colour?"), answer)
    [hard] = hard_questions(report(school).work)
    assert (hard.question, hard.stage, hard.asked) == ("What colour?", "b", 3)
    assert (names(hard.students), [each.text for each in hard.quotes]) == (
        ["Ada", "Ben"],
        ["white", "idk"],
    )


def test_summaries_and_echoes_of_a_found_answer_are_not_give_aways(school):
    ada, ben = school.seat("Ada"), school.seat("Ben")
    told = [turn("", reply="Mild"), turn("hm", reply="Strong"), turn("no", state="e34")]
    record(school, ada, *told, give_away=(0.1, 0.6, 1))
    found = turn("a lit candle", "correct", solved=True, reply="Yes, a candle")
    record(school, ben, turn("", reply="Mild"), found, give_away=(0.2, 0.9))
    listed = [(each.reply.text, each.work.student.name) for each in reveals(report(school).work)]
    assert listed == [("Strong", "Ada"), ("Mild", "Ben")]


def test_nothing_is_quoted_from_a_lesson_with_a_disclosure(school):
    wrong = turn("a mirror like at home", "incorrect", picked="a mirror")
    record(school, school.seat(), wrong, turn("secret", alert="safety"), give_away=(0.9, 0.9))
    work = report(school).work
    assert [each.quotes for each in (*wrong_ideas(work), *hard_questions(work))] == [[], []]
    assert reveals(work) == []


def test_simulated_students_and_try_outs_stay_out_of_a_real_classs_report(school):
    record(school, school.register.add_simulated(school.school_class.id, "Robo"), solving())
    assert report(school).simulated
    record(school, school.seat("Ada"), solving())
    school.classroom.trial(school.teacher, LIGHT)
    found = report(school)
    assert (names(found.students), len(found.work), found.simulated) == (["Ada"], 1, False)


def test_a_report_can_be_narrowed_to_an_assignment_or_to_some_days(school):
    ada, assignment = school.seat(), school.assign()
    old = record(school, ada, solving(), days_ago=10, of=assignment)
    new = record(school, ada, solving())
    week_ago = date.today() - timedelta(7)
    for scope, expected in (
        (Scope(assignment.id), old),
        (Scope(until=week_ago), old),
        (Scope(since=date.today(), until=date.today()), new),
    ):
        for found in (
            report(school, **scope._asdict()),
            student_report(school.access, ada.id, scope),
        ):
            assert [each.lesson_id for each in found.work] == [expected]
    with pytest.raises(Refusal, match="first day is after"):
        report(school, since=date.today(), until=week_ago)


@pytest.mark.parametrize(
    ("said", "verdict", "counts"),
    [
        ("10", "incorrect", True),
        ("i think its ten buns", "incorrect", True),
        ("4 + 6 = 10", "unsure", True),
        ("10", "correct", False),
        ("it is not 10", "unsure", False),
        ("100", "incorrect", False),
    ],
)
def test_a_listed_wrong_answer_counts_whichever_question_it_answers(school, said, verdict, counts):
    adds = Misconception(answer="10", belief="Adds.", counter=Step(question="And 2 trays?"))
    question = "How many buns fill 4 trays of 6?"
    buns = Problem(id="buns", question=question, answer="24", plan=Plan(misconceptions=(adds,)))
    opening = turn("", asks="How many are on one tray?")
    record(school, school.seat(), opening, turn(said, verdict), problem=buns)
    assert [idea.belief for idea in wrong_ideas(report(school).work)] == ["Adds."] * counts
