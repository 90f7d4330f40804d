"""Different pieces laid on sheets of a stock, with cut marks where they must be cut."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from emphasis_core.poster.color import BLACK, WHITE
from emphasis_core.poster.geometry import Box, rectangle, union
from emphasis_core.poster.scene.items import Fill, Group, Item, Scene, SpokenRun, Text
from emphasis_core.poster.scene.paths import Matrix, through
from emphasis_core.poster.sizes import find_size
from emphasis_core.poster.stocks import UNPRINTED_MM, Stock

# All in millimetres.
_LABEL_BLEED = 1.5
_MARK_GAP, _MARK_LENGTH, _MARK_WEIGHT = 1.0, 5.0, 0.12
_AT_THE_EDGE = 1.0
"""A cut as near as this to the paper's edge is not worth making."""


class Imposer:
    """Takes pieces one by one, and gives each sheet as soon as it is full."""

    def __init__(self, stock: Stock, *, two_sided: bool = False) -> None:
        """With `two_sided`, each piece's second page lies behind its first, when the sheet is turned like a page."""
        self._stock, self._size, self._places = stock, find_size(stock.paper), stock.places
        self._paper = Box(0, 0, *(self._size.paper_mm or (0, 0)))
        self._two_sided = two_sided
        self._waiting: list[Sequence[Scene]] = [()] * (stock.first - 1)
        self._sheets = 0

    @property
    def next_place(self) -> str:
        """Where the next piece goes, as a manifest says it."""
        return f"page {self._sheets + 1}, {'label' if self._stock.die_cut else 'piece'} {len(self._waiting) + 1}"

    def add(self, pages: Sequence[Scene]) -> Iterator[Scene]:
        step = 2 if self._two_sided else 1
        for start in range(0, len(pages), step):
            self._waiting.append(pages[start : start + step])
            if len(self._waiting) == len(self._places):
                yield from self.rest()

    def rest(self) -> list[Scene]:
        """The sheet that is begun, if any, with its back."""
        waiting, self._waiting = self._waiting, []
        sides = range(1 + self._two_sided) if any(waiting) else ()
        self._sheets += len(sides)
        return [self._sheet(waiting, side) for side in sides]

    def _sheet(self, pieces: Sequence[Sequence[Scene]], side: int) -> Scene:
        size, paper = self._size, self._paper
        places = self._places
        if side:
            places = [box._replace(left=paper.right - box.right, right=paper.right - box.left) for box in places]
        items: list[Item] = []
        spoken: list[SpokenRun] = []
        shown = [(pages[side], place) for pages, place in zip(pieces, places, strict=False) if side < len(pages)]
        for scene, place in shown:
            # Each piece's words get indices of their own, by which a screen reader's tags find them.
            start = spoken[-1].span.stop if spoken else 0
            spoken += (_moved_run(run, start) for run in scene.spoken)
            ground = Fill((rectangle(scene.full.grown(2)),), scene.paper)
            clip = through(rectangle(self._pixels(self._reach(place, union(places), scene))))
            items.append(Group((ground, *_renumbered(scene.items, start)), self._placing(scene, place, side), clip))
        if not self._stock.die_cut and not side:
            items += self._cut_marks()
        first = next(pages[0] for pages in pieces if pages)
        grey = all(scene.grey for scene, _ in shown)
        return Scene(size, 0, WHITE, tuple(items), first.title, first.language, spoken=tuple(spoken), grey=grey)

    def _pixels(self, box: Box) -> Box:
        across, down = self._size.width / self._paper.width, self._size.height / self._paper.height
        return Box(box.left * across, box.top * down, box.right * across, box.bottom * down)

    def _placing(self, scene: Scene, place: Box, side: int) -> Matrix:
        box, piece = self._pixels(place), scene.size
        if not self._stock.turned:
            return box.width / piece.width, 0, 0, box.height / piece.height, box.left, box.top
        along, across = box.height / piece.width, box.width / piece.height
        # The back is turned the other way, so that both sides have their top at one edge of the card.
        return (0, along, -across, 0, box.right, box.top) if side else (0, -along, across, 0, box.left, box.bottom)

    def _reach(self, place: Box, block: Box, scene: Scene) -> Box:
        """The place with as much of its bleed as reaches no neighbour."""
        bleed = 0 if not scene.bleed else _LABEL_BLEED if self._stock.die_cut else scene.size.bleed_mm
        inner = place.grown(*(min(bleed, gap / 2) for gap in self._stock.gap))
        sides = zip(place, block, place.grown(bleed), inner, strict=True)
        return Box(*(outer if abs(edge - rim) < 0.01 else near for edge, rim, outer, near in sides))

    def _cut_marks(self) -> list[Fill]:
        """At both ends of each cut. Each lies on a white line, so that it shows where it must stand on a piece."""
        paper, block, clear = self._paper, union(self._places), _MARK_GAP + self._stock.gap[0] / 2
        lines = [
            Box(x, start, x, end)
            for x in _cuts((edge for box in self._places for edge in (box.left, box.right)), paper.width)
            for start, end in _ends(block.top - clear, paper.height)
        ]
        lines += [
            Box(start, y, end, y)
            for y in _cuts((edge for box in self._places for edge in (box.top, box.bottom)), paper.height)
            for start, end in _ends(block.left - clear, paper.width)
        ]
        return [
            Fill(tuple(rectangle(self._pixels(line.grown(weight / 2))) for line in lines), color)
            for weight, color in ((3 * _MARK_WEIGHT, WHITE), (_MARK_WEIGHT, BLACK))
            if lines
        ]


def _cuts(edges: Iterable[float], length: float) -> list[float]:
    return sorted({round(edge, 3) for edge in edges if _AT_THE_EDGE < edge < length - _AT_THE_EDGE})


def _ends(margin: float, length: float) -> list[tuple[float, float]]:
    """The marks stay in the margin if a printer reaches enough of it, and else run on into the pieces."""
    inner = margin if margin >= UNPRINTED_MM + _MARK_LENGTH / 2 else UNPRINTED_MM + _MARK_LENGTH / 2
    outer = max(0, inner - _MARK_LENGTH - UNPRINTED_MM / 2)
    return [(outer, inner), (length - inner, length - outer)]


def _moved_run(run: SpokenRun, by: int) -> SpokenRun:
    span = range(run.span.start + by, run.span.stop + by)
    return replace(run, span=span, unspaced=frozenset(index + by for index in run.unspaced))


def _renumbered(items: Iterable[Item], by: int) -> Iterator[Item]:
    """Whatever holds no word stays the very same object, so that a PDF can store it once."""
    for item in items:
        if isinstance(item, Text) and item.index is not None:
            yield replace(item, index=item.index + by)
        elif isinstance(item, Group) and item.has_words:
            yield replace(item, items=tuple(_renumbered(item.items, by)))
        else:
            yield item
