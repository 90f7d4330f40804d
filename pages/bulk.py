"""Bulk: a spreadsheet of texts into a ZIP or a PDF of posters."""

from emphasis_core.ui.bulk.page import show_bulk
from emphasis_core.ui.frame import start_page

start_page("Bulk")
show_bulk()
