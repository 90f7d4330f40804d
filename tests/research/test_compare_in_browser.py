import csv
from pathlib import Path

import pytest
from PIL import Image

from tests.browser import chromium, open_page, serve, settle

MINE = "T_0_0\t<b>Ke$ha</b>\tB|B|O\r\nT_0_1\t*now*\tO|B|O\r\nT_0_2\t=1+1\tO|O|O\r\n"


@pytest.mark.browser
def test_an_uploaded_file_is_compared_and_downloaded(tiny_data):
    from playwright.sync_api import expect

    def upload(content):
        file = {"name": "mine.txt", "mimeType": "text/plain", "buffer": content.encode("utf-8-sig")}
        page.locator("input[type=file]").set_input_files(file)

    def download(label):
        settle(page)
        with page.expect_download() as event:
            page.get_by_role("button", name=label).click()
        return Path(event.value.path())

    with chromium() as browser, serve(env={"EMPHASIS_DATA_DIR": str(tiny_data)}) as url:
        page = open_page(browser, f"{url}/compare", width=390)
        page.get_by_role("combobox", name="Texts").click()
        page.get_by_role("option", name="My own labelled file").click()
        upload(MINE.replace("O|B|O", "O|X|O"))
        expect(page.locator(".message.error")).to_contain_text("Line 2 of mine.txt")
        upload(MINE)
        expect(page.locator(".panels")).to_contain_text("<b>Ke$ha</b>")
        expect(page.locator(".votes")).to_contain_text("*now*")
        expect(page.locator('[data-testid="stImage"] img')).to_have_count(2)
        rows = list(csv.reader(download("Download scores").read_text("utf-8-sig").splitlines()))
        assert [row[1] for row in rows] == ["token", "<b>Ke$ha</b>", "*now*", "'=1+1"]
        with Image.open(download("Download figure")) as figure:
            assert figure.width > 1000
        main = page.locator('[data-testid="stMain"]')
        assert main.evaluate("element => element.scrollWidth") <= 390
