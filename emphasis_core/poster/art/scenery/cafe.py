"""A café's counter: a large steaming cup, a croissant and the pots, against a tiled wall."""

from collections.abc import Iterator
from functools import lru_cache

from emphasis_core.poster.art.motifs.counter import counter, houseplant, teapot
from emphasis_core.poster.art.motifs.plants import sprig
from emphasis_core.poster.art.motifs.staging import IRON, STEEL, Platform, festoon, flanked, footing, solid
from emphasis_core.poster.art.motifs.table import CHINA
from emphasis_core.poster.art.pen import (
    CREAM,
    GOLD,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    ellipse,
    group,
    lighter,
    line,
    mix,
    overlap,
    rect,
    shape,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_CREMA = "#c47a3a"


@lru_cache(maxsize=8)
def _cup(ink: Ink) -> Group:
    """370 wide and 250 tall."""
    bowl = "M-138-196C-140-80-96-22 0-22S140-80 138-196Z"
    heart = shape(
        "M0-16C-18-42-50-24-46 2C-42 24-14 34 0 38C14 34 42 24 46 2C50-24 18-42 0-16Z", CREAM, edge=_CREMA, weight=5
    )
    foam = Group(
        (group(at(heart, 0, y, size) for y, size in ((6, 1.7), (-8, 1.2), (-20, 0.7))),), (1, 0, 0, 0.42, 0, -200)
    )
    frieze = "".join(f"M{x} {-112 - x * x / 520}q-13-14 0-30q13 16 0 30z" for x in range(-130, 131, 26))
    return group(
        footing(150),
        ellipse(0, -22, 172, 30, darker(ink, 0.2)),
        ellipse(0, -29, 176, 29, ink),
        ellipse(6, -30, 104, 17, darker(ink, 0.3)),
        line("M126-166C206-186 204-84 100-76", darker(ink, 0.1), 23),
        solid(bowl, ink, 40),
        shape(overlap(bowl, frieze), CREAM),
        line("M-118-126Q0-70 118-126", CREAM, 3),
        ellipse(0, -196, 139, 50, CHINA),
        ellipse(0, -195, 126, 41, "#7a3c1c"),
        ellipse(0, -193, 117, 36, _CREMA),
        foam,
    )


@lru_cache(maxsize=1)
def _croissant() -> Group:
    """On a plate 220 wide."""
    roll = (
        solid("M-24 30Q-40-10-22-40Q0-50 22-40Q40-10 24 30Q0 38-24 30Z", "#eaa648", 9),
        line("M-18-26q10-10 22-8", "#fbd890", 5),
    )
    folds = ((76, 26, 0.46, 70), (60, 12, 0.68, 46), (34, 2, 0.88, 22), (0, 0, 1.05, 0))
    crust = line("M-24 30Q-40-10-22-40Q0-50 22-40Q40-10 24 30", "#b5661f", 4)
    return group(
        footing(96),
        ellipse(0, -10, 110, 19, darker(CHINA, 0.12)),
        ellipse(0, -15, 112, 18, CHINA),
        (at([crust, roll], side * x, y - 52, size, turn=side * turn) for x, y, size, turn in folds for side in (-1, 1)),
    )


@lru_cache(maxsize=1)
def _moka() -> Group:
    """170 wide and 230 tall."""
    return group(
        footing(58),
        line("M-52-186H-82L-90-126", IRON, 14),
        circle(0, -220, 10, IRON),
        shape("M-58 0L-42-92L-56-190L0-214L56-190H76L52-158L42-92L58 0Z", STEEL),
        shape("M-58 0L-42-92L-56-190L0-214L-22-190L-16-92L-24 0Z", lighter(STEEL, 0.6)),
        shape("M58 0L42-92L52-158L76-190H56L0-214L22-190L16-92L24 0Z", darker(STEEL, 0.25)),
        rect(-44, -102, 88, 16, darker(STEEL, 0.5), corner=3),
        line("M-55-190H60", darker(STEEL, 0.45), 3),
        circle(0, -62, 6, GOLD),
    )


@lru_cache(maxsize=1)
def _bean() -> Group:
    return group(ellipse(0, 0, 15, 10.5, "#8a4a26"), line("M-13 1Q-4-5 1 0T13-1", "#3a1a0e", 2.2))


def _wall(view: View) -> Iterator[Drawing]:
    palette, full = view.palette, view.full
    stripes = "".join(f"M{x - 22} {full.top}h44V{view.floor}h-44z" for x in view.across(88))
    yield shape(stripes, palette.away(0.16 if palette.dark else 0.32))


def _breakfast(view: View) -> Iterator[Drawing]:
    stage, palette, side = Platform.of(view, 660, 400), view.palette, -1 if view.seed % 2 else 1
    tile, china = mix(palette.second, palette.paper, 0.25), palette.second if palette.dark else palette.accent
    yield stage.band(-206, -60, lighter(tile, 0.45))
    tiles = "".join(f"M{x + 32 * (n % 2)} {-200 + 30 * n}h60v26h-60z" for n in range(5) for x in stage.steps(64))
    yield stage.put(shape(tiles, darker(tile, 0.45) if palette.dark else tile))
    yield stage.band(-214, -203, darker(tile, 0.25))
    yield stage.halo(-190, 208, mix(palette.pop, "#e8862c", 0.3))
    yield from counter(stage, 84, "#d9a064")
    for n, x in stage.wings(450, 220):
        if n // 2 % 2:
            yield stage.put(_cup(palette.pop), x, -40, 0.45, flip=x > 0)
        else:
            yield stage.grown(houseplant(CHINA if n else china), x, -52, 1.5)
    yield stage.grown(_moka(), -272 * side, -62, 1.16, flip=side < 0)
    yield stage.put(teapot(palette.pop), 292 * side, -62, 0.95, flip=side > 0)
    steam = shape("M0 0C-34-30 22-52-4-100C44-56-8-34 0 0Z", CHINA)
    yield stage.put(_cup(china), 0, -24, 1.04, flip=side < 0)
    yield from (stage.put(steam, x, y, size) for x, y, size in ((-52, -288, 0.76), (0, -292, 1), (52, -288, 0.76)))
    yield stage.put(_croissant(), -232 * side, -14, 0.92)
    yield from (stage.put(_bean(), x * side, y, turn=x) for x, y in ((206, -32), (240, -40), (262, -28), (318, -34)))


def _trimmings(view: View) -> Iterator[Drawing]:
    yield from festoon(view, (view.palette.pop,), view.palette.hairline)
    branch = group(
        at(sprig("leaf", "#3f8a56"), 6, 10, 0.85, turn=2),
        at(sprig("leaf", "#5aa468"), 10, 10, 0.55, turn=32),
        (at(_bean(), x, y, 1.7, turn=3 * x) for x, y in ((26, -26), (78, -20), (52, -62), (132, -24))),
    )
    yield from flanked(view, branch, branch, 380)


SCENERY = Scenery(
    description="A steaming cup and a croissant on a café's counter",
    backdrop=_wall,
    things=_breakfast,
    front=_trimmings,
    ground="deep",
    edge="straight",
    lettering="plain",
    palettes=("peach", "fete", "espresso", "spearmint"),
    pairings=("soft-italic", "caprasimo", "fraunces"),
)
