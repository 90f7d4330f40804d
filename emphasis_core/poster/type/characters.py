"""Curls quotes and capitalises words, without changing what they say."""

import unicodedata

import regex

_KEEPS_CASE = regex.compile(r"\d(?:s|p|[kmcµ]?[glm]|st|nd|rd|th)\b|\p{Ll}\p{Lu}|[µ²³_\p{Georgian}]")
_CHANGED_BY_CAPITALS = regex.compile(r"[ßıİğĞşŞəƏ]")
_ELISION = r"(?:n|til|tis|twas|em|cause|\d\ds?)\b"


def curl_quotes(text: str) -> str:
    """Curl straight quotes, one character for one, so that offsets hold. Feet and inches stay straight."""
    text = regex.sub(rf"(?<![^\s(\[“\"—–-])'(?!{_ELISION})(?=\S)", "‘", text)
    text = regex.sub(r"(?<!\d)'|'(?![\d\s]|$)", "’", text)
    text = regex.sub(r"(?<![^\s(\[‘—–-])\"(?=\S)", "“", text)
    return regex.sub(r"(?<!\d)\"|(?<=“[^”\"]*)\"", "”", text)


def keeps_typed_case(text: str, language: str) -> bool:
    """Whether capitals would misspell the text. Turkish capitalises i as İ, and Maßen is not MASSEN."""
    return language in ("tr", "az") or _CHANGED_BY_CAPITALS.search(unicodedata.normalize("NFC", text)) is not None


def capitals(word: str) -> str:
    """Upper case, but not for words whose case means something: 3rd, 80s, 500ml, WiFi. Greek drops its accents."""
    if _KEEPS_CASE.search(word):
        return word
    upper = word.replace("ß", "ẞ").upper()
    if not upper.isascii() and regex.search(r"\p{Greek}", upper):
        upper = regex.sub(r"(?<=\p{Greek}\p{M}*)[\u0300\u0301\u0342]", "", unicodedata.normalize("NFD", upper))
    return upper
