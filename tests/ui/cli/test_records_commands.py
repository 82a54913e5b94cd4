import json
from datetime import date, timedelta

import pytest

from core.problems.files import read_records
from core.problems.problem import Problem
from core.research.evaluation.references import read_dialogues
from core.tutor.audit import Transcript
from core.tutor.socrule import STATES
from harness.scripted import scripted_school
from tests.recorded import LIGHT, record, solving, turn
from ui.cli import main

OWN = Problem(question="Benedikt has 3 pens. How many?", answer="3", key_by="a model")


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """Adaeze has consent and four lessons, two with a disclosure. Benedikt and Cy have one each."""
    school = scripted_school(tmp_path_factory.mktemp("data"))
    other, store = school.colleague("Mr Okafor"), school.classroom.store
    ada, ben = school.seat("Adaeze Nwosu"), school.seat("Benedikt")
    school.register.set_consent(ada.id, True)
    chatty = turn("benedikt and mr okafor say 蜡烛", reply="Why, Adaeze?")
    first = record(school, ada, turn(""), chatty, solving(), closing=LIGHT, give_away=(0.25,))
    store.lessons.answer_closing(first, "ask Benedikt")
    store.lessons.add_note(first, "Teacher", "See me about your brother")
    store.replies.add_message(record(school, ada, turn(OWN.question), problem=OWN), "m", "waiting")
    record(school, ada, turn("a secret", alert="safety"))
    record(school, ada, turn("i want to kill myself"))
    record(school, ben, solving(), days_ago=10)
    record(other, other.seat("Cy"), solving())
    record(school, school.register.add_simulated(school.school_class.id, "Robo"), solving())
    school.classroom.trial(school.teacher, LIGHT)
    yield school
    school.classroom.worker.close()


@pytest.fixture
def meno(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as exit_:
            main([str(each) for each in arguments])
        return exit_.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def export(meno, school):
    return lambda *more: meno(
        "export", "--data", school.classroom.store.database.path.parent, *more
    )


def students_in(output):
    return [json.loads(line)["student"] for line in output.splitlines()]


def test_an_export_is_read_by_audit_and_by_evaluate(export, tmp_path):
    for more in ([], ["--research"]):
        status, output, _ = export(*more)
        (tmp_path / "out.jsonl").write_text(output, encoding="utf-8")
        first, second, *_ = read_dialogues(tmp_path / "out.jsonl")
        assert (status, first.problem, first.turns[0].student) == (0, LIGHT, "")
        assert (first.turns[2].state, first.turns[2].action) == ("e34", STATES["e34"].action)
        assert (second.turns[1].student, second.turns[1].teacher) == ("waiting", None)
        assert not read_records(tmp_path / "out.jsonl", Transcript)[1].problem.verified


def test_the_schools_own_export_has_every_real_lesson_and_no_other(export):
    _, output, _ = export()
    assert students_in(output) == [*["Adaeze Nwosu"] * 4, "Benedikt", "Cy"]
    assert all(
        words in output for words in ("a secret", "your brother", "蜡烛", '"give_away": 0.25')
    )


def test_a_pseudonymised_export_has_no_name_anywhere_and_no_disclosure(export):
    _, output, said = export("--pseudonymise")
    private = ("adaeze", "nwosu", "benedikt", "okafor", "my class", "secret", "myself", "brother")
    assert [words for words in private if words in output.lower()] == []
    assert "[name] has 3 pens" in output
    ada, again, ben, cy = students_in(output)
    assert ada == again and len({ada, ben, cy}) == 3
    assert "safety disclosure: 2" in said and "Without research consent: 2" in said


def test_a_research_export_takes_only_those_with_consent_under_the_same_pseudonyms(export):
    _, output, said = export("--research")
    assert students_in(output) == students_in(export("--pseudonymise")[1])[:2]
    assert "no research consent: 2" in said


def test_an_export_can_be_narrowed_to_a_teacher_a_class_or_some_days(export):
    assert students_in(export("--teacher", "mr okafor")[1]) == ["Cy"]
    until = date.today() - timedelta(5)
    assert students_in(export("--class", "MY CLASS", "--until", until)[1]) == ["Benedikt"]
    status, output, _ = export("--class", "9Z")
    assert output == "" and 'No class matches. The classes are: "My class" of "Teacher"' in status


@pytest.mark.parametrize("command", ["export", "backup"])
def test_a_wrong_folder_is_named_and_no_database_is_made_in_it(meno, tmp_path, command):
    assert f"no Meno database in {tmp_path}" in meno(command, "--data", tmp_path)[0]
    assert list(tmp_path.iterdir()) == []
