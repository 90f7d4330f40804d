"""The process that draws an SVG: the file on standard input, and a PNG or a refusal on standard output.

resvg runs no script and has no network code. It would open a picture that is named by a path, so every link is checked
first.
"""

import base64
import contextlib
import gzip
import io
import re
import sys
import zlib
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from emphasis_core.errors import EmphasisError
from emphasis_core.io.files import RESOURCES
from emphasis_core.poster.photos.svg import EXPORT_AGAIN, MAX_SVG_BYTES, REFUSED
from emphasis_core.poster.photos.svg_styles import inline_styles

_SIDE = 2400
_MAX_MEMORY = 1_000_000_000
_NAMESPACE = "{http://www.w3.org/2000/svg}"
_BITMAPS = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg", b"GIF8": "gif", b"RIFF": "webp"}


def main() -> None:
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY, _MAX_MEMORY))
    try:
        sys.stdout.buffer.write(_png(sys.stdin.buffer.read()))
    except EmphasisError as error:
        sys.stdout.buffer.write(str(error).encode(errors="replace"))
        sys.exit(REFUSED)


def _png(data: bytes) -> bytes:
    try:
        source = _sealed(gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_SVG_BYTES + 1) if data[0] == 0x1F else data)
    except (ElementTree.ParseError, ValueError, LookupError, RecursionError, OSError, EOFError, zlib.error) as error:
        raise EmphasisError(f"The SVG logo is damaged or cut short. {EXPORT_AGAIN}") from error
    png = _drawn(source)
    with Image.open(io.BytesIO(png)) as page:
        left, top, right, bottom = page.getbbox() or (0, 0, *page.size)
    root = ElementTree.fromstring(source)
    if max(right - left, bottom - top) > _SIDE // 2 or "viewBox" not in root.attrib:
        return png
    # A small logo on a whole page is drawn again, close up, so that it prints sharply.
    root.attrib.update(x="0", y="0", width=str(page.width), height=str(page.height))
    frame = ElementTree.Element(root.tag, viewBox=f"{left - 1} {top - 1} {right - left + 2} {bottom - top + 2}")
    frame.append(root)
    return _drawn(ElementTree.tostring(frame, encoding="utf-8"))


def _drawn(source: bytes) -> bytes:
    fonts = [str(RESOURCES / "fonts")] if re.search(rb"<(\w+:)?text\b|image/svg", source) else []
    return resvg_py.svg_to_bytes(
        source.decode(),
        width=_SIDE,
        height=_SIDE,
        dpi=96,
        skip_system_fonts=not fonts,
        font_dirs=fonts,
        font_family="Inter",
        serif_family="Inter",
        sans_serif_family="Inter",
        monospace_family="Inter",
        cursive_family="Caveat",
        fantasy_family="Anton",
    )


def _sealed(data: bytes) -> bytes:
    """The drawing as UTF-8, with no declarations, and no links but those to its own parts and embedded pictures."""
    # Drawing programs declare a few short entities. Each use of one counts as the longest, and none may hold another.
    declared = re.findall(rb"""<!ENTITY\s[^"'>]*+("[^"]*+"|'[^']*+')""", data[: MAX_SVG_BYTES + 1].replace(b"\0", b""))
    if len(data) + max(map(len, declared), default=0) * data.count(b"&") > MAX_SVG_BYTES or b"&" in b"".join(declared):
        raise EmphasisError(f"The SVG logo comes to more than {MAX_SVG_BYTES // 10**6} MB. {EXPORT_AGAIN}")
    root = ElementTree.fromstring(data.lstrip(b" \t\r\n"))
    if _local(root.tag) != "svg":
        raise ValueError(root.tag)
    parts = {
        f"#{element.get('id')}"
        for element in root.iter()
        if element.tag.startswith(_NAMESPACE) or "}" not in element.tag
    }
    for element in root.iter():
        # An SVG that was copied out of a web page has no namespace.
        element.tag = element.tag if "}" in element.tag else _NAMESPACE + element.tag
        for name in [name for name in element.attrib if _local(name) == "href"]:
            link = element.attrib.pop(name).strip()
            if _local(element.tag) in ("image", "feImage"):
                # resvg would take an unknown name for a path, and one with no slash or dot cannot lead far.
                own = _local(element.tag) == "feImage" and link in parts and re.fullmatch(r"#[\w-]+", link)
                element.set(name, link if own else _embedded(link))
            elif link.startswith("#"):
                element.set(name, link)
            elif _local(element.tag) == "use":
                raise _outside_link()
    _refuse_undrawable(root)
    inline_styles(root)
    return ElementTree.tostring(root, encoding="utf-8")


def _refuse_undrawable(root: ElementTree.Element) -> None:
    """resvg passes over embedded HTML and Inkscape's flowed text without a word."""
    for element in root.iter():
        # Illustrator keeps its own data in a foreignObject, which it marks as needing an extension.
        is_html = _local(element.tag) == "foreignObject" and "adobe" not in element.get("requiredExtensions", "")
        if (is_html or _local(element.tag) == "flowRoot") and any(map(_shows, element.iter())):
            raise EmphasisError(
                f"The SVG logo has {'HTML (a foreignObject)' if is_html else 'flowed text'} in it, which would be "
                "missing from the poster. Convert its text to outlines, or export it as a PNG."
            )


def _shows(element: ElementTree.Element) -> bool:
    name = _local(element.tag)
    lettered = name != "style" and any((text or "").strip() for text in (element.text, *(c.tail for c in element)))
    return lettered or name in ("img", "svg") or "background" in element.get("style", "")


def _embedded(link: str) -> str:
    """The link written afresh, so that it can only be read as the picture that it holds."""
    head, _, body = link.partition(",")
    if not head.lower().startswith("data:"):
        raise _outside_link()
    data = unquote_to_bytes(body)
    data = base64.b64decode(data + b"==") if head.lower().endswith("base64") else data
    kind = next((kind for mark, kind in _BITMAPS.items() if data.startswith(mark)), "svg+xml")
    return f"data:image/{kind};base64,{base64.b64encode(_sealed(data) if kind == 'svg+xml' else data).decode()}"


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _outside_link() -> EmphasisError:
    return EmphasisError(
        "The SVG logo links to a file or an address, which is never opened. "
        "Export it with its pictures embedded, or as a PNG."
    )


if __name__ == "__main__":
    main()
