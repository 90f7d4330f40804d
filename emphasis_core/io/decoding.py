"""Bytes of text as people's programs save them in, a string out."""

import codecs

import regex

from emphasis_core.errors import EmphasisError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NAMES = {"utf-8-sig": "UTF-8", "cp1252": "Windows-1252"}


def decode_text(data: bytes, *, what: str) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _guess(data)
    fix = "Save it as UTF-8 (in Excel: CSV UTF-8)."
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise EmphasisError(
            f"Cannot read {what}: byte {error.start:,} is damaged or in an unknown encoding. {fix}"
        ) from None
    if "\x00" in text:
        line = text.count("\n", 0, text.index("\x00")) + 1
        raise EmphasisError(f"Cannot read {what}: line {line} holds a null byte, so it is damaged or not text. {fix}")
    # Cyrillic, Greek or Japanese read as Windows-1252 is a long run of accented letters.
    if encoding == "cp1252" and regex.search(r"[\xc0-\xff]{4}|(?:[‚ƒ].){3}", text):
        raise EmphasisError(f"Cannot read {what}: it is neither Unicode nor Windows-1252. {fix}")
    return text, _NAMES.get(encoding, encoding.upper())


def _guess(data: bytes) -> str:
    even, odd = data[:4096:2].count(0), data[1:4096:2].count(0)
    if max(even, odd) > len(data[:4096]) / 8:
        return "utf-16-le" if odd > even else "utf-16-be"
    text = data.decode("utf-8", "replace")
    bad = text.count("\ufffd") - data.count("\ufffd".encode())
    # Mostly valid UTF-8 is damaged UTF-8, which Windows-1252 would turn to nonsense without a word.
    return "cp1252" if bad > len(regex.findall(r"[^\x00-\x7f\ufffd]", text)) else "utf-8"
