"""The small closed classes of words that the guarantees need, from one file for each language."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

import regex

from emphasis_core.io.files import RESOURCES

FOLDER = RESOURCES / "languages"
FULLEST = ("en", "de", "fr", "es", "it", "pt", "nl")
"""The languages whose lists are asked before a text's own language is known."""
_EDGES = regex.compile(r"^[^\p{L}\p{N}]+|[^\p{L}\p{N}\p{M}]+$")

Words = frozenset[str]
_NONE: Words = frozenset()


@dataclass(frozen=True, kw_only=True, eq=False)
class Lexicon:
    """In a file, each list is one string of words in lower case, with _ for a space inside an entry."""

    leaning: Words = _NONE
    """Words that lean on the next one, so that a line should not end with them."""
    function: Words = _NONE
    """The other words that carry little meaning."""

    negations: Words = _NONE
    negation_pattern: str = ""
    """Finds a negation inside a word."""
    forward: Words = _NONE
    """With an object, these negate only what follows: "love without limits"."""
    orders: Words = _NONE
    """These negate only as an order: "Stop bullying", but not "One stop shop"."""
    order_leads: Words = _NONE
    """An order opens its clause, or follows one of these."""
    particles: Words = _NONE
    """Before one of these, it is no order: "End of term", "Stop by"."""
    verdicts: Words = _NONE
    """These say by themselves that something is off: "lift closed"."""
    idioms: Words = _NONE
    cancellations: Words = _NONE
    moves: Words = _NONE
    """More of those, which people also say of their own lives: "I have moved to the area"."""
    cancellation_pattern: str = ""
    corrections: Words = _NONE
    """Before a day or a time, these take back an earlier one: "make that 8pm"."""
    measures: Words = _NONE
    """These can head several columns of figures: "Price"."""
    selves: Words = _NONE
    """By these a text names its own subject: "this event"."""
    outcomes: Words = _NONE
    """By themselves under an advert or a notice, these end it: "sold"."""
    concessions: Words = _NONE
    """These open a clause that the rest of its sentence outweighs: "although"."""
    doubts: Words = _NONE
    """With one of these, a cancellation is possible or past: "cancelled if it rains", "sold out last year"."""
    doubt_pattern: str = ""
    harmless: Words = _NONE
    """Sayings that hold a negation and deny nothing: "don't miss"."""
    attributive: Words = _NONE
    """The negations that say nothing of the words before them: "no", but not "never"."""
    hedges: Words = _NONE
    """What follows these is only possible, or only someone's word: "may contain"."""
    bounds: Words = _NONE
    """The figure after these is only a limit: "up to"."""
    conditions: Words = _NONE
    """These open a clause on which the rest of the sentence depends."""
    exceptions: Words = _NONE
    """These deny what follows, and limit what comes before: "open daily except Monday"."""
    gratis: Words = _NONE
    """After one of these, a least amount is a condition: "free delivery from £50"."""
    provisos: Words = _NONE
    """And so is a clause that opens with one of these: "kids eat free with an adult"."""
    outlays: Words = _NONE
    """Before an amount, these are a condition: "spend £50"."""
    complementisers: Words = _NONE
    """The word in "note that the lift is closed"."""
    burdens: Words = _NONE
    """To deny one of these forbids nothing: "no entry fee"."""
    commands: Words = _NONE
    """These are read with the negation after them: "do not"."""
    copulas: Words = _NONE
    permissions: Words = _NONE
    """A negation between a copula and one of these is a verdict: "are not allowed"."""
    bridges: Words = _NONE
    """A negation reaches its object across these, as across function words: "no longer open"."""
    duties: Words = _NONE
    """These make a sentence a rule: "must"."""
    references: Words = _NONE
    """A sentence that opens with one of these cannot be read without the one before it: "They"."""
    contrasts: Words = _NONE
    """These open a statement that an earlier negation does not govern."""

    months: Words = _NONE
    seasons: Words = _NONE
    """With the months, these can end a range: "Easter - October"."""
    weekdays: Words = _NONE
    short_weekdays: Words = _NONE
    """These count only beside a figure or in a range, since "sun" and "sat" are words too."""
    date_links: Words = _NONE
    locatives: Words = _NONE
    """A date, a time or a place says the same without these in front of it: "on", but not "until"."""
    deadlines: Words = _NONE
    """In a sentence with one of these, a date may be that of a booking and not of the event."""
    clock: Words = _NONE
    """What follows the hour."""
    open_ends: Words = _NONE
    """Times without a figure."""
    range_starts: Words = _NONE
    range_links: Words = _NONE
    currencies: Words = _NONE
    discounts: Words = _NONE
    savings: Words = _NONE
    """The word in "save £10"."""
    formerly: Words = _NONE
    """These call the amount after them former: "was"."""
    usually: Words = _NONE
    """These do so only beside an amount that holds now: "normally £20, now £15"."""
    now: Words = _NONE
    fillers: Words = _NONE
    """These may stand between such a word and its amount: "now only"."""
    sales: Words = _NONE
    """These make an offer without an amount."""
    deal_pattern: str = ""
    bundles: Words = _NONE
    """The word in "3 for £5"."""
    rates: Words = _NONE
    units: Words = _NONE
    streets: Words = _NONE
    """These alone are listed in their own case."""
    rooms: Words = _NONE
    codes: Words = _NONE
    passwords: Words = _NONE
    tickets: Words = _NONE
    vouchers: Words = _NONE
    """Both in the singular, as they name themselves."""
    admissions: Words = _NONE
    """What only a ticket says: "admit one"."""
    introductions: Words = _NONE
    """What only a name badge says: "my name is"."""
    abbreviations: Words = _NONE
    honorifics: Words = _NONE
    openers: Words = _NONE
    """Capitalised only because they open a sentence, so no part of the name that follows."""

    conjunctions: Words = _NONE
    """The word in "fish and chips"."""
    alternatives: Words = _NONE
    """The word in "fish or chips"."""
    adverbs: Words = _NONE
    limits: Words = _NONE
    """These stay with the word before them: "staff only"."""
    calls: Words = _NONE
    """The words that a flyer exists to say, which a model taught on quotations underrates."""

    def is_function(self, form: str) -> bool:
        return form in self.leaning or form in self.function


@lru_cache(maxsize=64)
def lexicon_of(language: str) -> Lexicon:
    """The lists of a language, which are empty if it has no file."""
    path = FOLDER / f"{language}.toml"
    if not (language.isalpha() and path.is_file()):
        return Lexicon()
    lists = tomllib.loads(path.read_text(encoding="utf-8"))
    return Lexicon(**{name: text if name.endswith("_pattern") else _entries(text) for name, text in lists.items()})  # type: ignore[arg-type]


@cache
def all_passwords() -> Words:
    return _NONE.union(*(lexicon_of(path.stem).passwords for path in FOLDER.glob("*.toml")))


def _entries(listing: str) -> Words:
    return frozenset(entry.replace("_", " ") for entry in listing.split())


@lru_cache(maxsize=4096)
def bare(word: str) -> str:
    """The word in lower case, without the punctuation around it and with a straight apostrophe."""
    return _EDGES.sub("", word).replace("İ", "i").lower().replace("’", "'")


def any_of(entries: Iterable[str]) -> str:
    """A pattern for any one of the entries, which matches nothing if there are none."""
    escaped = [regex.escape(entry).replace("'", "['’]") for entry in sorted(entries, key=lambda e: (-len(e), e))]
    return f"(?:{'|'.join(escaped)})" if escaped else "(?!)"
