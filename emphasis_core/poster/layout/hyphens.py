"""Where to cut a word that is too long for its line."""

import math
from dataclasses import replace

import regex

from emphasis_core.poster.layout.tokens import VERBATIM, Token
from emphasis_core.reading.sentences import Gap

SOFT_HYPHEN = "\u00ad"
_VOWEL = r"[aeiouyäöüåæøéèêàáâíîóôúûıаеёиоуыэюяіαεηιουω]"
_CONSONANT = rf"(?:(?!{_VOWEL})\p{{L}})"
_ONSET = rf"(?:sch[lmnrw]?|[cpst]h|[bcfgkp][lr]|[dt]r|qu|(?<={_CONSONANT})s[pt]r?|{_CONSONANT})"
# Each kind of place, with how many letters away from an even cut it is still the better choice.
_IN_WORDS = (
    (regex.compile(r"(?<=[\u00ad/–—-])."), 7.0),
    (regex.compile(rf"(?i)(?<={_VOWEL}{_CONSONANT}+)(?<!s(?=ch)|[cpst](?=h)|c(?=k)){_ONSET}{_VOWEL}"), 3.0),
    (regex.compile(rf"(?i)(?<={_VOWEL}){_ONSET}{_VOWEL}"), 1.0),
    (regex.compile(r"\X"), -2.0),
)
_IN_LINKS = ((regex.compile(r"(?<=/)[^/]|[.?&@_=#-]"), 8.0), (regex.compile(r"\X"), 0.0))
_JOINED_SCRIPTS = regex.compile(r"[\p{Arabic}\p{Devanagari}\p{Bengali}\p{Hebrew}]")


def is_divisible(token: Token) -> bool:
    """Figures, amounts and codes are never cut, and nor are scripts that do not hyphenate."""
    if token.phrase == "link":
        return len(token.text) > 24
    plain = token.phrase in (None, "name", "address") and not regex.search(r"\d", token.text)
    return plain and len(token.text) > 13 and not _JOINED_SCRIPTS.search(token.text)


def divided(token: Token, count: int) -> list[Token]:
    """The word in about `count` even pieces, each closing a line. Only a word of letters gets a hyphen."""
    text, verbatim = token.text, token.phrase in VERBATIM
    merit: dict[int, float] = {}
    clusters = {match.start() for match in regex.finditer(r"\X", text)}
    for pattern, worth in _IN_LINKS if verbatim else _IN_WORDS:
        for match in pattern.finditer(text, overlapped=True):
            if match.start() in clusters and 3 <= match.start() <= len(text) - 3:
                merit.setdefault(match.start(), worth)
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
