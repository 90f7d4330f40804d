"""What the browser draws, as plain values: the poster with its words' places, the heatmap and the messages."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from emphasis_core.analysis import DEFAULT_SCORER, GUESS, MULTILINGUAL
from emphasis_core.emphasis.heatmap import RAMP, HeatRow, heat_color, scale_label
from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.poster.painters.bitmaps import to_jpeg
from emphasis_core.poster.photos.decode import load_photo
from emphasis_core.reading.document import ROLES
from emphasis_core.reading.words import is_punctuation
from emphasis_core.ui.studio.actions import automatic
from emphasis_core.ui.studio.controls import controls
from emphasis_core.ui.studio.downloads import formats
from emphasis_core.ui.studio.errands import progress_messages
from emphasis_core.ui.studio.rendering import Shown, data_address
from emphasis_core.ui.studio.state import Message, Studio

_ROLE_LABELS: dict[str, str] = {role: role.replace("-", " ").capitalize() for role in ROLES} | {
    "note": "Small print",
    "action": "Contact or action",
}
_PHOTO_SIDE = 320


def poster_view(shown: Shown) -> dict[str, Any]:
    """Sent by itself and first. It is the same from run to run until the poster changes, so it travels once."""
    preview, emphasis, heat = shown.preview, shown.emphasis, shown.heat
    if not (preview and emphasis and heat):
        return {"poster": None}
    roles, photo = emphasis.document.roles, None
    if preview.design.photo and preview.photo_window:
        photo = {"image": _small(preview.design.photos[0]), "window": preview.photo_window, "drag": preview.upright}
    words = [
        {"index": index, "box": box, "text": emphasis.words[index].text, "role": _ROLE_LABELS[roles[index]]}
        for index, box in preview.words.items()
    ]
    places = {"words": words, "picture": preview.picture, "photo": photo}
    return {"poster": {"image": preview.image, "aspect": preview.aspect, "rtl": heat.right_to_left, **places}}


@lru_cache(maxsize=4)
def _small(photo: bytes) -> str:
    return data_address(to_jpeg(load_photo(photo, (_PHOTO_SIDE, _PHOTO_SIDE)), quality=80))


def page_view(studio: Studio, scorers: Mapping[str, str]) -> dict[str, Any]:
    shown, work = studio.shown(), studio.work
    return {
        "text": studio.draft.text,
        "reading": _reading(shown.emphasis, shown.heat) if shown.emphasis and shown.heat else None,
        "roles": _ROLE_LABELS,
        "ready": shown.preview is not None,
        "formats": formats(studio.design),
        "undo": bool(studio.history.past),
        "redo": bool(studio.history.future),
        "automatic": automatic(work) == work,
        "brand": bool(studio.brand and studio.brand.applied_to(studio.design) != studio.design),
        "picture": studio.design.picture,
        "has_photo": studio.design.photo is not None,
        "credit": studio.design.photo_credit,
        "controls": controls(studio, scorers),
        "messages": [vars(message) for message in _messages(studio, shown)],
    }


def _reading(emphasis: Emphasis, heat: HeatRow) -> dict[str, Any]:
    return {
        "text": emphasis.text,
        "rtl": heat.right_to_left,
        "scale": scale_label(heat),
        "ramp": ",".join(heat_color(step / (len(RAMP) - 1)) for step in range(len(RAMP))),
        "parts": [
            {"start": part.span.start, "stop": part.span.stop, "role": part.role, "size": part.size}
            for part in emphasis.parts
        ],
        "words": [
            {
                "text": word,
                "value": f"{value:.2f}",
                "color": heat_color(value),
                "on": index in emphasis.selected,
                "fixed": is_punctuation(word),
            }
            for index, (word, value) in enumerate(zip(heat.words, heat.values, strict=True))
        ],
    }


def _messages(studio: Studio, shown: Shown) -> list[Message]:
    messages = [*progress_messages(studio), *(message for _, message in studio.news)]
    messages += [Message("error", reason) for _, reason in studio.refused.values()]
    if shown.error:
        messages.append(Message("error" if studio.draft.text.strip() else "notice", shown.error))
    if shown.needs_download:
        text = "The poster waits for its scorer."
        messages.append(Message("notice", text, _scorer_offer(f"Back to “{DEFAULT_SCORER}”", DEFAULT_SCORER)))
    if shown.emphasis:
        messages += _text_notices(shown.emphasis, studio.draft.scorer)
    return messages + [Message("notice", notice) for notice in (shown.preview.notices if shown.preview else ())]


def _text_notices(emphasis: Emphasis, scorer: str) -> list[Message]:
    other = _scorer_offer("Use the multilingual model", MULTILINGUAL) if scorer != MULTILINGUAL else None
    messages = [Message("notice", notice, other if notice == GUESS else None) for notice in emphasis.notices]
    if "title" not in emphasis.document.roles:
        span = emphasis.parts[0].span
        action = {"do": "role", "text": emphasis.text, "start": span.start, "stop": span.stop, "role": "title"}
        messages.append(Message("notice", "This poster has no title.", ("Make the first part the title", action)))
    return messages


def _scorer_offer(label: str, scorer: str) -> tuple[str, dict[str, Any]]:
    return label, {"do": "set", "name": "scorer", "value": scorer}
