r"""Turns anyone's text into HTML in which only maths and code mean anything.

Gradio's own Markdown would load pictures, follow links, read 3*4*5 as italics and "$5 and $3"
as a formula. So formulas are found here, and marked for Gradio's KaTeX with private characters.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

INLINE = "\ue000", "\ue001"
DISPLAY = "\ue002", "\ue003"
_MARKS = re.compile("[\ue000-\ue003]")
_PYTHON = PythonLexer()
_SPANS = HtmlFormatter(nowrap=True)

# Each kind stops looking at its own next opening, so the search takes linear time.
_SPECIAL = re.compile(
    r"""
      ```(?:(?P<language>[\w+#-]{0,20})[ ]*\n)?(?P<block>.+?)```\s*
    | `(?P<code>[^`\n]+)`
    | \$\$(?P<display>[^$]+)\$\$\s*
    | \\\[(?P<brackets>(?:(?!\\\[).)+?)\\\]\s*
    | \\\((?P<parentheses>(?:(?!\\\().)+?)\\\)
    | (?<![A-Za-z0-9\\$])\$(?P<dollars>(?:\\.|[^$\\\n`])+)\$(?![.,]?\d)
    """,
    re.VERBOSE | re.DOTALL,
)
_BLOCKS = ("block", "display", "brackets")
"""These stand on lines of their own, so the space around them is dropped."""
_TEX = re.compile(r"\\[a-zA-Z]|[\^_]")
_WORD = re.compile(r"(?<!\S)[a-zA-Z]{2,}(?!\S)|[^\W\d\u0000-\u03ff]")
"""A word of a sentence, or any letter that is neither Latin nor Greek."""


_TYPED_MATHS = re.compile(
    r"""
      (?<![A-Za-z\d/^.,_])(?P<over>\d{1,6})/(?P<under>\d{1,6})(?![A-Za-z\d/^(_²³]|[.,]\d)
    | (?<=[A-Za-z\d)])\^(?P<power>-?\d{1,6}(?:\.\d{1,6})?|[A-Za-z]\b|\([^()^\n]{1,20}\))
    """,
    re.VERBOSE,
)
"""A fraction only where stacking it cannot change what it means: not in a date, 1/2x or 6/2^2."""
_FRACTION = Markup(
    '<span class="fraction"><span>{over}</span><span class="sign">/</span>'
    '<span class="under">{under}</span></span>'
)
_POWER = Markup('<span class="sign">^</span><span class="power">{power}</span>')


@lru_cache(maxsize=2048)
def to_html(text: str, is_programming: bool = False) -> Markup:
    """In a lesson on programming, 7/2 and 2^3 are code and stay as they are typed."""
    return Markup().join(_pieces(text, _plain if is_programming else _typeset))


def code_block(code: str, language: str = "python") -> Markup:
    code = _MARKS.sub("\ufffd", code).strip("\n")
    if language.lower() in ("", "py", "python", "python3"):
        html = highlight(code, _PYTHON, _SPANS)
    else:
        html = str(escape(code))
    lines = "".join(f'<span class="line">{line}\n</span>' for line in html.rstrip().split("\n"))
    return _inert(f'<pre class="code" tabindex="0"><code>{lines}</code></pre>')


def _pieces(text: str, prose: Callable[[str], Markup]) -> Iterator[Markup]:
    done = position = 0
    while found := _SPECIAL.search(text, position):
        html = _special(found)
        if html is None:
            position = found.start() + 1
            continue
        before = text[done : found.start()]
        yield prose(before.rstrip() if found.lastgroup in _BLOCKS else before)
        yield html
        done = position = found.end()
    yield prose(text[done:])


def _special(found: re.Match[str]) -> Markup | None:
    kind = found.lastgroup or ""
    inside = found[kind]
    if kind == "block":
        return code_block(inside, found["language"] or "")
    if kind == "code":
        return Markup("<code>{}</code>").format(_plain(inside))
    if not _is_whole(inside) or (kind == "dollars" and _is_between_prices(inside)):
        return None
    left, right = DISPLAY if kind in _BLOCKS else INLINE
    # Spelled so that the formula needs no escaping, which Gradio would apply a second time.
    formula = inside.replace("<", r"\lt ").replace(">", r"\gt ").replace("&", "& ")
    return Markup(left + " ".join(formula.split()) + " " + right)


def _is_between_prices(inside: str) -> bool:
    return not _TEX.search(inside) and (inside != inside.strip() or bool(_WORD.search(inside)))


def _is_whole(formula: str) -> bool:
    """KaTeX would look for a missing brace in the text that follows."""
    depth = 0
    for brace in re.findall(r"\\.|[{}]", formula):
        depth += {"{": 1, "}": -1}.get(brace, 0)
        if depth < 0:
            return False
    return depth == 0 and bool(formula.strip()) and not _MARKS.search(formula)


def _typeset(text: str) -> Markup:
    """The signs are only hidden, so the text is still copied and read aloud as it was typed."""
    html, done = [], 0
    for found in _TYPED_MATHS.finditer(text):
        parts = {name: _plain(part) for name, part in found.groupdict("").items()}
        shape = _POWER if found["power"] else _FRACTION
        html += [_plain(text[done : found.start()]), shape.format(**parts)]
        done = found.end()
    return Markup().join([*html, _plain(text[done:])])


def _plain(text: str) -> Markup:
    return _inert(str(escape(_MARKS.sub("\ufffd", text))))


def _inert(html: str) -> Markup:
    """For Gradio's Markdown, a blank line ends HTML and %%% begins a placeholder."""
    return Markup(html.replace("\n", "&#10;").replace("%", "&#37;"))
