"""The size and the voice of each role, but for the title's."""

from dataclasses import dataclass, replace
from typing import Literal

from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.layout.stage import Stage
from emphasis_core.reading.blocks import TIMED, Paragraph
from emphasis_core.reading.document import Gap


@dataclass(frozen=True)
class Setting:
    size: float
    """In units, at a zoom of 1."""
    voice: Literal["text", "bold", "kicker", "heavy"] = "text"
    accent: Literal["all", "phrases", "chosen", "none"] = "chosen"
    """Which words take the accent colour."""
    bold_phrases: tuple[str, ...] = ()
    """The kinds of phrase that are bold, unless the user emphasised other words."""
    bold_scale: float = 1.0
    shrinks_to: float = 0.76
    """The share of its size to which it may shrink, to stay on one line."""
    growth: float = 0.2
    """How much larger an emphasised word is."""
    runs: bool = False
    """Whether it is for running text."""


RUNNING_SIZE = 4.25
CONTACTS = ("phone", "link")
_FACTS = (*CONTACTS, "code", *TIMED, "offer")
SETTINGS = {
    "title": Setting(6.4, "bold"),
    "kicker": Setting(5.0, "kicker", "all"),
    "subtitle": Setting(5.3),
    "body": Setting(4.1, accent="phrases", shrinks_to=0.93, bold_phrases=_FACTS, runs=True),
    "heading": Setting(4.7, "kicker", "all"),
    "item": Setting(4.4, accent="none", bold_phrases=(*CONTACTS, "date", "time"), shrinks_to=1, growth=0.12),
    "label": Setting(4.4),
    "value": Setting(4.4, "bold"),
    "when": Setting(5.2, "bold"),
    "where": Setting(4.7, bold_phrases=CONTACTS),
    "price": Setting(4.8, accent="phrases", bold_phrases=("offer",), bold_scale=1.12),
    "old-price": Setting(4.6),
    "action": Setting(4.3, bold_phrases=(*CONTACTS, "code"), bold_scale=1.12, runs=True),
    "credit": Setting(4.2, runs=True),
    "note": Setting(3.45, runs=True),
    "name": Setting(9, "heavy", "all", shrinks_to=0.5),
}
_ANNOUNCED = {"warning": 10.5, "lost": 10.5, "prohibition": 8.5, "advert": 7.6, "notice": 7.0, "offer": 7.0}
"""Where a kicker such as DANGER, FOUND or NOW HIRING says what kind of poster this is, with its size."""
_SIGNED = ("quote", "greeting", "certificate")
_LONGEST_IN_CAPITALS, _LONGEST_FACT, _RUNNING = 34, 56, 230


def is_running(stage: Stage) -> bool:
    """Whether there is so much to read that sentences in several sizes would look untidy."""
    return stage.copy.detail_length > _RUNNING


def evened(setting: Setting) -> Setting:
    """In the one size of running text."""
    return replace(setting, size=RUNNING_SIZE, shrinks_to=1, bold_scale=1, growth=0.06, runs=True)


def setting_of(stage: Stage, passage: Passage) -> Setting:
    role = "body" if _is_amid_text(stage, passage) else passage.role
    setting = _by_role(stage, passage) if role == passage.role else _like_neighbours(stage)
    if not is_running(stage) or passage.is_rating:
        return setting
    if role == "note":
        return replace(evened(setting), size=3.75)
    sentence = role in ("when", "where", "price") and passage.length > _LONGEST_FACT
    return evened(setting) if sentence or role in ("body", "action", "credit") else setting


def _is_amid_text(stage: Stage, passage: Passage) -> bool:
    """Small print and credits end a poster. Between other lines, their sizes and weights would look like mistakes."""
    free = not (passage.run.fixed or passage.tokens[0].text[0] in "*(" or stage.purpose in _SIGNED)
    if passage.role not in ("note", "credit") or not free:
        return False
    rest = [each for each in stage.copy.rest if isinstance(each.block, Paragraph)]
    at = next((n for n, each in enumerate(rest) if each.run is passage.run), len(rest))
    return any(each.role == "body" or (each.role == "action" and is_running(stage)) for each in rest[at + 1 :])


