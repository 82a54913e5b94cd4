from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from core.classroom.attempt_limit import Caller
from core.classroom.student import admission as limits
from core.classroom.student.admission import ADDRESS_CODES, DEVICE_CODES, SEAT_CODES, Admission
from core.classroom.teacher.roster import MAX_SEATS, preview_roster, read_roster
from core.classroom.text_checks import MAX_NAME
from core.domain.people import SESSION_SECONDS
from core.errors import Refusal, SeatTaken, TooFast, WrongSecret

TABLET, PHONE = Caller("school", "tablet"), Caller("school", "phone")


@pytest.fixture
def admission(classroom, clock):
    return Admission(classroom.store, clock)


@pytest.fixture
def code(school):
    return school.school_class.code


def test_a_class_is_joined_by_its_link_or_by_its_code_however_typed(school, admission, code):
    typed = [school.school_class.link_key, code.lower(), f" {code[:3]}-{code[3:]} "]
    students = [admission.student(admission.join(each, f"Ada {n}")) for n, each in enumerate(typed)]
    assert school.access.students(school.school_class.id) == students
    assert not any(student.consent or student.simulated for student in students)


@pytest.mark.parametrize("name", ["", " \t", "\u200b", "x" * (MAX_NAME + 1), "\ud83d"])
def test_a_name_that_the_teacher_could_not_read_is_refused(admission, code, name):
    with pytest.raises(Refusal):
        admission.join(code, name)


@pytest.mark.parametrize(
    "name", ["Zoë Li", " zoë  LI\n", "Zo\u200bë Li", "Ｚoe\u0308 Li", "li, zoe"]
)
def test_a_classmates_name_does_not_open_their_seat(admission, code, name):
    admission.join(code, "Zoë Li", caller=TABLET)
    with pytest.raises(SeatTaken):
        admission.join(code, name, caller=PHONE)
    with pytest.raises(WrongSecret):
        admission.join(code, name, "not it", PHONE)


def test_the_seat_code_brings_a_student_back_on_another_device_or_day(admission, code, clock):
    token = admission.join(code, "Ada", caller=TABLET)
    ada = admission.student(token)
    clock.now = SESSION_SECONDS
    assert admission.student(token) is None
    with pytest.raises(SeatTaken):
        admission.join(code, "Ada", caller=TABLET)
    assert (
        admission.student(admission.join(code, "ada", " ".join(admission.seat_code(ada)), PHONE))
        == ada
    )


def test_a_misspelt_return_does_not_make_an_empty_seat(admission, code):
    with pytest.raises(Refusal, match="not on this class's list"):
        admission.join(code, "Adda", "123456")


def test_a_join_whose_answer_was_lost_can_be_repeated_until_sign_out(admission, code):
    lost, token = (admission.join(code, "Ada", caller=TABLET) for _ in range(2))
    assert admission.student(lost) == admission.student(token) is not None
    admission.leave(token)
    assert admission.student(lost) is admission.student(token) is None
    with pytest.raises(SeatTaken):
        admission.join(code, "Ada", caller=TABLET)


def test_two_devices_racing_for_one_name_get_one_seat(school, admission, code):
    def join(device):
        with suppress(SeatTaken):
            return admission.join(code, "Ada", caller=Caller("school", str(device)))

    with ThreadPoolExecutor(8) as pool:
        assert len(list(filter(None, pool.map(join, range(8))))) == 1


def test_a_reset_signs_the_seat_out_and_only_the_new_code_reopens_it(school, admission, code):
    token = admission.join(code, "Ada", caller=TABLET)
    ada = admission.student(token)
    old, lesson = admission.seat_code(ada), school.lesson(ada, "right")
    new = school.register.reset_seat(ada.id)
    assert admission.student(token) is None
    for stale in ("", old):
        with pytest.raises(Refusal):
            admission.join(code, "Ada", stale, TABLET)
    assert (
        school.classroom.current(admission.student(admission.join(code, "Ada", new))).id
        == lesson.dialogue.id
    )


