"""Colours for saving ink: any palette on white paper, and any poster in black alone."""

from collections.abc import Callable
from dataclasses import replace

from emphasis_core.poster.color import BLACK, WHITE, Color, contrast, mix, readable
from emphasis_core.poster.palettes import Palette
from emphasis_core.poster.scene.items import Fill, Group, Item, Picture, Shape, Text
from emphasis_core.poster.scene.paths import scale_of

MONO = Palette(WHITE, BLACK, BLACK, (205, 205, 205), (150, 150, 150))
_FAINT = 0.7
"""The opacity below which a shape is only shading."""
# In thousandths of the page's short side.
_EDGE, _BROAD_LINE, _SMALL_AREA = 1.8, 9, 700


def on_white(palette: Palette) -> Palette:
    """The palette's own hues as far as they can be read on white."""
    if palette.paper == WHITE:
        return palette
    colors = (palette.accent, palette.paper, palette.ink, palette.second)
    ink = readable(max(palette.ink, palette.paper, key=lambda color: contrast(color, WHITE)), on=WHITE)
    near = (color for color in colors if contrast(color, WHITE) > 2.4 and max(color) - min(color) > 45)
    accent = readable(next(near, palette.accent if palette.own else ink), on=WHITE)
    ink = mix(ink, BLACK, 0.75) if contrast(ink, WHITE) < 12 or ink == accent else ink
    pop = next(color for color in (palette.pop, palette.paper, accent) if contrast(color, WHITE) > 1.2)
    return replace(palette, paper=WHITE, ink=ink, accent=accent, pop=pop)


def recolored(item: Item, change: Callable[[Color], Color]) -> Item:
    """The same with other colours. Photos stay as they are."""
    match item:
        case Fill():
            return replace(item, color=change(item.color))
        case Shape(gradient=gradient):
            if gradient:
                stops = tuple(stop._replace(color=change(stop.color)) for stop in gradient.stops)
                gradient = replace(gradient, stops=stops)
            fill, stroke = item.fill and change(item.fill), item.stroke and change(item.stroke)
            return replace(item, fill=fill, stroke=stroke, gradient=gradient)
        case Group():
            return replace(item, items=tuple(recolored(each, change) for each in item.items))
        case Text():
            glyphs = tuple(glyph._replace(color=glyph.color and change(glyph.color)) for glyph in item.shaped.glyphs)
            return replace(item, color=change(item.color), shaped=replace(item.shaped, glyphs=glyphs))
    return item


def in_grey(item: Item) -> Item:
    match item:
        case Picture():
            mode = item.image.mode
            return replace(item, image=item.image.convert("LA" if mode == "RGBA" else "L").convert(mode))
        case Group():
            return replace(item, items=tuple(map(in_grey, item.items)))
    return recolored(item, _grey)


def in_outline(item: Item, scale: float = 1.0) -> Item:
    """A drawing in little ink: its large shapes are white with a coloured edge, and it has no shadows or glows.

    `scale` leads from its lengths to thousandths of the page's short side.
    """
    if isinstance(item, Group):
        inner = scale * scale_of(item.matrix)
        return replace(item, items=tuple(in_outline(each, inner) for each in item.items))
    if not isinstance(item, Shape):
        return item
    if item.opacity < _FAINT or (item.gradient and not item.gradient.opaque):
        return Group(())
    if item.fill is None:
        if item.stroke is None or item.weight * scale < _BROAD_LINE:
            return item
        core = Shape(item.path, stroke=WHITE, weight=item.weight - 2 * _EDGE / scale)
        return Group((replace(item, stroke=_edge(item.stroke)), core))
    if item.box.width * item.box.height * scale**2 < _SMALL_AREA:
        return replace(item, gradient=None)
    return Shape(item.path, WHITE, _edge(item.fill), _EDGE / scale, item.even_odd)


def _edge(color: Color) -> Color:
    return color if contrast(color, WHITE) > 3 else mix(color, BLACK, 0.2 if contrast(color, WHITE) > 1.9 else 0.42)


def _grey(color: Color) -> Color:
    level = round(0.299 * color[0] + 0.587 * color[1] + 0.114 * color[2])
    return level, level, level
