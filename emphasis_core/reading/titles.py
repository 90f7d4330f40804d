"""Where a title must end, and where a text has none."""

from itertools import pairwise

from emphasis_core.reading.decoding import Starts, whole_parts
from emphasis_core.reading.evidence import Evidence
from emphasis_core.reading.sentences import Gap

_LONGEST_NAME = 4
"""In words. A longer title is a statement."""


def without_last_verb(evidence: Evidence, parts: Starts) -> Starts:
    """The "is" of "The fair is on Sunday" goes with the day, and does not end the title."""
    guarded = {n for guard in evidence.guards for n in guard.claim}
    ends = (after for (start, role), (after, _) in pairwise(parts) if role == "title" and after - start > 1)
    verbs = {n for n in ends if evidence.forms[n - 1] in evidence.lexicon.copulas and evidence.is_spaced(n - 1)}
    return [(start - (start in verbs and start - 1 not in guarded), role) for start, role in parts]


def with_first_like_others(evidence: Evidence, parts: Starts) -> Starts:
    """The "Tea" of "Tea £1, coffee £2" is the name of a row, and the "Do:" above a later "Don't:" is a heading."""
    roles, spans = [role for _, role in parts], list(whole_parts(parts, len(evidence.words)))
    priced = all(evidence.kind_at(start) in ("offer", "time") for start, _ in parts[1:4:2])
    named = all(any(map(str.isalpha, evidence.forms[start])) for start, _ in parts[:3:2])
    rows = roles[:4] == ["title", "value", "label", "value"] and priced and named
    if rows and Gap.LINE not in evidence.gaps[: spans[0].stop]:
        return [(0, "label"), *parts[1:]]
    # Under a title that says "do", the things of a list that says "don't" would be advised too.
    cues = {cue.start for cue in evidence.denials}
    listed = [span for n, span in enumerate(spans[:-1]) if roles[n] in ("title", "heading") and roles[n + 1] == "item"]
    opposed = len(listed) == 2 and cues.isdisjoint(listed[0]) != cues.isdisjoint(listed[1])
    colons = all(evidence.words[span[-1]].text.endswith(":") for span in listed)
    return [(0, "heading"), *parts[1:]] if roles[:2] == ["title", "item"] and opposed and colons else parts


def title_of(parts: Starts, count: int) -> range:
    return next(span for span, role in whole_parts(parts, count).items() if role == "title")


def with_claims(evidence: Evidence, title: range) -> range:
    """A title takes a guarded claim whole, or none of it. It does not stop at a word such as "the"."""
    while True:
        leans = evidence.forms[title[-1]] in evidence.lexicon.leaning and evidence.is_spaced(title[-1])
        if leans and title.stop not in evidence.fact_at:
            title = range(title.start, evidence.claim_end(title.stop + 1))
        # "Join today and pay no fee" would be cut off without its negation.
        runs_on = evidence.is_spaced(title[-1]) and len(title) > _LONGEST_NAME
        touched = [
            each.claim
            for each in evidence.guards
            if (each.claim.start < title.stop and title.start < each.claim.stop)
            or (runs_on and each.kind == "plain" and each.cue.start == title.stop)
        ]
        whole = range(min(each.start for each in (title, *touched)), max(each.stop for each in (title, *touched)))
        if whole == title:
            return title
        title = whole
