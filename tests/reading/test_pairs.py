"""Each fact of a table or a series stays with its own name, whatever the model guesses."""

from random import Random

import pytest

from emphasis_core.reading.blocks import Entries
from emphasis_core.reading.reader import read, read_with
from emphasis_core.reading.runs import text_of
from tests.reading.helpers import ByLine, OfTables, any_readings, parts, spelled, with_roles

SEEDS = pytest.mark.parametrize("seed", range(8))
WEEKDAYS = ["Monday", "Tues", "Thursday", "Sat", "Sunday"]
DATES = ["March 1, 2031", "15 April", "May 2nd", "30th June 2031"]
THINGS = ["Deposit due", "Forms close", "Leaders meet at the hall", "First day of camp", "Kit check"]


def entries(document):
    return [entry for block in document.blocks if isinstance(block, Entries) for entry in block.entries]


@SEEDS
def test_days_and_the_lines_under_them_are_paired_without_blank_lines(seed):
    chance = Random(seed)
    days = [f"{chance.choice(WEEKDAYS)}{chance.choice([' - ', ' – ', ', ', ' '])}{date}" for date in DATES]
    expected = list(zip(days, chance.sample(THINGS, 4), strict=True))
    document = read_with(ByLine(needed=range(9)), "\n".join(["Dates", *(line for pair in expected for line in pair)]))
    assert [(text_of(document, e.name.span), text_of(document, e.value.span)) for e in entries(document)] == expected


def test_names_above_their_days_are_not_paired_with_the_day_before():
    lines = [line for pair in zip(THINGS, DATES, strict=False) for line in pair]
    document = read_with(ByLine(needed=range(9)), "\n".join(["Dates", *lines]))
    assert not any(text_of(document, entry.name.span) in DATES for entry in entries(document))


def test_a_range_of_weekdays_does_not_lose_its_end_to_a_date():
    document = read("Open\nMon - Fri - 5 June")
    assert [spelled(document, each.span) for each in document.phrases] == ["Mon - Fri", "5 June"]


def test_the_second_line_of_an_entry_describes_it():
    text = "Sunday\n\n9am Communion\nWith hymns\n\n6pm Evensong\nVery quiet\n\nEnd"
    roles = ["title", "label", "value", "value", "value", "label", "value", "body", "body", "note"]
    document = with_roles(text, *roles, purpose="table")
    described = [[text_of(document, run.span) for run in entry.description] for entry in entries(document)]
    assert described == [["With hymns"], ["Very quiet"]]


NAMES = ["Haircut", "Beard trim", "Shave", "Kids", "Hot towel"]


def pairs(document):
    return [(text_of(document, each.name.span), text_of(document, each.value.span)) for each in entries(document)]


@SEEDS
@pytest.mark.parametrize("title", [[], ["Prices"]])
def test_names_and_prices_that_take_turns_are_paired_with_or_without_a_title(seed, title):
    chance = Random(seed)
    rows = [[name, f"£{chance.randint(3, 40)}"] for name in chance.sample(NAMES, 4)]
    rows[-1][1] += chance.choice(["", " under 12s"])
    document = read_with(OfTables(seed), "\n".join([*title, *(cell for row in rows for cell in row)]))
    assert pairs(document) == list(map(tuple, rows))


@SEEDS
def test_days_and_hours_without_a_title_are_paired(seed):
    chance = Random(seed)
    rows = [(day, chance.choice(["9am–5pm", "10-4", "Closed"])) for day in WEEKDAYS]
    assert pairs(read_with(OfTables(seed), "\n".join(cell for row in rows for cell in row))) == rows


@SEEDS
def test_the_first_of_several_records_is_no_title_and_a_status_stays_with_its_own(seed):
    text = "Pottery\nSat 10am\n£25\n\nPainting\nSun 2pm\n£20\n\nSewing\nMon 6pm SOLD OUT\n£15"
    document = read_with(OfTables(seed), text)
    assert pairs(document) == [("Pottery", "£25"), ("Painting", "£20"), ("Sewing", "£15")]
    assert "SOLD OUT" in text_of(document, entries(document)[-1].description[0].span)


def test_no_row_spans_a_blank_line_between_two_records():
    roles = ["title", "label", "label", "value", "label", "label", "value"]
    assert pairs(with_roles("Dance\nWed 2pm\n\nZumba\nFri 6pm CANCELLED", *roles)) == [("Fri 6pm", "CANCELLED")]


@pytest.mark.parametrize(
    "series",
    [
        ["£10 adults", "£6 kids", "£28 family"],
        ["gates 6pm", "bonfire 7pm", "fireworks 7.30pm"],
        ["kayak €15", "canoe €18", "pedalo €12"],
        ["6pm gates", "7pm hot food", "8pm fireworks"],
    ],
)
def test_a_fact_of_a_series_without_commas_stays_with_its_name(series):
    for document in any_readings("Fun day\n\n" + " ".join(series)):
        assert [part.partition(": ")[2] for part in parts(document)[-3:]] == series


