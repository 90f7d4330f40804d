"""Canvas sizes: by name, in pixels as `WxH`, or on paper as `WxHmm`, `WxHcm` or `WxHin`."""

import math
import re
from dataclasses import dataclass

from emphasis_core.errors import EmphasisError, unknown_name

MAX_PIXELS = 40_000_000
MIN_SIDE, MAX_SIDE = 100, 16_000
# A PDF's page cannot pass 200 inches, with its bleed and its marks.
MIN_MM, MAX_MM = 10, 5_000
MM_PER_INCH = 25.4
PRINT_DPI = 300


@dataclass(frozen=True)
class Size:
    width: int
    height: int
    note: str = ""
    paper_mm: tuple[float, float] | None = None
    bleed_mm: float = 0
    covered: tuple[float, float] = (0, 0)
    """The shares of the height, at the top and the bottom, that an app's controls hide."""
    dpi: int = 96

    @property
    def description(self) -> str:
        return f"{self.width} x {self.height}, {self.note}"


def most_dpi(width: float, height: float) -> int:
    """The highest resolution, up to that of print, at which a page of these inches stays within the pixel limits."""
    dpi = min(PRINT_DPI, int(math.sqrt(MAX_PIXELS / (width * height))), int(MAX_SIDE / max(width, height)))
    return dpi - (round(width * dpi) * round(height * dpi) > MAX_PIXELS)


def _paper(width: float, height: float, unit: str) -> Size:
    mm = round(width * _MILLIMETRES[unit], 3), round(height * _MILLIMETRES[unit], 3)
    across, down = mm[0] / MM_PER_INCH, mm[1] / MM_PER_INCH
    dpi = most_dpi(across, down)
    note = f"{width:g} x {height:g} {unit}, print at {dpi} dpi"
    return Size(round(across * dpi), round(down * dpi), note, mm, 3.175 if unit == "in" else 3, dpi=dpi)


_MILLIMETRES = {"mm": 1, "cm": 10, "in": MM_PER_INCH}
_PAPERS = {
    "a6": (105, 148, "mm"),
    "a5": (148, 210, "mm"),
    "a4": (210, 297, "mm"),
    "a3": (297, 420, "mm"),
    "a2": (420, 594, "mm"),
    "a1": (594, 841, "mm"),
    "letter": (8.5, 11, "in"),
    "legal": (8.5, 14, "in"),
    "tabloid": (11, 17, "in"),
}
SIZES = {
    "portrait": Size(1080, 1350, "social post"),
    "square": Size(1080, 1080, "social post"),
    "story": Size(1080, 1920, "phone story", covered=(0.14, 0.20)),
    "link": Size(1200, 630, "link preview"),
    "slide": Size(1920, 1080, "screen"),
    "pin": Size(1000, 1500, "tall post"),
    **{name: _paper(width, height, unit) for name, (width, height, unit) in _PAPERS.items()},
    **{f"{name}-landscape": _paper(height, width, unit) for name, (width, height, unit) in _PAPERS.items()},
}
COMMON_SIZES = ("portrait", "square", "story", "link", "slide", "pin", "a5", "a4", "a3", "letter")
"""Those in the ZIP of all sizes."""

_NUMBER = r"\d{1,9}(?:[.,]\d{1,9})?"
_UNIT = r"mm|cm|inches|inch|in|[\"″”]"
_PIXELS = re.compile(r"(\d{1,9})(?: ?px)? ?[x×] ?(\d{1,9})(?: ?px| pixels)?")
_PHYSICAL = re.compile(rf"({_NUMBER}) ?({_UNIT})? ?[x×] ?({_NUMBER}) ?({_UNIT})")


def size_label(name: str) -> str:
    """What a menu calls a size. `find_size` takes it back."""
    name = size_name(name)
    if name not in SIZES:
        return name
    size = SIZES[name]
    if size.paper_mm:
        return f"{name.removesuffix('-landscape').title()} paper{', landscape' * name.endswith('-landscape')}"
    return f"{name} {size.width}×{size.height}"


def size_name(typed: str) -> str:
    """The one spelling of a size, such as "a4-landscape" for "A4 paper, landscape" and "11x17in" for "11 × 17 in"."""
    if typed in SIZES:
        return typed
    text = " ".join(typed.lower().split())
    if match := _PIXELS.fullmatch(text):
        return f"{int(match[1])}x{int(match[2])}"
    if match := _PHYSICAL.fullmatch(text):
        units = {unit if unit in _MILLIMETRES else "in" for unit in (match[2], match[4]) if unit}
        if len(units) > 1:
            raise EmphasisError(f"The size {typed!r} mixes two units. Use one, as in 100x150mm or 11x17in.")
        if re.search(r"[1-9],\d{3}(?!\d)", text):
            raise EmphasisError(f"The comma in the size {typed!r} may mean thousands or decimals. Leave it out.")
        width, height = (float(side.replace(",", ".")) for side in (match[1], match[3]))
        return f"{width:.12g}x{height:.12g}{units.pop()}"
    first, *rest = [word for word in re.split(r"[\s,()_-]+", text) if word not in ("", "paper", "us", "din")] or [""]
    if first in _PAPERS and rest in ([], ["portrait"], ["landscape"]):
        return first + "-landscape" * (rest == ["landscape"])
    if first in SIZES and "".join(rest).replace("×", "x") in ("", f"{SIZES[first].width}x{SIZES[first].height}"):
        return first
    upright = [name for name in SIZES if not name.endswith("-landscape")]
    others = ["a4-landscape", "pixels such as 1600x900", "or paper such as 100x150mm and 11x17in"]
    raise unknown_name("size", typed, upright + others)


def find_size(name: str) -> Size:
    name = size_name(name)
    if name in SIZES:
        return SIZES[name]
    if name[-1].isdigit():
        return _pixels(*map(int, name.split("x")))
    (width, height), unit = map(float, name[:-2].split("x")), name[-2:]
    if not all(MIN_MM <= side * _MILLIMETRES[unit] <= MAX_MM for side in (width, height)):
        raise EmphasisError(
            f"Paper of {width:g} x {height:g} {unit} cannot be set. "
            f"Keep each side between {MIN_MM} mm and {MAX_MM // 1000} m (0.4 and 196 in)."
        )
    size = _paper(width, height, unit)
    if min(size.width, size.height) < MIN_SIDE:
        raise EmphasisError(f"Paper of {width:g} x {height:g} {unit} is too long for its width. Make it shorter.")
    return size


def _pixels(width: int, height: int) -> Size:
    if width * height > MAX_PIXELS:
        raise EmphasisError(
            f"A canvas of {width} x {height} is over the limit of {MAX_PIXELS // 10**6} megapixels. "
            "Choose a smaller size, or give it in mm or inches for a PDF that prints sharply."
        )
    if min(width, height) < MIN_SIDE or max(width, height) > MAX_SIDE:
        raise EmphasisError(
            f"A canvas of {width} x {height} cannot be set. Keep each side between {MIN_SIDE} and {MAX_SIDE:,} pixels, "
            f"or name a unit, as in {width}x{height}cm."
        )
    return Size(width, height)
