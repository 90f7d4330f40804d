"""The page's controls, described as data. controls.js draws them, and settings.py takes their values."""

from collections.abc import Iterator, Mapping
from typing import Any

from emphasis_core.poster.design import AUTO, SETTINGS
from emphasis_core.poster.names import FROM_LOGO
from emphasis_core.poster.photos import openverse
from emphasis_core.poster.photos.brand import logo_palette
from emphasis_core.poster.photos.decode import MAX_IMAGE_BYTES
from emphasis_core.poster.settings import Colors, Count, Files, Name, Number, Switch, as_tuple
from emphasis_core.poster.sizes import SIZES, size_label
from emphasis_core.poster.type.fonts import MAX_FONT_BYTES
from emphasis_core.poster.type.pairings import USUAL
from emphasis_core.reading.document import PURPOSES
from emphasis_core.saved.archive import MAX_DESIGN_BYTES
from emphasis_core.ui.frame import SCORER_HELP
from emphasis_core.ui.studio.rendering import small_copy
from emphasis_core.ui.studio.searching import query_for
from emphasis_core.ui.studio.settings import COLORS, CUSTOM, colors_of
from emphasis_core.ui.studio.state import Studio

Control = dict[str, Any]
_MOST_WORDS = 12
_UPLOADS = {
    "photo": ("JPEG, PNG, WebP, AVIF, GIF, HEIC or TIFF", MAX_IMAGE_BYTES),
    "logo": ("SVG, PNG, JPEG, WebP, AVIF, GIF or TIFF", MAX_IMAGE_BYTES),
    "font": ("TTF, OTF, WOFF or WOFF2", MAX_FONT_BYTES),
    "design": ("A .emphasis file", MAX_DESIGN_BYTES),
}
_TILE_SIDE = 96


def controls(studio: Studio, scorers: Mapping[str, str]) -> dict[str, Any]:
    """`scorers` has the label of each scorer in the menu."""
    draft, emphasis = studio.draft, studio.shown().emphasis
    counts = {None: "Automatic"} | {count: str(count) for count in sorted({*range(_MOST_WORDS + 1), draft.top or 0})}
    purposes = {None: _automatic(emphasis.purpose if emphasis and not draft.purpose else None)}
    marks = _switch("marks", "Read Markdown, such as *stars* and a leading #, as marks", draft.marks)
    return {
        "first": [*_declared(studio, "first"), *_typed_size(studio), *_tiles(studio), *_for_logo(studio)],
        "main": [
            _menu("purpose", "Purpose", draft.purpose, purposes | {name: name for name in PURPOSES}),
            *_declared(studio, "look"),
            _menu("top", "Words to emphasise (m)", draft.top, counts),
            _menu("scorer", "Scorer", draft.scorer, scorers) | {"help": SCORER_HELP},
        ],
        "panels": {
            "Photo search and background": [*_search(studio), *_declared(studio, "photo")],
            "Fonts and colours": [*_declared(studio, "type"), marks],
            "QR code": [*_declared(studio, "qr")],
            "Printing": [*_declared(studio, "printing")],
            "My brand": _brand(studio),
            "Share or reopen": _sharing(),
        },
    }


def _declared(studio: Studio, panel: str) -> Iterator[Control]:
    """The controls of the Design's settings that stand in a panel, unless they would do nothing."""
    design = studio.design
    for name, setting in SETTINGS.items():
        if setting.panel == panel and not (name == "background" and design.photo):
            yield from _controls_of(studio, name)


def _controls_of(studio: Studio, name: str) -> Iterator[Control]:
    value, label = getattr(studio.design, name), SETTINGS[name].label
    match SETTINGS[name].values:
        case Name() if name == "size":
            sizes = {name: size_label(name) for name in SIZES} | {CUSTOM: "Another size…"}
            yield _menu(name, label, value if value in SIZES else CUSTOM, sizes)
        case Name(labels) if name == "palette" and studio.design.colors:
            yield _menu(name, label, CUSTOM, {AUTO: "Automatic", **labels(), CUSTOM: "Your own colours"})
        case Name(labels):
            yield _menu(name, label, value, _automatic_option(studio, name, labels()) | dict(labels()))
        case Count(labels=numbers, automatic=automatic):
            options = _automatic_option(studio, name, numbers) if automatic else {}
            options |= dict(numbers)
            yield _menu(name, label, value, options | {value: options.get(value, str(value))})
        case Number(low, high):
            yield {"kind": "slider", "name": name, "label": label, "value": value, "limits": (low, high)}
        case Switch():
            yield _switch(name, label, value)
        case Colors():
            for part, title, color in zip(COLORS, ("Background", "Text", "Accent"), colors_of(studio), strict=True):
                yield {"kind": "color", "name": part, "label": title, "value": color}
            yield from [_button("Back to the palette", do="set", name=name, value=None)] if value else []
        case Files(most):
            yield _upload(name, label, most)
            yield from [_button(f"Remove the {name}", do="remove", name=name)] if value and most == 1 else []
        case _:
            yield _field(studio, name, label, value or "", "https://")


