"""Font files as HarfBuzz reads them. A Font never changes once made, so threads share it."""

from functools import cache, cached_property, lru_cache
from pathlib import Path

import uharfbuzz as hb

from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import RESOURCES
from emphasis_core.poster.color import Color

FONTS = RESOURCES / "fonts"
MAX_FONT_BYTES = 30_000_000


class Font:
    def __init__(self, face: hb.Face, *, weight: int | None = None, own: bool = False) -> None:
        self.face, self.own = face, own
        self.hb = hb.Font(face)
        if weight and face.has_var_data:
            self.hb.set_variations({"wght": weight})
        self.units = face.upem

    def has(self, character: str) -> bool:
        return bool(self.hb.get_nominal_glyph(ord(character)))

    @cached_property
    def cap_height(self) -> float:
        """Measured, since declared metrics are unreliable."""
        extents = self.has("H") and self.hb.get_glyph_extents(self.hb.get_nominal_glyph(ord("H")))
        return min(1.0, max(0.45, extents.y_bearing / self.units)) if extents else 0.72

    @cached_property
    def space(self) -> float:
        advance = self.hb.get_glyph_h_advance(self.hb.get_nominal_glyph(32)) if self.has(" ") else 0
        return min(0.4, max(0.2, advance / self.units))


@cache
def bundled(name: str) -> Font:
    """A font of the package, named as its file is: family, weight, and `i` for italic."""
    return Font(hb.Face(hb.Blob.from_file_path(str(FONTS / f"{name}.ttf"))))


def weight_of(name: str) -> int:
    # Anton and Shrikhand have one weight, which is heavy.
    return 800 if name.startswith(("Anton", "Shrikhand")) else int(name.split("-")[1][:3])


def emoji_font() -> Font:
    return bundled("Twemoji")


def emoji_layers(glyph: int) -> list[tuple[int, Color]]:
    palette = _emoji_palette()
    return [(layer.glyph, palette[layer.color_index]) for layer in emoji_font().face.get_glyph_color_layers(glyph)]


@cache
def _emoji_palette() -> list[Color]:
    # HarfBuzz's own get_color_palette() allocates without end on a palette this large.
    from fontTools.ttLib import TTFont

    with TTFont(FONTS / "Twemoji.ttf", lazy=True) as font:
        return [(color.red, color.green, color.blue) for color in font["CPAL"].palettes[0]]


@lru_cache(maxsize=4)
def own_font(data: bytes, weight: int) -> Font:
    """A user's font file. `weight` matters only if the font is variable."""
    if len(data) > MAX_FONT_BYTES:
        raise EmphasisError(f"The font is larger than {MAX_FONT_BYTES // 10**6} MB. Use a smaller TTF or OTF file.")
    if data[:4] in (b"wOFF", b"wOF2"):
        raise EmphasisError("The font is a web font (WOFF). Use the TTF or OTF file of the same font.")
    font = Font(hb.Face(hb.Blob(data)), weight=weight, own=True)
    if not (_is_whole(data) and has_outlines(font.face) and len(font.face.unicodes)):
        raise EmphasisError("The font file is damaged, or is not a font with outlines. Use a TTF or OTF file.")
    return font


def has_outlines(face: hb.Face) -> bool:
    return face.glyph_count > 1 and not {"glyf", "CFF ", "CFF2"}.isdisjoint(face.table_tags) and not face.has_color_png


def _is_whole(data: bytes) -> bool:
    """Whether every table ends inside the file. HarfBuzz would draw a cut font's lost glyphs as nothing."""
    from io import BytesIO

    from fontTools.ttLib import TTLibError
    from fontTools.ttLib.sfnt import SFNTReader

    try:
        tables = SFNTReader(BytesIO(data), fontNumber=0).tables.values()
    except (TTLibError, AssertionError):
        return False
    return all(table.offset + table.length <= len(data) for table in tables)


def bundled_path(name: str) -> Path:
    return FONTS / f"{name}.ttf"
