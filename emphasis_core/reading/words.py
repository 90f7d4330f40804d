"""Text in, the words that a person sees out, each with its place in the text."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any

import regex

from emphasis_core.errors import EmphasisError

MAX_CHARACTERS = 6000

_LONGEST_ADDRESS = 44
NEWLINE = regex.compile(r"[\n\r\v\f\x85\u2028\u2029]")
_CHUNK = regex.compile(r"[^\s\u200b\x00-\x1f\x7f-\x9f]+")
# "wait—what" and "well…maybe" are two words each, though no space parts them.
_JOINT = regex.compile(r"(?<=\p{L}(?:—|--|…|\.\.\.))(?=\p{L})")
# So are the two sides of a row that are typed without a space: "Soup.....4.50" and "Tea:£1".
_ROW_JOINT = regex.compile(
    r"(?<=[\p{L})](?:\.{3,}|…+)|\.{4}|……|____)(?=[\p{Sc}\d])|(?<=\.{4}|……|____)(?=\p{L})|(?<=\p{L}[:–—-])(?=\p{Sc}\d)"
)
# And so is whatever touches an HTML tag that parts its neighbours, a link's address or a line to write on.
_MARK_JOINT = regex.compile(
    r"(?:(?<=</?(?:br|hr|p|div|li|h\d|t[dhr]|d[dt]|center|blockquote)>|/>|\">|&nbsp;|\]\()|(?<=___)(?!_)|(?<=[^_])(?=___))(?=.)",
    regex.IGNORECASE,
)
# So are a struck word and one that touches it: "~~£10~~£8".
_STRIKE_JOINT = regex.compile(
    r"(?<=[\w%\p{Sc}][*.]{0,3}(?:</?\w+>)?(?:~~|</?(?:s|del|strike)>)|^~[^~]{1,30}~(?!~))"
    r"(?=(?:[^\w<]|<[^>]{1,9}>){0,9}+[^\W_])",
    regex.IGNORECASE,
)
# A bracket of several words is apart from the word that it touches. That of "friend(s)" is not.
_BRACKET_JOINT = regex.compile(r"(?<=^\p{Latin}{2,})(?=\(\p{Latin}{2,}[,:.]?$)")
# So is a price from the price or the sentence that a web page runs it into.
_PRICE_JOINT = regex.compile(r"(?<=\d\.)(?=\p{Sc}\d)|(?<=\p{Sc}[\d,]{1,9}\.\d\d)(?=\p{Lu}\p{Ll}{3})")
_BAR_JOINT = regex.compile(r"(?<=(?<!\\)\|)(?=.)|(?<=[^\\])(?=\|)")
# The lines of a CSV file have as many commas or semicolons each, and no space after one. "1,000,000" is no such line.
_CSV_LINE = regex.compile(
    r"^(?=.*(?:\p{L}[,;]|[,;]\p{L}))(?!.*\([^()\n]*[,;])"
    r"(?:[^\n,]*+(?:,(?! )[^\n,]*+){2,}|[^\n;]*+(?:;(?! )[^\n;]*+){2,})$",
    regex.MULTILINE,
)
_ADDRESS = regex.compile(r"://|www\.|@")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]")
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
_THAI = regex.compile(r"\p{Thai}")
_CLOSING = regex.compile(r"[\p{Pe}\p{Pf}、。，．！？：；ー〜％ぁぃぅぇぉっゃゅょァィゥェォッャュョ]")
_VISIBLE = regex.compile(r"[^\p{Default_Ignorable_Code_Point}]")
_CONTENT = regex.compile(r"[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]")


@dataclass(frozen=True)
class Word:
    """A word with the punctuation that touches it. `source[start:end] == text`, always."""

    text: str
    start: int
    end: int


def is_long_address(word: str) -> bool:
    """Whether it is a web address that nobody would read or type."""
    return len(word) > _LONGEST_ADDRESS and regex.match(r"(?i)\W*(?:https?://|www\.)", word) is not None


def is_punctuation(word: str) -> bool:
    """Whether a word has no letter, digit or emoji."""
    return _CONTENT.search(word) is None


def is_visible(word: str) -> bool:
    return _VISIBLE.search(word) is not None


def check_text(text: str) -> None:
    if not isinstance(text, str):
        raise EmphasisError(f"The text must be a string, not {type(text).__name__}.")
    if len(text) > MAX_CHARACTERS:
        raise EmphasisError(
            f"The text has {len(text):,} characters, and a poster holds at most {MAX_CHARACTERS:,}. Shorten it."
        )
    if regex.search(r"\p{Cs}", text):
        raise EmphasisError("The text holds bytes that are not valid UTF-8. Retype it, or save it as UTF-8.")
    if not any(is_visible(chunk) for chunk in _CHUNK.findall(text)):
        raise EmphasisError("The text is blank. Type a few words for the poster.")


def split_words(text: str) -> tuple[Word, ...]:
    """Split at spaces, and into phrases where the script has none. Invisible chunks are no words."""
    words: list[Word] = []
    joints = [_MARK_JOINT, _STRIKE_JOINT, _BRACKET_JOINT, _PRICE_JOINT, _JOINT, *[_BAR_JOINT] * (text.count("|") > 1)]
    cut = list(_csv_lines(text))
    japanese = _KANA.search(text) is not None
    for chunk in _CHUNK.finditer(text):
        start, parts = chunk.start(), [chunk.group()]
        if not is_visible(parts[0]):
            continue
        own = [regex.compile(f"(?<={sign})(?=.)|(?<=.)(?={sign})") for lines, sign in cut if start in lines]
        for joint in () if parts[0].isalnum() else (*own, *joints):
            parts = [piece for part in parts for piece in joint.split(part)]
        for part in parts:
            for phrase in _phrases(part, japanese=japanese) if _UNSPACED.search(part) else [part]:
                for piece in [phrase] if _ADDRESS.search(chunk.group()) else _ROW_JOINT.split(phrase):
                    words.append(Word(piece, start, start + len(piece)))
                    start += len(piece)
    return tuple(words)


def _csv_lines(text: str) -> Iterator[tuple[range, str]]:
    """The characters of each two neighbouring lines of a CSV file, with the sign between their cells."""
    lines = [(match, max(";,", key=match[0].count)) for match in _CSV_LINE.finditer(text)]
    for (one, sign), (other, _) in pairwise(lines):
        if other.start() == one.end() + 1 and one[0].count(sign) == other[0].count(sign):
            yield range(one.start(), other.end()), sign


def _phrases(chunk: str, *, japanese: bool) -> Iterator[str]:
    language = "thai" if _THAI.search(chunk) else "japanese" if japanese else "simplified_chinese"
    cluster_starts = {match.start() for match in regex.finditer(r"\X", chunk)}
    start = end = 0
    for phrase in _phrase_parser(language).parse(chunk)[:-1]:
        end += len(phrase)
        inside_latin = chunk[end - 1].isascii() and chunk[end].isascii()
        after_opening = regex.match(r"[\p{Ps}\p{Pi}]", chunk[end - 1])
        if end in cluster_starts and not (_CLOSING.match(chunk[end]) or inside_latin or after_opening):
            yield chunk[start:end]
            start = end
    yield chunk[start:]


@cache
def _phrase_parser(language: str) -> Any:
    import budoux

    return getattr(budoux, f"load_default_{language}_parser")()
