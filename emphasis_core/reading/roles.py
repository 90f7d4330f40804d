"""Names that the layout still imports."""

import regex

from emphasis_core.reading.document import LEVELS as ROLES
from emphasis_core.reading.document import Level as Role

__all__ = ["QUOTED", "ROLES", "Role"]
QUOTED = regex.compile(r"^\s*[\"“„«‘「].*[\"”“»’」][.!?]?\s*$", regex.DOTALL)
