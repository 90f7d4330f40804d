"""The package as users get it, run from outside the checkout. Dependencies are borrowed from this environment."""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import chromium, open_page, serve
from tests.poster.checks import opened

ROOT = Path(__file__).parents[2]


def wheel(folder):
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", folder, ROOT], check=True)
    (path,) = folder.glob("*.whl")
    assert path.stat().st_size < 100_000_000
    return path


def git_url(_):
    if not (ROOT / ".git").exists():
        pytest.skip("This is not a git checkout.")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.browser
@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_install_serves_the_page_and_makes_a_poster(source, tmp_path):
    home = tmp_path / "environment"
    venv.create(home)
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python, emphasis = Path(paths["scripts"], "python"), Path(paths["scripts"], "emphasis")
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed", "--no-cache-dir"]
    subprocess.run([python, "-m", "pip", "install", "-q", *offline, source(tmp_path)], check=True)

    clean = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": ""}}
    where = subprocess.check_output(
        [python, "-c", "from emphasis_core.ui.site import SITE; print(SITE)"], text=True, **clean
    )
    assert where.startswith(str(home.resolve()))
    subprocess.run([emphasis, "poster", "Pizza 🍕 party", "-o", "a.png"], check=True, **clean)
    assert opened((tmp_path / "a.png").read_bytes()).size == (1080, 1350)
    with chromium() as browser, serve([emphasis, "app", "--no-browser", "--port", "{port}"], **clean) as url:
        page = open_page(browser, url)
        expect(page.locator(".st-key-preview img")).to_be_visible()
        expect(page.get_by_test_id("stApp")).to_have_css("background-color", "rgb(250, 247, 241)")
        page.get_by_role("link", name="Bulk").click()
        expect(page.get_by_text("A poster for every row")).to_be_visible()
