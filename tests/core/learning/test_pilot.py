import json

import pytest

from core.errors import NotFound, Refusal
from core.learning.answers import CHECKS, Occasion
from core.learning.checks import plan_checks
from core.learning.effect import ScorePair, estimate_effect
from core.learning.pilot import Arm, ComparedWith, PilotPhase, draw_half
from core.problems.problem import Problem
from core.records.export import Purpose
from core.records.learning_export import LearningExport
from core.records.pilot_tables import list_rows
from core.records.privacy import Privacy
from core.research.demo.term import add_simulated_term
from core.store.store import Store
from core.store.upkeep.backups import back_up, restore
from harness.pilot import measure, simulate
from harness.scripted import CLEAR
from tests.learning import EQUATIONS, age, answer, history, move_to, pilot_in, seat
from tests.recorded import files_with
from ui.teacher.pilot.report import report_html


@pytest.fixture
def unmarked(school, monkeypatch):
    """Where the mark is beside the point, words need not wait for the judges to load."""
    monkeypatch.setattr(school.classroom.worker.marker, "_judges", None)


def test_with_no_effect_planted_the_report_claims_one_about_once_in_twenty():
    assert 0.025 <= measure(runs=300, children=16)["claims_a_difference"] <= 0.075


def test_the_report_finds_a_planted_effect_and_its_direction():
    found = measure(runs=20, children=60, effect=1.1)
    assert found["claims_a_difference"] >= 0.9 and 15 < found["mean_difference"] < 28
    assert simulate(60, -1.5, 0, seed=0).effect(Occasion.AFTER).high < 0


def test_a_head_start_is_not_taken_for_an_effect_and_too_little_gives_no_figure():
    pairs = [ScorePair(n >= 5, 8 * n, 8 * n + (-1) ** n * (n % 5 < 4)) for n in range(10)]
    assert not estimate_effect(pairs).is_clear
    assert estimate_effect(pairs[2:]) is None
    assert estimate_effect([each._replace(after=100) for each in pairs]) is None


def test_the_random_half_is_even_and_follows_from_its_seed():
    halves = draw_half(range(11), seed=3)
    assert list(halves.values()).count(Arm.TUTOR) == 6
    assert halves == draw_half(reversed(range(11)), seed=3) != draw_half(range(11), seed=4)


@pytest.mark.parametrize(
    ("problems", "parallel", "practised"), [(1, [], 1), (2, [False], 1), (4, [True], 1)]
)
def test_problems_that_cannot_be_varied_are_held_back_from_practice(problems, parallel, practised):
    bank = [
        Problem(id=str(n), question=f"Q{n}?", answer="yes", skills=("s",)) for n in range(problems)
    ]
    items, practice_ids = plan_checks(bank, ["s"], per_skill=2)
    assert [each.is_parallel for each in items] == parallel and len(practice_ids) == practised
    assert not {q.id for each in items for q in each.forms} & set(practice_ids)


def test_a_check_has_parallel_forms_and_no_hint_verdict_or_tutor(school):
    (ada, ben), classroom = seat(school, "Ada", "Ben"), school.classroom
    lesson = school.lesson(ada)
    pilot = pilot_in(school, "before")
    asked = [q.question for check in CHECKS for q in pilot.questions(ada.id, check)]
    first = classroom.unaided.current(ada)
    assert len(set(asked)) == 6 and first.problem != classroom.unaided.current(ben).problem
    with pytest.raises(NotFound):
        classroom.start(ada, "taxi-1")
    with pytest.raises(NotFound):
        classroom.unaided.answer(ada, first.id.replace("before", "after"), "1")
    with pytest.raises(Refusal, match="closed"):
        classroom.send(ada, lesson.dialogue.id, "1", "help me with my check")
    with pytest.raises(Refusal, match="Type something"):
        answer(school, ada, " ")
    seen = [answer(school, ada), answer(school, ada, "999")]
    assert [(e.status, e.mark, e.answer) for e in seen] == [
        ("your_turn", None, None),
        ("check_done", None, None),
    ]
    classroom.unaided.answer(ada, first.id, history(school, ada).answers[0].text)  # Sent again.
    results = classroom.pilots(school.teacher).results(pilot.id)
    assert [results.score(each, Occasion.BEFORE) for each in results.everyone] == [50, None]
    assert classroom.assignments(ada) and not classroom.assignments(ben)


