"""All that follows the head, in three levels: the facts, the text that explains them, and a footer."""

from collections.abc import Sequence
from dataclasses import replace

from emphasis_core.poster.color import WHITE, contrast
from emphasis_core.poster.geometry import Box, rule
from emphasis_core.poster.layout.copy import in_order, length
from emphasis_core.poster.layout.kit.core import Frame, Laid, Mark, Node, styled
from emphasis_core.poster.layout.kit.flow import close, flow, rest
from emphasis_core.poster.layout.kit.settings import Setting
from emphasis_core.poster.layout.kit.stacks import beside, inset, over, padded, stack
from emphasis_core.poster.layout.kit.text import paragraph
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.palettes import Palette, Surface
from emphasis_core.poster.scene.items import Fill, Shape
from emphasis_core.poster.scene.paths import rounded_box

_DATE = Setting(7.2, "heavy", "all", shrinks_to=0.62)
_LONGEST_DATE, _LONGEST_REMARK = 40, 120
_OVERHANG = 3.8
"""How far a sheet reaches into the margins, in units, so that its text keeps the page's measure."""


def is_wordy(stage: Stage) -> bool:
    """Whether there is text to be read, and not only taken in at a glance."""
    return length(stage.copy.middle) > _LONGEST_REMARK or stage.copy.count("label") > 2 or stage.copy.count("item") > 5


def value_share(stage: Stage, *phrases: str) -> float:
    """The share of a table's values that hold one of these kinds of phrase."""
    values = [passage for passage in stage.copy.rest if passage.role == "value"]
    return sum(value.has(*phrases) for value in values) / max(1, len(values))


def key_facts(stage: Stage) -> Node | None:
    """When, where and how much. A date that comes first and is the only one is in the title's face."""
    known = in_order(stage.copy.facts, stage.copy.price)
    if not known:
        return None
    first, others = known[0], known[1:]
    if first.role != "when" or first.length > _LONGEST_DATE or first.bullet or _dates(others):
        return flow(stage, known)
    return stack(paragraph(first, setting=_DATE), flow(stage, others), gap=1.9)


def _dates(passages: Sequence[Passage]) -> bool:
    return any(passage.has("date") for passage in passages)


def details(stage: Stage, ground: Surface = "paper") -> Node:
    """On a dark ground the text gets a light sheet. On a light one the facts get a panel."""
    copy, facts = stage.copy, key_facts(stage)
    wordy, text = is_wordy(stage), flow(stage, stage.copy.middle)
    plain = stack(facts, text, close(stage), gap=3.6, air=0.35) if facts and not stage.qr else rest(stage)
    if facts and stage.wide and len(copy.facts) > 1 and (copy.middle or copy.close) and not wordy:
        plain = beside(styled(facts, align="start"), styled(stack(text, close(stage), gap=2.6), align="start"), gap=6)

    def lay(frame: Frame, width: float) -> Laid | None:
        inside = frame if stage.low_ink else frame.on(ground)
        if not wordy:
            return plain(inside, width)
        body = styled(text, align="start")
        if stage.wide and facts and width > 0.8 * stage.safe.width and not stage.copy.count("label"):
            aside = styled(stack(facts, close(stage), gap=3.8, air=1), align="start")
            return beside(aside, inset(sheet(body, frame.palette.on("light")), 3.8, 0), share=0.32, gap=4)(
                inside, width
            )
        if inside.palette.dark:
            parts = facts, sheet(body, frame.palette.on("light")), close(stage)
        else:
            panel = frame.palette.on("paper" if frame.palette.dark else "strong")
            parts = facts and sheet(facts, panel, padding=3.2), body, footer(close(stage))
        return stack(*parts, gap=3.8, air=0.3)(inside, width)

    return lay


def sheet(node: Node, palette: Palette, *, padding: float = 4.2, outlined: bool = False) -> Node:
    """A rounded panel in another scheme, a little wider than the text's measure. Low ink outlines it."""

    def lay(frame: Frame, width: float) -> Laid | None:
        stage = frame.stage
        own = frame.palette if stage.low_ink else palette
        inner = node(replace(frame, palette=own), width)
        pad = max(frame.space(padding), min(0.62 * padding, frame.zoom * 8) * stage.unit)
        edged = outlined or stage.low_ink or contrast(own.paper, frame.palette.paper) < 1.03

        def draw(box: Box, marks: list[Mark]) -> list[Mark]:
            path = rounded_box(box.grown(min(_OVERHANG * stage.unit, 0.045 * stage.page.short), 0), 1.6 * stage.unit)
            return [
                Shape(
                    path, WHITE if stage.low_ink else own.paper, own.accent if edged else None, 0.3 * stage.unit * edged
                )
            ]

        return inner and over(padded(inner, 0, pad, pad), draw)

    return lay


def footer(node: Node) -> Node:
    """Under a rule."""

    def lay(frame: Frame, width: float) -> Laid | None:
        def draw(box: Box, marks: list[Mark]) -> list[Mark]:
            return [Fill((rule(box.left, box.right, box.top, 0.3 * frame.stage.unit),), frame.palette.accent)]

        inner = node(frame, width)
        return inner and over(padded(inner, 0, frame.space(3.6), 0), draw)

    return lay


def commanding(head: Node) -> Node:
    """A head that gives way slowly as the text grows, so that a dense page still has a title."""

    def lay(frame: Frame, width: float) -> Laid | None:
        return head(replace(frame, zoom=max(frame.zoom, min(frame.zoom**0.6, 1.5 * frame.zoom))), width)

    return lay
