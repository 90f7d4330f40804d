"""Wrapped boxes and balloons."""

from functools import lru_cache

from emphasis_core.poster.art.motifs.staging import SHADE, footing, pair, solid
from emphasis_core.poster.art.pen import CREAM, Ink, circle, darker, disc, group, joined, line, overlap, rect, shape
from emphasis_core.poster.scene.items import Group


@lru_cache(maxsize=32)
def present(paper: Ink, ribbon: Ink, *, striped: bool = False) -> Group:
    """120 wide and 140 tall."""
    box = "M-54 0V-84H54V0Z"
    dots = joined(disc(22 * x - 44 + 11 * (y % 2), -10 - 18 * y, 4) for x in range(-1, 5) for y in range(4))
    stripes = "".join(f"M{26 * n - 140} 0h10l84-84h-10z" for n in range(8))
    return group(
        footing(56),
        shape(box, paper),
        shape(overlap(box, stripes if striped else dots), CREAM, opacity=0.6),
        shape("M-54-84H54V0H38V-72H-54Z", SHADE, opacity=0.18),
        rect(-60, -104, 120, 24, paper, corner=3),
        rect(-10, -104, 20, 104, ribbon),
        pair(
            [shape("M0-104C-20-156-66-132-42-108Q-30-102 0-104Z", ribbon), line("M-8-108L-32-120", darker(ribbon), 4)]
        ),
        circle(0, -108, 9, darker(ribbon, 0.12)),
    )


@lru_cache(maxsize=32)
def balloon(ink: Ink, *, dotted: bool = False) -> Group:
    """100 wide and 122 tall, from its knot."""
    skin = "M0-4C-28-14-50-44-50-72A50 50 0 0 1 50-72C50-44 28-14 0-4Z"
    dots = joined(disc(26 * x - 52 + 13 * (y % 2), -18 - 23 * y, 5.5) for x in range(5) for y in range(5))
    return group(
        shape("M0-8L8 4H-8Z", darker(ink, 0.15)),
        solid(skin, ink, 13, shade=0.16),
        shape(overlap(skin, dots), CREAM, opacity=0.75)
        if dotted
        else line("M-35-76Q-33-100-12-107", CREAM, 6, opacity=0.65),
    )
