"""A batch replaces only the files that a batch made."""

import pytest

from emphasis_core import Design
from emphasis_core.bulk import painting
from emphasis_core.bulk.naming import named
from emphasis_core.bulk.planning import Planner
from emphasis_core.bulk.table import Row
from emphasis_core.scorers import load_scorer
from tests.bulk.files import CASES

PHOTO = (CASES / "logo-orange-mark-black-name.png").read_bytes()


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.fixture
def batch(command, tmp_path, out):
    (tmp_path / "in.csv").write_text("text\nSummer fair\n")
    return lambda *options, to=out: command("batch", tmp_path / "in.csv", "-o", to, "--size", "200x250", *options)


def listed(folder):
    return sorted(path.name for path in folder.iterdir() if not path.name.startswith("."))


def test_the_users_poster_and_manifest_stay_however_often_it_runs(batch, out):
    own = {"summer-fair.png": PHOTO, "manifest.csv": b"parcel,weight\n1,2\n"}
    for name, data in own.items():
        (out / name).write_bytes(data)
    for options, summary in (((), "1 made"), ((), "0 made, 1 already"), (("--seed", 1), "1 made")):
        status, output, _ = batch(*options)
        assert status == 0 and output.startswith(summary) and output.strip().endswith("manifest-2.csv")
        assert listed(out) == ["manifest-2.csv", "manifest.csv", "summer-fair-2.png", "summer-fair.png"]
        assert {name: (out / name).read_bytes() for name in own} == own
    assert "summer-fair-2.png" in (out / "manifest-2.csv").read_text(encoding="utf-8")


def test_a_file_that_the_user_has_changed_is_the_users(batch, out):
    batch()
    (out / "summer-fair.png").write_bytes(PHOTO)
    notes = (out / "manifest.csv").read_bytes() + b"checked\n"
    (out / "manifest.csv").write_bytes(notes)
    assert batch()[1].startswith("1 made")
    assert ((out / "summer-fair.png").read_bytes(), (out / "manifest.csv").read_bytes()) == (PHOTO, notes)


def test_a_link_or_a_folder_of_that_name_is_left_alone(batch, out, tmp_path):
    (out / "summer-fair.png").symlink_to(tmp_path / "elsewhere.png")
    (out / "summer-fair-2.png").mkdir()
    assert batch()[0] == 0 and (out / "summer-fair-3.png").is_file() and not (tmp_path / "elsewhere.png").exists()


def test_a_poster_written_just_before_an_interruption_is_still_the_batchs(batch, out, monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(painting, "success", interrupted)
        assert batch()[0] != 0 and listed(out) == ["summer-fair.png"]
    batch("--seed", 1)
    assert listed(out) == ["manifest.csv", "summer-fair.png"]


def test_one_pdf_replaces_only_a_pdf_that_was_made_here(batch, out):
    assert [batch(to=out / "all.pdf")[0] for _ in range(2)] == [0, 0]
    (out / "all.pdf").write_bytes(contract := b"%PDF-1.4\nA contract\n%%EOF")
    status, _, errors = batch(to=out / "all.pdf")
    assert status == 2 and "not made here" in errors and (out / "all.pdf").read_bytes() == contract


def test_numbered_pages_take_no_other_rows_name_and_no_file_of_the_users():
    rows = [Row(1, "Menu", pages="2"), Row(2, "Menu 2"), Row(3, "Menu"), Row(4, "Rota", pages="auto")]
    jobs = named(rows, Planner([], Design(), load_scorer(), top=None), "png", reserved="rota-07.png".__eq__)
    assert [job.file for job in jobs] == ["menu.png", "menu-2-2.png", "menu-3.png", "rota-2.png"]
