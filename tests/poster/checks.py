"""What must hold of every poster, and the texts and pictures that the poster tests share."""

import io
import json
import unicodedata
from dataclasses import replace
from importlib.resources import files
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np
from PIL import Image

from emphasis_core.poster.compose import safe_box
from emphasis_core.poster.geometry import bounds
from emphasis_core.poster.painters.raster import paint
from emphasis_core.poster.scene.items import Text

FIXTURES = Path(__file__).parents[1] / "fixtures"
BRIEFS = [json.loads(line) for line in (FIXTURES / "briefs.jsonl").read_text(encoding="utf-8").splitlines()]
# Model-written, like the briefs.
TEXTS = [line.replace("\\n", "\n") for line in (FIXTURES / "texts.txt").read_text(encoding="utf-8").splitlines()]


def sample_photo(name="coffee.png"):
    """One of scikit-image's CC0 and public-domain pictures."""
    return (files("skimage") / "data" / name).read_bytes()


def saved(image, format, **options):
    buffer = io.BytesIO()
    image.save(buffer, format, **options)
    return buffer.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))


def letters(word):
    return [c for c in unicodedata.normalize("NFKD", word.upper()) if unicodedata.category(c)[0] in "LN"]


def check_layout(emphasis, scene):
    words = scene.words
    # A dash between two parts may give way to the break between them.
    shown = {word.index for word in words}
    wanted = [n for n, word in enumerate(emphasis.words) if n in shown or word.text.strip("-–—~|·•/")]
    assert [word.index for word in words] == wanted
    safe = safe_box(scene.size).grown(0.51)
    for word in words:
        assert letters(word.shaped.text) == letters(emphasis.words[word.index].text)
        assert all(glyph.id for glyph in word.shaped.glyphs), f"{word.shaped.text} has a missing glyph"
        assert word.size > 0
        assert word.box.within(safe) == word.box, f"{word.shaped.text} is outside the margins"
    for (one, box), (other, other_box) in combinations([(word, word.box) for word in words], 2):
        if box.touches(other_box):
            assert not _upright(one, one.slant).touches(_upright(other, one.slant).grown(-0.01)), "words overlap"
    for one, following in pairwise(words):
        above = _upright(following, one.slant).bottom < _upright(one, one.slant).top
        beside = not (one.box.left < following.box.right and following.box.left < one.box.right)
        assert not above or beside, f"{following.shaped.text} stands above {one.shaped.text}"
    assert set(emphasis.selected) <= {word.index for word in words if word.emphasized}
    headline = [word for word in words if emphasis.roles[word.index] == "headline"]
    large = [word.size for word in headline if word.emphasized]
    assert all(word.size < min(large, default=np.inf) for word in headline if not word.emphasized)


def _upright(word, slant):
    return bounds([(x, y - slant * x) for x, y in word.outline])


def luminance(pixels):
    values = np.asarray(pixels, float) / 255
    return np.where(values <= 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4) @ (0.2126, 0.7152, 0.0722)


def worst_contrast(scene, scale=1.0):
    """Paint the poster without its words, and compare each word's colour with every pixel that its glyphs cover."""
    art = tuple(item for item in scene.items if not (isinstance(item, Text) and item.index is not None))
    behind = np.asarray(paint(replace(scene, items=art), scale))
    ratios = []
    for color in {word.color for word in scene.words}:
        inked = [replace(word, color=(255, 255, 255)) for word in scene.words if word.color == color]
        inked = [word for word in inked if any(glyph.color is None for glyph in word.shaped.glyphs)]
        covered = np.asarray(paint(replace(scene, paper=(0, 0, 0), items=tuple(inked)), scale))[..., 0] > 0
        if covered.any():
            ratio = (luminance(behind[covered]) + 0.05) / (luminance(color) + 0.05)
            ratios.append(np.maximum(ratio, 1 / ratio).min())
    return min(ratios)
