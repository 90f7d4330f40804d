"""Things on a counter, seen from the side."""

from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.plants import leaf
from emphasis_core.poster.art.motifs.staging import SHADE, Platform, footing, solid
from emphasis_core.poster.art.motifs.table import CHINA
from emphasis_core.poster.art.pen import Drawing, Ink, at, circle, darker, disc, ellipse, group, joined, line, shape
from emphasis_core.poster.scene.items import Group


def counter(stage: Platform, depth: float, wood: Ink) -> Iterator[Drawing]:
    yield stage.band(-depth, 2, wood)
    grain = "".join(f"M{x + 70 * n} {(n + 0.6) * -depth / 4}h{90 + 20 * n}" for n in range(4) for x in stage.steps(230))
    yield stage.put(line(grain, darker(wood, 0.4), 1.8, opacity=0.3))
    yield stage.band(-depth, 6 - depth, SHADE, opacity=0.14)
    yield stage.band(-16, 2, darker(wood, 0.28))


@lru_cache(maxsize=8)
def teapot(ink: Ink) -> Group:
    """230 wide and 160 tall, pouring to the right."""
    dots = joined(
        disc(28 * (n - (count - 1) / 2), y, 6) for count, y in ((4, -94), (5, -66), (4, -38)) for n in range(count)
    )
    return group(
        footing(60),
        line("M-62-100C-128-124-124-40-62-38", darker(ink, 0.12), 13),
        shape("M60-26C108-34 96-92 124-118L102-120C82-104 88-78 64-78Z", darker(ink, 0.12)),
        circle(0, -150, 10, ink),
        shape("M-42-120Q0-168 42-120Z", CHINA),
        solid("M-44 0C-92-28-86-100-42-122H42C86-100 92-28 44 0Z", ink, 20),
        shape(dots, CHINA),
    )


@lru_cache(maxsize=8)
def houseplant(pot: Ink) -> Group:
    """190 wide and 270 tall."""
    blades = ((-48, 1.15), (46, 1.2), (-24, 1.7), (22, 1.75), (-2, 2.05), (-12, 1.1), (20, 1.0))
    return group(
        footing(38),
        (
            at(leaf(("#2a7a4e", "#49a05c")[n % 2], 26, veined=True), 0, -66, size, turn=turn, flip=turn < 0)
            for n, (turn, size) in enumerate(blades)
        ),
        solid("M-46-78H46L35 0H-35Z", pot),
        line("M-38-48l13-12l13 12l12-12l12 12l13-12l13 12", CHINA, 3.5),
        ellipse(0, -78, 48, 5, darker(pot, 0.15)),
    )
