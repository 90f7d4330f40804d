"""Files from the browser. They come in pieces, since Streamlit refuses a message of more than 25 MB."""

import base64
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from emphasis_core.errors import EmphasisError

_MOST_CHARACTERS = 300_000_000
"""Of base64 that waits at one time: enough for the largest poster with the largest brand."""


@dataclass
class Inbox:
    """A parcel is one file of one action."""

    received: dict[str, int] = field(default_factory=dict)
    """How many characters of each parcel have come."""
    _pieces: dict[str, list[str]] = field(default_factory=dict)

    def receive(self, piece: Mapping[str, Any] | None, wanted: list[str]) -> None:
        """Add a piece unless it has come before, and drop the parcels that are no longer wanted."""
        self.received = {id: length for id, length in self.received.items() if id in wanted}
        self._pieces = {id: pieces for id, pieces in self._pieces.items() if id in wanted}
        if piece and piece["at"] == self.received.get(id := piece["id"], 0):
            # Past the limit a piece is counted and not kept, so that the browser finishes and `take` can say why.
            if sum(self.received.values()) + len(piece["content"]) <= _MOST_CHARACTERS:
                self._pieces.setdefault(id, []).append(piece["content"])
            self.received[id] = piece["at"] + len(piece["content"])

    def take(self, id: str) -> bytes:
        content = "".join(self._pieces.pop(id, ()))
        if len(content) != self.received.get(id, 0):
            raise EmphasisError("Too many large files were sent at once. Send them one after another.")
        return base64.b64decode(content)
