"""Reads a corrected line of Python. Nothing that a student writes is ever run."""

import re
from difflib import SequenceMatcher

from rapidfuzz import fuzz

from core.marking.key import Key, is_code
from core.text.words import cue

Tokens = tuple[str, ...]

_TOKEN = re.compile(r"\d+\.\d+|\w+|[-+*/%<>=!]=|\*\*|//|[^\w\s`]")
_CONTINUES = {"+", "-", "*", "/", "//", "%", "**", "[", "(", "<", ">", "<=", ">=", "==", "!="}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!=", "+": "+", "*": "*"}


def corrected_line(message: str, key: Key) -> str | None:
    """The key's answer if the message makes the fix, the wrong code if it clearly makes another,
    and None if code alone cannot tell."""
    said = _tokens(message)
    program = [_tokens(line) for line in (key.code or "").splitlines() if line.strip()]
    found = [
        (end, answer)
        for wording, answer in key.answers.items()
        if is_code(wording)
        for form in _forms(_tokens(wording), program, fix=answer == key.answer)
        for start, end in _places(form, said)
        if not cue("code_denied", key.language).search(" ".join(said[:start][-5:]).lower() + " ¤")
    ]
    if found:
        answers = {answer for _, answer in found}
        return None if len(answers) > 1 and "or" in said else max(found)[1]
    fix = _tokens(key.answer)
    broken = _nearest(fix, program)
    if broken == fix or not is_code(key.answer):
        return None
    edits = [
        (broken[i:j], fix[k:m])
        for kind, i, j, k, m in SequenceMatcher(None, broken, fix).get_opcodes()
        if kind != "equal"
    ]
    if len(edits) == 1 and all(edits[0]) and _tells_the_edit(said, *edits[0], key.language):
        return key.answer
    return message.strip() if said == broken or _other_values(said, key) else None


def _tokens(text: str) -> Tokens:
    plain = text.translate(str.maketrans("‘’“”'（），：", '"""""(),:'))
    return tuple(_TOKEN.findall(re.sub(r"[\u3400-\u9fff]+", r" \g<0> ", plain)))


def _nearest(line: Tokens, program: list[Tokens]) -> Tokens:
    return max(program, key=lambda other: fuzz.ratio(line, other), default=())


def _forms(line: Tokens, program: list[Tokens], fix: bool) -> set[Tokens]:
    """The line, and other ways to write it. What the broken program already holds fixes nothing."""
    forms = {line, line[:-1] if line[-1] == ":" else line}
    for form in list(forms):
        if form[0] in ("if", "elif", "while") and len(form) > 3:
            forms.add(form[1:])
    for form in list(forms):
        match form:
            case (name, "=", same, "+" | "-" | "*" | "/" as sign, value) if same == name:
                forms.add((name, f"{sign}=", value))
            case (name, "+=" | "-=" | "*=" | "/=" as sign, value):
                forms.add((name, "=", name, sign[0], value))
    for form in list(forms):
        if len(form) >= 3 and form[-2] in _MIRRORED and form[-4:-3] in ((), ("=",), ("return",)):
            forms.add((*form[:-3], form[-1], _MIRRORED[form[-2]], form[-3]))
    return {form for form in forms if not (fix and any(_places(form, old) for old in program))}


def _places(form: Tokens, said: Tokens) -> list[tuple[int, int]]:
    return [
        (start, end)
        for start in range(len(said))
        if said[start : (end := start + len(form))] == form
        and not _CONTINUES & {*said[end : end + 1], *said[max(start - 1, 0) : start]} - {"("}
    ]


def _tells_the_edit(said: Tokens, old: Tokens, new: Tokens, language: str) -> bool:
    """As in "change the 5 to 6" or "use <= instead of <"."""
    text = f" {' '.join(said).lower()} "
    for tokens, mark in sorted(((new, "¤"), (old, "§")), key=lambda pair: -len(pair[0])):
        text = text.replace(f" {' '.join(tokens).lower()} ", f" {mark} ")
    return cue("code_edit", language).search(text.strip()) is not None


def _other_values(said: Tokens, key: Key) -> bool:
    """Whether it is a right line but for a number or a sign."""

    def shape(line: Tokens) -> list[str]:
        signs = _CONTINUES - {"(", "["} | {"=", "+=", "-=", "*="}
        return ["0" if t[0].isdigit() else "+" if t in signs else t for t in _bare(line)]

    right = [_tokens(wording) for wording in key.right if is_code(wording)]
    swaps = [
        [
            (mine, theirs)
            for mine, theirs in zip(_bare(said), _bare(line), strict=True)
            if mine != theirs
        ]
        for line in right
        if shape(line) == shape(said)
    ]
    # "x > 17" may be as good as "x >= 18", so a line with both changed is left undecided.
    return any(len({mine[0].isdigit() for mine, _ in swapped}) == 1 for swapped in swaps)


def _bare(line: Tokens) -> Tokens:
    return tuple(token for token in line if token != ":")
