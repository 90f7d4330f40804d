"""What must hold of every poster, and the texts and pictures that the poster tests share."""

import io
import json
import re
import unicodedata
from dataclasses import replace
from importlib.resources import files
from itertools import groupby, pairwise, takewhile
from pathlib import Path

import numpy as np
from PIL import Image

from emphasis_core import analyze
from emphasis_core.emphasis.selection import select
from emphasis_core.poster.compose import safe_box
from emphasis_core.poster.geometry import bounds
from emphasis_core.poster.layout.passages import PLAIN_BULLETS
from emphasis_core.poster.painters.raster import paint
from emphasis_core.poster.scene.items import Fill, Text
from emphasis_core.poster.styles import styles
from emphasis_core.reading.blocks import Status
from emphasis_core.reading.reader import read
from emphasis_core.reading.structure import with_parts
from emphasis_core.reading.tree import with_blocks

# All scenes share one arrangement, so two stand for them here. test_sceneries.py checks each one's drawing.
STYLES = [name for name, style in styles().items() if not style.scenic or name in ("fair", "bake")]
FIXTURES = Path(__file__).parents[1] / "fixtures"
BRIEFS = [json.loads(line) for line in (FIXTURES / "briefs.jsonl").read_text(encoding="utf-8").splitlines()]
# Model-written, like the briefs.
TEXTS = [line.replace("\\n", "\n") for line in (FIXTURES / "texts.txt").read_text(encoding="utf-8").splitlines()]

# A text of each purpose with its parts, and a picture. Model-written.
FLYERS = {
    "event": (
        "{kicker}The Corn Exchange presents\n{title}Autumn Folk Night\n{item}Night Ferry\n{item}Salt Choir\n"
        "{when}Fri 17 Oct 7:30pm\n{where}The Old Chapel\n{price}£8\n{action}Book at example.org/folk",
        "guitar",
    ),
    "offer": (
        "{title}City bikes\n{old-price}Was £420, {price}now £299\n{when}Until 30 April\n{note}*One each",
        "bicycle",
    ),
    "advert": (
        "{title}Maths tutor\n{item}- Ages 11 to 18\n{item}- At your home or online\n{action}Call 07700 900117",
        "abacus",
    ),
    "table": (
        "{title}Menu\n{heading}COFFEE\n{label}Latte {value}£3\n{label}Flat white {value}£3.40\n"
        "{heading}CAKES\n{label}Brownie {value}£3\n{body}with walnuts\n{label}Scone {value}£2.80",
        "hot-beverage",
    ),
    "list": (
        "{title}In Room 7\n{item}1. Listen when others speak\n{item}2. Raise your hand\n{item}3. Tidy up",
        "pencil",
    ),
    "prohibition": ("{title}No cycling\n{subtitle}on the platform or the footbridge", "bicycle"),
    "warning": ("{kicker}DANGER\n{title}High voltage\n{body}Keep this door shut", "high-voltage"),
    "notice": ("{title}Rooms 1-4 →\n{body}← Toilets", "door"),
    "lost": ("{title}LOST DOG\n{price}£100 REWARD\n{action}Call 07700 900123", "dog"),
    "quote": ('{title}★★★★★\n"They fixed my laptop in one hour."\n{credit}- A regular customer', "laptop"),
    "greeting": ("{title}Happy birthday, Gran!\n{credit}From all of us", "birthday-cake"),
    "certificate": (
        "{title}Certificate of Merit\n{body}awarded to\n{name}Maya Lind\n{credit}The head teacher",
        "medal",
    ),
    "message": ("{title}Be the reason someone smiles today", "sun"),
}


def flyer(purpose, **options):
    tagged, picture = FLYERS[purpose]
    return labelled(tagged, purpose, **{"picture": picture, **options})


def sample_photo(name="coffee.png"):
    """One of scikit-image's CC0 and public-domain pictures."""
    return (files("skimage") / "data" / name).read_bytes()


def saved(image, format, **options):
    buffer = io.BytesIO()
    image.save(buffer, format, **options)
    return buffer.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))


def labelled(tagged, purpose, *, tone="plain", picture=None, **options):
    """The Emphasis of a text whose parts are given, as in "{title}Bake sale {when}Friday"."""
    text, offsets = "", []
    for role, part in re.findall(r"\{([a-z-]+)\}([^{]*)", tagged):
        offsets.append((len(text), role))
        text += part
    document = read(text)
    firsts = {word.start: index for index, word in enumerate(document.words)}
    document = with_parts(replace(document, purpose=purpose), [(firsts[offset], role) for offset, role in offsets])
    parts = tuple(replace(part, keep="needed", twin=False) for part in document.parts)
    document = with_blocks(replace(document, parts=parts, tone=tone, picture=picture, safety=None))
    return select(document, analyze(text).scores, **options)


def _plain(word):
    """Without what a typesetter may change: case, the accents of capitals, and the shapes of quotes."""
    word = unicodedata.normalize("NFKD", word.replace("ẞ", "ß").upper())
    return "".join(
        c for c in word.translate(str.maketrans("‘’“”", "''\"\"")) if unicodedata.category(c) not in ("Mn", "Cf")
    )


