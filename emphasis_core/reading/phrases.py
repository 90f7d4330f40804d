"""The runs of words that belong together: amounts, dates, times, ranges, codes, links, addresses and names."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import regex

from emphasis_core.reading.lexicon import Lexicon, all_passwords, any_of, bare
from emphasis_core.reading.marks import ARROWS
from emphasis_core.reading.words import Word

PhraseKind = Literal[
    "link", "phone", "address", "date", "time", "offer", "range", "code", "arrow", "blank", "letters", "name"
]

_LINK = (
    r"https?://\S+|www\.\S+|[\w.+-]{1,64}@[\w-]+\.\S+|(?<!\S)[@#]\p{L}\w+"
    r"|\b[\w-]{1,63}\.(?:com|org|net|edu|gov|info|io|co|app|shop|example|uk|de|fr|es|eu|ly|me|ca|au|ie|nz|nl)\b\S*"
)
_PHONE = (
    r"(?<![\w\p{Sc}:.,])(?!\d{4} ?- ?\d{4}\b(?![ -]\d))(?:\+\d{1,3}[ .-]?(?:\(0\) ?)?(?:\d[ .-])?|1-)?"
    r"\(?\d{2,5}\)?(?:[ -]\d{2,8}){1,4}(?<=[\d ()+-]{8})\b(?! ?[%\p{Sc}]|[:.]\d)|\b\d{3}\.\d{3}\.\d{4}\b|\+\d{8,14}\b"
    r"|(?<![\w\p{Sc}.,/-])\d{9,11}\b(?! ?[%\p{Sc}]|[.,/-]\d)"
)
_DASH = r" ?[-–—~〜～] ?"
# Thousands may be parted by a space, as in "1 299".
_NUMBER = r"(?:\d{1,3}(?: \d{3})+(?!\d|[-:]\d)(?:[.,]\d\d)?|\d(?:[\d.,'’]*\d)?)"
_CODES = "EUR|USD|GBP|CHF|AUD|CAD|NZD|INR|AED|SEK|NOK|DKK|PLN|KES|Ksh|KSh"
_ZONE = r"(?-i:[ECMP][SD]?T|GMT|BST|UTC|[CEW]ES?T|MES?Z|AE[SD]T|IST|JST)\b"
_PASSWORDS_ANYWHERE = frozenset({"password", "wifi", "wi-fi", "wlan", "ssid"})
_CAPITALISED = regex.compile(r"^\W*\p{Lu}(?:\.|['’]?\p{Lu}?\p{Ll})")
_NAME_LINKS = frozenset({"of", "de", "van", "von", "da", "del", "la", "&"})
_LONGEST_NAME = 4
_WHOLE_WORDS: dict[PhraseKind, regex.Pattern[str]] = {
    "arrow": regex.compile(rf"[{ARROWS}][.,;!]*"),
    "blank": regex.compile(r"_{3,}"),
}


@dataclass(frozen=True)
class Phrase:
    kind: PhraseKind
    span: range


def find_facts(text: str, words: Sequence[Word], lexicon: Lexicon, code: Iterable[int] = ()) -> list[Phrase]:
    """The phrases that no part may cut, in order. No word is in two. The words in `code` were marked as such."""
    plain = regex.sub(r"\p{Zs}", " ", text)
    word_at = {offset: index for index, word in enumerate(words) for offset in range(word.start, word.end)}
    kinds = {
        n: kind for kind, sign in _WHOLE_WORDS.items() for n, word in enumerate(words) if sign.fullmatch(word.text)
    }
    kinds |= {n: "code" for n in code if not regex.search(_LINK, words[n].text)}
    phrases = [Phrase(kind, range(n, n + 1)) for n, kind in kinds.items()]
    taken = {phrase.span.start for phrase in phrases}
    for kind, pattern in _patterns(lexicon, figures=any(map(str.isdigit, text))):
        at = 0
        while match := pattern.search(plain, at):
            covered = [word_at[offset] for offset in range(*match.span()) if offset in word_at]
            free = bool(covered) and taken.isdisjoint(covered) and not _is_reduction(match)
            if free:
                phrases.append(Phrase(kind, range(covered[0], covered[-1] + 1)))
                taken.update(covered)
            at = words[covered[-1] if free else covered[0]].end if covered else match.end() + 1
    return sorted(phrases, key=lambda phrase: phrase.span.start)


def find_exact(text: str) -> list[range]:
    """The characters of the passwords that look like marks, and must still be printed sign for sign.

    The language is known only once the marks are gone, so every language's word for a password counts.
    """
    if not any(sign in text for sign in "*~<>_`&\\["):
        return []
    return [range(*match.span()) for match in _password(all_passwords()).finditer(text)]


def _is_reduction(match: regex.Match[str]) -> bool:
    """Whether two amounts around a dash fall, as in "£60 - £35". Those are an old price and a new one."""
    groups = match.groupdict()
    if not groups.get("high"):
        return False
    return value_of(groups["low"]) > value_of(groups["high"])


def value_of(amount: str) -> int:
    """In whole units."""
    return int(regex.sub(r"[.,]\d\d?\b|\D", "", amount) or 0)


@lru_cache(maxsize=64)
def _password(leads: frozenset[str]) -> regex.Pattern[str]:
    lead = rf"\b{any_of(leads)}"
    # In "Day pass £5", what follows is a price.
    # A password between backticks is marked as code, and one after "**Password:**" has no stars of its own.
    start = r"\K(?!`\S+`|\*\*\s|___)(?![*~]*(?:\p{Sc} ?\d[\d.,]*(?![\p{L}\d])|\d[\d.,]* ?\p{Sc}(?!\w)))"
    return regex.compile(
        rf"{lead}(?:(?: is)? ?[:：=]\s*{start}[^\s*]\S*| ?: {start}\S+|(?: is| -)?[ \t]+{start}\S*\d\S*)", regex.I
    )


@lru_cache(maxsize=64)
def _patterns(lexicon: Lexicon, *, figures: bool) -> list[tuple[PhraseKind, regex.Pattern[str]]]:
    """Earlier patterns win where two claim a word. Those that need a figure are compiled only for a text with one."""
    to = rf"(?:{_DASH}| {any_of(lexicon.range_links)} )"
    month = rf"{any_of(lexicon.months)}\b"
    season = rf"{any_of(lexicon.months | lexicon.seasons)}\b"
    weekday = rf"{any_of(lexicon.weekdays)}\b"
    any_day = rf"{any_of(lexicon.weekdays | lexicon.short_weekdays)}\b\.?"
    capitalised = r"(?-i:\p{Lu})[\w'’]*"
    short_street = any_of(frozenset(each for each in lexicon.streets if not regex.search("[aeiouy]", each)))
    patterns: list[tuple[PhraseKind, str]] = [
        ("link", _LINK),
        ("code", _password(lexicon.passwords | _PASSWORDS_ANYWHERE).pattern),
        ("code", rf"\b{any_of(lexicon.codes)}:? \K(?-i:\S*(?:\d|\p{{Lu}}\S*\p{{Lu}})\S*)"),
        ("code", r"(?<![\w@#])[^\W_]+(?:_[^\W_]+)+"),
        *(_with_figures(lexicon, to, month, any_day) if figures else ()),
        ("range", rf"\b{any_day}{to}{any_day}|\b{season}{to}{season}"),
        ("address", rf"(?-i:\b\p{{Lu}}\p{{Ll}}+ {short_street}\b(?!\.? \p{{Lu}}))"),
        ("date", rf"\b{weekday}"),
        ("offer", lexicon.deal_pattern or "(?!)"),
        ("range", rf"\b{any_of(lexicon.range_starts)} \K{capitalised} [-–] {capitalised}"),
        # "Blocks A, B and C" must not lose its A, which also reads as an article.
        (
            "letters",
            r"(?<!\S)(?-i:[A-H](?:, [A-H])*,? (?i:and|or|&) [A-H]|[A-Z] [-–] [A-Z]|K [-–] \d\d?(?![:.]\d))(?![\w'’-])",
        ),
    ]
    return [(kind, regex.compile(pattern, regex.IGNORECASE)) for kind, pattern in patterns]


def _with_figures(lexicon: Lexicon, to: str, month: str, any_day: str) -> list[tuple[PhraseKind, str]]:
    clock_word = rf" ?{any_of(lexicon.clock)}(?![\w'’])"
    clock = r"\d{1,2}(?:[:.]\d\d)?"
    time = rf"(?:{clock}(?:{clock_word}|h(?:\d\d)?\b|時)|\d{{1,2}}:\d\d|\d{{1,2}} h\b)"
    open_end = rf"{any_of(lexicon.open_ends)}\b"
    ordinal = r"\d{1,2}(?:st|nd|rd|th|er)\b"
    day = rf"(?:{ordinal}|\d{{1,2}}\b(?![%\p{{Sc}}]|[.:]\d|{clock_word}))"
    link = rf"(?:{any_of(lexicon.date_links)} )?"
    date = (
        rf"(?:{any_day},? {link}|(?<!{any_day}{to}){any_day} [-–—] )?"
        rf"(?:{day}\.?(?:(?:{to}| ?& ?)(?:{any_day} )?{day}\.?)? {link}{month}"
        rf"|{month}(?:(?<!\p{{L}}{{6}})\.)? {day}(?:(?:{to}| ?& ?){day}(?! {month}|{_DASH}\d))?)"
        rf"(?:,? (?:19|20)\d\d\b)?"
        rf"|{any_day} {link}{ordinal}|(?:{any_day},? )?\d{{1,2}}[/.]\d{{1,2}}[/.]\d{{2,4}}\b"
        rf"|{any_day},? (?!1/2 \p{{L}}|24/7)\d\d?/\d\d?\b(?![/:%\p{{Sc}}]|[.,]\d|{clock_word})"
        rf"|(?:{any_day},? )?\d\d?-{month}-(?:\d\d){{1,2}}\b"
        rf"|(?:{any_day},? )?(?:\d\d?\. \d\d?\. \d{{4}}|\d\d?\.\d\d?\. (?:20)?[2-4]\d)\b(?![:.]\d|{clock_word}|{to}\d)"
        r"|\d{4}-\d\d-\d\d\b|\d+月\d+日"
    )
    letters = rf"{_CODES}|R[sp]\.?|RM(?= ?\d)|N(?=\d+,\d{{3}})|R(?=\d\d| \d+ \d{{3}}\b)"
    before = rf"(?-i:(?:\p{{Lu}}{{0,2}}\p{{Sc}}|\b(?:{letters})) ?|%(?=\d))"
    currency = rf"(?:{_CODES}|kr|zł|kč|{any_of(lexicon.currencies)})(?!\w|\.\w)"
    after = rf" ?(?:[\p{{Sc}}%٪％円元折원](?!\d)|(?<=\d\d)c\b|(?:/-|[.,][-–])(?: (?:{_CODES}|kr|kč)\b)?|{currency})"
    amount = rf"(?:{before}{_NUMBER}|{_NUMBER}{after})"
    alone = r"(?<![\w.,:\p{Sc}])"
    span = rf"(?<low>{amount}){to}(?<high>{amount}|{_NUMBER}\b(?![:.]\d| ?\p{{L}}))"
    per = rf"{any_of(lexicon.rates)} (?:\p{{L}}+ (?={any_of(lexicon.units)}\b))?\p{{L}}++(?!\p{{Sc}})"
    unit, room = any_of(lexicon.units), rf"{any_of(lexicon.rooms)}\.?"
    return [
        ("address", rf"(?-i:{alone}\d+[A-Za-z]? (?:\p{{Lu}}[\w'’]+ ){{1,3}}{any_of(lexicon.streets)}\b)"),
        ("address", rf"\b{room} \d+\w?\b(?:{_DASH}{room} \d+)?(?![:.]\d|{_DASH}\d+\b(?![:.]\d| ?\p{{L}}))"),
        ("phone", rf"{alone}0\d(?:\.\d\d){{4}}\b"),
        ("date", rf"{alone}\d\d?\.\d\d?\.{to}\d\d?\.\d\d?\.(?:\d{{2,4}})?"),
        ("date", rf"{alone}(?<date>{date})(?:(?:,? {time})?{to}(?&date))?"),
        ("offer", rf"{alone}{amount}(?:{to}{amount})? (?:/ (?:{unit}\b|\d+ ?{unit}\b)|{per})"),
        ("offer", rf"{alone}{amount} / (?:\d+ ?)?(?-i:\p{{Ll}})+(?<!/.*/.*)(?!.*/)"),
        (
            "offer",
            rf"{alone}(?:{span}|(?<low>{_NUMBER}){_DASH}(?<high>{_NUMBER}{after}))(?: {any_of(lexicon.discounts)}\b)?",
        ),
        (
            "offer",
            rf"(?<![\d.,:])(?:\b\d+ {any_of(lexicon.bundles)} )?{amount}(?:\*? {any_of(lexicon.discounts)}(?!\w))?",
        ),
        (
            "time",
            rf"{alone}(?:(?:{time}|{clock}|{open_end}){to})?{time}(?:{to}(?:{time}|{open_end}|\?|{clock}\b(?! ?\w)))?"
            rf"(?: {_ZONE})?",
        ),
        ("phone", _PHONE),
        (
            "range",
            rf"{alone}{_NUMBER}\p{{L}}{{0,3}}{_DASH}{_NUMBER}(?![\d:])|{alone}\d+ [x×*/] \d+\b|\b\d+{to}{open_end}",
        ),
        ("range", rf"{alone}\d{{1,3}}(?: \d{{3}})+\b|{alone}\d+ (?<unit>\p{{L}}+){_DASH}\d+ (?P=unit)s?\b"),
        # "6 months - 3 years" and "Year 1 - Year 6".
        ("range", rf"{alone}\d+ {unit}s?{_DASH}\d+ {unit}s?\b|\b(?<name>\p{{L}}+) \d+{_DASH}(?P=name) \d+\b"),
        ("code", r"(?-i:\b\p{Lu}{2,}\d+\w*)"),
    ]


def find_names(text: str, words: Sequence[Word], lexicon: Lexicon, within: Sequence[int]) -> Iterator[Phrase]:
    """Short runs of capitalised words, among those that are `within` one part and in no fact."""
    free = set(within)

    def capitalised(index: int) -> bool:
        word = words[index].text
        common = lexicon.is_function(bare(word)) and not word.endswith(".")
        return index in free and not common and _CAPITALISED.match(word) is not None

    def runs_on(index: int) -> bool:
        word = words[index].text
        shortened = bare(word) in lexicon.honorifics or regex.fullmatch(r"\p{Lu}\.", word)
        spaced = index + 1 in free and text[words[index].end : words[index + 1].start] in (" ", "\u00a0")
        return spaced and bool(word[-1].isalnum() or word == "&" or shortened)

    end = -1
    for start in within:
        if start > end and capitalised(start) and bare(words[start].text) not in lexicon.openers:
            end = start
            while runs_on(end):
                if capitalised(end + 1):
                    end += 1
                elif words[end + 1].text in _NAME_LINKS and runs_on(end + 1) and capitalised(end + 2):
                    end += 2
                else:
                    break
            if 0 < end - start < _LONGEST_NAME:
                yield Phrase("name", range(start, end + 1))
