"""An XLSX workbook as records, each cell spelled as the spreadsheet shows it."""

import io
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from openpyxl import load_workbook
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.utils.datetime import MAC_EPOCH, to_excel
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from emphasis_core.bulk.tables.cell_formats import SYSTEM_DATE, SYSTEM_TIME, show
from emphasis_core.bulk.tables.foreign import refuse_package
from emphasis_core.bulk.tables.record import Record
from emphasis_core.errors import EmphasisError

MAX_UNPACKED = 200_000_000
_MOST_COLUMNS, _MOST_MERGED_CELLS = 200, 2_000_000
# Strict Open XML differs from the usual kind in the names of its namespaces, and openpyxl knows only the usual.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument|drawingml)/")
_USUAL = rb"http://schemas.openxmlformats.org/\1/2006/"
_BUILT_IN = {
    **BUILTIN_FORMATS,
    **dict.fromkeys((14, *range(27, 37), *range(50, 59)), SYSTEM_DATE),
    **dict.fromkeys((32, 33), SYSTEM_TIME),
    22: "[system]d/m/yyyy h:mm",
    44: r'_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)',
    47: "mm:ss.0",
}
_UNSAVED = "is a formula with no saved result. Open the workbook in a spreadsheet program, and save it again."


class _Parser(WorkSheetParser):
    """The parser behind openpyxl's streamed sheets, which keep its hidden rows, merges and formulas to themselves."""

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell = super().parse_cell(element)
        # A formula whose result is text has a result even if that is empty.
        cell["formula"] = element.find(FORMULA_TAG) is not None and element.get("t") != "str"
        return cell


class Sheet:
    def __init__(self, sheet: Any, *, uncalculated: bool) -> None:
        self.title: str = sheet.title
        self.hidden_rows: list[int] = []
        """Those that hold anything, once `whole` has run."""
        self.hidden_columns: set[int] = set()
        self._sheet, self._book, self._uncalculated = sheet, sheet.parent, uncalculated

    def records(self) -> Iterator[Record]:
        """The visible rows as they come, with each merged cell in its first row only."""
        with self._parser() as parser:
            yield from (record for record, hidden in self._rows(parser) if not hidden)

    def whole(self, limit: int) -> list[Record]:
        """The visible rows, with each merged cell in all its rows. It stops early once it has more than `limit`."""
        records, hidden = [], set()
        with self._parser() as parser:
            for record, is_hidden in self._rows(parser):
                records.append(record)
                hidden.update([record.number] * is_hidden)
                if len(records) - len(hidden) > limit:
                    break
        records.sort(key=lambda record: record.number)
        self._merge(records, parser.merged_cells.mergeCell if parser.merged_cells else ())
        self._doubt_conditional_formats(records, parser.formatting)
        self.hidden_rows = sorted(hidden)
        for column in parser.column_dimensions.values():
            if _is_hidden(column):
                self.hidden_columns.update(range(int(column["min"]) - 1, min(int(column["max"]), _MOST_COLUMNS)))
        return [record for record in records if record.number not in hidden]

    @contextmanager
    def _parser(self) -> Iterator[_Parser]:
        with self._sheet._get_source() as source:
            yield _Parser(source, self._sheet._shared_strings, data_only=True)

    def _rows(self, parser: _Parser) -> Iterator[tuple[Record, bool]]:
        for number, cells in parser.parse():
            texts: dict[int, str] = {}
            errors: dict[int, str] = {}
            notices: dict[int, str] = {}
            for cell in cells:
                at, value = cell["column"] - 1, cell["value"]
                if at >= _MOST_COLUMNS:
                    continue
                if cell["formula"] and (value is None or (value == 0 and self._uncalculated)):
                    texts[at], errors[at] = "=…", _UNSAVED
                elif cell["data_type"] == "e":
                    texts[at], errors[at] = str(value), f"shows the error {value}. Mend its formula."
                elif value is not None:
                    texts[at], notice = self._shown(value, cell["style_id"] or 0)
                    notices |= {at: notice} if notice else {}
            hidden = _is_hidden(parser.row_dimensions.pop(str(number), {}))
            if any(text.strip() for text in texts.values()):
                yield Record(number, [texts.get(at, "") for at in range(max(texts) + 1)], errors, notices), hidden

    def _shown(self, value: Any, style: int) -> tuple[str, str]:
        if isinstance(value, bool):
            return str(value).upper(), ""
        if isinstance(value, str):
            value = unescape(value).replace("\r\n", "\n")
        elif not isinstance(value, int | float):
            value = to_excel(value, self._book.epoch)
        styles = self._book._cell_styles
        code = styles[style].numFmtId if style < len(styles) else 0
        if code < BUILTIN_FORMATS_MAX_SIZE:
            pattern = _BUILT_IN.get(code, f"[number {code}]")
        else:
            pattern = self._book._number_formats[code - BUILTIN_FORMATS_MAX_SIZE]
        return show(value, pattern or "General", date1904=self._book.epoch == MAC_EPOCH)

    def _merge(self, records: list[Record], merges: Any) -> None:
        for area, rows in _covered(records, merges):
            at = area.min_col - 1
            if rows and rows[0].number == area.min_row and at < len(rows[0].cells):
                for index in range(1, len(rows)):
                    first, row = rows[0], rows[index]
                    row.cells.extend([""] * (at + 1 - len(row.cells)))
                    row.cells[at] = first.cells[at]
                    for remarks, own in ((first.errors, row.errors), (first.notices, row.notices)):
                        if at in remarks and isinstance(own, dict):
                            own[at] = remarks[at]

    def _doubt_conditional_formats(self, records: list[Record], formattings: Any) -> None:
        styles = self._book._differential_styles.styles
        numbered = {index for index, style in enumerate(styles) if style.numFmt}
        areas = [area for each in formattings if any(r.dxfId in numbered for r in each.rules) for area in each.sqref]
        for area, rows in _covered(records, areas):
            for row in rows:
                for at, cell in enumerate(row.cells[: area.max_col]):
                    if at >= area.min_col - 1 and re.search(r"\d", cell) and isinstance(row.notices, dict):
                        row.notices[at] = f"has a conditional number format, and is printed without it, as {cell}."