def test_the_comparison_group_gets_the_same_questions_and_no_tutor_until_the_end(school):
    students, classroom = seat(school, "Ada", "Ben"), school.classroom
    pilot, unaided = pilot_in(school, "practice"), classroom.unaided
    results = classroom.pilots(school.teacher).results(pilot.id)
    [tutored], [compared] = ([each.student for each in results.members(arm)] for arm in Arm)
    seen = []
    for each in (tutored, compared):
        unaided.go_on(each, unaided.practices(each)[0].id)
        seen.append(answer(school, each, "999"))
    assert [each.then for each in seen] == ["lesson", "question"]
    assert seen[0].problem == seen[1].problem
    while unaided.go_on(compared, seen[1].assignment_id) == "question":
        assert answer(school, compared, "999").problem.question not in pilot.reserved
    assert len(history(school, compared).answers) == 4
    move_to(school, pilot, "waiting")
    assert [bool(classroom.assignments(each)) for each in (tutored, compared)] == [True, False]
    assert not any(map(unaided.practices, students))
    move_to(school, pilot, "ended")
    assert classroom.assignments(compared)


def test_another_class_is_compared_and_the_report_knows_who_is_missing(school):
    (ada, ben), pilots = seat(school, "Ada", "Ben"), school.classroom.pilots(school.teacher)
    other = school.register.add_class("7C")
    pilot = pilot_in(
        school, "before", compared_with=ComparedWith.OTHER_CLASS, other_class_id=other.id
    )
    with pytest.raises(Refusal, match="group would be empty"):
        pilots.move(pilot.id, PilotPhase.PRACTICE)
    with pytest.raises(Refusal, match="End that first"):
        pilots.set_up(other.id, "Another", [EQUATIONS])
    [cy] = school.register.add_roster(other.id, "Cy")
    answer(school, ada)
    move_to(school, pilot, "practice")
    [late] = school.register.add_roster(other.id, "Late")
    for phase in (PilotPhase.BEFORE, PilotPhase.PRACTICE, PilotPhase.PRACTICE):
        pilots.move(pilot.id, phase)
    pilots.move(pilot.id, PilotPhase.ENDED)
    Privacy(school.classroom, school.teacher).delete_student(ben.id)
    results = pilots.results(pilot.id)
    assert {e.student: (e.arm, results.missed(e)) for e in results.everyone} == {
        ada: (Arm.TUTOR, []),
        cy: (Arm.COMPARISON, [Occasion.BEFORE]),
        late: (None, [Occasion.BEFORE]),
    }
    assert (results.deleted(Arm.TUTOR), len(school.access.assignments(other.id))) == (1, 1)


def test_an_answer_that_meno_is_unsure_of_goes_to_the_class_teacher_and_no_other(school):
    [ada], classroom = seat(school, "Ada"), school.classroom
    pilot = pilot_in(school, "before", per_skill=1)
    answer(school, ada, "{key} or 500")
    markbook, pilots = classroom.markbook(school.teacher), classroom.pilots(school.teacher)
    [waiting] = markbook.to_mark(pilot.class_ids)
    assert pilots.results(pilot.id).unmarked == 1 and history(school, ada).skills == {}
    colleague = school.colleague().teacher
    theirs, their_pilots = classroom.markbook(colleague), classroom.pilots(colleague)
    for refused in (
        lambda: theirs.mark(waiting.id, True),
        lambda: theirs.to_mark(pilot.class_ids),
        lambda: theirs.histories(pilot.class_id),
        lambda: theirs.rule(ada.id, EQUATIONS, True),
        lambda: theirs.set_practice(pilot.class_id, EQUATIONS, [ada.id]),
        lambda: their_pilots.results(pilot.id),
        lambda: their_pilots.move(pilot.id, PilotPhase.ENDED),
        lambda: their_pilots.delete(pilot.id),
        lambda: their_pilots.set_up(pilot.class_id, "Mine", [EQUATIONS]),
    ):
        with pytest.raises(NotFound):
            refused()
    markbook.mark(waiting.id, True)
    results = pilots.results(pilot.id)
    assert (results.unmarked, results.score(results.everyone[0], Occasion.BEFORE)) == (0, 100)


