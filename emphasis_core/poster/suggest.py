"""What kind of text this is, and the style, palette and background that suit it."""

import zlib
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import regex

from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.poster.styles import styles
from emphasis_core.reading.roles import QUOTED
from emphasis_core.reading.sentences import table_rows

Kind = Literal["sale", "event", "notice", "quote", "list", "message"]


def _any_of(words: str) -> regex.Pattern[str]:
    return regex.compile(rf"\b(?:{'|'.join(words.split())})s?\b", regex.IGNORECASE)


_SELLING = _any_of(r"sale clearance discount deal bargain half.price must\sgo buy\s\w+.*\sfree rebajas soldes rabatt")
_HAPPENING = _any_of(
    r"""party night fair festival concert gig show workshop class club meeting market opening launch tour talk quiz
    tournament race fundraiser exhibition screening join invited celebrat\w+ fete fête carnival disco ticket rsvp
    (?:yard|garage|bake|book|jumble|boot|plant)\ssale \w+fest"""
)
_INSTRUCTING = _any_of(
    r"""please notice caution warning danger closed reopen\w* must required prohibited forbidden
    not\s(?:allowed|permitted) ^\w+(?:\s\w+)?\sonly attention sorry hiring
    wanted lost missing found keep\s(?:off|out|clear) do\snot out\sof\sorder cancell?ed postponed staff wash
    dangerous illegal unauthori[sz]ed no\s(?:longer|school|entry|circumstance) (?:will|may)\snot\sbe exit"""
)
_SOLEMN = _any_of(r"memory memorial funeral remembrance vigil condolence passed\saway wedding anniversary gala recital")
_STYLES: dict[Kind, tuple[str, ...]] = {
    "sale": ("sale",),
    "event": ("ticket", "ticket", "slab", "swiss"),
    "notice": ("slab", "highlighter"),
    "quote": ("quote",),
    "list": ("chalkboard", "highlighter"),
    "message": ("slab", "editorial", "swiss"),
}
_NOTICE_PALETTES = ("sunshine", "white", "cream")


@dataclass(frozen=True)
class Topic:
    words: regex.Pattern[str]
    palettes: tuple[str, ...]
    backgrounds: tuple[str, ...]
    style: str | None = None
    """For an event or a message on this topic."""


_TOPICS = (
    Topic(_SOLEMN, ("cream", "midnight", "forest"), ("grain",), "editorial"),
    Topic(
        _any_of(r"party birthday celebrat\w+ congratulation thank hooray carnival grand\sopening disco"),
        ("plum", "cobalt", "blush", "midnight"),
        ("confetti",),
        "ribbon",
    ),
    Topic(_any_of("christmas xmas festive santa carol"), ("forest", "tomato"), ("confetti", "grain")),
    Topic(_any_of("halloween spooky pumpkin"), ("noir", "plum"), ("grain",)),
    Topic(
        _any_of(r"garden\w* hike hiking walk hill mountain nature tree plant earth forest trail camp\w* farm\w*"),
        ("forest", "mint", "teal"),
        ("landscape",),
    ),
    Topic(
        _any_of("coffee café cafe espresso latte bakery bread cake tea brunch croissant soup menu"),
        ("espresso", "cream", "slate"),
        ("grain",),
    ),
    Topic(
        _any_of(r"sea ocean swim\w* water beach winter snow ice sail\w* river"),
        ("sky", "cobalt", "teal"),
        ("landscape", "mesh"),
    ),
    Topic(
        _any_of(r"music jazz concert gig night film cinema movie theatre comedy star dream\w*"),
        ("midnight", "plum", "noir"),
        ("sunburst", "mesh"),
    ),
    Topic(
        _any_of(r"science maths? coding robot\w* tech design lecture homework exam"),
        ("cobalt", "sky", "white"),
        ("grid", "shapes"),
        "swiss",
    ),
    Topic(_any_of(r"love valentine heart mother bloom flower spring yoga"), ("blush", "plum", "mint"), ("mesh",)),
    Topic(_any_of("summer sun sunny sunshine lemonade"), ("sunshine", "cobalt"), ("sunburst",)),
)


@lru_cache(maxsize=16)
def kind_of(emphasis: Emphasis) -> Kind:
    text, reading = emphasis.text, emphasis.document
    if "attribution" in emphasis.roles or QUOTED.match(text):
        return "quote"
    phrases = {phrase.kind for phrase in reading.phrases}
    offered = any(
        phrase.kind == "offer" and emphasis.roles[phrase.span.start] == "headline" for phrase in reading.phrases
    )
    scheduled = not phrases.isdisjoint(("date", "time"))
    happening = _HAPPENING.search(text) is not None
    listed = len(regex.findall(r"^ *(?:\d{1,2}[.)]|[-•*]) ", text, regex.MULTILINE)) > 1
    if listed or table_rows(text, reading.words, reading.gaps):
        return "list"
    if regex.search(r"\b(?:lost|missing|cancell?ed|postponed|fined?|penalty)\b", text, regex.IGNORECASE) and (
        phrases or happening
    ):
        return "notice"
    if (offered or _SELLING.search(text)) and not (happening and scheduled and "%" not in text):
        return "sale"
    if (_INSTRUCTING.search(text) and not (happening and scheduled)) or regex.match(r"\W*no\b", text, regex.IGNORECASE):
        return "notice"
    return "event" if (scheduled and "details" in emphasis.roles) or (happening and scheduled) else "message"


def suggest_style(emphasis: Emphasis, seed: int) -> str:
    kind = kind_of(emphasis)
    options = _STYLES[kind]
    if kind == "event" and "details" not in emphasis.roles:
        options = ("ribbon", "slab", "swiss")
    elif kind == "message" and len(emphasis.words) < 3:
        options = ("swiss", "ribbon")
    topical = [topic.style for topic in _topics(emphasis.text) if topic.style]
    if kind not in ("event", "message"):
        return _pick(options, emphasis.text, seed) if seed else options[0]
    style = topical[0] if topical else _pick(options, emphasis.text, seed)
    # One long word makes everything small in a wide typeface.
    longest = max((len(emphasis.words[index].text) for index in emphasis.selected), default=0)
    return "slab" if longest > (10 if style == "ribbon" else 13) else style


def suggest_palette(emphasis: Emphasis, style: str, seed: int) -> str:
    suited = styles()[style].palettes
    if seed:
        return _pick(suited, style, seed)
    wishes = [name for topic in _topics(emphasis.text) for name in topic.palettes]
    if kind_of(emphasis) == "notice":
        wishes[:0] = _NOTICE_PALETTES
    usual = suited[0] if style == "chalkboard" else _pick(suited[:4], emphasis.text, 0)
    return next((name for name in wishes if name in suited), usual)


def suggest_background(emphasis: Emphasis, style: str, seed: int) -> str:
    suited = styles()[style].backgrounds
    if seed:
        return _pick(suited, style, seed)
    if kind_of(emphasis) == "notice" or len(emphasis.words) > 35:
        return "plain" if "plain" in suited else suited[0]
    wishes = [name for topic in _topics(emphasis.text) for name in topic.backgrounds]
    return next((name for name in wishes if name in suited), suited[0])


@lru_cache(maxsize=16)
def _topics(text: str) -> list[Topic]:
    return [topic for topic in _TOPICS if topic.words.search(text)]


def _pick(options: tuple[str, ...], text: str, seed: int) -> str:
    """Successive seeds step through the options. Only the first word counts, so typing on keeps the choice."""
    return options[(zlib.crc32(text.split()[0].lower().encode()) + seed) % len(options)]
