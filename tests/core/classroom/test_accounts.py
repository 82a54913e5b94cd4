import pytest

from core.classroom.accounts import (
    GUESS_SECONDS,
    MAX_GUESSES,
    SESSION_SECONDS,
    TeacherSessions,
    has_password,
    reset_password,
)
from core.classroom.store import Store
from core.errors import Refusal, TooFast


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path)


@pytest.fixture
def password(store):
    return reset_password(store)


def test_nobody_signs_in_before_there_is_a_password(store):
    assert not has_password(store)
    with pytest.raises(Refusal):
        TeacherSessions(store).sign_in("", "desk")


def test_the_data_folder_holds_neither_the_password_nor_a_session(store, password, tmp_path):
    token = TeacherSessions(store).sign_in(password, "desk")
    stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert b"$argon2id$" in stored
    assert password.encode() not in stored
    assert token.encode() not in stored


def test_a_session_outlives_a_restart_but_not_the_day(store, password, tmp_path):
    clock = Clock()
    token = TeacherSessions(store, clock).sign_in(f" {password}\n", "desk")
    restarted = TeacherSessions(Store(tmp_path), clock)
    assert restarted.is_signed_in(token)
    assert not any(map(restarted.is_signed_in, [None, "", token + "x"]))
    clock.now = SESSION_SECONDS
    assert not restarted.is_signed_in(token)


def test_signing_out_ends_only_that_session(store, password):
    sessions = TeacherSessions(store)
    laptop, projector = sessions.sign_in(password, "a"), sessions.sign_in(password, "b")
    sessions.sign_out(projector)
    assert sessions.is_signed_in(laptop)
    assert not sessions.is_signed_in(projector)


def test_a_new_password_ends_the_old_one_and_its_sessions(store, password, tmp_path):
    sessions = TeacherSessions(store)
    token = sessions.sign_in(password, "desk")
    new = reset_password(Store(tmp_path))
    assert not sessions.is_signed_in(token)
    with pytest.raises(Refusal, match="not the password"):
        sessions.sign_in(password, "desk")
    assert sessions.is_signed_in(sessions.sign_in(new, "desk"))


def test_a_guesser_must_wait_and_does_not_lock_the_teacher_out(store, password):
    clock = Clock()
    sessions = TeacherSessions(store, clock)
    for _ in range(MAX_GUESSES):
        with pytest.raises(Refusal, match="not the password"):
            sessions.sign_in("guess", "back row")
    with pytest.raises(TooFast, match=f"{GUESS_SECONDS} seconds"):
        sessions.sign_in(password, "back row")
    assert sessions.is_signed_in(sessions.sign_in(password, "desk"))
    clock.now = GUESS_SECONDS
    assert sessions.is_signed_in(sessions.sign_in(password, "back row"))
