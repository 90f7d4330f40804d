"""The page's controls, described as data. controls.js draws them, and settings.py takes their values."""

from collections.abc import Iterable, Mapping
from typing import Any

from emphasis_core.poster.art.backgrounds import BACKGROUNDS
from emphasis_core.poster.design import AUTO, INKS, PER_SHEET
from emphasis_core.poster.palettes import PALETTES
from emphasis_core.poster.photos import openverse
from emphasis_core.poster.photos.decode import MAX_IMAGE_BYTES
from emphasis_core.poster.sizes import SIZES, size_label
from emphasis_core.poster.styles import styles
from emphasis_core.poster.type.fonts import MAX_FONT_BYTES
from emphasis_core.poster.type.pairings import PAIRINGS, USUAL
from emphasis_core.reading.document import PURPOSES
from emphasis_core.saved.archive import MAX_DESIGN_BYTES
from emphasis_core.ui.frame import SCORER_HELP
from emphasis_core.ui.studio.settings import COLORS, CUSTOM, colors_of
from emphasis_core.ui.studio.state import Studio

Control = dict[str, Any]
_MOST_WORDS = 12


def controls(studio: Studio, scorers: Mapping[str, str]) -> dict[str, Any]:
    """`scorers` has the label of each scorer in the menu."""
    draft = studio.draft
    counts = {None: "Automatic"} | {count: str(count) for count in sorted({*range(_MOST_WORDS + 1), draft.top or 0})}
    return {
        "emphasis": [
            _menu("top", "Words to emphasise (m)", draft.top, counts),
            _menu("scorer", "Scorer", draft.scorer, scorers) | {"help": SCORER_HELP},
        ],
        "main": _main(studio),
        "panels": {
            "Photo and background": _photo(studio),
            "Fonts and colours": _type(studio),
            "Logo and QR code": _badges(studio),
            "Printing": _printing(studio),
            "My brand": _brand(studio),
            "Share or reopen": _sharing(),
        },
    }


def _main(studio: Studio) -> list[Control]:
    design, emphasis = studio.design, studio.shown().emphasis
    read_as = emphasis.purpose if emphasis and not studio.draft.purpose else None
    palette = _choice(studio, "palette", "Palette", _named(PALETTES))
    if design.colors:
        palette |= {"value": CUSTOM, "options": [*palette["options"], (CUSTOM, "Your own colours")]}
    sizes = {name: size_label(name) for name in SIZES} | {CUSTOM: "Another size…"}
    typed = _field(studio, "typed_size", "Width x height", design.size, "100x150mm, 11x17in or 1600x900")
    return [
        _menu("purpose", "Purpose", studio.draft.purpose, {None: _automatic(read_as), **_named(PURPOSES)}),
        _menu("size", "Size", design.size if design.size in SIZES else CUSTOM, sizes),
        *(
            []
            if design.size in SIZES
            else [typed, _note("typed_size_note", "In mm, cm or in for paper, or in pixels.")]
        ),
        _choice(studio, "style", "Style", _named(styles())),
        palette,
    ]


def _photo(studio: Studio) -> list[Control]:
    emphasis = studio.shown().emphasis
    query = openverse.query_for(emphasis) if emphasis else ""
    return [
        _upload("photo", "Your photo", "JPEG, PNG, WebP, HEIC or TIFF", MAX_IMAGE_BYTES),
        *_removal(studio, "photo"),
        {"kind": "search", "name": "find_photos", "label": "Or search for public-domain photos of", "value": query},
        _note("openverse", f"This sends the words above, and nothing else, to openverse.org. {openverse.NOTICE}"),
        {"kind": "slot", "name": "found"},
        *([] if studio.design.photo else [_choice(studio, "background", "Background art", _named(BACKGROUNDS))]),
    ]


