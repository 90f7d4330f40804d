"""What the browser draws, as plain values: the poster's pages with their words' places, and the heatmap."""

from collections.abc import Mapping
from typing import Any

from emphasis_core.emphasis.heatmap import RAMP, HeatRow, heat_color, scale_label
from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.poster.design import Design
from emphasis_core.reading.document import ROLES
from emphasis_core.reading.words import is_punctuation
from emphasis_core.ui.studio.actions import automatic
from emphasis_core.ui.studio.controls import controls
from emphasis_core.ui.studio.downloads import formats
from emphasis_core.ui.studio.messages import messages
from emphasis_core.ui.studio.rendering import Page, Shown, small_copy
from emphasis_core.ui.studio.state import Studio

_ROLE_LABELS: dict[str, str] = {role: role.replace("-", " ").capitalize() for role in ROLES} | {
    "note": "Small print",
    "action": "Contact or action",
}
_PHOTO_SIDE = 320


def poster_view(studio: Studio, session: str) -> dict[str, Any]:
    """Sent by itself and first, unless the browser has it."""
    poster = _poster(studio.shown())
    return {"session": session, "number": studio.renders, "poster": poster}


def _poster(shown: Shown) -> dict[str, Any] | None:
    preview, emphasis, heat = shown.preview, shown.emphasis, shown.heat
    if not (preview and emphasis and heat):
        return None
    pages = [_page(page, emphasis, preview.design) for page in preview.pages]
    return {"pages": pages, "aspect": preview.aspect, "rtl": heat.right_to_left, "drag": preview.upright}


def _page(page: Page, emphasis: Emphasis, design: Design) -> dict[str, Any]:
    roles = emphasis.document.roles
    words = [
        {"index": index, "box": box, "text": emphasis.words[index].text, "role": _ROLE_LABELS[roles[index]]}
        for index, box in page.words.items()
    ]
    photos = [
        place._asdict() | {"image": small_copy("photo", design.photos[place.number], _PHOTO_SIDE)}
        for place in page.photos
    ]
    return {"image": page.image, "words": words, "picture": None if photos else page.picture, "photos": photos}


def page_view(studio: Studio, scorers: Mapping[str, str]) -> dict[str, Any]:
    shown, work = studio.shown(), studio.work
    return {
        "text": studio.draft.text,
        "reading": _reading(studio, shown.emphasis, shown.heat) if shown.emphasis and shown.heat else None,
        "roles": _ROLE_LABELS,
        "ready": shown.preview is not None,
        "formats": formats(studio.design),
        "undo": bool(studio.history.past),
        "redo": bool(studio.history.future),
        "automatic": automatic(work) == work,
        "picture": studio.design.picture,
        "photos": len(studio.design.photos),
        "credit": "; ".join(filter(None, studio.design.photo_credit.split("\n"))),
        "controls": controls(studio, scorers),
        "messages": [vars(message) for message in messages(studio)],
    }


def _reading(studio: Studio, emphasis: Emphasis, heat: HeatRow) -> dict[str, Any]:
    left_out, selected = studio.shown().left_out, set(emphasis.selected)
    stuck = {studio.stuck[1]: studio.stuck[2]} if studio.stuck and studio.stuck[0] is studio.work else {}
    return {
        "text": emphasis.text,
        "rtl": heat.right_to_left,
        "scale": scale_label(heat),
        "ramp": ",".join(heat_color(step / (len(RAMP) - 1)) for step in range(len(RAMP))),
        "parts": [
            {
                "start": part.span.start,
                "stop": part.span.stop,
                "role": part.role,
                "size": part.size,
                "out": not left_out.isdisjoint(part.span),
                "stuck": stuck.get(part.span.start, ""),
            }
            for part in emphasis.parts
        ],
        "words": [
            {
                "text": word,
                "value": f"{value:.2f}",
                "color": heat_color(value),
                "on": index in selected and index not in left_out,
                "out": index in left_out,
                "fixed": is_punctuation(word),
            }
            for index, (word, value) in enumerate(zip(heat.words, heat.values, strict=True))
        ],
    }
