import io
import json
import socket
import zipfile

import pytest

from emphasis_core import Design, make_poster
from emphasis_core.poster.palettes import PALETTES
from emphasis_core.poster.sizes import COMMON_SIZES, SIZES
from tests.poster.checks import FIXTURES, TEXTS, opened, sample_photo

STYLES = ["chalkboard", "editorial", "highlighter", "photo", "quote", "ribbon", "sale", "slab", "swiss", "ticket"]


def test_score_as_json(command):
    text = "Don't miss our 50% sale"
    status, output, _ = command("score", text, "--top", 2, "--json")
    result = json.loads(output)
    assert (status, result["scorer"], result["text"]) == (0, "fast", text)
    assert [text[word["start"] : word["end"]] for word in result["words"]] == text.split()
    assert list(result["words"][0]) == ["text", "start", "end", "score", "emphasized"]
    assert sum(word["emphasized"] for word in result["words"]) == 2


def test_score_reads_standard_input_and_warns_on_standard_error(command, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("Большая распродажа\r\n".encode("utf-16"))))
    status, output, errors = command("score", "-")
    assert status == 0 and "распродажа\n" in output and "guess" in errors


def test_poster_gives_what_the_api_gives(command, tmp_path):
    (tmp_path / "photo").write_bytes(sample_photo())
    options = ["--style", "Slab", "--size", "600x400", "--seed", 2, "--top", 1, "--photo", tmp_path / "photo"]
    assert command("poster", TEXTS[0], "-o", tmp_path / "a.png", *options)[0] == 0
    design = Design(style="slab", size="600x400", seed=2, photo=sample_photo())
    assert (tmp_path / "a.png").read_bytes() == make_poster(TEXTS[0], design, top=1).to_bytes()


@pytest.mark.parametrize(
    ("suffix", "start"), [("jpg", b"\xff\xd8"), ("pdf", b"%PDF"), ("svg", b"<?xml"), ("zip", b"PK")]
)
def test_the_suffix_picks_the_format(command, tmp_path, suffix, start):
    command("poster", "Hello", "--style", "swiss", "-o", tmp_path / f"a.{suffix}")
    assert (tmp_path / f"a.{suffix}").read_bytes().startswith(start)
    assert suffix != "zip" or len(zipfile.ZipFile(tmp_path / "a.zip").namelist()) == len(COMMON_SIZES)


def test_a_saved_design_remakes_its_poster_and_serves_another_text(command, tmp_path):
    design = tmp_path / "a.emphasis"
    command(
        "poster",
        TEXTS[0],
        "-o",
        tmp_path / "1.png",
        "--style",
        "quote",
        "--top",
        1,
        "--size",
        "link",
        "--save-design",
        design,
    )
    command("poster", "-o", tmp_path / "2.png", "--design", design)
    command("poster", TEXTS[1], "-o", tmp_path / "3.png", "--design", design, "--size", "square")
    assert (tmp_path / "1.png").read_bytes() == (tmp_path / "2.png").read_bytes()
    assert (tmp_path / "3.png").read_bytes() == make_poster(TEXTS[1], Design(style="quote", size="square")).to_bytes()


@pytest.mark.parametrize(
    ("table", "names"),
    [
        ("styles", STYLES),
        ("sizes", SIZES),
        ("palettes", PALETTES),
        ("backgrounds", ["mesh"]),
        ("scorers", ["fast"]),
        ("recipes", ["fast"]),
    ],
)
def test_list_puts_the_name_first(command, table, names):
    assert {line.split()[0] for line in command("list", table)[1].splitlines()} >= set(names)


def test_a_contact_sheet_has_texts_by_styles_by_sizes(command, tmp_path):
    options = ["--styles", "slab,auto", "--sizes", "square,300x300", "--cell", 100, "--columns", 4, "--no-captions"]
    (tmp_path / "texts.txt").write_text("Two\nThree\n")
    assert command("sheet", "One", "--texts", tmp_path / "texts.txt", "-o", tmp_path / "s.png", *options)[0] == 0
    assert opened((tmp_path / "s.png").read_bytes()).size == (4 * 114 + 14, 3 * 114 + 14)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([" "], "blank"),
        ([], "no text"),
        (["x" * 6001], "at most 6,000"),
        (["Hi", "--style", "nope"], "Choose from"),
        (["Hi", "--scorer", "nope"], "no scorer called"),
        (["Hi", "--size", "9000x9000"], "40 megapixels"),
        (["Hi", "--top", "-1"], "whole number"),
        (["Hi", "--photo", "missing.jpg"], "Cannot read the photo"),
        (["Hi", "--design", FIXTURES / "texts.txt"], "not a saved design"),
        (["Hi", "-o", "missing/a.png"], "folder does not exist"),
        (["Hi", "-o", FIXTURES / "texts.txt" / "a.png"], "Cannot write"),
        (["Hi", "-o", "a.gif"], "End the name with"),
    ],
)
def test_bad_input_exits_2_with_one_message(command, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    status, output, errors = command("poster", "-o", "a.png", *arguments)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert message in errors
    assert not list(tmp_path.iterdir())


def test_a_port_in_use_is_explained(command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, errors = command("app", "--port", taken.getsockname()[1])
    assert status == 2 and "Choose another --host or --port" in errors
