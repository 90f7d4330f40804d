"""What a drawn poster gets wrong about a hard text. Only the Scene and the places of the typed words are consulted."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from emphasis_core.poster.geometry import Box, union
from emphasis_core.poster.scene.items import Fill, Scene, Text
from emphasis_core.reading.words import Word

from .template import HardText

LEAST_GUARD = 0.8
"""The least size of a guard, against the largest word of its claim."""
_PLAIN_ARROWS = str.maketrans("⬅➡", "←→")


def faults(hard: HardText, words: Sequence[Word], scene: Scene) -> Iterator[str]:
    """Each opens with its kind: "struck", "guard", "cell" or "sign"."""
    drawn = scene.words

    def at(start: int, piece: str) -> list[Text]:
        typed = {n for n, word in enumerate(words) if word.start < start + len(piece) and start < word.end}
        return [word for word in drawn if word.index in typed]

    def of(piece: str) -> list[Text]:
        return [word for word in at(hard.text.index(piece), piece) if any(map(str.isalnum, word.shaped.text))]

    for amount in hard.current:
        if not of(amount) or any(is_struck(word, scene) for word in of(amount)):
            yield f"struck: {amount}"
    for guard, claim in hard.guards:
        if not _is_as_large(of(guard), of(claim)):
            yield f"guard: {guard}"
    cells = [[at(start, cell) if cell else [] for start, cell in row] for row in _located(hard)]
    yield from (f"cell: {hard.table[row][column]}" for row, column in _misplaced(hard.table, cells))
    signs = Counter("".join(word.shaped.text for word in drawn))
    yield from (f"sign: {sign}" for sign in Counter("".join(hard.signs).translate(_PLAIN_ARROWS)) - signs)


def is_struck(word: Text, scene: Scene) -> bool:
    """Whether a thin bar runs through the middle of the word, across most of it."""
    box = word.box
    bars = (item.box for item in scene.items if isinstance(item, Fill) and len(item.polygons) == 1)
    return any(
        bar.height < 0.15 * word.size + abs(word.slant) * bar.width
        and abs(bar.center[1] + word.slant * (box.center[0] - bar.center[0]) - box.center[1]) < 0.25 * word.size
        and min(bar.right, box.right) - max(bar.left, box.left) > 0.5 * box.width
        for bar in bars
    )


def _is_as_large(guard: Sequence[Text], claim: Sequence[Text]) -> bool:
    if not guard or not claim:
        return not claim
    stressed = all(word.emphasized for word in guard) or not any(word.emphasized for word in claim)
    return stressed and min(word.size for word in guard) >= LEAST_GUARD * max(word.size for word in claim)


def _located(hard: HardText) -> Iterator[list[tuple[int, str]]]:
    """Each cell with its offset in the text."""
    end = 0
    for row in hard.table:
        pattern = r"^[ |]*" + r" *[\t|] *".join(f"({re.escape(cell)})" for cell in row) + r"[ |]*$"
        match = re.compile(pattern, re.MULTILINE).search(hard.text, end)
        assert match, row
        end = match.end()
        yield [(match.start(n + 1), cell) for n, cell in enumerate(row)]


def _misplaced(table: Sequence[Sequence[str]], cells: list[list[list[Text]]]) -> Iterator[tuple[int, int]]:
    """A cell is drawn on its row's baseline, after the cells before it, and nearer its own header than any other."""
    for row, own in enumerate(cells):
        filled = [(column, words) for column, words in enumerate(own) if table[row][column]]
        yield from ((row, column) for column, words in filled if not words)
        filled = [(column, words) for column, words in filled if words and row]
        for (_, before), (column, words) in zip([*filled[:1], *filled], filled, strict=False):
            box = union(word.box for word in words)
            beside = words is before or max(word.box.right for word in before) <= box.left
            headers = [(_distance(word.box, box), n) for n, each in enumerate(cells[0]) for word in each]
            headed = not cells[0][column] or (min(headers)[1] == column and cells[0][column][0].y < words[0].y)
            if not (beside and headed and abs(words[0].y - before[0].y) < 1):
                yield row, column


def _distance(one: Box, other: Box) -> float:
    """Across the page."""
    return max(one.left - other.right, other.left - one.right)
