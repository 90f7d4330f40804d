"""One text filled from many rows."""

import csv
import io
import random
from itertools import combinations

import pypdfium2
import pytest
import zxingcpp
from PIL import Image, ImageChops

from emphasis_core import Design, EmphasisError, make_many
from emphasis_core.poster.compose import safe_box
from emphasis_core.poster.export import scene_of
from emphasis_core.poster.painters.raster import paint
from emphasis_core.poster.styles import styles
from emphasis_core.reading.blocks import runs_of
from tests.poster.checks import STYLES

CERTIFICATE = (
    "Star of the Week\nThis certificate is awarded to\n{Name}\n{Class}\nfor {Reason}\n"
    "Signed ____________   Date 15 January 2027"
)
TICKET = "Spring Ceilidh\nSaturday 20 March, 7pm\nThe Corn Hall\nAdmit one\nNo. {#}"
WHATS_ON = (
    "What's on in March\nThe Corn Hall\nFri 5 Mar | Comedy Club | 8pm | £12\nSat 6 Mar | Clay Workshop | 10am | £5\n"
    "Thu 11 Mar | Open Mic Night | 7pm | Free\nBox office 01632 960 019"
)
NAMES = ["Amelia Okafor", "April Hall", "Sunday Price", "Bo Li", "Max Power", "May Day"]
LONG = "Maximiliana Wolfeschlegelsteinhausen-Bergerdorff de la Santísima Trinidad"
CARD = Design(size="600x420")


def pupils(names=NAMES, **cells):
    return [{"Name": name, "Class": "Year 2", "Reason": "being kind", **cells} for name in names]


def printed(poster):
    words = sorted(scene_of(poster).words, key=lambda word: word.index)
    return " ".join(word.shaped.text for word in words)


def sizes(poster, value):
    return {word.size for word in scene_of(poster).words if word.shaped.text.lower() in value.lower().split()}


def others(poster, value):
    """The place, size and colour of every word that is not of the value."""
    words = (word for word in scene_of(poster).words if word.shaped.text.lower() not in value.lower().split())
    return [(word.shaped.text, word.x, word.y, word.size, word.color) for word in words]


def manifest(folder):
    return list(csv.DictReader(io.StringIO((folder / "manifest.csv").read_text(encoding="utf-8-sig"))))


@pytest.mark.parametrize("column", ["Name", "Pupil", "Awardee"])
def test_a_name_that_reads_as_a_date_or_a_price_is_still_the_name(column):
    rows = [{column: name, "Class": "Year 2", "Reason": "being kind"} for name in NAMES]
    pieces = list(make_many(CERTIFICATE.replace("Name", column), rows, CARD, purpose="certificate"))
    for poster, name in zip(pieces, NAMES, strict=True):
        assert [part.role for part in poster.emphasis.parts if name in part.text] == ["name"]
        assert poster.design == pieces[0].design and others(poster, name) == others(pieces[0], NAMES[0])
        assert sizes(poster, name) == sizes(pieces[0], NAMES[0])


@pytest.mark.parametrize("style", STYLES)
def test_only_a_value_that_is_too_long_is_set_smaller(style):
    names = ["Amelia Okafor", "April Hall", "Bo Li", LONG]
    *usual, long = make_many(
        "Welcome\n{Name}\nRoom 4, second floor", pupils(names), Design(size="400x500", style=style)
    )
    for poster, name in zip([*usual, long], names, strict=True):
        assert others(poster, name) == others(usual[0], names[0]) and name.lower() in printed(poster).lower()
    assert len({max(sizes(poster, name)) for poster, name in zip(usual, names, strict=False)}) == 1
    assert max(sizes(long, LONG)) < max(sizes(usual[0], names[0]))


def test_every_piece_keeps_its_words_apart_and_off_its_edges():
    """A line stays in its place, so an accent or a tail that the model lacks may reach a little into the margin."""
    chance, words = (
        random.Random(0),
        ["Jo", "Wolfgang", "gypsy", "ÅÉ", "Featherstonehaugh", "12", "£4.50", "שלום", "and"],
    )
    texts = [CERTIFICATE, "{Name}\n{Reason}\nSaturday 3 May, {Class}", "# Sale\n{Name} now {Class}, with {Reason}"]
    for style in chance.sample(sorted(styles()), 18):
        rows = [
            {
                column: " ".join(chance.choices(words, k=chance.choice((0, 1, 2, 2, 9))))
                for column in ("Class", "Reason")
            }
            | {"Name": " ".join(chance.choices(words, k=chance.choice((1, 2, 6))))}
            for _ in range(6)
        ]
        design = Design(style=style, size=chance.choice(("400x500", "600x420")))
        for poster in make_many(chance.choice(texts), rows, design):
            scene = scene_of(poster)
            safe, boxes = (
                safe_box(scene.size).grown(0.04 * scene.size.height),
                [word.box for word in scene.words if not word.slant and not word.arc],
            )
            assert all(box.within(safe) == box for box in boxes), (style, poster.text)
            assert not any(one.grown(-0.5).touches(other) for one, other in combinations(boxes, 2)), (
                style,
                poster.text,
            )


