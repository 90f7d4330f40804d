"""Between typed words and the corpus's Penn Treebank tokens, in both directions."""

import hashlib
import unicodedata
from collections.abc import Sequence

import regex

_BRACKETS = {"(": "-LRB-", ")": "-RRB-", "[": "-LSB-", "]": "-RSB-", "{": "-LCB-", "}": "-RCB-"}
_AS_TOKEN = {**_BRACKETS, "“": "``", "”": "''", "„": "``", "‘": "`", "—": "--", "–": "--"}
_AS_TYPED = {**{token: mark for mark, token in _BRACKETS.items()}, "``": '"', "''": '"', "`": "'"}

_CLITIC = r"(?:n't|'(?:s|re|ve|ll|m|d))"
_LETTER = r"[\p{L}\p{N}\p{M}]"
_TOKEN = regex.compile(
    rf"""
      (?:https?://|www\.)\S*[\w/] | [\w.+-]+@[\w-]+(?:\.[\w-]+)+     # addresses
    | (?:\p{{L}}\.){{2,}}(?!{_LETTER}) | (?:mrs?|ms|dr|st|jr|co|inc|vs|etc)\.(?!{_LETTER})
    | (?<={_LETTER}){_CLITIC}(?!{_LETTER})
    | can(?=not\b) | gon(?=na\b) | wan(?=na\b) | got(?=ta\b)
    | [\#@]?{_LETTER}(?:(?!{_CLITIC}(?!{_LETTER}))(?:{_LETTER}|[-/.'_&](?={_LETTER})|(?<=\d)[,:](?=\d)))*
    | \.{{2,}} | -{{2,}} | [!?]+ | \X
    """,
    regex.VERBOSE | regex.IGNORECASE,
)
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cs}]")
_JOINS_LEFT = regex.compile(rf"{_CLITIC}|[.,;:!?%]+|''|'|-R[RSC]B-", regex.IGNORECASE)
_JOINS_RIGHT = regex.compile(r"[$#£€]|``?|-L[RSC]B-")
_CONTENT = regex.compile(r"[\p{L}\p{N}]")


def plain(token: str) -> str:
    """A token with styled letters such as 𝐁𝐨𝐥𝐝 made ordinary, and invisible characters removed."""
    return token if token.isascii() else unicodedata.normalize("NFKC", _INVISIBLE.sub("", token))


def corpus_tokens(word: str) -> list[str]:
    """Split one typed word as the corpus does: `“Don't,` gives two backticks, `Do`, `n't` and a comma. Never empty."""
    tokens: list[str] = []
    for token in _TOKEN.findall(plain(word).replace("’", "'")):
        if token in ("'", '"'):
            opens = not any(map(is_content, tokens))
            token = ("`" if opens else "'") * (2 if token == '"' else 1)
        if not token.isspace():
            tokens.append(_AS_TOKEN.get(token, token))
    return tokens or [word]


def is_content(token: str) -> bool:
    return token not in _AS_TYPED and _CONTENT.search(token) is not None


def spell(tokens: Sequence[str], *, natural: bool) -> tuple[str, list[tuple[int, int]]]:
    """Join tokens into a text, and give each one's place in it.

    Natural spelling is what a person would have typed, and what encoders were pre-trained on.
    Otherwise the tokens are only joined by spaces, as in both papers.
    """
    text = ""
    spans = []
    for index, token in enumerate(tokens):
        if index and not (natural and (_JOINS_LEFT.fullmatch(token) or _JOINS_RIGHT.fullmatch(tokens[index - 1]))):
            text += " "
        start = len(text)
        text += plain(as_printed(token) if natural else token)
        spans.append((start, len(text)))
    return text, spans


def quietly(tokens: Sequence[str]) -> Sequence[str]:
    """A text in capitals put in sentence case, since a cased encoder would break its words into fragments."""
    words = [index for index, token in enumerate(tokens) if is_content(token)]
    if not "".join(tokens[index] for index in words).isupper():
        return tokens
    return [
        token if token == "I" or not is_content(token) else token.capitalize() if index == words[0] else token.lower()
        for index, token in enumerate(tokens)
    ]


def letters(tokens: Sequence[str]) -> str:
    """A text's letters and digits, without case."""
    return "".join(_CONTENT.findall(spell(tokens, natural=True)[0].casefold()))


def fingerprint(tokens: Sequence[str]) -> str:
    """A short hash shared by texts that differ only in case and punctuation."""
    return hashlib.sha256(letters(tokens).encode()).hexdigest()[:10]


def as_printed(token: str) -> str:
    """A token with the corpus's stand-ins for brackets and quotation marks put back."""
    return _AS_TYPED.get(token, token)
