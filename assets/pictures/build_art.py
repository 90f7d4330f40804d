"""Builds emphasis_core/resources/art from pictures.toml and the npm packages that package.json names.

Run `npm install` in this folder and `pip install svgelements` first.
"""

import io
import json
import re
import tomllib
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import svgelements as svg
from PIL import Image, ImageDraw

HERE = Path(__file__).parent
OWN = HERE / "own"
TARGET = HERE.parents[1] / "emphasis_core" / "resources" / "art"
FLAT, LINE, SOLID = "fluent-emoji-flat", "fluent-emoji-high-contrast", "mdi"
UNITS = 8000
"""The longer side of each drawing's ink, in the whole numbers that are stored."""
PIXELS = 192
"""The side of the bitmap on which colours are measured."""
CALMER = {
    "00d26a": "45a165",
    "00f397": "84cc94",
    "86d72f": "8fbc48",
    "c3ef3c": "c4d95c",
    "14a085": "23907a",
    "ff6dc6": "f48fb4",
    "f70a8d": "d93c78",
    "f92f60": "e5455f",
    "f8312f": "e23d32",
    "00a6ed": "3b9bd4",
    "26c9fc": "74c5ea",
    "26eafc": "86d8e2",
    "0074ba": "246ca6",
}
"""Fluent Emoji's neon colours are made for screens and tiny sizes. These stand in for them."""
TILED = {"menorah", "khanda", "star-of-david", "latin-cross", "wheel-of-dharma"}
"""Symbols that are taken off the rounded square that they come on, and printed in one ink."""
MUDDY = {"cat", "person-swimming", "person-walking", "heart-hands", "busts-in-silhouette", "beach-with-umbrella"}
"""Emoji whose line art is hard to read, so that their pictogram stands in for it."""
ENTRY = re.compile(r"(?P<name>[\w-]+)(?:=(?P<emoji>[\w-]*))?(?::(?P<pictogram>[\w-]+))?(?P<fixed>!)?")


@dataclass(frozen=True)
class Layer:
    path: svg.Path
    color: str
    even_odd: bool


@cache
def icon_set(name: str) -> dict[str, Any]:
    return json.loads((HERE / "node_modules" / "@iconify-json" / name / "icons.json").read_text("utf-8"))


def source(collection: str, name: str) -> str:
    """An icon's SVG elements. Those drawn for this project, in own/, stand in for the packages' own."""
    own = OWN / f"{name}.{'color' if collection == FLAT else 'ink'}.svg"
    if own.exists():
        return re.sub(r"</?svg[^>]*>", "", own.read_text("utf-8"))
    icons = icon_set(collection)
    return icons["icons"][icons.get("aliases", {}).get(name, {}).get("parent", name)]["body"]


def layers(collection: str, name: str) -> list[Layer]:
    """The filled shapes, back to front. Masks, gradients and see-through shading are left out."""
    body = re.sub(r"<mask.*?</mask>|<path[^>]* mask=[^>]*>", "", source(collection, name))
    body = re.sub(r'<path[^>]* fill="url[^>]*>', "", body).replace("currentColor", "#000")
    document = svg.SVG.parse(io.StringIO(f'<svg xmlns="http://www.w3.org/2000/svg">{body}</svg>'))
    found = []
    for element in document.elements():
        if not isinstance(element, svg.Shape) or element.fill is None or element.fill.value is None:
            continue
        if float(element.values.get("opacity", 1)) < 0.6:
            continue
        path = abs(svg.Path(element))
        path.approximate_arcs_with_cubics(error=0.2)
        color = element.fill.hexrgb[1:]
        found.append(Layer(path, CALMER.get(color, color), element.values.get("fill-rule") == "evenodd"))
    return found[1:] if name in TILED else found


def segments(path: svg.Path) -> Iterator[tuple[str, list[svg.Point]]]:
    for piece in path:
        if isinstance(piece, svg.Move):
            yield "M", [piece.end]
        elif isinstance(piece, svg.Close):
            yield "Z", []
        elif isinstance(piece, svg.Line):
            yield "L", [piece.end]
        elif isinstance(piece, svg.QuadraticBezier):
            handles = [end + (piece.control - end) * (2 / 3) for end in (piece.start, piece.end)]
            yield "C", [*handles, piece.end]
        else:
            yield "C", [piece.control1, piece.control2, piece.end]


