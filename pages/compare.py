"""People's heatmaps beside any scorer's."""

from emphasis_core.ui.frame import start_page
from emphasis_core.ui.research.compare import show_compare

start_page("Compare")
show_compare()
