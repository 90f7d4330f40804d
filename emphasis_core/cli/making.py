"""`emphasis score`, `poster` and `sheet`."""

import argparse
import json
import os
import sys
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from emphasis_core.cli.options import TEXT_HELP, add_design, add_scoring, read_design, read_text, warn
from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import write_atomic

_MOST_CELLS = 600


def register(commands: Any) -> None:
    parser = commands.add_parser("score", help="show how much each word of a text matters")
    parser.add_argument("text", metavar="TEXT", help=TEXT_HELP)
    add_scoring(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=score)

    parser = commands.add_parser("poster", help="make one poster")
    parser.add_argument("text", metavar="TEXT", nargs="?", help=f"{TEXT_HELP} (default: the saved design's)")
    output = "a .png, .jpg, .pdf or .svg file, or a .zip of PNGs in all sizes"
    parser.add_argument("-o", "--output", metavar="FILE", required=True, help=output)
    add_scoring(parser)
    add_design(parser)
    parser.add_argument("--save-design", metavar="FILE", help="also save the design, for --design and the studio")
    parser.set_defaults(run=poster)

    parser = commands.add_parser("sheet", help="draw a contact sheet of texts x styles x sizes")
    parser.add_argument("texts", metavar="TEXT", nargs="*", help=TEXT_HELP)
    parser.add_argument("--texts", dest="file", metavar="FILE", help="more texts, from a file as for `batch`")
    parser.add_argument("-o", "--output", metavar="FILE", required=True, help="a .png or .jpg file")
    parser.add_argument("--styles", metavar="A,B", help="default: all; `auto` is the one that each text would get")
    parser.add_argument("--sizes", metavar="A,B", help="default: portrait")
    parser.add_argument("--columns", type=int, default=5, choices=range(1, 31), metavar="N")
    parser.add_argument("--cell", type=int, default=400, choices=range(100, 1001), metavar="PIXELS")
    parser.add_argument("--no-captions", action="store_true")
    add_scoring(parser)
    add_design(parser)
    parser.set_defaults(run=sheet)


def score(options: argparse.Namespace) -> None:
    from emphasis_core.analysis import DEFAULT_SCORER, analyze
    from emphasis_core.emphasis.heatmap import HeatRow, heatmap_terminal
    from emphasis_core.reading.words import check_text
    from emphasis_core.scorers import is_probability, load_scorer

    text = read_text(options.text)
    check_text(text)
    scorer = load_scorer(options.scorer or DEFAULT_SCORER, device=options.device)
    emphasis = analyze(text, scorer=scorer, top=options.top)
    warn(*emphasis.notices)
    if options.json:
        words = [
            asdict(word) | {"score": emphasis.scores[index], "emphasized": index in emphasis.selected}
            for index, word in enumerate(emphasis.words)
        ]
        print(json.dumps({"scorer": scorer.name, "text": text, "words": words}, indent=2))
    else:
        row = HeatRow([word.text for word in emphasis.words], emphasis.scores, probability=is_probability(scorer))
        color = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        print(heatmap_terminal(row, marked=emphasis.selected, color=color))


def poster(options: argparse.Namespace) -> None:
    from emphasis_core.analysis import analyze
    from emphasis_core.poster.export import all_sizes, format_of, lay_out
    from emphasis_core.reading.words import check_text
    from emphasis_core.saved.design_file import pack
    from emphasis_core.saved.draft import Draft
    from emphasis_core.scorers import load_scorer

    zipped = Path(options.output).suffix.lower() == ".zip"
    if not zipped:
        format_of(options.output)
    saved = read_design(options)
    if options.text is None and saved.draft is None:
        raise EmphasisError('There is no text. Give it in quotes, as in: emphasis poster "Grand opening" -o poster.png')
    text = saved.draft.text if options.text is None and saved.draft else read_text(options.text)
    check_text(text)
    # What was decided about a saved text's words says nothing of another text's.
    draft = saved.draft if saved.draft and saved.draft.text == text else Draft(text=text)
    if options.top is not None:
        draft = replace(draft, top=options.top, choices={})
    if options.scorer is None and draft.scorer != Draft.scorer:
        _check_listed(draft.scorer)
    draft = replace(draft, scorer=options.scorer or draft.scorer)
    scorer = load_scorer(draft.scorer, device=options.device)
    emphasis = analyze(text, scorer=scorer, top=draft.top, choices=draft.choices, roles=draft.roles)
    result = lay_out(emphasis, saved.design)
    if zipped:
        write_atomic(options.output, all_sizes(emphasis, saved.design))
    else:
        result.save(options.output)
    if options.save_design:
        write_atomic(options.save_design, pack(saved.design, draft))
    warn(*result.notices)
    print(options.output)


def _check_listed(scorer: str) -> None:
    """A design may come from anyone, so it cannot name a folder or a hub model to load."""
    from emphasis_core.scorers import list_scorers

    if scorer not in (info.name for info in list_scorers()):
        raise EmphasisError(
            f"The design was saved with the scorer {scorer!r}, which is not listed here. Give --scorer."
        )


def sheet(options: argparse.Namespace) -> None:
    from tqdm import tqdm

    from emphasis_core.analysis import DEFAULT_SCORER, analyze
    from emphasis_core.bulk.table import Row, read_table
    from emphasis_core.poster.export import format_of
    from emphasis_core.poster.painters.bitmaps import to_jpeg, to_png
    from emphasis_core.poster.sheet import contact_sheet, thumbnail
    from emphasis_core.poster.styles import styles
    from emphasis_core.scorers import load_scorer

    encode = {"png": to_png, "jpg": to_jpeg}.get(format_of(options.output))
    if encode is None:
        raise EmphasisError("A contact sheet is a picture. End its name with .png or .jpg.")
    rows = [Row(0, read_text(text)) for text in options.texts]
    rows += read_table(options.file).rows if options.file else []
    base = read_design(options).design
    names, sizes = options.styles or options.style or ",".join(styles()), options.sizes or base.size
    work = [
        (row.full_text, replace(base, style=name, size=size, palette=row.palette or base.palette))
        for row in rows[: _MOST_CELLS + 1]
        for size in (row.size or sizes).split(",")
        for name in (row.style or names).split(",")
    ]
    if not 0 < len(work) <= _MOST_CELLS:
        raise EmphasisError(f"A sheet holds 1 to {_MOST_CELLS} posters. Give {'fewer texts' if work else 'a text'}.")
    scorer = load_scorer(options.scorer or DEFAULT_SCORER, device=options.device)
    analysed = {text: analyze(text, scorer=scorer, top=options.top) for text in dict(work)}
    cells = []
    for text, design in tqdm(work, unit="poster", disable=None):
        image, chosen = thumbnail(analysed[text], design, options.cell)
        cells.append((image, "" if options.no_captions else f"{chosen.style} · {chosen.palette} · {chosen.size}"))
    write_atomic(options.output, encode(contact_sheet(cells, options.columns), 96))
    print(options.output)
