"""Shadowed, outlined and extruded lettering for a title's emphasised words.

The words stay text. Each lies on a keyline in a colour that it can be read on, with the rest drawn behind that.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from emphasis_core.poster.color import BLACK, WHITE, Color, contrast, mix, readable
from emphasis_core.poster.geometry import Box, union
from emphasis_core.poster.layout.kit.core import Art, Frame, Laid, Mark, Node
from emphasis_core.poster.layout.kit.stacks import over, padded
from emphasis_core.poster.layout.kit.titles import Trim
from emphasis_core.poster.layout.lines import PlacedLines
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.palettes import Palette
from emphasis_core.poster.scene.items import Fill, Group, Item, Shape, Text
from emphasis_core.poster.scene.outlines import fattened, glyph_path, swept
from emphasis_core.poster.scene.paths import Path
from emphasis_core.poster.type.fonts import Font

_DIRECTION = 0.6, 0.8
_LEAST_KEYLINE = 1.6
"""In pixels, so that even the soft edge of a letter lies on it."""
_KEYLINE_STEP = 0.014
_LONGEST_REACH = 2.7
"""In units, which is less than the gap between a title and what follows it."""
_LEAST_SHADOWED, _ARCH_RISE = 11, 3.6
"""In units."""
_FIRST_JOINING = "\u0590"
"""Latin, Greek and Cyrillic come before it."""


@dataclass(frozen=True)
class _Solid:
    """Lengths are in ems."""

    keyline: Color
    width: float
    sides: tuple[tuple[float, Color], ...]
    """How far each colour reaches behind the letters, the furthest first."""
    rim: float = 0
    """How much wider than the letters the sides are."""

    def scaled(self, share: float) -> "_Solid":
        sides = tuple((reach * share, color) for reach, color in self.sides)
        return _Solid(self.keyline, self.width * share, sides, self.rim * share)


def _showing(palette: Palette, *colors: Color) -> Color:
    """The first colour that stands out from both the paper and the emphasised words."""
    shows = (color for color in colors if min(contrast(color, palette.paper), contrast(color, palette.accent)) > 1.3)
    return next(shows, mix(palette.paper, palette.ink, 0.35))


def _shadow(palette: Palette) -> _Solid:
    color = _showing(palette, *((palette.second, palette.pop) if palette.dark else (palette.pop, palette.second)))
    return _Solid(palette.paper, 0.014, ((0.062, color),))


def _dark(palette: Palette) -> Color:
    return mix(palette.paper, BLACK, 0.6) if palette.dark else palette.ink


def _deep_shadow(palette: Palette) -> _Solid:
    return _Solid(palette.paper, 0, ((0.06, mix(palette.paper, BLACK, 0.75 if palette.dark else 0.2)),))


def _outline(palette: Palette) -> _Solid:
    return _Solid(_dark(palette), 0.034, ((0.06, _dark(palette)),), 0.034)


def _extruded(palette: Palette) -> _Solid:
    side = _showing(palette, palette.second, palette.pop)
    return _Solid(_dark(palette), 0.022, ((0.105, mix(side, _dark(palette), 0.5)), (0.06, side)), 0.022)


def _face(frame: Frame) -> Color:
    """The colour of letters inside a dark outline."""
    palette = frame.palette
    if frame.stage.low_ink or palette.dark:
        return palette.accent
    return readable(palette.pop if contrast(palette.pop, palette.paper) > 1.25 else WHITE, on=palette.ink)


def _behind(frame: Frame, words: Sequence[tuple[Text, bool]], solid: _Solid) -> list[Item]:
    """Each word comes with whether it is lettered. The others only get a keyline in the paper's colour."""
    layers: list[list[Item]] = [[] for _ in range(len(solid.sides) + 1)]
    for word, lettered in words:
        # In coarse steps, so that a letter's parts serve at many sizes.
        share = min(1, math.floor(8 * frame.space(_LONGEST_REACH) / (solid.sides[0][0] + solid.rim) / word.size) / 8)
        least = math.ceil(_LEAST_KEYLINE / word.size / _KEYLINE_STEP) * _KEYLINE_STEP
        own = solid.scaled(share) if lettered else _Solid(frame.palette.paper, 0, ())
        own = replace(own, width=max(own.width, least))
        for glyph in (glyph for glyph in word.shaped.glyphs if glyph.color is None):
            # A cached letter would keep an uploaded font in memory.
            *sides, keyline = (_parts if glyph.font.own else _cached_parts)(glyph.font, glyph.id, glyph.scale, own)
            for layer, parts in (*zip(layers, sides, strict=False), (layers[-1], keyline)):
                layer.append(Group(parts, word.matrix(glyph)))
    return [item for layer in layers for item in layer]


