"""A cell's value and its number format in, what the spreadsheet shows out.

xlfmt does the formatting. This module hands it only what it renders faithfully: a format's own words travel past it
as stand-in characters, names of months and days come from Babel, and whatever is left in doubt gets a notice.
"""

import datetime
import locale
import math
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import regex
from xlfmt import format_value

if TYPE_CHECKING:
    from babel import Locale

SYSTEM_DATE, SYSTEM_TIME = "[$-F800]", "[$-F400]"
"""The formats that follow the settings of whichever computer shows the workbook."""

_TOKEN = regex.compile(
    r'(?is)"(?P<words>[^"]*)"?|\\(?P<words>.)|(?P<space>_.)|\*.(?P<words>)|\[\$(?P<words>[^-\]]*)(?:-(?P<place>[^\]]*))?\]'
    r"|(?P<date>\[(?:h+|m+|s+)\]|am/pm|a/p|y+|m+|d+|h+|s+(?:\.0+)?)|(?P<condition>\[[<>=][^\]]*\])"
    r"|(?P<color>\[(?:black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\])|(?P<digits>general|e[+-]|[0#?])"
    r"|(?P<unknown>\[[^\]]*\]?|[beg]|aaa)|."
)
# xlfmt does not scale by a comma before the point, and loses the whole part of eighths and the like.
_MISREAD = regex.compile(r"[0#?],+\.|(?<![0#?] +[0#?]*)[0#?]+/[1-9]")
_STAND_INS = 0xF0000
_BARE_POINT = chr(0xFFFF0)
_SECONDS = 86_400
_LONGEST_FORMAT = 255


class Shown(NamedTuple):
    text: str
    notice: str = ""
    """Goes on from "The ... cell"."""


@dataclass(frozen=True)
class _Format:
    tokens: tuple[str, ...]
    """With a stand-in for each of the format's own words."""
    words: dict[int, str]
    place: str
    """The code of the language and country that it names."""
    is_date: bool
    is_known: bool
    has_conditions: bool


def show(value: float | str, pattern: str, *, date1904: bool = False) -> Shown:
    """A date or a time is a number of days, as a workbook stores it."""
    if pattern == "General" and isinstance(value, str):
        return Shown(value)
    format = _parsed(pattern[:_LONGEST_FORMAT])
    if isinstance(value, str):
        # The value goes in last, so that nothing in it is taken for a stand-in.
        frame = format_value("\0", "".join(format.tokens)).translate(format.words)
        return Shown(frame.replace("\0", value) if "@" in format.tokens or format.tokens.count(";") > 2 else value)
    number = float(f"{value:.15g}")
    with suppress(ArithmeticError, ValueError, LookupError):
        if format.place.lower() in ("f800", "x-sysdate", "f400", "x-systime"):
            # Some built-in formats are dates in one country and times in another. No date is below 1.
            is_time = format.place.lower() in ("f400", "x-systime") or 0 <= number < 1
            return _system_date(number, is_time, date1904)
        if format.is_known and len(pattern) <= _LONGEST_FORMAT and not (format.has_conditions and number < 0):
            return _date(number, format, date1904) if format.is_date else _number(number, format)
    return _unformatted(number, pattern, format.is_date, date1904)


@lru_cache(maxsize=256)
def _parsed(pattern: str) -> _Format:
    matches = list(_TOKEN.finditer(pattern))
    dated, numbered, unknown = (any(match[kind] for match in matches) for kind in ("date", "digits", "unknown"))
    tokens: list[str] = []
    words: dict[int, str] = {}
    for match in matches:
        own = match[0] if dated and match[0] == "." else match["words"]
        if match["space"] or own == " ":
            tokens.append(" ")
        elif own is None:
            tokens.append(match[0])
        else:
            tokens.append(chr(_STAND_INS + len(words)))
            words[ord(tokens[-1])] = own
    # Letters that are not known here stand for eras and their years.
    dated |= not numbered and any(match["unknown"] and match[0].isalpha() for match in matches)
    place = next((match["place"] for match in matches if match["place"]), "")
    known = not (unknown or (dated and numbered) or _MISREAD.search("".join(tokens)))
    # The digits before a language's code choose other calendars and numerals.
    if regex.fullmatch(r"(?i)[0-9a-f]{5,}", place):
        known &= int(place, 16) >> 24 <= 1 and int(place, 16) >> 16 & 0xFF <= 2
    return _Format(tuple(tokens), words, place, dated, known, any(match["condition"] for match in matches))


