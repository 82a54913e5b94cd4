"""OATutor's own markup: $$formulas$$, ##pictures##, @{variables} and a typed \\n."""

import re
from collections.abc import Mapping, Sequence

from core.problems.formats import latex
from core.problems.formats.question import BLANK, Rich, Unusable, clean

Variables = Mapping[str, Sequence[str]]

_PICTURE = re.compile(r"##([^#]+)##")
_VIDEO = re.compile(r"youtu\.?be")
_SPLIT_NUMBER = re.compile(r"(?<=\\\$)\d{1,3}(?:, \d{3})+|^-?\d{1,3}(?:, \d{3})+(?=\.\d+$)")
"""OATutor's tools put a space after the comma of 6,596.25."""


def plain(text: str, variables: Variables) -> Rich:
    """OATutor takes the same place in each variable's list, so the first values go together."""

    def first_value(found: re.Match[str]) -> str:
        if not variables.get(found[1]):
            raise Unusable(f'it gives no value for its variable "{found[1]}"')
        return variables[found[1]][0]

    parts = re.sub(r"@\{(\w+)\}", first_value, text).split("$$")
    pictures = [name.strip() for prose in parts[::2] for name in _PICTURE.findall(prose)]
    if any(map(_VIDEO.search, pictures)):
        raise Unusable("it has a video")
    written = "".join(_formula(part) if at % 2 else _prose(part) for at, part in enumerate(parts))
    lines = (" ".join(line.split()) for line in clean(written).splitlines())
    return Rich("\n".join(filter(None, lines)), tuple(pictures))


def _prose(text: str) -> str:
    text = _PICTURE.sub(" ", text).replace("\\neq", "≠").replace("\\n", "\n")
    return re.sub("_{3,}", BLANK, text)


def _formula(formula: str) -> str:
    """What one line cannot hold stays LaTeX, which the student's page typesets."""
    if re.fullmatch("_{3,}", formula):
        return BLANK
    formula = re.sub("_{3,}", lambda _: "\\_" * len(BLANK), formula)
    formula = _SPLIT_NUMBER.sub(lambda found: found[0].replace(" ", ""), formula)
    if "\\begin" not in formula:  # The same tools double the backslashes inside a pair of numbers.
        formula = re.sub(r"\\\\(?=[a-z])", r"\\", formula)
    written = latex.write(formula)
    return f"\\({formula}\\)" if written is None else written
