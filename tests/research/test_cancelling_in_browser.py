"""Benchmark and Compare in Chromium, after their scoring was cancelled."""

import sys

import pytest

from tests.browser import chromium, open_page, serve

pytestmark = pytest.mark.browser
# The app, with scoring that makes no headway until a file appears.
HELD = """
import pathlib, sys, time
from emphasis_core.cli import main
from emphasis_core.ui.research import shared

def held(name, examples, progress, gate=pathlib.Path(sys.argv.pop()), measure=shared._measure):
    while not gate.exists():
        time.sleep(0.05)
        progress.advance()
    return measure(name, examples, progress)

shared._measure = held
main()
"""


def test_a_cancelled_scoring_says_what_is_missing_and_starts_again(tiny_data, tmp_path):
    from playwright.sync_api import expect

    gate = tmp_path / "gate"
    command = [sys.executable, "-c", HELD, "app", "--no-browser", "--port", "{port}", gate]
    with chromium() as browser, serve(command, env={"EMPHASIS_DATA_DIR": str(tiny_data)}) as url:
        compare, benchmark = (
            open_page(browser, f"{url}/compare?texts=dev&order=worst"),
            open_page(browser, f"{url}/benchmark"),
        )
        compare.get_by_role("button", name="Cancel").click()
        expect(compare.get_by_text("was cancelled")).to_be_visible()
        expect(compare.get_by_text("These texts are in file order")).to_be_visible()
        benchmark.get_by_role("button", name="Evaluate on dev").click()
        benchmark.get_by_role("button", name="Cancel").click()
        expect(benchmark.get_by_text("was cancelled")).to_be_visible()
        gate.touch()
        benchmark.get_by_role("button", name="Evaluate on dev").click()
        expect(benchmark.get_by_text("Pearson r")).to_be_visible()
        compare.get_by_role("button", name="Score again").click()
        expect(compare.get_by_text("These texts are in file order")).to_have_count(0)
        expect(compare.locator(".st-key-summary")).to_contain_text("fast scores")
