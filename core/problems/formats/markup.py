"""Turns a question's HTML or Markdown into plain text that means the same."""

import html
import re
from collections.abc import Callable

from lxml import etree
from markdown_it import MarkdownIt

from core import assets
from core.problems.files import scripts
from core.problems.formats import mathml
from core.problems.formats.question import BLANK, Rich, Unusable
from core.problems.formats.xml_tree import Element

MAX_TAGS = 20_000
_BLOCKS = {"p", "div", "tr", "ul", "ol", "li", "table", "blockquote", "dt", "dd", "hr", "caption"}
_BLOCKS |= {"br", "center", "figcaption", "section", *(f"h{level}" for level in range(1, 7))}
_UNSHOWN = {"script", "style", "head", "template"}
_PLAYED = {"audio", "video", "iframe", "object", "embed"}
_STRESSED = {"b", "strong", "i", "em", "mark"}
_MEANT_AS_HTML = re.compile(r"</[a-z][a-z0-9:]*>|<(?:br|hr) ?/?>|<img\s|«math", re.IGNORECASE)
_KEPT_SPACE, _KEPT_LINE = "\ue000", "\ue001"
"""Stand in for a program's spaces and line ends while all others are collapsed."""
_RAISED_FRACTION = re.compile(
    r"<sup>([^<]+)</sup>\s*(?:/|⁄|&frasl;|&#8260;)\s*<sub>([^<]+)</sub>", re.IGNORECASE
)
_WIRIS = str.maketrans("«»¨§`", "<>\"&'")
"""The MathType editor stores MathML with these signs in place of HTML's."""
_LANGUAGES = ("en", "es", "zh")
_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_MARKDOWN = MarkdownIt().enable(["table", "strikethrough"])


def plain(text: str, style: str) -> Rich:
    """`style` is a name for a text's format in Moodle or QTI. Moodle's default allows HTML, and
    keeps line ends."""
    style = style.lower()
    if "plain" in style:
        return Rich(text.strip())
    if "markdown" in style:
        # Markdown would take the stars of 2*3*4 for italics, and the \ from LaTeX's \( and \).
        text = re.sub(r"(?<=[\w)])\*(?=[\w(])|(?<!\\)\\(?=[()])", r"\\\g<0>", text)
        return from_html(_MARKDOWN.render(text))
    if "html" in style:
        return from_html(text)
    if _MEANT_AS_HTML.search(text) or "{mlang" in text:
        return from_html(re.sub(r"(?<!>)\n|\n(?![ \t]*[<«])", "<br>", text))
    # As in "is a<b?", a sign that opens no tag is text.
    entities = re.sub(r"&#?\w+;", lambda found: html.unescape(found[0]), text)
    return Rich(_collapsed(entities))


def feedback(read: Callable[[], Rich]) -> str:
    """A video in a question's feedback is no reason to lose the question."""
    try:
        return read().text
    except Unusable:
        return ""


def from_html(markup: str) -> Rich:
    if not re.search(r"[<&«]|\{mlang", markup):
        return Rich(" ".join(markup.split()))
    root = _parse(markup)
    note = _keep_one_language(root)
    words = "".join(root.itertext())
    writer = _MarkupWriter(
        bool(re.search(assets.load("words/import")["names_a_style"], words, re.I))
    )
    try:
        text = _collapsed(writer.write(root))
    except RecursionError:
        raise Unusable("its HTML is nested too deeply") from None
    text = text.replace(_KEPT_SPACE, " ").replace(_KEPT_LINE, "\n")
    return Rich(text.strip(), tuple(writer.pictures), note or writer.note)


def _parse(markup: str) -> Element:
    markup = re.sub(r"«math\b.*?(?:«/math»|$)", _from_wiris, markup, flags=re.DOTALL)
    if markup.count("<") > MAX_TAGS:
        raise Unusable(f"its text has over {MAX_TAGS:,} HTML tags")
    markup = re.sub(r"\{mlang +([\w, -]+)\}", r'<lang lang="\1">', markup)
    markup = re.sub(r"</(su[bp])><\1>", "", markup.replace("{mlang}", "</lang>"))
    markup = _RAISED_FRACTION.sub(
        r'<span class="frac"><span>\1</span><span>\2</span></span>', markup
    )
    # A < that no > follows would take the rest of the text with it.
    closed, bracket, rest = markup.rpartition(">")
    page = f"<body>{closed}{bracket}{rest.replace('<', '&lt;')}".encode(errors="ignore")
    root = etree.fromstring(page, etree.HTMLParser(encoding="utf-8", huge_tree=True))
    etree.strip_tags(root, etree.Comment, etree.ProcessingInstruction)
    for node in root.iter(etree.Element):
        if prefixed := re.fullmatch(r"\w+:(m[a-z]+)", node.tag):
            node.tag = prefixed[1]
    return root