def _number(number: float, format: _Format) -> Shown:
    # xlfmt drops all that follows a point with no digit after it, as in "12.--", so it gets a stand-in for that point.
    pattern = regex.sub(r"\.(?![0#?])", _BARE_POINT, regex.sub(r"\.(?=;|$)", "", "".join(format.tokens)))
    text = str(format_value(number, pattern))
    if "." not in text and ".#" in pattern:
        text = format_value(number, regex.sub(r"\.#+", "", pattern))
    text = text.replace(_BARE_POINT, ".")
    if "general" in pattern.lower():
        text = regex.sub(r"^([^\d-]+)-", r"-\1", text)
        if regex.search(r"\dE\+\d", text) and abs(number) < 1e15:
            whole = regex.sub(r"[\d.]+E\+\d+", f"{abs(number):.15g}", text)
            return Shown(_worded(whole, format), f"is too long for its format, which shows {_worded(text, format)}.")
    english = _worded(text, format)
    if (
        number < 0
        and regex.search(r"(?i)\[(red|color)", pattern)
        and regex.fullmatch(r"[^-−–(]*[1-9][^-−–(]*", english)
    ):
        return Shown(english, f"is negative, which its format shows only by colour, and is printed as {english}.")
    if not regex.search(r"\d[.,].", text):
        return Shown(english)
    doubt = "has decimal and thousands marks that depend on the computer that shows it, and is printed as"
    fix = "Type it as text to choose them."
    if place := _locale(format.place):
        marks = place.number_symbols["latn"]
        local = _worded(text.translate({ord("."): marks["decimal"], ord(","): marks["group"]}), format)
        return Shown(local, "" if local == english else f"{doubt} {local}. {fix}")
    # A currency after the amount is the habit of countries with a decimal comma.
    return Shown(english, f"{doubt} {english}. {fix}" if regex.search(r"[\d–-] \p{Sc}$", english) else "")


def _date(number: float, format: _Format, date1904: bool) -> Shown:
    if number < 0:
        raise ValueError(number)
    tokens, words, notice = list(format.tokens), dict(format.words), ""
    codes = [token.lower() for token in tokens]
    if not any(code.startswith("s") and "." in code for code in codes):
        # A spreadsheet rounds to the second and leaves out the units that it does not show, where xlfmt rounds them.
        units = "".join(code.strip("[]")[:1] for code in codes if regex.fullmatch(r"\[?(h+|mm?|s+|d+|y+)\]?", code))
        step = 1 if "s" in units else 3600 if "h" in units and "hm" not in units else 60
        number = round(number * _SECONDS) // step * step / _SECONDS
    named = [at for at, code in enumerate(codes) if code.startswith(("mmm", "ddd"))]
    place = _locale(format.place)
    for at in (at for at, token in enumerate(tokens) if token == "/"):
        # A bare slash stands for the country's own mark. Only a point is ever followed by a space.
        mark = "." if format.tokens[at + 1 : at + 2] == (" ",) and format.tokens[at - 1] != " " else _date_mark(place)
        tokens[at] = chr(_STAND_INS + len(words))
        words[ord(tokens[at])] = mark
    if named and format.place and not place:
        notice = "names its month or day in a language that is not known here, so it is printed in English."
    if named and place and place.language != "en":
        day = datetime.date.fromisoformat(format_value(number, "yyyy-mm-dd", date1904))
        context = "format" if {"d", "dd"}.intersection(codes) else "stand-alone"
        for at in named:
            width = "abbreviated" if len(codes[at]) == 3 else "narrow" if codes[at] == "mmmmm" else "wide"
            names, key = (place.months, day.month) if codes[at][0] == "m" else (place.days, day.weekday())
            tokens[at] = chr(_STAND_INS + len(words))
            words[ord(tokens[at])] = names[context][width][key]
    text = " ".join(format_value(number, "".join(tokens), date1904).translate(words).split())
    if "am/pm" in codes and place and place.language in ("zh", "ja", "ko"):
        notice = f"is printed as {text}, with the English AM or PM. Type it as text to change that."
    return Shown(text, notice)


def _date_mark(place: "Locale | None") -> str:
    """What parts the day from the month there."""
    found = place and regex.search(r"[./-]", place.date_formats["short"].pattern)
    return found[0] if found else "/"


def _system_date(number: float, is_time: bool, date1904: bool) -> Shown:
    # The month is spelled out, since 01/02 means different days to different readers.
    text = _date(number, _parsed("h:mm" if is_time else "d mmmm yyyy"), date1904).text
    return Shown(text, f"has a format that differs from computer to computer, and is printed as {text}.")


def _unformatted(number: float, pattern: str, is_date: bool, date1904: bool) -> Shown:
    text = f"{number:.15g}"
    if is_date and not regex.search(r"[0#?]", regex.sub(r'\[.*?\]|".*?"', "", pattern)):
        with suppress(ArithmeticError, ValueError):
            parts = ["d mmmm yyyy"] * (number >= 1) + ["h:mm"] * (number < 1 or number != math.floor(number))
            text = _date(number, _parsed(", ".join(parts)), date1904).text
    return Shown(
        text,
        f"has the format {pattern[:60]}, which cannot be followed here, and is printed as {text}. Type it as text.",
    )


def _worded(text: str, format: _Format) -> str:
    return regex.sub(r" {2,}", " ", text.translate(format.words)).strip()


@lru_cache(maxsize=32)
def _locale(place: str) -> "Locale | None":
    # The codes 1 and 2 say only on which side of the amount a euro sign stands.
    if place in ("", "1", "2"):
        return None
    from babel import Locale, UnknownLocaleError

    with suppress(KeyError, ValueError, UnknownLocaleError):
        if regex.fullmatch(r"(?i)[0-9a-f]+", place):
            code = int(place, 16) & 0xFFFF
            # Excel has codes of its own for Russian and Ukrainian dates, whose last byte is the language's.
            place = locale.windows_locale.get(code) or locale.windows_locale[0x400 | code & 0xFF]
        return Locale.parse(place.split("-x-")[0].replace("-", "_"))
    return None
