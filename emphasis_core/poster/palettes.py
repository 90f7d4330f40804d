"""Named colour schemes. In each, both text colours pass WCAG's 4.5:1 on the paper with room to spare."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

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

Surface = Literal["paper", "strong", "deep", "light", "tint", "bright", "accent", "pop"]
"""What a band, a card or a shape is filled with, named by its part in the scheme."""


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
    band: Color | None = None
    """For bands and panels on light paper, where the accent would be too much."""
    own: bool = False
    """Whether the user gave the colours, which are then used as they are."""

    @property
    def dark(self) -> bool:
        return is_dark(self.paper)

    @property
    def hairline(self) -> Color:
        """For rules and leaders."""
        return mix(self.paper, self.ink, 0.4)

    @property
    def halo(self) -> Color:
        """A quiet ground for a picture."""
        if self.dark:
            return mix(self.ink, self.pop, 0.25)
        return mix(self.paper, WHITE, 0.7) if min(self.paper) < 190 else mix(self.paper, self.pop, 0.5)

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

    def kept_calm(self, color: Color) -> Color:
        """The colour, moved toward the paper only as far as the text needs."""
        return color if color == self.paper else _kept_calm(self, color)

    def away(self, amount: float) -> Color:
        """The paper shaded away from the text, which only raises the contrast."""
        return self.calm(BLACK if self.dark else WHITE, amount)

    def fill(self, surface: Surface) -> Color:
        match surface:
            case "paper":
                return self.paper
            case "strong":
                return self.ink if self.dark and not self.own else self.band or self.accent
            case "deep":
                return mix(self.paper, BLACK, 0.5) if self.dark else self.ink
            case "light":
                return self.ink if self.dark else WHITE if min(self.paper) < 245 else self.fill("tint")
            case "tint":
                return self.calm(self.ink, 0.1) if self.dark else self.calm(self.accent, 0.08)
            case "bright":
                return self.second if self.dark and not self.own else self.pop
        return self.accent if surface == "accent" else self.pop

    def on(self, surface: Surface) -> "Palette":
        """The scheme for what lies on one of its surfaces."""
        return _on(self, self.fill(surface))


@lru_cache(maxsize=1024)
def _kept_calm(palette: Palette, color: Color) -> Color:
    return palette.calm(color)


@lru_cache(maxsize=256)
def _on(palette: Palette, fill: Color) -> Palette:
    if fill == palette.paper:
        return palette
    ink = palette.text_on(fill)
    if ink == palette.paper and palette.dark and not palette.own and 4.5 < contrast(ink, fill) < 11 and min(fill) > 200:
        # A vivid paper colour serves as the accent on a pale card, with a darker shade of it for the rest.
        return replace(palette, paper=fill, ink=mix(ink, BLACK, 0.62), accent=ink, band=None)
    if ink == palette.paper and palette.dark and not palette.own and min(fill) > 200 and max(ink) - min(ink) > 30:
        # A deep one is brightened for the same use.
        vivid = readable(_lit(ink), on=fill)
        return replace(palette, paper=fill, ink=mix(ink, BLACK, 0.35), accent=vivid, band=ink)
    if contrast(palette.accent, fill) >= SAFE_CONTRAST:
        return replace(palette, paper=fill, ink=ink, band=palette.band if is_dark(fill) == palette.dark else None)
    # A yellow darkened enough to read is mud, so only colours that nearly pass compete.
    colors = (palette.paper, brighter(palette.paper), palette.accent, palette.pop, palette.second)
    plain = palette.own or (palette.paper == WHITE and fill == palette.accent)
    near = [] if plain else [readable(color, on=fill) for color in colors if contrast(color, fill) > 3.3]
    accent = max((ink, *near), key=lambda color: max(color) - min(color))
    pop, second = (color if contrast(color, fill) > 1.25 else palette.paper for color in (palette.pop, palette.second))
    return replace(palette, paper=fill, ink=ink, accent=accent, pop=pop, second=second, band=None)


def _lit(color: Color) -> Color:
    red, green, blue = (round(channel * 170 / max(color)) for channel in color)
    return red, green, blue


def own_palette(paper: Color, ink: Color, accent: Color) -> Palette:
    pop = accent if is_dark(paper) else mix(accent, WHITE, 0.55)
    return Palette(paper, ink, accent, pop, mix(accent, paper, 0.35), own=True)


def _palette(colors: str, description: str) -> Palette:
    paper, ink, accent, pop, second, *band = map(parse_color, colors.split())
    return Palette(paper, ink, accent, pop, second, description, band[0] if band else None)


PALETTES = {
    "cream": _palette("f7f0e3 1f1b16 b02a14 f5b935 1f5c63 1c4f4c", "brick red on warm cream"),
    "white": _palette("ffffff 141414 c4161c ffd93b 1d4ed8", "black and red on white; saves ink"),
    "sunshine": _palette("ffd43b 1a1712 96140f ffffff f2762e 1a1712", "black and deep red on yellow"),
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
    "candy": _palette("ffd9e0 4a1430 a8134f ffc94d f2789f", "wine and raspberry on pink"),
    "lemon": _palette("fff3c4 16254f ab3308 ffb938 3f8fd2 1b2f6b", "navy and orange on pale yellow"),
    "lilac": _palette("e9e3ff 1e1447 4f2bd1 ffcb47 a48bf5", "violet on lilac"),
    "peach": _palette("fde8d4 3b1f14 a23413 f7b267 5f9c86", "terracotta on peach"),
    "sage": _palette("edefe3 24352b 3c5f43 e9c9b5 93ad8f", "quiet greens on pale sage"),
    "lagoon": _palette("a9ecea 0a2540 123f9e ffd84d ff7a66", "navy on bright aqua"),
    "tangerine": _palette("ff8a3d 1b1030 35106b ffdf5e fff4e0", "near-black on loud orange"),
    "lime": _palette("d4f04a 141a12 2a2a9e ffffff ff6f59", "black and blue on lime"),
    "grape": _palette("4a1fb8 ffffff ffe45c ffd23f ff7aa8", "yellow and white on violet"),
    "pumpkin": _palette("1d1226 fff3e0 ff9a3d ffb02e 7a45c2", "orange on purple-black"),
    "berry": _palette("5c0f2e fff1ec ffd07a ffc857 e8607d", "gold and pink on wine"),
    "stone": _palette("f1efea 26282b 4a5560 d9cdb4 9aa5a8", "charcoal on pale stone"),
    "grass": _palette("0b6637 ffffff ffe866 ffd93b 58c17a", "white and yellow on green"),
    "fete": _palette("fff3d2 1d3c5c b0271a f7b733 16808a 12463a", "red and navy on cream, with deep green"),
    "spearmint": _palette("b5e2d5 16343a 7d0f27 ffd23f e8596b 16343a", "cherry on spearmint"),
    "lavender": _palette("e4d9ff 26114f 4a1fa8 ffc93c f0643c 26114f", "deep violet on lavender, with orange"),
    "starlight": _palette("161c52 fff6e0 ffc95c ffd479 e5566b", "gold and cream on night blue"),
    "disco": _palette("2e1410 fff3d6 ffb52e f58a1f 1fa3a0", "gold, orange and teal on brown"),
    "riso": _palette("ff9ec4 1b1470 1b1470 fff3dc ff5a8c 1b1470", "blue ink on fluorescent pink"),
    "press": _palette("f1e5c6 211c1a ab1f1c e3a72b 1c6a6e 211c1a", "red, black and teal on old paper"),
    "primary": _palette("f3efe4 16161a 1c3fb8 f9bf1e e2391f 16161a", "the three primaries on off-white"),
    "harbour": _palette("fbf6e9 14284b 1c449c f6c431 d9542b 14284b", "navy and blue on ivory"),
    "pulp": _palette("ffe04a 1a1a5e 1a1a5e fff8e0 ff4f8b 1a1a5e", "blue and fluorescent pink on yellow"),
    "cosmos": _palette("120f33 f4f1ff 6fe8d8 ff8a5c 7a5cff", "aqua, orange and violet on near-black"),
    "clay": _palette("f8ead8 2a2622 a8351a f0a92e 2c7a74 1f4f4c", "terracotta, ochre and teal on sand"),
    "meadow": _palette("dcf1f0 14382e a82a1c ffc93c 2a86b8 17493a", "red and deep green on morning blue"),
    "russet": _palette("fdebc8 3a1d12 9c2a10 f2a226 6f8a34 4a1f16", "rust and brown on straw"),
    "lacquer": _palette("960f18 fff3dc ffd873 f7b733 e8452f", "gold and cream on lacquer red"),
    "navy": _palette("0f3470 ffffff ffd65c ffd65c 3f8fe0", "white and yellow on navy"),
    "cork": _palette("dcae74 2a1c14 7d1410 ffe680 1f8f88 1c4f4c", "yellow and white notes on cork"),
    "hazard": _palette("ffd100 111111 111111 ffffff 111111", "black on safety yellow"),
    "safe": _palette("ffffff 10281a 00753a ffd93b 58c17a", "safety green on white"),
    "signal": _palette("ffffff 12203a 0b4ea2 ffd93b 7fb2ee", "safety blue on white"),
}
BY_TONE = {
    "plain": "",
    "warm": "peach cream blush forest teal espresso berry sage lemon",
    "playful": "lemon grape candy lagoon lilac cobalt sky mint plum",
    "bold": "noir tomato cobalt sunshine tangerine midnight grape lime",
    "elegant": "midnight cream forest sage blush berry plum teal espresso stone peach lilac mint sky noir",
    "solemn": "stone sage midnight cream forest slate",
}
"""The palettes that suit each tone, best first."""
QUIET_TONES = ("elegant", "solemn")
"""These get no other palettes than their own."""
