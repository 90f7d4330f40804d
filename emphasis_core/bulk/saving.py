"""Where a batch goes: into a folder with a file for each row, or into one PDF."""

import mmap
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from emphasis_core.bulk.bundle import write_bundle
from emphasis_core.bulk.folder import paint_folder
from emphasis_core.bulk.jobs import Batch, Outcome
from emphasis_core.bulk.rows import in_all_sizes
from emphasis_core.bulk.table import Row
from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import check_outputs
from emphasis_core.poster.design import Design
from emphasis_core.poster.export import check_format
from emphasis_core.poster.stocks import Stock, find_stock


@dataclass(frozen=True, kw_only=True)
class Target:
    path: Path
    format: str
    one_file: bool
    design: Design
    """Of each poster, which on a label stock has the label's size."""
    stock: Stock | None
    all_sizes: bool
    inputs: tuple[str, ...]
    """The files that nothing may replace."""

    def rows_of(self, rows: Sequence[Row]) -> Sequence[Row]:
        """One for each poster."""
        return in_all_sizes(rows) if self.all_sizes else rows

    def write(
        self, rows: Sequence[Row], batch: Batch, report: Callable[[Outcome, bool], object], *, processes: int = 1
    ) -> Path:
        """`report` also learns whether an earlier run had made the poster. Returns the PDF's or the manifest's path."""
        if not self.one_file:
            return paint_folder(
                rows, self.path, batch, format=self.format, processes=processes, inputs=self.inputs, report=report
            )
        write_bundle(self.path, rows, batch, format="pdf", stock=self.stock, report=lambda done, _: report(done, False))
        return self.path


def find_target(
    path: str | os.PathLike[str],
    design: Design,
    *,
    format: str | None = None,
    sheet: str | None = None,
    first_label: int = 1,
    all_sizes: bool = False,
    inputs: Sequence[str] = (),
) -> Target:
    """A name that ends in .pdf is one document, unless a folder has it."""
    path = Path(path)
    one_file = path.suffix.lower() == ".pdf" and not path.is_dir()
    format = check_format(format or ("pdf" if one_file else "png"))
    if one_file and format != "pdf":
        raise EmphasisError(f"{path} would be a PDF, but the format is {format}. Name a folder for such files.")
    if sheet is not None and not one_file:
        raise EmphasisError("Sheets go into one PDF. End the output's name with .pdf, as in labels.pdf.")
    if sheet is not None and all_sizes:
        raise EmphasisError("The pieces on a sheet have one size. Ask for either a sheet or all sizes.")
    if sheet is None and first_label != 1:
        raise EmphasisError("A first label needs a sheet. Name one, such as L7160.")
    stock = None if sheet is None else find_stock(sheet, design, first=first_label)
    if one_file:
        check_outputs([path], inputs)
        _check_ours(path)
    design = stock.design_for(design) if stock else design
    return Target(
        path=path, format=format, one_file=one_file, design=design, stock=stock, all_sizes=all_sizes, inputs=(*inputs,)
    )


def _check_ours(path: Path) -> None:
    from emphasis_core.poster.painters.pdf import CREATOR

    if not path.is_file():
        return
    # An empty file cannot be mapped, and one that cannot be opened is reported when it is written.
    with (
        suppress(OSError, ValueError),
        path.open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
    ):
        if data.rfind(f"/Creator ({CREATOR})".encode()) < 0:
            raise EmphasisError(f"{path} was not made here, so it is not replaced. Choose another name, or remove it.")
