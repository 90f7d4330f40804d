"""Neighbours of all ages, side by side in front of their street."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.neighbours import NEIGHBOURS, neighbour, townhouse
from emphasis_core.poster.art.motifs.plot import Plot
from emphasis_core.poster.art.motifs.uplands import broadleaf
from emphasis_core.poster.art.pen import Drawing, Ink, darker, lighter, mix, rgb
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.color import contrast


def _sky(view: View) -> Iterator[Drawing]:
    plot = Plot(view)
    yield plot.halos(0, -150, plot.daylight, 320)
    yield plot.clouds()


def _street(view: View) -> Iterator[Drawing]:
    plot, palette = Plot(view, 640), view.palette
    colors: tuple[Ink, ...] = (*view.brights[:3], "#2a9d7c", "#2f62c4")
    inks = [lighter(ink, 0.3) if contrast(rgb(ink), view.ground) < 1.6 else ink for ink in colors]
    for n, x in enumerate(plot.row(124, 0.5)):
        ink = inks[(n + view.seed) % 4]
        house = townhouse(mix(ink, palette.paper, 0.6), mix(darker(ink, 0.2), palette.paper, 0.35), n % 3)
        yield plot.fitted(house, x, -4, 1.04 + 0.4 * min(1, abs(x) / plot.half) ** 3)
    yield plot.flanks(broadleaf(plot.hazy("#3f9d62")), 0, 0, 1.3)
    span, people = min(plot.half - 80, 620), NEIGHBOURS[view.seed % 9 :] + NEIGHBOURS[: view.seed % 9]
    count = max(2, round(2 * span / 168))
    step = 2 * span / count
    back = [(-span + step * (n + 0.5), -252 + 16 * (n % 2)) for n in range(count)]
    front = [(-span + step * n, -132 - 12 * (n % 2)) for n in range(count + 1)]
    for n, (x, y) in enumerate((*back, *front)):
        who = people[n % 9]
        figure = neighbour(who, inks[2 * n % 5], n % 3, 2 - y, tilt=(-6, 4, 0, 7)[n % 4], waving=n in (0, count - 1))
        yield plot.put(figure, x, y, flip=x < 0)


SCENERY = Scenery(
    description="Smiling neighbours in front of a row of houses",
    backdrop=_sky,
    things=_street,
    edge="hill",
    lettering="plain",
    general=True,
    palettes=("lavender", "fete", "meadow", "harbour"),
    pairings=("bricolage", "caprasimo", "fraunces"),
)
