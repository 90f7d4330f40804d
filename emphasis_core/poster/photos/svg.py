"""An SVG file in, a PNG of it out. Nothing in the file can reach another file or the network.

It is drawn in a process of its own, since a few lines of SVG can ask for any amount of time and memory.
"""

import re
import subprocess
import sys

from emphasis_core.errors import EmphasisError

MAX_SVG_BYTES = 5_000_000
MAX_SECONDS = 20
EXPORT_AGAIN = "Export it again as a plain SVG, or as a PNG."
REFUSED = 3
"""The exit status with which the drawing process gives a message in place of the picture."""


def is_svg(data: bytes) -> bool:
    """Whether it starts as XML that has an svg element, or is compressed as SVGZ is."""
    start = data[:200_000].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    return data.startswith(b"\x1f\x8b") or (start.startswith(b"<") and bool(re.search(rb"<(\w+:)?svg\b", start)))


def svg_to_png(data: bytes) -> bytes:
    command = [sys.executable, "-P", "-m", f"{__name__}_drawing"]
    try:
        result = subprocess.run(command, input=data, capture_output=True, timeout=MAX_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise EmphasisError(f"The SVG logo takes more than {MAX_SECONDS} seconds to draw. {EXPORT_AGAIN}") from None
    if result.returncode == REFUSED:
        raise EmphasisError(result.stdout.decode())
    if result.returncode:
        raise EmphasisError(f"The SVG logo is damaged, or too intricate to draw. {EXPORT_AGAIN}")
    return result.stdout
