"""The one reader of the task's files: labelled texts, unlabelled texts and submissions.

All have one token a line, in tab-separated columns that start with an id and the token, and a blank line between texts.
"""

import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from emphasis_core.corpus.lines import Line, read_blocks, read_lines, stem_and_number
from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import read_bytes

MAX_BYTES = 100 * 10**6
_LABELS = re.compile(r"[BIO](\|[BIO])*", re.IGNORECASE)


@dataclass(frozen=True)
class Example:
    """One text. `gold`, `labels` (each token's, such as "BOO") and POS `tags` are empty if the file lacks them."""

    ids: tuple[str, ...]
    tokens: tuple[str, ...]
    gold: tuple[float, ...] = ()
    labels: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    name: str = field(default="", compare=False)
    """Only for a text whose ids do not tell it from the others of its file."""

    @property
    def id(self) -> str:
        """The first token's id, without the number that counts the tokens. No two texts of a file have the same."""
        if self.name:
            return self.name
        first = self.ids[0]
        if len(self.ids) > 1 and first == self.ids[1]:
            return first
        return stem_and_number(first)[0].rstrip("_-.:/# ") or first

    @property
    def source(self) -> str:
        return {"S_": "Spark", "Q_": "Quotes"}.get(self.ids[0][:2], "Other")


def read_corpus(path: str | os.PathLike[str]) -> list[Example]:
    return parse_corpus(read_bytes(path, what="corpus file", limit=MAX_BYTES), name=str(path))


def parse_corpus(data: bytes, *, name: str) -> list[Example]:
    return list(_parsed(data, name))


@lru_cache(maxsize=4)
def _parsed(data: bytes, name: str) -> tuple[Example, ...]:
    """Cached, because a page reads its texts again at every click."""
    blocks = list(read_blocks(data, name))
    labelled = any(len(line.cells) > 2 for block in blocks for line in block)
    return _named([_example(block, labelled) for block in blocks])


def _named(examples: Sequence[Example]) -> tuple[Example, ...]:
    """Texts whose ids would give them one name, as ids that restart at 1 do, are named by their places in the file."""
    counts = Counter(example.id.casefold() for example in examples)

    def name(example: Example, place: int) -> str:
        return f"text {place}" if len(counts) == 1 else f"{example.id} (text {place})"

    return tuple(
        replace(example, name=name(example, place)) if counts[example.id.casefold()] > 1 else example
        for place, example in enumerate(examples, 1)
    )


def require_labels(examples: Sequence[Example], name: str) -> None:
    if not all(example.gold for example in examples):
        raise EmphasisError(f"{name} has no labels. Use a labelled file, such as train or dev.")


def require_boundaries(data: bytes, name: str) -> None:
    """Refuse a file that reads as one text, unless its ids or a blank line at its end show that it is one."""
    first, *others = _parsed(data, name)
    named = len(set(first.ids)) == 1 or all(re.search(r"\d", stem_and_number(each)[0]) for each in first.ids)
    if not (others or named) and any(line.cells for line in read_lines(data, name)[-2:]):
        raise EmphasisError(
            f"{name} has no blank lines, and its ids do not show where a text ends. Put a blank line after each text, "
            "or give ids such as T_1_0, T_1_1 and T_2_0."
        )


def read_predictions(path: str | os.PathLike[str], examples: Sequence[Example]) -> list[list[float]]:
    """The scores of a submission, which must hold the same ids and tokens as `examples`, in the same order."""
    data = read_bytes(path, what="predictions file", limit=MAX_BYTES)
    lines = (line for block in read_blocks(data, str(path)) for line in block)
    fix = "Make the predictions from the same file that you evaluate on."
    scores: list[list[float]] = []
    for example in examples:
        scores.append([])
        for wanted in zip(example.ids, example.tokens, strict=True):
            line = next(lines, None)
            if line is None:
                raise EmphasisError(f"{path} ends before the token {' '.join(wanted)!r}. {fix}")
            if tuple(line.cells[:2]) != wanted:
                raise line.error(f"has {' '.join(line.cells[:2])!r} where the texts have {' '.join(wanted)!r}. {fix}")
            scores[-1].append(line.value(2, "the score"))
    if extra := next(lines, None):
        raise extra.error(f"goes on after the last text. {fix}")
    return scores


def format_predictions(examples: Sequence[Example], scores: Sequence[Sequence[float]]) -> bytes:
    blocks = [
        "".join(
            f"{id_}\t{token}\t{float(score)!r}\n" for id_, token, score in zip(text.ids, text.tokens, row, strict=True)
        )
        for text, row in zip(examples, scores, strict=True)
    ]
    return ("\n" + "\n".join(blocks) + "\n").encode()


def _example(block: list[Line], labelled: bool) -> Example:
    ids, tokens = tuple(line.cells[0] for line in block), tuple(line.cells[1] for line in block)
    if not labelled:
        return Example(ids, tokens)
    for line in block:
        if not _LABELS.fullmatch(line.cell(2)):
            raise line.error(f"has {line.cell(2)[:40]!r} in column 3. Put each person's label there, such as B|I|O.")
        if len(line.cell(2)) != len(block[0].cell(2)):
            raise line.error("has a different number of labels from its text's first line. Give one for each person.")
    labels = tuple(line.cell(2).replace("|", "").upper() for line in block)
    tags = tuple(line.cell(5) for line in block)
    return Example(ids, tokens, tuple(map(_gold, block, labels)), labels, tags if all(tags) else ())


def _gold(line: Line, labels: str) -> float:
    """The share of people who chose the token. Rounded in the file, it would break or make ties."""
    share = (len(labels) - labels.count("O")) / len(labels)
    if line.cell(4) and abs(line.value(4, "the emphasis probability") - share) > 0.051:
        raise line.error(f"gives the probability {line.cell(4)}, but its labels give {share:.3f}. Correct one of them.")
    return share