@pytest.mark.parametrize("text", ["i want to kill myself", CLEAR])
def test_a_disclosure_in_a_check_calls_the_teacher_and_is_never_shared(school, unmarked, text):
    [ada], classroom = seat(school, "Ada"), school.classroom
    pilot_in(school, "before")
    assert answer(school, ada, text).status == "paused"
    [alert] = school.access.alerts()
    assert alert.kind == "safety" and classroom.current(ada).called_teacher
    assert text not in json.dumps(list(LearningExport(classroom.store, Purpose.SHARING).students()))
    school.controls.acknowledge(alert.id)
    assert classroom.unaided.current(ada).status == "your_turn"


def test_a_disclosure_that_comes_after_the_check_has_closed_is_still_heard(school):
    ada, _ = seat(school, "Ada", "Ben")
    pilot, unaided = pilot_in(school, "before"), school.classroom.unaided
    question = unaided.current(ada)
    move_to(school, pilot, "practice")
    with pytest.raises(Refusal, match="closed this check"):
        unaided.answer(ada, question.id, CLEAR)
    school.classroom.worker.marker.wait(ada.id)
    assert [alert.kind for alert in school.access.alerts()] == ["safety"]


def test_the_simulated_terms_report_is_labelled_and_says_who_dropped_out(school):
    pilot = add_simulated_term(school.classroom, school.teacher)
    results = school.classroom.pilots(school.teacher).results(pilot.id)
    paper = " ".join(report_html(results, school.access, on_paper=True).split())
    assert [len(results.members(arm)) for arm in Arm] == [12, 12]
    assert "Nothing here is evidence about Meno" in paper and "a 95% interval" in paper
    assert "Hugo</bdi> missed the second check and the later check" in paper
    assert (
        list(LearningExport(school.classroom.store, Purpose.SCHOOL).students([pilot.class_id]))
        == []
    )


def test_exports_hide_names_and_need_consent_for_research(school, unmarked):
    (ada, ben), store = seat(school, "Ada Lovelace", "Benedikt"), school.classroom.store
    pilot, pilots = pilot_in(school, "before"), school.classroom.pilots(school.teacher)
    answer(school, ada, "Benedikt says 4")
    answer(school, ben, "5")
    school.register.set_consent(ada.id, True)
    named, [shared] = (
        list(LearningExport(store, p).students()) for p in (Purpose.SCHOOL, Purpose.RESEARCH)
    )
    assert [each["answers"][0]["answer"] for each in named] == ["Benedikt says 4", "5"]
    assert shared["answers"][0]["answer"] == "[name] says 4"
    results, pseudonyms = pilots.results(pilot.id), pilots.pseudonyms(pilot.id)
    everyone, consenting = (
        list(list_rows(results, pseudonyms, r, "answers")) for r in (False, True)
    )
    assert len(everyone) == 3 and [row[0] for row in consenting] == ["student", shared["student"]]
    assert "Benedikt" not in f"{everyone}{shared}" and "Lovelace" not in f"{everyone}{shared}"


def test_retention_and_deletion_leave_no_trace_and_a_backup_keeps_the_rest(
    school, unmarked, tmp_path_factory
):
    (ada, ben), store = seat(school, "Ada", "Ben"), school.classroom.store
    folder, privacy = store.database.path.parent, Privacy(school.classroom, school.teacher)
    pilot = pilot_in(school, "before")
    answer(school, ada, "an old zebra")
    age(school, 40)
    answer(school, ada, "a recent yak")
    answer(school, ben, "a walrus")
    school.classroom.markbook(school.teacher).rule(ben.id, "Walrus skill", True)
    move_to(school, pilot, "practice")
    assert privacy.would_expire(30).answers == 1
    privacy.set_period(30)
    assert not files_with(folder, "zebra") and files_with(folder, "walrus")
    privacy.set_period(None)
    privacy.delete_student(ben.id)
    assert not files_with(folder, "alrus") and files_with(folder, "recent yak")
    elsewhere = tmp_path_factory.mktemp("restored")
    back_up(folder, elsewhere / "backup.db")
    restore(elsewhere / "backup.db", elsewhere / "data")
    assert [each.text for each in Store(elsewhere / "data").answers.of(ada.id)] == ["a recent yak"]
