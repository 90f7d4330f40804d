"""How a setting of a Design is declared. Its flag, stored field, Bulk column and control all follow from that."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from numbers import Integral, Real
from typing import Any

from emphasis_core.errors import EmphasisError, unknown_name

AUTO = "auto"
_YES, _NO = ("yes", "y", "true", "on", "1", "x", "✓"), ("no", "n", "false", "off", "0")


class Values:
    """The values that a setting takes. `what` names the setting in an error."""

    def checked(self, what: str, value: Any) -> Any:
        """The value in its one usual form."""
        raise NotImplementedError

    def from_text(self, what: str, text: str) -> Any:
        """The value that someone typed, still to be checked."""
        return text


@dataclass(frozen=True)
class Name(Values):
    labels: Callable[[], Mapping[str, str]] = dict
    """The names that a menu offers, besides "auto"."""
    check: Callable[[str], str] | None = None
    """For a setting that takes more names than those."""

    def checked(self, what: str, value: Any) -> str:
        name = str(value).strip().lower()
        if self.check:
            return self.check(name)
        if name != AUTO and name not in self.labels():
            raise unknown_name(what, value, [AUTO, *self.labels()])
        return name


@dataclass(frozen=True)
class Number(Values):
    low: float
    high: float

    def checked(self, what: str, value: Any) -> float:
        if not isinstance(value, Real) or not value <= self.high or value < self.low:
            raise EmphasisError(f"The {what} {value!r} is out of range. Give a number from {self.low} to {self.high}.")
        return float(value)

    def from_text(self, what: str, text: str) -> Any:
        try:
            return float(text)
        except ValueError:
            return text


@dataclass(frozen=True)
class Count(Values):
    """A whole number."""

    allowed: range | tuple[int, ...]
    refusal: str
    """The error's message, with a place for the value."""
    labels: Mapping[int, str] = field(default_factory=dict)
    automatic: bool = False

    def checked(self, what: str, value: Any) -> int | str:
        if self.automatic and isinstance(value, str) and value.strip().lower() == AUTO:
            return AUTO
        if isinstance(value, bool) or not isinstance(value, Integral) or int(value) not in self.allowed:
            raise EmphasisError(self.refusal.format(repr(value)))
        return int(value)

    def from_text(self, what: str, text: str) -> Any:
        # A spreadsheet may show 2 as 2.0 or 2,00.
        whole, _, decimals = text.replace(",", ".").partition(".")
        try:
            return text if decimals.strip("0") or len(decimals) > 2 else int(whole)
        except ValueError:
            return text


class Switch(Values):
    def checked(self, what: str, value: Any) -> bool:
        return bool(value)

    def from_text(self, what: str, text: str) -> bool:
        if text.lower() not in (*_YES, *_NO):
            raise EmphasisError(f"The {what} cell says {text[:30]!r}. Write yes or no, or leave it empty.")
        return text.lower() in _YES


@dataclass(frozen=True)
class Text(Values):
    check: Callable[[str], object] = str

    def checked(self, what: str, value: Any) -> str | None:
        if not isinstance(value, str | None):
            raise EmphasisError(f"The design's {what} must be str.")
        if value:
            self.check(value)
        return value


@dataclass(frozen=True)
class Files(Values):
    """The content of one file, or a tuple of several."""

    most: int = 1

    def checked(self, what: str, value: Any) -> bytes | tuple[bytes, ...] | None:
        files = as_tuple(value)
        if not all(isinstance(each, bytes) for each in files):
            hint = "Pass the file's content, as from Path(...).read_bytes()."
            raise EmphasisError(f"The design's {what} must be bytes. {hint}")
        self.check_count(what, len(files))
        return files if len(files) > 1 else files[0] if files else None

    def check_count(self, what: str, count: int) -> None:
        if count > self.most:
            raise EmphasisError(f"A poster takes at most {self.most} {what}{'s' * (self.most > 1)}, not {count}.")


class Colors(Values):
    def checked(self, what: str, value: Any) -> tuple[str, ...] | None:
        if value is None:
            return None
        from emphasis_core.poster.color import parse_color, to_hex

        if not isinstance(value, tuple | list) or len(value) != 3:
            raise EmphasisError("Own colours come in threes: background, text and accent, such as #fff #111 #c00.")
        return tuple(to_hex(parse_color(color)) for color in value)


class Points(Values):
    """One point, or a tuple with a point or None for each photo."""

    def checked(self, what: str, value: Any) -> Any:
        points = [None if point is None else self._point(what, point) for point in as_points(value)]
        while points and points[-1] is None:
            points.pop()
        return tuple(points) if len(points) > 1 else points[0] if points else None

    def _point(self, what: str, point: Any) -> tuple[float, ...]:
        if not isinstance(point, tuple | list) or len(point) != 2:
            raise EmphasisError("A photo's focus is two numbers from 0 to 1, across and down, such as (0.5, 0.3).")
        return tuple(Number(0, 1).checked(what, share) for share in point)


def as_tuple(value: Any) -> tuple[Any, ...]:
    """The files of a setting that takes none, one or several."""
    return () if value is None else tuple(value) if isinstance(value, tuple | list) else (value,)


def as_points(value: Any) -> tuple[Any, ...]:
    several = as_tuple(value)
    return several if all(isinstance(each, tuple | list | None) for each in several) else (value,)


@dataclass(frozen=True)
class Setting:
    values: Values
    help: str | None
    """For its flag. With None it has no flag."""
    label: str = ""
    """Of its control in the studio."""
    panel: str = ""
    """The group of controls, in the studio, that it stands in."""
    column: bool = False
    """Whether a column of a Bulk table can set it."""
    look: bool = False
    """Whether "All automatic" returns it to its default."""
    brand: str = ""
    """The part of a brand that it belongs to."""
    clears: tuple[str, ...] = ()
    """The settings that return to their defaults when it is chosen."""
    follows: tuple[str, ...] | None = None
    """If composing resolves it: the fields of a Design or a Draft whose change has it worked out afresh."""


def setting(default: Any, values: Values, help: str | None = None, **declared: Any) -> Any:
    """A field of Design. `declared` has the other fields of Setting."""
    metadata = {"setting": Setting(values, help, **declared)}
    return field(default=default, repr=not isinstance(values, Files), metadata=metadata)
