"""Where logos stand, their plates, and the colours that they suggest."""

from itertools import pairwise

import numpy as np
import pytest
from PIL import Image, ImageDraw

from emphasis_core import Design, EmphasisError, colors_of_logo, make_poster
from emphasis_core.cli import main
from emphasis_core.poster.art.logos import draw_logo
from emphasis_core.poster.color import contrast, parse_color
from emphasis_core.poster.compose import compose
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.painters.raster import paint
from emphasis_core.poster.scene.items import Picture, Scene
from emphasis_core.poster.sizes import find_size
from tests.bulk.files import CASES
from tests.poster.checks import STYLES, check_layout, flyer, saved

NAVY, GREEN, ORANGE, YELLOW = (12, 24, 64), (20, 100, 60), (240, 130, 20), (255, 210, 0)
WHITE, CREAM = (255, 255, 255), (250, 244, 230)


def mark(color, shape="ellipse", size=(200, 200), ground=(0, 0, 0, 0), name=None):
    logo = Image.new("RGBA", (size[0] + 260 * bool(name), size[1]), ground)
    getattr(ImageDraw.Draw(logo), shape)((0, 0, size[0] - 1, size[1] - 1), color)
    if name:
        ImageDraw.Draw(logo).rectangle((size[0] + 30, 70, size[0] + 259, 130), name)
    return saved(logo, "PNG")


def drawn(logo, paper):
    items = draw_logo(logo, Box(0, 0, 200, 200), [paper])
    return paint(Scene(find_size("200x200"), 0, paper, tuple(items), ""))


def logos_in(scene):
    return [item.box for item in scene.items if isinstance(item, Picture) and item.image.mode == "RGBA"]


@pytest.mark.parametrize("style", STYLES)
def test_eight_logos_stand_in_one_row_clear_of_the_words(style):
    logos = tuple(mark(GREEN, size=(100 + 60 * n, 200)) for n in range(8))
    emphasis, size = flyer("advert"), ("400x500", "640x360", "story")[STYLES.index(style) % 3]
    scene = compose(emphasis, Design(style=style, size=size, logo=logos), resolution=0.1).scene
    check_layout(emphasis, scene)
    boxes = logos_in(scene)[-8:]
    assert [box.width / box.height for box in boxes] == pytest.approx([0.5 + 0.3 * n for n in range(8)], abs=0.03)
    assert np.ptp([box.center[1] for box in boxes]) < 0.5
    assert all(one.right < other.left for one, other in pairwise(boxes))
    assert all(box.within(scene.full) == box for box in boxes)
    assert not any(word.box.touches(box) for word in scene.words for box in boxes)


@pytest.mark.parametrize("logo", [mark(GREEN), mark(ORANGE, name=NAVY), (CASES / "logo-white-box.jpg").read_bytes()])
def test_a_logos_ink_aligns_with_the_text(logo):
    scene = compose(flyer("event"), Design(style="swiss", palette="cream", logo=logo)).scene
    assert logos_in(scene)[0].left == pytest.approx(min(word.box.left for word in scene.words), abs=1.5)


def test_a_plate_has_the_shape_of_its_logo():
    disc = drawn(mark(NAVY), NAVY)
    assert [disc.getpixel(point) for point in ((100, 4), (4, 100), (33, 33), (22, 22))] == [WHITE] * 3 + [NAVY]
    assert drawn(mark(NAVY, "rectangle"), NAVY).getpixel((9, 9)) == WHITE
    lettered = np.asarray(drawn(mark(ORANGE, name=NAVY), NAVY))
    assert (lettered[60, 30:170] == WHITE).all()


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_white_box_vanishes_on_pale_paper_and_is_a_plate_on_dark(mode):
    boxed = Image.new(mode, (300, 300), "white")
    ImageDraw.Draw(boxed).ellipse((50, 50, 249, 249), GREEN)
    pale, dark = drawn(saved(boxed, "PNG"), CREAM), drawn(saved(boxed, "PNG"), (120, 20, 20))
    assert (pale.getpixel((12, 12)), pale.getpixel((100, 100))) == (CREAM, GREEN)
    assert (dark.getpixel((12, 12)), dark.getpixel((100, 4))) == ((120, 20, 20), WHITE)


@pytest.mark.parametrize(
    ("logo", "accent", "dark"),
    [
        (mark(GREEN), GREEN, False),
        (mark(GREEN, ground=WHITE, name=(0, 0, 0)), GREEN, False),
        (mark(ORANGE, name=NAVY), NAVY, False),
        (mark(ORANGE, name=WHITE), ORANGE, True),
        (mark(YELLOW), None, False),
    ],
)
def test_a_logo_suggests_colours_that_can_be_read(logo, accent, dark):
    paper, *inks = map(parse_color, colors_of_logo(logo))
    assert min(contrast(paper, ink) for ink in inks) >= 4.5
    assert (max(paper) < 128) == dark and accent in (inks[1], None)
    assert compose(flyer("event"), Design(logo=logo, palette="logo", size="200x250")).scene.paper == paper


def test_a_grey_logo_suggests_nothing_and_the_poster_says_so():
    assert colors_of_logo(mark((30, 30, 34))) is None
    for logo in (None, mark((30, 30, 34))):
        assert "needs a logo with some colour" in make_poster("Hello", Design(logo=logo, palette="logo")).notices[0]
    with pytest.raises(EmphasisError, match="read_bytes"):
        colors_of_logo("logo.png")


def test_the_command_line_takes_a_logos_palette(tmp_path):
    (tmp_path / "logo.png").write_bytes(mark(GREEN))
    options = ["--logo", str(tmp_path / "logo.png"), "--palette", "logo", "--size", "200x250", "--style", "slab"]
    main(["poster", "Open day", *options, "-o", str(tmp_path / "out.svg")])
    assert 'fill="#14643c"' in (tmp_path / "out.svg").read_text(encoding="utf-8")
