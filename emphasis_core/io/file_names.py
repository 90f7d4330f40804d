"""File names made from users' text."""

import sys
import unicodedata

import regex

_RESERVED = regex.compile(r"con|prn|aux|nul|com\d|lpt\d")
_MOST_BYTES = 60


def slug(text: str) -> str:
    """Letters, digits and hyphens only, so that it is safe on every system and in every shell and spreadsheet."""
    words = regex.findall(
        r"[\p{L}\p{N}][\p{L}\p{N}\p{M}_]*",
        unicodedata.normalize("NFKC", text).lower().replace("'", "").replace("’", ""),
    )
    name = "-".join(words)
    if not sys.getfilesystemencoding().startswith("utf"):
        name = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().strip("-")
    if len(name.encode()) > _MOST_BYTES:
        name = name.encode()[:_MOST_BYTES].decode(errors="ignore").rsplit("-", 1)[0]
    return f"{name}-poster" if _RESERVED.fullmatch(name) else name or "poster"
