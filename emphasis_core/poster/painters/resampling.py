"""A Picture's pixels as they lie on the page: scaled, turned or tilted."""

import numpy as np
from PIL import Image

from emphasis_core.poster.geometry import Box
from emphasis_core.poster.scene.items import Picture
from emphasis_core.poster.scene.paths import Matrix, combined, keeps_axes, scale_of

# By whether the axes swap, and whether the result then runs leftward and upward.
_TURNS = {
    (False, True, False): Image.Transpose.FLIP_LEFT_RIGHT,
    (False, False, True): Image.Transpose.FLIP_TOP_BOTTOM,
    (False, True, True): Image.Transpose.ROTATE_180,
    (True, False, False): Image.Transpose.TRANSPOSE,
    (True, False, True): Image.Transpose.ROTATE_90,
    (True, True, False): Image.Transpose.ROTATE_270,
    (True, True, True): Image.Transpose.TRANSVERSE,
}


def resampled(picture: Picture, matrix: Matrix, box: Box, part: Box) -> Image.Image:
    """One part of a picture that `matrix` puts in `box`. Both boxes are in whole pixels of the page."""
    if keeps_axes(matrix):
        return _scaled(_oriented(picture.image, matrix), box, part)
    return _warped(picture, matrix, part)


def _oriented(image: Image.Image, matrix: Matrix) -> Image.Image:
    xx, yx, xy, yy = matrix[:4]
    turn = _TURNS.get((abs(xy) > abs(xx), xx + xy < 0, yx + yy < 0))
    return image if turn is None else image.transpose(turn)


def _scaled(image: Image.Image, box: Box, part: Box) -> Image.Image:
    """That part of an image which is stretched over a box."""
    across, down = image.width / box.width, image.height / box.height
    left, top, right, bottom = part.moved(-box.left, -box.top)
    source = left * across, top * down, min(image.width, right * across), min(image.height, bottom * down)
    return image.resize((int(part.width), int(part.height)), Image.Resampling.BILINEAR, source, reducing_gap=2)


def _warped(picture: Picture, matrix: Matrix, part: Box) -> Image.Image:
    """That part of a tilted picture, transparent around it."""
    box, scale = picture.box, scale_of(matrix)
    size = (
        max(1, min(picture.image.width, round(box.width * scale))),
        max(1, min(picture.image.height, round(box.height * scale))),
    )
    # A clear rim, so that the picture's edges are smoothed too.
    rimmed = picture.image.resize(size, Image.Resampling.BILINEAR).convert("RGBA").crop(Box(0, 0, *size).grown(1))
    across, down = box.width / size[0], box.height / size[1]
    xx, yx, xy, yy, dx, dy = combined((across, 0, 0, down, box.left - across, box.top - down), matrix)
    forward = np.array([[xx, xy, dx - part.left], [yx, yy, dy - part.top], [0, 0, 1]])
    inverse = np.linalg.pinv(forward)[:2].ravel().tolist()
    whole = int(part.width), int(part.height)
    return rimmed.transform(whole, Image.Transform.AFFINE, inverse, Image.Resampling.BILINEAR)
