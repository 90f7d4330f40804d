"""Generated art. Each kind keeps out of the text's way, or uses only colours that the text can be read on."""

from collections.abc import Callable
from dataclasses import dataclass

from emphasis_core.poster.art.backgrounds import landscape, patterns, washes
from emphasis_core.poster.art.backgrounds.ground import Ground
from emphasis_core.poster.scene.items import Item


@dataclass(frozen=True)
class Background:
    description: str
    draw: Callable[[Ground], list[Item]]
    floor: float = 0
    """The share of the page's height, at the bottom, that it would like free of text."""


BACKGROUNDS = {
    "plain": Background("Flat colour", lambda ground: []),
    "mesh": Background("A soft gradient between the palette's colours", washes.mesh),
    "grain": Background("Paper grain", washes.grain),
    "dust": Background("The smudges of a wiped board", washes.dust),
    "grid": Background("Squared paper", patterns.grid),
    "sunburst": Background("Rays from behind the largest word", patterns.sunburst),
    "shapes": Background("Large geometric shapes at the edges", patterns.shapes),
    "confetti": Background("Confetti around the text", patterns.confetti),
    "landscape": Background("Layers of hills under a low sun", landscape.draw, floor=0.3),
}
