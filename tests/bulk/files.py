"""Files for the tests of the readers."""

import io
import zipfile
from pathlib import Path

from openpyxl import Workbook

CASES = Path(__file__).parents[1] / "fixtures" / "cases"


def workbook(*sheets, change=lambda sheet: None):
    """Each sheet is a list of rows. `change` gets the last one before it is saved."""
    book = Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    change(sheet)
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