def test_a_new_class_code_ends_the_old_code_and_link_but_signs_nobody_out(school, admission, code):
    token = admission.join(code, "Ada")
    school.register.new_code(school.school_class.id)
    for old in (code, school.school_class.link_key):
        with pytest.raises(WrongSecret):
            admission.join(old, "Ben")
    assert admission.student(token)


def test_a_roster_only_class_takes_each_listed_name_once_and_no_other(school, admission, code):
    class_id = school.school_class.id
    jose, *_ = school.register.add_roster(class_id, "García, José\nSam Lee\nSam Roy")
    assert school.register.add_roster(class_id, "sam lee\nSam Roy") == []
    school.register.allow_nicknames(class_id, False)
    assert admission.student(admission.join(code, "jose")) == jose
    for name, why in (("Sam", "Which are you"), ("Batman", "not on this"), ("José", "has used")):
        with pytest.raises(Refusal, match=why):
            admission.join(code, name)


@pytest.mark.parametrize(
    "pasted",
    [
        "Ada Li\nBen Roy\n李明",
        "\ufeff\r\nName\r\n  Ada Li \r\n\r\nBen Roy\r\n李明\r\n",
        "Class 5B\n\nSurname;First name;Remarks\nLi;Ada;new\nRoy;Ben\n李明;;",
        'Name,Address\nAda Li,"1 High St\nLeeds"\nBen Roy,\n李明,',
        "```\nAda Li\n-----\nBen Roy\n李明\n```",
        "1. Ada Li\n2) Ben Roy\n3、李明",
        "• Ada Li\n- Ben Roy\n* 李明",
        "\ufeffAda Li, Ben Roy; 李明,",
        "No.\tFirst name\tLast name\tE-mail\n1\tAda\tLi\tada@x.example\n2\tBen\tRoy\t\n3\t李明",
        '"Ada","Li"\n"Ben","Roy"\n,\n"李明",""',
        "Ada Li <ada@school.example>\nBen Roy <ben@school.example>\n李明",
        "1. Li, Ada\n2. Roy, Ben\n李明",
        "Legal Surname,Legal Forename,Preferred name\nLi,Adaeze,Ada\nRoy,Ben,\n李明,,",
        "Surname, Forename\tYear\nLi, Ada\t5\nRoy, Ben\t5\n李明\t5",
        "Name,Form\nLi, Ada,5B\nBen Roy,5B\n李明,5B",
        "Full name,First name,Last name\nAda Li,Ada,Li\nBen Roy,Ben,Roy\n李明,明,李",
        'Student,ID\n  Points Possible,\n"Li, Ada",1\n"Roy, Ben",2\n李明,3\n"Student, Test",4',
        "status,role,username,givenName,familyName\n,student,a,Ada,Li\n,teacher,t,Tia,Fox\n"
        "active,student,b,Ben,Roy\ntobedeleted,student,c,Cal,Poe\n,student,l,李明,",
    ],
)
def test_a_roster_reads_the_same_however_it_was_pasted(pasted):
    assert read_roster(pasted) == ["Ada Li", "Ben Roy", "李明"]


@pytest.mark.parametrize("nicknames", [True, False])
def test_one_of_two_emmas_is_asked_which_and_lukasz_finds_his_seat(school, admission, nicknames):
    its_class = school.school_class
    seats = school.register.add_roster(its_class.id, "Emma Li\nEmma Roy\nŁukasz Wójcik\nSøren")
    school.register.allow_nicknames(its_class.id, nicknames)
    with pytest.raises(Refusal, match="Which are you") as refusal:
        admission.join(its_class.code, "emma")
    assert "Roy" not in str(refusal.value)
    typed = ["emma li", "Emma Roy" if nicknames else "Emma R.", "Lukasz Wojcik", "Soren"]
    assert [admission.student(admission.join(its_class.code, name)) for name in typed] == seats


def test_a_lone_surname_and_forename_are_one_child():
    assert read_roster("Patel, Priya") == ["Priya Patel"]
    assert read_roster("Ada Li, Ben Roy") == ["Ada Li", "Ben Roy"]