def coverage(commands: str, numbers: list[int], even_odd: bool) -> np.ndarray:
    """The pixels that a stored path fills, with a margin around the drawing."""
    points = iter(np.reshape(numbers, (-1, 2)) * (PIXELS - 8) / UNITS + 4)
    t = np.linspace(0, 1, 9)[1:, None]
    rings: list[list[np.ndarray]] = []
    for command in commands.replace("Z", ""):
        if command == "M":
            rings.append([next(points)])
        elif command == "L":
            rings[-1].append(next(points))
        else:
            a, b, c, d = rings[-1][-1], next(points), next(points), next(points)
            rings[-1].extend((1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d)
    winding = np.zeros((PIXELS, PIXELS), int)
    for ring in (np.array(ring) for ring in rings if len(ring) > 2):
        mask = Image.new("1", (PIXELS, PIXELS))
        ImageDraw.Draw(mask).polygon(ring.ravel().tolist(), fill=1)
        x, y = ring.T
        winding += np.asarray(mask) * (1 if x @ np.roll(y, 1) > y @ np.roll(x, 1) else -1)
    return winding % 2 == 1 if even_odd else winding != 0


def drawing(collection: str, name: str) -> dict[str, Any]:
    """The shapes, moved and scaled to their ink, with how much of each colour shows and which colours meet."""
    found = layers(collection, name)
    boxes = np.array([box for layer in found if (box := layer.path.bbox(with_stroke=False))])
    (left, top), (right, bottom) = boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)
    scale = UNITS / max(right - left, bottom - top)
    colors = list(dict.fromkeys(layer.color for layer in found))
    shapes = []
    for layer in found:
        commands, points = zip(*segments(layer.path), strict=True)
        numbers = [round(v * scale) for group in points for p in group for v in (p.x - left, p.y - top)]
        shapes.append((colors.index(layer.color), layer.even_odd, "".join(commands), numbers))
    made = {"size": [round((right - left) * scale), round((bottom - top) * scale)], "shapes": shapes}
    if collection != FLAT:
        return made | {"colors": [[color, 0, 0] for color in colors], "borders": []}

    shown = np.full((PIXELS, PIXELS), -1)
    for color, even_odd, commands_, numbers in shapes:
        shown[coverage(commands_, numbers, even_odd)] = color
    # Comparing pixels two apart steps over the slivers that lie between shapes that share an edge.
    pairs = np.concatenate([np.stack([a[2:].ravel(), a[:-2].ravel()], axis=1) for a in (shown, shown.T)])
    meetings = Counter(map(tuple, np.sort(pairs[pairs[:, 0] != pairs[:, 1]], axis=1).tolist()))
    outline = sum(count for (one, _), count in meetings.items() if one < 0)
    return made | {
        "colors": [
            [color, round((shown == n).sum() / (shown >= 0).sum(), 3), round(meetings[-1, n] / outline, 3)]
            for n, color in enumerate(colors)
        ],
        "borders": [[a, b, round(n / outline, 3)] for (a, b), n in sorted(meetings.items()) if a >= 0 and n > 12],
    }


def main() -> None:
    table = tomllib.loads((HERE / "pictures.toml").read_text("utf-8"))
    blob = bytearray()

    @cache
    def stored(collection: str, name: str) -> tuple[int, int, float]:
        made = drawing(collection, name)
        packed = zlib.compress(json.dumps(made, separators=(",", ":")).encode(), 9)
        blob.extend(packed)
        return len(blob) - len(packed), len(packed), round(made["size"][0] / made["size"][1], 3)

    topics, pictures = {}, {}
    for topic, about in table["topics"].items():
        topics[topic] = [about.get("natural", False), about["palettes"].split(), about["companions"].split()]
        for entry in about["pictures"].split():
            match = ENTRY.fullmatch(entry)
            if not match or match["name"] in pictures:
                raise SystemExit(f"{entry} is malformed, or its name is taken.")
            emoji = match["name"] if match["emoji"] is None else match["emoji"]
            sign = stored(SOLID, match["pictogram"]) if match["pictogram"] else None
            # A picture that was drawn for this project in colour alone has its pictogram as its line art.
            unlined = not emoji or [path.name for path in OWN.glob(f"{emoji}.*")] == [f"{emoji}.color.svg"]
            color = stored(FLAT, emoji) if emoji else None
            line = sign if unlined or emoji in MUDDY else stored(LINE, emoji)
            if emoji in TILED:
                color, line = None, color
            pictures[match["name"]] = [topic, bool(match["fixed"]), color, line, sign or line]
    icons = {name: stored(SOLID, icon) for name, icon in table["icons"].items()}
    (TARGET / "drawings.bin").write_bytes(blob)
    index = {"topics": topics, "pictures": pictures, "icons": icons}
    (TARGET / "index.json").write_text(json.dumps(index, separators=(",", ":")) + "\n", "utf-8")
    print(f"{len(pictures)} pictures, {len(blob) / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
