"""Rows of a label and a value, with leaders, rules or stripes between them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from emphasis_core.poster.geometry import Box, rectangle, rule
from emphasis_core.poster.layout.kit.core import Frame, Laid, Mark, Node
from emphasis_core.poster.layout.kit.settings import Setting
from emphasis_core.poster.layout.kit.stacks import stack
from emphasis_core.poster.layout.kit.text import drawn, inks_of, paragraph, plan_of, prose_of, size_of, words
from emphasis_core.poster.layout.lines import Plan
from emphasis_core.poster.layout.tokens import Passage, joined
from emphasis_core.poster.scene.items import Fill, Shape
from emphasis_core.poster.scene.paths import rounded_box

_GAP = 1.1
"""The least room between a label and its value, in ems."""
_LONGEST_FLUSH_VALUE = 24
_PLAIN, _STRONG = Setting(4.4, shrinks_to=1), Setting(4.4, "bold", "all", shrinks_to=1)


@dataclass(frozen=True)
class Row:
    first: Passage
    second: Passage | None = None
    remarks: tuple[Passage, ...] = ()
    """What describes it, on lines of their own."""
    cells: tuple[Passage, ...] = ()
    """The values that `second` joins."""


def rows_of(passages: Sequence[Passage]) -> list[Row]:
    rows: list[Row] = []
    for passage in passages:
        last = rows[-1] if rows else None
        if last and passage.role not in ("label", "value"):
            rows[-1] = replace(last, remarks=(*last.remarks, passage))
        elif last and passage.role == "value" and not last.remarks and (last.second or last.first.role == "label"):
            tokens = joined([last.second, passage] if last.second else [passage])
            second = replace(last.second or passage, tokens=tokens, bullet=None)
            rows[-1] = replace(last, second=second, cells=(*last.cells, passage))
        else:
            rows.append(Row(passage))
    return rows


@dataclass(frozen=True)
class Columns:
    """What all the rows of a poster share, so that its sections match."""

    rows: Sequence[Row]
    scale: float

    @property
    def timed(self) -> bool:
        """Whether the values are the long side, as in a timetable. They then start from one line."""
        values = [row.second.length for row in self.rows if row.second]
        # Two columns of times are alike, and span the page.
        times = sum(row.first.has("time") and not (row.second and row.second.is_time) for row in self.rows)
        return 2 * times > len(self.rows) or sum(values) > 0.8 * _LONGEST_FLUSH_VALUE * len(values)

    @property
    def settings(self) -> tuple[Setting, Setting]:
        if self.timed:
            return _STRONG, _PLAIN
        hours = sum(bool(row.second and row.second.has("time", "range")) for row in self.rows)
        return (replace(_STRONG, accent="chosen"), _PLAIN) if 2 * hours >= len(self.rows) else (_PLAIN, _STRONG)


def captioned(rows: Sequence[Row]) -> Node:
    """For one or two rows, such as a network and its password: each value large, under its label."""
    label, value = Setting(4.6), Setting(9.5, "bold", "all", shrinks_to=0.5)
    entries = (
        stack(
            paragraph(row.first, setting=label),
            paragraph(row.second, setting=value) if row.second else None,
            paragraph(*row.remarks),
            gap=0.8,
        )
        for row in rows
    )
    return stack(*entries, air=0.6)


def table(rows: Sequence[Row], columns: Columns) -> Node:
    settings, timed = columns.settings, columns.timed

    def natural(frame: Frame, passage: Passage | None, side: int) -> float:
        return prose_of(frame, passage.with_bullet, settings[side]).natural * passage.size if passage else 0

    def lay(outer: Frame, whole: float) -> Laid:
        manner = outer.stage.manner.rows
        manner = "rules" if manner == "leaders" and timed else manner
        frame = outer.aligning("start")
        size = size_of(frame, replace(rows[0].first, size=1), settings[0], columns.scale)
        margin = min(0.55 * size, 0.05 * whole) * (manner == "stripes")
        width = whole - 2 * margin
        if grid := _grid(frame, rows, columns, size, width):
            lines, size = grid
            return replace(_ruled(frame, lines, manner.replace("leaders", "rules"), size, margin, 0.34), width=whole)
        pairs = [(natural(frame, row.first, 0), natural(frame, row.second, 1)) for row in columns.rows if row.second]
        firsts, seconds = (max((pair[side] for pair in pairs), default=0) for side in (0, 1))
        ems = (firsts + seconds if timed else max(map(sum, pairs), default=0)) + _GAP
        # Rows read best on one line each, which is worth somewhat smaller type.
        if width / ems >= max(frame.least(), min(size, (3.5 if len(pairs) > 5 else 4.2) * frame.stage.unit)):
            size = min(size, 0.999 * width / ems)
        gap = min(_GAP * size, 0.1 * width)
        lines = []
        for row in rows:
            first, second = natural(frame, row.first, 0) * size, natural(frame, row.second, 1) * size
            if not row.second:
                split = width
            elif timed:
                split = min(firsts * size, max(0.42 * width, width - gap - seconds * size)) + 1e-6
            else:
                split = width - gap - min(second + 1e-6, max(width - gap - first, 0.5 * width))
            lines.append(_line(frame, row, settings, size, (split, width - gap - split), timed))
        return replace(_ruled(frame, lines, manner, size, margin, 0.2 if manner == "leaders" else 0.34), width=whole)

    return lay


@dataclass(frozen=True)
class _Line:
    cells: tuple[tuple[Laid, float], ...]
    """Each with its distance from the top."""
    height: float
    leader: tuple[float, float, float] | None
    """The widths of the words before and after it, and its baseline."""


def _line(
    frame: Frame, row: Row, settings: tuple[Setting, Setting], size: float, widths: tuple[float, float], timed: bool
) -> _Line:
    sides = [(passage, n) for n, passage in enumerate((row.first, row.second)) if passage]
    plans: list[Plan] = [plan_of(frame, p.with_bullet, settings[n], widths[n], size * p.size) for p, n in sides]
    level = max(plan.rows[0].baseline for plan in plans)
    cells = []
    for (passage, n), plan in zip(sides, plans, strict=True):
        laid = drawn(
            frame.aligning("end" if n and not timed else "start"), plan, inks_of(frame, passage.tokens, settings[n])
        )
        cells.append((_in_column(frame, laid, widths[n], last=n == 1), level - plan.rows[0].baseline))
    height = max(laid.height + top for laid, top in cells)
    for remark in row.remarks:
        small = max(0.74 * size * remark.size, frame.least(note=remark.role == "note"))
        room = widths[1] if timed and row.second else max(widths[0], 0.8 * sum(widths))
        laid = words(frame, joined([remark]), Setting(0), room, small)
        cells.append((_in_column(frame, laid, room, last=timed and row.second is not None), height + 0.1 * size))
        height += laid.height + 0.1 * size
    leader = (plans[0].rows[0].width, plans[1].rows[0].width, level) if row.second else None
    return _Line(tuple(cells), height, leader)


def _grid(
    frame: Frame, rows: Sequence[Row], columns: Columns, size: float, width: float
) -> tuple[list[_Line], float] | None:
    """Rows that all have the same several values, in as many columns, with their type size. None if they do not fit."""
    counts = {len(row.cells) for row in rows}
    if len(rows) < 2 or len(counts) > 1 or max(counts) < 2 or any(row.remarks for row in rows):
        return None
    first, other = columns.settings
    table = [[(row.first, first), *((cell, other) for cell in row.cells)] for row in rows]
    ems = [
        max(prose_of(frame, passage.with_bullet, setting).natural * passage.size for passage, setting in column)
        for column in zip(*table, strict=True)
    ]
    size = min(size, 0.999 * width / (sum(ems) + _GAP * (len(ems) - 1)))
    if size < frame.least():
        return None
    gap = (width - size * sum(ems)) / (len(ems) - 1)
    starts = list(accumulate((size * em + gap for em in ems[:-1]), initial=0.0))
    lines = []
    for line in table:
        plans = [plan_of(frame, passage.with_bullet, own, width, size * passage.size) for passage, own in line]
        level = max(plan.rows[0].baseline for plan in plans)
        cells = tuple(
            (
                _in_column(frame, drawn(frame, plan, inks_of(frame, passage.tokens, own)), width - start, last=True),
                level - plan.rows[0].baseline,
            )
            for (passage, own), plan, start in zip(line, plans, starts, strict=True)
        )
        lines.append(_Line(cells, max(laid.height + top for laid, top in cells), None))
    return lines, size


def _in_column(frame: Frame, laid: Laid, width: float, *, last: bool) -> Laid:
    return replace(laid, place=lambda box: laid.place(frame.slot(box, width, "end" if last else "start")))


def _ruled(frame: Frame, lines: Sequence[_Line], manner: str, size: float, margin: float, air: float) -> Laid:
    """`air` is the room above and below each row, in ems."""
    palette, count = frame.palette, len(lines)
    pads = 2 * count if manner == "stripes" else 2 * count - 2
    text = sum(line.height for line in lines)

    def spaced(pad: float) -> Laid:
        def place(box: Box) -> list[Mark]:
            marks: list[Mark] = []
            y, inner = box.top + pad * (manner == "stripes"), box.grown(-margin, 0)
            for number, line in enumerate(lines):
                if manner == "stripes" and not frame.stage.low_ink:
                    stripe = rounded_box(Box(box.left, y - pad, box.right, y + line.height + pad), 0.3 * size)
                    marks += [Shape(stripe, palette.fill("tint"))] * (number % 2 == 0)
                elif manner == "leaders":
                    marks += _leader(frame, inner, line, y, size)
                elif number:
                    marks.append(Fill((rule(box.left, box.right, y - pad, 0.035 * size),), palette.hairline))
                for laid, top in line.cells:
                    marks += laid.place(Box(inner.left, y + top, inner.right, y + top + laid.height))
                y += line.height + 2 * pad
            return marks

        def grow(height: float) -> Laid:
            return spaced(min((height - text) / pads, max((air + 0.42) * size, 4 * frame.stage.unit)))

        return Laid(0, text + pads * pad, place, grow if pads else None, 0.12 * count, 0, size)

    return spaced(air * size)


def _leader(frame: Frame, box: Box, line: _Line, top: float, size: float) -> list[Mark]:
    if line.leader is None:
        return []
    before, after, baseline = line.leader
    before, after = (after, before) if frame.mirrored else (before, after)
    step, y = 0.3 * size, top + baseline
    first, last = int((before + 0.3 * size) / step) + 1, int((box.width - after - 0.4 * size) / step)
    dots = (Box(box.left + n * step, y - 0.075 * size, box.left + (n + 0.25) * step, y) for n in range(first, last + 1))
    return [Fill(tuple(map(rectangle, dots)), frame.palette.hairline)] if last > first else []
