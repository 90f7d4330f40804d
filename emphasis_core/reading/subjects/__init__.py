"""Which of the bundled pictures show what a text is about."""

from emphasis_core.reading.subjects.choice import with_pictures
from emphasis_core.reading.subjects.cues import pictures_for
from emphasis_core.reading.subjects.mentions import may_mourn
from emphasis_core.reading.subjects.safety import safety_class

__all__ = ["may_mourn", "pictures_for", "safety_class", "with_pictures"]
