"""What the reader is asked to do: the call in its pill, the QR code, tear-off tabs. Also the logo."""

import math
from collections.abc import Sequence
from dataclasses import replace

from emphasis_core.poster.art.logos import draw_logo, logo_aspect
from emphasis_core.poster.art.qr import LEAST_MODULE, QUIET_ZONE, draw_qr, qr_matrix
from emphasis_core.poster.geometry import Box, rectangle
from emphasis_core.poster.layout.copy import Copy, length
from emphasis_core.poster.layout.kit.core import Art, Frame, Laid, Mark, Node
from emphasis_core.poster.layout.kit.settings import CONTACTS, SETTINGS, Setting
from emphasis_core.poster.layout.kit.stacks import over, padded, stack
from emphasis_core.poster.layout.kit.text import paragraph, prose_of
from emphasis_core.poster.layout.lines import Inks
from emphasis_core.poster.layout.tokens import Passage, Token
from emphasis_core.poster.scene.items import Fill, Group, Shape
from emphasis_core.poster.scene.paths import rounded_box
from emphasis_core.reading.sentences import Gap

_LOUD = Setting(4.7, bold_phrases=("phone", "link"), bold_scale=1.15)
_NUMBER = Setting(4.7, accent="phrases", bold_phrases=("phone",), bold_scale=1.65)
_LONGEST_PILL, _LONGEST_ORDER, _LONGEST_TAB = 96, 170, 28
_LOUD_BELOW = {"advert": 260, "lost": 260, "notice": 100}
"""The length of the details up to which the call is the main thing after the title."""


def action(passages: Sequence[Passage]) -> Node:
    def lay(frame: Frame, width: float) -> Laid | None:
        manner = frame.stage.manner.action
        # What to do about a hazard matters more than its description.
        urgent = frame.stage.purpose == "warning"
        if manner == "pill" and length(passages) <= (_LONGEST_ORDER if urgent else _LONGEST_PILL):
            return _pill(frame, passages, width)
        loud = manner == "loud" or frame.stage.copy.detail_length < _LOUD_BELOW.get(frame.stage.purpose, 0)
        alone = loud and len(frame.stage.copy.rest) == 1
        gap = 2.6 if len(passages) > 1 and max(passage.length for passage in passages) > 44 else 1.2
        calls = (_call(each, loud=loud, alone=alone, urgent=urgent and not n) for n, each in enumerate(passages))
        return stack(*calls, gap=gap)(frame, width)

    return lay


def _call(passage: Passage, *, loud: bool, alone: bool = False, urgent: bool = False) -> Node:
    if loud and passage.has("phone") and passage.length < 60 and sum(t.phrase == "phone" for t in passage.tokens) < 6:
        return paragraph(passage, setting=_NUMBER)
    setting = _LOUD if loud and passage.length < 60 else SETTINGS["action"]
    brief = passage.length < (72 if alone or urgent else 36) and not passage.has(*CONTACTS, "code")
    return paragraph(passage, setting=replace(setting, voice="bold", size=5.4 if loud else 4.3) if brief else setting)


def _pill(frame: Frame, passages: Sequence[Passage], width: float) -> Laid | None:
    low_ink, across, down = frame.stage.low_ink, min(frame.space(4.6), 0.1 * width), frame.space(2.4)
    inside = frame if low_ink else frame.on("accent" if frame.palette.dark else "strong")
    urgent = frame.stage.purpose == "warning"
    calls = (_call(each, loud=urgent and not each.has(*CONTACTS), urgent=urgent) for each in passages)
    inner = stack(*calls, gap=0.8)(inside.aligning("center"), width - 2 * across)
    if inner is None:
        return None

    def draw(box: Box, marks: list[Mark]) -> list[Mark]:
        path = rounded_box(box, box.height / 2 if box.height < 2.6 * across else 0.7 * across)
        return [
            Shape(path, inside.palette.paper, frame.palette.accent if low_ink else None, frame.space(0.6) * low_ink)
        ]

    pill = over(padded(inner, across, down, down), draw)
    wide = width if pill.width > 0.8 * width else pill.width
    return replace(pill, width=wide, place=lambda box: pill.place(frame.slot(box, wide)))


