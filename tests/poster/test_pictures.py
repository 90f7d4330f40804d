import xml.etree.ElementTree as ET

import numpy as np
import pytest

from emphasis_core import EmphasisError
from emphasis_core.poster.art.pictures import draw_icon, draw_picture, picture_svg, pictures
from emphasis_core.poster.art.pictures.inks import APART, MAIN_OUTLINE, distance, mapped_colors, natural_colors
from emphasis_core.poster.art.pictures.library import ART, picture_drawing
from emphasis_core.poster.color import BLACK, WHITE
from emphasis_core.poster.geometry import Box
from emphasis_core.poster.painters.raster import paint
from emphasis_core.poster.palettes import PALETTES
from emphasis_core.poster.scene.items import Scene
from emphasis_core.poster.sizes import Size
from emphasis_core.ui.studio.searching import search_pictures

BOX = Box(8, 8, 56, 56)


def inked(group):
    return np.asarray(paint(Scene(Size(64, 64), 0, WHITE, (group,), "")).convert("L")) < 240


def drawn(name, **options):
    return inked(draw_picture(name, BOX, palette=PALETTES["cream"], behind=[WHITE], **options))


@pytest.mark.parametrize("mode", ["color", "line", "sign"])
def test_every_picture_fills_its_box_and_stays_inside(mode):
    for name in pictures():
        rows, columns = drawn(name, mode=mode).nonzero()
        assert len(rows) > 100, name
        assert min(rows.min(), columns.min()) >= 7 and max(rows.max(), columns.max()) <= 56, name
        assert max(np.ptp(rows), np.ptp(columns)) >= 38, name


def test_no_main_shape_vanishes_into_the_paper():
    for number, name in enumerate(name for name, info in pictures().items() if info.colored):
        drawing = picture_drawing(name, "color")
        for palette in (PALETTES[pictures()[name].palettes[0]], list(PALETTES.values())[number % len(PALETTES)]):
            for choose in (natural_colors, mapped_colors):
                for patch, coat in zip(drawing.patches, choose(drawing, palette, (palette.paper,)), strict=True):
                    shown = distance(coat.rim or coat.fill, palette.paper) >= APART
                    assert shown or patch.outline < MAIN_OUTLINE, name


def test_line_art_and_signs_have_one_ink():
    for mode in ("line", "sign"):
        group = draw_picture("guitar", BOX, palette=PALETTES["candy"], behind=[WHITE], mode=mode, ink=BLACK)
        assert {shape.fill for shape in group.items} == {BLACK}


def test_letters_are_never_mirrored():
    assert (drawn("parking", mode="sign", mirrored=True) == drawn("parking", mode="sign")).all()
    assert (drawn("dog", mirrored=True) != drawn("dog")).mean() > 0.05


def test_an_icon_is_drawn_in_its_box():
    assert 0.1 < inked(draw_icon("calendar", BOX, BLACK))[8:56, 8:56].mean() < 0.9


def test_palettes_and_companions_exist():
    for info in pictures().values():
        assert set(info.palettes) <= set(PALETTES) and set(info.companions) <= set(pictures())


def test_the_licences_ship_with_the_art():
    assert "MIT License" in (ART / "FluentEmoji-LICENSE.txt").read_text(encoding="utf-8")
    assert "Apache" in (ART / "MaterialDesignIcons-LICENSE.txt").read_text(encoding="utf-8")


def test_a_thumbnail_is_vector():
    tags = {element.tag.partition("}")[2] for element in ET.fromstring(picture_svg("pizza")).iter()}
    assert "path" in tags and "image" not in tags


def test_an_unknown_name_gets_a_suggestion():
    with pytest.raises(EmphasisError, match="Did you mean guitar"):
        drawn("guitarr")


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("guitar", "guitar"),
        ("Birthday cake", "birthday-cake"),
        ("puppies", "dog"),
        ("coff", "hot-beverage"),
        ("Fahrrad", "bicycle"),
        ("猫", "cat"),
        ("🍕", "pizza"),
    ],
)
def test_search(query, first):
    assert search_pictures(query)[0] == first


@pytest.mark.parametrize("query", ["", "  ", "qzxv", "*", "(", "~,:"])
def test_a_search_for_nothing_finds_nothing(query):
    assert search_pictures(query) == []
