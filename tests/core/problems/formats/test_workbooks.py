from datetime import date, time, timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from core.errors import MenoError
from tests.core.problems.banks import only, read, reason, workbook, zipped

HEADER = ["Question", "Answer"]


def rewritten(book, old, new):
    with ZipFile(BytesIO(book)) as parts:
        return zipped({path: parts.read(path).replace(old, new) for path in parts.namelist()})


@pytest.mark.parametrize(
    ("value", "style", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (0.25, "0%", "25%"),
        (1 / 3, "# ?/?", "1/3"),
        (2.5, '"$"#,##0.00', "$2.50"),
        (date(1969, 7, 20), "yyyy-mm-dd", "1969-07-20"),
        (date(1969, 7, 20), "mm-dd-yy", "1969-07-20"),
        (date(1969, 7, 20), "d mmmm yyyy", "20 July 1969"),
        (2 / 3, "0.0", "0.7"),
        (2 / 3, "General", "0.6666666667"),
        (2 / 3, "0.0%", "66.7%"),
        (-1.5, "# ?/?", "-1 1/2"),
        (5, "0.000", "5.000"),
        (45000, "0.0E+00", "4.5E+04"),
        (7, '0" cm"', "7 cm"),
        (-3, "0.00;[Red](0.00)", "-3.00"),
        (time(9, 5), "h:mm AM/PM", "9:05 AM"),
        (timedelta(hours=26), "[h]:mm", "26:00"),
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


def test_raised_lowered_and_underlined_text_in_a_cell_keeps_its_meaning():
    def block(text, **font):
        return TextBlock(InlineFont(**font), text)

    raised = [block("1", vertAlign="superscript"), block("2", vertAlign="superscript", b=True)]
    question = CellRichText("Is 10", *raised, " near 3", block("4", u="single"), "5?")
    answer = CellRichText("CO", block("2", vertAlign="subscript"))
    problem = only("q.xlsx", workbook(Quiz=[HEADER, [question, answer]]))
    assert (problem.question, problem.answer) == ("Is 10¹² near 3_4_5?", "CO₂")


def test_a_sheet_that_is_not_read_is_named():
    book = workbook(Notes=[["Read me"]], Blank=[], Quiz=[HEADER, ["1 + 1?", 2]])
    assert read("q.xlsx", book).unused == ['the sheet "Notes", which has no header row']


@pytest.mark.parametrize(
    "rows",
    [
        b"<row>" + b"<c/>" * 400_001 + b"</row>",
        b"".join(b'<row r="%d"><c r="XFD%d"/></row>' % (n, n) for n in range(3, 500)),
    ],
    ids=["many cells", "far cells"],
)
def test_a_workbook_with_a_mass_of_empty_cells_is_refused(rows):
    book = workbook(Quiz=[HEADER, ["1 + 1?", 2]])
    with pytest.raises(MenoError, match="far more cells"):
        read("q.xlsx", rewritten(book, b"</sheetData>", rows + b"</sheetData>"))
