"""`emphasis batch`: one poster for each row of a file, from the row's own text or from one text with fields."""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from emphasis_core.cli.making import read_draft
from emphasis_core.cli.options import add_design, add_scoring, design_files, read_design, read_purpose, read_text, warn
from emphasis_core.errors import EmphasisError
from emphasis_core.io.terminal import plain

if TYPE_CHECKING:
    from emphasis_core.bulk.jobs import Batch, Outcome
    from emphasis_core.bulk.saving import Target
    from emphasis_core.bulk.table import Row, Table
    from emphasis_core.poster.design import Design
    from emphasis_core.saved.design_file import Saved

_ROWS_SHOWN = 20


def register(commands: Any) -> None:
    parser = commands.add_parser("batch", help="make one poster for each row of a file, or merge it into one text")
    table = "CSV, TSV or XLSX with a `text` column, or one text a line; with --text, any table with a header"
    parser.add_argument("file", metavar="FILE", nargs="?", help=table)
    output = "a folder (run again on it to resume), or FILE.pdf for one document"
    parser.add_argument("-o", "--output", metavar="OUTPUT", required=True, help=output)
    parser.add_argument("--format", metavar="F", help="of a folder's files: png (the default), jpg, pdf or svg")
    parser.add_argument("--all-sizes", action="store_true", help="make each poster in ten common sizes")
    parser.add_argument("--jobs", type=int, metavar="N", help="processes that paint (default: one for each core)")
    merge = parser.add_argument_group("merge", "With neither FILE nor --count, a table in the text gives the rows.")
    text = "one text for all rows, or - for standard input; {Column} is the row's cell, and {#} a running number"
    merge.add_argument("--text", help=f"{text} (default: the saved design's)")
    merge.add_argument("--no-header", dest="headed", action="store_false", help="the fields are {Column 1} and so on")
    merge.add_argument("--count", type=int, metavar="N", help="make N numbered pieces, in place of FILE")
    merge.add_argument("--start", metavar="N", help="the first number; 001 also pads it (default: 1)")
    merge.add_argument("--pad", type=int, metavar="DIGITS", help="pad the number with zeros to so many digits")
    sheets = parser.add_argument_group("sheets")
    sheet = "lay the pieces on paper such as a4, on labels such as L7160, or on 'a4 3x7 63.5x38.1mm gap 2.5x0'"
    sheets.add_argument("--sheet", metavar="NAME", help=sheet)
    sheets.add_argument("--first-label", type=int, default=1, metavar="N", help="start at this label, counted by rows")
    add_scoring(parser)
    add_design(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from emphasis_core.bulk.saving import find_target
    from emphasis_core.emphasis.selection import check_top
    from emphasis_core.poster.export import check_files

    if options.jobs is not None and options.jobs < 1:
        raise EmphasisError(f"Cannot paint with {options.jobs} processes. Give --jobs 1 or more.")
    if options.file is not None and options.count is not None:
        raise EmphasisError("Give either a table or --count, and not both.")
    check_top(options.top)
    read_purpose(options)
    saved = read_design(options)
    table = _table_of_texts(options, saved)
    target = find_target(
        options.output,
        _design(options, saved, merging=table is None),
        format=options.format,
        sheet=options.sheet,
        first_label=options.first_label,
        all_sizes=options.all_sizes,
        inputs=[*filter(None, [options.file]), *design_files(options)],
    )
    check_files(target.design)
    rows, batch = _each_its_own(options, table, target.design) if table else _merged(options, saved, target.design)
    if target.stock:
        warn(f"{target.stock.description}. {target.stock.advice}")
    return _write(target, target.rows_of(rows), batch, options.jobs)


def _table_of_texts(options: argparse.Namespace, saved: "Saved") -> "Table | None":
    """None if the rows are merged into one text. A saved text is used where its fields call for that."""
    from emphasis_core.bulk.fields import field_names, names_columns
    from emphasis_core.bulk.grid import read_grid
    from emphasis_core.bulk.table import NoTextColumnError, read_table

    if options.text is not None or options.file is None or not options.headed:
        return None
    fields = field_names(saved.draft.text, saved.design.qr) if saved.draft else []
    if fields and names_columns(fields, read_grid(options.file, wanted=fields, encoding=options.encoding).columns):
        return None
    try:
        table = read_table(options.file, encoding=options.encoding)
    except NoTextColumnError:
        if fields:
            return None
        raise
    if options.start is not None or options.pad is not None:
        raise EmphasisError("--start and --pad are for the field {#} in one text for all rows. Give that as --text.")
    return table


def _design(options: argparse.Namespace, saved: "Saved", *, merging: bool) -> "Design":
    """A saved poster gives the look that it was saved with, and its picture only to its own text."""
    from emphasis_core.bulk.rows import look_for_others
    from emphasis_core.saved.finishing import held_look

    if saved.draft is None:
        return saved.design
    own_text = merging and options.text in (None, saved.draft.text)
    if own_text and options.file is None and options.count is None:
        # The style of a list does not suit one of its rows.
        return saved.design
    held = held_look(saved.draft, saved.design)
    return held if own_text else look_for_others(held, saved.design)


def _each_its_own(options: argparse.Namespace, table: "Table", design: "Design") -> "tuple[Sequence[Row], Batch]":
    from emphasis_core.analysis import DEFAULT_SCORER
    from emphasis_core.bulk.planning import Planner
    from emphasis_core.scorers import load_scorer

    warn(table.account, *table.notices)
    scorer, purpose = load_scorer(options.scorer or DEFAULT_SCORER, device=options.device), read_purpose(options)
    return table.rows, Planner(table.rows, design, scorer, top=options.top, marks=options.marks, purpose=purpose)


def _merged(options: argparse.Namespace, saved: "Saved", design: "Design") -> "tuple[Sequence[Row], Batch]":
    from emphasis_core.bulk.fields import field_names, numbering
    from emphasis_core.bulk.grid import blank_rows, read_grid
    from emphasis_core.bulk.merge import Merge
    from emphasis_core.bulk.own_table import own_table
    from emphasis_core.scorers import load_scorer

    if options.text is None and saved.draft is None:
        raise EmphasisError("There is no text. Give a table of texts, or one text as in: --text 'No. {#}' --count 50")
    text = saved.draft.text if options.text is None and saved.draft else read_text(options.text, options.encoding)
    draft, (start, pad) = read_draft(options, saved.draft, text), numbering(options.start or "1")
    if options.count is not None:
        grid = blank_rows(options.count)
    elif options.file is not None:
        wanted = field_names(text, design.qr)
        grid = read_grid(options.file, wanted=wanted, headed=options.headed, encoding=options.encoding)
    else:
        grid, text = own_table(draft)
        warn(f"Each row fills this text, which --text can replace if the table stays below it:\n{text}")
        draft = replace(draft.automatic(), text=text, top=draft.top, purpose=read_purpose(options))
    warn(grid.account, *grid.notices)
    scorer = load_scorer(draft.scorer, device=options.device)
    merge = Merge(draft, grid, design, scorer, start=start, pad=pad if options.pad is None else options.pad)
    warn(*merge.notices)
    return merge.rows, merge


def _write(target: "Target", rows: "Sequence[Row]", batch: "Batch", processes: int | None) -> int:
    from tqdm import tqdm

    from emphasis_core.bulk.painting import usable_cores

    doubts = {row.number: row.notice for row in rows if row.notice}
    counts: Counter[str] = Counter()
    told: set[str] = set()
    with tqdm(total=len(rows), unit="poster", disable=None) as bar:

        def report(outcome: "Outcome", kept: bool) -> None:
            counts["failed" if outcome.error else "kept" if kept else "made"] += 1
            counts["noticed"] += bool(outcome.notice)
            # One PDF has no manifest, so its notices are all said here, each once.
            notice = outcome.notice * (outcome.notice not in told) if target.one_file else doubts.get(outcome.row)
            if message := outcome.error or notice:
                kind = "errors" if outcome.error else "doubts"
                counts[kind] += 1
                if counts[kind] <= _ROWS_SHOWN:
                    told.add(message)
                    bar.write(f"emphasis: row {outcome.row}: {message}", file=sys.stderr)
            bar.update()

        path = target.write(rows, batch, report, processes=processes or usable_cores())
    if counts["noticed"]:
        warn(f"Posters with a notice: {counts['noticed']:,}." + " The manifest lists them." * (not target.one_file))
    resumed = "" if target.one_file else f" {counts['kept']} already done,"
    print(plain(f"{counts['made']} made,{resumed} {counts['failed']} failed. See {path}"))
    return 1 if counts["failed"] else 0
