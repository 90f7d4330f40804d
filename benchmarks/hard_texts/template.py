"""The record of a hard text, and the small language that the templates are written in.

Braces are filled from the inside out:

    {a|b|c}   one of the choices, which may be empty
    {day}     one of the fillers of that name, in the text's language
    {3-9}     a whole number in that range
    {$3-9}    an amount in that range, in the text's currency
"""

import random
import re
from dataclasses import dataclass

from .fillers import FILLERS

BRACES = re.compile(r"\{([^{}]*)\}")
RANGE = re.compile(r"(\$?)(\d+)-(\d+)")
ENGLISH_MONEY = ("£{}", "£{}", "£{}", "${}", "${}", "€{}")
FOREIGN_MONEY = ("{} €", "{} €", "{}€", "€ {}")


@dataclass(frozen=True)
class HardText:
    """A text and what its template knows to be true of it.

    current: amounts, as typed, that must never be struck through. Each occurs once in the text.
    guards: pairs (guard, claim), where the claim would mislead without its guard. Each occurs once in the text.
    table: the rows of the text's table, header first, with "" for an empty cell.
    signs: single characters that must be drawn, once for each occurrence: "★★☆" gives ("★", "★", "☆").
    """

    family: str
    text: str
    current: tuple[str, ...] = ()
    guards: tuple[tuple[str, str], ...] = ()
    table: tuple[tuple[str, ...], ...] = ()
    signs: tuple[str, ...] = ()


class Writer:
    """The imagined author of one text, who keeps to one language and one currency."""

    def __init__(self, rng: random.Random, language: str) -> None:
        self.rng = rng
        self.language = language
        self.money = rng.choice(ENGLISH_MONEY if language == "en" else FOREIGN_MONEY)

    def fill(self, template: str) -> str:
        """Fill all the braces of a template."""
        while BRACES.search(template):
            template = BRACES.sub(lambda match: self._slot(match[1]), template)
        return template

    def frame(self, body: str, *, bare: float) -> str:
        """Put a venue's name above the body, a closing line below it, or both. The share `bare` gets neither."""
        if self.rng.random() < bare:
            return body
        above, below = self.rng.choice(((True, False), (False, True), (True, True)))
        gap = self.rng.choice(("\n", "\n\n"))
        head = self.fill("{venue}") + gap if above else ""
        foot = gap + self.fill("{closing}") if below else ""
        return head + body + foot

    def _slot(self, slot: str) -> str:
        if "|" in slot:
            return self.rng.choice(slot.split("|"))
        if match := RANGE.fullmatch(slot):
            number = self.rng.randint(int(match[2]), int(match[3]))
            return self._amount(number) if match[1] else str(number)
        return self.rng.choice(FILLERS[self.language][slot].split(";")).strip()

    def _amount(self, whole: int) -> str:
        cents = self.rng.choice(("", "", "", ".50", ".50", ".95", ".99", ".20")) if whole < 40 else ""
        figure = f"{whole:,}{cents}"
        if self.language != "en":
            figure = figure.translate(str.maketrans(",.", ".,"))
        return self.money.format(figure)
