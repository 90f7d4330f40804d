"""The user's photos across one end of the page, with the words on the paper beside them."""

from dataclasses import replace

from emphasis_core.poster.geometry import Box
from emphasis_core.poster.layout.copy import in_order, length
from emphasis_core.poster.layout.kit.captions import caption
from emphasis_core.poster.layout.kit.core import Frame, Laid, Mark, Node, holding, styled
from emphasis_core.poster.layout.kit.flow import close
from emphasis_core.poster.layout.kit.logos import logo, without_logo
from emphasis_core.poster.layout.kit.photos import fills, photo, photo_grid
from emphasis_core.poster.layout.kit.prices import big_price
from emphasis_core.poster.layout.kit.stacks import beside, stack
from emphasis_core.poster.layout.kit.surfaces import BAND_PADDING, bands, panels
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Fill

_LONGEST_PRICE, _LONGEST_FOOTER = 34, 110
_LONG_TEXT = 260
"""The length of the details from which they get more of a wide page than the photos do."""
_PHOTO_HEIGHT, _LEAD, _GAP = 46, 16, 5.0
"""In units. Photos over a short text are taller by `_LEAD`."""
_LONGEST_BESIDE_LOGO = 11
"""The length of a title's longest word, up to which one logo stands beside it and takes no height from the photos."""
_WORDS_GROWTH = 0.22
"""The share of any further height that goes to the words."""


def bannered(stage: Stage, top: Node) -> Node:
    """A short price stands on a tag at the foot of the photos, and a short close on a band at the foot of the page."""
    copy = stage.copy
    if stage.wide:
        share = 0.62 if copy.detail_length > _LONG_TEXT else 0.5
        return panels((stack(top, caption(stage), gap=4, air=0.4), "paper"), (_photos, "paper"), share=share)
    tagged = stage.purpose in ("offer", "advert") and 0 < length(copy.price) <= _LONGEST_PRICE and not stage.low_ink
    footer = not stage.qr and 0 < length(copy.close) <= _LONGEST_FOOTER and "action" in (p.role for p in copy.close)
    details = in_order(copy.middle, () if tagged else copy.price, copy.facts)
    if len(stage.logos) == 1 and copy.longest_word <= _LONGEST_BESIDE_LOGO:
        top = beside(without_logo(top), logo, share=0.72, gap=4, hug=1, anchor=0)
    words = stack(top, caption(stage, details, closed=not footer), gap=4.8, air=0.3)
    body = _under_photos(words, big_price(copy.price, 10.5) if tagged else None)
    return bands((body, "paper"), (styled(close(stage), zoom=0.9), "deep")) if footer else body


def under_band(frame: Frame, width: float) -> Laid:
    """The photos from edge to edge, touching the band above them."""
    reach = frame.space(BAND_PADDING)

    def around(shown: Laid) -> Laid:
        def place(box: Box) -> list[Mark]:
            whole = frame.stage.bled(box)._replace(top=box.top - reach)
            several = len(frame.stage.photos) > 1
            return photo_grid(frame, whole) if several or fills(frame.stage.photos[0], whole) else shown.place(box)

        return replace(shown, place=place, grow=lambda height: around(shown.grown(height)))

    return _photos(frame, width) if frame.stage.low_ink else around(_photos(frame, width))


def _photos(frame: Frame, width: float, height: float = _PHOTO_HEIGHT) -> Laid:
    return replace(photo(frame, width, "bleed", height), stretch=3)


def _under_photos(words: Node, price: Node | None) -> Node:
    """The photos take all the height that the words leave, up to the top of the page."""

    def lay(frame: Frame, width: float) -> Laid | None:
        brevity = min(1.0, max(0.0, 2 - 2 * frame.stage.copy.detail_length / _LONG_TEXT))
        shown = _photos(frame, width, _PHOTO_HEIGHT + _LEAD * brevity)
        text, tag = words(frame, width), price and _tag(frame, price, width)
        if text is None:
            return shown
        # The tag hangs a third of its height below the photos.
        hang = tag.height / 3 if tag else 0
        gap = _GAP * frame.stage.unit * min(1.0, frame.zoom**0.5) + hang
        natural = shown.height + gap + text.height

        def grow(height: float) -> Laid:
            grown = text.grown(text.height + _WORDS_GROWTH * (height - natural))

            def place(box: Box) -> list[Mark]:
                room = box._replace(top=frame.stage.safe.top, bottom=box.bottom - grown.height - gap)
                hung = tag.put(room.moved(0, hang), 1) if tag else []
                return [*shown.grown(room.height).put(room), *hung, *grown.put(box, 1)]

            return replace(holding([text], width, height, place, grow), stretch=3)

        return grow(natural)

    return lay


def _tag(frame: Frame, price: Node, width: float) -> Laid | None:
    """A slab with a slanted end, which runs off the side of the page where lines start."""
    inside, pad = frame.on("accent").aligning("start"), frame.space(2.4)
    laid = price(replace(inside, palette=replace(inside.palette, accent=inside.palette.ink)), 0.6 * width)
    if laid is None:
        return None
    words = laid.grown(laid.height)

    def place(box: Box) -> list[Mark]:
        slot, full, onward = inside.slot(box, words.width), frame.stage.full.grown(1), -1 if frame.mirrored else 1
        start, end = (full.right, slot.left) if frame.mirrored else (full.left, slot.right)
        foot, tip = end + onward * pad, end + onward * (pad + 0.25 * box.height)
        slab = ((start, box.top), (tip, box.top), (foot, box.bottom), (start, box.bottom))
        return [Fill((slab,), inside.palette.paper), *words.put(slot)]

    return Laid(width, words.height + 2 * pad, place)
