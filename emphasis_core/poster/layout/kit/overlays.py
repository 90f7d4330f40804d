"""Words straight on a photo that fills the page. They keep off its subject, and it is shaded as far as they need."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from emphasis_core.poster.color import MIN_CONTRAST, Color, contrast
from emphasis_core.poster.geometry import Box, rectangle, union
from emphasis_core.poster.layout.kit.core import Art, Frame, Laid, Mark, Node, holding
from emphasis_core.poster.layout.kit.fit import boxes_of
from emphasis_core.poster.layout.kit.logos import logo, without_logo
from emphasis_core.poster.layout.kit.photos import photo_art
from emphasis_core.poster.layout.kit.stacks import stacked
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.photos.framing import framed
from emphasis_core.poster.photos.shading import needed_shade
from emphasis_core.poster.photos.tones import duotone_shadow
from emphasis_core.poster.scene.items import Gradient, Item, Picture, Shape, Stop, Text
from emphasis_core.poster.scene.paths import through

Side = Literal["left", "top", "right", "bottom"]
_OPPOSITE: dict[Side, Side] = {"left": "right", "top": "bottom", "right": "left", "bottom": "top"}
_LONGEST, _MOST_ENTRIES = 330, 4
_ROOM = 0.42
"""The share of an upright page's height that the words leave to the photo."""
_COLUMN = 0.47
"""The share of a wide page's width that the words take."""
_TITLE_GROWTH = 0.35
"""The share of any further height that goes to the title."""
# These are in units.
_GAP, _FADE, _SMALL_TYPE = 4.6, 26.0, 7.0
_REACHES = (0.62, 0.3)
"""How far under the words a photo may end, where filling the page would put its subject behind them."""
_SHORTENED, _BOTH_ENDS, _FAR_END = 0.13, -0.03, 0.04
"""The costs of an arrangement, against a photo's whole interest: a photo that ends early, the title and the details at
opposite ends, and the words at the top, or on the side where lines end."""


@dataclass(frozen=True)
class _Block:
    """Words at one side of the page."""

    side: Side
    laid: Laid
    box: Box

    @property
    def edge(self) -> float:
        """Where it faces the photo's subject."""
        return float(getattr(self.box, _OPPOSITE[self.side]))


def overlaid(top: Node, details: Node | None) -> Node:
    """The head and the details, together at one end of the first photo or each at its own."""

    def lay(frame: Frame, width: float) -> Laid | None:
        stage, gap = frame.stage, frame.space(_GAP)
        column = _COLUMN * width if stage.wide else width
        mark = logo(frame, column, [frame.palette.calm(frame.palette.ink)])
        head, foot = (node and without_logo(node)(frame, column) for node in (top, details))
        parts = [each for each in (mark, head, foot) if each]
        words = sum(each.height for each in parts) + gap * (len(parts) - 1)
        natural = words if stage.wide else words + _ROOM * stage.safe.height * min(1.0, frame.zoom / 0.7)

        def grow(height: float) -> Laid:
            title = head and head.grown(head.height + (height - natural) * (0.7 if stage.wide else _TITLE_GROWTH))

            def place(box: Box) -> list[Mark]:
                return _best(frame, _arrangements(frame, box, column, (mark, title, foot)))

            return holding(parts or [Laid(0, 0, place)], width, height, place, grow)

        return grow(natural)

    return lay


def room_for_overlay(stage: Stage) -> bool:
    """Whether there is one photo, and the words are few enough to leave much of it clear."""
    few = stage.copy.detail_length <= _LONGEST
    return len(stage.photos) == 1 and not stage.low_ink and few and stage.copy.count("label", "item") <= _MOST_ENTRIES


