"""A text with what its writer decided about it, kept through edits."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher

from emphasis_core.reading.lexicon import bare
from emphasis_core.reading.words import split_words


@dataclass(frozen=True, kw_only=True)
class Draft:
    text: str
    scorer: str = "fast"
    top: int | None = None
    choices: Mapping[int, bool] = field(default_factory=dict)
    roles: Mapping[int, str] = field(default_factory=dict)

    def edited(self, text: str) -> "Draft":
        """The draft with a new text. Choices follow their words; a role also passes to words typed in their place."""
        if text == self.text or not (self.choices or self.roles):
            return replace(self, text=text)
        old, new = ([bare(word.text) or word.text for word in split_words(each)] for each in (self.text, text))
        choices, roles = {}, {}
        for kind, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            for index in range(new_start, new_end):
                source = min(start + index - new_start, end - 1)
                if kind == "equal" and source in self.choices:
                    choices[index] = self.choices[source]
                if source in self.roles and (kind != "insert" or self.roles.get(end) == self.roles[source]):
                    roles[index] = self.roles[source]
        return replace(self, text=text, choices=choices, roles=roles)
