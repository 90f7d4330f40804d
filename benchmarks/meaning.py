"""Draws hard texts, and counts the posters that say something else than their text.

python -m benchmarks.meaning [--count N] [--seed N] [--styles N]
"""

import argparse
from collections import Counter

from benchmarks.common import report
from benchmarks.hard_texts import hard_texts
from benchmarks.hard_texts.faults import faults
from emphasis_core import Design, analyze
from emphasis_core.poster.compose import compose
from emphasis_core.poster.styles import styles

KINDS = {
    "struck": "current prices struck",
    "guard": "guards lost",
    "cell": "cells out of place",
    "sign": "signs dropped",
}
SIZES = ("portrait", "square", "slide")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--styles", type=int, default=1, help="how many styles each text gets, taken in turn")
    options = parser.parse_args()
    names, found, posters = ["auto", *styles()], Counter[str](), 0
    for number, hard in enumerate(hard_texts(options.count, seed=options.seed)):
        emphasis = analyze(hard.text)
        # The four families take turns, and each must meet every style.
        for turn in range(number // 4 * options.styles, (number // 4 + 1) * options.styles):
            design = Design(style=names[turn % len(names)], size=SIZES[turn // len(names) % len(SIZES)])
            wrong = list(faults(hard, emphasis.words, compose(emphasis, design, resolution=0.05).scene))
            found.update(fault.partition(":")[0] for fault in wrong)
            posters += 1
            if wrong:
                print(design.style, design.size, wrong, ascii(hard.text), flush=True)
    for kind, name in KINDS.items():
        report(name, found[kind], 0, f"in {posters:,} posters of {options.count:,} texts in {len(names) - 1} styles")


if __name__ == "__main__":
    main()