def _type(studio: Studio) -> list[Control]:
    design = studio.design
    pairings = {USUAL: "The style's own"} | {name: f"{name}: {each.description}" for name, each in PAIRINGS.items()}
    pickers = zip(COLORS, ("Background", "Text", "Accent"), colors_of(studio), strict=True)
    return [
        _choice(studio, "pairing", "Font pairing", pairings),
        _slider("strength", "Emphasis strength", design.strength, (0.4, 2.0)),
        *({"kind": "color", "name": name, "label": label, "value": value} for name, label, value in pickers),
        *([_button("Back to the palette", do="set", name="colors", value=None)] if design.colors else []),
        _upload("font", "Your own font", "TTF, OTF, WOFF or WOFF2", MAX_FONT_BYTES),
        *_removal(studio, "font"),
        _switch("marks", "Read *stars*, ~tildes~ and a leading # as marks", studio.draft.marks),
    ]


def _badges(studio: Studio) -> list[Control]:
    design = studio.design
    return [
        _upload("logo", "Your logo", "SVG, PNG, JPEG, WebP or TIFF", MAX_IMAGE_BYTES),
        *([_slider("logo_size", "Logo size", design.logo_size, (0.5, 2.0))] if design.logo else []),
        *_removal(studio, "logo"),
        _field(studio, "qr", "Link for a QR code", design.qr or "", "https://"),
    ]


def _printing(studio: Studio) -> list[Control]:
    design = studio.design
    return [
        _choice(studio, "ink", "Ink", INKS),
        _menu("per_sheet", "On each sheet", design.per_sheet, PER_SHEET),
        _switch("bleed", "Add a printer's bleed", design.bleed),
        _switch("crop_marks", "Add crop marks", design.crop_marks),
    ]


def _brand(studio: Studio) -> list[Control]:
    if not studio.brand:
        about = "Save the colours, logo and font that you chose, to apply them to any poster, in Bulk too."
        return [_note("brand", about), _button("Save as my brand", do="save_brand")]
    return [
        _note("brand", f"Saved in this browser: {', '.join(studio.brand.groups)}."),
        _button("Save as my brand", do="save_brand"),
        _button("Delete my brand", do="forget_brand"),
    ]


def _sharing() -> list[Control]:
    about = (
        "This page's address holds the text and the settings: copy it to share them. "
        "To pass on a photo, a logo or a font too, choose More formats, then Save design."
    )
    return [_note("sharing", about), _upload("design", "Open a saved design", "A .emphasis file", MAX_DESIGN_BYTES)]


def _automatic(resolved: str | None) -> str:
    return f"Automatic ({resolved})" if resolved and resolved not in (AUTO, USUAL) else "Automatic"


def _named(names: Iterable[str]) -> dict[Any, str]:
    return {name: name for name in names}


def _choice(studio: Studio, name: str, label: str, options: Mapping[str, str]) -> Control:
    """A menu for a field of the Design that may be automatic. It then names what was chosen."""
    value, preview = getattr(studio.design, name), studio.shown().preview
    resolved = getattr(preview.design, name) if preview and value == AUTO else None
    return _menu(name, label, value, {AUTO: _automatic(resolved), **options})


def _menu(name: str, label: str, value: object, options: Mapping[Any, str]) -> Control:
    return {"kind": "menu", "name": name, "label": label, "value": value, "options": list(options.items())}


def _field(studio: Studio, name: str, label: str, value: str, example: str) -> Control:
    typed, refusal = studio.refused.get(name, (value, ""))
    return {"kind": "field", "name": name, "label": label, "value": typed, "example": example, "invalid": bool(refusal)}


def _slider(name: str, label: str, value: float, limits: tuple[float, float]) -> Control:
    return {"kind": "slider", "name": name, "label": label, "value": value, "limits": limits}


def _switch(name: str, label: str, value: bool) -> Control:
    return {"kind": "switch", "name": name, "label": label, "value": value}


def _upload(name: str, label: str, formats: str, limit: int) -> Control:
    return {"kind": "upload", "name": name, "label": label, "formats": formats, "limit": limit}


def _removal(studio: Studio, name: str) -> list[Control]:
    return [_button(f"Remove the {name}", do="remove", name=name)] if getattr(studio.design, name) else []


def _button(label: str, **action: object) -> Control:
    return {"kind": "button", "name": label, "action": action}


def _note(name: str, text: str) -> Control:
    return {"kind": "note", "name": name, "text": text}
