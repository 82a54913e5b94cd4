import csv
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
    assert read("q.csv", HEADER + row).doubts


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
        ('Where?,1,2,3,"(1, 2)"', "is not one of the 3 options"),
        ("Half of 5?,2,3,4,2.3", "is not one of the 3 options"),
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
    keys = [(each.answer, each.accepted) for each in reading.problems]
    assert keys == [("3", ()), ("ice", ("snow",)), ("2; 4", ())]
    assert [remark.place for remark in reading.skipped] == ["row 6"]


def test_a_right_answer_beside_wrong_ones_is_always_a_text():
    sheet = "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\n1 + 1?,2,3,1"
    problem = only("gimkit.csv", sheet)
    assert (problem.options, problem.answer) == (("2", "3", "1"), "2")


@pytest.mark.parametrize(
    ("cell", "options"),
    [
        ("2,500, 25, 250", ("2,500", "25", "250")),
        ("(1, 3),(3, 1)", ("(1, 3)", "(3, 1)")),
        ("[0; 1); (0; 1]", ("[0; 1)", "(0; 1]")),
        ("|a| | |b| | P(A | B)", ("|a|", "|b|", "P(A | B)")),
        ("|n|+1, n", ("|n|+1", "n")),
        ("<|>|=", ("<", ">", "=")),
        ("a. red, dark b. blue", ("red, dark", "blue")),
        ("['x', 'y']", ("x", "y")),
        ("[0.50, 2]", ("0.50", "2")),
        ("1 &lt; 2; m<sup>2</sup>", ("1 < 2", "m²")),
    ],
)
def test_an_option_is_not_cut_at_its_own_commas_or_bars(cell, options):
    problem = only("q.csv", saved([["Question", "Options", "Answer"], ["Which?", cell, "A"]]))
    assert problem.options == options


@pytest.mark.parametrize("cell", ["|y|", "2|y|+1", "[0, 5]", "1,000"])
def test_one_accepted_answer_stays_whole(cell):
    sheet = saved([["Question", "Answer", "Accepted"], ["Which?", "x", cell]])
    assert only("q.csv", sheet).accepted == (cell,)


@pytest.mark.parametrize(
    ("headings", "cells", "answer", "bounds"),
    [
        ("Unit", "12,N", "12 N", None),
        ("Units", "12,Newtons", "12 Newtons", None),
        ("Unit", "12,Forces", "12", None),
        ("Unit,Tolerance", "2.50,£,0.05", "£2.50", (2.45, 2.55)),
        ("Tolerance", "20 kg,10%", "20 kg", (18, 22)),
        ("Tolerance", "20 kg,+/- 1 kg", "20 kg", (19, 21)),
        ("Tolerance", "3 x 10^8,1%", "3 x 10^8", (2.97e8, 3.03e8)),
        ("Tolerance", "1/4,0.05", "1/4", (0.2, 0.3)),
        ("Min,Max", "5,4.5,6", "5", (4.5, 6)),
        ("Range", ",-3 - -1", "-2", (-3, -1)),
        ("Range", "5 cm,4-6", "5 cm", (4, 6)),
        ("Hint", "50 ± 2 g,", "50 g", (48, 52)),
        ("Hint", "1 ± 3,", "1 ± 3", None),
    ],
)
def test_a_number_keeps_its_unit_and_its_margin(headings, cells, answer, bounds):
    problem = only("q.csv", f"Question,Answer,{headings}\nHow much?,{cells}")
    assert (problem.answer, problem.range) == (answer, bounds)


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Question,Answer,Tolerance\nHow far?,2 m,5 cm", "not in the answer's unit"),
        ("Question,Answer,Min,Max\nHow far?,9,1,2", "outside its range"),
        ("Question,Answer\nWhat is half of a half?,04-Jan", 'turned a cell into "04-Jan"'),
        ("Question,Answer\nGive 2 to 8 as a ratio.,01:04", 'turned a cell into "01:04"'),
        ('Question,Options,Answer\nLargest?,"1,500,20",A', "could part options or digits"),
        ("Question,First,Second,Answer\nFrozen?,rain,snow,2", 'under "First", "Second"'),
        ("Question,Picks,Answer\nFrozen?,rain|snow,2", 'under "Picks"'),
        ("Question,X,Y,Answer\nWhich of these is frozen?,rain,hail,snow", 'under "X", "Y"'),
    ],
)
def test_a_row_whose_meaning_is_in_doubt_is_left_out(sheet, cause):
    assert cause in reason("q.csv", sheet)


