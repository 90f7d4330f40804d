"""Everything about a poster but its text. Each setting is declared here, once."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from emphasis_core.poster import names
from emphasis_core.poster.names import NO_PICTURE
from emphasis_core.poster.settings import (
    AUTO,
    Colors,
    Count,
    Files,
    Name,
    Number,
    Points,
    Setting,
    Switch,
    Text,
    as_points,
    as_tuple,
    setting,
)

__all__ = ["AUTO", "FILES", "INKS", "MAX_SEED", "NO_PICTURE", "PER_SHEET", "SETTINGS", "Design", "Point", "changed"]

Point = tuple[float, float]
INKS = {"full": "Full colour", "low": "Low ink", "mono": "Black only"}
PER_SHEET = {1: "One poster", 2: "2 handouts", 4: "4 handouts"}
MAX_SEED = 2**31 - 1
MAX_PAGES, MAX_PHOTOS, MAX_LOGOS = 24, 6, 8
KEEP = {"all": "Everything", "tidy": "All but clutter", "short": "Only what is needed"}
PAGES = {count: str(count) for count in range(1, 9)}
# A new size or picture keeps the style, the palette and the typefaces: it is meant to be the same poster.
_LOOK = ("seed", "style", "photo", "keep", "kept")


@dataclass(frozen=True, kw_only=True)
class Design:
    """A look that serves any text. Whatever is left at "auto" is chosen to suit the text."""

    style: str = setting(
        AUTO, Name(names.styles), "", label="Style", panel="look", column=True, look=True, follows=_LOOK
    )
    size: str = setting(
        "portrait",
        Name(check=names.checked_size),
        "a name, pixels as 1600x900, or paper as 100x150mm or 11x17in (default: portrait)",
        label="Size",
        panel="first",
        column=True,
    )
    palette: str = setting(
        AUTO,
        Name(names.palettes),
        "",
        label="Palette",
        panel="look",
        column=True,
        look=True,
        brand="colours",
        clears=("colors",),
        follows=(*_LOOK, "colors"),
    )
    background: str = setting(
        AUTO,
        Name(names.backgrounds),
        "",
        label="Background art",
        panel="photo",
        look=True,
        follows=(*_LOOK, "size", "ink"),
    )
    picture: str = setting(
        AUTO,
        Name(check=names.checked_picture),
        "a name, none or auto",
        column=True,
        look=True,
        follows=(*_LOOK, "size", "per_sheet"),
    )
    pairing: str = setting(
        AUTO,
        Name(names.pairings),
        "a pair of typefaces, in place of the style's own",
        label="Font pairing",
        panel="type",
        column=True,
        look=True,
        brand="font",
        follows=_LOOK,
    )
    seed: int = setting(
        0,
        Count(range(MAX_SEED + 1), f"The seed {{}} is out of range. Give a whole number from 0 to {MAX_SEED}."),
        "another number gives another look (default: 0)",
        look=True,
    )
    strength: float = setting(
        1.0,
        Number(0.4, 2.0),
        "how much emphasised words grow, 0.4 to 2 (default: 1)",
        label="Emphasis strength",
        panel="type",
        look=True,
    )
    colors: tuple[str, str, str] | None = setting(
        None, Colors(), "own colours, as hexadecimal", panel="type", look=True, brand="colours"
    )
    keep: str = setting(
        "all",
        Name(KEEP.copy),
        "all (the default), tidy (no clutter), short (only what is needed) or auto (the most that makes a good poster)",
        label="Words to print",
        panel="look",
        column=True,
        # Putting one part back, or taking one out, changes nothing about the others.
        follows=("seed", "style", "photo", "size", "per_sheet", "pages", "logo", "qr", "font", "pairing"),
    )
    pages: int | str = setting(
        1,
        Count(
            range(1, MAX_PAGES + 1),
            f"A poster cannot have {{}} pages. Give auto, or a whole number from 1 to {MAX_PAGES}.",
            PAGES,
            automatic=True,
        ),
        "run a long text on to this many pages, or auto (default: 1)",
        label="Pages",
        panel="look",
        column=True,
    )
    photo: bytes | tuple[bytes, ...] | None = setting(
        None,
        Files(MAX_PHOTOS),
        f"a JPEG, PNG, WebP, AVIF, GIF, HEIC or TIFF picture; repeat it for up to {MAX_PHOTOS}",
        label="Your photo",
        panel="first",
        clears=("photo_credit", "focus"),
    )
    photo_credit: str = setting("", Text())
    """A line for each photo."""
    focus: Point | tuple[Point | None, ...] | None = setting(
        None, Points(), "the point of the photo to keep in the middle, each 0 to 1; repeat it for each photo", look=True
    )
    logo: bytes | tuple[bytes, ...] | None = setting(
        None,
        Files(MAX_LOGOS),
        f"a picture as for --photo, or an SVG; repeat it for up to {MAX_LOGOS}",
        label="Your logo",
        panel="first",
        brand="logo",
    )
    logo_size: float = setting(
        1.0, Number(0.5, 2.0), "0.5 to 2 (default: 1)", label="Logo size", panel="logo", look=True, brand="logo"
    )
    font: bytes | None = setting(
        None,
        Files(),
        "a TTF, OTF, WOFF or WOFF2 font for the headline",
        label="Your own font",
        panel="type",
        brand="font",
    )
    qr: str | None = setting(
        None, Text(names.check_qr), "add a QR code of this link", label="Link for a QR code", panel="qr"
    )
    ink: str = setting(
        AUTO,
        Name(INKS.copy),
        "full, low (on white paper) or mono (black on white paper)",
        label="Ink",
        panel="printing",
        column=True,
        look=True,
        follows=("style", "photo", "size", "colors"),
    )
    per_sheet: int = setting(
        1,
        Count(tuple(PER_SHEET), "A sheet cannot hold {} posters. Give 1, 2 or 4.", PER_SHEET),
        "2 or 4 handouts on the sheet, with cut lines",
        label="On each sheet",
        panel="printing",
        column=True,
    )
    bleed: bool = setting(
        False,
        Switch(),
        "add a printer's bleed to a paper size",
        label="Add a printer's bleed",
        panel="printing",
        column=True,
    )
    crop_marks: bool = setting(
        False, Switch(), "add crop marks outside the bleed", label="Add crop marks", panel="printing", column=True
    )

    def __post_init__(self) -> None:
        for name, each in SETTINGS.items():
            object.__setattr__(self, name, each.values.checked(name.replace("_", " "), getattr(self, name)))

    @property
    def photos(self) -> tuple[bytes, ...]:
        return as_tuple(self.photo)

    @property
    def logos(self) -> tuple[bytes, ...]:
        return as_tuple(self.logo)

    @property
    def focuses(self) -> tuple[Point | None, ...]:
        """For each photo, the point to keep in the middle, in shares of its width and height."""
        return (*as_points(self.focus), *[None] * MAX_PHOTOS)[: len(self.photos)]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write one file that holds the design with its photos, logos and font."""
        from emphasis_core.saved.design_file import write_saved

        write_saved(path, self)

    @staticmethod
    def load(path: str | os.PathLike[str]) -> "Design":
        from emphasis_core.saved.design_file import read_saved

        return read_saved(path).design


SETTINGS: dict[str, Setting] = {field.name: field.metadata["setting"] for field in fields(Design)}
FILES = tuple(name for name, each in SETTINGS.items() if isinstance(each.values, Files))


def changed(design: Design, chosen: Mapping[str, Any]) -> Design:
    """The design with what someone chose. A palette replaces own colours, and a photo the last one's focus."""
    cleared = {other: getattr(Design, other) for name in chosen for other in SETTINGS[name].clears}
    return replace(design, **{**cleared, **chosen})
