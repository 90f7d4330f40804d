"""Posters of several pages as files, and the columns `keep` and `pages`."""

import csv

import pypdfium2
import pytest
from PIL import Image

from emphasis_core import Design, EmphasisError, make_many, make_poster

DISHES = ["Leek soup", "Fish pie", "Bean stew", "Plum tart", "Rice pudding", "Oat cake"]
MENU = "Menu\n" + "\n".join(
    f"\n{heading}\n" + "\n".join(f"{dish} £{n + 3}.50" for n, dish in enumerate(DISHES))
    for heading in ("LUNCH", "DINNER")
)
CHAT = "[14:02, 12/01/2027] Quentin Zzyzx: Quiz night on Friday 5 March at 8pm in the Corn Hall"


def texts(pdf):
    return [page.get_textpage().get_text_range().lower() for page in pypdfium2.PdfDocument(pdf)]


def test_a_pdf_holds_all_pages_and_other_formats_give_numbered_files(command, tmp_path):
    for name in ("menu.pdf", "menu.png", "menu.svg"):
        assert command("poster", MENU, "--pages", 2, "--size", "300x400", "-o", tmp_path / name)[0] == 0
    names = sorted(path.name for path in tmp_path.iterdir())
    assert names == ["menu-1.png", "menu-1.svg", "menu-2.png", "menu-2.svg", "menu.pdf"]
    front, back = texts(tmp_path / "menu.pdf")
    assert "lunch" in front and "dinner" in back and "dinner" not in front
    assert Image.open(tmp_path / "menu-1.png").tobytes() != Image.open(tmp_path / "menu-2.png").tobytes()


def test_one_image_of_several_pages_needs_its_page():
    poster = make_poster(MENU, Design(size="300x400", pages=2))
    with pytest.raises(EmphasisError, match="page=1 to page=2"):
        poster.to_bytes("png")
    assert poster.to_files("menu") == {f"menu-{page}.png": poster.to_bytes(page=page) for page in (1, 2)}


def test_the_columns_keep_and_pages_change_their_own_rows(command, tmp_path):
    with (tmp_path / "in.csv").open("w", newline="", encoding="utf-8") as file:
        rows = [
            [MENU, "", "2", "menu"],
            [CHAT, "Tidy", "", ""],
            [CHAT, "", "", "whole"],
            [CHAT, "most", "", ""],
            [MENU, "", "0", ""],
        ]
        csv.writer(file).writerows([["text", "Keep", "Pages", "name"], *rows])
    status, *_ = command("batch", tmp_path / "in.csv", "--size", "300x400", "--format", "svg", "-o", tmp_path / "out")
    with (tmp_path / "out" / "manifest.csv").open(encoding="utf-8-sig", newline="") as file:
        menu, tidy, whole, *refused = csv.DictReader(file)
    assert status == 1 and menu["file"] == "menu-1.svg menu-2.svg" and all(line["error"] for line in refused)
    for line, keep in ((whole, "all"), (tidy, "tidy")):
        poster = make_poster(CHAT, Design(size="300x400", keep=keep))
        assert line["text"] == poster.text
        assert ("14:02" in (tmp_path / "out" / line["file"]).read_text(encoding="utf-8")) == ("14:02" in poster.text)


def test_a_merge_has_fronts_and_backs_and_each_back_lies_behind_its_front(tmp_path):
    pieces = make_many(
        MENU.replace("Menu", "Table {#}") + "\nBill {#}", design=Design(size="a6", pages=2), count=3, start=71
    )
    pieces.save(tmp_path / "a.pdf", sheet="a4")
    front, back = pypdfium2.PdfDocument(tmp_path / "a.pdf")

    def corner(page, number):
        text = page.get_textpage()
        left, bottom, *_ = text.get_charbox(text.search(str(number)).get_next()[0])
        return left > page.get_width() / 2, bottom < page.get_height() / 2

    assert [corner(front, number) for number in (71, 72, 73)] == [(False, False), (True, False), (False, True)]
    assert [corner(back, number) for number in (71, 72, 73)] == [(True, False), (False, False), (True, True)]
