"""Chooses the colours that a drawing is printed in, so that it belongs to its poster and shows against it."""

import colorsys
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from emphasis_core.poster.art.pictures.library import Drawing, Patch
from emphasis_core.poster.color import BLACK, LINEAR, WHITE, Color, brighter, contrast, is_dark, luminance, mix
from emphasis_core.poster.palettes import Palette

APART = 0.12
"""How far two colours must lie apart, by `distance`, for a shape of one to show plainly on the other."""
MAIN_OUTLINE = 0.06
"""The share of a drawing's outline from which a colour must show against what is behind it."""


@dataclass(frozen=True)
class _Costs:
    """What it costs to print a patch in an ink. Lightness and distance run from 0 to 1."""

    lightness: float = 1.0
    """For each step of lightness away from the patch's own."""
    dullness: float = 2.2
    """For a vivid patch in a dull ink, which would drain the picture, and a third of that for the reverse."""
    hue: float = 0.8
    """Among inks that serve alike, the one nearest the patch's own hue wins."""
    tint: float = 0.2
    """Pure inks tie the picture to the poster better than their tints."""
    vanishing: float = 5.0
    """For an outline that fades into what is behind it."""
    merging: float = 1.0
    """For two patches whose border is lost, or whose dark and light change places."""
    clash: float = 1.2
    """For a patch and its own shading in inks that lie far apart."""


_COSTS = _Costs()


class Coat(NamedTuple):
    """How a patch is printed."""

    fill: Color
    rim: Color | None = None
    """A line around it, where it meets what is behind the picture."""


class _Lab(NamedTuple):
    light: float
    a: float
    b: float
    chroma: float


@lru_cache(maxsize=2048)
def _lab(color: Color) -> _Lab:
    """The colour in Oklab, where equal steps look equal."""
    red, green, blue = (LINEAR[channel] for channel in color)
    long = math.cbrt(0.4122 * red + 0.5363 * green + 0.0514 * blue)
    middle = math.cbrt(0.2119 * red + 0.6807 * green + 0.1074 * blue)
    short = math.cbrt(0.0883 * red + 0.2817 * green + 0.6300 * blue)
    a, b = 1.9780 * long - 2.4286 * middle + 0.4506 * short, 0.0259 * long + 0.7828 * middle - 0.8087 * short
    return _Lab(0.2105 * long + 0.7936 * middle - 0.0041 * short, a, b, math.hypot(a, b))


def distance(one: Color, other: Color) -> float:
    """How different two colours look. Lightness counts most, since it is what shows from afar."""
    p, q = _lab(one), _lab(other)
    # Differences among the darkest colours are lost in print and on screens.
    return math.hypot(max(p.light, 0.27) - max(q.light, 0.27), 0.7 * (p.a - q.a), 0.7 * (p.b - q.b))


def _clearance(color: Color, behind: tuple[Color, ...]) -> float:
    return min((distance(color, other) for other in behind), default=1.0)


def shown_on(color: Color, behind: tuple[Color, ...], apart: float = APART) -> Color:
    """The colour, made just enough lighter or darker to show against all that is behind it."""
    if _clearance(color, behind) >= apart:
        return color
    nearest = min(behind, key=lambda other: distance(color, other))
    ends = (WHITE, BLACK) if is_dark(nearest) else (BLACK, WHITE)
    shades = [mix(color, end, step / 12) for step in range(1, 13) for end in ends]
    clear = (shade for shade in shades if _clearance(shade, behind) >= apart)
    return next(clear, None) or max(shades, key=lambda shade: _clearance(shade, behind))


def one_ink(palette: Palette, behind: tuple[Color, ...]) -> Color:
    """The liveliest of the palette's inks that stands out from all that is behind it."""
    inks = (palette.accent, palette.pop, palette.second, palette.ink, palette.paper)
    worst = {ink: min((contrast(ink, other) for other in behind), default=21.0) for ink in inks}
    return shown_on(max(inks, key=lambda ink: min(worst[ink], 3.0)), behind, 2 * APART)


def natural_colors(drawing: Drawing, palette: Palette, behind: tuple[Color, ...]) -> list[Coat]:
    """The drawing's own colours, drawn toward those of the palette that lie near them."""
    inks = [ink for ink, tinted in _inks(palette) if not tinted and _clearance(ink, behind) >= APART]
    coats = []
    for patch in drawing.patches:
        nearest = min(inks, key=lambda ink: distance(ink, patch.color), default=patch.color)
        color = mix(patch.color, nearest, max(0.0, 0.7 - 5 * distance(nearest, patch.color)))
        coats.append(_coat(color, patch, palette, behind))
    return coats


def _coat(color: Color, patch: Patch, palette: Palette, behind: tuple[Color, ...]) -> Coat:
    """A patch that would fade into what is behind it gets a rim if it is light, since darkening would soil it."""
    if patch.outline < MAIN_OUTLINE or _clearance(color, behind) >= APART:
        return Coat(color)
    if _lab(color).light < 0.7:
        return Coat(shown_on(color, behind))
    warm = _lab(color).b > 0.03
    edge = _shade(color, 0.3) if warm else mix(color, min(palette.ink, palette.paper, key=luminance), 0.4)
    return Coat(color, shown_on(edge, behind, 1.5 * APART))


