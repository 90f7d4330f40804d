import csv
import io
import zipfile
from dataclasses import astuple

import pytest

from emphasis_core import EmphasisError
from emphasis_core.bulk.table import parse_table, read_table
from emphasis_core.bulk.tables import delimited
from emphasis_core.bulk.tables.record import Record
from tests.bulk.files import CASES, workbook

ROWS = [
    ["text", "details", "style"],
    ["Dream big, start small", "", "slab"],
    ["Café “Zoë”; €5", 'The "old" hall\nFriday', ""],
    ["None", "N/A", ""],
    ["007", "", "swiss"],
]


def written(rows=ROWS, encoding="utf-8", **options):
    buffer = io.StringIO()
    csv.writer(buffer, **{"lineterminator": "\n"} | options).writerows(rows)
    return buffer.getvalue().encode(encoding)


def texts(data, name="a.csv", **options):
    return [row.text for row in parse_table(data, name, **options).rows]


SAVED = {
    "clean": written(),
    "semicolons": written(delimiter=";"),
    "tabs": written(delimiter="\t"),
    "fenced": b"```csv\n" + written() + b"```\n",
    "declared": b"sep=;\n" + written(delimiter=";"),
    "all quoted": written(quoting=csv.QUOTE_ALL),
    "bom": written(encoding="utf-8-sig"),
    "utf-16": written(encoding="utf-16", delimiter="\t"),
    "utf-16 without a mark": written(encoding="utf-16-be"),
    "windows-1252": written(encoding="cp1252"),
    "crlf": written().replace(b"\n", b"\r\n"),
    "cr": written().replace(b"\n", b"\r"),
    "header case": written([[" TEXT", "Details ", "Style"], *ROWS[1:]]),
    "title": written([["Posters; text for May"], [], *ROWS]),
    "empty rows": written([ROWS[0], ["", "", ""], *ROWS[1:3], [], *ROWS[3:], ["", " ", ""]]),
    "unknown columns": written([["", *row, "notes", ""] for row in ROWS]),
    "workbook": workbook([["A title"], [], *ROWS]),
    "second sheet": workbook([["notes", "only"]], ROWS),
}


@pytest.mark.parametrize("name", SAVED)
def test_files_as_people_save_them_read_as_the_clean_one(name):
    for suffix in ("csv", "txt"):
        assert [list(astuple(row)[1:4]) for row in parse_table(SAVED[name], f"a.{suffix}").rows] == ROWS[1:]


@pytest.mark.parametrize("header", ["text\n", "Posters\n\nText\n", ""])
def test_one_column_keeps_unquoted_commas_and_quotation_marks(header):
    lines = ["Dream big, start small", '"Go on" - Gran', "Tea, cake, and chat; free", '"Unclosed', "Last"]
    assert texts((header + "\n".join(lines)).encode()) == lines


def test_plain_text_is_one_text_a_line():
    lines = ['"Quoted"', "Text", "Call, text, write", "Mon\t9-5"]
    assert texts("\r\n\r\n".join(lines).encode(), "a.txt") == lines


def test_a_header_is_told_from_a_text_that_looks_like_one():
    assert len(read_table(CASES / "no-header.csv").rows) == 5
    assert [row.text for row in read_table(CASES / "trailing-comma.csv").rows] == ["Big sale", "Hello, world"]
    with pytest.raises(EmphasisError, match="none called “text”"):
        read_table(CASES / "header-in-data.csv")


def test_a_first_line_that_may_be_a_header_gets_a_notice():
    assert "“Slogans”, gets a poster too" in parse_table(workbook([["Slogans"], ["Dream big"]]), "a.xlsx").notices[0]
    assert not parse_table(b"Welcome\nDream big", "a.csv").notices


def test_a_long_file_is_refused_before_the_rest_is_split(monkeypatch):
    made = []
    monkeypatch.setattr(delimited, "Record", lambda *fields: made.append(1) or Record(*fields))
    for name in ("a.txt", "a.csv"):
        with pytest.raises(EmphasisError, match="more than 1,000 rows"):
            parse_table(b"ab\n" * 1_000_000, name, limit=1000)
    assert 2000 < len(made) < 3000


def test_a_row_with_too_many_cells_is_that_rows_error():
    rows = parse_table(b"style,text\nslab,Dream big, start small\nslab,Fine\n", "a.csv").rows
    assert [(row.number, "more cells" in row.error) for row in rows] == [(2, True), (3, False)]


def test_the_account_says_how_the_file_was_read():
    account = parse_table(written([["Title"], ["Text", "Price"], ["é", "1"]], "cp1252", delimiter=";"), "a.csv").account
    assert (
        account == "1 row. Windows-1252 text, separated by semicolons, with the header in row 2. "
        "Columns used: text. Ignored: Price."
    )


def bomb():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("[Content_Types].xml", "")
        archive.writestr("xl/sharedStrings.xml", bytes(210_000_000))
    return buffer.getvalue()


BAD = {
    "empty": (lambda: b"\n \n", "no texts"),
    "only a header": (lambda: b"text,style\n", "no texts"),
    "no text column": (lambda: b"slogan,price\nHello,1\n", "none called “text”"),
    "no text column in a workbook": (lambda: workbook([["slogan", "price"]]), "none called “text”"),
    "two text columns": (lambda: b"text,Text\na,b\n", "two columns"),
    "two sheets": (lambda: workbook(ROWS, ROWS), "Several sheets"),
    "bytes that Windows-1252 lacks": (lambda: "text\nŤuk".encode("cp1250"), "byte 5 .*--encoding"),
    "old workbook": (lambda: b"\xd0\xcf\x11\xe0....", r"old Excel workbook \(XLS\)"),
    "cut workbook": (lambda: workbook(ROWS)[:900], "damaged"),
    "bomb": (bomb, "unpacks to 210 MB"),
    "too many rows": (lambda: b"text\n" + b"a\n" * 100_001, "more than 100,000 rows"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_or_ambiguous_file_gets_its_cause(name):
    make, message = BAD[name]
    with pytest.raises(EmphasisError, match=message):
        parse_table(make(), "a.csv")


def test_the_limit_counts_rows_of_texts():
    assert len(texts(workbook([["text"], *[["a"]] * 50]), limit=50)) == 50
    for count in (51, 200):
        with pytest.raises(EmphasisError, match="more than 50 rows"):
            texts(workbook([["text"], *[["a"]] * count]), limit=50)
