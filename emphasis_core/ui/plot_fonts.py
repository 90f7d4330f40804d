"""Fonts for users' text in matplotlib figures: those that the posters would use."""

from functools import cache, lru_cache
from pathlib import Path

import regex
from matplotlib.font_manager import FontEntry, FontProperties, fontManager

from emphasis_core.poster.type.fonts import bundled, bundled_path
from emphasis_core.poster.type.system_fonts import find_installed

_BUNDLED = (
    "Inter-500",
    *(f"NotoSans{script}-400" for script in ("Arabic", "Hebrew", "Devanagari", "Thai")),
    "NotoEmoji-400",
)


def plot_font(text: str, size: float) -> FontProperties:
    paths = [bundled_path(_BUNDLED[0])]
    paths += filter(None, map(_path_for, regex.findall(r"\P{Default_Ignorable_Code_Point}", text)))
    return FontProperties(family=[_family(path) for path in dict.fromkeys(paths)], size=size)


@lru_cache(maxsize=4096)
def _path_for(character: str) -> Path | None:
    if name := next((name for name in _BUNDLED if bundled(name).has(character)), None):
        return bundled_path(name)
    installed = find_installed(character, 400, "ja")
    return installed.path if installed else None


@cache
def _family(path: Path) -> str:
    """Matplotlib falls back only among families, so give each file a family of its own."""
    name = f"emphasis {path.stem}"
    fontManager.ttflist.append(FontEntry(fname=str(path), name=name, weight=400, size="scalable"))
    return name
