"""A text's language: its script narrows the choice, and the model and the common words make it."""

from collections import Counter
from collections.abc import Mapping, Sequence

import regex

from emphasis_core.reading.lexicon import bare, lexicon_of
from emphasis_core.reading.words import Word

UNKNOWN = "und"

# The languages of each script other than Latin. The first is taken unless a later one's own letters appear.
_SCRIPTS: dict[str, dict[str, str]] = {
    r"\p{Han}\p{Hiragana}\p{Katakana}": {"zh": "", "ja": r"[\p{Hiragana}\p{Katakana}円]"},
    r"\p{Cyrillic}": {"ru": "", "uk": "[іїєґ]", "sr": "[ђјљњћџ]"},
    r"\p{Arabic}": {"ar": "", "fa": "[پچژگکی]", "ur": "[ٹڈڑںےہھ]"},
    r"\p{Devanagari}": {"hi": ""},
    r"\p{Hebrew}": {"he": ""},
    r"\p{Greek}": {"el": ""},
    r"\p{Hangul}": {"ko": ""},
    r"\p{Thai}": {"th": ""},
    r"\p{Bengali}": {"bn": ""},
    r"\p{Tamil}": {"ta": ""},
    r"\p{Telugu}": {"te": ""},
    r"\p{Gujarati}": {"gu": ""},
    r"\p{Gurmukhi}": {"pa": ""},
    r"\p{Kannada}": {"kn": ""},
    r"\p{Malayalam}": {"ml": ""},
    r"\p{Georgian}": {"ka": ""},
    r"\p{Armenian}": {"hy": ""},
    r"\p{Ethiopic}": {"am": ""},
}
_NOT_LATIN = frozenset(language for languages in _SCRIPTS.values() for language in languages)
_OTHER_LETTER = regex.compile(r"[^\p{Latin}\p{Common}\P{L}]")
_LETTER = regex.compile(r"\p{L}")
# From this share of its letters in other scripts, a text is no longer in a language of the Latin script.
_OTHER_SHARE = 0.3
# What each of a language's listed words adds to its logit. A long one is seldom a word of another language too.
_SHORT_WORD, _LONG_WORD, _LONG = 1.0, 4.0, 6
# How many of the model's favourites are weighed so.
_CANDIDATES = 5


def find_languages(words: Sequence[Word], scores: Mapping[str, float]) -> tuple[str, ...]:
    """The text's language, and then one for each further script in it. `scores` has the model's logits."""
    letters = "".join(_LETTER.findall(" ".join(word.text for word in words if not _is_link(word.text)))).lower()
    others = "".join(_OTHER_LETTER.findall(letters))
    found = _by_script(others, letters, scores) if others else []
    if len(others) == len(letters):
        return tuple(found) or ("en",)
    latin = _of_latin_script({bare(word.text) for word in words}, scores)
    # In a text of another script, a few Latin letters are too little for the model to go by.
    return (*found, "en") if len(others) > _OTHER_SHARE * len(letters) else (latin, *found)


def _is_link(word: str) -> bool:
    return word.isascii() and "." in word.strip(".")


def _by_script(others: str, letters: str, scores: Mapping[str, float]) -> list[str]:
    counts: Counter[str] = Counter()
    for script, languages in _SCRIPTS.items():
        if count := len(regex.findall(f"[{script}]", others)):
            own = [language for language, sign in languages.items() if regex.search(sign, letters)]
            # Japanese can do without kana, and Ukrainian without its own letters.
            counts[own[-1] if own[1:] else max(languages, key=lambda each: _favour(each, own[0], scores))] = count
    return [language for language, _ in counts.most_common()] or [UNKNOWN]


def _favour(language: str, usual: str, scores: Mapping[str, float]) -> float:
    return scores.get(language, -99.0) + 2.0 * (language == usual)


def _of_latin_script(forms: set[str], scores: Mapping[str, float]) -> str:
    def evidence(language: str) -> float:
        lists = lexicon_of(language)
        classes = (lists.leaning, lists.function, lists.negations, lists.verdicts, lists.cancellations, lists.weekdays)
        listed = (form for form in forms if any(form in each for each in classes))
        return scores[language] + sum(_LONG_WORD if len(form) >= _LONG else _SHORT_WORD for form in listed)

    candidates = sorted((each for each in scores if each not in _NOT_LATIN), key=lambda each: -scores[each])
    return max(candidates[:_CANDIDATES], key=evidence, default=UNKNOWN)
