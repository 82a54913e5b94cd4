"""The class teacher's password, and the browsers that are signed in with it."""

import hashlib
import json
import math
import secrets
import threading
import time
from collections.abc import Callable

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from core.classroom.store import Store
from core.errors import Refusal, TooFast

SESSION_SECONDS = 12 * 3600
"""A school day."""
MAX_GUESSES = 5
GUESS_SECONDS = 60

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None that looks like another.
_PASSWORD = "teacher_password"
_SESSIONS = "teacher_sessions"


def has_password(store: Store) -> bool:
    return store.setting(_PASSWORD) is not None


def reset_password(store: Store) -> str:
    """Returns a new password, of which only the hash is kept. Every browser is signed out."""
    password = "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(3))
    store.set_setting(_PASSWORD, PasswordHasher().hash(password))
    return password


class TeacherSessions:
    """Sessions are stored, so that a restart does not sign the teacher out mid-lesson."""

    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self._store = store
        self._clock = clock
        self._wrong_guesses: list[tuple[str, float]] = []
        # Checking a password takes 64 MB and a core, so they are checked one at a time.
        self._lock = threading.Lock()

    def sign_in(self, password: str, address: str) -> str:
        """Returns the new session's token. Guesses are counted for each `address`."""
        with self._lock:
            self._check_pace(address)
            hashed = self._store.setting(_PASSWORD) or ""
            try:
                PasswordHasher().verify(hashed, password.strip())
            except (VerificationError, InvalidHashError):
                self._wrong_guesses.append((address, self._clock()))
                raise Refusal("That is not the password.") from None
            token = secrets.token_urlsafe(32)
            self._save(self._open() | {_key(hashed, token): self._clock() + SESSION_SECONDS})
            return token

    def is_signed_in(self, token: str | None) -> bool:
        return bool(token) and _key(self._store.setting(_PASSWORD), token) in self._open()

    def sign_out(self, token: str | None) -> None:
        with self._lock:
            sessions = self._open()
            if sessions.pop(_key(self._store.setting(_PASSWORD), token), None):
                self._save(sessions)

    def _check_pace(self, address: str) -> None:
        start = self._clock() - GUESS_SECONDS
        self._wrong_guesses = [(who, when) for who, when in self._wrong_guesses if when > start]
        guesses = [when for who, when in self._wrong_guesses if who == address]
        if len(guesses) >= MAX_GUESSES:
            seconds = math.ceil(guesses[0] - start)
            raise TooFast(f"Too many wrong passwords. Try again in {seconds} seconds.")

    def _open(self) -> dict[str, float]:
        sessions = json.loads(self._store.setting(_SESSIONS) or "{}")
        return {key: ends for key, ends in sessions.items() if ends > self._clock()}

    def _save(self, sessions: dict[str, float]) -> None:
        self._store.set_setting(_SESSIONS, json.dumps(sessions))


def _key(password_hash: str | None, token: str | None) -> str:
    """Made from the password's hash too, so a new password ends the session in every process."""
    return hashlib.sha256(f"{password_hash} {token}".encode()).hexdigest()
