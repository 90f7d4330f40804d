"""Boxes and polygons, in pixels with y pointing down."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Point = tuple[float, float]
Polygon = tuple[Point, ...]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def short(self) -> float:
        return min(self.width, self.height)

    @property
    def center(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, x: float, y: float | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.left - x, self.top - y, self.right + x, self.bottom + y)

    def moved(self, x: float, y: float) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def part(self, left: float, top: float, right: float, bottom: float) -> "Box":
        """The part between these fractions of the width and the height."""
        x, y, width, height = self.left, self.top, self.width, self.height
        return Box(x + left * width, y + top * height, x + right * width, y + bottom * height)

    def within(self, other: "Box") -> "Box":
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def touches(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )


def union(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def bounds(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def distance(point: Point, box: Box) -> float:
    x, y = point
    return math.hypot(max(box.left - x, 0, x - box.right), max(box.top - y, 0, y - box.bottom))


def rectangle(box: Box) -> Polygon:
    return (box.left, box.top), (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom)


def frame(box: Box, weight: float) -> tuple[Polygon, ...]:
    """Four bars just inside the box."""
    return (
        rectangle(box._replace(bottom=box.top + weight)),
        rectangle(box._replace(top=box.bottom - weight)),
        rectangle(box._replace(right=box.left + weight)),
        rectangle(box._replace(left=box.right - weight)),
    )


def rule(left: float, right: float, y: float, weight: float) -> Polygon:
    return rectangle(Box(left, y - weight / 2, right, y + weight / 2))


def polar(center: Point, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return center[0] + radius * math.cos(angle), center[1] + radius * math.sin(angle)


def arc(center: Point, radius: float, start: float = 0, end: float = 360) -> Polygon:
    """Points along a circle, clockwise from three o'clock, never more than a tenth of a pixel off it."""
    steps = max(3, math.ceil(abs(end - start) / 360 * 7.2 * math.sqrt(abs(radius))))
    return tuple(polar(center, radius, start + (end - start) * step / steps) for step in range(steps + 1))


def ring(center: Point, radius: float, weight: float, start: float = 0, end: float = 360) -> Polygon:
    return arc(center, radius, start, end) + arc(center, radius - weight, end, start)


def star(center: Point, outer: float, inner: float, points: int, turn: float = -90) -> Polygon:
    return tuple(polar(center, inner if n % 2 else outer, turn + n * 180 / points) for n in range(2 * points))


def rounded(box: Box, radius: float) -> Polygon:
    corners = rectangle(box.grown(-radius))
    return tuple(point for n, corner in enumerate(corners) for point in arc(corner, radius, 180 + 90 * n, 270 + 90 * n))


def stroke(path: Sequence[Point], weight: float) -> Polygon:
    """A pen line along a path, thinner toward both ends."""
    one_side, other_side = [], []
    last = len(path) - 1
    for n, point in enumerate(path):
        (x0, y0), (x1, y1) = path[max(n - 1, 0)], path[min(n + 1, last)]
        heading = math.degrees(math.atan2(y1 - y0, x1 - x0))
        half = weight * (0.2 + 0.3 * math.sin(math.pi * n / last) ** 0.5) if 0 < n < last else weight * 0.2
        one_side.append(polar(point, half, heading - 90))
        other_side.append(polar(point, half, heading + 90))
    return (*one_side, *reversed(other_side))
