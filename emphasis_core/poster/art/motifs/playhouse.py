"""Curtains, boards, seats and the arches of a hall."""

from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.outdoors import wash
from emphasis_core.poster.art.motifs.plants import peony, sprig
from emphasis_core.poster.art.motifs.staging import BRASS, SHADE, Platform, beam, headroom, solid
from emphasis_core.poster.art.pen import (
    CREAM,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    ellipse,
    group,
    lighter,
    line,
    linear,
    mix,
    shape,
)
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group


def velvet(view: View) -> Ink:
    return view.palette.accent if view.palette.own else "#c8202f"


def limelight(view: View) -> Iterator[Drawing]:
    """Two beams that meet on the stage."""
    palette, area = view.palette, view.area
    yield wash(view.full, linear((0, area.top), (0, view.floor), palette.away(0.35), palette.paper))
    for side in (-1, 1):
        source = view.middle + side * 0.4 * (view.floor - area.top), area.top - 200
        yield beam(source, 90 + side * 18, 13, 2 * area.height, palette.pop, 0.3)


def boards(stage: Platform, depth: float) -> Iterator[Drawing]:
    """A wooden floor with a pool of light."""
    yield stage.band(-depth, 2, "#a85a2c")
    yield stage.put(ellipse(0, -0.52 * depth, 290, 0.4 * depth, "#f5c679"))
    yield stage.put(line("".join(f"M{x} {-depth}L{1.35 * x} 0" for x in stage.steps(52)), "#5c2a14", 1.8, opacity=0.4))
    yield stage.band(-depth, 8 - depth, SHADE, opacity=0.3)


def footlights(stage: Platform) -> Iterator[Drawing]:
    shell = circle(0, -16, 25, CREAM, opacity=0.25), circle(0, -17, 9, CREAM), shape("M-19 0a19 17 0 0 1 38 0Z", BRASS)
    for x in stage.steps(96, 0.5):
        yield stage.put([shell, line("M0-3V-13M-7-3L-11-9M7-3L11-9", darker(BRASS, 0.4), 1.6)], x, -8)
    yield stage.band(-11, 2, BRASS)


def curtains(view: View) -> Iterator[Drawing]:
    """One at each side, as wide as the words allow, and fuller below them."""
    area, ink, floor = view.area, velvet(view), view.floor
    free = min((min(box.left - area.left, area.right - box.right) for box in view.words), default=200) - 16
    head, foot = max(6, min(free, 0.13 * area.width)), min(0.15 * area.width, 0.45 * view.window.height)
    tie, top, waist = floor - 0.42 * view.window.height, view.full.top - 4, 0.48 * foot
    bend, folds = min(view.window.top, tie - 10), []
    for n, part in enumerate((1, 0.84, 0.66, 0.5, 0.32, 0.16)):
        edge = (
            f"M{head * part} {top}V{bend}C{head * part} {(bend + tie) / 2} {max(head, 1.5 * waist) * part} {tie - 20} "
            f"{waist * part} {tie}Q{foot * part} {tie + 30} {foot * part} {floor}H-60V{top}Z"
        )
        folds.append(shape(edge, (ink, darker(ink, 0.3), lighter(ink, 0.06), darker(ink, 0.38))[n % 4]))
    tassel = line("M0 0V34", BRASS, 3), circle(0, 36, 7, BRASS), shape("M-5 38H5L10 68H-10Z", BRASS)
    cord = line(f"M-20 {tie - 14}Q{waist / 2} {tie + 8} {waist} {tie}", BRASS, foot / 14)
    for x in (area.left, area.right):
        yield at([folds, cord, at(tassel, waist, tie, foot / 150)], x, flip=x > area.left)


def valance(view: View) -> Iterator[Drawing]:
    area, drop = view.area, max(16, headroom(view, 100))
    count = max(2, round(area.width / drop / 2.9))
    for n in range(-1, count + 1):
        yield at(_swag(velvet(view), area.width / count, drop), area.left + area.width * n / count, area.top)


@lru_cache(maxsize=8)
def _swag(ink: Ink, width: float, drop: float) -> Group:
    def hem(part: float) -> str:
        return f"M0 {0.3 * drop * part}Q{width / 2} {1.5 * drop * part} {width} {0.3 * drop * part}"

    return group(
        (shape(f"{hem(1 - 0.17 * n)}V-40H0Z", darker(ink, 0.3 * (n % 2))) for n in range(5)),
        line(hem(1), BRASS, drop / 14),
        at([circle(0, 0, 9, BRASS), shape("M-4 6H4L9 44H-9Z", BRASS)], 0, 0.3 * drop, drop / 100),
    )


def seats(stage: Platform, ink: Ink) -> Iterator[Drawing]:
    """The backs of two rows."""
    back = "M-44 40V-22Q-44-48-18-48H18Q44-48 44-22V40Z"
    for row in range(2):
        color = mix(ink, stage.view.ground, 0.45 * row)
        seat = solid(back, color, 12), line("M-32-20Q-32-37-14-37H10", lighter(color, 0.25), 3)
        yield from (stage.put(seat, x, 26 * row - 14, 1 + 0.1 * row) for x in stage.steps(98, row / 2))


@lru_cache(maxsize=8)
def roses(ink: Ink) -> Group:
    """A bouquet for a lower left corner, 170 wide and 290 tall."""
    green, bloom = "#2f7a52", peony(lighter(ink, 0.12), darker(ink, 0.3))
    return group(
        (at(sprig("leaf", darker(green, n / 8)), 10 * n, 10, 0.8 - 0.17 * n, turn=2 + 26 * n) for n in range(3)),
        at(sprig("berry", green, BRASS), 30, 0, 0.75, turn=12),
        at(bloom, 26, -122, 0.42),
        at(bloom, 62, -46, 0.54, turn=20),
    )


def arcade(view: View) -> Iterator[Drawing]:
    """Arch within arch, as in a concert hall, growing brighter toward the stage."""
    palette, stage = view.palette, Platform.of(view)
    step = max(80 * stage.scale, view.area.width / 16)
    for n in reversed(range(9)):
        tint = mix(palette.paper, palette.calm(palette.second if palette.dark else palette.pop), 0.9 - n / 10)
        yield circle(*stage.point(0, -130), 250 * stage.scale + step * (n + 1), tint)
