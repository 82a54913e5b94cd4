import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ui.student.markup import DISPLAY, INLINE, to_html


def formulas(text):
    marked = f"[{INLINE[0]}{DISPLAY[0]}](.*?) [{INLINE[1]}{DISPLAY[1]}]"
    return re.findall(marked, to_html(text))


@pytest.mark.parametrize(
    "text",
    [
        "It costs $5 and $3.",
        "$5+$3=$8",
        "$5, or 5$ in Quebec",
        "5$+3$",
        "between $.50 and $.75",
        "$2-$.50",
        "一本$5，两本10$",
        "US$4 or US$6",
        r"\$5 and \$x",
        "3*4*5 and a_b_c",
        r"$\frac{1}{2$ is cut off",
        "# 1. [a](b) ![c](d) <b>e</b> &amp;\n\n  - f",
    ],
)
def test_prices_sums_and_markup_stay_as_typed(text):
    assert "<" not in to_html(text)
    assert html.unescape(to_html(text)) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Is $x$ more than $2y + 1$?", ["x", "2y + 1"]),
        (r"Pay $5 for $\frac{1}{2}$ of it.", [r"\frac{1}{2}"]),
        (r"$ x^2 $ and \(a<b\)", ["x^2", r"a\lt b"]),
        ("$$\n1+1\n$$ or \\[2\\]", ["1+1", "2"]),
        (r"$\$5 \times 2$", [r"\$5 \times 2"]),
        ("`$x$` is code", []),
    ],
)
def test_formulas_are_found(text, expected):
    assert formulas(text) == expected


def test_code_keeps_its_indentation_and_is_highlighted():
    drawn = str(to_html("Look:\n```python\nif a < b:\n\n    print('$x$')\n```"))
    assert '<span class="k">if</span>' in drawn
    assert html.unescape(re.sub("<.*?>", "", drawn)) == "Look:if a < b:\n\n    print('$x$')\n"


PIECES = [*"$`\\{}()[]<>&\n x5/^", "```", "$$", "<img src=x>", "&lt;", r"\(", r"\)", *INLINE]


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_no_text_can_add_a_tag_or_leave_a_formula_open(text):
    drawn = str(to_html(text))
    ours = r'</?(?:span|code|pre)(?: class="[\w -]+")?(?: tabindex="0")?>'
    assert not re.search("[<>]", re.sub(ours, "", drawn))
    marks = "".join(re.findall("[\ue000-\ue003]", drawn))
    assert re.fullmatch(f"({''.join(INLINE)}|{''.join(DISPLAY)})*", marks)


@pytest.mark.parametrize(
    ("text", "shapes"),
    [
        ("1 1/2 + 3/4.", ["fraction", "fraction"]),
        ("x^2 + 10^-3 + 2^(n+1)", ["power"] * 3),
        ("是3/4吗", ["fraction"]),
        ("6/2^2", ["power"]),
        ("1/2/2024, 1.5/3, 3/4.5, 1/2x, km/h, ^_^ and `7/2`", []),
    ],
)
def test_typed_fractions_and_powers_are_typeset_and_still_read_as_typed(text, shapes):
    drawn = str(to_html(text))
    assert re.findall('class="(fraction|power)"', drawn) == shapes
    assert re.sub("<.*?>", "", drawn) == text.replace("`", "")
    assert "<span" not in to_html(text, is_programming=True)
