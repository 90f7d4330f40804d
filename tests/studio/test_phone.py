"""The studio on a phone of 390 x 720, by touch."""

import pytest
from playwright.sync_api import expect

from tests.studio.visitor import FLYER, LOGO, photo

pytestmark = pytest.mark.browser
# A word on the poster answers to taps near it, and a checkbox to taps on its label.
TARGETS = """() => [...document.querySelectorAll("a, summary, button, select, textarea, input")]
  .filter((each) => each.checkVisibility() && !each.matches(".spots *, [data-testid=stSkipToContent]"))
  .map((each) => (each.type === "checkbox" ? each.labels[0] : each))
  .map((each) => [each.outerHTML.slice(0, 120), each.offsetWidth, each.offsetHeight])"""
UNCOVERED = """(node) => {
  const { left, top, width, height } = node.getBoundingClientRect()
  const on = (share) => node.contains(document.elementFromPoint(left + width / 2, top + height * share))
  return height >= 40 && [0.05, 0.5, 0.95].every(on)
}"""


def small_targets(visitor):
    targets = visitor.page.evaluate(TARGETS)
    assert len(targets) > 20
    return [target for target in targets if min(target[1:]) < 44]


def poster_shows(visitor):
    return visitor.page.locator(".sheet").evaluate(UNCOVERED)


def test_the_poster_and_the_messages_stay_in_view_at_every_control(arrive):
    visitor = arrive(phone=True).open(text=FLYER)
    page = visitor.page
    assert poster_shows(visitor) and visitor.box.evaluate(UNCOVERED)
    visitor.upload("Your logo", LOGO)
    visitor.unfold("Photo", "Fonts", "QR code", "Printing", "My brand", "Share")
    controls = page.locator(".controls :is(select, input:not([type=checkbox]), button)").all()
    assert len(controls) > 20
    for control in [*controls, *reversed(controls)]:
        control.focus()
        assert poster_shows(visitor) and control.evaluate(UNCOVERED), control.evaluate("node => node.outerHTML")
    visitor.upload("Open a saved design", b"Some notes")
    expect(visitor.errors).to_be_in_viewport(ratio=1)
    assert poster_shows(visitor) and small_targets(visitor) == []
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")

    # The keyboard takes half of the screen.
    page.set_viewport_size({"width": 390, "height": 380})
    before = visitor.preview
    visitor.box.press("Control+End")
    page.keyboard.type(" each")
    assert visitor.settle().preview != before and poster_shows(visitor)
    expect(visitor.box).to_be_in_viewport(ratio=0.5)


def test_words_and_pictures_are_changed_by_touch_with_the_poster_in_view(arrive):
    visitor = arrive(phone=True).open(text=FLYER, style="hero", picture="balloon")
    page, small = visitor.page, visitor.page.locator(".sheet").bounding_box()
    visitor.button("Enlarge").tap()
    assert page.locator(".sheet").bounding_box()["height"] > 1.5 * small["height"]
    word = visitor.word("£2").bounding_box()
    page.touchscreen.tap(word["x"] + word["width"] + 4, word["y"] + word["height"] / 2)
    visitor.control("Emphasised").tap()
    assert visitor.settle().chosen["choices"] == {18: True}
    assert poster_shows(visitor) and small_targets(visitor) == []
    visitor.button("Close").tap()
    visitor.button("Shrink").tap()
    visitor.button("Change the picture").tap()
    assert poster_shows(visitor.settle()) and small_targets(visitor) == []
    page.locator(".of-picture [aria-pressed=false]").first.tap()
    assert visitor.settle().chosen["picture"] != "balloon"
    visitor.button("Close").tap()
    visitor.upload("Your photo", photo())
    for opener in ("More formats", "My posters"):
        visitor.button(opener).tap()
        assert small_targets(visitor.settle()) == []
        visitor.button("Close").tap()
