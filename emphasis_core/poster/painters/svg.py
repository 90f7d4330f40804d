"""A Scene as SVG. Glyphs are outlines, so it needs no fonts."""

import base64
from collections.abc import Iterator
from html import escape
from itertools import count

import regex

from emphasis_core.poster.color import to_hex
from emphasis_core.poster.painters.bitmaps import embedded
from emphasis_core.poster.scene.items import Fill, Gradient, Item, Picture, Scene, Shape, Text
from emphasis_core.poster.scene.outlines import word_outlines
from emphasis_core.poster.scene.paths import IDENTITY, Matrix, path_data, through
from emphasis_core.poster.sizes import MM_PER_INCH


def to_svg(scene: Scene) -> bytes:
    full, names = scene.full, count(1)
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
        *(_element(item, names) for item in scene.items),
        "</g></svg>\n",
    ]
    return "\n".join(parts).encode()


def _element(item: Item, names: Iterator[int]) -> str:
    if isinstance(item, Text):
        return _word(item)
    if isinstance(item, Fill):
        return _shape(Shape(item.path, item.color), names)
    if isinstance(item, Shape):
        return _shape(item, names)
    if isinstance(item, Picture):
        return _picture(item)
    group = f"<g{_transform(item.matrix)}>{''.join(_element(part, names) for part in item.items)}</g>"
    if item.clip is None:
        return group
    name = f"clip{next(names)}"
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


def _shape(shape: Shape, names: Iterator[int]) -> str:
    fill, defined = "none" if shape.fill is None else to_hex(shape.fill), ""
    if shape.gradient:
        name = f"shade{next(names)}"
        fill, defined = f"url(#{name})", _gradient(shape.gradient, name)
    look = f'fill="{fill}"' + ' fill-rule="evenodd"' * shape.even_odd
    if shape.stroke is not None and shape.weight > 0:
        look += f' stroke="{to_hex(shape.stroke)}" stroke-width="{shape.weight:g}"'
        look += ' stroke-linecap="round" stroke-linejoin="round"'
    if shape.opacity < 1:
        look += f' fill-opacity="{shape.opacity:g}" stroke-opacity="{shape.opacity:g}"'
    return f'{defined}<path {look} d="{path_data(shape.path)}"/>'


def _gradient(gradient: Gradient, name: str) -> str:
    (x, y), (far_x, far_y) = gradient.start, gradient.end
    tag, place = "linearGradient", f'x1="{x:g}" y1="{y:g}" x2="{far_x:g}" y2="{far_y:g}"'
    if gradient.radial:
        tag, place = "radialGradient", f'cx="{x:g}" cy="{y:g}" r="{gradient.length:g}"'
    stops = "".join(
        f'<stop offset="{offset:g}" stop-color="{to_hex(color)}" stop-opacity="{opacity:g}"/>'
        for offset, color, opacity in gradient.stops
    )
    return f'<{tag} id="{name}" gradientUnits="userSpaceOnUse" {place}>{stops}</{tag}>'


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
