"""One layout for many pieces. A model is composed once, and each piece takes its scenes with the fields set anew."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.poster.art.ink import in_grey
from emphasis_core.poster.compose import Composition, compose
from emphasis_core.poster.design import Design
from emphasis_core.poster.layout.kit.core import Art, Flaw, Mark
from emphasis_core.poster.layout.pins import Filling, Pins, Trace, Values
from emphasis_core.poster.layout.refitting import LineGoneError
from emphasis_core.poster.layout.tokens import tokens_of
from emphasis_core.poster.scene.items import Backdrop, Group, Item, Picture, Scene, Text, has_words
from emphasis_core.poster.scene.legibility import small_type_notices
from emphasis_core.poster.type.direction import is_right_to_left

_MUCH_SMALLER = 0.5
_QUOTED = 40
_Page = list[tuple[Item, ...] | Trace]
"""Items that every piece has, and between them the traces of those that differ."""


class Pinned:
    def __init__(
        self,
        model: Emphasis,
        design: Design,
        *,
        fields: Iterable[int],
        longest: Emphasis,
        qr_varies: bool,
        like: "Pinned | None" = None,
    ) -> None:
        """`fields` are indices of words. The `longest` piece gets room clear of the art. No type outgrows `like`'s."""
        self._document, self._fields = model.document, frozenset(fields)
        self._right_to_left, shown = is_right_to_left(model.document.printed), self._fields & set(_shown(model))
        widest = self._values(longest, shown)
        pins = replace(
            like._limits if like else Pins(longest={}, qr_varies=False), longest=widest, qr_varies=qr_varies, traces=[]
        )
        self.model = compose(model, design, pins=pins)
        self._pages = [_taken_apart(scene, pins.traces) for scene in (self.model.scene, *self.model.more)]
        self._scenes = [
            replace(scene, backdrop=Backdrop(_fixed(page), scene.full))
            for scene, page in zip((self.model.scene, *self.model.more), self._pages, strict=True)
        ]
        words = [word for scene in self._scenes for word in scene.words]
        self._sizes = {n: min(word.size for word in words if word.index == n) for n in shown & {w.index for w in words}}
        titles = (word.size for word in words if model.roles[word.index or 0] == "title")
        self._limits: Pins = replace(
            pins,
            longest={},
            qr_varies=False,
            most_zoom=1.001 * self.model.zoom,
            largest_title=max(titles, default=math.inf),
            traces=[],
        )
        held = [set(_indices(part.marks)) for page in self._pages for part in page if isinstance(part, Trace)]
        fixed = {index for page in self._pages for index in _indices(_fixed(page))}
        self._free = {n for n, count in Counter(n for each in held for n in each).items() if count == 1} - fixed
        """The words that were set in one place, where they can be set again."""
        self._holds = qr_varies == (set() in held)

    def _values(self, emphasis: Emphasis, indices: Iterable[int]) -> Values:
        tokens = tokens_of(emphasis, right_to_left=self._right_to_left)
        return {index: tokens.get(index, []) for index in indices}

    def compose(self, piece: Emphasis, qr: str | None) -> Composition | None:
        """The piece has the model's words but for its fields. None if those cannot be set in the model's places."""
        pairs = enumerate(zip(piece.document.spellings, self._document.spellings, strict=True))
        changed = {n for n, (own, models) in pairs if own != models or (own and n in self._fields & self._free)}
        if not (self._holds and changed <= self._free):
            return None
        filling, title = Filling(self._values(piece, changed), qr), " ".join(filter(None, piece.document.spellings))
        try:
            scenes = [
                replace(
                    scene, title=title, items=tuple(item for part in page for item in _filled(part, filling, scene))
                )
                for scene, page in zip(self._scenes, self._pages, strict=True)
            ]
        except LineGoneError:
            return None
        own = [notice for scene in scenes for notice in (*self._shrunk(piece, scene), *small_type_notices(scene))]
        models = {notice for scene in self._scenes for notice in small_type_notices(scene)}
        notices = (*(notice for notice in self.model.notices if notice not in models), *dict.fromkeys(own))
        return replace(self.model, scene=scenes[0], more=tuple(scenes[1:]), notices=notices)

    def afresh(self, piece: Emphasis, qr: str | None) -> Composition:
        """The piece laid out on its own, in the model's look and no larger."""
        return compose(piece, replace(self.model.design, qr=qr), pins=self._limits)

    def _shrunk(self, piece: Emphasis, scene: Scene) -> Iterator[str]:
        for word in scene.words:
            if word.index in self._sizes and word.size < _MUCH_SMALLER * self._sizes[word.index]:
                value = piece.document.spellings[word.index or 0]
                quoted = value[:_QUOTED] + "…" * (len(value) > _QUOTED)
                yield f"“{quoted}” is much longer than its column's other cells, so it is set at under half their size."


def _shown(emphasis: Emphasis) -> list[int]:
    return emphasis.document.shown(range(len(emphasis.words)))


def _fixed(page: _Page) -> tuple[Item, ...]:
    return tuple(item for part in page if not isinstance(part, Trace) for item in part)


def _filled(part: tuple[Item, ...] | Trace, filling: Filling, scene: Scene) -> Sequence[Item]:
    return _items(part.again(filling), grey=scene.grey) if isinstance(part, Trace) else part


def _items(marks: Iterable[Mark], *, grey: bool) -> tuple[Item, ...]:
    items: list[Item] = []
    for mark in marks:
        if not isinstance(mark, Flaw):
            items += mark.make() if isinstance(mark, Art) else [mark]
    return tuple(map(in_grey, items) if grey else items)


def _taken_apart(scene: Scene, traces: Sequence[Trace]) -> _Page:
    """Only the traces of the layout that was chosen are found in the scene."""
    found: dict[int, tuple[Trace, int]] = {}
    places = {(item.x, item.y) for item in scene.items if isinstance(item, Text)}
    for trace in traces:
        if all((mark.x, mark.y) in places for mark in trace.marks if isinstance(mark, Text)):
            own = _items(trace.marks, grey=scene.grey)
            starts = (
                at for at, item in enumerate(scene.items) if item == own[0] and scene.items[at : at + len(own)] == own
            )
            found |= {at: (trace, at + len(own)) for at in starts}
    page: _Page = []
    reached = 0
    for start, (trace, end) in sorted(found.items(), key=lambda pair: pair[0]):
        if start >= reached:
            page += [_gathered(scene.items[reached:start]), trace]
            reached = end
    return [*page, _gathered(scene.items[reached:])]


def _gathered(items: Sequence[Item]) -> tuple[Item, ...]:
    """With each run of art in a group, which a PDF stores once for all pieces."""
    runs = groupby(items, lambda item: not isinstance(item, Picture) and not has_words(item))
    return tuple(item for is_art, run in runs for item in ([Group(tuple(run))] if is_art else run))


def _indices(items: Iterable[Mark]) -> Iterator[int]:
    for item in items:
        if isinstance(item, Group) and item.has_words:
            yield from _indices(item.items)
        elif isinstance(item, Text) and item.index is not None:
            yield item.index
