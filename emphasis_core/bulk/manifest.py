"""The list of what became of each row, as a CSV that is safe to open in a spreadsheet."""

import codecs
import csv
import io
from collections.abc import Iterable
from dataclasses import astuple, fields
from typing import IO

import regex

from emphasis_core.bulk.jobs import Outcome

MANIFEST = "manifest.csv"
# A spreadsheet that expects semicolons starts a new cell after each one, quoted or not.
_FORMULA = regex.compile(r"(?<=^|[;\t\n\r])(?=[\s\"]*[=+\-@＝＋－＠])")


class ManifestWriter:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        # Excel reads UTF-8 only after this mark.
        file.write(codecs.BOM_UTF8)
        self._write(field.name for field in fields(Outcome))

    def add(self, outcome: Outcome) -> None:
        self._write(_FORMULA.sub("'", str(cell)) for cell in astuple(outcome))

    def _write(self, cells: Iterable[str]) -> None:
        line = io.StringIO()
        csv.writer(line).writerow(cells)
        self._file.write(line.getvalue().encode(errors="replace"))
