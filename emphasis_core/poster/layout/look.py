"""What a style says about its title, and about the rest of its text."""

from dataclasses import dataclass
from typing import Literal

Align = Literal["start", "center", "end"]


@dataclass(frozen=True, kw_only=True)
class Look:
    """Lengths are in ems."""

    ratios: tuple[float, ...] = (1.28, 1.45)
    """How many times larger than a plain word an emphasised one may be."""
    leading: tuple[float, float] = (0.38, 0.22)
    """From a baseline to the top of the next line's capitals, for plain and for emphasised lines."""
    mixing: float = 0.6
    """The cost of emphasised and plain words meeting within a line."""
    justify: bool = False
    """Scale each line toward one width."""
    padding: tuple[float, float, float] = (0, 0, 0)
    """Room for a decoration beside, above and below each run of emphasised words."""
    slant: float = 0
    scale: float = 1.0
    """The share of the page that the title claims, against the usual one."""
    stretch: float = 1.0
    """How strongly it competes for spare height."""
    largest: float = 30
    """The limit of its type size, in units."""
    two_tone: bool = True
    """Whether a title that is emphasised whole takes the accent colour on only one of its lines."""
    raise_currency: bool = False


@dataclass(frozen=True, kw_only=True)
class Manner:
    rows: Literal["leaders", "rules", "stripes"] = "leaders"
    items: Literal["bullets", "ticks", "rules", "cards", "bill"] = "bullets"
    action: Literal["plain", "pill", "loud"] = "plain"
    duotone: bool = False
    """Whether photos are printed in the palette's colours."""


SLOGAN = Look(ratios=(1.7, 2.1, 2.6), leading=(0.44, 0.26), mixing=1.1, largest=52, stretch=1.6)
"""For styles in which the type is the picture."""
