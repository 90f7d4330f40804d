"""Pairs of bundled typefaces that go together: one for the title, and one for the rest."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Voice:
    """A bundled font, and how it is set. Tracking is in ems."""

    font: str
    caps: bool = False
    tracking: float = 0
    scale: float = 1.0
    """Makes up for a font that looks small or large for its size."""


@dataclass(frozen=True)
class Pairing:
    description: str
    light: Voice
    """A title's plain words."""
    heavy: Voice
    """A title's emphasised words, and prices."""
    text: Voice
    bold: Voice


PAIRINGS = {
    "inter": Pairing(
        "A plain, exact sans",
        Voice("Inter-500", tracking=-0.025),
        Voice("Inter-800", tracking=-0.035),
        Voice("Inter-500", tracking=-0.01),
        Voice("Inter-800", tracking=-0.01),
    ),
}
