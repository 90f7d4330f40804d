"""Which font draws what: a whole family for the text's script, then a fallback for each cluster that it lacks."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache

import regex

from emphasis_core.errors import EmphasisError
from emphasis_core.poster.type.fonts import Font, bundled, emoji_font, own_font, weight_of

# The nearest look with wider coverage, for a text whose letters a family lacks.
_UNDERSTUDIES = {
    "Anton-400": "Oswald-700",
    "PlayfairDisplay-400": "EBGaramond-400",
    "PlayfairDisplay-900i": "EBGaramond-800i",
    "Fredoka-400": "Nunito-600",
    "Fredoka-700": "Nunito-900",
    "Fraunces-400": "RobotoSlab-400",
    "Fraunces-800": "RobotoSlab-900",
    "Shrikhand-400": "PlayfairDisplay-900i",
    "Caprasimo-400": "RobotoSlab-900",
    "AlfaSlabOne-400": "RobotoSlab-900",
    "BowlbyOne-400": "Montserrat-900",
    "AbrilFatface-400": "PlayfairDisplay-900i",
    "InstrumentSerif-400i": "EBGaramond-400",
    "PinyonScript-400": "EBGaramond-800i",
    "Fraunces-600i": "EBGaramond-800i",
    "Fraunces-900i": "PlayfairDisplay-900i",
    "Jost-500": "Montserrat-600",
    "Jost-700": "Montserrat-900",
    "Caveat-400": "Nunito-600",
    "Caveat-700": "Nunito-900",
}
_SCRIPTS = ("Arabic", "Hebrew", "Devanagari", "Thai")
_EUROPEAN = regex.compile(r"[\p{Latin}\p{Greek}\p{Cyrillic}]")
_IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_EMOJI = regex.compile(r"\p{Emoji_Presentation}|\ufe0f|\u20e3|\p{Emoji_Modifier}|[^©®™‼⁉↔-↙\P{Extended_Pictographic}]")
_CJK = regex.compile(r"[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\uff00-\uffef]")


@dataclass(frozen=True)
class Typeface:
    font: Font
    weight: int
    language: str

    def choose(self, cluster: str) -> tuple[Font, str]:
        """The font for a grapheme cluster, and the spelling of the cluster that it has."""
        needed = _IGNORABLE.sub("", cluster)
        if _EMOJI.search(cluster) and "\ufe0e" not in cluster and all(map(emoji_font().has, needed)):
            return emoji_font(), cluster
        if all(map(self.font.has, needed)):
            return self.font, cluster
        names = [_inter(self.weight), *(_noto(script, self.weight) for script in _SCRIPTS), "EBGaramond-400"]
        fonts = [self.font, *map(bundled, names), bundled("NotoEmoji-400")]
        # Pasted "bold" letters from the mathematical alphabets become plain ones.
        for spelling in (cluster, unicodedata.normalize("NFKC", cluster)):
            for font in () if _CJK.match(cluster) else fonts:
                if all(map(font.has, _IGNORABLE.sub("", spelling))):
                    return font, spelling
        from emphasis_core.poster.type.system_fonts import find_installed, installed_font

        if entry := find_installed(needed, weight := 800 if self.weight > 600 else 400, self.language):
            return installed_font(entry, weight), cluster
        if font_with_all := next((font for font in fonts if all(map(font.has, needed))), None):
            return font_with_all, cluster
        raise _no_font(next((c for c in needed if not any(font.has(c) for font in fonts)), needed[-1]))

    def pieces(self, cluster: str) -> list[tuple[Font, str]]:
        """As `choose`, but takes a cluster apart where no one font has all of it."""
        try:
            return [self.choose(cluster)]
        except EmphasisError:
            return [self.choose(character) for character in cluster]


@lru_cache(maxsize=256)
def typeface_for(name: str, text: str) -> Typeface:
    weight = weight_of(name)
    if text.isascii():
        return Typeface(bundled(name), weight, "")
    european = _EUROPEAN.findall(text)
    for script in _SCRIPTS:
        if len(regex.findall(rf"\p{{{script}}}", text)) > len(european):
            return Typeface(bundled(_noto(script, weight)), weight, "")
    language = _language(text)
    if len(_CJK.findall(text)) > len(european):
        # A condensed or italic figure looks foreign beside square characters.
        return Typeface(bundled(_inter(weight)), weight, language)
    candidates = [name, _UNDERSTUDIES.get(name, name), _inter(weight)]
    best = min(candidates, key=lambda candidate: len(missing_letters(bundled(candidate), text)))
    return Typeface(bundled(best), weight, language)


def own_typeface(data: bytes, name: str, text: str) -> Typeface:
    """The user's font in place of the bundled one called `name`."""
    return Typeface(own_font(data, 800 if weight_of(name) > 600 else 400), weight_of(name), _language(text))


@lru_cache(maxsize=4)
def needs_own_font(data: bytes, text: str) -> bool:
    """Whether the user's font has letters of the text that no bundled font has, so that every part needs it."""
    fonts = [bundled(name) for name in (_inter(400), *(_noto(script, 400) for script in _SCRIPTS))]
    lacking = (c for c in set(regex.findall(r"[\p{L}\p{Co}]", text)) if not any(font.has(c) for font in fonts))
    return any(map(own_font(data, 400).has, lacking))


def missing_letters(font: Font, text: str) -> list[str]:
    letters = set(_EUROPEAN.findall(unicodedata.normalize("NFC", text)))
    return sorted(letter for letter in letters if not font.has(letter))


def _language(text: str) -> str:
    if regex.search(r"[\p{Hiragana}\p{Katakana}]", text):
        return "ja"
    return "ko" if regex.search(r"\p{Hangul}", text) else "zh" if regex.search(r"\p{Han}", text) else ""


def _inter(weight: int) -> str:
    return "Inter-800" if weight > 600 else "Inter-500"


def _noto(script: str, weight: int) -> str:
    return f"NotoSans{script}-{800 if weight > 600 else 400}"


def _no_font(character: str) -> EmphasisError:
    name = f"“{character}” (U+{ord(character):04X} {unicodedata.name(character, 'unnamed character')})"
    if _CJK.match(character):
        fix = "Install Noto Sans CJK (on Debian or Ubuntu: apt install fonts-noto-cjk) and start again."
    else:
        fix = "Remove it, or install a font that has it, such as one of the Noto family, and start again."
    return EmphasisError(f"No font here has the character {name}. {fix}")
