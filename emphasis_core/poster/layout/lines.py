"""Words measured, put in rows, and placed on the page. Titles and paragraphs share this."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import NamedTuple

from emphasis_core.poster.color import Color, is_dark, luminance
from emphasis_core.poster.geometry import Box, rectangle, union
from emphasis_core.poster.layout.look import Align
from emphasis_core.poster.layout.tokens import NEVER, VERBATIM, Token
from emphasis_core.poster.scene.items import Fill, Item, Text
from emphasis_core.poster.type.characters import capitals
from emphasis_core.poster.type.direction import visual_order
from emphasis_core.poster.type.pairings import Voice
from emphasis_core.poster.type.shaping import Shaped, shape
from emphasis_core.poster.type.typefaces import Typeface, missing_letters, typeface_for

Faces = Callable[[str], Typeface]


class Cell(NamedTuple):
    """A word at a size of one em."""

    token: Token
    shaped: Shaped
    cap: float
    space: float
    voice: Voice
    faces: Faces
    keeps_case: bool
    raises_currency: bool

    def like(self, token: Token, among: str) -> "Cell":
        """Another word in the same type. If the font lacks letters of those that it is `among`, all take another."""

        def faces(name: str) -> Typeface:
            face = self.faces(name)
            return face if face.font.own or not missing_letters(face.font, among) else typeface_for(name, among)

        return measure(token, self.voice, faces, keep_case=self.keeps_case, raise_currency=self.raises_currency)


def measure(token: Token, voice: Voice, faces: Faces, *, keep_case: bool, raise_currency: bool = False) -> Cell:
    face = faces(voice.font)
    verbatim = keep_case or token.phrase in (*VERBATIM, "address")
    text = capitals(token.text) if voice.caps and not verbatim else token.text
    tracking = min(voice.tracking, 0.01) if verbatim else voice.tracking
    raised = raise_currency and token.phrase == "offer"
    # Many display fonts have no arrows, or thin ones.
    drawn = faces("Inter-800") if token.phrase == "arrow" else face
    shaped = shape(text, drawn, levels=token.levels, tracking=tracking, raise_currency=raised)
    return Cell(
        token, shaped, face.font.cap_height, face.font.space + max(tracking, 0), voice, faces, keep_case, raise_currency
    )


def widest_unit(cells: Sequence[Cell], widths: Sequence[float], gaps: Sequence[float]) -> float:
    """The width of the widest run of words that no line break may part."""
    widest = run = 0.0
    for cell, width, gap in zip(cells, widths, gaps, strict=True):
        widest = max(widest, run + width)
        run = run + width + gap if cell.token.break_cost >= NEVER else 0
    return widest


def ink_gaps(cells: Sequence[Cell]) -> list[float]:
    """From the ink of each word to that of the next, in ems. Overhangs never close it."""
    gaps = []
    for one, other in pairwise(cells):
        left, right = (other.shaped, one.shaped) if one.token.gap_level % 2 else (one.shaped, other.shaped)
        bearings = left.advance - left.ink.right + right.ink.left
        space = (one.space + other.space) / 2
        # The tail of an italic j or f reaches back below the line, and leaves the gap open above it.
        least = 0.25 if right.ink.left < -0.06 and left.ink.right < left.advance + 0.06 else 0.8
        gaps.append(max(bearings + space, least * space) if one.token.spaced else max(bearings, 0.04))
    return [*gaps, 0.0]


class Piece(NamedTuple):
    cell: Cell
    size: float
    left: float
    """Of its ink, from the row's left edge."""


class SetLine(NamedTuple):
    """One line of words."""

    pieces: tuple[Piece, ...]
    """In reading order."""
    width: float
    baseline: float


