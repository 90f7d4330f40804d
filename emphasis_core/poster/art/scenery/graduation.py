"""Caps thrown in the air over a pile of books and a scroll."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.rooms import PAPER, inks_of, pile, shelf, sunburst
from emphasis_core.poster.art.motifs.staging import Platform, footing, solid, strewn
from emphasis_core.poster.art.pen import GOLD, Drawing, Ink, darker, ellipse, line, rect, scallop, shape, star
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View


def _cap(cloth: Ink, tassel: Ink) -> Drawing:
    """240 wide."""
    return (
        solid("M-66 4V56Q0 88 66 56V4Z", darker(cloth, 0.2), 14),
        shape("M-120 0v7L0 47L120 7V0Z", darker(cloth, 0.35)),
        shape("M-120 0L0-40L120 0L0 40Z", cloth),
        line("M0 0L84 12V56", tassel, 4.5),
        shape("M79 52H89L95 92H73Z", tassel),
        ellipse(0, 0, 10, 6, tassel),
    )


def _scroll(ribbon: Ink) -> Drawing:
    return (
        footing(100),
        rect(-104, -40, 208, 40, PAPER, corner=10),
        rect(-100, -12, 200, 12, "#e4dccb", corner=6),
        ellipse(98, -20, 10, 20, "#d9cfb8"),
        shape("M-12-41H12V0L24 22L6 16L0 0L-6 16L-24 22L-12 0Z", ribbon),
        shape(scallop(0, -20, 17, 10, 1.5), GOLD),
    )


def _ceremony(view: View) -> Iterator[Drawing]:
    stage, inks, cloth = Platform.of(view, 700, 380), inks_of(view), "#4a5aa8" if view.palette.dark else "#2b3566"
    yield stage.halo(-150, 228, view.palette.pop)
    bits = [rect(-8, -4, 16, 8, ink) for ink in inks] + [shape(star(0, 0, 11), view.palette.accent)]
    yield from strewn(view, bits, 96, stage.point(0, -90)[1])
    yield from shelf(stage)
    for n, x in stage.wings(280, 170):
        yield stage.put(
            _cap(inks[(3, 0, 2)[n % 3]], GOLD), x, (-290, -250, -160, -140)[n % 4], 0.52, turn=(-22, 18)[n % 2]
        )
    yield stage.put(pile([inks[0], inks[2], inks[3]]), 0, -26, 1.5)
    yield stage.put(_cap(cloth, GOLD), 0, -290, 1.5, turn=-4)
    yield stage.put(_scroll(inks[0]), 240, -24, 0.9)


SCENERY = Scenery(
    description="A graduate's cap on a pile of books",
    backdrop=sunburst,
    things=_ceremony,
    edge="straight",
    palettes=(
        "harbour",
        "starlight",
        "fete",
        "berry",
    ),
    pairings=(
        "soft-italic",
        "abril",
        "caprasimo",
    ),
)
