"""When, where and how much: plain lines, and the date tile."""

from collections.abc import Sequence
from dataclasses import replace

from emphasis_core.poster.geometry import Box, rectangle
from emphasis_core.poster.layout.kit.core import Frame, Laid, Mark, Node
from emphasis_core.poster.layout.kit.settings import SETTINGS, Setting
from emphasis_core.poster.layout.kit.stacks import beside, stack, stacked
from emphasis_core.poster.layout.kit.text import paragraph, words
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.scene.items import Fill
from emphasis_core.reading.blocks import Fact
from emphasis_core.reading.document import Gap


def facts(passages: Sequence[Passage], *, tile: bool = False) -> Node:
    return _tiled(passages) if tile else stack(*map(paragraph, _with_old_prices(passages)), gap=1.5)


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
