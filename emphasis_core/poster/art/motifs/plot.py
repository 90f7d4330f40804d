"""Places things in a vista, measured from the middle of its floor."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from emphasis_core.poster.art.motifs.outdoors import cloud, hill, wash
from emphasis_core.poster.art.pen import (
    Drawing,
    Ink,
    Outline,
    Paint,
    at,
    circle,
    darker,
    ellipse,
    group,
    joined,
    lighter,
    linear,
    mix,
    overlap,
    path_of,
    rect,
    rgb,
    shape,
)
from emphasis_core.poster.art.view import View
from emphasis_core.poster.color import Color
from emphasis_core.poster.geometry import Point
from emphasis_core.poster.scene.items import Group, Shape
from emphasis_core.poster.scene.outlines import rewound
from emphasis_core.poster.scene.paths import Path, moved

_EVERYWHERE = "M-9000-9000H9000V9000H-9000Z"


@dataclass(frozen=True)
class Plot:
    """A window in which a subject 380 tall and `width` wide just fits."""

    view: View
    width: float = 720

    @property
    def scale(self) -> float:
        return self.view.scale(self.width, 380)

    @property
    def half(self) -> float:
        """From the middle to the edge of the page."""
        return self.view.area.width / 2 / self.scale

    @property
    def reach(self) -> float:
        """From the middle to beyond the bleed."""
        return (self.view.full.width - self.view.area.width / 2 + 8) / self.scale

    @property
    def daylight(self) -> Color:
        """The colour of the sky near the sun. On a cool paper it is paler, since yellow would turn that green."""
        paper, pop = self.view.palette.paper, self.view.palette.pop
        if self.view.palette.dark:
            return mix(paper, self.view.palette.second, 0.5)
        return lighter(pop, 0.8) if paper[2] > paper[0] else mix(paper, pop, 0.6)

    def point(self, x: float, y: float) -> Point:
        return self.view.middle + x * self.scale, self.view.floor + y * self.scale

    def put(
        self, drawing: Drawing, x: float = 0, y: float = 0, size: float = 1, *, turn: float = 0, flip: bool = False
    ) -> Group:
        return at(drawing, *self.point(x, y), size * self.scale, turn=turn, flip=flip)

    def row(self, step: float, shift: float = 0) -> list[float]:
        """Places a step apart from edge to edge."""
        places = ((x - self.view.middle) / self.scale for x in self.view.across(step * self.scale, shift))
        return [x for x in places if abs(x) < self.reach + step]

    def wings(self, start: float, step: float) -> list[float]:
        """Places on both sides of the subject, from `start` outward, as far as the page has room."""
        count = math.ceil((self.half - start) / step)
        return [side * (start + n * step) for n in range(count) for side in (-1, 1)]

    def band(self, top: float, paint: Paint) -> Group:
        """Level land or water across the page."""
        return self.put(rect(-self.reach, top, 2 * self.reach, 4 - top, paint))

    def roll(self, level: float, rise: float, length: float, phase: float, ink: Ink) -> Shape:
        scale = self.scale
        return hill(self.view, self.point(0, level)[1], rise * scale, length * scale, phase, ink)

    def fitted(self, drawing: Group, x: float, y: float, most: float, *, flip: bool = False) -> Group | None:
        """A standing thing, as large as the words above it allow."""
        sizes = (self.put(drawing, x, y, most * 0.94**n, flip=flip) for n in range(18))
        return next((each for each in sizes if each.box.top > self.view.ceiling(each.box.left, each.box.right)), None)

    def flanks(self, drawing: Group, inset: float, y: float, most: float) -> list[Group | None]:
        """One at each edge of the page, facing inward."""
        return [self.fitted(drawing, side * (self.half - inset), y, most, flip=side > 0) for side in (-1, 1)]

    def hazy(self, ink: Ink, amount: float = 0.05) -> Color:
        """A colour of nature as seen from afar, and at dusk on dark paper."""
        palette = self.view.palette
        return mix(ink, palette.paper, amount + 0.25 * (1 - amount) * palette.dark)

    def sky(self, low: Ink, amount: float = 0.5) -> Shape:
        """The paper, turning toward a colour at the horizon."""
        view, paper = self.view, self.view.palette.paper
        fading = linear((0, view.area.top), (0, self.point(0, -180)[1]), paper, mix(paper, low, amount))
        return wash(view.full._replace(bottom=view.floor), fading)

    def halos(self, x: float, y: float, ink: Ink, first: float = 200, step: float = 95) -> Group:
        """Rings of light that spread behind the words."""
        paper = self.view.palette.paper
        palest = self.view.palette.calm(rgb(ink))
        return self.put(
            [circle(0, 0, first + n * step, mix(palest, paper, (n + 1) / 7)) for n in range(5, -1, -1)], x, y
        )

    def clouds(self) -> Iterator[Group]:
        view, chance = self.view, self.view.chance("clouds")
        ink = lighter(view.palette.paper, 0.08 if view.palette.dark else 0.75)
        for n, x in enumerate(self.row(330, 0.5)):
            yield self.put(cloud(ink), x, -290 - 70 * (n % 2), chance.uniform(0.7, 1), flip=x < 0)
        for x, share in ((view.area.left + 30, 0.3), (view.area.right - 20, 0.16)):
            yield at(cloud(ink), x, view.area.top + share * (view.floor - view.area.top), 1.1, flip=share < 0.2)


def in_margins(view: View, drawing: Group) -> Iterator[Group]:
    """A clump for the lower left corner, in both corners of the ground if the details leave room."""
    area, box = view.area, drawing.box
    margin = min(view.details.left - area.left, area.right - view.details.right) if view.details else 160
    size = min((margin - 20) / box.right, (area.bottom - view.floor + 20) / -box.top, 1.1)
    for x in (area.left, area.right) if size > 0.36 else ():
        yield at(drawing, x, area.bottom, size, flip=x > area.left)


def in_top_corners(view: View, drawing: Group, most: float = 1.2) -> Iterator[Group]:
    """A thing for the upper left corner, in both corners and as large as the words allow."""
    area, most = view.area, min(most, 0.46 * view.area.width / drawing.box.right)
    for x in (area.left, area.right):
        for size in (most * 0.88**n for n in range(10)):
            parts = [at(item, x, area.top, size, flip=x > area.left) for item in drawing.items]
            if all(view.clear(part.box.grown(-8)) for part in parts):
                yield group(parts)
                break


def strewn(view: View, things: Sequence[Drawing], count: int, radius: float, *, turn: float = 180) -> Iterator[Group]:
    """About `count` small things on an upright page, apart from each other and from the words."""
    chance, area, places = view.chance(f"strewn {radius}"), view.area, list[Point]()
    count = min(2 * count, round(count * area.width / 1000))
    for _ in range(8 * count):
        x, y = (
            chance.uniform(area.left, area.right),
            chance.uniform(area.top, view.window.top + 0.1 * view.window.height),
        )
        if (
            len(places) < count
            and view.room(x, y) > radius - 16
            and all(math.dist((x, y), each) > 60 + 2 * radius for each in places)
        ):
            places.append((x, y))
            yield at(things[len(places) % len(things)], x, y, chance.uniform(0.55, 1), turn=chance.uniform(-turn, turn))


def merged(*outlines: Outline) -> Path:
    """Outlines that run the same way round as one silhouette, which shows no seams in low ink."""
    return overlap(joined(outlines), _EVERYWHERE)


def modelled(outline: Outline, ink: Ink, shift: float = 14, depth: float = 0.18) -> Group:
    """A shape with its lower right side in shade."""
    lit = moved(path_of(outline), (1, 0, 0, 1, -shift, -0.5 * shift))
    unlit = rewound(joined([_EVERYWHERE, lit]), 1)
    return group(shape(outline, ink), shape(overlap(outline, unlit), darker(ink, 1), opacity=depth))


def footing(across: float, x: float = 0) -> Shape:
    """The shadow under a standing thing."""
    return ellipse(x + 0.1 * across, 0, across, 4 + 0.07 * across, "#0c1a1c", opacity=0.24)
