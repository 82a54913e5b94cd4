import time
from datetime import date, timedelta

import pytest

from core.errors import NotFound, Refusal
from core.learning.mastery import Help, Observation, SkillLevel, trace
from core.learning.reteach import list_points
from core.marking.judgement import Reasoning, Verdict
from core.problems.bank import starter_bank
from core.problems.problem import Problem
from core.tutor.dialogue import Dialogue, PriorLearning
from core.tutor.tutor import Tutor
from harness.scripted import ScriptedModel
from tests.learning import EQUATIONS, age, answer, history, practice, seat
from tests.recorded import record, solving, turn

TAXI = starter_bank()["taxi-1"]
FORGETS_THE_RATE = TAXI.plan.misconceptions[0]
DAY = 86_400


def traced(*results, help=Help.NONE, options=0, days_apart=0):
    start = time.time()
    seen = [
        Observation("s", start + n * days_apart * DAY, right, help, f"question {n}", options)
        for n, right in enumerate(results)
    ]
    return trace(seen)["s"]


def test_two_unaided_successes_make_a_skill_secure_and_no_amount_of_help_does():
    assert [traced(*[True] * n).is_secure for n in (1, 2)] == [False, True]
    helped = traced(*[True] * 30, help=Help.SOME)
    assert (helped.level, helped.unaided, helped.helped) == (SkillLevel.GROWING, 0, 30)
    assert (
        traced(True, help=Help.SOME).chance < traced(True, options=3).chance < traced(True).chance
    )


def test_a_failure_unsettles_a_skill_and_each_review_lengthens_the_gap():
    assert not traced(*[True] * 9, False).is_secure
    gaps = [traced(*[True] * n, days_apart=1) for n in (2, 3, 4)]
    assert [(each.review_on - each.secure_days[-1]).days for each in gaps] == [3, 7, 14]


def test_the_same_question_again_is_not_fresh_evidence():
    again = Observation("s", time.time(), True, Help.NONE, "the same")
    assert (trace([again] * 5)["s"].unaided, trace([again] * 5)["s"].is_secure) == (1, False)


def test_a_right_answer_for_a_wrong_reason_does_not_count_until_the_teacher_overrules(school):
    ada, ben = seat(school, "Ada", "Ben")
    record(school, ada, solving("11", reasoning=Reasoning.SOUND), problem=TAXI)
    flawed = solving("11 as it is the biggest", reasoning=Reasoning.FLAWED, mistake="the biggest")
    flawed = flawed.model_copy(
        update={"judgement": flawed.judgement.model_copy(update={"verdict": Verdict.PARTIAL})}
    )
    lesson = school.access.lesson(record(school, ben, flawed, problem=TAXI))
    levels = [history(school, each).mastery(EQUATIONS).level for each in (ada, ben)]
    assert levels == [SkillLevel.GROWING, SkillLevel.WEAK]
    school.controls.overrule(lesson.dialogue.id, lesson.exchanges[0].id, Verdict.CORRECT)
    assert history(school, ben).mastery(EQUATIONS).unaided_right == 1


def test_two_children_who_both_solved_it_differ_if_one_began_with_a_wrong_belief(school):
    ada, ben = seat(school, "Ada", "Ben")
    record(school, ada, turn("3", "correct"), solving("11"), problem=TAXI)
    record(school, ben, turn("33", "incorrect", picked="33"), solving("11"), problem=TAXI)
    levels = [history(school, each).mastery(EQUATIONS).level for each in (ada, ben)]
    assert levels == [SkillLevel.GROWING, SkillLevel.WEAK]


def test_naming_a_skill_later_counts_the_work_that_was_already_done(school):
    [ada], bank = seat(school, "Ada"), school.classroom.bank
    problem = bank.get(bank.save(school.teacher.id, Problem(question="6 × 7?", answer="42")))
    record(school, ada, solving("42"), problem=problem)
    assert history(school, ada).skills == {}
    bank.save(school.teacher.id, problem.model_copy(update={"skills": ("Tables",)}))
    assert history(school, ada).mastery("Tables").unaided_right == 1


def test_reteach_lists_beliefs_voiced_at_any_step_and_the_teacher_can_correct_them(school):
    ada, ben, cy = seat(school, "Ada", "Ben", "Cy")
    markbook, class_id = school.classroom.markbook(school.teacher), school.school_class.id
    record(school, ada, turn("33", "incorrect", picked="33"), problem=TAXI)
    explaining = turn(
        "just take the 5 off", mistake="take the 5 off", belief=FORGETS_THE_RATE.belief
    )
    asking = turn("what is a rate?", "no_attempt")
    asking = asking.model_copy(
        update={"reply": asking.reply.model_copy(update={"waiting": "what is a rate?"})}
    )
    record(
        school,
        ben,
        turn("11", "correct", solved=True, asks="Why?"),
        explaining,
        asking,
        problem=TAXI,
    )
    record(school, cy, explaining, turn("something private", alert="safety"), problem=TAXI)

    def points():
        found = list_points(markbook.histories(class_id), time.time())
        return {p.wording: {(q.student_id, q.words) for q in p.quotes} for p in found}

    assert points() == {
        FORGETS_THE_RATE.belief: {(ada.id, "33"), (ben.id, "take the 5 off")},
        "what is a rate?": {(ben.id, "what is a rate?")},
    }
    belief, question = history(school, ben).remarks
    markbook.reword([belief], "Stops after one step.")
    markbook.strike([question, *history(school, ada).remarks])
    assert points() == {"Stops after one step.": {(ben.id, "take the 5 off")}}
    markbook.strike([question], struck=False)
    markbook.rule(ben.id, EQUATIONS, True)
    assert list(points()) == ["what is a rate?"]
    markbook.rule(ben.id, EQUATIONS, None)
    assert len(points()) == 2
    with pytest.raises(Refusal, match="1 to 200"):
        markbook.reword([belief], " ")


