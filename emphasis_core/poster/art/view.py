"""What a scenery is told of the page. It sees the boxes of the words, and never the words."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from emphasis_core.poster.art.pen import Drawing, Ink, at, polar, rgb
from emphasis_core.poster.art.pictures import draw_picture
from emphasis_core.poster.color import Color, contrast
from emphasis_core.poster.geometry import Box, distance, rectangle
from emphasis_core.poster.palettes import Palette
from emphasis_core.poster.scene.items import Group

PACKED_RADIUS = 100
"""The radius within which a thing for `View.packed` is drawn."""
_CLEARANCE = 16


@dataclass(frozen=True, kw_only=True)
class View:
    """Lengths are in tenths of the stage's unit, so an upright page is about 1000 wide. Text starts on the left."""

    area: Box
    """The part of the page that is the scenery's."""
    full: Box
    """The same with its bleed. What runs off the page must reach this far."""
    window: Box
    """The largest room that is free of words. Things stand on its bottom edge, and the ground hides what is lower."""
    words: tuple[Box, ...]
    """Around each line of words above the ground."""
    details: Box | None
    """Around the words on the ground."""
    palette: Palette
    ground: Color
    seed: int
    picture: str | None = None
    """The picture of the text's subject, for a scenery that has a place for an emblem."""
    mirrored: bool = False
    low_ink: bool = False
    """Whether it will be drawn in outline, where a dense pattern should be thinned."""

    @property
    def floor(self) -> float:
        return self.window.bottom

    @property
    def middle(self) -> float:
        return self.window.center[0]

    @property
    def brights(self) -> tuple[Color, ...]:
        """Four colours of the palette for things that may have any colour, such as flags and clothes."""
        palette = self.palette
        colors = palette.accent, palette.second, palette.pop, palette.ink
        return tuple(sorted(colors, key=lambda color: contrast(color, palette.paper) < 1.15))

    def emblem(self, ink: Ink, behind: Ink) -> Group | None:
        """The picture in one ink, within a square of side 200 about the origin."""
        if self.picture is None:
            return None
        box, grounds = Box(-100, -100, 100, 100), [rgb(behind)]
        art = draw_picture(
            self.picture, box, palette=self.palette, behind=grounds, mode="sign", ink=rgb(ink), mirrored=self.mirrored
        )
        # The whole drawing is mirrored later, which a picture with letters must not be.
        return at(art, flip=self.mirrored)

    def chance(self, name: str = "") -> Random:
        return Random(f"{name} {self.seed}")

    def scale(self, width: float, height: float) -> float:
        """The scale at which a drawing of this size just fits the window."""
        return min(self.window.width / width, self.window.height / height)

    def ceiling(self, left: float, right: float) -> float:
        """How high a thing between these edges may reach, beside the words or under them."""
        above = (box.bottom for box in self.words if box.left - _CLEARANCE < right and left < box.right + _CLEARANCE)
        return max(above, default=self.area.top + 60) + _CLEARANCE

    def clear(self, box: Box) -> bool:
        taken = (*self.words, *filter(None, [self.details]))
        return not any(box.grown(_CLEARANCE).touches(each) for each in taken)

    def across(self, step: float, shift: float = 0) -> list[float]:
        """Places a step apart, from beyond the left edge to beyond the right one, with one in the middle."""
        count = math.ceil(self.full.width / step / 2) + 1
        return [self.middle + (n + shift) * step for n in range(-count, count + 1)]

    def rim(self, step: float) -> list[tuple[float, float, float]]:
        """Places about a step apart around the edge, from each corner on, with the turn that points a stem inward."""
        corners, places = rectangle(self.area), []
        for side, ((x, y), (far_x, far_y)) in enumerate(zip(corners, (*corners[1:], corners[0]), strict=True)):
            count = max(1, round(math.hypot(far_x - x, far_y - y) / step))
            places += [
                (x + (far_x - x) * n / count, y + (far_y - y) * n / count, 180.0 + 90 * side - 45 * (n == 0))
                for n in range(count)
            ]
        return places

    def reach(self, x: float, y: float, heading: float, most: float) -> float:
        """How far a stem may grow from a point before it nears a word."""
        lengths = (most * n / 10 for n in range(1, 11))
        return next((far - most / 10 for far in lengths if self.room(*polar(far, heading, x, y)) < 0.16 * far), most)

    def room(self, x: float, y: float) -> float:
        """The radius of the largest round thing at a point that stays clear of the words."""
        return min((distance((x, y), box) for box in self.words), default=math.inf) - 2 * _CLEARANCE

    def tucked(
        self, thing: Drawing, x: float, y: float, heading: float, radius: float, turn: float = 0, *, depth: float = 0.55
    ) -> Group | None:
        """A round thing `depth` radii in from a point of the rim, as large as the words allow."""
        for size in (radius * 0.88**n for n in range(7)):
            center = polar(depth * size, heading, x, y)
            if self.room(*center) > size:
                return at(thing, *center, size / PACKED_RADIUS, turn=turn)
        return None

    def packed(
        self,
        things: Sequence[Drawing],
        fillers: Sequence[Drawing] = (),
        *,
        largest: float = 330,
        filler: float = 42,
        rounds: int = 2,
        whole_first: bool = False,
    ) -> list[Group]:
        """Round things laid in the room that the words leave, each in the largest gap, and cropped by the page.

        The first is the largest, and each is laid up to `rounds` times.
        Fillers, of radius `filler`, go into the gaps that are left.
        """
        chance, placed = self.chance("packing"), list[Group]()
        largest, rounds = (0.8 * largest, 1) if self.low_ink else (largest, rounds)
        things = things[:3] if self.low_ink else things
        region = self.area._replace(bottom=self.floor if self.details else self.area.bottom)
        steps = [max(14, side / 70) for side in (region.width, region.height)]
        xs, ys = np.meshgrid(
            np.arange(region.left, region.right, steps[0]), np.arange(region.top, region.bottom, steps[1])
        )
        inside = np.minimum(
            np.minimum(xs - region.left, region.right - xs), np.minimum(ys - region.top, region.bottom - ys)
        )
        room = np.full(xs.shape, math.inf)
        for box in self.words:
            away = (
                np.maximum(0, np.maximum(box.left - xs, xs - box.right)),
                np.maximum(0, np.maximum(box.top - ys, ys - box.bottom)),
            )
            room = np.minimum(room, np.hypot(*away) - 2 * _CLEARANCE)

        apart = room

        def put(
            thing: Drawing, most: float, least: float, shown: float, liking: Callable[[], np.ndarray], gap: float
        ) -> bool:
            nonlocal room
            radii = np.minimum(np.minimum(room, inside / shown), most)
            best = np.unravel_index(np.argmax(radii + liking()), radii.shape)
            x, y, radius = float(xs[best]), float(ys[best]), float(radii[best])
            if radius >= least:
                placed.append(
                    at(
                        thing,
                        x,
                        y,
                        radius / PACKED_RADIUS,
                        turn=chance.uniform(-30, 30) * (0.3 if whole_first and not placed else 1),
                    )
                )
                room = np.minimum(room, np.hypot(xs - x, ys - y) - radius - gap)
            return radius >= least

        for n in range(rounds * len(things)):
            most = max(largest * 0.8**n, 2.6 * filler)
            # Among gaps that are large enough, the one nearest the edge leaves the most for the rest.
            if not put(
                things[n % len(things)],
                most,
                1.7 * filler,
                0.9 if whole_first and not n else 0.55,
                lambda: -0.02 * inside,
                _CLEARANCE,
            ):
                break
        # A small thing close to a word would be read as one of its signs.
        room = np.where(apart < 3 * _CLEARANCE, -1, room)
        for n in range(round(len(fillers) * region.width * region.height / 450_000) + 1 if fillers else 0):
            most = filler * chance.uniform(0.8, 1.1)
            if not put(
                fillers[n % len(fillers)],
                most,
                0.6 * filler,
                1,
                lambda: 0.01 * np.minimum(room, 200) - 0.5 * np.cos(xs / 37) * np.sin(ys / 53),
                3 * filler,
            ):
                break
        return placed
