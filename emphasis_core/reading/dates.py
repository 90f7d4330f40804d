"""The calendar dates in a text, read with the month and weekday names of its language."""

import calendar
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass, replace
from functools import lru_cache
from typing import Any

import regex

from emphasis_core.reading.lexicon import any_of, lexicon_of

_LEAP_YEAR = 2000
_BUDDHIST_ERA = 543
# Short forms that people type and babel does not list.
_MORE_MONTHS = {"en": {"sept": 9}, "es": {"sep": 9, "setiembre": 9}, "de": {"jänner": 1, "mrz": 3, "sep": 9}}
_MORE_WEEKDAYS = {"en": {"tues": 1, "weds": 2, "thur": 3, "thurs": 3}, "de": {"sonnabend": 5}}
_ALSO_VERBS = frozenset({"may", "march", "mar"})
_ORDINAL = r"(?:st|nd|rd|th|er|e|º|°|-го|η)"
# What may stand between a weekday and its day, and between a day and its month.
_ARTICLE, _OF = r"(?:the|le|el|il|den|der|dem|dia|día|d\.|ngày|ที่)", r"(?:of|del?)"
_SPACE = r"[\p{Zs}\t]"


@dataclass(frozen=True)
class Date:
    """What the text leaves unsaid is None. Monday is weekday 0."""

    weekday: int | None = None
    day: int | None = None
    month: int | None = None
    year: int | None = None

    def exists(self) -> bool:
        if self.day is None or self.month is None:
            return True
        return 1 <= self.month <= 12 and 1 <= self.day <= calendar.monthrange(self.year or _LEAP_YEAR, self.month)[1]


@dataclass(frozen=True)
class FoundDate:
    start: int
    end: int
    readings: tuple[Date, ...]
    """Two where the day and the month could be either way round, as in the English "3/4/2027"."""

    @property
    def date(self) -> Date:
        """What all readings agree on."""
        fields = zip(*map(astuple, self.readings), strict=True)
        return Date(*(values[0] if len(set(values)) == 1 else None for values in fields))


@dataclass(frozen=True)
class _Names:
    months: Mapping[str, int]
    weekdays: Mapping[str, int]
    full_weekdays: tuple[str, ...]
    month_first: bool


def parse_date(text: str, language: str) -> Date | None:
    """The first date in the text."""
    found = find_dates(text, language)
    return found[0].date if found else None


def find_dates(text: str, language: str) -> tuple[FoundDate, ...]:
    """In order, with character offsets. Each end of a range is a date, and so is a weekday written in full."""
    matches = _pattern(language, figures=any(map(str.isdigit, text))).finditer(text)
    return tuple(found for match in matches for found in _read(match, language))


def weekday_name(weekday: int, language: str) -> str:
    return _names(language).full_weekdays[weekday]


@lru_cache(maxsize=64)
def _names(language: str) -> _Names:
    if language == "en":
        return _english()
    from babel import Locale, localedata

    code = {"tl": "fil"}.get(language, language)
    locale = Locale(code if code.isalpha() and localedata.exists(code) else "en")

    def numbered(table: Any, widths: tuple[str, ...]) -> dict[str, int]:
        listed = (table[use][width].items() for use in ("format", "stand-alone") for width in widths)
        return {_folded(name): number for names in listed for number, name in names if not name[0].isdigit()}

    weekdays = numbered(locale.days, ("abbreviated", "wide")) | _MORE_WEEKDAYS.get(language, {})
    weekdays |= {name.removesuffix("-feira"): number for name, number in weekdays.items()}
    months = numbered(locale.months, ("abbreviated", "wide")) | _MORE_MONTHS.get(language, {})
    order = locale.date_formats["short"].pattern
    full = tuple(locale.days["stand-alone"]["wide"][number] for number in range(7))
    return _Names(months, weekdays, full, order.find("M") < order.find("d"))


def _english() -> _Names:
    """Written out, since loading babel would slow down every first poster."""
    months: tuple[str, ...] = ("January", "February", "March", "April", "May", "June")
    months += ("July", "August", "September", "October", "November", "December")
    weekdays = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

    def numbered(names: Sequence[str], first: int) -> dict[str, int]:
        return {form.lower(): number for number, name in enumerate(names, first) for form in (name, name[:3])}

    return _Names(
        numbered(months, 1) | _MORE_MONTHS["en"], numbered(weekdays, 0) | _MORE_WEEKDAYS["en"], weekdays, True
    )


def _folded(name: str) -> str:
    return regex.sub("[İIı]", "i", name).casefold().rstrip(".").replace("’", "'")


