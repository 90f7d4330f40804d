"""What a text is for. A sign or a sale changes what its words say, so the model's guess alone makes neither."""

import numpy as np
import regex

from emphasis_core.reading.decoding import Scores
from emphasis_core.reading.document import PURPOSES, SIGNS, Purpose
from emphasis_core.reading.evidence import Evidence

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
    """To deny a fee or a guarantee forbids nothing. A text with no guard at all may forbid in other words."""
    burdens, guards = evidence.lexicon.burdens, [guard for guard in evidence.guards if guard.kind != "hedge"]
    excused = {n for guard in guards if any(evidence.forms[n] in burdens for n in guard.claim) for n in guard.claim}
    forbidding = (guard.kind == "order" or guard.cue.start not in excused for guard in guards)
    return not guards or any(forbidding) or _FORBIDDING.search(evidence.text) is not None


def _sells(evidence: Evidence) -> bool:
    guarded = {index for guard in evidence.guards if guard.kind != "condition" for index in guard.cue}
    named = (evidence.entry(n, evidence.lexicon.sales) for n in range(len(evidence.words)) if n not in guarded)
    return bool(evidence.amounts) or any(named) or not evidence.guards
