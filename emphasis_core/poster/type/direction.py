"""Right-to-left text: the Unicode bidirectional levels of a text, and the visual order that follows from them."""

import re
from collections.abc import Sequence

import regex

_RIGHT_TO_LEFT = regex.compile(r"[\p{bc=R}\p{bc=AL}\p{bc=AN}]")
_CONTROL = regex.compile(r"[\p{bc=B}\p{bc=S}\p{Bidi_Control}\p{Cs}\U000e0020-\U000e007f]")
# Unicode's tag characters are invisible copies of ASCII. They have no direction, and move with the character before.
_TO_TAGS = {code: code + 0xE0000 for code in b"<>0123456789"}
_FROM_TAGS = {tag: code for code, tag in _TO_TAGS.items()}
_NO_TAG = re.compile("[^\U000e0020-\U000e007f]")


def is_right_to_left(text: str) -> bool:
    """Whether most letters, or the first one and a good share, run right to left."""
    letters = regex.findall(r"\p{L}", text)
    share = sum(_RIGHT_TO_LEFT.match(letter) is not None for letter in letters) / max(1, len(letters))
    return share > (0.25 if letters and _RIGHT_TO_LEFT.match(letters[0]) else 0.5)


def bidi_levels(text: str, *, right_to_left: bool) -> list[int]:
    """One level per character; odd levels run right to left."""
    if not _RIGHT_TO_LEFT.search(text):
        return [0] * len(text)
    # A strong mark stands for each line break, so that every typed line takes the poster's direction.
    mark = "\u200f" if right_to_left else "\u200e"
    plain = _CONTROL.sub(lambda match: mark if match[0].isspace() else "\u200c", text)
    levels, furthest = [0] * len(text), 0
    for place, (index, backward) in enumerate(_displayed(plain, mark)):
        furthest = max(furthest, index)
        # Level 2 is left-to-right text inside a right-to-left run, which moves it past its neighbours.
        inside = right_to_left or not index == place == furthest
        levels[index] = 1 if backward else 2 * inside
    return levels


def _displayed(text: str, mark: str) -> list[tuple[int, bool]]:
    """From left to right, each character's index and whether it runs backward.

    python-bidi gives only the reordered text, so each character is sent through it with its index as a label.
    """
    from bidi import get_display

    labelled = "".join(character + f"<{index}>".translate(_TO_TAGS) for index, character in enumerate(text))
    # The marks set the direction, and keep the last label from being taken for trailing space.
    labels = _NO_TAG.sub("", str(get_display(mark + labelled + mark))).translate(_FROM_TAGS)
    return [
        (int(forward or backward[::-1]), not forward) for forward, backward in re.findall(r"<(\d+)>|>(\d+)<", labels)
    ]


def visual_order(levels: Sequence[int]) -> list[int]:
    """The indices of items from left to right (rule L2)."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        start = 0
        for end in range(len(order) + 1):
            if end == len(order) or levels[order[end]] < level:
                order[start:end] = reversed(order[start:end])
                start = end + 1
    return order
