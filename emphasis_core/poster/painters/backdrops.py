"""Many scenes with one backdrop as pixels. The backdrop is painted and compressed once, in strips.

Each scene then paints only its own items, on the strips that those touch.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from weakref import WeakKeyDictionary

import numpy as np

from emphasis_core.poster.painters.bitmaps import Strip, packed, strips_of, unpacked
from emphasis_core.poster.painters.raster import bands, painted_over
from emphasis_core.poster.scene.items import Backdrop, Item, Scene, Text

_EDGE = 2
"""How many pixels an item's soft edge may lie outside its box."""
_OVERHANG = 0.15
"""The same for a word, in ems."""
_painted: WeakKeyDictionary[Backdrop, list[Strip]] = WeakKeyDictionary()


def shared_strips(scene: Scene) -> list[Strip] | None:
    """The scene at its full size. None unless it is its backdrop with some items that nothing covers."""
    backdrop = scene.backdrop
    if backdrop is None or backdrop.full != scene.full or (own := _on_top(scene.items, backdrop.items)) is None:
        return None
    if backdrop not in _painted:
        _painted[backdrop] = [*map(packed, strips_of(bands(replace(scene, items=backdrop.items))))]
    reaches = [item.box.grown(_EDGE + (_OVERHANG * item.size if isinstance(item, Text) else 0)) for item in own]
    rows = [(math.floor(box.top - scene.full.top), math.ceil(box.bottom - scene.full.top)) for box in reaches]
    strips: list[Strip] = []
    placed = _placed(_painted[backdrop])
    for touched, group in groupby(
        placed, lambda at: any(top < at[0] + at[1].rows and at[0] < end for top, end in rows)
    ):
        tops, run = zip(*group, strict=True)
        if touched:
            pixels = painted_over(np.concatenate([*map(unpacked, run)]), tops[0], scene, own)
            strips += map(packed, strips_of([pixels]))
        else:
            strips += run
    return strips


def _placed(strips: Sequence[Strip]) -> Iterator[tuple[int, Strip]]:
    top = 0
    for strip in strips:
        yield top, strip
        top += strip.rows


def _on_top(items: Sequence[Item], shared: Sequence[Item]) -> list[Item] | None:
    """The items that are not shared, if the page looks the same with those painted last."""
    own: list[Item] = []
    remaining = iter(shared)
    expected = next(remaining, None)
    for item in items:
        if item is not expected:
            own.append(item)
        elif any(each.box.touches(item.box) for each in own):
            return None
        else:
            expected = next(remaining, None)
    return own if expected is None else None
