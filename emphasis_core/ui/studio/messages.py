"""The messages beside the poster, each with the buttons that act on it."""

from collections.abc import Iterator
from contextlib import suppress

from emphasis_core.analysis import DEFAULT_SCORER, GUESS, MULTILINGUAL
from emphasis_core.bulk.fields import find_fields
from emphasis_core.emphasis.keeping import left_out
from emphasis_core.emphasis.paging import paged
from emphasis_core.emphasis.selection import NO_TITLE, Emphasis
from emphasis_core.errors import EmphasisError
from emphasis_core.poster.compose import CROWDED
from emphasis_core.poster.design import AUTO, Design
from emphasis_core.poster.names import check_qr
from emphasis_core.reading.checks import links
from emphasis_core.ui.studio.errands import progress_messages
from emphasis_core.ui.studio.rendering import Preview
from emphasis_core.ui.studio.state import Message, Offer, Studio

_MOST_LINKS = 2
_LINK_LENGTH = 50


def messages(studio: Studio) -> Iterator[Message]:
    shown = studio.shown()
    yield from progress_messages(studio)
    yield from (message for _, message in studio.news)
    yield from studio.lasting.values()
    yield from (Message("error", reason) for _, reason in studio.refused.values())
    if shown.error:
        yield Message("error" if studio.draft.text.strip() else "notice", shown.error)
    if shown.needs_download:
        back = _setting(f"Back to “{DEFAULT_SCORER}”", "scorer", DEFAULT_SCORER)
        yield Message("notice", "The poster waits for its scorer.", (back,))
    if shown.emphasis:
        yield from _about_text(shown.emphasis, studio.draft.scorer)
    if shown.emphasis and shown.preview:
        yield from _about_poster(shown.emphasis, studio.design, shown.preview)
        yield from () if studio.design.qr else _about_links(shown.emphasis)


def _about_text(emphasis: Emphasis, scorer: str) -> Iterator[Message]:
    other = () if scorer == MULTILINGUAL else (_setting("Use the multilingual model", "scorer", MULTILINGUAL),)
    notices = (notice for notice in emphasis.notices if notice != NO_TITLE)
    yield from (Message("notice", notice, other if notice == GUESS else ()) for notice in notices)
    if NO_TITLE in emphasis.notices:
        span = emphasis.parts[0].span
        action = {"do": "role", "text": emphasis.text, "start": span.start, "stop": span.stop, "role": "title"}
        yield Message("notice", "This poster has no title.", (("Make the first part the title", action),))


def _about_poster(emphasis: Emphasis, design: Design, preview: Preview) -> Iterator[Message]:
    if preview.crowded:
        yield _about_room(emphasis, design, preview)
    fields = [emphasis.text[field.start : field.end] for field in find_fields(emphasis.text) if field.name]
    if fields:
        about = f"“{fields[0]}” is printed as typed. Replace it, or fill it from a table or with a running number."
        yield Message("notice", about, (("Make many", {"do": "make_many"}),))
    for notice in preview.notices:
        if notice != CROWDED and not notice.startswith(tuple(f"“{field}”" for field in fields)):
            yield Message("notice", notice)


def _about_room(emphasis: Emphasis, design: Design, preview: Preview) -> Message:
    """It offers only the ways out that would change something."""
    offers = []
    if left_out(emphasis.document, "short") - preview.left_out:
        offers.append(_setting("Keep only what is needed", "keep", "short"))
    if design.pages != AUTO and len(paged(emphasis, len(preview.pages) + 1)) > len(preview.pages):
        offers.append(_setting("Use more pages", "pages", AUTO))
    about = "Some words are too small to read. Leave parts out with ×, shorten the text, or try a larger size."
    return Message("notice", about, tuple(offers))


def _about_links(emphasis: Emphasis) -> Iterator[Message]:
    for link in links(emphasis.document)[:_MOST_LINKS]:
        with suppress(EmphasisError):
            check_qr(link)
            name = link.partition("//")[2]
            name = name if len(name) <= _LINK_LENGTH else f"{name[:_LINK_LENGTH]}…"
            yield Message("notice", f"The text has a link: {name}", (_setting("Add its QR code", "qr", link),))


def _setting(label: str, name: str, value: object) -> Offer:
    return label, {"do": "set", "name": name, "value": value}
