"""Bytes of text as people's programs save them in, a string out."""

import codecs
import re
from dataclasses import dataclass

from emphasis_core.errors import EmphasisError
from emphasis_core.io.terminal import plain

ENCODINGS = {
    "cp1252": "Western European (Windows-1252)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1258": "Vietnamese (Windows-1258)",
    "cp874": "Thai (Windows-874)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese (GB 18030)",
    "cp950": "Traditional Chinese (Big5)",
    "cp949": "Korean (Windows-949)",
    "mac-roman": "Western European (old Mac)",
    "cp850": "Western European (MS-DOS)",
    "iso8859-2": "Central European (ISO 8859-2)",
    "koi8-r": "Russian (KOI8-R)",
    "utf-8": "Unicode (UTF-8)",
    "utf-16-le": "Unicode (UTF-16, little-endian)",
    "utf-16-be": "Unicode (UTF-16, big-endian)",
}
"""The usual encodings, with labels for a menu. Any other that Python knows may be named too."""

_SURE = {"ascii": "UTF-8", "utf-8": "UTF-8", "utf-8-sig": "UTF-8", "utf-16": "UTF-16", "utf-32": "UTF-32"}
# Old encodings cannot be told apart in a short file, so only the commonest is a candidate.
_CANDIDATES = (*_SURE, "utf-16-le", "utf-16-be", "cp1252")
_FIX = "name its encoding, as in --encoding cp1250, or save it as UTF-8 (in Excel: CSV UTF-8)."


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str
    """The name of Python's codec."""
    notice: str
    """How some of its words were read, unless the bytes leave no doubt."""

    @property
    def label(self) -> str:
        return _label(self.encoding)


def decode(data: bytes, *, what: str, encoding: str | None = None) -> Decoded:
    """Without an `encoding`, the text is taken to be Unicode or Windows-1252. `what` names it in messages."""
    if encoding is None:
        import chardet

        found = chardet.detect(data, include_encodings=_CANDIDATES, max_bytes=len(data) + 1, compat_names=False)
        encoding = found["encoding"] or "utf-8"
    try:
        encoding = codecs.lookup(encoding).name
        text = data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        # An even start keeps UTF-16 in step.
        near = data[max(0, error.start - 200) // 4 * 4 : error.start + 200].decode(encoding, "replace")
        raise EmphasisError(
            f"Cannot read {what}: byte {error.start:,} is not {_label(encoding)} text, and the words there come out "
            f"as {_sample(near)}. If the file is whole, {_FIX}"
        ) from None
    except (LookupError, ValueError):
        raise EmphasisError(
            f"There is no text encoding called {encoding!r}. The usual ones are {', '.join(ENCODINGS)}."
        ) from None
    if "\x00" in text:
        line = text.count("\n", 0, text.index("\x00")) + 1
        raise EmphasisError(f"Cannot read {what}: line {line} holds a null byte. If the file is text, {_FIX}")
    return Decoded(text, encoding, "" if encoding in _SURE else _notice(text, encoding, what))


def _label(encoding: str) -> str:
    return _SURE.get(encoding) or re.sub(r"^CP(125\d|874)$", r"Windows-\1", encoding.upper())


def _sample(text: str) -> str:
    # Only letters beyond ASCII differ between encodings, so the sample starts just before the first.
    first = re.search(r"[^\x00-\x7f]", text)
    start = max(0, first.start() - 30) if first else 0
    words = re.findall(r'[^ \t\r\n,;"|]+', text[start : start + 20_000])
    odd = list(dict.fromkeys(word for word in words if not word.isascii())) or words
    return ", ".join(f"“{plain(word[:30])}”" for word in odd[:6])


def _notice(text: str, encoding: str, what: str) -> str:
    sample = _sample(text)
    doubt = "does not state its byte order" if encoding.startswith("utf") else "is not Unicode"
    return f"The text of {what} {doubt}, and was read as {_label(encoding)}: {sample}. If that looks wrong, {_FIX}"
