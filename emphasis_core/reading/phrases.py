"""Words in, the runs of them that belong together out: prices, dates, times, names, addresses and links."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import regex

from emphasis_core.reading.lexicon import FUNCTION_WORDS, OPENERS, TITLES, bare
from emphasis_core.reading.words import Word

Kind = Literal["link", "phone", "address", "date", "time", "offer", "code", "letters", "name"]

_MONTH = (
    r"(?:jan(?:uary|uar|vier)?|feb(?:ruary|ruar|rero)?|mar(?:ch|zo|s)?|apr(?:il|ile)?|ma[yi]o?|jun[ei]?o?|jul[yi]?o?"
    r"|aug(?:ust)?|sept?(?:ember|iembre|embre)?|o[ck]t(?:ober|ubre|obre)?|nov(?:ember|iembre|embre)?|de[cz](?:ember)?"
    r"|enero|abril|agosto|diciembre|février|avril|juin|juillet|août|décembre|märz"
    r"|(?:январ|феврал|апрел|ма|июн|июл|сентябр|октябр|ноябр|декабр)я|марта|августа)\b"
)
WEEKDAY = (
    r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?\b"
    r"|(?:mon|tues?|wed|thu|thurs?|fri|(?-i:Sat|Sun|SAT|SUN))\b(?=\.?(?:[-–,\t]|\ [\d&–-])|\.\ ?,)\.?"
    r"|(?:lunes|martes|miércoles|jueves|viernes|sábado|domingo|(?:lun|mar|mercre|jeu|vendre|same)di|dimanche"
    r"|(?:mon|diens|donners|frei|sams|sonn)tag|mittwoch)s?\b)"
)
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_DAYS = rf"{_DAY}(?:\ ?[-–&]\ ?{_DAY})?"
_CLOCK = r"\d{1,2}(?:[:.]\d\d)?"
_TIME = rf"(?:{_CLOCK}\ ?(?:[ap]\.?m\b\.?|uhr\b|o['’]clock|h(?:\d\d)?\b|बजे|時)|\d{{1,2}}:\d\d|noon\b)"
_AMOUNT = r"\d(?:[\d.,]*\d)?(?:[-–]\d(?:[\d.,]*\d)?)?"
_PRICE = (
    rf"(?:\p{{Sc}}\ ?{_AMOUNT}|{_AMOUNT}\ ?(?:[\p{{Sc}}%٪％円元折]"
    r"|(?:p|kr|zł|eur|euros?|usd|chf|dollars?|pounds|cents|percent|per\ cent|руб)\b))"
)
_STREET = r"(?:Street|St|Road|Rd|Lane|Ln|Avenue|Ave|Boulevard|Blvd|Drive|Way|Square|Place|Court|Close|Terrace|Row)"

# Earlier kinds win where two claim a word.
_PATTERNS: dict[Kind, str] = {
    "link": r"https?://\S+|www\.\S+|[\w.+-]{1,64}@[\w-]+\.\S+|(?<!\S)[@#]\p{L}\w+"
    r"|\b[\w-]{1,63}\.(?:com|org|net|edu|gov|info|io|co|app|shop|example|uk|de|fr|es|eu|ly|me|ca|au)\b\S*",
    "address": rf"(?-i:\b\d+[A-Za-z]?\ (?:\p{{Lu}}[\w'’]+\ ){{1,3}}{_STREET}\b)"
    r"|\b(?:room|apt|suite|unit|floor|studio)\.?\ \d+\w?\b",
    "date": rf"\b(?:{WEEKDAY},?\ (?:the\ )?)?(?:{_DAYS}\.?\ (?:of\ |de\ )?{_MONTH}|{_MONTH}\.?\ {_DAYS}\b(?![%:]))"
    rf"(?:,?\ (?:19|20)\d\d\b)?|\b{WEEKDAY}(?:\ (?:the\ )?\d{{1,2}}(?:st|nd|rd|th)\b)?"
    r"|\b\d{1,2}[/.]\d{1,2}[/.]\d{2,4}\b|\b\d{4}-\d\d-\d\d\b|\d+月\d+日",
    "phone": r"(?<![\w\p{Sc}])(?!\d{4}-\d{4}\b)"
    r"\+?\(?\d{2,5}\)?(?:[\ -]\d{2,6}){1,4}(?<=[\d\ ()-]{8})\b(?!\ ?[%\p{Sc}])",
    "time": rf"(?<![\d\p{{Sc}}])(?:(?:{_TIME}|{_CLOCK})\ ?[-–]\ ?)?{_TIME}",
    "offer": rf"(?:\b\d+\ for\ )?{_PRICE}(?:\*?\ (?:off|discount|rabatt|de\ descuento|de\ réduction|की\ छूट|छूट|הנחה)\b)?"
    r"|\bbuy\ \w+,?\ get\ \w+\ (?:free|half[\ -]price)\b|\bhalf[\ -](?:price|off)\b|\b\d\ for\ \d\b",
    "code": r"(?-i:\b\p{Lu}{2,}\d+\w*)|(?<=\b(?:code|password):?\ )(?-i:\S*[\p{Lu}\d]\S*)",
    # "Blocks A, B and C" must not lose its A, which also reads as an article.
    "letters": r"(?<!\S)(?-i:[A-H](?:,\ [A-H])*,?\ (?i:and|or|&)\ [A-H])(?![\w'’-])",
}
_COMPILED = {kind: regex.compile(pattern, regex.IGNORECASE) for kind, pattern in _PATTERNS.items()}
_CAPITALISED = regex.compile(r"^\W*\p{Lu}(?:\.|['’]?\p{Lu}?\p{Ll})")
_NAME_LINKS = frozenset({"of", "de", "van", "von", "da", "del", "la", "&"})
_LONGEST_NAME = 4


@dataclass(frozen=True)
class Phrase:
    kind: Kind
    span: range


def find_phrases(text: str, words: Sequence[Word]) -> tuple[Phrase, ...]:
    """The phrases of a text, in order. No word is in two."""
    plain = regex.sub(r"\p{Zs}", " ", text)
    taken: set[int] = set()
    phrases = []
    word_at = {offset: index for index, word in enumerate(words) for offset in range(word.start, word.end)}
    for kind, pattern in _COMPILED.items():
        for match in pattern.finditer(plain):
            covered = [word_at[offset] for offset in range(*match.span()) if offset in word_at]
            if covered and taken.isdisjoint(covered):
                phrases.append(Phrase(kind, range(covered[0], covered[-1] + 1)))
                taken.update(covered)
    phrases += [Phrase("name", span) for span in _names(text, words, taken)]
    return tuple(sorted(phrases, key=lambda phrase: phrase.span.start))


def _names(text: str, words: Sequence[Word], taken: set[int]) -> Iterator[range]:
    def capitalised(index: int) -> bool:
        word = words[index].text
        common = bare(word) in FUNCTION_WORDS and not word.endswith(".")
        return index not in taken and not common and _CAPITALISED.match(word) is not None

    def runs_on(index: int) -> bool:
        word = words[index].text
        closed = not (word[-1].isalnum() or word == "&" or bare(word) in TITLES or regex.fullmatch(r"\p{Lu}\.", word))
        return index + 1 < len(words) and not closed and text[words[index].end : words[index + 1].start] == " "

    start = 0
    while start < len(words):
        end = start
        if capitalised(start) and bare(words[start].text) not in OPENERS:
            while runs_on(end):
                if capitalised(end + 1):
                    end += 1
                elif words[end + 1].text in _NAME_LINKS and runs_on(end + 1) and capitalised(end + 2):
                    end += 2
                else:
                    break
            if 0 < end - start < _LONGEST_NAME:
                yield range(start, end + 1)
        start = end + 1
