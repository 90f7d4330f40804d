"""What a style says about its type."""

from dataclasses import dataclass
from typing import Literal

Align = Literal["start", "center"]


@dataclass(frozen=True)
class Voice:
    font: str
    caps: bool = False
    tracking: float = 0
    raise_currency: bool = False


@dataclass(frozen=True, kw_only=True)
class Look:
    """Lengths are in ems."""

    plain: Voice
    key: Voice
    detail: Voice
    detail_strong: Voice
    align: Align = "center"
    ratios: tuple[float, ...] = (1.7, 2.1, 2.6)
    """How many times larger than a plain word an emphasised one may be."""
    leading: tuple[float, float] = (0.44, 0.26)
    """From a baseline to the top of the next line's capitals, for plain and for emphasised lines."""
    mixing: float = 1.1
    """The cost of emphasised and plain words meeting within a line."""
    justify: bool = False
    """Scale each line toward one width."""
    padding: tuple[float, float, float] = (0, 0, 0)
    """Room for a decoration beside, above and below each run of emphasised words."""
    slant: float = 0
    detail_scale: float = 1.0
    """Makes up for a detail font that looks small for its size."""
