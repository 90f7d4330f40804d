"""Pieces on label stocks and on paper, measured in the PDF."""

import pypdfium2
import pytest
from pdfminer.high_level import extract_pages
from pdfminer.layout import LTTextLine

from emphasis_core import Design, EmphasisError, make_many
from emphasis_core.poster.stocks import LABELS, find_stock

MM, INCH = 72 / 25.4, 72
# Columns, rows, width, height, left, top, and the steps across and down, in points. docs/merge.md names the sources.
PUBLISHED = {
    "L7160": (3, 7, 63.5 * MM, 108, 21.2, 43.9, 187.2, 108),
    "L7163": (2, 7, *(mm * MM for mm in (99.1, 38.1, 5, 15, 101.6, 38.1))),
    "L7165": (2, 4, 280.8, 191.991, 13.2378, 36.9638, 288.113, 191.991),
    "5160": (3, 10, *(inches * INCH for inches in (2.625, 1, 0.1875, 0.5, 2.75, 1))),
    "5163": (2, 5, *(inches * INCH for inches in (4, 2, 0.1625, 0.5, 4.1875, 2))),
    "5164": (2, 3, *(inches * INCH for inches in (4, 10 / 3, 0.15625, 0.5, 4.1875, 10 / 3))),
}
PLAIN = Design(style="slab", colors=("#2255aa", "#ffffff", "#ffffff"), picture="none")


def places(name):
    columns, rows, width, height, left, top, across, down = PUBLISHED[name]
    corners = ((left + x * across, top + y * down) for y in range(rows) for x in range(columns))
    return [(x, y, x + width, y + height) for x, y in corners]


def numbers(path):
    """For each page, the middle of each number, in points from its top left corner."""
    pages = []
    for page in pypdfium2.PdfDocument(path):
        text, found = page.get_textpage(), {}
        for number in range(101, 200):
            if hit := text.search(str(number)).get_next():
                left, bottom, right, top = text.get_charbox(hit[0] + 1)
                found[number] = (left + right) / 2, page.get_height() - (bottom + top) / 2
        pages.append(found)
    return pages


def inside(point, box):
    return box[0] < point[0] < box[2] and box[1] < point[1] < box[3]


@pytest.mark.parametrize("name", LABELS)
def test_each_label_lies_where_its_published_template_has_it(name):
    for ours, theirs in zip(find_stock(name, Design()).places, places(name), strict=True):
        assert [edge * MM for edge in ours] == pytest.approx(theirs, abs=0.5 * MM)


@pytest.mark.parametrize(("name", "paper"), [("L7165", (595, 842)), ("5164", (612, 792))])
def test_a_used_sheet_is_filled_from_a_later_label_and_the_next_from_its_first(tmp_path, name, paper):
    labels = places(name)
    pieces = make_many("Jar {#}", design=PLAIN, count=len(labels), start=101)
    outcomes = pieces.save(tmp_path / "a.pdf", sheet=f"Avery {name}", first_label=4)
    first, second = numbers(tmp_path / "a.pdf")
    found = [*first.values(), *second.values()]
    assert len(second) == 3 and all(map(inside, found, labels[3:] + labels[:3])) and len(found) == len(labels)
    assert [outcomes[0].file, outcomes[-1].file] == ["page 1, label 4", "page 2, label 3"]
    page = pypdfium2.PdfDocument(tmp_path / "a.pdf")[0]
    image = page.render().to_pil().convert("RGB")
    assert tuple(map(round, page.get_size())) == paper
    for number, (left, top, right, bottom) in enumerate(labels, 1):
        corners = {image.getpixel((x, y)) for x in (left + 2, right - 2) for y in (top + 2, bottom - 2)}
        assert corners == {(255, 255, 255) if number < 4 else (0x22, 0x55, 0xAA)}


@pytest.mark.parametrize(
    ("size", "options", "count"),
    [("a6", {}, 4), ("a5", {}, 2), ("210x99mm", {}, 3), ("85x55mm", {}, 10), ("148x60mm", {}, 6), ("70x37mm", {}, 24),
     ("85x55mm", {"bleed": True}, 9)],
)  # fmt: skip
def test_paper_takes_as_many_pieces_as_fit(size, options, count):
    boxes = find_stock("A4", Design(size=size, **options)).places
    assert len(boxes) == count and all(-0.2 < box.left < box.right < 210.2 > 0 <= box.top < 297 for box in boxes)


def test_each_cut_is_marked_in_the_margin(tmp_path):
    make_many("Card {#}", design=Design(size="85x55mm", style="slab"), count=2).save(tmp_path / "a.pdf", sheet="a4")
    image = pypdfium2.PdfDocument(tmp_path / "a.pdf")[0].render(10 / MM).to_pil().convert("L")
    across = {round(x / 10) for x in range(image.width) if image.getpixel((x, 70)) < 200}
    down = {round(y / 10) for y in range(image.height) if image.getpixel((160, y)) < 200}
    assert across == {20, 105, 190} and down == {11, 66, 121, 176, 231, 286}


def test_each_piece_on_a_sheet_is_read_whole_before_the_next(tmp_path):
    rows = [{"Name": name} for name in ("Ann Lee", "Bo", "Cy van Dam")]
    make_many("Hello\n{Name}", rows, Design(style="editorial")).save(tmp_path / "a.pdf", sheet="a4 1x3 90x60mm")
    [page] = extract_pages(tmp_path / "a.pdf")
    lines = (line for box in page if hasattr(box, "get_text") for line in box if isinstance(line, LTTextLine))
    assert " ".join(line.get_text().strip() for line in lines).title() == "Hello Ann Lee Hello Bo Hello Cy Van Dam"


def test_a_table_of_texts_goes_on_a_stock_given_by_its_measurements(command, tmp_path):
    (tmp_path / "in.csv").write_text("text,size\nRoom 101,\nRoom 102,a3\nRoom 103,\n")
    sheet = "Letter, 2 x 1, 7.5 x 5 cm, margin 1x2, gap 5x0mm"
    status, output, errors = command("batch", tmp_path / "in.csv", "-o", tmp_path / "a.pdf", "--sheet", sheet)
    assert status == 0 and output.startswith("3 made") and "row 3: All pieces on a sheet have one size" in errors
    first, second = numbers(tmp_path / "a.pdf")
    left, right = ([mm * MM for mm in (x, 20, x + 75, 70)] for x in (10, 90))
    assert inside(first[101], left) and inside(first[102], right) and inside(second[103], left)


@pytest.mark.parametrize(
    ("options", "design", "cause"),
    [
        ({"sheet": "L9999"}, {}, "no sheet called 'L9999'.*L7160"),
        ({"sheet": "square"}, {}, "no sheet called"),
        ({"sheet": "a4"}, {}, "portrait is in pixels"),
        ({"sheet": "a5"}, {"size": "a4"}, "does not fit a5"),
        ({"sheet": "a4 4x7 63.5x38.1mm"}, {}, "do not fit a4"),
        ({"sheet": "a4 0x7 63.5x38.1mm"}, {}, "do not fit a4"),
        ({"sheet": "L7160", "first_label": 22}, {}, "from 1 to 21"),
        ({"first_label": 2}, {}, "needs a sheet"),
        ({"format": "png"}, {}, "would be a PDF"),
    ],
)
def test_a_sheet_that_cannot_be_is_refused(tmp_path, options, design, cause):
    with pytest.raises(EmphasisError, match=cause):
        make_many("No. {#}", design=Design(**design), count=1).save(tmp_path / "a.pdf", **options)
    assert not list(tmp_path.iterdir())
