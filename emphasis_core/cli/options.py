"""The options that several commands share, and what they mean."""

import argparse
import sys
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from emphasis_core.errors import EmphasisError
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
    add_device(parser)


def add_design(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("design", "`emphasis list` gives the names. What is left out suits the text.")
    group.add_argument("--style", metavar="N")
    group.add_argument("--size", metavar="N", help="a name, or pixels as WxH (default: portrait)")
    group.add_argument("--palette", metavar="N")
    group.add_argument("--background", metavar="N")
    group.add_argument("--seed", type=int, metavar="N", help="another number gives another look (default: 0)")
    group.add_argument(
        "--strength", type=float, metavar="X", help="how much emphasised words grow, 0.4 to 2 (default: 1)"
    )
    group.add_argument(
        "--colors", nargs=3, metavar=("BACKGROUND", "TEXT", "ACCENT"), help="own colours, as hexadecimal"
    )
    group.add_argument("--photo", metavar="FILE", help="a JPEG, PNG, WebP or HEIC picture")
    group.add_argument("--logo", metavar="FILE")
    group.add_argument("--font", metavar="FILE", help="a TTF or OTF font for the headline")
    group.add_argument("--qr", metavar="LINK", help="add a QR code")
    group.add_argument("--bleed", action="store_true", default=None, help="add a printer's bleed to a paper size")
    group.add_argument("--design", metavar="FILE", help="a saved design; the other options change it")


def read_design(options: argparse.Namespace) -> "Saved":
    from emphasis_core.poster.design import Design
    from emphasis_core.poster.photos.decode import MAX_IMAGE_BYTES
    from emphasis_core.saved.design_file import Saved, read_saved

    saved = Saved(Design(), None) if options.design is None else read_saved(options.design)
    names = ("style", "size", "palette", "background", "seed", "strength", "colors", "qr", "bleed")
    changes: dict[str, Any] = {name: getattr(options, name) for name in names if getattr(options, name) is not None}
    for name in ("photo", "logo", "font"):
        if (path := getattr(options, name)) is not None:
            changes[name] = read_bytes(path, what=name, limit=MAX_IMAGE_BYTES)
    if "palette" in changes:
        changes.setdefault("colors", None)
    if "photo" in changes:
        changes["photo_credit"] = ""
    return replace(saved, design=replace(saved.design, **changes))


def read_text(argument: str) -> str:
    if argument != "-":
        return argument
    from emphasis_core.io.decoding import decode_text

    data = sys.stdin.buffer.read(1_000_000)
    if len(data) == 1_000_000:
        raise EmphasisError("Standard input holds far more than the 1,000 characters that fit a poster. Shorten it.")
    return decode_text(data, what="standard input")[0].rstrip("\r\n")


def warn(*notices: str) -> None:
    for notice in notices:
        print(f"emphasis: {notice}", file=sys.stderr)
