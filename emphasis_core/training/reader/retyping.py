"""A labelled text as someone else might have typed it. Each epoch sees other variants."""

import random
import re
from collections.abc import Sequence
from dataclasses import replace

from emphasis_core.reading.document import Role
from emphasis_core.training.reader.flyers import Flyer, LabelledPart

Parts = list[LabelledPart]

FACTS: tuple[Role, ...] = ("when", "where", "price", "action")
_SEPARATORS = ("\n", "\n", "\n", "\n\n", " - ", " – ", " | ", " • ", " · ", ", ", ". ", " / ", "  ", " ")
_LEADERS = (" ", " ", "\t", "   ", " - ", " – ", ": ", " ... ", " ........ ", "\n")
_BULLETS = ("", "", "", "- ", "• ", "* ", "•\t", "✓ ", "– ")
_ENDING = re.compile(r"(?:\s+[-–—|•·/]|\s*\.{3,}|[,:])?\s*$")
_BULLET = re.compile(r"^(?:[-–*•✓✔]|\d{1,2}[.)])\s+")


def retyped(flyer: Flyer, chance: random.Random) -> Flyer:
    """The same words, with other separators, bullets, line breaks, capitals or order."""
    # The rated texts are untidy already, and their order decides which of two facts is the repeat.
    changes = (
        (_moved, 0 if flyer.rated else 0.15),
        (_rejoined, 0.1 if flyer.rated else 0.3),
        (_restyled, 0.3),
        (_stacked, 0.2),
        (_headed, 0.2),
        (_bulleted, 0.25),
        (_respaced, 0.3),
        (_broken, 0.05),
        (_wrapped, 0.15),
        (_recased, 0.2 if flyer.rated else 0.3),
    )
    parts = list(flyer.parts)
    for change, share in changes:
        if chance.random() < share:
            parts = change(parts, chance)
    return replace(flyer, parts=tuple(parts))


def fills_line(parts: Sequence[LabelledPart], index: int) -> bool:
    opens = index == 0 or parts[index - 1].text.endswith("\n")
    return opens and (index == len(parts) - 1 or parts[index].text.endswith("\n"))


def ended(part: LabelledPart, space: str) -> LabelledPart:
    return part._replace(text=part.text.rstrip() + space)


def _joined(text: str, separator: str) -> str:
    text = _ENDING.sub("", text) or text.strip()
    return text + (separator if text[-1] not in ".!?" or separator[0].isspace() else " ")


def _moved(parts: Parts, chance: random.Random) -> Parts:
    """Put a line of facts first, or swap it with its neighbour."""
    lines = [index for index, part in enumerate(parts) if part.role in FACTS and fills_line(parts, index)]
    if not lines:
        return parts
    index = chance.choice(lines)
    parts = [*parts[:-1], ended(parts[-1], "\n")]
    role = parts[index].role
    target = index - 1 if index - 1 in lines else 0 if role in ("when", "price") and chance.random() < 0.5 else index
    parts.insert(target, parts.pop(index))
    return parts


def _rejoined(parts: Parts, chance: random.Random) -> Parts:
    separator, share = chance.choice(_SEPARATORS), chance.choice((0.4, 1.0))
    rejoined = list(parts)
    for index, part in enumerate(parts[:-1]):
        text, following = part.text, parts[index + 1]
        # A part that runs on in its sentence, such as "for our" or "at the hall", stays where it is.
        runs_on = text.endswith(" ") and text[-2].isalnum() and following.text[0].islower()
        listed = {part.role, following.role} & {"item", "label", "heading"} or _BULLET.match(following.text)
        if part.role != "label" and not runs_on and chance.random() < share:
            if "\n" in separator:
                line = text.rstrip() if text.rstrip()[-1] == ":" else _joined(text, "\n")[:-1]
                rejoined[index] = part._replace(text=line + separator)
            elif not listed and not text.rstrip().endswith(":"):
                rejoined[index] = part._replace(text=_joined(text, separator))
    return rejoined


def _restyled(parts: Parts, chance: random.Random) -> Parts:
    """Give the rows another leader, and the items another bullet."""
    leader, bullet = chance.choice(_LEADERS), chance.choice(_BULLETS)
    restyled = list(parts)
    for index, part in enumerate(parts):
        text = part.text
        if part.role == "label" and "\n" not in text and "|" not in text:
            restyled[index] = part._replace(text=_joined(text, leader))
        elif (
            part.role == "item"
            and fills_line(parts, index)
            and text[0] not in "←→↑↓<"
            and _BULLET.sub("", text)[:1].isalpha()
        ):
            restyled[index] = part._replace(text=bullet + _BULLET.sub("", text))
    return restyled


