"""Reads a corrected line of Python. Nothing that a student writes is ever run."""

import re

from rapidfuzz import fuzz

from core.marking.key import Key, is_code
from core.text.words import cue

Tokens = tuple[str, ...]

_TOKEN = re.compile(r"\d+\.\d+|\w+|[-+*/%<>=!]=|\*\*|//|[^\w\s`]")
_CONTINUES = {"+", "-", "*", "/", "//", "%", "**", "[", "(", "<", ">", "<=", ">=", "==", "!="}


def corrected_line(message: str, key: Key) -> str | None:
    """The key's answer if the message makes the fix, the wrong code if it is known to be wrong,
    and None if code alone cannot tell."""
    said = _tokens(message)
    # In "change this to that", only the second is offered.
    offered = _tokens(cue("replaced_code", key.language).sub("", message))
    program = [_tokens(line) for line in (key.code or "").splitlines()]
    found = {
        answer
        for wording, answer in key.answers.items()
        if is_code(wording)
        for form in _forms(_tokens(wording))
        if _holds(offered, form)
        # What the broken program already holds fixes nothing.
        if answer != key.answer or not any(_holds(line, form) for line in program)
    }
    if found:
        is_plain = len(found) == 1 and not {"not", "or"} & set(said) - set(_tokens(key.answer))
        return found.pop() if is_plain else None
    fix = _tokens(key.answer)
    broken = max(program, key=lambda line: fuzz.ratio(fix, line), default=())
    is_unchanged = is_code(key.answer) and said == broken != fix
    return message.strip() if is_unchanged else None


def _tokens(text: str) -> Tokens:
    plain = text.translate(str.maketrans("‘’“”'（），：", '"""""(),:'))
    return tuple(_TOKEN.findall(re.sub(r"[\u3400-\u9fff]+", r" \g<0> ", plain)))


def _forms(line: Tokens) -> set[Tokens]:
    """The line, and its condition alone."""
    bare = line[:-1] if line[-1] == ":" else line
    return {bare, bare[1:] if bare[0] in ("if", "elif", "while") and len(bare) > 3 else bare}


def _holds(said: Tokens, form: Tokens) -> bool:
    """Whether it has the form, and not as a part of a longer expression."""
    return any(
        said[start : (end := start + len(form))] == form
        and not _CONTINUES & {*said[end : end + 1], *said[max(start - 1, 0) : start]} - {"("}
        for start in range(len(said))
    )
