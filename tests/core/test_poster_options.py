"""The design and printing options of `emphasis poster` and `emphasis sheet`."""

import io
import re
from dataclasses import fields
from pathlib import Path

import pytest
from PIL import Image

import emphasis_core
from emphasis_core import Design, analyze, make_poster
from emphasis_core.cli import build_parser
from emphasis_core.poster.art.pictures import pictures
from emphasis_core.poster.type.pairings import PAIRINGS
from emphasis_core.reading.document import PURPOSES
from tests.poster.checks import opened, sample_photo, saved
from tests.poster.scenes import assert_alike

TEXT = "*Bake sale* this Friday"
LOGO = saved(Image.new("RGB", (90, 60), "red"), "PNG")
REFERENCE = (Path(__file__).parents[2] / "docs" / "reference.md").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def _in_a_folder_with_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("logo.png").write_bytes(LOGO)
    Path("photo.jpg").write_bytes(sample_photo())


@pytest.mark.parametrize(
    ("options", "settings"),
    [
        ("--picture abacus", {"picture": "abacus"}),
        ("--pairing caveat", {"pairing": "caveat"}),
        ("--ink mono", {"ink": "mono"}),
        ("--logo logo.png --logo-size 1.8", {"logo": LOGO, "logo_size": 1.8}),
        ("--style photo --photo photo.jpg --focus 1 1", {"style": "photo", "photo": sample_photo(), "focus": (1, 1)}),
        ("--crop-marks", {"crop_marks": True}),
        ("--per-sheet 2", {"per_sheet": 2}),
    ],
)
def test_each_option_is_a_field_of_the_design_and_changes_the_poster(command, options, settings):
    assert command("poster", TEXT, "-o", "a.svg", "--size", "a6", *options.split())[0] == 0
    without = dict(list(settings.items())[:-1])
    made, unchanged = (make_poster(TEXT, Design(size="a6", **each)).to_bytes("svg") for each in (settings, without))
    assert Path("a.svg").read_bytes() == made != unchanged


@pytest.mark.parametrize(
    ("options", "reading"), [(["--no-marks"], {"marks": False}), (["--purpose", "Lost"], {"purpose": "lost"})]
)
def test_the_reading_can_be_corrected(command, options, reading):
    command("poster", TEXT, "-o", "a.svg", *options)
    assert Path("a.svg").read_bytes() == make_poster(analyze(TEXT, **reading)).to_bytes("svg")
    assert Path("a.svg").read_bytes() != make_poster(TEXT).to_bytes("svg")


def test_standard_input_is_read_in_the_named_encoding(command, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("Świeże pączki\r\n".encode("cp1250"))))
    status, _, errors = command("poster", "-", "--encoding", "cp1250", "-o", "a.svg")
    assert status == 0 and "not Unicode" in errors
    assert "<title>Świeże pączki</title>" in Path("a.svg").read_text(encoding="utf-8")


def test_a_saved_bleed_and_crop_marks_can_be_turned_off(command):
    Design(size="a6", bleed=True, crop_marks=True).save("a.emphasis")
    command("poster", TEXT, "--design", "a.emphasis", "-o", "kept.svg")
    command("poster", TEXT, "--design", "a.emphasis", "-o", "off.svg", "--no-bleed", "--no-crop-marks")
    widths = [float(re.search(rb'width="(.*?)mm"', Path(name).read_bytes())[1]) for name in ("kept.svg", "off.svg")]
    assert widths == pytest.approx([125, 105], abs=0.1)


def test_a_vector_file_gets_no_notice_of_a_lower_dpi(command):
    status, _, errors = command("poster", TEXT, "--size", "a1", "-o", "a.svg")
    assert status == 0 and "dpi" not in errors


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("poster Hi -o a.png --save-design ./a.png", "would replace another output"),
        ("poster Hi -o logo.png --logo logo.png", "would replace one of the inputs"),
        ("poster Hi -o link.png --logo logo.png", "would replace one of the inputs"),
        ("poster Hi -o a.png --photo photo.jpg --save-design photo.jpg", "would replace one of the inputs"),
        ("sheet Hi -o photo.jpg --photo photo.jpg", "would replace one of the inputs"),
        ("sheet Hi -o a.pdf", "End its name with .png or .jpg"),
        ("poster Hi -o a.pdf --logo thread.png", "1 x 5,000,000"),
        ("poster Hi -o a.png --qr x\udcff", "not valid UTF-8"),
        ("poster Hi -o a.png --picture nope", "no picture called"),
        ("poster Hi -o a.png --pairing nope", "no pairing called"),
        ("poster Hi -o a.png --purpose nope", "no purpose called"),
        ("poster Hi -o a.png --ink nope", "full, low, mono"),
        ("poster Hi -o a.png --per-sheet 3", "1, 2 or 4"),
        ("poster Hi -o a.png --focus 2 0", "from 0 to 1"),
        ("poster Hi -o a.png --logo-size nan", "from 0.5 to 2"),
    ],
    ids=ascii,
)
def test_a_refusal_leaves_every_file_as_it_was(command, tmp_path, arguments, message):
    Path("link.png").hardlink_to("logo.png")
    if "thread.png" in arguments:
        Image.new("1", (1, 5_000_000)).save("thread.png")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    status, output, errors = command(*arguments.split())
    assert (status, output) == (2, "") and message in errors
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(("table", "names"), [("pictures", pictures()), ("pairings", PAIRINGS), ("purposes", PURPOSES)])
def test_list_gives_the_names_that_the_options_take(command, table, names):
    assert [line.split()[0] for line in command("list", table)[1].splitlines()] == list(names)


def test_a_sheet_shows_a_row_as_batch_makes_it(command):
    header = "text;details;style;size;palette;picture;purpose"
    Path("rows.csv").write_text(
        f"{header}\nQuiz night;Monday 8 pm, upstairs;swiss;400x400;cream;abacus;event\nBad;;nope;;;;\n"
    )
    sheet = command("sheet", "--texts", "rows.csv", "-o", "s.png", "--cell", 400, "--no-captions")
    batch = command("batch", "rows.csv", "-o", "out", "--jobs", 1)
    assert sheet[0] == batch[0] == 1
    (problem,) = re.findall(r"row \d+: .*", batch[2])
    assert problem in sheet[2]
    (poster,) = Path("out").glob("*.png")
    assert_alike(opened(Path("s.png").read_bytes()).crop((14, 14, 414, 414)), opened(poster.read_bytes()))


def test_the_reference_names_every_command_flag_and_public_name():
    commands = next(action for action in build_parser()._actions if action.choices).choices
    flags = {flag for parser in commands.values() for action in parser._actions for flag in action.option_strings}
    assert flags - set(re.findall(r"-[a-z-]+", REFERENCE)) == {"-h", "--help"}
    assert set(commands) <= set(re.findall(r"`emphasis (\w+)", REFERENCE))
    names = {*emphasis_core.__all__, *(field.name for field in fields(Design))}
    assert names <= set(re.findall(r"`-*(\w+)", REFERENCE))
