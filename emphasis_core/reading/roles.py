"""Words in, the role of each out: headline, details, attribution or small print."""

from collections.abc import Sequence
from typing import Literal, get_args

import regex

from emphasis_core.reading.lexicon import FOREIGN_FUNCTION, FUNCTION_WORDS, LEANING, PREPOSITIONS, bare, words_of
from emphasis_core.reading.negation import CANCELLATION, Negation
from emphasis_core.reading.phrases import Phrase
from emphasis_core.reading.sentences import LIST_MARKER, SEPARATOR, Gap, has_stop, split_at, table_rows
from emphasis_core.reading.words import Word, is_punctuation

Role = Literal["headline", "details", "attribution", "small-print"]
ROLES: tuple[Role, ...] = get_args(Role)

_FACTS = ("date", "time", "address", "link", "phone")
_LEAD_INS = (
    PREPOSITIONS
    | FOREIGN_FUNCTION
    | words_of("this next every each first last only ends starts starting doors open call text visit email")
)
_SMALL_PRINT = regex.compile(
    r"^[*†]+(?![^*]*\w\*)\w|\b(?:t&cs?|terms (?:and|&|apply)|(?:conditions|restrictions|exclusions) (?:may )?apply"
    r"|while (?:stocks?|supplies) lasts?|excludes|subject to|not valid|per customer|no purchase necessary"
    r"|cannot be combined|registered charity|all rights reserved)|^©",
    regex.IGNORECASE,
)
_PRACTICAL = regex.compile(
    r"\b(?:entry|admission|tickets?|rsvp|register|sign up|book (?:now|your|at|online|a|early)|booking|apply|ask|call"
    r"|contact|visit|e-?mail|welcome|needed|required|necessary|provided|included|available|reward|bring|ages?|info"
    r"|please|thanks?|sorry for|apologi[sz]e|in ?store|online|weekend|today|tonight|tomorrow|hall|library|park)\b",
    regex.IGNORECASE,
)
_DISCOUNT = regex.compile(r"\d ?[%٪％]|\d off\b|\bhalf[ -]price|\b\d for \W?\d", regex.IGNORECASE)
_LABELLED = regex.compile(r"\p{Lu}[\w-]*(?: \w+)?: \S")
_PROHIBITION = regex.compile(r"\b(?:do not|don['’]t|must not|not allowed|not permitted|prohibited)\b", regex.I)
_DASH = regex.compile(r"^(?:[-–—―~]|--)(?=$|\p{Lu})")
_PLACE = regex.compile(r"\b(?:hall|street|road|park|cent(?:re|er)|library|school|church|free|only|now|sale)\b", regex.I)
QUOTED = regex.compile(r"^\s*[\"“„«‘「].*[\"”“»’」][.!?]?\s*$", regex.DOTALL)
_LONGEST_ATTRIBUTION = 12
_ROOMY_HEADLINE = 14


