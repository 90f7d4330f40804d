"""Rotas, lists of events, menus and leaflets each get the setting that suits them. The texts are model-written."""

import pytest

from emphasis_core import Design, analyze
from emphasis_core.poster.compose import compose
from emphasis_core.poster.scene.items import Shape
from emphasis_core.poster.scene.paths import path_bounds
from emphasis_core.reading.blocks import Entries, Table
from tests.poster.checks import STYLES, check_layout, labelled, worst_contrast

ROTA = "Desk rota\n\tMon\tTue\tWed\nAnna\t9-5\tOFF\t8-4\nBen\t7-3\t1-6\t\nCarys\t2-8\t3-9\t4-7"
LEAGUE = "Quiz league\nTeam\tPlayed\tWon\tPoints\nOwls\t6\t5\t312\nFoxes\t7\t4\t298"
EVENTS = "This month\n3 May | Folk night | 7pm | £6\n10 June | Clay club | 2pm | £5\n17 July | Life drawing | 6pm | £9"
TERMS = "{title}Term dates\n" + "".join(
    f"{{heading}}{name}\n{{body}}Starts on {day}\n"
    for name, day in (("Autumn", "3 September"), ("Spring", "5 January"))
)
MENU = "{title}Menu\n" + "".join(
    f"{{heading}}{name}\n" + "".join(f"{{label}}{name[0]}{n} plate {{value}}£{n}.50\n" for n in range(count))
    for name, count in (("Breakfast (served until noon)", 7), ("Lunch", 6), ("Drinks", 5), ("Cakes", 4))
)


def drawn(emphasis, **design):
    scene = compose(emphasis, Design(**design), resolution=0.1).scene
    check_layout(emphasis, scene)
    return scene, {word.shaped.text.lower(): word for word in scene.words}


def ground(scene, word):
    """The colour of the last shape that lies under the whole word."""
    shapes = (item for item in scene.items if isinstance(item, Shape) and item.fill)
    return [None, *(each.fill for each in shapes if word.box.within(path_bounds(each.path)) == word.box)][-1]


def test_a_rota_has_a_colour_for_each_person_and_grey_for_a_day_off():
    scene, words = drawn(analyze(ROTA), style="agenda", size="slide")
    names, (monday, off, wednesday) = ("anna", "ben", "carys"), (ground(scene, words[w]) for w in ("9-5", "off", "8-4"))
    assert len({ground(scene, words[name]) for name in names}) == 3
    assert monday == wednesday != off and monday != ground(scene, words["7-3"])


def test_a_table_of_figures_is_no_planner():
    scene, words = drawn(analyze(LEAGUE), style="hours")
    assert ground(scene, words["owls"]) == ground(scene, words["312"])


def test_an_event_has_its_date_on_a_tab_and_its_time_under_its_name():
    scene, words = drawn(analyze(EVENTS), style="agenda")
    assert ground(scene, words["may"]) == ground(scene, words["june"]) != ground(scene, words["folk"])
    assert words["7pm"].box.left == pytest.approx(words["folk"].box.left, abs=1)
    assert words["folk"].y < words["7pm"].y < words["clay"].y and words["night"].box.right < words["£6"].box.left


def test_brief_sections_each_get_a_card():
    scene, words = drawn(labelled(TERMS, "table"), style="agenda")
    autumn, september, spring = (ground(scene, words[word]) for word in ("autumn", "september", "spring"))
    assert autumn == september != spring and None not in (autumn, spring)


def test_four_sections_of_a_menu_stand_whole_in_two_tiers():
    _, words = drawn(labelled(MENU, "table"), style="menu", size="a4")
    assert words["breakfast"].y == pytest.approx(words["lunch"].y, abs=1)
    assert words["drinks"].y == pytest.approx(words["cakes"].y, abs=1)
    assert words["breakfast"].y < words["(served"].y and words["(served"].size <= words["breakfast"].size


def test_a_price_ends_a_name_of_two_lines():
    text = "{title}Specials\n{label}Slow-cooked shoulder of lamb with rosemary potatoes and greens {value}£19\n"
    _, words = drawn(labelled(text + "{label}Soup {value}£5\n{label}Tart {value}£6", "table"), style="tiles")
    assert words["slow-cooked"].y < words["greens"].y == pytest.approx(words["£19"].y, abs=1)


@pytest.mark.parametrize("style", STYLES)
def test_tiles_tabs_and_cards_can_be_read_in_every_style(style):
    for emphasis in (analyze(ROTA), analyze(EVENTS), labelled(TERMS, "table")):
        scene, _ = drawn(emphasis, style=style, size="540x675")
        assert worst_contrast(scene) >= 4.5


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("after", ["", "\n\n# Bus times"])
def test_a_table_stays_one_without_a_title_above_it(style, after):
    _, words = drawn(analyze(f"Stop | First | Last\nMill | 7:45 | 21:16\nQuay | 6:23 | 22:37{after}"), style=style)
    assert words["mill"].y == pytest.approx(words["21:16"].y, abs=1)
    assert words["mill"].box.right < words["7:45"].box.left and words["7:45"].y < words["6:23"].y


@pytest.mark.parametrize(("header", "cell"), [("Contact", "Nadia"), ("Round 1", "8")])
def test_no_row_of_two_cells_is_dealt_away_from_its_header(header, cell):
    rows = "".join(f"\n{name}\t{cell}" for name in ("Keys", "Tools", "Bins", "Post", "Rent", "Lawn"))
    _, words = drawn(analyze(f"# Who does what\n\nTopic\t{header}{rows}"), style="seaside", size="slide")
    assert words["lawn"].box.left == pytest.approx(words["topic"].box.left, abs=4)


@pytest.mark.parametrize("table", ["Job|Week 1|Week 2\nDishes|Ben|Omar", "Wine|Year|175 ml\nRed|2021|£6"])
def test_columns_with_figures_in_their_names_head_a_table_of_one_row(table):
    (block,) = [block for block in analyze(f"# This month\n\n{table}").document.blocks if isinstance(block, Table)]
    assert [len(row) for row in block.rows] == [3] * (2 - bool(block.header))


def test_a_network_s_name_is_no_header_for_its_password():
    blocks = analyze("Guest WiFi\nNetwork\tMill Cafe\nPassword\tbeans22").document.blocks
    assert [len(block.entries) for block in blocks if isinstance(block, Entries)] == [2]
