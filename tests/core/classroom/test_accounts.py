from contextlib import suppress

import pytest

from core.classroom import accounts as limits
from core.classroom.accounts import DEVICE_GUESSES, GUESS_SECONDS, Accounts
from core.classroom.attempt_limit import Caller
from core.domain.people import SESSION_SECONDS
from core.errors import Refusal, TooFast, WrongSecret
from core.store.store import Store

DESK, BACK_ROW = Caller("school", "desk"), Caller("school", "back row")


@pytest.fixture
def accounts(tmp_path, clock):
    return Accounts(Store(tmp_path), clock)


@pytest.fixture
def password(accounts):
    return accounts.add("Ms Lee")[1]


def test_nobody_signs_in_before_there_is_an_account(accounts):
    with pytest.raises(WrongSecret):
        accounts.sign_in("", "", DESK)


def test_the_data_folder_holds_neither_the_password_nor_a_session(accounts, password, tmp_path):
    token = accounts.sign_in("Ms Lee", password, DESK)
    stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert b"$argon2id$" in stored
    assert password.encode() not in stored
    assert token.encode() not in stored


def test_a_session_outlives_a_restart_but_not_the_day(accounts, password, clock, tmp_path):
    token = accounts.sign_in("", f" {password}\n", DESK)
    restarted = Accounts(Store(tmp_path), clock)
    assert restarted.signed_in(token).name == "Ms Lee"
    assert not any(map(restarted.signed_in, [None, "", token + "x"]))
    clock.now = SESSION_SECONDS
    assert not restarted.signed_in(token)


def test_each_password_opens_only_its_own_account(accounts, password):
    other, others_password = accounts.add("Mr Okafor")
    assert accounts.signed_in(accounts.sign_in(" mr okafor", others_password, DESK)) == other
    for name in ("Mr Okafor", "Nobody", ""):
        with pytest.raises(WrongSecret, match="name or password"):
            accounts.sign_in(name, password, DESK)
    with pytest.raises(Refusal, match="already a teacher"):
        accounts.rename(other, "MS LEE")


def test_signing_out_ends_only_that_session(accounts, password):
    laptop, projector = (accounts.sign_in("", password, DESK) for _ in range(2))
    accounts.sign_out(projector)
    assert accounts.signed_in(laptop)
    assert not accounts.signed_in(projector)


def test_a_reset_ends_the_old_password_and_only_that_teachers_sessions(accounts, password):
    token = accounts.sign_in("", password, DESK)
    colleagues = accounts.open_session(accounts.add("Mr Okafor")[0])
    new = accounts.reset_password(accounts.named("Ms Lee"))
    assert not accounts.signed_in(token)
    assert accounts.signed_in(colleagues)
    with pytest.raises(WrongSecret):
        accounts.sign_in("Ms Lee", password, DESK)
    assert accounts.signed_in(accounts.sign_in("Ms Lee", new, DESK))


def test_a_password_is_changed_only_by_someone_who_knows_it(accounts, password):
    teacher = accounts.named("Ms Lee")
    with pytest.raises(WrongSecret):
        accounts.change_password(teacher, "a guess", "correct horse")
    with pytest.raises(Refusal, match="at least 10"):
        accounts.change_password(teacher, password, "short")
    accounts.change_password(teacher, password, "correct horse")
    assert accounts.signed_in(accounts.sign_in("", "correct horse", DESK)) == teacher


def test_a_guesser_must_wait_and_does_not_lock_the_teacher_out(accounts, password, clock):
    for _ in range(DEVICE_GUESSES):
        with pytest.raises(WrongSecret):
            accounts.sign_in("", "guess", BACK_ROW)
    with pytest.raises(TooFast, match=f"{GUESS_SECONDS} seconds"):
        accounts.sign_in("", password, BACK_ROW)
    assert accounts.sign_in("", password, DESK)
    clock.now = GUESS_SECONDS
    assert accounts.sign_in("", password, BACK_ROW)


def test_a_script_that_makes_up_devices_is_stopped_and_the_teachers_own_still_works(
    accounts, password, monkeypatch
):
    monkeypatch.setattr(limits, "ADDRESS_GUESSES", 3)
    accounts.sign_in("", password, DESK)
    for device in "abc":
        with suppress(WrongSecret):
            accounts.sign_in("", "guess", Caller("school", device))
    with pytest.raises(TooFast):
        accounts.sign_in("", password, Caller("school", "d"))
    assert accounts.sign_in("", password, DESK)
