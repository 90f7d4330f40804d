from collections.abc import Iterator
from functools import lru_cache, partial

from emphasis_core.poster.art.motifs.outdoors import bunting, rays
from emphasis_core.poster.art.pen import (
    Drawing,
    Ink,
    at,
    circle,
    darker,
    disc,
    group,
    line,
    overlap,
    shape,
    star,
)
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.layout.kit.details import is_wordy
from emphasis_core.poster.layout.kit.sceneries import scenic
from emphasis_core.poster.scene.items import Group
from emphasis_core.poster.styles import Style


def _glow(view: View) -> Drawing:
    palette, area = view.palette, view.area
    return rays(
        area.center, area.width + area.height, palette.away(0.22 if palette.dark else 0.6), count=28, opacity=0.5
    )


@lru_cache(maxsize=16)
def _balloon(ink: Ink) -> Group:
    """Of radius 100, with its string."""
    skin = "M0-100C56-100 84-56 84-16C84 36 36 88 0 92C-36 88-84 36-84-16C-84-56-56-100 0-100Z"
    return group(
        line("M0 100q-18 40 0 80t0 80t0 80", darker(ink, 0.2), 2.4),
        shape("M0 86l-13 20h26z", darker(ink, 0.15)),
        shape(skin, darker(ink, 0.14)),
        shape(overlap(skin, disc(-22, -28, 96)), ink),
        line("M-56-34Q-52-66-24-76", "#ffffff", 9, opacity=0.55),
    )


def _party(view: View) -> Iterator[Drawing]:
    area, inks, chance = view.area, view.brights, view.chance()
    drop = min(130, min((box.top for box in view.words), default=200) - area.top - 14)
    swags = max(2, round(area.width / max(drop, 30) / 4.4))
    bits = (
        shape("M-9-4h18v8h-18z", inks[0]),
        circle(0, 0, 6, inks[1]),
        line("M-14 0q7-11 14 0t14 0", inks[2], 4.5),
        shape(star(0, 0, 12), inks[2]),
    )
    for n in range(int(area.width * area.height / 8000)):
        x, y = chance.uniform(area.left, area.right), chance.uniform(area.top + drop, area.bottom)
        if view.room(x, y) > 14:
            yield at(bits[n % 4], x, y, chance.uniform(0.7, 1.3), turn=chance.uniform(0, 180))
    for side, x in ((1, area.left), (-1, area.right)):
        for n, (across, up, size) in enumerate(
            ((20, 380, 72), (96, 250, 84), (10, 190, 92), (190, 90, 76), (70, 50, 100))
        ):
            center = x + side * across, area.bottom - up - 30 * (side > 0)
            if (radius := min(size, view.room(*center) + 10)) > 0.55 * size:
                yield at(_balloon(inks[(n + side + view.seed) % 3]), *center, radius / 100, turn=side * (20 - 7 * n))
    for n in range(swags):
        start, end = (area.left + area.width * step / swags for step in (n, n + 1))
        yield bunting((start, area.top - 2), (end, area.top - 2), 0.3 * drop, 8, inks[n % 4 :] + inks[: n % 4])


_SCENERY = Scenery(backdrop=_glow, things=_party, layout="wreath", arched=True, inset=2)

STYLE = Style(
    description="Bunting, balloons and confetti around a large title",
    arrange=partial(scenic, scenery=_SCENERY),
    suits={"greeting": 1.0, "event": 0.78, "message": 0.3},
    tones={"playful": 0.3, "warm": 0.05, "elegant": -0.5, "solemn": -2, "plain": -0.15},
    favors=lambda stage: 0.3 * (stage.topic in ("party", "birthday", "children", "babies")) - 0.5 * is_wordy(stage),
    pairings=("caprasimo", "fredoka", "shrikhand"),
    palettes=("starlight", "fete", "lavender", "cobalt", "sky", "grape", "teal"),
    pictured=False,
)
