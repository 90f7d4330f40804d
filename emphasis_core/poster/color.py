"""sRGB colours and WCAG contrast."""

import re
from functools import lru_cache

from emphasis_core.errors import EmphasisError

Color = tuple[int, int, int]
BLACK: Color = (0, 0, 0)
WHITE: Color = (255, 255, 255)
MIN_CONTRAST = 4.5
# What the program aims for, so that rounding, blending and JPEG leave the minimum intact.
SAFE_CONTRAST = 4.8

LINEAR = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in (n / 255 for n in range(256))]
LUMINANCE_WEIGHTS = (0.2126, 0.7152, 0.0722)


def parse_color(text: str) -> Color:
    match = re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", str(text).strip().lower())
    if not match:
        raise EmphasisError(f"{text!r} is not a colour. Write it in hexadecimal, such as #1a2b3c.")
    digits = match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1])
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


def to_hex(color: Color) -> str:
    return "#" + bytes(color).hex()


def luminance(color: Color) -> float:
    red, green, blue = LUMINANCE_WEIGHTS
    return red * LINEAR[color[0]] + green * LINEAR[color[1]] + blue * LINEAR[color[2]]


def contrast(one: Color, other: Color) -> float:
    a, b = luminance(one) + 0.05, luminance(other) + 0.05
    return a / b if a > b else b / a


def is_dark(color: Color) -> bool:
    return contrast(color, WHITE) > contrast(color, BLACK)


def mix(one: Color, other: Color, amount: float) -> Color:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(one, other, strict=True))
    return red, green, blue


def brighter(color: Color) -> Color:
    """A dark colour with more light of its own hue, where mixing in white would grey it."""
    gain = min(2.6, max(1.0, 150 / max(*color, 1)))
    red, green, blue = (round(channel * gain) for channel in color)
    return red, green, blue


@lru_cache(maxsize=512)
def readable(color: Color, *, on: Color) -> Color:
    """The colour, darkened or lightened just enough to be read on another."""
    extreme = WHITE if is_dark(on) else BLACK
    steps = (mix(color, extreme, step / 25) for step in range(26))
    return next((shade for shade in steps if contrast(shade, on) >= SAFE_CONTRAST), extreme)
