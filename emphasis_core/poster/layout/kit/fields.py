"""Facts that were typed with their names, as one panel: the names small, and the facts in a column beside them."""

from collections.abc import Sequence
from dataclasses import replace

from emphasis_core.poster.layout.kit.core import Frame, Laid, Node
from emphasis_core.poster.layout.kit.ruling import RuledCell, RuledRow, levelled, ruled
from emphasis_core.poster.layout.kit.settings import Setting
from emphasis_core.poster.layout.kit.surfaces import tinted
from emphasis_core.poster.layout.kit.text import inks_of, plan_of, prose_of
from emphasis_core.poster.layout.passages import Passage
from emphasis_core.poster.layout.tokens import Token

_NAME = Setting(3.5, "bold", "all", shrinks_to=1)
_FACT = Setting(4.9, "bold", "none", shrinks_to=0.85)
_DAY = Setting(6.2, "heavy", "all", shrinks_to=0.8)
_GAP, _NARROWEST = 0.8, 10.0
"""In ems: the room after the longest name, and the least for a fact."""


def are_fields(passages: Sequence[Passage]) -> bool:
    """A name that is emphasised would have to be larger than its fact."""
    named = len(passages) > 1 and all(each.run.field and not each.bullet for each in passages)
    return named and not any(token.chosen for each in passages for token in _halves(each)[0])


def _halves(passage: Passage) -> tuple[tuple[Token, ...], tuple[Token, ...]]:
    count = sum(token.index in passage.run.field for token in passage.tokens)
    return passage.tokens[:count], passage.tokens[count:]


def fields(passages: Sequence[Passage], otherwise: Node) -> Node:
    """`otherwise` sets them where two columns have no room."""
    days = [each for each in passages if each.role == "when" and each.has("date")]
    large = days if len(days) == 1 and not any(each.negated for each in passages) else []
    rows = [(*_halves(each), _DAY if each in large else _FACT) for each in passages]

    def table(frame: Frame, width: float) -> Laid | None:
        frame, names = frame.aligning("start"), max(prose_of(frame, name, _NAME).natural for name, _, _ in rows)
        size = min(frame.type_size(_FACT.size), width / (names * _NAME.size / _FACT.size + _GAP + _NARROWEST))
        if size < frame.least() or not all(fact for _, fact, _ in rows):
            return None
        small = max(size * _NAME.size / _FACT.size, frame.least())
        start = names * small + _GAP * size
        lines = []
        for name, fact, setting in rows:
            plan = plan_of(frame, fact, setting, width - start, size * setting.size / _FACT.size)
            cells = (
                RuledCell(plan_of(frame, name, _NAME, start, small), inks_of(frame, name, _NAME), 0, start),
                RuledCell(plan, inks_of(frame, fact, setting), start, width - start),
            )
            lines.append(RuledRow(levelled(cells)))
        return replace(ruled(frame, lines, "rules", size, width, 0, 0.3), grow=None, stretch=0)

    panel = tinted(table)
    return lambda frame, width: panel(frame, width) or otherwise(frame, width)
