"""Widgets and caches that the pages share. Nothing else in the package imports Streamlit."""
