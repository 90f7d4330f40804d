"""A pool from above, with a swimmer in each lane."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from emphasis_core.poster.art.motifs.athletes import limb
from emphasis_core.poster.art.motifs.plot import in_top_corners, merged
from emphasis_core.poster.art.pen import (
    CREAM,
    NIGHT,
    SKINS,
    Drawing,
    Ink,
    around,
    at,
    blob,
    circle,
    disc,
    group,
    joined,
    line,
    linear,
    overlap,
    polar,
    rect,
    rgb,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_LANE = 190


@lru_cache(maxsize=32)
def _swimmer(suit: Ink, cap: Ink, skin: Ink) -> Group:
    """On their back, from a raised hand at -170 to the splash of the feet at 160."""
    body, chance = "M-25-58Q0-46 25-58L27-26Q20-4 27 30L6 48H-6L-27 30Q-20-4-27-26Z", Random(1)
    limbs = merged(
        limb(((-24, -58), 11), ((-40, -110), 8.5), ((-34, -150), 6), ((-33, -162), 8)),
        limb(((24, -56), 11), ((48, -16), 8.5), ((54, 22), 6), ((56, 32), 8)),
        limb(((-13, 30), 15), ((-18, 86), 10.5), ((-16, 140), 6)),
        limb(((13, 30), 15), ((21, 80), 10.5), ((16, 126), 6)),
        limb(((0, -48), 24), ((0, 20), 22)),
    )
    foam = merged(*(disc(chance.uniform(-30, 30), chance.uniform(126, 156), chance.uniform(9, 17)) for _ in range(9)))
    drops = joined(disc(*polar(chance.uniform(44, 58), 40 * n, 0, 138), chance.uniform(2, 5)) for n in range(9))
    return group(
        at(shape(limbs, "#0a4a8a", opacity=0.25), 11, 14),
        line(
            "M-62-60Q-56-104-46-116M20-128Q52-110 64-56M-50 0Q-56 40-48 80M48 60q6 20 2 40",
            "#ffffff",
            3.5,
            opacity=0.65,
        ),
        shape(limbs, skin),
        shape(body, suit),
        shape(overlap(body, "".join(f"M-30 {y}h60v7h-60z" for y in (-34, -16, 2))), CREAM),
        circle(0, -90, 25, skin),
        shape("M-26-92C-28-128 28-128 26-92Q0-104-26-92Z", cap),
        line("M-25-91H25", "#1c2745", 3),
        shape(disc(-10, -90, 7.5) + disc(10, -90, 7.5), "#d8f4ff", edge="#1c2745", weight=3),
        shape("M-8-77H8Q7-69 0-69T-8-77Z", "#ffffff"),
        shape(foam, "#ffffff"),
        shape(drops, "#ffffff"),
    )


@lru_cache(maxsize=4)
def _ring(ink: Ink) -> Group:
    ring = disc(0, 0, 80) + disc(0, 0, 42)
    quarter = shape("M74-30A80 80 0 0 1 74 30L39 16A42 42 0 0 0 39-16Z", ink)
    return group(
        at(
            [
                at(shape(ring, NIGHT, opacity=0.16, holes=True), 5, 7),
                shape(ring, "#ffffff", holes=True),
                around(quarter, 4, 20),
            ],
            44,
            44,
        )
    )


def _tiles(view: View) -> Drawing:
    full = view.full
    joints = "".join(f"M{x} {full.top}V{view.floor}" for x in view.across(62))
    joints += "".join(f"M{full.left} {y}H{full.right}" for y in range(int(view.window.top), int(full.top), -62))
    return line(joints, view.palette.away(0.4), 3)


def _pool(view: View) -> Iterator[Drawing]:
    window, full, inks, chance = view.window, view.full, view.brights, view.chance()
    scale = min(window.height / 410, window.width / 3 / _LANE)
    top, depth = window.top + 12, window.height - 8
    yield rect(full.left, top, full.width, depth, linear((0, top), (0, view.floor), "#4fd0e6", "#1493d2"))
    step = max(62 * scale, full.width / 30)
    pools = [
        (x, y)
        for n, y in enumerate(range(int(top + step), int(view.floor - step / 2), int(step)))
        for x in view.across(step, n % 2 / 2)
    ]
    yield shape(joined(blob(x, y, 0.42 * step, chance, 0.25, 6) for x, y in pools), "#ffffff", opacity=0.11)
    for x in view.across(_LANE * scale, 0.5):
        floats = range(int(top + 16 * scale), int(view.floor), max(4, int(15 * scale)))
        for n, ink in enumerate((view.palette.pop, rgb("#ffffff"))):
            yield line(
                "".join(f"M{x - 3 * scale} {y}h{6 * scale}" for m, y in enumerate(floats) if m // 4 % 2 == n),
                ink,
                11 * scale,
            )
    skins, slack = chance.sample(SKINS, len(SKINS)), max(0, window.height - 410 * scale)
    for n, x in enumerate(view.across(_LANE * scale)):
        lag = 0 if x == view.middle else chance.uniform(0.3, 1)
        swimmer = _swimmer(
            (inks[0], "#1c2745", view.palette.pop)[n % 3], (view.palette.pop, "#ffffff", inks[0])[n % 3], skins[n % 5]
        )
        yield at(swimmer, x, top + 196 * scale + 0.2 * slack + lag * (26 * scale + 0.7 * slack), scale, flip=n % 2 == 0)
    yield rect(full.left, top, full.width, 28 * scale, "#0a4a8a", opacity=0.25)
    yield rect(full.left, top - 4, full.width, 22 * scale, "#ffffff")
    yield shape(
        "".join(f"M{x} {top - 4}h{42 * scale}v{22 * scale}h{-42 * scale}z" for x in view.across(84 * scale)), "#1c2745"
    )


def _poolside(view: View) -> Drawing:
    return list(in_top_corners(view, _ring(view.brights[0])))[view.seed % 2 :: 2]


SCENERY = Scenery(
    description="Swimmers in the lanes of a pool, seen from above",
    backdrop=_tiles,
    things=_pool,
    front=_poolside,
    ground="deep",
    edge="wave",
    palettes=("lemon", "sky", "fete", "lagoon"),
    pairings=("soft-italic", "caprasimo", "bowlby"),
)
