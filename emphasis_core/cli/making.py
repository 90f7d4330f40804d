"""`emphasis score` and `emphasis poster`."""

import argparse
import json
import os
import sys
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from emphasis_core.cli import contact_sheet
from emphasis_core.cli.options import (
    TEXT_HELP,
    add_design,
    add_scoring,
    design_files,
    read_design,
    read_purpose,
    read_text,
    warn,
)
from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import check_outputs, write_atomic
from emphasis_core.io.terminal import plain

if TYPE_CHECKING:
    from emphasis_core.saved.draft import Draft


def register(commands: Any) -> None:
    parser = commands.add_parser("score", help="show how much each word of a text matters")
    parser.add_argument("text", metavar="TEXT", help=TEXT_HELP)
    add_scoring(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=score)

    parser = commands.add_parser("poster", help="make one poster")
    parser.add_argument("text", metavar="TEXT", nargs="?", help=f"{TEXT_HELP} (default: the saved design's)")
    output = "a .png, .jpg, .pdf or .svg file, or a .zip of PNGs in ten common sizes"
    parser.add_argument("-o", "--output", metavar="FILE", required=True, help=output)
    add_scoring(parser)
    add_design(parser)
    parser.add_argument("--save-design", metavar="FILE", help="also save the design, for --design and the studio")
    parser.set_defaults(run=poster)

    contact_sheet.register(commands)


def score(options: argparse.Namespace) -> None:
    from emphasis_core.analysis import DEFAULT_SCORER, analyze
    from emphasis_core.emphasis.heatmap import HeatRow, heatmap_terminal
    from emphasis_core.reading.words import check_text
    from emphasis_core.scorers import is_probability, load_scorer

    text = read_text(options.text, options.encoding)
    check_text(text)
    scorer = load_scorer(options.scorer or DEFAULT_SCORER, device=options.device)
    emphasis = analyze(text, scorer=scorer, top=options.top, purpose=read_purpose(options), marks=options.marks)
    warn(*emphasis.notices)
    if options.json:
        words = [
            asdict(word) | {"score": emphasis.scores[index], "emphasized": index in emphasis.selected}
            for index, word in enumerate(emphasis.words)
        ]
        print(json.dumps({"scorer": scorer.name, "text": text, "words": words}, indent=2))
    else:
        row = HeatRow(
            [plain(word.text) for word in emphasis.words], emphasis.scores, probability=is_probability(scorer)
        )
        color = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        print(heatmap_terminal(row, marked=emphasis.selected, color=color))


def poster(options: argparse.Namespace) -> None:
    from emphasis_core.analysis import score_document
    from emphasis_core.poster.export import all_sizes, file_names, format_of, lay_out, notices_for
    from emphasis_core.saved.design_file import pack
    from emphasis_core.saved.finishing import restore, settled
    from emphasis_core.scorers import load_scorer

    zipped = Path(options.output).suffix.lower() == ".zip"
    format = "png" if zipped else format_of(options.output)
    check_outputs([options.output, options.save_design], design_files(options))
    saved = read_design(options)
    if options.text is None and saved.draft is None:
        raise EmphasisError('There is no text. Give it in quotes, as in: emphasis poster "Grand opening" -o poster.png')
    text = saved.draft.text if options.text is None and saved.draft else read_text(options.text, options.encoding)
    draft = read_draft(options, saved.draft, text)
    scorer = load_scorer(draft.scorer, device=options.device)
    emphasis, design = restore(draft, saved.design, lambda document: score_document(document, scorer))
    result = lay_out(emphasis, design)
    names = file_names(options.output, 1 if zipped else result.pages)
    check_outputs([*names, options.save_design], design_files(options))
    if zipped:
        write_atomic(options.output, all_sizes(emphasis, design))
    else:
        result.save(options.output)
    if options.save_design:
        write_atomic(options.save_design, pack(saved.design, settled(draft, saved.design, emphasis, result.design)))
    # No size in the ZIP is large enough to lose resolution, so it has the notices of a vector file.
    warn(*notices_for(result, "svg" if zipped else format))
    print(plain("\n".join(names)))


def read_draft(options: argparse.Namespace, saved: "Draft | None", text: str) -> "Draft":
    """The text with what was saved about it, and what the options say."""
    from emphasis_core.reading.words import check_text
    from emphasis_core.saved.draft import Draft

    check_text(text)
    # What was decided about a saved text's words says nothing of another text's.
    draft = saved if saved and saved.text == text else Draft(text=text)
    if options.top is not None:
        draft = replace(draft, top=options.top, choices={})
    if options.scorer is None and draft.scorer != Draft.scorer:
        _check_listed(draft.scorer)
    return replace(
        draft,
        scorer=options.scorer or draft.scorer,
        purpose=read_purpose(options, draft.purpose),
        marks=draft.marks and options.marks,
    )


def _check_listed(scorer: str) -> None:
    """A design may come from anyone, so it cannot name a folder or a hub model to load."""
    from emphasis_core.scorers import list_scorers

    if scorer not in (info.name for info in list_scorers()):
        raise EmphasisError(
            f"The design was saved with the scorer {scorer!r}, which is not listed here. Give --scorer."
        )
