import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from emphasis_core.poster.geometry import Box, Point, Polygon, star
from emphasis_core.poster.layout.lines import Inks, Plan
from emphasis_core.poster.layout.look import Look, Voice
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.poster.layout.tokens import Token, close_line
from emphasis_core.poster.scene.items import Fill, Item
from emphasis_core.poster.styles import Style

LOOK = Look(
    plain=Voice("Montserrat-600", caps=True, tracking=0.02),
    key=Voice("Anton-400", caps=True, tracking=0.01),
    detail=Voice("Montserrat-600"),
    detail_strong=Voice("Montserrat-900"),
    ratios=(1.9, 2.4),
    leading=(0.42, 0.16),
    mixing=0.6,
    detail_scale=0.9,
)
HERO = replace(LOOK, key=Voice("Anton-400", caps=True, raise_currency=True), leading=(0.2, 0.09), justify=True)
_CORE = 0.88


def compose(stage: Stage) -> list[Item]:
    copy, palette = stage.copy, stage.palette
    box = stage.reserve(stage.safe)
    hero = _hero(copy.headline)
    if not hero:
        return list(stage.column(box, LOOK).words)
    gap = min(4.2 * stage.unit, 0.05 * box.short)
    quiet = len(copy.before) + len(copy.after)
    share = box.height * min(0.4, 0.14 + 0.3 * quiet / stage.word_count) / (1 + bool(copy.before and copy.after))
    before, after = (
        stage.details(tokens, LOOK, box.width, share, 4.5 * stage.unit) for tokens in (copy.before, copy.after)
    )
    above, below = (plan.height + gap * bool(plan.rows) for plan in (before, after))
    room = box._replace(top=box.top + above, bottom=box.bottom - below)
    sides = [copy.headline[: hero.start], copy.headline[hero.stop :]]
    lengths = [sum(len(token.text) * (1 + token.key) + 1 for token in side) for side in sides]
    weights = [math.sqrt(length + 4) if length else 0 for length in lengths]
    beside = room.width > 1.35 * room.height and any(sides)
    length = max(room.width, room.height) if beside else room.height
    burst = _Burst(stage, copy.headline[hero.start : hero.stop], oval=not beside)
    most = min(room.height, room.width / burst.stretch)
    diameter = min(
        most, length * max(0.3 if stage.word_count < 40 else 0.22, 1 - sum(weights) * (0.062 if beside else 0.04))
    )
    spare = length - diameter - gap * sum(map(bool, sides))
    spans = [spare * weight / (sum(weights) or 1) for weight in weights]

    core = burst.fit(diameter)
    first, last = _fit_sides(stage, sides, [(s, room.height) if beside else (room.width, s) for s in spans], core)
    # The burst takes whatever room the words around it leave.
    grown = min(most, diameter + spare - sum(plan.width if beside else plan.height for plan in (first, last)))
    if grown > 1.02 * diameter:
        diameter, core = grown, burst.fit(grown)
    inks = Inks(palette.ink, palette.accent)
    if beside:
        extents = [plan.width + gap * bool(plan.rows) for plan in (first, last)][:: -1 if copy.right_to_left else 1]
        left = room.left + (room.width - diameter - sum(extents)) / 2
        center = (left + extents[0] + diameter / 2, room.center[1])
        boxes = [room._replace(left=left, right=left + extents[0] - gap)]
        boxes.append(room._replace(left=center[0] + diameter / 2 + gap, right=center[0] + diameter / 2 + extents[1]))
        boxes = boxes[:: -1 if copy.right_to_left else 1]
        boxes = [b._replace(top=center[1] - plan.height / 2) for b, plan in zip(boxes, (first, last), strict=True)]
        top, bottom = room.top, room.bottom
    else:
        extents = [plan.height + gap * bool(plan.rows) for plan in (first, last)]
        top = room.top + (room.height - diameter - sum(extents)) * 0.47
        center, bottom = (room.center[0], top + extents[0] + diameter / 2), top + diameter + sum(extents)
        boxes = [room._replace(top=top), room._replace(top=bottom - last.height)]
    on_burst = palette.text_on(palette.accent)
    return [
        *before.place(box._replace(top=top - above), "center", inks).words,
        *first.place(boxes[0], "center", inks).words,
        Fill((burst.outline(center, diameter),), palette.accent),
        *core.place(_around(center, core), "center", Inks(on_burst, on_burst), backed=(True, True)).words,
        *last.place(boxes[1], "center", inks).words,
        *after.place(box._replace(top=bottom + gap), "center", inks).words,
    ]


