"""How a layout measures itself.

A `Node` is given a width and answers with a `Laid`: its height, how it would use more, and how to draw it.
`solve` finds the largest zoom at which a page's node fits, and then shares out the height that is left.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from emphasis_core.poster.geometry import Box
from emphasis_core.poster.layout.lines import aligned
from emphasis_core.poster.layout.look import Align
from emphasis_core.poster.layout.stage import LEAST_DETAIL, LEAST_NOTE, Stage
from emphasis_core.poster.palettes import Palette, Surface
from emphasis_core.poster.scene.items import Item, PhotoPlace
from emphasis_core.poster.type.pairings import Voice

_LARGEST_ZOOM, _STEP, _STEPS = 1.35, 0.945, 100
_EASY_LENGTH = 400
_FLOOR_HOLDS_TO = 0.4
"""The zoom below which text gives up its least size."""
_USUAL_SIZE = 4.4
_LEAST_MM = 2.15
"""Just over 6 points, which decides on a label or a card."""
_DETAIL_SHARE = 0.68
"""How large other text may be, against the title's largest word."""


@dataclass(frozen=True)
class Art:
    """Something whose box is known, and which is drawn only if its layout is chosen."""

    box: Box
    make: Callable[[], Sequence[Item]]
    cover: float = 0.6
    """The share of the box that it inks."""
    subject: bool = False
    """Whether it is the poster's picture or photo."""
    photo: PhotoPlace | None = None
    notice: str = ""
    """What the user is told if it is drawn, such as that it is too coarse to print."""


@dataclass(frozen=True)
class Flaw:
    """Stands among the marks for a title's poor line breaks, which the ranking counts."""

    cost: float


Mark = Item | Art | Flaw


@dataclass(frozen=True)
class Frame:
    """What a node inherits from those around it."""

    stage: Stage
    palette: Palette
    """For the surface that it lies on."""
    zoom: float
    align: Align

    @property
    def mirrored(self) -> bool:
        return self.stage.copy.right_to_left

    def space(self, units: float) -> float:
        return units * self.stage.unit * min(self.zoom, 1.1)

    def gap(self, units: float) -> float:
        """A space between blocks of text. It stops shrinking where the text does."""
        return max(self.space(units), units / _USUAL_SIZE * self.least())

    def scale(self, power: float) -> float:
        """For titles and pictures, which give way faster than text, and which grow later into any spare room."""
        return self.zoom ** (power if self.zoom < 1 else 0.8)

    def least(self, *, note: bool = False) -> float:
        share = LEAST_NOTE if note else LEAST_DETAIL
        return max(share * self.stage.short, _LEAST_MM * self.stage.millimetre) * min(1.0, self.zoom / _FLOOR_HOLDS_TO)

    def type_size(self, units: float, *, note: bool = False) -> float:
        return max(units * self.stage.unit * self.zoom, self.least(note=note))

    def on(self, surface: Surface) -> "Frame":
        return Frame(self.stage, self.palette.on(surface), self.zoom, self.align)

    def aligning(self, align: Align) -> "Frame":
        return Frame(self.stage, self.palette, self.zoom, align)

    def slot(self, box: Box, width: float, align: Align | None = None) -> Box:
        """A part of the box of this width, at its aligned place."""
        left = aligned(box, width, align or self.align, mirrored=self.mirrored)
        return Box(left, box.top, left + width, box.bottom)


@dataclass(frozen=True)
class Laid:
    width: float
    height: float
    place: Callable[[Box], list[Mark]]
    """Draws it in a box of its height and of the width that it was offered."""
    grow: "Callable[[float], Laid] | None" = None
    """Takes as much of a greater height as it can use well."""
    stretch: float = 0
    title: float = 0
    """The type size of the title within it."""
    detail: float = 0
    """The largest size of other running text within it."""

    def grown(self, height: float) -> "Laid":
        return self.grow(height) if self.grow else self

    def put(self, box: Box, anchor: float = 0.5) -> list[Mark]:
        """Draw it in a taller box: at the top for an anchor of 0, at the bottom for 1."""
        top = box.top + (box.height - self.height) * anchor
        return self.place(Box(box.left, top, box.right, top + self.height))


