"""The fields of a text, such as {Name} and {#}, and the text with values in their place."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import regex

from emphasis_core.errors import EmphasisError
from emphasis_core.io.terminal import plain

NUMBER = "#"
"""The name of the field that holds the running number."""
MOST_DIGITS = 18
_FIELD = regex.compile(r"\{\{|\}\}|\{([^{}\n]*[^{}\s][^{}\n]*)\}")
_COLUMNS_SHOWN = 40


class Field(NamedTuple):
    name: str
    """Empty for a doubled brace, which stands for one."""
    start: int
    end: int


def find_fields(text: str) -> list[Field]:
    return [Field(" ".join((match[1] or "").split()), *match.span()) for match in _FIELD.finditer(text)]


def field_names(*texts: str | None) -> list[str]:
    """Each name once, in the order in which they come."""
    return list(dict.fromkeys(field.name for text in texts for field in find_fields(text or "") if field.name))


def field_of(column: str) -> str:
    """What to type for a column."""
    return f"{{{regex.sub('[{}]', '', column)}}}"


def column_key(name: str) -> str:
    """What "First name", "first_name" and "FIRST NAME:" have in common."""
    folded = unicodedata.normalize("NFKC", name[:200]).casefold().strip("\ufeff\u200b*: \t")
    return regex.sub(r"[\s_{}-]+", "", folded)


def place_of(name: str, columns: Sequence[str]) -> int:
    """The column that a field names. Its exact spelling comes first."""
    places = [at for at, column in enumerate(columns) if column == name]
    places = places or [at for at, column in enumerate(columns) if column and column_key(column) == column_key(name)]
    shown = plain(name[:60])
    if len(places) > 1:
        raise EmphasisError(f"The table has {len(places)} columns called “{shown}”. Rename or remove all but one.")
    if not places:
        known = ", ".join(f"{{{plain(column[:60])}}}" for column in [*filter(None, columns)][:_COLUMNS_SHOWN])
        offer = f"The table's columns are {known}" if known else "Without a table there are no columns"
        raise EmphasisError(
            f"There is no column for the field {{{shown}}}. {offer}, and {{#}} is the running number. "
            "To print a brace, type it twice."
        )
    return places[0]


def names_columns(names: Sequence[str], columns: Sequence[str]) -> bool:
    """Whether any of the fields is one of these columns."""
    return not {column_key(name) for name in names if name != NUMBER}.isdisjoint(map(column_key, columns))


def numbering(first: str) -> tuple[int, int]:
    """The start and the padding that a first number gives, such as 41 and 4 for "0041"."""
    if not regex.fullmatch(rf"[0-9]{{1,{MOST_DIGITS}}}", digits := first.strip()):
        raise EmphasisError(f"Cannot start numbering at {plain(first[:40])!r}. Give a whole number, such as 1 or 001.")
    return int(digits), len(digits) * digits.startswith("0")


def with_values(text: str, values: Mapping[str, str]) -> str:
    """A value is never searched for fields."""
    return _FIELD.sub(lambda match: values[" ".join(match[1].split())] if match[1] else match[0][0], text)


def escaped(text: str) -> str:
    """The text in which no brace opens a field."""
    return text.replace("{", "{{").replace("}", "}}")
