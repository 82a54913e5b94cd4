"""Finds the fix for a bug: as corrected code, or as the change to make."""

import re

from core.assets import load
from core.guard.exchange import WORDS, Mood, Remark, ReplyInContext, has
from core.text.patterns import folded
from core.text.words import mentions

_TOKEN = re.compile(r"[A-Za-z_]\w*|\d+(?:\.\d+)?|[=!<>+*/-]=|=!|//|\*\*|[^\s\w`]", re.ASCII)
_QUOTED = re.compile(r"`+([^`]+)`+")
_IN_PROSE = re.compile(
    r"\b[\w.]+(?:\([^\n()]{0,60}(?:\([^\n()]{0,60}\))?[^\n()]{0,60}\)|\[[^\n\]]{0,60}\])"
    r"|\b\w+ ?(?:[=!<>+*/-]=|//|\*\*|[=<>+*%]) ?\w+|[=!<>+*/-]=|//|\*\*|%",
    re.ASCII,
)
_STATEMENT = re.compile(
    r"\s*(?:(?:for|if|elif|while|def) .*:|return\b.{0,30}|[\w.\[\]]+ ?[-+*/]?= .*|[\w.]+\(.*\))\s*"
)

Tokens = tuple[str, ...]


def is_a_fix(exchange: ReplyInContext) -> bool:
    """Whether the key is about changing code, and not, say, the word that the code prints."""
    has_code = bool(exchange.marking.code) or "```" in exchange.problem.question
    return has_code and (len(exchange.key.split()) > 2 or bool(_pieces(exchange.key)))


def fixed(exchange: ReplyInContext) -> str | None:
    known = _tokens("\n".join([exchange.given, *exchange.own]))
    pieces = [piece for text in exchange.keys for piece in _pieces(text)]
    fixes = _fixes_in_solution(exchange)
    pieces += [piece for line in fixes for piece in _pieces(line)]
    new = [piece for piece in pieces if not _contains(known, piece)]
    reply = _tokens(exchange.reply)
    if any(_contains(reply, run) for piece in new for run in _new_runs(piece, known)):
        return "It shows the corrected code."
    code = _tokens("\n".join([exchange.problem.code or exchange.given, *exchange.own]))
    added = {
        token for piece in pieces for token in piece if token not in code and token not in "'\",."
    }
    added |= {piece[0] for piece in pieces if len(piece) == 1 and not piece[0][0].isalnum()}
    for remark in exchange.remarks:
        if _advises(remark) and (_names_any(remark, added) or _swaps(remark, pieces)):
            return "It says what to change in the code."
    return None


def in_words(exchange: ReplyInContext) -> list[str]:
    """The parts of the key that describe the bug or its fix, and are not just code."""
    parts = (part for key in exchange.keys for part in re.split(r"; |(?<=\.) ", key))
    texts = dict.fromkeys([*exchange.keys, *parts, *_fixes_in_solution(exchange)])
    return [text for text in texts if len(text.split()) > 3 and not _is_statement(text)]


def _fixes_in_solution(exchange: ReplyInContext) -> list[str]:
    # A worked solution also tells what the faulty code does, which a tutor is free to ask about.
    lines = re.split(r"(?<=\.) |\n", exchange.problem.solution or "")
    return [line for line in lines if has("changing", line) or _is_statement(line)]


def _is_statement(line: str) -> bool:
    return bool(_STATEMENT.fullmatch(line)) and not has("prose", line)


def _tokens(text: str) -> Tokens:
    return tuple(_TOKEN.findall(text.replace("'", '"')))


def _pieces(text: str) -> list[Tokens]:
    """The code in a key, which may be code, prose, or prose that quotes code."""
    lines = [line for line in text.splitlines() if _is_statement(line)]
    found = _QUOTED.findall(text) or lines or _IN_PROSE.findall(text)
    return [tokens for piece in found if (tokens := _tokens(piece))]


def _contains(tokens: Tokens, run: Tokens) -> bool:
    return f" {' '.join(run)} " in f" {' '.join(tokens)} "


def _new_runs(piece: Tokens, known: Tokens) -> list[Tokens]:
    """The stretches of the fix that the student has not seen, if long enough to be code."""
    size = 3 if any(token not in known for token in piece) else 4
    runs = [piece[start : start + size] for start in range(len(piece) - size + 1)]
    return [run for run in [*runs, piece] if len(run) > 1 and not _contains(known, run)]


def _advises(remark: Remark) -> bool:
    if remark.mood is Mood.OPEN:
        return has("proposing_a_change", remark.text)
    return has("changing", remark.text)


def _names_any(remark: Remark, added: set[str]) -> bool:
    names = load(f"words/{WORDS}")["code_names"]
    tokens = _tokens(re.sub(r"(?i)\blines? \d+|: ", " ", remark.text))
    return any(
        token in tokens
        or (len(token) > 3 and token.isalpha() and mentions(remark.text, token))
        or (token in names and re.search(names[token], folded(remark.text)))
        for token in added
    )


def _swaps(remark: Remark, pieces: list[Tokens]) -> bool:
    """Names both what is there and what should be, when the code already has each somewhere."""
    tokens = _tokens(remark.text)
    return len({piece for piece in pieces if _contains(tokens, piece)}) > 1
