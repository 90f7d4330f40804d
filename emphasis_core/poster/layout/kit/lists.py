"""The items of a list: with bullets, numbers or ticks, on cards, or as a bill of names."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from emphasis_core.poster.art.pictures import draw_icon, draw_picture
from emphasis_core.poster.color import Color, contrast
from emphasis_core.poster.geometry import Box, rectangle
from emphasis_core.poster.layout.kit.core import Art, Frame, Laid, Mark, Node, holding, lay_all
from emphasis_core.poster.layout.kit.settings import SETTINGS, Setting
from emphasis_core.poster.layout.kit.stacks import over, padded, side_by_side, stacked
from emphasis_core.poster.layout.kit.text import paragraph, plan_of, size_of, words
from emphasis_core.poster.layout.lines import Inks
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.layout.tokens import Token
from emphasis_core.poster.scene.items import Fill, Shape
from emphasis_core.poster.scene.paths import oval, rounded_box, through

_LONGEST_BRIEF, _MOST_ALIGNED, _MOST_UNDER_EACH_OTHER = 26, 16, 5
_SQUEEZED = 0.8
"""The zoom under which brief items take two columns."""


def items(passages: Sequence[Passage], scale: float = 1.0) -> Node:
    def lay(frame: Frame, width: float) -> Laid | None:
        if not passages:
            return None
        stage = frame.stage
        manner, every = stage.manner.items, stage.copy.items
        first = next((n for n, each in enumerate(every) if each is passages[0]), 0)
        short = all(each.length < 34 and not each.has_own_bullet for each in every)
        names = short and not any(token.chosen for each in every for token in each.tokens)
        if names and stage.purpose == "event" and (manner == "bill" or not any(each.bullet for each in every)):
            setting = Setting(7.2, "heavy") if manner == "bill" else Setting(4.8, "bold")
            lines = lay_all((paragraph(each, setting=setting) for each in passages), frame, width)
            crowded = frame.zoom < _SQUEEZED and len(lines) > _MOST_UNDER_EACH_OTHER and manner != "bill"
            paired = _two_abreast(frame, lines, frame.type_size(3), width) if crowded else None
            return paired or stacked(lines, frame.space(1.0), 1.0)
        # A tick would say that something is done, or is included.
        if manner == "ticks" and any(each.negated or each.has_own_bullet for each in every):
            manner = "bullets"
        if manner == "cards" and frame.zoom < 0.5:
            manner = "rules"
        if any(each.run.nested for each in every):
            manner = "bullets"
        pictured = manner == "cards" and stage.picture is not None and all(each.picture for each in every)
        inner = frame.aligning("start")
        entries = [
            _entry(inner, each, width, scale, manner, first + n, pictured=pictured) for n, each in enumerate(passages)
        ]
        size = size_of(frame, passages[0], SETTINGS["item"], scale)
        if manner == "rules":
            return _ruled(frame, entries, size, width)
        if manner != "cards" and frame.zoom < _SQUEEZED and (paired := _two_abreast(frame, entries, size, width)):
            return paired
        column = stacked(entries, (0.42 if manner == "cards" else 0.5) * size, 0.6 if manner == "cards" else 1.4)
        # The several lists of a centred page start from one line.
        aligned = frame.align == "center" and len(passages) < len(every) <= _MOST_ALIGNED
        others = [_entry(inner, each, width, scale, manner, 0, pictured=pictured) for each in every if aligned]
        widest = max(each.width for each in (*entries, *others))
        return column and _as_block(frame, replace(column, stretch=0.12 * len(entries)), widest)

    return lay


def _two_abreast(frame: Frame, entries: Sequence[Laid], size: float, width: float) -> Laid | None:
    """Brief items on a full page, such as the features of a house."""
    every, half, cut = frame.stage.copy.items, (width - size) / 2, (len(entries) + 1) // 2
    brief = len(every) > 3 and all(each.length <= _LONGEST_BRIEF for each in every)
    brief = brief and not any(each.is_numbered or each.run.nested for each in every)
    if not brief or len(entries) < 2 or any(each.width > half for each in entries):
        return None
    columns = [column for own in (entries[:cut], entries[cut:]) if (column := stacked(own, 0.5 * size))]
    widths = [half, half] if frame.align == "start" else [column.width + size / 2 for column in columns]
    return side_by_side(frame, [replace(each, grow=None) for each in columns], widths, size, 0)


def _as_block(frame: Frame, column: Laid, width: float) -> Laid:
    return replace(
        column,
        width=width,
        place=lambda box: column.place(frame.slot(box, width)),
        grow=column.grow and (lambda height: _as_block(frame, column.grown(height), width)),
    )


def _entry(
    frame: Frame, item: Passage, width: float, scale: float, manner: str, number: int, *, pictured: bool
) -> Laid:
    carded, low_ink = manner == "cards", frame.stage.low_ink or frame.palette.own
    inside = frame.on("tint" if frame.palette.dark else "light") if carded and not low_ink else frame
    size = size_of(frame, item, SETTINGS["item"], scale)
    pad = min(0.5 * size, 0.05 * width) * carded
    large = item.is_numbered or (item.bullet and item.is_pictured)
    side = min(size * (1.55 if large else 1.1 if manner == "ticks" or item.has_own_bullet else 0.7), 0.12 * width)
    art = min(1.9 * size, 0.14 * width) * pictured
    indent, room = side * 1.45 if item.is_numbered else side + min(0.45 * size, 0.04 * width), width - 2 * pad
    step = min(1.3 * size, 0.1 * width) * item.run.nested
    indent += step
    text = words(inside, item.tokens, SETTINGS["item"], room - indent - 1.2 * art, size)
    height, color = max(text.height, side, art), _color(inside, number if carded else 0)

    def place(box: Box) -> list[Mark]:
        level = (
            box.center[1]
            if carded or (item.is_numbered and text.height < 2.8 * size)
            else box.top + max(side, 1.1 * size) / 2
        )
        line = frame.slot(Box(box.left, level - side / 2, box.right, level + side / 2), box.width - step, "end")
        marks = _marker(inside, item, frame.slot(line, side), color, manner)
        if art and (name := item.picture):
            slot = frame.slot(box._replace(top=box.center[1] - art / 2, bottom=box.center[1] + art / 2), art, "end")
            palette = inside.palette
            marks.append(Art(slot, lambda: [draw_picture(name, slot, palette=palette, behind=[palette.paper])]))
        return marks + text.put(frame.slot(box, box.width - indent, "end"))

    def ground(box: Box, marks: list[Mark]) -> list[Mark]:
        return [Shape(rounded_box(box, 0.55 * size), inside.palette.paper, color, 0.07 * size)]

    entry = holding([text], room if carded else text.width + indent, height, place, None)
    return _roomy(entry, pad, size, ground) if carded else entry


def _roomy(entry: Laid, pad: float, size: float, ground: Callable[[Box, list[Mark]], list[Mark]]) -> Laid:
    def spaced(down: float) -> Laid:
        return over(padded(entry, pad, down, down), ground)

    def grow(height: float) -> Laid:
        return spaced(min((height - entry.height) / 2, 0.85 * size))

    return replace(spaced(0.36 * size), grow=grow, stretch=0.12)


def _color(frame: Frame, number: int) -> Color:
    palette = frame.palette
    colors = dict.fromkeys((palette.accent, palette.second, palette.pop))
    shown = [color for color in colors if contrast(color, palette.paper) > 1.5] or [palette.ink]
    return shown[0 if frame.stage.mono else number % len(shown)]


def _marker(frame: Frame, item: Passage, box: Box, color: Color, manner: str) -> list[Mark]:
    if item.bullet and item.is_numbered:
        # The disc stands for the stop or the bracket that was typed.
        number = replace(item.bullet, text=item.bullet.text.strip("().:-"))
        return [Shape(oval(box), color), *_sign(frame, number, box, 0.64, frame.palette.text_on(color))]
    if item.bullet and item.bullet.text in ("☐", "☑"):
        return _task(box.grown(-0.08 * box.width), frame.palette.accent, done=item.bullet.text == "☑")
    if item.bullet and item.has_own_bullet:
        return _sign(frame, item.bullet, box, 0.9, frame.palette.accent)
    if manner == "ticks":
        return [Art(box, lambda: [draw_icon("check", box, color)])]
    dot = oval(box.grown(-0.2 * box.width))
    return [Shape(dot, stroke=color, weight=0.14 * box.width) if item.run.nested else Shape(dot, color)]


def _task(box: Box, color: Color, *, done: bool) -> list[Mark]:
    weight = 0.09 * box.width
    tick = [(box.left + x * box.width, box.top + y * box.height) for x, y in ((0.24, 0.52), (0.43, 0.71), (0.77, 0.3))]
    shapes = [Shape(rounded_box(box, 0.16 * box.width), stroke=color, weight=weight)]
    return [*shapes, *[Shape(through(tick, closed=False), stroke=color, weight=1.4 * weight)] * done]


def _sign(frame: Frame, token: Token, box: Box, share: float, color: Color) -> list[Mark]:
    plan = plan_of(frame, (token,), Setting(0, "bold"), (share + 0.1) * box.width, share * box.width)
    piece = plan.rows[0].pieces[0]
    top = box.center[1] + piece.cell.cap * piece.size / 2 - plan.rows[0].baseline
    return [*plan.place(box._replace(top=top), "center", [Inks(color, color)]).items]


def _ruled(frame: Frame, entries: Sequence[Laid], size: float, width: float) -> Laid | None:
    between = Laid(width, 0.035 * size, lambda box: [Fill((rectangle(box),), frame.palette.hairline)])
    column = stacked([laid for entry in entries for laid in (between, entry)][1:], 0.36 * size, 1.3)
    return column and replace(column, stretch=0.12 * len(entries))
