"""The options that several commands share, and what they mean."""

import argparse
import sys
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from emphasis_core.errors import EmphasisError, unknown_name
from emphasis_core.io.files import read_bytes
from emphasis_core.poster.design import FILES, SETTINGS, Design, Point, changed
from emphasis_core.poster.settings import Colors, Count, Files, Name, Number, Points, Switch, Text, Values, as_tuple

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


class _Focus(argparse.Action):
    """Notes with each point how many photos were named before it."""

    def __call__(self, parser: Any, options: argparse.Namespace, values: Any, flag: str | None = None) -> None:
        setattr(options, self.dest, [*(getattr(options, self.dest) or ()), (len(options.photo or ()), values)])


_FLAGS: dict[type[Values], dict[str, Any]] = {
    Name: {"metavar": "N"},
    Count: {"metavar": "N"},
    Number: {"metavar": "X"},
    Text: {"metavar": "LINK"},
    Switch: {"action": argparse.BooleanOptionalAction},
    Files: {"metavar": "FILE", "action": "append"},
    Colors: {"nargs": 3, "metavar": ("BACKGROUND", "TEXT", "ACCENT")},
    Points: {"nargs": 2, "type": float, "metavar": ("X", "Y"), "action": _Focus},
}


def add_design(parser: argparse.ArgumentParser) -> None:
    design = parser.add_argument_group("design", "`emphasis list` gives the names. What is left out suits the text.")
    printing = parser.add_argument_group("printing")
    for name, setting in SETTINGS.items():
        if setting.help is not None:
            group = printing if setting.panel == "printing" else design
            group.add_argument(f"--{name.replace('_', '-')}", help=setting.help, **_FLAGS[type(setting.values)])
    design.add_argument("--design", metavar="FILE", help="a saved design; the other options change it")


def design_files(options: argparse.Namespace) -> list[str]:
    """The files that the design is read from, which no output may replace."""
    return [path for name in ("design", *FILES) for path in as_tuple(getattr(options, name))]


def read_design(options: argparse.Namespace) -> "Saved":
    from emphasis_core.saved.design_file import Saved, read_saved

    saved = Saved(Design(), None) if options.design is None else read_saved(options.design)
    given = ((name, getattr(options, name, None)) for name in SETTINGS)
    chosen = {name: _value(name, value, options) for name, value in given if value is not None}
    return replace(saved, design=changed(saved.design, chosen))


def _value(name: str, given: Any, options: argparse.Namespace) -> Any:
    from emphasis_core.poster.photos.decode import MAX_IMAGE_BYTES

    values = SETTINGS[name].values
    if isinstance(values, Files):
        values.check_count(name, len(given))
        return [read_bytes(path, what=name, limit=MAX_IMAGE_BYTES) for path in given]
    if isinstance(values, Points):
        return _focuses(given, len(options.photo or ()))
    return values.from_text(name, given) if isinstance(given, str) else given


def _focuses(given: list[tuple[int, Point]], photos: int) -> list[Point | None]:
    """With a point for each photo, they go in order. With fewer, each belongs to the photo named before it."""
    points: list[Point | None] = []
    for named, point in given:
        skipped = named - 1 - len(points) if len(given) < photos else 0
        points += [*[None] * skipped, point]
    return points


def read_text(argument: str, encoding: str | None = None) -> str:
    if argument != "-":
        return argument
    from emphasis_core.io.decoding import decode

    data = sys.stdin.buffer.read(1_000_000) if sys.stdin else b""
    if len(data) == 1_000_000:
        raise EmphasisError("Standard input holds far more than the characters that fit a poster. Shorten it.")
    decoded = decode(data, what="standard input", encoding=encoding)
    warn(decoded.notice)
    return decoded.text.rstrip("\r\n")


def warn(*notices: str) -> None:
    for notice in filter(None, notices):
        print(f"emphasis: {notice}", file=sys.stderr)
