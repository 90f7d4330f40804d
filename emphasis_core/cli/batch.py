"""`emphasis batch`: one poster for each row of a file."""

import argparse
import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

from emphasis_core.cli.options import add_design, add_scoring, design_files, read_design, read_purpose, warn
from emphasis_core.errors import EmphasisError
from emphasis_core.io.terminal import plain

if TYPE_CHECKING:
    from emphasis_core.bulk.jobs import Outcome

_ROWS_SHOWN = 20


def register(commands: Any) -> None:
    parser = commands.add_parser("batch", help="make one poster for each row of a file")
    parser.add_argument("file", metavar="FILE", help="CSV, TSV or XLSX with a `text` column, or one text a line")
    parser.add_argument("-o", "--output", metavar="FOLDER", required=True, help="run again on it to resume")
    parser.add_argument("--format", default="png", metavar="F", help="png (the default), jpg, pdf or svg")
    parser.add_argument("--jobs", type=int, metavar="N", help="processes that paint (default: one for each core)")
    add_scoring(parser)
    add_design(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from tqdm import tqdm

    from emphasis_core.analysis import DEFAULT_SCORER
    from emphasis_core.bulk.folder import paint_folder
    from emphasis_core.bulk.manifest import MANIFEST
    from emphasis_core.bulk.painting import usable_cores
    from emphasis_core.bulk.planning import Planner
    from emphasis_core.bulk.table import read_table
    from emphasis_core.emphasis.selection import check_top
    from emphasis_core.poster.export import check_files, check_format
    from emphasis_core.scorers import load_scorer

    folder = Path(options.output)
    if options.jobs is not None and options.jobs < 1:
        raise EmphasisError(f"Cannot paint with {options.jobs} processes. Give --jobs 1 or more.")
    check_top(options.top)
    purpose, design, format = read_purpose(options), read_design(options).design, check_format(options.format)
    check_files(design)
    table = read_table(options.file, encoding=options.encoding)
    warn(table.account, *table.notices)
    scorer = load_scorer(options.scorer or DEFAULT_SCORER, device=options.device)
    planner = Planner(table.rows, design, scorer, top=options.top, marks=options.marks, purpose=purpose)
    inputs = [options.file, *design_files(options)]
    doubts = {row.number: row.notice for row in table.rows if row.notice}
    counts: Counter[str] = Counter()
    with tqdm(total=len(table.rows), unit="poster", disable=None) as bar:

        def report(outcome: "Outcome", kept: bool) -> None:
            counts["failed" if outcome.error else "kept" if kept else "made"] += 1
            counts["noticed"] += bool(outcome.notice)
            if message := outcome.error or doubts.get(outcome.row):
                kind = "errors" if outcome.error else "doubts"
                counts[kind] += 1
                if counts[kind] <= _ROWS_SHOWN:
                    bar.write(f"emphasis: row {outcome.row}: {message}", file=sys.stderr)
            bar.update()

        processes = options.jobs or usable_cores()
        paint_folder(table.rows, folder, planner, format=format, processes=processes, inputs=inputs, report=report)
    if counts["noticed"]:
        warn(f"Posters with a notice: {counts['noticed']:,}. The manifest lists them.")
    summary = f"{counts['made']} made, {counts['kept']} already done, {counts['failed']} failed."
    print(plain(f"{summary} See {folder / MANIFEST}"))
    return 1 if counts["failed"] else 0
