"""A photo as a poster's background: first it decides the text's box and colours, then the text decides its scrim."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from PIL import Image

from emphasis_core.poster.color import Color
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.palettes import Palette
from emphasis_core.poster.photos.decode import load_photo, pixel_count
from emphasis_core.poster.photos.framing import Framing, Survey, frame_photo, region, under
from emphasis_core.poster.photos.tones import add_scrim, photo_palette
from emphasis_core.poster.scene.items import Picture, Text

_SMALL = (384, 384)


@lru_cache(maxsize=3)
def _survey(data: bytes) -> Survey:
    # From a decode of one fixed size, so that a thumbnail is framed as its poster is.
    return Survey(load_photo(data, _SMALL))


class Backdrop:
    def __init__(self, data: bytes, page: Box, full: Box, safe: Box, *, share: float | None, mirrored: bool) -> None:
        """`share` is how much of the safe box the text needs, or None if it covers all of it."""
        self.data, self.full, self.survey = data, full, _survey(data)
        if share is None:
            self.framing = Framing(self.survey.best_crop(full), full, safe)
        else:
            self.framing = frame_photo(self.survey, page, full, safe, share=share, mirrored=mirrored)

    @property
    def palette(self) -> Palette:
        framing, thumbnail = self.framing, self.survey.thumbnail
        tones = np.asarray(thumbnail.convert("L"))
        if framing.text.touches(framing.picture):
            tones = region(tones, under(framing.text, framing.picture, framing.crop))
        return photo_palette(thumbnail, light=bool(np.percentile(tones, 25) > 150))

    @property
    def enlargement(self) -> float:
        width = math.sqrt(pixel_count(self.data) * self.survey.aspect)
        return self.framing.picture.width / (width * self.framing.crop.width)

    def picture(self, words: Sequence[Text], paper: Color, resolution: float) -> Picture:
        box, crop = self.framing.picture, self.framing.crop
        size = max(1, round(box.width * resolution)), max(1, round(box.height * resolution))
        # Decoded for the whole page, so that every edit and every thumbnail finds it in the cache.
        cover = round(self.full.width * resolution), round(self.full.height * resolution)
        photo = load_photo(self.data, _SMALL if max(cover) <= _SMALL[0] else cover)
        source = Box(0, 0, *photo.size).part(*crop).within(Box(0, 0, *photo.size))
        image = photo.resize(size, Image.Resampling.BICUBIC, box=source)
        add_scrim(image, box, [word for word in words if not word.backed], paper)
        return Picture(image, box)