def _like_neighbours(stage: Stage) -> Setting:
    return replace(SETTINGS["body"], size=4.6) if stage.copy.detail_length < 170 else SETTINGS["body"]


def _by_role(stage: Stage, passage: Passage) -> Setting:
    role, length = passage.role, passage.length
    setting = SETTINGS[role]
    if passage.is_rating:
        return Setting(8, "bold", "all")
    if passage.is_minor:
        return replace(SETTINGS["body"], size=4.3)
    if setting.voice == "kicker":
        return _lead_in(stage, passage)
    if role == "when" and stage.copy.lead == (passage,) and passage.has("date") and length < 30 and not passage.negated:
        return Setting(7, "heavy", "all")
    if passage.completes and passage in stage.copy.subtitle and length < 30:
        return Setting(8, "heavy", "all")
    if passage in stage.copy.subtitle and length < 30 and _is_half_of_headline(stage, passage):
        return Setting(7.4, "heavy")
    if stage.purpose == "greeting" and passage in stage.copy.subtitle and passage.is_name:
        return Setting(7.4, "heavy")
    if role == "subtitle" and stage.purpose in ("advert", "offer") and not stage.copy.count("price"):
        setting = replace(setting, accent="phrases", bold_phrases=("offer",), bold_scale=1.15)
    # Away from the title, a subtitle is one more line of the details.
    if role == "subtitle" and passage not in stage.copy.subtitle and stage.purpose != "warning":
        return replace(setting, size=4.6 if stage.copy.detail_length < 170 else 4.2)
    if role in ("subtitle", "when", "where", "price") and length > 52:
        return replace(setting, size=4.5)
    if role == "price" and length < 16 and not (passage.run.amounts or passage.negated):
        return replace(setting, voice="bold", accent="all")
    if role == "price" and stage.purpose in ("advert", "offer", "lost"):
        return replace(setting, bold_scale=1.5)
    if role in ("subtitle", "where") and stage.purpose in ("notice", "lost") and length < 34:
        return replace(setting, voice="bold")
    if role == "where" and stage.purpose == "notice" and stage.copy.detail_length < 130:
        return replace(setting, size=5.8, voice="bold")
    if (
        role in ("body", "note")
        and 6 < length < 40
        and passage.is_shouted
        and not stage.copy.document.printed.isupper()
    ):
        return Setting(4.4, "bold", "all")
    if role == "body" and stage.purpose in ("warning", "prohibition") and stage.copy.detail_length < 260:
        return replace(setting, size=5.1 if stage.copy.detail_length < 170 else 4.7)
    if role == "credit" and stage.purpose in ("advert", "offer", "notice") and length < 36:
        return replace(setting, voice="bold")
    if role == "note" and length < 34:
        return replace(setting, size=3.8)
    return _like_neighbours(stage) if role == "body" else setting


def _is_half_of_headline(stage: Stage, passage: Passage) -> bool:
    """Whether a dash or a colon parts it from the title on their one line: "Spring fair - help wanted"."""
    document, before = stage.copy.document, passage.run.span.start - 1
    return document.gaps[before] is Gap.PAUSE and before in document.separators and document.roles[before] == "title"


def _lead_in(stage: Stage, passage: Passage) -> Setting:
    """A kicker or a heading."""
    length, kicker = passage.length, passage.role == "kicker"
    begins_title = any(each.runs_on and not each.completes for each in stage.copy.title[:1])
    if kicker and length < 32 and (stage.purpose in _ANNOUNCED or begins_title):
        return Setting(_ANNOUNCED.get(stage.purpose, 7.6) * min(1, 12 / length) ** 0.4, "heavy", "all")
    if not kicker and stage.purpose == "list" and length < 16:
        return Setting(5.4, "heavy", "all")
    # A script has no capitals to set, and a heading in it would be weaker than its rows.
    scripted = not stage.pairing.kicker.caps and (not kicker or passage.is_shouted)
    if scripted or length > _LONGEST_IN_CAPITALS or (kicker and stage.purpose in _ANNOUNCED):
        return Setting(5.2 if length < 30 else 4.5, "bold", "all")
    return SETTINGS[passage.role]
