"""Our scores against both papers'."""

from emphasis_core.ui.frame import start_page
from emphasis_core.ui.research.benchmark import show_benchmark

start_page("Benchmark")
show_benchmark()