def _parts(font: Font, glyph: int, scale: float, solid: _Solid) -> list[tuple[Item, ...]]:
    """One letter's sides and then its keyline, in the font's units."""
    fat = _fat if font.own else _cached_fat
    body, parts = fat(font, glyph, solid.rim / scale), list[tuple[Item, ...]]()
    for reach, color in solid.sides:
        x, y = reach / scale * _DIRECTION[0], -reach / scale * _DIRECTION[1]
        parts.append((Shape(swept(body, x, y), color), Group((Shape(body, color),), (1, 0, 0, 1, x, y))))
    return [*parts, (Shape(fat(font, glyph, solid.width / scale), solid.keyline),)]


def _fat(font: Font, glyph: int, reach: float) -> Path:
    path = glyph_path(font, glyph)
    return fattened(path, reach) if reach and path else path


_cached_parts, _cached_fat = lru_cache(maxsize=512)(_parts), lru_cache(maxsize=1024)(_fat)


def _marks(frame: Frame, words: Sequence[tuple[Text, bool]], solid: Callable[[Palette], _Solid]) -> list[Mark]:
    if frame.stage.low_ink or not any(lettered for _, lettered in words):
        return []
    return [Art(words[0][0].box, lambda: _behind(frame, words, solid(frame.palette)), 0)]


def _drawing(solid: Callable[[Palette], _Solid]) -> Callable[[Frame, PlacedLines], list[Mark]]:
    def draw(frame: Frame, block: PlacedLines) -> list[Mark]:
        words = [
            (word, any(run.left <= word.box.center[0] <= run.right for run, _ in line.runs))
            for line in block.lines
            for word in line.words
        ]
        return _marks(frame, words, solid)

    return draw


def shadowed(node: Node) -> Node:
    """A dark shadow behind its largest words, such as a price."""

    def lay(frame: Frame, width: float) -> Laid | None:
        def draw(box: Box, marks: list[Mark]) -> list[Mark]:
            words = [mark for mark in marks if isinstance(mark, Text)]
            return _marks(
                frame, [(word, word.size > _LEAST_SHADOWED * frame.stage.unit) for word in words], _deep_shadow
            )

        inner = node(frame, width)
        return inner and over(inner, draw)

    return lay


def arched(stage: Stage, head: Node) -> Node:
    """A head whose kicker stands on an arc, if that is one line of letters that do not join."""
    lead = stage.copy.lead
    if len(lead) != 1 or lead[0].role != "kicker" or not 8 < lead[0].length < 32 or stage.logos:
        return head
    indices = {token.index for token in lead[0].tokens}

    def lay(frame: Frame, width: float) -> Laid | None:
        inner, rise = head(frame, width), frame.space(_ARCH_RISE)
        return inner and _reworked(padded(inner, 0, rise, 0), lambda marks: _bent(marks, indices, rise))

    return lay


def _reworked(laid: Laid, change: Callable[[list[Mark]], list[Mark]]) -> Laid:
    grow = laid.grow and (lambda height: _reworked(laid.grown(height), change))
    return replace(laid, place=lambda box: change(laid.place(box)), grow=grow)


def _bent(marks: list[Mark], indices: set[int], rise: float) -> list[Mark]:
    words = [mark for mark in marks if isinstance(mark, Text) and mark.index in indices]
    if len({word.y for word in words}) != 1 or any(max(word.shaped.text) >= _FIRST_JOINING for word in words):
        return marks
    box = union(word.box for word in words)
    if any(isinstance(mark, Fill) and mark.box.touches(box) for mark in marks):
        return marks
    radius = max(box.width**2 / (8 * 0.9 * rise), 2.1 * box.width)
    y = words[0].y - box.width**2 / (8 * radius)
    return [
        replace(mark, y=y, arc=(box.center[0], y + radius))
        if isinstance(mark, Text) and mark.index in indices
        else mark
        for mark in marks
    ]


SHADOW = Trim(_drawing(_shadow), marks_words=False)
OUTLINE = Trim(_drawing(_outline), _face)
EXTRUDED = Trim(_drawing(_extruded), _face)
LETTERINGS = {"plain": None, "shadow": SHADOW, "outline": OUTLINE, "extruded": EXTRUDED}
