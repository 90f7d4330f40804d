"""Canvas sizes by name, or as `WxH`."""

import re
from dataclasses import dataclass

from emphasis_core.errors import EmphasisError, unknown_name

MAX_PIXELS = 40_000_000
MIN_SIDE, MAX_SIDE = 100, 16_000
MM_PER_INCH = 25.4


@dataclass(frozen=True)
class Size:
    width: int
    height: int
    note: str = ""
    paper_mm: tuple[float, float] | None = None
    bleed_mm: float = 0
    covered: tuple[float, float] = (0, 0)
    """The shares of the height, at the top and the bottom, that an app's controls hide."""

    @property
    def dpi(self) -> int:
        return 300 if self.paper_mm else 96

    @property
    def description(self) -> str:
        return f"{self.width} x {self.height}, {self.note}"


SIZES = {
    "portrait": Size(1080, 1350, "social post"),
    "square": Size(1080, 1080, "social post"),
    "story": Size(1080, 1920, "phone story", covered=(0.14, 0.20)),
    "link": Size(1200, 630, "link preview"),
    "slide": Size(1920, 1080, "screen"),
    "pin": Size(1000, 1500, "tall post"),
    "a5": Size(1748, 2480, "print at 300 dpi", (148, 210), 3),
    "a4": Size(2480, 3508, "print at 300 dpi", (210, 297), 3),
    "a3": Size(3508, 4961, "print at 300 dpi", (297, 420), 3),
    "letter": Size(2550, 3300, "print at 300 dpi", (215.9, 279.4), 3.175),
}


def find_size(name: str) -> Size:
    if name in SIZES:
        return SIZES[name]
    match = re.fullmatch(r"(\d{1,9}) ?[x×] ?(\d{1,9})", name)
    if not match:
        raise unknown_name("size", name, [*SIZES, "or pixels such as 1600x900"])
    width, height = int(match[1]), int(match[2])
    if width * height > MAX_PIXELS:
        raise EmphasisError(
            f"A canvas of {width} x {height} is over the limit of {MAX_PIXELS // 10**6} megapixels. "
            "Choose a smaller size; a PDF of it prints sharply at any scale."
        )
    if min(width, height) < MIN_SIDE or max(width, height) > MAX_SIDE:
        raise EmphasisError(
            f"A canvas of {width} x {height} cannot be set. Keep each side between {MIN_SIDE} and {MAX_SIDE:,} pixels."
        )
    return Size(width, height)
