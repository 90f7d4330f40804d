"""The words of a certificate: its recipient on a rule, and its signatures on both sides of a seal."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from emphasis_core.poster.art.pen import Drawing, at
from emphasis_core.poster.geometry import Box, rule
from emphasis_core.poster.layout.kit.core import Art, Frame, Laid, Mark, Node, holding, styled
from emphasis_core.poster.layout.kit.flow import close, flow
from emphasis_core.poster.layout.kit.settings import Setting
from emphasis_core.poster.layout.kit.slots import picture
from emphasis_core.poster.layout.kit.stacks import beside, inset, over, padded, stack
from emphasis_core.poster.layout.kit.text import paragraph
from emphasis_core.poster.layout.look import Align
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Fill
from emphasis_core.reading.blocks import Fact, Form, Paragraph

Seal = Callable[[Frame], Drawing]
"""Draws within a square of side 200 about the origin."""
_LABEL = Setting(3.2, shrinks_to=0.7)
_LONGEST_FIELD, _LONGEST_SEALED = 44, 330
_HEADROOM = 6.5
"""Above a line to sign on, in units."""


def certified(stage: Stage, top: Node, named: Callable[[Passage], Node], seal: Seal) -> Node:
    """`top` is the head, and `named` sets the recipient."""
    copy = stage.copy
    name = next((passage for passage in copy.rest if passage.role == "name"), None)
    cut = copy.rest.index(name) if name else 0
    after = copy.rest[cut + bool(name) :]
    fields, used = _fields(after) if not stage.qr else ([], 0)
    own = stage.with_passages([each for each in copy.everything if each not in after[len(after) - used :]])
    before, middle = (
        [each for each in part if each not in own.copy.close] for part in (copy.rest[:cut], after[: len(after) - used])
    )
    sealed = _sealed(seal) if copy.detail_length < _LONGEST_SEALED or fields else None
    emblem = picture("none", 16, most=22) if stage.illustrated and not stage.photo else sealed
    text = stack(flow(own, middle, gap=2.2), close(own), gap=2.6)
    recipient = stack(styled(flow(stage, before), zoom=0.85), _on_a_rule(named(name)) if name else None, gap=2.6)
    portrait = picture("none", 30, most=44) if stage.photo else None
    return stack(top, portrait, recipient, styled(text, zoom=0.82), _signed(fields, emblem), gap=3.2, air=1)


def _on_a_rule(node: Node) -> Node:
    def lay(frame: Frame, width: float) -> Laid | None:
        def draw(box: Box, marks: list[Mark]) -> list[Mark]:
            room = frame.slot(box, 0.72 * width)
            return [Fill((rule(room.left, room.right, box.bottom, 0.18 * frame.stage.unit),), frame.palette.hairline)]

        inner = node(frame, width)
        return inner and over(padded(inner, 0, frame.space(0.8), frame.space(2.4)), draw)

    return lay


def _sealed(seal: Seal) -> Node:
    def lay(frame: Frame, width: float) -> Laid:
        side = min(frame.space(17 if frame.stage.wide else 20), width)

        def place(box: Box) -> list[Mark]:
            slot = frame.slot(box, side, "center")
            drawing = at(seal(frame), *slot.center, side / 200)
            return [Art(slot, lambda: [drawing], 0.5)]

        return Laid(side, side, place)

    return lay


def _fields(passages: Sequence[Passage]) -> tuple[list[Passage], int]:
    """The words of the one or two signatures and dates at the end, and how many passages those take."""

    def signs(passage: Passage) -> bool:
        plain = isinstance(passage.block, Fact | Paragraph) and passage.role in ("credit", "when")
        return isinstance(passage.block, Form) or (plain and not passage.runs_on)

    ending = [*takewhile(signs, reversed(passages))][::-1]
    words = [each for each in ending if not each.has("blank")]
    lines = ([*line] for _, line in groupby(ending, lambda each: id(each.block)))
    labelled = all(2 * sum(each.has("blank") for each in line) <= len(line) for line in lines)
    fits = len(words) <= 2 and all(each.length <= _LONGEST_FIELD for each in words)
    return (words, len(ending)) if labelled and fits else ([], 0)


def _signed(fields: Sequence[Passage], emblem: Node | None) -> Node | None:
    if not fields:
        return emblem
    if len(fields) == 1:
        return inset(beside(_field(fields[0]), emblem, share=0.6, gap=6, anchor=0.8), 14, 0)

    def lay(frame: Frame, width: float) -> Laid | None:
        middle = emblem and emblem(frame, 0.24 * width)
        each = 0.33 * width if frame.stage.wide else 0.35 * width
        sides = [laid for field in fields if (laid := _field(field)(frame, each))]
        middle = middle and replace(middle, grow=None)
        height = max(laid.height for laid in (*sides, middle) if laid)
        tallest = max(laid.height for laid in sides)

        def place(box: Box) -> list[Mark]:
            row = box.grown(-0.03 * width * frame.stage.wide, 0)._replace(
                top=box.bottom - tallest - 0.25 * (height - tallest)
            )
            first, second = (laid.put(frame.slot(row, each, end), 0) for laid, end in zip(sides, _ENDS, strict=True))
            return [*first, *second, *(middle.put(frame.slot(box, middle.width, "center")) if middle else ())]

        return holding(sides, width, height, place, None)

    return lay


_ENDS: tuple[Align, Align] = ("start", "end")


def _field(passage: Passage) -> Node:
    """A date that is filled in stands on its line. Any other words stand under theirs."""

    def lay(frame: Frame, width: float) -> Laid | None:
        text, room, gap = paragraph(passage, setting=_LABEL)(frame, width), frame.space(_HEADROOM), frame.space(1.4)
        if text is None:
            return None
        filled = passage.has("date") and text.height + gap <= room

        def draw(box: Box, marks: list[Mark]) -> list[Mark]:
            return [Fill((rule(box.left, box.right, box.top + room, 0.16 * frame.stage.unit),), frame.palette.ink)]

        above = room - gap - text.height if filled else room + gap
        return replace(over(padded(text, 0, above, room + gap - above), draw), width=width)

    return lay
