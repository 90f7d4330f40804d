import pytest

from emphasis_core import analyze, make_poster
from emphasis_core.poster.suggest import kind_of
from tests.poster.checks import BRIEFS, TEXTS


@pytest.mark.parametrize(
    "brief", [b for b in BRIEFS if b["kind"] in ("sale", "event", "notice", "quote")], ids=lambda b: b["text"][:20]
)
def test_the_kind_of_each_brief_is_recognised(brief):
    assert kind_of(analyze(brief["text"])) == brief["kind"]


@pytest.mark.parametrize(
    ("number", "style", "background"),
    [
        (2, "sale", "sunburst"),
        (7, "ribbon", "confetti"),
        (11, "slab", "plain"),
        (17, "quote", "mesh"),
        (20, "chalkboard", "grain"),
        (23, "editorial", "grain"),
    ],
)
def test_the_first_result_suits_the_text(number, style, background):
    design = make_poster(TEXTS[number]).design
    assert (design.style, design.background) == (style, background)


def test_a_warning_is_yellow_and_a_garden_green():
    assert make_poster("Danger. Do not enter").design.palette == "sunshine"
    assert make_poster('"Plant a tree and wait."').design.palette == "forest"
