"""How much of a text a poster keeps, and on how many pages it sets that."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from emphasis_core.emphasis.keeping import left_out, shortened
from emphasis_core.emphasis.paging import fewest_pages, paged
from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.poster.candidates import Candidate, lay
from emphasis_core.poster.design import AUTO, MAX_PAGES, Design
from emphasis_core.poster.layout.copy import make_copy
from emphasis_core.poster.layout.kit.fit import is_crowded
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.sizes import find_size

_ROOM = 380
"""The length of the details that a page of 4 by 5 carries and is still a poster."""
_ROOM_TO_DESCRIBE = 500
"""The same where people read up close, since what is offered or sought needs its description."""
_AMPLE_ZOOM = 0.6
_HANDOUT_MM = 148
"""Paper that is narrower than this carries less."""

Choose = Callable[[Stage, Design], Candidate]
Staging = Callable[[Emphasis], Stage]


@dataclass(frozen=True)
class Kept:
    emphasis: Emphasis
    """Without the words that are left out."""
    keep: str
    left_out: frozenset[int]


def to_keep(emphasis: Emphasis, design: Design) -> Iterator[Kept]:
    """What to try, the fullest first. Only "auto" has several: it never keeps clutter, and keeps the rest if it can."""
    hidden = {keep: left_out(emphasis.document, keep) for keep in ("all", "tidy", "short")}
    if design.keep != AUTO:
        options = [design.keep]
    elif hidden["tidy"] == hidden["short"] or design.pages != 1:
        options = ["tidy" if hidden["tidy"] != hidden["all"] else "all"]
    else:
        options = ["tidy" if hidden["tidy"] != hidden["all"] else "all", "short"]
        length = make_copy(shortened(emphasis, hidden["tidy"])).detail_length
        options = options[length > _room(emphasis, design) :]
    return (Kept(shortened(emphasis, hidden[keep]), keep, hidden[keep]) for keep in options)


def _room(emphasis: Emphasis, design: Design) -> float:
    size = find_size(design.size)
    short, long = sorted((size.width, size.height))
    room = _ROOM_TO_DESCRIBE if emphasis.purpose in ("advert", "offer", "lost", "table") else _ROOM
    return room * min(1.3, long / short / 1.25) * (min(1.0, min(size.paper_mm) / _HANDOUT_MM) if size.paper_mm else 1)


def on_pages(emphasis: Emphasis, design: Design, staging: Staging, choose: Choose) -> list[Candidate]:
    """One candidate for each page, all of one look."""
    counts = (
        range(min(fewest_pages(emphasis.document), MAX_PAGES), MAX_PAGES + 1)
        if design.pages == AUTO
        else [int(design.pages)]
    )
    pages: list[Candidate] = []
    for count in counts:
        stages = [staging(page) for page in paged(emphasis, count)]
        if len(stages) == len(pages):
            break
        # The fullest page shows soonest whether the look and the count will do.
        fullest = max(stages, key=lambda stage: stage.copy.detail_length)
        chosen = choose(fullest, design)
        # More pages do not help a table that is too wide for any.
        helps = chosen.zoom < _AMPLE_ZOOM and count != counts[-1] and len(stages) == count
        if helps and is_crowded(chosen.stage, chosen.marks):
            continue
        pages = [chosen if stage is fullest else _like(stage, chosen, design, choose) for stage in stages]
        if not any(page.zoom < _AMPLE_ZOOM and is_crowded(page.stage, page.marks) for page in pages):
            break
    return pages


def _like(stage: Stage, model: Candidate, design: Design, choose: Choose) -> Candidate:
    """In the model's look, and in type that is hardly larger than the model's."""
    look = replace(model.design, picture=design.picture if model.stage.picture else model.design.picture)
    staged = replace(stage, picture=model.stage.picture, largest_zoom=1.12 * model.zoom)
    return lay(staged, look, look.style) or choose(staged, look)
