"""The three grids to choose from: styles, bundled pictures, and photos that were found."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import streamlit as st

from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.poster.art.pictures import picture_svg, pictures
from emphasis_core.poster.design import AUTO, Design
from emphasis_core.poster.export import one_copy
from emphasis_core.poster.photos.openverse import Found
from emphasis_core.poster.sheet import gallery
from emphasis_core.poster.sizes import find_size
from emphasis_core.ui.studio.rendering import Preview, data_address
from emphasis_core.ui.studio.searching import search_pictures

GALLERY_SIZE = 12
_MOST_PICTURES = 24
_SUGGESTIONS = 12
_ANY_OCCASION = ("star", "sun", "sparkles", "balloon", "megaphone", "party-popper", "red-heart", "light-bulb")


def gallery_view(emphasis: Emphasis, design: Design, preview: Preview) -> dict[str, Any]:
    size = find_size(design.size)
    # Each look shows the words of the preview's first page.
    plain = replace(one_copy(design), style=AUTO, bleed=False, crop_marks=False)
    looks = _looks(emphasis, replace(plain, keep=preview.design.keep, pages=len(preview.pages)))
    choices = [{"name": name, "label": name, "image": image} for name, image in looks.items()]
    return {"choices": choices, "chosen": preview.design.style, "aspect": size.width / size.height}


@lru_cache(maxsize=12)
def _looks(emphasis: Emphasis, design: Design) -> dict[str, str]:
    """The styles that suit the text best, each with its picture as a data address."""
    found = gallery(emphasis, design, count=GALLERY_SIZE, advance=_give_way)
    return {name: data_address(jpeg) for name, jpeg in found.items()}


def _give_way() -> None:
    """Streamlit ends a run that a newer one has replaced when it next reads the session's state."""
    st.session_state.get("keeper")


def pictures_view(emphasis: Emphasis, preview: Preview, query: str) -> dict[str, Any]:
    """Suggestions for the text, or with a query, what it finds."""
    if query := query.strip():
        names = search_pictures(query)
        caption = f"Pictures of “{query}”" if names else f"There is no picture of “{query}”. Try a plainer word."
    else:
        names, caption = _suggestions(emphasis, preview.design.picture), "Suggestions"
    choices = [
        {"name": name, "label": name.replace("-", " "), "image": _drawn(name)} for name in names[:_MOST_PICTURES]
    ]
    return {"choices": choices, "chosen": preview.design.picture, "aspect": 1, "caption": caption}


def _suggestions(emphasis: Emphasis, present: str) -> list[str]:
    document, known = emphasis.document, pictures()
    named = [name for name in (document.picture, *document.motifs) if name] or [present]
    companions = [other for name in named if name in known for other in known[name].companions]
    return [name for name in dict.fromkeys((*named, *companions, *_ANY_OCCASION)) if name in known][:_SUGGESTIONS]


@lru_cache(maxsize=128)
def _drawn(name: str) -> str:
    return data_address(picture_svg(name).encode(), "image/svg+xml")


def found_view(found: list[Found], design: Design) -> dict[str, Any]:
    choices = [{"name": each.url, "label": each.credit, "image": data_address(each.thumbnail)} for each in found]
    chosen = next((each.url for each in found if each.credit in design.photo_credit.split("\n")), None)
    return {"choices": choices, "chosen": chosen, "aspect": 4 / 3}