@lru_cache(maxsize=64)
def _pattern(language: str, *, figures: bool) -> regex.Pattern[str]:
    names, lexicon, s = _names(language), lexicon_of(language), _SPACE
    alone = rf"\b(?<weekday>{any_of(map(_folded, names.full_weekdays))})\b"
    if not figures:
        return regex.compile(alone, regex.IGNORECASE)
    # The names are looked up afterwards, so that the pattern lists each only once.
    shared = {
        "W": rf"{any_of(names.weekdays)}(?![\p{{L}}\p{{M}}])\.?",
        "M": rf"{any_of(names.months)}(?![\p{{L}}\p{{M}}])",
        "D": rf"[0-3]?\d(?:{_ORDINAL}\b|(?![\w%\p{{Sc}}]|[:.,/]\d|{s}?{any_of(lexicon.clock | {'am', 'pm'})}(?!\w)))",
        "TO": rf"{s}*[-–—~&+/]{s}*|{s}{any_of(lexicon.range_links | lexicon.conjunctions | lexicon.alternatives)}{s}",
    }
    gap = rf"(?:,?{s}*(?:{_ARTICLE}{s})?|(?<=(?:^|\n)\S+)\r?\n)"
    lead = rf"(?:(?<opening>(?&W))(?&TO))?(?<weekday>(?&W)){gap}"
    until = rf"(?:\.?(?&TO)(?<end>(?:(?<last_weekday>(?&W)){gap})?(?<last_day>(?&D))))?"
    year = rf"(?:\.?,?{s}(?:{_OF}{s})?(?<year>(?:19|20|25)\d\d)(?![\w%\p{{Sc}}]|[:.,]\d|{s}?[-–]{s}?\d{{4}}))?"
    forms = (
        rf"(?<day>(?&D)){until}\.?{s}?(?:{_OF}{s})?(?<month>(?&M)){year}",
        rf"(?<month>(?&M))\.?{s}(?:the{s})?(?<day>(?&D))(?:{until}(?!\.?{s}(?&M))){year}",
        r"(?<year>\d{4})[-/.](?<number>\d\d?)[-/.](?<day>\d\d?)(?![\w/-]|\.\d)",
        r"(?<one>\d\d?)(?<sign>[-/.])(?<other>\d\d?)\g<sign>(?<year>(?:19|20)\d\d|(?<!-)\d\d)(?![\w/-]|[.:]\d)",
        r"(?<one>\d\d?)(?:/(?<other>\d\d?)(?![\w/%]|[.:]\d)|\.(?<other>\d\d?)(?<dotted>\.)(?!\d))",
        rf"(?<month>(?&M)){s}(?<year>(?:19|20)\d\d)\b",
    )
    trailing = rf"(?(weekday)|(?:{s}?\((?<after>(?&W))\)|,{s}(?<after>(?&W))(?!(?&TO)(?&W)|,?{s}?(?:\d|(?&M))))?)"
    eastern = (
        rf"(?:(?<year>\d{{4}})[年년]{s}?|(?<![年년]{s}?))(?<!\d)(?<number>\d\d?)[月월]{s}?(?<day>\d\d?)[日号일]"
        rf"(?:{s}?[(（](?<after>{any_of(names.weekdays)})[)）・]|{s}?(?<after>{any_of(names.full_weekdays)}))?"
    )
    definitions = "".join(f"(?<{name}>{pattern})" for name, pattern in shared.items())
    return regex.compile(
        rf"{eastern}|(?<![\w\p{{Sc}}#/]|\d[.:,])(?:(?:{lead})?(?:{'|'.join(forms)}){trailing}"
        rf"|{lead}(?=\d+{_ORDINAL}\b)(?<day>(?&D))|{alone})(?(DEFINE){definitions})",
        regex.IGNORECASE,
    )


def _read(match: regex.Match[str], language: str) -> Iterator[FoundDate]:
    names, said = _names(language), match.groupdict()

    def weekday(group: str) -> int | None:
        return names.weekdays.get(_folded(said.get(group) or ""))

    def number(group: str) -> int | None:
        return int(regex.sub(r"\D", "", said[group])) if said.get(group) else None

    day, last_day, year = number("day"), number("last_day"), number("year")
    if year is not None:
        year += 2000 if year < 100 else -_BUDDHIST_ERA if year >= 2500 else 0
    month = names.months.get(_folded(said.get("month") or ""), number("number"))
    date = Date(weekday("weekday" if said["weekday"] else "after"), day, month, year)
    if said.get("opening") or (last_day and not said["weekday"]):
        # In "Fri-Sun 12-14 June" each day has its weekday. In "Mon-Fri 3 June" the day has none.
        said["last_weekday"] = said["last_weekday"] or said["weekday"] or said["after"]
        date = replace(date, weekday=weekday("opening") if last_day else None)
    sure = bool(said["weekday"] or said.get("after") or year or regex.search(r"\p{L}", said.get("day") or ""))
    if said.get("one"):
        if readings := _in_figures(date, match, language):
            yield FoundDate(match.start(), match.end(), readings)
    elif not sure and day is not None and (not 1 <= day <= 31 or said["month"] in _ALSO_VERBS):
        return
    elif day is not None and last_day is not None:
        last = Date(weekday("last_weekday"), last_day, month, year)
        # A range that falls, such as "30 - 2 May", has one end in another month.
        if last_day < day and match.start("month") > match.start("day"):
            date = Date(date.weekday, day)
        elif last_day < day:
            last = Date(last.weekday, last_day)
        yield FoundDate(match.start(), match.end("day"), (date,))
        yield FoundDate(match.start("end"), match.end(), (last,))
    else:
        yield FoundDate(match.start(), match.end(), (date,))


def _in_figures(date: Date, match: regex.Match[str], language: str) -> tuple[Date, ...]:
    """Two figures are a date only beside a weekday or as "12.3.", since "1/2" and "24/7" are none."""
    one, other = int(match["one"]), int(match["other"])
    if (language == "en" and match["dotted"]) or not (match["dotted"] or match["year"] or date.weekday is not None):
        return ()
    orders = [(other, one), (one, other)] if _names(language).month_first else [(one, other), (other, one)]
    readings = [
        replace(date, day=day, month=month) for day, month in dict.fromkeys(orders[: 1 if match["dotted"] else 2])
    ]
    if real := [reading for reading in readings if reading.exists()]:
        return tuple(real if language == "en" else real[:1])
    near = [reading for reading in readings if 1 <= (reading.month or 0) <= 12 and 1 <= (reading.day or 0) <= 31]
    if match["dotted"] and date.weekday is None:
        return ()
    return tuple((near or readings)[:1] if near or len(match["year"] or "") == 4 else ())
