"""Tables with any columns, as people save and paste them."""

import pytest

from emphasis_core import EmphasisError
from emphasis_core.bulk.fields import field_names, numbering, place_of, with_values
from emphasis_core.bulk.grid import WHOLE_ROW, parse_grid, read_grid
from tests.bulk.files import CASES, workbook
from tests.bulk.test_table import written

ROWS = [
    ["Name", "Class", "Price"],
    ["Zoë O’Neil", "Robins, upstairs", "4,50 €"],
    ["None", "", "007"],
    ['Al "Ace" Li', "Wrens", "£2"],
]
SAVED = {
    "clean": written(ROWS),
    "semicolons": written(ROWS, delimiter=";"),
    "pasted": written(ROWS, delimiter="\t"),
    "utf-16": written(ROWS, "utf-16", delimiter="\t"),
    "windows-1252": written(ROWS, "cp1252"),
    "bom and crlf": written(ROWS, "utf-8-sig").replace(b"\n", b"\r\n"),
    "title": written([["Class list, autumn"], [], *ROWS]),
    "padded title": written([["Class list", "", ""], *ROWS], delimiter=";"),
    "empty rows and a repeated header": written([*ROWS[:2], ["", "", ""], ROWS[0], *ROWS[2:], []]),
    "empty columns": written([["", *row, ""] for row in ROWS]),
    "markdown": "\n".join(f"| {' | '.join(row)} |" for row in [ROWS[0], ["---"] * 3, *ROWS[1:]]).encode(),
    "workbook": workbook([["Class list"], [], *ROWS]),
}


def cells(grid, *names):
    places = [place_of(name, grid.columns) for name in names]
    return [["".join(each.cells[at : at + 1]).strip() for at in places] for each in grid.records]


@pytest.mark.parametrize("wanted", [(), ("name",)], ids=["blind", "with a field"])
@pytest.mark.parametrize("name", SAVED)
def test_files_as_people_save_them_read_as_the_clean_one(name, wanted):
    grid = parse_grid(SAVED[name], "a.csv", wanted=wanted)
    assert [*filter(None, grid.columns)] == ROWS[0] and cells(grid, *ROWS[0]) == ROWS[1:]


@pytest.mark.parametrize("wanted", [(), ("Name",)])
def test_one_column_keeps_its_commas(wanted):
    grid = parse_grid(b"Name\nHall, April\nPrice, Sunday\n", "a.csv", wanted=wanted)
    assert cells(grid, "Name") == [["Hall, April"], ["Price, Sunday"]]


def test_the_fields_choose_the_header_and_the_sheet():
    report = written([["School", "Oak Lane", "Term 1"], *ROWS])
    for data in (report, workbook([["Notes", "By"], ["None", "Al"]], ROWS)):
        assert cells(parse_grid(data, "a", wanted=["Name", "Price"]), *ROWS[0]) == ROWS[1:]
    with pytest.raises(EmphasisError, match="Several sheets"):
        parse_grid(workbook(ROWS, ROWS), "a", wanted=["Name"])


def test_a_row_of_units_and_a_row_of_sums_are_left_out_with_a_notice():
    grid = parse_grid("Item,Price\n,£\nTea,2\nTotal Greek yoghurt,3\nTotal,5.00\n".encode(), "a.csv")
    assert cells(grid, "Item") == [["Tea"], ["Total Greek yoghurt"]]
    assert [notice[:5] for notice in grid.notices] == ["Row 2", "Row 5"]


def test_a_table_without_a_header_gets_numbered_columns():
    assert cells(parse_grid(b"Al\t2\nBo\t3", "a", headed=False), "column 2") == [["2"], ["3"]]


def test_a_row_with_too_many_cells_is_that_rows_error():
    grid = parse_grid(b"Name,Class\nHall, April,Wrens\nAl,Robins\nBo,Wrens\n", "a.csv", wanted=["Name"])
    assert [WHOLE_ROW in each.errors for each in grid.records] == [True, False, False] and len(grid.columns) == 2


def test_a_workbook_gives_its_countrys_marks_and_times():
    shown = cells(read_grid(CASES / "locale.xlsx"), "when", "price")
    assert (shown[0][0], shown[1][1], shown[2][0]) == ("6. März 2027", "CHF 12.--", "19:30")


def test_fields_find_their_columns_however_those_are_spelled():
    assert [place_of(name, ["ID", "First name:", "id"]) for name in ("first_name", "id", "ID")] == [1, 2, 0]
    with pytest.raises(EmphasisError, match="2 columns called “Id”"):
        place_of("Id", ["ID", "id"])
    assert field_names("{ A  b } {{c}} {#} {} {A b}") == ["A b", "#"]
    assert with_values("{{{A}}} {A}", {"A": "{A}}"}) == "{{A}}} {A}}"
    assert [numbering(first) for first in ("1", "0041", "100", "0")] == [(1, 0), (41, 4), (100, 0), (0, 1)]
