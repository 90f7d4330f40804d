"""When, where and how much: lines with icons, and the date tile."""

from collections.abc import Sequence
from dataclasses import replace

from emphasis_core.poster.art.pictures import draw_icon
from emphasis_core.poster.geometry import Box, rectangle
from emphasis_core.poster.layout.kit.core import Art, Frame, Laid, Mark, Node, holding, lay_all
from emphasis_core.poster.layout.kit.settings import SETTINGS, Setting, setting_of
from emphasis_core.poster.layout.kit.stacks import beside, side_by_side, stacked
from emphasis_core.poster.layout.kit.text import paragraph, size_of, words
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.scene.items import Fill
from emphasis_core.reading.blocks import Fact
from emphasis_core.reading.document import Gap


def facts(passages: Sequence[Passage], *, tile: bool = False) -> Node:
    """Under each other, or in one row where they are short."""
    return _tiled(passages) if tile else lambda frame, width: _facts(frame, _with_old_prices(passages), width)


def _facts(frame: Frame, passages: Sequence[Passage], width: float) -> Laid | None:
    stage = frame.stage
    if stage.manner.icons and passages and stage.purpose not in ("greeting", "quote", "message"):
        icon, gap = min(frame.type_size(5.2), 0.1 * width), frame.space(5)
        lines = [_with_icon(frame.aligning("start"), passage, icon, width) for passage in passages]
        if len(lines) > 1 and sum(line.width + gap for line in lines) - gap <= width:
            return side_by_side(frame, lines, [line.width for line in lines], gap, 0.5, gather=True)
        # A column of icons has an edge, which centred text has not.
        if frame.align == "start":
            return stacked(lines, frame.space(1.9))
    return stacked(lay_all(map(paragraph, passages), frame, width), frame.space(1.5))


def _with_old_prices(passages: Sequence[Passage]) -> list[Passage]:
    """An old price shares the line of the price beside it."""
    merged: list[Passage] = []
    for passage in passages:
        if merged and {merged[-1].role, passage.role} == {"price", "old-price"}:
            *before, last = merged.pop().with_bullet
            tokens = (*before, replace(last, gap=Gap.PAUSE, spaced=True, break_cost=-0.25), *passage.with_bullet)
            passage = replace(passage, role="price", tokens=tokens, bullet=None)
        merged.append(passage)
    return merged


def _with_icon(frame: Frame, passage: Passage, side: float, width: float) -> Laid:
    indent, setting = 1.42 * side, setting_of(frame.stage, passage)
    size = size_of(frame, passage, setting)
    text = words(frame, passage.with_bullet, setting, width - indent, size)
    height, name = max(text.height, side), _icon_name(frame, passage)

    def place(box: Box) -> list[Mark]:
        top = (
            box.top
            + max(0, min(height, 1.1 * size * (setting.bold_scale if passage.has(*setting.bold_phrases) else 1)) - side)
            / 2
        )
        slot = frame.slot(box._replace(top=top, bottom=top + side), side)
        icon = [Art(slot, lambda: [draw_icon(name, slot.grown(-0.06 * side), frame.palette.accent)])] if name else []
        return [*icon, *text.put(frame.slot(box, box.width - indent, "end"))]

    return holding([text], text.width + indent, height, place, None)


def _icon_name(frame: Frame, passage: Passage) -> str | None:
    if passage.is_pictured:
        return None
    if passage.role == "when":
        return (
            "clock" if passage.has("time", "range") and not passage.has("date") and passage.length < 22 else "calendar"
        )
    if passage.role == "where":
        return "link" if passage.has("link") else "place"
    return "ticket" if frame.stage.purpose == "event" else "tag"


def _tiled(passages: Sequence[Passage]) -> Node:
    """A first date that stands alone, or that only a space parts from its time, becomes a tile."""
    found = ((passage, passage.block.day) for passage in passages if isinstance(passage.block, Fact))
    dated, day = next((each for each in found if each[1]), (None, None))
    if (
        not (dated and day)
        or dated.bullet
        or dated.size != 1
        or any(token.chosen or token.muted for token in dated.tokens)
    ):
        return facts(passages)
    date, after = ([token for token in dated.tokens if (token.index in day) == inside] for inside in (True, False))
    if len(date) > len(day) or date[-1].text[-1] == "," or (after and not after[0].text[0].isalnum()):
        return facts(passages)
    rest = [
        replace(dated, tokens=tuple(after)) if each is dated else each
        for each in passages
        if each is not dated or after
    ]
    if not rest:
        return facts(passages)

    def tile(frame: Frame, width: float) -> Laid | None:
        centred, pad, lines = frame.aligning("center"), min(frame.space(4.5), 0.2 * width), []
        for token in date:
            setting = Setting(11.5, "heavy", "all") if token.text[0].isdigit() else replace(SETTINGS["when"], size=4.4)
            laid = words(centred, (token,), setting, width - pad, frame.type_size(setting.size))
            lines.append(replace(laid, detail=0))
        column = stacked(lines, 0)
        assert column

        def place(box: Box) -> list[Mark]:
            bar = Fill((rectangle(frame.slot(box, frame.space(0.35), "end")),), frame.palette.ink)
            return [bar, *column.place(frame.slot(box, column.width, "start"))]

        return Laid(column.width + pad, column.height, place)

    others = facts(rest)
    return beside(
        tile, lambda frame, width: others(frame.aligning("start"), width), share=0.36, gap=4.5, hug=0, gather=True
    )
