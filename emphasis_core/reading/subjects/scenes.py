"""Chooses the scene that a text surely calls for. Each has a file in resources/subjects/scenes."""

from collections.abc import Sequence

from emphasis_core.reading.document import Document
from emphasis_core.reading.subjects.cues import scene_files
from emphasis_core.reading.subjects.mentions import Mention, subjects_named
from emphasis_core.reading.subjects.rules import Rules, is_general

_PURPOSES = ("event", "offer", "advert", "table", "list", "greeting")
"""A scene would make light of a sign or a notice, and take a quotation's figures of speech at their word."""


def scene_of(document: Document, contexts: Sequence[Mention], rules: Rules) -> str | None:
    """The scene that the headline names, or else the one of the text's picture, or else one that is named twice."""
    if document.purpose not in _PURPOSES:
        return None
    files, picture = scene_files(), document.picture
    named = subjects_named(document, contexts, "scene")
    pictured = [name for name, file in files.items() if picture in file.get("pictures", "").split()]
    # "Fair" alone may be a fair of anything, and the picture then says of what.
    specific = picture is not None and not is_general(picture)
    titled = [each for each in named if each.part.role == "title"]
    plain = [each.target for each in named if not each.weak]
    options = [
        *(each.target for each in sorted(titled, key=lambda each: -len(each.terms)) if not each.weak),
        *(each.target for each in named if each.in_headline and not each.weak),
        *pictured,
        *(each.target for each in titled if not specific),
        *(name for name in plain if plain.count(name) > 1 and not specific),
    ]
    # Of the scenes that a text names, only one that may be shown is taken. Under grief that is seldom any.
    return next((name for name in options if all(map(rules.permit, files[name]["shows"].split()))), None)
