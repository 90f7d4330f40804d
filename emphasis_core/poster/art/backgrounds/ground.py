import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from emphasis_core.poster.geometry import Box, Point
from emphasis_core.poster.palettes import Palette


@dataclass(frozen=True, kw_only=True)
class Ground:
    """What a background knows of the poster that goes on top of it."""

    page: Box
    full: Box
    unit: float
    palette: Palette
    random: random.Random
    taken: Sequence[Box]
    focus: Point
    resolution: float
    """Below 1 for a thumbnail, whose textures need fewer pixels."""

    def is_free(self, box: Box) -> bool:
        return not any(box.touches(other) for other in self.taken)

    def generator(self) -> np.random.Generator:
        return np.random.default_rng(self.random.getrandbits(32))
