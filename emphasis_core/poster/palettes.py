"""Named colour schemes. In each, both text colours pass WCAG's 4.5:1 on the paper with room to spare."""

from dataclasses import dataclass

from emphasis_core.poster.color import (
    BLACK,
    SAFE_CONTRAST,
    WHITE,
    Color,
    brighter,
    contrast,
    is_dark,
    luminance,
    mix,
    parse_color,
    readable,
)


@dataclass(frozen=True)
class Palette:
    paper: Color
    ink: Color
    accent: Color
    """For emphasised words."""
    pop: Color
    """Bright, for markers and shapes. Never text on the paper."""
    second: Color
    """A second colour for art."""
    description: str = ""

    @property
    def dark(self) -> bool:
        return is_dark(self.paper)

    def text_on(self, fill: Color) -> Color:
        return readable(max(self.paper, self.ink, key=lambda color: contrast(color, fill)), on=fill)

    def calm(self, color: Color, amount: float = 1.0) -> Color:
        """The paper tinted up to `amount` toward a colour, as far as both text colours stay readable on it."""
        side = luminance(self.paper) > luminance(self.ink)
        for step in range(12, 0, -1):
            tint = mix(self.paper, color, amount * step / 12)
            same_side = all((luminance(tint) > luminance(text)) == side for text in (self.ink, self.accent))
            if same_side and min(contrast(tint, self.ink), contrast(tint, self.accent)) >= SAFE_CONTRAST:
                return tint
        return self.paper

    def away(self, amount: float) -> Color:
        """The paper shaded away from the text, which only raises the contrast."""
        return self.calm(BLACK if self.dark else WHITE, amount)

    def reversed(self) -> "Palette":
        """The scheme for a card of the ink's colour."""
        # A yellow darkened enough to read is mud, so only colours that nearly pass compete.
        near = [c for c in (brighter(self.paper), self.accent, self.pop, self.second) if contrast(c, self.ink) > 3]
        shades = (readable(color, on=self.ink) for color in (self.paper, *near))
        accent = max(shades, key=lambda color: max(color) - min(color))
        ink = readable(mix(self.paper, BLACK if self.dark else WHITE, 0.7), on=self.ink)
        return Palette(self.ink, ink, accent, self.pop, self.second)


def own_palette(paper: Color, ink: Color, accent: Color) -> Palette:
    return Palette(paper, ink, accent, accent if is_dark(paper) else mix(accent, WHITE, 0.55), mix(accent, ink, 0.45))


def _palette(colors: str, description: str) -> Palette:
    paper, ink, accent, pop, second = map(parse_color, colors.split())
    return Palette(paper, ink, accent, pop, second, description)


PALETTES = {
    "cream": _palette("f7f0e3 1f1b16 b02a14 f5b935 1f5c63", "brick red on warm cream"),
    "white": _palette("ffffff 141414 c4161c ffd93b 1d4ed8", "black and red on white; saves ink"),
    "sunshine": _palette("ffd43b 1a1712 96140f ffffff f2762e", "black and deep red on yellow"),
    "blush": _palette("fce6df 3a1622 a5173f ffb0a0 f2b134", "raspberry on pale pink"),
    "mint": _palette("e2f3e6 11302a 08603f ffd166 f2836b", "pine green on mint"),
    "sky": _palette("e0eefb 0f2244 1441bd ffd65c ff8266", "royal blue on pale blue"),
    "tomato": _palette("ad1713 fff7ea ffe45e ffc93c 6e0b12", "yellow and white on red"),
    "cobalt": _palette("1631b8 ffffff ffe45c ffd23f ff7a66", "yellow and white on strong blue"),
    "teal": _palette("06464f f4f7ee ffcf8a ffb067 3fb5a8", "apricot on deep teal"),
    "forest": _palette("12352a f4efdf f4cb62 f0c250 5fa37a", "gold on forest green"),
    "midnight": _palette("101a3a f6f2e8 ffc44d ffc44d ff6f61", "amber on navy"),
    "plum": _palette("34133f fcf0f5 ffa3c7 ffc857 b565d8", "pink on plum"),
    "espresso": _palette("2c1b14 f8ecdc f3b05e f3b05e c4623a", "caramel on dark brown"),
    "noir": _palette("141414 f5f2ea ff7a4d ffd84a 8a8f98", "orange on black"),
    "slate": _palette("222e2c f5f5ee ffe08a ffb3b8 9fdcd2", "chalk colours on slate"),
}
