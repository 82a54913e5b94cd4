"""What a pilot comes to: each child's use and scores, the groups' means, and who is missing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean

from core.domain.people import Student
from core.learning.answers import CHECKS, Occasion, UnaidedAnswer
from core.learning.effect import Effect, ScorePair, estimate_effect
from core.learning.pilot import Arm, Pilot, PilotPhase


@dataclass(frozen=True)
class Participant:
    student: Student
    arm: Arm | None
    """None until the groups are drawn, and for a child who joined after that."""
    answers: Sequence[UnaidedAnswer]
    """Those that they gave in this pilot."""
    lesson_days: Sequence[date] = ()
    """One for each lesson with the tutor that they wrote in while the pilot ran."""

    def answers_in(self, occasion: Occasion) -> list[UnaidedAnswer]:
        return [each for each in self.answers if each.occasion is occasion]

    @property
    def practised(self) -> int:
        return len(self.answers_in(Occasion.PRACTICE))

    @property
    def days(self) -> int:
        alone = (date.fromtimestamp(each.at) for each in self.answers_in(Occasion.PRACTICE))
        return len({*alone, *self.lesson_days})


@dataclass(frozen=True)
class PilotResults:
    """A child stays in the group that they were given, however little they practised."""

    pilot: Pilot
    everyone: Sequence[Participant]

    @property
    def arms(self) -> list[Arm]:
        return [arm for arm in Arm if self.pilot.drawn.get(arm)]

    @property
    def is_simulated(self) -> bool:
        return any(each.student.simulated for each in self.everyone)

    @property
    def unmarked(self) -> int:
        checks = (a for each in self.everyone for a in each.answers if a.occasion in CHECKS)
        return sum(each.mark is None or each.is_for_the_teacher for each in checks)

    def members(self, arm: Arm | None) -> list[Participant]:
        return [each for each in self.everyone if each.arm is arm]

    def has_closed(self, check: Occasion) -> bool:
        return PilotPhase(check) in self.pilot.began and self.pilot.open_check is not check

    def has_sat(self, child: Participant, check: Occasion) -> bool:
        """Half the questions are enough once it has closed, and the rest count as wrong."""
        share = len(child.answers_in(check)) / len(self.pilot.items)
        return share >= (0.5 if self.has_closed(check) else 1)

    def score(self, child: Participant, check: Occasion, skill: str | None = None) -> float | None:
        """Per cent right, or None if they did not sit it."""
        if not self.has_sat(child, check):
            return None
        places = {n for n, item in enumerate(self.pilot.items) if skill in (None, item.skill)}
        right = sum(each.is_right and each.place in places for each in child.answers_in(check))
        return 100 * right / len(places)

    def mean(
        self, children: Iterable[Participant], check: Occasion, skill: str | None = None
    ) -> float | None:
        scores = [self.score(each, check, skill) for each in children]
        known = [each for each in scores if each is not None]
        return fmean(known) if known else None

    def stayers(self, arm: Arm, check: Occasion = Occasion.AFTER) -> list[Participant]:
        """Those who sat both that check and the first, so that a gain is the same children's."""
        both = (Occasion.BEFORE, check)
        return [each for each in self.members(arm) if all(self.has_sat(each, c) for c in both)]

    def effect(self, check: Occasion) -> Effect | None:
        """Not until the check has closed: stopping at a lucky moment would make false claims."""
        if not self.has_closed(check):
            return None
        pairs = [
            ScorePair(arm is Arm.TUTOR, before, after)
            for arm in Arm
            for child in self.members(arm)
            if (before := self.score(child, Occasion.BEFORE)) is not None
            and (after := self.score(child, check)) is not None
        ]
        return estimate_effect(pairs)

    def missed(self, child: Participant) -> list[Occasion]:
        """The closed checks that they did not sit, and the practice if they did none."""
        missed = [c for c in CHECKS if self.has_closed(c) and not self.has_sat(child, c)]
        is_idle = PilotPhase.AFTER in self.pilot.began and not child.days
        return missed + [Occasion.PRACTICE] * is_idle

    def deleted(self, arm: Arm) -> int:
        return self.pilot.drawn.get(arm, 0) - len(self.members(arm))
