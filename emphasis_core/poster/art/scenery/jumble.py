"""A second-hand sale: a crowded table between a rail of clothes and an armchair."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from emphasis_core.poster.art.motifs.counter import houseplant, teapot
from emphasis_core.poster.art.motifs.instruments import guitar
from emphasis_core.poster.art.motifs.outdoors import CORD, rays
from emphasis_core.poster.art.motifs.staging import BRASS, IRON, Platform, footing, headroom, pair, solid
from emphasis_core.poster.art.pen import (
    CREAM,
    WOOD,
    Drawing,
    Ink,
    at,
    circle,
    darker,
    disc,
    ellipse,
    group,
    joined,
    lighter,
    line,
    mix,
    overlap,
    rect,
    shape,
    smooth,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.scene.items import Group

_CARD, _FUR = "#d6a162", "#c4813e"


@lru_cache(maxsize=16)
def _tag(ink: Ink) -> Group:
    """It hangs 76 below the origin."""
    return group(shape("M-8 14H8L19 28V76H-19V28Z", ink), circle(0, 26, 4.5, CREAM), line("M0 0V25", CORD, 1.8))


@lru_cache(maxsize=8)
def _rail(inks: Sequence[Ink]) -> Group:
    """250 wide and 310 tall."""
    shirt = "M-14 20Q0 32 14 20L40 30L58 110L42 114L34 70V146H-34V70L-42 114L-58 110L-40 30Z"
    dress = "M-22 22L-12 20Q0 40 12 20L22 22L26 58L18 84L56 206Q0 222-56 206L-18 84L-26 58Z"
    stripes = "".join(f"M-60 {46 + 20 * n}h120v8h-120z" for n in range(5))
    dots = joined(disc(20 * x - 50 + 10 * (y % 2), 100 + 18 * y, 3.6) for x in range(6) for y in range(7))
    clothes: tuple[tuple[int, Drawing], ...] = (
        (-68, [solid(shirt, inks[2]), line("M0 32V146", darker(inks[2]), 2.4)]),
        (66, [solid(shirt, inks[1]), shape(overlap(shirt, stripes), CREAM)]),
        (-4, [solid(dress, inks[0]), shape(overlap(dress, dots), CREAM), line("M-18 84H18", CREAM, 6)]),
    )
    return group(
        footing(120),
        line(
            "M-122-4V-284Q-122-300-106-300H106Q122-300 122-284V-4M-140-4h36M104-4h36M-122-40H122", darker(WOOD, 0.2), 7
        ),
        (at([line("M-6-2a6 6 0 1 1 6 6V14L-30 28H30L0 14", CORD, 2.6), garment], x, -300) for x, garment in clothes),
        at(_tag(inks[2]), 30, -190, 0.6, turn=-16),
    )


@lru_cache(maxsize=1)
def _teddy() -> Group:
    """130 tall."""
    pale = lighter(_FUR, 0.55)
    return group(
        pair([circle(25, -118, 12, _FUR), circle(25, -118, 6, pale), line("M24-62L42-38", darker(_FUR, 0.1), 20)]),
        ellipse(0, -38, 32, 38, _FUR),
        ellipse(0, -34, 18, 22, pale),
        pair([circle(32, -12, 16, darker(_FUR, 0.1)), circle(33, -12, 9, pale)]),
        solid(disc(0, -94, 31), _FUR, 7),
        ellipse(0, -85, 13, 10, pale),
        shape(joined([disc(-12, -100, 3), disc(12, -100, 3), disc(0, -88, 4.4)]), IRON),
        shape("M0-62L-18-72V-53ZM0-62L18-72V-53Z", "#d5232f"),
    )


@lru_cache(maxsize=8)
def _armchair(ink: Ink) -> Group:
    """210 wide and 240 tall."""
    return group(
        footing(96),
        pair(line("M72-40L82-2", WOOD, 11)),
        solid("M-80-80V-190Q-80-240 0-240T80-190V-80Z", darker(ink, 0.14), 18),
        shape(joined(disc(x, y, 4) for x in (-40, 0, 40) for y in (-200, -164)), darker(ink, 0.4)),
        rect(-90, -70, 180, 36, darker(ink, 0.14), corner=8),
        rect(-72, -98, 144, 34, lighter(ink, 0.16), corner=14),
        pair(shape("M68-40V-126a20 20 0 1 1 28 18V-40Z", ink)),
        at(_teddy(), 0, -90, 0.92, turn=-5),
    )


@lru_cache(maxsize=8)
def _lamp(shade: Ink, foot: Ink) -> Group:
    """130 wide and 210 tall."""
    return group(
        line("M0-80V-130", BRASS, 7),
        solid("M-22 0C-52-36-34-70-10-92H10C34-70 52-36 22 0Z", foot),
        line("".join(f"M{x} -124v14" for x in range(-60, 61, 8)), BRASS, 2.6),
        solid("M-34-208H34Q40-156 64-124H-64Q-40-156-34-208Z", shade, 18),
        line("M-16-206Q-18-160-30-126M0-206V-126M16-206Q18-160 30-126", CREAM, 2, opacity=0.6),
    )


def _books(inks: Sequence[Ink]) -> Drawing:
    return [
        [rect(x - 46, -20 - 20 * n, 92, 20, inks[n % 3], corner=4), rect(x - 36, -15 - 20 * n, 82, 10, CREAM)]
        for n, x in enumerate((0, 6, -4))
    ]


@lru_cache(maxsize=8)
def _records(inks: Sequence[Ink]) -> Group:
    """A box 150 wide."""
    return group(
        footing(66),
        at(rect(-40, -44, 80, 88, inks[1]), -26, -80, turn=-12),
        circle(20, -84, 44, IRON),
        line(joined([disc(20, -84, 35), disc(20, -84, 27)]), lighter(IRON, 0.25), 1.5),
        circle(20, -84, 15, inks[2]),
        pair(shape("M64-72L88-50L80-42L64-56Z", darker(_CARD, 0.2))),
        solid("M-66-72H66V0H-66Z", _CARD),
        rect(-18, -56, 36, 11, darker(_CARD, 0.5), corner=5),
    )


@lru_cache(maxsize=8)
def _table(inks: Sequence[Ink]) -> Group:
    """330 wide, and 345 tall with its wares."""
    cloth = "M-160-138H160L166-70" + "q-20.75 20-41.5 0" * 8 + "Z"
    checks = "".join(f"M{x} -140h20v90h-20z" for x in range(-170, 170, 40))
    picture = rect(-50, -126, 100, 126, BRASS), rect(-39, -115, 78, 104, "#bfe2e6"), circle(14, -88, 11, "#f58420")
    return group(
        footing(150),
        line("M-132-80L-140 0M132-80L140 0", WOOD, 11),
        at([picture, shape("M-39-11V-50L-14-82L10-48L22-62L39-42V-11Z", "#3f8a66")], 14, -136, 1.3, turn=4),
        at(_lamp(inks[0], inks[1]), -96, -136),
        at(_books(inks), 104, -137),
        at(teapot(inks[1]), 102, -197, 0.5),
        shape(cloth, CREAM),
        shape(overlap(cloth, checks), inks[0], opacity=0.5),
        shape(overlap(cloth, "M-170-128h340v18h-340zM-170-92h340v18h-340z"), inks[0], opacity=0.5),
        at(_tag(inks[2]), -52, -262, 0.6, turn=-14),
    )


def _sunshine(view: View) -> Drawing:
    reach = view.full.width + view.full.height
    return rays(Platform.of(view).point(0, -150), reach, view.palette.away(0.5), count=22, opacity=0.7)


def _sale(view: View) -> Iterator[Drawing]:
    stage, palette, side = Platform.of(view, 800, 390), view.palette, -1 if view.seed % 2 else 1
    inks = view.brights[:3]
    pales = "".join(f"M{x - 17} -60V-196l17-20l17 20V-60Z" for x in stage.steps(42))
    yield stage.halo(-165, 222, palette.pop if not palette.dark else palette.second)
    yield stage.put(shape(pales, mix(palette.paper, inks[1], 0.3)))
    yield stage.band(-70, 2, mix("#7dbb58", palette.paper, 0.25))
    for n, x in stage.wings(500, 200):
        wares = houseplant(inks[0]), at(_lamp(inks[2], inks[0]), scale=1.2), _records(inks), _rail(inks[::-1])
        yield stage.grown(wares[(n + n // 4) % 4], x, -36, 0.95)
    yield stage.grown(_rail(inks), -300 * side, -42, 1.15)
    yield stage.put(guitar("#e08a2e"), 200 * side, -44, 0.8, turn=9 * side)
    yield stage.put(_table(inks), 0, -36)
    yield stage.put(_armchair(inks[1]), 310 * side, -24)
    yield stage.put(_records(inks), -56 * side, -12, 0.84)
    case = (
        line("M-16-66v-12h32v12", CORD, 6),
        rect(-58, -68, 116, 68, inks[1], corner=9),
        line("M-32-66V-2M32-66V-2", _CARD, 8),
    )
    yield stage.put(case, 76 * side, -14, 0.9)


def _tags(view: View) -> Iterator[Drawing]:
    area, size, inks = view.area, max(26, headroom(view)) / 122, view.brights
    places = [
        (x, area.top + size * (8 + 22 * (1 - (2 * (x - view.middle) / area.width) ** 2)))
        for x in view.across(74 * size)
    ]
    yield line(smooth(places, closed=False), CORD, 2.4)
    for n, place in enumerate(places):
        yield at(_tag(inks[n % 3]), *place, size, turn=(n * 7 % 5 - 2) * 6)


SCENERY = Scenery(
    description="A table of second-hand things, a clothes rail and an armchair",
    backdrop=_sunshine,
    things=_sale,
    front=_tags,
    edge="straight",
    palettes=("fete", "press", "lemon", "harbour"),
    pairings=("alfa", "caprasimo", "bowlby"),
)
