"""An xlsx workbook's cells, as the text that the teacher saw in them."""

import re
import warnings
from collections.abc import Iterator
from datetime import date, datetime, time
from decimal import Decimal
from fractions import Fraction
from io import BytesIO
from typing import Any

from core.errors import MenoError
from core.problems.files.archives import Archive

MAX_COLUMNS = 200
LAST_ROW = 1_048_576
"""Of any sheet. A row numbered past it would be reached by counting empty ones."""
_TYPED_AS_FRACTION = ("d-mmm", "mmm-yy", "dd-mmm", "m/d", "d/m")
"""The formats that a spreadsheet picks when it takes 1/2 or 3-4 for a date."""

# What openpyxl would drop on saving, such as a template's drop-down lists. Meno never saves.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


class Garbled(str):
    """A cell's text that is probably not what was typed into it."""


def sheets(name: str, data: bytes) -> Iterator[tuple[str, Iterator[list[str]]]]:
    """Each visible sheet's title and rows."""
    from openpyxl import load_workbook  # A third of a second, which other formats need not wait.

    if not Archive(name, data).is_workbook:
        raise MenoError(f"{name} is not an Excel workbook. Save it as .xlsx or CSV.")
    try:
        book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    except Exception as error:  # openpyxl has no one error for a file that it cannot read.
        raise _damaged(name) from error
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            yield sheet.title, _rows(name, sheet)


def _rows(name: str, sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # Some programs state them wrongly.
    try:
        for _, row in zip(range(LAST_ROW), sheet.iter_rows(), strict=False):
            yield [_shown(cell) for cell in row[:MAX_COLUMNS]]
    except Exception as error:
        raise _damaged(name) from error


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
    if isinstance(value, int | float):
        return _number(value, cell.number_format)
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    if isinstance(value, date) and cell.number_format.lower() in _TYPED_AS_FRACTION:
        return Garbled(f"{value.day}-{value:%b}")
    return str(value).removesuffix(":00") if isinstance(value, time) else str(value)


def _number(value: float, style: str) -> str:
    exact = Decimal(f"{value:.15g}")
    if re.search(r"[0#] ?%", style):
        return f"{(exact * 100).normalize():f}%"
    if fraction := re.search(r"\?/(?:(\?+)|(\d+))", style):
        largest = int(fraction[2] or "9" * len(fraction[1]))
        return str(Fraction(exact).limit_denominator(largest))
    if currency := re.search(r"(?<!\[)[$£€¥]", style):
        return f"{currency[0]}{exact:.2f}" if exact % 1 else f"{currency[0]}{exact:f}"
    return f"{exact:f}"


def _damaged(name: str) -> MenoError:
    return MenoError(f"{name} is a damaged workbook. Open it, and save it again as .xlsx.")
