"""Shadowed, outlined and extruded lettering for a title's emphasised words.

The words stay text. Each lies on a keyline in a colour that it can be read on, with the rest drawn behind that.
"""

from collections.abc import Callable
from dataclasses import dataclass

from emphasis_core.poster.color import BLACK, WHITE, Color, contrast, mix, readable
from emphasis_core.poster.layout.kit.core import Art, Frame, Mark
from emphasis_core.poster.layout.kit.titles import Trim
from emphasis_core.poster.layout.lines import PlacedLines
from emphasis_core.poster.palettes import Palette
from emphasis_core.poster.scene.items import Item, Shape
from emphasis_core.poster.scene.outlines import swept, word_path
from emphasis_core.poster.scene.paths import moved

_DIRECTION = 0.6, 0.8
_LEAST_KEYLINE = 1.6
"""In pixels, so that even the soft edge of a letter lies on it."""
_LONGEST_REACH = 2.7
"""In units, which is less than the gap between a title and what follows it."""


@dataclass(frozen=True)
class _Solid:
    """Lengths are in ems."""

    keyline: Color
    width: float
    sides: tuple[tuple[float, Color], ...]
    """How far each colour reaches behind the letters, the furthest first."""
    rim: float = 0
    """How much wider than the letters the sides are."""


def _showing(palette: Palette, *colors: Color) -> Color:
    """The first colour that stands out from both the paper and the emphasised words."""
    shows = (color for color in colors if min(contrast(color, palette.paper), contrast(color, palette.accent)) > 1.3)
    return next(shows, mix(palette.paper, palette.ink, 0.35))


def _shadow(palette: Palette) -> _Solid:
    color = _showing(palette, *((palette.second, palette.pop) if palette.dark else (palette.pop, palette.second)))
    return _Solid(palette.paper, 0.014, ((0.062, color),))


def _dark(palette: Palette) -> Color:
    return mix(palette.paper, BLACK, 0.6) if palette.dark else palette.ink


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


def _behind(frame: Frame, block: PlacedLines, solid: _Solid) -> list[Item]:
    sides: list[list[Item]] = [[] for _ in solid.sides]
    keylines: list[Item] = []
    for line in block.lines:
        for word in line.words:
            path, stressed = word_path(word), any(run.left <= word.box.center[0] <= run.right for run, _ in line.runs)
            size = min(word.size, frame.space(_LONGEST_REACH) / (solid.sides[0][0] + solid.rim))
            color, width = (solid.keyline, solid.width * size) if stressed else (frame.palette.paper, 0)
            keylines.append(Shape(path, color, color, 2 * max(width, _LEAST_KEYLINE)))
            for layer, (reach, side) in zip(sides, solid.sides if stressed else (), strict=False):
                x, y = (reach * size * each for each in _DIRECTION)
                rim = side if solid.rim else None
                for part in (swept(path, x, y), moved(path, (1, 0, 0, 1, x, y))):
                    layer.append(Shape(part, side, rim, 2 * solid.rim * size))
    return [*(item for layer in sides for item in layer), *keylines]


def _drawing(solid: Callable[[Palette], _Solid]) -> Callable[[Frame, PlacedLines], list[Mark]]:
    def draw(frame: Frame, block: PlacedLines) -> list[Mark]:
        if frame.stage.low_ink or not block.runs:
            return []
        return [Art(block.words[0].box, lambda: _behind(frame, block, solid(frame.palette)), 0)]

    return draw


SHADOW = Trim(_drawing(_shadow), marks_words=False)
OUTLINE = Trim(_drawing(_outline), _face)
EXTRUDED = Trim(_drawing(_extruded), _face)
LETTERINGS = {"plain": None, "shadow": SHADOW, "outline": OUTLINE, "extruded": EXTRUDED}
