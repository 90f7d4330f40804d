"""Shapes a word into positioned glyphs, with their ink box. Lengths are in ems, and y points down."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import regex
import uharfbuzz as hb

from emphasis_core.poster.color import Color
from emphasis_core.poster.geometry import Box, union
from emphasis_core.poster.type.direction import visual_order
from emphasis_core.poster.type.fonts import Font, emoji_font, emoji_layers
from emphasis_core.poster.type.typefaces import Typeface

_CLUSTER = regex.compile(r"\X")
_SPACEABLE = regex.compile(r"[\p{Latin}\p{Greek}\p{Cyrillic}\p{Common}\p{Inherited}]*")
_RAISED = regex.compile(r"\p{Sc}(?=\d)|(?<=\d)[\p{Sc}%]|^[\p{Sc}%]|(?<=\p{Sc}\d+)[.,]\d\d(?!\d)|(?<=\d)/\p{L}+")
_RAISED_SCALE = 0.52


class Glyph(NamedTuple):
    font: Font
    id: int
    x: float
    y: float
    scale: float
    """Ems per font unit."""
    color: Color | None = None


class Cluster(NamedTuple):
    """The smallest run of characters that some glyphs stand for, such as a letter with its marks or a ligature."""

    text: str
    font: Font
    start: int
    end: int
    """Its glyphs are `Shaped.glyphs[start:end]`."""
    x: float
    advance: float
    right_to_left: bool


@dataclass(frozen=True)
class Shaped:
    text: str
    glyphs: tuple[Glyph, ...]
    advance: float
    ink: Box
    clusters: tuple[Cluster, ...] = field(default=(), compare=False, repr=False)
    """From left to right."""
    right_to_left: bool = False
    """Whether the word after it stands to its left."""


class _Run(NamedTuple):
    font: Font
    level: int
    raised: bool
    text: str


def shape(
    text: str, face: Typeface, *, levels: tuple[int, ...] = (0,), tracking: float = 0, raise_currency: bool = False
) -> Shaped:
    """`levels` has a bidi level for each character; the last one stands for any that are missing."""
    # A cached word would keep an uploaded font in memory.
    return (_shape if face.font.own else _cached_shape)(text, face, levels, tracking, raise_currency)


def _shape(text: str, face: Typeface, levels: tuple[int, ...], tracking: float, raise_currency: bool) -> Shaped:
    runs = _runs(text, face, levels, raise_currency)
    tracking = tracking if _SPACEABLE.fullmatch(text) else 0
    glyphs: list[Glyph] = []
    clusters: list[Cluster] = []
    pen = 0.0
    for index in visual_order([run.level for run in runs]):
        run = runs[index]
        buffer = hb.Buffer()
        buffer.add_str(run.text)
        buffer.guess_segment_properties()
        buffer.direction = "rtl" if run.level % 2 else "ltr"
        buffer.language = face.language or "und"
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        emoji = run.font is emoji_font()
        hb.shape(run.font.hb, buffer, {"lnum": True, "liga": emoji or tracking <= 0, "palt": True})
        size, drop = 1.0, 0.0
        if emoji:
            # Centred on the capitals, and a little taller.
            size = face.font.cap_height * 1.22
            drop = 0.375 * size - face.font.cap_height / 2
        elif run.raised:
            size, drop = _RAISED_SCALE, -face.font.cap_height * (1 - _RAISED_SCALE)
        scale = size / run.font.units
        infos = buffer.glyph_infos
        starts = sorted({info.cluster for info in infos})
        ends = dict(zip(starts, [*starts[1:], len(run.text)], strict=False))
        placed = zip(infos, buffer.glyph_positions or (), strict=True)
        for start, members in groupby(placed, lambda pair: pair[0].cluster):
            first, left = len(glyphs), pen
            for info, position in members:
                x, y = pen + position.x_offset * scale, drop - position.y_offset * scale
                layers: Sequence[tuple[int, Color | None]] = emoji_layers(info.codepoint) if emoji else []
                glyphs += [Glyph(run.font, id, x, y, scale, color) for id, color in layers or [(info.codepoint, None)]]
                if position.x_advance:
                    pen += position.x_advance * scale + (0.06 if emoji else tracking)
            spelling = run.text[start : ends[start]]
            clusters.append(Cluster(spelling, run.font, first, len(glyphs), left, pen - left, run.level % 2 == 1))
    boxes = [box for box in map(_ink, glyphs) if box.width]
    ink = union(boxes) if boxes else Box(0, -0.5, max(pen, 0.2), 0)
    return Shaped(text, tuple(glyphs), pen, ink, tuple(clusters), min(levels, default=0) % 2 == 1)


_cached_shape = lru_cache(maxsize=4096)(_shape)


def _runs(text: str, face: Typeface, levels: tuple[int, ...], raise_currency: bool) -> list[_Run]:
    if text.isascii() and len(levels) == 1 and not raise_currency and all(map(face.font.has, text)):
        return [_Run(face.font, levels[0], False, text)]
    raised = {n for match in _RAISED.finditer(text) for n in range(*match.span())} if raise_currency else set()
    runs: list[_Run] = []
    for cluster in _CLUSTER.finditer(text):
        level = levels[min(cluster.start(), len(levels) - 1)]
        for font, spelling in face.pieces(unicodedata.normalize("NFC", cluster[0])):
            kind = (font, level, cluster.start() in raised)
            if runs and runs[-1][:3] == kind:
                spelling = runs.pop().text + spelling
            runs.append(_Run(*kind, spelling))
    return runs


def _ink(glyph: Glyph) -> Box:
    extents = glyph.font.hb.get_glyph_extents(glyph.id)
    if extents is None:
        return Box(0, 0, 0, 0)
    left, top = glyph.x + extents.x_bearing * glyph.scale, glyph.y - extents.y_bearing * glyph.scale
    return Box(left, top, left + extents.width * glyph.scale, top - extents.height * glyph.scale)