def test_the_tutor_is_told_what_is_secure_and_which_belief_to_return_to(school, monkeypatch):
    ada, ben = seat(school, "Ada", "Ben")
    record(school, ada, turn("33", "incorrect", picked="33"), problem=TAXI)
    school.classroom.markbook(school.teacher).rule(ben.id, EQUATIONS, True)
    told, tutor = [], school.classroom.worker.tutor
    respond = tutor.respond
    monkeypatch.setattr(
        tutor, "respond", lambda d, *more: told.append(d.prior) or respond(d, *more)
    )
    school.lesson(ada, problem="taxi-1")
    school.lesson(ben, problem="taxi-1")
    school.lesson(ada, problem="light-1")
    revisit = PriorLearning(revisit=FORGETS_THE_RATE.counter)
    assert told == [revisit, PriorLearning(secure=True), PriorLearning()]


def test_the_tutor_skips_the_steps_for_a_secure_student_and_tests_an_old_belief(judges):
    tutor = Tutor(ScriptedModel().examined, judges)

    def asked(**prior):
        dialogue = Dialogue(id="d", problem=TAXI, prior=PriorLearning(**prior))
        return tutor.respond(dialogue, "").reply.asked

    assert asked() == TAXI.plan.steps[0]
    assert asked(secure=True) is None
    assert asked(revisit=FORGETS_THE_RATE.counter) == FORGETS_THE_RATE.counter


def test_a_skill_is_done_after_unaided_successes_and_comes_back_days_later(school):
    [ada], unaided, its = seat(school, "Ada"), school.classroom.unaided, practice(school).id
    asked = []
    for then in ("question", "rest"):
        unaided.go_on(ada, its)
        unaided.go_on(ada, its)  # A double click skips nothing.
        seen = answer(school, ada)
        asked.append(seen.problem.question)
        assert (seen.mark, seen.then) == ("right", then)
    assert unaided.practices(ada)[0].secure == (EQUATIONS,)
    assert history(school, ada).mastery(EQUATIONS).review_on == date.today() + timedelta(3)
    age(school, 4)
    assert unaided.go_on(ada, its) == "question"
    assert len({*asked, unaided.current(ada).problem.question}) == 3


def test_a_miss_leads_to_a_lesson_on_that_question_and_then_to_new_numbers(school):
    [ada], classroom, its = seat(school, "Ada"), school.classroom, practice(school).id
    classroom.unaided.go_on(ada, its)
    seen = answer(school, ada, "33")
    assert (seen.mark, seen.then) == ("not_yet", "lesson")
    assert history(school, ada).remarks[0].belief == FORGETS_THE_RATE.belief
    with pytest.raises(Refusal, match="already answered"):
        answer(school, ada)
    assert classroom.unaided.go_on(ada, its) == "lesson"
    lesson = classroom.current(ada)
    assert (lesson.problem, classroom.unaided.current(ada)) == (seen.problem, None)
    classroom.worker.replies.wait(lesson.id)
    while not school.say(ada, lesson.id, "solved").dialogue.finished:
        pass
    assert classroom.unaided.go_on(ada, its) == "question"
    assert classroom.unaided.current(ada).problem.question != seen.problem.question
    assert history(school, ada).mastery(EQUATIONS).unaided_right == 0


def test_an_unaided_answer_whose_reason_is_wrong_is_no_success(school, monkeypatch):
    [ada], tutor = seat(school, "Ada"), school.classroom.worker.tutor
    read = solving(reasoning=Reasoning.FLAWED, belief="Guesses.")
    monkeypatch.setattr(tutor, "respond", lambda *_: read)
    school.classroom.unaided.go_on(ada, practice(school).id)
    assert answer(school, ada, "11 because it is my lucky number").mark == "nearly"
    assert history(school, ada).mastery(EQUATIONS).level is SkillLevel.WEAK
    assert history(school, ada).remarks[0].belief == "Guesses."


def test_work_for_a_group_reaches_nobody_else(school):
    (ada, ben), classroom = seat(school, "Ada", "Ben"), school.classroom
    markbook = classroom.markbook(school.teacher)
    adaptive = markbook.set_practice(school.school_class.id, EQUATIONS, [ada.id])
    plain = school.assign(student_ids=(ada.id,))
    assert [len(classroom.unaided.practices(each)) for each in (ada, ben)] == [1, 0]
    assert [len(classroom.assignments(each)) for each in (ada, ben)] == [2, 1]
    classroom.unaided.go_on(ada, adaptive.id)
    for refused in (
        lambda: classroom.unaided.go_on(ben, adaptive.id),
        lambda: classroom.unaided.answer(ben, classroom.unaided.current(ada).id, "11"),
        lambda: classroom.start(ben, "light-1", plain.id),
    ):
        with pytest.raises(NotFound):
            refused()
    with pytest.raises(Refusal, match="only students of this class"):
        school.assign(student_ids=(999,))
    with pytest.raises(Refusal, match="needs a skill"):
        practice(
            school, classroom.bank.save(school.teacher.id, Problem(question="1+1?", answer="2"))
        )
