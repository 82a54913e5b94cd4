"""The one notation of the phrase lists that marking, the guard and safety read in `assets/words/`.

A list is text with a regular expression on each line, any of which may match. An indented line
carries on the one above. `<name>` stands for any of the file's `terms` of that name, which are
parted by commas, and `...` for a few words of the same sentence.
"""

import re
from collections.abc import Mapping

UNSPACED = "zh"
_FEW_WORDS = r"(?: [^ .?]{1,30}){0,5}? "
_FEW_CHARACTERS = r"[^.?]{0,8}?"


def compile_list(phrases: str, terms: Mapping[str, str], language: str) -> str:
    """The list as one regular expression. A term that the file lacks is a `KeyError`."""
    any_of = _expanded("|".join(_unwrapped(phrases).splitlines()), terms)
    if language == UNSPACED:
        return any_of.replace("...", _FEW_CHARACTERS)
    return any_of.replace(" ... ", _FEW_WORDS)


def _unwrapped(text: str) -> str:
    return re.sub(r"\n +", "", text)


def _expanded(expression: str, terms: Mapping[str, str]) -> str:
    def term(name: re.Match[str]) -> str:
        choices = re.split(r",\s+", _unwrapped(terms[name[1]]).strip())
        return f"(?:{_expanded('|'.join(choices), terms)})"

    return re.sub(r"<([a-z_]+)>", term, expression)