def _stacked(parts: Parts, chance: random.Random) -> Parts:
    """Give each cell of a table its own line, as when it is copied from a web page. A description may come first."""
    roles = [part.role for part in parts]
    if roles.count("label") < 3 or roles.count("label") != roles.count("value") or any("|" in p.text for p in parts):
        return parts
    stacked = [
        part._replace(text=_joined(part.text, "\n").rstrip() + "\n") if part.role in ("label", "value") else part
        for part in parts
    ]
    described = [n for n in range(len(parts) - 2) if roles[n : n + 3] == ["label", "value", "body"]]
    for n in described if len(described) > 1 and chance.random() < 0.6 else ():
        stacked[n + 1 : n + 3] = ended(stacked[n + 2], "\n"), stacked[n + 1]
    return stacked


def _headed(parts: Parts, chance: random.Random) -> Parts:
    """Put the title on one line with a short neighbour, as in the headline of a web post."""
    title = [part.role for part in parts].index("title")
    headed = list(parts)
    for index, other in ((title - 1, title - 1), (title, title + 1)):
        near = 0 <= other < len(parts) and parts[other].role in ("kicker", "subtitle", "when", "where", "credit")
        if near and fills_line(parts, other) and fills_line(parts, title) and len(parts[other].text) < 45:
            separator = chance.choice((" - ", " - ", " – ", ": ", " | ", " "))
            headed[index] = parts[index]._replace(text=_joined(parts[index].text, separator))
    return headed


def _bulleted(parts: Parts, chance: random.Random) -> Parts:
    """Give bullets to the lines of facts that follow each other, which does not make them items."""
    bullet = chance.choice([each for each in _BULLETS if each])
    lines = {
        index
        for index, part in enumerate(parts)
        if index and part.role in (*FACTS, "note") and fills_line(parts, index) and part.text[0].isalnum()
    }
    return [
        part._replace(text=bullet + part.text) if index in lines and {index - 1, index + 1} & lines else part
        for index, part in enumerate(parts)
    ]


def _respaced(parts: Parts, chance: random.Random) -> Parts:
    """Put blank lines between the parts, as on a web page, or take them away: after the title, or everywhere."""
    space, only_title = chance.choice(("\n", "\n\n")), chance.random() < 0.4
    listed = ("item", "value", "label")
    return [
        ended(part, space)
        if part.text.endswith("\n") and (part.role == "title" if only_title else part.role not in listed)
        else part
        for part in parts
    ]


def _broken(parts: Parts, chance: random.Random) -> Parts:
    """Break a title or a sentence over two lines."""
    index = chance.choice([index for index, part in enumerate(parts) if part.role in ("title", "body")])
    text = parts[index].text
    spaces = [match.start() for match in re.finditer(r"(?<=\w) (?=[a-z])", text)]
    if len(spaces) < 3:
        return parts
    at = chance.choice(spaces[1:-1])
    return [*parts[:index], parts[index]._replace(text=f"{text[:at]}\n{text[at + 1 :]}"), *parts[index + 1 :]]


def _wrapped(parts: Parts, chance: random.Random) -> Parts:
    """Wrap the lines at a fixed width, as a mail program does."""
    width, letters = chance.randrange(50, 100), list("".join(part.text for part in parts))
    line = space = 0
    for index, letter in enumerate(letters):
        if letter == "\n":
            line = index
        elif letter == " ":
            space = index
        elif index - line > width and space > line:
            letters[space], line = "\n", space
    rest = iter(letters)
    return [part._replace(text="".join(next(rest) for _ in part.text)) for part in parts]


def _recased(parts: Parts, chance: random.Random) -> Parts:
    if chance.random() < 0.4:
        throughout = chance.choice((str.upper, str.lower, str.lower))
        return [part._replace(text=throughout(part.text)) for part in parts]
    case = chance.choice((str.upper, str.capitalize, _title_case))
    return [part._replace(text=case(part.text)) if part.role == "title" else part for part in parts]


def _title_case(text: str) -> str:
    return re.sub(r"\S+", lambda word: word[0].capitalize(), text)
