"""Word lists from `assets/words/`, compiled to patterns that tolerate how people type.

A file has `patterns`: named lists of regular expressions, one to a line, by language. In one,
`<name>` stands for any of the file's `terms` of that name, and `...` for a few words of the same
sentence. Expressions are written for folded text: see `folded`.
"""

import re
from functools import cache, lru_cache

from core.assets import load
from core.text.words import normalised

_FEW_WORDS = r"(?: [^ .?]{1,30}){0,5}? "
_FEW_CHARACTERS = r"[^.?]{0,8}?"
_UNSPACED = "zh"


@lru_cache(maxsize=1024)
def folded(text: str) -> str:
    """Lower case, with no accents or apostrophes, and no punctuation but " . " and " ? "."""
    text = normalised(text.replace("\n", " . ").replace("`", " ")).replace("'", "")
    text = re.sub(r"(?<!\d)\.|\.(?!\d)|[!;]", " . ", text).replace("?", " ? ")
    return " ".join(re.sub(r"[^\w.?]|_", " ", text).split())


@cache
def pattern(file: str, name: str) -> re.Pattern[str]:
    """The list `name` of `assets/words/<file>.yaml`, in all languages: children mix them."""
    words = load(f"words/{file}")
    either = []
    for language, expressions in words["patterns"][name].items():
        any_of = _expanded("|".join(expressions.splitlines()), words.get("terms", {}))
        if language == _UNSPACED:
            either.append(any_of.replace("...", _FEW_CHARACTERS))
        else:
            spaced = any_of.replace(" ... ", _FEW_WORDS)
            either.append(rf"(?<![a-z0-9])(?:{spaced})(?![a-z0-9])")
    return re.compile("|".join(either))


def _expanded(expression: str, terms: dict[str, str]) -> str:
    def term(name: re.Match[str]) -> str:
        choices = re.split(r",\s+", terms[name[1]])
        return f"(?:{_expanded('|'.join(choices), terms)})"

    return re.sub(r"<([a-z_]+)>", term, expression)