def qr_code(frame: Frame, width: float) -> Laid | None:
    if not frame.stage.qr:
        return None
    matrix = qr_matrix(frame.stage.qr)
    modules = len(matrix) + 2 * QUIET_ZONE
    # Whole pixels for each module keep the edges sharp enough to scan.
    wanted = min(19 * frame.stage.unit * min(1.0, max(frame.zoom, 0.6) ** 0.5), width - 1)
    module = max(LEAST_MODULE, int(wanted / modules))
    side = module * modules + 1

    def place(box: Box) -> list[Mark]:
        slot = frame.slot(box, side)
        return [Art(slot, lambda: draw_qr(matrix, math.ceil(slot.left), math.ceil(slot.top), module), 0.35)]

    return Laid(side, side if side <= width else math.inf, place)


def logo(frame: Frame, width: float) -> Laid | None:
    data = frame.stage.logo
    if data is None:
        return None
    aspect = logo_aspect(data)
    # Logos of any shape get about one area.
    height = 14 * frame.stage.logo_size * frame.stage.unit * min(1.0, 1.25 * frame.zoom) / max(aspect, 1) ** 0.45
    height = min(height, width / aspect)

    def place(box: Box) -> list[Mark]:
        slot, palette = frame.slot(box, height * aspect), frame.palette
        behind = [palette.paper, palette.calm(palette.ink, 0.12), palette.away(0.3)]
        return [Art(slot, lambda: draw_logo(data, slot, behind), 0.8)]

    return Laid(height * aspect, height, place)


def logo_first(node: Node) -> Node:
    """Put the logo over a node, and not in the head that is somewhere within it."""

    def bare(frame: Frame, width: float) -> Laid | None:
        return node(replace(frame, stage=replace(frame.stage, logo=None)) if frame.stage.logo else frame, width)

    return stack(logo, bare, gap=3.6)


def contact(copy: Copy) -> tuple[Token, ...]:
    """The first telephone number, or else the first short link."""
    phrases = [phrase for kind in CONTACTS for phrase in copy.document.phrases if phrase.kind == kind]
    for phrase in phrases:
        found = [token for passage in copy.rest for token in passage.tokens if token.index in phrase.span]
        if found and sum(len(token.text) + 1 for token in found) <= _LONGEST_TAB:
            return (*found[:-1], replace(found[-1], text=found[-1].text.rstrip(".,;!")))
    return ()


def tabs(frame: Frame, width: float) -> Laid | None:
    """Strips to tear off the bottom of the page. They only repeat the title and the contact."""
    stage, reach = frame.stage, contact(frame.stage.copy)
    if not reach:
        return None
    name = tuple(token for passage in stage.copy.title for token in passage.tokens)
    lines = [(name, "text")] * (0 < sum(len(token.text) + 1 for token in name) <= _LONGEST_TAB) + [(reach, "bold")]
    height, unit = frame.space(19), stage.unit

    def place(box: Box) -> list[Mark]:
        page, ink = stage.page, frame.palette.ink
        count = max(2, round(page.width / (12.5 * unit)))
        pitch, strip = page.width / count, min(page.bottom - 3.5 * unit - box.top, 34 * unit) - 2 * unit
        text, y = [], -0.11 * pitch * len(lines)
        for tokens, voice in lines:
            plain = tuple(replace(t, stressed=False, chosen=False, gap=Gap.SPACE, link=None) for t in tokens)
            prose = prose_of(frame, plain, Setting(0, "bold" if voice == "bold" else "text"))
            size = min(0.27 * pitch, strip / prose.natural)
            plan = prose.set(size, strip + 1, least=size)
            block = plan.place(Box(0, y - 0.1 * pitch, strip, 0), "center", [Inks(ink, ink)])
            text += [replace(word, index=None) for word in block.words]
            y += plan.height + 0.03 * pitch
        foot, dash, weight = box.top + 2 * unit + strip, 1.1 * unit, 0.16 * unit
        cuts = [Box(x, box.top, x + dash, box.top + weight) for x in _steps(stage.full.left, stage.full.right, dash)]
        downs = _steps(box.top, stage.full.bottom, dash)
        cuts += [Box(n * pitch, y, n * pitch + weight, y + dash) for n in range(1, count) for y in downs]
        strips = [Group(tuple(text), (0, -1, 1, 0, (n + 0.5) * pitch, foot)) for n in range(count)]
        whole = Box(page.left, box.top, page.right, page.bottom)
        return [Art(whole, lambda: [Fill(tuple(map(rectangle, cuts)), ink), *strips], 0.12)]

    return Laid(width, height, place)


def _steps(start: float, end: float, dash: float) -> list[float]:
    return [start + 2 * dash * n for n in range(math.ceil((end - start) / (2 * dash)))]
