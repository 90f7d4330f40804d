"""Where the web app's own files are."""

import hashlib
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel has app.py, pages/, assets/ and .streamlit/ inside the package; a checkout has them at its root.
SITE = _PACKAGE / "web" if (_PACKAGE / "web" / "app.py").is_file() else _PACKAGE.parent
CODE = Path(__file__).parent / "static" / "studio"


@cache
def code_path() -> str:
    """Where the studio's browser code is served, under the app's address. It changes with the code, to pass caches."""
    content = b"".join(path.read_bytes() for path in sorted(CODE.iterdir()))
    return f"emphasis/code-{hashlib.sha256(content).hexdigest()[:12]}"
