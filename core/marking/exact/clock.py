"""Times of day: 4:25 pm, 16:25, twenty-five past four."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from core.marking.exact.wanted import Found, Wanted
from core.marking.match import Match, Outcome
from core.problems.problem import Form
from core.text.spelled_numbers import in_digits
from core.text.words import cue, rewritten, word_lists

_TIME = re.compile(
    r"(?<![\d.:$£€])(?P<hour>[01]?\d|2[0-4])(?:(?P<link>[:.h ]?)(?P<minute>[0-5]\d))?(?![.:]?\d)"
    r"(?P<back> -\d\d?)?(?: ?(?P<half>[ap])\.? ?m\b\.?)?"
)
_DAY = 24 * 60


class Time(NamedTuple):
    start: int
    end: int
    minutes: int
    """Since midnight."""
    is_certain: bool
    """It says which half of the day it is in."""
    has_am_or_pm: bool


def in_figures(text: str, language: str) -> str:
    """With "twenty-five past four in the afternoon" as "4:25 pm"."""
    lines = []
    for line in text.splitlines():
        for name in ("clock_before_digits", "clock_after_digits"):
            for spoken in dict.fromkeys((language, "en")):
                line = rewritten(line.lower(), word_lists(spoken).get(name, []))
            line = re.sub(r":(\d)\b", r":0\1", in_digits(line, language))
        lines.append(line)
    return "\n".join(lines)


def times_in(text: str, language: str) -> Iterator[Time]:
    """In a text that is in figures. A number alone is a time only if it is all that is said."""
    for found in _TIME.finditer(text):
        hour, half = int(found["hour"]), found["half"]
        is_alone = found[0] == text.strip(" .!?")
        is_length = cue("time_unit", language).match(text[found.end() :].lstrip())
        if not (half or is_alone or found["link"]) or (
            is_length and not half and len(found[0]) < 5
        ):
            continue
        is_certain = bool(half) or hour > 12 or hour == 0
        if half and hour <= 12:
            hour = hour % 12 + 12 * (half == "p")
        minutes = 60 * hour + int(found["minute"] or 0) + int(found["back"] or 0)
        is_certain = is_certain or found["hour"].startswith("0")
        yield Time(*found.span(), minutes % _DAY, is_certain, bool(half))


def find(text: str, wanted: Wanted) -> Iterator[Found]:
    """The text must be in figures."""
    language = wanted.language
    known = next(times_in(in_figures(wanted.text, language), language), None)
    given = list(times_in(in_figures(wanted.question, language), language))
    for said in times_in(text, language) if known else ():
        assert known
        yield Found(said.start, said.end, _compare(said, known, given, wanted))


def _compare(said: Time, known: Time, given: list[Time], wanted: Wanted) -> Outcome:
    if said[2:] != known[2:] and any(said[2:] == each[2:] for each in given) and not wanted.options:
        return Match.TYPED_BACK
    is_certain = known.is_certain or (wanted.form is Form.AS_ASKED and not known.has_am_or_pm)
    if (said.minutes - known.minutes) % (_DAY if said.is_certain and is_certain else _DAY // 2):
        return Match.WRONG
    is_alike = said.has_am_or_pm == known.has_am_or_pm and said.minutes == known.minutes
    return Match.RIGHT if is_alike or wanted.form is Form.ANY else Form.AS_ASKED
