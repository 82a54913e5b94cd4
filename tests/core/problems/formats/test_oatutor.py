import pytest

from core.errors import MenoError
from core.problems.files import archives
from core.problems.formats import latex
from core.problems.formats.oatutor import reader
from core.problems.formats.oatutor.text import plain
from core.problems.importing import read_file
from core.problems.problem import Problem
from tests.core.problems.banks import only, picture, read, reason, zipped
from tests.core.problems.library import LIBRARY, part, problem_files, read_part

PART = "content-pool/level2/steps/level2a/level2a.json"


def test_each_part_is_a_problem_with_its_skills_source_and_licence():
    first, second, third = read("library.zip", zipped(LIBRARY)).problems
    assert [each.id for each in (first, second, third)] == ["level2a", "level2b", "level10a"]
    assert (first.question, first.answer) == ("Solve the equation:\n11x + 6 = 83", "7")
    assert (first.title, first.subject) == ("Balancing", "Algebra")
    assert (first.skills, second.skills) == (("Keep sides level", "Undo adding"), ("Balancing",))
    assert [*map(str, first.attribution)] == ["A Small Book (CC BY 4.0)", "Hint Club (CC BY 4.0)"]
    assert first.attribution[0].licence_url == "https://example.org/by"
    assert only("saved.jsonl", first.model_dump_json()) == first


def test_a_problem_without_a_source_keeps_the_fingerprint_that_it_had():
    assert "attribution" not in Problem(question="Why?").model_dump_json()


def test_a_folder_and_any_zip_of_it_are_read_alike(tmp_path):
    for path, content in LIBRARY.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(content, encoding="utf-8-sig")
    (tmp_path / "content-pool" / "linked").symlink_to(tmp_path / "content-pool" / "level2")
    expected = read("library.zip", zipped(LIBRARY)).problems
    assert read_file(tmp_path).problems == expected
    for rename in (lambda path: f"Content-main/{path}", lambda path: path.replace("/", "\\")):
        files = {rename(path): content for path, content in LIBRARY.items()}
        assert read("library.zip", zipped(files | {f"__MACOSX/{PART}": "x"})).problems == expected
    alone = read_file(tmp_path / "content-pool" / "level2")
    assert (alone.places, alone.skipped) == (["level2a", "level2b"], [])
    assert "no skillModel.json" in alone.warnings[0]


def test_another_folder_and_a_library_past_its_limits_are_refused(tmp_path, monkeypatch):
    with pytest.raises(MenoError, match="not an OATutor library"):
        read_file(tmp_path)
    monkeypatch.setattr(reader, "MAX_PARTS", 2)
    with pytest.raises(MenoError, match="over 2 questions"):
        read("library.zip", zipped(LIBRARY))
    with pytest.raises(MenoError, match="over 3 files"):
        archives.Archive("library.zip", zipped(LIBRARY), archives.ArchiveLimits(3, 10**6))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{", "level2a.json is not JSON"),
        (b"\xff\xfe", "not UTF-8"),
        ("[]", "not in OATutor's format"),
        ("{}", '"stepAnswer" is missing'),
        ('{"stepAnswer": ["1"], "problemType": "MatrixInput"}', "is a matrix"),
        ('{"stepAnswer": ["1"], "answerType": "short-essay"}', "essay"),
        ('{"stepAnswer": ["@{n}"]}', 'no value for its variable "n"'),
        (
            '{"stepAnswer": ["1"], "problemType": "MultipleChoice", "choices": ["2", "3"]}',
            "no option is marked",
        ),
    ],
)
def test_a_part_that_cannot_be_used_is_named_and_the_rest_are_read(content, cause):
    reading = read("library.zip", zipped(LIBRARY | {PART: content}))
    assert reading.places == ["level2b", "level10a"]
    assert [(each.place, cause in each.text) for each in reading.skipped] == [("level2a", True)]


