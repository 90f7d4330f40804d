"""Everything about a poster but its text."""

import os
from collections.abc import Collection
from dataclasses import dataclass, field
from numbers import Integral, Real

from emphasis_core.errors import EmphasisError, unknown_name
from emphasis_core.io.files import write_atomic
from emphasis_core.poster.archive import pack_archive, read_archive, reporting_damage, unpack_archive
from emphasis_core.poster.art.backgrounds import BACKGROUNDS
from emphasis_core.poster.art.pictures.library import picture_drawing
from emphasis_core.poster.art.qr import qr_matrix
from emphasis_core.poster.color import parse_color, to_hex
from emphasis_core.poster.palettes import PALETTES
from emphasis_core.poster.sizes import find_size, size_name
from emphasis_core.poster.styles import styles
from emphasis_core.poster.type.pairings import PAIRINGS, USUAL

AUTO = "auto"
NO_PICTURE = "none"
INKS = ("full", "low", "mono")
PER_SHEET = (1, 2, 4)
STRENGTHS = (0.4, 2.0)
LOGO_SIZES = (0.5, 2.0)
MAX_SEED = 2**31 - 1


@dataclass(frozen=True, kw_only=True)
class Design:
    """A look that serves any text. Whatever is left at "auto" is chosen to suit the text."""

    style: str = AUTO
    size: str = "portrait"
    palette: str = AUTO
    background: str = AUTO
    seed: int = 0
    strength: float = 1.0
    """How much larger the emphasised words are: 1 is the style's own contrast."""
    colors: tuple[str, str, str] | None = None
    """Background, text and accent, as hexadecimal, in place of a palette."""
    bleed: bool = False
    qr: str | None = None
    photo: bytes | None = field(default=None, repr=False)
    photo_credit: str = ""
    logo: bytes | None = field(default=None, repr=False)
    font: bytes | None = field(default=None, repr=False)
    picture: str = AUTO
    """The name of a bundled picture, or "none"."""
    pairing: str = AUTO
    """The name of a pair of bundled typefaces, in place of the style's own."""
    logo_size: float = 1.0
    focus: tuple[float, float] | None = None
    """The point of the photo to keep in the middle, in shares of its width and height."""
    ink: str = AUTO
    """One of `INKS`."""
    crop_marks: bool = False
    per_sheet: int = 1

    def __post_init__(self) -> None:
        tables: dict[str, Collection[str] | None] = {
            "style": styles(),
            "palette": PALETTES,
            "background": BACKGROUNDS,
            "pairing": (USUAL, *PAIRINGS),
            "ink": INKS,
            "size": None,
            "picture": None,
        }
        for kind, table in tables.items():
            name = str(getattr(self, kind)).strip().lower()
            if table is not None and name != AUTO and name not in table:
                raise unknown_name(kind, getattr(self, kind), [AUTO, *table])
            object.__setattr__(self, kind, name)
        find_size(self.size)
        object.__setattr__(self, "size", size_name(self.size))
        if self.picture not in (AUTO, NO_PICTURE):
            picture_drawing(self.picture, "color")
        if not isinstance(self.seed, Integral) or not 0 <= self.seed <= MAX_SEED:
            raise EmphasisError(f"The seed {self.seed!r} is out of range. Give a whole number from 0 to {MAX_SEED}.")
        object.__setattr__(self, "seed", int(self.seed))
        object.__setattr__(self, "strength", _number("strength", self.strength, STRENGTHS))
        object.__setattr__(self, "logo_size", _number("logo size", self.logo_size, LOGO_SIZES))
        if self.focus is not None:
            if not isinstance(self.focus, tuple | list) or len(self.focus) != 2:
                raise EmphasisError("A photo's focus is two numbers from 0 to 1, across and down, such as (0.5, 0.3).")
            object.__setattr__(self, "focus", tuple(_number("focus", share, (0, 1)) for share in self.focus))
        if isinstance(self.per_sheet, bool | float) or self.per_sheet not in PER_SHEET:
            raise EmphasisError(f"A sheet cannot hold {self.per_sheet!r} posters. Give 1, 2 or 4.")
        if self.colors is not None:
            if not isinstance(self.colors, tuple | list) or len(self.colors) != 3:
                raise EmphasisError("Own colours come in threes: background, text and accent, such as #fff #111 #c00.")
            object.__setattr__(self, "colors", tuple(to_hex(parse_color(color)) for color in self.colors))
        for name, kind in (("qr", str), ("photo_credit", str), ("photo", bytes), ("logo", bytes), ("font", bytes)):
            if not isinstance(getattr(self, name), kind | None):
                hint = " Pass the file's content, as from Path(...).read_bytes()." if kind is bytes else ""
                raise EmphasisError(f"The design's {name} must be {kind.__name__}.{hint}")
        if self.qr:
            qr_matrix(self.qr)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write one file that holds the design with its photo, logo and font."""
        write_atomic(path, pack_archive(vars(self)))

    @staticmethod
    def load(path: str | os.PathLike[str]) -> "Design":
        index = unpack_archive(read_archive(path))
        with reporting_damage():
            return Design(**index["design"])


def _number(name: str, value: object, limits: tuple[float, float]) -> float:
    low, high = limits
    if not isinstance(value, Real) or not value <= high or value < low:
        raise EmphasisError(f"The {name} {value!r} is out of range. Give a number from {low} to {high}.")
    return float(value)
