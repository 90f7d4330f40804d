import csv
import errno
import os
import subprocess
import sys
import time

import pytest
from filelock import FileLock

from emphasis_core import Design, analyze, load_scorer, make_poster
from emphasis_core.bulk.jobs import Job, lay_out_job
from emphasis_core.bulk.naming import named
from emphasis_core.bulk.planning import Planner
from emphasis_core.bulk.rows import analyze_row
from emphasis_core.bulk.series import kind_of
from emphasis_core.bulk.table import Row
from emphasis_core.poster.palettes import PALETTES
from emphasis_core.poster.type.pairings import PAIRINGS
from emphasis_core.reading.words import MAX_CHARACTERS
from tests.poster.checks import TEXTS, opened

SMALL = ["--size", "200x250"]


@pytest.fixture
def batch(command, tmp_path):
    def run(rows, *options, folder="out"):
        with (tmp_path / "in.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
        return command("batch", tmp_path / "in.csv", "-o", tmp_path / folder, *SMALL, *options)

    return run


def manifest(folder):
    with (folder / "manifest.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def posters(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.png")}


def column(texts):
    return [["text"], *([text] for text in texts)]


def look(design):
    return {name: getattr(design, name) for name in ("style", "palette", "background", "pairing")}


def test_the_first_row_of_a_purpose_is_a_single_poster_and_the_rest_take_its_look(batch, tmp_path):
    assert batch(column(TEXTS), "--jobs", 2, "--seed", 5, folder="a")[0] == 0
    assert batch(column(TEXTS), "--jobs", 1, "--seed", 5, folder="b")[0] == 0
    assert posters(tmp_path / "a") == posters(tmp_path / "b")
    looks = {}
    for line, text in zip(manifest(tmp_path / "a"), TEXTS, strict=True):
        emphasis = analyze(text)
        poster = make_poster(emphasis, Design(size="200x250", seed=5, **looks.get(kind_of(emphasis.document), {})))
        looks.setdefault(kind_of(emphasis.document), look(poster.design))
        assert (tmp_path / "a" / line["file"]).read_bytes() == poster.to_bytes()
        assert line["emphasized"].split() == [emphasis.words[index].text for index in emphasis.selected]
    assert len(looks) < len(TEXTS)


def test_a_row_that_names_its_style_or_fails_leads_no_other(batch, tmp_path):
    rows = [["One", "ticket", ""], ["Two", "", "huge"], ["Three", "", ""]]
    batch([["text", "style", "size", "purpose"], *([*row, "Notice"] for row in rows)])
    alone = make_poster(analyze("Three", purpose="notice"), Design(size="200x250"))
    assert posters(tmp_path / "out")["three.png"] == alone.to_bytes()


def test_a_resumed_set_follows_its_new_first_row(batch, tmp_path):
    def rows(*texts):
        return [["text", "purpose"], *([text, "message"] for text in texts)]

    def look_of(text):
        return look(make_poster(analyze(text, purpose="message"), Design(size="200x250")).design)

    rest = [f"Stall {number}" for number in range(20)]
    other = next(text for text in TEXTS if look_of(text) != look_of("Dream big"))
    batch(rows("Dream big", *rest), "--jobs", 1)
    assert batch(rows("Dream big", *rest[::-1]), "--jobs", 1)[1].startswith("0 made, 21 already done")
    assert batch(rows(other, *rest), "--jobs", 1)[1].startswith("21 made, 0 already done")
    batch(rows(other, *rest), "--jobs", 1, folder="fresh")
    assert posters(tmp_path / "fresh").items() <= posters(tmp_path / "out").items()


def test_one_design_serves_every_row_and_columns_change_it(batch, tmp_path):
    Design(style="quote", palette="mint").save(tmp_path / "d")
    batch(
        [
            ["text", "style", "size", "palette", "name"],
            ["Hi", "", "", "", "a"],
            ["Hi", "Slab", "300x200", "noir", "b.png"],
        ],
        "--design",
        tmp_path / "d",
    )
    assert posters(tmp_path / "out") == {
        "a.png": make_poster("Hi", Design(style="quote", palette="mint", size="200x250")).to_bytes(),
        "b.png": make_poster("Hi", Design(style="slab", palette="noir", size="300x200")).to_bytes(),
    }


def test_a_saved_poster_gives_its_look_but_not_its_picture(batch, command, tmp_path):
    text, other = "Pub quiz night\nFriday 8pm\nFree beer for the winners", "Lost cat\nPlease call 01632 960 001"
    command("poster", text, "-o", tmp_path / "a.png", *SMALL, "--save-design", tmp_path / "d")
    shown = look(make_poster(text, Design(size="200x250")).design)
    assert shown != look(make_poster(other, Design(size="200x250")).design)
    batch(column([other]), "--design", tmp_path / "d")
    assert [*posters(tmp_path / "out").values()] == [make_poster(other, Design(size="200x250", **shown)).to_bytes()]


def test_the_printing_columns_take_the_studios_words(batch, tmp_path):
    header = ["text", "size", "Ink", "Crop marks", "per-sheet", "Bleed", "pairing", "picture", "purpose"]
    pairing = next(iter(PAIRINGS))
    good = ["Hi", "A6 paper, landscape", "Mono", "TRUE", "2", "no", pairing, "none", "Greeting"]
    bad = [["Hi", *[""] * at, "perhaps"] for at in range(8)]
    assert batch([header, good, *bad], "--bleed", "--format", "svg")[1].startswith("1 made, 0 already done, 8 failed")
    design = Design(size="a6-landscape", ink="mono", crop_marks=True, per_sheet=2, pairing=pairing, picture="none")
    expected = make_poster(analyze("Hi", purpose="greeting"), design)
    assert (tmp_path / "out" / "hi.svg").read_bytes() == expected.to_bytes("svg")
    assert all("perhaps" in line["error"] for line in manifest(tmp_path / "out")[1:])