def _from_wiris(found: re.Match[str]) -> str:
    """Inside an attribute, its quotation marks have to stay as they are."""
    is_attribute = found.string.endswith(('="', "='"), 0, found.start())
    return found[0] if is_attribute else found[0].translate(_WIRIS)


def _keep_one_language(root: Element) -> str | None:
    """Moodle shows a student only their own version of a text that it has in several."""
    versions = root.xpath("//lang[@lang] | //*[@lang and contains(@class, 'multilang')]")
    codes = [re.split(r"[-_, ]", each.get("lang").strip().lower())[0] for each in versions]
    if len(set(codes)) < 2:
        return None
    kept = next(code for code in (*_LANGUAGES, *codes) if code in codes)
    for version, code in zip(versions, codes, strict=True):
        if code != kept:
            version.clear(keep_tail=True)
    return f'It is written in several languages, and only "{kept}" is kept.'


class _MarkupWriter:
    def __init__(self, keeps_stress: bool) -> None:
        """`keeps_stress`: the text speaks of its own bold or italics."""
        self._keeps_stress = keeps_stress
        self.pictures: list[str] = []
        self.note: str | None = None

    def write(self, node: Element, before: str = "", after: str = "") -> str:
        """`before` and `after` are the text on either side of it."""
        tag, style = node.tag, _style_of(node)
        if tag == "script" and node.get("type", "").startswith("math/tex"):
            return rf"\({node.text or ''}\)"
        if not isinstance(tag, str) or tag in _UNSHOWN or _is_hidden(node):
            return ""
        if tag in _PLAYED:
            raise Unusable("it needs a sound, a video or another page, which Meno cannot show")
        is_greek = node.get("face", "").lower() == "symbol" or re.search(r"family:\W?symbol", style)
        if is_greek and re.search("[A-Za-z]", "".join(node.itertext())):
            raise Unusable("it uses the Symbol font, whose p is π: type the signs themselves")
        if tag == "math":
            return mathml.write(node, before, after)
        if tag == "img":
            return self._write_picture(node)
        if tag == "svg":
            self.pictures.append("a drawing in SVG")
            return ""
        if tag == "input":
            return BLANK
        if tag == "pre":
            return f"\n{_preformatted(node)}\n"
        if parts := _fraction_parts(node):
            over, under = (" ".join(self._write_inside(part).split()) for part in parts)
            return scripts.write_fraction(over, under, before, after)
        if tag == "tr":
            return "\n" + " | ".join(map(self._write_cell, node)) + "\n"
        inner = self._write_list(node) if tag == "ol" else self._write_inside(node, before, after)
        inner = self._mark(tag, style, inner, after)
        return f"\n{inner}\n" if tag in _BLOCKS or "display:block" in style else inner

    def _write_inside(self, node: Element, before: str = "", after: str = "") -> str:
        line_end = "\n" if re.search("white-space:(pre|break)", _style_of(node)) else " "
        text = (node.text or "").replace("\n", line_end)
        for child in node:
            tail = (child.tail or "").replace("\n", line_end)
            sibling = child.getnext()
            following = tail or (after if sibling is None else sibling.text or "")
            text += self.write(child, (before + text[-2:])[-2:], following) + tail
        return text

    def _write_cell(self, cell: Element) -> str:
        span = cell.get("colspan", "")
        text = "; ".join(_collapsed(self.write(cell)).split("\n"))
        return text + " | " * (int(span) - 1 if re.fullmatch(r"[1-9]\d?", span) else 0)

    def _write_list(self, listing: Element) -> str:
        """Options such as "I and III only" name a list's items by the labels that it showed."""
        step = 1 if listing.get("reversed") is None else -1
        number = _whole(listing.get("start"), 1 if step > 0 else len(listing.findall("li")))
        lines = []
        for item in listing:
            text = self.write(item).strip()
            if item.tag == "li":
                number = _whole(item.get("value"), number)
                text, number = f"{_label(listing, number)}. {text}", number + step
            lines.append(text)
        return "\n".join(lines)

    def _mark(self, tag: str, style: str, inner: str, after: str) -> str:
        is_inline = tag not in _BLOCKS and tag not in ("td", "th", "tbody", "thead", "a")
        if re.search(r"text-decoration[^;]*overline", style) or (
            is_inline and _ruled("top", style)
        ):
            inner = scripts.combine(inner, scripts.OVERLINE)
        is_underlined = tag == "u" or re.search(r"text-decoration[^;]*underline", style)
        if (is_underlined and tag != "a") or (is_inline and _ruled("bottom", style)):
            if any(map(str.isalnum, inner)):
                self.note = "Its underlined text is shown between _ and _."
            inner = scripts.underline(inner)
        if tag in ("s", "strike", "del") or "line-through" in style:
            inner = scripts.combine(inner, scripts.STRUCK)
        if tag == "sup" or "vertical-align:super" in style:
            return scripts.raise_text(inner, after)
        if tag == "sub" or "vertical-align:sub" in style:
            return scripts.lower_text(inner, after)
        if tag == "q":
            return f"“{inner}”"
        is_stressed = tag in _STRESSED or (
            is_inline and re.search(r"font-weight:(bold|[6-9])|italic|background", style)
        )
        return scripts.enclose(inner, "*") if is_stressed and self._keeps_stress else inner

    def _write_picture(self, node: Element) -> str:
        """Editors draw a formula as a picture, and keep its LaTeX or MathML beside it."""
        if formula := node.get("data-mathml"):
            return self.write(_parse(formula))
        is_formula = re.search("equation_image|texrender", node.get("class", ""))
        title = node.get("title") or node.get("alt")
        if latex := node.get("data-equation-content") or (is_formula and title):
            return rf"\({latex}\)"
        if source := node.get("src", "").strip():
            self.pictures.append(source)
        return " "


