"""Replies that are already written: another file's, or the reference's own."""

from collections.abc import Sequence
from pathlib import Path

from core.errors import MenoError
from core.research.evaluation.references import LabelledDialogue, read_dialogues
from core.research.evaluation.sheets import Attempt, RatingSheet
from core.research.evaluation.tokens import words
from core.tutor.socrule import STATES


def sheet_of(reference: LabelledDialogue, replies: LabelledDialogue | None = None) -> RatingSheet:
    """With no `replies`, the dialogue as it stands. A turn left unanswered is an empty reply."""
    attempts = []
    theirs = (replies or reference).turns
    for index, (turn, their) in enumerate(zip(reference.turns, theirs, strict=False)):
        if turn.teacher:
            state = STATES.get(turn.state or "")
            attempt = Attempt(
                index,
                their.teacher or "",
                action=turn.action or (state.action if state else None),
                is_summary=state is not None and state.move == "summary",
                state=their.state if replies else None,
            )
            attempts.append(attempt)
    return RatingSheet(reference, attempts)


def read_replies(
    path: Path, references: Sequence[LabelledDialogue], chosen: Sequence[LabelledDialogue]
) -> list[RatingSheet]:
    """The file's replies to `chosen`, which are all of `references` or the start of some."""
    paired = _paired(path, read_dialogues(path), references)
    lengths = {each.id: len(each.turns) for each in references}
    if absent := [each.id for each in chosen if each.id not in paired]:
        raise MenoError(
            f"{path} lacks {len(absent)} of the reference's {len(chosen)} dialogues, "
            f'such as "{absent[0]}". It needs replies to the same dialogues.'
        )
    for reference in chosen:
        replies = paired[reference.id]
        where = f'{path}, dialogue "{replies.id}"'
        needed = max(at for at, turn in enumerate(reference.turns, 1) if turn.teacher)
        if not needed <= len(replies.turns) <= lengths[reference.id]:
            raise MenoError(
                f"{where} has {len(replies.turns)} turns, and the reference's has "
                f"{lengths[reference.id]}. It needs replies to the same turns."
            )
        for at, (ours, theirs) in enumerate(zip(reference.turns, replies.turns, strict=False), 1):
            if theirs.student and words(theirs.student) != words(ours.student):
                raise MenoError(
                    f'{where}, turn {at}: the student says "{theirs.student[:40]}", but in the '
                    f'reference "{ours.student[:40]}". It needs replies to the same messages.'
                )
    sheets = [sheet_of(reference, paired[reference.id]) for reference in chosen]
    if not any(attempt.text for sheet in sheets for attempt in sheet.attempts):
        raise MenoError(f'{path} has no replies. Each goes in its turn\'s "teacher".')
    return sheets


def _paired(
    path: Path, replies: Sequence[LabelledDialogue], references: Sequence[LabelledDialogue]
) -> dict[str | None, LabelledDialogue]:
    """By id, or in order where one of the files has no ids."""
    known = [each.id for each in references]
    theirs = {each.id: each for each in replies}
    if not (strangers := theirs.keys() - known):
        return theirs
    places = [str(place) for place in range(1, len(known) + 1)]
    if len(replies) == len(known) and places in (known, list(theirs)):
        return dict(zip(known, replies, strict=True))
    stranger = next(name for name in theirs if name in strangers)
    raise MenoError(
        f'{path} has a dialogue "{stranger}" that the reference lacks (it has {len(replies)} '
        f"dialogues, and the reference {len(known)}). Dialogues are paired by their ids."
    )
