"""Words as PDF text, and the font subsets that draw them.

A subset is built from the outlines that the other painters draw, so a TrueType, CFF, variable or collected font all
become the same plain TrueType. Each of its glyphs is one shaped cluster, such as a ligature or a syllable with its
marks, and stands for exactly that cluster's characters. So copying and searching work in every script.
"""

import hashlib
import io
import re
from dataclasses import dataclass, field
from typing import NamedTuple

import pydyf
import uharfbuzz as hb
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from emphasis_core.poster.geometry import Box, rectangle
from emphasis_core.poster.painters.pdf.objects import File
from emphasis_core.poster.scene.items import Text
from emphasis_core.poster.type.fonts import Font
from emphasis_core.poster.type.shaping import Cluster

_UNITS = 2048
_MOST_GLYPHS = 60_000
_DESCENT = -200
# What only steers breaking or direction would spoil a search.
_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


class Sign(NamedTuple):
    """One glyph of a subset."""

    text: str
    width: int
    """In thousandths of an em, with any kerning and tracking after it."""
    parts: tuple[tuple[int, float, float, float], ...] = ()
    """Glyphs of the source font, as (id, x, y, scale) in ems."""
    slant: float = 0
    boxed: bool = False
    """Whether it is only a box, laid invisibly over a coloured glyph."""


class Run(NamedTuple):
    subset: "Subset"
    codes: list[int]
    visible: bool


@dataclass(eq=False)
class Subset:
    font: Font
    name: str
    dictionary: pydyf.Dictionary
    codes: dict[Sign, int] = field(default_factory=dict)

    def code(self, sign: Sign) -> int:
        return self.codes.setdefault(sign, len(self.codes) + 1)


class Fonts:
    def __init__(self, file: File) -> None:
        self._file = file
        self._subsets: list[Subset] = []
        self._open: dict[Font, Subset] = {}

    def runs(self, text: Text, *, spaced: bool) -> tuple[float, float, list[Run]]:
        """Where a word's text starts, and its codes from left to right, with a space after it if `spaced`.

        A slanted word gets a level baseline and leaning glyphs, since readers cut a word wherever its baseline moves.
        """
        shaped, start = text.shaped, 0.0
        middle = shaped.advance / 2
        signs = [(cluster.font, sign) for cluster in shaped.clusters for sign in _signs(text, cluster, middle)]
        if spaced and signs:
            backward = shaped.right_to_left
            font, neighbour = signs[0 if backward else -1]
            space = Sign(" ", 150, boxed=neighbour.boxed)
            signs.insert(0 if backward else len(signs), (font, space))
            start = -space.width / 1000 * backward
        runs: list[Run] = []
        for font, sign in signs:
            subset = self._subset(font)
            if not runs or runs[-1].subset is not subset or runs[-1].visible == sign.boxed:
                runs.append(Run(subset, [], not sign.boxed))
            runs[-1].codes.append(subset.code(sign))
        return text.x + start * text.size, text.y + text.slant * middle * text.size, runs

    def embed(self) -> None:
        for subset in self._subsets:
            _embed(self._file, subset)

    def _subset(self, font: Font) -> Subset:
        if font not in self._open or len(self._open[font].codes) >= _MOST_GLYPHS:
            self._open[font] = Subset(font, f"F{len(self._subsets)}", self._file.dictionary())
            self._subsets.append(self._open[font])
        return self._open[font]


def _signs(text: Text, cluster: Cluster, middle: float) -> list[Sign]:
    glyphs = text.shaped.glyphs[cluster.start : cluster.end]
    drop, width = text.slant * (cluster.x - middle), max(0, round(cluster.advance * 1000))
    parts = tuple((g.id, round(g.x - cluster.x, 4), round(g.y + drop, 4), g.scale) for g in glyphs)
    spelling = _UNSEEN.sub("", cluster.text) or cluster.text
    if any(glyph.color is not None for glyph in glyphs):
        sign = Sign(spelling, width, boxed=True)
    else:
        sign = Sign(spelling, width, parts, text.slant)
    if not cluster.right_to_left or len(spelling) == 1:
        return [sign]
    # Readers disagree on the order of the letters within a right-to-left ligature, so each gets a share of its own.
    share = width // len(spelling)
    first = sign._replace(text=spelling[-1], width=width - share * (len(spelling) - 1))
    return [first, *(Sign(character, share, boxed=sign.boxed) for character in spelling[-2::-1])]


