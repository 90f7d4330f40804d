"""The one exception for failures that a user can cause."""

from collections.abc import Iterable
from difflib import get_close_matches


class EmphasisError(Exception):
    """Bad input or a missing resource. The message gives the cause and the fix."""


def unknown_name(kind: str, name: object, choices: Iterable[str]) -> EmphasisError:
    """The error for a name that is not in a table, with the nearest match and the valid choices."""
    valid = list(choices)
    near = get_close_matches(str(name).lower(), valid, n=1)
    hint = f" Did you mean {near[0]!r}?" if near else ""
    return EmphasisError(f"There is no {kind} called {name!r}.{hint} Choose from: {', '.join(valid)}.")
