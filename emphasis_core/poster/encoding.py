"""Scenes as the bytes of a file, and what a format's limits mean for them."""

import os
from pathlib import Path

from PIL import Image

from emphasis_core.errors import EmphasisError, unknown_name
from emphasis_core.poster.painters.bitmaps import bands_to_png, to_jpeg
from emphasis_core.poster.painters.raster import bands, paint, pixel_size
from emphasis_core.poster.scene.items import Scene
from emphasis_core.poster.sizes import MAX_PIXELS, MAX_SIDE, MM_PER_INCH, PRINT_DPI, SIZES, most_dpi

MEDIA_TYPES = {"png": "image/png", "jpg": "image/jpeg", "pdf": "application/pdf", "svg": "image/svg+xml"}
