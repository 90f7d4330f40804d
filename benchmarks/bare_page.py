"""The least that a Streamlit page can do: swap a ready-made image when the text changes."""

import os
from pathlib import Path

import streamlit as st

st.html('<div class="brand">Bare</div>')
text = st.text_area("Your text", "0")
with st.container(key="preview"):
    st.image(Path(os.environ["POSTERS"], f"{text.split()[-1]}.png").read_bytes(), output_format="PNG", width=540)
