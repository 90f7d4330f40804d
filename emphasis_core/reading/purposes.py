"""What a text is for. A sign or a sale changes what its words say, so the model's guess alone makes neither."""

import numpy as np
import regex

from emphasis_core.reading.decoding import Scores
from emphasis_core.reading.document import PURPOSES, SIGNS, Purpose
from emphasis_core.reading.evidence import Evidence
from emphasis_core.reading.guards import Guard

_SURE_OF_SIGN = 0.3
_SHORTEST_CERTIFICATE = 4
"""In words: an award, and whom it is for."""
_FORBIDDING = regex.compile(r"[🚫⛔🚭🚯🚱🚳🚷📵🔞❌🛑]")


def likeliest(scores: Scores) -> Purpose:
    shares = np.exp(scores - scores.max())
    shares /= shares.sum()
    return next(PURPOSES[n] for n in np.argsort(-scores) if PURPOSES[n] not in SIGNS or shares[n] >= _SURE_OF_SIGN)


def with_evidence(purpose: Purpose, evidence: Evidence) -> Purpose:
    """A prohibition or an offer is overruled only in a language with the word lists to tell."""
    lists = evidence.lexicon
    if purpose == "certificate" and len(evidence.words) < _SHORTEST_CERTIFICATE:
        return "notice"
    if purpose == "prohibition" and lists.burdens and not _forbids(evidence):
        return "notice"
    if purpose == "offer" and lists.sales and not _sells(evidence):
        return "notice" if any(guard.kind not in ("hedge", "condition") for guard in evidence.guards) else "advert"
    return purpose


def _forbids(evidence: Evidence) -> bool:
    """To deny a fee or a ban forbids nothing. A text with no guard may forbid in other words, unless it permits."""
    lists, guards = evidence.lexicon, [guard for guard in evidence.guards if guard.kind != "hedge"]
    cues = {guard.cue.start for guard in guards if guard.kind != "condition"}

    def is_excused(guard: Guard) -> bool:
        burden = guard.kind != "order" and any(evidence.forms[n] in lists.burdens for n in guard.claim)
        # As in "no longer banned" and "do not switch off".
        undone = guard.cue.start < guard.whole[-1] and guard.whole[-1] in cues
        return burden or undone

    excused = {n for guard in guards if is_excused(guard) for n in (*guard.claim, *guard.whole)}
    forbidding = any(
        guard.cue.start not in excused or (guard.kind == "order" and not is_excused(guard)) for guard in guards
    )
    permits = not (lists.permissions | lists.gratis).isdisjoint(evidence.forms)
    return forbidding or not (guards or permits) or _FORBIDDING.search(evidence.text) is not None


def _sells(evidence: Evidence) -> bool:
    guarded = {index for guard in evidence.guards if guard.kind != "condition" for index in guard.cue}
    named = (evidence.entry(n, evidence.lexicon.sales) for n in range(len(evidence.words)) if n not in guarded)
    return bool(evidence.amounts) or any(named) or not evidence.guards
