import os
import subprocess
import sys

import numpy as np
import pytest

from emphasis_core import Design, EmphasisError, analyze, make_poster
from emphasis_core.poster.compose import compose
from emphasis_core.poster.type.characters import capitals, curl_quotes, keeps_typed_case
from emphasis_core.poster.type.direction import bidi_levels, visual_order
from emphasis_core.poster.type.fonts import FONTS, bundled, bundled_path
from emphasis_core.poster.type.shaping import shape
from emphasis_core.poster.type.typefaces import typeface_for


def shaped(text, font="Inter-500", **options):
    return shape(text, typeface_for(font, text), **options)


def test_latin_is_kerned():
    assert shaped("AV").advance < shaped("A").advance + shaped("V").advance - 0.02


def test_arabic_is_joined_and_never_letter_spaced():
    word = shaped("جميع", levels=(1,))
    assert {glyph.id for glyph in word.glyphs} != {glyph.id for c in "جميع" for glyph in shaped(c, levels=(1,)).glyphs}
    assert shaped("جميع", levels=(1,), tracking=0.2).advance == word.advance


def test_devanagari_vowel_signs_are_reordered():
    assert shaped("कि").glyphs[-1].id == shaped("क").glyphs[0].id


def test_ink_may_overhang_the_advance():
    word = shaped("jiff", "PlayfairDisplay-900i")
    assert word.ink.left < 0 and word.ink.right > word.advance


def test_a_family_without_the_script_is_swapped_whole():
    assert typeface_for("Anton-400", "Sale Скидка").font is bundled("Oswald-700")
    assert typeface_for("Oswald-700", "Sale έως").font is bundled("Inter-800")


def test_a_missing_sign_falls_back_by_itself():
    assert [glyph.font for glyph in shaped("a★", "Oswald-400").glyphs] == [bundled("Oswald-400"), bundled("Inter-500")]


def test_emoji_are_painted_in_colour():
    poster = make_poster("🍕", Design(style="highlighter", colors=("#fff", "#000", "#000"), size="300x300"), top=0)
    pixels = np.asarray(poster.to_image(), int)
    assert ((pixels[..., 0] - pixels[..., 2]) > 100).mean() > 0.03


def test_a_joined_emoji_is_one_picture():
    assert shaped("👩🏽‍🚀").advance == pytest.approx(shaped("🚀").advance)


def test_a_character_that_no_font_has_is_named():
    with pytest.raises(EmphasisError, match=r"U\+10FFF0"):
        make_poster("Hello \U0010fff0")


def test_japanese_without_a_font_says_which_to_install(tmp_path):
    command = [sys.executable, "-m", "emphasis_core", "poster", "夏", "-o", tmp_path / "a.png"]
    result = subprocess.run(command, env=os.environ | {"EMPHASIS_FONT_DIRS": ""}, capture_output=True, text=True)
    assert result.returncode == 2
    assert "U+590F" in result.stderr and "fonts-noto-cjk" in result.stderr


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ('"Don\'t," she said', "“Don’t,” she said"),
        ("rock 'n' roll in the '80s", "rock ’n’ roll in the ’80s"),
        ("a 12\" pizza, 'hot'", 'a 12" pizza, ‘hot’'),
        ('"Room 12"', "“Room 12”"),
    ],
)
def test_quotes_are_curled(typed, expected):
    assert curl_quotes(typed) == expected


def test_capitals():
    assert [capitals(word) for word in ("έως", "café", "3rd", "500ml")] == ["ΕΩΣ", "CAFÉ", "3rd", "500ml"]


def test_capitals_never_change_a_spelling_or_a_unit():
    assert [capitals(word) for word in ("Maßen", "µg", "თბილისი")] == ["MAẞEN", "µg", "თბილისი"]
    kept = [("Giriş yasaktır", "und"), ("Giris\u0327", "und"), ("Dikkat", "tr"), ("Bitte in Maßen trinken", "de")]
    assert all(keeps_typed_case(text, language) for text, language in kept)
    assert not keeps_typed_case("Bitte leise sein", "de")


@pytest.mark.parametrize(
    ("text", "right_to_left", "levels"),
    [
        ("ab אב 12", False, "00011122"),
        ("אב ab 50%", True, "111222222"),
        ("אב (ab) גד", True, "1111221111"),
        ("ab (אב) 12", False, "0000110022"),
        ("אב\n12 ab!", True, "111221221"),
        ("א🏴\U000e0067\U000e0031ב", False, "11111"),
        ("a\u202eb א", False, "00001"),
    ],
)
def test_bidi_levels_order_the_text_as_the_unicode_algorithm_does(text, right_to_left, levels):
    found, expected = bidi_levels(text, right_to_left=right_to_left), list(map(int, levels))
    assert [level % 2 for level in found] == [level % 2 for level in expected]
    assert visual_order(found) == visual_order(expected)


def test_own_font_sets_the_headline_and_says_what_it_lacks():
    font = bundled_path("Anton-400").read_bytes()
    result = compose(analyze("Big день"), Design(style="swiss", font=font))
    assert [word.shaped.glyphs[0].font.own for word in result.scene.words] == [True, False]
    assert "день" in result.notices[0]


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: b"not a font", lambda data: data[:40_000], lambda data: b"wOF2" + data]
)
def test_a_bad_font_is_refused(damage):
    with pytest.raises(EmphasisError, match="TTF or OTF"):
        make_poster("Hello", Design(font=damage(bundled_path("Anton-400").read_bytes())))


def test_every_font_ships_with_its_licence():
    families = {path.stem.split("-")[0] for path in FONTS.glob("*.ttf")}
    assert families == {path.stem.split("-")[0] for path in FONTS.glob("*-LICENSE.txt")}
