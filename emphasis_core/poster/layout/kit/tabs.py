"""Strips to tear off the bottom of the page. They only repeat the title and the contact."""

import math
from collections.abc import Sequence
from dataclasses import replace

from emphasis_core.poster.geometry import Box, rectangle, union
from emphasis_core.poster.layout.copy import Copy
from emphasis_core.poster.layout.kit.core import Art, Frame, Laid, Mark
from emphasis_core.poster.layout.kit.settings import CONTACTS, Setting
from emphasis_core.poster.layout.kit.text import prose_of
from emphasis_core.poster.layout.lines import Inks
from emphasis_core.poster.layout.prose import Prose
from emphasis_core.poster.layout.tokens import Token
from emphasis_core.poster.scene.items import Fill, Group, Text
from emphasis_core.reading.document import Gap

_SIDE_MM, _FOOT_MM = 5.0, 7.0
"""How far the text stays from the paper's edges, where a home printer cannot print."""
_LONGEST_TITLE, _LONGEST_LINE = 28, 40
_BROKEN_FROM = 25
"""The length from which an e-mail address takes two lines."""
# These are in units.
_PITCH, _SHORTEST_STRIP, _LONGEST_STRIP, _FOOT, _HEAD = 12.5, 21.0, 36.0, 3.5, 2.0
_LEAST_SIZE = 1.75
"""The size of the contact that a strip grows longer to keep."""


def contact(copy: Copy) -> tuple[Token, ...]:
    """The first telephone number, or else the first link or e-mail address that fits on a tab."""
    phrases = [phrase for kind in CONTACTS for phrase in copy.document.phrases if phrase.kind == kind]
    for phrase in phrases:
        found = [token for passage in copy.rest for token in passage.tokens if token.index in phrase.span]
        tokens = (*found[:-1], *(replace(last, text=last.text.rstrip(".,;!")) for last in found[-1:]))
        if tokens and all(_length(line) <= _LONGEST_LINE for line in _lines(tokens)):
            return tokens
    return ()


def tabs(frame: Frame, width: float) -> Laid | None:
    stage, unit, reach = frame.stage, frame.stage.unit, contact(frame.stage.copy)
    if not reach:
        return None
    name = tuple(token for passage in stage.copy.title for token in passage.tokens)
    named = [_prose(frame, name, Setting(0, "text"))] if 0 < _length(name) <= _LONGEST_TITLE else []
    lines = [_prose(frame, line, Setting(0, "bold")) for line in _lines(reach)]
    foot = stage.page.bottom - max(_FOOT * unit, _FOOT_MM * stage.millimetre + 1)
    wanted = max(_SHORTEST_STRIP, _LEAST_SIZE * max(line.natural for line in lines))
    length = min(wanted, _LONGEST_STRIP) * unit * min(1.0, 1.6 * frame.zoom)
    # The strips reach through the page's margin, which the layout does not count.
    height = max(unit, length + _HEAD * unit - (foot - stage.safe.bottom))

    def place(box: Box) -> list[Mark]:
        page, strip = stage.page, min(foot - box.top - _HEAD * unit, _LONGEST_STRIP * unit)
        count = max(2, round(page.width / (_PITCH * unit)))
        text = _lettered(frame, named, lines, strip, page.width / count)
        ink = union(word.box for word in text)
        # The two outer tabs are wider, by as much as it takes to keep their text off the edge.
        lacking = _SIDE_MM * stage.millimetre + 1 - (page.width / count - ink.height) / 2
        edge = max(0.0, lacking) * count / (count - 1)
        pitch = (page.width - 2 * edge) / count
        middles = (edge + (n + 0.5) * pitch - ink.center[1] for n in range(count))
        strips = [Group(text, (0, -1, 1, 0, x, box.top + _HEAD * unit + strip)) for x in middles]
        cuts = _cuts(frame, box.top, [edge + n * pitch for n in range(1, count)])
        return [Art(page._replace(top=box.top), lambda: [cuts, *strips], 0.12)]

    return Laid(width, height, place)


def _length(tokens: Sequence[Token]) -> int:
    return sum(len(token.text) + 1 for token in tokens)


def _lines(tokens: tuple[Token, ...]) -> list[tuple[Token, ...]]:
    """A long e-mail address breaks before its @, where no reader takes the break for a part of it."""
    name, at, host = tokens[-1].text.rpartition("@")
    if not name or _length(tokens) < _BROKEN_FROM:
        return [tokens]
    return [(*tokens[:-1], replace(tokens[-1], text=name)), (replace(tokens[-1], text=at + host),)]


def _prose(frame: Frame, tokens: Sequence[Token], setting: Setting) -> Prose:
    plain = (replace(token, stressed=False, chosen=False, gap=Gap.SPACE, link=None) for token in tokens)
    return prose_of(frame, tuple(plain), setting)


def _lettered(
    frame: Frame, named: Sequence[Prose], lines: Sequence[Prose], strip: float, pitch: float
) -> tuple[Text, ...]:
    """The words of one strip, set along the x axis. All lines of the contact have one size."""
    largest = pitch * min(0.27, 0.6 / (len(named) + len(lines)))
    size = min(largest, strip / max(line.natural for line in lines))
    sized = [*((line, min(largest, strip / line.natural)) for line in named), *((line, size) for line in lines)]
    ink, words, y = frame.palette.ink, [], 0.0
    for prose, own in sized:
        plan = prose.set(own, strip + 1, least=own)
        words += plan.place(Box(0, y, strip, y), "center", [Inks(ink, ink)]).words
        y += plan.height + 0.03 * pitch
    return tuple(replace(word, index=None) for word in words)


def _cuts(frame: Frame, top: float, between: Sequence[float]) -> Fill:
    full, dash, weight = frame.stage.full, 1.1 * frame.stage.unit, 0.16 * frame.stage.unit
    cuts = [Box(x, top, x + dash, top + weight) for x in _steps(full.left, full.right, dash)]
    cuts += [Box(x, y, x + weight, y + dash) for x in between for y in _steps(top, full.bottom, dash)]
    return Fill(tuple(map(rectangle, cuts)), frame.palette.ink)


def _steps(start: float, end: float, dash: float) -> list[float]:
    return [start + 2 * dash * n for n in range(math.ceil((end - start) / (2 * dash)))]
