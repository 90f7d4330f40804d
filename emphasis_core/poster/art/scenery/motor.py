"""A small car in a street."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.plot import Plot
from emphasis_core.poster.art.motifs.rooms import PAPER, inks_of
from emphasis_core.poster.art.motifs.staging import STEEL, footing, solid
from emphasis_core.poster.art.motifs.streets import far_houses, lamppost, road, street_sky, wheel
from emphasis_core.poster.art.motifs.townscape import LAMPLIGHT
from emphasis_core.poster.art.pen import GOLD, Drawing, Ink, at, darker, ellipse, line, rect, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View


def _car(ink: Ink) -> Drawing:
    """520 wide and 220 tall, driving to the right."""
    body = "M-250-44V-92Q-246-126-200-132C-170-200-130-220-40-220S90-200 128-138C220-132 256-116 256-74V-44Z"
    return (
        footing(250),
        solid(body, ink, 12),
        shape("M-168-134C-146-186-118-202-52-203V-134ZM-36-203C36-202 70-186 100-134H-36Z", "#cdeaf5"),
        line("M-6-146L26-188M18-146l18-24", PAPER, 5),
        line("M-44-128V-52M112-128Q122-90 100-52", darker(ink, 0.3), 3),
        line("M-26-112h26M-150-112h26", STEEL, 6),
        ellipse(240, -98, 12, 15, LAMPLIGHT),
        rect(-254, -106, 14, 26, GOLD, corner=4),
        rect(-264, -56, 532, 20, STEEL, corner=10),
        (at([shape("M-60 8a60 60 0 1 1 120 0Z", darker(ink, 0.45)), wheel(48)], x, -48) for x in (-150, 164)),
    )


def _drive(view: View) -> Iterator[Drawing]:
    plot = Plot(view)
    yield from far_houses(view)
    yield from road(view)
    for x in plot.wings(330, 300):
        yield plot.put(lamppost(), x, -54)
    yield plot.put(_car(inks_of(view)[0]), 0, -14, 1.05)


SCENERY = Scenery(
    description="A small car in a street",
    backdrop=street_sky,
    things=_drive,
    edge="straight",
    lettering="plain",
    quiet=True,
    calm=True,
    palettes=(
        "sky",
        "harbour",
        "fete",
        "meadow",
    ),
    pairings=(
        "bricolage",
        "bowlby",
        "soft-italic",
    ),
)
