"""How `emphasis batch` scales with rows and cores. Run `python -m benchmarks.bulk`."""

import csv
import tempfile
from pathlib import Path

from benchmarks.common import EMPHASIS, Run, fresh_texts, report, run


def batch(rows: int, cores: int) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        with Path(folder, "in.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([text] for text in ["text", *fresh_texts(rows)])
        return run([*EMPHASIS, "batch", Path(folder, "in.csv"), "-o", Path(folder, "out")], cores=cores)


def main() -> None:
    few, many, alone = batch(100, 2), batch(1000, 2), batch(1000, 1)
    report("1,000 rows / 100, time", many.seconds / few.seconds, 11, f"{many.seconds:.1f} s, {few.seconds:.1f} s")
    report(
        "1,000 rows / 100, memory",
        many.megabytes / few.megabytes,
        1.2,
        f"{many.megabytes:.0f} MB, {few.megabytes:.0f} MB",
    )
    report(
        "two cores' speed / one's", alone.seconds / many.seconds, 1.6, f"{alone.seconds:.1f} s on one", at_least=True
    )


if __name__ == "__main__":
    main()
