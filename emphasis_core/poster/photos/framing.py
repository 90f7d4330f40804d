"""A photo and a page in; a crop that keeps the subject, and a calm box for the text, out."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageFilter

from emphasis_core.poster.geometry import Box
from emphasis_core.poster.photos.faces import find_faces

_THUMBNAIL = 96
# Above this cost no region is calm enough, and the text gets a panel.
_TOO_BUSY = 0.62


@dataclass(frozen=True)
class Framing:
    crop: Box
    """In shares of the photo's width and height."""
    picture: Box
    text: Box


class Survey:
    """Where a photo has detail, and where its subject is likely to be."""

    def __init__(self, photo: Image.Image) -> None:
        self.aspect = photo.width / photo.height
        self.thumbnail = photo.resize((_THUMBNAIL, _THUMBNAIL), Image.Resampling.BOX, reducing_gap=3)
        color = np.asarray(self.thumbnail.convert("YCbCr"), np.float32) / 255
        down, across = np.gradient(color[..., 0])
        self.edges = np.hypot(down, across)
        rim = np.concatenate([color[:4], color[-4:], color[:, :4].swapaxes(0, 1), color[:, -4:].swapaxes(0, 1)])
        distinct = np.linalg.norm((color - np.median(rim, (0, 1))) * (1, 2.5, 2.5), axis=-1)
        skin = (abs(color[..., 1] - 0.43) < 0.06) & (abs(color[..., 2] - 0.59) < 0.045) & (color[..., 0] > 0.25)
        y, x = np.mgrid[-1 : 1 : _THUMBNAIL * 1j, -1 : 1 : _THUMBNAIL * 1j]
        detail = _blurred(np.minimum(self.edges * 8, 1))
        interest = (
            (detail + 0.02) * (0.3 + _blurred(np.minimum(distinct + 0.4 * skin, 1))) * np.exp(-0.7 * (x**2 + y**2))
        )
        # Heads are at the top of a subject, and a crop that loses them is the worst kind.
        interest = (interest * (1 - 0.4 * y)) ** 2
        self.subject = interest / interest.sum()
        faces = find_faces(photo)
        for face in faces:
            head = region(self.subject, face)
            head += 1.5 / sum(region(self.subject, each).size for each in faces)
        self.subject /= self.subject.sum()

    def crops(self, aspect: float) -> list[tuple[float, Box]]:
        """Crops of the given shape, each with the share of the subject that it keeps clear of its edges."""
        width, height = min(1.0, aspect / self.aspect), min(1.0, self.aspect / aspect)
        options = []
        for step in sorted(range(17), key=lambda step: abs(step - 8)):
            left, top = (1 - width) * step / 16, (1 - height) * step / 16
            crop = Box(left, top, left + width, top + height)
            kept = region(self.subject, crop).sum() + region(self.subject, crop.part(0.15, 0.15, 0.85, 0.85)).sum()
            options.append((float(kept), crop))
        return options

    def best_crop(self, box: Box) -> Box:
        return max(self.crops(box.width / box.height), key=lambda option: round(option[0], 3))[1]

    def cost(self, part: Box, crop: Box) -> float:
        """How badly text would sit on a part of the photo: its detail, its range of tone, and the subject it hides."""
        hidden = region(self.subject, part).sum() / max(1e-6, region(self.subject, crop).sum())
        tone = region(np.asarray(self.thumbnail.convert("L")), part).std() / 255
        detail = region(self.edges, part).mean()
        return float(9 * detail + 0.8 * tone + 0.7 * hidden * min(1.0, detail * 60))


def region(values: np.ndarray, part: Box) -> np.ndarray:
    left, top, right, bottom = (round(edge * _THUMBNAIL) for edge in part)
    left, top = min(max(left, 0), _THUMBNAIL - 1), min(max(top, 0), _THUMBNAIL - 1)
    return values[top : max(bottom, top + 1), left : max(right, left + 1)]


def under(box: Box, picture: Box, crop: Box) -> Box:
    """The part of the photo that lies under a box of the page."""
    x, y = (box.left - picture.left) / picture.width, (box.top - picture.top) / picture.height
    return crop.part(x, y, x + box.width / picture.width, y + box.height / picture.height)


def frame_photo(survey: Survey, page: Box, full: Box, safe: Box, *, share: float, mirrored: bool) -> Framing:
    """Give the text about `share` of the safe box: on the photo where that is calm, else on a panel beside it."""
    if page.width > 1.25 * page.height:
        share = min(share + 0.05, 0.7)
        boxes = [safe.part(0, 0, share, 1), safe.part(1 - share, 0, 1, 1)][:: -1 if mirrored else 1]
        margin = safe.left
        picture = (
            full._replace(right=boxes[0].left - margin) if mirrored else full._replace(left=boxes[0].right + margin)
        )
    else:
        boxes = [safe.part(0, 1 - share, 1, 1), safe.part(0, 0, 1, share)]
        picture = full._replace(bottom=boxes[0].top - 0.8 * safe.left)
    crops = survey.crops(full.width / full.height)
    most = max(kept for kept, _ in crops)
    options = [
        (survey.cost(under(box, full, crop), crop) + (most - kept), Framing(crop, full, box))
        for kept, crop in crops
        if kept >= 0.8 * most
        for box in boxes
    ]
    cost, framing = min(options, key=lambda option: round(option[0], 3), default=(_TOO_BUSY, None))
    return framing if framing and cost < _TOO_BUSY else Framing(survey.best_crop(picture), picture, boxes[0])


def _blurred(values: np.ndarray) -> np.ndarray:
    image = Image.fromarray((values * 255).astype(np.uint8)).filter(ImageFilter.GaussianBlur(3))
    return np.asarray(image, np.float32) / 255