def _embed(file: File, subset: Subset) -> None:
    signs = list(subset.codes)
    tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(repr((subset.name, signs)).encode()).digest()[:6])
    source = subset.font.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
    name = f"{tag}+{re.sub(r'[^A-Za-z0-9-]', '', source)[:50] or 'Font'}"
    cap_height = round(1000 * subset.font.cap_height)
    ascent = max(800, cap_height + 50)
    program, box = _program(subset.font, signs, name, ascent)
    descriptor = file.dictionary(
        Type="/FontDescriptor",
        FontName=f"/{name}",
        Flags=4,
        FontBBox=pydyf.Array(box),
        ItalicAngle=0,
        Ascent=ascent,
        Descent=_DESCENT,
        CapHeight=cap_height,
        StemV=80,
        FontFile2=file.stream(program, Length1=len(program)),
    )
    system = {"Registry": pydyf.String("Adobe"), "Ordering": pydyf.String("Identity"), "Supplement": 0}
    glyphs = file.dictionary(
        Type="/Font",
        Subtype="/CIDFontType2",
        BaseFont=f"/{name}",
        CIDSystemInfo=pydyf.Dictionary(system),
        CIDToGIDMap="/Identity",
        FontDescriptor=descriptor.reference,
        W=pydyf.Array([1, pydyf.Array([sign.width for sign in signs])]),
    )
    subset.dictionary.update(
        Type="/Font",
        Subtype="/Type0",
        BaseFont=f"/{name}",
        Encoding="/Identity-H",
        DescendantFonts=pydyf.Array([glyphs.reference]),
        ToUnicode=file.stream(_to_unicode(signs)),
    )


def _program(font: Font, signs: list[Sign], name: str, ascent: int) -> tuple[bytes, list[int]]:
    """The TrueType file, and the box around all its glyphs in thousandths of an em."""
    names = [".notdef", *(f"g{code}" for code in range(1, len(signs) + 1))]
    every = dict(zip(names, [Sign("", 1000), *signs], strict=True))
    builder = FontBuilder(_UNITS, isTTF=True)
    # Without a date, the same poster gives the same bytes.
    builder.font.recalcTimestamp = False
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({})
    glyphs = {glyph: _drawn(font, sign).glyph() for glyph, sign in every.items()}
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(
        {glyph: (min(0x7FFF, round(sign.width * _UNITS / 1000)), glyphs[glyph].xMin) for glyph, sign in every.items()}
    )
    builder.setupHorizontalHeader(ascent=ascent * _UNITS // 1000, descent=_DESCENT * _UNITS // 1000)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name}, mac=False)
    builder.setupPost(keepGlyphNames=False)
    builder.save(buffer := io.BytesIO())
    head = builder.font["head"]
    return buffer.getvalue(), [round(edge * 1000 / _UNITS) for edge in (head.xMin, head.yMin, head.xMax, head.yMax)]


class _BoundedPen(TTGlyphPen):
    """TrueType holds no point, and no step between two, beyond 16 bits. A user's font may ask for more."""

    def _addPoint(self, point: tuple[float, float], on_curve: int) -> None:
        super()._addPoint(tuple(max(-16_000, min(16_000, value)) for value in point), on_curve)


def _drawn(font: Font, sign: Sign) -> TTGlyphPen:
    pen = _BoundedPen(None)
    if sign.boxed and sign.text != " ":
        first, *corners = rectangle(Box(0, -0.1 * _UNITS, sign.width * _UNITS / 1000, 0.8 * _UNITS))
        pen.moveTo(first)
        for corner in corners:
            pen.lineTo(corner)
        pen.closePath()
    for glyph, x, y, scale in sign.parts:
        matrix = (scale, -sign.slant * scale, 0, scale, x, -y - sign.slant * x)
        font.hb.draw_glyph_with_pen(glyph, TransformPen(Cu2QuPen(pen, 0.5), [value * _UNITS for value in matrix]))
    return pen


def _to_unicode(signs: list[Sign]) -> bytes:
    # A destination holds at most 512 bytes, and a block 100 entries.
    pairs = [f"<{code:04x}> <{sign.text[:128].encode('utf-16-be').hex()}>" for code, sign in enumerate(signs, 1)]
    blocks = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
        *(line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar")),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    return "\n".join(lines).encode()
