"""Words measured, put in rows, and placed on the page. The headline and the details share this."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from emphasis_core.poster.color import Color
from emphasis_core.poster.geometry import Box, union
from emphasis_core.poster.layout.look import Align, Voice
from emphasis_core.poster.layout.tokens import Token
from emphasis_core.poster.scene.items import Text
from emphasis_core.poster.type.characters import capitals
from emphasis_core.poster.type.direction import visual_order
from emphasis_core.poster.type.shaping import Shaped, shape
from emphasis_core.poster.type.typefaces import Typeface

Faces = Callable[[str], Typeface]


class Cell(NamedTuple):
    """A word at a size of one em."""

    token: Token
    shaped: Shaped
    cap: float
    space: float


def measure(token: Token, voice: Voice, faces: Faces) -> Cell:
    face = faces(voice.font)
    verbatim = token.phrase in ("link", "code", "address")
    text = capitals(token.text) if voice.caps and not verbatim else token.text
    raised = voice.raise_currency and token.phrase == "offer"
    shaped = shape(text, face, levels=token.levels, tracking=voice.tracking, raise_currency=raised)
    return Cell(token, shaped, face.font.cap_height, face.font.space + max(voice.tracking, 0))


def ink_gaps(cells: Sequence[Cell]) -> list[float]:
    """From the ink of each word to that of the next, in ems. Overhangs never close it."""
    gaps = []
    for one, other in pairwise(cells):
        left, right = (other.shaped, one.shaped) if one.token.gap_level % 2 else (one.shaped, other.shaped)
        bearings = left.advance - left.ink.right + right.ink.left
        space = (one.space + other.space) / 2
        gaps.append(max(bearings + space, 0.8 * space) if one.token.spaced else max(bearings, 0.04))
    return [*gaps, 0.0]


class Piece(NamedTuple):
    cell: Cell
    size: float
    left: float
    """Of its ink, from the row's left edge."""


class Row(NamedTuple):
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
    key: Color


@dataclass(frozen=True)
class Line:
    words: tuple[Text, ...]
    box: Box
    """Around the ink and the capitals' height, before any slant."""
    baseline: float
    runs: tuple[tuple[Box, float], ...]
    """The same box around each run of emphasised words, with their size."""


@dataclass(frozen=True)
class Block:
    lines: tuple[Line, ...]
    box: Box

    @property
    def words(self) -> list[Text]:
        return [word for line in self.lines for word in line.words]

    @property
    def runs(self) -> list[tuple[Box, float]]:
        return [run for line in self.lines for run in line.runs]


@dataclass(frozen=True)
class Plan:
    """Rows at their final size, not yet given a place."""

    rows: tuple[Row, ...] = ()
    height: float = 0
    right_to_left: bool = False

    @property
    def width(self) -> float:
        return max((row.width for row in self.rows), default=0)

    def sizes(self, *, key: bool) -> list[float]:
        return [piece.size for row in self.rows for piece in row.pieces if piece.cell.token.key == key]

    def place(
        self, box: Box, align: Align, inks: Inks, *, slant: float = 0, backed: tuple[bool, bool] = (False, False)
    ) -> Block:
        """Set the rows from the top of the box. `backed` says whether plain and key words get a fill behind them."""
        lines = []
        middle = box.center[0]
        for row in self.rows:
            slack = box.width - row.width
            left = box.left + (slack / 2 if align == "center" else slack if self.right_to_left else 0)
            baseline = box.top + row.baseline
            words, boxes = [], []
            for cell, size, offset in row.pieces:
                ink, key = cell.shaped.ink, cell.token.key
                x = left + offset - ink.left * size
                y = baseline + slant * (x - middle)
                words.append(Text(cell.token.index, cell.shaped, x, y, size, inks[key], key, slant, backed[key]))
                top, bottom = baseline + min(ink.top, -cell.cap) * size, baseline + max(ink.bottom, 0) * size
                boxes.append(Box(left + offset, top, left + offset + ink.width * size, bottom))
            visual = sorted(zip(boxes, words, strict=True), key=lambda pair: pair[0].left)
            groups = (list(group) for key, group in groupby(visual, lambda pair: pair[1].emphasized) if key)
            runs = tuple((union(box for box, _ in group), group[0][1].size) for group in groups)
            lines.append(Line(tuple(words), union(boxes), baseline, runs))
        return Block(tuple(lines), union(line.box for line in lines) if lines else box._replace(bottom=box.top))
