from collections.abc import Iterator
from functools import partial

from emphasis_core.poster.art.motifs.outdoors import wash
from emphasis_core.poster.art.motifs.plants import Growth, anemone, daisy, peony, sprig
from emphasis_core.poster.art.pen import Drawing, Ink, at, darker, lighter, mix, radial
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View
from emphasis_core.poster.layout.kit.sceneries import scenic
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.styles import Style

_GROWTHS: tuple[Growth, ...] = ("leaf", "fern", "round", "leaf", "berry", "fern", "round", "spike")


def _glade(view: View) -> Drawing:
    paper = view.palette.paper
    if view.palette.own:
        return None
    inner, outer = (lighter(paper, 0.06), darker(paper, 0.3)) if view.palette.dark else (lighter(paper, 0.6), paper)
    return wash(view.full, radial(view.area.center, 0.62 * max(view.area.width, view.area.height), inner, inner, outer))


def _border(view: View, *, white: bool) -> Iterator[Drawing]:
    palette, chance = view.palette, view.chance()
    greens: list[Ink] = [mix(green, palette.paper, 0.14) for green in ("#2f6b47", "#4f8a5b", "#7fa58c", "#3d7a66")]
    blush = (
        "#fffaf0"
        if white
        else mix("#f6b3b0", palette.second, 0.12)
        if not palette.own
        else lighter(palette.accent, 0.55)
    )
    deep = "#e6cf9c" if white else darker(palette.accent, 0.1) if palette.own else "#cf5266"
    # Stems grow in from the edge, and are as long as the words allow.
    for layer, step in enumerate((140,) if view.low_ink else (74, 62)):
        for n, (x, y, inward) in enumerate(view.rim(step)):
            turn, growth = inward + chance.uniform(-52, 52), _GROWTHS[(3 * n + layer) % len(_GROWTHS)]
            size = (
                view.reach(x, y, turn - 90, chance.uniform(0.75, 1) * (200 if view.low_ink else 290 - 70 * layer)) / 365
            )
            if size > 0.14:
                stem = sprig(
                    growth, greens[(n + 2 * layer) % 2 + 2 * layer], blush if growth == "berry" or white else "#b9a3dd"
                )
                yield at(stem, x, y, size, turn=turn, flip=n % 2 == 0)
    blooms = [peony(lighter(blush, 0.3), deep), anemone(), peony(blush, darker(deep, 0.15)), anemone()]
    blooms.append(anemone() if white else peony("#fbdca0", "#e0913f"))
    for size, places in ((125, view.rim(2000)), (74, view.rim(330 if view.low_ink else 150))):
        for n, (x, y, inward) in enumerate(places):
            if size > 100 or chance.random() < 0.7:
                yield view.tucked(
                    blooms[(n + view.seed + (size < 100)) % 5],
                    x,
                    y,
                    inward - 90,
                    size * chance.uniform(0.72, 1.05),
                    40 * n,
                )
    for x, y, inward in view.rim(230):
        yield view.tucked(at(daisy(), scale=3.3), x, y, inward - 90 + chance.uniform(-40, 40), 22, 0, depth=3.6)


def _garden(*, white: bool) -> Scenery:
    return Scenery(
        backdrop=_glade,
        things=partial(_border, white=white),
        layout="wreath",
        quiet=True,
        lettering="plain",
    )


_IN_COLOR, _IN_WHITE = _garden(white=False), _garden(white=True)


def _favors(stage: Stage) -> float:
    floral = stage.topic in ("wedding", "flowers", "garden", "babies", "love")
    earnest = stage.purpose == "message" and stage.tone == "solemn" and stage.copy.document.gravity != "grave"
    return 0.5 * floral - 0.6 * earnest - 0.25 * (stage.copy.detail_length > 420)


STYLE = Style(
    description="A border of leaves and flowers, which are white for a solemn text",
    arrange=lambda stage: scenic(stage, _IN_WHITE if stage.tone == "solemn" else _IN_COLOR),
    suits={"greeting": 0.9, "event": 0.45, "quote": 0.6, "message": 0.5, "advert": 0.1, "table": 0.4},
    tones={"elegant": 0.6, "solemn": 0.6, "warm": 0.2, "bold": -0.6, "playful": -0.3, "plain": -0.15},
    favors=_favors,
    pairings=("garamond", "playfair", "fraunces"),
    palettes=("forest", "cream", "midnight", "sage", "blush", "berry"),
    pictured=False,
    calm=True,
)
