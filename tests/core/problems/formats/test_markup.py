import pytest

from core.problems.formats.markup import from_html
from core.problems.formats.question import Unusable


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("H<sub>2</sub>O, 10<sup>-4</sup> and the 2<sup>nd</sup>", "H₂O, 10⁻⁴ and the 2nd"),
        ("<p>a<br>b</p><script>alert(1)</script><!-- c -->", "a\nb"),
        ("<table><tr><td>1</td><td>2</td></tr></table>", "1 | 2"),
        ("<ol><li>boil</li> <li>cool</li></ol>", "1. boil\n2. cool"),
        ("<pre>if a:\n    b()</pre>", "if a:\n    b()"),
        ("<b>Is</b> 1 < 2 &amp; a<b?", "Is 1 < 2 & a<b?"),
        ('<img class="equation_image" title="x^2" src="x.png">', r"\(x^2\)"),
        ("<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>", "1/2"),
        ("<math><mn>1</mn><mfrac><mn>1</mn><mn>2</mn></mfrac></math>", "1 1/2"),
        ("<math><mroot><mn>8</mn><mn>3</mn></mroot></math>", "8^(1/3)"),
        ("<math><mn>2</mn><mfenced><mi>x+1</mi></mfenced></math>", "2(x+1)"),
        ("<math><msup><mn>-2</mn><mn>2</mn></msup></math>", "(-2)²"),
        ("<math><msub><mi>log</mi><mn>2</mn></msub></math>", "log₂"),
        ("1<sup>3</sup>&frasl;<sub>4</sub> cups", "1 3/4 cups"),
        ('<ol type="I"><li>boil</li><li>cool</li></ol>', "I. boil\nII. cool"),
        ('<ol style="list-style-type: lower-alpha"><li>boil</li></ol>', "a. boil"),
        ('<ol start="4"><li>a</li><li value="9">b</li><li>c</li></ol>', "4. a\n9. b\n10. c"),
        ("2<sup>n+1</sup>, 2<sup>n</sup>x and u<sub>k-1</sub>", "2^(n+1), 2^(n)x and u_(k-1)"),
        ("10<sup>1</sup><sup>2</sup> Ca<sup>2+</sup>(aq)", "10¹² Ca²⁺(aq)"),
        ('CO<span style="vertical-align:sub">2</span>', "CO₂"),
        ('0.1<span style="border-top: 1px solid">45</span>', "0.14\u03055\u0305"),
        ("9<u>0</u>1 and she <u>ran off</u>", "9_0_1 and she _ran off_"),
        ("Is the bold word a noun? A <strong>cat</strong>.", "Is the bold word a noun? A *cat*."),
        ("<sup>x+1</sup>/<sub>2y</sub>", "(x+1)/(2y)"),
        ('6 ÷ <span><i style="border-bottom:1px solid">1</i><i>2</i></span>', "6 ÷ (1/2)"),
        ('<tr><td colspan="2">a<br>b</td><td>c</td></tr>', "a; b | | c"),
        ('a<span style="display: none">b</span><script type="math/tex">c</script>', r"a\(c\)"),
        ("<math><mfrac><mn>1</mn><mn>2</mn></mfrac><mi>x</mi></math>", "(1/2)x"),
        ("<math><msqrt><mn>2</mn><mi>x</mi></msqrt></math>", "√(2x)"),
        ("<math><msqrt><mn>2</mn></msqrt><mi>x</mi></math>", "√(2)x"),
        ("<m:math><m:mover><m:mn>7</m:mn><m:mo>˙</m:mo></m:mover></m:math>", "7\u0307"),
        ("<math><mi>sin</mi><mo>&#x2061;</mo><mi>x</mi></math>", "sin x"),
        ("«math»«msup»«mi»y«/mi»«mn»5«/mn»«/msup»«/math»", "y⁵"),
        ('<img src="f.png" data-mathml="«math a=¨b¨»«mi»y«/mi»«/math»">', "y"),
        (
            "<math><mo>(</mo><mtable><mtr><mtd><mn>5</mn></mtd></mtr>"
            "<mtr><mtd><mn>6</mn></mtd></mtr></mtable><mo>)</mo></math>",
            "([5], [6])",
        ),
    ],
)
def test_html_becomes_text_that_means_the_same(markup, text):
    assert from_html(markup).text == text


@pytest.mark.parametrize(
    "markup",
    [
        '<span lang="de" class="multilang">Hund</span><span lang="en" class="multilang">dog</span>',
        "{mlang fr}chien{mlang}{mlang en}dog{mlang}",
    ],
)
def test_of_a_text_in_several_languages_one_is_kept_and_that_is_said(markup):
    shown = from_html(markup)
    assert (shown.text, '"en" is kept' in shown.note) == ("dog", True)


@pytest.mark.parametrize(
    ("markup", "cause"),
    [
        ("<math><mlongdiv><mn>3</mn><mn>12</mn></mlongdiv></math>", "mlongdiv"),
        ('<math><mfrac linethickness="0"><mn>5</mn><mn>2</mn></mfrac></math>', "mfrac"),
        ('2<font face="Symbol">p</font>', "Symbol font"),
        ("<b></b>" * 10_001, "over 20,000 HTML tags"),
    ],
    ids=range(4),
)
def test_markup_whose_meaning_would_be_lost_is_refused(markup, cause):
    with pytest.raises(Unusable, match=cause):
        from_html(markup)
