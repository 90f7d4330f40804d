"""Crops a photo that runs on under the words, so that its subject shows where they leave room."""

import numpy as np

from emphasis_core.poster.geometry import Box, Point
from emphasis_core.poster.photos.cropping import subject_of, widest_window

_STEPS = 13
_SOFT = 0.1
"""The share of the box over which a thing near the words counts for less and less."""
_HEADS, _CENTRED = 2.0, 0.25
"""What whole heads are worth, and a subject in the middle of the room, against all of the photo's interest."""


def framed(data: bytes, box: Box, room: Box) -> tuple[Point, float]:
    """The best focus for a photo that fills `box` and is seen well only in `room`, and its worth, up to 1."""
    subject = subject_of(data)
    width, height = widest_window(subject, box.width / box.height)
    across, down = (np.linspace(0, 1 - length, _STEPS if length < 0.999 else 1) for length in (width, height))
    lefts, tops = (each.reshape(-1, 1) for each in np.meshgrid(across, down))
    # In shares of the box.
    left, right = ((edge - box.left) / box.width for edge in (room.left, room.right))
    top, bottom = ((edge - box.top) / box.height for edge in (room.top, room.bottom))
    x, y = (subject.points[:, 0] - lefts) / width, (subject.points[:, 1] - tops) / height
    depths = [(x - left, left > 0.01), (right - x, right < 0.99), (y - top, top > 0.01), (bottom - y, bottom < 0.99)]
    seen = np.min([(depth / _SOFT + 0.3).clip(0, 1) if shaded else depth >= 0 for depth, shaded in depths], axis=0)
    interest = subject.points[:, 2]
    astray = np.hypot(x @ interest - (left + right) / 2, y @ interest - (top + bottom) / 2)
    worth = seen @ interest - _CENTRED * astray
    if subject.has_faces:
        heads = np.array([head.grown(0.08 * head.width, 0.04 * head.height) for head in subject.heads]).clip(0, 1)
        x0, x1 = ((heads[:, n] - lefts) / width for n in (0, 2))
        y0, y1 = ((heads[:, n] - tops) / height for n in (1, 3))
        shown = (np.minimum(x1, right) - np.maximum(x0, left)).clip(0) / (x1 - x0)
        shown *= (np.minimum(y1, bottom) - np.maximum(y0, top)).clip(0) / (y1 - y0)
        astray = abs((x0.min(axis=1) + x1.max(axis=1)) / 2 - (left + right) / 2)
        worth = 0.5 + worth / 2 - _HEADS * (1 - shown**2).mean(axis=1) - _CENTRED * astray
    best = int(worth.argmax())
    return (float(lefts[best, 0]) + width / 2, float(tops[best, 0]) + height / 2), float(worth[best])
