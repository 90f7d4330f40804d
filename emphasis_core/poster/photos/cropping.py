"""Crops a photo to a slot of the poster, so that heads stay whole inside the slot's outline."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np
from PIL import Image

from emphasis_core.poster.geometry import Box, Point, union
from emphasis_core.poster.palettes import Palette
from emphasis_core.poster.photos.decode import load_photo, pixel_count
from emphasis_core.poster.photos.subject import Subject, find_subject
from emphasis_core.poster.photos.tones import is_dark, is_pale, photo_palette
from emphasis_core.poster.scene.items import Picture

Outline = Literal["box", "arch", "circle"]
"""An arch has a half circle for its top. A circle is the oval that fills the slot."""

_SMALL = 384
_ZOOMS = (0.88, 0.76, 0.64, 0.52)
"""The closer crops that are tried when a round outline cuts a face, as shares of the widest."""


@dataclass(frozen=True)
class _Worth:
    """What a crop gains by keeping all of a thing."""

    heads: float = 6.0
    """A cut head spoils a poster, whatever else is kept."""
    headroom: float = 0.5
    """Some air around the heads."""
    interest: float = 1.0
    middle: float = 0.25
    """Heads near the middle, and a little above it."""


_WORTH = _Worth()


def crop_photo(
    data: bytes, box: Box, *, focus: Point | None = None, resolution: float = 1.0, outline: Outline = "box"
) -> Picture:
    """The part of the photo that `photo_window` names, over the box, with `resolution` pixels to each of its units."""
    window = photo_window(data, box, focus=focus, outline=outline)
    size = max(1, round(box.width * resolution)), max(1, round(box.height * resolution))
    # Decoded at one of a few sizes, so that every edit and every thumbnail finds it in the cache.
    aspect = subject_of(data).aspect
    needed = size[1] / window.height * min(aspect, 1)
    side = _SMALL * 2 ** max(0, math.ceil(math.log2(needed / _SMALL)))
    photo = load_photo(data, (side, side))
    whole = Box(0, 0, *photo.size)
    return Picture(photo.resize(size, Image.Resampling.BICUBIC, box=whole.part(*window).within(whole)), box)


def photo_window(data: bytes, box: Box, *, focus: Point | None = None, outline: Outline = "box") -> Box:
    """The part of the photo that shows in the box, in shares of its width and height. `focus` moves its centre."""
    aspect = box.width / box.height
    subject = subject_of(data)
    best, _, zoom = _best_crop(subject, _rounded(aspect), outline)
    width, height = (zoom * length for length in widest_window(subject, aspect))
    x, y = focus or best.center
    left, top = min(max(x - width / 2, 0), 1 - width), min(max(y - height / 2, 0), 1 - height)
    return Box(left, top, left + width, top + height)


def photo_fit(data: bytes, aspect: float, outline: Outline = "box") -> float:
    """How well a slot of this shape keeps the subject, from 0 to 1. It is 0.8 or more if every head is whole."""
    return _best_crop(subject_of(data), _rounded(aspect), outline)[1]


def subject_aspects(data: bytes) -> tuple[float, float]:
    """The least and the greatest width over height of a plain slot that keeps every head whole."""
    subject = subject_of(data)
    heads = union(subject.heads)
    return subject.aspect * min(1.0, 1.06 * heads.width), subject.aspect / min(1.0, 1.06 * heads.height)


def photo_enlargement(data: bytes, box: Box, outline: Outline = "box") -> float:
    """How many of the poster's pixels lie along one of the photo's."""
    width = math.sqrt(pixel_count(data) * subject_of(data).aspect)
    return box.width / (width * photo_window(data, box, outline=outline).width)


def palette_of(data: bytes, *, shaded: bool = False) -> Palette:
    """Colours drawn from the photo: dark paper for a dark one. Paper that is `shaded` over it is seldom light."""
    return _palette(subject_of(data), shaded)


@lru_cache(maxsize=16)
def subject_of(data: bytes) -> Subject:
    # From a decode of one fixed size, so that a thumbnail is cropped as its poster is.
    return find_subject(load_photo(data, (_SMALL, _SMALL)))


@lru_cache(maxsize=3)
def _palette(subject: Subject, shaded: bool) -> Palette:
    thumbnail = subject.thumbnail
    return photo_palette(thumbnail, light=is_pale(thumbnail) if shaded else not is_dark(thumbnail))


def _rounded(aspect: float) -> float:
    """Slots within a hundredth of each other share one search."""
    return math.exp(round(math.log(aspect), 2))


def widest_window(subject: Subject, aspect: float) -> Point:
    """The width and the height of the largest crop of that shape, in shares of the photo's."""
    return min(1.0, aspect / subject.aspect), min(1.0, subject.aspect / aspect)


