"""A table of days, people or times as tiles, with a colour for each row."""

from collections.abc import Sequence
from dataclasses import dataclass

from emphasis_core.poster.color import WHITE, Color, mix
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.layout.kit.color_codes import code_of
from emphasis_core.poster.layout.kit.core import Frame, Laid, Mark
from emphasis_core.poster.layout.kit.tracing import plain_words
from emphasis_core.poster.layout.lines import Inks, Plan
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.scene.items import Shape
from emphasis_core.poster.scene.paths import rounded_box

Cells = Sequence[Sequence[Passage | None]]
PADDING, _SEAM, _AIR, _TALLEST = 0.62, 0.2, 0.62, 4.6
"""In ems: beside a cell's words, between two tiles, above and below the words, and a row of one line."""
_LONGEST_CELL, _MOST_ROWS = 48, 14


@dataclass(frozen=True)
class _Tile:
    ground: Color | None
    inks: Inks


def is_planner(rows: Cells) -> bool:
    """Whether the cells under the header are all of one kind, as those of a rota or a week's menu are."""
    columns = [[cell for cell in column if cell] for column in zip(*(row[1:] for row in rows[1:]), strict=True)]
    cells = [cell for column in columns for cell in column]
    counted = any(
        column and all(cell.run.amounts or "".join(token.text for token in cell.tokens).isdigit() for cell in column)
        for column in columns
    )
    brief = all(cell.length <= _LONGEST_CELL for cell in cells)
    return len(columns) > 2 and 2 < len(rows) <= _MOST_ROWS and bool(cells) and brief and not counted


def _has_figure(cell: Passage) -> bool:
    return any(sign.isdigit() for token in cell.tokens for sign in token.text)


def _tiles(frame: Frame, rows: Cells) -> list[list[_Tile]]:
    """Among times, a word such as "off" lies on grey, as an empty cell does."""
    palette, inner = frame.palette, [cell for row in rows[1:] for cell in row[1:] if cell]
    timed = 2 * sum(map(_has_figure, inner)) > len(inner)
    top = palette.on("tint" if palette.dark else "strong")
    grey = mix(palette.paper, palette.ink, 0.07)
    tiles = [[_Tile(top.paper if cell else None, Inks(top.ink, top.ink)) for cell in rows[0]]]
    for number, (_, *cells) in enumerate(rows[1:]):
        full, pale, ink = code_of(frame, number)
        idle = _Tile(grey if palette.paper != WHITE or palette.own else mix(WHITE, ink, 0.06), Inks(*[palette.ink] * 2))
        busy = (cell and (_has_figure(cell) or not timed) for cell in cells)
        tiles.append([_Tile(full, Inks(ink, ink)), *(_Tile(pale, Inks(ink, ink)) if each else idle for each in busy)])
    return tiles


def planner(
    frame: Frame, rows: Cells, plans: Sequence[Sequence[Plan | None]], widths: Sequence[float], size: float
) -> Laid:
    """`widths` are those of the columns' words, which have `PADDING` on each side."""
    air = _AIR * min(1, max(0.5, frame.zoom / 0.6))
    levels = [max((plan.rows[0].baseline for plan in row if plan), default=0) for row in plans]
    texts = [
        level + max((plan.height - plan.rows[0].baseline for plan in row if plan), default=size)
        for level, row in zip(levels, plans, strict=True)
    ]
    heights = [text + 2 * air * size for text in texts]
    pad, seam = PADDING * size, _SEAM * size
    width = sum(widths) + 2 * pad * len(widths) - seam

    def spaced(own: Sequence[float]) -> Laid:
        def place(box: Box) -> list[Mark]:
            marks: list[Mark] = []
            y = box.top
            for n, (tiles, row, height) in enumerate(zip(_tiles(frame, rows), plans, own, strict=True)):
                x, baseline = 0.0, y + (height - texts[n]) / 2 + levels[n]
                for tile, plan, words in zip(tiles, row, widths, strict=True):
                    wide = words + 2 * pad - seam
                    left = box.right - x - wide if frame.mirrored else box.left + x
                    room = Box(left, y, left + wide, y + height)
                    marks += [Shape(rounded_box(room, 0.3 * size), tile.ground)] if tile.ground else []
                    if plan:
                        inner = room.grown(seam / 2 - pad, 0)._replace(top=baseline - plan.rows[0].baseline)
                        marks += plain_words(frame, plan, inner, "center", tile.inks)
                    x += wide + seam
                y += height + seam
            return marks

        return Laid(width, sum(own) + seam * (len(own) - 1), place, grow, 0.5 * len(own), 0, size)

    def grow(height: float) -> Laid:
        """The rows become as even as the room allows."""
        spare = max(0, height - sum(heights) - seam * (len(heights) - 1))
        header = heights[0] + min(0.4 * size, 0.1 * spare)
        spare -= header - heights[0]
        evening = min(1, spare / max(1e-6, sum(max(heights[1:]) - each for each in heights[1:])))
        even = [each + evening * (max(heights[1:]) - each) for each in heights[1:]]
        more = max(0, min((spare - sum(even) + sum(heights[1:])) / len(even), _TALLEST * size - max(even)))
        return spaced([header, *(each + more for each in even)])

    return spaced(heights)
