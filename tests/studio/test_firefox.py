"""The studio's main job in Firefox."""

import base64

import pytest

from tests.studio.firefox import firefox, until
from tests.studio.visitor import FIXTURES, FLYER

pytestmark = pytest.mark.browser


def test_a_poster_is_typed_changed_downloaded_kept_and_shared(url, tmp_path):
    def preview():
        return base64.b64decode(tab.value("document.querySelector('.st-key-preview img').src").partition(",")[2])

    def finished_download():
        files = list((tmp_path / "downloads").iterdir())
        return len(files) == 1 and files[0].suffix == ".png" and files[0].read_bytes()

    with firefox(tmp_path) as tab:
        tab.open(url)
        tab.click("New poster")
        tab.type(FLYER)
        plain = preview()
        tab.click("Change “raffle”")
        tab.click("Emphasised")
        chosen = preview()
        tab.click("Copy link")
        link = tab.value("document.querySelector('.menu input').value")
        tab.upload("Your logo", FIXTURES / "cases" / "logo.svg")
        poster = preview()
        assert len({plain, chosen, poster}) == 3
        tab.click("Download PNG")
        assert until(finished_download, "the download") == poster

        tab.open(url)
        assert preview() == poster and tab.value("location.search").startswith("?poster=")
        tab.open(link)
        assert (tab.value("document.querySelector('textarea').value"), preview()) == (FLYER, chosen)