def _hero(tokens: Sequence[Token]) -> range:
    """The run of emphasised words that goes in the burst: an offer, or else the one that reads most like one."""
    runs = [list(run) for key, run in groupby(range(len(tokens)), lambda n: tokens[n].key) if key]
    offers = [
        list(run)
        for yes, run in groupby(range(len(tokens)), lambda n: tokens[n].key and tokens[n].phrase == "offer")
        if yes
    ]

    def appeal(run: list[int]) -> tuple[bool, bool, int]:
        text = " ".join(tokens[n].text for n in run).lower()
        return len(text) < 26, any(sign in text for sign in ("%", "free", "sale")), len(run)

    best = max(offers or runs, key=appeal, default=None)
    return range(best[0], best[-1] + 1) if best and len(best) <= 6 else range(0)


class _Burst:
    """The hero's words in a circle, or in an oval if they make one long line. Here "50%" may stand above "off"."""

    def __init__(self, stage: Stage, tokens: Sequence[Token], *, oval: bool) -> None:
        pairs = pairwise(tokens)
        loose = [replace(token, break_cost=0) if after.text[0].isalpha() else token for token, after in pairs]
        loose.append(tokens[-1])
        close_line(loose)
        self.headline = stage.headline(loose, HERO)
        trial = self.headline.fit(100, 92, largest=math.inf)
        self.stretch = (1.6 if stage.wide else 1.4) if oval and trial.width > 2.3 * trial.height else 1.0
        placed = trial.place(_around((0, 0), trial), "center", Inks(stage.palette.ink, stage.palette.ink))
        self.reach = max(math.hypot(x / self.stretch, y) for word in placed.words for x, y in word.outline)

    def fit(self, height: float) -> Plan:
        scale = height / 2 * _CORE * 0.92 / self.reach
        return self.headline.fit(100 * scale, 92 * scale, largest=math.inf)

    def outline(self, center: Point, height: float) -> Polygon:
        points = star((0, 0), height / 2, height / 2 * _CORE, 22 if self.stretch == 1 else 26)
        return tuple((center[0] + x * self.stretch, center[1] + y) for x, y in points)


def _fit_sides(stage: Stage, sides: list[Sequence[Token]], rooms: list[tuple[float, float]], core: Plan) -> list[Plan]:
    """The words before and after the burst, with plain words of one size and none as large as an emphasised one."""
    headlines = [stage.headline(side, LOOK) if side else None for side in sides]
    keys = core.sizes(key=True)

    def fit(plain: float) -> list[Plan]:
        return [
            headline.fit(*room, largest=max(keys) * 0.9, largest_plain=plain) if headline else Plan()
            for headline, room in zip(headlines, rooms, strict=True)
        ]

    plans = fit(min(min(keys) / 1.5, 9 * stage.unit))
    for _ in range(2):
        plain = [size for plan in plans for size in plan.sizes(key=False)]
        smallest_key = min(keys + [size for plan in plans for size in plan.sizes(key=True)])
        limit = min(
            smallest_key / 1.1, min((max(p.sizes(key=False)) for p in plans if p.sizes(key=False)), default=0) * 1.15
        )
        if plain and max(plain) > limit:
            plans = fit(limit / 1.1)
    return plans


def _around(center: Point, plan: Plan) -> Box:
    return Box(*center, *center).grown(plan.width / 2, plan.height / 2)


STYLE = Style(
    description="The price or the key words, huge, in a burst",
    compose=compose,
    palettes=("tomato", "sunshine", "cobalt", "noir", "teal", "plum"),
    backgrounds=("sunburst", "confetti", "plain"),
)
