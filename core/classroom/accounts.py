"""Teachers' accounts. Only hashes are kept, of passwords and of sessions alike."""

import secrets
import time
from collections.abc import Callable, Hashable
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from core.classroom.attempt_limit import AttemptLimit, Caller
from core.classroom.text_checks import checked_name, same_name, storable
from core.domain.people import SESSION_SECONDS, Teacher
from core.errors import Refusal, WrongSecret
from core.store.store import Store

GUESS_SECONDS = 60
DEVICE_GUESSES = 5
ADDRESS_GUESSES = 30
SHORTEST_PASSWORD = 10

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None that looks like another.
_HASHER = PasswordHasher()


class Accounts:
    """Sessions are stored, so that a restart does not sign a teacher out mid-lesson."""

    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self._store = store
        self._clock = clock
        self._attempts = AttemptLimit(GUESS_SECONDS, clock)

    def teachers(self) -> list[Teacher]:
        return self._store.teachers.all()

    def named(self, name: str) -> Teacher | None:
        """A school with one teacher needs no name."""
        teachers = self.teachers()
        if not name.strip() and len(teachers) == 1:
            return teachers[0]
        return next((each for each in teachers if same_name(each.name) == same_name(name)), None)

    def add(self, name: str) -> tuple[Teacher, str]:
        """The new teacher, and their password."""
        password = _new_password()
        hashed = _HASHER.hash(password)
        with self._store.database.writing():
            return self._store.teachers.add(self._free(name), hashed), password

    def rename(self, teacher: Teacher, name: str) -> None:
        with self._store.database.writing():
            self._store.teachers.rename(teacher.id, self._free(name, but_for=teacher))

    def reset_password(self, teacher: Teacher) -> str:
        """Returns the new one. Every browser of theirs is signed out."""
        password = _new_password()
        self._store.teachers.set_password_hash(teacher.id, _HASHER.hash(password))
        return password

    def change_password(self, teacher: Teacher, old: str, new: str) -> None:
        new = storable(new).strip()
        if len(new) < SHORTEST_PASSWORD:
            raise Refusal(f"A password needs at least {SHORTEST_PASSWORD} characters.")
        with self._attempts.attempt({teacher.id: DEVICE_GUESSES}):
            if not self._is_password(teacher, old):
                raise WrongSecret("That is not your current password.")
        self._store.teachers.set_password_hash(teacher.id, _HASHER.hash(new))

    def sign_in(self, name: str, password: str, caller: Caller) -> str:
        """Returns the new session's token."""
        teacher = self.named(name)
        allowed: dict[Hashable, int] = {caller: DEVICE_GUESSES}
        # Students share the teacher's address, and must not be able to keep them out.
        if not (
            teacher and caller.device and self._store.teachers.has_used(teacher.id, caller.device)
        ):
            allowed[caller.address] = ADDRESS_GUESSES
        with self._attempts.attempt(allowed):
            if not self._is_password(teacher, password) or teacher is None:
                raise WrongSecret("That name or password is not right.")
        return self.open_session(teacher, caller.device)

    def open_session(self, teacher: Teacher, device: str | None = None) -> str:
        token = secrets.token_urlsafe(32)
        ends_at = self._clock() + SESSION_SECONDS
        self._store.teachers.open_session(teacher.id, token, device, ends_at)
        return token

    def signed_in(self, token: str | None) -> Teacher | None:
        return self._store.teachers.signed_in(token, self._clock()) if token else None

    def sign_out(self, token: str | None) -> None:
        if token:
            self._store.teachers.end_session(token, self._clock())

    def _is_password(self, teacher: Teacher | None, password: str) -> bool:
        hashed = self._store.teachers.password_hash(teacher.id) if teacher else _decoy()
        try:
            return _HASHER.verify(hashed, storable(password).strip())
        except (VerificationError, InvalidHashError):
            return False

    def _free(self, name: str, but_for: Teacher | None = None) -> str:
        name = checked_name(name)
        if (taken := self.named(name)) and not (but_for and taken.id == but_for.id):
            raise Refusal(f'There is already a teacher called "{taken.name}".')
        return name


def _new_password() -> str:
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(3))


@cache
def _decoy() -> str:
    """A wrong name takes as long to refuse as a wrong password, and so gives nothing away."""
    return _HASHER.hash(_new_password())
