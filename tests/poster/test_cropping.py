import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from emphasis_core import Design, analyze
from emphasis_core.poster.compose import compose
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.photos.cropping import crop_photo, palette_of, photo_enlargement, photo_fit, photo_window
from emphasis_core.poster.photos.faces import find_faces
from tests.poster.checks import opened, sample_photo, saved

HEAD = Box(160, 25, 290, 180)
"""The astronaut's head with her hair, in her photo of 512 by 512 pixels."""
SLOTS = {"tall": Box(0, 0, 300, 500), "square": Box(0, 0, 400, 400), "wide": Box(0, 0, 600, 300)}


def staged(name, head, size, at, scale=0.7):
    """A sample photo on a wider ground of grass, and where its head is there, in shares."""
    ground, photo = opened(sample_photo("grass.png")).convert("RGB").resize(size), opened(sample_photo(name))
    ground.paste(photo.resize((round(photo.width * scale), round(photo.height * scale))), at)
    edges = ((edge * scale + at[n % 2]) / size[n % 2] for n, edge in enumerate(head))
    return saved(ground, "JPEG"), Box(*edges)


def shows(window, head, outline="box"):
    """Whether an oval that fills the head's box lies within the slot."""
    angles = np.linspace(0, 2 * np.pi, 32)
    x = (head.center[0] + np.cos(angles) * head.width / 2 - window.left) / window.width - 0.5
    y = (head.center[1] + np.sin(angles) * head.height / 2 - window.top) / window.height - 0.5
    return (np.hypot(x, y) if outline == "circle" else np.maximum(abs(x), abs(y))).max() <= 0.505


@pytest.mark.parametrize(("turn", "side"), [(0, 512), (0, 96), (20, 512), (-20, 300)])
def test_a_face_is_found_once(turn, side):
    (face,) = find_faces(opened(sample_photo("astronaut.png")).rotate(turn, center=HEAD.center).resize((side, side)))
    assert face.center == pytest.approx(np.array(HEAD.center) / 512, abs=0.04)


@pytest.mark.parametrize("name", ["coffee.png", "rocket.jpg", "brick.png", "coins.png", "motorcycle_left.png"])
def test_things_are_no_faces(name):
    assert find_faces(opened(sample_photo(name)).convert("RGB")) == []


@pytest.mark.parametrize("slot", SLOTS)
@pytest.mark.parametrize(("size", "at"), [((1200, 420), (0, 40)), ((1200, 420), (840, 40)), ((420, 1100), (30, 700))])
def test_a_face_far_from_the_middle_stays_whole(slot, size, at):
    photo, head = staged("astronaut.png", HEAD, size, at)
    assert shows(photo_window(photo, SLOTS[slot]), head)
    assert photo_fit(photo, SLOTS[slot].width / SLOTS[slot].height) >= 0.8


def test_a_circle_does_not_cut_a_face_near_its_rim():
    photo, head = staged("astronaut.png", HEAD, (900, 600), (0, 40))
    assert shows(photo_window(photo, SLOTS["square"], outline="circle"), head, "circle")


def test_a_slot_too_narrow_for_two_faces_fits_badly():
    pair, woman = Image.new("RGB", (1024, 512)), opened(sample_photo("astronaut.png"))
    pair.paste(woman, (0, 0))
    pair.paste(woman, (512, 0))
    assert photo_fit(saved(pair, "JPEG"), 0.6) < 0.8 <= photo_fit(saved(pair, "JPEG"), 1.8)


@pytest.mark.parametrize(("size", "at"), [((1200, 420), (20, 40)), ((1200, 420), (850, 40)), ((420, 1100), (30, 800))])
def test_an_animals_head_stays_whole(size, at):
    ground = Image.new("RGB", size, (150, 180, 200))
    ground.paste(opened(sample_photo("chelsea.png")).resize((316, 210)), at)
    head = Box(at[0] / size[0], at[1] / size[1], (at[0] + 316) / size[0], (at[1] + 210) / size[1])
    assert shows(photo_window(saved(ground, "JPEG"), SLOTS["square"]), head)


@pytest.mark.parametrize("style", ["auto", "photo", "swiss"])
@pytest.mark.parametrize("size", ["400x500", "640x360"])
def test_a_poster_shows_the_whole_head(style, size):

    photo, head = staged("astronaut.png", HEAD, (1000, 500), (620, 60))
    scene = compose(analyze("Meet an astronaut\nFriday 7pm"), Design(photo=photo, style=style, size=size)).scene
    assert shows(scene.photos[0].window, head)


def test_a_focus_moves_the_crop_but_never_off_the_photo():
    photo = saved(Image.linear_gradient("L").resize((200, 800)), "PNG")
    assert photo_window(photo, SLOTS["square"], focus=(0.5, 0.5)) == pytest.approx((0, 0.375, 1, 0.625))
    assert photo_window(photo, SLOTS["square"], focus=(1, 1)) == pytest.approx((0, 0.75, 1, 1))
    image = crop_photo(photo, SLOTS["square"], focus=(0, 1), resolution=0.5).image
    assert image.size == (200, 200) and np.asarray(image).min() > 180
    assert photo_enlargement(photo, SLOTS["square"]) == pytest.approx(2, rel=0.02)


def test_the_palette_is_drawn_from_the_photo():
    for color, strongest in (((20, 120, 40), 1), ((20, 40, 140), 2)):
        assert np.argmax(palette_of(saved(Image.new("RGB", (40, 50), color), "PNG")).paper) == strongest


def test_faces_are_found_without_scikit_image():
    script = (
        "import sys; from PIL import Image; from emphasis_core.poster.photos.faces import find_faces;"
        "find_faces(Image.new('RGB', (99, 99))); sys.exit('skimage' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
