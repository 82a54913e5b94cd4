"""How fast a student may go: far above a child's typing, and well below a script's."""

import time

from core.domain.lesson import OPENING, Lesson
from core.errors import TooFast

MAX_WAITING = 3
"""Unanswered messages in one lesson."""
MAX_PER_MINUTE = 30
"""Messages in one lesson, and lessons begun by one student."""


def check_message(lesson: Lesson) -> None:
    if len(lesson.waiting) >= MAX_WAITING:
        raise TooFast("Meno is still reading your last messages. Wait for the reply.", key="wait")
    start = time.time() - 60
    sent = (each for each in lesson.exchanges if each.sender_id != OPENING and each.sent_at > start)
    check_count(sum(len(each.messages) for each in sent))


def check_count(in_the_last_minute: int) -> None:
    if in_the_last_minute >= MAX_PER_MINUTE:
        raise TooFast(f"That is more than {MAX_PER_MINUTE} in a minute. Take a breath.", key="slow")
