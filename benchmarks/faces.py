"""How often a crop keeps a head whole, with BlazeFace and with scikit-image's cascade: python -m benchmarks.faces

Three sample portraits are pasted onto other photos, at random places and sizes, and some are turned or darkened.
"""

import io
import random
from collections.abc import Iterator
from importlib.resources import files
from unittest.mock import patch

import numpy as np
from PIL import Image, ImageEnhance
from skimage.feature import Cascade

from benchmarks.common import report
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.photos import cropping, faces, subject

SAMPLES = files("skimage") / "data"
PORTRAITS = {
    SAMPLES / "astronaut.png": Box(160, 25, 290, 180),
    SAMPLES / "camera.png": Box(160, 62, 270, 190),
    files("matplotlib") / "mpl-data" / "sample_data" / "grace_hopper.jpg": Box(150, 30, 370, 340),
}
"""Each with the box of its head, in pixels."""
GROUNDS = ("coffee.png", "rocket.jpg", "motorcycle_left.png", "brick.png", "grass.png")
SLOTS = (Box(0, 0, 400, 500), Box(0, 0, 500, 500), Box(0, 0, 640, 360))
CASCADE = Cascade(str(SAMPLES / "lbpcascade_frontalface_opencv.xml"))


def staged_photos(count: int) -> Iterator[tuple[bytes, Box]]:
    """Photos, each with the box of its head in shares."""
    chance = random.Random(0)
    for _ in range(count):
        path, head = chance.choice(list(PORTRAITS.items()))
        portrait = Image.open(str(path)).convert("RGB").rotate(chance.choice((0, 0, -20, 20)), center=head.center)
        scale, size = chance.uniform(70, 150) / head.height, chance.choice(((1200, 600), (900, 650), (600, 1000)))
        portrait = portrait.resize((round(portrait.width * scale), round(portrait.height * scale)))
        at = chance.randint(0, max(0, size[0] - portrait.width)), chance.randint(0, max(0, size[1] - portrait.height))
        photo = Image.open(str(SAMPLES / chance.choice(GROUNDS))).convert("RGB").resize(size)
        photo.paste(portrait, at)
        ImageEnhance.Brightness(photo).enhance(chance.choice((1, 1, 0.5))).save(file := io.BytesIO(), "JPEG")
        yield file.getvalue(), Box(*((edge * scale + at[n % 2]) / size[n % 2] for n, edge in enumerate(head)))


def cascade_faces(photo: Image.Image) -> list[Box]:
    small = photo.convert("L")
    small.thumbnail((384, 384))
    found = CASCADE.detect_multi_scale(np.asarray(small), 1.2, 1, (26, 26), (min(small.size),) * 2, 6)
    edges = ((f["c"], f["r"], f["c"] + f["width"], f["r"] + f["height"]) for f in found)
    boxes = (Box(*(edge / small.size[n % 2] for n, edge in enumerate(each))) for each in edges)
    return [box.part(-0.1, -0.55, 1.1, 1.1).within(Box(0, 0, 1, 1)) for box in boxes]


def is_whole(head: Box, window: Box) -> bool:
    kept = head.within(window)
    return max(kept.width, 0) * max(kept.height, 0) >= 0.97 * head.width * head.height


def main() -> None:
    photos, shares = list(staged_photos(100)), []
    for name, finder in (("the cascade", cascade_faces), ("BlazeFace", faces.find_faces)):
        with patch.object(subject, "find_faces", finder):
            kept = [is_whole(head, cropping.photo_window(data, slot)) for data, head in photos for slot in SLOTS]
        print(f"With {name}, the head is whole in {sum(kept)} of {len(kept)} crops.")
        shares.append(100 * sum(kept) / len(kept))
    report("heads kept whole, %", shares[1], shares[0], at_least=True)


if __name__ == "__main__":
    main()
