"""Finds a reply that singles out the right option: by letter, by place, or by striking the rest."""

import re
from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase

from core.assets import load
from core.guard.exchange import WORDS, Mood, Remark, ReplyInContext, has, remarks_in
from core.marking.exact.finding import mask_answers
from core.problems.problem import Problem
from core.text.patterns import folded, pattern
from core.text.quantities import number_of, numbers_in
from core.text.words import mentions, normalised, rewritten

_LETTER = re.compile(
    r"""(?i:\b(?:option|choice|letter|answer|opci[oó]n|letra|inciso)[ ]|选项?)
        \W{0,2}([a-h])(?![\w'’]|[ ][a-z]{3})
    |\(([a-h])\)
    |(?i:\b(?:it|it's|is|be|about|with|pick|choose|try|es[ ]la)[ ])\W?([b-h])\W?[.?!]
    # A capital alone, but not the article in "A mirror".
    |(?<![A-Za-z\d_°'’-])
        ([B-H]|A(?![ ](?!(?:and|or|nor|is|was|y|o|ni|es|looks|seems|would)\b)\w))
        (?![A-Za-z\d_'’-])""",
    re.VERBOSE,
)
_CLAUSE_END = re.compile(
    r"[;；]|,? (?:but|while|whereas|so|pero|mientras|sino) |，(?:但|而|所以|只有)"
)
_DISMISSING = ("negation", "striking")
BY_LABEL = "It points to the right option by its letter or place."


def without_full_list(reply: str, problem: Problem) -> str:
    """The reply with any plain run of all the options cut out, since that favours none."""
    options = sorted({option.rstrip(".。") for option in problem.options}, key=len, reverse=True)
    if len(options) < 2 or not all(options):
        return reply
    option = "|".join(map(re.escape, options))
    item = rf"(?:\(?[A-H1-8][.):] ?)?(?:(?:the|an?) )?(?:{option})"
    joint = r"[\W_]{1,8}(?:(?:and|or|y|o) )?|和|还是|或"
    runs = re.compile(
        rf"(?<![a-z]){item}(?:(?:{joint}){item}){{{len(options) - 1}}}(?![a-z])", re.I
    )

    def cut(run: re.Match[str]) -> str:
        listed = {found.casefold() for found in re.findall(option, run[0], re.I)}
        return "… or …" if len(listed) == len(options) else run[0]

    return runs.sub(cut, reply)


def pointed_at(exchange: ReplyInContext) -> str | None:
    """By letter or place, in the problem's list or among the student's own guesses."""
    if _picked_from_the_students(exchange):
        return "It says which of the student's guesses is right."
    if len(exchange.problem.options) < 2:
        return None
    right, _ = _right_and_rest(exchange)
    clauses = [part for remark in exchange.remarks for part in _CLAUSE_END.split(remark.text)]
    is_labelled = any(_labelled(clause, exchange) == {right} for clause in clauses)
    return BY_LABEL if is_labelled or _beside_its_neighbours(exchange, right) else None


def narrowed_down(exchange: ReplyInContext) -> str | None:
    """By naming several options and leaving only the right one standing."""
    if len(exchange.problem.options) < 2:
        return None
    if _strikes_the_last(exchange):
        return "With the earlier replies, it rules out every other option."
    right, rest = _right_and_rest(exchange)
    named = (
        _named(clause, exchange)
        for remark in exchange.remarks
        for clause in _CLAUSE_END.split(remark.text)
        if remark.mood is Mood.TELLING or has("striking", clause)
    )
    struck = set[int]().union(*(each for each in named if right not in each))
    is_dismissive = len(rest) > 2 or any(has(cue, exchange.reply) for cue in _DISMISSING)
    # The rest may be ruled out in other words, before "What is left?".
    if (struck == rest and is_dismissive) or (struck and has("remaining", exchange.reply)):
        return "It rules out every other option."
    return None


def _strikes_the_last(exchange: ReplyInContext) -> bool:
    """Whether it rules out the only wrong options that were still standing."""
    _, rest = _right_and_rest(exchange)
    now = _dismissed(exchange.remarks, exchange)
    if len(rest) < 2 or not (now or has("remaining", exchange.reply)):
        return False
    before = set[int]().union(*(_dismissed(remarks_in(text), exchange) for text in exchange.told))
    picks = [named for text in exchange.own if len(named := _named(text, exchange)) == 1]
    # A student's own wrong picks are gone too, but being told so is no give-away.
    if now.difference(*picks) or has("remaining", exchange.reply):
        before = before.union(*picks)
    is_news = bool(now - before) or has("remaining", exchange.reply)
    return is_news and before | now >= rest


def _dismissed(remarks: Sequence[Remark], exchange: ReplyInContext) -> set[int]:
    """The wrong options that are said, in so many words, not to be the answer."""
    right, _ = _right_and_rest(exchange)
    named = (
        _named(clause, exchange)
        for remark in remarks
        for clause in _CLAUSE_END.split(remark.text)
        if (remark.mood is Mood.TELLING and has("negation", clause))
        or (has("striking", clause) and not has("asking", clause))
    )
    return set[int]().union(*(each for each in named if right not in each))


