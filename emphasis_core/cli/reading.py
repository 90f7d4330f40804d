"""`emphasis read`: a text's parts and what it is for."""

import argparse
import json
from typing import Any

from emphasis_core.cli.options import TEXT_HELP, add_reading, read_purpose, read_text
from emphasis_core.io.terminal import plain


def register(commands: Any) -> None:
    parser = commands.add_parser("read", help="show a text's parts, and what it is for")
    parser.add_argument("text", metavar="TEXT", help=TEXT_HELP)
    add_reading(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    from emphasis_core.reading.describing import blocks_as_json
    from emphasis_core.reading.reader import read
    from emphasis_core.reading.structure import corrected

    purpose = read_purpose(options)
    document = corrected(read(read_text(options.text, options.encoding), marks=options.marks), purpose=purpose)
    whole = {name: getattr(document, name) for name in ("purpose", "tone", "language", "picture")}
    if options.json:
        names = ("role", "start", "end", "text", "keep")
        parts = [{name: getattr(part, name) for name in names} for part in document.parts]
        # In ASCII, so that it holds no control code and survives any terminal's encoding.
        print(json.dumps({"text": document.text, **whole, "parts": parts, "blocks": blocks_as_json(document)}))
        return
    print("  ".join(f"{name}: {value or 'none'}" for name, value in whole.items()))
    for part in document.parts:
        rating = "" if part.keep == "needed" else f"  ({part.keep})"
        print(f"{part.role:<10} {plain(' '.join(part.text.split()))}{rating}")
