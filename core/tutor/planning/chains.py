"""A model's own solution to a number problem, kept only if true sums lead from it to the key."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, partial
from itertools import cycle
from math import ceil, floor
from typing import NamedTuple

from core.marking.kinds import kind_of
from core.marking.verdict import judge
from core.problems.problem import Kind, Problem
from core.text.arithmetic import CONVERSIONS, Calculation, calculations
from core.text.quantities import numbers_in
from core.text.wording import wording
from core.text.words import content_words
from core.tutor.notes.note import Note, all_notes
from core.tutor.planning.draft import TEMPERATURES, Draft, labelled, question_and_answer
from core.tutor.reading.workings import mended
from core.tutor.variants.renumbering import find_values

WORKING_TOKENS = 220
MOST_MENDS = 2
ENOUGH_LINKS = 3
"""In a shorter working, a sum that finds one of the problem's own numbers is no coincidence."""
COMMON_NUMBERS = (*range(13), 24, 60, 90, 100, 180, 360, 1000)
"""Small counts, and what units and angles bring to a sum."""


class Chain(NamedTuple):
    """A model's solution, as questions, where it asked any, with the sentences that answer them."""

    links: list[tuple[str, str]]
    rule: str | None


def workings(draft: Draft) -> Iterator[str]:
    """The model is not shown the key, or it would bend a wrong working to reach it.

    It copies the method of the last example that it sees, so each try ends on another note's.
    """
    problem = draft.problem
    notes = [note for _, note in draft.notes if note.worked]
    examples = [*map(_as_example, notes)]
    stories = {word for note in notes for word in _story_words(note)}
    stories -= content_words(problem.statement)
    openers = cycle(wording(problem.language)["working_openers"])
    for attempt in range(len(TEMPERATURES)):
        opening = f"Step: {next(openers)}".strip()
        shown = (examples[attempt:] + examples[:attempt])[::-1]
        write = partial(draft.write, "chain", problem.question, WORKING_TOKENS, attempt, True)
        written = opening + write(opening, shown)
        for _ in range(MOST_MENDS):
            if mended_part := _up_to_a_mended_sum(written, problem.language):
                written = mended_part + write(mended_part, shown)
        if not stories & content_words(written):
            yield written


def _up_to_a_mended_sum(written: str, language: str) -> str | None:
    """A small model knows the method, and gets a long sum wrong. It goes on from code's result."""
    for each in calculations(written, language):
        if not each.is_right:
            return f"{written.partition(each.quote)[0]}{each.expression} = {mended(each)}"
    return None


def _as_example(note: Note) -> tuple[str, str]:
    assert note.worked
    lines = [*(f"Step: {step}" for step in note.worked.steps), f"Rule: {note.idea}"]
    return note.worked.question, "\n".join(lines)


def _story_words(note: Note) -> set[str]:
    """Those of its example's story, which belong in no other problem's working."""
    assert note.worked
    return set(filter(str.isalpha, content_words(note.worked.question) - _words_of_maths()))


@cache
def _words_of_maths() -> set[str]:
    told = (line for note in all_notes() if note.worked for line in (note.topic, *note.statements))
    return content_words(" ".join(told))


def checked_chains(tries: Iterator[str], draft: Draft) -> Iterator[Chain]:
    """One that works its way back to a number of the problem, or passes the key without knowing
    it, is muddled, or by chance looks so. It serves only if no other does."""
    problem, roundabout, has_direct = draft.problem, [], False
    given = {*numbers_in(problem.question, problem.language)}
    for written in tries:
        whole = [question_and_answer(line) or ("", line) for line in labelled(written, "Step")]
        # A model often goes on past the answer, into other units.
        starts = (whole[:end] for end in range(1, len(whole) + 1))
        if links := next((each for each in starts if _reaches_the_key(each, draft)), []):
            rule = next(filter(draft.is_fact, labelled(written, "Rule")), None)
            chain = Chain(_without_detours(links, problem), rule)
            is_direct = given.isdisjoint(each.result for each in _sums_in(links, problem)[:-1])
            if is_direct and (links == whole or _reaches_the_key(whole, draft)):
                has_direct = True
                yield chain
            else:
                roundabout.append(chain)
    yield from () if has_direct else roundabout


