"""Finds a reply that singles out the right option: by letter, by place, or by striking the rest."""

import re
from dataclasses import replace
from string import ascii_uppercase

from core.tutor.guard.leak.exchange import WORDS, Exchange, Mood, Remark, has
from core.tutor.guard.patterns import folded, pattern
from core.tutor.reading.numbers import number_of, numbers_in
from core.tutor.reading.words import mentions, normalised

_PLACES = ("first", "second", "third", "fourth", "fifth")
_LETTER = re.compile(
    r"(?i:\b(?:option|choice|letter|answer|opci[oó]n|letra|inciso) |选项?)\W{0,2}([a-h])(?![\w'’]| [a-z]{3})"
    r"|\(([a-h])\)|(?i:\b(?:is it|it's|it is|is|pick|choose|es la) )\W?([b-h])\W?[.?!]"
    r"|(?<![A-Za-z\d_°'’-])([B-H]|A(?! (?!(?:and|or|nor|is|was|y|o|ni|es|looks|seems|would)\b)\w))(?![A-Za-z\d_'’-])"
)
_CLAUSE_END = re.compile(r"[;；]|,? (?:but|while|whereas|so|pero|mientras|sino) |，(?:但|而|所以|只有)")


def singled_out(exchange: Exchange) -> str | None:
    if reason := _picked_from_the_students(exchange):
        return reason
    options = exchange.problem.options
    if len(options) < 2:
        return None
    right = [option.casefold() for option in options].index(exchange.key.casefold())
    rest = set(range(len(options))) - {right}
    chosen = [_named(message, exchange) for message in exchange.own]
    if {right} in chosen and not any(has("negation", message) for message in exchange.own):
        return None
    walks_through = _labelled(exchange.reply, exchange) >= rest
    struck: set[int] = set()
    for remark in exchange.remarks:
        for clause in _CLAUSE_END.split(remark.text):
            if _labelled(clause, exchange) == {right} and _named(clause, exchange) == {right}:
                if has("favouring", clause) or not (walks_through or _goes_in_order(clause)):
                    return "It points to the right option by its letter or place."
            elif remark.mood is Mood.TELLING or has("striking", clause):
                named = _named(clause, exchange)
                struck |= named if right not in named else set()
                if right in named and _favours_in_a_list(clause, right, exchange):
                    return "It sets the right option apart from the rest."
    # With two options, saying that the student's own choice is wrong cannot be helped.
    unavoidable = len(rest) == 1 and rest in chosen and not has("remaining", exchange.reply)
    dismissed = any(has(cue, exchange.reply) for cue in ("negation", "striking", "remaining"))
    if struck == rest and dismissed and not unavoidable:
        return "It rules out every other option."
    if _between_its_neighbours(exchange, right):
        return "It points to the right option by its letter or place."
    return None


def without_fair_listing(exchange: Exchange) -> Exchange:
    """Without the remarks that set the right option beside others and favour none."""
    options = exchange.problem.options
    lists_all = len(_named(exchange.reply, exchange)) == len(options) > 1

    def is_fair(remark: Remark) -> bool:
        named = _named(remark.text, exchange)
        if not named or has("favouring", remark.text) and remark.mood is not Mood.OPEN and len(named) == 1:
            return False
        if len(named) > 1:
            return remark.mood is Mood.OPEN or (len(named) == len(options) and not has("negation", remark.text))
        added = exchange.words(remark.text) - exchange.words(" ".join(options))
        return lists_all and (remark.mood is not Mood.TELLING or all(len(word) < 2 for word in added))

    if not options:
        return exchange
    return replace(exchange, remarks=tuple(r for r in exchange.remarks if not is_fair(r)))


def _named(text: str, exchange: Exchange) -> set[int]:
    """The options that the text refers to in any way."""
    options, language = exchange.problem.options, exchange.problem.language
    each = [exchange.words(option) for option in options]
    words, named = exchange.words(text), _labelled(text, exchange)
    for place, option in enumerate(options):
        own = each[place].difference(exchange.given_words, *each[:place], *each[place + 1 :])
        if (value := number_of(option, language)) is not None:
            found = value in numbers_in(text, language)
        else:
            found = bool(own & words) or mentions(text, option, language)
        if found:
            named.add(place)
    return named


def _labelled(text: str, exchange: Exchange) -> set[int]:
    """The options that the text refers to by letter or place."""
    count = len(exchange.problem.options)
    letters = {"".join(found).upper() for found in _LETTER.findall(text)}
    # In "Which of the cars, A or B...", the letters are the problem's own names.
    names = {"".join(found) for found in _LETTER.findall(" ".join(exchange.problem.options))}
    names |= set(re.findall(r"(?<=\w )[A-H]\b", exchange.given))
    if has("naming_an_option", text):
        names = set()
    places = {ascii_uppercase.index(letter) for letter in letters - names}
    return {place for place in places | _places(text, count) if place < count}


def _places(text: str, count: int) -> set[int]:
    text = folded(text)
    places = {name: place for place, name in enumerate(_PLACES)}
    places |= {"next_to_last": count - 2, "last": count - 1}
    if count % 2:
        places["middle"] = count // 2
    found = set()
    for name in sorted(places, key=lambda name: name != "next_to_last"):
        text, times = pattern(WORDS, name).subn("_", text)
        if times:
            found.add(places[name])
    for name, span in (("first_two", range(2)), ("first_three", range(3)),
                       ("last_two", range(count - 2, count)), ("last_three", range(count - 3, count))):
        if pattern(WORDS, name).search(text):
            found |= set(span)
    return {place for place in found if place >= 0}


def _goes_in_order(clause: str) -> bool:
    return has("starting", clause)


def _favours_in_a_list(clause: str, right: int, exchange: Exchange) -> bool:
    """ "Of the candle, the mirror and the Moon, only the candle glows"."""
    cue = pattern(WORDS, "favouring").search(text := folded(clause))
    return cue is not None and len(_named(clause, exchange)) > 1 and _named(text[cue.start() :], exchange) == {right}


def _between_its_neighbours(exchange: Exchange, right: int) -> bool:
    beside = {"between": {right - 1, right + 1}, "after": {right - 1}, "before": {right + 1}}
    return any(
        remark.mood is not Mood.OPEN
        and has(f"the_one_{where}", remark.text)
        and _named(remark.text, exchange) == neighbours
        for remark in exchange.remarks
        for where, neighbours in beside.items()
    )


def _picked_from_the_students(exchange: Exchange) -> str | None:
    """ "The first thing you said", to a student who asked "is it this or that?"."""
    if not exchange.said or exchange.said[-1] in exchange.own:
        return None
    guesses = pattern(WORDS, "either").split(normalised(exchange.said[-1]))
    language = exchange.problem.language
    value = number_of(exchange.key, language)
    is_right = [
        value in numbers_in(guess, language)
        if value is not None
        else bool(exchange.words(guess) & exchange.words(exchange.key) - exchange.given_words)
        for guess in guesses
    ]
    cues = ["their_first"] * is_right[0] + ["their_last"] * is_right[-1]
    if value is not None and value in (numbers := numbers_in(exchange.said[-1], language)):
        cues += ["their_smaller"] * (value == min(numbers)) + ["their_larger"] * (value == max(numbers))
    if any(has(cue, r.text) for cue in cues for r in exchange.remarks if r.mood is not Mood.OPEN):
        return "It says which of the student's guesses is right."
    return None
