"""An xlsx workbook's cells, as the text that the teacher saw in them."""

import re
import warnings
from collections.abc import Callable, Iterator
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from io import BytesIO
from itertools import groupby
from typing import Any
from zipfile import ZipFile

from lxml import etree
from xlfmt import format_value

from core.errors import MenoError
from core.problems.files import MAX_MARKUP, count_markup, scripts
from core.problems.files.archives import Archive

MAX_COLUMNS = 200
MAX_REACH = 6_000_000
"""Cells that are counted through on the way to the last one, filled or not."""
MAX_CELLS = 400_000
"""And rows, that the file lists. An empty one is listed if it has a colour or a border."""
_ROW_COST = 4
"""In cells. A sheet with a stray cell in its very last row stays within the reach."""
_MAX_IN_PART = {
    "xl/styles.xml": 300_000,
    "xl/workbook.xml": 50_000,
    "xl/sharedStrings.xml": 600_000,
}
"""Tags and attributes, in the parts whose every tag openpyxl makes into a slow object."""
_TYPED_AS_FRACTION = ("d-mmm", "mmm-yy", "dd-mmm", "m/d", "d/m")
"""The formats that a spreadsheet picks when it takes 1/2 or 3-4 for a date."""
_LOCAL_DATE = "mm-dd-yy"
"""Stands for the short date of whichever country the workbook is opened in."""
_MEANINGFUL_FONT = re.compile(rb"<(?:\w+:)?(?:vertAlign|u|strike)\b")

# What openpyxl would drop on saving, such as a template's drop-down lists. Meno never saves.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


class Garbled(str):
    """A cell's text that is probably not what was typed into it."""


def sheets(
    name: str, data: bytes, passed_over: Callable[[str], None]
) -> Iterator[tuple[str, Iterator[list[str]]]]:
    """Each visible sheet's title and rows."""
    from openpyxl import load_workbook  # A third of a second, which other formats need not wait.

    archive = Archive(name, data)
    if not archive.is_workbook:
        raise MenoError(f"{name} is not an Excel workbook. Save it as .xlsx or CSV.")
    parts = _xml_parts(archive)
    try:
        book = load_workbook(_repack(parts), read_only=True, data_only=True, keep_links=False)
    except Exception as error:  # openpyxl has no one error for a file that it cannot read.
        raise _damaged(name) from error
    if any(path.startswith("xl/media/") for path in archive.paths):
        passed_over("the pictures pasted into the workbook")
    reach = 0

    def read_rows(sheet: Any) -> Iterator[list[str]]:
        nonlocal reach
        sheet.reset_dimensions()  # Some programs state them wrongly.
        try:
            for row in sheet.iter_rows():
                if (reach := reach + _ROW_COST + len(row)) > MAX_REACH:
                    break
                yield [_shown(cell) for cell in row[:MAX_COLUMNS]]
        except Exception as error:
            raise _damaged(name) from error
        if reach > MAX_REACH:
            raise _too_large(name)

    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            yield sheet.title, read_rows(sheet)
        else:
            passed_over(f'the hidden sheet "{sheet.title}"')


def _xml_parts(archive: Archive) -> dict[str, bytes]:
    parts, total, cells = {}, 0, 0
    for path in archive.paths:
        if path.endswith((".xml", ".rels")):
            parts[path] = archive.read(path)
            total += (markup := count_markup(parts[path]))
            if total > MAX_MARKUP or markup > _MAX_IN_PART.get(path, MAX_MARKUP):
                raise _too_large(archive.name)
            if (cells := cells + len(re.findall(rb"[<:](?:c|row)[\s/>]", parts[path]))) > MAX_CELLS:
                raise _too_large(archive.name)
    return parts


def _repack(parts: dict[str, bytes]) -> BytesIO:
    """openpyxl's read-only mode drops the fonts inside a cell, so they become text first."""
    packed = BytesIO()
    with ZipFile(packed, "w") as book:
        for path, part in parts.items():
            has_cells = path.startswith(("xl/worksheets/", "xl/sharedStrings"))
            flatten = has_cells and _MEANINGFUL_FONT.search(part)
            book.writestr(path, _flatten_fonts(part) if flatten else part)
    return packed


def _flatten_fonts(part: bytes) -> bytes:
    root = etree.fromstring(part, etree.XMLParser(resolve_entities=False))
    for string in root.iter("{*}si", "{*}is"):
        following = ""
        groups = [(font, list(runs)) for font, runs in groupby(string.iterfind("{*}r"), _font_of)]
        for font, runs in reversed(groups):
            nodes = [node for run in runs for node in run.iterfind("{*}t")]
            text = "".join(node.text or "" for node in nodes)
            if "superscript" in font:
                text = scripts.raise_text(text, following)
            elif "subscript" in font:
                text = scripts.lower_text(text, following)
            if "u" in font:
                text = scripts.underline(text)
            following = scripts.combine(text, scripts.STRUCK) if "strike" in font else text
            for at, node in enumerate(nodes):
                node.text = "" if at else following
    return etree.tostring(root)


def _font_of(run: etree._Element) -> set[str]:
    """Those of a run's properties that change what it means."""
    font = {etree.QName(each).localname: each.get("val") for each in run.iterfind("{*}rPr/{*}*")}
    ruled = {tag for tag in ("u", "strike") if font.get(tag, "0") not in ("0", "false", "none")}
    return ruled | {
        height for height in ("superscript", "subscript") if font.get("vertAlign") == height
    }


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "e":
        return Garbled(value)
    if isinstance(value, str):
        return value.replace("_x000D_", "")
    if isinstance(value, bool):
        return str(value)
    style = cell.number_format
    if isinstance(value, date):
        if style.lower() in _TYPED_AS_FRACTION:
            return Garbled(f"{value.day}-{value:%b}")
        if style == _LOCAL_DATE:
            is_day = isinstance(value, datetime) and value.time() == time()
            return f"{value:%Y-%m-%d}" if is_day else str(value)
    if isinstance(value, timedelta):
        value = value / timedelta(days=1)
    if isinstance(value, int | float) and style in ("General", "@"):
        # How many figures General shows goes by the column's width. Ten is the most.
        digits = 10 if abs(value) < 1e9 else 15
        return f"{Decimal(f'{value:.{digits}g}'):f}"
    shown = " ".join(format_value(value, style).split()).replace("- ", "-", 1)
    if isinstance(value, int | float) and value < 0 and not re.search("[-−]", shown):
        return "-" + re.sub(r"[()]", "", shown)  # Accountants show the sign by brackets, or in red.
    return shown


def _too_large(name: str) -> MenoError:
    return MenoError(
        f"{name} has far more cells or styles than a question bank needs, though they may be "
        "empty. Copy the filled cells into a new workbook, or save the sheet as CSV."
    )


def _damaged(name: str) -> MenoError:
    return MenoError(f"{name} is a damaged workbook. Open it, and save it again as .xlsx.")
