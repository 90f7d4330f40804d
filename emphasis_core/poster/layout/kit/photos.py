"""The user's photos: one in a slot whose shape keeps its heads whole, or several in a grid."""

import math

from emphasis_core.poster.geometry import Box, Point
from emphasis_core.poster.layout.kit.core import Art, Frame, Laid, Mark
from emphasis_core.poster.photos import cropping
from emphasis_core.poster.photos.grids import grid
from emphasis_core.poster.photos.tones import in_duotone
from emphasis_core.poster.scene.items import Group, Item, PhotoPlace, Picture
from emphasis_core.poster.scene.legibility import blur_notice
from emphasis_core.poster.scene.paths import oval, rounded_box

_HEADS_WHOLE = 0.8
_LOW_INK_SHARE = 0.12
"""How much of the page a photo may cover in low ink."""
_GRID_ASPECTS = (0.7, 2.4)
_GRID_GAP = 0.9
"""In units."""
_LARGEST_CUT = 0.5
"""How much of its subject a photo without faces may lose, to fill a slot that runs off the page."""


def photo(frame: Frame, width: float, cut: str, size: float) -> Laid:
    """`cut` is "circle", "arch", "box", or "bleed" for a photo that runs off the page where it meets the margin."""
    stage, data, several = frame.stage, frame.stage.photos[0], len(frame.stage.photos) > 1
    outline: cropping.Outline = "box"
    if cut == "circle" and not several and cropping.photo_fit(data, 1, "circle") >= _HEADS_WHOLE:
        outline = "circle"
    elif cut == "arch" and not several and cropping.photo_fit(data, 1, "arch") >= _HEADS_WHOLE:
        outline = "arch"
    narrowest, widest = _GRID_ASPECTS if several else cropping.subject_aspects(data) if outline == "box" else (1, 1)
    if not several:
        narrowest, widest = max(narrowest, min(widest, 0.62)), min(widest, max(narrowest, 2.1))
    bleeds = cut == "bleed" and not stage.low_ink
    limit = math.inf if bleeds else width / narrowest
    if stage.low_ink:
        limit = min(limit, math.sqrt(_LOW_INK_SHARE * stage.page.width * stage.page.height / widest))

    def sized(height: float) -> Laid:
        height = min(height, limit)
        wide = min(width, height * widest)

        def place(box: Box) -> list[Mark]:
            if bleeds and (several or fills(data, stage.bled(box))):
                return photo_grid(frame, stage.bled(box))
            slot = frame.slot(box, wide, frame.align if cut == "bleed" else "center").grown(
                0, min(0, wide / narrowest - height) / 2
            )
            if several:
                return photo_grid(frame, slot, 0.012 * slot.short)
            return [photo_art(frame, slot, outline=outline, radius=0.035 * slot.short)]

        return Laid(width if bleeds else wide, height, place, sized, 1.8)

    # A photo gives way less than a picture does: it must stay plainly visible.
    return sized(max(size, 38) * stage.unit * min(frame.zoom**0.6, 2 * frame.zoom))


def fills(data: bytes, box: Box) -> bool:
    """Whether the photo can fill the box, and lose no head and little of any other subject."""
    aspect = box.width / box.height
    if cropping.photo_fit(data, aspect) >= _HEADS_WHOLE:
        return True
    narrowest, widest = cropping.subject_aspects(data)
    return not cropping.subject_of(data).has_faces and max(narrowest / aspect, aspect / widest) < 1 / (1 - _LARGEST_CUT)


def photo_grid(frame: Frame, box: Box, radius: float = 0) -> list[Mark]:
    """All the photos, filling the box."""
    aspects = [cropping.subject_aspects(each) for each in frame.stage.photos]
    cells = grid(box, aspects, _GRID_GAP * frame.stage.unit, mirrored=frame.mirrored)
    return [photo_art(frame, cell, number, radius=radius) for number, cell in enumerate(cells)]


def photo_art(
    frame: Frame,
    box: Box,
    number: int = 0,
    *,
    outline: cropping.Outline = "box",
    radius: float = 0,
    focus: Point | None = None,
) -> Art:
    """The photo of that number, from 0. `focus` serves unless the user gave one."""
    stage, data = frame.stage, frame.stage.photos[number]
    focus = stage.focuses[number] or focus

    def make() -> list[Item]:
        picture = cropping.crop_photo(data, box, focus=focus, resolution=stage.resolution, outline=outline)
        if stage.manner.duotone:
            picture = Picture(in_duotone(picture.image, cropping.subject_of(data).thumbnail, frame.palette), box)
        clips = {"circle": oval(box), "arch": rounded_box(box, box.width / 2, radius), "box": rounded_box(box, radius)}
        return [Group((picture,), clip=clips[outline]) if radius else picture]

    place = PhotoPlace(number, box, cropping.photo_window(data, box, focus=focus, outline=outline))
    enlargement = cropping.photo_enlargement(data, box, outline)
    notice = blur_notice("photo", enlargement, stage.millimetre, (number + 1) * (len(stage.photos) > 1))
    return Art(box, make, 1, subject=True, photo=place, notice=notice)
