"""Colours for saving ink: any palette on white paper, and any poster in black alone."""

from dataclasses import replace

from emphasis_core.poster.color import BLACK, WHITE, Color, contrast, mix, readable
from emphasis_core.poster.palettes import Palette
from emphasis_core.poster.scene.items import Fill, Group, Item, Picture, Shape, Text

MONO = Palette(WHITE, BLACK, BLACK, (205, 205, 205), (150, 150, 150))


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


def in_grey(item: Item) -> Item:
    match item:
        case Fill():
            return replace(item, color=_grey(item.color))
        case Shape():
            return replace(item, fill=item.fill and _grey(item.fill), stroke=item.stroke and _grey(item.stroke))
        case Picture():
            mode = item.image.mode
            return replace(item, image=item.image.convert("LA" if mode == "RGBA" else "L").convert(mode))
        case Group():
            return replace(item, items=tuple(map(in_grey, item.items)))
        case Text():
            glyphs = tuple(glyph._replace(color=glyph.color and _grey(glyph.color)) for glyph in item.shaped.glyphs)
            return replace(item, color=_grey(item.color), shaped=replace(item.shaped, glyphs=glyphs))


def _grey(color: Color) -> Color:
    level = round(0.299 * color[0] + 0.587 * color[1] + 0.114 * color[2])
    return level, level, level
