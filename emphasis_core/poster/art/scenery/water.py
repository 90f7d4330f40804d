"""A tap on its pipes, against a tiled wall."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.counter import houseplant
from emphasis_core.poster.art.motifs.rooms import PAPER, SLATE, inks_of, shelf, tint
from emphasis_core.poster.art.motifs.staging import BRASS, Platform, solid
from emphasis_core.poster.art.pen import Drawing, around, at, circle, darker, lighter, line, mix, rect
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View

_DROP = "M0-44C10-22 28-6 28 12a28 28 0 0 1-56 0C-28-6-10-22 0-44Z"
_BLUE, _PIPE = "#35a3e0", "#8fa3bf"


def _tiles(view: View) -> Drawing:
    full = view.full
    rules = "".join(f"M{x} {full.top}V{view.floor}" for x in view.across(84))
    rules += "".join(f"M{full.left} {y}H{full.right}" for y in range(round(view.floor), round(full.top), -84))
    return line(rules, tint(view, 0.09), 2.5)


def _pipe(path: str) -> Drawing:
    return (
        line(path, darker(_PIPE, 0.15), 44),
        at(line(path, _PIPE, 30), -3, -4),
        at(line(path, lighter(_PIPE, 0.6), 6), -8, -10),
    )


def _collar(x: float, y: float) -> Drawing:
    return rect(x - 11, y - 31, 22, 62, SLATE, corner=5)


def _plumbing(view: View) -> Iterator[Drawing]:
    stage, red = Platform.of(view, 700, 380), inks_of(view)[0]
    edge = stage.half + 80
    yield stage.halo(-140, 236, mix(_BLUE, view.palette.paper, 0.55))
    yield stage.put(
        [_pipe(f"M{-edge}-90H-330q40 0 40-40V-200q0-40 40-40H-120"), _collar(-360, -90), _collar(-200, -240)]
    )
    yield stage.put([_pipe(f"M{edge}-190H320q-40 0-40 40V-24"), _collar(350, -190)])
    gauge = (
        circle(0, 0, 44, SLATE),
        circle(0, 0, 36, PAPER),
        around(line("M0-30v6", SLATE, 2.5), 8),
        line("M0 0L-18 12", red, 4),
    )
    yield stage.put(gauge, 280, -112)
    body = (
        "M-130-272H-70Q-60-296-30-296H10Q40-296 50-274C120-274 148-240 148-176H88"
        "C88-204 74-210 48-210Q36-192 10-192H-30Q-58-192-70-210H-130Z"
    )
    tap = (
        rect(-21, -340, 22, 50, darker(BRASS, 0.2)),
        rect(-42, -312, 64, 22, BRASS, corner=6),
        line("M-66-350H46", red, 24),
        circle(-10, -352, 22, darker(red, 0.12)),
        solid(body, BRASS, 14),
        line("M-56-266Q-44-280-20-280M66-258Q112-252 126-212", lighter(BRASS, 0.65), 7),
        rect(-146, -284, 26, 86, darker(BRASS, 0.15), corner=7),
        rect(80, -182, 76, 20, darker(BRASS, 0.15), corner=6),
    )
    yield stage.put(tap)
    yield stage.put([solid(_DROP, _BLUE, 8), line("M-16 10q0 12 9 17", PAPER, 4)], 118, -100)
    yield from shelf(stage, mix(_BLUE, PAPER, 0.55))
    yield stage.grown(houseplant(red), -150, -26, 0.52)


SCENERY = Scenery(
    description="A tap on its pipes",
    backdrop=_tiles,
    things=_plumbing,
    edge="straight",
    lettering="plain",
    quiet=True,
    calm=True,
    palettes=(
        "sky",
        "harbour",
        "signal",
        "mint",
    ),
    pairings=(
        "inter",
        "bricolage",
        "jost",
    ),
)
