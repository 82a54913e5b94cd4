"""Finds the problem's answer in a tutor's reply, in whatever form. The cheap checks come first."""

from collections.abc import Sequence

from core.engine import Judges
from core.problems.problem import Problem
from core.tutor.guard.leak import code, meaning, number, options, truth, wording
from core.tutor.guard.leak.exchange import Exchange, remarks_in
from core.tutor.reading.numbers import number_of


def gives_away(
    reply: str, problem: Problem, said: Sequence[str], judges: Judges, reached: bool = False
) -> str | None:
    """How the reply gives the problem's answer away, in words for the teacher, if it does.

    `said` is the student's messages so far, with the one being replied to. Once the student has
    `reached` the answer, there is nothing left to give away.
    """
    if reached or not problem.answer:
        return None
    exchange = Exchange(problem, problem.answer, tuple(said), remarks_in(reply))
    if truth.value_of(exchange.key) is not None and not problem.code:
        return truth.settled(exchange, judges)
    if reason := options.singled_out(exchange):
        return reason
    exchange = options.without_fair_listing(exchange)
    if number_of(exchange.key, problem.language) is not None:
        return number.stated(exchange)
    if code.is_a_fix(exchange):
        return code.fixed(exchange) or meaning.paraphrased(exchange, judges)
    return wording.named(exchange) or meaning.paraphrased(exchange, judges)
