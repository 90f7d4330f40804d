"""Font files as HarfBuzz reads them. A Font never changes once made, so threads share it."""

import sys
import unicodedata
from functools import cache, cached_property, lru_cache
from itertools import islice
from pathlib import Path

import uharfbuzz as hb

from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import RESOURCES
from emphasis_core.poster.color import Color
from emphasis_core.poster.type.font_files import FORMATS, damaged_font, plain_font
from emphasis_core.poster.type.font_files import MAX_FONT_BYTES as MAX_FONT_BYTES

FONTS = RESOURCES / "fonts"
_MOST_EMS = 12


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
    # These have one weight, which is heavy.
    return (
        800
        if name.startswith(("Abril", "Alfa", "Anton", "Bowlby", "Caprasimo", "Shrikhand"))
        else int(name.split("-")[1][:3])
    )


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


class _OwnFont(Font):
    """Has a character only if it draws it. Trial, colour and damaged fonts map characters to blank or vast glyphs."""

    def __init__(self, face: hb.Face, weight: int) -> None:
        super().__init__(face, weight=weight, own=True)
        self._drawn: dict[str, bool] = {}

    def has(self, character: str) -> bool:
        if not super().has(character):
            return False
        if character not in self._drawn:
            self._drawn[character] = unicodedata.category(character)[0] in "ZCM" or self._draws(character)
        return self._drawn[character]

    def _draws(self, character: str) -> bool:
        from fontTools.pens.recordingPen import RecordingPen

        # Shaped, since a blank glyph may only stand for those that replace it.
        buffer = hb.Buffer()
        buffer.add_str(character)
        buffer.guess_segment_properties()
        hb.shape(self.hb, buffer)
        glyphs = [info.codepoint for info in buffer.glyph_infos]
        inked = [box for box in map(self.hb.get_glyph_extents, glyphs) if box and box.width and box.height]
        advance = sum(position.x_advance for position in buffer.glyph_positions)
        reach = max([advance, *(abs(length) for box in inked for length in box)])
        outline = RecordingPen()
        for glyph in glyphs:
            self.hb.draw_glyph_with_pen(glyph, outline)
        return bool(inked and outline.value) and advance > 0 and reach <= _MOST_EMS * self.units


@lru_cache(maxsize=4)
def own_font(data: bytes, weight: int) -> Font:
    """A user's font file. `weight` matters only if the font is variable."""
    font = _OwnFont(hb.Face(hb.Blob(plain_font(data))), weight)
    face = font.face
    letters = islice((chr(point) for point in face.unicodes if point <= sys.maxunicode and chr(point).isalnum()), 500)
    if has_outlines(face) and any(map(font.has, letters)):
        return font
    if face.has_color_layers or face.has_color_paint or face.has_color_svg or face.has_color_png:
        raise EmphasisError(
            f"This colour font has no plain outlines to set in the poster's colours. Use a plain {FORMATS}."
        )
    raise damaged_font()


def has_outlines(face: hb.Face) -> bool:
    return face.glyph_count > 1 and not {"glyf", "CFF ", "CFF2"}.isdisjoint(face.table_tags) and not face.has_color_png


def bundled_path(name: str) -> Path:
    return FONTS / f"{name}.ttf"
