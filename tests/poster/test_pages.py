"""What a poster keeps of a long text, and how the rest runs on to further pages."""

import io
from collections import Counter
from dataclasses import replace

import pypdfium2
import pytest

from emphasis_core import Design, analyze, make_poster
from emphasis_core.emphasis.selection import select
from emphasis_core.poster.compose import CROWDED, compose
from emphasis_core.reading.tree import with_blocks
from tests.poster.checks import labelled

DISHES = ["Soup", "Salad", "Risotto", "Burger", "Curry", "Tart", "Pie", "Stew"]
MENU = "Harbour Kitchen\n\n" + "\n\n".join(
    f"{section}\n"
    + "\n".join(f"{kind} {dish} £{n + 4}.50\nwith herbs and a warm roll" for n, dish in enumerate(DISHES))
    for section, kind in zip(
        ("Starters", "Mains", "Grill", "Vegan"), ("Small", "House", "Smoked", "Green"), strict=True
    )
)
ROTA = "Rota\nName\tDay\tShift\n" + "\n".join(f"Helper{n}\tDay{n}\t{n % 9 + 1}pm" for n in range(60))
LETTER = "# Changes to parking\n" + " ".join(f"Bay number {n} will be painted during the spring." for n in range(45))


def pages_of(text, **design):
    result = compose(analyze(text), Design(**design), resolution=0.05)
    return result, (result.scene, *result.more)


def said(scene):
    return [word.shaped.text.lower() for word in scene.words]


def rated(tagged, *keeps):
    emphasis = labelled(tagged, "event")
    parts = tuple(replace(part, keep=keep) for part, keep in zip(emphasis.parts, keeps, strict=True))
    return select(with_blocks(replace(emphasis.document, parts=parts)), emphasis.scores)


@pytest.mark.parametrize("text", [MENU, ROTA, LETTER], ids=["menu", "table", "letter"])
def test_auto_takes_the_fewest_pages_on_which_the_type_keeps_its_floor(text):
    result, scenes = pages_of(text, pages="auto", size="a5")
    assert len(scenes) == result.design.pages > 1 and not result.crowded
    assert CROWDED in pages_of(text, pages=len(scenes) - 1, size="a5")[0].notices


@pytest.mark.parametrize("text", [MENU, ROTA, LETTER], ids=["menu", "table", "letter"])
@pytest.mark.parametrize("count", [2, 3, 5])
def test_pages_have_one_look_and_every_word_once_in_order(text, count):
    (_, scenes), emphasis = pages_of(text, pages=count), analyze(text)
    seen = Counter(index for scene in scenes for index in {word.index for word in scene.words})
    assert len(scenes) == count and len({scene.paper for scene in scenes}) == 1
    assert set(seen) == {index for index, word in enumerate(emphasis.words) if word.text != "#"}
    # Only the title and a table's header repeat.
    assert {index for index, times in seen.items() if times > 1} <= set(range(4))
    own = [word.index for scene in scenes for word in scene.words if seen[word.index] == 1]
    assert own == sorted(own)


@pytest.mark.parametrize("count", [2, 3, 4, 5, 6])
def test_a_page_ends_with_a_whole_row_and_never_with_a_heading(count):
    assert {said(scene)[-1] for scene in pages_of(MENU, pages=count)[1]} == {"roll"}
    assert {said(scene)[-1] for scene in pages_of(LETTER, pages=count)[1]} == {"spring."}


def test_a_table_repeats_its_header():
    assert all({"name", "day", "shift"} <= set(said(scene)) for scene in pages_of(ROTA, pages=3)[1])


def test_a_short_text_says_that_it_has_fewer_pages():
    poster = make_poster("Open today", Design(pages=3))
    assert poster.pages == 1 and "too short for 3 pages" in poster.notices[0]


TAGGED = (
    "{body}Hi everyone, hope the {title}plant swap {when}Friday\n{body}Grandpa adores zucchini.\n{credit}Sent from afar"
)
KEEPS = ("clutter", "needed", "needed", "optional", "clutter")


@pytest.mark.parametrize(
    ("keep", "printed"),
    [
        ("all", "hi everyone, hope the plant swap friday grandpa adores zucchini. sent from afar"),
        ("tidy", "plant swap friday grandpa adores zucchini."),
        ("auto", "plant swap friday grandpa adores zucchini."),
        ("short", "plant swap friday"),
    ],
)
def test_each_choice_keeps_its_parts(keep, printed):
    assert " ".join(said(compose(rated(TAGGED, *KEEPS), Design(keep=keep)).scene)) == printed


def test_auto_leaves_out_optional_parts_where_they_would_crowd_the_poster():
    emphasis = rated(TAGGED.replace("Grandpa adores zucchini.", "Grandpa adores zucchini. " * 30), *KEEPS)
    assert compose(emphasis, Design(keep="auto")).design.keep == "short"


def test_a_lifted_title_gets_its_capital():
    assert compose(rated(TAGGED, *KEEPS), Design(keep="short", style="swiss")).scene.words[0].shaped.text == "Plant"


def test_the_user_puts_a_part_back_and_takes_one_out():
    text = "Plant swap\nFriday\nBring pots."
    assert "pots" not in make_poster(analyze(text, kept={3: False})).text
    assert "pots" in make_poster(analyze(text, kept={3: True}), Design(keep="short")).text


def test_left_out_words_reach_no_file_and_steer_no_picture():
    tagged = TAGGED.replace("Grandpa adores zucchini.", "Grandpa adores pizza and more pizza. Привет")
    poster = make_poster(rated(tagged, *KEEPS), Design(keep="short"))
    pdf = pypdfium2.PdfDocument(io.BytesIO(poster.to_bytes("pdf")))
    texts = [pdf[0].get_textpage().get_text_range(), str(pdf.get_metadata_dict()), poster.to_bytes("svg").decode()]
    assert "swap" in texts[0].lower() and not any("Grandpa" in text or "afar" in text for text in texts)
    assert b"Grandpa" not in poster.to_bytes("png") and poster.design.picture != "pizza"
