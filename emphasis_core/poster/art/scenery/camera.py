"""A camera among its prints."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.rooms import PAPER, SLATE, aura, glints, inks_of, papered, shelf
from emphasis_core.poster.art.motifs.staging import IRON, SHADE, STEEL, Platform, footing, solid
from emphasis_core.poster.art.motifs.townscape import LAMPLIGHT
from emphasis_core.poster.art.pen import Drawing, Ink, circle, lighter, line, rect, shape
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View


def _camera(leather: Ink) -> Drawing:
    """380 wide and 260 tall."""
    rings = ((104, SLATE), (94, STEEL), (84, IRON), (64, "#27407c"), (44, "#16234d"), (20, "#3f6fd8"))
    return (
        footing(190),
        rect(-152, -232, 52, 24, SLATE, corner=6),
        rect(112, -226, 40, 18, leather, corner=6),
        solid(
            "M-190-24V-190q0-24 24-24H-72L-48-258H48L72-214H166q24 0 24 24V-24q0 24-24 24H-166q-24 0-24-24Z",
            "#eef0f4",
            12,
            shade=0.14,
        ),
        solid("M-190-158H190V-30H-190Z", leather, 12),
        rect(-28, -244, 56, 24, SLATE, corner=5),
        rect(116, -198, 52, 26, LAMPLIGHT, corner=5),
        circle(-144, -186, 9, leather),
        (circle(0, -106, radius, ink) for radius, ink in rings),
        line("M-46-122Q-40-148-16-154", PAPER, 8, opacity=0.8),
        circle(26, -82, 7, PAPER, opacity=0.6),
    )


def _print(sky: Ink, land: Ink, sun: Ink) -> Drawing:
    """140 wide and 166 tall, about the origin."""
    return (
        rect(-66, -77, 140, 166, SHADE, opacity=0.2),
        rect(-70, -83, 140, 166, PAPER),
        rect(-59, -72, 118, 118, lighter(sky, 0.5)),
        circle(24, -36, 17, sun),
        shape("M-59 46V10L-24-26L10 14L28-2L59 28V46Z", land),
        rect(-24, -93, 48, 20, sun, opacity=0.8),
    )


def _studio(view: View) -> Iterator[Drawing]:
    stage, inks = Platform.of(view, 720, 380), inks_of(view)
    yield aura(stage, "arch")
    for n, x in stage.wings(272, 164):
        yield stage.put(
            _print(inks[(n + 3) % 4], inks[(n + 2) % 4], inks[n % 2]),
            x,
            (-250, -220, -170, -260)[n % 4],
            turn=(-10, 9, 7, -6)[n % 4],
        )
    yield from glints(stage)
    yield from shelf(stage)
    yield stage.put(_camera(inks[0]), 0, -24, 1.05)


SCENERY = Scenery(
    description="A camera among its prints",
    backdrop=papered,
    things=_studio,
    edge="straight",
    lettering="plain",
    palettes=(
        "teal",
        "cream",
        "sky",
        "midnight",
    ),
    pairings=(
        "abril",
        "bricolage",
        "jost",
    ),
)
