"""The studio: type a text, see its heatmap, download its poster."""

from emphasis_core.ui.frame import start_page

start_page("Studio")