def _arrangements(
    frame: Frame, box: Box, column: float, parts: tuple[Laid | None, Laid | None, Laid | None]
) -> Iterator[tuple[float, list[_Block]]]:
    """Each with its cost."""
    mark, head, foot = parts

    def block(side: Side, *children: Laid | None) -> list[_Block]:
        if not (laid := stacked([each for each in children if each], frame.space(_GAP))):
            return []
        own = {
            "top": box._replace(bottom=box.top + laid.height),
            "bottom": box._replace(top=box.bottom - laid.height),
            "left": box._replace(right=box.left + column),
            "right": box._replace(left=box.right - column),
        }
        return [_Block(side, laid, own[side])]

    if frame.stage.wide:
        yield _FAR_END * frame.mirrored, block("left", *parts)
        yield _FAR_END * (not frame.mirrored), block("right", *parts)
        return
    yield 0, block("bottom", *parts)
    yield _FAR_END, block("top", *parts)
    if head and foot:
        yield _BOTH_ENDS, block("top", mark, head) + block("bottom", foot)


def _best(frame: Frame, arrangements: Iterator[tuple[float, list[_Block]]]) -> list[Mark]:
    stage, full = frame.stage, frame.stage.full.grown(1)
    options = []
    for cost, blocks in arrangements:
        room = full._replace(**{block.side: block.edge for block in blocks})
        boxes = [(0.0, full)]
        for block in blocks:
            outer = getattr(full, block.side)
            for reach in _REACHES:
                end = block.edge + reach * (outer - block.edge)
                boxes.append((_SHORTENED * (1.6 - reach), full._replace(**{block.side: end})))
        for shortened, box in boxes:
            focus, worth = framed(stage.photos[0], box, room)
            options.append((cost + shortened - worth, blocks, box, focus))
    _, blocks, box, focus = min(options, key=lambda option: option[0])
    photo = photo_art(frame, box, focus=focus)
    placed = [(block, block.laid.put(block.box)) for block in blocks]

    def make() -> list[Item]:
        (picture,) = photo.make()
        assert isinstance(picture, Picture)
        return [picture, *(shade for block, marks in placed for shade in _shade(frame, picture, block, marks))]

    return [replace(photo, make=make), *(mark for _, marks in placed for mark in marks)]


def _shade(frame: Frame, photo: Picture, block: _Block, marks: Sequence[Mark]) -> Iterator[Shape]:
    """The paper's colour, which eases in before the block and deepens toward the edge of the page."""
    stage, paper, side = frame.stage, frame.palette.paper, block.side
    full = stage.full.grown(2)
    if stage.manner.duotone and frame.palette.dark and side != "top":
        paper = duotone_shadow(frame.palette)
    level = max((_needed(frame, photo, mark, paper) for mark in marks if isinstance(mark, Text | Art)), default=0)
    end = getattr(photo.box, side)
    shortened = abs(end - getattr(full, side)) > 2
    if not (level or shortened):
        return
    inner = getattr(union([*boxes_of(marks)] or [block.box]), _OPPOSITE[side])
    outward = 1 if side in ("right", "bottom") else -1
    # The photo is wholly hidden a little before its own edge.
    end -= outward * stage.unit * shortened
    start = inner - outward * _FADE * stage.unit * (0.5 + level / 2)
    at = min(0.98, (inner - start) / (end - start))
    last = 1 if shortened else level + 0.55 * level * (1 - level) / max(level, 0.5)
    stops = [Stop(at * n / 8, paper, level * _eased(n / 8)) for n in range(8)]
    stops += [Stop(at + (1 - at) * n / 6, paper, level + (last - level) * _eased(n / 6)) for n in range(7)]
    ends = [(0, along) if side in ("top", "bottom") else (along, 0) for along in (start, end)]
    area = full._replace(**{_OPPOSITE[side]: start}).within(full)
    yield Shape(through(rectangle(area)), paper, gradient=Gradient(ends[0], ends[1], tuple(stops)))


def _needed(frame: Frame, photo: Picture, mark: Text | Art, shade: Color) -> float:
    """Icons, logos and words on a ground of their own count as small words in the weaker of the text's colours."""
    palette = frame.palette
    if isinstance(mark, Text) and contrast(mark.color, palette.paper) >= MIN_CONTRAST:
        return needed_shade(photo, mark.box, mark.color, shade, small=mark.size < _SMALL_TYPE * frame.stage.unit)
    ink = min(palette.ink, palette.accent, key=lambda color: contrast(color, palette.paper))
    return needed_shade(photo, mark.box, ink, shade, small=True)


def _eased(share: float) -> float:
    return share * share * (3 - 2 * share)
