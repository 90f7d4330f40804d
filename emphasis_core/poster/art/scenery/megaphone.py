"""A megaphone held up, with all that comes out of it."""

from collections.abc import Iterator

from emphasis_core.poster.art.motifs.ideas import bubble
from emphasis_core.poster.art.motifs.rooms import PAPER, SLATE, aura, glints, inks_of, sunburst
from emphasis_core.poster.art.motifs.staging import Platform, solid
from emphasis_core.poster.art.pen import SKINS, Drawing, Ink, at, darker, ellipse, line, overlap, rect, shape, star
from emphasis_core.poster.art.scenery import Scenery
from emphasis_core.poster.art.view import View


def _megaphone(horn: Ink, trim: Ink, sleeve: Ink, skin: Ink) -> Drawing:
    """About its throat, and calling to the right."""
    cone = "M0-42C70-48 150-92 204-128V128C150 92 70 48 0 42Z"
    return (
        solid("M-104 330L-74 150H6L-4 330Z", sleeve),
        line("M-36 40L-30 130", SLATE, 30),
        shape("M-64 150L-68 92Q-66 68-40 72L-20 110L-6 150Z", darker(skin, 0.06)),
        (line(f"M-34 {78 + 17 * n}H-8", darker(skin, 0.03 * n), 17) for n in range(4)),
        rect(-80, 142, 92, 22, PAPER, corner=5),
        rect(-106, -30, 40, 60, SLATE, corner=16),
        rect(-84, -48, 96, 96, trim, corner=16),
        rect(-84, 18, 96, 30, darker(trim, 0.14), corner=14),
        shape(cone, PAPER),
        shape(overlap(cone, "M0 16L210 60V140H0Z"), "#e4dccb"),
        shape(overlap(cone, "M120-140H150Q128 0 150 140H120Q98 0 120-140Z"), horn),
        ellipse(204, 0, 46, 134, horn),
        ellipse(210, 0, 33, 116, darker(horn, 0.42)),
        shape("M180-26H214a22 26 0 0 1 0 52H180Q174 0 180-26Z", trim),
        line("M-66-28H-14", PAPER, 6, opacity=0.6),
    )


def _call(view: View) -> Iterator[Drawing]:
    stage, inks = Platform.of(view, 700, 380), inks_of(view)
    yield aura(stage)
    yield stage.put(_megaphone(inks[0], inks[3], inks[2], SKINS[(view.seed + 2) % 5]), -120, -186, 0.98, turn=-14)
    waves = "M0-46Q22 0 0 46M30-76Q66 0 30 76"
    yield stage.put(line(waves, view.palette.ink, 10), 158, -256, turn=-14)
    said = (
        bubble(inks[2], PAPER),
        bubble(inks[3], PAPER, dots=True),
        at([shape(star(0, 0, 46, 10, 0.68), inks[0]), shape(star(0, 0, 20), PAPER)], 0, -50),
    )
    for n, x in stage.wings(300, 140):
        yield stage.put(
            said[n % 3], x - 30 * (x > 0), (-215, -70, -60, -200)[n % 4], 1.05, turn=(-8, 7)[n % 2], flip=x < 0
        )
    yield from glints(stage)


SCENERY = Scenery(
    description="A megaphone held up, for news and calls for help",
    backdrop=sunburst,
    things=_call,
    edge="slant",
    lettering="plain",
    general=True,
    palettes=(
        "fete",
        "starlight",
        "meadow",
        "teal",
        "lavender",
    ),
    pairings=(
        "bricolage",
        "caprasimo",
        "bowlby",
    ),
)
