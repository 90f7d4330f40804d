"""Everything about a poster but its text."""

import os
from dataclasses import dataclass, field
from numbers import Integral, Real

from emphasis_core.errors import EmphasisError, unknown_name
from emphasis_core.io.files import write_atomic
from emphasis_core.poster.archive import pack_archive, read_archive, reporting_damage, unpack_archive
from emphasis_core.poster.art.backgrounds import BACKGROUNDS
from emphasis_core.poster.color import parse_color, to_hex
from emphasis_core.poster.layout.badges import qr_matrix
from emphasis_core.poster.palettes import PALETTES
from emphasis_core.poster.sizes import find_size
from emphasis_core.poster.styles import styles

AUTO = "auto"
STRENGTHS = (0.4, 2.0)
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

    def __post_init__(self) -> None:
        for kind, table in (("style", styles()), ("palette", PALETTES), ("background", BACKGROUNDS), ("size", None)):
            name = str(getattr(self, kind)).strip().lower()
            if table is not None and name != AUTO and name not in table:
                raise unknown_name(kind, getattr(self, kind), [AUTO, *table])
            object.__setattr__(self, kind, name)
        find_size(self.size)
        if not isinstance(self.seed, Integral) or not 0 <= self.seed <= MAX_SEED:
            raise EmphasisError(f"The seed {self.seed!r} is out of range. Give a whole number from 0 to {MAX_SEED}.")
        if not isinstance(self.strength, Real) or not STRENGTHS[0] <= self.strength <= STRENGTHS[1]:
            low, high = STRENGTHS
            raise EmphasisError(f"The strength {self.strength!r} is out of range. Give a number from {low} to {high}.")
        object.__setattr__(self, "seed", int(self.seed))
        object.__setattr__(self, "strength", float(self.strength))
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
