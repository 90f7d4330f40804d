"""Notices about what a text says, such as a weekday that does not fit its date. They never change the text."""

import datetime
from collections.abc import Iterator

import regex

from emphasis_core.reading.dates import Date, FoundDate, find_dates, weekday_name
from emphasis_core.reading.document import Document

# A template's blanks are often in English, whatever its language, so these lists apply to every text.
_BLANK_WORDS = (
    r"your|insert|enter|add|name|date|day|month|year|time|address|location|venue|place|city|town|street|room|phone"
    r"|number|e-?mail|website|link|url|contact|company|business|organi[sz]ation|school|price|amount|cost|logo|title"
    r"|details|description|deadline|signature|recipient|handle|qr|x{2,}"
    r"|ihre?|deine?|datum|uhrzeit|ort|adresse|telefon\w*|preis|einfügen|votre|nom|heure|lieu|téléphone|numéro|prix"
    r"|nombre|fecha|hora|lugar|dirección|teléfono|número|precio|nome|data|ora|luogo|indirizzo|telefon[eo]|local"
    r"|endereço|horário|naam|tijd|adres|locatie|namn|navn|dato|imię|miejsce|имя|дата|время|адрес|телефон"
)
_BLANK = regex.compile(rf"\b(?:{_BLANK_WORDS})\b|名前|氏名|日付|住所|姓名|日期|地址|地点|이름|날짜|장소", regex.I)
_BRACKETED = regex.compile(r"\[[^\[\]\n]{2,60}\](?![(\[:])|\{\{?[^{}\n]{2,60}\}\}?|<<?[\p{L} _]{2,40}>>?")
# "[image: logo]" and "[New date]" are labels that a mail program or the writer meant.
_LABEL = regex.compile(r"^\W*(?:image|cid|photo|new|updated?|changed?)\b|\d|[@.]\p{L}{2}|\bchanged?\W*$", regex.I)
_EXAMPLE = regex.compile(r",? ?\(?e\.g\..*")
_FILLER = regex.compile(
    r"\blorem ipsum\b|\binsert (?:\p{L}+ ){1,3}here\b(?<!(?:card|coins?|key|ticket|token|cash|notes?) here)"
    r"|\byour (?:\p{L}+ )?(?:name|text|logo|title) (?:goes )?here\b(?<!(?:write|put|sign|print|add) your.{5,30})"
    r"|\bx{3}\)?[ -]x{3,4}(?:[ -]x{4})?\b|\b(?:dd|xx)[/.](?:mm|xx)[/.](?:yy|xx|20)\w*|\p{Sc}xx+\b",
    regex.I,
)
_CLICK_HERE = regex.compile(
    r"\bclick(?:ing)?\s+(?:here|below|above|(?:on\s+)?(?:the|this)\s+(?:button|image|picture))\b|\blink\s+in\s+(?:\w+\s+)?bio\b"
    r"|\bswipe\s+up\b|\bhier\s+klicken\b|\bklick\w*\s+(?:sie\s+)?h(?:ier|är)\b|\bcliqu\w+\s+(?:ici|aqui)\b"
    r"|\b(?:clic|click|pincha|pulsa)\s+aqu[ií]\b|\bclicca\w*\s+qui\b|\bklikk?\s+h(?:ier|er)\b|\bkliknij\s+tutaj\b"
    r"|\bнажмите\s+(?:здесь|сюда)|こちらをクリック|ここをクリック|点击这里|點擊這裡|여기를\s*클릭",
    regex.I,
)
_CLICK_LINK = regex.compile(r"\b(?:click|tap)(?:ing)?\s+(?:on\s+)?(?:the|this)\s+(?:\w+\s+)?link\b", regex.I)
_LINK_NEARBY = regex.compile(r"(?i)\b(?:link|button)\s+(?:below|above)\b|\b(?:see|find)\s+(?:the\s+)?attached\b")
_WEB_ADDRESS = regex.compile(
    r"(?:https?://|(?<![\w@./-])(?=[\w-]+(?:\.[\w-]+)*\.\p{L}{2,}(?![\w@-]|\.\w|[\w.+-]*@)))"
    r"(?:[^\s<>\"“”«»()\[\]*|\p{Han}\p{Hiragana}\p{Katakana}、。]|\([^\s()]*\))+(?<![.,;:!?'’~])",
    regex.I,
)
_MOST_NOTICES = 5


