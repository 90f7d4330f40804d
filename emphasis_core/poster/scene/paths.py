"""Outlines made of lines and cubic curves, and the transforms that move them."""

import math
from collections.abc import Sequence

from emphasis_core.poster.geometry import Box, Point

Segment = tuple[str, tuple[float, ...]]
"""An SVG path command (M, L, C or Z) and its absolute coordinates."""
Path = tuple[Segment, ...]
Matrix = tuple[float, float, float, float, float, float]
"""(xx, yx, xy, yy, dx, dy), as in SVG and PDF."""

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
# How far a cubic's handles stand from the corner of a quarter circle, in radii.
_HANDLE = 1 - 0.5523
_COMMANDS = {"M": "M%.6g %.6g", "L": "L%.6g %.6g", "C": "C%.6g %.6g %.6g %.6g %.6g %.6g", "Z": "Z"}


def turned(center: Point, degrees: float) -> Matrix:
    """A clockwise turn about a point."""
    (x, y), cos, sin = center, math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos


def combined(inner: Matrix, outer: Matrix) -> Matrix:
    """One transform that does what `inner` and then `outer` do."""
    (a, b, c, d, e, f), (xx, yx, xy, yy, dx, dy) = inner, outer
    return (
        a * xx + b * xy,
        a * yx + b * yy,
        c * xx + d * xy,
        c * yx + d * yy,
        e * xx + f * xy + dx,
        e * yx + f * yy + dy,
    )


def mapped(box: Box, matrix: Matrix) -> Box:
    """The upright box around a transformed one."""
    (left, top, right, bottom), (xx, yx, xy, yy, dx, dy) = box, matrix
    x, y, across, down = (left + right) / 2, (top + bottom) / 2, abs(right - left) / 2, abs(bottom - top) / 2
    x, y = x * xx + y * xy + dx, x * yx + y * yy + dy
    across, down = across * abs(xx) + down * abs(xy), across * abs(yx) + down * abs(yy)
    return Box(x - across, y - down, x + across, y + down)


def inverse(matrix: Matrix) -> Matrix:
    xx, yx, xy, yy, dx, dy = matrix
    area = xx * yy - yx * xy or 1e-12
    return yy / area, -yx / area, -xy / area, xx / area, (xy * dy - yy * dx) / area, (yx * dx - xx * dy) / area


def moved(path: Path, matrix: Matrix) -> Path:
    """The path through a transform."""
    xx, yx, xy, yy, dx, dy = matrix
    segments = []
    for name, values in path:
        points: list[float] = []
        for n in range(0, len(values), 2):
            x, y = values[n : n + 2]
            points += (x * xx + y * xy + dx, x * yx + y * yy + dy)
        segments.append((name, tuple(points)))
    return tuple(segments)


def keeps_axes(matrix: Matrix) -> bool:
    """Whether upright boxes stay upright, as in a quarter turn or a mirror."""
    return abs(matrix[1]) + abs(matrix[2]) < 1e-9 or abs(matrix[0]) + abs(matrix[3]) < 1e-9


def scale_of(matrix: Matrix) -> float:
    """How much it enlarges, along the axis that it enlarges more."""
    return max(math.hypot(matrix[0], matrix[1]), math.hypot(matrix[2], matrix[3]), 1e-6)


def through(points: Sequence[Point], *, closed: bool = True) -> Path:
    lines = tuple(("L" if number else "M", tuple(point)) for number, point in enumerate(points))
    return (*lines, ("Z", ())) if closed else lines


def rounded_box(box: Box, top: float, bottom: float | None = None) -> Path:
    """A box whose upper and lower corners have these radii."""
    bottom = top if bottom is None else bottom
    fit = min(1.0, box.width / (2 * max(top, bottom, 1e-9)), box.height / max(top + bottom, 1e-9))
    return _corners(box, (top * fit, top * fit), (bottom * fit, bottom * fit))


def oval(box: Box) -> Path:
    radii = box.width / 2, box.height / 2
    return _corners(box, radii, radii)


def path_bounds(path: Path) -> Box:
    """A box around the path and its handles."""
    flat = [value for _, values in path for value in values]
    xs, ys = flat[::2], flat[1::2]
    return Box(min(xs), min(ys), max(xs), max(ys))


def path_data(path: Path) -> str:
    """As SVG writes it."""
    return "".join([_COMMANDS[name] % values for name, values in path])


def _corners(box: Box, upper: Point, lower: Point) -> Path:
    (left, top, right, bottom), (a, b), (c, d), k = box, upper, lower, _HANDLE
    return (
        ("M", (left + a, top)),
        ("L", (right - a, top)),
        ("C", (right - a * k, top, right, top + b * k, right, top + b)),
        ("L", (right, bottom - d)),
        ("C", (right, bottom - d * k, right - c * k, bottom, right - c, bottom)),
        ("L", (left + c, bottom)),
        ("C", (left + c * k, bottom, left, bottom - d * k, left, bottom - d)),
        ("L", (left, top + b)),
        ("C", (left, top + b * k, left + a * k, top, left + a, top)),
        ("Z", ()),
    )