def _without_detours(links: list[tuple[str, str]], problem: Problem) -> list[tuple[str, str]]:
    """A sum whose result nothing goes on to use is left out."""
    kept, language = links[-1:], problem.language
    given = {*find_values(problem.question, language)} if len(links) < ENOUGH_LINKS else set()
    for link in links[-2::-1]:
        later = " ".join([problem.answer or "", *(said for _, said in kept)])
        used = {*numbers_in(later, language), *find_values(later, language)} - given
        sums = calculations(link[1], language)
        if not sums or used & {sums[-1].result, *numbers_in(link[1], language)[-1:]}:
            kept.insert(0, link)
    return kept


def _sums_in(links: Sequence[tuple[str, str]], problem: Problem) -> list[Calculation]:
    return calculations("\n".join(said for _, said in links), problem.language)


def _reaches_the_key(links: Sequence[tuple[str, str]], draft: Draft) -> bool:
    """Every sum is true and grounded, and the last of them, or the last line, gives the key."""
    problem = draft.problem
    sums = _sums_in(links, problem)
    key = set(numbers_in(problem.answer or "", problem.language))
    known = {*numbers_in(problem.question, problem.language), *(each.result for each in sums)}
    is_true = all(each.is_right for each in sums)
    if sums and gives_the_key(sums[-1], problem):
        key = {sums[-1].result}
    reaches = bool(sums) and sums[-1].result in key and key <= known
    if sums and not reaches and "√" in links[-1][1]:  # A root is read as no sum.
        reaches = [each**2 for each in key] == [sums[-1].result]
    if sums and not (reaches or _ends_on_a_number(problem)):
        has_all = key <= {*known, *numbers_in(links[-1][1], problem.language)}
        is_solved = judge(problem, None, links[-1][1], draft.judges).solved
        reaches = is_solved and (has_all or kind_of(problem) is Kind.EXPRESSION)
    return reaches and is_true and _is_grounded(sums, problem)


def _ends_on_a_number(problem: Problem) -> bool:
    """An expression or a time of day has numbers too, and no sum gives it."""
    return kind_of(problem) in (Kind.NUMBER, Kind.QUANTITY, Kind.OPTION)


def gives_the_key(worked: Calculation, problem: Problem) -> bool:
    """As it stands, as a percentage, or once it is rounded as the key is."""
    answer = problem.answer or ""
    if len(keys := numbers_in(answer, problem.language)) != 1:
        return False
    places = len("".join(re.findall(r"\.(\d+)", answer)))
    result = (
        100 * worked.result
        if worked.quote.endswith("%") and worked.result not in keys
        else worked.result
    )
    return keys[0] in (result, round(result, places) if places else None)


def _is_grounded(sums: Sequence[Calculation], problem: Problem) -> bool:
    """Whether no sum uses a number from nowhere, as when the model has skipped the hard part."""
    given = numbers_in(problem.question, problem.language)
    given += find_values(problem.question, problem.language)  # "34 out of 40" is two numbers too.
    parts = [part for number in given for part in number.as_integer_ratio()]
    converted = [number * factor for number in given for factor in CONVERSIONS]
    known = {*COMMON_NUMBERS, *given, *parts, *converted}
    for each in sums:
        # A share such as 0.85 or 5/8 is a number of the problem in another form.
        if any(number.denominator == 1 and number not in known for number in each.operands):
            return False
        known |= {each.result, *whole_numbers_beside(each)}
    return True


def whole_numbers_beside(worked: Calculation) -> set[Fraction]:
    return {Fraction(floor(worked.value)), Fraction(ceil(worked.value))}