def test_a_preview_takes_the_chosen_columns_and_says_what_it_leaves_out():
    bare = preview_roster("7\tLi\tAda\t5B\n8\tRoy\tBen\t5B\n9\tLi\tAda\t5C", [2, 1])
    assert (bare.columns, bare.names) == (["7", "Li", "Ada", "5B"], ["Ada Li", "Ben Roy"])
    assert "twice" in bare.lines[2].fault
    headed = preview_roster("Role,Surname,Called\nteacher,Fox,Tia\nstudent,Li,Ada", [2])
    assert [(line.number, line.name) for line in headed.lines] == [(2, ""), (3, "Ada")]


def test_a_child_called_nick_is_not_taken_for_a_heading():
    assert read_roster("Ada\nNick\nBen") == read_roster("Nickname\nAda\nNick\nBen")
    assert read_roster("Ada\nNick\nBen") == ["Ada", "Nick", "Ben"]


@pytest.mark.parametrize(
    ("pasted", "why"),
    [
        (" \n", "Paste the students' names"),
        ("First name,Last name,Email", "Paste the students' names"),
        ('Name,Notes\nAda,"new\nBen,\nCy,', "Line 2 has a quotation mark"),
        ("Sam\nAda\nsam", '"sam" is in the list twice'),
        ("Ada\n\n" + "x" * 41, "Line 3 is longer"),
        ("Ada\nben@school.example", "Line 2 has only an e-mail"),
        ("x" * 100_001, "more than 100,000"),
        ("\n".join(f"Ada {n}" for n in range(MAX_SEATS + 1)), "501 students"),
    ],
    ids=lambda value: value[:12],
)
def test_a_roster_that_cannot_be_used_says_why_and_adds_nobody(school, pasted, why):
    with pytest.raises(Refusal, match=why):
        school.register.add_roster(school.school_class.id, pasted)
    assert school.access.students(school.school_class.id) == []


def test_a_full_class_takes_no_more_nicknames(admission, code, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SEATS", 1)
    admission.join(code, "Ada")
    with pytest.raises(Refusal, match="full"):
        admission.join(code, "Ben")


def test_one_guesser_is_stopped_while_a_class_that_mistypes_gets_in(admission, code):
    for _ in range(DEVICE_CODES):
        with pytest.raises(WrongSecret):
            admission.join("AAAAAA", "Eve", caller=TABLET)
    with pytest.raises(TooFast):
        admission.join(code, "Eve", caller=TABLET)
    for seat in range(30):
        caller = Caller("school", f"chromebook {seat}")
        for _ in range(3):
            with pytest.raises(WrongSecret):
                admission.join("AAAAAA", f"Ada {seat}", caller=caller)
        assert admission.join(code, f"Ada {seat}", caller=caller)


def test_a_script_that_makes_up_devices_is_stopped_and_the_link_still_works(
    school, admission, code
):
    def guess(device):
        try:
            admission.join("AAAAAA", "Eve", caller=Caller("school", str(device)))
        except Refusal as refusal:
            return type(refusal)

    with ThreadPoolExecutor(8) as pool:
        refusals = list(pool.map(guess, range(ADDRESS_CODES + 20)))
    assert (refusals.count(WrongSecret), refusals.count(TooFast)) == (ADDRESS_CODES, 20)
    assert admission.join(school.school_class.link_key, "Ada", caller=PHONE)
    assert admission.join(code, "Ben", caller=Caller("home", "phone"))


def test_a_seat_code_cannot_be_guessed_from_many_places_and_a_reset_frees_it(
    school, admission, code
):
    ada = admission.student(admission.join(code, "Ada"))
    for place in range(SEAT_CODES):
        with pytest.raises(WrongSecret):
            admission.join(code, "Ada", "guess", Caller(str(place)))
    with pytest.raises(TooFast):
        admission.join(code, "Ada", admission.seat_code(ada), PHONE)
    assert admission.join(code, "Ada", school.register.reset_seat(ada.id), PHONE)
