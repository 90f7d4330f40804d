"""A Scene as SVG. Glyphs are outlines, so it needs no fonts."""

import base64
from html import escape

import regex

from emphasis_core.poster.color import to_hex
from emphasis_core.poster.painters.bitmaps import embedded
from emphasis_core.poster.painters.outlines import outlines
from emphasis_core.poster.scene.items import Fill, Item, Scene, Text
from emphasis_core.poster.sizes import MM_PER_INCH


def to_svg(scene: Scene) -> bytes:
    full = scene.full
    width, height = f"{full.width:g}", f"{full.height:g}"
    if scene.size.paper_mm:
        width, height = (f"{inches * MM_PER_INCH:.2f}mm" for inches in scene.inches)
    area = f'x="{full.left:g}" y="{full.top:g}" width="{full.width:g}" height="{full.height:g}"'
    parts = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" '
        f'width="{width}" height="{height}" viewBox="{full.left:g} {full.top:g} {full.width:g} {full.height:g}">',
        f"<title>{_text(scene.title)}</title>",
        f'<clipPath id="page"><rect {area}/></clipPath><g clip-path="url(#page)">',
        f'<rect {area} fill="{to_hex(scene.paper)}"/>',
        *map(_element, scene.items),
        "</g></svg>\n",
    ]
    return "\n".join(parts).encode()


def _element(item: Item) -> str:
    if isinstance(item, Text):
        paths = (
            f'<path fill="{to_hex(color)}" d="{"".join(name + _numbers(values) for name, values in segments)}"/>'
            for color, segments in outlines(item)
        )
        label = 'aria-hidden="true"' if item.index is None else f'aria-label="{_text(item.shaped.text)}"'
        return f"<g {label}>{''.join(paths)}</g>"
    if isinstance(item, Fill):
        shapes = (f'<polygon points="{" ".join(map(_numbers, polygon))}"/>' for polygon in item.polygons)
        return f'<g fill="{to_hex(item.color)}">{"".join(shapes)}</g>'
    kind, data = embedded(item.image)
    box = item.box
    return (
        f'<image x="{box.left:.2f}" y="{box.top:.2f}" width="{box.width:.2f}" height="{box.height:.2f}" '
        f'preserveAspectRatio="none" xlink:href="data:image/{kind};base64,{base64.b64encode(data).decode()}"/>'
    )


def _numbers(values: tuple[float, ...]) -> str:
    return " ".join(f"{value:.2f}" for value in values)


def _text(text: str) -> str:
    return escape(regex.sub(r"[\p{Cc}\ufffe\uffff]", "", text))
