"""Whatever a file holds, reading it gives rows or an EmphasisError."""

import csv
import io
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from emphasis_core import Design, EmphasisError
from emphasis_core.bulk.rows import row_design
from emphasis_core.bulk.table import COLUMNS, parse_table
from emphasis_core.bulk.tables.cell_formats import show
from emphasis_core.io.decoding import ENCODINGS
from tests.bulk.files import CASES, unzipped, zipped

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)
NAMES = st.sampled_from(["a.csv", "a.tsv", "a.txt", "a.xlsx", ""])
PIECES = [*COLUMNS, *',;\t|"\n\r \0\x1a\x1b\ufeffé', "text,", "\n\n", "sep=;\n", "```", "---", "#N/A", "2", "yes", "a4"]
CODES = [*'0#?.,%/;@"\\_* -()[]dmyhse', "General", "AM/PM", "[h]", "[Red]", "[<5]", "[$€-407]", "[$-40C]", "mmmm", "E+"]
WORKBOOKS = [unzipped(path.read_bytes()) for path in sorted(CASES.glob("*.xlsx"))]


def joined(pieces):
    return st.lists(st.sampled_from(pieces), max_size=30).map("".join)


def check(data, name, encoding=None):
    with suppress(EmphasisError):
        table = parse_table(data, name, encoding=encoding)
        assert table.rows and "\x1b" not in "".join([table.account, *table.notices])
        for row in table.rows:
            with suppress(EmphasisError):
                row_design(row, Design())


@seeded
@given(st.binary(max_size=60), NAMES, st.sampled_from([None, None, *ENCODINGS]))
def test_any_bytes(data, name, encoding):
    check(data, name, encoding)


@seeded
@given(st.sampled_from(["", "text,size,per sheet,bleed\n", "text;"]), joined(PIECES), NAMES)
def test_anything_like_a_table(header, body, name):
    check((header + body).encode(), name)


@seeded
@given(
    st.lists(st.tuples(*[st.text('ab é,;|"\n\t', min_size=1).map(lambda cell: f"x{cell}x")] * 2), min_size=1),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_what_a_csv_writer_saves_is_read_back(rows, delimiter, encoding):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter).writerows([("text", "details"), *rows])
    assert [(row.text, row.details) for row in parse_table(buffer.getvalue().encode(encoding), "a.csv").rows] == rows


@settings(seeded, max_examples=100)
@given(st.sampled_from(WORKBOOKS), st.data())
def test_a_workbook_damaged_anywhere(members, data):
    name = data.draw(st.sampled_from([name for name in members if "sheet" in name or "style" in name]))
    at, count = data.draw(st.integers(0, len(members[name]))), data.draw(st.integers(0, 3))
    patch = data.draw(st.sampled_from([b"", b"0", b"-1", b"99999999999", b"e999", b"ZZ", b"<", b"\xff"]))
    whole = zipped(members | {name: members[name][:at] + patch + members[name][at + count :]})
    check(whole, "a.xlsx")
    check(whole[:at] + patch + whole[at + count :], "a.xlsx")


@settings(seeded, max_examples=600)
@given(st.floats() | st.integers() | st.floats(0, 50_000) | st.text(max_size=5), joined(CODES), st.booleans())
def test_any_value_in_any_number_format_gives_a_text(value, pattern, date1904):
    text, notice = show(value, pattern, date1904=date1904)
    assert isinstance(value, str) or not any(ord(character) >= 0xF0000 for character in text + notice)
