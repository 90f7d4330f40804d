"""Setting things out side by side, seen from the front, and the lights and confetti around them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from emphasis_core.poster.art.pen import (
    CREAM,
    Drawing,
    Ink,
    Outline,
    Paint,
    at,
    circle,
    disc,
    group,
    line,
    mix,
    overlap,
    path_of,
    polar,
    rect,
    shape,
    smooth,
)
from emphasis_core.poster.art.view import View
from emphasis_core.poster.geometry import Box, Point
from emphasis_core.poster.scene.items import Group, Shape
from emphasis_core.poster.scene.outlines import covers
from emphasis_core.poster.scene.paths import Path, moved

SHADE, IRON, STEEL, BRASS = "#1c0a24", "#221c2e", "#cfd4de", "#e9ae3c"


@dataclass(frozen=True)
class Platform:
    """The window in a drawing's own lengths, with the origin in the middle of the floor."""

    view: View
    scale: float

    @classmethod
    def of(cls, view: View, width: float = 720, height: float = 380) -> "Platform":
        return cls(view, view.scale(width, height))

    @property
    def half(self) -> float:
        """From the middle to either edge."""
        return self.view.area.width / 2 / self.scale

    def point(self, x: float, y: float) -> Point:
        return self.view.middle + x * self.scale, self.view.floor + y * self.scale

    def put(
        self, drawing: Drawing, x: float = 0, y: float = 0, size: float = 1, *, turn: float = 0, flip: bool = False
    ) -> Group:
        return at(drawing, *self.point(x, y), size * self.scale, turn=turn, flip=flip)

    def grown(self, drawing: Drawing, x: float, y: float, most: float, *, turn: float = 0, flip: bool = False) -> Group:
        """As large as the words above it allow, up to `most`."""
        sizes = (self.put(drawing, x, y, most * 0.95**n, turn=turn, flip=flip) for n in range(24))
        return next(
            (each for each in sizes if each.box.top > self.view.ceiling(each.box.left, each.box.right)), group()
        )

    def band(self, top: float, bottom: float, paint: Paint, *, opacity: float = 1) -> Shape:
        """From edge to edge."""
        full = self.view.full.grown(8)
        return rect(full.left, self.point(0, top)[1], full.width, (bottom - top) * self.scale, paint, opacity=opacity)

    def steps(self, step: float, shift: float = 0) -> list[float]:
        return [(x - self.view.middle) / self.scale for x in self.view.across(step * self.scale, shift)]

    def wings(self, start: float, step: float) -> list[tuple[int, float]]:
        """Numbered places to both sides of the subject, the outermost first. The left ones have even numbers."""
        count = max(0, int((self.half - start) / step + 1.4))
        return [(n, (start + n // 2 * step) * (1 if n % 2 else -1)) for n in reversed(range(2 * count))]

    def halo(self, y: float, radius: float, ink: Ink) -> Group:
        """A disc behind the subject, brighter toward its middle."""
        whole = f"M{-radius} {-radius}H{radius}V{-y}H{-radius}Z"
        rings = (
            shape(overlap(disc(0, 0, radius * (1 - 0.16 * n)), whole), mix(ink, "#ffe9a8", 0.16 * n)) for n in range(4)
        )
        return self.put(rings, 0, y)


def symmetric(*right: Point) -> Path:
    """A curve down the right side through these points, and up the left through their mirror images."""
    return smooth([*right, *((-x, y) for x, y in reversed(right) if x)])


def pair(drawing: Drawing) -> Group:
    """With its mirror image."""
    whole = group(drawing)
    return group(whole, at(whole, flip=True))


def solid(outline: Outline, paint: Paint, depth: float = 14, *, shade: float = 0.2) -> Group:
    """A shape whose right side is in shade."""
    path = path_of(outline)
    lit = overlap(path, moved(path, (1, 0, 0, 1, -depth, -0.25 * depth)))
    return group(shape(path, paint), shape((*path, *lit), SHADE, opacity=shade, holes=True))


def footing(half: float) -> Shape:
    """The shadow at the foot of a thing."""
    return shape(f"M{-half} 0a{half + 8} {4 + half / 22} 0 1 0 0-.1Z", SHADE, opacity=0.22)


def beam(source: Point, heading: float, spread: float, reach: float, ink: Ink, opacity: float = 0.3) -> Shape:
    return shape([source, *(polar(reach, heading + side * spread, *source) for side in (-1, 1))], ink, opacity=opacity)


def headroom(view: View, most: float = 110) -> float:
    """The height that is free above the first words."""
    return min(most, min((box.top for box in view.words), default=200) - view.area.top - 12)


def cornered(view: View, drawing: Drawing, side: int, most: float, least: float) -> Group | None:
    """A near thing that rises from the lower left corner, or the right one, as large as the words allow."""
    area, whole, size = view.area, group(drawing), most
    taken = [box.grown(14) for box in (*view.words, view.details) if box]
    while size >= least:
        placed = at(whole, area.right if side > 0 else area.left, area.bottom, size, flip=side > 0)
        if not any(covers(placed, box) for box in taken):
            return placed
        size *= 0.88
    return None


def flanked(view: View, left: Drawing, right: Drawing, height: float) -> Iterator[Drawing]:
    """Two such things of a height, which reach at most a little into the window."""
    most = min(view.area.bottom - view.floor + 0.2 * view.window.height, 0.5 * view.area.width) / height
    for side, drawing in ((-1, left), (1, right)) if view.details else ():
        yield cornered(view, drawing, side, most, 130 / height)


def festoon(view: View, inks: Sequence[Ink], cord: Ink) -> Iterator[Group]:
    """Strings of bulbs along the top."""
    area, drop = view.area, max(24, headroom(view, 90))
    swags = max(2, round(area.width / drop / 4.4))
    width, size = area.width / swags, drop / 80
    wire = [(width * n / 12, 2 * drop * n / 12 * (1 - n / 12)) for n in range(13)]
    for swag in range(swags):
        bulbs = (at(bulb(inks[(n + swag) % len(inks)], cord), *place, size) for n, place in enumerate(wire[1::2]))
        yield at([line(smooth(wire, closed=False), cord, 2.4), bulbs], area.left + swag * width, area.top - 3)


@lru_cache(maxsize=32)
def bulb(ink: Ink, cord: Ink) -> Group:
    """It hangs 38 below the origin, with its light."""
    return group(
        circle(0, 19, 19, ink, opacity=0.16),
        rect(-4, 0, 8, 10, cord, corner=2),
        circle(0, 19, 10.5, ink),
        circle(-3, 16, 3.5, CREAM),
    )


def strewn(view: View, things: Sequence[Drawing], step: float, bottom: float) -> Iterator[Group]:
    """Small things about a step apart, down to a level, wherever no word is near."""
    chance, area = view.chance("strewn"), view.area
    for row in range(int((bottom - area.top) / step) + 1):
        for column in view.across(step, row % 2 / 2):
            x, y = column + chance.uniform(-0.35, 0.35) * step, area.top + (row + chance.uniform(0.15, 0.85)) * step
            thing = at(chance.choice(things), x, y, chance.uniform(0.6, 1.2), turn=chance.uniform(-35, 35))
            if y < bottom and area.left + 20 < x < area.right - 20 and view.clear(Box(x, y, x, y).grown(16)):
                yield thing
