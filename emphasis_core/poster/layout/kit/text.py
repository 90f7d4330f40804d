"""A passage as a paragraph."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from operator import itemgetter

from emphasis_core.poster.geometry import Box
from emphasis_core.poster.layout.hyphens import divided, is_divisible
from emphasis_core.poster.layout.kit.core import Frame, Laid, Mark, Node
from emphasis_core.poster.layout.kit.settings import Setting, setting_of
from emphasis_core.poster.layout.kit.tracing import plain_words
from emphasis_core.poster.layout.lines import Inks, Plan, measure
from emphasis_core.poster.layout.passages import Passage, joined
from emphasis_core.poster.layout.prose import Prose
from emphasis_core.poster.layout.tokens import Token, with_stress
from emphasis_core.reading.document import Gap

_LARGEST_DETAIL = 5.8
_BEFORE, _AFTER, _LONGEST_LABEL = 6, 1, 4
"""In words."""
_SLIGHT = 0.75
"""The size of a long address among other words. At their least size, it is still above that of small print."""
_FEW_SENTENCES, _LARGEST_RUNNING_ZOOM = 150, 0.76


def paragraph(*passages: Passage, setting: Setting | None = None, scale: float = 1.0) -> Node:
    """Several passages get a line each, in the setting of the first."""

    def lay(frame: Frame, width: float) -> Laid | None:
        if not passages:
            return None
        own = setting or setting_of(frame.stage, passages[0])
        return words(frame, tokens, own, width, size_of(frame, passages[0], own, scale), passages[0].role)

    tokens = joined(passages)
    if not any(token.chosen for token in tokens):
        tokens = with_stress(tokens, {index for passage in passages for index in passage.run.strong})
    return lay


def size_of(frame: Frame, passage: Passage, setting: Setting, scale: float = 1.0) -> float:
    units = setting.size * scale * passage.size * getattr(frame.stage.pairing, setting.voice).scale
    copy = frame.stage.copy
    if (frame.stage.patterned or copy.facts) and setting.runs and copy.detail_length > _FEW_SENTENCES:
        # Spare room goes to the title, the facts and any drawing.
        units /= max(1, frame.zoom / _LARGEST_RUNNING_ZOOM)
    return frame.type_size(units, note=passage.role == "note" and setting.size < 4)


def words(frame: Frame, tokens: tuple[Token, ...], setting: Setting, width: float, size: float, role: str = "") -> Laid:
    plan = plan_of(frame, tokens, setting, width, size, note=role == "note")
    laid = drawn(frame, plan, inks_of(frame, tokens, setting))
    # Stars, a line-up and a part that the user enlarged may rival the title.
    return replace(laid, detail=min(size, min(setting.size, _LARGEST_DETAIL) * frame.stage.unit * frame.zoom))


def drawn(frame: Frame, plan: Plan, inks: Inks) -> Laid:
    def place(box: Box) -> list[Mark]:
        return plain_words(frame, plan, box, frame.align, inks)

    return Laid(plan.width, plan.height, place)


def inks_of(frame: Frame, tokens: Sequence[Token], setting: Setting) -> Inks:
    ink, accent = frame.palette.ink, frame.palette.accent
    if setting.accent == "none":
        return Inks(ink, ink)
    if any(token.chosen for token in tokens):
        return Inks(ink, accent)
    return Inks(accent if setting.accent == "all" else ink, ink if setting.accent == "chosen" else accent)


def plan_of(
    frame: Frame, tokens: tuple[Token, ...], setting: Setting, width: float, size: float, *, note: bool = False
) -> Plan:
    slight = not note and size >= frame.least()
    prose, least = prose_of(frame, tokens, setting, slight=slight), min(size, frame.least(note=note))
    smallest, language = max(0.72 * size, least), frame.stage.copy.document.language
    if max(prose.widths) * smallest > width:
        counts = (math.ceil(1.15 * each * smallest / width) if each * smallest > width else 1 for each in prose.widths)
        pieces = (
            divided(t, n, language) if n > 1 and is_divisible(t) else [t] for t, n in zip(tokens, counts, strict=True)
        )
        prose = prose_of(frame, tuple(piece for each in pieces for piece in each), setting, slight=slight)
    # A line that nearly fits reads better a little smaller than with one word turned over.
    tightest = max(setting.shrinks_to * size, min(0.93 * size, 4.3 * frame.stage.unit), least)
    if prose.natural * size > width >= prose.natural * tightest:
        size = width / prose.natural
    return prose.set(size, width, least=least, flush=frame.align == "start")


def prose_of(frame: Frame, tokens: tuple[Token, ...], setting: Setting, *, slight: bool = True) -> Prose:
    """Without `slight`, the words are small print already, and a long address is no smaller than the others."""
    stage = frame.stage
    cached = (
        tokens,
        slight and bool(stage.copy.document.long_addresses),
        setting.voice,
        setting.bold_phrases,
        setting.bold_scale,
        setting.growth,
        stage.pairing.description,
    )
    if cached not in stage.measured:
        pairing, chosen = stage.pairing, any(token.chosen for token in tokens)
        plain = pairing.text if chosen else getattr(pairing, setting.voice)
        bold = pairing.heavy if setting.voice == "heavy" else pairing.bold
        if not chosen and setting.bold_phrases:
            tokens = _with_bold_phrases(tokens, setting.bold_phrases)
        growth = max(setting.bold_scale, 1 + setting.growth * math.sqrt(stage.strength) * chosen)
        voices = (bold if token.stressed else pairing.text if token.slight else plain for token in tokens)
        cells = [
            measure(*each, stage.face, keep_case=stage.copy.keeps_case) for each in zip(tokens, voices, strict=True)
        ]
        scales = [growth if token.stressed else _SLIGHT if token.slight and slight else 1.0 for token in tokens]
        stage.measured[cached] = Prose(cells, scales, right_to_left=frame.mirrored)
    return stage.measured[cached]


def _lines(tokens: Sequence[Token]) -> list[range]:
    ends = [n + 1 for n, token in enumerate(tokens[:-1]) if token.gap is Gap.LINE]
    return [range(*span) for span in pairwise([0, *ends, len(tokens)])]


def _with_bold_phrases(tokens: tuple[Token, ...], kinds: tuple[str, ...]) -> tuple[Token, ...]:
    """The phrases of these kinds in bold. Of amounts, only those that may be large are."""
    marked = [token.amount if token.phrase == "offer" or token.amount else token.phrase in kinds for token in tokens]
    marked = [each and ("offer" in kinds or not token.amount) for each, token in zip(marked, tokens, strict=True)]
    # In "12 and 13 March", a bold "13 March" alone would hide the other day.
    for n in reversed(range(len(tokens) - 2)):
        figure, link, last = tokens[n : n + 3]
        if (
            marked[n + 2]
            and last.phrase in ("date", "time")
            and link.function_word
            and figure.text.lstrip("(")[:1].isdigit()
        ):
            marked[n] = marked[n + 1] = True
    for line in _lines(tokens) if "date" in kinds else ():
        # A few words and a colon head the rest of their line: "What to bring: ...".
        label = next((line[: n + 1] for n, at in enumerate(line[:_LONGEST_LABEL]) if tokens[at].text[-1] == ":"), ())
        if len(line) > len(label) + 2 and tokens[line.start].text[0].isupper() and not any(marked[n] for n in line):
            marked[line.start : line.start + len(label)] = [True] * len(label)
    # Bold that would have to spread to a distant guard is left off.
    wanted: set[int] = set()
    for bold, group in groupby(zip(tokens, marked, strict=True), itemgetter(1)):
        own = [token for token, _ in group]
        guard = min((index for token in own for index in token.needs), default=own[0].index)
        if bold and own[0].index - _BEFORE <= guard <= own[-1].index + _AFTER:
            wanted.update(token.index for token in own)
    return with_stress(tokens, wanted)
