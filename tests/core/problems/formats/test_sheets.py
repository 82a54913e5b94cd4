import csv
from datetime import date
from io import StringIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import MenoError
from core.problems.formats.sheets.keys import Answers
from tests.core.problems.banks import SAMPLES, only, read, reason, workbook

PLAIN = (SAMPLES / "plain.csv").read_text(encoding="utf-8")
ROWS = list(csv.reader(StringIO(PLAIN)))
HEADER = "Question,Option 1,Option 2,Option 3,Answer\n"
KAHOOT = [
    None,
    "Question - max 120 characters",
    *(f"Answer {number} - max 75 characters" for number in "1234"),
    "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
    "Correct answer(s) - choose at least one",
]


def saved(rows, **dialect):
    text = StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def test_a_plain_sheet_gives_each_kind_of_answer():
    buns, cork, half, ice = read("quiz.csv", PLAIN).problems
    assert (buns.options, buns.answer, buns.grade) == (("6", "7", "12"), "7", 2)
    assert buns.solution == "Add the two sales."
    assert (cork.answer, half.answer, half.options) == ("a cork", "1234.5", ())
    assert (ice.options, ice.answer) == (("True", "False"), "False")


@pytest.mark.parametrize(
    "content",
    [
        saved(ROWS, delimiter=";"),
        saved(ROWS, delimiter="\t", lineterminator="\r"),
        "\ufeffsep=;\n" + saved(ROWS, delimiter=";", quoting=csv.QUOTE_ALL),
        saved([["Questions"], ["Year 4, spring"], [], *ROWS, [""] * 7]),
        saved([["Question", "Options", "", "", "Key"], *ROWS]),
        saved([[f" {heading.upper()} " for heading in ROWS[0]], *ROWS[1:]]),
        saved([*ROWS[:3], [], ROWS[0], *ROWS[3:]]),
        saved([["", *reversed(row), "unknown"] for row in ROWS]),
        PLAIN.replace("é", "e\u0301").replace(",B,2,", ",b),Year 2,"),
        PLAIN.replace("Answer,", "Correct answer (A/B/C),"),
        saved([[number or "Q", *row] for number, row in enumerate(ROWS)]),
        workbook(Notes=[["Read me"]], Quiz=[["A title"], [], *ROWS]),
    ],
    ids=range(12),
)
def test_a_sheet_reads_the_same_however_it_was_saved(content):
    reading = read("quiz.csv", content)
    assert (reading.problems, reading.skipped) == (read("quiz.csv", PLAIN).problems, [])


@pytest.mark.parametrize("key", ["B", "b.", "(B)", "2", "2.0", "Option 2", "SNOW", "B) snow"])
def test_a_key_may_be_a_letter_a_number_or_the_text(key):
    assert only("q.csv", f"{HEADER}Which is frozen?,rain,snow,mist,{key}").answer == "snow"


@pytest.mark.parametrize("row", ["What is 1 + 1?,2,3,4,2", "Which blood group?,B,A,O,A"])
def test_a_key_that_could_be_a_position_or_a_text_is_not_guessed(row):
    assert "is ambiguous" in reason("q.csv", HEADER + row)
    assert read("q.csv", HEADER + row).ambiguous


def test_the_teacher_can_say_what_the_answer_column_holds():
    sheet = f"{HEADER}What is 1 + 1?,2,3,4,2"
    told = (Answers.TEXT, Answers.POSITION, Answers.FROM_ZERO)
    assert [only("q.csv", sheet, answers).answer for answers in told] == ["2", "3", "4"]
    assert only("q.csv", sheet.replace("Answer", "Correct option number")).answer == "3"


def test_a_zero_among_the_keys_puts_every_position_in_doubt():
    reading = read("q.csv", f"{HEADER}Frozen?,snow,rain,mist,0\nWet?,sand,rain,dust,1")
    assert reading.problems == []
    assert "counted from 0" in reading.skipped[1].text


def test_a_slip_in_a_column_of_texts_is_not_taken_for_a_position():
    rows = "5 + 5?,10,20,30,10\n10 + 10?,10,20,30,20\n15 + 15?,10,20,30,1"
    reading = read("q.csv", HEADER + rows)
    assert [each.answer for each in reading.problems] == ["10", "20"]
    assert reading.skipped[0].place == "row 4"


@given(st.permutations("1234"), st.sampled_from("1234"))
def test_a_key_is_read_only_when_both_of_its_meanings_agree(options, key):
    reading = read("q.csv", f"Question,A,B,C,D,Answer\nWhich?,{','.join(options)},{key}")
    agree = options[int(key) - 1] == key
    assert [each.answer for each in reading.problems] == [key] * agree


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Frozen?,rain,snow,mist,E", 'the answer "E" is not one of the 3 options (A to C).'),
        ("Frozen?,rain,,mist,B", "is not one of the 2 options"),
        ('Wet?,rain,snow,sand,"1, 2"', "marks several options"),
        ("Frozen?,rain,snow,mist,", "its answer is empty"),
        (",rain,snow,mist,B", "its question is empty"),
        ("Frozen?,snow,,,A", "fewer than two"),
        ("Rain, or snow?,rain,snow,mist,B", "more cells than the header"),
        ("Half of 6?,,,,#DIV/0!", "spreadsheet error"),
    ],
)
def test_a_row_that_cannot_be_used_gets_its_reason(row, cause):
    assert cause in reason("q.csv", HEADER + row)


