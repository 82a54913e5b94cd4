"""Writes MathML on one line. What cannot be written so leaves its question out."""

import re

from core.problems.files import scripts
from core.problems.files.scripts import bracket
from core.problems.formats.question import Unusable
from core.problems.formats.xml_tree import Element

_TOKENS = {"mi", "mn", "mo", "mtext", "ms"}
_ROWS = {"math", "mrow", "mstyle", "mpadded", "semantics", "mtd", "msqrt", "menclose"}
_UNSHOWN = {"annotation", "annotation-xml", "mphantom", "none", "maligngroup", "malignmark"}
_ACCENTS = {"¯‾_―—−-\u0305": scripts.OVERLINE, "˙.·\u0307": "\u0307", "^ˆ": "\u0302"}
_ARROWS = "→⇀\u20d7"
_ENCLOSED = {"top": scripts.OVERLINE, "strike": scripts.STRUCK}
_OPENERS = ("[", "(", "|", "‖")
_FUNCTION = re.compile(r"[a-z]{2,}")


def write(node: Element, before: str = "", after: str = "") -> str:
    """`before` and `after` are the text on either side of it."""
    tag = node.tag
    children = [each for each in node if isinstance(each.tag, str)]
    if tag in _UNSHOWN:
        return ""
    if tag in _TOKENS:
        text = re.sub(r"\s+", " ", "".join(node.itertext()))
        return text if tag == "mtext" else text.strip().strip("\u2061\u2062\u2063\u2064")
    if tag == "mspace":
        return "\n" if node.get("linebreak") == "newline" else " "
    if tag in _ROWS:
        return _write_row(node, children, before, after)
    if tag == "mtable":
        rows = [[write(cell) for cell in row] for row in children]
        if before.endswith(_OPENERS):
            return ", ".join(f"[{', '.join(row)}]" for row in rows)
        return "\n" + "\n".join(map(" ".join, rows)) + "\n"
    if tag == "mfenced":
        opener, separator = node.get("open", "("), node.get("separators", ",").strip()[:1]
        inside = (separator and f"{separator} ").join(write(each, opener) for each in children)
        return opener + inside + node.get("close", ")")
    return _write_layout(node, [write(each) for each in children], before, after)


def _write_row(node: Element, children: list[Element], before: str, after: str) -> str:
    runs_on = after[:1].isalnum()
    if node.tag in ("msqrt", "menclose"):
        before = after = ""
    children = [each for each in children if each.tag not in _UNSHOWN]
    text = (node.text or "").strip()
    for at, child in enumerate(children, start=1):
        following = _start_of(children[at]) if at < len(children) else after
        if child.tag in ("mi", "mo", "mn") and _FUNCTION.fullmatch(child.text or ""):
            is_spaced = following[:1].isalnum()
            text += " " * text[-1:].isalnum() + write(child) + " " * is_spaced
        else:
            text += write(child, (before + text)[-2:], following)
    notation = "radical" if node.tag == "msqrt" else node.get("notation", "longdiv")
    if node.tag not in ("msqrt", "menclose"):
        return text
    if notation == "radical":
        return f"√({text})" if runs_on else f"√{bracket(text)}"
    if notation == "bottom":
        return scripts.underline(text)
    if mark := next((mark for end, mark in _ENCLOSED.items() if notation.endswith(end)), None):
        return scripts.combine(text, mark)
    if notation in ("box", "roundedbox", "circle"):
        return f"[{text or ' '}]"
    raise _unwritable(f"menclose {notation}")


def _start_of(node: Element) -> str:
    """Enough of its text to tell whether it would run on from what stands before it."""
    if node.tag in _TOKENS or node.tag == "mspace":
        return (node.text or " ").replace("\u2061", "x").replace("\u2062", "x")[:1]
    return "("


def _write_layout(node: Element, parts: list[str], before: str, after: str) -> str:
    match node.tag, parts:
        case "mfrac", [over, under] if not re.match(r"0\D*$", node.get("linethickness", "")):
            return scripts.write_fraction(over, under, before, after)
        case "mroot", [base, index]:
            return f"{bracket(base)}^(1/{bracket(index)})"
        case "mover", [base, mark] if len(mark) == 1 and mark in _ARROWS:
            return base + "\u20d7"
        case "mover", [base, mark] if accent := _accent_of(mark):
            return scripts.combine(base, accent)
        case "munder", [base, mark] if _accent_of(mark) == scripts.OVERLINE:
            return scripts.underline(base)
        case "msup" | "mover", [base, high]:
            return _base(base) + scripts.raise_text(high, after)
        case "msub" | "munder", [base, low]:
            return _base(base) + scripts.lower_text(low, after)
        case "msubsup" | "munderover", [base, low, high]:
            return _base(base) + scripts.lower_text(low) + scripts.raise_text(high, after)
        case "mmultiscripts", [base, "", low, high]:  # An isotope.
            return scripts.raise_text(high, "x") + scripts.lower_text(low, "x") + base
        case "mprescripts", []:
            return ""
    raise _unwritable(node.tag)


def _accent_of(mark: str) -> str | None:
    return next((accent for signs, accent in _ACCENTS.items() if mark in tuple(signs)), None)


def _base(text: str) -> str:
    """A name such as log or SO takes a script as it stands. A negative number does not."""
    if re.fullmatch(r"[A-Z]\w*|log|ln|lim|sin|cos|tan|[cdkm]m", text):
        return text
    is_compound = re.fullmatch(r"[-−].+|.+[⁰¹²³⁴-⁹]", text)
    return f"({text})" if is_compound else bracket(text)


def _unwritable(what: str) -> Unusable:
    return Unusable(f"its formula has a layout that plain text cannot keep (MathML's {what})")
