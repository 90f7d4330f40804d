"""The options that several commands share, and what they mean."""

import argparse
import sys
from dataclasses import fields, replace
from typing import TYPE_CHECKING, Any

from emphasis_core.errors import EmphasisError, unknown_name
from emphasis_core.io.files import read_bytes

if TYPE_CHECKING:
    from emphasis_core.saved.design_file import Saved

TEXT_HELP = "the text, or - to read it from standard input"
SCORER_HELP = "a name from `emphasis list scorers`, a model's folder, or attention:MODEL:LAYER:HEAD[:METHOD]"


def add_device(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--device", help="cpu, cuda, cuda:N or mps (default: CUDA, else MPS, else the CPU)")


def add_scoring(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--scorer", metavar="S", help=f"{SCORER_HELP} (default: fast)")
    parser.add_argument(
        "--top", type=int, metavar="M", help="emphasise exactly the M highest words (default: automatic)"
    )
    add_reading(parser)
    add_device(parser)


def add_reading(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--purpose", metavar="P", help="what the text is for: `emphasis list purposes`")
    parser.add_argument("--no-marks", dest="marks", action="store_false", help="print *, ~ and # as they are typed")
    parser.add_argument(
        "--encoding", metavar="NAME", help="of a text file or standard input that is not Unicode, such as cp1250"
    )


def read_purpose(options: argparse.Namespace, saved: str | None = None) -> str | None:
    """The purpose that `--purpose` names, or else the `saved` one. None leaves it to the reader."""
    from emphasis_core.reading.document import PURPOSES

    if options.purpose is None:
        return saved
    if (name := options.purpose.strip().lower()) not in (choices := ("auto", *PURPOSES)):
        raise unknown_name("purpose", options.purpose, choices)
    return None if name == "auto" else name


def add_design(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("design", "`emphasis list` gives the names. What is left out suits the text.")
    group.add_argument("--style", metavar="N")
    group.add_argument(
        "--size", metavar="N", help="a name, pixels as 1600x900, or paper as 100x150mm or 11x17in (default: portrait)"
    )
    group.add_argument("--palette", metavar="N")
    group.add_argument("--background", metavar="N")
    group.add_argument("--picture", metavar="N", help="a name, none or auto")
    group.add_argument("--pairing", metavar="N", help="a pair of typefaces, in place of the style's own")
    group.add_argument("--seed", type=int, metavar="N", help="another number gives another look (default: 0)")
    group.add_argument(
        "--strength", type=float, metavar="X", help="how much emphasised words grow, 0.4 to 2 (default: 1)"
    )
    group.add_argument(
        "--colors", nargs=3, metavar=("BACKGROUND", "TEXT", "ACCENT"), help="own colours, as hexadecimal"
    )
    group.add_argument("--photo", metavar="FILE", help="a JPEG, PNG, WebP, HEIC or TIFF picture")
    group.add_argument(
        "--focus", nargs=2, type=float, metavar=("X", "Y"), help="the photo's point to keep in the middle, each 0 to 1"
    )
    group.add_argument("--logo", metavar="FILE", help="a picture as for --photo, or an SVG")
    group.add_argument("--logo-size", type=float, metavar="X", help="0.5 to 2 (default: 1)")
    group.add_argument("--font", metavar="FILE", help="a TTF, OTF, WOFF or WOFF2 font for the headline")
    group.add_argument("--qr", metavar="LINK", help="add a QR code")
    group.add_argument("--design", metavar="FILE", help="a saved design; the other options change it")
    group = parser.add_argument_group("printing")
    group.add_argument("--ink", metavar="N", help="full, low (on white paper) or mono (black on white paper)")
    group.add_argument("--bleed", action=argparse.BooleanOptionalAction, help="add a printer's bleed to a paper size")
    group.add_argument("--crop-marks", action=argparse.BooleanOptionalAction, help="add crop marks outside the bleed")
    group.add_argument("--per-sheet", type=int, metavar="N", help="2 or 4 handouts on the sheet, with cut lines")


def design_files(options: argparse.Namespace) -> list[str]:
    """The files that the design is read from, which no output may replace."""
    return [path for path in (options.design, options.photo, options.logo, options.font) if path]


def read_design(options: argparse.Namespace) -> "Saved":
    from emphasis_core.poster.design import Design
    from emphasis_core.poster.photos.decode import MAX_IMAGE_BYTES
    from emphasis_core.saved.design_file import Saved, read_saved

    saved = Saved(Design(), None) if options.design is None else read_saved(options.design)
    given = ((field.name, getattr(options, field.name, None)) for field in fields(Design))
    changes: dict[str, Any] = {name: value for name, value in given if value is not None}
    for name in ("photo", "logo", "font"):
        if (path := getattr(options, name)) is not None:
            changes[name] = read_bytes(path, what=name, limit=MAX_IMAGE_BYTES)
    if "palette" in changes:
        changes.setdefault("colors", None)
    if "photo" in changes:
        changes["photo_credit"] = ""
        changes.setdefault("focus", None)
    return replace(saved, design=replace(saved.design, **changes))


def read_text(argument: str, encoding: str | None = None) -> str:
    if argument != "-":
        return argument
    from emphasis_core.io.decoding import decode

    data = sys.stdin.buffer.read(1_000_000) if sys.stdin else b""
    if len(data) == 1_000_000:
        raise EmphasisError("Standard input holds far more than the 1,000 characters that fit a poster. Shorten it.")
    decoded = decode(data, what="standard input", encoding=encoding)
    warn(decoded.notice)
    return decoded.text.rstrip("\r\n")


def warn(*notices: str) -> None:
    for notice in filter(None, notices):
        print(f"emphasis: {notice}", file=sys.stderr)
