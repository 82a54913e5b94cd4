"""What to reteach tomorrow: the class's standing beliefs and unanswered questions."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from rapidfuzz.fuzz import ratio

from core.learning.history import LearningHistory
from core.learning.remarks import ChildRemark, RemarkKind
from core.text.words import normalised

RECENT_DAYS = 14
SAME_WORDING = 90
"""Of 100. The model words one belief a little differently each time."""


@dataclass
class ReteachPoint:
    kind: RemarkKind
    wording: str | None
    """The belief or the question. None gathers the mistakes on a skill that Meno could not name."""
    remarks: list[ChildRemark] = field(default_factory=list)

    @property
    def quotes(self) -> list[ChildRemark]:
        """One for each child: their longest, which is the likeliest to give a reason."""
        by_length = sorted(self.remarks, key=lambda each: len(each.words))
        return list({each.student_id: each for each in by_length}.values())[::-1]

    @property
    def skills(self) -> list[str]:
        return sorted({skill for each in self.remarks for skill in each.skills})

    def takes(self, remark: ChildRemark) -> bool:
        wording = _wording(remark)
        if remark.key.kind is not self.kind:
            return False
        if wording is None or self.wording is None:
            return wording == self.wording and remark.skills == self.remarks[0].skills
        return ratio(normalised(wording), normalised(self.wording)) >= SAME_WORDING


def list_points(histories: Iterable[LearningHistory], now: float) -> list[ReteachPoint]:
    """The most widely held first."""
    return _gather((each for history in histories for each in history.open_remarks), now)


def list_struck(histories: Iterable[LearningHistory], now: float) -> list[ReteachPoint]:
    return _gather((each for history in histories for each in history.remarks if each.struck), now)


def _gather(remarks: Iterable[ChildRemark], now: float) -> list[ReteachPoint]:
    points: list[ReteachPoint] = []
    for remark in sorted(remarks, key=lambda each: -each.at):
        if now - remark.at > RECENT_DAYS * 86_400:
            break
        point = next((each for each in points if each.takes(remark)), None)
        if point is None:
            points.append(point := ReteachPoint(remark.key.kind, _wording(remark)))
        point.remarks.append(remark)
    return sorted(points, key=lambda point: (point.wording is None, -len(point.quotes)))


def _wording(remark: ChildRemark) -> str | None:
    return remark.words if remark.key.kind is RemarkKind.QUESTION else remark.belief
