"""Right-to-left text: the Unicode bidirectional levels of a text, and the visual order that follows from them."""

import re
from collections.abc import Sequence

import regex

_RIGHT_TO_LEFT = regex.compile(r"[\p{bc=R}\p{bc=AL}\p{bc=AN}]")
_CONTROL = regex.compile(r"[\p{bc=B}\p{bc=S}\p{Bidi_Control}]")


def is_right_to_left(text: str) -> bool:
    """Whether most letters, or the first one and a good share, run right to left."""
    letters = regex.findall(r"\p{L}", text)
    share = sum(_RIGHT_TO_LEFT.match(letter) is not None for letter in letters) / max(1, len(letters))
    return share > (0.25 if letters and _RIGHT_TO_LEFT.match(letters[0]) else 0.5)


def bidi_levels(text: str, *, right_to_left: bool) -> list[int]:
    """One level per character; odd levels run right to left."""
    if not _RIGHT_TO_LEFT.search(text):
        return [0] * len(text)
    from bidi import get_display

    # A strong mark stands for each line break, so that every typed line takes the poster's direction.
    mark = "\u200f" if right_to_left else "\u200e"
    plain = _CONTROL.sub(lambda match: mark if match[0].isspace() else "\u200c", text)
    # python-bidi gives its levels only in the debug report, one per UTF-8 byte. Hence its upper bound.
    report = str(get_display(plain, base_dir="R" if right_to_left else "L", debug=True))
    by_byte = re.findall(r"\d+", report[report.rindex("levels: [") : report.rindex("paragraphs: [")])
    levels, offset = [], 0
    for character in plain:
        levels.append(int(by_byte[offset]))
        offset += len(character.encode())
    return levels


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
