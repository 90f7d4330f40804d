"""The studio: type a text, see its heatmap, download its poster.

Streamlit imports this file once, to start the server, and then runs it as the first page for each visitor.
"""

import streamlit as st

from emphasis_core.ui.server import lifespan, routes

if __name__ == "__main__":
    from emphasis_core.ui.studio.page import show_studio

    show_studio()
else:
    app = st.App(__file__, routes=routes(), lifespan=lifespan)
