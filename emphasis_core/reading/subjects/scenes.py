"""Chooses the scene that a text surely calls for. Each has a file in resources/subjects/scenes."""

from collections.abc import Sequence

from emphasis_core.reading.document import Document, Gravity
from emphasis_core.reading.subjects.cues import scene_files, terms_of
from emphasis_core.reading.subjects.mentions import Mention, subjects_named
from emphasis_core.reading.subjects.rules import Rules, is_general

_PURPOSES = ("event", "offer", "advert", "table", "list", "greeting", "notice")
"""A scene would make light of a sign, and take a quotation's figures of speech at their word."""
_TELLING = ("title", "kicker", "subtitle", "body", "heading")
"""A venue, a credit or small print says little of the subject."""
_BRIEF = 8
"""In a title of more words, one that has several meanings says too little."""


def gravity_of(document: Document, rules: Rules) -> Gravity:
    if not rules.contexts.isdisjoint(("grief", "harm")):
        return "grave"
    heads = {n for part in document.parts if part.role in ("title", "kicker", "subtitle") for n in part.span}
    listed = {n for part in document.parts if part.role in ("item", "label", "value") for n in part.span}
    kinds = [each.kind for each in document.negations if each.cue.start in heads]
    cancelled = any(each.kind == "cancellation" and each.cue.start not in listed for each in document.negations)
    closed = "verdict" in kinds and document.purpose != "table"
    ruling = document.purpose in ("notice", "list") and "order" in kinds
    return "serious" if cancelled or closed or ruling or rules.contexts & {"allergy", "rules"} else "light"


def scene_of(document: Document, contexts: Sequence[Mention], rules: Rules) -> str | None:
    """The scene that the headline names, or else the one of the text's picture, or else one that the rest names.

    A general scene, such as that of a meeting, gives way to any that shows the subject itself.
    """
    if document.purpose not in _PURPOSES or gravity_of(document, rules) == "grave":
        return None
    files, picture = scene_files(), document.picture
    named = [each for each in subjects_named(document, contexts, "scene") if not _is_passing(document, each)]
    general = {name for name, file in files.items() if file.get("general")}
    pictured = [name for name, file in files.items() if picture in file.get("pictures", "").split()]
    # A plate stands for any meal, so it needs a word of the scene's own.
    if picture and is_general(picture):
        pictured = [
            name
            for name in pictured
            if name in general or any(each.target == name and each.part.role in _TELLING for each in named)
        ]
    # "Fair" alone may be a fair of anything, and the picture then says of what.
    specific = picture is not None and not is_general(picture)
    titled = sorted((each for each in named if each.part.role == "title"), key=lambda each: -len(each.terms))
    headlined = [each.target for each in (*titled, *named) if each.in_headline and not each.weak]
    weak = [each.target for each in titled if each.weak and len(each.part.span) <= _BRIEF]
    hinted = [name for name in weak if name in general or not specific]
    plain = [each.target for each in named if not each.weak and not specific]
    told = [each.target for each in named if not each.weak and each.part.role in _TELLING]
    sole = len(set(told) - general) == 1 and document.purpose == "event" and not specific
    options = [
        *(each.target for each in titled if not each.weak and each.target not in general),
        *(name for name in (*pictured, *headlined) if name not in general),
        *(name for name in hinted if name not in general),
        *headlined,
        *(name for name in plain if plain.count(name) > 1 and name not in general),
        *pictured,
        *hinted,
        *(name for name in told if name in general or (sole and _is_phrase(name, named))),
    ]
    suited = (name for name in options if document.purpose != "notice" or files[name].get("notices"))
    permitted = (name for name in suited if all(map(rules.permit, files[name]["shows"].split())))
    return next((name for name in permitted if not _contradicts(document, files[name].get("unless", ""))), None)


def _contradicts(document: Document, listing: str) -> bool:
    """Whether the text holds one of these phrases, in the singular or the plural."""
    text = f" {' '.join(terms_of(document.printed))} "
    return any(f" {' '.join(each.split())}{end} " in text for each in listing.split(",") if each for end in ("", "s"))


def _is_phrase(name: str, named: Sequence[Mention]) -> bool:
    """Several words, such as "pub quiz", seldom mean anything else."""
    return any(each.target == name and len(each.terms) > 1 and not each.weak for each in named)


def _is_passing(document: Document, mention: Mention) -> bool:
    """Whether it is only part of a name, in a sentence that a poster can do without, as a sponsor's is."""
    return mention.part.keep != "needed" and document.kinds.get(mention.span.start) == "name"
