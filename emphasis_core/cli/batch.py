"""`emphasis batch`: one poster for each row of a file."""

import argparse
import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

from emphasis_core.cli.options import add_design, add_scoring, read_design, warn
from emphasis_core.errors import EmphasisError

if TYPE_CHECKING:
    from emphasis_core.bulk.jobs import Outcome

_ERRORS_SHOWN = 20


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
    from emphasis_core.bulk.painting import Easel, usable_cores
    from emphasis_core.bulk.table import read_table
    from emphasis_core.emphasis.selection import check_top
    from emphasis_core.poster.export import check_files, check_format
    from emphasis_core.scorers import load_scorer

    folder = Path(options.output)
    if options.jobs is not None and options.jobs < 1:
        raise EmphasisError(f"Cannot paint with {options.jobs} processes. Give --jobs 1 or more.")
    if Path(options.file).resolve() == (folder / MANIFEST).resolve():
        raise EmphasisError(
            f"The batch would write its {MANIFEST} over this file. Rename it, or choose another folder."
        )
    check_top(options.top)
    easel = Easel(folder, read_design(options).design, options.top, check_format(options.format))
    check_files(easel.design)
    table = read_table(options.file)
    warn(table.account)
    scorer = load_scorer(options.scorer or DEFAULT_SCORER, device=options.device)
    counts: Counter[str] = Counter()
    with tqdm(total=len(table.rows), unit="poster", disable=None) as bar:

        def report(outcome: "Outcome", kept: bool) -> None:
            counts["failed" if outcome.error else "kept" if kept else "made"] += 1
            if outcome.error and counts["failed"] <= _ERRORS_SHOWN:
                bar.write(f"emphasis: row {outcome.row}: {outcome.error}", file=sys.stderr)
            bar.update()

        paint_folder(table.rows, easel, scorer, processes=options.jobs or usable_cores(), report=report)
    print(f"{counts['made']} made, {counts['kept']} already done, {counts['failed']} failed. See {folder / MANIFEST}")
    return 1 if counts["failed"] else 0
