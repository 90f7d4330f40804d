"""The studio: type a text, see its heatmap, download its poster."""

from emphasis_core.ui.frame import start_page
from emphasis_core.ui.studio.page import show_studio

start_page("Studio")
show_studio()
