"""The automatic choice of words, part by part: the model's favourites, grown until they read well."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from statistics import fmean

import regex

from emphasis_core.emphasis.meaning import NOTICES, eligible, overruling, with_guards
from emphasis_core.reading.blocks import Head
from emphasis_core.reading.document import Document, Part
from emphasis_core.reading.lexicon import Lexicon, bare, lexicon_of
from emphasis_core.reading.sentences import Gap, split_at

# Nudges to a phrase's rank, on a scale where the part's best word has 1 and its worst 0.
_PHRASE_BONUS = {"offer": 0.65, "name": 0.25, "date": 0.2, "link": -0.6, "phone": -0.4, "address": -0.3}
_FUNCTION_WORD_PENALTY = 0.3
_CALL_BONUS = 0.3
_CLOSE_TO_BEST = 0.68
_MOST_WORDS, _MOST_ACCENTS = 7, 3
_MOST_SHARE = 0.67
_WIDEST_BRIDGE = 3
# A title of up to this many words stays whole: that of a sign, that of a flyer or greeting, and any other.
_SHORT_SIGN, _SHORT_HEADLINE, _SHORT_TITLE = 14, 9, 4
_LONG_SAYING, _LONGEST_CLAUSE = 14, 8
_SHORTEST_SENTENCE, _LONGEST_ITEM, _MOST_ITEMS = 4, 12, 8
_SAYINGS = ("quote", "message")
# Capitals that can be said aloud, as ONCE and HOT can and BBQ cannot.
_WORD_IN_CAPITALS = regex.compile(r"(?![B-DF-HJ-NP-TV-XZ]+$)\p{Lu}{4,}|[B-DF-HJ-NP-TV-Z][AEIOU][B-DF-HJ-NP-TV-Z]")


def choose(document: Document, scores: Sequence[float]) -> set[int]:
    choices = [_Choice(document, scores, part) for part in document.parts]
    items = [choice for choice in choices if choice.part.role == "item" and choice.words]
    # The items of one text are treated alike: instructions have accents, and a line-up or a list of services has none.
    accented = document.purpose in ("list", *NOTICES) and 2 * sum(item.is_sentence for item in items) > len(items)
    accented = accented and _is_brief_list(document, items)
    by_opening = accented and fmean(item.opening[0] for item in items) >= 0.5
    accents = {
        item.part: item.in_one_piece(item.grown(item.opening[1] if by_opening else item.best))
        for item in items
        if accented and item.words[1:]
    }
    # An item that its guard would make bold as a whole would outshine the others.
    if any(len(accents.get(item.part, ())) == len(item.words) >= _SHORTEST_SENTENCE for item in items):
        accents = {}
    titles = [run for block in document.blocks if isinstance(block, Head) for run in block.title]
    twinned = any(run.twin for run in titles)
    chosen: set[int] = set()
    for choice in choices:
        if marked := document.marked.intersection(choice.words):
            chosen |= marked
        elif choice.part.role == "item" and choice.shouted:
            chosen |= choice.grown(choice.shouted, pairs=False)
        elif choice.part.role == "title" and choice.words:
            chosen |= set(choice.words) if twinned else choice.of_title()
        else:
            chosen |= accents.get(choice.part, set())
    twins = (n for run in titles if run.twin and document.marked.isdisjoint(run.span) for n in run.span)
    return with_guards(document, chosen.union(eligible(document, twins), overruling(document)))


def _is_brief_list(document: Document, items: Sequence["_Choice"]) -> bool:
    """Single words of a long list read as noise, and outside English they are only a guess.

    Under a heading such as "Don't", they would read as advice.
    """
    denied = any(document.roles[each.cue.start] == "heading" for each in document.negations)
    brief = 1 < len(items) <= _MOST_ITEMS and all(len(item.words) <= _LONGEST_ITEM for item in items)
    return brief and document.language == "en" and not denied


@dataclass(frozen=True)
class _Choice:
    document: Document
    scores: Sequence[float]
    part: Part

    @cached_property
    def words(self) -> list[int]:
        return eligible(self.document, self.part.span)

    @cached_property
    def content(self) -> list[int]:
        return [index for index in self.words if index not in self.document.function_words]

    @property
    def lexicon(self) -> Lexicon:
        return lexicon_of(self.document.language)

    @property
    def is_sentence(self) -> bool:
        """Whether an item reads as one. A name has capitals, and so does a list that needs no more weight."""
        spellings = [self.document.spellings[index] for index in self.content]
        return len(self.words) >= _SHORTEST_SENTENCE and not all(each[0].isupper() for each in spellings)

    @property
    def best(self) -> list[int]:
        """The words of the highest rank, other than a bare number."""
        worded = (unit for _, unit in self._units if len(unit) > 1 or not self.document.spellings[unit[0]].isdigit())
        return next(worded, self._units[0][1])

    @property
    def opening(self) -> tuple[float, list[int]]:
        """The rank and the words of what opens the part, which in a rule or a step is its verb or its negation."""
        first = next((n for n in self.content if not self._form(n).isdigit()), self.words[0])
        negated = (list(each.whole) for each in self.document.negations if each.cue.start == first)
        return (1.0, unit) if (unit := next(negated, None)) else next(each for each in self._units if first in each[1])

    @cached_property
    def shouted(self) -> list[int]:
        """The few words that were typed in capitals amid lower case."""
        document = self.document
        exact = {n for each in document.phrases if each.kind in ("code", "link", "date", "time") for n in each.span}
        capitals = [n for n in self.words if document.spellings[n].isupper() and n not in exact]
        if 2 * len(capitals) > len(self.words) or not any(document.spellings[n].islower() for n in self.words):
            return []
        cues = {each.cue.start for each in document.negations}
        loud = {n for n in capitals if n in cues or _WORD_IN_CAPITALS.fullmatch(self._form(n).upper())}
        # A run of capitals is one shout: THANK YOU.
        runs = (list(run) for upper, run in groupby(self.words, capitals.__contains__) if upper)
        return [n for run in runs if loud.intersection(run) for n in run]

    def of_title(self) -> set[int]:
        whole, own = self._stays_whole(), [each for each in self.document.guards if each.cue.start in self.words]
        long = len(self.words) > _SHORT_TITLE + 1
        if [each.kind for each in own] == ["cancellation"] and own[0].cue[-1] == self.words[-1] and long:
            # In a long sentence, the word that calls it off would be lost among the others.
            return set(own[0].cue)
        if self.shouted and not (whole and self._capitals_say_too_little()):
            # "VERY hot" is not VERY.
            last = self.shouted[-1]
            leans = last in self.document.leaning and last + 1 in self.content and not self.document.gaps[last]
            return self._with_claims({*self.shouted, last + leans})
        if whole:
            return set(self.words)
        guarded = any(index in self.document.needs for index in self.words)
        accents = self.grown(self._parallel_accents()) if not guarded else set()
        options = (
            [accents]
            if accents
            else [self.grown(self._best_clause()), self.grown(self._in_phrases(self._favourites()))]
        )
        options = (
            options if accents else [self.in_one_piece(each) for each in (*options, self.grown(self.best)) if each]
        )
        # One or two small words among large ones look like a mistake.
        fitting = (
            each
            for each in options
            if not self._nearly_all(each) and len(each) <= max(3, _MOST_SHARE * len(self.words))
        )
        return next(fitting, accents if accents and not self._nearly_all(accents) else set(self.words))

    def in_one_piece(self, chosen: set[int]) -> set[int]:
        """Words picked here and there may join into a statement of their own, so those between them are taken too.

        Where that would take too many, only the run with the best word stays.
        """
        words = [index for index in self.words if min(chosen, default=0) <= index <= max(chosen, default=-1)]
        clauses = split_at(self.document.gaps, Gap.PAUSE, range(words[0], words[-1] + 1)) if words else []
        if len(words) > len(chosen) + _WIDEST_BRIDGE or (len(clauses) > 1 and len(words) > len(chosen)):
            runs = [list(run) for taken, run in groupby(self.words, chosen.__contains__) if taken]
            words = next((run for run in runs if self.best[0] in run), runs[0])
        while (grown := self._with_claims(set(words))) != set(words):
            words = [index for index in self.words if min(grown) <= index <= max(grown)]
        return set(words)

    def _with_claims(self, chosen: set[int]) -> set[int]:
        """Half of a guarded claim may say something else: "trust none" is not in "trust a few, do wrong to none"."""
        claims = (guard.claim for guard in self.document.guards if chosen.intersection(guard.claim))
        own = [claim for claim in claims if self.part.role == "title"]
        return self.grown(chosen.union(*own), pairs=False)

    def _capitals_say_too_little(self) -> bool:
        """In "HUGE summer sale", "Staff ONLY" and "NO ball games", they leave out the subject."""
        limited = any(self._form(index) in self.lexicon.limits for index in self.shouted)
        return self.document.purpose not in ("notice", *_SAYINGS) or limited or bool(self.document.negations)

    def _nearly_all(self, chosen: set[int]) -> bool:
        left = set(self.words) - chosen
        return len(chosen) >= 3 and (len(left) == 1 or (len(left) == 2 and len(chosen) > 4))

    def _favourites(self) -> set[int]:
        count = len(self.words)
        budget = min(_MOST_WORDS, max(2, round(count**0.75 * 0.68)))
        chosen = self.grown(self.best)
        for place, (rank, unit) in enumerate(self._units[1:]):
            # A longer title gets a second accent even where its best word stands alone.
            wanted = rank >= _CLOSE_TO_BEST or (place == 0 and count >= 7 and rank >= 0.45)
            if wanted and len(chosen) <= budget:
                grown = self.grown(chosen.union(unit))
                if sum(index - 1 not in grown for index in grown) > _MOST_ACCENTS:
                    continue
                if len(grown) <= budget + (place == 0 and len(grown) <= _MOST_SHARE * count):
                    chosen = grown
        for rank, unit in self._units:
            # "Free" alone says less than "free books".
            if len(unit) == 1 and self._completes(unit[0], rank, chosen):
                grown = self.grown(chosen.union(unit))
                chosen = grown if len(grown) <= max(3, _MOST_SHARE * count) else chosen
        return chosen

    def _in_phrases(self, chosen: set[int]) -> set[int]:
        """With the other word of each pair of content words, and the small words that would be left stranded."""
        document, result = self.document, set(chosen)
        apart = {index for negation in document.negations for index in negation.whole}
        apart.update(index for index in self.words if regex.search(r"['’]", self._form(index)))
        for clause in split_at(document.gaps, Gap.PAUSE, self.part.span):
            words = eligible(document, clause)
            for run in (list(run) for full, run in groupby(words, self.content.__contains__) if full):
                opened = len(run) == 3 and run[0] in chosen
                if (len(run) == 2 or opened) and chosen.intersection(run) and apart.isdisjoint(run):
                    result.update(run)
            for before, index in pairwise(words):
                joins = self._form(index) in self.lexicon.conjunctions and index + 1 in result - apart
                if before in result and (joins or (index == words[-1] and index not in self.content)):
                    result.add(index)
        return result if len(result) <= max(3, _MOST_SHARE * len(self.words)) else chosen

    def _form(self, index: int) -> str:
        return bare(self.document.spellings[index])

    def grown(self, chosen: Iterable[int], *, pairs: bool = True) -> set[int]:
        """The words with the rest of their pairs and phrases and with their negations, inside this part."""
        grown = set(chosen)
        grown.update(*(pair for pair in self._pairs if pairs and grown.intersection(pair)))
        grown.update(*(span for span in (*self._counts, *self._sayings) if grown.intersection(span)))
        grown.update(*(phrase.span for phrase in self.document.phrases if grown.intersection(phrase.span)))
        return with_guards(self.document, grown).intersection(self.words)

    @cached_property
    def _pairs(self) -> list[range]:
        """Two words that "and" joins, where the second ends its run of words: "fish and chips"."""
        gaps, joints = self.document.gaps, {"&", *self.lexicon.conjunctions}
        return [
            range(n - 1, n + 2)
            for n in self.part.span
            if self.document.spellings[n].lower() in joints and {n - 1, n + 1} <= set(self.content)
            if not any(gaps[n - 1 : n + 1]) and (gaps[n + 1] or n + 2 not in self.content)
        ]

    @cached_property
    def _counts(self) -> list[range]:
        """A bare number with what it counts: "3 bed", "15 min"."""
        document = self.document
        free = set(self.content).difference(*(phrase.span for phrase in document.phrases))
        numbers = (n for n in free if document.spellings[n].isdigit() and len(document.spellings[n]) < 4)
        return [range(n, n + 2) for n in numbers if n + 1 in free and not document.gaps[n]]

    @cached_property
    def _sayings(self) -> list[range]:
        """Such as "don't forget", whose last word alone would say the opposite."""
        spans = (range(n, n + size) for size in (2, 3) for n in self.part.span[: 1 - size])
        return [span for span in spans if " ".join(map(self._form, span)) in self.lexicon.harmless]

    def _stays_whole(self) -> bool:
        document = self.document
        others = [part for part in document.parts if part.role not in ("title", "credit")]
        if not others and document.purpose in _SAYINGS:
            return len(self.words) <= 2 and self.content == self.words
        named = any(each.kind == "name" and set(self.content) <= set(each.span) for each in document.phrases)
        headline = document.purpose == "greeting" or (others and document.purpose not in _SAYINGS)
        # Above further lines, a message's title is a headline too.
        headline = headline or (document.purpose == "message" and any(part.role != "kicker" for part in others))
        most = _SHORT_SIGN if document.purpose in NOTICES else _SHORT_HEADLINE if headline else _SHORT_TITLE
        return len(self.words) <= most or named

    def _parallel_accents(self) -> list[int]:
        """In "Dream big, work hard, stay kind", the word at the same place in each clause."""
        clauses = [eligible(self.document, each) for each in split_at(self.document.gaps, Gap.PAUSE, self.part.span)]
        clauses = [clause for clause in clauses if clause]
        lengths = {len(clause) for clause in clauses}
        alike = max(lengths) - min(lengths) <= (len(clauses) > 2) and lengths <= {2, 3, 4}
        # Two lines of a wrapped sentence are no clauses.
        closed = len(clauses) > 2 or not self.document.spellings[clauses[0][-1]][-1].isalnum()
        if not (2 <= len(clauses) <= 5 and alike and closed):
            return []
        rows = [[clause[place] for clause in clauses] for place in (0, -1, *range(1, min(lengths) - 1))]
        rows = [row for row in rows if set(row) <= set(self.content)]
        # A word that every clause repeats is not what they contrast.
        return max(rows, key=lambda row: (len(set(map(self._form, row))), sum(self.scores[n] for n in row)), default=[])

    def _best_clause(self) -> list[int]:
        """Words picked all over a long saying read as noise, and outside English single words are only a guess."""
        document = self.document
        if document.purpose not in _SAYINGS or (len(self.words) < _LONG_SAYING and document.language == "en"):
            return []
        lines = split_at(document.gaps, Gap.LINE, self.part.span)
        verse = len(lines) > 2 and all(document.spellings[line.start][0].isupper() for line in lines[1:])
        units = lines if verse else split_at(document.gaps, Gap.PAUSE, self.part.span)
        clauses = (eligible(document, each) for each in units)
        longest = min(_LONGEST_CLAUSE, 0.6 * len(self.words))
        # A typed line that runs on into the next is no clause.
        short = [
            each
            for each in clauses
            if 2 <= len(each) <= longest
            and (verse or each[-1] == self.words[-1] or not document.spellings[each[-1]][-1].isalnum())
        ]
        favourites = {index for _, unit in self._units[:3] for index in unit}
        return max(
            (each for each in short if favourites.intersection(each)),
            key=lambda each: max(self.scores[n] for n in each),
            default=[],
        )

    def _completes(self, index: int, rank: float, chosen: set[int]) -> bool:
        """Whether a word ends a run of content words that a chosen one is in, or is the first half of a chosen pair."""
        apart = {each for phrase in self.document.phrases for each in phrase.span}
        apart.update(negation.cue.start for negation in self.document.negations)

        def joined(first: int) -> bool:
            free = all(n in self.content and n not in apart for n in (first, first + 1))
            return free and self.document.gaps[first] is Gap.SPACE

        if index - 1 in chosen and joined(index - 1) and not joined(index):
            form = self._form(index)
            return rank >= (0.55 if form in self.lexicon.adverbs or form.endswith("ly") else 0.2)
        return rank >= 0.45 and index + 1 in chosen and joined(index) and not (joined(index - 1) or joined(index + 1))

    @cached_property
    def _units(self) -> list[tuple[float, list[int]]]:
        """Each phrase and each other word with its rank, best first."""
        document, gaps = self.document, self.document.gaps
        low, high = (extreme(self.scores[index] for index in self.words) for extreme in (min, max))
        scaled = {index: (self.scores[index] - low) / (high - low) if high > low else 1.0 for index in self.words}
        # An order not to do something is what its poster is for.
        units = [
            (1.0, list(each.whole)) for each in document.negations if each.kind == "order" and each.cue.start in scaled
        ]
        for phrase in document.phrases:
            if inside := [scaled.pop(index) for index in phrase.span if index in scaled]:
                rank = max(inside) + _PHRASE_BONUS.get(phrase.kind, 0)
                units.append((max(rank, 1.01) if phrase.kind == "offer" else rank, list(phrase.span)))
        for index, rank in scaled.items():
            form = self._form(index)
            rank += _CALL_BONUS * (form in self.lexicon.calls)
            rank -= _FUNCTION_WORD_PENALTY * (index in document.function_words or not form)
            # "Staff only" must not become STAFF.
            limited = index + 1 in scaled and self._form(index + 1) in self.lexicon.limits and gaps[index] is Gap.SPACE
            closed = limited and (gaps[index + 1] is not Gap.SPACE or index + 1 == self.words[-1])
            units.append((rank, [index, index + 1] if closed else [index]))
        return sorted(units, key=lambda unit: (-unit[0], unit[1]))
