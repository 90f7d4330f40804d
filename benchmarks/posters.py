"""One poster: cold, flat, as a flyer, with a scene, long, and on a large photo. Run `python -m benchmarks.posters`."""

import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.common import EMPHASIS, TEXTS, cpu_ms, fresh_texts, report, run
from emphasis_core import Design, Poster, analyze, make_poster
from emphasis_core.poster.art.scenery import sceneries
from emphasis_core.poster.color import to_hex
from emphasis_core.poster.export import scene_of
from emphasis_core.poster.painters.svg import to_svg
from emphasis_core.poster.scene.items import Text
from emphasis_core.poster.sheet import gallery
from emphasis_core.poster.type.fonts import FONTS, bundled

SATORI = Path(__file__).parent / "satori"
FLAT = [Design(style=style, background="plain", picture="none") for style in ("slab", "swiss", "editorial")]
SHOWPIECES = (
    "fair",
    "riso",
    "bake",
    "christmas",
    "stripes",
    "botanical",
    "modules",
    "community",
    "woodtype",
    "tiles",
    "certificate",
)
"""One of each kind of drawing."""


def cold(folder: Path) -> None:
    ours = [*EMPHASIS, "poster", TEXTS[0], "-o", folder / "cold.png"]
    theirs = [sys.executable, "-c", "from transformers import BertModel, AutoTokenizer"]
    pairs = [(run(ours), run(theirs)) for _ in range(4)][1:]
    mine, other = (statistics.median(pair[side].seconds for pair in pairs) for side in (0, 1))
    report("cold poster / importing transformers", mine / other, 0.17, f"{mine:.2f} s, {other:.2f} s")
    report("cold poster, MB", max(pair[0].megabytes for pair in pairs), 300)


def satori_ms(folder: Path, posters: Iterable[Poster], *, with_art: bool) -> float:
    """The time that satori and resvg take to draw the posters' words, and with `with_art` all else as one SVG image."""
    paths = {bundled(path.stem): str(path) for path in FONTS.glob("*.ttf")}
    jobs = []
    for scene in map(scene_of, posters):
        rows = [
            [
                {
                    "text": w.shaped.text,
                    "font": paths[w.shaped.glyphs[0].font],
                    "size": w.size,
                    "color": to_hex(w.color),
                }
                for w in row
            ]
            for _, row in groupby(scene.words, lambda word: word.y)
        ]
        art = tuple(item for item in scene.items if not isinstance(item, Text))
        svg = b64encode(to_svg(replace(scene, items=art))).decode() if with_art else None
        jobs.append({"paper": to_hex(scene.paper), "rows": rows, "art": svg})
    (folder / "posters.json").write_text(json.dumps(jobs))
    if not (SATORI / "node_modules").is_dir():
        subprocess.run(["npm", "install", "--silent", "--no-package-lock"], cwd=SATORI, check=True)
    return float(subprocess.check_output(["node", SATORI / "draw.js", folder / "posters.json"]))


def warm(folder: Path) -> None:
    work = [(text, FLAT[number % len(FLAT)]) for number, text in enumerate(fresh_texts(120))]
    cpu_ms(lambda job: make_poster(*job).to_bytes(), work[:30])
    mine = cpu_ms(lambda job: make_poster(*job).to_bytes(), work[30:])
    other = satori_ms(folder, (make_poster(*job) for job in work[30:]), with_art=False)
    report("flat poster / satori + resvg", mine / other, 0.5, f"{mine:.1f} ms, {other:.1f} ms")


def six_line_flyers() -> list[str]:
    """Events and offers among the reader's texts, without the emoji that satori would need pictures for."""
    files = (Path(__file__).parents[1] / "assets" / "flyers" / name for name in ("events.txt", "selling.txt"))
    blocks = (block for path in files for block in re.split(r"(?m)^@ .*\n", path.read_text(encoding="utf-8")))
    texts = (re.sub(r"\{[a-z-]+\}", "", block).strip() for block in blocks)
    return [text for text in texts if text.count("\n") == 5 and max(text) < "\u2100"]


def flyers(folder: Path) -> None:
    texts = six_line_flyers()
    random.Random(0).shuffle(texts)
    cpu_ms(lambda text: (make_poster(text).to_bytes(), gallery(analyze(text), Design())), texts[:30])
    one = cpu_ms(lambda text: make_poster(text).to_bytes(), texts[30:])
    twelve = cpu_ms(lambda emphasis: gallery(emphasis, Design()), [analyze(text) for text in texts[30:]])
    other = satori_ms(folder, map(make_poster, texts[30:]), with_art=True)
    report("six-line flyer / satori + resvg", one / other, 1, f"{one:.1f} ms, {other:.1f} ms")
    report("gallery of twelve / that flyer", twelve / one, 4, f"{twelve:.1f} ms, {one:.1f} ms")


def showpieces(folder: Path) -> None:
    """Each with a text that no cache has seen. Satori is given the finished art as one SVG image."""
    texts = six_line_flyers()
    random.Random(1).shuffle(texts)
    sizes: dict[str, float] = {}
    for title, names in (("showpiece", SHOWPIECES * 3), ("any scene", tuple(sceneries()))):
        designs = [Design(style=name) for name in names]
        warming, work = (
            [(f"{text} {title} {turn}", design) for text, design in zip(texts[::step], designs, strict=False)]
            for turn, step in enumerate((-1, 1))
        )
        cpu_ms(lambda job: make_poster(*job).to_bytes(), warming)
        mine = cpu_ms(lambda job: make_poster(*job).to_bytes(), work)
        other = satori_ms(folder, (make_poster(*job) for job in work), with_art=True)
        report(f"{title} / satori + resvg", mine / other, 0.35, f"{mine:.1f} ms, {other:.1f} ms")
        sizes |= {each.style: len(make_poster(text, replace(each, size="a3")).to_bytes("pdf")) for text, each in work}
    largest = max(sizes, key=sizes.__getitem__)
    report("largest A3 PDF of these, MB", sizes[largest] / 1e6, 1.5, largest)


def length() -> None:
    prose = " ".join(fresh_texts(200, 400)).replace("\n", " ")
    short, long = (
        cpu_ms(lambda text: make_poster(text, FLAT[1]).to_bytes(), (prose[n * 311 : n * 311 + size] for n in range(15)))
        for size in (100, 1000)
    )
    report("1,000 characters / 100", long / short, 15, f"{long:.0f} ms, {short:.0f} ms")


def large_photo(folder: Path) -> None:
    texture = Image.fromarray(np.random.default_rng(0).integers(60, 200, (600, 800, 3), np.uint8))
    texture.resize((8000, 6000), Image.Resampling.BICUBIC).save(folder / "photo.jpg", quality=92)
    command = [*EMPHASIS, "poster", TEXTS[0], "--size", "a3", "--photo", folder / "photo.jpg", "-o"]
    peak = max(run([*command, folder / f"a3.{suffix}", "--style", "slab"]).megabytes for suffix in ("png", "pdf"))
    report("A3 on a 48-megapixel photo, MB", peak, 1000)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        cold(Path(name))
        warm(Path(name))
        flyers(Path(name))
        showpieces(Path(name))
        length()
        large_photo(Path(name))


if __name__ == "__main__":
    main()
