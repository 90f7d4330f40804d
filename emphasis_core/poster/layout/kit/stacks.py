"""Nodes that put other nodes under, beside and inside each other."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from emphasis_core.poster.geometry import Box
from emphasis_core.poster.layout.kit.core import Frame, Laid, Mark, Node, holding, lay_all, share_out

Decor = Callable[[Frame, Box, list[Mark]], list[Mark]]
"""Draws behind a node, given its box and its marks."""


def stack(*nodes: Node | None, gap: float = 4.5, air: float = 0) -> Node:
    """From top to bottom. Where there is room, each gap opens by up to `air` times itself."""
    return lambda frame, width: stacked(lay_all(nodes, frame, width), frame.space(gap), air)


def stacked(children: Sequence[Laid], gap: float, air: float = 0) -> Laid | None:
    return _stacked(children, gap, air) if len(children) > 1 else next(iter(children), None)


def _stacked(children: Sequence[Laid], gap: float, air: float) -> Laid:
    gaps = len(children) - 1
    natural = sum(child.height for child in children) + gap * gaps

    def place(box: Box) -> list[Mark]:
        marks, y = [], box.top
        for child in children:
            marks += child.place(Box(box.left, y, box.right, y + child.height))
            y += child.height + gap
        return marks

    def grow(height: float) -> Laid:
        # The gaps take a first share, so that a page never looks packed beside a huge picture.
        first = min(0.12 * (height - natural), 0.4 * air * gap * gaps)
        grown = share_out(children, height - natural - first)
        room = (height - sum(child.height for child in grown)) / gaps
        return _stacked(grown, min(room, gap * (1 + air)), 0)

    flexible = air or any(child.grow for child in children)
    laid = holding(children, max(child.width for child in children), natural, place, grow if flexible else None)
    return replace(laid, stretch=0.3) if air and not laid.stretch else laid


def spring(stretch: float = 0.25) -> Node:
    """Empty room that takes whatever height it is offered."""

    def grow(height: float) -> Laid:
        return Laid(0, height, lambda box: [], grow, stretch)

    return lambda frame, width: grow(0)


def beside(
    first: Node | None,
    second: Node | None,
    *,
    share: float = 0.5,
    gap: float = 5,
    hug: int | None = None,
    anchor: float = 0.5,
    gather: bool = False,
) -> Node:
    """Side by side in reading order, the first with `share` of the width.

    The node that `hug` numbers takes only the width that it needs. `gather` closes up the pair and aligns it as one.
    """

    def lay(frame: Frame, width: float) -> Laid | None:
        space = min(frame.space(gap), 0.1 * width)
        nodes, widths = (first, second), [(width - space) * share, (width - space) * (1 - share)]
        laid: list[Laid | None] = [None, None]
        for n in (1, 0) if hug != 0 else (0, 1):
            node, other = nodes[n], nodes[1 - n]
            laid[n] = own = node(frame, widths[n]) if node else None
            if own is None:
                return other(frame, width) if other else None
            if n == hug:
                widths[n], widths[1 - n] = own.width, width - space - own.width
        return side_by_side(frame, [each for each in laid if each], widths, space, anchor, gather)

    return lay


def side_by_side(
    frame: Frame, children: Sequence[Laid], widths: Sequence[float], gap: float, anchor: float, gather: bool = False
) -> Laid:
    used = [child.width for child in children] if gather else widths
    whole = sum(used) + gap * (len(children) - 1)

    def place(box: Box) -> list[Mark]:
        marks, row, x = [], frame.slot(box, whole), 0.0
        for child, width in zip(children, used, strict=True):
            left = row.right - x - width if frame.mirrored else row.left + x
            marks += child.put(Box(left, box.top, left + width, box.bottom), anchor)
            x += width + gap
        return marks

    def grow(height: float) -> Laid:
        return side_by_side(frame, [child.grown(height) for child in children], widths, gap, anchor)

    flexible = not gather and any(child.grow for child in children)
    laid = holding(children, whole, max(child.height for child in children), place, grow if flexible else None)
    return replace(laid, stretch=max(child.stretch for child in children))


def inset(node: Node, across: float, down: float | None = None) -> Node:
    """Keep a node this many units from the edges of its box."""

    def lay(frame: Frame, width: float) -> Laid | None:
        x, y = min(frame.space(across), 0.2 * width), frame.space(across if down is None else down)
        inner = node(frame, width - 2 * x)
        return inner and padded(inner, x, y, y)

    return lay


def padded(inner: Laid, across: float, above: float, below: float) -> Laid:
    def place(box: Box) -> list[Mark]:
        return inner.place(Box(box.left + across, box.top + above, box.right - across, box.bottom - below))

    def grow(height: float) -> Laid:
        return padded(inner.grown(height - above - below), across, above, below)

    return holding([inner], inner.width + 2 * across, inner.height + above + below, place, inner.grow and grow)


def over(inner: Laid, draw: Callable[[Box, list[Mark]], list[Mark]]) -> Laid:
    """The same, with something drawn behind it."""

    def place(box: Box) -> list[Mark]:
        marks = inner.place(box)
        return [*draw(box, marks), *marks]

    return replace(inner, place=place, grow=inner.grow and (lambda height: over(inner.grown(height), draw)))


def filling(inner: Laid, anchor: float = 0.5) -> Laid:
    """The same, but taking all the height that it is offered."""

    def grow(height: float) -> Laid:
        grown = inner.grown(height)
        return replace(grown, height=height, place=lambda box: grown.put(box, anchor), grow=grow)

    return replace(inner, grow=grow, stretch=inner.stretch or 0.3)


def decorated(node: Node, *decors: Decor) -> Node:
    """Give a node all the height, and draw behind it."""

    def lay(frame: Frame, width: float) -> Laid | None:
        def draw(box: Box, marks: list[Mark]) -> list[Mark]:
            return [mark for decor in decors for mark in decor(frame, box, marks)]

        inner = node(frame, width)
        return inner and over(filling(inner, 0.48), draw)

    return lay