def _typed_size(studio: Studio) -> list[Control]:
    size, example = studio.design.size, "100x150mm, 11x17in or 1600x900"
    note = _note("typed_size_note", "In mm, cm or in for paper, or in pixels.")
    return [] if size in SIZES else [_field(studio, "typed_size", "Width x height", size, example), note]


def _tiles(studio: Studio) -> Iterator[Control]:
    """The photos and the logos that the poster has, with room for more."""
    for name, setting in SETTINGS.items():
        if isinstance(setting.values, Files) and setting.values.most > 1:
            files, most = as_tuple(getattr(studio.design, name)), setting.values.most
            if files:
                images = [small_copy(name, data, _TILE_SIDE) for data in files]
                yield {"kind": "tiles", "name": name, "images": images, "most": most, "limit": _UPLOADS[name][1]}


def _for_logo(studio: Studio) -> Iterator[Control]:
    design = studio.design
    if design.logos:
        yield from _declared(studio, "logo")
        if (design.palette != FROM_LOGO or design.colors) and logo_palette(design.logos[0]):
            yield _button("Use the logo's colours", do="set", name="palette", value=FROM_LOGO)


def _search(studio: Studio) -> list[Control]:
    emphasis = studio.shown().emphasis
    query = query_for(emphasis) if emphasis else ""
    return [
        {"kind": "search", "name": "find_photos", "label": "Search for public-domain photos of", "value": query},
        _note("openverse", f"This sends the words above, and nothing else, to openverse.org. {openverse.NOTICE}"),
        {"kind": "slot", "name": "found"},
    ]


def _brand(studio: Studio) -> list[Control]:
    if not studio.brand:
        about = "Save the colours, logo and font that you chose, to apply them to any poster, in Bulk too."
        return [_note("brand", about), _button("Save as my brand", do="save_brand")]
    return [
        _note("brand", f"Saved in this browser: {', '.join(studio.brand.groups)}."),
        _button("Apply my brand", do="apply_brand"),
        _button("Save as my brand", do="save_brand"),
        _button("Delete my brand", do="forget_brand"),
    ]


def _sharing() -> list[Control]:
    about = (
        "Copy link gives a link that holds the text and the settings. This page's own address holds neither. "
        "To pass on photos, logos or a font too, choose More formats, then Save design."
    )
    return [_note("sharing", about), _upload("design", "Open a saved design", 1)]


def _automatic(resolved: str | None) -> str:
    return f"Automatic ({resolved})" if resolved and resolved not in (AUTO, USUAL) else "Automatic"


def _automatic_option(studio: Studio, name: str, labels: Mapping[Any, str]) -> dict[Any, str]:
    """While it is chosen, it names what it stands for."""
    preview = studio.shown().preview
    resolved = getattr(preview.design, name) if preview and getattr(studio.design, name) == AUTO else AUTO
    return {
        AUTO: _automatic(labels.get(resolved, str(resolved)).partition(":")[0].lower() if resolved != USUAL else "")
    }


def _menu(name: str, label: str, value: object, options: Mapping[Any, str]) -> Control:
    return {"kind": "menu", "name": name, "label": label, "value": value, "options": list(options.items())}


def _field(studio: Studio, name: str, label: str, value: str, example: str) -> Control:
    typed, refusal = studio.refused.get(name, (value, ""))
    return {"kind": "field", "name": name, "label": label, "value": typed, "example": example, "invalid": bool(refusal)}


def _switch(name: str, label: str, value: bool) -> Control:
    return {"kind": "switch", "name": name, "label": label, "value": value}


def _upload(name: str, label: str, most: int) -> Control:
    formats, limit = _UPLOADS[name]
    return {"kind": "upload", "name": name, "label": label, "formats": formats, "limit": limit, "most": most}


def _button(label: str, **action: object) -> Control:
    return {"kind": "button", "name": label, "action": action}


def _note(name: str, text: str) -> Control:
    return {"kind": "note", "name": name, "text": text}
