import io

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageCms

from emphasis_core import Design, EmphasisError, make_poster
from emphasis_core.poster.export import notices_for
from emphasis_core.poster.sizes import MAX_PIXELS, SIZES, find_size, size_label, size_name
from tests.poster.checks import opened
from tests.poster.pdfs import catalog, first_page, pdfium_matches
from tests.poster.scenes import assert_alike

TEXT = "Summer fair\nSaturday 14 March"
PAPERS = {
    "a6": (105, 148),
    "a5": (148, 210),
    "a4": (210, 297),
    "a3": (297, 420),
    "a2": (420, 594),
    "a1": (594, 841),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}
PHYSICAL = {"100x150mm": (100, 150), "11x17in": (279.4, 431.8), "200 × 85,5 cm": (2000, 855), "85x55mm": (85, 55)}
MILLIMETRES = PAPERS | {f"{name}-landscape": mm[::-1] for name, mm in PAPERS.items()} | PHYSICAL


def plain(size, **more):
    return make_poster(TEXT, Design(style="swiss", size=size, ink="full", colors=("#123", "#fff", "#fe0"), **more))


def page_of(poster):
    return pypdfium2.PdfDocument(poster.to_bytes("pdf"))[0]


def in_mm(points):
    return pytest.approx([value / 72 * 25.4 for value in points], abs=0.01)


@pytest.mark.parametrize("size", MILLIMETRES)
def test_pdf_and_svg_are_vector_at_the_true_size(size):
    poster, (width, height) = plain(size), MILLIMETRES[size]
    page = page_of(poster)
    assert [width, height] == in_mm(page.get_size())
    assert pypdfium2.raw.FPDF_PAGEOBJ_IMAGE not in {each.type for each in page.get_objects()}
    svg = poster.to_bytes("svg").decode()
    assert f'width="{width:.2f}mm" height="{height:.2f}mm"' in svg and "<image" not in svg


@pytest.mark.parametrize(
    ("typed", "name"),
    [("A4 paper", "a4"), ("A4 Landscape", "a4-landscape"), ("US Letter", "letter"), ('8.5" x 11"', "8.5x11in")],
)
def test_a_size_is_understood_as_people_type_it(typed, name):
    assert size_name(typed) == name


def test_every_label_of_a_size_names_it():
    assert [size_name(size_label(name)) for name in SIZES] == list(SIZES)


@pytest.mark.parametrize(
    ("size", "message"),
    [
        ("a0", "100x150mm"),
        ("10cmx5in", "two units"),
        ("1,200x800mm", "comma"),
        ("0x100mm", "between 10 mm and 5 m"),
        ("6000x100mm", "between 10 mm and 5 m"),
        ("10x5000mm", "too long"),
        ("50x70", "50x70cm"),
    ],
)
def test_a_size_that_cannot_be_set_is_explained(size, message):
    with pytest.raises(EmphasisError, match=message):
        find_size(size)


def test_a_bitmap_past_the_pixel_limit_gets_a_lower_dpi_and_says_so():
    poster = plain("a1", bleed=True, crop_marks=True)
    with Image.open(io.BytesIO(poster.to_bytes())) as image:
        dpi = round(image.info["dpi"][0])
        assert 0.97 * MAX_PIXELS < image.width * image.height <= MAX_PIXELS
        assert image.width / dpi * 25.4 == pytest.approx(594 + 2 * 10, abs=0.5)
    assert f"has {dpi} dpi" in poster.notices[-1]
    assert poster.notices[-1] in notices_for(poster, "jpg")
    assert poster.notices[-1] not in notices_for(poster, "pdf")
    assert not any("dpi" in notice for notice in plain("a2").notices)


def test_a_pdf_sized_in_the_pixels_of_a_paper_names_that_paper():
    poster = plain("3508x2480")
    assert "928 x 656 mm" in notices_for(poster, "pdf")[-1] and "a4-landscape" in notices_for(poster, "pdf")[-1]
    assert notices_for(poster, "png") == poster.notices


@pytest.mark.parametrize(("size", "bleed"), [("a6", 3), ("4x6in", 3.175)])
def test_bleed_lies_outside_the_trim_box(size, bleed):
    page, (width, height) = page_of(plain(size, bleed=True)), find_size(size).paper_mm
    assert [width + 2 * bleed, height + 2 * bleed] == in_mm(page.get_size())
    assert [bleed, bleed, width + bleed, height + bleed] == in_mm(page.get_trimbox())


