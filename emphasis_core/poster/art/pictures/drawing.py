"""Fits a picture or an icon into a box."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from emphasis_core.poster.art.pictures.inks import mapped_colors, natural_colors, one_ink
from emphasis_core.poster.art.pictures.library import Drawing, icon_drawing, picture_drawing, pictures
from emphasis_core.poster.color import WHITE, Color
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.painters.svg import to_svg
from emphasis_core.poster.palettes import PALETTES, Palette
from emphasis_core.poster.scene.items import Group, Scene, Shape
from emphasis_core.poster.scene.paths import Matrix
from emphasis_core.poster.sizes import Size

Mode = Literal["color", "inks", "line", "sign"]
_RIM = 0.014
"""The width of the line around a pale picture on a pale ground, as a share of its longer side."""


def draw_picture(
    name: str,
    box: Box,
    *,
    palette: Palette,
    behind: Sequence[Color],
    mode: Mode = "color",
    ink: Color | None = None,
    turn: float = 0.0,
    mirrored: bool = False,
) -> Group:
    """A picture, as large as its ink fits in the box, and centred there.

    `behind` holds the colours that it lies on. "color" keeps the colours of a natural picture and prints any other in
    the palette's inks, which "inks" always does. "line" and "sign" print it in `ink` alone, as line art or as a solid
    pictogram. `turn` is clockwise, in degrees, about the centre, and may carry corners out of the box. A picture with
    letters or a direction ignores `mirrored`.
    """
    drawing = picture_drawing(name, "color" if mode == "inks" else mode)
    info = pictures()[name]
    if mode in ("line", "sign") or not info.colored:
        shapes = _in_one_ink(drawing, ink or one_ink(palette, tuple(behind)))
    else:
        shapes = _in_colors(drawing, palette, tuple(behind), info.natural and mode == "color")
    return Group(shapes, _fit(drawing, box, turn, mirrored and not info.fixed, shapes[0].weight))


def picture_svg(name: str) -> str:
    """A picture as a small SVG document that shows on white, for a menu."""
    group = draw_picture(name, Box(4, 4, 96, 96), palette=PALETTES["cream"], behind=[WHITE])
    return to_svg(Scene(Size(100, 100), 0, WHITE, (group,), name)).decode()


def draw_icon(name: str, box: Box, color: Color) -> Group:
    """One of the small icons, such as a tick."""
    drawing = icon_drawing(name)
    return Group(_in_one_ink(drawing, color), _fit(drawing, box, 0, False, 0))


@lru_cache(maxsize=256)
def _in_one_ink(drawing: Drawing, ink: Color) -> tuple[Shape, ...]:
    return tuple(Shape(path, ink, even_odd=even_odd) for path, _, even_odd in drawing.shapes)


@lru_cache(maxsize=256)
def _in_colors(drawing: Drawing, palette: Palette, behind: tuple[Color, ...], natural: bool) -> tuple[Shape, ...]:
    coats = (natural_colors if natural else mapped_colors)(drawing, palette, behind)
    weight = 2 * _RIM * max(drawing.width, drawing.height)
    rims = (Shape(path, stroke=coats[n].rim, weight=weight) for path, n, _ in drawing.shapes if coats[n].rim)
    return (*rims, *(Shape(path, coats[n].fill, even_odd=even_odd) for path, n, even_odd in drawing.shapes))


def _fit(drawing: Drawing, box: Box, turn: float, mirrored: bool, rims: float) -> Matrix:
    scale = min(box.width / (drawing.width + rims), box.height / (drawing.height + rims))
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    xx, yx = (-cos, -sin) if mirrored else (cos, sin)
    (x, y), across, down = box.center, drawing.width / 2, drawing.height / 2
    return xx, yx, -sin, cos, x - xx * across + sin * down, y - yx * across - cos * down
