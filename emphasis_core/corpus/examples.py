"""The one reader of the task's files: labelled texts, unlabelled texts and submissions.

All have one token a line, in tab-separated columns that start with an id and the token, and a blank line between texts.
A file with no blank lines is split where its ids change.
"""

import codecs
import math
import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import read_bytes

MAX_BYTES = 100 * 10**6
_LABELS = re.compile(r"[BIO](\|[BIO])*", re.IGNORECASE)
_CORPUS_ID = re.compile(r"([A-Z]_\d+)_(\d{1,9})")
_NUMBERED_ID = re.compile(r"(.*?)(\d{1,9})", re.DOTALL)
_RETYPED = str.maketrans({"’": "'", "\0": ""})
_QUOTED = re.compile(r'"(?:[^"]|"")*"')


@dataclass(frozen=True)
class Example:
    """One text. `gold`, `labels` (each token's, such as "BOO") and POS `tags` are empty if the file lacks them."""

    ids: tuple[str, ...]
    tokens: tuple[str, ...]
    gold: tuple[float, ...] = ()
    labels: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        """The first token's id, without the number that counts the tokens."""
        first = self.ids[0]
        if len(self.ids) > 1 and first == self.ids[1]:
            return first
        return _stem_and_number(first)[0].rstrip("_-.:/# ") or first

    @property
    def source(self) -> str:
        return {"S_": "Spark", "Q_": "Quotes"}.get(self.ids[0][:2], "Other")


@dataclass(frozen=True)
class _Line:
    file: str
    number: int
    cells: list[str]

    def error(self, problem: str) -> EmphasisError:
        return EmphasisError(f"Line {self.number} of {self.file} {problem}")

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def value(self, column: int, what: str) -> float:
        try:
            if math.isfinite(value := float(self.cell(column))):
                return value
        except ValueError:
            pass
        raise self.error(f"has {self.cell(column)[:40]!r} in column {column + 1}. Put {what} there, such as 0.25.")


def read_corpus(path: str | os.PathLike[str]) -> list[Example]:
    return parse_corpus(read_bytes(path, what="corpus file", limit=MAX_BYTES), name=str(path))


def parse_corpus(data: bytes, *, name: str) -> list[Example]:
    return list(_parsed(data, name))


@lru_cache(maxsize=4)
def _parsed(data: bytes, name: str) -> tuple[Example, ...]:
    """Cached, because a page reads its texts again at every click."""
    blocks = list(_blocks(data, name))
    labelled = any(len(line.cells) > 2 for block in blocks for line in block)
    return tuple(_example(block, labelled) for block in blocks)


def require_labels(examples: Sequence[Example], name: str) -> None:
    if not all(example.gold for example in examples):
        raise EmphasisError(f"{name} has no labels. Use a labelled file, such as train or dev.")


def require_boundaries(data: bytes, name: str) -> None:
    """Refuse a file that reads as one text, unless its ids or a blank line at its end show that it is one."""
    first, *others = _parsed(data, name)
    named = len(set(first.ids)) == 1 or all(re.search(r"\d", _stem_and_number(each)[0]) for each in first.ids)
    if not (others or named) and any(line.cells for line in _lines(data, name)[-2:]):
        raise EmphasisError(
            f"{name} has no blank lines, and its ids do not show where a text ends. Put a blank line after each text, "
            "or give ids such as T_1_0, T_1_1 and T_2_0."
        )


def read_predictions(path: str | os.PathLike[str], examples: Sequence[Example]) -> list[list[float]]:
    """The scores of a submission, which must hold the same ids and tokens as `examples`, in the same order."""
    data = read_bytes(path, what="predictions file", limit=MAX_BYTES)
    lines = (line for block in _blocks(data, str(path)) for line in block)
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


def _example(block: list[_Line], labelled: bool) -> Example:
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


def _gold(line: _Line, labels: str) -> float:
    """The share of people who chose the token. Rounded in the file, it would break or make ties."""
    share = (len(labels) - labels.count("O")) / len(labels)
    if line.cell(4) and abs(line.value(4, "the emphasis probability") - share) > 0.051:
        raise line.error(f"gives the probability {line.cell(4)}, but its labels give {share:.3f}. Correct one of them.")
    return share


def _lines(data: bytes, name: str) -> list[_Line]:
    texts = re.split(r"\r*\n|\r", _decode(data, name))
    return [_Line(name, number, _cells(text)) for number, text in enumerate(texts, 1)]


def _blocks(data: bytes, name: str) -> Iterator[list[_Line]]:
    lines = [line for line in _lines(data, name) if line.cells]
    if not lines:
        raise EmphasisError(f"{name} holds no texts. Give a file with one token a line: its id, a tab, the token.")
    if bad := next((line for line in lines if not (line.cell(0) and line.cell(1))), None):
        raise bad.error(f"is {' '.join(bad.cells)[:40]!r}. Each line needs an id and a token, separated by a tab.")
    has_gaps = lines[-1].number - lines[0].number >= len(lines)
    ids_name_texts = any(before.cells[0] == line.cells[0] for before, line in pairwise(lines))
    block = lines[:1]
    for before, line in pairwise(lines):
        ids = before.cells[0], line.cells[0]
        changes = not has_gaps and (ids[0] != ids[1] if ids_name_texts else _numbering_restarts(*ids))
        if _starts_another_text(before, line) or changes:
            yield block
            block = []
        block.append(line)
    yield block


def _stem_and_number(id_: str) -> tuple[str, int | None]:
    parts = _NUMBERED_ID.fullmatch(id_)
    return (parts[1], int(parts[2])) if parts else (id_, None)


def _numbering_restarts(before: str, now: str) -> bool:
    """True from `s1-4` to `s2-1`, and from `7` to `1`."""
    (old_stem, old), (stem, number) = _stem_and_number(before), _stem_and_number(now)
    return old is not None and number is not None and (stem != old_stem or number < old)


def _cells(text: str) -> list[str]:
    """A line's cells, without the empty ones at its end, and without what a spreadsheet or an editor adds."""
    cells = [
        cell.strip() for cell in unicodedata.normalize("NFC", text).lstrip("\ufeff").translate(_RETYPED).split("\t")
    ]
    cells = [cell[1:-1].replace('""', '"').strip() if _QUOTED.fullmatch(cell) else cell for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _starts_another_text(previous: _Line, line: _Line) -> bool:
    """The task's ids name their text, so a lost blank line cannot merge two, nor a stray one split one."""
    gap = line.number > previous.number + 1
    before, now = _CORPUS_ID.fullmatch(previous.cells[0]), _CORPUS_ID.fullmatch(line.cells[0])
    if not (before and now):
        return gap
    if gap and before[1] == now[1] and int(now[2]) == int(before[2]) + 1:
        raise line.error(f"goes on with the text {now[1]} after a blank line. Remove the blank line, or change the id.")
    return gap or before[1] != now[1]


def _decode(data: bytes, name: str) -> str:
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        number = data[: error.start].count(b"\n") + 1
        raise EmphasisError(f"Line {number} of {name} is not UTF-8 text. Save the file as UTF-8.") from error