@pytest.mark.parametrize(
    "cell",
    ["*Ann* ~~Lee~~", "{Class}", "# - Ann", "<b>Ann</b> &amp;", "[Ann](example.org)", "A | B | C", "____", "{{x}}"],
)
def test_a_cell_is_never_read_as_marks_or_as_a_field(cell):
    poster = make_many("Hello\n{Name}\n{Class}", pupils([cell, "Ann Lee"]), Design(size="600x420", style="editorial"))[
        0
    ]
    assert printed(poster).lower() == f"Hello {cell} Year 2".lower()


def test_a_cell_strikes_no_price():
    rows = [{"Item": "Lamp", "Price": "was £60 now £40"}, {"Item": "Rug", "Price": "£25"}]
    for poster in make_many("{Item}\n{Price}", rows, CARD):
        assert not any(run.struck for run in runs_of(poster.emphasis.document.blocks))


def test_an_empty_cell_leaves_out_its_line_only_if_nothing_else_is_on_it():
    text = "{Name}\n{Flat}\n{Street}, {Town}\n£{Fee}\nRef {Ref}"
    full = {"Name": "Ann Lee", "Flat": "Top floor", "Street": "Mill Lane", "Town": "Ludlow", "Fee": "4", "Ref": "A1"}
    rows = [full, {**full, "Flat": "", "Fee": None, "Ref": " "}, {**full, "Town": ""}]
    whole, short, townless = make_many(text, rows, Design(size="600x420", style="address"))
    assert printed(short) == "Ann Lee Mill Lane, Ludlow Ref" and "Mill Lane £4" in printed(townless)

    def drop(poster):
        y = {word.shaped.text: word.y for word in scene_of(poster).words}
        return y["Mill"] - y["Ann"]

    assert drop(short) < 0.8 * drop(whole) and max(sizes(short, "Ann")) <= max(sizes(whole, "Ann"))


def test_an_unknown_field_is_refused_with_the_columns(command, tmp_path):
    (tmp_path / "in.csv").write_text("First name,Class\nAnn,2\n")
    status, _, errors = command("batch", tmp_path / "in.csv", "--text", "Hello {Nmae}", "-o", tmp_path / "out")
    assert status == 2 and "{Nmae}" in errors and "{First name}, {Class}" in errors and not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("options", "numbers"),
    [((), ["1", "2"]), (("--start", "0099"), ["0099", "0100"]), (("--start", 0, "--pad", 3), ["000", "001"])],
)
def test_a_count_makes_numbered_tickets(command, tmp_path, options, numbers):
    path = tmp_path / "tickets.pdf"
    status, *_ = command("batch", "--count", 2, "--text", TICKET, "--size", "148x60mm", "-o", path, *options)
    pages = [page.get_textpage().get_text_range().split() for page in pypdfium2.PdfDocument(path)]
    assert status == 0 and [page[page.index("No.") + 1] for page in pages] == numbers


def test_a_qr_link_holds_fields():
    rows = [{"Name": "Ann & Bo"}, {"Name": "A name that makes a much longer link than the first"}, {"Name": "Cy"}]
    design = Design(size="a6", qr="https://example.org/t/{#}?for={Name}")
    codes = [zxingcpp.read_barcodes(each.to_image())[0].text for each in make_many(TICKET, rows, design, start=7)]
    assert codes[0] == "https://example.org/t/7?for=Ann%20%26%20Bo" and codes[2] == "https://example.org/t/9?for=Cy"
    assert codes[1].endswith("%20than%20the%20first")


