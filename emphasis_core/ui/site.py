"""Where the web app's own files are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel has app.py, pages/, assets/ and .streamlit/ inside the package; a checkout has them at its root.
SITE = _PACKAGE / "web" if (_PACKAGE / "web" / "app.py").is_file() else _PACKAGE.parent
