"""How many of the reporting texts get a picture, and the time that takes: python -m benchmarks.pictures [--list]

With --list it prints each text with its picture, for judging how many are wrong.
"""

import sys
from collections import Counter
from pathlib import Path

from benchmarks.common import cpu_ms, report
from emphasis_core.reading.reader import read
from emphasis_core.reading.subjects import with_pictures
from emphasis_core.training.reader.flyers import load_flyers


def main() -> None:
    flyers = load_flyers(Path(__file__).parent / "flyers" / "reporting.txt")
    documents = [read(flyer.text) for flyer in flyers]
    if "--list" in sys.argv:
        for document in documents:
            struck = "no " if document.purpose == "prohibition" and document.picture else ""
            print(f"{struck}{document.picture or '-'}\t{' / '.join(document.text.splitlines())}")
    pictured = Counter(flyer.purpose for flyer, document in zip(flyers, documents, strict=True) if document.picture)
    for purpose, count in Counter(flyer.purpose for flyer in flyers).items():
        print(f"{purpose}: {pictured[purpose]} of {count}")
    print(f"Median CPU time to choose: {cpu_ms(with_pictures, documents):.2f} ms")
    report(f"texts with a picture, of {len(flyers)}, %", 100 * pictured.total() / len(flyers), 60, at_least=True)


if __name__ == "__main__":
    main()
