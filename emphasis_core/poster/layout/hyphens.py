"""Where to cut a word that is too long for its line."""

import math
from dataclasses import replace
from functools import cache
from typing import Any

import regex

from emphasis_core.poster.layout.tokens import VERBATIM, Token
from emphasis_core.reading.document import Gap

SOFT_HYPHEN = "\u00ad"
# Pyphen's patterns come under several licences. None of these is under the GPL alone.
_PATTERNS = {"en": "en_US", "de": "de_DE", "pt": "pt_BR", "nl": "nl_NL"} | {
    language: language
    for language in ("ca", "da", "el", "es", "et", "fr", "hr", "hu", "it", "lv", "pl", "sl", "sv", "uk")
}
# How many letters away from an even cut each kind of place is still the better choice.
_TYPED, _BETWEEN_WORDS, _CLOSED_SYLLABLE, _SYLLABLE, _ANYWHERE = 12.0, 9.0, 7.5, 5.0, -20.0
_AT_TYPED = regex.compile(r"(?<=[\u00ad/–—-]).")
_IN_LINKS = regex.compile(r"(?<=/)[^/]|[.?&@_=#-]")
# Without patterns, a consonant between two vowels opens a syllable in most languages.
_OPEN_SYLLABLE = regex.compile(r"(?i)(?<=[aeiouyäöüıаеиоуыэя]\p{L}?)[^\W\daeiouyäöüıаеиоуыэяh][aeiouyäöüıаеиоуыэя]")
_JOINED_SCRIPTS = regex.compile(r"[\p{Arabic}\p{Devanagari}\p{Bengali}\p{Hebrew}]")


def is_divisible(token: Token) -> bool:
    """Figures, amounts and codes are never cut, and nor are scripts that do not hyphenate."""
    if token.phrase == "link":
        return len(token.text) > 24
    plain = token.phrase in (None, "name", "address") and not regex.search(r"\d", token.text)
    return plain and len(token.text) > 13 and not _JOINED_SCRIPTS.search(token.text)


@cache
def _hyphenator(language: str) -> Any:
    import pyphen

    return pyphen.Pyphen(lang=_PATTERNS[language], left=3, right=3) if language in _PATTERNS else None


def _places(text: str, language: str, *, verbatim: bool) -> dict[int, float]:
    """Each place where the word may be cut, with its merit."""
    clusters = {match.start() for match in regex.finditer(r"\X", text)}
    merit = dict.fromkeys(clusters, 0.0 if verbatim else _ANYWHERE)
    if verbatim:
        merit |= {match.start(): _TYPED for match in _IN_LINKS.finditer(text)}
    elif hyphenator := _hyphenator(language):
        for word in regex.finditer(r"[\p{L}\p{M}]+", text):
            for place in hyphenator.positions(word[0]):
                # A linking s, as in "Geburtstags-feier", or an o, as in "psycho-therapy", ends one word of a compound.
                between = word[0][place - 1].lower() == ("o" if language == "en" else "s") and place > 4
                # A syllable that ends in a vowel, such as "ge", more often opens the next word than ends one.
                syllable = _SYLLABLE if word[0][place - 1].lower() in "aeiou" else _CLOSED_SYLLABLE
                merit |= {} if place.data else {word.start() + place: _BETWEEN_WORDS if between else syllable}
    else:
        merit |= {match.start(): _SYLLABLE for match in _OPEN_SYLLABLE.finditer(text, overlapped=True)}
    merit |= {} if verbatim else {match.start(): _TYPED for match in _AT_TYPED.finditer(text)}
    return {place: worth for place, worth in merit.items() if place in clusters and 3 <= place <= len(text) - 3}


def divided(token: Token, count: int, language: str) -> list[Token]:
    """The word in about `count` even pieces, each closing a line. Only a word of letters gets a hyphen."""
    text, verbatim = token.text, token.phrase in VERBATIM
    merit = _places(text, language, verbatim=verbatim)
    if not merit:
        return [token]
    evens = (len(text) * n / count for n in range(1, min(count, math.ceil(len(text) / 3))))
    cuts = sorted({max(merit, key=lambda place: merit[place] - abs(place - even)) for even in evens})
    pieces = []
    for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True):
        piece = replace(token, text=text[start:end], levels=token.levels[start:end] or token.levels[-1:])
        if end < len(text):
            spelling = piece.text.rstrip(SOFT_HYPHEN)
            lettered = not verbatim and regex.search(r"[\p{Latin}\p{Greek}\p{Cyrillic}]\p{M}*$", spelling)
            piece = replace(piece, text=spelling + "-" * bool(lettered), gap=Gap.LINE, break_cost=0)
        pieces.append(piece)
    return pieces
