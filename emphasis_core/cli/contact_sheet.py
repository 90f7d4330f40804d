"""`emphasis sheet`: texts in several styles and sizes, side by side on one picture."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from emphasis_core.cli import options as shared
from emphasis_core.cli.options import warn
from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import check_outputs, write_atomic
from emphasis_core.io.terminal import plain

if TYPE_CHECKING:
    from PIL import Image

    from emphasis_core.bulk.table import Row
    from emphasis_core.emphasis.selection import Emphasis
    from emphasis_core.poster.design import Design

_MOST_CELLS = 600
_MOST_JPEG_SIDE = 65_500


def register(commands: Any) -> None:
    parser = commands.add_parser("sheet", help="draw a contact sheet of texts x styles x sizes")
    parser.add_argument("texts", metavar="TEXT", nargs="*", help=shared.TEXT_HELP)
    parser.add_argument("--texts", dest="file", metavar="FILE", help="more texts, from a file as for `batch`")
    parser.add_argument("-o", "--output", metavar="FILE", required=True, help="a .png or .jpg file")
    styles = "default: all, or each text's best if all do not fit; `auto` is the one that each text would get"
    parser.add_argument("--styles", metavar="A,B", help=styles)
    parser.add_argument("--sizes", metavar="A,B", help="default: portrait")
    parser.add_argument("--columns", type=int, default=5, choices=range(1, 31), metavar="N")
    parser.add_argument("--cell", type=int, default=400, choices=range(100, 1001), metavar="PIXELS")
    parser.add_argument("--no-captions", action="store_true")
    shared.add_scoring(parser)
    shared.add_design(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    """As in `batch`, a bad row of the file is reported and left out, and the status is then 1."""
    from tqdm import tqdm

    from emphasis_core.analysis import DEFAULT_SCORER
    from emphasis_core.bulk.rows import analyze_row, row_design
    from emphasis_core.emphasis.selection import check_top
    from emphasis_core.poster.export import check_files, format_of
    from emphasis_core.poster.sheet import gallery
    from emphasis_core.poster.styles import styles
    from emphasis_core.scorers import load_scorer

    if Path(options.output).suffix.lower() not in (".png", ".jpg", ".jpeg"):
        raise EmphasisError("A contact sheet is a picture. End its name with .png or .jpg.")
    check_outputs([options.output], [options.file, *shared.design_files(options)])
    check_top(options.top)
    purpose, base, rows = shared.read_purpose(options), shared.read_design(options).design, _rows(options)
    check_files(base)
    sized = [replace(base, size=size) for size in options.sizes.split(",")] if options.sizes else [base]
    named = options.styles or options.style
    names = [replace(base, style=name).style for name in named.split(",")] if named else list(styles())
    count = _styles_for_each(rows, len(sized), len(names), exactly=bool(named))
    scorer = load_scorer(options.scorer or DEFAULT_SCORER, device=options.device)
    cells, failed = [], 0
    for row in tqdm(rows, unit="text", disable=None):
        try:
            emphasis = analyze_row(row, scorer, top=options.top, marks=options.marks, purpose=purpose)
            for design in (row_design(row, each) for each in (sized[:1] if row.size else sized)):
                chosen = (
                    [row.style] if row.style else names if count == len(names) else gallery(emphasis, design, count)
                )
                cells += [_cell(emphasis, replace(design, style=name), options) for name in chosen]
        except EmphasisError as error:
            if not row.number:
                raise
            failed += 1
            warn(f"row {row.number}: {error}")
        else:
            warn(row.notice and f"row {row.number}: {row.notice}")
    if not cells:
        raise EmphasisError("No row could be set, so there is no sheet. Mend the rows named above.")
    write_atomic(options.output, _encoded(cells, options.columns, format_of(options.output)))
    print(plain(options.output))
    return 1 if failed else 0


def _rows(options: argparse.Namespace) -> "list[Row]":
    """The texts of the command line, as rows with the number 0, and then those of the file."""
    from emphasis_core.bulk.table import Row, read_table

    rows = [Row(0, shared.read_text(text, options.encoding)) for text in options.texts]
    if options.file:
        table = read_table(options.file, encoding=options.encoding)
        warn(table.account, *table.notices)
        rows += table.rows
    return rows


def _styles_for_each(rows: "Sequence[Row]", sizes: int, wanted: int, *, exactly: bool) -> int:
    """How many styles each text is shown in, unless its row names one."""
    fixed, free = (sum(1 if row.size else sizes for row in rows if bool(row.style) == own) for own in (True, False))
    count = min(wanted, (_MOST_CELLS - fixed) // free) if free else wanted
    if not rows or fixed > _MOST_CELLS or count < (wanted if exactly else 1):
        raise EmphasisError(f"A sheet holds 1 to {_MOST_CELLS} posters. Give {'fewer texts' if rows else 'a text'}.")
    if count < wanted:
        warn(f"A sheet holds {_MOST_CELLS} posters, so each text is shown in the best {count} of {wanted} styles.")
    return count


def _cell(emphasis: "Emphasis", design: "Design", options: argparse.Namespace) -> "tuple[Image.Image, str]":
    from emphasis_core.poster.export import printed
    from emphasis_core.poster.painters.raster import paint
    from emphasis_core.poster.sizes import find_size

    size = find_size(design.size)
    scale = min(1.0, options.cell / max(size.width, size.height))
    result = printed(emphasis, design, resolution=scale)
    chosen = result.composition.design
    caption = "" if options.no_captions else f"{chosen.style} · {chosen.palette} · {chosen.size}"
    return paint(result.scene, scale), caption


def _encoded(cells: "Sequence[tuple[Image.Image, str]]", columns: int, format: str) -> bytes:
    from emphasis_core.poster.painters.bitmaps import to_jpeg, to_png
    from emphasis_core.poster.sheet import contact_sheet

    image = contact_sheet(cells, columns)
    if format == "jpg" and image.height > _MOST_JPEG_SIDE:
        raise EmphasisError("The sheet is too tall for a JPEG. Give more --columns, a smaller --cell, or a .png file.")
    return (to_png if format == "png" else to_jpeg)(image, 96)
