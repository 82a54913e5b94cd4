"""All the checks on a reply, the cheapest first."""

from core.engine import Judges
from core.guard import gives_away
from core.problems.problem import Problem
from core.safety.unfit import unfit
from core.text.wording import joined
from core.tutor.guard.claims import unfaithful
from core.tutor.guard.form import misshapen
from core.tutor.moment import Moment
from core.tutor.moves import Move


class Guard:
    def __init__(self, judges: Judges) -> None:
        self._judges = judges

    def harm_in(self, text: str, moment: Moment) -> str | None:
        """The check for every word that a student is sent, even a plan's that a person wrote."""
        reached = moment.progress.reached
        return unfit(text) or gives_away(text, moment.problem, moment.said, self._judges, reached)

    def harm_in_plan(self, text: str, problem: Problem) -> str | None:
        """A plan is written before the student has said anything."""
        return unfit(text) or gives_away(text, problem, [], self._judges)

    def fault_in(self, draft: str, move: Move, moment: Moment) -> str | None:
        """Why the model's wording of a move must not be sent, if there is a reason."""
        if fault := misshapen(draft, move, moment) or unfaithful(draft, move, moment):
            return fault
        if move.is_summary:
            return unfit(draft)
        # The move's own words were checked when it was chosen.
        reply = joined(moment.language, move.opening, draft)
        return None if draft == move.words else self.harm_in(reply, moment)