def test_rows_that_differ_in_palette_keep_one_style():
    pairs = zip(TEXTS[:6], PALETTES, strict=False)
    rows = [Row(at, text, palette=name, purpose="message") for at, (text, name) in enumerate(pairs)]
    jobs = Planner(rows, Design(size="200x250"), load_scorer(), top=None).plan([Job(row, "") for row in rows])
    designs = [lay_out_job(job, Design(size="200x250")).design for job in jobs]
    assert len({design.style for design in designs}) == 1
    assert [design.palette for design in designs] == [row.palette for row in rows]


def test_a_row_is_read_as_a_typed_text(batch, tmp_path):
    text = "*Bake sale* this Friday\n~£8~ £5"
    for options, reading in (([], {}), (["--no-marks", "--purpose", "table"], {"marks": False, "purpose": "table"})):
        batch(column([text]), *options)
        assert [*posters(tmp_path / "out").values()] == [
            make_poster(analyze(text, **reading), Design(size="200x250")).to_bytes()
        ]


@pytest.mark.parametrize("text", ["Bake club", "Friday 5 May"])
def test_the_details_column_is_set_as_details(text):
    roles = analyze_row(Row(1, text, "amazing prizes"), "fast", top=2).roles
    assert "title" in roles[:-2] and "title" not in roles[-2:]


def test_a_bad_row_stops_no_other(batch, tmp_path):
    status, output, errors = batch(
        [
            ["text", "style"],
            ["", "slab"],
            ["Good", ""],
            ["Odd", "nope"],
            ["x" * (MAX_CHARACTERS + 1), ""],
            ["\U0010fff0", ""],
        ]
    )
    assert (
        status == 1 and output.startswith("1 made, 0 already done, 4 failed") and "row 4: There is no style" in errors
    )
    assert [(line["row"], line["file"], bool(line["error"])) for line in manifest(tmp_path / "out")] == [
        ("2", "", True), ("3", "good.png", False), ("4", "", True), ("5", "", True), ("6", "", True),
    ]  # fmt: skip


def test_names_are_safe_and_unique():
    names = ["../../up", "a/b", "A b", "a-b-2", "CON", "", ".hidden", "-rf", "é" * 300, "!!!"]
    rows = [Row(1, "The text", name=name) for name in names]
    files = [job.file for job in named(rows, Planner([], Design(), load_scorer(), top=None), "png")]
    assert files == [
        f"{name}.png"
        for name in ("up", "a-b", "a-b-2", "a-b-2-2", "con-poster", "the-text", "hidden", "rf", "é" * 30, "poster")
    ]


def test_no_manifest_cell_is_a_formula(batch, tmp_path):
    batch(column(["=SUM(A1) now", "+1 more", "-5 off", "@home", "a;=1+1"]), "--top", 9)
    cells = [cell for line in manifest(tmp_path / "out") for value in line.values() for cell in value.split(";")]
    assert "'=SUM(A1) now" in cells
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)


def test_a_second_run_repaints_only_what_changed_or_was_damaged(batch, tmp_path):
    batch(column(["One", "Two", "Three"]))
    first = posters(tmp_path / "out")
    (tmp_path / "out" / "two.png").write_bytes(first["two.png"][:100])
    assert batch(column(["One", "Two", "Three!"]))[1].startswith("2 made, 1 already done")
    assert posters(tmp_path / "out")["two.png"] == first["two.png"]
    assert batch(column(["One", "Two", "Three!"]), "--seed", 1)[1].startswith("3 made, 0 already done")


def test_a_killed_run_resumes_to_the_same_folder(batch, tmp_path):
    rows = column(f"Stall number {number}" for number in range(96))
    batch(rows, "--jobs", 1, folder="whole")
    folder = tmp_path / "out"
    process = subprocess.Popen(
        [sys.executable, "-m", "emphasis_core", "batch", tmp_path / "in.csv", "-o", folder, *SMALL, "--jobs", "2"]
    )
    journal = folder / ".emphasis-journal"
    while process.poll() is None and not (journal.exists() and b"]]" in journal.read_bytes()):
        time.sleep(0.005)
    process.kill()
    process.wait()
    assert not (folder / "manifest.csv").exists()
    for data in posters(folder).values():
        opened(data).load()
    status, output, _ = batch(rows, "--jobs", 1)
    assert status == 0 and " 0 already done" not in output
    assert posters(folder) == posters(tmp_path / "whole")
    assert manifest(folder) == manifest(tmp_path / "whole")
    assert not list(folder.glob("*.part"))


def test_a_full_disk_ends_the_run_with_one_message(batch, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    status, _, errors = batch(column(["One", "Two"]))
    assert status == 2 and errors.count("disk is full") == 1 and not posters(tmp_path / "out")


def test_two_runs_never_share_a_folder(batch, tmp_path):
    with FileLock(tmp_path / "out" / ".emphasis-lock"):
        assert "Another batch" in batch(column(["One"]))[2]
