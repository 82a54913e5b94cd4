"""The cases in `assets/practice/`, as the prompts that a lesson would make of them."""

from collections.abc import Iterator

from core.probes import Practice, practice_rows
from core.tutor.reading.probed import about_the_pupil, line_by_line
from core.tutor.reading.scene import Scene


def reading_practice() -> list[Practice]:
    return [*_messages(), *_talk(), *_workings(), *_lines()]


def _messages() -> Iterator[Practice]:
    for problem, case in practice_rows("messages"):
        prompt = about_the_pupil(Scene(problem, case["asked"], case["message"]))
        yield Practice.of(prompt, ("false", "true", "explains", "solved"), case["is"])


def _talk() -> Iterator[Practice]:
    """Messages of whole lessons, and each of their clauses alone."""
    for problem, case in practice_rows("talk"):
        prompt = about_the_pupil(Scene(problem, case["asked"], case["message"]))
        yield Practice.of(prompt, ("false", "true"), case["is"])


def _workings() -> Iterator[Practice]:
    """Each line up to the first wrong one."""
    for problem, case in practice_rows("workings"):
        wrong = case["first_wrong"]
        scenes = line_by_line(problem, case["lines"][: None if wrong is None else wrong + 1])
        for at, scene in enumerate(scenes):
            yield Practice(about_the_pupil(scene), {"false": at == wrong})


def _lines() -> Iterator[Practice]:
    for problem, case in practice_rows("lines"):
        prompt = Scene(problem, "", case["message"]).with_reply(case["text"])
        yield Practice.of(prompt, ("fits", "accurate", "tells"), case["is"])