def _covered(records: list[Record], areas: Any) -> Iterator[tuple[Any, list[Record]]]:
    """Each area with the records that it lies across."""
    numbers, count = [record.number for record in records], 0
    for area in areas:
        rows = records[bisect_left(numbers, area.min_row) : bisect_right(numbers, area.max_row)]
        if (count := count + len(rows)) > _MOST_MERGED_CELLS:
            raise ValueError("areas that overlap")
        yield area, rows


def _is_hidden(attributes: dict[str, str]) -> bool:
    return attributes.get("hidden") in ("1", "true") or float(attributes.get("ht", attributes.get("width", 1))) == 0


def fewest_rows(data: bytes, name: str) -> int:
    """A quick lower bound on the visible rows of whichever sheet is read. Refuses what is no workbook, or too large."""
    with _readable(name), zipfile.ZipFile(io.BytesIO(data)) as archive:
        refuse_package(archive.namelist(), data, name)
        members = archive.infolist()
        if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
            raise ValueError("a compression that no spreadsheet uses")
        if (size := sum(member.file_size for member in members)) > MAX_UNPACKED:
            raise EmphasisError(
                f"The workbook unpacks to {size / 1e6:,.0f} MB, far more than a list of texts needs. "
                "Copy the texts to a new workbook, or save them as CSV."
            )
        parts = (_member(archive, each) for each in members if re.fullmatch(r"xl/worksheets/[^/]+\.xml", each.filename))
        return min((part.count(b"</c></row>") - part.count(b" hidden=") for part in parts), default=0)


@contextmanager
def sheets(data: bytes, name: str) -> Iterator[list[Sheet]]:
    """The visible sheets of a workbook that `fewest_rows` has passed."""
    with _readable(name), warnings.catch_warnings(), zipfile.ZipFile(io.BytesIO(data)) as archive:
        warnings.filterwarnings("ignore", module="openpyxl")
        index = b"".join(
            _member(archive, each) for each in archive.infolist() if each.filename.endswith("workbook.xml")
        )
        # A library that cannot calculate saves 0 for each formula, and asks for this.
        uncalculated = bool(re.search(rb'fullCalcOnLoad="(1|true)"', index))
        source = _as_usual(archive) if _STRICT.search(index) else io.BytesIO(data)
        book = load_workbook(source, read_only=True, data_only=True, keep_links=False)
        try:
            yield [Sheet(each, uncalculated=uncalculated) for each in book.worksheets if each.sheet_state == "visible"]
        finally:
            book.close()


def _member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # ZipFile.read would unpack more than the member declares, before it noticed.
    with archive.open(member) as file:
        return file.read(member.file_size)


def _as_usual(archive: zipfile.ZipFile) -> io.BytesIO:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as copy:
        for member in archive.infolist():
            copy.writestr(member.filename, _STRICT.sub(_USUAL, _member(archive, member)))
    return buffer


@contextmanager
def _readable(name: str) -> Iterator[None]:
    try:
        yield
    except (EmphasisError, MemoryError):
        raise
    except Exception as error:  # openpyxl meets damage with errors of every kind.
        raise EmphasisError(f"{name} is damaged, or is not an XLSX workbook. Save it again as XLSX or CSV.") from error
