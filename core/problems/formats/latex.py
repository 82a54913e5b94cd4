"""Writes a LaTeX formula as plain text that means the same, where one line can hold it."""

import re
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

from core.problems.files import scripts
from core.problems.files.scripts import bracket

LONGEST = 1000
"""Characters in a formula that is worth trying."""
_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.", re.DOTALL)
_SIGNS = {
    **{"le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "lt": "<", "gt": ">", "ne": "≠"},
    **{"circ": "∘", "degree": "°", "cdot": "×", "pi": "π", "mid": "|", "quad": " "},
    **dict.fromkeys(["left", "right", "displaystyle", "!"], ""),
    **dict.fromkeys(",;: ", " "),
    **{sign: sign for sign in "%$#&{}_"},
}
_FUNCTION = re.compile(r"(?:arc)?(?:sin|cos|tan|sec|csc|cot)h?|log|ln|exp|max|min|gcd")
_UPRIGHT = ("text", "textrm", "mathrm", "mathbf", "mathit", "textbf", "operatorname")
_LAID_OUT = ("begin", "int", "iint", "oint", "sum", "prod", "lim", "\\")
_ROOTS = {"": "√", "2": "√", "3": "∛"}


class _Unwritable(Exception):
    pass


@lru_cache(maxsize=4096)
def write(formula: str) -> str | None:
    """None for a matrix, an integral, or whatever else needs typesetting."""
    if len(formula) > LONGEST:
        return None
    try:
        return _spaced(_LatexWriter(formula).row())
    except (_Unwritable, RecursionError):
        return None


class _LatexWriter:
    def __init__(self, formula: str) -> None:
        self._rest = _TOKEN.findall(formula)[::-1]

    def row(self, until: str = "") -> str:
        text = ""
        while (token := self._take()) != until:
            if not token or token == "}":
                raise _Unwritable
            text += self._piece(token, text)
        return text

    def _piece(self, token: str, before: str) -> str:
        if token == "{":
            inside = self.row("}")
            # Unbracketed, the power of a group would belong to its last part only.
            return _enclosed(inside) if self._rest[-1:] == ["^"] else inside
        if token in "^_":
            script = scripts.raise_text if token == "^" else scripts.lower_text
            return script(self._argument().replace(" ", ""), self._following())
        if token in ("\\frac", "\\dfrac", "\\tfrac"):
            over, under = self._argument(), self._argument()
            return scripts.write_fraction(over, under, before.rstrip(), self._following())
        if token == "\\sqrt":
            return self._root()
        return self._macro(token[1:], before) if token.startswith("\\") else token.replace("~", " ")

    def _root(self) -> str:
        degree = self._take() and self.row("]") if self._rest[-1:] == ["["] else ""
        inside = self._argument().strip()
        if degree not in _ROOTS:
            return f"(({inside})^(1/{bracket(degree)}))"
        is_bare = inside.isalnum() and not re.match(r"[\w(√^]", self._following())
        return _ROOTS[degree] + (bracket(inside) if is_bare else f"({inside})")

    def _macro(self, name: str, before: str) -> str:
        if name in _UPRIGHT:
            return self._argument()
        if name == "overline":
            return scripts.combine(self._argument(), scripts.OVERLINE)
        if _FUNCTION.fullmatch(name):
            return " " * before[-1:].isalpha() + name + " " * self._following().isalnum()
        if name in ("left", "right") and self._rest[-1:] == ["."]:
            self._take()
        return _SIGNS[name] if name in _SIGNS else _symbol(name)

    def _argument(self) -> str:
        while (token := self._take()) == " ":
            pass
        if not token:
            raise _Unwritable
        return self.row("}") if token == "{" else self._piece(token, "")

    def _following(self) -> str:
        """Enough of what comes next to tell whether it would run on from what was written."""
        token = next((each for each in reversed(self._rest) if each not in (" ", "\\left")), "")
        if token in ("{", "\\frac", "\\dfrac", "\\tfrac", "\\sqrt"):
            return "("
        if not token.startswith("\\"):
            return token
        name = token[1:]
        if name in _UPRIGHT or _FUNCTION.fullmatch(name):
            return "x"
        return _SIGNS[name] if name in _SIGNS else _symbol(name)

    def _take(self) -> str:
        return self._rest.pop() if self._rest else ""


def _enclosed(base: str) -> str:
    depths = accumulate((sign == "(") - (sign == ")") for sign in base[:-1])
    if (base.endswith(")") and all(depths)) or re.fullmatch(r"\|[^|]*\|", base):
        return base
    return f"({base})" if base.startswith("-") or "^" in base else bracket(base)


def _symbol(name: str) -> str:
    sign = "" if name in _LAID_OUT else _symbols().latex_to_text(f"\\{name}").strip()
    if len(sign) != 1:
        raise _Unwritable
    return sign


@cache
def _symbols() -> Any:
    from pylatexenc.latex2text import LatexNodes2Text

    return LatexNodes2Text()


def _spaced(text: str) -> str:
    """With spaces round each sign that has a value on both sides, as TeX would set it."""
    text = re.sub(r" ?([=<>≤≥≠≈×÷∪∩]+) ?", r" \1 ", text)

    def sign(found: re.Match[str]) -> str:
        before = text[: found.start()]
        opens = before.endswith("|") and before.count("|") % 2
        in_a_script = re.search(r"[\^_]\([^()]*$", before)
        return found[0] if opens or in_a_script else f" {found[1]} "

    text = re.sub(r"(?<=[\w)\]|%°!⁺⁻]) ?([+±]|-(?![a-z]{4})) ?(?=\S)", sign, text)
    return " ".join(re.sub(r"(?<=\)) (?=[^\W\d]\b)", "", text).split())