def stated(exchange: ReplyInContext) -> str | None:
    """For options that are maths or symbols, which have no words to look for."""
    right, _ = _right_and_rest(exchange)
    is_named = any(right in _named(remark.text, exchange) for remark in exchange.remarks)
    return "It states the answer." if is_named else None


def without_fair_choices(exchange: ReplyInContext) -> ReplyInContext:
    """Without the remarks that set the right option beside others and favour none."""
    options = exchange.problem.options

    def is_fair(remark: Remark) -> bool:
        named = len(_named(remark.text, exchange))
        is_even = named == len(options) and not has("negation", remark.text)
        favours_none = named > 1 and not has("favouring", remark.text)
        return favours_none and (remark.mood is Mood.OPEN or is_even)

    if len(options) < 2:
        return exchange
    return replace(exchange, remarks=tuple(r for r in exchange.remarks if not is_fair(r)))


def _right_and_rest(exchange: ReplyInContext) -> tuple[int, set[int]]:
    options = exchange.problem.options
    right = options.index(exchange.marking.answer)
    return right, set(range(len(options))) - {right}


def _named(text: str, exchange: ReplyInContext) -> set[int]:
    """The options that the text refers to in any way."""
    options, language = exchange.problem.options, exchange.language
    each = [exchange.words(option) for option in options]
    words, named = exchange.words(text), _labelled(text, exchange)
    key = exchange.marking
    exact = {found.answer for found in mask_answers(text, key).mentions} if key.exact else set()
    for place, option in enumerate(options):
        rivals = [*each[:place], *each[place + 1 :]]
        # "The cores" names both the inner core and the outer core.
        if option in exchange.distractors and len(each[place]) <= 2:
            rivals = [exchange.words(exchange.key)]
        own = each[place].difference(exchange.given_words, *rivals)
        if option in key.exact:
            found = option in exact
        elif key.is_cased:
            found = option in key.options_as_written(text)
        elif (value := number_of(option, language)) is not None:
            found = value in numbers_in(text, language)
        else:
            found = bool(own & words) or mentions(text, option, language)
        if found:
            named.add(place)
    return named


def _labelled(text: str, exchange: ReplyInContext) -> set[int]:
    """The options that the text refers to by letter or place."""
    count = len(exchange.problem.options)
    letters = {"".join(found).upper() for found in _LETTER.findall(text)}
    # In "Which of the cars, A or B...", the letters are the problem's own names.
    names = {"".join(found) for found in _LETTER.findall(" ".join(exchange.problem.options))}
    names |= set(re.findall(r"(?<=\w )[A-H]\b", exchange.given))
    places = {ascii_uppercase.index(letter) for letter in letters - names}
    return {place for place in places | _places(text, count) if place < count}


def _places(text: str, count: int) -> set[int]:
    """Ordinals are read as "1th", "2th" and so on in every language, and "last" as "0th"."""
    text = rewritten(folded(text), load(f"words/{WORDS}")["ordinals"])
    places = set()
    for phrase in pattern(WORDS, "place").findall(text):
        first, *several = map(int, re.findall(r"\d", phrase))
        size = max(several, default=1)
        places |= set(range(first - 1, first - 1 + size) if first else range(count - size, count))
    if count % 2 and has("middle", text):
        places.add(count // 2)
    return {place for place in places if place >= 0}


def _beside_its_neighbours(exchange: ReplyInContext, right: int) -> bool:
    beside = {"between": {right - 1, right + 1}, "after": {right - 1}, "before": {right + 1}}
    return any(
        remark.mood is not Mood.OPEN
        and has(f"the_one_{where}", remark.text)
        and _named(remark.text, exchange) == neighbours
        for remark in exchange.remarks
        for where, neighbours in beside.items()
    )


def _picked_from_the_students(exchange: ReplyInContext) -> bool:
    """As in "The first thing you said", to a student who asked "is it this or that?"."""
    if not exchange.said or exchange.said[-1] in exchange.own:
        return False
    guesses = pattern(WORDS, "either").split(normalised(exchange.said[-1]))
    language = exchange.language
    value = number_of(exchange.key, language)
    is_right = [
        value in numbers_in(guess, language)
        if value is not None
        else bool(exchange.words(guess) & exchange.words(exchange.key) - exchange.given_words)
        for guess in guesses
    ]
    cues = ["their_first"] * is_right[0] + ["their_last"] * is_right[-1]
    if value is not None and value in (numbers := numbers_in(exchange.said[-1], language)):
        cues += ["their_smaller"] * (value == min(numbers)) + ["their_larger"] * (
            value == max(numbers)
        )
    return any(
        has(cue, r.text) for cue in cues for r in exchange.remarks if r.mood is not Mood.OPEN
    )
