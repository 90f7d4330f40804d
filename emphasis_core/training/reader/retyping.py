"""A labelled text as someone else might have typed it. Each epoch sees other variants."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from emphasis_core.reading.document import Role
from emphasis_core.training.reader.flyers import Flyer

Parts = list[tuple[Role, str]]

_FACTS: tuple[Role, ...] = ("when", "where", "price", "action")
_MINOR: tuple[Role, ...] = (*_FACTS, "kicker", "subtitle", "body", "credit", "note")
_SEPARATORS = ("\n", "\n", "\n", "\n\n", " - ", " – ", " | ", " • ", " · ", ", ", ". ", " / ", "  ", " ")
_LEADERS = (" ", " ", "\t", "   ", " - ", " – ", ": ", " ... ", " ........ ")
_BULLETS = ("", "", "", "- ", "• ", "* ", "•\t", "✓ ", "– ")
_ENDING = re.compile(r"(?:\s+[-–—|•·/]|\s*\.{3,}|[,:])?\s*$")
_BULLET = re.compile(r"^(?:[-–*•✓✔]|\d{1,2}[.)])\s+")


class Retyper:
    def __init__(self, flyers: Sequence[Flyer]) -> None:
        self._stock: dict[tuple[object, ...], list[str]] = defaultdict(list)
        for flyer in flyers:
            for index, (role, text) in enumerate(flyer.parts):
                if _fills_line(flyer.parts, index):
                    self._stock[role, flyer.purpose, flyer.language].append(text.strip())

    def reworded(self, flyer: Flyer, chance: random.Random) -> Flyer:
        """Lose a minor part, or take some from other texts of the same purpose, such as a line above the title."""
        parts = list(flyer.parts)
        lines = [index for index in range(len(parts)) if _fills_line(parts, index) and parts[index][0] in _MINOR]
        for index in lines:
            role, text = parts[index]
            if chance.random() < (0.5 if role in _FACTS else 0.2):
                other = chance.choice(self._stock[role, flyer.purpose, flyer.language])
                parts[index] = role, other + text[len(text.rstrip()) :]
        if lines and len(parts) > 2 and chance.random() < 0.5:
            del parts[chance.choice(lines)]
        kickers = self._stock["kicker", flyer.purpose, flyer.language]
        if kickers and parts[0][0] == "title" and parts[0][1].endswith("\n") and chance.random() < 0.06:
            parts.insert(0, ("kicker", chance.choice(kickers) + "\n"))
        return replace(flyer, parts=tuple(parts))

    def retyped(self, flyer: Flyer, chance: random.Random) -> Flyer:
        """The same words, with other separators, bullets, capitals or order."""
        parts = list(flyer.parts)
        for change, share in ((_moved, 0.15), (_rejoined, 0.3), (_restyled, 0.3), (_wrapped, 0.05), (_recased, 0.3)):
            if chance.random() < share:
                parts = change(parts, chance)
        return replace(flyer, parts=tuple(parts))


def _fills_line(parts: Sequence[tuple[Role, str]], index: int) -> bool:
    opens = index == 0 or parts[index - 1][1].endswith("\n")
    return opens and (index == len(parts) - 1 or parts[index][1].endswith("\n"))


def _joined(text: str, separator: str) -> str:
    text = _ENDING.sub("", text) or text.strip()
    return text + (separator if text[-1] not in ".!?" or separator[0].isspace() else " ")


def _moved(parts: Parts, chance: random.Random) -> Parts:
    """Put a line of facts first, or swap it with its neighbour."""
    lines = [index for index, (role, _) in enumerate(parts) if role in _FACTS and _fills_line(parts, index)]
    if not lines:
        return parts
    index = chance.choice(lines)
    parts = [*parts[:-1], (parts[-1][0], parts[-1][1].rstrip() + "\n")]
    role = parts[index][0]
    target = index - 1 if index - 1 in lines else 0 if role in ("when", "price") and chance.random() < 0.5 else index
    parts.insert(target, parts.pop(index))
    return parts


def _rejoined(parts: Parts, chance: random.Random) -> Parts:
    separator, share = chance.choice(_SEPARATORS), chance.choice((0.4, 1.0))
    rejoined = list(parts)
    for index, (role, text) in enumerate(parts[:-1]):
        following = parts[index + 1][1]
        # A part that runs on in its sentence, such as "for our" or "at the hall", stays where it is.
        runs_on = text.endswith(" ") and text[-2].isalnum() and following[0].islower()
        listed = {role, parts[index + 1][0]} & {"item", "label", "heading"} or _BULLET.match(following)
        if role != "label" and not runs_on and chance.random() < share:
            if "\n" in separator:
                ended = text.rstrip() if text.rstrip()[-1] == ":" else _joined(text, "\n")[:-1]
                rejoined[index] = role, ended + separator
            elif not listed and not text.rstrip().endswith(":"):
                rejoined[index] = role, _joined(text, separator)
    return rejoined


def _restyled(parts: Parts, chance: random.Random) -> Parts:
    """Give the rows another leader, and the items another bullet."""
    leader, bullet = chance.choice(_LEADERS), chance.choice(_BULLETS)
    restyled = list(parts)
    for index, (role, text) in enumerate(parts):
        if role == "label" and "\n" not in text:
            restyled[index] = role, _joined(text, leader)
        elif (
            role == "item"
            and _fills_line(parts, index)
            and text[0] not in "←→↑↓<"
            and _BULLET.sub("", text)[:1].isalpha()
        ):
            restyled[index] = role, bullet + _BULLET.sub("", text)
    return restyled


def _wrapped(parts: Parts, chance: random.Random) -> Parts:
    """Break a title or a sentence over two lines."""
    index = chance.choice([index for index, (role, _) in enumerate(parts) if role in ("title", "body")])
    role, text = parts[index]
    spaces = [match.start() for match in re.finditer(r"(?<=\w) (?=[a-z])", text)]
    if len(spaces) < 3:
        return parts
    at = chance.choice(spaces[1:-1])
    return [*parts[:index], (role, f"{text[:at]}\n{text[at + 1 :]}"), *parts[index + 1 :]]


def _recased(parts: Parts, chance: random.Random) -> Parts:
    if chance.random() < 0.5:
        throughout = chance.choice((str.upper, str.lower, str.lower))
        return [(role, throughout(text)) for role, text in parts]
    case = chance.choice((str.upper, str.capitalize, _title_case))
    return [(role, case(text) if role == "title" else text) for role, text in parts]


def _title_case(text: str) -> str:
    return re.sub(r"\S+", lambda word: word[0].capitalize(), text)