@pytest.mark.parametrize(
    "sheet",
    [
        "Question,Pick A,Pick B,Answer\nFrozen?,rain,snow,2",
        "Question,1,2,Answer\nFrozen?,rain,snow,B",
        "Question,A,B\nFrozen?,rain,*snow",
        "Question,Answer\nFrozen? A) rain B) snow,B",
        'Question,Answer\nFrozen?,"Wrong: rain; Right: snow"',
        'Text of the question,"Choices (comma separated)",Key (letter)\nFrozen?,"rain,snow",B',
    ],
)
def test_options_are_found_under_other_headings(sheet):
    problem = only("q.csv", sheet)
    assert (problem.options, problem.answer) == (("rain", "snow"), "snow")


@pytest.mark.parametrize(
    "sheet",
    ["Q,A\nCold water,ice", "Front,Back\nCold water,ice", "Word,Meaning\nice,Cold water"],
)
def test_two_columns_are_a_question_and_its_answer(sheet):
    problem = only("q.csv", sheet)
    assert (problem.question, problem.answer) == ("Cold water", "ice")


def test_each_filled_column_that_is_not_used_is_named():
    sheet = "Question,Answer,Points,Difficulty,Subject,Topic,Empty,\n1 + 1?,2,1,easy,Maths,Sums,,x"
    reading = read("q.csv", sheet)
    assert reading.problems[0].answer == "2"
    assert reading.unused == ['"Points"', '"Difficulty"', '"no heading (column 8)"', '"Topic"']


def test_a_passage_goes_before_its_question_and_a_row_that_may_share_it_is_pointed_out():
    reading = read("q.csv", "Question,Context,Answer\nLegs?,Tom has 3 hens.,6\nWings?,,6")
    assert reading.problems[0].question == "Tom has 3 hens.\nLegs?"
    assert [(note.place, "no passage" in note.text) for note in reading.notes] == [("row 3", True)]


def test_a_question_about_html_keeps_its_tags():
    assert only("q.csv", "Question,Answer\nWhich tag ends it?,</p>").answer == "</p>"


@pytest.mark.parametrize(
    ("row", "kind", "answer"),
    [
        ('Wet?,rain,snow,sand,"1, 2"', "select_all", "rain; snow"),
        ("Wet?,rain,snow,sand,snow; rain", "select_all", "rain; snow"),
        ("Put them in order.,two,one,three,BAC", "ordered_list", "one; two; three"),
        ("Put them in order.,one,two,three,A > B > C", "ordered_list", "one; two; three"),
    ],
)
def test_a_key_may_name_several_options(row, kind, answer):
    problem = only("q.csv", HEADER + row)
    assert (problem.kind, problem.answer) == (kind, answer)
    assert problem.options != problem.listed_options


def test_any_of_kahoots_several_right_options_counts():
    problem = only("k.xlsx", workbook(Quiz=[KAHOOT, [1, "1 + 1?", 2, 3, "two", None, 20, "1,3"]]))
    assert (problem.kind, problem.answer, problem.accepted) == (None, "2", ("two",))


def test_a_sheet_that_mixes_letters_and_texts_is_settled_row_by_row():
    sheet = f"{HEADER}Frozen?,rain,snow,mist,B\n1 + 1?,2,3,4,2\n1 + 2?,2,3,4,2\n5 + 5?,8,9,10,10"
    doubt = read("q.csv", sheet).doubts[0]
    assert (doubt.place, doubt.keys) == ("row 3", {Answers.TEXT: "2", Answers.POSITION: "3"})
    settled = {"row 3": Answers.TEXT, "row 4": Answers.POSITION}
    reading = read("q.csv", sheet, settled=settled)
    assert [each.answer for each in reading.problems] == ["snow", "2", "3", "10"]
    assert all(not read("q.csv", sheet, told).skipped for told in settled.values())


def test_a_layout_with_a_row_for_each_field_is_refused():
    sheet = "NewQuestion,SA\nQuestionText,Frozen water?\nPoints,1\nAnswer,100,ice\nHint,Cold"
    with pytest.raises(MenoError, match="a row of its own"):
        read("q.csv", sheet)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8"])
def test_excels_plain_csv_keeps_its_signs(encoding):
    reading = read(
        "q.csv", "Question,Answer\nWhat is £3 twice?,£6\nA right angle?,90°".encode(encoding)
    )
    assert [each.answer for each in reading.problems] == ["£6", "90°"]
    assert bool(reading.warnings) != encoding.startswith("utf")


def test_a_position_in_scientific_format_is_still_a_position():
    sheet = "Question,Option 1,Option 2,Correct option number\nSides of a square?,4,1,1.00E+00"
    assert only("q.csv", sheet).answer == "4"


@pytest.mark.parametrize("last", ["Total,42,3", "```"])
def test_a_row_of_totals_or_a_code_fence_is_no_question(last):
    assert only("q.csv", f"Question,Answer,Marks\nWhat is 6 x 7?,42,3\n{last}").answer == "42"


def test_a_sheet_may_name_each_questions_skills():
    sheet = "Question,Answer,Skills\nWhat is half of 18?,9,Halving; Times tables"
    assert only("q.csv", sheet).skills == ("Halving", "Times tables")
