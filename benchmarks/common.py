"""What the benchmarks share: texts, timing, and one way to report."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import psutil

T = TypeVar("T")
EMPHASIS = [sys.executable, "-m", "emphasis_core"]
_LINES = (Path(__file__).parents[1] / "tests/fixtures/texts.txt").read_text(encoding="utf-8").splitlines()
# Those of a poster's usual length, and without emoji, which satori would need a picture for.
TEXTS = [line.replace("\\n", "\n") for line in _LINES if len(line) < 120 and max(line) < "\u3000"]


def fresh_texts(count: int, start: int = 0) -> list[str]:
    """Texts that differ from one another, so that no cache has seen any."""
    return [f"{TEXTS[number % len(TEXTS)]} {number}" for number in range(start, start + count)]


def cpu_ms(work: Callable[[T], object], items: Iterable[T]) -> float:
    """The median CPU time for one item, over all threads."""
    times = []
    for item in items:
        start = time.process_time()
        work(item)
        times.append(1000 * (time.process_time() - start))
    return statistics.median(times)


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float


def run(command: Sequence[object], *, cores: int | None = None) -> Run:
    """A command's wall time, and the sum of the peak memory of its processes. Needs Linux."""
    peaks: dict[int, int] = {}
    pinned = ["taskset", "-c", ",".join(map(str, psutil.Process().cpu_affinity()[:cores]))] if cores else []
    start = time.perf_counter()
    process = psutil.Popen([*pinned, *map(str, command)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        try:
            family = [process, *process.children()] if time.perf_counter() - start > 0.5 else [process]
            for each in family:
                status = Path(f"/proc/{each.pid}/status").read_text()
                peaks[each.pid] = 1024 * int(status.split("VmHWM:")[1].split()[0])
        except (OSError, IndexError, psutil.Error):
            pass  # It ended between two looks.
        time.sleep(0.01 if time.perf_counter() - start < 2 else 0.1)
    if process.returncode:
        raise RuntimeError(f"{command} exited with {process.returncode}")
    return Run(time.perf_counter() - start, sum(peaks.values()) / 1e6)


def report(work: str, value: float, target: float, detail: str = "", *, at_least: bool = False) -> None:
    met = value >= target if at_least else value <= target
    bound = "at least" if at_least else "at most"
    print(f"{'ok    ' if met else 'MISSED'} {work}: {value:.2f} ({bound} {target:g}) {detail}", flush=True)