@lru_cache(maxsize=256)
def _best_crop(subject: Subject, aspect: float, outline: Outline) -> tuple[Box, float, float]:
    """The crop, its fit and its zoom."""
    _, crop, heads, fit = widest = _placed(subject, aspect, outline, 1.0)
    zoom = 1.0
    if heads < 1 and outline != "box" and subject.has_faces:
        tried = [(widest, 1.0), *((_placed(subject, aspect, outline, closer), closer) for closer in _ZOOMS)]
        (_, crop, _, fit), zoom = max(tried, key=lambda each: each[0][0])
    return crop, fit, zoom


def _placed(subject: Subject, aspect: float, outline: Outline, zoom: float) -> tuple[float, Box, float, float]:
    """The best place for a crop of one size: its worth, the crop, how whole it keeps the heads, and its fit."""
    width, height = (zoom * length for length in widest_window(subject, aspect))
    steps = 41 if zoom == 1 else 11
    across, down = (np.linspace(0, 1 - length, steps if length < 1 else 1) for length in (width, height))
    lefts, tops = (each.reshape(-1, 1) for each in np.meshgrid(across, down))

    def inside(points: np.ndarray) -> np.ndarray:
        return _inside((points[:, 0] - lefts) / width, (points[:, 1] - tops) / height, aspect, outline)

    def rims(margin: float) -> np.ndarray:
        """For each crop and head, the share of an oval around the head that shows."""
        angles = np.linspace(0, 2 * np.pi, 24, endpoint=False)
        unit = np.stack([np.cos(angles), np.sin(angles)], axis=1) * margin / 2
        ovals = [head.center + unit * (head.width, head.height) for head in subject.heads]
        return inside(np.clip(np.concatenate(ovals), 0, 1)).reshape(len(lefts), len(ovals), -1).mean(axis=2)

    shown = rims(1.0)
    if subject.has_faces:
        # A face that is halved is worse than one that is left out.
        heads = (shown**3 - 1.2 * shown * (1 - shown)).mean(axis=1)
    else:
        # A thing that cannot be kept whole is better centred than kept whole on one side.
        heads = (shown[:, 0] > 0.9) * shown[:, 0]
    interest = inside(subject.points) @ subject.points[:, 2]
    x, y = union(subject.heads).center
    astray = np.hypot((x - lefts[:, 0]) / width - 0.5, (y - tops[:, 0]) / height - 0.42)
    worth = (
        _WORTH.heads * heads
        + _WORTH.headroom * rims(1.25).mean(axis=1) * heads.clip(0)
        + _WORTH.interest * interest
        - _WORTH.middle * astray
    )
    best = int(worth.argmax())
    left, top, whole = float(lefts[best, 0]), float(tops[best, 0]), float(heads[best])
    kept = float(interest[best])
    fit = 0.8 + 0.2 * kept if whole > 0.93 else 0.7 * (max(0.0, whole) if subject.has_faces else kept**2)
    return float(worth[best]), Box(left, top, left + width, top + height), whole, min(1.0, fit)


def _inside(x: np.ndarray, y: np.ndarray, aspect: float, outline: Outline) -> np.ndarray:
    """Which points, in shares of a slot, lie within its outline."""
    slack = 1e-6
    if outline == "circle":
        return np.hypot(x - 0.5, y - 0.5) <= 0.5 + slack
    within = (abs(x - 0.5) <= 0.5 + slack) & (abs(y - 0.5) <= 0.5 + slack)
    if outline == "arch":
        radius = min(aspect / 2, 1.0)
        sideways = np.maximum(abs(x - 0.5) * aspect - (aspect / 2 - radius), 0)
        within &= np.hypot(sideways, np.maximum(radius - y, 0)) <= radius + slack
    return within
