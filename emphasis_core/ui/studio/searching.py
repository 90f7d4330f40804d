"""Words to pictures: the search of the bundled ones, and the words that a photo search starts with."""

from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.poster.art.pictures import pictures
from emphasis_core.reading.lexicon import bare
from emphasis_core.reading.subjects import pictures_for


def search_pictures(query: str) -> list[str]:
    """The names of the pictures that some words may mean, best first."""
    typed = " ".join(query.casefold().replace("-", " ").split())
    named = [name for name in pictures() if typed and f" {typed}" in f" {name}".replace("-", " ")]
    same = [name for name in named if name.replace("-", " ") == typed]
    alike = [name for name, info in pictures().items() if typed and f"({typed}" in info.description]
    return list(dict.fromkeys([*same, *pictures_for(query), *named, *alike]))


def query_for(emphasis: Emphasis) -> str:
    """The two best emphasised words: Openverse wants every word of a query to match."""
    ranked = sorted(emphasis.selected or range(len(emphasis.words)), key=lambda index: -emphasis.scores[index])
    forms = {index: bare(emphasis.words[index].text) for index in ranked}
    minor = emphasis.document.function_words
    useful = [index for index, form in forms.items() if form[:1].isalpha() and index not in minor]
    return " ".join(forms[index] for index in sorted(useful[:2]))
