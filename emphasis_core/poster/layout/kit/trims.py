"""Decorations of a title's words."""

import math
import random

from emphasis_core.poster.geometry import Box, Point, Polygon, rule, stroke
from emphasis_core.poster.layout.kit.core import Frame, Mark
from emphasis_core.poster.layout.kit.titles import Trim
from emphasis_core.poster.layout.lines import PlacedLines
from emphasis_core.poster.scene.items import Fill, Shape
from emphasis_core.poster.scene.paths import through

MARKER_PADDING = (0.2, 0.17, 0.15)
RIBBON_PADDING = (0.48, 0.24, 0.33)
_SHADOW = 0.09


def _markers(frame: Frame, block: PlacedLines) -> list[Mark]:
    if frame.stage.low_ink:
        return _underlines(frame, block)
    chance = frame.stage.chance("marker")
    return [Fill((_marker(run, size, chance),), frame.palette.pop) for run, size in block.runs]


def _marker(run: Box, size: float, chance: random.Random) -> Polygon:
    """One pass of a chisel tip: it wavers and rises, with ragged slanted ends, and always covers the ink."""
    side, above, below = (length * size for length in MARKER_PADDING)
    steps = max(3, round(run.width / size * 2))

    def waver(amount: float) -> float:
        return chance.uniform(-amount, amount) * size

    xs = [(n / steps, run.left + run.width * n / steps) for n in range(steps + 1)]
    top = [(x, run.top - above * (0.45 + 0.48 * t) + waver(0.007)) for t, x in xs]
    bottom = [(x, run.bottom + below * (0.93 - 0.5 * t) + waver(0.007)) for t, x in xs]
    teeth = [n / 7 for n in range(8)]
    right = [
        (run.right + side * (0.88 - 0.5 * t) + waver(0.022), top[-1][1] * (1 - t) + bottom[-1][1] * t) for t in teeth
    ]
    left = [(run.left - side * (0.88 - 0.5 * t) + waver(0.022), bottom[0][1] * (1 - t) + top[0][1] * t) for t in teeth]
    return (*top, *right, *reversed(bottom), *left)


def _ribbons(frame: Frame, block: PlacedLines) -> list[Mark]:
    (side, above, below), palette = RIBBON_PADDING, frame.palette
    slant, marks = block.words[0].slant, list[Mark]()
    for run, size in block.runs:
        band = Box(run.left, run.top - above * size, run.right, run.bottom + (below - _SHADOW) * size)
        left, top, right, bottom = band.grown(side * size, 0)
        middle, notch = band.center[1], 0.26 * size
        points = [(left, top), (right, top), (right - notch, middle), (right, bottom), (left, bottom)]
        outline = [(x, y + slant * (x - block.pivot)) for x, y in (*points, (left + notch, middle))]
        if frame.stage.low_ink:
            marks.append(Shape(through(outline), stroke=palette.accent, weight=0.04 * size))
        else:
            shadow = tuple((x, y + _SHADOW * size) for x, y in outline)
            marks += [Fill((shadow,), palette.second), Fill((tuple(outline),), palette.accent)]
    return marks


def _underlines(frame: Frame, block: PlacedLines) -> list[Mark]:
    palette, chance, lines = frame.palette, frame.stage.chance("underline"), []
    for run, size in block.runs:
        upper = _wavering(run.left, run.right, run.bottom + 0.06 * size, 0.016 * size, chance)
        left, right = run.left + 0.14 * run.width, run.right - 0.08 * run.width
        lower = _wavering(left, right, run.bottom + 0.12 * size, 0.012 * size, chance)
        lines += [stroke(upper, 0.032 * size), stroke(lower, 0.022 * size)]
    return [Fill((line,), palette.pop if palette.dark else palette.second) for line in lines]


def _wavering(left: float, right: float, y: float, sway: float, chance: random.Random) -> list[Point]:
    phase = chance.uniform(0, 1.2)
    return [(left + (right - left) * n / 16, y + sway * math.cos(phase + n * 0.27)) for n in range(17)]


def _side_rules(frame: Frame, block: PlacedLines) -> list[Mark]:
    unit, whole, rules = frame.stage.unit, block.box, []
    for line in block.lines:
        size = line.words[0].size
        space, middle, weight = min(0.3 * size, 3 * unit), line.baseline - 0.4 * size, min(0.7 * unit, 0.07 * size)
        if min(line.box.left - whole.left, whole.right - line.box.right) > space + 5 * unit:
            rules.append(rule(whole.left, line.box.left - space, middle, weight))
            rules.append(rule(line.box.right + space, whole.right, middle, weight))
    return [Fill(tuple(rules), frame.palette.ink)] if rules else []


MARKER = Trim(_markers, lambda f: f.palette.accent if f.stage.low_ink else f.palette.text_on(f.palette.pop))
RIBBON = Trim(_ribbons, lambda f: f.palette.accent if f.stage.low_ink else f.palette.text_on(f.palette.accent))
UNDERLINE = Trim(_underlines)
SIDE_RULES = Trim(_side_rules)
"""Rules that fill out the short lines of a justified title."""
