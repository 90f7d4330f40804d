"""What is filled in by hand: lines to write on, and a row of stamps."""

import math
from collections.abc import Sequence
from dataclasses import replace
from statistics import mode

from emphasis_core.poster.geometry import Box, rule
from emphasis_core.poster.layout.kit.core import Frame, Laid, Mark, Node
from emphasis_core.poster.layout.kit.settings import Setting
from emphasis_core.poster.layout.kit.stacks import stacked
from emphasis_core.poster.layout.kit.text import inks_of, plan_of, prose_of
from emphasis_core.poster.layout.kit.tracing import plain_words
from emphasis_core.poster.layout.lines import Inks
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.scene.items import Fill, Shape
from emphasis_core.poster.scene.paths import oval

_LABEL = Setting(4.2, shrinks_to=1)
_SHORTEST_LINE, _LONGEST_LINE, _SPACE, _HEADROOM = 4.0, 16.0, 0.45, 0.9
"""In ems. The headroom is for the hand."""
_LARGEST_STAMP = 17
_RINGS = ("○", "◯", "⭕")


def form(passages: Sequence[Passage]) -> Node:
    """One typed line. Its lines to write on share the width that its words leave, as they shared the underscores."""

    def lay(frame: Frame, width: float) -> Laid | None:
        size = frame.type_size(_LABEL.size * max(passage.size for passage in passages))
        ems = [0.0 if p.has("blank") else prose_of(frame, p.with_bullet, _LABEL).natural for p in passages]
        needed = [each or _SHORTEST_LINE for each in ems]
        fields = [n + 1 for n, passage in enumerate(passages[:-1]) if passage.has("blank")]
        if size * (sum(needed) + _SPACE * len(ems)) > width and len(passages) > 1:
            cut = fields[len(fields) // 2] if fields else len(passages) - 1
            halves = (form(half)(frame, width) for half in (passages[:cut], passages[cut:]))
            return stacked([half for half in halves if half], 0.3 * size)
        typed = [passage.length * passage.has("blank") for passage in passages]
        spare = width - size * (sum(ems) + _SPACE * (len(ems) - 1))
        spare = min(spare, size * _LONGEST_LINE * max(1, sum(map(bool, typed))) * (1 + (frame.align == "start")))
        widths = [
            min(width, size * em) + 1e-6 if em else spare * each / sum(typed)
            for em, each in zip(ems, typed, strict=True)
        ]
        plans = [
            None if p.has("blank") else plan_of(frame, p.with_bullet, _LABEL, own, size)
            for p, own in zip(passages, widths, strict=True)
        ]
        above = size * _HEADROOM * any(typed)
        height = above + max((plan.height for plan in plans if plan), default=size)
        whole = min(width, sum(widths) + size * _SPACE * (len(ems) - 1))

        def place(box: Box) -> list[Mark]:
            marks: list[Mark] = []
            row, x = frame.slot(box, whole), 0.0
            for passage, plan, own in zip(passages, plans, widths, strict=True):
                left = row.right - x - own if frame.mirrored else row.left + x
                if plan:
                    inks = inks_of(frame, passage.tokens, _LABEL)
                    room = Box(left, box.bottom - plan.height, left + own, box.bottom)
                    marks += plain_words(frame, plan, room, "start", inks)
                else:
                    marks.append(
                        Fill((rule(left, left + own, box.bottom - 0.12 * size, 0.05 * size),), frame.palette.ink)
                    )
                x += own + _SPACE * size
            return marks

        return Laid(whole, height, place)

    return lay


def stamps(passage: Passage) -> Node:
    """Each sign in a cell of its own, in as few even rows as keep them large."""
    signs = [replace(token, stressed=False) for token in passage.tokens]
    usual = mode(token.text for token in signs)

    def lay(frame: Frame, width: float) -> Laid:
        wanted = frame.type_size(_LARGEST_STAMP * passage.size * (0.5 if passage.is_rating else 1))
        rows = max(1, min(math.ceil(0.62 * wanted * len(signs) / width), math.ceil(len(signs) / 3)))
        across = math.ceil(len(signs) / rows)
        if not passage.is_rating:
            across = next((n for n in (across, across + 1, across - 1) if n > 2 and not len(signs) % n), across)
        side, ink = min(wanted, width / across), frame.palette.accent

        def place(box: Box) -> list[Mark]:
            marks: list[Mark] = []
            row = frame.slot(box, side * across)
            for number, token in enumerate(signs):
                column = across - 1 - number % across if frame.mirrored else number % across
                cell = Box(row.left, box.top, row.left + side, box.top + side).moved(
                    column * side, number // across * side
                )
                plan = plan_of(frame, (token,), Setting(0), 1e6, 100)
                drawn = plan.rows[0].pieces[0].cell.shaped.ink
                plan = plan.scaled(
                    (0.48 if usual in _RINGS and token.text != usual else 0.8)
                    * side
                    / (100 * max(drawn.width, drawn.height, 0.3))
                )
                top = cell.center[1] - drawn.center[1] * plan.rows[0].pieces[0].size - plan.rows[0].baseline
                if token.text in _RINGS or (usual in _RINGS and token.text != usual):
                    ground = None if frame.stage.low_ink else frame.palette.away(0.8)
                    edge = None if token.text in _RINGS else ink
                    marks.append(Shape(oval(cell.grown(-0.13 * side)), ground, edge, 0.06 * side * bool(edge)))
                marks += plan.place(cell._replace(top=top), "center", [Inks(ink, ink)]).items
            return marks

        return Laid(side * across, side * math.ceil(len(signs) / across), place)

    return lay
