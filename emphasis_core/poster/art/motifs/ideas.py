"""Light bulbs, speech bubbles and cogs."""

from functools import lru_cache

from emphasis_core.poster.art.motifs.staging import STEEL, solid
from emphasis_core.poster.art.pen import CREAM, Ink, darker, disc, group, joined, line, polar, rect, shape
from emphasis_core.poster.scene.items import Group, Shape


@lru_cache(maxsize=4)
def light_bulb(shine: Ink) -> Group:
    """About the centre of its glass, of radius 60. Its rays reach 98."""
    return group(
        line(joined([polar(76, turn), polar(96, turn)] for turn in range(-210, 31, 30)), shine, 6),
        rect(-13, 92, 26, 16, darker(STEEL, 0.6), corner=8),
        solid("M-25 66H25V92Q25 100 16 100H-16Q-25 100-25 92Z", STEEL, 9),
        line("M-24 79H24M-24 89H24", darker(STEEL, 0.45), 2.6),
        solid("M-26 68C-28 44-60 34-60 0A60 60 0 0 1 60 0C60 34 28 44 26 68Z", "#ffd23f", 13, shade=0.13),
        line("M-9 66L-20 10Q-10-8-4 12Q0 22 4 12Q10-8 20 10L9 66", "#d9741a", 3.6),
        line("M-43-6Q-40-36-14-44", CREAM, 7),
    )


@lru_cache(maxsize=32)
def bubble(ink: Ink, mark: Ink, *, dots: bool = False) -> Group:
    """120 wide and 100 tall, from the tip of its tail."""
    return group(
        solid("M0 0L4-24H-4Q-24-24-24-44V-80Q-24-100-4-100H76Q96-100 96-80V-44Q96-24 76-24H28Z", ink, 8, shade=0.13),
        shape(joined(disc(x, -62, 8) for x in (8, 34, 60)), mark)
        if dots
        else line("M-2-78H70M-2-62H70M-2-46H38", mark, 6),
    )


@lru_cache(maxsize=16)
def cog(ink: Ink) -> Shape:
    """Of radius 50."""
    tooth = ((38, -14), (50, -8), (50, 8), (38, 14))
    return shape(
        joined([[polar(far, 45 * n + turn) for n in range(8) for far, turn in tooth], disc(0, 0, 17)]), ink, holes=True
    )
