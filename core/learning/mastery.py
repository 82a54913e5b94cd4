"""Bayesian knowledge tracing (Corbett and Anderson, 1995) of one child on one skill.

The parameters are conventional values. They are not fitted to any school's children.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import StrEnum

PRIOR = 0.3
LEARNING = 0.1
SLIP = 0.1
GUESS = 0.1
"""The chance of a right answer without the skill, when there are no options to pick from."""
GUESS_WITH_HELP = 0.7
CEILING = 0.98
"""Any higher, and a child who has forgotten would need many failures to show it."""
SECURE_FROM = 0.95
WEAK_BELOW = 0.4
SUCCESSES = 2
"""Unaided and in a row. Help alone can raise the estimate, but never makes a skill secure."""
REVIEW_DAYS = (3, 7, 14, 28)


class Help(StrEnum):
    NONE = "unaided"
    SOME = "helped"
    """The tutor's questions, or having met the very same question before."""
    RULING = "teacher"
    """No answer at all: the teacher has said whether the child has the skill."""


class SkillLevel(StrEnum):
    UNKNOWN = "unknown"
    WEAK = "weak"
    GROWING = "growing"
    SECURE = "secure"


@dataclass(frozen=True)
class Observation:
    skill: str
    at: float
    right: bool
    help: Help
    question: str = ""
    options: int = 0


@dataclass(frozen=True)
class Mastery:
    chance: float = PRIOR
    """That the child has the skill."""
    unaided: int = 0
    unaided_right: int = 0
    helped: int = 0
    run: int = 0
    """Unaided successes since the last failure of any kind."""
    secure_days: tuple[date, ...] = ()
    """On which they have shown it, since it became secure."""
    secure_at: float = 0.0
    """When they last showed it to be secure, even if it no longer is."""
    ruled: bool = False
    """The teacher has had the last word."""

    @property
    def is_secure(self) -> bool:
        return self.chance >= SECURE_FROM and self.run >= SUCCESSES

    @property
    def level(self) -> SkillLevel:
        if not (self.unaided or self.helped or self.ruled):
            return SkillLevel.UNKNOWN
        if self.is_secure:
            return SkillLevel.SECURE
        return SkillLevel.WEAK if self.chance < WEAK_BELOW else SkillLevel.GROWING

    @property
    def review_on(self) -> date | None:
        """When a secure skill comes back. Each success on a new day lengthens the gap."""
        if not self.secure_days:
            return None
        gap = REVIEW_DAYS[min(len(self.secure_days), len(REVIEW_DAYS)) - 1]
        return self.secure_days[-1] + timedelta(gap)

    def after(self, seen: Observation) -> "Mastery":
        now = self._ruled(seen) if seen.help is Help.RULING else self._answered(seen)
        if not now.is_secure:
            return replace(now, secure_days=())
        days = dict.fromkeys([*now.secure_days, date.fromtimestamp(seen.at)])
        shown_at = now.secure_at if seen.help is Help.SOME else seen.at
        return replace(now, secure_days=tuple(days), secure_at=shown_at)

    def _ruled(self, seen: Observation) -> "Mastery":
        chance, run = (CEILING, SUCCESSES) if seen.right else (PRIOR, 0)
        return replace(self, chance=chance, run=run, ruled=True)

    def _answered(self, seen: Observation) -> "Mastery":
        alone = seen.help is Help.NONE
        guess = max(GUESS, 1 / seen.options if seen.options > 1 else 0)
        guess = guess if alone else GUESS_WITH_HELP
        if_known, if_not = (1 - SLIP, guess) if seen.right else (SLIP, 1 - guess)
        known = self.chance * if_known / (self.chance * if_known + (1 - self.chance) * if_not)
        return replace(
            self,
            chance=min(known + (1 - known) * LEARNING, CEILING),
            unaided=self.unaided + alone,
            unaided_right=self.unaided_right + (alone and seen.right),
            helped=self.helped + (not alone),
            run=self.run + alone if seen.right else 0,
            ruled=False,
        )


def trace(observations: Iterable[Observation]) -> dict[str, Mastery]:
    """One child's mastery, by skill."""
    skills: dict[str, Mastery] = {}
    met: dict[tuple[str, str], float] = {}
    for seen in sorted(observations, key=lambda each: each.at):
        last = met.get((seen.skill, seen.question))
        met[seen.skill, seen.question] = seen.at
        if seen.help is Help.NONE and last is not None and _is_remembered(last, seen.at):
            seen = replace(seen, help=Help.SOME)
        skills[seen.skill] = skills.get(seen.skill, Mastery()).after(seen)
    return skills


def _is_remembered(then: float, now: float) -> bool:
    return (date.fromtimestamp(now) - date.fromtimestamp(then)).days < REVIEW_DAYS[0]