def _check_spelling(document, index, pieces, scene):
    """Only a separator between two parts may go undrawn. A bullet and an opening quotation mark may be drawn anew."""
    typed, part = _plain(document.spellings[index]), next(part for part in document.parts if index in part.span)
    allowed = {typed}
    if index in document.separators:
        allowed.add(typed.rstrip(typed[-1]))
    if index in document.bullets:
        allowed.add("" if typed in PLAIN_BULLETS else typed.strip("().:-"))
    # A line to write on, and the box of a task, are drawn as shapes.
    if document.kinds.get(index) == "blank" or (index in document.bullets and typed in "☐☑"):
        allowed.add("")
    if part.role == "credit":
        allowed |= {re.sub(r"^(--|[-–~])", "—", each) for each in allowed}
    if any(isinstance(item, Text) and item.index is None and item.shaped.text in "“”" for item in scene.items):
        allowed |= {each.removeprefix('"') for each in allowed}
    # A piece that closes a line may have gained a hyphen.
    texts = [_plain(piece.shaped.text) for piece in pieces]
    drawn = "".join(re.escape(text.removesuffix("-")) + "-?" * text.endswith("-") for text in texts[:-1])
    assert any(re.fullmatch(drawn + re.escape("".join(texts[-1:])), each) for each in allowed), (
        f"{typed} became {texts}"
    )


def check_layout(emphasis, scene):
    words, document = scene.words, emphasis.document
    pieces = {index: list(group) for index, group in groupby(words, lambda word: word.index)}
    for index in range(len(document.words)):
        _check_spelling(document, index, pieces.get(index, []), scene)
    safe = safe_box(scene.size).grown(0.51)
    boxes = sorted(((word.box, word) for word in words), key=lambda pair: pair[0].top)
    for number, (box, word) in enumerate(boxes):
        assert all(glyph.id for glyph in word.shaped.glyphs), f"{word.shaped.text} has a missing glyph"
        assert word.size > 0
        assert box.within(safe) == box, f"{word.shaped.text} is outside the margins"
        for other_box, other in takewhile(lambda pair, box=box: pair[0].top < box.bottom, boxes[number + 1 :]):
            if box.touches(other_box):
                apart = not _upright(word, word.slant).touches(_upright(other, word.slant).grown(-0.01))
                assert apart, f"{word.shaped.text} and {other.shaped.text} overlap"
    assert set(emphasis.selected) & set(pieces) <= {word.index for word in words if word.emphasized}
    # Arrows, stars and bullets are drawn as pictures are, apart from the words around them.
    signs = {phrase.span.start for phrase in document.phrases if phrase.kind == "arrow"} | document.bullets
    # A status may leave its paragraph, as a whole sentence.
    statuses = {n for block in document.blocks if isinstance(block, Status) for n in block.run.span}
    for part in document.parts:
        own = [
            word for n in part.span if n not in signs for word in pieces.get(n, []) if word.shaped.text[0] not in "★☆⭐"
        ]
        for one, following in pairwise(own):
            above = _upright(following, one.slant).bottom < _upright(one, one.slant).top
            beside = not (one.box.left < following.box.right and following.box.left < one.box.right)
            moved = (one.index in statuses) != (following.index in statuses)
            assert not above or beside or moved, f"{following.shaped.text} stands above {one.shaped.text}"
        if signs.isdisjoint(set(part.span) - document.bullets):
            least = min((word.size for word in own if word.emphasized), default=np.inf)
            assert all(word.size < least for word in own if not word.emphasized), f"{part.text} has a large plain word"


def _upright(word, slant):
    word = replace(word, arc=None)
    return bounds([(x, y - slant * x) for x, y in word.outline])


def luminance(pixels):
    values = np.asarray(pixels, float) / 255
    return np.where(values <= 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4) @ (0.2126, 0.7152, 0.0722)


def struck_by(item, words):
    """The words that an item strikes through: it is a thin bar in their colour, across the whole of each."""
    if not isinstance(item, Fill) or len(item.polygons) != 1:
        return []
    bar = bounds(item.polygons[0])
    thin = (word for word in words if word.color == item.color and 0.07 * word.size < bar.height < 0.09 * word.size)
    return [word for word in thin if bar.touches(word.box) and bar.left < word.box.left < word.box.right < bar.right]


def worst_contrast(scene, scale=1.0):
    """Paint the poster without its words, and compare each word's colour with every pixel that its glyphs cover."""
    art = tuple(item for item in scene.items if not (isinstance(item, Text) and item.index is not None))
    art = tuple(item for item in art if not struck_by(item, scene.words))
    behind = np.asarray(paint(replace(scene, items=art), scale))
    ratios = []
    for color in {word.color for word in scene.words}:
        inked = [replace(word, color=(255, 255, 255)) for word in scene.words if word.color == color]
        inked = [word for word in inked if any(glyph.color is None for glyph in word.shaped.glyphs)]
        covered = np.asarray(paint(replace(scene, paper=(0, 0, 0), items=tuple(inked)), scale))[..., 0] > 0
        if covered.any():
            ratio = (luminance(behind[covered]) + 0.05) / (luminance(color) + 0.05)
            ratios.append(np.maximum(ratio, 1 / ratio).min())
    return min(ratios)
