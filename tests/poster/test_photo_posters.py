"""Posters that a photo leads, and grids of photos."""

import itertools
import random
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from emphasis_core import Design, analyze
from emphasis_core.poster.compose import compose
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.painters.raster import paint
from emphasis_core.poster.palettes import PALETTES
from emphasis_core.poster.photos.cropping import subject_of
from emphasis_core.poster.photos.grids import grid
from emphasis_core.poster.scene.items import Picture, Shape
from tests.poster.checks import FLYERS, check_layout, flyer, labelled, sample_photo, saved, worst_contrast

SHAPES = ["400x500", "400x400", "360x640", "640x360", "600x200"]
SAMPLES = ["astronaut.png", "coffee.png", "rocket.jpg", "chelsea.png", "camera.png", "hubble_deep_field.jpg"]
NOISE = saved(Image.fromarray(np.random.default_rng(0).integers(0, 2, (300, 400, 3), np.uint8) * 255), "PNG")
HARD = [NOISE, *(saved(Image.new("RGB", (300, 200), color), "PNG") for color in ("white", "black", "grey"))]


def area(box):
    return box.width * box.height


@pytest.mark.parametrize("style", ["cover", "duotone", "photo"])
@pytest.mark.parametrize("size", SHAPES)
def test_words_can_be_read_on_the_real_pixels_of_any_photo(style, size):
    chance = random.Random(style + size)
    for photo in (NOISE, chance.choice(HARD[1:]), sample_photo(chance.choice(SAMPLES))):
        emphasis = flyer(chance.choice(["event", "offer", "advert", "quote", "greeting", "table"]))
        design = Design(style=style, size=size, photo=photo, palette=chance.choice(["auto", "auto", *PALETTES]))
        scene = compose(emphasis, design).scene
        check_layout(emphasis, scene)
        assert worst_contrast(scene) >= 4.5, (design, emphasis.text)


@pytest.mark.parametrize("purpose", sorted(set(FLYERS) - {"prohibition", "warning", "notice", "certificate"}))
def test_a_photo_leads_the_first_result(purpose):
    for size in ("a4", "square", "slide"):
        scene = compose(flyer(purpose), Design(size=size, photo=sample_photo()), resolution=0.05).scene
        (place,) = scene.photos
        assert area(place.box.within(scene.full)) > 0.28 * area(scene.full), size


def test_a_certificate_keeps_its_border_and_shows_a_photo_over_the_name():
    emphasis = flyer("certificate")
    result = compose(emphasis, Design(size="a4", photo=sample_photo()), resolution=0.05)
    (place,) = result.scene.photos
    name = [word for word in result.scene.words if emphasis.roles[word.index] == "name"]
    assert result.design.style in ("certificate", "award")
    assert place.box.height > 0.12 * result.scene.full.height
    assert place.box.bottom < min(word.box.top for word in name)


def test_photos_over_a_short_text_take_half_of_the_page_also_with_a_logo():
    photos, logo = [sample_photo(name) for name in SAMPLES[:3]], saved(Image.new("RGB", (90, 90), "navy"), "PNG")
    emphasis = analyze("Camera club show\n4 to 18 October\nThe Old Chapel\nFree entry")
    scene = compose(emphasis, Design(size="400x500", photo=photos, logo=logo)).scene
    check_layout(emphasis, scene)
    assert max(place.box.bottom for place in scene.photos) >= 250


def test_posters_with_one_photo_differ_in_their_type():
    texts = [f"{name} evening\nFriday 9 May, 7 pm\nTown Hall" for name in ("Book", "Film", "Chess", "Poetry", "Craft")]
    design = Design(size="400x500", style="cover", photo=sample_photo())
    assert len({compose(analyze(text), design, resolution=0.05).design.pairing for text in texts}) > 1