def fact_notices(document: Document, *, today: datetime.date | None = None) -> tuple[str, ...]:
    """For a printed weekday that does not fit its date, a date that does not exist, and a placeholder."""
    notices = list(dict.fromkeys([*_date_notices(document, today or datetime.date.today()), *_blanks(document)]))
    if len(notices) > _MOST_NOTICES + 1:
        notices[_MOST_NOTICES:] = [f"{len(notices) - _MOST_NOTICES} more dates or placeholders need checking."]
    return tuple(notices)


def click_notices(document: Document) -> tuple[str, ...]:
    """For printed words that work only on a screen."""
    text = document.printed
    found = _CLICK_HERE.search(text) or (None if links(document) else _CLICK_LINK.search(text))
    if not found:
        return ()
    return (f"{_quoted(found[0])} does not work on paper. Give the web address, or add its QR code.",)


def points_on_screen(sentence: str) -> bool:
    return any(pattern.search(sentence) for pattern in (_CLICK_HERE, _CLICK_LINK, _LINK_NEARBY))


def links(document: Document) -> tuple[str, ...]:
    """The text's web addresses in order, each as a QR code should hold it."""
    words = document.words
    known = [words[phrase.span.start] for phrase in document.phrases if phrase.kind == "link"]
    found = []
    for match in _WEB_ADDRESS.finditer(document.text):
        if regex.match("https?://", match[0], regex.I):
            found.append(match[0])
        elif any(word.start <= match.start() < word.end for word in known):
            found.append(f"https://{match[0]}")
    return tuple(dict.fromkeys(found))


def _date_notices(document: Document, today: datetime.date) -> Iterator[str]:
    text = document.printed
    if not any(map(str.isdigit, text)):
        return
    # A date without a year may also be in one that the text names elsewhere.
    named = [int(year) for year in regex.findall(r"(?<![\d\p{Sc}])20\d\d(?!\d)", text)]
    for language in (document.language, *document.other_languages):
        for found in find_dates(text, language):
            quoted = _quoted(text[found.start : found.end])
            if not found.readings[0].exists():
                yield f"{quoted} is not a date in the calendar. Check the day and the month."
            elif not any(_fits(date, (today.year, today.year + 1, *named)) for date in found.readings):
                yield f"{quoted}: {_true_days(found, today, language)}. Check the weekday and the date."


def _weekday(date: Date, year: int) -> int | None:
    try:
        return datetime.date(year, date.month or 0, date.day or 0).weekday()
    except ValueError:
        return None


def _fits(date: Date, years: tuple[int, ...]) -> bool:
    if date.day is None or date.month is None:
        return True
    days = {_weekday(date, year) for year in ((date.year,) if date.year else years)} - {None}
    return bool(days) if date.weekday is None else date.weekday in days


def _true_days(found: FoundDate, today: datetime.date, language: str) -> str:
    """Such as "that date is a Sunday in 2026 and a Monday in 2027"."""
    clauses = []
    for date in found.readings:
        years = (date.year,) if date.year else (today.year, today.year + 1)
        days = [
            f"a {weekday_name(weekday, 'en')}{_also(weekday, language)} in {year}"
            for year in years
            if (weekday := _weekday(date, year)) is not None
        ]
        name = f"day {date.day} of month {date.month}" if len(found.readings) > 1 else "that date"
        missing = f"does not exist in {' or '.join(map(str, years))}"
        clauses.append(f"{name} is {' and '.join(days)}" if days else f"{name} {missing}")
    return "; ".join(clauses)


def _also(weekday: int, language: str) -> str:
    own = weekday_name(weekday, language)
    return "" if own == weekday_name(weekday, "en") else f" ({own})"


def _blanks(document: Document) -> Iterator[str]:
    bracketed = [
        match[0]
        for match in _BRACKETED.finditer(document.printed)
        for inside in [_EXAMPLE.sub("", match[0]).replace("_", " ")]
        if _BLANK.search(inside) and not _LABEL.search(inside)
    ]
    fillers = [each for each in _FILLER.findall(document.printed) if not any(each in blank for blank in bracketed)]
    for blank in (*bracketed, *fillers):
        yield f"{_quoted(blank)} looks like a placeholder. Replace it with your own words, or delete it."


def _quoted(words: str) -> str:
    return f"“{' '.join(words.split())}”"