Node = Callable[[Frame, float], Laid | None]
"""A node with nothing to show answers None, and takes no room."""


def holding(
    children: Sequence[Laid],
    width: float,
    height: float,
    place: Callable[[Box], list[Mark]],
    grow: Callable[[float], Laid] | None,
) -> Laid:
    """A Laid that passes on what its children say of themselves."""
    return Laid(
        width,
        height,
        place,
        grow,
        sum(child.stretch for child in children),
        max(child.title for child in children),
        max(child.detail for child in children),
    )


def lay_all(nodes: Iterable[Node | None], frame: Frame, width: float) -> list[Laid]:
    return [laid for node in nodes if node and (laid := node(frame, width))]


def share_out(children: Sequence[Laid], spare: float) -> list[Laid]:
    """Offer spare height by stretch, to titles first. What one declines goes to the others."""
    result = list(children)
    order = sorted((n for n, child in enumerate(children) if child.grow), key=lambda n: not children[n].title)
    for takers in (order, [n for n in order if children[n].stretch][:-1]):
        stretch = sum(children[n].stretch for n in takers)
        for n in takers:
            share = children[n].stretch / stretch if stretch > 1e-9 else 0
            taken = children[n].grown(result[n].height + max(spare, 0) * share)
            spare -= taken.height - result[n].height
            stretch -= children[n].stretch
            result[n] = taken
        if spare < 0.04 * sum(child.height for child in result):
            break
    return result


def styled(node: Node, *, align: Align | None = None, zoom: float = 1.0) -> Node:
    return lambda frame, width: node(replace(frame, align=align or frame.align, zoom=frame.zoom * zoom), width)


def voiced(node: Node, *, heavy: Voice) -> Node:
    """The node with another display face."""

    def lay(frame: Frame, width: float) -> Laid | None:
        pairing = frame.stage.pairing
        pairing = replace(pairing, description=f"{pairing.description} {heavy}", heavy=heavy)
        return node(replace(frame, stage=replace(frame.stage, pairing=pairing)), width)

    return lay


def solve(node: Node, stage: Stage, palette: Palette, align: Align) -> tuple[list[Mark], float] | None:
    """The marks of a page and their zoom, or None if something that cannot shrink does not fit."""
    safe = stage.safe
    failed = min(_STEPS - 5, math.ceil(math.log(min(1, stage.largest_zoom / _LARGEST_ZOOM), _STEP))) - 1
    # A long text starts nearer to the zoom at which it will fit.
    crowding = max(1, stage.copy.detail_length / _EASY_LENGTH * stage.page.short**2 / (safe.width * safe.height))
    fitted, step = _STEPS, min(_STEPS - 1, max(failed + 1, 4 + round(math.log(crowding**-0.5, _STEP))))
    best: Laid | None = None
    while failed + 1 < fitted:
        zoom = _LARGEST_ZOOM * _STEP**step
        laid = node(Frame(stage, palette, zoom, align), safe.width)
        if laid is None:
            return [], zoom
        excess = (laid.height / safe.height) ** (1 / 1.4)
        if laid.title and zoom > 0.72:
            excess = max(excess, min(laid.detail / (_DETAIL_SHARE * laid.title), zoom / 0.7))
        if excess <= 1:
            fitted, best = step, laid
        else:
            failed = step
        guess = step + math.ceil(math.log(min(excess, 4)) / -math.log(_STEP))
        if best and guess >= fitted == step:
            break
        step = min(max(guess, failed + 1), fitted - 1)
    return (best.grown(safe.height).put(safe, 0.47), _LARGEST_ZOOM * _STEP**fitted) if best else None
