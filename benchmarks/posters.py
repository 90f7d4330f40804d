"""One poster: cold, warm, long, as a gallery, and on a large photo. Run `python -m benchmarks.posters`."""

import json
import statistics
import subprocess
import sys
import tempfile
from itertools import groupby
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.common import EMPHASIS, TEXTS, cpu_ms, fresh_texts, report, run
from emphasis_core import Design, analyze, make_poster
from emphasis_core.poster.color import to_hex
from emphasis_core.poster.export import scene_of
from emphasis_core.poster.sheet import gallery
from emphasis_core.poster.type.fonts import FONTS, bundled

SATORI = Path(__file__).parent / "satori"
FLAT = [Design(style=style, background="plain") for style in ("slab", "swiss", "editorial")]


def cold(folder: Path) -> None:
    ours = [*EMPHASIS, "poster", TEXTS[0], "-o", folder / "cold.png"]
    theirs = [sys.executable, "-c", "from transformers import BertModel, AutoTokenizer"]
    pairs = [(run(ours), run(theirs)) for _ in range(4)][1:]
    mine, other = (statistics.median(pair[side].seconds for pair in pairs) for side in (0, 1))
    report("cold poster / importing transformers", mine / other, 0.25, f"{mine:.2f} s, {other:.2f} s")
    report("cold poster, MB", max(pair[0].megabytes for pair in pairs), 300)


def warm(folder: Path) -> None:
    work = [(text, FLAT[number % len(FLAT)]) for number, text in enumerate(fresh_texts(120))]
    cpu_ms(lambda job: make_poster(*job).to_bytes(), work[:30])
    mine = cpu_ms(lambda job: make_poster(*job).to_bytes(), work[30:])
    paths = {bundled(path.stem): str(path) for path in FONTS.glob("*.ttf")}
    posters = []
    for scene in (scene_of(make_poster(*job)) for job in work[30:]):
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
        posters.append({"paper": to_hex(scene.paper), "rows": rows})
    (folder / "posters.json").write_text(json.dumps(posters))
    if not (SATORI / "node_modules").is_dir():
        subprocess.run(["npm", "install", "--silent", "--no-package-lock"], cwd=SATORI, check=True)
    other = float(subprocess.check_output(["node", SATORI / "draw.js", folder / "posters.json"]))
    report("warm text to PNG / satori + resvg", mine / other, 1, f"{mine:.1f} ms, {other:.1f} ms")


def every_style() -> None:
    gallery(analyze(TEXTS[0]), Design())
    one = cpu_ms(lambda text: make_poster(text, FLAT[0]).to_bytes(), fresh_texts(54, 200))
    ten = cpu_ms(lambda emphasis: gallery(emphasis, Design()), map(analyze, fresh_texts(54, 300)))
    report("gallery / one flat poster", ten / one, 4, f"{ten:.1f} ms, {one:.1f} ms")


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
        every_style()
        length()
        large_photo(Path(name))


if __name__ == "__main__":
    main()
