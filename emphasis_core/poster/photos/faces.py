"""Where a photo has faces, which a crop must keep and text must not cover."""

from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from PIL import Image

from emphasis_core.poster.geometry import Box


@cache
def _detector() -> Any:
    from skimage.feature import Cascade

    # Read from the package's own folder, since skimage.data would download whatever it lacks.
    return Cascade(str(files("skimage") / "data" / "lbpcascade_frontalface_opencv.xml"))


def find_faces(photo: Image.Image) -> list[Box]:
    """Heads seen from the front, with their hair, in shares of the photo's width and height."""
    small = photo.convert("L")
    small.thumbnail((384, 384))
    width, height = small.size
    if min(width, height) < 48:
        return []
    found = _detector().detect_multi_scale(np.asarray(small), 1.2, 1, (26, 26), (min(width, height),) * 2, 6)
    faces = (
        Box(f["c"] / width, f["r"] / height, (f["c"] + f["width"]) / width, (f["r"] + f["height"]) / height)
        for f in found
    )
    return [face.part(-0.1, -0.55, 1.1, 1.1).within(Box(0, 0, 1, 1)) for face in faces]
