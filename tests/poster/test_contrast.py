"""Contrast, measured on painted pixels."""

from itertools import cycle

import numpy as np
import pytest
from PIL import Image

from emphasis_core import Design, analyze, make_poster
from emphasis_core.poster.art.backgrounds import BACKGROUNDS
from emphasis_core.poster.compose import compose
from emphasis_core.poster.palettes import PALETTES
from tests.poster.checks import FLYERS, STYLES, TEXTS, check_layout, flyer, sample_photo, saved, worst_contrast


def contrast_of(text, **design):
    emphasis = flyer(text) if text in FLYERS else analyze(text)
    scene = compose(emphasis, Design(**design)).scene
    check_layout(emphasis, scene)
    return worst_contrast(scene)


@pytest.mark.parametrize("style", STYLES)
def test_every_style_in_a_share_of_the_palettes(style):
    for number, (palette, purpose) in list(enumerate(zip(PALETTES, cycle(FLYERS), strict=False)))[
        STYLES.index(style) % 6 :: 6
    ]:
        size = ("320x400", "480x252", "272x480")[(number + number // len(FLYERS)) % 3]
        assert contrast_of(purpose, style=style, palette=palette, size=size, seed=number) >= 4.5, palette


@pytest.mark.parametrize("background", BACKGROUNDS)
def test_every_background_in_every_palette(background):
    for number, palette in enumerate(PALETTES):
        style = STYLES[number % len(STYLES)]
        assert contrast_of(TEXTS[5], style=style, palette=palette, background=background, size="400x500") >= 4.5, (
            palette
        )


@pytest.mark.parametrize("style", STYLES)
def test_every_style_on_photos(style):
    speckle = saved(Image.fromarray(np.random.default_rng(0).integers(0, 2, (250, 200, 3), np.uint8) * 255), "PNG")
    photos = [speckle, *map(sample_photo, ("rocket.jpg", "astronaut.png", "horse.png"))]
    cases = list(enumerate(zip(photos, ("auto", "auto", "auto", "sunshine"), strict=True)))
    for number, (photo, palette) in cases if style in ("photo", "cover", "duotone") else cases[len(style) % 2 :: 2]:
        assert contrast_of(TEXTS[5 + number], style=style, photo=photo, palette=palette, size="400x500") >= 4.5


@pytest.mark.parametrize("background", sorted(set(BACKGROUNDS) - {"plain"}))
def test_art_is_seeded(background):
    def painted(seed):
        design = Design(style="slab", palette="midnight", background=background, size="300x400", seed=seed)
        return make_poster(TEXTS[21], design).to_bytes()

    assert painted(1) == painted(1)
    assert len({painted(seed) for seed in range(4)}) > 1


def test_own_colours_are_used_as_given_with_a_warning_if_weak():
    weak = make_poster(TEXTS[0], Design(style="swiss", colors=("#fff", "#111", "#fc0"), size="300x400"))
    assert weak.to_image().getpixel((2, 2)) == (255, 255, 255)
    assert [notice.split(":1")[0] for notice in weak.notices] == ["The accent colour has a contrast of 1.5"]
    assert make_poster(TEXTS[0], Design(colors=("#fff", "#111", "#a00"))).notices == ()
