"""Makes question banks for the readers' tests."""

import base64
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from PIL import Image

from core.problems.formats.sheets.keys import Answers
from core.problems.importing import read_upload

SAMPLES = Path(__file__).parent / "samples"


def read(name, content, answers=Answers.AUTO, settled=None):
    data = content.encode() if isinstance(content, str) else content
    return read_upload(name, data, answers, settled)


def only(name, content, answers=Answers.AUTO):
    """The one problem of a file that has nothing left out."""
    reading = read(name, content, answers)
    assert reading.skipped == []
    (problem,) = reading.problems
    return problem


def reason(name, content):
    """Why a file's one question is left out."""
    reading = read(name, content)
    assert reading.problems == []
    (remark,) = reading.skipped
    return remark.text


def workbook(formats=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for cell, style in (formats or {}).items():
            sheet[cell].number_format = style
    saved = BytesIO()
    book.save(saved)
    return saved.getvalue()


def zipped(files):
    saved = BytesIO()
    with ZipFile(saved, "w", ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return saved.getvalue()


def picture(size=(40, 20), kind="PNG", **options):
    saved = BytesIO()
    Image.new("RGB", size, "teal").save(saved, kind, **options)
    return saved.getvalue()


def opened(uri):
    return Image.open(BytesIO(base64.b64decode(uri.partition(",")[2])))