def test_a_saved_design_gives_its_text_and_its_look(command, tmp_path):
    options = "--size", "300x200", "--style", "slab", "--palette", "mint", "--save-design", tmp_path / "a.emphasis"
    command("poster", "Welcome\n{Name}", "-o", tmp_path / "a.png", *options)
    (tmp_path / "in.csv").write_text("Name,text\nAnn Lee,x\nBo,y\n")
    status, *_ = command("batch", tmp_path / "in.csv", "--design", tmp_path / "a.emphasis", "-o", tmp_path / "out")
    assert status == 0 and [line["text"] for line in manifest(tmp_path / "out")] == ["Welcome\nAnn Lee", "Welcome\nBo"]
    first, saved = Image.open(tmp_path / "out" / "ann-lee.png"), Image.open(tmp_path / "a.png")
    assert first.size == saved.size and first.getpixel((1, 1)) == saved.getpixel((1, 1))


def test_a_texts_own_table_gives_a_poster_for_each_row_in_every_size(tmp_path):
    pieces = make_many(WHATS_ON)
    texts = [printed(each).lower() for each in pieces]
    assert len(texts) == 3 and all("box office 01632 960 019" in text and "corn hall" in text for text in texts)
    assert all(word in texts[1] for word in ("clay workshop", "sat 6 mar", "10am", "£5")) and "comedy" not in texts[1]
    outcomes = pieces.save(tmp_path, format="svg", all_sizes=True)
    assert len({each.file for each in outcomes}) == 30 and not any(each.error for each in outcomes)


def test_a_cancelled_merge_resumes_and_a_changed_row_alone_is_made_again(tmp_path):
    def cancel(done, total):
        assert total == 40
        if done == 20:
            raise KeyboardInterrupt

    def save(names, **options):
        make_many("Hello\n{Name}", pupils(names), Design(size="200x120")).save(tmp_path, **options)
        return {path.name: path.stat().st_mtime_ns for path in tmp_path.glob("*.png")}

    names = [f"Guest {number}" for number in range(10, 50)]
    with pytest.raises(KeyboardInterrupt):
        save(names, progress=cancel)
    begun = {path.name: path.stat().st_mtime_ns for path in tmp_path.glob("*.png")}
    whole = save(names)
    assert 20 <= len(begun) < len(whole) == 40 and len(begun.items() & whole.items()) >= 20
    assert dict(save([*names[:-1], "Guest 11"]).items() - whole.items()).keys() == {"guest-11-2.png"}


def test_several_processes_paint_what_one_does(command, tmp_path):
    for jobs in (1, 2):
        command(
            "batch", "--count", 20, "--text", TICKET, "--size", "370x150", "--jobs", jobs, "-o", tmp_path / str(jobs)
        )
    one, two = ({path.name: path.read_bytes() for path in (tmp_path / name).glob("*.png")} for name in "12")
    assert len(one) == 20 and one == two


@pytest.mark.parametrize("style", ["certificate", "ticket", "fair", "slab", "blowout"])
def test_the_shared_backdrop_changes_no_pixel(style):
    for poster in make_many(CERTIFICATE, pupils([*NAMES[:2], LONG]), Design(size="600x420", style=style)):
        difference = ImageChops.difference(Image.open(io.BytesIO(poster.to_bytes())), paint(scene_of(poster)))
        assert max(high for _, high in difference.getextrema()) <= 2


def test_pieces_in_one_pdf_share_their_art_and_fonts(tmp_path):
    for count in (2, 42):
        rows = pupils(f"Pupil {number}" for number in range(count))
        make_many(CERTIFICATE, rows, Design(size="a4-landscape", style="certificate")).save(tmp_path / f"{count}.pdf")
    assert (tmp_path / "42.pdf").stat().st_size - (tmp_path / "2.pdf").stat().st_size < 40 * 5000


def test_a_bad_row_stops_no_other(tmp_path):
    outcomes = make_many("{Name}", pupils(["Ann", "", "\U0010fff0", "Bo"]), CARD).save(tmp_path / "a.pdf")
    assert [(each.file, bool(each.error)) for each in outcomes] == [
        ("page 1", False),
        ("", True),
        ("", True),
        ("page 2", False),
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"count": 0}, "count from 1"),
        ({"count": 2, "rows": [{"a": 1}]}, "not both"),
        ({"count": 2, "start": -1}, "start numbering"),
        ({"rows": []}, "at least one row"),
        ({"rows": ["Ann"]}, "mapping"),
        ({}, "holds no table"),
    ],
)
def test_bad_arguments_are_refused(arguments, cause):
    with pytest.raises(EmphasisError, match=cause):
        make_many("No. {#}", **arguments)
