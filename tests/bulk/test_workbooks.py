import datetime

import pytest
from openpyxl import load_workbook
from openpyxl.formatting.rule import Rule
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.styles.numbers import NumberFormat
from openpyxl.utils.datetime import MAC_EPOCH

from emphasis_core import EmphasisError
from emphasis_core.bulk.table import parse_table, read_table
from tests.bulk.files import CASES, unzipped, workbook, zipped


def rows_of(data):
    return parse_table(data, "a.xlsx").rows


def formatted(value, pattern, change=lambda sheet: None):
    def format(sheet):
        sheet["A2"].number_format = pattern
        change(sheet)

    return rows_of(workbook([["text"], [value]], change=format))[0]


def test_each_cell_is_what_excel_shows():
    shown = [row[2] for row in load_workbook(CASES / "formats.xlsx").active.values][1:]
    rows = read_table(CASES / "formats.xlsx").rows
    assert [row.details for row in rows] == [each.removesuffix(" in German Excel") for each in shown]
    assert [row.text for row in rows if row.notice] == ["Kaffee"]
    numbers = [row.details for row in read_table(CASES / "numbers.xlsx").rows]
    assert numbers == ["20% off", "$4.99", "3.75", "1/2", "$3", "$25K"]


DAY = datetime.datetime(2027, 3, 6, 19, 30, 45)
EXACT = [
    (20, '0"% off"', "20% off"),
    (20, r"0\%", "20%"),
    (0.2, '0%" off"', "20% off"),
    (0.07, "0.0%", "7.0%"),
    (0.1 + 0.2, "General", "0.3"),
    (4.99, "[$£-809]General", "£4.99"),
    (4.5, "[$£-809]#,##0.00", "£4.50"),
    (1234.5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$1,234.50"),
    (-1234.5, "#,##0.00_);[Red](#,##0.00)", "(1,234.50)"),
    (19.5, r"[$€-2]\ #,##0.00", "€ 19.50"),
    (1.005, "0.00", "1.01"),
    (2_500_000, '0.0,,"M"', "2.5M"),
    (1.5, "# ?/?", "1 1/2"),
    (5, '0" days"', "5 days"),
    (3, '"Room "00', "Room 03"),
    (7700900123, "00000 000000", "07700 900123"),
    (12345, "0.00E+00", "1.23E+04"),
    (5, "@", "5"),
    ("Ann", '"Dear "@', "Dear Ann"),
    ("5.50", "0.0", "5.50"),
    (True, "General", "TRUE"),
    (DAY, "dd/mm/yyyy", "06/03/2027"),
    (DAY, "dd.mm.yy", "06.03.27"),
    (DAY, 'ddd d mmm "at" h:mm AM/PM', "Sat 6 Mar at 7:30 PM"),
    (DAY, "yyyy-mm-dd hh:mm:ss", "2027-03-06 19:30:45"),
    (DAY, r"[$-407]dddd\,\ d\.\ mmmm\ yyyy;@", "Samstag, 6. März 2027"),
    (DAY, r"[$-407]d/\ mmmm\ yyyy;@", "6. März 2027"),
    (DAY, "[$-407]dd/mm/yyyy", "06.03.2027"),
    (DAY, r"[$-407]dd\/mm\/yyyy", "06/03/2027"),
    (DAY, "[$-413]dd/mm/yyyy", "06-03-2027"),
    (12, r'"CHF"\ #,##0.\-\-', "CHF 12.--"),
    (DAY, '[$-C0A]d "de" mmmm', "6 de marzo"),
    (DAY, 'yyyy"年"m"月"d"日"', "2027年3月6日"),
    (datetime.time(0, 5), "h:mm AM/PM", "12:05 AM"),
    (datetime.timedelta(minutes=95, seconds=7), "[mm]:ss", "95:07"),
]


@pytest.mark.parametrize(("value", "pattern", "shown"), EXACT)
def test_a_format_is_followed_without_a_notice(value, pattern, shown):
    row = formatted(value, pattern)
    assert (row.text, row.notice, row.error) == (shown, "", "")


DOUBTFUL = [
    (DAY, "mm-dd-yy", "6 March 2027"),
    (DAY, "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "6 March 2027"),
    (DAY, "[$-411]ggge", "6 March 2027, 19:30"),
    (DAY, "[$-1060401]d/m/yyyy", "6 March 2027, 19:30"),
    (12, "[DBNum1]General", "12"),
    (-5, "0.00;[Red]0.00", "5.00"),
    (-1, "h:mm", "-1"),
    (4.5, '0.00 "€"', "4.50 €"),
    (447700900123, "General", "447700900123"),
]


@pytest.mark.parametrize(("value", "pattern", "shown"), DOUBTFUL)
def test_a_format_that_cannot_be_followed_is_a_notice_on_its_row(value, pattern, shown):
    row = formatted(value, pattern)
    assert row.text == shown and row.notice.startswith("The text cell") and not row.error


def test_a_conditional_number_format_is_a_notice():
    rule = Rule("expression", formula=["A2>1"], dxf=DifferentialStyle(numFmt=NumberFormat(200, "0%")))
    assert "conditional" in formatted(5, "0", lambda sheet: sheet.conditional_formatting.add("A1:A9", rule)).notice


def test_a_workbooks_own_currency_replaces_the_built_in_dollar():
    members = unzipped(workbook([["text"], [4.5]], change=lambda sheet: setattr(sheet["A2"], "number_format", "£0.00")))
    members["xl/styles.xml"] = members["xl/styles.xml"].replace(b'numFmtId="164"', b'numFmtId="44"')
    assert rows_of(zipped(members))[0].text == "£4.50"


def test_dates_count_from_the_workbooks_own_epoch():
    assert formatted(DAY, "d mmm yyyy", lambda sheet: setattr(sheet.parent, "epoch", MAC_EPOCH)).text == "6 Mar 2027"


def test_an_error_or_an_unsaved_formula_fails_its_row():
    errors = [row.error for row in read_table(CASES / "errors.xlsx").rows]
    assert all(cause in error for cause, error in zip(("#N/A", "#REF!", "no saved result"), errors, strict=True))
    assert not rows_of(workbook([["text", "notes"], ["Fine", "#N/A"]]))[0].error
    exported = parse_table(b"text,details\nApples,#DIV/0!\nPears,#1 seller\n", "a.csv").rows
    assert [bool(row.error) for row in exported] == [True, False]


def test_a_formula_gives_its_saved_result():
    members = unzipped(workbook([["text"], ["=2+3"]]))
    sheet = "xl/worksheets/sheet2.xml"
    members[sheet] = members[sheet].replace(b"<v />", b"<v>5</v>").replace(b"<v></v>", b"<v>5</v>")
    assert [(row.text, row.error) for row in rows_of(zipped(members))] == [("5", "")]


def test_hidden_rows_are_left_out_with_a_notice():
    table = read_table(CASES / "filtered.xlsx")
    assert [row.text for row in table.rows] == ["Well done, team A", "Well done, team C"]
    assert table.notices[0].startswith("1 hidden row is left out: 3.")


def test_a_hidden_sheet_is_ignored_and_a_hidden_column_is_named():
    def hide(sheet):
        sheet.parent.worksheets[1].sheet_state = "hidden"
        sheet.column_dimensions["B"].hidden = True

    table = parse_table(workbook([["text"], ["Old"]], [["text", "details"], ["New", "Friday"]], change=hide), "a.xlsx")
    assert [row.full_text for row in table.rows] == ["New\nFriday"] and "“details” is hidden" in table.notices[0]


def test_a_merged_cell_serves_all_its_rows():
    rows = read_table(CASES / "merged.xlsx").rows
    assert [row.full_text for row in rows[:3]] == [f"{name}\nMonday 7pm" for name in ("Yoga", "Pilates", "Zumba")]

    def hide_its_first_row(sheet):
        sheet.merge_cells("B2:B3")
        sheet.row_dimensions[2].hidden = True

    data = workbook([["text", "details"], ["Yoga", "Monday"], ["Zumba"]], change=hide_its_first_row)
    assert [row.full_text for row in rows_of(data)] == ["Zumba\nMonday"]


def test_strict_open_xml_is_read():
    assert [row.text for row in read_table(CASES / "strict.xlsx").rows] == ["Open day this Saturday"]


OLE = b"\xd0\xcf\x11\xe0" + bytes(60)
FOREIGN = {
    "HTML": (CASES / "html.xls").read_bytes(),
    "RTF": (CASES / "notes.rtf").read_bytes(),
    "XLS": OLE + "Workbook".encode("utf-16-le"),
    "password": OLE + "EncryptedPackage".encode("utf-16-le"),
    "ODS": zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": ""}),
    "ODT": zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": ""}),
    "DOCX": zipped({"[Content_Types].xml": "", "word/document.xml": ""}),
    "XLSB": zipped({"[Content_Types].xml": "", "xl/workbook.bin": ""}),
    "Numbers": zipped({"Index/Document.iwa": ""}),
    "ZIP": zipped({"a.csv": "text\nHello"}),
    "XML": '<?xml version="1.0"?>\n<Workbook/>'.encode("utf-16"),
    "JSON": b'[\n {"text": "Hello"}\n]',
    "PDF": b"%PDF-1.7\n",
    "font": (CASES / "colour-empty-base.ttf").read_bytes(),
    "a font": (CASES / "web.woff").read_bytes(),
    "SVG": (CASES / "logo.svg").read_bytes(),
    "picture": b"RIFF\x10\x0a\x00\x00WEBPVP8 ",
    "binary": b"\x7fELF\x02\x01\x01" + bytes(9) + bytes(range(128, 256)),
}


@pytest.mark.parametrize("format", FOREIGN)
def test_another_format_is_refused_by_its_name_whatever_its_suffix(format):
    for name in ("a.csv", "a.txt", "a.xlsx"):
        with pytest.raises(EmphasisError, match=f"{name} is .*{format}.*, which cannot be read"):
            parse_table(FOREIGN[format], name)