def test_a_heading_is_the_title_and_says_what_to_do_with_a_bare_formula():
    files = problem_files("sums", part("$$x^2 x^3$$", "$$x^5$$"), title="Simplifying with Powers")
    problem = only("library.zip", zipped(files))
    assert (problem.title, problem.question) == ("Simplifying with Powers", "Simplify:\nx² x³")


def test_a_heading_alone_is_no_question():
    files = problem_files("bare", part("", "4"), title="Simplifying with Powers")
    assert reason("library.zip", zipped(files)) == "its question is empty."


def test_variables_units_and_pictures_are_put_in():
    files = problem_files(
        "rug",
        part("How far is it round?", "@{round}", units="metres"),
        title="Rugs",
        body="A square rug is @{side} m wide.\\n##rug.gif##",
        variabilization={"side": ["3", "5"], "round": [12, 20]},
    )
    files["content-pool/rug/figures/rug.gif"] = picture(kind="GIF")
    problem = only("library.zip", zipped(files))
    lines = ["A square rug is 3 m wide.", "How far is it round?", "Give your answer in metres."]
    assert (problem.question.split("\n"), problem.answer) == (lines, "12")
    assert problem.image.startswith("data:image/webp")


def test_two_options_that_are_the_same_money_are_both_right():
    choices = ["$1,300", "$$\\$1300.00$$", "$130"]
    reading = read_part("How much?", "$1,300", problemType="MultipleChoice", choices=choices)
    assert (reading.problems[0].answer, reading.problems[0].accepted) == ("$1,300", ("$1300.00",))
    assert "same answer" in reading.notes[0].text


def test_a_part_that_rests_on_an_earlier_one_is_pointed_out():
    parts = part("What is 3 + 8?", "11"), part("Double the previous answer.", "22")
    [note] = read("library.zip", zipped(problem_files("two", *parts))).notes
    assert (note.place, "earlier part" in note.text) == ("twob", True)


@pytest.mark.parametrize(
    ("formula", "text"),
    [
        (r"\frac{3}{7} x-2", "(3/7)x - 2"),
        (r"6\div\frac{1}{2}", "6 ÷ (1/2)"),
        (r"2\frac{1}{3}", "2 1/3"),
        (r"\frac{x+1}{2x}", "(x + 1)/(2x)"),
        (r"\frac{\frac{1}{2}}{5}", "(1/2)/5"),
        (r"{\left(x-4\right)}^2", "(x - 4)²"),
        (r"{\left(a\right)\left(b\right)}^2", "((a)(b))²"),
        (r"{10}^{-3}+2^{n+1}", "10⁻³ + 2^(n+1)"),
        (r"x^{\frac{1}{2}}", "x^(1/2)"),
        (r"\sqrt{2} x+\sqrt{x+1}-\sqrt[3]{8}", "√(2)x + √(x + 1) - ∛8"),
        (r"-|-6|-|y|", "-|-6| - |y|"),
        (r"x \leq -5", "x ≤ -5"),
        (r"\sin\left(\theta\right)=\frac{\pi}{6}", "sin(θ) = π/6"),
        (r"\log_{2}\left(8\right)", "log₂(8)"),
        (r"\int_0^1 x", None),
        (r"\begin{bmatrix} 1 \end{bmatrix}", None),
        (r"\frac{1}", None),
        ("{" * 900, None),
    ],
)
def test_a_formula_is_written_to_mean_the_same_or_not_at_all(formula, text):
    assert latex.write(formula) == text


def test_the_quirks_of_oatutors_text_are_undone():
    text = r"Pay $$\$4, 210.50$$, or $3.\nFill $$___$$ in $$(\\frac{1}{2},3)$$ and $$\sum n$$."
    lines = ["Pay $4,210.50, or $3.", r"Fill _____ in (1/2,3) and \(\sum n\)."]
    assert plain(text, {}).text.split("\n") == lines
