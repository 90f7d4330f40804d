"""Walls, shelves and the small things that stand about indoors."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal

from emphasis_core.poster.art.motifs.outdoors import rays, sparkle
from emphasis_core.poster.art.motifs.plot import Plot
from emphasis_core.poster.art.motifs.staging import Platform, footing, solid, strewn
from emphasis_core.poster.art.pen import (
    Drawing,
    Ink,
    around,
    at,
    circle,
    darker,
    disc,
    dot,
    group,
    joined,
    lighter,
    line,
    mix,
    overlap,
    rect,
    rgb,
    shape,
    smooth,
)
from emphasis_core.poster.art.view import View
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.scene.items import Group
from emphasis_core.poster.scene.paths import rounded_box

SLATE, PAPER, OAK = "#27304f", "#fffdf6", "#d49a5c"
HEART = "M0 44C-70-4-52-50-22-46Q-6-44 0-26Q6-44 22-46C52-50 70-4 0 44Z"


def inks_of(view: View) -> tuple[Ink, Ink, Ink, Ink]:
    """Four colours for things that may have any, in an order that turns with the seed."""
    palette = view.palette
    if palette.own:
        inks: list[Ink] = [palette.accent, palette.pop, darker(palette.accent, 0.3), palette.second]
    else:
        inks = ["#e8543f", "#f7b733", "#22a397", "#3f6fd8"]
    # A thing in the wall's own colour would vanish.
    inks = [lighter(ink, 0.55) if palette.dark and math.dist(rgb(ink), palette.second) < 50 else ink for ink in inks]
    first, second, third, fourth = inks[2 * (view.seed % 2) :] + inks[: 2 * (view.seed % 2)]
    return first, second, third, fourth


def tint(view: View, amount: float) -> Ink:
    """The wall's colour, deepened."""
    palette = view.palette
    return mix(palette.paper, palette.second if palette.dark else palette.fill("strong"), amount)


def sunburst(view: View) -> Iterator[Drawing]:
    plot = Plot(view)
    yield plot.sky(plot.daylight, 0.7)
    yield rays(
        plot.point(0, -120),
        view.full.width + view.full.height,
        view.palette.away(0.16 if view.palette.dark else 0.7),
        opacity=0.45,
    )


def papered(view: View) -> Drawing:
    """A wall in broad stripes."""
    full = view.full
    return shape("".join(f"M{x} {full.top}h44V{view.floor}h-44z" for x in view.across(88, -0.25)), tint(view, 0.06))


def dotted(view: View) -> Drawing:
    full = view.full
    step = max(46, math.sqrt(full.width * full.height / 700))
    rows = range(math.ceil((view.floor - full.top) / step) + 1)
    return shape(
        joined(dot(x, view.floor - step * n, 3.6) for n in rows for x in view.across(step, n % 2 / 2)), tint(view, 0.14)
    )


def shelf(stage: Platform, ink: Ink = OAK) -> Iterator[Drawing]:
    """Things on it stand 26 above the floor."""
    yield stage.band(-44, 2, ink)
    yield stage.band(-44, -39, lighter(ink, 0.3))
    yield stage.band(-12, 2, darker(ink, 0.18))


def aura(stage: Platform, kind: Literal["disc", "pool", "arch"] = "disc") -> Drawing:
    """A patch of colour behind the subject."""
    palette = stage.view.palette
    ink = palette.second if palette.dark else palette.pop
    if kind == "disc":
        return stage.halo(-130, 244, ink)
    pool = [
        (-350, 40),
        (-356, -120),
        (-250, -250),
        (-120, -290),
        (10, -366),
        (170, -340),
        (250, -240),
        (352, -150),
        (346, 40),
    ]
    outline = smooth(pool) if kind == "pool" else rounded_box(Box(-230, -372, 230, 0), 230, 0)
    return stage.put(
        shape(overlap(outline, "M-400-400H400V0H-400Z"), mix(ink, palette.paper, 0.35)), flip=stage.view.seed % 2 == 1
    )


def glints(stage: Platform) -> Iterator[Group]:
    """Sparks and rings in the air, below the words."""
    view = stage.view
    marks: list[Drawing] = [
        at(sparkle(view.palette.accent), scale=1.3),
        line(disc(0, 0, 6), view.palette.second, 3),
        circle(0, 0, 4, view.palette.accent),
    ]
    return (each for each in strewn(view, marks, 150, stage.point(0, -200)[1]) if each.box.top > view.window.top)


def pile(inks: Sequence[Ink]) -> Group:
    """A book in each colour, 190 wide and 36 thick."""
    books = (
        at(
            [
                rect(-95 + 6 * n, -36, 190 - 12 * n, 36, ink, corner=7),
                rect(-78 + 6 * n, -29, 173 - 12 * n, 22, PAPER, corner=3),
                line(f"M-50-22H{90 - 6 * n}M-20-14H{90 - 6 * n}", "#d9cfb8", 1.6),
            ],
            (0, 9, -7, 5)[n % 4],
            -36 * n,
            flip=n % 2 == 1,
        )
        for n, ink in enumerate(inks)
    )
    return group(footing(98), books)


def mug(ink: Ink) -> Group:
    """70 tall."""
    body = "M-30-70H30V-12Q30 0 18 0H-18Q-30 0-30-12Z"
    return group(
        footing(30),
        line("M27-55C60-58 60-16 27-18", darker(ink, 0.1), 9),
        solid(body, ink, 11),
        rect(-30, -52, 60, 8, PAPER, opacity=0.8),
    )


def clock(rim: Ink) -> Group:
    """Of radius 50. It has no figures, so that it tells no time against the text's."""
    ticks = around(line("M0-35V-30", SLATE, 2.4), 12)
    return group(
        circle(0, 0, 50, rim),
        circle(0, 0, 41, PAPER),
        ticks,
        line("M-17-12L0 0L22-17", SLATE, 4),
        circle(0, 0, 4.5, rim),
    )


def in_wings(
    stage: Platform, things: Sequence[Drawing], start: float, step: float = 180, level: float = -26
) -> Iterator[Group]:
    """Things that stand to both sides of the subject, as many as the page's width needs."""
    things = [group(each) for each in things]
    for n, x in stage.wings(start, step):
        if abs(x) < stage.half - 10:
            yield stage.grown(things[(n + stage.view.seed) % len(things)], x, level, 1, flip=x < 0)
