"""The words that drawings are written in. Lengths have y pointing down, and angles are clockwise degrees."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import cast

from emphasis_core.poster import color as colors
from emphasis_core.poster import geometry
from emphasis_core.poster.color import Color
from emphasis_core.poster.geometry import Box, Point
from emphasis_core.poster.scene.items import Gradient, Group, Item, Shape, Stop
from emphasis_core.poster.scene.outlines import parsed, shared
from emphasis_core.poster.scene.paths import (
    IDENTITY,
    Matrix,
    Path,
    Segment,
    combined,
    moved,
    oval,
    rounded_box,
    scale_of,
    through,
)

Ink = Color | str
"""A colour, or its hexadecimal name."""
Paint = Ink | Gradient
Outline = str | Path | Sequence[Point]
"""SVG path data, a path, or the corners of a polygon."""
Drawing = Item | Iterable["Drawing"] | None
"""Items from back to front, nested in any way."""

CREAM, GOLD, WOOD, NIGHT = "#fff6e0", "#f7b733", "#8a4b26", "#24141a"
SKINS = ("#f5c6a5", "#e3a578", "#c07e52", "#8e5636", "#683c26")
_parsed_color = lru_cache(maxsize=1024)(colors.parse_color)


def rgb(ink: Ink) -> Color:
    return _parsed_color(ink) if isinstance(ink, str) else ink


def mix(one: Ink, other: Ink, amount: float) -> Color:
    return colors.mix(rgb(one), rgb(other), amount)


def darker(ink: Ink, amount: float = 0.25) -> Color:
    return mix(ink, "#140a1e", amount)


def lighter(ink: Ink, amount: float = 0.25) -> Color:
    return mix(ink, "#ffffff", amount)


def linear(start: Point, end: Point, *stops: Ink | Stop) -> Gradient:
    """Plain colours are spread evenly. A `stop` gives one its own place and opacity."""
    return Gradient(start, end, _stops(stops))


def radial(center: Point, radius: float, *stops: Ink | Stop) -> Gradient:
    return Gradient(center, (center[0] + radius, center[1]), _stops(stops), radial=True)


def stop(offset: float, ink: Ink, opacity: float = 1.0) -> Stop:
    return Stop(offset, rgb(ink), opacity)


def _stops(given: Sequence[Ink | Stop]) -> tuple[Stop, ...]:
    stops = [each if isinstance(each, Stop) else stop(n / (len(given) - 1), each) for n, each in enumerate(given)]
    first, last = stops[0]._replace(offset=0), stops[-1]._replace(offset=1)
    return (first, *(each for each in stops if 0 < each.offset < 1), last)


def path_of(outline: Outline, *, closed: bool = True) -> Path:
    if isinstance(outline, str):
        return parsed(outline)
    if outline and not isinstance(outline[0][0], str):
        return through(cast("Sequence[Point]", outline), closed=closed)
    return cast("Path", tuple(outline))


def shape(
    outline: Outline,
    paint: Paint | None,
    *,
    edge: Ink | None = None,
    weight: float = 2,
    opacity: float = 1,
    holes: bool = False,
) -> Shape:
    """With `holes`, an outline inside another is cut out of it."""
    gradient = paint if isinstance(paint, Gradient) else None
    fill = paint.stops[len(paint.stops) // 2].color if isinstance(paint, Gradient) else rgb(paint) if paint else None
    return Shape(path_of(outline), fill, rgb(edge) if edge else None, weight if edge else 0, holes, opacity, gradient)


def line(outline: Outline, ink: Ink, weight: float = 2, *, opacity: float = 1) -> Shape:
    """A stroke with round ends."""
    return Shape(path_of(outline, closed=False), None, rgb(ink), weight, opacity=opacity)


def circle(x: float, y: float, radius: float, paint: Paint, *, opacity: float = 1) -> Shape:
    return shape(disc(x, y, radius), paint, opacity=opacity)


def ellipse(x: float, y: float, across: float, down: float, paint: Paint, *, opacity: float = 1) -> Shape:
    return shape(oval(Box(x, y, x, y).grown(across, down)), paint, opacity=opacity)


def rect(
    x: float, y: float, width: float, height: float, paint: Paint, *, corner: float = 0, opacity: float = 1
) -> Shape:
    box = Box(x, y, x + width, y + height)
    return shape(rounded_box(box, corner) if corner else geometry.rectangle(box), paint, opacity=opacity)


def glow(x: float, y: float, radius: float, ink: Ink, strength: float = 0.6) -> Shape:
    """Light that fades outward. A gradient costs as much as ten flat shapes, so small lamps get a faint circle."""
    fading = radial((x, y), radius, stop(0, ink, strength), stop(0.4, ink, 0.35 * strength), stop(1, ink, 0))
    return circle(x, y, radius, fading)


def disc(x: float, y: float, radius: float) -> Path:
    return oval(Box(x, y, x, y).grown(radius))


def dot(x: float, y: float, radius: float) -> Path:
    """A small disc in half the curves, for patterns of hundreds."""
    left, right, handle = x - radius, x + radius, 1.333 * radius
    return (
        ("M", (left, y)),
        ("C", (left, y - handle, right, y - handle, right, y)),
        ("C", (right, y + handle, left, y + handle, left, y)),
        ("Z", ()),
    )


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> Point:
    return geometry.polar((x, y), radius, degrees)


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.42) -> Path:
    return through(geometry.star((x, y), radius, waist * radius, points))


def smooth(points: Sequence[Point], *, closed: bool = True) -> Path:
    """A curve through the points."""
    ring = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    segments: list[Segment] = [("M", points[0])]
    for a, b, c, d in zip(ring, ring[1:], ring[2:], ring[3:], strict=False):
        handles = b[0] + (c[0] - a[0]) / 6, b[1] + (c[1] - a[1]) / 6, c[0] - (d[0] - b[0]) / 6, c[1] - (d[1] - b[1]) / 6
        segments.append(("C", (*handles, *c)))
    return (*segments, ("Z", ())) if closed else tuple(segments)


def blob(x: float, y: float, radius: float, chance: Random, wobble: float = 0.06, points: int = 12) -> Path:
    """A circle drawn by hand."""
    return smooth(
        [polar(radius * chance.uniform(1 - wobble, 1 + wobble), n * 360 / points, x, y) for n in range(points)]
    )


def scallop(x: float, y: float, radius: float, bumps: int, depth: float) -> Path:
    return smooth([polar(radius + depth * (-1) ** n, n * 180 / bumps, x, y) for n in range(2 * bumps)])


def joined(outlines: Iterable[Outline]) -> Path:
    """Many outlines as one, which is far quicker to paint than a shape for each."""
    return tuple(segment for outline in outlines for segment in path_of(outline))


def overlap(one: Outline, other: Outline) -> Path:
    """What two outlines have in common: the shaded side of a thing, or a stripe on it."""
    return shared(path_of(one), path_of(other))


def items_of(drawing: Drawing) -> Iterator[Item]:
    if isinstance(drawing, Item):
        yield drawing
    elif drawing is not None:
        for each in drawing:
            yield from items_of(each)


def group(*drawings: Drawing) -> Group:
    return Group(tuple(items_of(drawings)))


def at(drawing: Drawing, x: float = 0, y: float = 0, scale: float = 1, *, turn: float = 0, flip: bool = False) -> Group:
    """The drawing with its origin at a point. `flip` swaps its left and right."""
    cos, sin, side = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn)), -1 if flip else 1
    return Group(tuple(items_of(drawing)), (cos * side, sin * side, -sin, cos, x, y))


def around(drawing: Drawing, count: int, start: float = 0) -> Group:
    """Copies turned evenly about the origin."""
    items = tuple(items_of(drawing))
    return group(at(items, turn=start + n * 360 / count) for n in range(count))


def merged(*drawings: Drawing) -> Group:
    """The same in one shape for each colour, in the order in which the colours first come. Nothing may be flipped."""
    paths: dict[Shape, list[Segment]] = {}

    def gather(items: Iterable[Item], matrix: Matrix) -> None:
        for item in items:
            if isinstance(item, Group):
                gather(item.items, combined(item.matrix, matrix))
            elif isinstance(item, Shape):
                look = replace(item, path=(), weight=round(item.weight * scale_of(matrix), 1))
                paths.setdefault(look, []).extend(moved(item.path, matrix))

    gather(items_of(drawings), IDENTITY)
    return Group(tuple(replace(look, path=tuple(path)) for look, path in paths.items()))


def clipped(outline: Outline, *drawings: Drawing) -> Group:
    """Only what lies inside the outline. For one shape, `overlap` is quicker."""
    return Group(tuple(items_of(drawings)), clip=path_of(outline))
