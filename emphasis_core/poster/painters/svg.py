"""A Scene as SVG. Glyphs are outlines, so it needs no fonts."""

import base64
from collections.abc import Iterator
from html import escape
from itertools import count

import regex

from emphasis_core.poster.color import to_hex
from emphasis_core.poster.painters.bitmaps import embedded
from emphasis_core.poster.painters.outlines import word_outlines
from emphasis_core.poster.scene.items import Fill, Item, Picture, Scene, Shape, Text
from emphasis_core.poster.scene.paths import IDENTITY, Matrix, path_data, through
from emphasis_core.poster.sizes import MM_PER_INCH


def to_svg(scene: Scene) -> bytes:
    full, clips = scene.full, count(1)
    width, height = f"{full.width:g}", f"{full.height:g}"
    if scene.size.paper_mm:
        width, height = (f"{inches * MM_PER_INCH:.2f}mm" for inches in scene.inches)
    area = f'x="{full.left:g}" y="{full.top:g}" width="{full.width:g}" height="{full.height:g}"'
    language = "" if scene.language == "und" else f' xml:lang="{_text(scene.language)}"'
    parts = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img"{language} '
        f'color-profile="sRGB" width="{width}" height="{height}" '
        f'viewBox="{full.left:g} {full.top:g} {full.width:g} {full.height:g}">',
        f"<title>{_text(scene.title)}</title>",
        f'<clipPath id="page"><rect {area}/></clipPath><g clip-path="url(#page)">',
        f'<rect {area} fill="{to_hex(scene.paper)}"/>',
        *(_element(item, clips) for item in scene.items),
        "</g></svg>\n",
    ]
    return "\n".join(parts).encode()


def _element(item: Item, clips: Iterator[int]) -> str:
    if isinstance(item, Text):
        return _word(item)
    if isinstance(item, Fill):
        return _shape(Shape(item.path, item.color))
    if isinstance(item, Shape):
        return _shape(item)
    if isinstance(item, Picture):
        return _picture(item)
    group = f"<g{_transform(item.matrix)}>{''.join(_element(part, clips) for part in item.items)}</g>"
    if item.clip is None:
        return group
    name = f"clip{next(clips)}"
    return f'<clipPath id="{name}"><path d="{path_data(item.clip)}"/></clipPath><g clip-path="url(#{name})">{group}</g>'


def _word(text: Text) -> str:
    paths = (
        f'<path fill="{to_hex(color)}"{_transform(matrix)} d="{data}"/>' for color, data, matrix in word_outlines(text)
    )
    label = 'aria-hidden="true"' if text.index is None else f'aria-label="{_text(text.shaped.text)}"'
    word = f"<g {label}>{''.join(paths)}</g>"
    if not text.address:
        return word
    area = f'<path fill="none" pointer-events="all" d="{path_data(through(text.outline))}"/>'
    return f'<a xlink:href="{_text(text.address)}">{word}{area}</a>'


def _shape(shape: Shape) -> str:
    look = f'fill="{"none" if shape.fill is None else to_hex(shape.fill)}"' + ' fill-rule="evenodd"' * shape.even_odd
    if shape.stroke is not None and shape.weight > 0:
        look += f' stroke="{to_hex(shape.stroke)}" stroke-width="{shape.weight:g}"'
        look += ' stroke-linecap="round" stroke-linejoin="round"'
    return f'<path {look} d="{path_data(shape.path)}"/>'


def _picture(picture: Picture) -> str:
    (kind, data), box = embedded(picture.image), picture.box
    return (
        f'<image x="{box.left:g}" y="{box.top:g}" width="{box.width:g}" height="{box.height:g}" '
        f'preserveAspectRatio="none" xlink:href="data:image/{kind};base64,{base64.b64encode(data).decode()}"/>'
    )


def _transform(matrix: Matrix) -> str:
    return "" if matrix == IDENTITY else f' transform="matrix({" ".join(f"{value:g}" for value in matrix)})"'


def _text(text: str) -> str:
    return escape(regex.sub(r"[\p{Cc}\p{Cs}\ufffe\uffff]", "", text))