def _shade(color: Color, amount: float) -> Color:
    """A darker colour that stays rich. Yellows turn toward orange, where adding black would make them olive."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in color))
    yellow = 0.07 < hue < 0.18
    shade = colorsys.hsv_to_rgb(
        hue - yellow * amount * (hue - 0.04) * 1.3,
        min(1.0, saturation * (1 + amount) + 0.3 * amount * (saturation > 0.1)),
        value * (1 - amount * (0.5 if yellow else 0.8)),
    )
    red, green, blue = (round(255 * channel) for channel in shade)
    return red, green, blue


@lru_cache(maxsize=64)
def _inks(palette: Palette) -> tuple[tuple[Color, bool], ...]:
    """The palette's inks, then their tints and shades, each with whether it is one."""
    pure = list(dict.fromkeys((palette.accent, palette.pop, palette.second, palette.ink, palette.paper)))
    darkest, lightest = min(pure, key=luminance), max(pure, key=luminance)
    deep = darkest if luminance(darkest) < 0.04 else mix(darkest, BLACK, 0.55)
    pale = lightest if luminance(lightest) > 0.8 else mix(lightest, WHITE, 0.8)
    tints = [deep, pale, mix(pale, deep, 0.15), mix(deep, pale, 0.25), mix(pale, WHITE, 0.8)]
    for ink in pure:
        if ink not in (deep, pale):
            tints += [mix(ink, WHITE, 0.45), _shade(ink, 0.3)]
    if palette.dark:
        tints.append(brighter(palette.paper))
    return tuple((ink, ink not in pure) for ink in dict.fromkeys(pure + tints))


@lru_cache(maxsize=64)
def _gaps(palette: Palette) -> list[list[tuple[float, float]]]:
    """For each two inks, their distance and how much lighter the first is."""
    inks = [ink for ink, _ in _inks(palette)]
    return [[(distance(one, other), _lab(one).light - _lab(other).light) for other in inks] for one in inks]


def mapped_colors(drawing: Drawing, palette: Palette, behind: tuple[Color, ...]) -> list[Coat]:
    """The palette's inks in place of the drawing's colours. The largest patches choose first."""
    inks, patches = _inks(palette), drawing.patches
    clearances = [_clearance(ink, behind) for ink, _ in inks]
    chosen: dict[int, int] = {}
    for number in sorted(range(len(patches)), key=lambda n: -patches[n].area):
        costs = [_cost(patches[number], *ink, clear) for ink, clear in zip(inks, clearances, strict=True)]
        for one, other, length in drawing.borders:
            neighbour = other if one == number else one
            if number in (one, other) and neighbour in chosen:
                gaps = (row[chosen[neighbour]] for row in _gaps(palette))
                extra = _border_costs(patches[number], patches[neighbour], gaps)
                costs = [cost + min(1.0, 0.3 + 4 * length) * more for cost, more in zip(costs, extra, strict=True)]
        chosen[number] = costs.index(min(costs))
    return [_coat(inks[chosen[number]][0], patch, palette, behind) for number, patch in enumerate(patches)]


def _cost(patch: Patch, ink: Color, tinted: bool, clearance: float) -> float:
    own, lab = _lab(patch.color), _lab(ink)
    exposure = min(1.0, patch.outline / MAIN_OUTLINE) * (0.15 + patch.outline) + 0.3 * patch.area
    fading = exposure * max(0.0, 1 - clearance / (2.2 * APART)) ** 2
    if own.light > 0.86 and own.chroma < 0.06 and lab.light > 0.96:
        fading = 0  # What is white by nature may stay so, within a rim.
    # The lightness of a patch matters only beside the others, so not at all if it is the whole picture.
    return (
        _COSTS.lightness * abs(lab.light - own.light) * (1 - 0.8 * patch.area)
        + _COSTS.dullness * max(min(own.chroma, 0.12) - lab.chroma, (lab.chroma - own.chroma) / 3, 0)
        + _COSTS.hue * math.hypot(lab.a - own.a, lab.b - own.b)
        + _COSTS.tint * tinted * (0.3 + 2 * patch.area)
        + _COSTS.vanishing * fading
    )


def _border_costs(patch: Patch, neighbour: Patch, gaps: Iterable[tuple[float, float]]) -> Iterator[float]:
    """For each ink, given its distance and its step in lightness from the neighbour's ink."""
    was = distance(patch.color, neighbour.color)
    lighter = _lab(patch.color).light - _lab(neighbour.color).light
    wanted, seen = max(min(was, 1.5 * APART), 0.01), min(1.0, was / 0.06)
    for gap, step in gaps:
        lost = max(0.0, 1 - gap / wanted) * seen
        flipped = min(abs(step), abs(lighter)) if step * lighter < 0 else 0
        clash = max(0.0, gap - 2 * was) if was < APART else 0
        yield _COSTS.merging * (lost + flipped) + _COSTS.clash * clash
