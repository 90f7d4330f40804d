from collections.abc import Sequence

from emphasis_core.poster.geometry import Box, rectangle
from emphasis_core.poster.layout.kit import Node, bands, close, flow, logo, picture, stack, styled, title
from emphasis_core.poster.layout.kit.core import Frame, Laid, Mark
from emphasis_core.poster.layout.kit.settings import Setting
from emphasis_core.poster.layout.kit.stacks import decorated
from emphasis_core.poster.layout.kit.stubs import is_hand_held, readable_zoom
from emphasis_core.poster.layout.kit.text import paragraph
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Fill
from emphasis_core.poster.styles import Style
from emphasis_core.reading.blocks import Fact, Head, Paragraph

LOOK = Look(ratios=(1.16, 1.28), mixing=0.2, scale=1.1, largest=22, leading=(0.3, 0.2), two_tone=False)
_GREETING, _ABOVE = Setting(7, "heavy", "none", shrinks_to=0.6), Setting(4.6, "bold", "none")


def _parts(stage: Stage) -> tuple[Sequence[Passage], Sequence[Passage], Sequence[Passage]]:
    """What comes before the name, the name, and what follows it."""
    everything = stage.copy.everything
    named = [each for each in everything if each.role == "name"][:1] or stage.copy.title
    start, stop = (everything.index(named[0]), everything.index(named[-1]) + 1) if named else (0, 0)
    return everything[:start], everything[start:stop], everything[stop:]


def _stripe(frame: Frame, box: Box, marks: list[Mark]) -> list[Mark]:
    """Along the foot of the page, in four colours."""
    stage, palette = frame.stage, frame.palette
    foot = stage.full.grown(1)._replace(top=stage.page.bottom - (1 if stage.low_ink else 3.4) * stage.unit)
    inks = (palette.fill("strong"), palette.accent, palette.second, palette.pop)
    return [Fill((rectangle(foot._replace(left=foot.left + foot.width * n / 4)),), ink) for n, ink in enumerate(inks)]


def _bare_band(frame: Frame, width: float) -> Laid:
    return Laid(0, frame.space(1), lambda box: [])


def arrange(stage: Stage) -> Node:
    (before, name, after), zoom = _parts(stage), readable_zoom(stage)
    lines = (paragraph(each, setting=_ABOVE if n or each.length > 30 else _GREETING) for n, each in enumerate(before))
    plain = all(isinstance(each.block, Paragraph | Head | Fact) for each in before)
    above = stack(*lines, gap=1.4) if plain else flow(stage, before)
    top = stack(logo, styled(above, zoom=zoom), gap=2.6) if before or stage.logos else _bare_band
    stage = stage.with_passages([*name, *after]) if any(each in before for each in stage.copy.close) else stage
    details = styled(
        stack(flow(stage, [each for each in after if each not in stage.copy.close], gap=1.6), close(stage), gap=2),
        zoom=zoom,
    )
    words = stack(picture("none", 20, most=34), title(LOOK, passages=name), details, gap=3.6)
    return bands((top, "strong"), (decorated(words, _stripe), "paper"), edge="straight")


def _favors(stage: Stage) -> float:
    named = stage.copy.count("name") == 1 and stage.purpose != "certificate" and stage.copy.detail_length < 150
    return 5.5 * (stage.copy.document.piece == "badge" or (named and is_hand_held(stage)))


STYLE = Style(
    description="A name badge: a coloured band over a large name",
    arrange=arrange,
    suits={},
    favors=_favors,
    pairings=("jost", "bricolage", "montserrat"),
    palettes=("harbour", "fete", "primary", "lavender", "mint", "clay"),
    pictured=False,
)