class RoleReader:
    def __init__(
        self,
        text: str,
        words: Sequence[Word],
        gaps: Sequence[Gap],
        phrases: Sequence[Phrase],
        negations: Sequence[Negation],
    ) -> None:
        self.text, self.words, self.gaps = text, words, gaps
        self.facts = {index: phrase for phrase in phrases if phrase.kind in _FACTS for index in phrase.span}
        self.offers = {index for phrase in phrases if phrase.kind == "offer" for index in phrase.span}
        self.inside = {index for phrase in phrases for index in phrase.span[1:]}
        self.content = {index for index, word in enumerate(words) if not is_punctuation(word.text)}
        starts = [index for index in range(len(words)) if index == 0 or gaps[index - 1] is Gap.LINE]
        items = [index for index in starts if LIST_MARKER.fullmatch(words[index].text)]
        # A list counts as details only under a title.
        self.items = set(items) if len(items) > 1 and items[0] > 0 else set()
        self.items |= table_rows(text, words, gaps).keys() - {0}
        self.practical = bool(self.facts or self.offers) or _PRACTICAL.search(text) is not None
        self.negating = {index for negation in negations for index in negation.cue}

    def read(self) -> list[tuple[range, Role]]:
        """The text's parts in order, each a sentence, a line or a piece of one. At least one is headline."""
        count = len(self.words)
        credit = self._attribution_start()
        body = range(credit)
        sentences = split_at(self.gaps, Gap.STOP, body)
        if credit < count or QUOTED.match(self._source(body)):
            parts: list[tuple[range, Role]] = [(span, "headline") for span in sentences]
            return parts + ([(range(credit, count), "attribution")] if credit < count else [])
        parts = []
        for span in sentences:
            parts += self._read_sentence(span, parts)
        if not any(role == "headline" and self._has_content(span) for span, role in parts):
            first = next((n for n, (span, _) in enumerate(parts) if self._has_content(span)), 0)
            parts[: first + 1] = [(span, "headline") for span, _ in parts[: first + 1]]
        return parts

    def _read_sentence(self, span: range, before: list[tuple[range, Role]]) -> list[tuple[range, Role]]:
        source = self._source(span)
        headline = sum(len(part) for part, role in before if role == "headline" and self._has_content(part))
        previous = before[-1][1] if before else None
        same_line = span.start > 0 and self.gaps[span.start - 1] is not Gap.LINE
        if CANCELLATION.search(source) and (not headline or len(span) <= 3):
            return [(span, "headline")]
        if headline and (_SMALL_PRINT.search(source) or (previous == "small-print" and same_line)):
            return [(span, "small-print")]
        if not headline and self._only_facts(span):
            return self._details(span)
        if headline and (previous != "headline" or self._is_detail(span, headline)):
            return self._details(span)
        cut = self._details_start(span)
        return [(range(span.start, cut), "headline"), *self._details(range(cut, span.stop))]

    def _is_detail(self, span: range, headline: int) -> bool:
        last = self.words[span.start - 1].text
        labelled = self.gaps[span.start - 1] is Gap.LINE and _LABELLED.match(self._source(span))
        if labelled or self._only_facts(span) or span.start in self.items:
            return True
        unfinished = bare(last) in LEANING or last.endswith(",") or span.start - 1 in self.negating
        if not has_stop(last) and (unfinished or self.words[span.start].text[0].islower()):
            return False
        # After a greeting or a warning, the prohibition is the message.
        if not (self.facts or self.offers) and headline <= 5 and _PROHIBITION.search(self._source(span)):
            return False
        first_offer = self.offers.isdisjoint(range(span.start)) and _DISCOUNT.search(self._source(span))
        if first_offer and headline + len(span) <= _ROOMY_HEADLINE:
            return False
        if any(index in self.facts for index in span) or _PRACTICAL.search(self._source(span)):
            return True
        if self.practical:
            return len(span) > 3 or headline > 8
        return headline + len(span) > 2 * _ROOMY_HEADLINE

    def _details_start(self, span: range) -> int:
        """Where a sentence turns from its message to when and where, if it does."""
        for cut in span[1:]:
            if cut in self.inside or not self._has_content(range(span.start, cut)):
                continue
            rest = range(cut, span.stop)
            first = next((i for i in rest[:4] if i in self.facts or bare(self.words[i].text) not in _LEAD_INS), cut)
            if first not in self.facts or self.negating.intersection(rest):
                continue
            facts = {self.facts[index] for index in rest if index in self.facts}
            exact = len(facts) > 1 or any(fact.kind in ("link", "phone", "address") for fact in facts)
            if self.gaps[cut - 1] is Gap.PAUSE and (exact or self._only_facts(rest)):
                return cut
            clause = split_at(self.gaps, Gap.PAUSE, rest)[0]
            dangling = bare(self.words[cut - 1].text) in FUNCTION_WORDS
            if exact and not dangling and self._only_facts(clause) and not self.negating.intersection(span):
                return cut
        return span.stop

    def _details(self, span: range) -> list[tuple[range, Role]]:
        """Details, cut at each separator and where the time gives way to the place or the link."""
        if span.start in self.items:
            return [(span, "details")] if span else []
        parts: list[tuple[range, Role]] = []
        start, topic = span.start, None
        for index in span:
            fact = self.facts.get(index)
            name = None if fact is None else "when" if fact.kind in ("date", "time") else "where"
            opens = index > start and index not in self.inside and len(span) > 5
            moves_on = bare(self.words[index].text) in ("at", "in") and topic == "when" and index - 1 in self.facts
            after_pause = index > start and self.gaps[index - 1] is Gap.PAUSE and topic is not None
            capital = fact is None and self.words[index].text[0].isupper()
            new_place = moves_on and index + 2 in span and index + 1 not in self.facts
            ranged = fact is not None and index - 2 in self.facts and self.facts[index - 2].kind == fact.kind
            separated = index > start + 1 and SEPARATOR.fullmatch(self.words[index - 1].text) and not ranged
            if opens and (
                separated or new_place or (after_pause and (name not in (None, topic) or (capital and topic == "when")))
            ):
                parts.append((range(start, index), "details"))
                start, topic = index, None
            topic = name or topic
        return [*parts, (range(start, span.stop), "details")] if span else []

    def _attribution_start(self) -> int:
        count = len(self.words)
        for start in range(max(2, count - _LONGEST_ATTRIBUTION), count):
            tail = range(start, count)
            last = self.words[start - 1].text
            dashed = _DASH.match(self.words[start].text) is not None
            named = [self.words[i].text.lstrip("-–—―~") for i in tail]
            named = [name for name in named if name]
            if not named or named[0][0].islower() or not named[0][0].isalpha() or start in self.items:
                continue
            if any(i in self.offers or (i in self.facts and self.facts[i].kind != "address") for i in tail):
                continue
            if self.negating.intersection(tail) or CANCELLATION.search(self._source(tail)):
                continue
            titled = len(named) <= 4 and all(name[0].isupper() for name in named)
            signed = self.words[start].text[0] in "—―~" and len(named) <= 3
            personal = (titled or signed) and not _PLACE.search(self._source(tail))
            quoted = QUOTED.match(self._source(range(start))) is not None
            closed = self.gaps[start - 1] is Gap.LINE or has_stop(last)
            if (dashed and (quoted or closed or (personal and start >= 4))) or (quoted and personal and start >= 4):
                return start
        return count

    def _only_facts(self, span: range) -> bool:
        rest = [self.words[index].text for index in span if index not in self.facts]
        other = [word for word in rest if bare(word) not in _LEAD_INS | FUNCTION_WORDS and not is_punctuation(word)]
        if len(rest) == len(span):
            return False
        opens_with_fact = span.start in self.facts or bare(self.words[span.start].text) in _LEAD_INS
        return not other or (span.start > 0 and opens_with_fact and sum(word.islower() for word in other) <= 1)

    def _has_content(self, span: range) -> bool:
        return not self.content.isdisjoint(span)

    def _source(self, span: range) -> str:
        return self.text[self.words[span.start].start : self.words[span[-1]].end]
