"""A Document in which some words are not printed, or are printed as others."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from emphasis_core.reading.blocks import pruned, runs_of
from emphasis_core.reading.document import Document
from emphasis_core.reading.sentences import breaks_in


def respelled(document: Document, spellings: Mapping[int, str]) -> Document:
    """An empty spelling leaves its word out. The blocks stay as they are, but for those with nothing left to print."""
    words = [spellings.get(index, spelling) for index, spelling in enumerate(document.spellings)]
    spaces, gaps, last = list(document.spaces), list(document.gaps), None
    for index, word in enumerate(words):
        if word:
            last = index
            continue
        # The line or the sentence that a hidden word ended still ends.
        if last is not None and document.spellings[index]:
            spaces[last] = max(spaces[last], spaces[index], key=lambda space: (breaks_in(space), bool(space)))
            gaps[last] = max(gaps[last], gaps[index])
        spaces[index] = ""
    for index in range(1, len(words)):
        gaps[index] = gaps[index] if words[index] else gaps[index - 1]
    result = replace(document, spellings=tuple(words), spaces=tuple(spaces), gaps=tuple(gaps))
    return replace(
        result,
        blocks=pruned(document.blocks, lambda row: any(result.shown(run.span) for run in runs_of(row))),
        phrases=tuple(each for each in document.phrases if result.shown(each.span)),
        guards=tuple(each for each in document.guards if result.shown(each.cue)),
    )


def without(document: Document, hidden: Collection[int]) -> Document:
    return respelled(document, dict.fromkeys(hidden, ""))