@pytest.mark.parametrize(
    ("header", "cell", "shifted"),
    [("Small\tLarge", "£20", True), ("Mon\tTue", "Yoga", True), ("Dog\tPrice", "£20", False), ("A\tB", "Yoga", False)],
)
def test_a_header_without_its_corner_stands_over_its_own_columns(header, cell, shifted):
    (grid,) = read(f"Grooming\n{header}\nBath\t{cell}\t{cell}\nTrim\t{cell}\t{cell}").grids
    assert (grid.rows[0][0] is None) == shifted


@SEEDS
@pytest.mark.parametrize(
    ("language", "rows"),
    [
        ("en", [("Mon-Fri", "12-9"), ("Sat & Sun", "12-10"), ("Tuesday", "no service")]),
        ("en", [("Sat 6 Sept", "v Ashford 10am"), ("Sat 13 Sept", "v Deal 11am"), ("Sat 20 Sept", "no game")]),
        ("fr", [("Lundi", "fermé"), ("Mardi", "9h-18h"), ("Samedi", "9h-12h")]),
        ("de", [("So, 1.6.", "10 Uhr Abendmahl"), ("So, 8.6.", "10 Uhr Taufe"), ("So, 15.6.", "kein Gottesdienst")]),
    ],
)
def test_the_rows_of_a_table_are_all_cut_after_their_days(seed, language, rows):
    rows = Random(seed).sample(rows, len(rows))
    assert pairs(read_with(OfTables(seed, language), "\n".join(["Times", *map(" ".join, rows)]))) == rows


@SEEDS
def test_a_dish_in_a_copied_menu_may_lack_its_description(seed):
    dishes = [["Soup", "with bread", "£5"], ["Chips", "£3"], ["Sea Bass", "new potatoes", "£17"], ["Tea", "£2"]]
    dishes = Random(seed).sample(dishes, len(dishes))
    document = read_with(OfTables(seed), "\n".join(["Menu", *(line for dish in dishes for line in dish)]))
    assert pairs(document) == [(dish[0], dish[-1]) for dish in dishes]


def test_a_size_that_ends_several_names_stays_with_its_price():
    document = read_with(OfTables(0), "Wine\nMerlot glass £5 bottle £19\nRioja glass £6 bottle £23\nOld port £4")
    assert pairs(document)[::2] == [("Merlot", "glass £5 bottle £19"), ("Old port", "£4")]


@pytest.mark.parametrize(("first", "second"), [("Bar", "Kitchen"), ("Monday", "Tuesday")])
def test_a_line_that_stands_as_a_heading_does_is_one(first, second):
    text = f"Times\n{first}\nLunch £4\nTea £2\n{second}\nSupper £6"
    document = read_with(ByLine({1: "heading", 4: "label"}, range(6), "table"), text)
    assert f"heading: {second}" in parts(document)


def test_the_first_name_of_a_series_is_no_title():
    document = with_roles("Tea £1, coffee £2", "title", "value", "label", "value")
    assert [name for name, _ in pairs(document)] == ["Tea", "coffee"]


def test_sizes_with_slashes_stand_over_their_prices():
    document = read_with(
        ByLine({1: "heading"}, range(5), "table"), "Coffee\nSmall / Large\nLatte £3 / £4\nTea £2 / £3\nMocha £4 / £5"
    )
    assert [cell and text_of(document, cell.span) for cell in document.blocks[-1].header] == [None, "Small /", "Large"]


def test_the_lead_in_of_a_series_of_items_is_their_heading():
    document = read("Food bank\nWe need: pasta, rice, tinned fish\nWe can't take: alcohol, fresh meat")
    assert {"heading: We need:", "heading: We can't take:"} <= set(parts(document))


def test_a_series_with_words_at_both_ends_is_not_cut():
    for document in any_readings("Fun day\n\nTickets £10 adults £6 kids £28 family"):
        assert parts(document)[-1].endswith("£10 adults £6 kids £28 family")


def test_a_remark_after_a_series_on_one_line_describes_no_dish():
    roles = ["title", *["label", "value"] * 3, "note", "note"]
    document = with_roles("Menu: tacos $3, wraps $9, tea $2 cash preferred", *roles)
    assert [entry.description for entry in entries(document)] == [(), (), ()]


@pytest.mark.parametrize(
    ("cells", "tabled"),
    [("Week 1", True), ("Round 12", True), ("Day 1 | Day 2", True), ("May 5", False), ("Room 2", False), ("£5", False)],
)
def test_two_lines_with_bars_are_a_table_under_a_numbered_header_and_not_under_a_fact(cells, tabled):
    below = " | ".join(["Ines"] * (cells.count("|") + 1))
    assert bool(read(f"Job | {cells}\nDishes | {below}").grids) == tabled


def test_a_title_stays_before_cells_that_hold_no_facts():
    assert "title: Tea" in parts(with_roles("Tea hot, coffee cold", "title", "value", "label", "value"))
