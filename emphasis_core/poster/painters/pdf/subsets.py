"""The font subsets that a PDF embeds.

A subset is built from the outlines that the other painters draw, so a TrueType, CFF, variable or collected font all
become the same plain TrueType. Each of its glyphs is one shaped cluster, such as a ligature or a syllable with its
marks, and stands for exactly that cluster's characters. So copying and searching work in every script.
"""

import hashlib
import io
import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import pydyf
import uharfbuzz as hb
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._g_l_y_f import Glyph

from emphasis_core.poster.geometry import Box, rectangle
from emphasis_core.poster.painters.pdf.objects import File
from emphasis_core.poster.type.fonts import Font

_UNITS = 2048
_DESCENT = -200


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


@dataclass(eq=False)
class Subset:
    font: Font
    name: str
    dictionary: pydyf.Dictionary
    codes: dict[Sign, int] = field(default_factory=dict)

    def code(self, sign: Sign) -> int:
        return self.codes.setdefault(sign, len(self.codes) + 1)


def embed_subset(file: File, subset: Subset) -> None:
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
    glyphs = {glyph: _compiled(font, sign) for glyph, sign in every.items()}
    # Each glyph is already compiled and measured, which fontTools would do again for every file.
    builder.font.recalcBBoxes = False
    builder.setupGlyf({})
    builder.font["glyf"].glyphs = {glyph: Glyph(each.data) for glyph, each in glyphs.items()}
    advances = {glyph: min(0x7FFF, round(sign.width * _UNITS / 1000)) for glyph, sign in every.items()}
    builder.setupHorizontalMetrics({glyph: (advances[glyph], each.box[0]) for glyph, each in glyphs.items()})
    lefts, bottoms, rights, tops = zip(
        *([each.box for each in glyphs.values() if each.points] or [(0,) * 4]), strict=True
    )
    builder.updateHead(xMin=min(lefts), yMin=min(bottoms), xMax=max(rights), yMax=max(tops))
    builder.font["maxp"].maxPoints = max(each.points for each in glyphs.values())
    builder.font["maxp"].maxContours = max(each.contours for each in glyphs.values())
    builder.setupHorizontalHeader(
        ascent=ascent * _UNITS // 1000,
        descent=_DESCENT * _UNITS // 1000,
        advanceWidthMax=max(advances.values()),
        minLeftSideBearing=min(lefts),
        xMaxExtent=max(rights),
    )
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name}, mac=False)
    builder.setupPost(keepGlyphNames=False)
    builder.save(buffer := io.BytesIO())
    head = builder.font["head"]
    return buffer.getvalue(), [round(edge * 1000 / _UNITS) for edge in (head.xMin, head.yMin, head.xMax, head.yMax)]


class _Compiled(NamedTuple):
    data: bytes
    box: tuple[int, int, int, int]
    points: int
    contours: int


@lru_cache(maxsize=512)
def _compiled(font: Font, sign: Sign) -> _Compiled:
    """The pieces of a merge have mostly the same letters."""
    glyph = _drawn(font, sign).glyph()
    glyph.recalcBounds(None)
    box = glyph.xMin, glyph.yMin, glyph.xMax, glyph.yMax
    return _Compiled(glyph.compile(None, recalcBBoxes=False), box, len(glyph.coordinates), glyph.numberOfContours)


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
