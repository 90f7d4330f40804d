"""Facts that are typed with their names are set as one panel."""

from random import Random

import pytest

from emphasis_core import Design
from emphasis_core.poster.compose import compose
from emphasis_core.poster.layout.copy import make_copy
from tests.poster.checks import STYLES, check_layout, labelled, worst_contrast

LINES = [
    "{when}Date: Saturday 14 June",
    "{when}⏰ Time: 10am - 1pm",
    "{where}Meeting point: Methodist Hall, Cooper Street",
    "{price}Cost: £3 {note}(cash or card)",
]
FIRSTS = {"saturday", "10am", "methodist", "£3"}
STORY = "{body}Bring anything that is broken, and we will try to mend it with you."


def flyer(lines):
    return labelled("\n".join(["{title}Repair Cafe", *lines, STORY]), "event", tone="warm")


@pytest.mark.parametrize("seed", range(8))
def test_the_facts_start_from_one_line_and_are_larger_than_their_names(seed):
    chance = Random(seed)
    emphasis = flyer(lines := chance.sample(LINES, chance.randint(2, 4)))
    scene = compose(emphasis, Design(style=chance.choice(["fair", "modules", "bulletin"])), resolution=0.05).scene
    facts = [word for word in scene.words if word.shaped.text.lower() in FIRSTS]
    names = [word for word in scene.words if word.shaped.text.endswith(":")]
    assert len(facts) == len(lines) and max(w.box.left for w in facts) - min(w.box.left for w in facts) < 1
    assert all(name.size < fact.size and abs(name.y - fact.y) < 1 for name, fact in zip(names, facts, strict=True))


@pytest.mark.parametrize("style", STYLES)
def test_every_style_sets_them_legibly(style):
    emphasis = flyer(LINES)
    scene = compose(emphasis, Design(style=style, size=Random(style).choice(["portrait", "story", "a6"]))).scene
    check_layout(emphasis, scene)
    assert worst_contrast(scene, 0.4) >= 4.4


@pytest.mark.parametrize(
    "line", ["{when}Not on: Saturday 14 June", "{when}Saturday: 2pm", "{action}Call: 07700 900123"]
)
def test_a_guard_a_day_and_a_call_are_no_names(line):
    assert not any(passage.run.field for passage in make_copy(flyer([line, LINES[2]])).everything)
