"""Gives a problem a hint, a knowledge point and a solution that a tutor can teach from.

A teacher's own text stays unless it fails its check, and the model's is used only if it passes.
"""

from core.engine import Judges, Sampling, Writer
from core.guard import gives_away
from core.problems.problem import Problem
from core.research.synthesis.asking import ask
from core.safety.unfit import unfit
from core.text.arithmetic import false_sums
from core.text.quantities import number_of, numbers_in
from core.text.words import content_words, language_of, normalised
from core.tutor.guard.form import question_count

_ONE_SENTENCE = Sampling(48, (". ", "。", "\n"))
_SAMPLING = {
    "hint": _ONE_SENTENCE,
    "knowledge_point": _ONE_SENTENCE,
    "solution": Sampling(120, ("\n",)),
}


def improvements(problem: Problem, writer: Writer, judges: Judges) -> dict[str, str]:
    """The new text for each field that needed it and got it."""
    written = {}
    for field, sampling in _SAMPLING.items():
        own = getattr(problem, field)
        if own and _serves(field, own, problem, judges):
            continue
        given = {"answer": problem.answer, "notes": problem.solution or ""}
        draft = ask(writer, field, sampling, problem=problem.statement, **given)
        if _is_well_formed(draft, problem) and _serves(field, draft, problem, judges):
            written[field] = draft
    return written


def _serves(field: str, text: str, problem: Problem, judges: Judges) -> bool:
    if field == "solution":
        return not false_sums(text) and _reaches_the_key(text, problem)
    return not gives_away(text, problem, [], judges)


def _reaches_the_key(solution: str, problem: Problem) -> bool:
    key, language = problem.answer or "", problem.language
    if (number := number_of(key, language)) is not None:
        return number in numbers_in(solution, language)
    wanted = content_words(key, language)
    return 2 * len(wanted & content_words(solution, language)) >= len(wanted)


def _is_well_formed(draft: str, problem: Problem) -> bool:
    return (
        draft.endswith((".", "。"))
        and language_of(draft) == problem.language
        and normalised(draft) not in normalised(problem.statement)
        and not (question_count(draft) or false_sums(draft) or unfit(draft))
    )
