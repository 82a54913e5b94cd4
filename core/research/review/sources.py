"""A round's dialogues from files, the built-in gold ones, and the filters that pick among them."""

from collections.abc import Collection, Iterable
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from core import assets
from core.errors import MenoError
from core.problems.files import within_limit
from core.research.evaluation.references import read_dialogues
from core.research.review.specimen import Specimen


def imported(name: str, data: bytes) -> list[Specimen]:
    """An uploaded file's dialogues. One that names no tutor takes the file's name."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "upload")
        path.write_bytes(within_limit(name, data))
        try:
            found = read_dialogues(path, Specimen)
        except MenoError as error:
            raise MenoError(str(error).replace(str(path), name)) from error
    return [
        each.model_copy(update={"tutor": each.tutor or PurePath(name).stem, "lesson_id": None})
        for each in found
    ]


def built_in_gold() -> list[Specimen]:
    return [Specimen.model_validate(each) for each in assets.load("rubrics/review-gold")]


def last_reply_only(specimen: Specimen) -> Specimen:
    """For files in which the earlier turns are a history that the tutor did not write."""
    history = (turn.model_copy(update={"context_only": True}) for turn in specimen.turns[:-1])
    turns = (*history, *specimen.turns[-1:])
    return specimen if specimen.is_gold else specimen.model_copy(update={"turns": turns})


def tutors_of(specimens: Iterable[Specimen]) -> list[str]:
    return sorted({each.tutor or "" for each in specimens if not each.is_gold})


def filtered(
    specimens: Iterable[Specimen], tutors: Collection[str] = (), turns: int = 1, words: str = ""
) -> list[Specimen]:
    """By one of `tutors`, `turns` long or more, with `words` in the problem. Gold is all kept."""

    def wanted(each: Specimen) -> bool:
        return (
            (not tutors or each.tutor in tutors)
            and len(each.turns) >= turns
            and words.strip().casefold() in each.statement.casefold()
        )

    return [each for each in specimens if each.is_gold or wanted(each)]
