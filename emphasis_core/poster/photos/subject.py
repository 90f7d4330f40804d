"""What matters in a photo: its faces, and whatever else stands out from its surroundings."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageFilter

from emphasis_core.poster.geometry import Box
from emphasis_core.poster.photos.faces import find_faces

_THUMBNAIL, _CELLS = 96, 24
_BYSTANDER = 0.4
"""A face narrower than this share of the widest is in the background, and a crop may lose it."""


@dataclass(frozen=True, eq=False)
class Subject:
    """Places are in shares of the photo's width and height."""

    aspect: float
    thumbnail: Image.Image
    heads: tuple[Box, ...]
    """What a crop must keep whole: people's heads or, if there are none, the thing that stands out."""
    has_faces: bool
    points: np.ndarray
    """A row for each cell of a grid: its x, its y and its share of the interest."""


def find_subject(photo: Image.Image) -> Subject:
    thumbnail = photo.resize((_THUMBNAIL, _THUMBNAIL), Image.Resampling.BOX, reducing_gap=3)
    interest = _interest(thumbnail)
    faces = find_faces(photo)
    heads = [face for face in faces if face.width >= _BYSTANDER * max(other.width for other in faces)]
    step = _THUMBNAIL // _CELLS
    cells = interest.reshape(_CELLS, step, _CELLS, step).sum(axis=(1, 3))
    y, x = (np.mgrid[:_CELLS, :_CELLS] + 0.5) / _CELLS
    points = np.stack([x.ravel(), y.ravel(), cells.ravel()], axis=1)
    return Subject(photo.width / photo.height, thumbnail, tuple(heads or [_extent(interest)]), bool(heads), points)


def _interest(thumbnail: Image.Image) -> np.ndarray:
    """Each pixel's share: high where there is detail, in colours unlike the photo's rim, and near the middle."""
    color = np.asarray(thumbnail.convert("YCbCr"), np.float32) / 255
    rim = np.concatenate([color[:4], color[-4:], color[:, :4].swapaxes(0, 1), color[:, -4:].swapaxes(0, 1)])
    distinct = np.linalg.norm((color - np.median(rim, (0, 1))) * (1, 2.5, 2.5), axis=-1)
    detail = _blurred(np.hypot(*np.gradient(color[..., 0])) * 8)
    y, x = np.mgrid[-1 : 1 : _THUMBNAIL * 1j, -1 : 1 : _THUMBNAIL * 1j]
    # Heads are at the top of a subject, and a crop that loses them is the worst kind.
    placed = np.exp(-0.7 * (x**2 + y**2)) * (1 - 0.4 * y)
    interest = ((detail + 0.02) * (0.3 + _blurred(distinct)) * placed) ** 2
    return interest / interest.sum()


def _extent(interest: np.ndarray) -> Box:
    """The box around most of the interest. It reaches further up than down, for an animal's head and ears."""
    left, right = np.searchsorted(interest.sum(axis=0).cumsum(), (0.03, 0.97)).tolist()
    top, bottom = np.searchsorted(interest.sum(axis=1).cumsum(), (0.012, 0.9)).tolist()
    extent = Box(*(edge / _THUMBNAIL for edge in (left, top, right + 1, bottom + 1)))
    return extent.grown(0.015).within(Box(0, 0, 1, 1))


def _blurred(values: np.ndarray) -> np.ndarray:
    image = Image.fromarray((np.minimum(values, 1) * 255).astype(np.uint8)).filter(ImageFilter.GaussianBlur(3))
    return np.asarray(image, np.float32) / 255
