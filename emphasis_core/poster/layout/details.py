"""Details, attribution and small print in, a quiet block of even lines out."""

from collections.abc import Sequence
from dataclasses import dataclass

from emphasis_core.poster.layout.breaking import Breaker, spans
from emphasis_core.poster.layout.lines import Cell, Faces, Plan, Row, arrange, ink_gaps, measure
from emphasis_core.poster.layout.look import Look
from emphasis_core.poster.layout.tokens import Token, close_line
from emphasis_core.reading.sentences import LIST_MARKER, Gap

_SMALL_PRINT = 0.72
_KEY = 1.2
_LINE_HEIGHT, _PARAGRAPH_GAP = 1.32, 0.16
_TAB = 1.6


@dataclass(frozen=True)
class _Paragraph:
    cells: list[Cell]
    gaps: list[float]
    breaker: Breaker

    @property
    def tab(self) -> int | None:
        return next((n for n, cell in enumerate(self.cells[:-1]) if cell.token.tabbed), None)

    @property
    def listed(self) -> bool:
        first = self.cells[0].token
        return first.role == "details" and LIST_MARKER.fullmatch(first.text) is not None


def split_parts(tokens: Sequence[Token], *, typed_only: bool = False) -> list[list[Token]]:
    """Runs of words that each start a line: every part, or only the lines that were typed."""
    parts: list[list[Token]] = [[]]
    for token in tokens:
        ends = token.gap is Gap.LINE or (token.ends_part and not typed_only and token.role == "details")
        parts[-1].append(token)
        if ends and token.gap is not Gap.LINE:
            close_line(parts[-1])
        if ends:
            parts.append([])
    return [part for part in parts if part]


class Details:
    def __init__(self, tokens: Sequence[Token], look: Look, faces: Faces, *, right_to_left: bool) -> None:
        self.tokens, self.look, self.faces, self.right_to_left = tokens, look, faces, right_to_left
        self._paragraphs: dict[bool, list[_Paragraph]] = {}

    @property
    def tabular(self) -> bool:
        """Whether this is a list or a table, and so the poster's real content."""
        return sum(paragraph.listed or paragraph.tab is not None for paragraph in self._split(True)) > 1

    def fit(self, width: float, height: float, *, size: float, least: float, run_on: bool) -> Plan:
        """Set at `size` if that fits; else run the parts together and shrink, below `least` only as a last resort."""
        typed_only = run_on
        while True:
            plan = self._set(width, size, least, typed_only)
            if plan.height <= height:
                return plan
            if size < 1.25 * least and not typed_only:
                typed_only = True
                continue
            smaller = size * min(0.94, max(0.5, (height / plan.height) ** 0.5))
            size = max(smaller, least) if size > least else smaller

    def _split(self, typed_only: bool) -> list[_Paragraph]:
        if typed_only not in self._paragraphs:
            parts = split_parts(self.tokens, typed_only=typed_only)
            self._paragraphs[typed_only] = [self._paragraph(part) for part in parts]
        return self._paragraphs[typed_only]

    def _paragraph(self, tokens: list[Token]) -> _Paragraph:
        listed = len(tokens) > 1 and LIST_MARKER.fullmatch(tokens[0].text)
        cells = []
        for token in tokens:
            stands_out = token.phrase in ("date", "time", "offer", "link", "phone") or (listed and token is tokens[0])
            strong = token.key or (stands_out and token.role == "details")
            cells.append(measure(token, self.look.detail_strong if strong else self.look.detail, self.faces))
        gaps = [_TAB if cell.token.tabbed else gap for cell, gap in zip(cells, ink_gaps(cells), strict=True)]
        if listed and tokens[0].role == "details":
            gaps[0] = max(gaps[0], 1.35 - cells[0].shaped.ink.width) if tokens[0].text[0].isdigit() else 0.5
        return _Paragraph(cells, gaps, Breaker(tokens, mixing=0))

    def _set(self, width: float, size: float, least: float, typed_only: bool) -> Plan:
        rows: list[tuple[_Paragraph, Row, bool]] = []
        baseline = descent = 0.0
        for paragraph in self._split(typed_only):
            small = paragraph.cells[0].token.role == "small-print"
            base = min(size, max(size * _SMALL_PRINT, least * 0.85)) if small else size
            sizes = [base * (_KEY if cell.token.key else 1) for cell in paragraph.cells]
            widths = [cell.shaped.ink.width * each for cell, each in zip(paragraph.cells, sizes, strict=True)]
            gaps = [gap * base for gap in paragraph.gaps]
            hang = widths[0] + gaps[0] if paragraph.listed and sum(widths + gaps) > width > 8 * widths[0] else 0
            whole = sum(widths) + sum(gaps[:-1]) <= width
            breaks = (
                (len(widths),) if whole else paragraph.breaker.run(widths, gaps, width - hang, rag=7 + len(widths) / 4)
            )
            for start, end in spans(breaks):
                cells, indent = paragraph.cells[start:end], hang if start else 0
                natural = sum(widths[start:end]) + sum(gaps[start : end - 1])
                # Only a word wider than the box, such as a long link, is shrunk.
                shrink = min(1.0, (width - indent) / natural)
                fitted = [each * shrink for each in sizes[start:end]]
                ascent = max(max(-c.shaped.ink.top, c.cap) * each for c, each in zip(cells, fitted, strict=True))
                parted = 0 if start else _PARAGRAPH_GAP * (4 if small else 1)
                baseline += max((_LINE_HEIGHT + parted) * base, descent + ascent + 0.1 * base) if rows else ascent
                descent = max(max(c.shaped.ink.bottom, 0) * each for c, each in zip(cells, fitted, strict=True))
                pieces = arrange(
                    cells, fitted, [gap * shrink for gap in gaps[start:end]], 0 if self.right_to_left else indent
                )
                rows.append((paragraph, Row(pieces, indent + natural * shrink, baseline), whole))
        return Plan(self._in_columns(rows, width), baseline + descent, self.right_to_left)

    def _in_columns(self, rows: list[tuple[_Paragraph, Row, bool]], width: float) -> tuple[Row, ...]:
        """Give the rows of a list or a table one width, so that they line up however the block is aligned."""
        ranged = [row.width for paragraph, row, _ in rows if paragraph.listed or paragraph.tab is not None]
        result = []
        for paragraph, row, whole in rows:
            if len(ranged) > 1 and (paragraph.listed or paragraph.tab is not None):
                tab = paragraph.tab if whole else None
                common = max(ranged) if paragraph.listed else min(width, max(ranged) * 1.1)
                moves = [(tab is not None and n > tab) != self.right_to_left for n in range(len(row.pieces))]
                pieces = (
                    p._replace(left=p.left + (common - row.width) * m) for p, m in zip(row.pieces, moves, strict=True)
                )
                row = Row(tuple(pieces), common, row.baseline)
            result.append(row)
        return tuple(result)
