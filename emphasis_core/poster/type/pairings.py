"""Pairs of bundled typefaces that go together: one for the title, and one for the rest."""

from dataclasses import dataclass

from emphasis_core.reading.document import Tone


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
    kicker: Voice
    tones: tuple[Tone, ...]
    """Those of the texts that it suits."""


def _spaced(font: str, scale: float = 0.9) -> Voice:
    return Voice(font, caps=True, tracking=0.09, scale=scale)


USUAL = "usual"
"""Stands for whichever pairing the style sets the text in."""

_INTER = Voice("Inter-500", tracking=-0.01), Voice("Inter-800", tracking=-0.01)
_NUNITO = Voice("Nunito-600", scale=1.04), Voice("Nunito-900", scale=1.04)
_MONTSERRAT = Voice("Montserrat-600", tracking=-0.01, scale=0.96), Voice("Montserrat-900", tracking=-0.01, scale=0.96)
_OSWALD = Voice("Oswald-400", tracking=0.015, scale=1.1), Voice("Oswald-700", tracking=0.015, scale=1.1)
_BRICOLAGE = Voice("BricolageGrotesque-500", scale=1.04), Voice("BricolageGrotesque-800", scale=1.04)
_JOST = Voice("Jost-500", scale=1.08), Voice("Jost-700", scale=1.08)
_GARAMOND = Voice("EBGaramond-400", tracking=0.01, scale=1.22), Voice("EBGaramond-800i", scale=1.22)

PAIRINGS = {
    "inter": Pairing(
        "A plain, exact sans",
        Voice("Inter-500", tracking=-0.025),
        Voice("Inter-800", tracking=-0.035),
        *_INTER,
        _spaced("Inter-800"),
        ("plain", "solemn"),
    ),
    "fredoka": Pairing(
        "Round and playful, with a script",
        Voice("Fredoka-400"),
        Voice("Fredoka-700", tracking=0.02),
        *_NUNITO,
        Voice("Pacifico-400", scale=1.2),
        ("playful",),
    ),
    "anton": Pairing(
        "Tall, loud capitals",
        Voice("Oswald-400", caps=True, tracking=0.02),
        Voice("Anton-400", caps=True, tracking=0.01),
        *_INTER,
        _spaced("Inter-800"),
        ("bold",),
    ),
    "fraunces": Pairing(
        "A soft, warm serif",
        Voice("Fraunces-400", tracking=-0.015),
        Voice("Fraunces-800", tracking=-0.02),
        *_JOST,
        _spaced("Jost-700"),
        ("warm", "elegant", "solemn"),
    ),
    "bricolage": Pairing(
        "A lively modern sans",
        Voice("BricolageGrotesque-500", tracking=-0.02),
        Voice("BricolageGrotesque-800", tracking=-0.03),
        *_BRICOLAGE,
        _spaced("BricolageGrotesque-800"),
        ("plain", "playful", "bold"),
    ),
    "playfair": Pairing(
        "A fine serif with black italics",
        Voice("PlayfairDisplay-400"),
        Voice("PlayfairDisplay-900i", tracking=-0.01),
        Voice("Inter-500", scale=0.92),
        Voice("Inter-800", scale=0.92),
        _spaced("Inter-500", 0.85),
        ("elegant",),
    ),
    "shrikhand": Pairing(
        "A fat retro italic",
        Voice("BricolageGrotesque-500"),
        Voice("Shrikhand-400"),
        *_BRICOLAGE,
        _spaced("BricolageGrotesque-800"),
        ("playful", "bold"),
    ),
    "garamond": Pairing(
        "Book type",
        Voice("EBGaramond-400", tracking=-0.005),
        Voice("EBGaramond-800i", tracking=-0.015),
        *_GARAMOND,
        _spaced("EBGaramond-400", 1.0),
        ("elegant", "solemn", "warm"),
    ),
    "montserrat": Pairing(
        "A wide geometric sans",
        Voice("Montserrat-600", tracking=-0.015),
        Voice("Montserrat-900", tracking=-0.025),
        *_MONTSERRAT,
        _spaced("Montserrat-600"),
        ("plain", "bold"),
    ),
    "oswald": Pairing(
        "Condensed capitals",
        Voice("Oswald-400", caps=True, tracking=0.03),
        Voice("Oswald-700", caps=True),
        *_OSWALD,
        _spaced("Oswald-400", 1.1),
        ("bold", "plain"),
    ),
    "roboto-slab": Pairing(
        "A sturdy slab serif",
        Voice("RobotoSlab-400"),
        Voice("RobotoSlab-900", tracking=-0.015),
        *_OSWALD,
        _spaced("Oswald-400", 1.1),
        ("plain", "warm"),
    ),
    "caveat": Pairing(
        "Handwriting",
        Voice("Caveat-400"),
        Voice("Caveat-700"),
        *_NUNITO,
        Voice("Caveat-700", scale=1.5),
        ("playful", "warm"),
    ),
    "capitals": Pairing(
        "Wide, heavy capitals",
        Voice("Montserrat-600", caps=True, tracking=0.04),
        Voice("Montserrat-900", caps=True),
        *_MONTSERRAT,
        _spaced("Montserrat-600"),
        ("bold", "playful"),
    ),
    "caprasimo": Pairing(
        "A plump, friendly serif",
        Voice("Fraunces-800", tracking=-0.015),
        Voice("Caprasimo-400", tracking=-0.01),
        *_JOST,
        _spaced("Jost-700"),
        ("playful", "warm"),
    ),
    "soft-italic": Pairing(
        "A black, soft italic",
        Voice("Fraunces-600i", tracking=-0.01),
        Voice("Fraunces-900i", tracking=-0.015),
        *_JOST,
        _spaced("Jost-700"),
        ("warm", "playful", "elegant"),
    ),
    "jost": Pairing(
        "A pure geometric sans",
        Voice("Jost-500", tracking=-0.015),
        Voice("Jost-700", tracking=-0.025),
        *_JOST,
        _spaced("Jost-700"),
        ("plain", "solemn", "elegant"),
    ),
    "alfa": Pairing(
        "A massive slab from wood type",
        Voice("RobotoSlab-900", caps=True, tracking=0.03),
        Voice("AlfaSlabOne-400", caps=True, tracking=0.015),
        Voice("RobotoSlab-400"),
        Voice("RobotoSlab-900"),
        _spaced("RobotoSlab-900"),
        ("bold", "warm", "plain"),
    ),
    "abril": Pairing(
        "A fat face with hairlines",
        Voice("InstrumentSerif-400i"),
        Voice("AbrilFatface-400"),
        *_JOST,
        _spaced("Jost-700"),
        ("elegant", "warm", "plain"),
    ),
    "bowlby": Pairing(
        "Very heavy, round capitals",
        Voice("BricolageGrotesque-800", caps=True, tracking=0.01),
        Voice("BowlbyOne-400", caps=True, tracking=0.005),
        *_BRICOLAGE,
        _spaced("BricolageGrotesque-800"),
        ("bold", "playful"),
    ),
}
