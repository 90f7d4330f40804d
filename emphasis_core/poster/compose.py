"""An Emphasis and a Design in, the Scene out."""

import random
from dataclasses import dataclass, replace

from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.poster.art.backgrounds import BACKGROUNDS
from emphasis_core.poster.art.backgrounds.ground import Ground
from emphasis_core.poster.color import MIN_CONTRAST, contrast, parse_color
from emphasis_core.poster.design import AUTO, Design
from emphasis_core.poster.geometry import Box, bounds
from emphasis_core.poster.layout.badges import Badges
from emphasis_core.poster.layout.stage import LEAST_DETAIL, MARGIN, Stage
from emphasis_core.poster.layout.tokens import make_copy
from emphasis_core.poster.palettes import PALETTES, Palette, own_palette
from emphasis_core.poster.photos.backdrop import Backdrop
from emphasis_core.poster.scene.items import Fill, Item, Scene, Text
from emphasis_core.poster.sizes import MM_PER_INCH, Size, find_size
from emphasis_core.poster.styles import styles
from emphasis_core.poster.suggest import suggest_background, suggest_palette, suggest_style


@dataclass(frozen=True)
class Composition:
    scene: Scene
    design: Design
    """With each "auto" replaced by what was chosen, unless a photo or own colours stand in for it."""
    palette: Palette
    notices: tuple[str, ...]


def safe_box(size: Size) -> Box:
    """The page inside its margins and clear of whatever covers it."""
    page = Box(0, 0, size.width, size.height)
    return page.grown(-MARGIN * page.short).within(page.part(0, size.covered[0], 1, 1 - size.covered[1]))


def compose(emphasis: Emphasis, design: Design, *, resolution: float = 1.0) -> Composition:
    """A `resolution` below 1 gives the same layout with pictures only sharp enough for a thumbnail."""
    design = _resolved(emphasis, design)
    style, size, copy = styles()[design.style], find_size(design.size), make_copy(emphasis)
    bleed = round(size.bleed_mm / MM_PER_INCH * size.dpi) if design.bleed else 0
    page = Box(0, 0, size.width, size.height)
    full, safe = page.grown(bleed), safe_box(size)
    crowding = min(1.0, len(emphasis.text) / 260 + 0.3 * bool(design.logo or design.qr))
    backdrop = None
    if design.photo is not None:
        share = 0.36 + 0.3 * crowding if style.seeks_calm else None
        backdrop = Backdrop(design.photo, page, full, safe, share=share, mirrored=copy.right_to_left)
        safe = backdrop.framing.text
    else:
        floor = BACKGROUNDS[design.background].floor * (1 - 0.45 * crowding) * (1.15 if style.seeks_calm else 0.9)
        safe = safe._replace(bottom=min(safe.bottom, page.height * (1 - floor)))
    if design.colors:
        palette = own_palette(*map(parse_color, design.colors))
    else:
        palette = backdrop.palette if backdrop and design.palette == AUTO else PALETTES[design.palette]

    # Texts differ in their art, but typing on does not reshuffle it.
    salt = f"{design.seed} {emphasis.words[0].text.lower()}"
    stage = Stage(
        page=page,
        full=full,
        safe=safe,
        copy=copy,
        palette=palette,
        random=random.Random(salt),
        strength=design.strength,
        font=design.font,
        badges=Badges(design.logo, design.qr, style.centered),
        on_photo=backdrop is not None,
    )
    items = style.compose(stage) + stage.badge_items
    words = [item for item in items if isinstance(item, Text)]
    notices = _notices(emphasis, design, palette, size, words)
    if backdrop:
        art: list[Item] = [backdrop.picture(words, palette.paper, resolution)]
        if backdrop.enlargement > 3:
            notices.append(
                "The photo has few pixels for this size and may look blurred. A larger copy would be sharper."
            )
    else:
        ground = Ground(
            page=page,
            full=full,
            unit=stage.unit,
            palette=palette,
            random=random.Random(f"background {salt}"),
            taken=_taken(items),
            focus=max(words, key=lambda word: (word.backed, word.index is not None, word.size)).box.center,
            resolution=resolution,
        )
        art = BACKGROUNDS[design.background].draw(ground)
    scene = Scene(size, bleed, palette.paper, (*art, *items), " ".join(word.text for word in emphasis.words))
    return Composition(scene, design, palette, tuple(notices))


def _resolved(emphasis: Emphasis, design: Design) -> Design:
    style, palette, background, seed = design.style, design.palette, design.background, design.seed
    if style == AUTO:
        style = suggest_style(emphasis, seed) if design.photo is None else "photo"
    if design.photo is None:
        if palette == AUTO and not design.colors:
            palette = suggest_palette(emphasis, style, seed)
        if background == AUTO:
            background = suggest_background(emphasis, style, seed)
    return replace(design, style=style, palette=palette, background=background)


def _taken(items: list[Item]) -> list[Box]:
    boxes: list[Box] = []
    for item in items:
        if isinstance(item, Fill):
            boxes += map(bounds, item.polygons)
        else:
            boxes.append(item.box)
    return boxes


def _notices(emphasis: Emphasis, design: Design, palette: Palette, size: Size, words: list[Text]) -> list[str]:
    notices = []
    read = [word for word in words if word.index is not None and emphasis.roles[word.index] != "small-print"]
    if any(word.size < 0.995 * LEAST_DETAIL * min(size.width, size.height) for word in read):
        notices.append(
            "Some words are too small to read from a distance. Shorten the text, or try another style or size."
        )
    for name, color in (("text", palette.ink), ("accent", palette.accent)):
        if (ratio := contrast(color, palette.paper)) < MIN_CONTRAST:
            notices.append(
                f"The {name} colour has a contrast of {int(ratio * 10) / 10}:1 with the background, and needs "
                f"{MIN_CONTRAST}:1 to be read easily. Make one of the two lighter or darker."
            )
    if design.bleed and not size.bleed_mm:
        notices.append("Bleed applies only to the paper sizes a5, a4, a3 and letter, so this poster has none.")
    if design.font:
        borrowed = [
            word.shaped.text
            for word in read
            if emphasis.roles[word.index or 0] == "headline"
            and any(not glyph.font.own and glyph.color is None for glyph in word.shaped.glyphs)
        ]
        if borrowed:
            notices.append(f"Your font lacks characters of “{'”, “'.join(borrowed[:3])}”, so another font draws those.")
    return notices