def test_bleed_extends_the_art_and_moves_no_word():
    trimmed, bled = plain("a6").to_image(), plain("a6", bleed=True).to_image()
    assert_alike(bled.crop((35, 35, 35 + trimmed.width, 35 + trimmed.height)), trimmed)
    assert bled.getpixel((1, bled.height // 2)) == trimmed.getpixel((1, trimmed.height // 2))


@pytest.mark.parametrize("bleed", [False, True])
def test_crop_marks_stand_outside_the_bleed_in_line_with_the_trim(bleed):
    poster = plain("a6", bleed=bleed, crop_marks=True)
    page, image = page_of(poster), poster.to_image()
    left, bottom, right, top = page.get_trimbox()
    assert in_mm([right - left, top - bottom]) == [105, 148]
    assert [3 * bleed] == in_mm([left - page.get_bleedbox()[0]])
    edge = round(left / 72 * 300)
    dark = np.asarray(image.convert("L")) < 200
    for side, length in ((dark, 1240), (dark[::-1], 1240), (dark.T, 1748), (dark.T[::-1], 1748)):
        assert np.flatnonzero(side[30]) == pytest.approx([edge, edge + length], abs=1)
        assert not side[edge - 44 : edge - 37].any()
    assert_alike(image.crop((edge, edge, edge + 1240, edge + 1748)), plain("a6").to_image())


@pytest.mark.parametrize(("option", "notice"), [("bleed", "Bleed applies only"), ("crop_marks", "Crop marks apply")])
def test_a_printers_option_on_a_screen_size_is_explained(option, notice):
    assert any(notice in each for each in plain("link", **{option: True}).notices)


@pytest.mark.parametrize(
    ("size", "count", "handout", "turn"),
    [("a6", 2, "74x105mm", 90), ("a6", 4, "52.5x74mm", 0), ("a6-landscape", 2, "105x74mm", 90)],
)
def test_handouts_are_whole_copies_on_one_sheet(size, count, handout, turn):
    poster = plain(size, per_sheet=count)
    assert (poster.design.size, poster.design.per_sheet) == (size, count)
    assert list(find_size(size).paper_mm) == in_mm(page_of(poster).get_size())
    assert len(pdfium_matches(poster.to_bytes("pdf"), "Summer")) == count
    sheet, copy = opened(poster.to_bytes()), plain(handout).to_image().rotate(turn, expand=True)
    corners = [(x, y) for x in range(0, sheet.width, copy.width) for y in range(0, sheet.height, copy.height)]
    assert len(corners) == count
    inside = (8, 8, copy.width - 8, copy.height - 8)
    for x, y in corners:
        assert_alike(sheet.crop((x, y, x + copy.width, y + copy.height)).crop(inside), copy.crop(inside))
    drawn = page_of(poster).render(scale=300 / 72).to_pil()
    assert_alike(drawn.resize(sheet.size), sheet)


@pytest.mark.parametrize("paper", ["#fff", "#000"])
def test_cut_lines_show_on_any_paper(paper):
    design = Design(style="swiss", size="a6", per_sheet=4, ink="full", colors=(paper, "#777", "#777"))
    grey = np.asarray(make_poster(TEXT, design).to_image().convert("L"), int)
    for line in (grey[:, 620], grey[874]):
        assert np.count_nonzero(np.abs(np.diff(line)) > 100) > 30


def test_a_sheet_too_small_to_cut_is_refused():
    with pytest.raises(EmphasisError, match="too small to be cut"):
        plain("15x15mm", per_sheet=4)


def test_every_format_is_tagged_srgb():
    poster = plain("a6")
    assert "srgb" in Image.open(io.BytesIO(poster.to_bytes("png"))).info
    assert b'color-profile="sRGB"' in poster.to_bytes("svg")
    pdf = poster.to_bytes("pdf")
    profiles = (
        Image.open(io.BytesIO(poster.to_bytes("jpg"))).info["icc_profile"],
        catalog(pdf)["OutputIntents"][0].resolve()["DestOutputProfile"].resolve().get_data(),
        first_page(pdf)["Resources"]["ColorSpace"]["DefaultRGB"][1].resolve().get_data(),
    )
    assert all("sRGB" in ImageCms.getProfileDescription(io.BytesIO(profile)) for profile in profiles)
