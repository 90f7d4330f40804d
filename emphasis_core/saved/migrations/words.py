"""How versions 1 and 2 split a text into words. Their stored indices count these, so this must never change."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import regex

from emphasis_core.reading.words import Word

_CHUNK = regex.compile(r"[^\s\u200b\x00-\x1f\x7f-\x9f]+")
_JOINT = regex.compile(r"(?<=\p{L}(?:—|--|…|\.\.\.))(?=\p{L})")
_ROW_JOINT = regex.compile(
    r"(?<=[\p{L})](?:\.{3,}|…+)|\.{4}|……|____)(?=[\p{Sc}\d])|(?<=\.{4}|……|____)(?=\p{L})|(?<=\p{L}[:–—-])(?=\p{Sc}\d)"
)
_CLOSING = regex.compile(r"[\p{Pe}\p{Pf}、。，．！？：；ー〜％ぁぃぅぇぉっゃゅょァィゥェォッャュョ]")


def released_words(text: str, version: int) -> list[Word]:
    """Version 1 counted a row such as "Soup.....4.50" as one word."""
    words, japanese = [], bool(regex.search(r"[\p{Hiragana}\p{Katakana}]", text))
    for chunk in _CHUNK.finditer(text):
        if not regex.search(r"[^\p{Default_Ignorable_Code_Point}]", chunk[0]):
            continue
        pieces = [phrase for part in _JOINT.split(chunk[0]) for phrase in _phrases(part, japanese)]
        if version > 1 and not regex.search(r"://|www\.|@", chunk[0]):
            pieces = [side for piece in pieces for side in _ROW_JOINT.split(piece)]
        start = chunk.start()
        for piece in pieces:
            words.append(Word(piece, start, start + len(piece)))
            start += len(piece)
    return words


def _phrases(chunk: str, japanese: bool) -> Iterator[str]:
    start = end = 0
    if regex.search(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]", chunk):
        language = "thai" if regex.search(r"\p{Thai}", chunk) else "japanese" if japanese else "simplified_chinese"
        clusters = {match.start() for match in regex.finditer(r"\X", chunk)}
        for phrase in _phrase_parser(language).parse(chunk)[:-1]:
            end += len(phrase)
            joined = chunk[end - 1 : end + 1].isascii() or regex.match(r"[\p{Ps}\p{Pi}]", chunk[end - 1])
            if end in clusters and not joined and not _CLOSING.match(chunk[end]):
                yield chunk[start:end]
                start = end
    yield chunk[start:]


@cache
def _phrase_parser(language: str) -> Any:
    import budoux

    return getattr(budoux, f"load_default_{language}_parser")()