def arrange(
    cells: Sequence[Cell], sizes: Sequence[float], gaps: Sequence[float], start: float = 0
) -> tuple[Piece, ...]:
    """Set one row's words from left to right. `gaps[n]` follows word n in reading order."""
    between = [cell.token.gap_level for cell in cells[:-1]]
    levels = [0] * (2 * len(cells) - 1)
    levels[1::2] = between
    levels[::2] = map(max, [0, *between], [*between, 0])
    lefts, x = {}, start
    for slot in visual_order(levels):
        if slot % 2:
            x += gaps[slot // 2]
        else:
            lefts[slot // 2] = x
            x += cells[slot // 2].shaped.ink.width * sizes[slot // 2]
    return tuple(Piece(cell, size, lefts[n]) for n, (cell, size) in enumerate(zip(cells, sizes, strict=True)))


class Inks(NamedTuple):
    plain: Color
    stressed: Color


@dataclass(frozen=True)
class Line:
    words: tuple[Text, ...]
    box: Box
    """Around the ink and the capitals' height, before any slant."""
    baseline: float
    runs: tuple[tuple[Box, float], ...]
    """The same box around each run of emphasised words, with their size."""


@dataclass(frozen=True)
class PlacedLines:
    lines: tuple[Line, ...]
    box: Box
    strikes: tuple[Fill, ...]
    pivot: float
    """The x about which its lines slant."""

    @property
    def items(self) -> list[Item]:
        return [*self.words, *self.strikes]

    @property
    def words(self) -> list[Text]:
        return [word for line in self.lines for word in line.words]

    @property
    def runs(self) -> list[tuple[Box, float]]:
        return [run for line in self.lines for run in line.runs]


@dataclass(frozen=True)
class Plan:
    """Rows at their final size, not yet given a place."""

    rows: tuple[SetLine, ...] = ()
    height: float = 0
    right_to_left: bool = False
    penalty: float = 0
    """How badly its breaks read."""

    @property
    def width(self) -> float:
        return max((row.width for row in self.rows), default=0)

    def sizes(self, *, stressed: bool) -> list[float]:
        return [piece.size for row in self.rows for piece in row.pieces if piece.cell.token.stressed == stressed]

    def scaled(self, factor: float) -> "Plan":
        rows = (
            SetLine(
                tuple(Piece(cell, size * factor, left * factor) for cell, size, left in row.pieces),
                row.width * factor,
                row.baseline * factor,
            )
            for row in self.rows
        )
        return Plan(tuple(rows), self.height * factor, self.right_to_left, self.penalty)

    def place(self, box: Box, align: Align, inks: Sequence[Inks], *, slant: float = 0) -> PlacedLines:
        """Set the rows from the top of the box. `inks` has a pair for each row; the last stands for any missing."""
        lines, strikes = [], []
        middle = box.center[0]
        for number, row in enumerate(self.rows):
            left = aligned(box, row.width, align, mirrored=self.right_to_left)
            baseline, colors = box.top + row.baseline, inks[min(number, len(inks) - 1)]
            words, boxes = [], []
            for cell, size, offset in row.pieces:
                ink, token = cell.shaped.ink, cell.token
                x = left + offset - ink.left * size
                y = baseline + slant * (x - middle)
                color = colors[token.stressed]
                words.append(
                    Text(
                        token.index,
                        _visible(cell.shaped, color),
                        x,
                        y,
                        size,
                        color,
                        token.chosen,
                        slant,
                        link=token.link,
                    )
                )
                top, bottom = baseline + min(ink.top, -cell.cap) * size, baseline + max(ink.bottom, 0) * size
                boxes.append(Box(left + offset, top, left + offset + ink.width * size, bottom))
                if token.struck:
                    strikes.append(_strike(words[-1], cell.cap))
            visual = sorted(zip(boxes, row.pieces, strict=True), key=lambda pair: pair[0].left)
            groups = (
                list(group) for stressed, group in groupby(visual, lambda pair: pair[1].cell.token.stressed) if stressed
            )
            runs = tuple((union(box for box, _ in group), group[0][1].size) for group in groups)
            lines.append(Line(tuple(words), union(boxes), baseline, runs))
        return PlacedLines(tuple(lines), union(line.box for line in lines), tuple(strikes), middle)


def aligned(box: Box, width: float, align: Align, *, mirrored: bool) -> float:
    """The left edge of something of this width in the box."""
    slack = box.width - width
    return box.left + (slack / 2 if align == "center" else slack if (align == "end") != mirrored else 0)


def _visible(shaped: Shaped, ink: Color) -> Shaped:
    """Among light words, an emoji that is dark all over takes their ink, unless its colour is what it says."""
    colors = [glyph.color for glyph in shaped.glyphs if glyph.color]
    if not colors or is_dark(ink) or max(map(luminance, colors)) > 0.1 or shaped.text[0] in "⚫⬛🖤🏴":
        return shaped
    return replace(shaped, glyphs=tuple(glyph._replace(color=None) for glyph in shaped.glyphs))


def _strike(word: Text, cap: float) -> Fill:
    size, level = word.size, word.y - 0.48 * cap * word.size
    bar = Box(word.box.left - 0.07 * size, level - 0.04 * size, word.box.right + 0.1 * size, level + 0.04 * size)
    return Fill((tuple((x, y + word.slant * (x - word.x)) for x, y in rectangle(bar)),), word.color)
