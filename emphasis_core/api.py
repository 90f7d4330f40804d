"""A text in, its poster out."""

from emphasis_core.analysis import DEFAULT_SCORER, ScorerLike, analyze
from emphasis_core.emphasis.selection import Emphasis
from emphasis_core.errors import EmphasisError
from emphasis_core.poster.design import Design
from emphasis_core.poster.export import Poster, lay_out


def make_poster(
    text: str | Emphasis, design: Design | None = None, *, scorer: ScorerLike | None = None, top: int | None = None
) -> Poster:
    """Set a text as a poster. Given the result of `analyze`, it runs no model."""
    if not isinstance(design, Design | None):
        raise EmphasisError(f"The design must be a Design, such as Design(style='slab'), not {type(design).__name__}.")
    if not isinstance(text, Emphasis):
        text = analyze(text, scorer=DEFAULT_SCORER if scorer is None else scorer, top=top)
    elif scorer is not None or top is not None:
        raise EmphasisError("This text is already analysed. Pass `scorer` and `top` to analyze() instead.")
    return lay_out(text, design or Design())
