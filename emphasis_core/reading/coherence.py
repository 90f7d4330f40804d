"""What must stay for the rest of a shortened text to be read by itself."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise, takewhile

from emphasis_core.reading.decoding import Scores
from emphasis_core.reading.document import KEEPS, Document, Keep, Role
from emphasis_core.reading.essentials import FACT_ROLES, essentials
from emphasis_core.reading.lexicon import bare, lexicon_of
from emphasis_core.reading.sentences import Gap, breaks_in, has_stop

PROSE: tuple[Role, ...] = ("body", "note", "action")
_LONGEST_LABEL, _LONGEST_REPLY = 3, 5
"""In words: a "When:" or a "Dear all:", which introduces nothing, and an answer that needs its question."""
_LONGEST_CHATTER = 14


@dataclass
class Piece:
    """Words that stay or go together: a sentence, a line, or what opens one."""

    span: range
    chances: Scores
    """For each of `KEEPS`."""
    keep: Keep = "needed"
    stamp: bool = False
    """Whether it says who sent a message and when, which is no fact of the message."""
    aside: bool = False
    """Whether it speaks to the poster's maker, so that its conditions and denials are none of the poster's."""
    fixed: bool = False
    """Whether it stays whatever else goes."""


def make_coherent(document: Document, pieces: Sequence[Piece]) -> None:
    for role in ("body", "action"):
        _keep_one(document, pieces, role)
    prose = [piece for piece in pieces if not piece.stamp and len(piece.span) > _LONGEST_CHATTER]
    if prose and all(piece.fixed or piece.keep != "needed" for piece in pieces):
        # A title alone is not what a text of whole sentences had to say.
        max(prose, key=lambda piece: (not piece.fixed, piece.chances[0])).keep = "needed"
    for lead, *listed in _introduced(document, pieces):
        best = _best(lead, *listed)
        for piece in (lead, *listed):
            repeats = piece is not lead and piece.keep == "clutter" and essentials(document, piece.span)
            piece.keep = piece.keep if repeats else best
    _keep_answers(document, pieces)
    _keep_antecedents(document, pieces)
    _keep_headings(document, pieces)
    _drop_sign_offs(document, pieces)


def _best(*pieces: Piece) -> Keep:
    return min((piece.keep for piece in pieces), key=KEEPS.index)


def _words(document: Document, piece: Piece) -> list[int]:
    return document.shown(piece.span) or [piece.span.start]


def _keep_one(document: Document, pieces: Sequence[Piece], role: Role) -> None:
    """Of running text and of calls, the likeliest sentence stays, to say what the thing is and what to do."""
    own = [piece for piece in pieces if any(document.roles[n] == role for n in piece.span)]
    if own and _best(*own) == "optional":
        max((piece for piece in own if piece.keep == "optional"), key=lambda piece: piece.chances[0]).keep = "needed"


def _introduced(document: Document, pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    """Each lead-in that ends in a colon, with the line or the list of lines that it announces."""

    def is_listed(piece: Piece) -> bool:
        last = _words(document, piece)[-1]
        return document.gaps[piece.span[-1]] is Gap.LINE and not has_stop(document.spellings[last])

    for number, lead in enumerate(pieces[:-1]):
        words = _words(document, lead)
        # A bare link does not say what it is for.
        tells = len(words) > _LONGEST_LABEL or document.kinds.get(pieces[number + 1].span.start) == "link"
        if document.spellings[words[-1]].endswith((":", "：")) and tells and not lead.stamp:
            following = pairwise(pieces[number + 1 :])
            more = takewhile(
                lambda pair: is_listed(pair[0]) and breaks_in(document.spaces[pair[0].span[-1]]) == 1, following
            )
            if document.roles[pieces[number + 1].span.start] not in ("title", "kicker"):
                yield [lead, pieces[number + 1], *(piece for _, piece in more)]


def _keep_answers(document: Document, pieces: Sequence[Piece]) -> None:
    """A question that stays for its denial or condition keeps the answer on its line: "No bike? Borrow one."."""
    for question, answer in pairwise(pieces):
        last = _words(document, question)[-1]
        asks = document.spellings[last].endswith("?") and document.gaps[question.span[-1]] is not Gap.LINE
        if asks and not question.fixed and any(guard.cue.start in question.span for guard in document.guards):
            answer.keep = _best(question, answer)


def _keep_antecedents(document: Document, pieces: Sequence[Piece]) -> None:
    """What stays keeps the sentence that it refers to, carries on, illustrates with a list, or signs."""
    lexicon = lexicon_of(document.language)
    for number, (before, piece) in reversed(list(enumerate(pairwise(pieces)))):
        last, first = _words(document, before)[-1], _words(document, piece)[0]
        optional = before.keep == "optional"
        refers = optional and bare(document.spellings[first]).partition("'")[0] in lexicon.references
        # An exclamation such as "How time flies!" names nothing to refer to.
        exclaims = len(before.span) <= _LONGEST_LABEL and document.spellings[last].endswith("!")
        if refers and exclaims and number and pieces[number - 1].keep == "optional":
            pieces[number - 1].keep = _best(pieces[number - 1], piece)
        explains = optional and document.roles[last] in PROSE and document.purpose != "table"
        listed = document.roles[first] in ("item", "label") and (explains or document.spellings[last][-1:] in ":：")
        credited = document.spellings[first][:1] in "—–" or document.spellings[last] in ("—", "–")
        # As "Come to" does, above a place on a line of its own.
        leans = document.gaps[last] is Gap.LINE and document.spellings[last] in lexicon.leaning
        if (refers or listed or credited or leans) and not before.stamp:
            before.keep = _best(before, piece)


def _drop_sign_offs(document: Document, pieces: Sequence[Piece]) -> None:
    """A brief line that ends in a comma, as "Kind regards," does, goes with the line that it leads to."""
    for piece, following in pairwise(pieces):
        last = _words(document, piece)[-1]
        leads = document.spellings[last].endswith(",") and document.gaps[piece.span[-1]] is Gap.LINE
        free = len(piece.span) <= _LONGEST_REPLY and not (piece.fixed or essentials(document, piece.span))
        if leads and free and following.keep == "clutter":
            piece.keep = "clutter"


def _keep_headings(document: Document, pieces: Sequence[Piece]) -> None:
    """A heading stays and goes with its section. It can go alone only if that would not fall under an earlier one."""
    earlier: list[Piece] = []
    groups = [list(own) for _, own in groupby(pieces, lambda piece: document.roles[piece.span[-1]] == "heading")]
    for (*_, heading), section in pairwise(groups):
        if document.roles[heading.span[-1]] != "heading":
            continue
        # A fact or a whole sentence is clear without the question that it answers, and "No." is not.
        answer = min(section, key=lambda piece: KEEPS.index(piece.keep))
        role = document.roles[answer.span.start]
        clear = role in FACT_ROLES or (role != "item" and len(answer.span) > _LONGEST_REPLY)
        asks = document.spellings[heading.span[-1]].endswith("?")
        # So is a date without the "When" above it.
        if not ((clear and asks) or (role in FACT_ROLES and heading.keep == "clutter" and len(heading.span) < 3)):
            heading.keep = _best(heading, answer)
        elif earlier:
            heading.keep = min(heading.keep, max(answer.keep, _best(*earlier), key=KEEPS.index), key=KEEPS.index)
        if _best(heading, answer) != answer.keep and not (heading.fixed or essentials(document, heading.span)):
            heading.keep = answer.keep
        earlier.append(heading)
