"""Notices about what will not come out sharp or readable at the poster's true size."""

from typing import Literal

from emphasis_core.poster.scene.items import Scene
from emphasis_core.poster.sizes import MM_PER_INCH

_LEAST_POINTS = 6
_POINTS_PER_INCH = 72
_BLURRED = {"photo": 3, "logo": 2}
"""The enlargement from which each looks soft. On paper of 300 dpi, these are 100 and 150 ppi."""


def small_type_notices(scene: Scene) -> list[str]:
    if not scene.size.paper_mm or not scene.words:
        return []
    points = min(word.size for word in scene.words) / scene.size.dpi * _POINTS_PER_INCH
    if points >= _LEAST_POINTS:
        return []
    return [
        f"The smallest words print at {int(points * 10) / 10} pt, and need {_LEAST_POINTS} pt to be read easily. "
        "Shorten the text, or use a larger size."
    ]


def blur_notice(what: Literal["photo", "logo"], enlargement: float, millimetre: float, number: int = 0) -> str:
    """`enlargement` and `millimetre` are the poster's pixels to one of the picture's, and to a millimetre of paper.

    `number` tells one of several apart, from 1. The notice is empty if the picture is sharp enough.
    """
    if enlargement <= _BLURRED[what]:
        return ""
    name = f"{what.title()} {number}" if number else f"The {what}"
    fix = "A larger copy or an SVG would be sharper." if what == "logo" else "A larger copy would be sharper."
    if not millimetre:
        return f"{name} has few pixels for this size and may look blurred. {fix}"
    dpi = millimetre * MM_PER_INCH
    return (
        f"{name} prints at {int(dpi / enlargement)} ppi and may look blurred, since this size needs "
        f"{round(dpi / _BLURRED[what])} ppi. {fix}"
    )
