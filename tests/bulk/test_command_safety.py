"""A command's status is true, its messages cannot command a terminal, and it never writes over what it was given."""

import os
import shutil
import subprocess
import sys

import pytest

from emphasis_core.io.files import same_file
from tests.bulk.files import CASES, workbook

SMALL = ["--size", "200x250"]


@pytest.fixture(autouse=True)
def _in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(("rows", "status"), [("Odd,nope\n" * 30 + "Good,\n", 1), ("Good,\n", 0)], ids=["bad", "good"])
def test_a_closed_pipe_changes_neither_the_work_nor_the_status(tmp_path, rows, status):
    (tmp_path / "in.csv").write_text("text,style\n" + rows)
    reader, writer = os.pipe()
    os.close(reader)
    arguments = [sys.executable, "-m", "emphasis_core", "batch", "in.csv", "-o", "out", "--jobs", "1", *SMALL]
    with os.fdopen(writer, "wb") as pipe:
        assert subprocess.run(arguments, stdout=pipe, stderr=pipe, check=False).returncode == status
    assert (tmp_path / "out" / "good.png").is_file() and (tmp_path / "out" / "manifest.csv").is_file()


CODES = "\x1b]0;title\x07\x1b[2J\x9b1m\u202e"
WITH_CODES = {
    "an ignored header": f"text,{CODES}\nHi,1\n".encode(),
    "a refused header": f"a{CODES},b\nHi,1\nHo,2\n".encode(),
    "a cell": f"text,style\nHi,{CODES}\n".encode(),
    "an old encoding's sample": b"text\nCaf\xe9\x1b[2J\n",
    "a workbook's header": workbook([["text", "_x001B_[2J"], ["Hi", 1]]),
}


@pytest.mark.parametrize("place", WITH_CODES)
def test_escape_codes_are_shown_as_text(command, tmp_path, place):
    (tmp_path / "in.csv").write_bytes(WITH_CODES[place])
    _, output, errors = command("batch", "in.csv", "-o", "out", *SMALL)
    assert "\\x1b[2J" in errors and set("\x1b\x07\x9b\u202e").isdisjoint(output + errors)


CLASHES = [
    ["poster", "Hi", "-o", "new.png", "--save-design", "./new.png"],
    ["poster", "Hi", "-o", "logo.png", "--logo", "logo.png"],
    ["poster", "Hi", "-o", "new.png", "--photo", "logo.png", "--save-design", "logo.png"],
    ["sheet", "Hi", "-o", "logo.png", "--logo", "logo.png"],
    ["batch", "manifest.csv", "-o", "."],
    ["predict", "manifest.csv", "-o", "manifest.csv"],
]


@pytest.mark.parametrize("arguments", CLASHES, ids=" ".join)
def test_no_output_replaces_an_input_or_another_output(command, tmp_path, arguments):
    shutil.copy(CASES / "logo-orange-mark-black-name.png", "logo.png")
    (tmp_path / "manifest.csv").write_text("text\nHi\n")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    status, _, errors = command(*arguments)
    assert status == 2 and "would replace" in errors
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_row_named_as_an_input_gets_another_name(command, tmp_path):
    shutil.copy(CASES / "logo-orange-mark-black-name.png", "logo.png")
    (tmp_path / "in.csv").write_text("text,name\nHi,Logo\n")
    assert command("batch", "in.csv", "-o", tmp_path, "--logo", "logo.png", *SMALL)[0] == 0
    assert (tmp_path / "logo.png").read_bytes() == (CASES / "logo-orange-mark-black-name.png").read_bytes()
    assert (tmp_path / "logo-2.png").is_file()


def test_a_link_leads_to_the_same_file(tmp_path):
    (tmp_path / "a").touch()
    (tmp_path / "b").hardlink_to("a")
    assert same_file("a", "b") and not same_file("a", "c") and same_file("c", "C")


def test_batch_says_how_it_read_an_old_encoding_and_takes_another(command, tmp_path):
    arguments = "batch", CASES / "polish-cp1250.csv", "-o", "out", *SMALL
    assert "“Œwie¿e”" in command(*arguments)[2]
    assert command(*arguments, "--encoding", "cp1250")[0] == 0
    assert "Świeże pączki już w środę" in (tmp_path / "out" / "manifest.csv").read_text(encoding="utf-8")


def test_each_row_whose_letters_depend_on_a_guessed_encoding_has_a_notice(command, tmp_path):
    (tmp_path / "in.csv").write_bytes("text,details\nCafé,\nTea,\nCake,£2\n".encode("cp1252"))
    for options, noticed in (([], [True, False, True]), (["--encoding", "cp1252"], [False] * 3)):
        command("batch", "in.csv", "-o", "out", *SMALL, *options)
        lines = (tmp_path / "out" / "manifest.csv").read_text(encoding="utf-8").splitlines()[1:]
        assert ["Windows-1252" in line for line in lines] == noticed


def test_a_doubtful_cell_is_on_the_terminal_and_in_the_manifest(command, tmp_path):
    (tmp_path / "in.xlsx").write_bytes(workbook([["text", "details"], ["Call us", 447700900123]]))
    for _ in ("first", "resumed"):
        assert "row 2: The details cell is too long" in command("batch", "in.xlsx", "-o", "out", *SMALL)[2]
        assert "is too long" in (tmp_path / "out" / "manifest.csv").read_text(encoding="utf-8")
