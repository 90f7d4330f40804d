"""What a merged piece costs, and how one PDF of many grows. Run `python -m benchmarks.merge`."""

import csv
import itertools
import tempfile
import time
from pathlib import Path

from benchmarks.common import EMPHASIS, Run, report, run
from emphasis_core import Design, make_many, make_poster

TEXT = (
    "Star of the Week\nThis certificate is awarded to\n{Name}\n{Class}\nfor {Reason}\n"
    "Signed ____________   Date 15 January 2027"
)
SIZE = "a4-landscape"
_FIRST = ("Amelia", "Bo", "Chidi", "Dimitri", "Eleanor", "Farah", "Gus", "Hana", "Isambard", "Jun", "Kasia")
_LAST = ("Okafor", "Li", "Featherstone", "Hall", "Nowak", "da Silva", "Khan", "Price", "Müller", "O'Neil")
_REASONS = ("being kind in the playground", "wonderful reading", "a model volcano that really erupted twice")
_PIECES = 200


def pupils(count: int) -> list[dict[str, str]]:
    """No two have the same name."""
    names = itertools.product(_LAST, _LAST, _FIRST, _FIRST)
    return [
        {"Name": f"{first} {middle[0]}. {one}-{other}", "Class": f"Year {n % 7}", "Reason": _REASONS[n % 3]}
        for n, (one, other, middle, first) in enumerate(itertools.islice(names, count))
    ]


def cpu_ms_each(format: str, size: str) -> tuple[float, float]:
    """Of a merged piece, with its share of the one reading and layout, and of the same text as a poster of its own."""
    rows, design = pupils(_PIECES), Design(size=size)
    make_poster(TEXT, design).to_bytes(format)
    start = time.process_time()
    for poster in make_many(TEXT, rows, design):
        poster.to_bytes(format)
    middle = time.process_time()
    for row in rows:
        make_poster(TEXT.format(**row), design).to_bytes(format)
    return 1000 * (middle - start) / _PIECES, 1000 * (time.process_time() - middle) / _PIECES


def one_pdf(rows: int) -> tuple[Run, float]:
    """The command's run, and its file's megabytes."""
    with tempfile.TemporaryDirectory() as folder:
        table, pdf = Path(folder, "in.csv"), Path(folder, "out.pdf")
        with table.open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, ["Name", "Class", "Reason"])
            writer.writeheader()
            writer.writerows(pupils(rows))
        return run([*EMPHASIS, "batch", table, "--text", TEXT, "--size", SIZE, "-o", pdf]), pdf.stat().st_size / 1e6


def main() -> None:
    for format, size in (("pdf", SIZE), ("png", SIZE), ("png", "portrait")):
        merged, alone = cpu_ms_each(format, size)
        work = f"a merged piece / a poster of its own, {size} {format}"
        report(work, merged / alone, 0.5, f"{merged:.1f} ms, {alone:.1f} ms")
    (few, megabytes), (many, _) = one_pdf(1000), one_pdf(10_000)
    report("1,000 certificates in one PDF, MB", megabytes, 10)
    report(
        "10,000 / 1,000, memory",
        many.megabytes / few.megabytes,
        1.2,
        f"{many.megabytes:.0f} MB, {few.megabytes:.0f} MB",
    )


if __name__ == "__main__":
    main()
