"""Turns the LaTeX in a text into maths as it would be typed."""

import re
from functools import cache, lru_cache
from typing import Any

_SIGNS = {
    "frac": "{%s}/{%s}",
    "dfrac": "{%s}/{%s}",
    "tfrac": "{%s}/{%s}",
    "circ": "°",
    "degree": "°",
    "le": "≤",
    "leqslant": "≤",
    "ge": "≥",
    "geqslant": "≥",
    "lt": "<",
    "gt": ">",
    "ne": "≠",
    "to": "→",
    "pi": "π",
    "{": "⦃",
    "}": "⦄",
}
_LATEX = re.compile(
    r"\\[A-Za-z(\[%$,]|[\^_]\{|\{,\}|^\$[^$]+\$\.?$|\$[^$\s]*[A-Za-z][^$]*\S\$(?!\d)"
)
_LONGEST = 4000
_DEEPEST = 12


@cache
def _converter() -> Any:
    from pylatexenc import latex2text, latexwalker, macrospec

    def root(node: Any, l2tobj: Any) -> str:
        degree, radicand = (l2tobj.nodelist_to_text([part]) for part in node.nodeargd.argnlist)
        sign = {"": "√", "2": "√", "3": "∛"}.get(degree.strip("[]{}"))
        return f"{sign}{{{radicand}}}" if sign else f"{{{radicand}}}^{{1/{degree.strip('[]{}')}}}"

    reading = latexwalker.get_default_latex_context_db()
    arguments = {"dfrac": "{{", "tfrac": "{{", "ce": "{", "boxed": "{", "overline": "{"}
    macros = [macrospec.MacroSpec(name, spec) for name, spec in arguments.items()]
    reading.add_context_category("school", macros=macros, prepend=True)
    writing = latex2text.get_default_latex_context_db()
    texts = {**_SIGNS, "%": lambda node: "%", "sqrt": root, "ce": "%s", "boxed": "%s"}
    texts |= {"overline": "‾%s‾"}
    macros = [latex2text.MacroTextSpec(name, text) for name, text in texts.items()]
    writing.add_context_category("school", macros=macros, prepend=True)
    converter = latex2text.LatexNodes2Text(
        writing, keep_braced_groups=True, strict_latex_spaces="based-on-source"
    )
    return lambda text: converter.latex_to_text(text, latex_context=reading)


@lru_cache(maxsize=1024)
def without_latex(text: str) -> str:
    r"""With "$2\frac{1}{2}$" as "2 1/2". Text with no LaTeX, or past the bounds, is unchanged."""
    nested = re.search(rf"(?:[{{\[\\][^{{}}\[\\]*){{{10 * _DEEPEST}}}", text[:_LONGEST])
    if len(text) > _LONGEST or nested or not _LATEX.search(text):
        return text
    # A bare % starts a comment in LaTeX, and a price would open a formula.
    source = re.sub(r"(?<!\\)([%&])", r"\\\1", text)
    source = re.sub(r"(?<=\d) ?(?=\\[dt]?frac ?\{\d+\}\{\d+\})", " ", source)
    if len(re.findall(r"(?<!\\)\$", source)) % 2 or re.search(r"\\[(\[]", source):
        source = re.sub(r"(?<!\\)\$", r"\\$", source)
    try:
        plain = _converter()(source)
    except (RecursionError, AttributeError, IndexError, TypeError, ValueError):
        return text  # The library trips over a macro that lacks its arguments.
    plain = re.sub(r"(?<=[\d.])‾\{?(\d+)\}?‾", lambda recurring: recurring[1] * 6, plain)
    plain = re.sub(r"\^\{?°\}?", "°", plain).replace("{,}", ",")
    # A fraction beside something else keeps its brackets: "\frac{1}{x}y" is not 1/(xy).
    plain = re.sub(r"(\{[^{}]*\}/\{[^{}]*[^\d{}][^{}]*\})(?=[\w({^√])", r"(\1)", plain)
    for _ in range(2):
        plain = re.sub(r"\{(\d+(?:\.\d+)?|[^\W\d])\}(?![\d.])", r"\1", plain)
    plain = re.sub(r"(?<=\^)\{([-+]\d+|\d*[-+])\}", r"\1", plain)
    plain = plain.translate(str.maketrans("{}⦃⦄", "(){}"))
    return "\n".join(" ".join(line.split()) for line in plain.strip().splitlines())
