"""The user's photo in a slot whose shape keeps its heads whole."""

import math
from dataclasses import replace

from emphasis_core.poster.geometry import Box
from emphasis_core.poster.layout.kit.core import Art, Frame, Laid, Mark, Node
from emphasis_core.poster.photos import cropping
from emphasis_core.poster.scene.items import Group, Item
from emphasis_core.poster.scene.legibility import blur_notice
from emphasis_core.poster.scene.paths import oval, rounded_box

_HEADS_WHOLE = 0.8
_LOW_INK_SHARE = 0.12
"""How much of the page a photo may cover in low ink."""


def photo(frame: Frame, width: float, cut: str, size: float) -> Laid:
    """`cut` is "circle", "arch", "box", or "bleed" for a photo that runs off the page where it meets the margin."""
    stage, data = frame.stage, frame.stage.photo
    assert data is not None
    outline: cropping.Outline = "box"
    if cut == "circle" and cropping.photo_fit(data, 1, "circle") >= _HEADS_WHOLE:
        outline = "circle"
    elif cut == "arch" and cropping.photo_fit(data, 1, "arch") >= _HEADS_WHOLE:
        outline = "arch"
    narrowest, widest = cropping.subject_aspects(data) if outline == "box" else (1, 1)
    narrowest, widest = max(narrowest, min(widest, 0.62)), min(widest, max(narrowest, 2.1))
    bleeds = cut == "bleed" and not stage.low_ink
    limit = math.inf if bleeds else width / narrowest
    if stage.low_ink:
        limit = min(limit, math.sqrt(_LOW_INK_SHARE * stage.page.width * stage.page.height / widest))

    def sized(height: float) -> Laid:
        height = min(height, limit)
        wide = min(width, height * widest)

        def place(box: Box) -> list[Mark]:
            whole = stage.bled(box)
            if bleeds and cropping.photo_fit(data, whole.width / whole.height) >= _HEADS_WHOLE:
                return [photo_art(frame, whole, "box", 0)]
            slot = frame.slot(box, wide, "center").grown(0, min(0, wide / narrowest - height) / 2)
            return [photo_art(frame, slot, outline, 0.035 * slot.short)]

        return Laid(width if bleeds else wide, height, place, sized, 1.8)

    # A photo gives way less than a picture does: it must stay plainly visible.
    return sized(max(size, 38) * stage.unit * min(frame.zoom**0.6, 2 * frame.zoom))


def covering(panel: Node) -> Node:
    """The photo over the whole page, and a panel at the end of it that has no head.

    Where no end is free, the photo keeps to the room that the panel leaves.
    """

    def lay(frame: Frame, width: float) -> Laid | None:
        stage, data = frame.stage, frame.stage.photo
        assert data is not None
        wide, gap = 0.48 * width if stage.wide else width, frame.space(4)
        inner, shown = panel(frame, wide), photo(frame, width - stage.wide * (wide + gap), "bleed", 46)
        if inner is None:
            return shown

        def place(box: Box) -> list[Mark]:
            full = stage.full.grown(1)
            heads = cropping.heads_in(data, full, focus=stage.focus)
            whole = cropping.photo_fit(data, full.width / full.height) >= _HEADS_WHOLE
            tall = box._replace(top=box.bottom - inner.height)
            first = frame.slot(tall, wide, "start")
            for slot in (first, frame.slot(tall, wide, "end") if stage.wide else first.moved(0, box.top - first.top)):
                if whole and not any(head.touches(slot) for head in heads):
                    return [photo_art(frame, full, "box", 0), *inner.place(slot)]
            room = frame.slot(box, width - wide - gap, "end") if stage.wide else box._replace(bottom=first.top - gap)
            return [*shown.grown(room.height).put(room), *inner.place(first)]

        def grow(height: float) -> Laid:
            return replace(inner, width=width, height=height, place=place, grow=grow)

        return grow(inner.height if stage.wide else inner.height + gap + shown.height)

    return lay


def photo_art(frame: Frame, box: Box, outline: cropping.Outline, radius: float) -> Art:
    stage, data = frame.stage, frame.stage.photo
    assert data is not None

    def make() -> list[Item]:
        image = cropping.crop_photo(data, box, focus=stage.focus, resolution=stage.resolution, outline=outline)
        clips = {"circle": oval(box), "arch": rounded_box(box, box.width / 2, radius), "box": rounded_box(box, radius)}
        return [Group((image,), clip=clips[outline]) if radius else image]

    window = cropping.photo_window(data, box, focus=stage.focus, outline=outline)
    notice = blur_notice("photo", cropping.photo_enlargement(data, box, outline), stage.millimetre)
    return Art(box, make, 1, subject=True, window=window, notice=notice)
