"""Ways to put a head, a picture and the rest on a page. Each has a form for tall pages and one for wide pages."""

import math
from dataclasses import replace

from emphasis_core.poster.geometry import Box, distance, rectangle, star
from emphasis_core.poster.layout.kit.core import Art, Frame, Laid, Mark, Node, holding
from emphasis_core.poster.layout.kit.fit import boxes_of
from emphasis_core.poster.layout.kit.logos import logo_first
from emphasis_core.poster.layout.kit.slots import drawn_picture, mount_color
from emphasis_core.poster.layout.kit.stacks import beside, stack
from emphasis_core.poster.layout.kit.surfaces import BAND_PADDING, Edge, bands, panels
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.palettes import Surface
from emphasis_core.poster.scene.items import Group, Item, Shape
from emphasis_core.poster.scene.paths import oval, through

_CROWDED = 300
"""The length of the details from which a picture no longer gets a row of its own."""


def masthead(stage: Stage, top: Node, art: Node | None) -> Node:
    """The picture beside the head, unless the title's words need the whole width."""
    if stage.copy.longest_word > 13 and not stage.wide:
        return logo_first(stack(art, top))

    def small(frame: Frame, width: float) -> Laid | None:
        laid = art(frame, width) if art else None
        return laid and replace(laid, stretch=0.4)

    return beside(top, small, share=0.62 if stage.photo or stage.copy.longest_word < 8 else 0.69, gap=4.6)


def column(stage: Stage, top: Node, art: Node | None, rest: Node | None, *, art_first: bool = True) -> Node:
    """One column, or two on a wide page."""
    detail_length = stage.copy.detail_length
    if stage.wide and stage.copy.tabular:
        return stack(masthead(stage, top, art), rest, gap=4.5, air=0.5)
    if stage.wide:
        if detail_length > (_CROWDED if stage.illustrated else 130) or stage.copy.count("label", "item") > 3:
            return beside(logo_first(stack(art, top)), rest, share=0.45, gap=7)
        return beside(stack(top, rest, gap=5, air=0.4), art, share=0.63, gap=6)

    def lay(frame: Frame, width: float) -> Laid | None:
        if detail_length > _CROWDED and frame.align == "start":
            return stack(masthead(stage, top, art), rest, gap=5.5, air=0.8)(frame, width)
        return stack(*((art, top) if art_first and not stage.logos else (top, art)), rest, gap=4.8, air=0.8)(
            frame, width
        )

    return lay


def headed(stage: Stage, top: Node, art: Node | None, rest: Node, surface: Surface, edge: Edge = "straight") -> Node:
    """The head on a band of its own."""
    if stage.wide and stage.copy.rest and not stage.copy.tabular:
        return panels((logo_first(stack(art, top)), surface), (rest, "paper"), share=0.4)
    return bands((masthead(stage, top, art), surface), (rest, "paper"), edge=edge)


def tucked(top: Node, side: Node | None) -> Node:
    """A large picture that runs off the page in the corner that the text leaves free."""

    def lay(frame: Frame, width: float) -> Laid | None:
        upper, lower = top(frame, width), side(frame, 0.5 * width) if side else None
        if upper is None:
            return lower
        gap = frame.space(4.5)
        below = max(frame.space(37), lower.height + gap if lower else 0)

        def grow(height: float) -> Laid:
            text = upper.grown(
                upper.height + (0.45 if frame.stage.copy.rest else 0.65) * (height - upper.height - below)
            )

            def place(box: Box) -> list[Mark]:
                marks = text.put(box, 0)
                if lower:
                    free = box._replace(top=box.top + text.height + gap)
                    marks += lower.put(frame.slot(free, 0.5 * width, "start"), 0.1)
                return [*_in_corner(frame, box, marks), *marks]

            return replace(holding([upper, lower or upper], width, height, place, grow), stretch=2)

        return grow(upper.height + below)

    return lay


def _in_corner(frame: Frame, box: Box, marks: list[Mark]) -> list[Mark]:
    stage, name, palette = frame.stage, frame.stage.picture, frame.palette
    region = stage.bled(box, frame.space(BAND_PADDING)).within(stage.page)
    taken = [each.grown(frame.space(2)) for each in boxes_of(marks)]
    for step in range(30):
        radius = 46 * stage.unit * 0.95**step
        x, y = (
            region.left + 0.84 * radius if frame.mirrored else region.right - 0.84 * radius,
            region.bottom - 0.84 * radius,
        )
        disc, slot = Box(x, y, x, y).grown(radius), Box(x, y, x, y).grown(0.64 * radius)
        if disc.top > region.top and all(distance((x, y), each) > radius for each in taken):
            break
    else:
        return []

    def make() -> list[Item]:
        color = mount_color(frame)
        # Faint ripples carry it into the rest of the page.
        shapes = [
            Shape(oval(disc.grown(step * 13 * stage.unit)), palette.calm(color, 0.05 * (4 - step)))
            for step in (3, 2, 1)
        ]
        shapes.append(Shape(oval(disc), color))
        if name is None:
            for across, down, size in ((0.05, 0.05, 0.62), (-0.42, -0.44, 0.22), (0.48, -0.38, 0.13)):
                centre = x + across * radius * (-1 if frame.mirrored else 1), y + down * radius
                shapes.append(Shape(through(star(centre, size * radius, 0.26 * size * radius, 4)), palette.paper))
        clip = through(rectangle(stage.bled(box, frame.space(BAND_PADDING))))
        return [Group(tuple(shapes), clip=clip), *([drawn_picture(frame, name, slot, [color], -5)] if name else [])]

    return [Art(disc.within(region), make, math.pi / 4, subject=name is not None)]