def _style_of(node: Element) -> str:
    return "".join(node.get("style", "").lower().split())


def _ruled(side: str, style: str) -> bool:
    return bool(re.search(rf"border-{side}:[^;]*solid", style))


def _is_hidden(node: Element) -> bool:
    """MathJax and KaTeX draw a copy of a formula beside its source."""
    is_copy = re.match(r"katex-html|MathJax_Preview", node.get("class", ""))
    return bool(is_copy) or node.get("hidden") is not None or "display:none" in _style_of(node)


def _fraction_parts(node: Element) -> list[Element]:
    """The top and bottom of a fraction that is stacked by a style sheet, or in a small table."""
    if len(node) > 3 or (node.text or "").strip() or any((n.tail or "").strip() for n in node):
        return []
    parts = node.xpath("tr/td | tbody/tr/td") if node.tag == "table" else list(node)
    parts = [part for part in parts if "".join(part.itertext()).strip() not in ("", "/", "⁄")]
    if len(parts) != 2 or node.tag in ("tr", "body") or len(node.findall(".//tr")) == 1:
        return []
    has_bar = _ruled("bottom", _style_of(parts[0])) or _ruled("top", _style_of(parts[1]))
    is_inline = node.tag in ("span", "table") or "inline" in _style_of(node)
    return parts if (has_bar and is_inline) or "frac" in node.get("class", "") else []


def _preformatted(node: Element) -> str:
    for line_break in node.iter("br"):
        line_break.text = "\n"
    code = "".join(node.itertext()).strip("\n").expandtabs(4).replace("\xa0", " ")
    return code.replace(" ", _KEPT_SPACE).replace("\n", _KEPT_LINE)


def _whole(text: str | None, otherwise: int) -> int:
    return int(text) if text and re.fullmatch(r"-?\d{1,4}", text) else otherwise


def _label(listing: Element, number: int) -> str:
    kind, style = listing.get("type", ""), listing.get("style", "")
    if kind in ("I", "i") or "-roman" in style:
        label = "X" * (number // 10) + _ROMAN_UNITS[number % 10]
    elif kind in ("A", "a") or "-alpha" in style or "-latin" in style:
        label = chr(ord("A") + (number - 1) % 26)
    else:
        return str(number)
    return label.lower() if kind.islower() or "lower-" in style else label


def _collapsed(text: str) -> str:
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.split("\n"))))