@pytest.mark.parametrize("size", SHAPES[:4])
def test_words_keep_off_a_face(size):
    photo = sample_photo("astronaut.png")
    scene = compose(flyer("greeting"), Design(style="cover", size=size, photo=photo)).scene
    (_, box, window), (head,) = *scene.photos, subject_of(photo).heads
    shares = zip(head.moved(-window.left, -window.top), (window.width, window.height) * 2, strict=True)
    face = box.part(*(edge / length for edge, length in shares))
    assert area(face.within(scene.full)) > 0.95 * area(face)
    assert not any(word.box.touches(face) for word in scene.words)


def test_a_quiet_dark_photo_fills_the_page_unshaded():
    night = Image.new("RGB", (400, 500), (10, 14, 30))
    night.paste((250, 240, 200), (170, 60, 230, 120))
    scene = compose(flyer("greeting"), Design(style="cover", size="400x500", photo=saved(night, "PNG"))).scene
    assert scene.photos[0].box.within(scene.full) == scene.full
    assert not any(isinstance(item, Shape) and item.gradient for item in scene.items)


def test_a_duotone_keeps_the_photos_tones_and_none_of_its_colours():
    def pixels(style):
        design = Design(style=style, size="300x400", palette="cobalt", photo=(sample_photo(),) * 2)
        picture = next(item for item in compose(flyer("event"), design).scene.items if isinstance(item, Picture))
        return np.asarray(picture.image.resize((40, 40)), int).reshape(-1, 3)

    toned = pixels("duotone")
    assert (toned[:, 2] >= toned[:, 0]).all() and np.ptp(toned.sum(axis=1)) > 300


@pytest.mark.parametrize("count", range(2, 7))
@pytest.mark.parametrize("box", [Box(0, 0, 900, 300), Box(10, 20, 510, 520), Box(0, 0, 300, 800)])
def test_a_grid_fills_its_box_with_the_first_photo_largest(count, box):
    first, *others = cells = grid(box, [(0.8, 1.6)] * count, 6)
    assert len(cells) == count and all(area(first) > 1.3 * area(other) for other in others)
    assert not any(one.touches(other) for one, other in itertools.combinations(cells, 2))
    assert all(cell.within(box.grown(0.01)) == cell for cell in cells) and sum(map(area, cells)) > 0.92 * area(box)
    assert grid(box, [(0.8, 1.6)] * count, 6, mirrored=True)[0].right == pytest.approx(box.right)


@pytest.mark.parametrize("style", ["auto", "cover", "duotone", "hero", "lost", "fair"])
def test_every_photo_of_six_is_shown_clear_of_the_words(style):
    colors = [(250, 0, 0), (0, 250, 0), (0, 0, 250), (250, 250, 0), (0, 250, 250), (250, 0, 250)]
    photos = tuple(saved(Image.new("RGB", (90, 60), color), "PNG") for color in colors)
    scene = compose(flyer("greeting"), Design(style=style, size="400x500", photo=photos)).scene
    assert [place.number for place in scene.photos] == list(range(6))
    assert not any(word.box.touches(place.box) for word in scene.words for place in scene.photos)
    page = paint(scene)
    assert style == "duotone" or [page.getpixel(tuple(map(int, each.box.center))) for each in scene.photos] == colors


def test_each_photo_has_its_own_focus_and_its_own_notice():
    strip = saved(Image.linear_gradient("L").resize((300, 3000)), "PNG")
    design = Design(size="a4", photo=(strip, strip, strip), focus=((0.5, 0), None, (0.5, 1)))
    result = compose(labelled("{title}Open studio", "event"), design, resolution=0.05)
    first, second, third = (place.window for place in result.scene.photos)
    automatic = compose(labelled("{title}Open studio", "event"), replace(design, focus=None), resolution=0.05)
    assert (first.top, second, third.bottom) == (0, automatic.scene.photos[1].window, pytest.approx(1))
    assert any(notice.startswith("Photo 1 prints at") for notice in result.notices)
