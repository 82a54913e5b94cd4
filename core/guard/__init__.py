"""Finds the problem's answer in a tutor's reply, in whatever form. The cheap checks come first."""

from collections.abc import Sequence

from core.engine import Judges
from core.guard import code, exact, meaning, number, options, truth, wording
from core.guard.exchange import ReplyInContext, remarks_in
from core.marking.comparison import signs_given
from core.problems.problem import Problem


def gives_away(
    reply: str,
    problem: Problem,
    said: Sequence[str],
    judges: Judges,
    reached: bool = False,
    told: Sequence[str] = (),
) -> str | None:
    """How the reply gives the problem's answer away, in words for the teacher, if it does.

    `said` is the student's messages so far, with the one being replied to, and `told` the tutor's
    earlier replies. Once the student has `reached` the answer, there is nothing left to give away.
    """
    if reached or not problem.answer:
        return None
    remarks = remarks_in(options.without_full_list(reply, problem))
    exchange = ReplyInContext(problem, problem.answer, tuple(said), remarks, tuple(told))
    key = exchange.marking
    if key.answer in signs_given(reply, key):
        return "It fills in the sign."
    if key.listed:
        return exact.stated(exchange.without_quotations())
    if truth.value_of(exchange.key) is not None:
        return options.pointed_at(exchange) or truth.settled(exchange, judges)
    exchange = exchange.without_quotations()
    if reason := options.pointed_at(exchange) or options.narrowed_down(exchange):
        return reason
    exchange = options.without_fair_choices(exchange)
    if problem.options and (key.exact or key.is_cased):
        return options.stated(exchange)
    if key.exact:
        return exact.stated(exchange)
    if key.answer in key.numbers:
        return number.stated(exchange)
    if code.is_a_fix(exchange):
        return code.fixed(exchange) or meaning.paraphrased(exchange, judges)
    return wording.named(exchange) or meaning.paraphrased(exchange, judges)