def test_an_unclosed_quote_does_not_swallow_the_rows_below_it():
    with pytest.raises(MenoError, match="line 3: a quotation mark"):
        read("q.csv", 'Question,Answer\n1 + 1?,2\n"2 + 2?,4\n3 + 3?,6\n')


def test_letters_are_not_taken_for_answers_when_the_options_were_not_found():
    reading = read("q.csv", "Question,Left,Right,Answer\nFrozen?,rain,snow,B\nWet?,rain,sand,A")
    assert reading.problems == []
    assert "Option A" in reading.skipped[0].text


def test_a_row_with_two_different_answers_is_left_out():
    assert 'could be "snow" or "TRUE"' in reason("q.csv", "Question,Answer,Correct\nIcy?,snow,TRUE")


def test_a_sheet_with_no_answer_column_has_no_key_until_the_teacher_says_where_it_is():
    sheet = "question,choice1,choice2\nFrozen?,snow,rain"
    assert only("q.csv", sheet).answer is None
    assert only("q.csv", sheet, Answers.FIRST).answer == "snow"


@pytest.mark.parametrize("cell", ["rain|snow", "rain; snow", "A) rain\nB) snow", '["rain","snow"]'])
def test_the_options_may_share_one_cell(cell):
    problem = only("q.csv", saved([["Question", "Options", "Answer"], ["Frozen?", cell, "B"]]))
    assert (problem.options, problem.answer) == (("rain", "snow"), "snow")


def test_kahoots_keys_are_positions_and_its_numbered_empty_rows_are_no_questions():
    rows = [[], [None, "Quiz template"], KAHOOT, [1, "1 + 1?", 3, 1, 2, None, 20, 3.0], [2], [3]]
    assert only("kahoot.xlsx", workbook(Sheet1=rows)).answer == "2"


@pytest.mark.parametrize(
    "header",
    [
        '"Blooket\nImport Template",,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,'
        '"Answer 3\n(Optional)","Answer 4\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)",'
        '"Correct Answer(s)\n(Only include Answer #)"\n',
        ",,,,,,,\n",
    ],
    ids=["template", "blank headings"],
)
def test_blookets_keys_are_positions(header):
    assert only("blooket.csv", f"{header}1,1 + 1?,2,1,,,20,1.0\n2,,,,,,,\n").answer == "2"


def test_quizizz_rows_are_read_by_their_type():
    options = [f"Option {number}" for number in "123"]
    rows = [
        ["Question Text", "Question Type", *options, "Correct Answer", "Time in seconds"],
        ["Text of the question\n\n(required)", "Question Type", "Text for option 1"],
        ["1 + 2?", None, 3, 1, 2, 1, 30],
        ["Frozen water is ___.", "Fill-in-the-Blank", "ice", "snow"],
        ["Which are even?", "Checkbox", 2, 4, 5, "1,2"],
        ["Did you enjoy it?", "Poll", "yes", "no"],
    ]
    reading = read("quizizz.xlsx", workbook(Quiz=rows))
    assert [(p.answer, p.accepted) for p in reading.problems] == [("3", ()), ("ice", ("snow",))]
    assert [remark.place for remark in reading.skipped] == ["row 5", "row 6"]


def test_a_right_answer_beside_wrong_ones_is_always_a_text():
    sheet = "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\n1 + 1?,2,3,1"
    problem = only("gimkit.csv", sheet)
    assert (problem.options, problem.answer) == (("2", "3", "1"), "2")


@pytest.mark.parametrize(
    ("value", "style", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (0.25, "0%", "25%"),
        (1 / 3, "# ?/?", "1/3"),
        (2.5, '"$"#,##0.00', "$2.50"),
        (date(1969, 7, 20), "yyyy-mm-dd", "1969-07-20"),
    ],
)
def test_a_workbooks_number_is_read_as_it_was_shown(value, style, shown):
    book = workbook({"B2": style}, Quiz=[["Question", "Answer"], ["How much?", value]])
    assert only("q.xlsx", book).answer == shown


def test_a_fraction_that_became_a_date_is_pointed_out():
    book = workbook({"B2": "d-mmm"}, Quiz=[["Question", "Answer"], ["Half?", date(2025, 1, 2)]])
    assert 'turned a cell into "2-Jan"' in reason("q.xlsx", book)


def test_every_sheet_of_a_workbook_is_read_and_named():
    header = ["Question", "Answer"]
    book = workbook(Sums=[header, ["1 + 1?", 2]], Words=[header, ["Frozen water?", "ice"]])
    assert read("q.xlsx", book).places == ['sheet "Sums", row 2', 'sheet "Words", row 2']
