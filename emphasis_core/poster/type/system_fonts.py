"""The machine's own fonts: the last resort, and the source for Chinese, Japanese and Korean."""

import os
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz as hb

from emphasis_core.poster.type.fonts import Font, has_outlines

_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "$WINDIR/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
)
# The same Han character is drawn differently in each region.
_REGIONAL = {
    "ja": (" jp", "hiragino", "yu gothic", "meiryo"),
    "ko": (" kr", "malgun", "sd gothic"),
    "zh": (" sc", "pingfang", "yahei"),
}


@dataclass(frozen=True, eq=False)
class Installed:
    path: Path
    face: hb.Face
    font: hb.Font
    family: str
    weight: float


@cache
def _installed() -> tuple[Installed, ...]:
    setting = os.environ.get("EMPHASIS_FONT_DIRS")
    folders = _FOLDERS if setting is None else filter(None, setting.split(os.pathsep))
    found = []
    for folder in folders:
        for path in sorted(Path(os.path.expandvars(folder)).expanduser().rglob("*.[otOT][tT][fcFC]")):
            try:
                blob = hb.Blob.from_file_path(str(path))
            except hb.HarfBuzzError:
                continue
            for index in range(hb.Face(blob).count):
                face = hb.Face(blob, index)
                family = (face.get_name(hb.OTNameIdPredefined.FONT_FAMILY) or "").lower()
                font = hb.Font(face)
                # A last-resort font "has" every character, as a box.
                if has_outlines(face) and "resort" not in family and not font.get_style_value(hb.StyleTag.ITALIC):
                    found.append(Installed(path, face, font, family, font.get_style_value(hb.StyleTag.WEIGHT)))
    return tuple(found)


@lru_cache(maxsize=32)
def _ranked(weight: int, language: str) -> list[Installed]:
    def rank(entry: Installed) -> tuple[bool, bool, bool, float]:
        regional = any(sign in entry.family for sign in _REGIONAL.get(language, ()))
        sans = "sans" in entry.family or "gothic" in entry.family
        return "mono" in entry.family, not regional, not sans, abs(entry.weight - weight)

    return sorted(_installed(), key=rank)


def find_installed(characters: str, weight: int, language: str) -> Installed | None:
    points = [ord(character) for character in characters]
    return next((e for e in _ranked(weight, language) if all(map(e.font.get_nominal_glyph, points))), None)


@lru_cache(maxsize=32)
def installed_font(entry: Installed, weight: int) -> Font:
    return Font(entry.face, weight=weight)
