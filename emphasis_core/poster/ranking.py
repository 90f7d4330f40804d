"""Which styles serve a text best: by what each says that it suits, and by how well the text measures in it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from emphasis_core.poster.art.scenery import sceneries
from emphasis_core.poster.candidates import Candidate, lay, look_of
from emphasis_core.poster.design import Design
from emphasis_core.poster.layout.copy import length
from emphasis_core.poster.layout.kit.core import Art, Flaw
from emphasis_core.poster.layout.kit.fit import dead_space, is_crowded
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.scene.items import Text
from emphasis_core.poster.styles import styles
from emphasis_core.reading.blocks import ROWS
from emphasis_core.reading.document import SIGNS


@dataclass(frozen=True)
class _Costs:
    """On the scale of `Style.suits`. Each starts only past a threshold, so that typing on seldom changes the order."""

    unsuited: float = 2.0
    """A style that does not name the text's purpose."""
    false_sign: float = 4.0
    """A style that is only for warnings, prohibitions or lost things, for any other text."""
    flippant: float = 1.5
    """A style that is not calm, for a serious or a grave text."""
    emoji: float = 0.25
    """A style whose hero would be an enlarged emoji."""
    top_heavy: float = 1.0
    """A style that needs a short head, for a text with no title or with much before it."""
    squeezed: float = 1.3
    """For each step of zoom below `ample_zoom`: the text had to shrink."""
    ample_zoom: float = 0.82
    illegible: float = 1.5
    """Some words are below the least size."""
    weak_title: float = 0.9
    """For a title smaller, by a factor of e, than one of its length should be."""
    dead: float = 1.6
    """For the share of the page that is empty, beyond `usual_dead`."""
    usual_dead: float = 0.42
    breaks: float = 0.05
    """For each point of the title's line-break penalty, beyond `usual_breaks`."""
    usual_breaks: float = 2.5
    miniature: float = 0.9
    """A scene that the text has squeezed to under `least_scene` units."""
    least_scene: float = 10.3
    lost_picture: float = 0.3
    """The picture had to give way."""
    unshown: float = 0.8
    """The design has a photo or names a picture, and the style would only make room for it."""
    same_palette: float = 1.4
    same_pairing: float = 0.6
    """For each earlier candidate that has it, so that the gallery and Shuffle are varied."""
    variety: float = 0.22
    """The most that chance adds to a style without a picture, so that texts of one kind differ."""


_COSTS = _Costs()
_MOST_TRIED = 4
"""How many styles are laid out in search of the first."""
_MOST_SET = 3600
"""How many characters are set in all in that search. A text that is crowded in one style is so in all."""
_LONGEST_LEAD = 150
_SHUFFLED = 6
"""Shuffle steps through at most this many of the best."""


def _misfit(stage: Stage) -> list[tuple[float, str]]:
    """Each style's cost before it is laid out, lowest first."""
    copy, document = stage.copy, stage.copy.document
    top_heavy = not copy.title or length(copy.lead) > _LONGEST_LEAD or any(each.role in ROWS for each in copy.lead)
    return sorted(
        (
            -style.suits.get(document.purpose, -_COSTS.unsuited)
            - style.tones.get(stage.tone, 0)
            - style.favors(stage)
            + _COSTS.false_sign * (document.purpose not in SIGNS and set() < set(style.suits) <= set(SIGNS))
            + _COSTS.flippant * (document.gravity != "light" and not style.calm)
            + _COSTS.emoji * (style.pictured and not stage.chosen_art and not style.calm)
            + _COSTS.top_heavy * (style.parted and top_heavy and bool(copy.title or not style.scenic))
            + _COSTS.unshown * (stage.chosen_art and not style.pictured)
            - _COSTS.variety * stage.variety(name) * (not style.pictured),
            name,
        )
        for name in styles()
        if name == stage.scene or name not in sceneries()
        for style in [styles()[name]]
    )


def _measured(stage: Stage, candidate: Candidate) -> float:
    copy, marks, roles = stage.copy, candidate.marks, stage.copy.document.roles
    sizes = [(roles[mark.index], mark.size) for mark in marks if isinstance(mark, Text) and mark.index is not None]
    largest = max((size for role, size in sizes if role in ("title", "price")), default=math.inf) / stage.unit
    drawn = max((mark.box.height for mark in marks if isinstance(mark, Art)), default=0) / stage.unit
    wanted = 11.5 * (14 / max(14, sum(passage.length for passage in copy.title))) ** 0.3
    return (
        _COSTS.squeezed * max(0, _COSTS.ample_zoom - candidate.zoom)
        + _COSTS.illegible * is_crowded(stage, marks)
        + _COSTS.weak_title * math.log(max(1, wanted / largest))
        + _COSTS.dead * max(0, dead_space(marks, candidate.stage.safe, 4 * stage.unit) - _COSTS.usual_dead)
        + _COSTS.breaks * min(6, max(0, sum(m.cost for m in marks if isinstance(m, Flaw)) - _COSTS.usual_breaks))
        + _COSTS.miniature * (candidate.design.style in sceneries() and drawn < _COSTS.least_scene)
        + _COSTS.lost_picture * (candidate.stage.picture != stage.picture and styles()[candidate.design.style].pictured)
    )


def ranked(stage: Stage, design: Design, count: int) -> Iterator[Candidate]:
    """The best candidates, best first. Only as many styles are laid out as it takes to be sure of the next one."""
    waiting, laid = _misfit(stage), list[tuple[float, Candidate]]()
    # No wish for variety should bring up a style that does not suit the text.
    waiting = [(misfit + _COSTS.unsuited * (misfit > 0), name) for misfit, name in waiting]
    offered, looks = [name for _, name in waiting], dict[str, tuple[str, str]]()
    tried = max(1, min(_MOST_TRIED, _MOST_SET // max(1, stage.copy.detail_length)))
    for number in range(count):
        while waiting and len(laid) < tried and (not laid or waiting[0][0] < laid[0][0]):
            misfit, name = waiting.pop(0)
            if candidate := lay(stage, design, name):
                laid.append((misfit + _measured(stage, candidate), candidate))
                laid.sort(key=lambda pair: pair[0])
        if laid:
            candidate = laid.pop(0)[1]
            yield candidate
            if number < count - 1:
                looks = looks or {name: look_of(stage, design, name) for name in offered}
                like = {name: _likeness(design, look, looks[candidate.design.style]) for name, look in looks.items()}
                waiting = sorted((cost + like[name], name) for cost, name in waiting)
                laid = sorted(((cost + like[each.design.style], each) for cost, each in laid), key=lambda pair: pair[0])


def _likeness(design: Design, one: tuple[str, str], other: tuple[str, str]) -> float:
    """The cost of repeating an earlier candidate's palette or pairing, where the design leaves that open."""
    palette = one[0] == other[0] != design.palette
    return _COSTS.same_palette * palette + _COSTS.same_pairing * (one[1] == other[1] != design.pairing)


def best(stage: Stage, design: Design) -> Candidate | None:
    """The first candidate for a seed of 0. Each further seed takes the next of those that suit the text."""
    suited = sum(misfit < 0 for misfit, _ in _misfit(stage)) if design.seed else 1
    turn = design.seed % min(_SHUFFLED, max(2, suited))
    if not design.seed:
        return next(ranked(stage, design, 1), None)
    # The order is that of the first seed, so that no two seeds in a row land on one style.
    names = [each.design.style for each in ranked(stage, replace(design, seed=0), turn + 1)]
    return lay(stage, design, names[-1]) if names else None
