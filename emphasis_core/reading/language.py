"""Whether a text is one that an English model can read."""

import json
from collections.abc import Sequence
from functools import cache

import regex

from emphasis_core.io.files import RESOURCES
from emphasis_core.reading.lexicon import ENGLISH_FUNCTION, FOREIGN_FUNCTION, bare, words_of
from emphasis_core.reading.words import Word

# English function words that are as common in other languages.
_AMBIGUOUS = words_of("a am an in me so do was will her i to on he as my by")
_FOREIGN_SIGNS = words_of(
    """
    gran venta oferta ofertas rebajas descuento gratis hoy abierto cerrado bienvenidos prohibido gracias feliz todo
    soldes vente ouvert fermé bienvenue interdit merci joyeux gratuit nouveau aujourd'hui tous pas
    uhr heute geöffnet geschlossen willkommen verboten bitte danke nicht kein keine rabatt herzlich frohe alles
    saldi sconto oggi aperto chiuso benvenuti vietato grazie buon promoção desconto hoje obrigado korting welkom
    """
)


def looks_english(words: Sequence[Word]) -> bool:
    """A rule of thumb from script, accents and common words. Very short texts count as English."""
    forms = [form for word in words if regex.search(r"\p{L}", form := bare(word.text))]
    letters = regex.findall(r"\p{L}", "".join(forms))
    if not letters:
        return True
    if len(regex.findall(r"[^\p{Latin}\p{Common}\P{L}]", "".join(letters))) > 0.3 * len(letters):
        return False
    english = sum(0.4 if form in _AMBIGUOUS else 2 for form in forms if form in ENGLISH_FUNCTION)
    foreign = sum(form in FOREIGN_FUNCTION or form in _FOREIGN_SIGNS for form in forms)
    accented = sum(not form.isascii() for form in forms)
    evidence = foreign + 0.3 * accented + sum(word.text[0] in "¿¡" for word in words)
    if evidence > english and evidence >= 0.25 * len(forms):
        return False
    # With no common word of any listed language, go by whether the rest are English words.
    spelled = [form for form in forms if form.isalpha()]
    return english >= 2 or len(spelled) < 3 or sum(form in _vocabulary() for form in spelled) > len(spelled) / 3


@cache
def _vocabulary() -> frozenset[str]:
    return frozenset(json.loads((RESOURCES / "models/fast/tokenizer.json").read_bytes())["model"]["vocab"])
