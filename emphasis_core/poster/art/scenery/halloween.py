"""Carved pumpkins below a crooked house and a full moon."""

import math
from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.nightfall import starlit
from emphasis_core.poster.art.motifs.plot import Plot, strewn
from emphasis_core.poster.art.motifs.produce import pumpkin
from emphasis_core.poster.art.pen import (
    Drawing,
    Ink,
    at,
    circle,
    darker,
    disc,
    glow,
    group,
    joined,
    line,
    mix,
    overlap,
    path_of,
    polar,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group
from emphasis_core.poster.scene.paths import moved

_BLACK, _CANDLE = "#150b22", "#ffd84a"
_FACES = (
    "M-66-96L-40-134L-20-96ZM66-96L40-134L20-96ZM-10-76L0-94L10-76Z"
    "M-78-74L-44-58L-36-46L-24-56H24L36-46L44-58L78-74Q62-26 16-20L10-34H-10L-16-20Q-62-26-78-74Z",
    "M-68-126L-18-100Q-58-80-68-126ZM68-126L18-100Q58-80 68-126Z"
    "M-74-76L-48-56L-34-70L-16-52L0-68L16-52L34-70L48-56L74-76L52-32L36-42L18-22L0-38L-18-22L-36-42L-52-32Z",
)


@lru_cache(maxsize=4)
def _lantern(face: int) -> Group:
    return group(
        pumpkin(),
        shape(_FACES[face], "#7a2408", edge="#7a2408", weight=6),
        shape(overlap(_FACES[face], moved(path_of(_FACES[face]), (1, 0, 0, 1, 2, 4))), _CANDLE),
    )


@lru_cache(maxsize=1)
def _house() -> Group:
    walls = (
        "M-96 20L-90-84H-106L-62-140L-40-112L-42-150H-56Q-14-184-4-244Q8-184 46-154L32-152L30-104"
        "L56-126V-150H72V-116L110-74H94L100 20Z"
    )
    panes = [(-70, -52), (-12, -124), (54, -46), (-14, -68)]
    return group(
        shape(walls, _BLACK),
        shape("".join(f"M{x} {y}v-20a9 9 0 0 1 18 0v20z" for x, y in panes), _CANDLE),
        line("".join(f"M{x + 9} {y}v-30M{x} {y - 14}h18" for x, y in panes) + "M-4-240v-22", _BLACK, 2.5),
    )


@lru_cache(maxsize=1)
def _bare_tree() -> Group:
    trunk = "M-50 10C-10-60-44-150-14-230C4-280-20-330 10-400C2-330 28-290 14-226C0-160 26-70 56 10Z"
    boughs = (
        "M0-170C40-200 70-190 92-236Q66-214 0-204Z"
        "M6-270C40-284 66-310 70-350Q50-308 4-296ZM-10-220Q-60-250-70-310Q-44-262 0-250Z"
    )
    twigs = "M84-224q24-4 30-22q0-14-12-10M50-206q8-26-2-44M62-326q26 0 30-22M36-302q-6-30 8-52M8-392q10-24 28-20"
    return group(shape(trunk, _BLACK), shape(boughs, _BLACK), line(twigs, _BLACK, 4))


@lru_cache(maxsize=4)
def _bat(ink: Ink) -> Group:
    half = shape("M-1-6L3-6L6-14L8-3Q20-4 26-16Q42-10 48 6Q38 0 32 9Q24 2 17 11Q8 6-1 16Z", ink)
    return group(half, at(half, flip=True))


@lru_cache(maxsize=4)
def _cobweb(ink: Ink) -> Group:
    spokes = "".join("M0 0L{:.1f} {:.1f}".format(*polar(190, 18 * n)) for n in range(6))
    threads = (
        "M{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}".format(
            *polar(far, 18 * n), *polar(0.86 * far, 18 * n + 9), *polar(far, 18 * n + 18)
        )
        for far in (50, 90, 130, 170)
        for n in range(5)
    )
    return group(line(spokes + "".join(threads), ink, 2))


def _night(view: View) -> Iterator[Drawing]:
    plot, area = Plot(view), view.area
    yield plot.halos(0, -200, view.palette.second, 250)
    for x in (area.left, area.right):
        yield at(
            _cobweb(mix(view.palette.paper, view.palette.ink, 0.4)),
            x,
            area.top,
            min(1.2, area.width / 900),
            flip=x > area.left,
        )


def _haunt(view: View) -> Iterator[Drawing]:
    plot, palette, chance = Plot(view), view.palette, view.chance()
    dusk = mix(palette.second, _BLACK, 0.45)
    craters = joined(
        disc(*each) for each in ((-96, -70, 26), (-128, -8, 13), (84, -104, 18), (124, -30, 28), (-40, -136, 11))
    )
    yield plot.put([circle(0, 0, 178, "#ffe9a8"), shape(craters, "#f7d384")], 0, -200)
    yield plot.roll(-130, 22, 760, math.pi / 2, dusk)
    rails = "".join(f"M{x} -70v-74l-4 0l4-10l4 10h-4" for x in plot.row(24) if abs(x) > 190)
    yield plot.put(line(f"{rails}M{-plot.reach} -128H-190M190-128H{plot.reach}", _BLACK, 3.5))
    yield plot.put([shape("M-300-60Q-110-170 0-168T300-60Z", _BLACK), at(_house(), 0, -164, 0.8)])
    yield plot.flanks(_bare_tree(), 36, -60, 1.4)
    yield plot.roll(-78, 8, 500, chance.uniform(0, 6), darker(dusk, 0.4))
    for x, y, size in ((-112.0, -300, 0.7), (118, -262, 0.55), (86, -326, 0.4)):
        yield plot.put(_bat(_BLACK), x, y, size, turn=x / 6)
    for n, x in enumerate(x for x in plot.wings(395, 165) if abs(x) < plot.half - 40):
        yield plot.put(_lantern(n % 2) if n % 3 else pumpkin(), x, -36, chance.uniform(0.42, 0.56))
    yield (plot.put(glow(0, -70, 190, "#ff9a2e", 0.45), x, -30) for x in (-195, 205))
    yield plot.put(_lantern(view.seed % 2), -195, -26, 1.08, turn=-4)
    yield plot.put(_lantern(1 - view.seed % 2), 212, -30, 0.86, turn=5)
    yield plot.put(pumpkin("#f7e6c4"), 84, -26, 0.4)
    yield plot.put(pumpkin("#e0601a"), -42, -26, 0.32)
    yield strewn(view, [_bat(palette.second)], 6, 44, turn=25)
    yield starlit(view, 14)


SCENERY = Scenery(
    description="Carved pumpkins, a crooked house and a full moon",
    backdrop=_night,
    things=_haunt,
    ground="deep",
    edge="hill",
    palettes=("pumpkin", "plum", "starlight", "midnight"),
    pairings=("caprasimo", "shrikhand", "abril"),
)
