"""An XLSX workbook as rows of cells, each spelled much as the spreadsheet shows it."""

import datetime
import io
import warnings
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import regex

from emphasis_core.bulk.delimited import Record
from emphasis_core.errors import EmphasisError

_MOST_UNPACKED = 200_000_000
_MOST_COLUMNS, _LAST_ROW = 200, 1_048_576
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    SyntaxError,
    LookupError,
    ValueError,
    TypeError,
    OSError,
    EOFError,
    RuntimeError,
    AttributeError,
)


def fewest_rows(data: bytes) -> int:
    """A quick lower bound on the rows of whichever sheet is read. Refuses a workbook that unpacks to an absurd size."""
    with _readable(), zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        size = sum(member.file_size for member in members)
        if size > _MOST_UNPACKED or any(
            m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members
        ):
            raise EmphasisError(
                f"The workbook unpacks to {size / 1e6:,.0f} MB, far more than a list of texts needs. "
                "Copy the texts to a new workbook, or save them as CSV."
            )
        sheets = [member for member in members if regex.fullmatch(r"xl/worksheets/[^/]+\.xml", member.filename)]
        return min((archive.open(sheet).read(_MOST_UNPACKED).count(b"</c></row>") for sheet in sheets), default=0)


@contextmanager
def sheets(data: bytes) -> Iterator[dict[str, Callable[[], Iterator[Record]]]]:
    """A reader for each visible sheet, by name."""
    from openpyxl import load_workbook

    with _readable(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        try:
            yield {sheet.title: partial(_records, sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"}
        finally:
            book.close()


@contextmanager
def _readable() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise EmphasisError("The file is damaged, or is not an XLSX workbook. Save it again as XLSX or CSV.") from error


def _records(sheet: Any) -> Iterator[Record]:
    # Some programs declare a smaller range than they fill.
    sheet.reset_dimensions()
    for number, row in zip(range(1, _LAST_ROW + 1), sheet.iter_rows(), strict=False):
        cells = [_shown(cell) for cell in row[:_MOST_COLUMNS]]
        if any(cell.strip() for cell in cells):
            yield number, cells


def _shown(cell: Any) -> str:
    from openpyxl.utils.escape import unescape

    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, cell.number_format or "")
    if isinstance(value, datetime.datetime):
        # The month is spelled out, since 01/02 means different days to different readers.
        return f"{value.day} {value:%B %Y}" + (f", {value.hour}:{value:%M}" if value.hour or value.minute else "")
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value:%M}"
    return unescape(str(value)).replace("\r\n", "\n")


def _number(value: float, pattern: str) -> str:
    """Keeps what a number format adds to the meaning: leading zeros, decimals, a currency or a percent sign."""
    pattern = regex.sub(r"\[\$([^-\]]*)[^\]]*\]", r"\1", pattern.split(";")[0])
    match = regex.fullmatch(r"([^#0]*)([#,]*(0*))(?:\.(0*)#*)?([^#0]*)", regex.sub(r'\[.*?\]|[_*].|["\\]', "", pattern))
    if not match or not match[2]:
        return f"{value:.15g}"
    before, digits, zeros, decimals, after = match.groups("")
    width = len(zeros) + len(decimals) + bool(decimals)
    shown, grouping = value * (100 if "%" in after else 1), "," * ("," in digits)
    return f"{before}{shown:0{width}{grouping}.{len(decimals)}f}{after}".strip()
