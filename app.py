"""The studio: type a text, see its heatmap, download its poster."""

from emphasis_core.ui.studio.page import show_studio

show_studio()
